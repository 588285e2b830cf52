name: Space Wolves
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Wolf Guard Pack Leader
  role: leader
  points: 24
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [Pack Leader, Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Helbiter: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Storm Shield: 15, Wulfjaw: 15, Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Tyrfang: 25,
      Thunder Hammer: 30}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Helbiter: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Storm Shield: 15, Wulfjaw: 15, Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Tyrfang: 25,
      Thunder Hammer: 30}
  - name: Wargear
    options: {Melta Bomb: 5, Fenrisian Wolf: {points: 8, most: 2}, Back banner: 10, Digital Weapons: 10,
      Jump Pack (Pack Leader): 10,
      Space Marine Bike (Pack Leader): {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - &upgrades
    name: Upgrades
    options: {Cyberwolf: {points: 10, needs: [Fenrisian Wolf]}, Master-Crafted: 10, Overcharged: 10}
  - &armoury
    name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Smoke Grenades: 10, Suspensors: 10,
      Mark of Wulfen: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, ld: 9, sv: 3}},
      Totem of the Hunt: 15}
  - &pack-leader-armoury
    name: Pack Leader Armoury
    options: {Keen Senses: 5, Pelt of the Dire Wolf: 10, Wolf Helm: 15}
  - &leader-armoury
    name: Leader Armoury
    most: 1
    options: {Wolf Tail Talisman: 5, Saga of the Frostrunner: 10, Wolftooth Necklace: 10, Amulet of Russ: 15,
      Mark of Wulfen: 15, Saga of the Bear: 15, Saga of the Beastslayer: 15, Saga of the Hunter: 15,
      Saga of the Warrior-born: 15, Saga of the Wolfkin: 15, Bifrost Gauntlets: 20}

- name: Thunderwolf Cavalry Pack Leader
  role: leader
  points: 60
  type: Cavalry (Character)
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 4, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Thunderwolf Mount]
  rules: [Pack Leader, Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Helbiter: 10, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Storm Shield: 15, Wulfjaw: 15, Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20,
      Power Fist: 25, Tyrfang: 25, Thunder Hammer: 30}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Helbiter: 10, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Storm Shield: 15, Wulfjaw: 15, Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Tyrfang: 25,
      Thunder Hammer: 30}
  - &wargear {name: Wargear, options: {Melta Bomb: 5, Fenrisian Wolf: {points: 8, most: 2}}}
  - name: Upgrades
    options: {Cyberwolf: {points: 10, needs: [Fenrisian Wolf]}, Master-Crafted: 10,
      Overcharged: {points: 10, needs: [Boltgun, Bolt Pistol, Plasma Pistol]}}
  - name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Jagged Barding: 10, Smoke Grenades: 10,
      Suspensors: 10, Mark of Wulfen: {points: 15, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, ld: 9, sv: 3}},
      Totem of the Hunt: 15}
  - *pack-leader-armoury
  - *leader-armoury

- name: Long Fang Ancient
  role: leader
  points: 24
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Helbiter: 10, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Wulfjaw: 15, Helfrost Rifle: 20, Power Fist: 25, Tyrfang: 25}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Flamer: 5, Helbiter: 10, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Wulfjaw: 15, Helfrost Rifle: 20, Power Fist: 25, Tyrfang: 25}
  - &armoury-2
    name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Smoke Grenades: 10, Suspensors: 10,
      Totem of the Hunt: 15}
  - *leader-armoury
  - {name: Upgrades, options: {Master-Crafted: 10, Overcharged: 10}}
  - {name: Options, options: {Melta Bomb: 5}}

- name: Rune Skald
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [Psyker (Mastery Level 1), Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - &primary-weapon
    name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Helbiter: 10,
      Plasma Pistol: 10, Wulfjaw: 15, Tyrfang: 25}
  - name: Secondary Weapon
    standard: [Runic Stave]
    least: 1
    most: 1
    options: {Runic Axe: 0, Runic Stave: 0, Runic Sword: 0, Helbiter: 10, Wulfjaw: 15, Tyrfang: 25}
  - name: Wargear
    options: {Melta Bomb: 5, Fenrisian Wolf: {points: 8, most: 2}, Digital Weapons: 10, Jump Pack: 10, Psychic Hood: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - *upgrades
  - *armoury
  - *leader-armoury
  - {name: Rune Skald Armoury, options: {Chooser of the Slain: 5, Staff of Blizzard: 10}}
  - name: Options
    options: {Rune priest: {points: 10, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 3}}}

