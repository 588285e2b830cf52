name: Tyranids
core: {least: 1, most: 30}
special: {most: 3}

units:
- name: Warrior Alpha
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 6, bs: 3, s: 4, t: 4, w: 3, i: 4, a: 3, ld: 10, sv: 4}
  rules: [Alpha Warrior, Inspiring Presence, Synapse Creature, Shadow in the Warp]
  groups:
  - name: First Weapon
    standard: [Devourer]
    least: 1
    most: 1
    options: {Devourer: 0, Rending Claws: 0, Scything Talons: 0, Spinefists: 0, Deathspitter: 5, Barbed Strangler: 10,
      Venom Cannon: 10}
  - &second-weapon
    name: Second Weapon
    standard: [Scything Talons]
    least: 1
    most: 1
    options: {Scything Talons: 0, Rending Claws: 5, Boneswords: 15, Lashwhip & Bonesword: 20}
  - &armoury
    name: Armoury
    options: {Bio-senses: 5, Leaping Stride: 5, Thornback: 5, Hardened Carapace: 8, Synaptic Pain Suppression: 8,
      Corrosive Shots: 10}
  - &leader-armoury
    name: Leader Armoury
    options: {Hive Node: 10, Seismic Roar: 10, Bio-electric Field: 15, Capillary Synapse: 20, Terror: 50}
  - name: Warrior Alpha Armoury
    options: {Bio-Feedback: 10, Distended Pincers: 15, Osseoblades: 20, Colossal Growth: 25}
  - {name: Burrower or Wings, most: 1, options: {Burrower: 10, Shrike Wings: 10}}
  - name: Options
    options: {Flesh Hooks: 5, Adrenal Glands: 10, Prehensile Pincer: 10, Toxin Sacs: 10, Acid Blood: 15,
      Regeneration: 20}

- name: Broodlord
  role: leader
  points: 60
  type: Infantry (Character)
  profile: {ws: 7, bs: 0, s: 5, t: 5, w: 3, i: 7, a: 4, ld: 10, sv: 4}
  wargear: [Rending Claws]
  rules: [Psychic Powers, Inspiring Presence, Synapse Creature, Fleet, Infiltrate, Move Through Cover, Psyker (ML1)]
  groups:
  - *armoury
  - {name: Broodlord Armoury, options: {Diamond Coated Rending Claws: 10, Forced Evolution: 10, Psychic Screech: 10}}
  - *leader-armoury
  - name: Options
    options: {Scything Talons: 4, Adrenal Glands: 10, Toxin Sacs: 10, Acid Blood: 15, Stealth: 15, Regeneration: 20}

- name: Neurothrope
  role: leader
  points: 50
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 4, t: 4, w: 3, i: 3, a: 1, ld: 10, sv: 5}
  wargear: [Warp blast, Warp blast - Lance]
  rules: [Psychic Powers, Inspiring Presence, Synapse Creature, Shadow in the Warp, Warp Field, Psyker (ML2)]
  groups:
  - &armoury-2
    name: Armoury
    options: {Hardened Carapace: 4, Bio-senses: 5, Leaping Stride: 5, Thornback: 5, Synaptic Pain Suppression: 8,
      Corrosive Shots: 10}
  - &zoanthrope-armoury {name: Zoanthrope Armoury, options: {Psychic Surge: 15}}
  - *leader-armoury
  - {name: Options, options: {Toxin Sacs: 5, Acid Blood: 10, Adrenal Glands: 10, Regeneration: 20, Spirit Leech: 25}}

- name: Gargoyle Brood
  role: core
  models:
  - name: Gargoyle
    count: 5
    points: 6
    type: Jump Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 6, sv: 6}
    wargear: [Fleshborer, Blinding Venom]
    rules: [Instinctive Behaviour - Hunt, Non-learning, Squad]
    groups:
    - {name: Options, options: {Adrenal Glands: 2, Toxin Sacs: 2}}

- name: Termagant Brood
  role: core
  models:
  - name: Termagant
    count: 5
    points: 4
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 6, sv: 6}
    rules: [Instinctive Behaviour - Lurk, Non-learning, Move Through Cover, Squad]
    groups:
    - {name: Weapon, standard: [Fleshborer], least: 1, most: 1, options: {Fleshborer: 0, Spinefists: 0, Devourer: 4}}
    - {name: Options, options: {Adrenal Glands: 1, Toxin Sacs: 1}}
    - {name: Special Weapon, most: 1, models: 1, replaces: [Fleshborer], options: {Strangleweb: 4}}

- name: Hormagaunt Brood
  role: core
  models:
  - name: Hormagaunt
    count: 5
    points: 5
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 6, sv: 6}
    wargear: [Scything Talons]
    rules: [Bounding Leap, Instinctive Behaviour - Feed, Non-learning, Fleet, Move Through Cover, Squad]
    groups:
    - {name: Options, options: {Adrenal Glands: 1, Toxin Sacs: 2}}

