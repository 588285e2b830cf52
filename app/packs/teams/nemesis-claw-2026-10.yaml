name: Nemesis Claw
version: "2026-10"
based_on: "2026-04"
sources: Card text of July 2026, and one report of October's change to The Black Hunt.

ploys:
  - name: The Black Hunt
    text: >-
      You can re-roll one attack die when a friendly NEMESIS CLAW operative shoots, fights or
      retaliates against an enemy that was already wounded when that action began.