- name: Wolf Skald
  role: leader
  points: 65
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Healing Balms, Krak Grenade, Frag Grenade]
  rules: [Oath of War, Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack, Fearless]
  groups:
  - *primary-weapon
  - &secondary-weapon
    name: Secondary Weapon
    standard: [Crozius Arcanum]
    least: 1
    most: 1
    options: {Crozius Arcanum: 0, Helbiter: 10, Wulfjaw: 15, Tyrfang: 25}
  - name: Wargear
    options: {Melta Bomb: 5, Fenrisian Wolf: {points: 8, most: 2}, Digital Weapons: 10, Jump Pack: 10, Psychic Hood: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Wolf Amulet: 25}
  - *upgrades
  - *armoury
  - *leader-armoury
  - &wolf-skald-armoury {name: Wolf Skald Armoury, options: {Allfather Totem: 20}}
  - name: Options
    options: {Wolf priest: {points: 10, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 3}},
      Runic Armour: {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}}}

- name: Wolf Skald (Terminator)
  role: leader
  points: 85
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Healing Balms]
  rules: [Oath of War, Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack, Fearless]
  groups:
  - name: Primary Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-Flamer: 5, Combi-Melta: 5, Combi-Plasma: 5, Helbiter: 10, Wulfjaw: 15, Tyrfang: 25}
  - *secondary-weapon
  - {name: Wargear, options: {Wolf Amulet: 15}}
  - &armoury-3
    name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Smoke Grenades: 10, Suspensors: 10,
      Mark of Wulfen: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, ld: 9, sv: 2}},
      Totem of the Hunt: 15}
  - *leader-armoury
  - *wolf-skald-armoury
  - name: Upgrades
    options: {Master-Crafted: 10,
      Overcharged: {points: 10, needs: [Storm Bolter, Combi-Flamer, Combi-Plasma, Combi-Melta]}}
  - name: Options
    options: {Wolf priest: {points: 20, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 2}}}

- name: Wulfen Pack Leader
  role: leader
  points: 48
  type: Infantry (Character)
  profile: {ws: 5, bs: 2, s: 5, t: 4, w: 2, i: 5, a: 4, ld: 9, sv: 4}
  rules: [Wulfen Pack Leader, Inspiring Presence, And They Shall Know No Fear, Counter-attack, Rage, Feel No Pain,
    Bounding Lope, Death Frenzy]
  groups:
  - name: Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Great Frost Axe: 8, Helbiter: 10, Dual Frost Claws: 12, Wulfjaw: 15,
      Thunder Hammer and Storm Shield: 25, Tyrfang: 25}
  - {name: Upgrades, options: {Master-Crafted: 10, Overcharged: {points: 10, needs: [Stormfrag auto launcher]}}}
  - name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Smoke Grenades: 10, Suspensors: 10,
      Mark of Wulfen: 15, Totem of the Hunt: 15}
  - *leader-armoury
  - &options {name: Options, options: {Stormfrag auto launcher: 2}}

- name: Wolf Guard Pack Leader (Terminator)
  role: leader
  points: 39
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Pack Leader, Inspiring Presence, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - &armour
    name: Armour
    standard: [Indomitus Pattern Armour]
    least: 1
    most: 1
    options: {Indomitus Pattern Armour: 0, Tartaros Pattern: 5, Cataphractii Pattern Armour: 10}
  - name: Terminator Weapon 1
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Power Axe: 10, Frost Axe: 15,
      Wulfjaw: 15, Wolf Claw: 20, Tyrfang: 25, Thunder Hammer: 30}
  - name: Terminator Weapon 2
    standard: [Power Axe]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Storm Shield: 0, Frost Axe: 5,
      Frost Sword: 5, Power Fist: 10, Wolf Claw: 10, Chainfist: 15, Thunder Hammer: 15, Wulfjaw: 15, Tyrfang: 25}
  - *armoury-3
  - *pack-leader-armoury
  - *leader-armoury
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-Launchers: 10}}
  - name: Upgrades
    options: {Master-Crafted: 10,
      Overcharged: {points: 10, needs: [Combi-Melta, Combi-Plasma, Combi-Flamer, Storm Bolter]}}

