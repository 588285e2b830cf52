- name: one Sorcerer and eight Tzaangors
  problems: []
  operatives: [Sorcerer of Destiny, Tzaangor Champion, 7x Tzaangor Warrior]
- name: one Sorcerer and ten Tzaangors
  problems: [too_many]
  operatives: [Sorcerer of Destiny, 10x Tzaangor Warrior]
- name: a lone Tzaangor
  problems: [pairs]
  operatives: [Sorcerer of Destiny, 3x Rubric Marine Warrior, Tzaangor Champion]
- name: no Sorcerer
  problems: [minimum]
  operatives: [5x Rubric Marine Warrior]
- name: a second Gunner
  problems: [repeat]
  operatives: [Sorcerer of Destiny, 2x Rubric Marine Gunner with Warpflamer, 2x Rubric Marine Warrior]
- name: one Gunner
  problems: []
  operatives: [Sorcerer of Destiny, Rubric Marine Gunner with Warpflamer, 3x Rubric Marine Warrior]
- name: two soulreaper cannons
  problems: [repeat, limit]
  operatives: [Sorcerer of Destiny, 2x Rubric Marine Gunner with Soulreaper cannon, 2x Rubric Marine Warrior]
- name: two warpflame pistols
  problems: [limit]
  operatives:
    - Sorcerer of Destiny with Warpflame pistol
    - Sorcerer of Warpfire with Warpflame pistol
    - 3x Rubric Marine Warrior
- name: one warpflame pistol, one soulreaper cannon, both Icon Bearers and different boons
  problems: []
  operatives:
    - {type: Sorcerer of Destiny with Warpflame pistol, choices: {boon-of-tzeentch: [Time-Walk]}}
    - {type: Sorcerer of Warpfire, choices: {boon-of-tzeentch: [Warp Swell]}}
    - Rubric Marine Gunner with Soulreaper cannon
    - Rubric Marine Icon Bearer
    - Tzaangor Icon Bearer
    - Tzaangor Warrior
- name: one boon twice
  problems: [choice]
  operatives:
    - {type: Sorcerer of Destiny, choices: {boon-of-tzeentch: [Time-Walk]}}
    - {type: Sorcerer of Warpfire, choices: {boon-of-tzeentch: [Time-Walk]}}
    - 3x Rubric Marine Warrior
- name: one Sorcerer twice
  problems: [repeat]
  operatives: [2x Sorcerer of Destiny, 3x Rubric Marine Warrior]
- name: a pair of Tzaangor Champions
  problems: [repeat]
  operatives: [Sorcerer of Destiny, 3x Rubric Marine Warrior, 2x Tzaangor Champion]
- name: a Sorcerer with both a khopesh and a pistol
  problems: [loadout]
  operatives:
    - {type: Sorcerer of Destiny, weapons: [Prosperine khopesh, Inferno bolt pistol]}
    - 4x Rubric Marine Warrior
