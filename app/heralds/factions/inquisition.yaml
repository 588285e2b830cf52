name: Inquisition
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Ordo Xenos Inquisitor
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 4}
  wargear: [Frag Grenade, Krak Grenade, Psyk-Out Grenade]
  rules: [Iron Will, Stubborn, Inspiring Presence]
  groups:
  - &armour
    name: Armour
    standard: [Carapace Armour]
    least: 1
    most: 1
    options: {Carapace Armour: 0,
      Power Armour: {points: 8, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 3}}}
  - name: Melee Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Force Sword: {points: 0, needs: [Psyker (Mastery Level 1)]}, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Power Sword: 10, Needle Pistol: 15, Plasma pistol: 15,
      Scythian Venom Talon: 15, Conversion Beamer: 45}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Power Sword: 10, Needle Pistol: 15,
      Plasma pistol: 15, Scythian Venom Talon: 15, Conversion Beamer: 45}
  - name: Ordo Xenos Options
    options: {Servo-skull: {points: 3, most: 3}, Digital Weapons: 10, Ulumeathi Plasma Syphon: 10,
      Psychotroke Grenade: 15, Rad Grenade: 15}
  - &armoury
    name: Armoury
    options: {Anointed Weapon: 5, Auspex: 5, Bionics: 5, Blessed Weapon: 5, Targeter: 5, Unguents of Warding: 5,
      Master-Crafted Weapon: 10, Smoke Grenades: 10}
  - &leader-armoury
    name: Leader Armoury
    options: {Experienced Hunter: 5, Hexagrammic Wards: 5, Bionic Eye: 10, Condemnor Grenade: 10, Excruciators: 10,
      Familiar: 15, Power Stake: 15, Refractor Field: 15, Inquisitorial Mandate: 20}
  - &options {name: Options, options: {Psyker (Mastery Level 1): 30}}

- name: Ordo Malleus Inquisitor
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 4}
  wargear: [Frag Grenade, Krak Grenade, Psyk-Out Grenade]
  rules: [Stubborn, Inspiring Presence, Iron Will]
  groups:
  - *armour
  - name: Melee Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Force Sword: {points: 0, needs: [Psyker (Mastery Level 1)]}, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Power Sword: 10, Daemonblade: 15, Hellrifle: 15, Incinerator: 15,
      Nemesis Daemon Hammer: 15, Plasma pistol: 15, Power Fist: 15}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Power Sword: 10, Daemonblade: 15,
      Hellrifle: 15, Incinerator: 15, Nemesis Daemon Hammer: 15, Plasma pistol: 15, Power Fist: 15}
  - &ordo-malleus-options
    name: Ordo Malleus Options
    options: {Servo-skull: {points: 3, most: 3}, Psybolt Ammunition: 5, Empyrean Brain Mines: 10}
  - *armoury
  - *leader-armoury
  - *options

- name: Ordo Hereticus Inquisitor
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 4}
  wargear: [Frag Grenade, Krak Grenade, Psyk-Out Grenade]
  rules: [Inspiring Presence, Stubborn, Iron Will]
  groups:
  - name: Melee Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Force Sword: {points: 0, needs: [Psyker (Mastery Level 1)]}, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Inferno Pistol: 10, Power Sword: 10, Condemnor Boltgun: 15, Plasma pistol: 15,
      Power Fist: 15, Thunder Hammer: 20, Null Rod: 25}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Inferno Pistol: 10, Power Sword: 10,
      Condemnor Boltgun: 15, Plasma pistol: 15, Power Fist: 15, Thunder Hammer: 20, Null Rod: 25}
  - *armour
  - {name: Ordo Hereticus Options, options: {Servo-skull: {points: 3, most: 3}, Psyocculum: 25}}
  - *armoury
  - *leader-armoury
  - *options

