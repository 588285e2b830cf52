name: Adepta Sororitas
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Palatine
  role: leader
  points: 30
  type: Infantry
  profile: {ws: 5, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: ['Act of Faith: The Passion', Inspiring Presence, Martyrdom, Stubborn, Shield of Faith]
  groups:
  - name: Weapons
    standard: [Bolt Pistol, Boltgun]
    least: 2
    most: 2
    options: {Bolt Pistol: 0, Boltgun: 0, Chainsword: 0, Hand Flamer: {points: 5, most: 2}, Storm Bolter: 5,
      Axe of Retribution: 10, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Condemnor Boltgun: 10,
      Inferno Pistol: {points: 10, most: 2}, Plasma Pistol: {points: 10, most: 2}, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Blade of Admonition: 20, Sword of St. Sabbat: 20, Eviscerator: 25,
      Crusader Gauntlets: 30}
  - name: Armoury (Leader)
    options: {Phosphor Grenade: 1, Auspex: 5, Brazier of Holy Fire: 5, Dermal Pads: 5, Litanies of Devotion: 5,
      Psyflame Ammunition: 5, Sarissa: 5, Unguents of Warding: 5, Badge of Sisterhood: 10, Blessed Weapon: 10,
      Sabbat Pattern Helm: 10, Seals of Faith: 10, Simulacrum Imperialis: 10, Suspensors: 10, Tears of the Emperor: 10,
      Blessed Mantle: 15, Rosarius: 15}
  - &options {name: Options, options: {Melta Bomb: 5}}

- name: Sister Superior
  role: leader
  points: 12
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Battle Sister, Team Leader, Inspiring Presence, Martyrdom, Shield of Faith]
  groups:
  - &weapons
    name: Weapons
    standard: [Bolt Pistol, Boltgun]
    least: 2
    most: 2
    options: {Bolt Pistol: 0, Boltgun: 0, Chainsword: 0, Hand Flamer: {points: 5, most: 2}, Storm Bolter: 5,
      Axe of Retribution: 10, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Condemnor Boltgun: 10,
      Plasma Pistol: {points: 10, most: 2}, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Blade of Admonition: 20, Sword of St. Sabbat: 20}
  - name: Sergeant Type
    standard: [Battle Sister]
    least: 1
    most: 1
    options: {Battle Sister: 0, Retributor Upgrade: 0, Dominion Upgrade: 1}
  - name: Armoury (Leader)
    options: {Phosphor Grenade: 1, Auspex: 5, Brazier of Holy Fire: 5, Dermal Pads: 5, Litanies of Devotion: 5,
      Psyflame Ammunition: 5, Sarissa: 5, Unguents of Warding: 5, Badge of Sisterhood: 10, Blessed Weapon: 10,
      Sabbat Pattern Helm: 10, Seals of Faith: 10, Simulacrum Imperialis: 10, Suspensors: 10, Tears of the Emperor: 10,
      Blessed Mantle: 15}
  - name: Options
    options: {Melta Bomb: 5, Veteran: {points: 10, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 3}}}

- name: Celestian Superior
  role: leader
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Celestian, Team Leader, 'Act of Faith: Hand of the Emperor', Inspiring Presence, Martyrdom, Shield of Faith]
  groups:
  - *weapons
  - name: Armoury (Leader)
    options: {Phosphor Grenade: 1, Auspex: 5, Brazier of Holy Fire: 5, Dermal Pads: 5, Litanies of Devotion: 5,
      Psyflame Ammunition: 5, Sarissa: 5, Unguents of Warding: 5, Badge of Sisterhood: 10, Blessed Weapon: 10,
      Sabbat Pattern Helm: 10, Seals of Faith: 10, Simulacrum Imperialis: 10, Suspensors: 10, Tears of the Emperor: 10,
      Blessed Mantle: 15, Praesidium Protectiva: 20}
  - &options-2 {name: Options, options: {Melta Bomb: 5, Storm Shield: 10}}

- name: Seraphim Superior
  role: leader
  points: 25
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Seraphim, Team Leader, "Act of Faith: The Emperor's Deliverance", Inspiring Presence, Martyrdom,
    Shield of Faith, Angelic Visage, Hit & Run, Angelic Leap]
  groups:
  - name: Weapons
    standard: [Bolt Pistol, Chainsword]
    least: 2
    most: 2
    options: {Bolt Pistol: {points: 0, most: 2}, Chainsword: 0, Hand Flamer: {points: 5, most: 2},
      Axe of Retribution: 10, Inferno Pistol: {points: 10, most: 2}, Plasma Pistol: {points: 10, most: 2},
      Power Sword: 15, Blade of Admonition: 20, Sword of St. Sabbat: 20}
  - name: Armoury (Leader)
    options: {Phosphor Grenade: 1, Auspex: 5, Brazier of Holy Fire: 5, Dermal Pads: 5, Litanies of Devotion: 5,
      Psyflame Ammunition: 5, Unguents of Warding: 5, Badge of Sisterhood: 10, Blessed Weapon: 10,
      Sabbat Pattern Helm: 10, Seals of Faith: 10, Simulacrum Imperialis: 10, Suspensors: 10, Tears of the Emperor: 10,
      Blessed Mantle: 15}
  - *options-2

