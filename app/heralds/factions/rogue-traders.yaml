name: Rogue Traders
core: {least: 1, most: 25}
special: {most: 6, most_with: {Insane Dynasty: 5}}

units:
- name: Captain
  role: leader
  points: 25
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 2, ld: 9, sv: 4}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Hostile Acquisition, Preferred Enemy, Inspiring Presence]
  groups:
  - name: Primary Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Kraken-tooth dagger: 0, Naval Shotgun: 0, Power Maul: 0, Xenophase Blade: 0, Bolt Pistol: 1,
      Hot-shot Laspistol: 1, Hot-shot Lasgun: 2, Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3,
      Splinter Rifle: 3, Hand Flamer: {points: 5, team_needs: [Missionary Dynasty]}, Pulse Blaster: 5, Pulse Carbine: 5,
      Pulse Rifle: 5, Storm-bolter: 5, Big Choppa: {points: 10, team_needs: [Xenophilic Dynasty]}, Combi-Flamer: 10,
      Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10,
      Needle Pistol: {points: 15, team_needs: [Scoundrel Dynasty]}, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Venom Talon: {points: 15, team_needs: [Scoundrel Dynasty]}, Wogdon Dueling Pistols: 15, Elephant Blaster: 20,
      Eviscerator: {points: 20, team_needs: [Missionary Dynasty]}, Power Fist: 25, Vincentio Power Rapier: 25}
  - name: Secondary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Kraken-tooth dagger: 0, Naval Shotgun: 0, Power Maul: 0, Xenophase Blade: 0,
      Hot-shot Laspistol: 1, Hot-shot Lasgun: 2, Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3,
      Splinter Rifle: 3, Hand Flamer: {points: 5, team_needs: [Missionary Dynasty]}, Pulse Blaster: 5, Pulse Carbine: 5,
      Pulse Rifle: 5, Storm-bolter: 5, Big Choppa: {points: 10, team_needs: [Xenophilic Dynasty]}, Combi-Flamer: 10,
      Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10,
      Needle Pistol: {points: 15, team_needs: [Scoundrel Dynasty]}, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Venom Talon: {points: 15, team_needs: [Scoundrel Dynasty]}, Wogdon Dueling Pistols: 15, Elephant Blaster: 20,
      Eviscerator: {points: 20, team_needs: [Missionary Dynasty]}, Power Fist: 25, Vincentio Power Rapier: 25}
  - name: Upgrades
    options: {Jokaero Craftsmanship: {points: 10, points_with: {Xenophilic Dynasty: 5}}, Master-crafted: 10,
      Overcharged: 10}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Bionics: {points: 5, points_with: {Forge-Bonded Dynasty: 1}},
      Joint Reconfiguration Augmentic: 5, Targeter: 5, Bio-scanner: 10, Smoke Grenades: 10, Colonial Flag: 15}
  - name: Wargear
    options: {Cyber Familiar: {points: 5, team_needs: [Forge-Bonded Dynasty]}, Digital Weapons: 5, Grapplewhip: 5,
      Ranger Cloak: {points: 5, team_needs: [Xenophilic Dynasty]}, Beloved Mascot: 10,
      Marker Drone: {points: 10, team_needs: [Xenophilic Dynasty]},
      Treasure map: {points: 10, points_with: {Exploratory Dynasty: 5}}, Refractor Field: 15,
      Rosarius: {points: 15, team_needs: [Missionary Dynasty]}}
  - name: Options
    options: {Melta bombs: 5,
      Power Armour: {points: 8, points_with: {Voidfaring Dynasty: 5},
        profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - name: Dynasty
    whole_team: true
    least: 1
    most: 1
    options: {Forge-Bonded Dynasty: 0, Voidfaring Dynasty: 0, Xenophilic Dynasty: 0, Exploratory Dynasty: 1,
      Militant Dynasty: 1, Missionary Dynasty: 1, Scoundrel Dynasty: 1, Insane Dynasty: 5}
  - name: Extra Weapon
    most: 1
    options: {Close Combat Weapon: 1, Kraken-tooth dagger: 1, Naval Shotgun: 1, Power Maul: 1, Xenophase Blade: 1,
      Bolt Pistol: 2, Hot-shot Laspistol: 2, Hot-shot Lasgun: 3, Shuriken Catapult: 4, Shuriken Pistol: 4,
      Splinter Pistol: 4, Splinter Rifle: 4, Hand Flamer: {points: 6, team_needs: [Missionary Dynasty]},
      Pulse Blaster: 6, Pulse Carbine: 6, Pulse Rifle: 6, Storm-bolter: 6,
      Big Choppa: {points: 11, team_needs: [Xenophilic Dynasty]}, Combi-Flamer: 11, Combi-Melta: 11, Combi-Plasma: 11,
      Heavy Chainsword: 11, Inferno Pistol: 11, Plasma Pistol: 11,
      Needle Pistol: {points: 16, team_needs: [Scoundrel Dynasty]}, Power Axe: 16, Power Lance: 16, Power Sword: 16,
      Venom Talon: {points: 16, team_needs: [Scoundrel Dynasty]}, Wogdon Dueling Pistols: 16, Elephant Blaster: 21,
      Eviscerator: {points: 21, team_needs: [Missionary Dynasty]}, Power Fist: 26, Vincentio Power Rapier: 26}

- name: Voidsmen Squad
  role: core
  models:
  - name: Voidsman
    count: 5
    points: 3
    type: Infantry
    profile: {ws: 2, bs: 2, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6, sv: 6}
    wargear: [Frag Grenade, Close Combat Weapon]
    rules: [Squad]
    groups:
    - name: Weapon
      standard: [Autogun]
      least: 1
      most: 1
      options: {Autogun: 0, Autopistol: 0, Lasgun: 0, Naval Shotgun: 1}
    - {name: Options, options: {Hardened Armour: 1}}
    - &dynasty
      name: Dynasty
      whole_team: true
      most: 1
      options: {Forge-Bonded Dynasty: 0, Insane Dynasty: 0, Voidfaring Dynasty: 0, Xenophilic Dynasty: 0,
        Exploratory Dynasty: 1, Militant Dynasty: 1, Missionary Dynasty: 1, Scoundrel Dynasty: 1}

- name: Armsmen Squad
  role: core
  models:
  - name: Armsman
    count: 5
    points: 5
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
    wargear: [Frag Grenade]
    rules: [Squad]
    groups:
    - name: Weapons
      standard: [Close Combat Weapon, Laspistol]
      least: 2
      most: 2
      options: {Close Combat Weapon: 0, Lasgun: 0, Laspistol: 0, Naval Shotgun: 1,
        Naval Shotgun and Boarding Shield: {points: 3, profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 4}}}
    - name: Special Weapon
      most: 1
      models: 1
      replaces: [Laspistol]
      options: {Flamer: 5, Grenade Launcher: 5, Meltagun: 10, Plasma Gun: 15}
    - *dynasty

- name: House Guard
  role: core
  points: 8
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Hot Lead or Cold Steel]
  groups:
  - name: Hot Lead or Cold Steel
    standard: [Hot Lead]
    least: 1
    most: 1
    options: {Cold Steel: {points: 0, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}}, Hot Lead: 0}
  - name: Weapon 2
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Lasgun: 2, Flamer: 5,
      Grenade Launcher: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10,
      Meltagun: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25}
  - name: Weapon 1
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Hot-shot Laspistol: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Lasgun: 2, Flamer: 5,
      Grenade Launcher: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10,
      Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25}
  - *armoury
  - name: Options
    options: {Boarding Shield: 3,
      Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}}, Med Kit: 15}
  - *dynasty

