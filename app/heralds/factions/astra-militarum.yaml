name: Astra Militarum
core: {least: 1, most: 30}
special: {most: 5}

units:
- name: Team Commander
  role: leader
  points: 10
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 5}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Voice of Command]
  groups:
  - &armour
    name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 5, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 4}},
      Antax-pattern Armour: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 4}}}
  - &melee-weapon
    name: Melee Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25}
  - &ranged-weapon
    name: Ranged Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Laspistol: 0, Bolt Pistol: 1, Boltgun: 1, Plasma Pistol: 15}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Chem-inhaler: 5, Infra-red Goggles: 5, Targeter: 5, Bio-scanner: 10, Hot-shot Power Pack: 10,
      Smoke Grenade: 10}
  - &leader-armoury
    name: Leader Armoury
    options: {Antax-pattern Armour: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 4}},
      Bionic Eye: 10, Duelist Honours: 10, Master-crafted Weapon: 10, Refractor Field: 15}
  - &commander-armoury
    name: Commander Armoury
    options: {Vostroyan Shotgun: 5, Macharian Cross: 10, Honorifica Imperialis: 15}
  - name: Options
    options: {Camo gear: 5, Melta Bomb: 5,
      Force Commander: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 5}}}
  - &regiment
    name: Regiment
    whole_team: true
    most: 1
    options: {Attila Rough Riders: 0, Cadian Shock Troopers: 0, Catachan Jungle Fighters: 1, Mordian Iron Guard: 1,
      Tallarn Desert Raiders: 1, Vostroyan Firstborn: 1, Death Korps of Krieg: 2, Elysian Drop Troops: 2}

- name: Tempestor Prime
  role: leader
  points: 30
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 2, ld: 9, sv: 4}
  wargear: [Frag grenade, Krak grenade]
  rules: [Militarum Tempestus Orders, Militarum Tempestus, Clarion Vox-net, Inspiring Presence, Voice of Command,
    Move Through Cover]
  groups:
  - name: Armour
    standard: [Carapace Armour]
    least: 1
    most: 1
    options: {Carapace Armour: 0, Antax-pattern Armour: 10}
  - *melee-weapon
  - &ranged-weapon-2
    name: Ranged Weapon
    standard: [Hot-shot laspistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Hot-shot laspistol: 0, Plasma Pistol: 15}
  - *armoury
  - name: Leader Armoury
    options: {Antax-pattern Armour: 10, Bionic Eye: 10, Duelist Honours: 10, Master-crafted Weapon: 10,
      Refractor Field: 15}
  - &tempestus-armoury {name: Tempestus Armoury, options: {Grav-chute: 5, Tempestus Standard: 15, Command Staff: 20}}
  - {name: Options, options: {Melta Bomb: 5, Command Staff: 20}}
  - name: Regiment
    whole_team: true
    most: 1
    options: {Attila Rough Riders: 0, Cadian Shock Troopers: 0, Catachan Jungle Fighters: 0, Death Korps of Krieg: 0,
      Elysian Drop Troops: 0, Mordian Iron Guard: 0, Tallarn Desert Raiders: 0, Vostroyan Firstborn: 0}

- name: Rough Rider Khan
  role: leader
  needs: [Attila Rough Riders]
  points: 16
  type: Cavalry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 5}
  wargear: [Frag grenade, Krak grenade]
  rules: [Inspiring Presence, Voice of Command]
  groups:
  - *armour
  - *melee-weapon
  - *ranged-weapon
  - {name: Lance, standard: [Hunting lance], least: 1, most: 1, options: {Hunting lance: 0, Khagan Glaive: 20}}
  - *armoury
  - *leader-armoury
  - *commander-armoury
  - &options {name: Options, options: {Melta Bomb: 5}}
  - *regiment

