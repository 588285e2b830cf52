name: Adeptus Arbites
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Proctor
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 4}
  wargear: [Carapace Armour, Frag Grenade]
  rules: [Inspiring Presence, Riot Tactics]
  groups:
  - name: Weapons
    standard: [Bolt Pistol, Shock Maul]
    least: 2
    most: 2
    options: {Bolt Pistol: 0, Shock Maul: 0, Boltgun: 2, Combat Shotgun: 2, Combi-Flamer: 10, Combi-Melta: 10,
      Combi-Plasma: 10, Hand Flamer: {points: 10, most: 2}, Plasma Pistol: {points: 10, most: 2},
      Power Axe: {points: 10, most: 2}, Power Lance: {points: 10, most: 2}, Power Maul: {points: 10, most: 2},
      Power Sword: {points: 10, most: 2},
      Suppression Shield: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 4, invulnerable: 5}},
      Power Fist: {points: 15, most: 2}}
  - name: Armoury
    options: {Auspex: 5, Bionics: 5, Targeter: 5, Bionic Eye: 10, Master Crafted Weapon: {points: 10, most: 2},
      Shock Grenade: 10, Smoke Grenade: 10, Badge of Office: 15, The Lawgiver: 15}
  - name: Special Issue Wargear
    options: {Krak Grenade: 1, Executioner Shells: {points: 2, needs: [Combat Shotgun]},
      Inferno Shells: {points: 2, needs: [Combat Shotgun]}, Camo Cloak: 4,
      Man-Stopper Shells: {points: 4, needs: [Combat Shotgun]}, Melta Bomb: 5, Riot Armour: 5, Arbites Bike: 10}

- name: Judge
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 4}
  wargear: [Carapace Armour, Frag Grenade]
  rules: [Inspiring Presence, Stubborn, 'Judge, Jury, Executioner', Voice of the Law]
  groups:
  - name: Weapons
    standard: [Bolt Pistol, Shock Maul]
    least: 2
    most: 2
    options: {Bolt Pistol: 0, Shock Maul: 0, Boltgun: 2, Combat Shotgun: 2, Combi-Flamer: 10, Combi-Melta: 10,
      Combi-Plasma: 10, Hand Flamer: {points: 10, most: 2}, Plasma Pistol: {points: 10, most: 2},
      Power Axe: {points: 10, most: 2}, Power Lance: {points: 10, most: 2}, Power Maul: {points: 10, most: 2},
      Power Sword: {points: 10, most: 2}, Power Fist: {points: 15, most: 2}}
  - name: Special Issue Wargear
    options: {Krak Grenade: 1, Executioner Shells: {points: 2, needs: [Combat Shotgun]},
      Inferno Shells: {points: 2, needs: [Combat Shotgun]}, Camo Cloak: 4,
      Man-Stopper Shells: {points: 4, needs: [Combat Shotgun]}, Melta Bomb: 5,
      Power Armour: {points: 8, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 3}}, Arbites Bike: 10}
  - name: Armoury
    options: {Auspex: 5, Bionics: 5, Targeter: 5, Bionic Eye: 10, Book of Law: 10,
      Master Crafted Weapon: {points: 10, most: 2}, Shock Grenade: 10, Smoke Grenade: 10, Badge of Office: 15,
      The Lawgiver: 15}

- name: Enforcer Squad
  role: core
  models:
  - name: Enforcer
    points: 7
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 4}
    wargear: [Carapace Armour, Frag Grenade]
    rules: [Squad]
    groups:
    - name: Weapon
      standard: [Combat Shotgun]
      least: 1
      most: 1
      options: {Combat Shotgun: 0, Flamer: 5, Heavy Stubber: 5, Arbites Grenade Launcher: 10, Meltagun: 10, Webber: 10,
        Plasma Gun: 15}
  - name: Enforcer
    count: 4
    points: 7
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 4}
    wargear: [Frag Grenade, Carapace Armour, Combat Shotgun]
    rules: [Squad]

- name: Arbitrator
  role: core
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, ld: 7, sv: 4}
  wargear: [Carapace Armour, Shock Maul, Frag Grenade]
  rules: [Riot Tactics]
  groups:
  - name: Weapons
    standard: [Combat Shotgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Combat Shotgun: 0, Flamer: 5, Heavy Stubber: 5, Arbites Grenade Launcher: 10, Meltagun: 10,
      Webber: 10, Plasma Gun: 15}

- name: Cyber-Mastiff
  role: core
  most: 0
  one_more_for: {Arbitrator: 1}
  points: 5
  type: Beast
  profile: {ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 6}
  wargear: [Close Combat Weapon]
  rules: [Non-learning]

- name: Arbites Biker
  role: special
  points: 16
  type: Bike
  profile: {ws: 3, bs: 3, s: 3, t: 4, w: 1, i: 3, a: 1, ld: 7, sv: 4}
  wargear: [Carapace Armour, Arbites Bike, Frag Grenade, Shock Maul]
  rules: [Riot Tactics]
  groups:
  - name: Weapons
    standard: [Combat Shotgun]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Combat Shotgun: 0, Flamer: 5, Arbites Grenade Launcher: 10, Meltagun: 10,
      Plasma Gun: 15}