- name: Skyclaw
  role: core
  most: 5
  unlimited_with: [Jump Pack (Pack Leader)]
  points: 15
  type: Jump Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade]
  groups:
  - &primary-weapon-2
    name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25}
  - &secondary-weapon-2
    name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Flamer: 5, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15, Power Fist: 25}

- name: Grey Hunter
  role: core
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Meltagun: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power Fist: 25}
  - name: Secondary Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Meltagun: 10, Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power Fist: 25}
  - name: Extra Weapon
    most: 1
    options: {Close Combat Weapon: 2, Flamer: 7, Meltagun: 12, Plasma Gun: 17, Power Axe: 17, Power Lance: 17,
      Power Maul: 17, Power Sword: 17, Power Fist: 27}
  - *armoury-2

- name: Blood Claw
  role: core
  points: 12
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - *primary-weapon-2
  - *secondary-weapon-2
  - *armoury-2

- name: Wolf Scout
  role: core
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Secondary Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Space Marine Shotgun: 0, Sniper Rifle: 1, Flamer: 5, Heavy Bolter: 10,
      Meltagun: 10, Plasma Pistol: 10, Missile Launcher: 15, Plasma Gun: 15, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15}
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Heavy Bolter: 10, Meltagun: 10, Missile Launcher: 15, Plasma Gun: 15}
  - *armoury-2
  - &upgrades-2 {name: Upgrades, options: {Flakk missiles: {points: 10, needs: [Missile Launcher]}}}
  - {name: Options, options: {Camo Cloak: 2}}

- name: Swiftclaw Biker
  role: core
  most: 3
  shared_with: [Swiftclaw Attack Bike]
  unlimited_with: [Space Marine Bike (Pack Leader)]
  points: 20
  type: Bike
  profile: {ws: 3, bs: 3, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Space Marine Bike]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15, Power Fist: 25}

- name: Swiftclaw Attack Bike
  role: core
  most: 1
  points: 35
  type: Bike
  profile: {ws: 3, bs: 3, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}
  wargear: [Attack Bike, Frag Grenade, Krak Grenade]
  groups:
  - {name: Weapon, standard: [Heavy Bolter], least: 1, most: 1, options: {Heavy Bolter: 0, Multi Melta: 10}}
  - {name: Upgrades, options: {Hand Flamer: 0}}
  - {name: Options, options: {Space Marine Bike: 0}}

- name: Fenrisian Wolf Pack
  role: core
  models:
  - name: Fenrisian Wolf
    count: 5
    points: 8
    type: Beast
    profile: {ws: 4, bs: 0, t: 4, w: 1, i: 4, a: 2, ld: 5, sv: 6}
    groups:
    - {name: Options, options: {Cyberwolf: {points: 10, profile: {ws: 4, bs: 0, t: 4, w: 1, i: 4, a: 4, ld: 6, sv: 4}}}}

- name: Wolf Guard Terminator
  role: special
  core_with: [Wolf Guard Pack Leader (Terminator)]
  points: 33
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - *armour
  - name: Terminator Weapon 1
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Heavy Flamer: 0, Storm Bolter: 0, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Power Axe: 10,
      Frost Axe: 15, Assault cannon: 20, Thunder Hammer: 30}
  - name: Terminator Weapon 2
    standard: [Power Sword]
    least: 1
    most: 1
    options: &terminator-weapon-2-list {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Storm Shield: 0,
      Frost Axe: 5, Frost Sword: 5, Power Fist: 10, Wolf Claw: 10, Chainfist: 15, Thunder Hammer: 15}
  - *armoury-2
  - {name: Options, options: {Cyclone Missile Launcher: 25}}

- name: Wolf Guard
  role: special
  points: 24
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Storm Shield: 15,
      Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Thunder Hammer: 30}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10,
      Plasma Pistol: 10, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Storm Shield: 15,
      Frost Axe: 20, Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Thunder Hammer: 30}
  - *armoury-2
  - name: Wargear
    options: {Jump Pack: 3, Melta Bomb: 5,
      Space Marine Bike: {points: 7, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}}}

