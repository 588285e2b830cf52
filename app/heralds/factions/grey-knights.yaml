name: Grey Knights
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Paladin Champion
  role: leader
  points: 60
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 9, sv: 2, invulnerable: 5}
  wargear: ['Psyker [ML1]', Terminator Armour, Storm Bolter, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [And They Shall Know No Fear, Inspiring Presence, The Aegis, Preferred Enemy (Daemons), Purity of Spirit]
  groups:
  - &melee-weapon
    name: Melee Weapon
    standard: [Nemesis force sword]
    least: 1
    most: 1
    options: {Nemesis force sword: 0, Nemesis force halberd: 2, Two Nemesis falchions: 4, Nemesis warding stave: 5,
      Nemesis Daemon hammer: 10}
  - &leader-armoury {name: Leader Armoury, options: {Consecrated Scrolls: 10, Purity Seal: 10, Sacred Incense: 10}}
  - &armoury
    name: Armoury
    options: {Frag grenade: 1, Krak grenade: 1, Anointed Weapon: 5, Auspex: 5, Bionics: 5, Psybolt Ammunition: 5,
      Targeter: 5, Tool Kit: 5, Unguents of Warding: 5, Master-Crafted Weapon: 10, Suspensors: 10, Rad Grenade: 15}
  - &special-issue-wargear
    name: Special Issue Wargear
    options: {Melta bombs: 5, Digital weapons: 10, Teleport homer: 10}
  - &master-crafted
    name: Master-crafted
    most: 1
    options: {Master-crafted melee weapon: 10, Master-crafted ranged weapon: 10}
  - &options {name: Options, options: {Teleporter: 5, Narthecium: 20}}

- name: Justicar
  role: leader
  points: 30
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: ['Psyker [ML1]', Storm Bolter, Power Armour, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [Inspiring Presence, And They Shall Know No Fear, The Aegis, Deep Strike, Preferred Enemy (Daemons),
    Purity of Spirit]
  groups:
  - *melee-weapon
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - &justicar-armoury {name: Justicar Armoury, options: {Grimoire of True Names: 15, Icon of the Just: 15}}
  - *armoury

- name: Interceptor Justicar
  role: leader
  points: 40
  type: Jump Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: ['Psyker [ML1]', Storm Bolter, Power Armour, Frag grenade, Krak grenade, Psyk-out grenade,
    Personal teleporter]
  rules: [Inspiring Presence, And They Shall Know No Fear, The Aegis, Deep Strike, Preferred Enemy (Daemons),
    Purity of Spirit]
  groups:
  - *melee-weapon
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - *justicar-armoury
  - *armoury

- name: Terminator Justicar
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2, invulnerable: 5}
  wargear: ['Psyker [ML1]', Storm Bolter, Frag grenade, Krak grenade, Psyk-out grenade, Terminator Armour]
  rules: [Inspiring Presence, And They Shall Know No Fear, The Aegis, Deep Strike, Preferred Enemy (Daemons),
    Purity of Spirit]
  groups:
  - *melee-weapon
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - *justicar-armoury
  - *armoury
  - &options-2 {name: Options, options: {Teleporter: 5}}

- name: Knight of the Flame
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: ['Psyker [ML2]', Storm Bolter, Power Armour, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [Inspiring Presence, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Fearless, Purifying Flame]
  groups:
  - *melee-weapon
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - *justicar-armoury
  - *armoury

- name: Adept
  role: leader
  points: 50
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: ['Psyker [ML1]', Frag grenade, Krak grenade, Psyk-out grenade, Psychic hood, Terminator Armour]
  rules: [Inspiring Presence, And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit]
  groups:
  - name: Armour
    standard: [Power Armour]
    least: 1
    most: 1
    options: {Power Armour: 0,
      Terminator Armour: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2, invulnerable: 5}}}
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - *armoury