- name: Mistress of Repentance
  role: leader
  points: 29
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Neural Whip, Neural Whip]
  rules: [Sister Repentia, Leader of Exiles, 'Act of Faith: Spirit of the Martyr', Inspiring Presence, Martyrdom,
    Shield of Faith, Fearless, Fleet, Rage]
  groups:
  - name: Armoury (Leader)
    options: {Phosphor Grenade: 1, Auspex: 5, Brazier of Holy Fire: 5, Dermal Pads: 5, Litanies of Devotion: 5,
      Psyflame Ammunition: 5, Unguents of Warding: 5, Badge of Sisterhood: 10, Blessed Weapon: 10,
      Sabbat Pattern Helm: 10, Seals of Faith: 10, Simulacrum Imperialis: 10, Suspensors: 10, Tears of the Emperor: 10,
      Blessed Mantle: 15, Phial of Dolan: 15}
  - *options

- name: Battle Sister
  role: core
  points: 12
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Bolt Pistol, Frag Grenade, Krak Grenade]
  rules: [Shield of Faith, 'Act of Faith: Light of the Emperor']
  groups:
  - name: Main Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Storm Bolter: 5, Heavy Bolter: 10, Heavy Flamer: 10, Meltagun: 10, Multi-Melta: 10}

- name: Dominion
  role: core
  most: 3
  points: 13
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Bolt Pistol, Frag Grenade, Krak Grenade]
  rules: [Shield of Faith, 'Act of Faith: Holy Fusillade', Scout]
  groups:
  - name: Main Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Storm Bolter: 5, Meltagun: 10}

- name: Seraphim
  role: core
  most: 5
  unlimited_with: [Seraphim Superior]
  points: 15
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Shield of Faith, "Act of Faith: The Emperor's Deliverance", Angelic Leap, Angelic Visage, Hit & Run]
  groups:
  - name: Weapons
    standard: [2x Bolt Pistol]
    least: 1
    most: 1
    options: {2x Bolt Pistol: 0, 2x Hand Flamer: 10, Bolt Pistol & Axe of Retribution: 10, 2x Inferno Pistol: 20}
  - name: Armoury
    options: {Phosphor Grenade: 1, Auspex: 5, Dermal Pads: 5, Psyflame Ammunition: 5, Unguents of Warding: 5,
      Blessed Weapon: 10, Simulacrum Imperialis: 10, Suspensors: 10}

- name: Celestian
  role: special
  most: 3
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Shield of Faith, 'Act of Faith: Hand of the Emperor']
  groups:
  - name: Main Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Storm Bolter: 5, Axe of Retribution: 10, Heavy Bolter: 10, Heavy Flamer: 10,
      Meltagun: 10, Multi-Melta: 10}
  - name: Secondary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Axe of Retribution: 10}
  - name: Armoury
    options: {Phosphor Grenade: 1, Auspex: 5, Dermal Pads: 5, Psyflame Ammunition: 5, Sarissa: 5,
      Unguents of Warding: 5, Blessed Weapon: 10, Simulacrum Imperialis: 10, Suspensors: 10}
  - {name: Options, options: {Storm Shield: 10}}

- name: Retributor
  role: special
  most: 3
  points: 12
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Bolt Pistol, Frag Grenade, Krak Grenade]
  rules: [Shield of Faith, 'Act of Faith: Divine Guidance']
  groups:
  - name: Main Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Heavy Bolter: 10, Heavy Flamer: 10, Multi-Melta: 10}
  - {name: Options, options: {Suspensors: 10}}

- name: Dialogus
  role: special
  most: 1
  points: 18
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 9, sv: 3}
  wargear: [Bolt Pistol, Frag Grenade, Krak Grenade, Laud Hailer]
  rules: [Shield of Faith, 'Act of Faith: Endless Crusade', Stubborn]

- name: Hospitaller
  role: special
  most: 1
  points: 23
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 9, sv: 3}
  wargear: [Bolt Pistol, Frag Grenade, Krak Grenade, Chirurgeon's Tools]
  rules: [Shield of Faith, 'Act of Faith: Endless Crusade', Stubborn]

- name: Sister Repentia
  role: special
  most: 1
  core_with: [Mistress of Repentance]
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8}
  wargear: [Eviscerator]
  rules: [Shield of Faith, 'Act of Faith: Spirit of the Martyr', Fearless, Fleet, Feel No Pain, Rage]

