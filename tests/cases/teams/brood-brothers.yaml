- name: two Gunners and the Sniper
  problems: []
  operatives: [Commander, Gunner with Flamer, Gunner with Meltagun, Sniper, 9x Trooper]
- name: three Gunners and the Sniper
  problems: [limit]
  operatives: [Commander, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun, Sniper,
               8x Trooper]
- name: two Gunners with one weapon
  problems: [same_loadout]
  operatives: [Commander, 2x Gunner with Flamer, 10x Trooper]
- name: a tenth specialist can't be an extra selection
  problems: [too_many]
  operatives: [Commander, Agitator, Iconward, Knife Fighter, Medic, Sapper, Sniper, Veteran,
               Vox-operator, Gunner with Flamer, Gunner with Meltagun, 2x Trooper]
- name: a Magus and both Familiars
  problems: []
  operatives: [Commander, 9x Trooper, Magus, 2x Psychic Familiar]
- name: a lone Familiar
  problems: [pairs]
  operatives: [Commander, 11x Trooper, Psychic Familiar]
- name: a second pair of Familiars
  problems: [limit]
  operatives: [Commander, 10x Trooper, 4x Psychic Familiar]
- name: two Broodcoven operatives
  problems: [too_many]
  operatives: [Commander, 9x Trooper, Magus, Primus]
- name: three ploys for the three extra selections
  problems: []
  operatives: [Commander, 9x Trooper]
  free_ploys: [Uprising, Embedded, Insidious]
- name: a Primus leaves one ploy
  problems: []
  operatives: [Commander, 9x Trooper, Primus]
  free_ploys: [Uprising]
- name: a Patriarch leaves no ploy
  problems: [free_ploys]
  operatives: [Commander, 9x Trooper, Patriarch]
  free_ploys: [Uprising]
- name: one ploy named twice
  problems: [repeated_ploy]
  operatives: [Commander, 10x Trooper]
  free_ploys: [Uprising, Uprising]
- name: nine specialists and three Troopers
  problems: []
  operatives: [Commander, Agitator, Iconward, Knife Fighter, Medic, Sapper, Sniper, Veteran,
               Vox-operator, Gunner with Flamer, 3x Trooper]
- name: a Patriarch leaves no room for Familiars, even with a Trooper dropped
  problems: [too_few, too_many]
  operatives: [Commander, 8x Trooper, Patriarch, 2x Psychic Familiar]
- name: a Broodcoven operative doesn't replace the Commander
  problems: [too_few]
  operatives: [9x Trooper, Patriarch]
- name: both Familiars leave two ploys
  problems: []
  operatives: [Commander, 9x Trooper, 2x Psychic Familiar]
  free_ploys: [Uprising, Embedded]
- name: none of the nine can be traded for a ploy
  problems: [too_few]
  operatives: [Commander, 8x Trooper, Primus]
  free_ploys: [Uprising]
