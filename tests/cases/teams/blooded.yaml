- name: thirteen Troopers fill both lists
  problems: []
  operatives: [Chieftain, 13x Trooper]
- name: the Enforcer and the Ogryn take all four extra selections
  problems: []
  operatives: [Chieftain, Enforcer, Ogryn, 9x Trooper]
- name: the Ogryn counted as one selection
  problems: [too_many]
  operatives: [Chieftain, Ogryn, 12x Trooper]
- name: a second Ogryn
  problems: [repeat]
  operatives: [Chieftain, 2x Ogryn, 9x Trooper]
- name: ten specialists and three Troopers
  problems: [too_many, too_few]
  operatives: [Chieftain, Brimstone Grenadier, Butcher, Commsman, Corpseman, Flenser, Thug,
               Trench Sweeper, Sharpshooter, Gunner with Flamer, Gunner with Meltagun, 3x Trooper]
- name: three different Gunners
  problems: []
  operatives: [Chieftain, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun, 10x Trooper]
- name: three Gunners and the Sharpshooter
  problems: [limit]
  operatives: [Chieftain, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun,
               Sharpshooter, 9x Trooper]
- name: two plasma guns
  problems: [same_loadout]
  operatives: [Chieftain, 2x Gunner with Plasma gun, 11x Trooper]
- name: a plasma pistol beside a meltagun
  problems: []
  operatives: [Chieftain with Plasma pistol, Gunner with Meltagun, 12x Trooper]
- name: a plasma pistol beside a plasma gun
  problems: [limit]
  operatives: [Chieftain with Plasma pistol, Gunner with Plasma gun, 12x Trooper]
- name: a stimm for one other operative
  problems: []
  operatives: [Chieftain, Corpseman, {type: Butcher, choices: {regular-dosage: [Enraged]}}, 11x Trooper]
- name: a stimm with no Corpseman
  problems: [choice]
  operatives: [Chieftain, {type: Butcher, choices: {regular-dosage: [Enraged]}}, 12x Trooper]
- name: a stimm for the Corpseman itself
  problems: [choice]
  operatives: [Chieftain, {type: Corpseman, choices: {regular-dosage: [Fortified]}}, 12x Trooper]
- name: stimms for two operatives
  problems: [choice]
  operatives:
    - Chieftain
    - Corpseman
    - {type: Butcher, choices: {regular-dosage: [Enraged]}}
    - {type: Thug, choices: {regular-dosage: [Fortified]}}
    - 10x Trooper
- name: nine specialists, with the Ogryn and two Troopers in support
  problems: []
  operatives: [Chieftain, Brimstone Grenadier, Butcher, Commsman, Corpseman, Flenser, Thug,
               Trench Sweeper, Sharpshooter, Gunner with Flamer, Ogryn, 2x Trooper]
- name: all four Gunners
  problems: [limit]
  operatives: [Chieftain, Gunner with Flamer, Gunner with Grenade launcher, Gunner with Meltagun,
               Gunner with Plasma gun, 9x Trooper]
- name: a bolt pistol with the power weapon
  problems: [loadout]
  operatives: [{type: Chieftain, weapons: [Bolt pistol, Power weapon]}, 13x Trooper]