- name: Iron Priest
  role: special
  most: 1
  points: 55
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 8, sv: 2}
  wargear: [Krak Grenade, Frag Grenade, Servo-arm, Thunder Hammer]
  rules: [Battlesmith, And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - {name: Weapon, standard: [Boltgun], least: 1, most: 1, options: {Bolt Pistol: 0, Boltgun: 0}}
  - *armoury-2
  - name: Wargear
    options: {Melta Bomb: 5, Digital Weapons: 10, Jump Pack: 10, Cyberwolf: {points: 15, most: 4},
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 8, sv: 2}},
      Thunderwolf Mount: {points: 50, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 3, ld: 8, sv: 2}}}

- name: Thunderwolf Cavalry
  role: special
  points: 40
  type: Cavalry (Character)
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 4, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Thunderwolf Mount]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Plasma Pistol: 10}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Frost Axe: 20,
      Frost Sword: 20, Wolf Claw: 20, Power Fist: 25, Thunder Hammer: 30}
  - {name: Wargear, options: {Melta Bomb: 5}}
  - name: Armoury
    options: {Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5, Targeter: 5, Jagged Barding: 10, Smoke Grenades: 10,
      Suspensors: 10, Totem of the Hunt: 15}

- name: Lone Wolf
  role: special
  most: 1
  points: 20
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 8, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [Pack of one, Glorious Death, Acute Senses, Counter-attack, Feel No Pain, Monster Hunter, Fearless]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Plasma Pistol: 10,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Storm Shield: 15, Frost Axe: 20, Frost Sword: 20,
      Wolf Claw: 20, Power Fist: 25, Thunder Hammer: 30}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Storm Bolter: 5, Combi-Flamer: 10, Combi-Melta: 10, Combi-Plasma: 10, Plasma Pistol: 10,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Storm Shield: 15, Frost Axe: 20, Frost Sword: 20,
      Wolf Claw: 20, Power Fist: 25, Thunder Hammer: 30}
  - *wargear
  - {name: Upgrades, options: {Cyberwolf: {points: 10, needs: [Fenrisian Wolf]}}}
  - *armoury-2
  - {name: Weapons, options: {Two Wolf Claws: 0}}

- name: Lone Wolf (Terminator)
  role: special
  most: 1
  points: 40
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 8, sv: 2}
  rules: [Pack of one, Glorious Death, Acute Senses, Counter-attack, Fearless, Feel No Pain, Monster Hunter]
  groups:
  - name: Terminator Weapon 1
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-Flamer: 5, Combi-Melta: 5, Combi-Plasma: 5, Power Axe: 10, Frost Axe: 15,
      Wolf Claw: 20, Thunder Hammer: 30}
  - name: Terminator Weapon 2
    standard: [Power Axe]
    least: 1
    most: 1
    options: *terminator-weapon-2-list
  - *armour
  - *terminator-armoury
  - *armoury-2

- name: Wulfen
  role: special
  most: 3
  core_with: [Wulfen Pack Leader]
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 2, s: 5, t: 4, w: 2, i: 5, a: 3, ld: 8, sv: 4}
  rules: [And They Shall Know No Fear, Counter-attack, Rage, Feel No Pain, Death Frenzy, Bounding Lope]
  groups:
  - name: Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Great Frost Axe: 8, Dual Frost Claws: 12, Thunder Hammer and Storm Shield: 25}
  - *armoury-2
  - *options

- name: Long Fang
  role: special
  most: 0
  one_more_for: {Grey Hunter: 5}
  points: 15
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 9, sv: 3}
  wargear: [Krak Grenade, Frag Grenade]
  rules: [And They Shall Know No Fear, Acute Senses, Counter-attack]
  groups:
  - name: Primary Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Heavy Bolter: 10, Multi Melta: 10, Missile Launcher: 15, Plasma Cannon: 15, Lascannon: 20}
  - name: Secondary Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Heavy Bolter: 10, Multi Melta: 10, Missile Launcher: 15, Plasma Cannon: 15, Lascannon: 20}
  - *armoury-2
  - *upgrades-2

- name: Rhino
  role: transport
  most: 1
  points: 35
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Searchlight, Smoke Launchers, Storm Bolter]
  rules: [Repair]
  groups:
  - &vehicle-equipment
    name: Vehicle Equipment
    options: {Extra Armour: 0, Dozer Blade: 5, Storm Bolter: 5, Hunter-Killer Missile: 10}

