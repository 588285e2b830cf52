name: Gellerpox Infected
version: "2026-08"
based_on: "2026-04"
sources: Card text of August 2026.

ploys:
  - name: Rust Emanations
    odds: [{excluding: [MUTOID VERMIN], during: [fighting, retaliating], uncounted: true}]
    text: >-
      When a friendly GELLERPOX INFECTED (not MUTOID VERMIN) is fighting or retaliating, the enemy's
      dice that show 3 can't be retained as successes.
