// What every page runs.
// include "widgets.js"
// include "dialogs.js"
// include "copies.js"
// include "back.js"
// include "tokens.js"
// include "times.js"
// include "outbox.js"
// include "waiting.js"
