// Cards on sheets of paper, with cut marks, or each face on a page of its own.
#import "fitting.typ": *

#let (paper-width, paper-height) = if deck.options.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
// Home printers leave up to a quarter of an inch blank. The caption needs as much again at the left.
#let (margin, left-margin) = (6.3mm, 12.7mm)

// Cards stand in columns, of which the last few may be turned on their sides. One long cut parts
// two columns, and then short ones part the cards.
#let column(turned) = {
  let (across, down) = if turned { (height, width) } else { (width, height) }
  (turned: turned, across: across, down: down, count: calc.floor((paper-height - 2 * margin) / down))
}

#let columns = {
  let room = paper-width - left-margin - margin
  let with-turned(count) = (column(false),) * calc.floor((room - count * height) / width) + (column(true),) * count
  let choices = range(calc.floor(room / height) + 1).map(with-turned)
  choices.sorted(key: choice => -choice.map(column => column.count).sum()).first()
}

#let top-margin = (paper-height - calc.max(..columns.map(column => column.count * column.down))) / 2

// Where each card of a sheet goes, in reading order.
#let places = {
  let (x, places) = (left-margin, ())
  for column in columns {
    places += range(column.count).map(row => column + (x: x, y: top-margin + row * column.down))
    x += column.across
  }
  places.sorted(key: spot => (int(spot.turned), spot.y))
}

// A mark continues each edge of a card, wherever no other card is in the way.
#let cut-marks(used) = {
  let (gap, length) = (0.8mm, 2.4mm)
  let is-covered(x, y) = used.any(spot => {
    let near(value, start, size) = start - 0.1mm < value and value < start + size + 0.1mm
    near(x, spot.x, spot.across) and near(y, spot.y, spot.down)
  })
  let marks = ()
  for spot in used {
    for (x, dx) in ((spot.x, -1), (spot.x + spot.across, 1)) {
      for (y, dy) in ((spot.y, -1), (spot.y + spot.down, 1)) {
        marks.push(((x + dx * gap, y), (x + dx * (gap + length), y)))
        marks.push(((x, y + dy * gap), (x, y + dy * (gap + length))))
      }
    }
  }
  for (start, end) in marks.dedup().filter(((start, _)) => not is-covered(..start)) {
    place(line(start: start, end: end, stroke: 0.4pt + black))
  }
}

#let caption(number) = {
  set text(smallest, muted)
  let size = [#calc.round(width.mm(), digits: 1) × #calc.round(height.mm(), digits: 1) mm]
  let sides = if deck.options.backs [ Print on both sides, and flip on the long edge.]
  let advice = [Sheet #number. Print at actual size (100%), for cards of #size.#sides]
  let facts = [#deck.team · #deck.date · #strong(upper(deck.verdict))]
  let named = [#strong(deck.name) · #facts]
  let length = paper-height - 2 * calc.max(top-margin, 8mm)
  let words = [#if measure(named + advice).width + 5mm < length { named } else { facts } #h(1fr) #advice]
  place(horizon, dx: margin + 0.6mm, rotate(-90deg, reflow: true, block(width: length, words)))
}

#let put(face, spot, x, angle) = place(
  dx: x,
  dy: spot.y,
  if spot.turned { rotate(angle, reflow: true, face) } else { face },
)

#let fronts(faces, number) = page({
  let used = places.slice(0, faces.len())
  for (face, spot) in faces.zip(used) { put(face, spot, spot.x, -90deg) }
  for spot in used {
    place(dx: spot.x, dy: spot.y, rect(width: spot.across, height: spot.down, stroke: hairline))
  }
  cut-marks(used)
  caption(number)
})

// Flipping a sheet on its long edge swaps its left and right, and the way that a turned card faces.
#let backs(faces) = page(for (face, spot) in faces.zip(places) {
  put(face, spot, paper-width - spot.x - spot.across, 90deg)
})

#let all-cards = deck-cards + if not deck.legal { (problems-card,) }

#let cards(first-page-only) = {
  set page(margin: 0mm)
  context {
    let wanted = if first-page-only { all-cards.chunks(places.len()).first() } else { all-cards }
    let sides = wanted.map(faces).flatten().chunks(if deck.options.backs { 2 } else { 1 })
    for (number, sheet) in sides.chunks(places.len()).enumerate(start: 1) {
      fronts(sheet.map(array.first), number)
      if first-page-only { break }
      if deck.options.backs { backs(sheet.map(array.last)) }
    }
  }
}

#let single-faces() = {
  set page(width: width, height: height, margin: 0mm)
  context for card in all-cards {
    for (number, face) in faces(card).enumerate(start: 1) {
      let name = if card.name == "" { card.title } else { card.name }
      page([#metadata((name: name, number: number)) <face>] + face)
    }
  }
}