- name: Ministorum Priest
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 7, sv: 5}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [War Hymns, Righteous Rage, Zealot]
  groups:
  - name: Weapons
    standard: [Close Combat Weapon, Autogun]
    least: 2
    most: 2
    options: {Autogun: 0, Close Combat Weapon: 0, Laspistol: 0, Bolt Pistol: 1, Boltgun: 1, Axe of Retribution: 10,
      Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Condemnor Boltgun: 10, Plasma Pistol: {points: 10, most: 2},
      Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Eviscerator: 25}
  - name: Armoury
    options: {Phosphor Grenade: 1, Auspex: 5, Dermal Pads: 5, Psyflame Ammunition: 5,
      Sarissa: {points: 5, needs: [Boltgun]}, Unguents of Warding: 5, Blessed Weapon: 10, Simulacrum Imperialis: 10,
      Suspensors: 10}
  - *options

- name: Penitent Engine
  role: special
  points: 80
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 4, bs: 2, s: 5, front: 11, side: 11, rear: 10, i: 3, a: 3, hp: 3}
  wargear: [2x Dreadnought Close Combat Weapon, 2x Heavy Flamer]
  rules: [Unstoppable, Rage, Shield of Faith]

- name: Sororitas Rhino
  role: transport
  points: 40
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Storm Bolter, Searchlight, Smoke Launchers]
  rules: [Repair, Shield of Faith]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Dozer Blade: 5, Storm Bolter: 5, Extra Armour: 10, Hunter-Killer Missile: 10, Laud Hailer: 10}

- name: Immolator
  role: transport
  points: 60
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 6}
  wargear: [Searchlight, Smoke Launchers]
  rules: [Shield of Faith]
  groups:
  - name: Turret Weapon
    standard: [Twin-linked Heavy Flamer]
    least: 1
    most: 1
    options: {Twin-linked Heavy Bolter: 0, Twin-linked Heavy Flamer: 0, Twin-linked Multi-Melta: 0}
  - *vehicle-equipment

weapons:
  2x Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  2x Dreadnought Close Combat Weapon: [{name: Dreadnought Close Combat Weapon, range: -, s: x2, ap: 2, type: Melee}]
  2x Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  2x Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  2x Inferno Pistol: [{name: Inferno Pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Autogun: [{name: Autogun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Axe of Retribution: [{name: Axe of Retribution, range: -, s: '+3', ap: -, type: 'Melee, Two-Handed, Unwieldy, Rending'}]
  Blade of Admonition: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Bolt Pistol & Axe of Retribution:
  - {name: Axe of Retribution, range: -, s: '+3', ap: -, type: 'Melee, Two-Handed, Unwieldy, Rending'}
  - {name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Brazier of Holy Fire:
  - {name: Brazier of Holy Fire, range: Template, s: 5, ap: 4, type: 'Assault 1, One Use Only, Flamer, Anti-Warp'}
  - {name: Brazier of Holy Fire, range: -, s: 5, ap: 4, type: 'Melee, One Use Only, Cleansed by Fire, Anti-Warp'}
  Chainsword: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combi-Flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-Melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-Plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Condemnor Boltgun: [{name: Condemnor Boltgun, range: 24", s: 5, ap: -, type: 'Assault 1, Psi-shock'}]
  Crusader Gauntlets: [{name: Crusader Gauntlets, range: -, s: User, ap: 3, type: 'Melee, Shred, Two-Handed, Dodge (3+), Master-Guidance'}]
  Eviscerator: [{name: Eviscerator, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Two-Handed, Unwieldy'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hunter-Killer Missile: [{name: Hunter-Killer Missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Inferno Pistol: [{name: Inferno Pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Krak Grenade:
  - {name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak Grenade, range: -, s: 6, ap: 4, type: Melee}
  Laspistol: [{name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}]
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Multi-Melta: [{name: Multi-Melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Neural Whip: [{name: Neural Whip, range: -, s: User, ap: 3, type: 'Melee, Neural Shock, Specialist Weapon'}]
  Phosphor Grenade: [{name: Phosphor Grenade, range: 8", s: 3, ap: 6, type: 'Assault 1, One Use Only, Blast, Flamer'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Sarissa: [{name: Sarissa, range: -, s: '+1', ap: -, type: 'Melee, Two-Handed, Shred'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Sword of St. Sabbat: [{name: Sword of St. Sabbat, range: -, s: User, ap: 2, type: 'Melee, Anti-Warp'}]
  Tears of the Emperor: [{name: Tears of the Emperor, range: 8", s: -, ap: -, type: 'Assault 1, Large Blast, One Use Only, Psi-shock'}]
  Twin-linked Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Twin-linked Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Twin-linked Multi-Melta: [{name: Multi-Melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