- name: Servitor
  role: core
  points: 0
  type: Infantry
  profile: {ws: 3, bs: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  rules: [Non-learning, Mindlock]
  groups:
  - name: Weapon
    standard: [Servo arm]
    least: 1
    most: 1
    options: {Heavy Bolter: 10, Multi-melta: 10, Servo arm: 10, Plasma Cannon: 20}
  - *dynasty

- name: Arch-Militant
  role: special
  most: 1
  most_with: {Militant Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 8, sv: 4}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Master at Arms, Preferred Enemy]
  groups:
  - name: Armour
    standard: [Carapace Armour]
    least: 1
    most: 1
    options: {Carapace Armour: 0,
      Power Armour: {points: 8, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 8, sv: 3}}}
  - name: Primary Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3, Splinter Rifle: 3, Pulse Blaster: 5,
      Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Power Fist: 25}
  - name: Secondary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3, Splinter Rifle: 3, Pulse Blaster: 5,
      Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Power Fist: 25}
  - &upgrades {name: Upgrades, options: {Master-crafted: 10, Overcharged: 10}}
  - {name: Heavy Weapon, most: 1, options: {Heavy Bolter: 0, Missile Launcher: 0, Heavy Stubber: 5, Melta bombs: 5}}
  - {name: Wargear, options: {First Mate: 5, Suspensors: 5, Med Kit: 15}}
  - *armoury
  - {name: Options, options: {Boarding Shield: 2}}
  - *dynasty
  - name: Extra Weapon
    most: 1
    options: {Close Combat Weapon: 1, Naval Shotgun: 1, Power Maul: 1, Bolt Pistol: 2, Hot-shot Laspistol: 2,
      Hot-shot Lasgun: 3, Shuriken Catapult: 4, Shuriken Pistol: 4, Splinter Pistol: 4, Splinter Rifle: 4,
      Pulse Blaster: 6, Pulse Carbine: 6, Pulse Rifle: 6, Storm-bolter: 6, Combi-Flamer: 11, Combi-Melta: 11,
      Combi-Plasma: 11, Heavy Chainsword: 11, Inferno Pistol: 11, Plasma Pistol: 11, Power Axe: 16, Power Lance: 16,
      Power Sword: 16, Power Fist: 26}

