- name: nine Boys
  problems: []
  operatives: [Boss Nob, 9x Boy]
- name: the Grot and Bomb Squig share a selection
  problems: []
  operatives: [Boss Nob, Grot, Bomb Squig, 8x Boy]
- name: both halves and seven others
  problems: [too_few]
  operatives: [Boss Nob, Grot, Bomb Squig, 7x Boy]
- name: both halves and nine others
  problems: [too_many]
  operatives: [Boss Nob, Grot, Bomb Squig, 9x Boy]
- name: a lone Grot fills a selection
  problems: []
  operatives: [Boss Nob, Grot, 8x Boy]
- name: a lone Bomb Squig is not free
  problems: [too_many]
  operatives: [Boss Nob, Bomb Squig, 9x Boy]
- name: two Grots
  problems: [repeat]
  operatives: [Boss Nob, 2x Grot, 8x Boy]
- name: a specialist Boy does not repeat
  problems: [repeat]
  operatives: [Boss Nob, 2x Slasha Boy, 7x Boy]
