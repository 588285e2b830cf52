name: Deathwatch
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Deathwatch Champion
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Duelist, Inspiring Presence, And They Shall Know No Fear, Honour or Death]
  groups:
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Relic blade: 10, Salvation of Correus: 10,
      Thunder hammer: 15}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Salvation of Correus: 10}
  - {name: Armour, standard: [Power Armour], least: 1, most: 1, options: {Power Armour: 0, Artificer Armour: 10}}
  - {name: Shield, standard: [Combat Shield], least: 1, most: 1, options: {Combat Shield: 0, Storm Shield: 10}}
  - &chapter-trait
    name: Chapter Trait
    most: 1
    options: {Black Templars: 2, Blood Angels: 2, Dark Angels: 2, Imperial Fists: 2, Iron Hands: 2, Raven Guard: 2,
      Salamanders: 2, Space Wolves: 2, Ultramarines: 2, White Scars: 2}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Master-Crafted Weapon: 10,
      Overcharged Weapon: 10, Smoke Grenades: 10, Suspensors: 10}
  - {name: Champion Armoury, options: {Remembrance Shield: {points: 10, needs: [Combat Shield]}, Valour Crest: 10}}
  - &leader-armoury
    name: Leader Armoury
    options: {Skull of Brantor: 5, Marksman's Honour: 10, Purity Seal: 10, Refractor Field: 15, Triflame Vambrace: 15}
  - {name: Options, options: {Melta Bomb: 5, Space Marine Bike: 15}}

- name: Deathwatch Lexicanium
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Abhor the Witch, Power Armour, Frag grenade, Krak grenade]
  rules: [Inspiring Presence, And They Shall Know No Fear, True Grit, Psyker (Mastery Level1)]
  groups:
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Stalker Boltgun: 5, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand Flamer: 10, Inferno Pistol: 15, Plasma pistol: 15}
  - name: Force Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: {Force Axe: 0, Force Stave: 0, Force Sword: 0}
  - *armoury
  - *leader-armoury
  - name: Chapter Trait
    most: 1
    options: {Blood Angels: 2, Dark Angels: 2, Imperial Fists: 2, Iron Hands: 2, Raven Guard: 2, Salamanders: 2,
      Space Wolves: 2, Ultramarines: 2, White Scars: 2}
  - {name: Lexicanium Armoury, options: {Soulstorm Staff: 10}}
  - name: Options
    options: {Melta Bomb: 5, Digital weapons: 10, Jump Pack: 10, Psychic hood: 10, Teleport Homer: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Deathwatch Codicier: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}}}

- name: Deathwatch Sergeant
  role: leader
  points: 29
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, Inspiring Presence, True Grit]
  groups:
  - name: First Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Chainsword: 0, Stalker Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Krixian Chainglaive: 15, Lightning claw: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand Flamer: 10, Inferno Pistol: 15, Krixian Chainglaive: 15, Lightning claw: 15, Plasma pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - &special-ammunition
    name: Special ammunition
    options: {Dragonfire bolts: 2, Firestorm bolts: 2, Metal Storm bolts: 2, Hellfire rounds: 5, Vengeance rounds: 5}
  - &sergeant-armoury {name: Sergeant Armoury, options: {Imperial Laurel: 10, Larraman's Blessing: 15}}
  - *armoury
  - *leader-armoury
  - *chapter-trait
  - name: Options
    options: {Combat Shield: 5, Melta Bomb: 5, Back Banner: 10, Digital weapons: 10, Jump Pack: 10, Storm Shield: 10,
      Teleport Homer: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Deathwatch Terminator Sergeant
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Inspiring Presence, True Grit, And They Shall Know No Fear]
  groups:
  - &terminator-armour
    name: Terminator Armour
    standard: [Terminator Armour]
    least: 1
    most: 1
    options: {Terminator Armour: 0, Tartaros Pattern Armour: 5, Cataphractii Armour: 10}
  - name: Melee weapon
    standard: [Power Sword]
    most: 1
    options: {Power Fist: 0, Power Sword: 0, Lightning claw: 5, Storm Shield: 5, Chainfist: 15, Krixian Chainglaive: 15,
      Thunder hammer: 15}
  - name: Ranged weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5, Krixian Chainglaive: 15}
  - *chapter-trait
  - *sergeant-armoury
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-launchers: 10}}
  - *leader-armoury
  - *armoury

