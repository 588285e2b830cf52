name: Spectre Squad
version: "2026-08"
based_on: "2026-06"
sources: Card text of August 2026.

ploys:
  - name: Patience
    text: >-
      In this turning point's Firefight phase, you can do one of these.

      Once only, skip your turn to activate, but not before your opponent's first activation.

      Give Relentless to the weapons of your last operative to activate this turning point, when it
      performs Shoot or Fight in that activation.
