- name: the two machines share a selection
  problems: []
  operatives: [Sergeant-at-arms, Surveyor, C.A.T. Unit, Void-jammer, Gheistskull, 7x Armsman]
- name: both machines in a team of eleven leave a selection
  problems: [too_few]
  operatives: [Sergeant-at-arms, Surveyor, C.A.T. Unit, Void-jammer, Gheistskull, 6x Armsman]
- name: a lone machine uses a whole selection
  problems: []
  operatives: [Sergeant-at-arms, Surveyor, C.A.T. Unit, 8x Armsman]
- name: a lone machine is not free
  problems: [too_many]
  operatives: [Sergeant-at-arms, Surveyor, C.A.T. Unit, 9x Armsman]
- name: a C.A.T. Unit without a Surveyor
  problems: [requires]
  operatives: [Sergeant-at-arms, C.A.T. Unit, 9x Armsman]
- name: a Gheistskull without a Void-jammer
  problems: [requires]
  operatives: [Sergeant-at-arms, Gheistskull, 9x Armsman]
- name: two different Gunners
  problems: []
  operatives: [Sergeant-at-arms, Gunner with Meltagun, Gunner with Plasma gun, 8x Armsman]
- name: a third Gunner
  problems: [limit]
  operatives: [Sergeant-at-arms, Gunner with Meltagun, Gunner with Plasma gun,
               Gunner with Navis las-volley, 7x Armsman]
- name: two Gunners with one weapon
  problems: [same_loadout]
  operatives: [Sergeant-at-arms, 2x Gunner with Meltagun, 8x Armsman]
- name: the Sergeant-at-arms' shotgun comes only with a hatchet
  problems: [loadout]
  operatives: [Sergeant-at-arms with Navis shotgun; Power weapon, 10x Armsman]
