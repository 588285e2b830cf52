// What the cards and the compact sheet have in common.
#import "colours.typ": *

#let smallest = 6.5pt

// A player's text, in which a run of letters that is wider than `width` can wrap anywhere.
// `unbroken` is 15 characters with no space, in a script that wraps only at spaces.
#let unbroken = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}]{15,}")
#let wrappable(words, width: 50mm) = if unbroken not in words { words } else {
  show unbroken: run => context if measure(run).width > width { run.text.clusters().map(box).join() } else { run }
  words
}

#let tag(body, marked: false) = box(
  inset: (x: 0.24em),
  outset: (y: 0.2em),
  radius: 0.2em,
  fill: if marked { accent } else { tint },
  stroke: if not colour { 0.4pt },
  text(weight: "bold", fill: if marked { white } else { ink }, body),
)

#let figure-text(figure) = if figure.changed { tag(figure.value, marked: true) } else { figure.value }

#let icon(path) = box(width: 0.9em, height: 0.7em, place(dy: -0.1em, image(width: 0.9em, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill='none' stroke-width='2.6' "
    + "stroke-linecap='round' stroke='" + accent.to-hex() + "' d='" + path + "'/></svg>",
))))
#let sword = icon("M22 2h-4L8 13l3 3L22 6zM5 12l7 7m-4-3-6 6")
#let crosshair = icon("M5 12a7 7 0 0 0 14 0a7 7 0 0 0-14 0M12 1v7m0 8v7M1 12h7m8 0h7")
#let weapon-icon(melee) = if melee { sword } else { crosshair }

// A weapon rule stays on one line with its figure.
#let on-one-line(rule) = {
  rule + (value: rule.value.replace(regex(" \d|\d\" "), found => found.text.replace(" ", "\u{a0}")))
}

// A column grows with the type, but more slowly, as its label doesn't.
#let figure-widths = deck.weapon_columns.map(column => column.width * (0.4mm + 0.2em))
#let icon-width = 1.25em
#let all-figures = figure-widths.sum()

// `names` is the width for weapons' names. With `auto`, their rules go on a line below.
// The icon and figures are placed, since a grid of them is much slower to lay out.
#let weapon-line(names, icon, name, figures, rules, padding) = {
  let placed-figures(start) = for (figure, width) in figures.zip(figure-widths) {
    place(top + center, dx: start + width / 2 - 50%, figure)
    start += width
  }
  block(width: 100%, inset: (left: icon-width, y: padding), stroke: (bottom: hairline), {
    place(dx: -icon-width, icon)
    if names == auto {
      block(inset: (right: all-figures), name)
      placed-figures(100% - all-figures)
      if rules != none { block(inset: (top: 0.42em), rules) }
    } else {
      let rest = block(width: 100%, inset: (left: all-figures), placed-figures(-all-figures) + rules)
      grid(columns: (names, 1fr), name, rest)
    }
  })
}

#let bold = text.with(weight: "bold")

#let weapon-labels(names) = {
  let label = bold.with(smallest, muted)
  let rules = if names != auto { label[RULES] }
  let figures = deck.weapon_columns.map(column => label(upper(column.label)))
  weapon-line(names, none, label[WEAPON], figures, rules, 2pt)
}

#let weapon(row, names) = weapon-line(
  names,
  weapon-icon(row.melee),
  bold(row.name),
  row.figures.map(figure => bold(figure-text(figure))),
  row.rules.map(on-one-line).map(figure-text).join(", "),
  0.3em,
)

#let weapon-table(rows, names) = weapon-labels(names) + rows.map(row => weapon(row, names)).join()

// `table` lays out the weapons that a piece of equipment gives.
#let passage(rule, table) = block(width: 100%, inset: (top: 0.7em), {
  text(accent, weight: "bold", wrappable(rule.name))
  if rule.cost != "" [ #tag(rule.cost, marked: rule.marked)]
  if rule.source != "" [ #tag(text(smallest, upper(rule.source)))]
  [ #wrappable(rule.text)]
  if rule.weapons != () { block(inset: (top: 0.4em), table(rule.weapons)) }
})

#let plain-passage(name, words) = (name: name, text: words, cost: "", source: "", weapons: ())

// Boxes count down the wounds left. They turn round where the operative is injured.
#let wound-box(left, size, injured) = box(
  width: size,
  height: size,
  inset: (left: (size - 3.2pt * str(left).len()) / 2, top: (size - 4.6pt) / 2, right: -1pt),
  radius: if injured { 50% } else { 0.4mm },
  fill: white,
  stroke: 0.5pt + if injured { accent } else { ink },
  align(top + start, str(left)),
)

#let wound-boxes(card, size) = {
  set text(smallest, muted)
  set par(leading: 0.7mm)
  let gap = h(0.5mm, weak: true)
  let boxes(first, last, injured) = range(first, last, step: -1).map(left => wound-box(left, size, injured))
  box(boxes(card.wounds, card.injured_at, false).join(gap))
  if card.injured_at > 0 {
    let label = align(center + horizon, text(accent, weight: "bold")[INJURED])
    let label = box(width: calc.max(2 * size + 0.5mm, 8.2mm), height: size, label)
    h(1mm, weak: true) + box((label, ..boxes(card.injured_at, 0, true)).join(gap))
  }
}

#let portrait(card, width) = image(card.portrait, width: width, height: width * 5 / 4)

#let title(card) = upper(card.title) + if card.copies > 1 { " ×" + str(card.copies) }

#let verdict = tag(upper(deck.verdict), marked: not deck.legal)

#let problems-card = (
  title: deck.verdict,
  name: "",
  copies: 1,
  stats: (),
  weapons: (),
  passages: deck.problems.map(problem => plain-passage("•", problem)),
  mentions: (),
  weapon_rules: (),
  wounds: 0,
  base: "",
  portrait: none,
)

// A card's `portrait` becomes the name of its file, or `none`.
#let deck-cards = deck.cards.enumerate().map(((index, card)) => {
  card + (portrait: if card.portrait { "portrait-" + str(index) + ".jpg" })
})

// The rules that a card mentions, by name alone, on a line for each source.
#let mentions-in-brief(card) = card.mentions.map(rule => rule.source).dedup().map(source => {
  let names = card.mentions.filter(rule => rule.source == source).map(rule => rule.name)
  let plural = names.len() > 1 and source.ends-with("rule")
  plain-passage(names.join(", "), "") + (source: source + if plural { "s" })
})
