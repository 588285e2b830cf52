name: Hernkyn Yaegirs
version: "2026-08"
based_on: "2026-04"
sources: A summary of the August 2026 rules, checked against card text of October 2026.

ploys:
  - name: Stalwart Defence
    text: >-
      Use when an enemy ends a Charge in a friendly YAEGIR's control range. Pick another friendly
      YAEGIR that is within 6" of the first, visible to it and outside enemy control range. The one
      you pick can Shoot for free at that enemy and no other, even though the enemy is in a friend's
      control range. It can't use frag or krak grenades, Blast weapons or weapons whose Devastating
      has a distance.

equipment:
  - name: Stabilised Bolt Shells
    odds:
      - weapons: [Bolt shotgun]
        weapon_profiles: [long range]
        improve_hit: 1
        add_normal_damage: 1
        add_critical_damage: 1
        add_rules: [Accurate 1]
    text: >-
      Up to twice per turning point, you can use this as you pick a bolt shotgun (long range) for a
      friendly YAEGIR's Shoot action. For that action, the weapon's Hit improves by 1 and it has +1
      to both Dmg stats. It also has Accurate 1.
    effects:
      - weapons: [Bolt shotgun]
        line: >-
          Twice per turning point, a long range shot can have Hit improved by 1, +1/+1 Dmg and
          Accurate 1.

operatives:
  - name: Theyn
    ranged:
      - Bolt revolver | 4 | 3+ | 3/5 | Range 8"
      - Bolt shotgun (short range) | 4 | 3+ | 4/4 | Range 6"
      - Bolt shotgun (long range) | 4 | 5+ | 2/3

  - name: Warrior
    ranged:
      - Bolt revolver | 4 | 4+ | 3/5 | Range 8"
      - Bolt shotgun (short range) | 4 | 3+ | 4/4 | Range 6"
      - Bolt shotgun (long range) | 4 | 5+ | 2/3
