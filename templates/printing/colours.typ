// Every colour is a shade of the team's accent. Each has a set lightness, whatever the accent,
// so that type keeps its contrast on a printer without colour too.
#let deck = json("deck.json")
#let colour = deck.options.ink == "colour"

#let shade(lightness, most-chroma, in-black) = if not colour { in-black } else {
  let (_, chroma, hue, _) = oklch(rgb(deck.accent)).components()
  rgb(oklch(lightness, calc.min(chroma, most-chroma), hue))
}

#let ink = shade(20%, 0.01, black)
#let muted = shade(42%, 0.015, black)
#let accent = shade(45%, 0.14, black)
#let wash = shade(96%, 0.014, none)
#let tint = shade(90%, 0.04, none)
#let hairline = 0.3pt + shade(78%, 0.03, luma(110))

#let band = shade(41%, 0.12, none)
#let on-band = if colour { white } else { black }
#let quiet-on-band = shade(88%, 0.06, black)
#let tile = shade(30%, 0.07, none)
#let stripe = if colour { 0.8mm + shade(72%, 0.16, none) } else { 0.25mm + black }
