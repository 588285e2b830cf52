// 120 × 70 mm cards, four to a page, with cut marks.
#import "parts.typ": *

#let (width, height, side) = (120mm, 70mm, 3mm)
#let inner = width - 2 * side
#let height-of(body) = measure(block(width: inner, body)).height

#let stat(figure, width) = block(
  width: width,
  height: 8.6mm,
  radius: 1mm,
  fill: if figure.changed { colour-or("#ff9548", black) } else { colour-or("#343d4a", none) },
  stroke: if not colour { 0.4pt },
  align(center + horizon, {
    set text(if figure.changed { colour-or("#15191e", white) } else { on-band }, weight: "bold")
    stack(spacing: 1.1mm, text(6.5pt, upper(figure.label)), text(13pt, figure.value))
  }),
)

#let head(card, continued: false) = block(
  width: width,
  fill: band,
  stroke: (bottom: if colour { 0.6mm } else { 0.25mm } + bright-accent),
  inset: (x: side, top: 2mm, bottom: 1.4mm),
  {
    set text(on-band, weight: "bold")
    let stats = if continued { () } else { card.stats }
    let each = if stats.len() > 4 { 7mm } else { 10.5mm }
    let name = if continued and measure(card.name).width > inner { "" } else { card.name }
    let main = if name == "" { title(card) } else { name }
    let room = inner - stats.len() * (each + 0.7mm) - if continued { 20mm } else { 1mm }
    let fits(size) = measure(text(size, weight: "bold", main)).width < room
    let size = (if stats == () { 11pt } else { 14pt }, 11pt, 9pt).find(fits)
    grid(
      columns: (1fr, ..stats.map(_ => auto)),
      column-gutter: 0.7mm,
      align: horizon,
      {
        if name != "" { block(inset: (bottom: 1.3mm), text(7pt, bright-accent, title(card))) }
        block(inset: (y: if stats == () { 0.6mm } else { 0mm }), {
          text(if size == none { 7pt } else { size }, wrappable(main))
          if continued { text(8pt, bright-accent)[ (continued)] }
        })
      },
      ..stats.map(figure => stat(figure, each)),
    )
  },
)

#let foot(card, continued: false) = block(width: width, inset: (x: side, bottom: 2.2mm), {
  set text(6.5pt, muted)
  if card.wounds > 0 and not continued {
    // A card that stands for several models has boxes for each, while they take little room.
    let sets = if card.copies * card.wounds <= 40 { card.copies } else { 1 }
    block(inset: (bottom: 1.4mm), range(sets).map(_ => box(wound-boxes(card))).join(h(2.5mm)))
  }
  let facts = (card.base, deck.date).filter(fact => fact != "").join(" · ")
  grid(
    columns: (1fr, auto),
    column-gutter: 2mm,
    if continued or card.stats == () { upper(deck.team) } else { card.keywords },
    facts,
  )
})

#let room(card, continued) = {
  let frame = head(card, continued: continued) + foot(card, continued: continued)
  height - measure(frame).height - 2.4mm
}

// The most words of a passage that fit, and the rest.
#let split-passage(rule, space, size) = {
  let words = rule.text.split(" ")
  let part(count) = rule + (text: words.slice(0, count).join(" "), weapons: ())
  let (fitting, too-many) = (1, words.len() + 1)
  while too-many - fitting > 1 {
    let count = calc.quo(fitting + too-many, 2)
    if height-of(text(size, passage(part(count)))) <= space { fitting = count } else { too-many = count }
  }
  let name = rule.name.trim(" (continued)", at: end) + " (continued)"
  (part(fitting), rule + (name: name, cost: "", text: words.slice(fitting).join(" ", default: "")))
}

// What goes on each face. Type shrinks to fit one card if it can, and otherwise continues.
#let bodies(card) = {
  let rows = card.weapons.map(weapon)
  let whole = if rows != () { weapon-labels + rows.join() } + card.passages.map(passage).join()
  let first = room(card, false)
  let excess = height-of(text(8.5pt, whole)) / calc.max(first, 1mm)
  // Height falls with the square of the size at best, so hopeless sizes are not measured.
  let possible = (7.5pt, 7pt, 6.5pt).filter(size => excess * calc.pow(size / 8.5pt, 2) <= 1)
  let fits(size) = height-of(text(size, whole)) <= first
  let size = if excess <= 1 { 8.5pt } else { possible.find(fits) }
  if size != none { return (text(size, whole),) }

  let (size, later) = (7.5pt, room(card, true))
  let (faces, face, space) = ((), none, first)
  let waiting = (rows + card.passages).rev()
  while waiting != () {
    let next = waiting.pop()
    let is-row = type(next) == content
    let piece = text(size, if is-row { if face == none { weapon-labels } + next } else { passage(next) })
    let needed = height-of(piece)
    if needed > later and not is-row and space > 10mm and " " in next.text {
      let (start, rest) = split-passage(next, space, size)
      (piece, needed) = (text(size, passage(start)), space)
      waiting.push(rest)
    }
    if needed > space and space < later {
      faces.push(face)
      (face, space) = (none, later)
      waiting.push(next)
    } else {
      face += piece
      space -= needed
    }
  }
  faces + (face,)
}

#let faces(card) = bodies(card).enumerate().map(((number, body)) => block(
  width: width,
  height: height,
  stroke: hairline,
  {
    head(card, continued: number > 0)
    block(inset: (x: side, top: 0.7mm), width: 100%, body)
    place(bottom, foot(card, continued: number > 0))
  },
))

#let cut-marks = {
  let pen = 0.3pt + black
  for x in range(3) {
    for y in (-6mm, 2 * height + 2mm) {
      place(dx: x * width, dy: y, line(angle: 90deg, length: 4mm, stroke: pen))
    }
  }
  for y in range(3) {
    for x in (-6mm, 2 * width + 2mm) {
      place(dx: x, dy: y * height, line(length: 4mm, stroke: pen))
    }
  }
}

#let cards() = {
  set page(flipped: true, margin: 0mm)
  context {
    let all = deck.cards
    if not deck.legal { all.push(problems-card) }
    if sys.inputs.wanted == "first page" { all = all.slice(0, calc.min(4, all.len())) }
    for (number, four) in all.map(faces).flatten().chunks(4).enumerate() {
      if number > 0 { pagebreak() }
      let heading = [*#wrappable(deck.name)* · #deck.team · #deck.date #h(2mm) #verdict]
      let advice = [Page #(number + 1). Print at actual size (100%), for cards of 120 × 70 mm.]
      place(center + horizon, block(width: 2 * width, height: 2 * height, align(top + left, {
        cut-marks
        place(bottom, dy: -2 * height - 8mm, text(9pt, heading))
        place(dy: 2 * height + 8mm, text(7pt, muted, advice))
        grid(columns: (width, width), ..four)
      })))
    }
  }
}

#let single-faces() = {
  set page(width: width, height: height, margin: 0mm)
  context for card in deck.cards + if not deck.legal { (problems-card,) } {
    for (number, face) in faces(card).enumerate(start: 1) {
      pagebreak(weak: true)
      [#metadata((name: if card.name == "" { card.title } else { card.name }, number: number)) <face>]
      face
    }
  }
}
