name: Hand of the Archon
version: "2026-10"
based_on: "2026-04"
sources: >-
  The rules were compared with card text of July 2026. The two changed ploys follow reports of the
  errata of 28 October 2026, whose full text was not found.

ploys:
  - name: Merciless Sadists
    text: >-
      A friendly operative's weapons have Balanced when it shoots or fights an enemy that was
      wounded at the start of that action.
  - name: Prey on the Wounded
    text: >-
      Use this after you roll attack dice for a friendly operative that is shooting or fighting an
      enemy that was wounded at the start of that action. You can re-roll any of those dice.
