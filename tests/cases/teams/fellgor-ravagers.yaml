- name: Warriors repeat, with either weapon
  problems: []
  operatives: [Ironhorn, 5x Warrior with Bludgeon, 4x Warrior with Cleaver]
- name: a second Vandal
  problems: [repeat]
  operatives: [Ironhorn, 2x Vandal, 7x Warrior]
- name: no Ironhorn
  problems: [too_few]
  operatives: [9x Warrior]
- name: the plasma pistol with its bludgeon
  problems: []
  operatives: [{type: Ironhorn, weapons: [Plasma pistol, Bludgeon]}, 9x Warrior]
- name: the plasma pistol with the chainsword
  problems: [loadout]
  operatives: [{type: Ironhorn, weapons: [Plasma pistol, Corrupted chainsword]}, 9x Warrior]
