- name: nine Warriors
  problems: []
  operatives: [Theyn, 9x Warrior]
- name: a tenth Warrior
  problems: [too_many]
  operatives: [Theyn, 10x Warrior]
- name: a second Gunner
  problems: [repeat]
  operatives: [Theyn, 2x Gunner, 7x Warrior]
- name: no Theyn
  problems: [too_few]
  operatives: [9x Warrior]
- name: a Warrior with a shotgun and a knife
  problems: [loadout]
  operatives: [Theyn, "Warrior with Bolt shotgun, Plasma knife", 8x Warrior]
