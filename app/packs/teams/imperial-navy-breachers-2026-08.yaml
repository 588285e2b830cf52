name: Imperial Navy Breachers
version: "2026-08"
based_on: "2026-04"
sources: Card text of 26 August 2026.

equipment:
  - name: Slugs
    odds:
      - weapons: [Navis shotgun]
        weapon_profiles: [long range]
        improve_hit: 1
        add_normal_damage: 1
        add_critical_damage: 1
        add_rules: [Accurate 1]
    text: >-
      You can use this up to three times per turning point, when you pick the Navis shotgun (long
      range) for a friendly IMPERIAL NAVY BREACHER operative's Shoot action. For that action, the
      weapon's Hit improves by 1 and it has +1 to both Dmg stats and Accurate 1.
    effects:
      - weapons: [Navis shotgun]
        line: >-
          Three times per turning point across the team, a Navis shotgun (long range) improves its
          Hit by 1 and has +1 to both Dmg stats and Accurate 1.

operatives:
  - name: Gheistskull
    abilities:
      - name: Boost
        text: >-
          This operative's next Charge in this activation adds 4" to its move instead of the usual
          2". It can do this once per battle, and not in the first turning point.
