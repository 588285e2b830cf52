// Fitting a card's rules on its faces: on one if they can, and in the largest type that fits.
// A piece is a weapon or a passage.
#import "face.typ": *

#let sizes = (11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt, smallest)
#let comfortable = 8.5pt

#let is-weapon(piece) = "figures" in piece

// Weapons stop growing before their names would wrap. On a standard card the names get the width
// that the longest needs, as long as that leaves room for their rules.
#let weapons(rows, frame, size) = {
  let longest = calc.max(..rows.map(row => measure(bold(10pt, row.name)).width)) / 10pt + 0.5
  let room = frame.inner - all-figures.abs - if poker { 0mm } else { 24mm }
  let unwrapped = room / (icon-width.em + longest + all-figures.em)
  let size = calc.min(size, 10pt, calc.max(unwrapped, 8pt))
  let names = if poker { auto } else { calc.min(calc.max(longest * size, 22mm), frame.inner * 0.42) }
  text(size, weapon-table(rows, names))
}

#let body(pieces, frame, size) = {
  let rows = pieces.filter(is-weapon)
  if rows != () { weapons(rows, frame, size) }
  for rule in pieces.slice(rows.len()) { text(size, passage(rule, rows => weapons(rows, frame, size))) }
}

#let body-height(pieces, frame, size) = height-of(body(pieces, frame, size), frame.inner)

// The largest of these sizes at which the pieces fit the frame, or `none`. Measuring is most of
// the time that a PDF takes, so the first measurement rules out the sizes that are hopeless.
#let largest-size(pieces, frame, sizes) = {
  let fullness = body-height(pieces, frame, comfortable) / frame.room
  let hopeful(size) = fullness * calc.pow(size / comfortable, if size > comfortable { 1.2 } else { 1.9 }) <= 1
  sizes.filter(hopeful).find(size => body-height(pieces, frame, size) <= frame.room)
}

// The most words of a passage that `fits` allows, and the rest.
#let split-passage(rule, fits) = {
  let words = rule.text.split(" ")
  let part(count) = rule + (text: words.slice(0, count).join(" "), weapons: ())
  let (fitting, too-many) = (1, words.len() + 1)
  while too-many - fitting > 1 {
    let count = calc.quo(fitting + too-many, 2)
    if fits(part(count)) { fitting = count } else { too-many = count }
  }
  let name = rule.name.trim(" (continued)", at: end) + " (continued)"
  (part(fitting), rule + (name: name, cost: "", text: words.slice(fitting).join(" ", default: "")))
}

// An operative's front takes whichever of its passages fit, so that one long one can't leave it bare.
#let front-first(pieces, frame) = {
  let (front, rest) = (pieces.filter(is-weapon), ())
  let used = body-height(front, frame, 7pt)
  for rule in pieces.slice(front.len()) {
    let needed = used + body-height((rule,), frame, 7pt)
    if needed <= frame.room {
      front.push(rule)
      used = needed
    } else {
      rest.push(rule)
    }
  }
  front + rest
}

// The pieces for each face, at 7 pt. Only a passage too long for any face is divided.
#let share-out(pieces, first, later) = {
  let (shares, share, frame, used) = ((), (), first, 0mm)
  let waiting = pieces.rev()
  while waiting != () {
    let piece = waiting.pop()
    let with(piece) = {
      if is-weapon(piece) { body-height(share + (piece,), frame, 7pt) }
      else { used + body-height((piece,), frame, 7pt) }
    }
    let needed = with(piece)
    let too-long = not is-weapon(piece) and needed - used > later.room
    if too-long and " " in piece.text and frame.room - used > 10mm {
      let fits(part) = with(part) <= frame.room
      let (start, rest) = split-passage(piece, fits)
      if fits(start) {
        (piece, needed) = (start, frame.room)
        waiting.push(rest)
      }
    }
    if needed > frame.room and (share != () or shares == ()) {
      shares.push(share)
      (share, frame, used) = ((), later, 0mm)
      waiting.push(piece)
    } else {
      share.push(piece)
      used = needed
    }
  }
  shares + (share,)
}

#let several-faces(card, pieces) = {
  let (first, later) = (first-frame(card, continues: true), later-frame(card, continues: true))
  if card.stats != () { pieces = front-first(pieces, first) }
  let shares = share-out(pieces, first, later)
  shares.enumerate().map(((index, share)) => {
    let frame = if index == 0 { first } else if index < shares.len() - 1 { later } else { later-frame(card) }
    let size = largest-size(share, frame, sizes.filter(size => 7pt < size and size <= comfortable))
    face(frame, body(share, frame, if size == none { 7pt } else { size }))
  })
}

#let rules-faces(card) = {
  let frame = first-frame(card)
  let own = card.weapons + if not frame.named { (plain-passage("Name", card.name),) } + card.passages
  let pieces = own + mentions-in-brief(card)
  let size = largest-size(pieces, frame, sizes)
  if size == none { return several-faces(card, pieces) }
  // A card with room to spare gives the text of the rules that it would only name.
  for extra in (card.mentions + card.weapon_rules, card.mentions).dedup() {
    if extra == () or size <= comfortable { break }
    let fuller-size = largest-size(own + extra, frame, sizes.filter(size => size >= 8pt))
    if fuller-size != none { return (face(frame, body(own + extra, frame, fuller-size)),) }
  }
  (face(frame, body(pieces, frame, size)),)
}

// With backs, the faces are fronts and backs in turn.
#let faces(card) = {
  let faces = rules-faces(card)
  faces + if deck.options.backs and calc.odd(faces.len()) { (back(card),) }
}
