// The whole team and its rules in two columns, in the largest type that fits two sides.
#import "parts.typ": *

#let (margin, gutter) = (10mm, 4mm)
#let names = 36%

#let bar(body) = block(
  width: 100%,
  fill: band,
  stroke: if not colour { (top: 0.9pt, bottom: 0.3pt) },
  inset: (x: 1.5mm, y: 1.2mm),
  sticky: true,
  text(on-band, weight: "bold", body),
)

// A name too long to stand beside the stats has a line of its own.
#let operative-bar(card) = bar(context {
  let value(figure) = text(1.25em, if figure.changed { tag(figure.value) } else { figure.value })
  let stats = card.stats.map(figure => [#text(smallest, upper(figure.label)) #value(figure)])
  let name = text(1.2em, wrappable(card.name))
  let kind = text(1.2em, if card.name == "" { on-band } else { quiet-on-band }, title(card))
  let own-line = measure(name).width > 25mm
  if own-line { block(inset: (bottom: 1.7mm), name) }
  let words = if own-line or card.name == "" { kind } else [#name #kind]
  grid(columns: (1fr, auto), column-gutter: 2mm, align: horizon, words, stats.join(h(1.6mm)))
})

#let operative(card) = block(breakable: false, inset: (bottom: 2.2mm), {
  let top = operative-bar(card)
  top += card.weapons.map(row => weapon(row, names)).join()
  if card.portrait == none { top } else { grid(columns: (12mm, 1fr), portrait(card, 11mm), top) }
  for rule in card.passages + mentions-in-brief(card) { passage(rule, rows => weapon-table(rows, names)) }
  block(inset: (y: 1.2mm), text(smallest, muted)[#card.keywords · #card.base])
  for _ in range(card.copies) { box(inset: (right: 2mm), wound-boxes(card, 3.5mm)) }
})

#let reference(card) = {
  bar(text(1.2em, title(card)))
  for rule in card.passages { passage(rule, rows => weapon-table(rows, names)) }
  v(2.4mm)
}

// A card's content, and whether it may break across columns.
#let piece(card) = if card.stats == () { (reference(card), true) } else { (operative(card), false) }

#let masthead = block(inset: (bottom: 3mm), grid(
  columns: (1fr, 19mm),
  column-gutter: gutter,
  {
    let name-size = if deck.name.len() > 40 { 11pt } else { 20pt }
    let legend = [#weapon-icon(false) ranged #h(1mm) #weapon-icon(true) melee]
    block(inset: (bottom: 3mm), text(name-size, weight: "bold", wrappable(deck.name)))
    text(9pt)[#verdict #h(1mm) #deck.team · #deck.date]
    block(inset: (top: 2.5mm), text(muted)[#legend #h(1mm) Weapon figures are Atk, Hit and Dmg.])
  },
  if deck.qr_code != "" {
    image(bytes(deck.qr_code.replace("<svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"")), width: 19mm)
  },
))

// How many columns these pieces need, given the height of each column in turn.
#let columns-needed(pieces, width, height) = {
  let (column, space) = (1, height(1))
  for (body, breakable) in pieces {
    let needed = measure(block(width: width, body)).height
    while needed > space {
      if breakable { needed -= space - 8mm }
      column += 1
      space = height(column)
      if not breakable { break }
    }
    space -= needed
  }
  column
}

#let sheet() = {
  set page(margin: margin, columns: 2)
  set columns(gutter: gutter)
  place(top, scope: "parent", float: true, clearance: 0mm, masthead)
  context {
    let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
    let first = height - measure(block(width: width, masthead)).height
    let cards = if deck.legal { deck-cards } else { (problems-card, ..deck-cards) }
    let pieces = cards.map(piece)
    let fits(size) = 4 >= columns-needed(
      pieces.map(((body, breakable)) => (text(size, body), breakable)),
      (width - gutter) / 2,
      column => if column <= 2 { first } else { height },
    )
    let size = (8.5pt, 8pt, 7.5pt, 7pt).find(fits)
    text(if size == none { smallest } else { size }, pieces.map(array.first).join())
  }
}
