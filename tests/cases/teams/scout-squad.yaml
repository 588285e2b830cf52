- name: one Heavy Gunner with each weapon
  problems: []
  operatives: [Sergeant, Heavy Gunner with Heavy bolter, Heavy Gunner with Missile launcher, 6x Warrior]
- name: two missile launchers
  problems: [same_loadout]
  operatives: [Sergeant, 2x Heavy Gunner with Missile launcher, 6x Warrior]
- name: a third Heavy Gunner
  problems: [same_loadout]
  operatives: [Sergeant, 2x Heavy Gunner with Heavy bolter, Heavy Gunner with Missile launcher, 5x Warrior]
- name: a second Sniper
  problems: [repeat]
  operatives: [Sergeant, 2x Sniper, 6x Warrior]
- name: a Warrior with a boltgun and a combat blade
  problems: [loadout]
  operatives: [Sergeant, "Warrior with Boltgun, Combat blade", 7x Warrior]