- name: Ordo Malleus Inquisitor in Terminator Armour
  role: leader
  points: 60
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 3, ld: 10, sv: 2}
  wargear: [Psyk-Out Grenade, Terminator Armour]
  rules: [Stubborn, Inspiring Presence, Iron Will]
  groups:
  - name: Melee Weapon
    standard: [Nemesis Daemon Hammer]
    least: 1
    most: 1
    options: {Force Sword: {points: 0, needs: [Psyker (Mastery Level 1)]}, Nemesis Daemon Hammer: 0}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Psycannon: 15}
  - *ordo-malleus-options
  - *armoury
  - *leader-armoury
  - *options

- name: Warrior Acolyte Squad
  role: core
  models:
  - name: Warrior Acolyte
    count: 5
    points: 4
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
    groups:
    - name: Armour
      standard: [Flak Armour]
      least: 1
      most: 1
      options: {Flak Armour: 0,
        Carapace Armour: {points: 4, profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}}}
    - {name: First Weapon, standard: [Chainsword], least: 1, most: 1, options: {Chainsword: 0, Lasgun: 0, Boltgun: 1}}
    - {name: Second Weapon, standard: [Laspistol], least: 1, most: 1, options: {Lasgun: 0, Laspistol: 0, Boltgun: 1}}
    - name: Special Weapon
      most: 1
      models: 1
      replaces: [Laspistol]
      options: {Flamer: 10, Meltagun: 10, Plasma Gun: 10, Plasma pistol: 15, Power Axe: 15, Power Lance: 15,
        Power Maul: 15, Power Sword: 15}

- name: Veteran Acolyte
  role: core
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  groups:
  - name: Second Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Lasgun: 0, Laspistol: 0, Boltgun: 1, Hot-shot Lasgun: 5, Combi-flamer: 10, Combi-melta: 10,
      Combi-plasma: 10, Flamer: 10, Meltagun: 10, Plasma Gun: 10, Plasma pistol: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Storm Shield: 20, Power Fist: 25}
  - name: First Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Lasgun: 0, Boltgun: 1, Storm Bolter: 3, Hot-shot Lasgun: 5, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Flamer: 10, Meltagun: 10, Plasma Gun: 10, Plasma pistol: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Storm Shield: 20, Power Fist: 25}
  - name: Armour
    standard: [Carapace Armour]
    least: 1
    most: 1
    options: {Carapace Armour: 0,
      Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}}}
  - &options-2 {name: Options, options: {Frag Grenade: 1, Krak Grenade: 1, Melta Bomb: 5}}

- name: Inquisitorial Servitor
  role: core
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Carapace Armour]
  rules: [Mindlock]
  groups:
  - name: Weapon
    standard: [Servo-arm]
    least: 1
    most: 1
    options: {Heavy Bolter: 0, Multi-melta: 0, Servo-arm: 0, Plasma Cannon: 10}

- name: Arco-flagellant
  role: core
  points: 15
  type: Infantry
  profile: {ws: 5, bs: 1, s: 5, t: 3, w: 1, i: 3, a: 4, ld: 8}
  wargear: [Arco-flails]
  rules: [Feel No Pain]

- name: Inquisitorial Storm Trooper
  role: special
  points: 16
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Frag Grenade, Krak Grenade, Carapace Armour, Close Combat Weapon, Hot-shot Laspistol]
  rules: [Infiltrate]
  groups:
  - name: Ranged Weapon
    standard: [Hot-shot Lasgun]
    least: 1
    most: 1
    options: {Hot-shot Lasgun: 0, Flamer: 5, Grenade Launcher: 5, Meltagun: 10, Plasma Gun: 15}
  - *armoury

- name: Banisher
  role: special
  points: 15
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
  wargear: [Flak Armour, Laspistol]
  rules: [Preferred Enemy (Daemon), Aura of Faith]
  groups:
  - {name: Melee Weapon, standard: [Chainsword], least: 1, most: 1, options: {Chainsword: 0, Eviscerator: 15}}
  - *armoury

