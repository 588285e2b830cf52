- name: five Warriors with mixed weapons
  problems: []
  operatives: [Visionary, 3x Warrior with Boltgun, 2x Warrior with Chainsword]
- name: two Screechers
  problems: [repeat]
  operatives: [Visionary, 2x Screecher, 3x Warrior]
- name: two Gunners, even with different weapons
  problems: [repeat]
  operatives: [Visionary, Gunner with Flamer, Gunner with Meltagun, 3x Warrior]
- name: a Gunner and a Heavy Gunner
  problems: []
  operatives: [Visionary, Gunner, Heavy Gunner, 3x Warrior]
- name: the chainblade with a bolt pistol
  problems: [loadout]
  operatives: [{type: Visionary, weapons: [Bolt pistol, Nostraman chainblade]}, 5x Warrior]
