- name: five Sicarians counting the Princeps, and three Gunners
  problems: []
  operatives: [Ruststalker Princeps, 4x Ruststalker Warrior, Ranger Gunner with Arc rifle,
               Ranger Gunner with Plasma caliver, Ranger Gunner with Transuranic arquebus,
               Ranger Diktat, Vanguard Surveyor]
- name: a sixth Sicarian counting the Princeps
  problems: [limit]
  operatives: [Infiltrator Princeps, 5x Ruststalker Warrior, 4x Ranger Warrior]
- name: five Sicarian Warriors and two Gunners
  problems: []
  operatives: [Ranger Alpha, 5x Infiltrator Warrior, Ranger Gunner with Arc rifle,
               Vanguard Gunner with Plasma caliver, 2x Vanguard Warrior]
- name: five Sicarian Warriors and three Gunners
  problems: [limit]
  operatives: [Ranger Alpha, 5x Infiltrator Warrior, Ranger Gunner with Arc rifle,
               Vanguard Gunner with Plasma caliver, Ranger Gunner with Transuranic arquebus,
               Vanguard Warrior]
- name: a Diktat of each kind
  problems: [limit]
  operatives: [Vanguard Alpha, Ranger Diktat, Vanguard Diktat, 7x Ranger Warrior]
- name: the same Surveyor twice is one problem
  problems: [limit]
  operatives: [Vanguard Alpha, 2x Ranger Surveyor, 7x Ranger Warrior]
- name: an arc rifle on each kind of Gunner
  problems: [limit]
  operatives: [Vanguard Alpha, Ranger Gunner with Arc rifle, Vanguard Gunner with Arc rifle,
               7x Ranger Warrior]
- name: a second plasma caliver
  problems: [limit]
  operatives: [Vanguard Alpha, 2x Ranger Gunner with Plasma caliver, 7x Ranger Warrior]
- name: a second arquebus
  problems: [limit]
  operatives: [Vanguard Alpha, 2x Ranger Gunner with Transuranic arquebus, 7x Ranger Warrior]
- name: an Alpha mixes a set with a column
  problems: [loadout]
  operatives: ["Ranger Alpha with Arc pistol, Power weapon", 9x Ranger Warrior]
