- name: seven Aspirants
  problems: []
  operatives: [Blood Herald, 7x Aspirant]
- name: eight Aspirants
  problems: [too_many]
  operatives: [Blood Herald, 8x Aspirant]
- name: a second Stalker
  problems: [repeat]
  operatives: [Blood Herald, 2x Stalker, 5x Aspirant]
- name: no Blood Herald
  problems: [too_few]
  operatives: [7x Aspirant]