- name: Commissar
  role: leader
  points: 25
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 5}
  wargear: [Frag grenade, Krak grenade]
  rules: [Summary Execution, Aura of Discipline, Inspiring Presence, Stubborn]
  groups:
  - name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 5, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 4}},
      Antax-pattern Armour: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 4}}}
  - *melee-weapon
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Plasma Pistol: 15}
  - *armoury
  - {name: Commissar Armoury, options: {Ruthless Bastard: 15}}
  - name: Leader Armoury
    options: {Antax-pattern Armour: {points: 10, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 4}},
      Bionic Eye: 10, Duelist Honours: 10, Master-crafted Weapon: 10, Refractor Field: 15}
  - {name: Options, options: {Camo gear: 5, Melta Bomb: 5}}
  - *regiment

- name: Guardsmen Squad
  role: core
  models:
  - name: Guardsman
    count: 5
    points: 5
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
    wargear: [Frag grenade, Flak Armour, Lasgun]
    groups:
    - {name: Options, options: {Krak grenade: 1}}
    - name: Special Weapon
      most: 1
      models: 1
      replaces: [Lasgun]
      options: {Sniper Rifle: 2, Flamer: 5, Grenade launcher: 5, Meltagun: 10, Plasma Gun: 15}
    - &vox-caster {name: Vox-caster, models: 1, options: {Vox-caster: 5}}
    - *regiment

- name: Veteran Squad
  role: core
  models:
  - name: Veteran
    count: 5
    points: 6
    type: Infantry
    profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
    wargear: [Frag grenade]
    groups:
    - &armour-2
      name: Armour
      standard: [Flak Armour]
      least: 1
      most: 1
      options: {Flak Armour: 0, Carapace Armour: 2}
    - name: Weapon
      standard: [Lasgun]
      least: 1
      most: 1
      options: {Lasgun: 0, Laspistol and Close Combat Weapon: 0, Shotgun: 0, Sniper Rifle: 2, Flamer: 5,
        Grenade launcher: 5, Meltagun: 10, Plasma Gun: 15}
    - {name: Options, options: {Krak grenade: 1, Camo gear and snare mines: 2}}
    - {name: Team Standard, models: 1, options: {Team Standard: 10}}
    - *vox-caster
    - *regiment

- name: Conscript Squad
  role: core
  models:
  - name: Conscript
    count: 5
    points: 3
    type: Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 5, sv: 5}
    wargear: [Frag grenade, Flak Armour, Lasgun]
    groups:
    - *regiment

- name: Heavy Weapons Team
  role: core
  most: 0
  one_more_for: {Veteran Squad: 1, Guardsmen Squad: 1}
  points: 15
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, sv: 5}
  wargear: [Frag grenade, Flak Armour, Lasgun]
  rules: [Heavy Weapons Team]
  groups:
  - name: Heavy Weapon
    standard: [Mortar]
    least: 1
    most: 1
    options: {Mortar: 5, Autocannon: 10, Heavy Bolter: 10, Missile Launcher: 15, Lascannon: 20}
  - &upgrades {name: Upgrades, options: {Flak missiles: {points: 10, needs: [Missile Launcher]}}}
  - name: Options
    options: {Krak grenade: 1,
      Veteran Weapons Team: {points: 5, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, sv: 5}}}
  - *regiment

- name: Sergeant
  role: core
  most: 0
  one_more_for: {Guardsmen Squad: 2, Veteran Squad: 2}
  points: 5
  type: Infantry (Character)
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, sv: 5}
  wargear: [Frag grenade]
  rules: [Listen Up Your Maggots!]
  groups:
  - *armour-2
  - *melee-weapon
  - *ranged-weapon
  - name: Options
    options: {Krak grenade: 1, Camo gear: 2,
      Veteran Sergeant: {points: 2, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, sv: 5}}, Melta Bomb: 5}
  - *regiment

- name: Whiteshield Squad
  role: core
  needs: [Cadian Shock Troopers]
  models:
  - name: Whiteshield
    count: 5
    points: 4
    type: Infantry
    profile: {ws: 2, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 5}
    wargear: [Frag grenade, Flak Armour, Lasgun]