- name: Deathwatch Warden
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Crozius Arcanum, Frag grenade, Krak grenade]
  rules: [True Grit, Inspiring Presence, Zealot, Battle Liturgies]
  groups:
  - name: Ranged weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Stalker Boltgun: 5, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand Flamer: 10, Inferno Pistol: 15, Plasma pistol: 15, Power Fist: 25}
  - *armoury
  - *leader-armoury
  - *chapter-trait
  - name: Options
    options: {Melta Bomb: 5, Digital weapons: 10, Jump Pack: 10, Teleport Homer: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Deathwatch Chaplain: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}},
      Rosarius: 25}

- name: Deathwatch Warden in Terminator Armour
  role: leader
  points: 65
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Crozius Arcanum]
  rules: [Inspiring Presence, True Grit, Zealot, Battle Liturgies]
  groups:
  - *terminator-armour
  - name: Ranged weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 6, Combi-melta: 6, Combi-plasma: 6}
  - *armoury
  - *leader-armoury
  - *terminator-armoury
  - *chapter-trait
  - name: Options
    options: {Rosarius: 15,
      Deathwatch Chaplain: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 2}}}

- name: Deathwatch Keeper
  role: leader
  points: 40
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 10, sv: 2}
  wargear: [Bolt Pistol, Artificer Armour, Frag grenade, Krak grenade, Power-glaive, Stalker Boltgun]
  rules: [And They Shall Know No Fear, True Grit, 'Preferred Enemy (Orks, Tau, Eldar, Dark Eldar, Tyranids, Necrons)']
  groups:
  - *chapter-trait
  - *armoury

- name: Deathwatch Marine
  role: core
  points: 19
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Bolt Pistol, Power Armour, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, True Grit]
  groups:
  - name: Ranged Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Stalker Boltgun: 0, Flamer: 5, Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10,
      Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Lascannon: 20}
  - *chapter-trait

- name: Deathwatch Assault Marine
  role: core
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade, Chainsword]
  rules: [And They Shall Know No Fear]
  groups:
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Hand Flamer: 10, Inferno Pistol: 15, Plasma pistol: 15}
  - *chapter-trait
  - name: Options
    options: {Jump Pack: 3,
      Space Marine Bike: {points: 7, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}}}

- name: Deathwatch Kill-marine
  role: core
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 4}
  wargear: [Frag grenade, Krak grenade]
  rules: [Primary Target, And They Shall Know No Fear, True Grit, Scout]
  groups:
  - name: Ranged Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Combat knife: 0, Stalker Boltgun: 0, Sniper rifle: 2, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15}
  - name: Pistol
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Hand Flamer: 10, Inferno Pistol: 15}
  - {name: Armour, standard: [Scout Armour], least: 1, most: 1, options: {Power Armour: 0, Scout Armour: 0}}
  - *chapter-trait
  - *special-ammunition
  - {name: Options, options: {Camo Cloak: 5, Melta Bomb: 5}}

- name: Deathwatch Veteran
  role: special
  points: 23
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, True Grit]
  groups:
  - name: Ranged Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Chainsword: 0, Stalker Boltgun: 0, Flamer: 5, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10,
      Combi-plasma: 10, Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Lightning claw: 15,
      Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Lascannon: 20, Power Fist: 25, Thunder hammer: 30}
  - &pistol
    name: Pistol
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Hand Flamer: 10, Inferno Pistol: 15, Lightning claw: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - *chapter-trait
  - *special-ammunition
  - *armoury
  - name: Options
    options: {Combat Shield: 5, Jump Pack: 5, Melta Bomb: 5,
      Space Marine Bike: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}},
      Storm Shield: 10}

- name: Deathwatch Terminator
  role: special
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  groups:
  - *terminator-armour
  - {name: Melee Weapon, standard: [Power Fist], least: 1, most: 1, options: {Power Fist: 0, Chainfist: 5}}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Heavy Flamer: 10, Plasma Cannon: 15, Assault cannon: 20}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Fist, Storm Bolter]
    options: {Two lightning claws: 0, Thunder hammer and storm shield: 5}
  - *chapter-trait
  - *armoury
  - *terminator-armoury
  - {name: Options, options: {Cyclone missile launcher: 25}}

