name: Tau
core: {least: 1, most: 25}
special: {most: 3}

units:
- name: Kroot Shaper
  role: leader
  points: 21
  type: Infantry (Character)
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 3, i: 3, a: 3, ld: 8, sv: 6}
  rules: [Infiltrate, Move Through Cover, Stealth (Forests), Inspiring Presence]
  groups:
  - name: Weapon
    standard: [Kroot Rifle with Pulse Rounds]
    least: 1
    most: 1
    options: {Kroot Rifle with Pulse Rounds: 0, Kroot Rifle with Sniper Rounds: 1, Pulse Carbine: 4, Pulse Rifle: 4}
  - name: Shaper Only
    options: {Blood of the Stalker: 5, Specialist Hunter: 5, Master of the Hunt: 10, DNA Samples: 15}

- name: Crisis Shas'vre
  role: leader
  points: 32
  type: Jet Pack Infantry
  profile: {ws: 2, bs: 3, s: 5, t: 4, w: 3, i: 2, a: 3, ld: 9, sv: 3}
  wargear: [Crisis Battlesuit]
  groups:
  - name: Battlesuit Support System
    options: {Advanced Targeting System: 3, Coolant Injectors: 5, Counterfire Defense System: 5, Drone Controller: 5,
      Early Warning Override: 5, Low Weight Composite: 5, Positional Relay: 5, Vectored Retro-Thrusters: 5,
      Stabilized Jet: 10, Stimulant Injector: 15,
      Shield Generator: {points: 25, profile: {ws: 2, bs: 3, s: 5, t: 4, w: 3, i: 2, a: 3, ld: 9, sv: 3, invulnerable: 4}}}
  - &leader-only
    name: Leader Only
    options: {Command Node: 10, Extended Drone Controller: 10, Kodachi: 10, Multi-targeting Array: 15}
  - name: Weapon Systems
    most: 2
    options: {Flamer: {points: 0, most: 2}, Twin-linked Flamer: {points: 0, most: 2},
      Burst Cannon: {points: 5, most: 2}, Twin-linked Burst Cannon: {points: 5, most: 2},
      Airbursting Fragmentation Projector: 10, Cyclic Ion Blaster: 10, Fusion Blaster: {points: 10, most: 2},
      Missile Pod: {points: 10, most: 2}, Plasma Rifle: {points: 10, most: 2},
      Twin-linked Fusion Blaster: {points: 10, most: 2}, Twin-linked Missile Pod: {points: 10, most: 2},
      Twin-linked Plasma Rifle: {points: 10, most: 2}}
  - &drones
    name: Drones
    most: 2
    options: {Gun Drone: {points: 12, most: 2}, Marker Drone: {points: 12, most: 2},
      Shield Drone: {points: 12, most: 2}}
  - name: Options
    options: {Bonding Knife Ritual: 1,
      XV8-02 Crisis 'Iridium' Battlesuit: {points: 25, profile: {ws: 2, bs: 3, s: 5, t: 5, w: 3, i: 2, a: 3, ld: 9, sv: 2}}}

- name: Vespid Strain Leader
  role: leader
  points: 28
  type: Jet Pack Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 4, w: 2, i: 6, a: 2, ld: 6, sv: 4}
  wargear: [Neutron Blaster]
  rules: [Fleet, Hit & Run, Move Through Cover, Stealth (Ruins), Inspiring Presence, Strain Leader]
  groups:
  - &vespid-only {name: Vespid Only, options: {Vicious Strain: 5}}

- name: Fire Warrior Shas'ui
  role: leader
  points: 19
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 4}
  wargear: [Photon Grenade]
  rules: [Inspiring Presence, Supporting Fire]
  groups:
  - name: Weapon
    standard: [Pulse Rifle]
    least: 1
    most: 1
    options: {Pulse Carbine: 0, Pulse Pistol and Close Combat Weapon: 0, Pulse Rifle: 0}
  - *leader-only
  - name: Shas'ui Only
    options: {XV05 Armour: {points: 5, profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 3}},
      Hard-wired Light Shield: {points: 15, profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 4, invulnerable: 5}}}
  - {name: Options, options: {Blacksun Filter: 1, Bonding Knife Ritual: 1, EMP Grenade: 2, Markerlight: 5}}
  - *drones

