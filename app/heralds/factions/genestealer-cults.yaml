name: Genestealer Cults
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Genestealer Magus
  role: leader
  points: 25
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, ld: 9, sv: 5}
  wargear: [Krak grenade, Frag grenade]
  rules: [Inspiring Presence, Psyker (Mastery Level1)]
  groups:
  - name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 5, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, ld: 9, sv: 4}}}
  - &first-weapon
    name: First Weapon
    standard: [Autopistol]
    least: 1
    most: 1
    options: {Autogun: 0, Autopistol: 0, Shotgun: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5, Storm Bolter: 5,
      Plasma Pistol: 10, Power Axe: 10, Power Lance: 10, Power Maul: 10, Power Sword: 10, Power Fist: 15}
  - &second-weapon
    name: Second Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Autogun: 0, Close Combat Weapon: 0, Shotgun: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5,
      Storm Bolter: 5, Plasma Pistol: 10, Power Axe: 10, Power Lance: 10, Power Maul: 10, Power Sword: 10,
      Power Fist: 15}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Chem-inhaler: 5, Infra-red Goggles: 5, Targeter: 5, Bio-scanner: 10, Smoke Grenades: 10}
  - &leader-armoury {name: Leader Armoury, options: {Patriarch Ichor Vial: 15, Refractor field: 15}}
  - &options {name: Options, options: {Firebomb: 2, Melta Bomb: 5, Cult Bike: 10}}

- name: Genestealer Patriarch
  role: leader
  points: 50
  type: Infantry (Character)
  profile: {ws: 6, bs: 0, s: 5, t: 5, w: 3, i: 5, a: 2, ld: 10, sv: 5}
  wargear: [Rending Claws]
  rules: [Unwavering Devotion, Inspiring Presence, Fearless, Psyker (Mastery Level1)]
  groups:
  - name: Armour
    standard: [Reinforced Chitin]
    least: 1
    most: 1
    options: {Reinforced Chitin: 0,
      Hardened Carapace: {points: 5, profile: {ws: 6, bs: 0, s: 5, t: 5, w: 3, i: 5, a: 2, ld: 10, sv: 4}}}
  - &options-2 {name: Options, options: {Scything Talons: 2, Adrenal Glands: 3, Toxin Sacs: 3}}

- name: Genestealer Hierarch
  role: leader
  points: 15
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, ld: 8, sv: 5}
  wargear: [Krak grenade, Frag grenade]
  rules: [Inspiring Presence]
  groups:
  - name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 5, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, ld: 8, sv: 4}}}
  - *first-weapon
  - *second-weapon
  - *armoury
  - *leader-armoury
  - *options

- name: Brood Brother Initiates Squad
  role: core
  models:
  - name: Brood Brother Initiate
    count: 5
    points: 4
    type: Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 6}
    wargear: [Improvised armour, Frag grenade, Close Combat Weapon]
    rules: [Infiltrate]
    groups:
    - {name: Ranged Weapon, standard: [Autogun], least: 1, most: 1, options: {Autogun: 0, Autopistol: 0, Shotgun: 0}}
    - name: Special Weapon
      most: 1
      models: 1
      replaces: [Autogun]
      options: {Boltgun: 2, Flamer: 5, Heavy Stubber: 5, Cult Grenade Launcher: 10}

- name: Brood Brother Comrade Squad
  role: core
  models:
  - name: Brood Brother Comrade
    count: 5
    points: 5
    type: Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 6}
    wargear: [Flak Armour, Frag grenade, Close Combat Weapon]
    groups:
    - name: Ranged Weapon
      standard: [Autogun]
      least: 1
      most: 1
      options: {Autogun: 0, Autopistol: 0, Shotgun: 0, Boltgun: 2}
    - &options-3 {name: Options, options: {Krak grenade: 1, Firebomb: 2}}
    - name: Special Weapon
      most: 1
      models: 1
      replaces: [Autogun]
      options: {Flamer: 5, Heavy Stubber: 5, Cult Grenade Launcher: 10, Meltagun: 10, Plasma Gun: 15}

- name: Brood Brother Acolyte
  role: core
  points: 9
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 5}
  wargear: [Frag grenade, Close Combat Weapon]
  rules: [Combat Trained]
  groups:
  - &armour
    name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 3, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 4}}}
  - name: Ranged Weapon
    standard: [Autogun]
    least: 1
    most: 1
    options: {Autogun: 0, Autopistol: 0, Shotgun: 0, Boltgun: 2, Flamer: 5, Heavy Stubber: 5, Cult Grenade Launcher: 10,
      Meltagun: 10, Plasma Gun: 15, Heavy Flamer: 20}
  - *options-3