- name: Genestealer
  role: core
  points: 14
  type: Infantry
  profile: {ws: 6, bs: 0, s: 4, t: 4, w: 1, i: 6, a: 2, ld: 10, sv: 5}
  wargear: [Rending Claws]
  rules: [Fleet, Infiltrate, Move Through Cover, Stealth]
  groups:
  - {name: Options, options: {Adrenal Glands: 2, Hardened Carapace: 3, Scything Talons: 3, Toxin Sacs: 3}}

- name: Ripper Swarm Brood
  role: core
  models:
  - name: Ripper Swarm
    count: 3
    points: 13
    type: Jump Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 6, sv: 6}
    rules: [Instinctive Behaviour - Feed, Non-learning, Fearless, Swarms, Squad]
    groups:
    - name: Options
      options: {Burrowing Upgrade: 2, Adrenal Glands: 4, Spinefists: 4, Toxin Sacs: 4, Sky-slasher Upgrade: 5}

- name: Zoanthrope
  role: special
  points: 50
  type: Infantry
  profile: {ws: 3, bs: 4, s: 4, t: 4, w: 2, i: 3, a: 1, ld: 10, sv: 5}
  rules: [Psychic Powers, Inspiring Presence, Synapse Creature, Shadow in the Warp, Warp Field, Psyker (ML2)]
  groups:
  - *armoury-2
  - *zoanthrope-armoury
  - {name: Options, options: {Toxin Sacs: 5, Acid Blood: 10, Adrenal Glands: 10, Regeneration: 20}}

- name: Warrior
  role: special
  core_with: [Warrior Alpha]
  points: 30
  type: Infantry
  profile: {ws: 5, bs: 3, s: 4, t: 4, w: 3, i: 4, a: 3, ld: 10, sv: 4}
  rules: [Warrior Autonomy, Synapse Creature, Shadow in the Warp]
  groups:
  - &first-weapon
    name: First Weapon
    standard: [Devourer]
    least: 1
    most: 1
    options: {Devourer: 0, Scything Talons: 0, Spinefists: 0, Deathspitter: 5, Barbed Strangler: 10, Venom Cannon: 10}
  - *second-weapon
  - *armoury
  - {name: Options, options: {Toxin Sacs: 3, Flesh Hooks: 4, Adrenal Glands: 5}}

- name: Ravener
  role: special
  core_with: [Burrower]
  points: 30
  type: Beast
  profile: {ws: 5, bs: 3, s: 4, t: 4, w: 3, i: 5, a: 3, ld: 6, sv: 5}
  wargear: [Scything Talons]
  rules: [Instinctive Behaviour - Feed, Deep Strike, Burrowing]
  groups:
  - {name: Weapon, standard: [Scything Talons], least: 1, most: 1, options: {Scything Talons: 0, Rending Claws: 5}}
  - {name: Equipment, most: 1, options: {Spinefists: 3, Devourer: 5, Deathspitter: 10}}
  - {name: Options, options: {Flesh Hooks: 4}}

- name: Hive Guard
  role: special
  points: 55
  type: Infantry
  profile: {ws: 4, bs: 3, s: 5, t: 6, w: 2, i: 2, a: 2, ld: 7, sv: 4}
  rules: [Instinctive Behaviour - Hunt]
  groups:
  - {name: Weapon, standard: [Impaler Cannon], least: 1, most: 1, options: {Impaler Cannon: 0, Shockcannon: 5}}
  - {name: Options, options: {Toxin Sacs: 3, Adrenal Glands: 5, Evolved Hive Guard: 15}}

- name: Venomthrope
  role: special
  points: 45
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 2, i: 3, a: 2, ld: 6, sv: 5}
  wargear: [Lash Whips, Toxic Miasma]
  rules: [Poisoned (2+), Spore Cloud, Shrouded, Instinctive Behaviour - Lurk]

- name: Pyrovore
  role: special
  points: 40
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 3, i: 2, a: 2, ld: 6, sv: 4}
  wargear: [Acid Blood, Acid Maw, Flamespurt]
  rules: [Volatile, Instinctive Behaviour - Feed]

- name: Biovore
  role: special
  points: 40
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 3, i: 2, a: 2, ld: 6, sv: 4}
  wargear: [Spore Mine Launcher]
  rules: [Spore Mine Clusters, Instinctive Behaviour - Hunt]

- name: Lictor
  role: special
  points: 50
  type: Infantry
  profile: {ws: 6, bs: 3, s: 6, t: 4, w: 3, i: 6, a: 3, ld: 10, sv: 5}
  wargear: [Flesh Hooks, Scything Talons, Rending Claws]
  rules: [Deep Strike, Chameleonic Skin, Fear, Fleet, Hit & Run, Infiltrate, Instinctive Behaviour - Lurk,
    Move Through Cover, Pheromone Trail, Stealth]

