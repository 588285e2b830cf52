// include "vendor/htmx.min.js"
// include "site.js"
// include "tabs.js"
// include "taps.js"
