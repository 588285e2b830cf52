name: Plague Marines
version: "2026-08"
based_on: "2026-04"
sources: Card text of August 2026. No copy of October's reissue was found.

weapon_rules:
  - name: Toxic
    odds: [{label: Poisoned enemy, add_normal_damage: 1, add_critical_damage: 1}]
    text: >-
      This weapon has +1 Normal Dmg and +1 Critical Dmg against an enemy that already had one of
      your Poison tokens when the action began.
