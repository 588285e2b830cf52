name: Blood Angels
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Sergeant
  role: leader
  points: 14
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, And They Shall Know No Fear, Furious Charge]
  groups:
  - &leader-armour
    name: Leader Armour
    standard: [Power Armour]
    least: 1
    most: 1
    options: {Power Armour: 0, Sanguine Armour: 15}
  - &first-weapon
    name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Vermillion Axe: 15, Power Fist: 25, Thunder hammer: 30}
  - &second-weapon
    name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15, Plasma pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Vermillion Axe: 15, Power Fist: 25,
      Thunder hammer: 30}
  - &leader-armoury
    name: Leader Armoury
    options: {Marksman's Honour: 10, Purity Seal: 10, Blood Vial: 15, Refractor Field: 15}
  - &sergeant-armoury {name: Sergeant Armoury, options: {Signum: 5, Imperial Laurel: 10}}
  - &armoury
    name: Armoury
    options: {Frag grenade: 1, Krak grenade: 1, Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5,
      Master-Crafted Weapon: 10, Overcharged Weapon: 10, Smoke Grenades: 10, Suspensors: 10}
  - &special-issue-wargear
    name: Special Issue Wargear
    options: {Melta Bomb: 5, Digital weapons: 10, Teleport Homer: 10}
  - &veteran-armoury
    name: Veteran Armoury
    options: {Special issue ammunition: {points: 5, needs: [Veteran]}, Storm Shield: {points: 10, needs: [Veteran]}}
  - &options
    name: Options
    options: {Combat Shield: 5, Back Banner: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Sergeant on Jump Pack
  role: leader
  points: 14
  type: Jump Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear, Furious Charge]
  groups:
  - *leader-armour
  - *first-weapon
  - *second-weapon
  - {name: Jump Pack, standard: [Jump Pack], least: 1, most: 1, options: {Jump Pack: 10, Wings Of Saronath: 15}}
  - *leader-armoury
  - *sergeant-armoury
  - *armoury
  - *special-issue-wargear
  - *veteran-armoury
  - *options

- name: Sergeant on Space Marine Bike
  role: leader
  points: 29
  type: Bike (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Space Marine Bike]
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear, Furious Charge]
  groups:
  - *leader-armour
  - *first-weapon
  - *second-weapon
  - *leader-armoury
  - *sergeant-armoury
  - *armoury
  - *special-issue-wargear
  - *veteran-armoury
  - name: Options
    options: {Combat Shield: 5, Back Banner: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Terminator Sergeant
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear, Furious Charge]
  groups:
  - &terminators-armour
    name: Terminators Armour
    standard: [Terminator Armour]
    least: 1
    most: 1
    options: {Terminator Armour: 0, Tartaros Pattern Armour: 5, Cataphractii Armour: 10}
  - name: First Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5, Lightning claw: 10, Vermillion Axe: 15,
      Thunder hammer: 25}
  - name: Second Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Sword: 0, Lightning claw: 5, Storm Shield: 5, Power Fist: 10, Chainfist: 15, Thunder hammer: 15,
      Vermillion Axe: 15}
  - *leader-armoury
  - *sergeant-armoury
  - *armoury
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-launchers: 10}}

- name: Scout Sergeant
  role: leader
  points: 11
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Scout Armour, Krak grenade]
  rules: [Inspiring Presence, And They Shall Know No Fear, Furious Charge, Scout, Move Through Cover, Infiltrate]
  groups:
  - &first-weapon-2
    name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Close Combat Weapon: 0, Space Marine Shotgun: 0, Sniper Rifle: 1,
      Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Vermillion Axe: 15,
      Power Fist: 25, Thunder hammer: 30}
  - *second-weapon
  - *leader-armoury
  - *sergeant-armoury
  - *armoury
  - *special-issue-wargear
  - name: Options
    options: {Camo Cloak: 2, Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 4}}}

- name: Scout Sergeant on Space Marine Bike
  role: leader
  points: 26
  type: Bike (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Scout Armour, Krak grenade, Space Marine Bike]
  rules: [Scout Biker Leader, Inspiring Presence, And They Shall Know No Fear, Furious Charge, Scout,
    Move Through Cover, Infiltrate]
  groups:
  - *first-weapon-2
  - *second-weapon
  - *leader-armoury
  - *sergeant-armoury
  - *armoury
  - *special-issue-wargear
  - name: Options
    options: {Camo Cloak: 2, Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 4}}}

