name: Dark Angels
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Sergeant
  role: leader
  points: 14
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Assault Squad Leader, Inspiring Presence, And They Shall Know No Fear, Grim Resolve, Strikedown]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Storm Bolter: 5,
      Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Heavenfall Blade: 20, Plasma Blaster: 20, Needle of Truth: 25, Power Fist: 25,
      Thunder hammer: 30}
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Storm Bolter: 5,
      Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Heavenfall Blade: 20, Plasma Blaster: 20, Needle of Truth: 25, Power Fist: 25,
      Thunder hammer: 30}
  - &in-place-of-both-weapons
    name: In Place of Both Weapons
    most: 1
    replaces: [Bolt Pistol, Boltgun]
    options: {Pair of Lightning Claws: 30}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Master-Crafted Weapon: 10,
      Overcharged Weapon: 10, Smoke Grenades: 10, Suspensors: 10}
  - &leader-armoury
    name: Leader Armoury
    options: {Lion Crest: 5, Purity Seal: 10, Refractor Field: 15, Watcher in the Dark: 15}
  - &sergeants-armoury {name: Sergeants Armoury, options: {Signum: 5}}
  - name: Options
    options: {Combat Shield: 5, Infravisor: 5, Melta Bomb: 5, Back Banner: 10, Digital weapons: 10,
      Jump Pack (Sergeant): 10, Storm Shield: {points: 10, needs: [Veteran]},
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Deathwing Terminator Sergeant
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Deathwing Leader, Inspiring Presence, Deathwing, Grim Resolve]
  groups:
  - &terminators-armour
    name: Terminators Armour
    standard: [Terminator Armour]
    least: 1
    most: 1
    options: {Terminator Armour: 0, Tartaros Pattern Armour: 5, Cataphractii Armour: 10}
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Halberd of Caliban: {points: 0, needs: [Deathwing Champion], one_for_each: [Deathwing Champion]},
      Power Sword: 0, Lightning claw: 5, Storm Shield: 5, Power Fist: 10, Chainfist: 15, Thunder hammer: 15,
      Heavenfall Blade: 20, Needle of Truth: 25}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5, Lightning claw: 10, Plasma Blaster: 20,
      Thunder hammer: 25}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Sword, Storm Bolter]
    options: {Pair of Lightning Claws: 0, Thunder Hammer and Storm Shield: 10}
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-launchers: 10}}
  - *leader-armoury
  - *armoury
  - *sergeants-armoury
  - name: Options
    options: {Deathwing Champion: {points: 5, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}}}

- name: Ravenwing Sergeant
  role: leader
  points: 25
  type: Bike (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Teleport Homer, Space Marine Bike, Frag grenade, Krak grenade, Power Armour]
  rules: [Ravenwing Leader, Inspiring Presence, And They Shall Know No Fear, Grim Resolve, Scout, Hit & Run, Ravenwing]
  groups:
  - name: Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Storm Bolter: 5,
      Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Heavenfall Blade: 20, Needle of Truth: 25, Power Fist: 25, Thunder hammer: 30}
  - *sergeants-armoury
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Infravisor: 5, Melta Bomb: 5, Digital weapons: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Knight Master
  role: leader
  points: 55
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 3, ld: 9, sv: 2}
  wargear: [Flail of the Unforgiven, Storm Shield]
  rules: [Inspiring Presence, Deathwing, Fortress of Shields, Grim Resolve]
  groups:
  - *terminators-armour
  - *armoury
  - *terminator-armoury
  - *leader-armoury

