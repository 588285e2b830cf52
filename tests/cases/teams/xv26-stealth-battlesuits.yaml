- name: two fusion blasters
  problems: []
  operatives: [Shas'vre, MV75 Marker Drone, MV15 Gun Drone, 2x Infiltrator,
               2x Infiltrator with Fusion blaster]
- name: the Shas'vre's fusion blaster is a third
  problems: [limit]
  operatives: [Shas'vre with Fusion blaster, MV75 Marker Drone, MV15 Gun Drone, 2x Infiltrator,
               2x Infiltrator with Fusion blaster]
- name: no Gun Drone
  problems: [too_few]
  operatives: [Shas'vre, MV75 Marker Drone, 4x Infiltrator]
- name: a second Marker Drone
  problems: [too_many]
  operatives: [Shas'vre, 2x MV75 Marker Drone, MV15 Gun Drone, 4x Infiltrator]
- name: a second Lodestar
  problems: [repeat]
  operatives: [Shas'vre, MV75 Marker Drone, MV15 Gun Drone, 2x Lodestar, 2x Infiltrator]