- name: Warden
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, Zealot, Shepherd of the Damned, Battle Liturgies]
  groups:
  - *leader-armour
  - &first-weapon-3
    name: First Weapon
    standard: [Crozius Arcanum]
    least: 1
    most: 1
    options: {Crozius Arcanum: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Plasma pistol: 15}
  - &second-weapon-2
    name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Plasma pistol: 15, Power Fist: 25}
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - &jump-pack-or-bike
    name: Jump Pack or Bike
    most: 1
    options: {Jump Pack: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - &options-2 {name: Options, options: {Rosarius: 25}}

- name: Chaplain
  role: leader
  points: 65
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, Zealot, Shepherd of the Damned, Battle Liturgies]
  groups:
  - *leader-armour
  - *first-weapon-3
  - *second-weapon-2
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - &jump-pack-or-bike-2
    name: Jump Pack or Bike
    most: 1
    options: {Jump Pack: 10,
      Space Marine Bike: {points: 15, profile: {ws: 5, bs: 4, s: 4, t: 5, w: 3, i: 4, a: 2, ld: 10, sv: 3}}}
  - *options-2

- name: Terminator Warden
  role: leader
  points: 65
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Crozius Arcanum]
  rules: [Inspiring Presence, Furious Charge, Zealot, Shepherd of the Damned, Battle Liturgies]
  groups:
  - *terminators-armour
  - &second-weapon-3
    name: Second Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5}
  - *leader-armoury
  - *armoury
  - *terminator-armoury
  - &options-3 {name: Options, options: {Rosarius: 15}}

- name: Terminator Chaplain
  role: leader
  points: 85
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 2}
  wargear: [Crozius Arcanum]
  rules: [Inspiring Presence, Furious Charge, Zealot, Shepherd of the Damned, Battle Liturgies]
  groups:
  - *terminators-armour
  - *second-weapon-3
  - *leader-armoury
  - *armoury
  - *terminator-armoury
  - *options-3

- name: Company Champion
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Combat Shield, Bolt Pistol, Frag grenade, Power Armour, Krak grenade]
  rules: [Duellist, Honour or Death, Inspiring Presence, And They Shall Know No Fear, Furious Charge]
  groups:
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Encarmine Axe: 5, Encarmine Sword: 5,
      Relic Blade: 10, Thunder hammer: 15}
  - name: Armour
    standard: [Power Armour]
    least: 1
    most: 1
    options: {Power Armour: 0,
      Artificer Armour: {points: 10, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}},
      Sanguine Armour: 15}
  - *leader-armoury
  - *armoury
  - {name: Options, options: {Death mask: 5, Melta Bomb: 5, Jump Pack: 10, Storm Shield: 10, Valour Crest: 10}}

- name: Sanguinary Novitiate
  role: leader
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Narthecium, Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, And They Shall Know No Fear]
  groups:
  - *leader-armour
  - &first-weapon-4
    name: First Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15, Plasma pistol: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - &second-weapon-4
    name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: &second-weapon-list {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10,
      Combi-melta: 10, Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15,
      Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25,
      Thunder hammer: 30}
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - &sanguinary-armoury {name: Sanguinary Armoury, options: {Purification Vials: 0, Laurel of Endurance: 15}}
  - *jump-pack-or-bike

- name: Sanguinary Priest
  role: leader
  points: 60
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}
  wargear: [Narthecium, Blood Chalice, Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, And They Shall Know No Fear]
  groups:
  - *leader-armour
  - *first-weapon-4
  - *second-weapon-4
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - *sanguinary-armoury
  - *jump-pack-or-bike-2

- name: Lexicanium
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, And They Shall Know No Fear, Psyker (Mastery Level1)]
  groups:
  - *leader-armour
  - &first-weapon-5
    name: First Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: {Force Axe: 0, Force Stave: 0, Force Sword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10,
      Combi-melta: 10, Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Plasma pistol: 15,
      Staff of Blood: 15}
  - &second-weapon-5
    name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Plasma pistol: 15, Staff of Blood: 15}
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - *jump-pack-or-bike
  - &options-4 {name: Options, options: {Psychic Hood: 10}}

