- name: a blaster beside a shuriken cannon
  problems: []
  operatives: [Felarch, Gunner with Blaster, Heavy Gunner with Shuriken cannon, 6x Warrior]
- name: a wraithcannon beside a shredder
  problems: []
  operatives: [Felarch, Gunner with Shredder, Heavy Gunner with Wraithcannon, 6x Warrior]
- name: a blaster beside a wraithcannon
  problems: [limit]
  operatives: [Felarch, Gunner with Blaster, Heavy Gunner with Wraithcannon, 6x Warrior]
- name: two Gunners with different weapons
  problems: [repeat]
  operatives: [Felarch, Gunner with Blaster, Gunner with Shredder, 6x Warrior]
- name: a Felarch with a neuro disruptor and a pistol
  problems: [loadout]
  operatives:
    - {type: Felarch, weapons: [Neuro disruptor, Shuriken pistol, Power weapon]}
    - 8x Warrior