- name: Rough Rider
  role: core
  most: 5
  unlimited_with: [Attila Rough Riders]
  points: 11
  type: Cavalry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
  wargear: [Frag grenade, Flak Armour, Close Combat Weapon, Laspistol]
  groups:
  - name: Lance
    standard: [Hunting lance]
    least: 1
    most: 1
    options: {Hunting lance: 0, Sniper Rifle: 2, Flamer: 5, Grenade launcher: 5, Meltagun: 10, Plasma Gun: 15}
  - *regiment

- name: Wyrdvane Psychic Choir
  role: core
  most: 2
  models:
  - name: Wyrdvane Psyker
    points: 12
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
    wargear: [Flak Armour, Laspistol, Close Combat Weapon]
    rules: [Brotherhood of Psykers]
  - name: Wyrdvane Psyker
    count: 2
    points: 11
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
    wargear: [Flak Armour, Laspistol, Close Combat Weapon]
    rules: [Brotherhood of Psykers]

- name: Tempestor
  role: special
  most: 0
  one_more_for: {Tempestus Scion: 5}
  points: 22
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, sv: 4}
  wargear: [Krak grenade, Frag grenade, Carapace Armour]
  rules: [Tempestus Leader, Move Through Cover]
  groups:
  - *melee-weapon
  - *ranged-weapon-2
  - *armoury
  - *tempestus-armoury
  - *options

- name: Ratling
  role: special
  points: 10
  type: Infantry
  profile: {ws: 2, bs: 4, s: 2, t: 2, w: 1, i: 4, a: 1, ld: 6, sv: 5}
  wargear: [Flak Armour, Sniper Rifle, Laspistol]
  rules: [Infiltrate, Stealth, Shoot Sharp and Scarper]

- name: Ogryn
  role: special
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 3, s: 5, t: 5, w: 3, i: 2, a: 3, ld: 6, sv: 5}
  wargear: [Frag grenade, Flak Armour, Ripper Gun]
  rules: [Hammer of Wrath, Stubborn, Very Bulky]
  groups:
  - name: Options
    options: {Ogryn Bone'ead: {points: 10, profile: {ws: 4, bs: 3, s: 5, t: 5, w: 3, i: 2, a: 4, ld: 7, sv: 5}}}

- name: Bullgryn
  role: special
  points: 45
  type: Infantry
  profile: {ws: 4, bs: 3, s: 5, t: 5, w: 3, i: 2, a: 3, ld: 6, sv: 4}
  wargear: [Frag grenade, Carapace Armour]
  rules: [Hammer of Wrath, Stubborn, Very Bulky]
  groups:
  - name: Weapons
    standard: [Grenadier gauntlet and Slabshield]
    least: 1
    most: 1
    options: {Grenadier gauntlet and Slabshield: 0, Power maul and Brute shield: 15}
  - name: Options
    options: {Bullgryn Bone'ead: {points: 10, profile: {ws: 4, bs: 3, s: 5, t: 5, w: 3, i: 2, a: 4, ld: 7, sv: 4}}}

- name: Ministorum Priest
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 7, sv: 5}
  wargear: [Rosarius, Frag grenade, Flak Armour, Laspistol, Close Combat Weapon]
  rules: [War Hymns, Righteous Rage, Zealot]
  groups:
  - *armoury
  - {name: Ranged Weapon, most: 1, options: {Autogun: 0, Plasma Gun: 15}}

- name: Scout Sentinel
  role: special
  most: 2
  points: 35
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 3, bs: 3, s: 5, front: 10, side: 10, rear: 10, i: 3, a: 1, hp: 2}
  rules: [Scout, Move Through Cover, Non-Flammable]
  groups:
  - name: Weapon
    standard: [Multi-laser]
    least: 1
    most: 1
    options: {Heavy Flamer: 0, Multi-laser: 0, Autocannon: 5, Missile Launcher: 5, Lascannon: 10, Power Lifter: 10}
  - name: Vehicle Equipment
    options: {Searchlight: 1, Relic Plating: 3, Recovery Gear: 5, Smoke Launchers: 5, Hunter-killer Missile: 10,
      Camo Netting: 15, Augur Array: 25}
  - *upgrades