- name: Codicier
  role: leader
  points: 55
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Furious Charge, And They Shall Know No Fear, Psyker (Mastery Level1)]
  groups:
  - *leader-armour
  - *first-weapon-5
  - *second-weapon-5
  - *leader-armoury
  - *armoury
  - *special-issue-wargear
  - *jump-pack-or-bike-2
  - *options-4

- name: Tactical Marine
  role: core
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - name: Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15,
      Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Lascannon: 20}
  - &upgrades {name: Upgrades, options: {Flakk missile: {points: 10, needs: [Missile Launcher]}}}

- name: Scout
  role: core
  points: 11
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Scout Armour, Frag grenade, Krak grenade, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge, Scout, Move Through Cover, Infiltrate]
  groups:
  - name: Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Space Marine Shotgun: 0, Sniper Rifle: 1, Heavy Bolter: 8,
      Missile Launcher: 15}
  - name: Upgrades
    options: {Hellfire Shells: {points: 5, needs: [Heavy Bolter]},
      Flakk missile: {points: 10, needs: [Missile Launcher]}}
  - {name: Options, options: {Camo Cloak: 2}}

- name: Assault Marine
  role: core
  most: 5
  unlimited_with: [Sergeant on Jump Pack]
  points: 14
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Chainsword, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Hand flamer: 10, Meltagun: 10, Inferno pistol: 15, Plasma Gun: 15,
      Plasma pistol: 15}
  - &options-5 {name: Options, options: {Jump Pack: 3}}

- name: Scout Biker
  role: core
  most: 3
  unlimited_with: [Scout Sergeant on Space Marine Bike]
  points: 18
  type: Bike
  profile: {ws: 3, bs: 3, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Scout Armour, Frag grenade, Krak grenade, Space Marine Shotgun, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge, Scout, Infiltrate]
  groups:
  - name: Bike
    standard: [Space Marine Bike]
    least: 1
    most: 1
    options: {Space Marine Bike: 0, Space Marine Bike with Astartes GL: 5}

- name: Space Marine Biker
  role: core
  most: 3
  unlimited_with: [Sergeant on Space Marine Bike]
  points: 21
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade, Space Marine Bike, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - {name: Special Weapon, most: 1, options: {Flamer: 5, Meltagun: 10, Grav-gun: 15, Plasma Gun: 15}}

- name: Attack Bike
  role: core
  most: 1
  points: 45
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}
  wargear: [Space Marine Attack Bike, Power Armour, Frag grenade, Krak grenade, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - {name: Attack Bike Weapon, standard: [Heavy Bolter], least: 1, most: 1, options: {Heavy Bolter: 0, Multi-melta: 10}}

- name: Death Company Marine
  role: special
  core_with: [Warden, Chaplain, Terminator Warden, Terminator Chaplain]
  points: 20
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 8, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [Fearless, Furious Charge, Feel No Pain, Rage, Relentless, Non-learning]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Power Fist: 25, Thunder hammer: 30}
  - name: Second Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25,
      Thunder hammer: 30}
  - *options-5

- name: Sanguinary Guard
  role: special
  points: 33
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 10, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Fearless, Furious Charge]
  groups:
  - name: First Weapon
    standard: [Encarmine Sword]
    least: 1
    most: 1
    options: {Encarmine Axe: 0, Encarmine Sword: 0, Power Fist: 10}
  - name: Second Weapon
    standard: [Angelus Boltgun]
    least: 1
    most: 1
    options: {Angelus Boltgun: 0, Inferno pistol: 10, Plasma pistol: 10}
  - *armoury
  - {name: Options, options: {Death mask: 1, Jump Pack: 3, Team Standard: 15}}

- name: Sternguard Veteran
  role: special
  points: 22
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Special issue ammunition, Power Armour, Frag grenade, Krak grenade, Bolt Pistol]
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - name: Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15,
      Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Lascannon: 20}
  - *armoury
  - *upgrades
  - &options-6 {name: Options, options: {Team Standard: 15}}