- name: Stealth Shas'vre
  role: leader
  points: 40
  type: Jet Pack Infantry
  profile: {ws: 2, bs: 3, s: 4, t: 3, w: 2, i: 2, a: 3, ld: 9, sv: 3}
  wargear: [Stealth Battlesuit]
  rules: [Inspiring Presence, Infiltrate, Supporting Fire]
  groups:
  - {name: Weapon, standard: [Burst Cannon], least: 1, most: 1, options: {Burst Cannon: 0, Fusion Blaster: 5}}
  - name: Battlesuit Support System
    options: {Advanced Targeting System: 3, Coolant Injectors: 5, Counterfire Defense System: 5, Drone Controller: 5,
      Early Warning Override: 5, Low Weight Composite: 5, Positional Relay: 5, Vectored Retro-Thrusters: 5,
      Stabilized Jet: 10, Stimulant Injector: 15,
      Shield Generator: {points: 25, profile: {ws: 2, bs: 3, s: 4, t: 3, w: 2, i: 2, a: 3, ld: 9, sv: 3, invulnerable: 4}}}
  - *leader-only
  - *drones
  - {name: Options, options: {Bonding Knife Ritual: 1, Markerlight: 5}}

- name: Pathfinder Shas'ui
  role: leader
  points: 21
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 5}
  wargear: [Photon Grenade]
  rules: [Inspiring Presence, Supporting Fire, Scout, Recon Leader]
  groups:
  - name: Weapon
    standard: [Pulse Carbine and Markerlight]
    least: 1
    most: 1
    options: &weapon-list {Pulse Carbine and Markerlight: 0, Ion Rifle: 10, Rail Rifle: 15}
  - name: Drones
    most: 2
    options: {Gun Drone: {points: 12, most: 2}, Marker Drone: {points: 12, most: 2},
      Shield Drone: {points: 12, most: 2}, Grav-Inhibitor Drone: {points: 15, most: 2},
      Pulse Accelerator Drone: {points: 15, most: 2}, Recon Drone: {points: 28, most: 2}}
  - name: Shas'ui Only
    options: {XV05 Armour: {points: 5, profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 3}},
      Hard-wired Light Shield: {points: 15, profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 2, a: 2, ld: 8, sv: 5, invulnerable: 5}}}
  - *leader-only

- name: Fire Warrior
  role: core
  points: 9
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 1, i: 2, a: 1, ld: 7, sv: 4}
  wargear: [Photon Grenade]
  rules: [Supporting Fire]
  groups:
  - {name: Weapon, standard: [Pulse Rifle], least: 1, most: 1, options: {Pulse Carbine: 0, Pulse Rifle: 0}}
  - &options {name: Options, options: {Bonding Knife Ritual: 1, EMP Grenade: 2}}

- name: Kroot
  role: core
  points: 6
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 6}
  rules: [Infiltrate, Move Through Cover, Stealth (Forests)]
  groups:
  - name: Weapon
    standard: [Kroot Rifle with Pulse Rounds]
    least: 1
    most: 1
    options: {Kroot Rifle with Pulse Rounds: 0, Kroot Rifle with Sniper Rounds: 1}

- name: Kroot Hound
  role: core
  most: 0
  one_more_for: {Kroot: 1}
  points: 5
  type: Beast
  profile: {ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 6}
  wargear: [Close Combat Weapon]
  rules: [Acute Senses, Infiltrate, Move Through Cover, Non-learning, Stealth (Forests)]

- name: Kroot Rider
  role: core
  most: 0
  one_more_for: {Kroot: 5}
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 3, s: 6, t: 3, w: 2, i: 3, a: 2, ld: 7, sv: 6}
  wargear: [Kroot Gun]
  rules: [Bulky, Infiltrate, Move Through Cover, Stealth (Forests)]