- name: Astropath
  role: special
  most: 1
  most_with: {Exploratory Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 5}
  rules: [Psyker (Mastery Level 1)]
  groups:
  - &weapon
    name: Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Laspistol: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1, Inferno Pistol: 10, Plasma Pistol: 10}
  - *armoury
  - *upgrades
  - name: Options
    options: {Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 3}},
      Med Kit: 15}
  - *dynasty

- name: Explorator
  role: special
  most: 1
  most_with: {Forge-Bonded Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 8, sv: 4}
  wargear: [Power Axe, Frag Grenade, Krak Grenade]
  rules: [Aid the Machine, Feel No Pain (6+)]
  groups:
  - name: Primary Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Laspistol: 0, Naval Shotgun: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3, Splinter Rifle: 3, Pulse Blaster: 5,
      Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Inferno Pistol: 10, Plasma Pistol: 10}
  - name: Secondary Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Naval Shotgun: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3, Splinter Rifle: 3, Pulse Blaster: 5,
      Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Inferno Pistol: 10, Plasma Pistol: 10}
  - *upgrades
  - {name: Wargear, options: {Cyber Familiar: 5, First Mate: 5, Targeting Cherub: 5, Med Kit: 15}}
  - *armoury
  - name: Options
    options: {Melta bombs: 5,
      Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 8, sv: 3}}, Servo arm: 10}
  - *dynasty
  - name: Extra Weapon
    most: 1
    options: {Close Combat Weapon: 1, Kraken-tooth dagger: 1, Naval Shotgun: 1, Xenophase Blade: 1, Bolt Pistol: 2,
      Hot-shot Laspistol: 2, Hot-shot Lasgun: 3, Shuriken Catapult: 4, Shuriken Pistol: 4, Splinter Pistol: 4,
      Splinter Rifle: 4, Pulse Blaster: 6, Pulse Carbine: 6, Pulse Rifle: 6, Storm-bolter: 6, Combi-Flamer: 11,
      Combi-Melta: 11, Combi-Plasma: 11, Inferno Pistol: 11, Plasma Pistol: 11, Wogdon Dueling Pistols: 16,
      Elephant Blaster: 21, Vincentio Power Rapier: 26}

- name: Ministorum Priest
  role: special
  most: 1
  most_with: {Missionary Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 7, sv: 5}
  wargear: [Frag Grenade, Rosarius]
  rules: [Zealot, War Hymns]
  groups:
  - name: Primary Weapon
    standard: [Laspistol]
    least: 1
    most: 1
    options: {Autogun: 0, Laspistol: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1,
      Hot-shot Lasgun: 2, Flamer: 5, Grenade Launcher: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10,
      Combi-Plasma: 10, Hand Flamer: 10, Heavy Chainsword: 10, Heavy Flamer: 10, Inferno Pistol: 10, Meltagun: 10,
      Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25,
      Eviscerator: 30}
  - name: Secondary Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Autogun: 0, Close Combat Weapon: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1,
      Hot-shot Laspistol: 1, Hot-shot Lasgun: 2, Flamer: 5, Grenade Launcher: 5, Storm-bolter: 5, Combi-Flamer: 10,
      Combi-Melta: 10, Combi-Plasma: 10, Hand Flamer: 10, Heavy Chainsword: 10, Heavy Flamer: 10, Inferno Pistol: 10,
      Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25,
      Eviscerator: 30}
  - *upgrades
  - &wargear {name: Wargear, options: {First Mate: 5, Med Kit: 15}}
  - *armoury
  - name: Options
    options: {Power Armour: {points: 8, profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 2, ld: 7, sv: 3}}}
  - *dynasty

