- name: two Cult Agents
  problems: []
  operatives: [Neophyte Leader, Kelermorph, Locus, 9x Warrior]
- name: a third Cult Agent
  problems: [limit]
  operatives: [Neophyte Leader, Kelermorph, Locus, Sanctus Talon, 7x Warrior]
- name: the same Cult Agent twice
  problems: [repeat]
  operatives: [Neophyte Leader, 2x Locus, 9x Warrior]
- name: two Gunners and two Heavy Gunners
  problems: []
  operatives: [Neophyte Leader, 9x Warrior, Gunner with Flamer, Gunner with Webber,
               Heavy Gunner with Mining laser, Heavy Gunner with Heavy stubber]
- name: a third Gunner
  problems: [limit]
  operatives: [Neophyte Leader, 10x Warrior, Gunner with Flamer, Gunner with Webber,
               Gunner with Grenade launcher]
- name: a third Heavy Gunner
  problems: [limit]
  operatives: [Neophyte Leader, 10x Warrior, Heavy Gunner with Mining laser,
               Heavy Gunner with Heavy stubber, Heavy Gunner with Seismic cannon]
- name: two webbers
  problems: [same_loadout]
  operatives: [Neophyte Leader, 2x Gunner with Webber, 11x Warrior]
- name: two mining lasers
  problems: [same_loadout]
  operatives: [Neophyte Leader, 2x Heavy Gunner with Mining laser, 11x Warrior]
- name: a Leader with a shotgun and a chainsword
  problems: [loadout]
  operatives: [Neophyte Leader with Shotgun and Chainsword, 13x Warrior]
- name: Explosive Traps with Mines
  problems: [barred_equipment]
  operatives: [Neophyte Leader, 13x Warrior]
  equipment: [Explosive Traps, Mines]
- name: two Icon Bearers, even with different weapons
  problems: [repeat]
  operatives: [Neophyte Leader, Icon Bearer with Autogun, Icon Bearer with Shotgun, 11x Warrior]
- name: both kinds of Sanctus
  problems: []
  operatives: [Neophyte Leader, Sanctus Sniper, Sanctus Talon, 9x Warrior]
