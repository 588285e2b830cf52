// One side of a card: all that surrounds its rules.
#import "parts.typ": *

#let poker = deck.options.size == "poker"
#let (width, height) = if poker { (63.5mm, 88.9mm) } else { (120mm, 70mm) }
#let side = if poker { 2.6mm } else { 3mm }
// A portrait is in the heading of a poker card, and tops a column at the left of a standard one.
#let portrait-width = if poker { 19mm } else { 30mm }

#let height-of(body, width) = measure(block(width: width, body)).height

// Bold words in the largest of these sizes that takes no more than this room, or `none`.
// Only small type may break inside a word.
#let fitted(words, sizes, width, height) = {
  let at(size) = bold(size, wrappable(words, width: width))
  let widest = calc.max(..words.split(" ").map(word => measure(bold(10pt, word)).width))
  let possible = sizes.filter(size => size <= 7pt or widest * (size / 10pt) <= width)
  let size = possible.find(size => height-of(at(size), width) <= height)
  if size != none { at(size) }
}

#let stat-tile(figure, size) = block(
  width: 100%,
  height: if poker { 7.6mm } else { 8.6mm },
  radius: 1mm,
  fill: if not figure.changed { tile } else if colour { tint } else { black },
  stroke: if not colour { 0.4pt },
  align(center + horizon, {
    let pen = if not figure.changed { on-band } else if colour { ink } else { white }
    set text(pen, weight: "bold")
    let label = text(smallest, if figure.changed { pen } else { quiet-on-band }, upper(figure.label))
    stack(spacing: 1mm, label, text(size, figure.value))
  }),
)

#let tile-gap = 0.6mm
#let tile-width(figure, many) = {
  if many { calc.max(6.4mm, 2mm * figure.value.len(), 1.7mm * figure.label.len()) }
  else if figure.label.len() > 4 { 11.5mm } else { 9.5mm }
}
#let tile-widths(stats) = stats.map(figure => tile-width(figure, stats.len() > 4))

// The tiles share whatever width they are given.
#let stat-tiles(stats) = grid(
  columns: tile-widths(stats).map(width => width.mm() * 1fr),
  column-gutter: tile-gap,
  ..stats.map(figure => stat-tile(figure, if stats.len() > 4 { 10pt } else if poker { 12pt } else { 13pt })),
)

#let banner(body, inset: (x: side, top: 2mm, bottom: 1.7mm)) = block(
  width: 100%,
  fill: band,
  inset: inset,
  { set text(on-band, weight: "bold"); body },
) + block(width: 100%, height: stripe.thickness, fill: stripe.paint)

#let title-sizes = (14pt, 12pt, 10.5pt, 9pt, 8pt, 7pt, smallest)

// The name above the type, or `none` if the name is too long for a heading.
#let name-and-type(card, width, height) = {
  let name = fitted(card.name, title-sizes, width, height - 3mm)
  if name == none { name = fitted(card.name, (7pt, smallest), width, height + 2mm) }
  if name != none { stack(spacing: 1.6mm, name, text(7pt, quiet-on-band, title(card))) }
}

#let type-alone(card, width, height) = {
  let fitting = fitted(title(card), title-sizes, width, height)
  if fitting == none { text(smallest, wrappable(title(card))) } else { fitting }
}

// An operative's heading, and whether its name is in it.
#let operative-head(card, width) = {
  let pictured = poker and card.portrait != none
  let tiles = tile-widths(card.stats).sum() + tile-gap * (card.stats.len() - 1)
  let room = if pictured { (width - portrait-width - 2mm - side, 11mm) }
    else if poker { (width - 2 * side, 6.6mm) }
    else { (width - 2 * side - tiles - 2mm, 8.6mm) }
  let named = if card.name != "" { name-and-type(card, ..room) }
  let words = if named == none { type-alone(card, ..room) } else { named }
  let head = if pictured {
    let least = portrait-width * 5 / 4 - 7.6mm - 1.7mm
    let words = block(height: calc.max(least, height-of(words, room.first()) + 4.6mm), align(horizon, words))
    let beside = pad(left: 2mm, right: side, bottom: 1.7mm, words + stat-tiles(card.stats))
    banner(inset: 0mm, grid(columns: (portrait-width, 1fr), portrait(card, portrait-width), beside))
  } else if poker {
    banner(pad(top: 0.6mm, bottom: 1.8mm, words) + stat-tiles(card.stats))
  } else {
    banner(grid(columns: (1fr, tiles), column-gutter: 2mm, align: horizon, words, stat-tiles(card.stats)))
  }
  (head, card.name == "" or named != none)
}

// The heading of a reference card, and of any face after the first.
#let slim-head(card, note) = {
  let note = text(7pt, quiet-on-band, note)
  let room = (width - 2 * side - measure(note).width - 1mm, 5mm)
  let name = if card.name != "" { fitted(card.name, title-sizes.slice(2), ..room) }
  let words = if name != none { name } else { fitted(title(card), title-sizes.slice(2), ..room) }
  if words == none { words = text(smallest, wrappable(title(card))) }
  banner(inset: (x: side, top: 2.6mm, bottom: 2mm), grid(columns: (1fr, auto), align: horizon, words, note))
}