- name: Ravenwing Huntmaster
  role: leader
  points: 40
  type: Bike (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Ravenwing Bike, Frag grenade, Krak grenade, Power Armour, Bolt Pistol]
  rules: [Inspiring Presence, And They Shall Know No Fear, Grim Resolve, Hit & Run, Scout, Skilled Rider, Ravenwing]
  groups:
  - &weapons
    name: Weapons
    standard: [Plasma Talon]
    least: 1
    most: 1
    options: {Plasma Talon: 0, Ravenwing grenade launcher: 0}
  - name: Melee Weapon
    standard: [Corvus hammer]
    least: 1
    most: 1
    options: {Corvus hammer: 0, Power Axe: 12, Power Lance: 12, Power Maul: 12, Power Sword: 12}
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Infravisor: 5, Melta Bomb: 5,
      Ravenwing Champion: {points: 5, profile: {ws: 5, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Digital weapons: 10}

- name: Lexicanium
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Inspiring Presence, Deathwing, Psyker (Mastery Level1), Grim Resolve]
  groups:
  - name: First Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: {Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Force Axe: 0, Force Stave: 0,
      Force Sword: 0, Storm Bolter: 5, Staff of Hellfire: 10, Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - &second-weapon
    name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: &second-weapon-list {Bolt Pistol: 0, Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0,
      Storm Bolter: 5, Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Psychic hood: 0, Infravisor: 5, Melta Bomb: 5, Digital weapons: 10, Jump Pack: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Codicier: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}}}

- name: Warden
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Grim Liturgies, Inspiring Presence, Zealot]
  groups:
  - name: First Weapon
    standard: [Crozius Arcanum]
    least: 1
    most: 1
    options: {Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Crozius Arcanum: 0, Storm Bolter: 5,
      Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - *second-weapon
  - *armoury
  - *leader-armoury
  - {name: Warden Armoury, options: {Blades of Reason: 15}}
  - name: Options
    options: {Infravisor: 5, Melta Bomb: 5, Digital weapons: 10, Porta-rack: 10, Jump Pack: 15,
      Chaplain: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}},
      Space Marine Bike: {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Rosarius: 25}

- name: Scout Sergeant
  role: leader
  points: 11
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Krak grenade, Scout Armour]
  rules: [Inspiring Presence, And They Shall Know No Fear, Infiltrate, Move Through Cover, Scout, Grim Resolve]
  groups:
  - name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Combat Knife: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0,
      Space Marine shotgun: 0, Sniper Rifle: 1, Storm Bolter: 5, Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25, Thunder hammer: 30}
  - *second-weapon
  - *sergeants-armoury
  - *leader-armoury
  - *armoury
  - name: Options
    options: {Camo Cloak: 2, Infravisor: 5, Melta Bomb: 5, Digital weapons: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 4}}}

- name: Tactical Marine
  role: core
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear, Grim Resolve]
  groups:
  - name: Second Weapon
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
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Krak grenade, Scout Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear, Scout, Infiltrate, Move Through Cover, Grim Resolve]
  groups:
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Combat Knife: 0, Space Marine shotgun: 0, Sniper Rifle: 1, Heavy Bolter: 8,
      Missile Launcher: 15}
  - *upgrades
  - {name: Options, options: {Camo Cloak: 2}}

- name: Assault Marine
  role: core
  most: 5
  unlimited_with: [Jump Pack (Sergeant)]
  points: 14
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear, Grim Resolve]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Plasma Pistol: 15}
  - {name: Second Weapon, standard: [Chainsword], least: 1, most: 1, options: {Chainsword: 0, Eviscerator: 25}}
  - {name: Options, options: {Jump Pack: 3}}

- name: Ravenwing Biker
  role: core
  most: 3
  unlimited_with: [Ravenwing Sergeant]
  points: 25
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Teleport Homer, Ravenwing Bike, Twin-linked Boltgun, Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear, Grim Resolve, Scout, Hit & Run, Ravenwing]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Meltagun: 10, Grav-gun: 15, Plasma Gun: 15}
  - name: Options
    options: {Ravenwing Attack Bike upgrade (Heavy Bolter): {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}},
      Ravenwing Attack Bike upgrade (Multi-melta): {points: 30, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}}}

- name: Veteran
  role: special
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear, Grim Resolve]
  groups:
  - &first-weapon
    name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: *second-weapon-list
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Flamer: 5, Storm Bolter: 5,
      Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15, Grav-pistol: 15,
      Lightning claw: 15, Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Plasma Pistol: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Lascannon: 20, Power Fist: 25, Thunder hammer: 30}
  - *in-place-of-both-weapons
  - *armoury
  - *upgrades
  - {name: Options, options: {Combat Shield: 5, Melta Bomb: 5, Storm Shield: 10}}