- name: Navigator
  role: special
  most: 1
  most_with: {Exploratory Dynasty: 2}
  points: 30
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 5}
  wargear: [Lidless Stare]
  rules: [Psyker (Mastery Level 1), Lidless Stare]
  groups:
  - *weapon
  - *armoury
  - *upgrades
  - name: Options
    options: {Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 3}},
      Med Kit: 15}
  - *dynasty

- name: Seneschal
  role: special
  most: 1
  most_with: {Scoundrel Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Master of Whispers, Stealth, Shrouded, Infiltrate]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Sniper Rifle: 2, Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3, Splinter Rifle: 3,
      Pulse Blaster: 5, Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10,
      Combi-Plasma: 10, Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10, Needle Pistol: 15, Power Axe: 15,
      Power Lance: 15, Power Sword: 15, Venom Talon: 15, Power Fist: 25}
  - name: Secondary Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1,
      Hot-shot Lasgun: 2, Sniper Rifle: 2, Shuriken Catapult: 3, Shuriken Pistol: 3, Splinter Pistol: 3,
      Splinter Rifle: 3, Pulse Blaster: 5, Pulse Carbine: 5, Pulse Rifle: 5, Storm-bolter: 5, Combi-Flamer: 10,
      Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10, Inferno Pistol: 10, Plasma Pistol: 10, Needle Pistol: 15,
      Power Axe: 15, Power Lance: 15, Power Sword: 15, Venom Talon: 15, Power Fist: 25}
  - *upgrades
  - *wargear
  - *armoury
  - &options
    name: Options
    options: {Power Armour: {points: 8, profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 3}}}
  - *dynasty

- name: Voidmaster
  role: special
  most: 1
  most_with: {Voidfaring Dynasty: 2}
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Master of Shuttles, Bridge Officer, Deep Strike]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10, Inferno Pistol: 10,
      Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25}
  - name: Secondary Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1,
      Hot-shot Lasgun: 2, Storm-bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Heavy Chainsword: 10,
      Inferno Pistol: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Sword: 15, Power Fist: 25}
  - *upgrades
  - {name: Wargear, options: {First Mate: 5, Strafing Run: 10, Med Kit: 15}}
  - *armoury
  - *options
  - *dynasty

- name: Lifter Servitor
  role: special
  most: 1
  shared_with: [Lifter Armour, Lifter Sentinel]
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 5, w: 2, i: 2, a: 1, ld: 8, sv: 3}
  rules: [Move Through Cover, Mindlock, Non-Flammable, Slow and Purposeful, Bulky, Non-learning]
  groups:
  - &primary-weapon
    name: Primary Weapon
    standard: [Lifter Arm]
    least: 1
    most: 1
    options: {Lifter Arm: 5, Heavy Bolter: 10, Multi-melta: 10, Servo arm: 10}
  - &additional-weapon {name: Additional Weapon, most: 1, options: {Flamer: 5, Lifter Arm: 5, Servo arm: 10}}
  - *dynasty

- name: Lifter Armour
  role: special
  most: 1
  points: 25
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 2, i: 2, a: 1, ld: 8, sv: 2}
  rules: [Move Through Cover, Non-Flammable, Slow and Purposeful, Bulky]
  groups:
  - *primary-weapon
  - *additional-weapon
  - *dynasty

- name: Lifter Sentinel
  role: special
  most: 1
  points: 25
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 3, bs: 3, s: 5, front: 10, side: 10, rear: 10, i: 3, a: 1, hp: 2}
  rules: [Move Through Cover, Non-Flammable]
  groups:
  - *primary-weapon
  - *additional-weapon
  - *dynasty

