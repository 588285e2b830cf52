- name: one meltagun, three igniters and both Gun Servitors
  problems: []
  operatives: [Technoarcheologist, Servitor Underseer, Combat Servitor with Meltagun,
               3x Combat Servitor with Incendine igniter, 2x Combat Servitor with Phosphor blaster,
               Gun Servitor with Heavy arc rifle, Gun Servitor with Heavy bolter]
- name: eight phosphor blasters
  problems: []
  operatives: [Technoarcheologist, Servitor Underseer, 8x Combat Servitor with Phosphor blaster]
- name: a second meltagun
  problems: [limit]
  operatives: [Technoarcheologist, Servitor Underseer, 2x Combat Servitor with Meltagun,
               6x Combat Servitor with Phosphor blaster]
- name: a fourth igniter
  problems: [limit]
  operatives: [Technoarcheologist, Servitor Underseer, 4x Combat Servitor with Incendine igniter,
               4x Combat Servitor with Phosphor blaster]
- name: two heavy bolters
  problems: [same_loadout]
  operatives: [Technoarcheologist, Servitor Underseer, 2x Gun Servitor with Heavy bolter,
               6x Combat Servitor with Phosphor blaster]
- name: a second Breacher
  problems: [repeat]
  operatives: [Technoarcheologist, Servitor Underseer, 2x Breacher Servitor,
               6x Combat Servitor with Phosphor blaster]
- name: no Underseer
  problems: [too_few]
  operatives: [Technoarcheologist, 8x Combat Servitor with Phosphor blaster]