- name: Drone Squadron
  role: core
  most: 0
  one_more_for: {Fire Warrior: 5}
  models:
  - name: Drone
    count: 3
    most: 5
    points: 0
    type: Jet Pack Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 4, w: 1, i: 4, a: 1, ld: 7, sv: 4}
    rules: [Artificial Intelligence, Non-learning, Squad, Supporting Fire]
    groups:
    - name: Drone
      standard: [Gun Drone]
      least: 1
      most: 1
      options: {Gun Drone: 12, Marker Drone: 12, Shield Drone: 12}

- name: Pathfinder
  role: core
  most: 3
  most_with: {Pathfinder Shas'ui: 5}
  points: 11
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 1, i: 2, a: 1, ld: 7, sv: 5}
  rules: [Scout, Supporting Fire]
  groups:
  - name: Weapons
    standard: [Pulse Carbine and Markerlight]
    least: 1
    most: 1
    options: *weapon-list
  - *options

- name: Crisis Shas'ui
  role: special
  points: 22
  type: Jet Pack Infantry
  profile: {ws: 2, bs: 3, s: 5, t: 4, w: 2, i: 2, a: 2, ld: 8, sv: 3}
  wargear: [Crisis Battlesuit]
  groups:
  - name: Battlesuit Support System
    options: {Advanced Targeting System: 3, Coolant Injectors: 5, Counterfire Defense System: 5, Drone Controller: 5,
      Early Warning Override: 5, Low Weight Composite: 5, Positional Relay: 5, Vectored Retro-Thrusters: 5,
      Stabilized Jet: 10, Stimulant Injector: 15,
      Shield Generator: {points: 25, profile: {ws: 2, bs: 3, s: 5, t: 4, w: 2, i: 2, a: 2, ld: 8, sv: 3, invulnerable: 4}}}
  - name: Weapon Systems
    most: 2
    options: {Flamer: {points: 0, most: 2}, Burst Cannon: {points: 5, most: 2},
      Twin-linked Flamer: {points: 10, most: 2}, Fusion Blaster: {points: 15, most: 2},
      Missile Pod: {points: 15, most: 2}, Plasma Rifle: {points: 15, most: 2},
      Twin-linked Burst Cannon: {points: 15, most: 2}, Twin-linked Fusion Blaster: {points: 20, most: 2},
      Twin-linked Missile Pod: {points: 20, most: 2}, Twin-linked Plasma Rifle: {points: 20, most: 2}}
  - *drones
  - &options-2 {name: Options, options: {Bonding Knife Ritual: 1}}

- name: Broadside Shas'ui
  role: special
  most: 1
  points: 50
  type: Infantry
  profile: {ws: 2, bs: 3, s: 5, t: 4, w: 2, i: 2, a: 2, ld: 8, sv: 2}
  wargear: [Broadside Battlesuit]
  rules: [Supporting Fire]
  groups:
  - name: Primary Weapon
    standard: [Twin-linked Heavy Rail Rifle]
    least: 1
    most: 1
    options: {Twin-linked Heavy Rail Rifle: 0, Twin-linked High-yield Missile Pod: 0}
  - name: Battlesuit Support System
    options: {Advanced Targeting System: 3, Coolant Injectors: 5, Counterfire Defense System: 5, Drone Controller: 5,
      Early Warning Override: 5, Low Weight Composite: 5, Positional Relay: 5, Vectored Retro-Thrusters: 5,
      Stabilized Jet: 10, Stimulant Injector: 15,
      Shield Generator: {points: 25, profile: {ws: 2, bs: 3, s: 5, t: 4, w: 2, i: 2, a: 2, ld: 8, sv: 2, invulnerable: 4}}}
  - name: Drones
    most: 2
    options: {Gun Drone: {points: 12, most: 2}, Marker Drone: {points: 12, most: 2},
      Missile Drone: {points: 12, most: 2}, Shield Drone: {points: 12, most: 2}}
  - {name: Secondary Weapon, most: 1, options: {Twin-linked Smart Missile System: 15, Twin-linked Plasma Rifle: 20}}
  - *options-2