- name: Astropath
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
  wargear: [Frag grenade, Flak Armour]
  rules: [Psyker (Mastery Level1)]
  groups:
  - {name: Weapon, standard: [Close Combat Weapon], least: 1, most: 1, options: {Close Combat Weapon: 0, Laspistol: 0}}
  - *armoury

- name: Enginseer
  role: special
  most: 1
  points: 40
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Servo-arm, Frag grenade, Krak grenade, Power Armour, Laspistol, Power Axe]
  rules: [Awaken the Machine, Blessing of the Omnissiah]
  groups:
  - *armoury
  - *options

- name: Medic
  role: special
  most: 1
  points: 20
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
  wargear: [Frag grenade, Medi-pack]
  groups:
  - name: Armour
    standard: [Flak Armour]
    least: 1
    most: 1
    options: {Flak Armour: 0,
      Carapace Armour: {points: 2, profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 4}}}
  - {name: Weapon, standard: [Lasgun], least: 1, most: 1, options: {Lasgun: 0, Laspistol and Close Combat Weapon: 0}}
  - *armoury
  - {name: Options, options: {Krak grenade: 1, Camo gear: 2}}
  - *regiment

- name: Tempestus Scion
  role: special
  core_with: [Tempestor Prime]
  points: 12
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 4}
  wargear: [Krak grenade, Frag grenade, Carapace Armour, Hot-shot laspistol]
  rules: [Move Through Cover]
  groups:
  - name: Ranged Weapon
    standard: [Hot-shot Lasgun]
    least: 1
    most: 1
    options: {Hot-shot Lasgun: 0, Flamer: 5, Grenade launcher: 5, Hot-shot volley gun: 10, Meltagun: 10, Plasma Gun: 15}
  - *armoury
  - *tempestus-armoury
  - {name: Options, options: {Vox-caster: 5, Medic Upgrade: 15}}

- name: Chimera
  role: transport
  points: 65
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 3, front: 12, side: 10, rear: 10, hp: 3}
  wargear: [Searchlight, Smoke Launchers]
  rules: [Lasgun Arrays, Amphibious, Mobile Command Vehicle]
  groups:
  - name: Turret-mounted Weapon
    standard: [Multi-laser]
    least: 1
    most: 1
    options: {Heavy Bolter: 0, Heavy Flamer: 0, Multi-laser: 0}
  - name: Hull-mounted Weapon
    standard: [Heavy Bolter]
    least: 1
    most: 1
    options: {Heavy Bolter: 0, Heavy Flamer: 0}
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Searchlight: 1, Relic Plating: 3, Dozer Blade: 5, Recovery Gear: 5, Smoke Launchers: 5, Fire Barrels: 10,
      Hunter-killer Missile: 10, Camo Netting: 15, Augur Array: 25}

- name: Taurox
  role: transport
  points: 50
  type: Vehicle (Transport)
  profile: {bs: 3, front: 11, side: 10, rear: 10, hp: 3}
  wargear: [Twin-linked autocannon]
  rules: [All-terrain APC]
  groups:
  - *vehicle-equipment

- name: Taurox Prime
  role: transport
  points: 80
  type: 'Vehicle (Fast, Transport)'
  profile: {bs: 4, front: 11, side: 10, rear: 10, hp: 3}
  rules: [All-terrain APC]
  groups:
  - name: Turret-mounted Weapon
    standard: [Taurox battle cannon]
    least: 1
    most: 1
    options: {Taurox battle cannon: 0, Twin-linked Taurox Gatling Cannon: 10, Taurox Missile Launcher: 20}
  - name: Hull-mounted Weapon
    standard: [Twin-linked Hot-shot Volley Gun]
    least: 1
    most: 1
    options: {Twin-linked autocannon: 0, Twin-linked Hot-shot Volley Gun: 0}
  - *vehicle-equipment