- name: Razorback
  role: transport
  most: 1
  points: 55
  type: 'Vehicle (Tank, Fast, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 6}
  wargear: [Searchlight, Smoke Launchers]
  groups:
  - name: Weapon
    standard: [Twin-linked heavy bolter]
    least: 1
    most: 1
    options: {Twin-linked heavy bolter: 0, Twin-linked heavy Flamer: 0, Lascannon and twin-linked plasma gun: 20,
      Twin-linked assault cannon: 20, Twin-linked lascannon: 20}
  - *vehicle-equipment

- name: Drop Pod
  role: transport
  most: 1
  points: 35
  type: 'Vehicle (Open-topped, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 11, hp: 3, capacity: 10}
  rules: [Drop Pod Assault, Immobile, Inertial Guidance System]
  groups:
  - {name: Weapon, standard: [Storm Bolter], most: 1, options: {Storm Bolter: 0, Deathwind Launcher: 15}}
  - {name: Options, options: {Locator Beacon: 10}}

weapons:
  Assault cannon: [{name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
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
  Crozius Arcanum: [{name: Crozius Arcanum, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Cyclone Missile Launcher:
  - {name: Cyclone Missile Launcher (Frag), range: 48", s: 4, ap: 6, type: 'Heavy 2, Blast'}
  - {name: Cyclone Missile Launcher (Krak), range: 48", s: 8, ap: 3, type: Heavy 2}
  Deathwind Launcher: [{name: Deathwind Launcher, range: 12", s: 5, ap: -, type: 'Heavy 1, Large Blast'}]
  Dual Frost Claws: [{name: Dual Frost Claws, range: -, s: '+1', ap: 2, type: 'Melee, Shred, Specialist weapon'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Frost Axe: [{name: Frost Axe, range: -, s: '+2', ap: 2, type: 'Melee, Unwieldy'}]
  Frost Sword: [{name: Frost Sword, range: -, s: '+1', ap: 3, type: Melee}]
  Great Frost Axe: [{name: Great Frost Axe, range: -, s: '+3', ap: 2, type: 'Melee, Reaping Swing, Two-handed'}]
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 5, type: Heavy 3}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Helbiter: [{name: Helbiter, range: 12", s: 5, ap: 4, type: 'Pistol, Helfrost'}]
  Helfrost Rifle: [{name: Helfrost Rifle, range: 24", s: 6, ap: 3, type: 'Assault 1, Helfrost'}]
  Hunter-Killer Missile: [{name: Hunter-Killer Missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Krak Grenade:
  - {name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak Grenade, range: -, s: 6, ap: 4, type: Melee}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lascannon and twin-linked plasma gun:
  - {name: Twin-linked Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin-linked'}
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Frag Missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  - {name: Krak Missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  Multi Melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Runic Axe: [{name: Runic Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy, Ward'}]
  Runic Stave: [{name: Runic Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Ward, Concussive'}]
  Runic Sword: [{name: Runic Sword, range: -, s: User, ap: 3, type: 'Melee, Force, Ward'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, Blast, One Use Only, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: X, ap: 6, type: 'Heavy 1, Sniper'}]
  Space Marine Shotgun: [{name: Space Marine Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Staff of Blizzard: [{name: Staff of Blizzard, range: Template, s: 4, ap: -, type: 'Assault 1, Blind'}]
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Stormfrag auto launcher: [{name: Stormfrag auto launcher, range: 12", s: 4, ap: 5, type: Assault D3}]
  Thunder Hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Thunder Hammer and Storm Shield: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked assault cannon: [{name: Twin-linked Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending, Twin-linked'}]
  Twin-linked heavy bolter: [{name: Twin-linked Heavy Bolter, range: 36", s: 5, ap: 5, type: 'Heavy 3, Twin-linked'}]
  Twin-linked heavy Flamer: [{name: Twin-linked Heavy Flamer, range: Template, s: 5, ap: 4, type: 'Assault 1, Twin-linked'}]
  Twin-linked lascannon: [{name: Twin-linked Lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Twin-linked'}]
  Two Wolf Claws: [{name: Wolf Claw, range: -, s: '+1', ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Tyrfang: [{name: Tyrfang, range: -, s: '+1', ap: 3, type: 'Melee, Marked'}]
  Wolf Claw: [{name: Wolf Claw, range: -, s: '+1', ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Wulfjaw: [{name: Wulfjaw, range: -, s: '+1', ap: 4, type: 'Melee, Rending, Strikedown'}]