- name: Kroot Shaman
  role: special
  most: 1
  points: 31
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 6}
  wargear: [Close Combat Weapon]
  rules: [Infiltrate, Move Through Cover, Stealth (Forests), Psyker (Master Level 1)]

- name: Stealth Shas'ui
  role: special
  points: 30
  type: Jet Pack Infantry
  profile: {ws: 2, bs: 3, s: 4, t: 3, w: 1, i: 2, a: 2, ld: 8, sv: 3}
  wargear: [Stealth Battlesuit]
  rules: [Infiltrate, Supporting Fire]
  groups:
  - {name: Weapon, standard: [Burst Cannon], least: 1, most: 1, options: {Burst Cannon: 0, Fusion Blaster: 0}}
  - name: Battlesuit Support System
    options: {Advanced Targeting System: 3, Coolant Injectors: 5, Counterfire Defense System: 5, Drone Controller: 5,
      Early Warning Override: 5, Low Weight Composite: 5, Positional Relay: 5, Vectored Retro-Thrusters: 5,
      Stabilized Jet: 10, Stimulant Injector: 15,
      Shield Generator: {points: 25, profile: {ws: 2, bs: 3, s: 4, t: 3, w: 1, i: 2, a: 2, ld: 8, sv: 3, invulnerable: 4}}}
  - *options-2

- name: Vespid Stingwing
  role: special
  core_with: [Vespid Strain Leader]
  points: 18
  type: Jet Pack Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 4, w: 1, i: 6, a: 1, ld: 6, sv: 4}
  wargear: [Neutron Blaster]
  rules: [Fleet, Hit & Run, Move Through Cover, Stealth (Ruins)]
  groups:
  - *vespid-only

- name: Sniper Drone Team
  role: special
  counts_as_one: true
  models:
  - name: Firesight Marksman
    points: 13
    type: Infantry
    profile: {ws: 2, bs: 5, s: 3, t: 3, w: 1, i: 2, a: 1, ld: 7, sv: 4}
    wargear: [Combat Armour, Drone Controller, Markerlight, Pulse Pistol]
    rules: [Squad, Stealth, Supporting Fire, Non-learning, Drone Team, Single Unit]
  - name: Sniper Drone
    most: 3
    points: 15
    type: Jet Pack Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 4, w: 1, i: 4, a: 1, ld: 7, sv: 4}
    wargear: [Longshot Pulse Rifle]
    rules: [Squad, Stealth, Supporting Fire, Non-learning, Drone Team, Single Unit]

- name: Devilfish
  role: transport
  points: 80
  type: 'Vehicle (Tank, Skimmer, Transport)'
  profile: {bs: 3, front: 12, side: 11, rear: 10, hp: 3, capacity: 12}
  wargear: [Burst Cannon]
  groups:
  - name: Secondary Weapon
    standard: [Two Gun Drones]
    least: 1
    most: 1
    options: {Two Gun Drones: 0, Twin-linked Smart Missile System: 10}
  - name: Vehicle Battle Systems
    options: {Blacksun Filter: 1, Decoy Launcher: 3, Automated Repair System: 5, Advanced Targeting System: 10,
      Flechette Discharger: 10, Point Defense Targeting Relay: 10, Sensor Spines: 10, Disruption Pods: 15}

