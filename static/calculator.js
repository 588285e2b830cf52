// The odds calculator.
// include "forms.js"
// include "alternatives.js"
