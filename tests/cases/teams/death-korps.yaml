- name: Troopers fill both lists
  problems: []
  operatives: [Watchmaster, 13x Trooper]
- name: a fourteenth Trooper
  problems: [too_many]
  operatives: [Watchmaster, 14x Trooper]
- name: all four set Troopers traded for ploys
  problems: []
  operatives: [Watchmaster, Bruiser, Confidant, Medic, Sapper, Sniper, Spotter, Veteran,
               Vox-operator, Zealot]
  free_ploys: [Siege Warfare, Take Cover, Regroup, Combined Arms]
- name: only the four set Troopers can be traded
  problems: [too_few]
  operatives: [Watchmaster, 8x Trooper]
- name: two ploys for one Trooper
  problems: [free_ploys]
  operatives: [Watchmaster, Bruiser, Confidant, Medic, Sapper, Sniper, Spotter, Veteran,
               Vox-operator, Zealot, 3x Trooper]
  free_ploys: [Siege Warfare, Take Cover]
- name: one ploy named twice
  problems: [repeated_ploy]
  operatives: [Watchmaster, Bruiser, Confidant, Medic, Sapper, Sniper, Spotter, Veteran,
               Vox-operator, Zealot, 2x Trooper]
  free_ploys: [Take Cover, Take Cover]
- name: a specialist can't take a set Trooper's place
  problems: [too_many]
  operatives: [Watchmaster, Bruiser, Confidant, Medic, Sapper, Sniper, Spotter, Veteran,
               Vox-operator, Zealot, Gunner with Flamer, 3x Trooper]
- name: four different Gunners
  problems: []
  operatives: [Watchmaster, Gunner with Flamer, Gunner with Grenade launcher, Gunner with Meltagun,
               Gunner with Plasma gun, 9x Trooper]
- name: two Gunners with one weapon
  problems: [same_loadout]
  operatives: [Watchmaster, 2x Gunner with Meltagun, 11x Trooper]
- name: the Watchmaster's boltgun comes only with a bayonet
  problems: [loadout]
  operatives: [Watchmaster with Boltgun; Power weapon, 13x Trooper]
- name: the Confidant's lasgun comes only with a bayonet
  problems: [loadout]
  operatives: [Watchmaster, Confidant with Lasgun; Chainsword, 12x Trooper]