- name: Ministorum Priest
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 7, sv: 5}
  wargear: [Rosarius, Frag Grenade, Krak Grenade, Flak Armour]
  rules: [Righteous Zeal, Zealot, War Hymns]
  groups:
  - name: First Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Bolt Pistol: 1, Boltgun: 1, Shotgun: 1, Storm Bolter: 5, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Condemnor Boltgun: 10, Plasma Gun: 15, Plasma pistol: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Eviscerator: 30}
  - name: Second Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Laspistol: 0, Bolt Pistol: 1, Boltgun: 1, Shotgun: 1, Storm Bolter: 5, Combi-flamer: 10, Combi-melta: 10,
      Combi-plasma: 10, Condemnor Boltgun: 10, Plasma Gun: 15, Plasma pistol: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Eviscerator: 30}
  - *armoury
  - &options-3 {name: Options, options: {Melta Bomb: 5}}

- name: Inquisitorial Medic
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Medi-pack]
  groups:
  - {name: Armour, standard: [Carapace Armour], least: 1, most: 1, options: {Carapace Armour: 0, Power Armour: 10}}
  - name: First Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Lasgun: 0, Boltgun: 1, Storm Bolter: 3, Hot-shot Lasgun: 5}
  - name: Second Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Lasgun: 0, Laspistol: 0, Boltgun: 1, Storm Bolter: 3, Hot-shot Lasgun: 5}
  - *armoury
  - *options-2

- name: Crusader
  role: special
  points: 15
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
  wargear: [Storm Shield, Power Sword, Flak Armour]
  groups:
  - *armoury

- name: Daemonhost
  role: special
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 1, i: 3, a: 1, ld: 8}
  wargear: [Daemonic Power, Close Combat Weapon]
  rules: [Warp Shield]

- name: Death Cult Assassin
  role: special
  points: 15
  type: Infantry
  profile: {ws: 5, bs: 3, s: 4, t: 3, w: 1, i: 6, a: 2, ld: 8, sv: 5}
  wargear: [Flak Armour, Power Sword, Power Sword]
  rules: [Uncanny Reflexes]

- name: Psyker
  role: special
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
  wargear: [Psychic Barrage, Flak Armour, Laspistol]
  rules: [Psyker (Mastery Level1)]

- name: Jokaero Weaponsmith
  role: special
  points: 35
  type: Infantry
  profile: {ws: 1, bs: 3, s: 2, t: 3, w: 1, i: 3, a: 1, ld: 8}
  wargear: [Defence Orbs, Digital Weapons]
  rules: [Inconceivable Customisation, Jokaero Ingenuity, Area of Effect]

- name: Inquisitorial Techpriest
  role: special
  most: 1
  points: 45
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Servo-arm, Frag Grenade, Krak Grenade, Power Armour, Laspistol]
  rules: [Blessings of the Omnissiah]
  groups:
  - name: Power Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0}
  - *armoury
  - *options-3

- name: Rhino
  role: transport
  points: 35
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3}
  wargear: [Storm Bolter, Smoke Launchers]
  rules: [Repair]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Smoke Launchers: 0, Searchlight: 1, Dozer blade: 5, Psybolt Ammunition: 5, Hunter-killer Missile: 10,
      Storm Bolter: 10, Truesilver Armour: 10}

- name: Razorback
  role: transport
  points: 40
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3}
  wargear: [Smoke Launchers]
  groups:
  - name: Turret Weapon
    standard: [Twin-linked Heavy Bolter]
    least: 1
    most: 1
    options: {Twin-linked Heavy Bolter: 0, Twin-linked Assault Cannon: 25, Twin-linked Heavy Flamer: 25,
      Lascannon and Twin-linked Plasma Gun: 35, Twin-linked Lascannon: 35}
  - *vehicle-equipment
  - {name: Options, options: {Psyflame Ammunition: 5}}

- name: Chimera
  role: transport
  points: 55
  type: 'Tank, Transport'
  profile: {bs: 3, front: 12, side: 10, rear: 10, hp: 3}
  wargear: [Smoke Launchers]
  rules: [Amphibious]
  groups:
  - name: Turret-mounted Weapon
    standard: [Multi-laser]
    least: 1
    most: 1
    options: {Heavy Bolter: 0, Heavy Flamer: 0, Multi-laser: 0}
  - {name: Heavy Weapon, standard: [Heavy Bolter], least: 1, most: 1, options: {Heavy Bolter: 0, Heavy Flamer: 0}}
  - *vehicle-equipment