- name: Purestrain Genestealer
  role: special
  points: 16
  type: Infantry
  profile: {ws: 6, bs: 0, t: 4, w: 1, i: 6, a: 2, ld: 10, sv: 5}
  wargear: [Rending Claws, Reinforced Chitin]
  rules: [Fleet, Fearless, Infiltrate, Move Through Cover, Stealth]
  groups:
  - *options-2

- name: Genestealer Hybrid
  role: special
  points: 12
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 9, sv: 5}
  wargear: [Frag grenade, Close Combat Weapon]
  rules: [Fearless, Fleet]
  groups:
  - name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 3, profile: {ws: 4, bs: 2, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 9, sv: 4}}}
  - name: Ranged Weapon
    standard: [Autogun]
    least: 1
    most: 1
    options: {Autogun: 0, Autopistol: 0, Shotgun: 0, Bolt Pistol: 2, Boltgun: 2, Flamer: 5, Heavy Stubber: 5,
      Cult Grenade Launcher: 10, Meltagun: 10, Plasma Gun: 15, Heavy Flamer: 20}
  - *armoury
  - {name: Options, options: {Krak grenade: 1, Firebomb: 2, Adrenal Glands: 3, Toxin Sacs: 3}}

- name: Brood Brother Biker
  role: special
  points: 14
  type: Bike
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 5}
  wargear: [Cult Bike, Frag grenade, Close Combat Weapon]
  groups:
  - *armour
  - name: Ranged Weapon
    standard: [Autopistol]
    least: 1
    most: 1
    options: {Autopistol: 0, Bolt Pistol: 2, Boltgun: 2, Flamer: 5, Cult Grenade Launcher: 10, Meltagun: 10,
      Plasma Gun: 15}
  - *options-3

- name: Brood Brother Heavy Weapon Team
  role: special
  most: 3
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, sv: 5}
  wargear: [Flak Armour, Frag grenade, Autogun]
  groups:
  - name: Heavy Weapon
    standard: [Autocannon]
    least: 1
    most: 1
    options: {Autocannon: 0, Heavy Bolter: 5, Missile Launcher: 10, Lascannon: 15}
  - *options-3

- name: Captured Sentinel
  role: special
  most: 2
  points: 35
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 3, bs: 3, s: 5, front: 10, side: 10, rear: 10, i: 3, a: 1, hp: 2}
  rules: [Scout, Non-Flammable, Move Through Cover]
  groups:
  - name: Weapon
    standard: [Multi-laser]
    least: 1
    most: 1
    options: {Multi-laser: 0, Autocannon: 5, Heavy Flamer: 5, Missile Launcher: 10, Lascannon: 15}
  - {name: Options, options: {Searchlight: 1, Smoke Launchers: 5}}

weapons:
  Autocannon: [{name: Autocannon, range: 48", s: 7, ap: 4, type: Heavy 2}]
  Autogun: [{name: Autogun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Autopistol: [{name: Autopistol, range: 12", s: 3, ap: -, type: Pistol}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combi-flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Cult Grenade Launcher:
  - {name: Cult Grenade Launcher (Fire), range: 24", s: 3, ap: -, type: 'Assault 1, Flamer'}
  - {name: Cult Grenade Launcher (Frag), range: 24", s: 3, ap: 6, type: 'Assault 1, Blast'}
  - {name: Cult Grenade Launcher (Krak), range: 24", s: 6, ap: 4, type: Assault 1}
  - {name: Cult Grenade Launcher (Slam), range: 24", s: 1, ap: -, type: 'Assault 1, Strikedown'}
  - {name: Cult Grenade Launcher (Stun), range: 24", s: 1, ap: -, type: 'Assault 1, Blind'}
  Firebomb: [{name: Firebomb, range: 8", s: 3, ap: -, type: 'One Use, Assault 1, Flamer'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Heavy Stubber: [{name: Heavy Stubber, range: 36", s: 4, ap: 6, type: Heavy 3}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Missile Launcher (Frag), range: 48", s: 4, ap: 6, type: 'Heavy 1, 3" Blast'}
  - {name: Missile Launcher (Krak), range: 48", s: 8, ap: 3, type: Heavy 1}
  Multi-laser: [{name: Multi-laser, range: 36", s: 6, ap: 6, type: Heavy 3}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Rending Claws: [{name: Rending Claws, range: -, s: user, ap: 5, type: 'Melee, Rending'}]
  Scything Talons: [{name: Scything Talons, range: -, s: User, ap: 6, type: Melee}]
  Shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