- name: Apothecary
  role: special
  most: 1
  shared_with: [Apothecary in Terminator Armour]
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 9, sv: 3}
  wargear: [Narthecium, Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear, Grim Resolve]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Storm Bolter: 5, Grav-pistol: 15,
      Plasma Pistol: 15}
  - *armoury
  - &apothecary-armoury {name: Apothecary Armoury, options: {Purification Vials: 5, Laurel of Endurance: 15}}
  - name: Options
    options: {Apothecary Space Marine Bike (Twin-linked Boltgun): {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 9, sv: 3}},
      Apothecary Space Marine Bike (Plasma Talon): {points: 35, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 9, sv: 3}}}

- name: Apothecary in Terminator Armour
  role: special
  most: 1
  points: 60
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 9, sv: 2}
  wargear: [Narthecium, Storm Bolter]
  rules: [And They Shall Know No Fear, Grim Resolve, Inner Circle, Deathwing]
  groups:
  - *terminators-armour
  - *apothecary-armoury
  - *terminator-armoury
  - *armoury

- name: Techmarine
  role: special
  most: 1
  points: 65
  type: Infantry
  profile: {ws: 4, bs: 5, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear, Grim Resolve]
  groups:
  - *first-weapon
  - name: Second Weapon
    standard: [Power Axe]
    least: 1
    most: 1
    options: {Chainsword: 0, Combi-flamer: 0, Combi-melta: 0, Combi-plasma: 0, Power Axe: 0, Storm Bolter: 5,
      Grav-pistol: 15, Lightning claw: 15, Plasma Pistol: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Power Fist: 25, Thunder hammer: 30}
  - {name: Servo, standard: [Servo-arm], least: 1, most: 1, options: {Servo-arm: 0, Servo-harness: 25}}
  - *armoury
  - name: Options
    options: {Infravisor: 5, Melta Bomb: 5, Digital weapons: 10, Photon Beam: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 5, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 2}}}

- name: Deathwing Terminator
  role: special
  core_with: [Deathwing Terminator Sergeant]
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Deathwing, Grim Resolve]
  groups:
  - *terminators-armour
  - {name: Melee Weapon, standard: [Power Fist], least: 1, most: 1, options: {Power Fist: 0, Chainfist: 5}}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Heavy Flamer: 10, Plasma Cannon: 15, Assault Cannon: 20}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Fist, Storm Bolter]
    options: {Pair of Lightning Claws: 0, Thunder Hammer and Storm Shield: 5}
  - *terminator-armoury
  - *armoury
  - {name: Options, options: {Cyclone Missile Launcher: 25}}

- name: Ravenwing Black Knight
  role: special
  points: 40
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Teleport Homer, Ravenwing Bike, Frag grenade, Krak grenade, Power Armour, Bolt Pistol, Corvus hammer]
  rules: [And They Shall Know No Fear, Grim Resolve, Scout, Hit & Run, Skilled Rider, Ravenwing]
  groups:
  - *weapons
  - *armoury

- name: Deathwing Knight
  role: special
  points: 45
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Mace of Absolution, Storm Shield]
  rules: [Deathwing, Fortress of Shields, Grim Resolve]
  groups:
  - *terminators-armour
  - *armoury
  - *terminator-armoury

- name: Rhino
  role: transport
  points: 35
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Storm Bolter, Searchlight, Smoke launchers]
  rules: [Repair]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Dozer blade: 5, Storm Bolter: 5, Extra Armour: 10, Hunter-killer missile: 10}

