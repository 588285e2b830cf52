- name: five Fighters
  problems: []
  operatives: [Boss Nob, 2x Bomb Squig, 5x Breaka Boy Fighter]
- name: five Gunners with the same weapon
  problems: []
  operatives: [Boss Nob, 2x Bomb Squig, 5x Tankbusta Gunner with Rokkit launcha]
- name: one Bomb Squig
  problems: [too_few]
  operatives: [Boss Nob, Bomb Squig, 5x Breaka Boy Fighter]
- name: a third Bomb Squig
  problems: [too_many]
  operatives: [Boss Nob, 3x Bomb Squig, 5x Breaka Boy Fighter]
- name: a second Krusha
  problems: [repeat]
  operatives: [Boss Nob, 2x Bomb Squig, 2x Breaka Boy Krusha, 3x Breaka Boy Fighter]
- name: a second Rokkiteer with the other option
  problems: [repeat]
  operatives: [Boss Nob, 2x Bomb Squig, Tankbusta Rokkiteer with Pulsa rokkit,
               Tankbusta Rokkiteer with Rokkit rack, 3x Breaka Boy Fighter]
- name: a Boss Nob mixing two options
  problems: [loadout]
  operatives: ["Boss Nob with Two rokkit pistols, Smash hammer", 2x Bomb Squig,
               5x Breaka Boy Fighter]