// A card that stands for several models has boxes for each, while they take little room.
#let wound-tracks(card, size) = {
  let sets = if card.copies * card.wounds <= 40 { card.copies } else { 1 }
  set par(leading: 1mm)
  range(sets).map(_ => box(wound-boxes(card, size))).join(h(2.5mm, weak: true))
}

#let facts(card) = (card.base, deck.date).filter(fact => fact != "")

// The facts keep to the right even on a line of their own, which the empty box starts.
#let foot(words, facts, continues, wounds: none) = block(width: 100%, inset: (x: side, bottom: 2.4mm), {
  set text(smallest, muted)
  if wounds != none { block(inset: (bottom: 1.3mm), wounds) }
  if continues { text(accent, weight: "bold", "Continues ›") + h(1.5mm) }
  words
  if facts != () [ #box()#h(1fr)#sym.wj#box(facts.join(" · "))]
})

// The wound boxes for under a standard card's portrait, or `none` if there are too many.
// There are five to a row, or six if that saves a row.
#let wounds-in-column(card) = {
  let (across, down) = (portrait-width - 4.4mm, 22mm)
  let rows(count) = calc.ceil((card.wounds - card.injured_at) / count) + calc.ceil((card.injured_at + 2) / count)
  let count = if rows(6) < rows(5) { 6 } else { 5 }
  let tracks = wound-tracks(card, (across + 0.4mm) / count - 0.5mm)
  if height-of(tracks, across) <= down { pad(2.2mm, tracks) }
}

#let portrait-column(card, wounds) = {
  portrait(card, portrait-width)
  wounds
  place(bottom, pad(2.4mm, text(smallest, muted, facts(card).join(linebreak()))))
}

// A frame is a face without its rules. `inner` and `room` are the width and height left for them.
#let frame(head, foot, column: none) = {
  let left = if column == none { 0mm } else { portrait-width }
  let room = height - height-of(head + foot, width - left) - 3mm
  (head: head, foot: foot, column: column, left: left, inner: width - left - 2 * side, room: room, named: true)
}

#let first-frame(card, continues: false) = {
  if card.stats == () { return frame(slim-head(card, ""), foot(upper(deck.team), facts(card), continues)) }
  let beside = not poker and card.portrait != none
  let in-column = if beside { wounds-in-column(card) }
  let in-foot = if in-column == none and card.wounds > 0 { wound-tracks(card, if poker { 3.6mm } else { 4.2mm }) }
  let column = if beside { portrait-column(card, in-column) }
  let (head, named) = operative-head(card, if beside { width - portrait-width } else { width })
  let foot = foot(card.keywords, if beside { () } else { facts(card) }, continues, wounds: in-foot)
  frame(head, foot, column: column) + (named: named)
}

#let later-frame(card, continues: false) = {
  frame(slim-head(card, "(continued)"), foot(upper(deck.team), facts(card), continues))
}

#let blank(body) = block(width: width, height: height, fill: white, body)

#let face(frame, body) = blank({
  if frame.column != none {
    let edge = if not colour { (right: hairline) }
    place(block(width: frame.left, height: height, fill: wash, stroke: edge, frame.column))
  }
  place(dx: frame.left, block(width: width - frame.left, height: height, {
    frame.head
    block(inset: (x: side, top: 0.8mm), width: 100%, body)
    place(bottom, frame.foot)
  }))
})

// A back with no rules on it. Its white border hides a printer's drift between the two sides.
#let back(card) = {
  let border = 3mm
  let (across, down) = (width - 2 * border, height - 2 * border)
  let pictured = card.portrait != none
  let picture-width = if not pictured { 0mm } else if poker { across } else { down * 4 / 5 }
  let panel = if poker { (across, down - picture-width * 5 / 4) } else { (across - picture-width, down) }
  let room = panel.first() - 6mm
  let as-caption = poker and pictured
  let (sizes, tall) = if as-caption { (title-sizes, 4.6mm) } else { ((24pt, 20pt, 17pt) + title-sizes, 22mm) }
  let name = if card.name != "" { fitted(card.name, sizes, room, tall) }
  let main = if name != none { name } else { fitted(title(card), sizes, room, tall) }
  let filled = pictured and colour
  let below = if name != none { title(card) } else { upper(deck.team) }
  let words = align(center + horizon, {
    text(if filled { on-band } else { accent }, main)
    if as-caption { v(1.3mm) } else { pad(y: 3.4mm, line(length: 14mm, stroke: stripe)) }
    text(if as-caption { 7pt } else { 9pt }, if filled { quiet-on-band } else { muted }, weight: "bold", below)
  })
  let panel = block(width: panel.first(), height: panel.last(), inset: (x: 3mm), words)
  blank(pad(border, block(
    radius: 2mm,
    clip: true,
    fill: if filled { band } else { wash },
    stroke: if not filled { 0.6pt + accent },
    stack(dir: if poker { ttb } else { ltr }, if pictured { portrait(card, picture-width) }, panel),
  )))
}