- name: Librarian
  role: leader
  points: 95
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 3}
  wargear: ['Psyker [ML2]', Frag grenade, Krak grenade, Psyk-out grenade, Psychic hood, Terminator Armour]
  rules: [Inspiring Presence, And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit]
  groups:
  - name: Armour
    standard: [Power Armour]
    least: 1
    most: 1
    options: {Power Armour: 0,
      Terminator Armour: {points: 15, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 3, i: 4, a: 2, ld: 10, sv: 2, invulnerable: 5}}}
  - *special-issue-wargear
  - *master-crafted
  - *leader-armoury
  - *armoury

- name: Interceptor
  role: core
  most: 5
  unlimited_with: [Interceptor Justicar]
  points: 24
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Personal teleporter, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Psychic Conduit]
  groups:
  - &weapons
    name: Weapons
    standard: [Storm Bolter & Nemesis force sword]
    least: 1
    most: 1
    options: {Storm Bolter & Nemesis force sword: 0, Storm Bolter & Nemesis force halberd: 2,
      Storm Bolter & Two Nemesis falchions: 4, Incinerator: 5, Storm Bolter & Nemesis warding stave: 5, Psilencer: 10,
      Storm Bolter & Nemesis Daemon hammer: 10, Psycannon: 15}

- name: Grey Knight
  role: core
  points: 20
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Psychic Conduit,
    Deep Strike]
  groups:
  - *weapons

- name: Grey Knight Terminator
  role: core
  points: 33
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2, invulnerable: 5}
  wargear: [Frag grenade, Krak grenade, Psyk-out grenade, Terminator Armour]
  rules: [And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Psychic Conduit]
  groups:
  - *melee-weapon
  - &ranged-weapons
    name: Ranged Weapons
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Incinerator: 10, Psilencer: 15, Psycannon: 20}
  - *armoury
  - *options-2

- name: Purifier
  role: special
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [Fearless, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Psychic Conduit, Purifying Flame]
  groups:
  - *weapons
  - *armoury

- name: Paladin
  role: special
  points: 55
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2, invulnerable: 5}
  wargear: [Frag grenade, Krak grenade, Psyk-out grenade, Terminator Armour]
  rules: [And They Shall Know No Fear, The Aegis, Preferred Enemy (Daemons), Purity of Spirit, Psychic Conduit]
  groups:
  - *ranged-weapons
  - name: Melee Weapons
    standard: [Nemesis force sword]
    most: 1
    options: {Brotherhood Banner: 0, Nemesis force sword: 0, Nemesis force halberd: 2, Two Nemesis falchions: 4,
      Nemesis warding stave: 5, Nemesis Daemon hammer: 10}
  - *armoury
  - *special-issue-wargear
  - *master-crafted
  - *options

- name: Techmarine
  role: special
  most: 1
  points: 65
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 2}
  wargear: ['Psyker [ML1]', Artificer Armour, Frag grenade, Krak grenade, Psyk-out grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear, The Aegis,
    Preferred Enemy (Daemons), Purity of Spirit]
  groups:
  - name: Melee Weapon
    standard: [Power Axe]
    least: 1
    most: 1
    options: {Power Axe: 0, Nemesis force halberd: 2, Two Nemesis falchions: 4, Nemesis warding stave: 5,
      Nemesis Daemon hammer: 10}
  - {name: Ranged Weapons, standard: [Boltgun], least: 1, most: 1, options: {Boltgun: 0, Storm Bolter: 3}}
  - {name: Servo, standard: [Servo-arm], least: 1, most: 1, options: {Servo-arm: 0, Servo-harness: 25}}
  - *special-issue-wargear
  - *master-crafted
  - *armoury
  - {name: Options, options: {Photon Beam: 10}}

- name: Rhino
  role: transport
  most: 1
  points: 35
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Storm Bolter, Searchlight, Smoke launchers]
  rules: [Repair]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Dozer blade: 5, Storm Bolter: 5, Extra Armour: 10, Hunter-killer missile: 10}

