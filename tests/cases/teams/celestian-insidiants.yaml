- name: two Cremators and six Warriors
  problems: []
  operatives: [Superior, 2x Cremator, 6x Warrior]
- name: a third Cremator
  problems: [limit]
  operatives: [Superior, 3x Cremator, 5x Warrior]
- name: a second Abjuror
  problems: [repeat]
  operatives: [Superior, 2x Abjuror, 6x Warrior]
- name: an inferno pistol beside the relic bolt pistol
  problems: [loadout]
  operatives: ["Superior with Inferno pistol, Relic bolt pistol", 8x Warrior]
- name: Psyk-out Grenades beside Utility Grenades
  problems: []
  operatives: [Superior, 8x Warrior]
  equipment: [Psyk-out Grenades, Utility Grenades]