- name: Errant Astartes
  role: special
  most: 1
  most_with: {Militant Dynasty: 2}
  points: 15
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  rules: [Standing Orders, And They Shall Know No Fear]
  groups:
  - name: Primary Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Naval Shotgun: 0, Power Maul: 0, Bolt Pistol: 1, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Storm-bolter: 5, Combi-Flamer: 10, Combi-Grav: 10, Combi-Melta: 10, Combi-Plasma: 10, Grav-pistol: 10,
      Heavy Bolter: 10, Heavy Chainsword: 10, Heavy Flamer: 10, Inferno Pistol: 10, Multi-melta: 10, Plasma Pistol: 10,
      Grav-gun: 15, Lightning claw: 15, Missile Launcher: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Lascannon: 20, Plasma Cannon: 20, Power Fist: 25, Thunder hammer: 30, Grav-cannon with grav-amp: 35}
  - name: Secondary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Naval Shotgun: 0, Power Maul: 0, Hot-shot Laspistol: 1, Hot-shot Lasgun: 2,
      Storm-bolter: 5, Combi-Flamer: 10, Combi-Grav: 10, Combi-Melta: 10, Combi-Plasma: 10, Grav-pistol: 10,
      Heavy Bolter: 10, Heavy Chainsword: 10, Heavy Flamer: 10, Inferno Pistol: 10, Multi-melta: 10, Plasma Pistol: 10,
      Grav-gun: 15, Lightning claw: 15, Missile Launcher: 15, Power Axe: 15, Power Lance: 15, Power Sword: 15,
      Lascannon: 20, Plasma Cannon: 20, Power Fist: 25, Thunder hammer: 30, Grav-cannon with grav-amp: 35}
  - *upgrades
  - *armoury
  - {name: Wargear, options: {Digital Weapons: 5, First Mate: 5, Melta bombs: 5, Special Issue Ammunition: 5}}
  - {name: Shield, most: 1, options: {Combat Shield: 0, Boarding Shield: 5, Storm Shield: 10}}
  - *dynasty
  - name: Extra Weapon
    most: 1
    options: {Close Combat Weapon: 1, Kraken-tooth dagger: 1, Naval Shotgun: 1, Power Maul: 1, Xenophase Blade: 1,
      Bolt Pistol: 2, Hot-shot Laspistol: 2, Hot-shot Lasgun: 3, Storm-bolter: 6, Combi-Flamer: 11, Combi-Grav: 11,
      Combi-Melta: 11, Combi-Plasma: 11, Grav-pistol: 11, Heavy Bolter: 11, Heavy Chainsword: 11, Heavy Flamer: 11,
      Inferno Pistol: 11, Multi-melta: 11, Plasma Pistol: 11, Grav-gun: 16, Lightning claw: 16, Missile Launcher: 16,
      Power Axe: 16, Power Lance: 16, Power Sword: 16, Wogdon Dueling Pistols: 16, Elephant Blaster: 21, Lascannon: 21,
      Plasma Cannon: 21, Power Fist: 26, Vincentio Power Rapier: 26, Thunder hammer: 31, Grav-cannon with grav-amp: 36}

- name: Eldar Outcast
  role: special
  most: 3
  shared_with: [Ork Freeboota, Tau Emissary, Kroot Mercenary]
  most_with: {Xenophilic Dynasty: 5, Missionary Dynasty: 0}
  core_with: [Xenophilic Dynasty]
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Plasma Grenade]
  rules: [Battle Focus, Xenos Hireling, Fleet]
  groups:
  - name: Weapon
    standard: [Shuriken Catapult]
    least: 1
    most: 1
    options: {Shuriken Catapult: 0, Sniper Rifle: 2, Splinter Rifle: 3, Brace of Pistols: 5, Lasblaster: 5}
  - name: Armour
    most: 1
    options: {Heavy Mesh Armour: {points: 2, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 4}},
      Ranger Cloak: 5}
  - {name: Options, options: {Power Sword: 15}}
  - name: Dynasty
    whole_team: true
    most: 1
    options: {Forge-Bonded Dynasty: 0, Insane Dynasty: 0, Missionary Dynasty: 0, Voidfaring Dynasty: 0,
      Xenophilic Dynasty: 0, Exploratory Dynasty: 1, Militant Dynasty: 1, Scoundrel Dynasty: 5}

