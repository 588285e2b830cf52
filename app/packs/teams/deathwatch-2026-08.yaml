name: Deathwatch
version: "2026-08"
based_on: "2026-04"
sources: Card text of October 2026, which follows the August 2026 update.

ploys:
  - name: Mission Tactics
    odds: [{add_rules: [Balanced]}]
    text: >-
      Pick Conceal or Engage. Friendly DEATHWATCH operatives' weapons have Balanced when they shoot,
      fight or retaliate against an enemy that has that order.
  - name: Suffer Not the Alien
    odds: [{against: {excluding: [CHAOS, IMPERIUM]}, add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly DEATHWATCH operative that is shooting,
      fighting or retaliating against an operative with neither the CHAOS nor the IMPERIUM keyword.
      You can re-roll any of those dice.