weapons:
  Arco-flails: [{name: Arco-flail, range: -, s: User, ap: -, type: 'Melee, Specialist Weapon'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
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
  Condemnor Boltgun:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Condemnor Boltgun, range: 24", s: 5, ap: -, type: 'Assault 1, Psi-shock'}
  Condemnor Grenade: [{name: Condemnor Grenade, range: 8", s: -, ap: -, type: 'Assault 1, Blast, One Shot, Psi-shock*'}]
  Conversion Beamer:
  - {name: Conversion Beamer (0-18), range: 0-18", s: 6, ap: -, type: 'Heavy 1, Blast'}
  - {name: Conversion Beamer (18-42), range: 18-42", s: 8, ap: 4, type: 'Heavy 1, Blast'}
  - {name: Conversion Beamer (42-72), range: 42-72", s: 10, ap: 1, type: 'Heavy 1, Blast'}
  Daemonblade: [{name: Daemonblade, range: -, s: User, ap: -, type: 'Melee, Two-Handed, Daemonic Powers'}]
  Daemonic Power:
  - {name: Daemonic Power - Warp Grasp, range: -, s: User, ap: 2, type: Melee}
  - {name: Daemonic Power - Energy Torrent, range: 24", s: 4, ap: 3, type: 'Assault 1, Blast'}
  - {name: Daemonic Power - Unholy Gaze, range: 24", s: 8, ap: 4, type: Assault 1}
  Eviscerator: [{name: Eviscerator, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Two-handed'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Frag Grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grenade Launcher:
  - {name: Grenade Launcher (Frag), range: 24", s: 3, ap: 6, type: 'Assault 1, 3" Blast'}
  - {name: Grenade Launcher (Krak), range: 24", s: 6, ap: 4, type: Assault 1}
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hellrifle: [{name: Hellrifle, range: 36", s: 6, ap: 3, type: 'Heavy 1, Rending'}]
  Hot-shot Lasgun: [{name: Hot-shot Lasgun, range: 18", s: 3, ap: 3, type: Rapid Fire}]
  Hot-shot Laspistol: [{name: Hot-shot Laspistol, range: 6", s: 3, ap: 3, type: Pistol}]
  Hunter-killer Missile: [{name: Hunter-killer Missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use'}]
  Incinerator: [{name: Incinerator, range: Template, s: 6, ap: 4, type: 'Assault 1, Soul Blaze'}]
  Inferno Pistol: [{name: Inferno pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Krak Grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon and Twin-linked Plasma Gun:
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  Lasgun: [{name: Lasgun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Laspistol: [{name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}]
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Multi-laser: [{name: Multi-laser, range: 36", s: 6, ap: 6, type: Heavy 3}]
  Multi-melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Needle Pistol: [{name: Needle Pistol, range: 12", s: 3, ap: 2, type: 'Pistol, Poisoned (2+)'}]
  Nemesis Daemon Hammer: [{name: Nemesis Daemon Hammer, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Concussive, Force, Unwieldy, Daemonbane'}]
  Null Rod: [{name: Null rod, range: -, s: User, ap: 3, type: 'Melee, Witchbane'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Psycannon: [{name: Psycannon, range: 24", s: 7, ap: 4, type: 'Salvo 2/4, Rending'}]
  Psychic Barrage: [{name: Psychic Barrage, range: 36", s: 3*, ap: 6*, type: 'Assault 1, Large Blast, Augment*'}]
  Psyk-Out Grenade: [{name: Psyk-out grenade, range: 8", s: 2, ap: -, type: 'Assault 1, Blast, Psi-shock'}]
  Scythian Venom Talon: [{name: Scythian Venom Talon, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke*'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Thunder Hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked Assault Cannon: [{name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}]
  Twin-linked Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Twin-linked Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Twin-linked Lascannon: [{name: Twin-linked lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Twin-linked'}]