- name: Razorback
  role: transport
  most: 1
  points: 35
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 6}
  wargear: [Storm Bolter, Searchlight, Smoke launchers]
  groups:
  - name: Weapon
    standard: [Twin-linked heavy bolter]
    least: 1
    most: 1
    options: {Twin-linked heavy bolter: 0, Twin-linked heavy Flamer: 0, Lascannon and twin-linked plasma gun: 20,
      Twin-linked assault cannon: 20, Twin-linked lascannon: 20}
  - *vehicle-equipment

weapons:
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Hunter-killer missile: [{name: Hunter-killer missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Incinerator: [{name: Incinerator, range: Template, s: 6, ap: 4, type: 'Assault 1, Soul Blaze'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon and twin-linked plasma gun:
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  - {name: Twin-linked plasma gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin-linked'}
  Melta bombs: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Nemesis Daemon hammer: [{name: Nemesis Daemon hammer, range: -, s: x2, ap: 2, type: 'Melee, Force, Concussive, Daemonbane, Unwieldy, Specialist Weapon'}]
  Nemesis force halberd: [{name: Nemesis force halberd, range: -, s: '+1', ap: 3, type: 'Melee, Force, Daemonbane, Two-handed'}]
  Nemesis force sword: [{name: Nemesis force sword, range: -, s: User, ap: 3, type: 'Melee, Force, Daemonbane'}]
  Nemesis warding stave: [{name: Nemesis warding stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive, Daemonbane, Ward (Adamantium Will)'}]
  Photon Beam: [{name: Photon Beam, range: 36", s: '*', ap: -, type: 'Assault 1, Blind'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Psilencer: [{name: Psiencer, range: 24", s: 4, ap: -, type: 'Heavy 6, Force'}]
  Psycannon: [{name: Psycannon, range: 24", s: 7, ap: 4, type: 'Salvo 2/4, Rending'}]
  Psyk-out grenade: [{name: Psyk-out grenade, range: 8", s: 2, ap: -, type: 'Assault 1, Blast, Psi-shock'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Servo-harness:
  - {name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}
  - {name: Plasma Cutter, range: 12", s: 7, ap: 2, type: 'Assault 1, Gets Hot, Twin-linked'}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Storm Bolter: [{name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Storm Bolter & Nemesis Daemon hammer:
  - {name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Nemesis Daemon hammer, range: -, s: x2, ap: 2, type: 'Melee, Force, Concussive, Daemonbane, Unwieldy, Specialist Weapon'}
  Storm Bolter & Nemesis force halberd:
  - {name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Nemesis force halberd, range: -, s: '+1', ap: 3, type: 'Melee, Force, Daemonbane, Two-handed'}
  Storm Bolter & Nemesis force sword:
  - {name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Nemesis force sword, range: -, s: User, ap: 3, type: 'Melee, Force, Daemonbane'}
  Storm Bolter & Nemesis warding stave:
  - {name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Nemesis warding stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive, Daemonbane, Ward (Adamantium Will)'}
  Storm Bolter & Two Nemesis falchions:
  - {name: Storm bolter, range: 24", s: 4, ap: 5, type: Assault 2}
  - {name: Nemesis falchion, range: -, s: User, ap: 3, type: 'Melee, Force, Daemonbane, Specialist Weapon'}
  Twin-linked assault cannon: [{name: Twin-linked assault cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending, Twin-linked'}]
  Twin-linked heavy bolter: [{name: Twin-linked heavy bolter, range: 36", s: 5, ap: 4, type: 'Heavy 3, Twin-linked'}]
  Twin-linked heavy Flamer: [{name: Twin-linked heavy flamer, range: Template, s: 5, ap: 4, type: 'Assault 1, Twin-linked'}]
  Twin-linked lascannon: [{name: Twin-linked lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Twin-linked'}]
  Two Nemesis falchions: [{name: Nemesis falchion, range: -, s: User, ap: 3, type: 'Melee, Force, Daemonbane, Specialist Weapon'}]
