- name: only Warriors behind the Nightfiend
  problems: []
  operatives: [Nightfiend, 8x Warrior]
- name: a second Abyssal
  problems: [repeat]
  operatives: [Nightfiend, 2x Abyssal, 6x Warrior]
- name: a second Nightfiend
  problems: [too_many]
  operatives: [2x Nightfiend, 8x Warrior]
- name: no Nightfiend
  problems: [too_few]
  operatives: [8x Warrior]
