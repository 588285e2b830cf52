name: Pathfinders
version: "2026-08"
based_on: "2026-04"
sources: Card text of August 2026.

faction_rules:
  - name: Markerlights
    text: >-
      When a friendly operative shoots a weapon from its datacard (not the fusion grenade), count
      your Markerlight tokens on the target. The shot gets every benefit up to that number.

      1: The weapon has Saturate and Balanced.

      2: Its Hit improves by 1, to 3+ at best.

      3: The target can't be obscured.

      4: The weapon has Seek Light.

      5: The weapon has Seek. An enemy holds four tokens at most, but Target Analysis Optic can
      count one more.

      Once in each of its activations, an enemy loses one token when it performs Charge, Dash, Fall
      Back or Reposition.
