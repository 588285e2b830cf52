- name: only Warriors, with no Wrecker
  problems: []
  operatives: [Prime, 4x Warrior]
- name: a second Wrecker
  problems: [repeat]
  operatives: [Prime, 2x Wrecker, 2x Warrior]
- name: a second Prime
  problems: [too_many]
  operatives: [2x Prime, 4x Warrior]
- name: one of every type is one too many
  problems: [too_many]
  operatives: [Prime, Felltalon, Tremorscythe, Venomspitter, Warrior, Wrecker]
