// The data is a `Deck` from app/printing/deck.py.
#import "parts.typ": deck, ink, smallest
#import "cards.typ": cards, single-faces
#import "sheet.typ": sheet

#set document(title: deck.name, date: none)
// Typst files Roboto Condensed under "Roboto", at 75% stretch. The machine's fonts follow it.
#set text(font: ("Roboto", "Noto Sans CJK JP"), stretch: 75%, size: smallest, fill: ink, ligatures: false)
#set par(leading: 0.46em, spacing: 0pt, linebreaks: "simple")
#set block(spacing: 0pt)
#set page(paper: if deck.options.paper == "a4" { "a4" } else { "us-letter" })

#let wanted = sys.inputs.wanted
#if wanted == "faces" {
  single-faces()
} else if deck.options.layout == "cards" {
  cards(wanted == "first page")
} else {
  sheet()
}