- name: Shrike
  role: special
  core_with: [Warrior Alpha]
  points: 30
  type: Jump Infantry
  profile: {ws: 6, bs: 3, s: 4, t: 4, w: 3, i: 4, a: 3, ld: 10, sv: 5}
  rules: [Shrike Autonomy, Synapse Creature, Shadow in the Warp]
  groups:
  - *first-weapon
  - *second-weapon
  - *armoury-2
  - {name: Options, options: {Toxin Sacs: 3, Adrenal Glands: 4, Flesh Hooks: 4}}

- name: Tyrant Guard
  role: special
  points: 50
  type: Infantry
  profile: {ws: 5, bs: 3, s: 5, t: 6, w: 2, i: 4, a: 3, ld: 7, sv: 3}
  wargear: [Rending Claws]
  rules: [Instinctive Behaviour - Feed, Blind Rampage, Shieldwall]
  groups:
  - name: Weapon
    standard: [Scything Talons]
    least: 1
    most: 1
    options: {Scything Talons: 0, Crushing Claws: 15, Lashwhip & Bonesword: 20}
  - {name: Options, options: {Toxin Sacs: 3, Adrenal Glands: 5, Armoured plates: 15}}

weapons:
  Acid Maw: [{name: Acid Maw, range: -, s: 5, ap: 2, type: Melee}]
  Barbed Strangler: [{name: Barbed Strangler, range: 36", s: 4, ap: 5, type: 'Assault 1, Large Blast, Pinning'}]
  Blinding Venom: [{name: Blinding Venom, range: -, s: 3, ap: -, type: 'Melee. Blind, Poisoned (6+)'}]
  Boneswords: [{name: Bonesword, range: -, s: User, ap: 3, type: 'Melee, Lifedrain'}]
  Crushing Claws: [{name: Crushing Claws, range: -, s: '+1', ap: 2, type: 'Melee, Armourbane, Unwieldy'}]
  Deathspitter: [{name: Deathspitter, range: 18", s: 5, ap: 5, type: Assault 3}]
  Devourer: [{name: Devourer, range: 18", s: 4, ap: -, type: Assault 3}]
  Diamond Coated Rending Claws: [{name: Diamond Coated Rending Claws, range: -, s: User, ap: 5, type: 'Melee, Diamond Rending'}]
  Distended Pincers: [{name: Distended Pincers, range: -, s: '*2', ap: 6, type: 'Melee, Unwieldy, Reaping'}]
  Flamespurt: [{name: Flamespurt, range: Template, s: 5, ap: 4, type: Assault 1}]
  Flesh Hooks: [{name: Flesh Hooks, range: 6", s: User, ap: -, type: Assault 2}]
  Fleshborer: [{name: Fleshborer, range: 12", s: 4, ap: 5, type: Assault 1}]
  Impaler Cannon: [{name: Impaler Cannon, range: 24", s: 8, ap: 4, type: 'Assault 2, Homing, Ignores Cover'}]
  Lash Whips: [{name: Lash Whip, range: -, s: User, ap: -, type: 'Melee, Swiftstrike'}]
  Lashwhip & Bonesword:
  - {name: Lash Whip, range: -, s: User, ap: -, type: 'Melee, Swiftstrike'}
  - {name: Bonesword, range: -, s: User, ap: 3, type: 'Melee, Lifedrain'}
  Osseoblades: [{name: Osseoblades, range: -, s: User, ap: 2, type: 'Melee, Lifedrain'}]
  Prehensile Pincer: [{name: Prehensile Pincer, range: -, s: 6, ap: 5, type: Melee}]
  Rending Claws: [{name: Rending Claws, range: -, s: user, ap: 5, type: 'melee, rending'}]
  Scything Talons: [{name: Scything Talons, range: -, s: User, ap: 6, type: Melee}]
  Seismic Roar: [{name: Seismic Roar, range: '*', s: 2, ap: -, type: 'Assault 1, Shockwave'}]
  Shockcannon: [{name: Shockcannon, range: 18", s: 5, ap: 5, type: 'Assault 1, Blast, Haywire'}]
  Spinefists: [{name: Spinefists, range: 12", s: 3, ap: 5, type: 'Assault X*, Twin-linked'}]
  Spore Mine Launcher: [{name: Spore Mine Launcher, range: 48", s: 4, ap: 4, type: 'Assault 1, Barrage, Large Blast, Spore Burst'}]
  Strangleweb: [{name: Strangleweb, range: Template, s: 2, ap: -, type: 'Assault 1, Pinning'}]
  Venom Cannon: [{name: Venom Cannon, range: 36", s: 6, ap: 4, type: 'Assault 1, Blast'}]
  Warp blast: [{name: Warp blast, range: 24", s: 5, ap: 3, type: 'Assault, Blast'}]
  Warp blast - Lance: [{name: Warp Blast - Lance, range: 24", s: 9, ap: 1, type: Assault}]