weapons:
  Autocannon: [{name: Autocannon, range: 48", s: 7, ap: 4, type: Heavy 2}]
  Autogun: [{name: Autogun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Command Staff: [{name: Command Staff, range: -, s: '+2', ap: 4, type: 'Melee, Concussive, Master-crafted, Shred'}]
  Flak missiles: [{name: Missile Launcher (Flakk), range: 48", s: 7, ap: 4, type: 'Heavy 1, Skyfire'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grenade launcher:
  - {name: Grenade Launcher (Frag), range: 24", s: 3, ap: 6, type: 'Assault 1, 3" Blast'}
  - {name: Grenade Launcher (Krak), range: 24", s: 6, ap: 4, type: Assault 1}
  Grenadier gauntlet and Slabshield: [{name: Grenadier Gauntlet, range: 12", s: 4, ap: 6, type: 'Assault 1, 3" Blast'}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hot-shot Lasgun: [{name: Hot-shot Lasgun, range: 18", s: 3, ap: 3, type: Rapid Fire}]
  Hot-shot laspistol: [{name: Hot-shot Laspistol, range: 6", s: 3, ap: 3, type: Pistol}]
  Hot-shot volley gun: [{name: Hot-shot Volley Gun, range: 24", s: 4, ap: 3, type: Salvo 2/4}]
  Hunter-killer Missile: [{name: Hunter-killer Missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use'}]
  Hunting lance: [{name: Hunting Lance, range: -, s: '+2', ap: 3, type: 'Melee, Specialist Weapon, One Use Only'}]
  Khagan Glaive: [{name: Khagan Glaive, range: -, s: '+2', ap: 3, type: 'Melee, Specialist Weapon, Impact'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lasgun: [{name: Lasgun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Laspistol: [{name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}]
  Laspistol and Close Combat Weapon:
  - {name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}
  - {name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Missile Launcher (Frag), range: 48", s: 4, ap: 6, type: 'Heavy 1, 3" Blast'}
  - {name: Missile Launcher (Krak), range: 48", s: 8, ap: 3, type: Heavy 1}
  Mortar: [{name: Mortar, range: 48", s: 4, ap: 6, type: "Heavy 1, 3'' Blast, Barrage"}]
  Multi-laser: [{name: Multi-laser, range: 36", s: 6, ap: 6, type: Heavy 3}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot!'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot!'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Lifter: [{name: Power Lifter, range: -, s: '+2', ap: 4, type: 'Melee, Rending'}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power maul and Brute shield: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Ripper Gun: [{name: Ripper Gun, range: 12", s: 5, ap: -, type: Assault 3}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Smoke Grenade: [{name: Smoke Grenade, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: X, ap: 6, type: 'Heavy 1, Sniper'}]
  Taurox battle cannon: [{name: Taurox Battle Cannon, range: 48", s: 7, ap: 4, type: 'Heavy 1, 3" Blast'}]
  Taurox Missile Launcher:
  - {name: Taurox Missile Launcher (Frag), range: 48", s: 4, ap: 6, type: 'Heavy 2, 3" Blast'}
  - {name: Taurox Missile Launcher (Krak), range: 48", s: 8, ap: 3, type: Heavy 2}
  Twin-linked autocannon: [{name: Autocannon, range: 48", s: 7, ap: 4, type: Heavy 2}]
  Twin-linked Hot-shot Volley Gun: [{name: Hot-shot Volley Gun, range: 24", s: 4, ap: 3, type: Salvo 2/4}]
  Twin-linked Taurox Gatling Cannon: [{name: Taurox Gatling Cannon, range: 24", s: 4, ap: -, type: Heavy 10}]
  Vostroyan Shotgun: [{name: Vostroyan Shotgun, range: 12", s: 4, ap: 5, type: 'Assault 2, Twin-linked, Strikedown'}]