- name: Razorback
  role: transport
  points: 55
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 6}
  wargear: [Searchlight, Smoke launchers]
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
  Apothecary Space Marine Bike (Plasma Talon): [{name: Plasma Talon, range: 18", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin Linked'}]
  Apothecary Space Marine Bike (Twin-linked Boltgun): [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Assault Cannon: [{name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
  Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
  Combat Knife: [{name: Combat knife, range: -, s: User, ap: -, type: Melee}]
  Combi-flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Corvus hammer: [{name: Corvus hammer, range: -, s: '+1', ap: -, type: 'Melee, Rending'}]
  Crozius Arcanum: [{name: Crozius Arcanum, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Deathwind Launcher: [{name: Deathwind Launcher, range: 12", s: 5, ap: -, type: 'Heavy 1, Large Blast'}]
  Eviscerator: [{name: Eviscerator, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Two-handed, Unwieldy'}]
  Flail of the Unforgiven: [{name: Flail of the Unforgiven, range: -, s: '+2', ap: 3, type: 'Melee, Bane of the Traitor, Concussive'}]
  Flakk missile: [{name: Flakk missile, range: 48", s: 7, ap: 4, type: 'Heavy 1, Skyfire'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Axe: [{name: Force Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy'}]
  Force Stave: [{name: Force Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive'}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grav-gun: [{name: Grav-gun, range: 18", s: '*', ap: 2, type: 'Salvo 2/3, Concussive, Graviton'}]
  Grav-pistol: [{name: Grav-pistol, range: 12", s: '*', ap: 2, type: 'Pistol, Concussive, Graviton'}]
  Heavenfall Blade: [{name: Heavenfall Blade, range: -, s: User, ap: 2, type: Melee}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hunter-killer missile: [{name: Hunter-killer missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lascannon and twin-linked plasma gun:
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  - {name: Twin-linked plasma gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin-linked'}
  Lightning claw: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Mace of Absolution: [{name: Mace of Absolution (Smite Mode), range: -, s: '+6', ap: 2, type: 'Melee, Bane of the Traitor, Concussive, One Use Only'}]
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Krak missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  - {name: Frag missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  Multi-melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Needle of Truth: [{name: Needle of Truth, range: -, s: User, ap: 3, type: 'Melee, Chaosbane, Master-crafted'}]
  Pair of Lightning Claws: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Photon Beam: [{name: Photon Beam, range: 36", s: '*', ap: -, type: 'Assault 1, Blind'}]
  Plasma Blaster: [{name: Plasma Blaster, range: 18", s: 7, ap: 2, type: 'Assault 2, Gets Hot'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Plasma Talon: [{name: Plasma Talon, range: 18", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin Linked'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Purification Vials: [{name: Purification Vials, range: 8", s: 1, ap: -, type: 'Assault 1, Blast, One Shot, Poisoned(2+)'}]
  Ravenwing Attack Bike upgrade (Heavy Bolter): [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Ravenwing Attack Bike upgrade (Multi-melta): [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Ravenwing grenade launcher:
  - {name: Ravenwing Grenade Launcher (Frag), range: 24", s: 3, ap: 6, type: 'Rapid Fire, Blast'}
  - {name: Ravenwing Grenade Launcher (Krak), range: 24", s: 6, ap: 4, type: Rapid Fire}
  - {name: Ravenwing Grenade Launcher (Rad), range: 12", s: 3, ap: -, type: 'Assault 1, Blast, Rad Charge: hit units get -1 T'}
  - {name: Ravenwing Grenade Launcher (Stasis), range: 12", s: -, ap: -, type: 'Assault 1, Blast, Stasis Anomaly: hit units -1 WS and Initiative'}
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Servo-harness:
  - {name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}
  - {name: Plasma Cutter, range: 12", s: 7, ap: 2, type: 'Assault 1, Gets Hot, Twin-linked'}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: x, ap: 6, type: 'Heavy 1, Sniper'}]
  Space Marine Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Space Marine shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Staff of Hellfire: [{name: Staff of Hellfire, range: Template, s: 5, ap: 4, type: 'Assault 1, Flaming'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Thunder hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Thunder Hammer and Storm Shield: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked assault cannon: [{name: Twin-linked assault cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending, Twin-linked'}]
  Twin-linked Boltgun: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Twin-linked heavy bolter: [{name: Twin-linked heavy bolter, range: 36", s: 5, ap: 4, type: 'Heavy 3, Twin-linked'}]
  Twin-linked heavy Flamer: [{name: Twin-linked heavy flamer, range: Template, s: 5, ap: 4, type: 'Assault 1, Twin-linked'}]
  Twin-linked lascannon: [{name: Twin-linked lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Twin-linked'}]