weapons:
  Airbursting Fragmentation Projector: [{name: Airbursting Fragmentation Projector, range: 18", s: 4, ap: 5, type: 'Assault 1, Barrage, Ignores Cover, Large Blast'}]
  Burst Cannon: [{name: Burst Cannon, range: 18", s: 5, ap: 5, type: Assault 4}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Cyclic Ion Blaster:
  - {name: Cyclic Ion Blaster (Overcharge), range: 18", s: 8, ap: 4, type: 'Heavy 1, Blast, Gets hot!'}
  - {name: Cyclic Ion Blaster (Standard), range: 18", s: 7, ap: 4, type: Assault 3}
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Fusion Blaster: [{name: Fusion Blaster, range: 18", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Gun Drone: [{name: Twin-linked Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning'}]
  Ion Rifle:
  - {name: Ion Rifle (Overcharge), range: 30", s: 8, ap: 4, type: 'Heavy 1, Blast, Gets Hot'}
  - {name: Ion Rifle (Standard), range: 30", s: 7, ap: 4, type: Rapid Fire}
  Kodachi: [{name: Kodachi, range: -, s: User, ap: 3, type: Melee}]
  Kroot Gun: [{name: Kroot Gun, range: 48", s: 7, ap: 4, type: Rapid Fire}]
  Kroot Rifle with Pulse Rounds:
  - {name: Kroot Rifle (Melee), range: -, s: User, ap: 5, type: 'Melee, Two-handed'}
  - {name: Kroot Rifle (Pulse Round), range: 24", s: 4, ap: 6, type: Rapid Fire}
  Kroot Rifle with Sniper Rounds:
  - {name: Kroot Rifle (Melee), range: -, s: User, ap: 5, type: 'Melee, Two-handed'}
  - {name: Kroot Rifle (Pulse Round), range: 24", s: 4, ap: 6, type: Rapid Fire}
  - {name: Kroot Rifle (Sniper Round), range: 24", s: X, ap: 6, type: 'Heavy 1, Sniper'}
  Longshot Pulse Rifle: [{name: Longshot Pulse Rifle, range: 48", s: X, ap: 5, type: 'Rapid Fire, Sniper'}]
  Marker Drone: [{name: Markerlight, range: 36", s: -, ap: -, type: 'Heavy 1, Target Acquired'}]
  Markerlight: [{name: Markerlight, range: 36", s: -, ap: -, type: 'Heavy 1, Target Acquired'}]
  Missile Drone: [{name: Missile Pod, range: 36", s: 7, ap: 4, type: Assault 2}]
  Missile Pod: [{name: Missile Pod, range: 36", s: 7, ap: 4, type: Assault 2}]
  Neutron Blaster: [{name: Neutron Blaster, range: 18", s: 5, ap: 3, type: Assault 1}]
  Plasma Rifle: [{name: Plasma Rifle, range: 24", s: 6, ap: 2, type: Rapid Fire}]
  Pulse Carbine: [{name: Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning'}]
  Pulse Carbine and Markerlight:
  - {name: Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning'}
  - {name: Markerlight, range: 36", s: -, ap: -, type: 'Heavy 1, Target Acquired'}
  Pulse Pistol: [{name: Pulse Pistol, range: 12", s: 5, ap: 5, type: Pistol}]
  Pulse Pistol and Close Combat Weapon:
  - {name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}
  - {name: Pulse Pistol, range: 12", s: 5, ap: 5, type: Pistol}
  Pulse Rifle: [{name: Pulse Rifle, range: 30", s: 5, ap: 5, type: Rapid Fire}]
  Rail Rifle: [{name: Rail Rifle, range: 30", s: 6, ap: 1, type: Rapid Fire}]
  Recon Drone: [{name: Burst Cannon, range: 18", s: 5, ap: 5, type: Assault 4}]
  Twin-linked Burst Cannon: [{name: Twin-linked Burst Cannon, range: 18", s: 5, ap: 5, type: Assault 4}]
  Twin-linked Flamer: [{name: Twin-linked Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Twin-linked Fusion Blaster: [{name: Twin-linked Fusion Blaster, range: 18", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Twin-linked Heavy Rail Rifle: [{name: Twin-linked Heavy Rail Rifle, range: 60", s: 8, ap: 1, type: Heavy 1}]
  Twin-linked High-yield Missile Pod: [{name: Twin-linked High-yield Missile Pod, range: 36", s: 7, ap: 4, type: Heavy 4}]
  Twin-linked Missile Pod: [{name: Twin-linked Missile Pod, range: 36", s: 7, ap: 4, type: Assault 2}]
  Twin-linked Plasma Rifle: [{name: Twin-linked Plasma Rifle, range: 24", s: 6, ap: 2, type: Rapid Fire}]
  Twin-linked Smart Missile System: [{name: Twin-linked Smart Missile System, range: 30", s: 5, ap: 5, type: 'Heavy 4, Homing, Ignores Cover'}]
  Two Gun Drones: [{name: Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning'}]
