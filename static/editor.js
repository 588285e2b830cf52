// include "vendor/htmx.min.js"
// include "site.js"
// include "tabs.js"
// include "live.js"
