// What a live page runs: the roster editor, the Heralds editor and a game.
// include "vendor/htmx.min.js"
// include "site.js"
// include "tabs.js"
// include "fields.js"
// include "optimistic.js"
// include "thumb.js"
// include "region.js"
// include "controls.js"