- name: Ork Freeboota
  role: special
  most: 3
  most_with: {Xenophilic Dynasty: 5, Missionary Dynasty: 0}
  core_with: [Xenophilic Dynasty]
  points: 8
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Frag Grenade]
  rules: ["'ere We Go", Xenos Hireling, Furious Charge]
  groups:
  - name: Primary Weapon
    standard: [Slugga]
    least: 1
    most: 1
    options: {Shoota: 0, Slugga: 0, Twin-linked Shoota: {points: 3, needs: [Freeboota Nob]},
      Big Choppa: {points: 5, needs: [Freeboota Nob]}, Snazzgun: {points: 5, needs: [Freeboota Nob]},
      Power Claw: {points: 25, needs: [Freeboota Nob]}}
  - name: Secondary Weapon
    standard: [Choppa]
    least: 1
    most: 1
    options: {Choppa: 0, Shoota: 0, Twin-linked Shoota: {points: 3, needs: [Freeboota Nob]},
      Big Choppa: {points: 5, needs: [Freeboota Nob]}, Snazzgun: {points: 5, needs: [Freeboota Nob]},
      Power Claw: {points: 25, needs: [Freeboota Nob]}}
  - name: Options
    options: {Ammo Runt: 3,
      "'eavy armour": {points: 4, profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 4}}, Cybork Body: 5,
      Freeboota Nob: {points: 10, profile: {ws: 4, bs: 2, s: 4, t: 4, w: 2, i: 2, a: 3, ld: 7, sv: 6}}}
  - &dynasty-2
    name: Dynasty
    whole_team: true
    most: 1
    options: {Forge-Bonded Dynasty: 0, Insane Dynasty: 0, Missionary Dynasty: 0, Voidfaring Dynasty: 0,
      Xenophilic Dynasty: 0, Exploratory Dynasty: 1, Militant Dynasty: 1, Scoundrel Dynasty: 1}

- name: Tau Emissary
  role: special
  most: 3
  most_with: {Xenophilic Dynasty: 5, Missionary Dynasty: 0}
  core_with: [Xenophilic Dynasty]
  points: 10
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 1, i: 2, a: 1, ld: 7, sv: 4}
  wargear: [Photon Grenades]
  rules: [Supporting Fire, Xenos Hireling]
  groups:
  - name: Weapon
    standard: [Pulse Rifle]
    least: 1
    most: 1
    options: {Pulse Blaster: 0, Pulse Carbine: 0, Pulse Rifle: 0, Ion Rifle: 10, Rail Rifle: 15}
  - name: Drones
    most: 1
    options: {Lifter Drone: 10, Marker Drone: 10, Stealth Drone: 10, Defence Drone: 15, Pulse Drone: 15}
  - *dynasty-2

- name: Kroot Mercenary
  role: special
  most: 3
  most_with: {Xenophilic Dynasty: 5, Missionary Dynasty: 0}
  core_with: [Xenophilic Dynasty]
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 3, s: 4, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 6}
  rules: [Xenos Hireling, Infiltrate, Move Through Cover, Stealth]
  groups:
  - name: Signature adaptation
    standard: [Chameleon]
    least: 1
    most: 1
    options: {Chameleon: 0, Fast Reflexes: 0, Ork Hybrid: 0}
  - name: Weapon
    standard: [Kroot Rifle]
    least: 1
    most: 1
    options: {Kroot Rifle: 0, Kroot Sniper Rifle: 2, Krootbow: 5}
  - {name: Options, options: {Hyperreactive Nymune Organ: 2, Hunting Hound: 5}}
  - name: Dynasty
    whole_team: true
    most: 1
    options: {Exploratory Dynasty: 0, Forge-Bonded Dynasty: 0, Insane Dynasty: 0, Missionary Dynasty: 0,
      Voidfaring Dynasty: 0, Xenophilic Dynasty: 0, Militant Dynasty: 1, Scoundrel Dynasty: 1}

- name: Chimera
  role: transport
  points: 65
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 3, front: 12, side: 10, rear: 10, hp: 3, capacity: 12}
  wargear: [Searchlight, Smoke Launchers]
  rules: [Lasgun Arrays, Amphibious]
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
  - name: Vehicle Equipment
    options: {Relic Plating: 3, Dozer Blade: 5, Recovery Gear: 5, Hunter-killer Missile: 10, Camo Netting: 15,
      Augur Array: 25}

