- name: two Purgatus and seven Militants
  problems: []
  operatives: [Superior, 2x Purgatus, 7x Militant]
- name: a third Purgatus
  problems: [limit]
  operatives: [Superior, 3x Purgatus, 6x Militant]
- name: a second Penitent
  problems: [repeat]
  operatives: [Superior, 2x Penitent, 7x Militant]
- name: a relic boltgun with a power weapon
  problems: [loadout]
  operatives: ["Superior with Relic boltgun, Power weapon", 9x Militant]
