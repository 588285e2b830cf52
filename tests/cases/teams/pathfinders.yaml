- name: two Weapons Experts with the same weapon
  problems: []
  operatives: [Shas'ui, 2x Weapons Expert with Rail rifle, 9x Shas'la]
- name: a third Weapons Expert
  problems: [limit]
  operatives: [Shas'ui, 3x Weapons Expert, 8x Shas'la]
- name: the Recon Drone is two selections
  problems: []
  operatives: [Shas'ui, MB3 Recon Drone, 9x Shas'la]
- name: the Recon Drone counted as one selection
  problems: [too_many]
  operatives: [Shas'ui, MB3 Recon Drone, 10x Shas'la]
- name: a second Gun Drone
  problems: [repeat]
  operatives: [Shas'ui, 2x MV1 Gun Drone, 9x Shas'la]
