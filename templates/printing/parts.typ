// What the cards and the compact sheet have in common.
#let deck = json("deck.json")
#let colour = deck.options.ink == "colour"
#let colour-or(in-colour, in-black) = if colour { rgb(in-colour) } else { in-black }

#let ink = colour-or("#15191e", black)
#let muted = colour-or("#4b535d", black)
#let band = colour-or("#1d232b", none)
#let on-band = colour-or("#ffffff", black)
#let bright-accent = colour-or("#ff9548", black)
#let accent = colour-or("#a84300", black)
#let hairline = 0.3pt + colour-or("#b9b3a8", luma(110))

// A player's text, in which even an unbroken run of letters can wrap.
// `unbroken` is 24 characters with no space, in a script that wraps only at spaces.
#let unbroken = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}]{24,}")
#let wrappable(words) = if unbroken not in words { words } else {
  show unbroken: run => run.text.clusters().map(box).join()
  words
}

#let tag(body, marked: false) = box(
  inset: (x: 1.6pt),
  outset: (y: 1.4pt),
  radius: 1.2pt,
  fill: if marked { colour-or("#ff9548", black) } else { colour-or("#e6e2da", none) },
  stroke: if not colour { 0.4pt },
  text(weight: "bold", fill: if marked and not colour { white } else { ink }, body),
)

#let figure-text(figure) = if figure.changed { tag(figure.value, marked: true) } else { figure.value }

#let icon(path) = box(width: 0.9em, height: 0.7em, place(dy: -0.1em, image(width: 0.9em, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill='none' stroke-width='2.6' "
    + "stroke-linecap='round' stroke='" + accent.to-hex() + "' d='" + path + "'/></svg>",
))))
#let sword = icon("M22 2h-4L8 13l3 3L22 6zM5 12l7 7m-4-3-6 6")
#let crosshair = icon("M5 12a7 7 0 0 0 14 0a7 7 0 0 0-14 0M12 1v7m0 8v7M1 12h7m8 0h7")
#let weapon-icon(melee) = if melee { sword } else { crosshair }

#let weapon-line(..cells) = grid(
  columns: (3.4mm, 38%, ..deck.weapon_columns.map(column => column.width * 1mm), 1fr),
  align: (left, left, center, center, center, left),
  inset: (y: 0.3em),
  stroke: (bottom: hairline),
  ..cells,
)

#let weapon-labels = text(6.5pt, muted, weight: "bold", weapon-line(
  [], [WEAPON], ..deck.weapon_columns.map(column => upper(column.label)), [RULES],
))

// A weapon rule stays on one line with its figure.
#let on-one-line(rule) = rule + (value: rule.value.replace(regex(" \d"), m => "\u{a0}" + m.text.trim()))

#let weapon(row) = weapon-line(
  weapon-icon(row.melee),
  text(weight: "bold", row.name),
  ..row.figures.map(figure => text(weight: "bold", figure-text(figure))),
  row.rules.map(on-one-line).map(figure-text).join(", "),
)

#let passage(rule) = block(width: 100%, inset: (top: 0.62em), {
  text(accent, weight: "bold", wrappable(rule.name))
  if rule.cost != "" [ #tag(rule.cost, marked: rule.marked)]
  [ #wrappable(rule.text)]
  if rule.weapons != () { block(inset: (top: 0.3em), weapon-labels + rule.weapons.map(weapon).join()) }
})

// Boxes count down the wounds left. They turn round where the operative is injured.
#let wound-boxes(card, size: 3.9mm) = {
  set text(6.5pt, muted)
  for left in range(card.wounds, 0, step: -1) {
    if left == card.injured_at {
      box(height: size, inset: (x: 0.7mm), align(horizon, text(6.5pt, accent, weight: "bold")[INJURED]))
    }
    let injured = left <= card.injured_at
    box(
      width: size,
      height: size,
      inset: (left: (size - 3.2pt * str(left).len()) / 2, top: (size - 4.6pt) / 2, right: -1pt),
      radius: if injured { 50% } else { 0mm },
      stroke: 0.5pt + if injured { accent } else { ink },
      align(top, str(left)),
    )
    h(0.45mm)
  }
}

#let title(card) = upper(card.title) + if card.copies > 1 { " ×" + str(card.copies) }

#let verdict = tag(upper(deck.verdict), marked: not deck.legal)

#let problems-card = (
  title: deck.verdict,
  name: "",
  copies: 1,
  stats: (),
  weapons: (),
  wounds: 0,
  base: "",
  passages: deck.problems.map(problem => (name: "•", text: problem, cost: "", weapons: ())),
)
