// include "vendor/htmx.min.js"
// include "site.js"