- name: Taurox
  role: transport
  points: 50
  type: Vehicle (Transport)
  profile: {bs: 3, front: 11, side: 10, rear: 10, hp: 3, capacity: 10}
  wargear: [Twin-linked Autocannon]
  rules: [All-terrain APC]
  groups:
  - name: Vehicle Equipment
    options: {Searchlight: 1, Relic Plating: 3, Dozer Blade: 5, Recovery Gear: 5, Smoke Launchers: 5,
      Hunter-killer Missile: 10, Camo Netting: 15, Augur Array: 25}

- name: Rhino
  role: transport
  points: 35
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 10, rear: 10, hp: 3, capacity: 10}
  wargear: [Storm-bolter, Searchlight, Smoke Launchers]
  rules: [Repair]
  groups:
  - {name: Vehicle Equipment, options: {Dozer Blade: 5, Storm-bolter: 5, Extra Armour: 10, Hunter-killer Missile: 10}}

weapons:
  Autogun: [{name: Autogun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Autopistol: [{name: Autopistol, range: 12", s: 3, ap: -, type: Pistol}]
  Big Choppa: [{name: Big Choppa, range: -, s: '+2', ap: 5, type: 'Melee, Two-handed'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Brace of Pistols:
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  Choppa: [{name: Choppa, range: -, s: User, ap: -, type: Melee}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combi-Flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-Grav:
  - {name: Grav-gun, range: 18", s: '*', ap: 2, type: 'Salvo 2/3, Concussive, Graviton'}
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  Combi-Melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-Plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Elephant Blaster: [{name: Elephant Blaster, range: 36", s: 7, ap: -, type: 'Heavy 1, Sniper, Monster Hunter, Tesla'}]
  Eviscerator: [{name: Eviscerator, range: -, s: x2, ap: 2, type: 'Melee, Armourbane,Unwieldy, Two-handed'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grav-cannon with grav-amp: [{name: Grav-cannon, range: 24", s: '*', ap: 2, type: 'Salvo 3/5, Concussive, Graviton'}]
  Grav-gun: [{name: Grav-gun, range: 18", s: x, ap: 2, type: 'Salvo 2/4, Graviton'}]
  Grav-pistol: [{name: Grav-pistol, range: 12", s: '*', ap: 2, type: 'Pistol, Concussive, Graviton'}]
  Grenade Launcher:
  - {name: Grenade Launcher (krak), range: 24", s: 6, ap: 4, type: 'Assault 1, Blast'}
  - {name: Grenade Launcher (frag), range: 24", s: 3, ap: 6, type: 'Assault 1, Blast'}
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 5, type: Heavy 3}]
  Heavy Chainsword: [{name: Heavy Chainsword, range: -, s: '+2', ap: 5, type: 'Melee, Two-handed'}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Heavy Stubber: [{name: Heavy Stubber, range: 36", s: 4, ap: -, type: Heavy 3}]
  Hot-shot Lasgun: [{name: Hot-shot Lasgun, range: 18", s: 3, ap: 3, type: Rapid Fire}]
  Hot-shot Laspistol: [{name: Hot-shot Laspistol, range: 6", s: 3, ap: '?', type: Pistol}]
  Hunter-killer Missile: [{name: Hunter-killer Missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use'}]
  Inferno Pistol: [{name: Inferno Pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Ion Rifle:
  - {name: Ion Rifle (Overcharge), range: 30", s: 8, ap: 4, type: 'Heavy 1, Blast, Gets Hot'}
  - {name: Ion Rifle (Standard), range: 30", s: 7, ap: 4, type: Rapid Fire}
  Krak Grenade:
  - {name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak Grenade, range: -, s: 6, ap: 4, type: Melee}
  Kraken-tooth dagger: [{name: Kraken-tooth dagger, range: -, s: User, ap: 3, type: 'Melee,Rending, Specialist weapon'}]
  Kroot Rifle:
  - {name: Kroot Rifle, range: 24", s: 4, ap: 6, type: 'Rapid Fire, Krootblades'}
  - {name: Kroot Bladestaff, range: -, s: User, ap: 5, type: 'Melee, Two-handed'}
  Kroot Sniper Rifle:
  - {name: Kroot Sniper Rifle, range: 36", s: x, ap: 6, type: 'Heavy 1, Sniper, Krootblades'}
  - {name: Kroot Bladestaff, range: -, s: User, ap: 5, type: 'Melee, Two-handed'}
  Krootbow:
  - {name: Krootbow, range: 18", s: 1, ap: 6, type: 'Assault 2, Poison (4+), Krootblades'}
  - {name: Kroot Bladestaff, range: -, s: User, ap: 5, type: 'Melee, Two-handed'}
  Lasblaster: [{name: Lasblaster, range: 18", s: 3, ap: 5, type: Assault 3}]
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lasgun: [{name: Lasgun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Laspistol: [{name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}]
  Lidless Stare: [{name: Lidless Stare, range: Template, s: D6+1, ap: D6, type: 'Assault 1, The Warp Stares Back'}]
  Lifter Arm: [{name: Lifter Arm, range: -, s: 2+, ap: 4, type: 'Melee, Rending'}]
  Lightning claw: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Melta bombs: [{name: Melta bombs, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Frag Missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  - {name: Krak Missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  Multi-laser: [{name: Multi-laser, range: 36", s: 6, ap: 6, type: Heavy 3}]
  Multi-melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Naval Shotgun: [{name: Naval Shotgun, range: 12", s: 4, ap: -, type: Assault 2}]
  Naval Shotgun and Boarding Shield: [{name: Naval Shotgun, range: 12", s: 4, ap: -, type: Assault 2}]
  Needle Pistol: [{name: Needle Pistol, range: 12", s: 3, ap: 2, type: 'Pistol, Poisoned (2+)'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Grenade:
  - {name: Plasma grenade, range: -, s: 4, ap: 4, type: Melee}
  - {name: Plasma grenade, range: 8", s: 4, ap: 4, type: 'Assault 1, Blast'}
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Claw: [{name: Power Claw, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Pulse Blaster:
  - {name: Pulse Blaster, range: 0-5", s: 6, ap: 3, type: Assault 2}
  - {name: Pulse Blaster, range: 5-10", s: 5, ap: 5, type: Assault 2}
  - {name: Pulse Blaster, range: 10-15", s: 4, ap: -, type: Assault 2}
  Pulse Carbine: [{name: Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning'}]
  Pulse Drone: [{name: Twin-linked Pulse Carbine, range: 18", s: 5, ap: 5, type: 'Assault 2, Pinning, Twin-linked'}]
  Pulse Rifle: [{name: Pulse Rifle, range: 30", s: 5, ap: '?', type: Rapid Fire}]
  Rail Rifle: [{name: Rail Rifle, range: 30", s: 6, ap: 1, type: Rapid Fire}]
  Servo arm: [{name: Servo arm, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}]
  Shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}]
  Shuriken Catapult: [{name: Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}]
  Shuriken Pistol: [{name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}]
  Slugga: [{name: Slugga, range: 12", s: 4, ap: 6, type: Pistol}]
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, Large Blast, Smoke, One use Only'}]
  Snazzgun: [{name: Snazzgun, range: 24", s: 5, ap: D6, type: Assault 3}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: X, ap: 6, type: 'Heavy 1, Sniper'}]
  Special Issue Ammunition:
  - {name: Dragonfire Bolt, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Ignore Cover'}
  - {name: Kraken Bolt, range: 30", s: 4, ap: 5, type: Rapid Fire}
  - {name: Hellfire Round, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (2+)'}
  - {name: Vengeance Round, range: 18", s: 4, ap: 6, type: 'Rapid Fire, Gets Hot'}
  Splinter Pistol: [{name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}]
  Splinter Rifle: [{name: SplinterRifle, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (4+)'}]
  Storm-bolter: [{name: Storm-bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Thunder hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked Autocannon: [{name: Twin-linked Autocannon, range: 48", s: 7, ap: 4, type: 'Heavy 2, Twin-linked'}]
  Twin-linked Shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: 'Assault 2, Twin-linked'}]
  Venom Talon: [{name: Venom Talon, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}]
  Vincentio Power Rapier: [{name: Vincentio Power Rapier, range: -, s: User, ap: 4, type: 'Melee, Riposte, Poise'}]
  Wogdon Dueling Pistols:
  - {name: Wogdon Dueling Pistols, range: 12", s: 5, ap: -, type: 'Pistol, Master-crafted'}
  - {name: Wogdon Dueling Pistols, range: -, s: 5, ap: -, type: 'Melee, Master-crafted'}
  Xenophase Blade: [{name: Xenophase Blade, range: -, s: User, ap: 3, type: 'Melee, Phasing'}]
