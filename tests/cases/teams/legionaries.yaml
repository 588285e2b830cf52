- name: five Warriors
  problems: []
  operatives: [Chosen, 5x Warrior]
- name: both leaders
  problems: [too_many]
  operatives: [Chosen, Aspiring Champion, 5x Warrior]
- name: no leader
  problems: [too_few]
  operatives: [5x Warrior]
- name: two Gunners, even with different weapons
  problems: [repeat]
  operatives: [Chosen, Gunner with Flamer, Gunner with Meltagun, 3x Warrior]
- name: a Balefire Acolyte of Khorne
  problems: [choice]
  operatives: [Chosen, {type: Balefire Acolyte, choices: {mark-of-chaos: [Khorne]}}, 4x Warrior]
- name: marks can be mixed and repeated
  problems: []
  operatives:
    - {type: Chosen, choices: {mark-of-chaos: [Khorne]}}
    - {type: Butcher, choices: {mark-of-chaos: [Khorne]}}
    - {type: Balefire Acolyte, choices: {mark-of-chaos: [Nurgle]}}
    - 3x Warrior
- name: two marks on one operative
  problems: [choice]
  operatives: [{type: Chosen, choices: {mark-of-chaos: [Khorne, Nurgle]}}, 5x Warrior]
