- name: three different Gunners
  problems: []
  operatives: [Theyn, Gunner with HYLas auto rifle, Gunner with Magna rail rifle,
               Gunner with L7 missile launcher, 6x Warrior]
- name: a fourth Gunner
  problems: [limit]
  operatives: [Theyn, Gunner with HYLas auto rifle, Gunner with Magna rail rifle,
               Gunner with L7 missile launcher, Gunner with EtaCarn plasma beamer, 5x Warrior]
- name: two Gunners with the same weapon
  problems: [same_loadout]
  operatives: [Theyn, 2x Gunner with Magna rail rifle, 7x Warrior]
- name: a second Jump Pack Warrior
  problems: [repeat]
  operatives: [Theyn, 2x Jump Pack Warrior, 7x Warrior]
- name: a second Lugger with the other weapon
  problems: [repeat]
  operatives: [Theyn, Lugger with Ion blaster, Lugger with Autoch-pattern bolter, 7x Warrior]
- name: five equipment options with a Lugger
  problems: []
  operatives: [Theyn, Lugger, 8x Warrior]
  equipment: [Plasma Knives, Climbing Rigs, Excavation Tools, Writ of Claim, Mines]
- name: six equipment options with a Lugger
  problems: [equipment]
  operatives: [Theyn, Lugger, 8x Warrior]
  equipment: [Plasma Knives, Climbing Rigs, Excavation Tools, Writ of Claim, Mines, Ladders]
- name: five equipment options without a Lugger
  problems: [equipment]
  operatives: [Theyn, 9x Warrior]
  equipment: [Plasma Knives, Climbing Rigs, Excavation Tools, Writ of Claim, Mines]