- name: Vanguard Veteran
  role: special
  points: 19
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, Furious Charge, Heroic Intervention]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15,
      Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25,
      Thunder hammer: 30}
  - name: Second Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15,
      Plasma pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25,
      Thunder hammer: 30}
  - *armoury
  - {name: Options, options: {Jump Pack: 3, Melta Bomb: 5, Storm Shield: 10, Team Standard: 15}}

- name: Terminator
  role: special
  core_with: [Terminator Sergeant]
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  rules: [And They Shall Know No Fear, Furious Charge]
  groups:
  - *terminators-armour
  - name: Weapons
    standard: [Storm Bolter & Power Fist]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter & Power Fist: 0, Two Lightning Claws: 0,
      Storm Bolter & Chainfist: 5, Thunder hammer & storm shield: 5, Hand flamer: 10, Heavy Flamer & Power Fist: 10,
      Grav-pistol: 15, Heavy Flamer & Chainfist: 15, Inferno pistol: 15, Lightning claw: 15, Plasma pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Assault Cannon & Power Fist: 20,
      Assault Cannon & Chainfist: 25, Power Fist: 25, 'Storm Bolter, Cyclone Missile Launcher & Power Fist': 25,
      'Storm Bolter, Cyclone Missile Launcher & Chainfist': 30, Thunder hammer: 30}
  - *armoury
  - *terminator-armoury
  - *options-6

- name: Techmarine
  role: special
  most: 1
  points: 50
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear, Furious Charge]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: *second-weapon-list
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand flamer: 10, Grav-pistol: 15, Inferno pistol: 15, Lightning claw: 15, Plasma pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - *armoury
  - *special-issue-wargear
  - {name: Unit Type, most: 1, options: {Jump Infantry: 0, Servo-arm: 0, Servo-harness: 25}}
  - name: Upgrades
    options: {Space Marine Bike: {points: 15, needs: [Servo-arm, Servo-harness], profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 2}}}
  - {name: Options, options: {Photon Beam: 10}}

- name: Rhino
  role: transport
  points: 45
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Storm Bolter, Overcharged engines, Searchlight, Smoke launchers]
  rules: [Repair]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Dozer blade: 5, Storm Bolter: 5, Extra Armour: 10, Hunter-killer missile: 10}

- name: Razorback
  role: transport
  points: 65
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 6}
  wargear: [Overcharged engines, Searchlight, Smoke launchers]
  groups:
  - name: Weapon
    standard: [Twin-linked heavy bolter]
    most: 1
    options: {Twin-linked heavy bolter: 0, Twin-linked heavy Flamer: 0, Lascannon and twin-linked plasma gun: 20,
      Twin-linked assault cannon: 20, Twin-linked lascannon: 20}
  - *vehicle-equipment

- name: Drop Pod
  role: transport
  points: 35
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 12, side: 12, rear: 12, hp: 3, capacity: 10}
  rules: [Drop Pod Assault, Immobile, Inertial Guidance System]
  groups:
  - {name: Weapon, standard: [Storm Bolter], most: 1, options: {Storm Bolter: 0, Deathwind Launcher: 15}}
  - {name: Options, options: {Locator Beacon: 10}}