- name: Arbites Sentinel
  role: special
  points: 35
  type: 'Walker, Open-topped'
  profile: {ws: 3, bs: 3, s: 5, front: 10, side: 10, rear: 10, i: 3, a: 1, hp: 2}
  rules: [Scout, Move Through Cover, Non-Flammable]
  groups:
  - name: Weapons
    standard: [Multi-laser]
    least: 1
    most: 1
    options: {Multi-laser: 0, Autocannon: 5, Heavy Flamer: 5, Missile Launcher: 10, Lascannon: 15}
  - {name: Vehicle Equipment, options: {Searchlight: 1, Smoke Launchers: 5}}

- name: Arbites Mortiurge
  role: special
  most: 1
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Carapace Armour, Frag Grenade]
  rules: [Riot Tactics, Infiltrate, Lone Wolf, Primary Target]
  groups:
  - name: Weapons
    standard: [Bolt Pistol, Shock Maul]
    least: 2
    most: 2
    options: {Bolt Pistol: 0, Shock Maul: 0, Boltgun: 2, Combat Shotgun: 2, Sniper Rifle: 5, Combi-Flamer: 10,
      Combi-Melta: 10, Combi-Plasma: 10, Hand Flamer: {points: 10, most: 2}, Plasma Pistol: {points: 10, most: 2},
      Power Axe: {points: 10, most: 2}, Power Lance: {points: 10, most: 2}, Power Maul: {points: 10, most: 2},
      Power Sword: {points: 10, most: 2}, Suppression Shield: 10, Power Fist: {points: 15, most: 2}}
  - name: Special Issue Wargear
    options: {Krak Grenade: 1, Executioner Shells: {points: 2, needs: [Combat Shotgun]},
      Inferno Shells: {points: 2, needs: [Combat Shotgun]}, Camo Cloak: 4,
      Man-Stopper Shells: {points: 4, needs: [Combat Shotgun]}, Melta Bomb: 5}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Bionics: 5, Targeter: 5, Master Crafted Weapon: {points: 10, most: 2}, Shock Grenade: 10,
      Smoke Grenade: 10}

- name: Shock Trooper
  role: special
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Carapace Armour, Frag Grenade, Shock Maul]
  rules: [Riot Tactics, Shield Wall]
  groups:
  - name: Weapons
    standard: [Combat Shotgun]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Combat Shotgun: 0, Suppression Shield: 3, Flamer: 5, Heavy Stubber: 5,
      Arbites Grenade Launcher: 10, Meltagun: 10, Webber: 10, Plasma Gun: 15}
  - name: Special Issue Wargear
    options: {Krak Grenade: 1, Executioner Shells: 2, Inferno Shells: 2, Man-Stopper Shells: 4, Melta Bomb: 5,
      Riot Armour: 5}
  - *armoury

- name: Arbites Medic
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 4}
  wargear: [Carapace Armour, Medi-Pack, Shock Maul]
  groups:
  - name: Standard Issue Weapons
    standard: [Combat Shotgun]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Combat Shotgun: 0}
  - *armoury

weapons:
  Arbites Grenade Launcher:
  - {name: Frag Grenade, range: 24", s: 3, ap: 6, type: 'Assault 1, Blast'}
  - {name: Gas Grenade, range: 24", s: '?', ap: '?', type: 'Assault 1, Blast, Poison (4+)'}
  - {name: Krak Grenade, range: 24", s: '?', ap: 4, type: Assault 1}
  - {name: Stun Grenade, range: 24", s: '?', ap: -, type: 'Assault 1, Blind'}
  Autocannon: [{name: Autocannon, range: 48", s: 7, ap: 4, type: Heavy 2}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combat Shotgun: [{name: Combat Shotgun, range: 12", s: 4, ap: -, type: Assault 2}]
  Combi-Flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-Melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-Plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Executioner Shells: [{name: Executioner Shells, range: 12", s: 4, ap: -, type: 'Assault 2, Homing'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Heavy Stubber: [{name: Heavy Stubber, range: 36", s: 4, ap: -, type: Heavy 3}]
  Inferno Shells: [{name: Inferno Shells, range: 12", s: 4, ap: -, type: 'Assault 2, Flamer'}]
  Krak Grenade:
  - {name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak Grenade, range: -, s: 6, ap: 4, type: Melee}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Man-Stopper Shells: [{name: Man-Stopper Shells, range: 12", s: 4, ap: 4, type: 'Assault 2, Pinning'}]
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Frag Missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  - {name: Krak Missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  Multi-laser: [{name: Multi-laser, range: 36", s: 6, ap: 6, type: Heavy 3}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Shock Grenade: [{name: Shock Grenade, range: 8", s: -, ap: -, type: 'Assault 1, Large Blast, Blind'}]
  Shock Maul: [{name: Shock Maul, range: -, s: '+1', ap: -, type: 'Melee, Concussive'}]
  Smoke Grenade: [{name: Smoke Grenade, range: 8", s: -, ap: -, type: 'Assault 1, Large Blast, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: X, ap: 6, type: 'Heavy 1, Sniper'}]
  The Lawgiver:
  - {name: Lawgiver Bolt, range: 12", s: 6, ap: 4, type: Pistol}
  - {name: Plasma-core Bolt, range: 12", s: 4, ap: 3, type: 'Pistol, Gets Hot'}
  - {name: Explosive Bolt, range: 12", s: 3, ap: 5, type: 'Pistol, Blast'}
  - {name: Ricochet Bolt, range: 12", s: 5, ap: 4, type: 'Pistol, Ricochet'}
  Webber: [{name: Webber, range: Template, s: 3, ap: -, type: 'Assault 1, Strikedown'}]