- name: Deathwatch Apothecary
  role: special
  most: 1
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Narthecium, Power Armour, Frag grenade, Krak grenade, Chainsword]
  rules: [And They Shall Know No Fear, True Grit]
  groups:
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Stalker Boltgun: 5, Hand Flamer: 10, Inferno Pistol: 15}
  - *chapter-trait
  - *armoury
  - {name: Apothecary Armoury, options: {Purification Vials: 5, Laurel of Endurance: 15}}
  - name: Options
    options: {Jump Pack: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Deathwatch Techmarine
  role: special
  most: 1
  points: 55
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear, True Grit]
  groups:
  - name: Pistol
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Hand Flamer: 10,
      Inferno Pistol: 15, Lightning claw: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - name: Ranged Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Stalker Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Lightning claw: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Power Fist: 25, Thunder hammer: 30}
  - {name: Servo-arm, standard: [Servo-arm], least: 1, most: 1, options: {Servo-arm: 0, Servo-harness: 25}}
  - *chapter-trait
  - *armoury
  - name: Options
    options: {Melta Bomb: 5, Digital weapons: 10, Photon Beam: 10, Teleport Homer: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 2}}}

- name: Deathwatch Black Shield
  role: special
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [Only In Death, I Am Not Worthy, Fearless, True Grit, Feel No Pain, Furious Charge]
  groups:
  - name: Ranged Weapon
    standard: [Stalker Boltgun]
    least: 1
    most: 1
    options: {Chainsword: 0, Stalker Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Lightning claw: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Power Fist: 25, Thunder hammer: 30}
  - *pistol
  - *special-ammunition
  - *chapter-trait
  - *armoury
  - name: Options
    options: {Combat Shield: 5, Melta Bomb: 5, Jump Pack: 10, Storm Shield: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}}}

weapons:
  Assault cannon: [{name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
  Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
  Combat knife: [{name: Combat knife, range: -, s: User, ap: -, type: Melee}]
  Combi-flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Crozius Arcanum: [{name: Crozius Arcanum, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Cyclone missile launcher:
  - {name: Frag missile (Cyclone Missile Launcher), range: 48", s: 4, ap: 6, type: 'Heavy 2, Blast'}
  - {name: Krak missile (Cyclone Missile Launcher), range: 48", s: 8, ap: 3, type: Heavy 2}
  Dragonfire bolts: [{name: Dragonfire bolts, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Ignores Cover'}]
  Firestorm bolts: [{name: Firestorm bolts, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Flamer'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Axe: [{name: Force Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy'}]
  Force Stave: [{name: Force Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive'}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hellfire rounds: [{name: Hellfire rounds, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (2+)'}]
  Inferno Pistol: [{name: Inferno pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Krixian Chainglaive: [{name: Krixian Chainglaive, range: -, s: '+2', ap: 4, type: 'Melee, Rending, Specialist Weapon'}]
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lightning claw: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Metal Storm bolts: [{name: Metal Storm bolts, range: 18", s: 3, ap: -, type: Assault 2}]
  Missile Launcher:
  - {name: Frag missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  - {name: Krak missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  Multi-melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Photon Beam: [{name: Photon Beam, range: 36", s: '*', ap: -, type: 'Assault 1, Blind'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Power-glaive: [{name: Power-glaive, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy, Two-handed, Master-crafted, Polearm'}]
  Purification Vials: [{name: Purification Vials, range: 8", s: 1, ap: -, type: 'Assault 1, Blast, One Shot, Poisoned(2+)'}]
  Relic blade: [{name: Relic Blade, range: -, s: '+2', ap: 3, type: 'Melee, Two-handed'}]
  Salvation of Correus: [{name: Salvation of Correus, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Servo-harness:
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  - {name: Plasma Cutter, range: 12", s: 7, ap: 2, type: 'Assault 1, Gets Hot, Twin-linked'}
  - {name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sniper rifle: [{name: Sniper Rifle, range: 36", s: x, ap: 6, type: 'Heavy 1, Sniper'}]
  Soulstorm Staff: [{name: Soulstorm Staff, range: Template, s: 4, ap: D6, type: Assault 1}]
  Space Marine Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Stalker Boltgun:
  - {name: Stalker Boltgun (Kraken bolts), range: 30", s: 4, ap: 4, type: Rapid Fire}
  - {name: Stalker Boltgun (Sniper bolts), range: 30", s: X, ap: 5, type: 'Heavy 1, Sniper'}
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Thunder hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Thunder hammer and storm shield: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Triflame Vambrace:
  - {name: Triflame Vambrace (Concentrated), range: 6", s: 6, ap: 2, type: Assault 1}
  - {name: Triflame Vambrace (Burst), range: 12", s: 5, ap: 3, type: 'Assault 1, Blast'}
  - {name: Triflame Vambrace (Wide), range: Template, s: 4, ap: 4, type: Assault 1}
  Two lightning claws: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Vengeance rounds: [{name: Vengeance rounds, range: 18", s: 4, ap: 3, type: 'Rapid Fire, Gets Hot'}]