weapons:
  Angelus Boltgun: [{name: Angelus Boltgun, range: 12", s: 4, ap: 4, type: Assault 2}]
  Assault Cannon & Chainfist:
  - {name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}
  - {name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}
  Assault Cannon & Power Fist:
  - {name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}
  - {name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
  Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combi-flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-grav:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Grav-gun, range: 18", s: '*', ap: 2, type: 'Salvo 2/3, Concussive, Graviton'}
  Combi-melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Crozius Arcanum: [{name: Crozius Arcanum, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Deathwind Launcher: [{name: Deathwind Launcher, range: 12", s: 5, ap: -, type: 'Heavy 1, Large Blast'}]
  Encarmine Axe: [{name: Encarmine Axe, range: -, s: '+1', ap: 2, type: 'Melee, Master-crafted, Tho-handed, Unwieldy'}]
  Encarmine Sword: [{name: Encarmine Sword, range: -, s: User, ap: 3, type: 'Melee, Master-crafted, Tho-handed'}]
  Flakk missile: [{name: Flakk missile, range: 48", s: 7, ap: 4, type: 'Heavy 1, Skyfire'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Axe: [{name: Force Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy'}]
  Force Stave: [{name: Force Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive'}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grav-gun: [{name: Grav-gun, range: 18", s: '*', ap: 2, type: 'Salvo 2/3, Concussive, Graviton'}]
  Grav-pistol: [{name: Grav-pistol, range: 12", s: '*', ap: 2, type: 'Pistol, Concussive, Graviton'}]
  Hand flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Heavy Flamer & Chainfist:
  - {name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}
  - {name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}
  Heavy Flamer & Power Fist:
  - {name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}
  - {name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}
  Hellfire Shells: [{name: Hellfire Shells, range: 24", s: 1, ap: -, type: 'Heavy 1, Blast, Poisoned (2+)'}]
  Hunter-killer missile: [{name: Hunter-killer missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Inferno pistol: [{name: Inferno pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lascannon and twin-linked plasma gun:
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  - {name: Twin-linked plasma gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin-linked'}
  Lightning claw: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Krak missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  - {name: Frag missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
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
  Purification Vials: [{name: Purification Vials, range: 8", s: 1, ap: -, type: 'Assault 1, Blast, One Shot, Poisoned (2+)'}]
  Relic Blade: [{name: Relic Blade, range: -, s: '+2', ap: 3, type: 'Melee, Two-handed'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Servo-harness:
  - {name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}
  - {name: Plasma Cutter, range: 12", s: 7, ap: 2, type: 'Assault 1, Gets Hot, Twin-linked'}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: x, ap: 6, type: 'Heavy 1, Sniper'}]
  Space Marine Attack Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Space Marine Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Space Marine Bike with Astartes GL:
  - {name: Frag grenade (Astartes Grenade Launcher), range: 24", s: 3, ap: 6, type: 'Rapid Fire, Blast'}
  - {name: Krak grenade (Astartes Grenade Launcher), range: 24", s: 6, ap: 4, type: Rapid Fire}
  Space Marine Shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Special issue ammunition:
  - {name: Dragonfire bolt, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Ignores Cover'}
  - {name: Hellfire round, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (2+)'}
  - {name: Kraken bolt, range: 30", s: 4, ap: 4, type: Rapid Fire}
  - {name: Vengeance round, range: 18", s: 4, ap: 3, type: 'Rapid Fire, Gets Hot'}
  Staff of Blood: [{name: Staff of Blood, range: 12", s: '*', ap: 2, type: 'Assault 1, Blood Boil'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Storm Bolter & Chainfist:
  - {name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}
  Storm Bolter & Power Fist:
  - {name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}
  'Storm Bolter, Cyclone Missile Launcher & Chainfist':
  - {name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Frag missile (Cyclone Missile Launcher), range: 48", s: 4, ap: 6, type: 'Heavy 2, Blast'}
  - {name: Krak missile (Cyclone Missile Launcher), range: 48", s: 8, ap: 3, type: Heavy 2}
  - {name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}
  'Storm Bolter, Cyclone Missile Launcher & Power Fist':
  - {name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Frag missile (Cyclone Missile Launcher), range: 48", s: 4, ap: 6, type: 'Heavy 2, Blast'}
  - {name: Krak missile (Cyclone Missile Launcher), range: 48", s: 8, ap: 3, type: Heavy 2}
  - {name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}
  Thunder hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Thunder hammer & storm shield: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked assault cannon: [{name: Twin-linked assault cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending, Twin-linked'}]
  Twin-linked heavy bolter: [{name: Twin-linked heavy bolter, range: 36", s: 5, ap: 4, type: 'Heavy 3, Twin-linked'}]
  Twin-linked heavy Flamer: [{name: Twin-linked heavy flamer, range: Template, s: 5, ap: 4, type: 'Assault 1, Twin-linked'}]
  Twin-linked lascannon: [{name: Twin-linked lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Twin-linked'}]
  Two Lightning Claws: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Vermillion Axe: [{name: Vermillion Axe, range: -, s: '+2', ap: 2, type: 'Melee, Two-handed, Unwieldy, Blood Rage'}]
