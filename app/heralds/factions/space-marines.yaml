name: Space Marines
core: {least: 1, most: 20}
special: {most: 5}

units:
- name: Sergeant
  role: leader
  points: 14
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10, Grav-pistol: 15,
      Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Parthian's Judgement: {points: 25, needs: [Veteran], team_needs: [White Scars]}, Power Fist: 25,
      Relic blade: {points: 25, needs: [Jump Pack (Sergeant)]},
      The Mail of the Chapter: {points: 30, needs: [Veteran],
        team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Thunder Hammer: 30}
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Plasma pistol: 10, Grav-pistol: 15, Lightning claw: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Parthian's Judgement: {points: 25, needs: [Veteran], team_needs: [White Scars]}, Power Fist: 25,
      Relic blade: {points: 25, needs: [Jump Pack (Sergeant)]},
      The Mail of the Chapter: {points: 30, needs: [Veteran],
        team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Thunder Hammer: 30}
  - &armoury
    name: Armoury
    options: {Armorium Cherub: 5, Auspex: 5, Auxiliary Grenade Launcher: 5, Bionics: 5,
      Crusader Seals: {points: 5, team_needs: [Black Templars]}, Targeter: 5, Master-Crafted Weapon: 10,
      Overcharged Weapon: 10, Smoke Grenades: 10, Suspensors: 10, Team Standard: 15,
      Standard of Black Reach: {points: 20, team_needs: [Ultramarines]}}
  - &leader-armoury
    name: Leader Armoury
    options: {Oath of the Tireless Crusader: 5, Condemnor Grenade: {points: 10, team_needs: [Black Templars]},
      Marksman's Honour: 10, Purity Seal: 10, Hunter's Instinct: {points: 15, team_needs: [White Scars]},
      Refractor Field: 15, Armour of Alacrity: 20}
  - &sergeants-armoury
    name: Sergeants Armoury
    options: {Signum: 5, Imperial Laurel: 10, Larraman's Blessing: 15,
      Icon of Rynn: {points: 20, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Sacred Standard: 20}
  - name: Options
    options: {Combat Shield: 5, Melta Bomb: 5, Special Issue Ammunition: {points: 5, needs: [Veteran]}, Back Banner: 10,
      Digital weapons: 10, Jump Pack (Sergeant): 10,
      Narthecium (Veteran Sergeant): {points: 10, needs: [Veteran], team_needs: [Red Scorpions]}, Teleport Homer: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Black Wings: {points: 15, team_needs: [Raven Guard]}, Space Marine Bike (Sergeant): 15,
      Storm Shield: {points: 15, needs: [Veteran]},
      Shield of the Ancestors: {points: 20, needs: [Veteran], team_needs: [White Scars]}}
  - &chapter-tactics
    name: Chapter Tactics
    whole_team: true
    most: 1
    options: {Astral Claws: 0, Black Templars: 0, Blood Ravens: 0, Carcharodons: 0, Executioners: 0, Fire Hawks: 0,
      Imperial Fists: 0, Imperial Fists (Sentinels of Terra): 0, Iron Hands: 0, Mantis Warriors: 0, Minotaurs: 0,
      Raptors: 0, Raven Guard: 0, Red Hunters: 0, Red Scorpions: 0, Salamanders: 0, Star Phantoms: 0, Ultramarines: 0,
      White Scars: 0}

- name: Terminator Sergeant
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Veteran]
  rules: [Inspiring Presence]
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
    options: {Power Sword: 0, Lightning claw: 5, Storm Shield: 5, Power Fist: 10, Chainfist: 15, Thunder Hammer: 15}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 6, Combi-grav: 6, Combi-melta: 6, Combi-plasma: 6, Lightning claw: 10,
      Thunder Hammer: 25}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Sword, Storm Bolter]
    options: {Pair of Lightning Claws: 0}
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-launchers: 10}}
  - &leader-armoury-2
    name: Leader Armoury
    options: {Oath of the Tireless Crusader: 5, Condemnor Grenade: {points: 10, team_needs: [Black Templars]},
      Marksman's Honour: 10, Purity Seal: 10, Hunter's Instinct: {points: 15, team_needs: [White Scars]},
      Refractor Field: 15}
  - *armoury
  - *sergeants-armoury
  - *chapter-tactics

- name: Company Champion
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade]
  rules: [Duelist, Inspiring Presence, And They Shall Know No Fear, Honour or Death]
  groups:
  - {name: Armour, standard: [Power Armour], least: 1, most: 1, options: {Power Armour: 0, Artificer Armour: 15}}
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Relic blade: 10, Thunder Hammer: 15}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Salamanders]},
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}}
  - {name: Shield, standard: [Combat Shield], least: 1, most: 1, options: {Combat Shield: 0, Storm Shield: 15}}
  - *armoury
  - *leader-armoury
  - {name: Champion Armoury, options: {Valour Crest: 10}}
  - name: Options
    options: {Melta Bomb: 5, Jump Pack: 10, Black Wings: {points: 15, team_needs: [Raven Guard]},
      Space Marine Bike: {points: 15, profile: {ws: 5, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - *chapter-tactics

- name: Centurion Sergeant
  role: leader
  points: 55
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Inspiring Presence, And They Shall Know No Fear, Move Through Cover, Slow and Purposeful, Very Bulky,
    Decimator Protocols]
  groups:
  - &arm-mounted-weapons
    name: Arm-mounted Weapons
    standard: [Two siege Drills and Twin-linked flamer]
    least: 1
    most: 1
    options: {Twin-linked heavy bolter: 0, Two siege Drills and Twin-linked flamer: 0,
      Two siege Drills and Twin-linked meltagun: 5, Twin-linked lascannon: 15, Grav-cannon and grav-amp: 25}
  - &chest-mounted-weapons
    name: Chest-mounted Weapons
    standard: [Ironclad assault launchers]
    least: 1
    most: 1
    options: {Hurricane bolter: 0, Ironclad assault launchers: 0, Missile Launcher: 10}
  - *armoury
  - *leader-armoury
  - *chapter-tactics

- name: Lexicanium
  role: leader
  most: 1
  most_with: {Black Templars: 0}
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Inspiring Presence, Psyker (Mastery Level1)]
  groups:
  - &first-weapon
    name: First Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: {Force Axe: 0, Force Stave: 0, Force Sword: 0, Soulstorm Staff: 10}
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10, Grav-pistol: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}}
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Melta Bomb: 5,
      Codicier: {points: 10, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 3}}, Digital weapons: 10,
      Jump Pack: 10, Psychic hood: 10, Teleport Homer: 10, Black Wings: {points: 15, team_needs: [Raven Guard]},
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - *chapter-tactics

- name: Scout Sergeant
  role: leader
  points: 11
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Krak grenade, Scout Armour]
  rules: [Scout Biker Leader, Inspiring Presence, And They Shall Know No Fear, Infiltrate, Scout, Move Through Cover]
  groups:
  - name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Space Marine shotgun: 0, Sniper Rifle: 1, Storm Bolter: 5,
      Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Hand Flamer: {points: 10, team_needs: [Fire Hawks]},
      Plasma pistol: 10, Grav-pistol: 15, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}, Power Fist: 25, Thunder Hammer: 30}
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10, Grav-pistol: 15,
      Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}, Power Fist: 25, Thunder Hammer: 30}
  - *sergeants-armoury
  - *leader-armoury-2
  - *armoury
  - name: Options
    options: {Camo Cloak: 2, Melta Bomb: 5, Space Marine Bike (Sergeant): 7, Digital weapons: 10, Teleport Homer: 10,
      Veteran: {points: 10, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 4}}}
  - *chapter-tactics

- name: Warden
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour, Crozius Arcanum]
  rules: [Battle Liturgies, Inspiring Presence, Zealot]
  groups:
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10, Grav-pistol: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}, Power Fist: 25}
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Melta Bomb: 5,
      Chaplain: {points: 10, profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 3}}, Digital weapons: 10,
      Jump Pack: 10, Teleport Homer: 10, Black Wings: {points: 15, team_needs: [Raven Guard]},
      Holy Artefact: {points: 15, team_needs: [Black Templars]},
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Rosarius: 20}
  - *chapter-tactics

- name: Chaplain in Terminator Armour
  role: leader
  points: 65
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 2}
  wargear: [Crozius Arcanum]
  rules: [Battle Liturgies, Zealot, Inspiring Presence]
  groups:
  - *terminators-armour
  - name: Ranged weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Combi-flamer: 5, Combi-grav: 5, Combi-melta: 5, Combi-plasma: 5}
  - *leader-armoury
  - *armoury
  - *terminator-armoury
  - {name: Options, options: {Holy Artefact: {points: 15, team_needs: [Black Templars]}, Rosarius: 15}}
  - *chapter-tactics

- name: Sword Brother
  role: leader
  needs: [Black Templars]
  points: 24
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [Righteous Zeal]
  groups:
  - name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Heavy Chainsword: 10, Plasma pistol: 10,
      Grav-pistol: 15, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Witchbane: {points: 15, team_needs: [Black Templars]}, Power Fist: 25, Thunder Hammer: 30}
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Heavy Chainsword: 10, Plasma pistol: 10,
      Grav-pistol: 15, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Witchbane: {points: 15, team_needs: [Black Templars]}, Power Fist: 25, Thunder Hammer: 30}
  - *armoury
  - *leader-armoury
  - *sergeants-armoury
  - name: Options
    options: {Combat Shield: 5, Melta Bomb: 5, Back Banner: 10, Digital weapons: 10, Teleport Homer: 10,
      Storm Shield: 15}
  - *chapter-tactics

- name: Sternguard Veteran Sergeant
  role: leader
  points: 24
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour, Special Issue Ammunition]
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10, Stalker Storm Bolter: 10,
      Grav-pistol: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Parthian's Judgement: {points: 25, team_needs: [White Scars]},
      The Mail of the Chapter: {points: 30, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]}}
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Plasma pistol: 10, Stalker Storm Bolter: 10, Grav-pistol: 15,
      Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Parthian's Judgement: {points: 25, team_needs: [White Scars]},
      The Roar of Terra: {points: 25, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      The Mail of the Chapter: {points: 30, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]}}
  - *armoury
  - *leader-armoury
  - *sergeants-armoury
  - name: Options
    options: {Melta Bomb: 5, Back Banner: 10, Digital weapons: 10,
      Narthecium (Veteran Sergeant): {points: 10, team_needs: [Red Scorpions]}, Teleport Homer: 10,
      Shield of the Ancestors: {points: 20, team_needs: [White Scars]}}
  - *chapter-tactics

- name: Vanguard Veteran Sergeant
  role: leader
  points: 24
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [Squad Leader, Inspiring Presence, And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Chainsword: 0, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]},
      Hand Flamer: {points: 10, team_needs: [Salamanders]}, Lightning claw: 10, Plasma pistol: 10, Power Axe: 10,
      Power Lance: 10, Power Maul: 10, Power Sword: 10, Grav-pistol: 15, Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Power Fist: 20, Relic blade: 20, Parthian's Judgement: {points: 25, team_needs: [White Scars]},
      Thunder Hammer: 25,
      The Mail of the Chapter: {points: 30, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]}}
  - name: Second Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Lightning claw: 10,
      Plasma pistol: 10, Power Axe: 10, Power Lance: 10, Power Maul: 10, Power Sword: 10, Grav-pistol: 15,
      Teeth of Legion: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Witchbane: {points: 15, team_needs: [Black Templars]}, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Power Fist: 20, Relic blade: 20, Parthian's Judgement: {points: 25, team_needs: [White Scars]},
      Thunder Hammer: 25,
      The Mail of the Chapter: {points: 30, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]}}
  - *armoury
  - *leader-armoury
  - *sergeants-armoury
  - name: Options
    options: {Combat Shield: 5, Melta Bomb: 5, Back Banner: 10, Digital weapons: 10, Jump Pack (Sergeant): 10,
      Teleport Homer: 10, Black Wings: {points: 15, team_needs: [Raven Guard]}, Storm Shield: 15,
      Shield of the Ancestors: {points: 20, team_needs: [White Scars]}}
  - *chapter-tactics

- name: Terminator Codicier
  role: leader
  most: 1
  most_with: {Black Templars: 0}
  points: 75
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, sv: 2}
  rules: [Inspiring Presence, Psyker (Mastery Level1)]
  groups:
  - *first-weapon
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Boltgun: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Hand Flamer: {points: 10, team_needs: [Fire Hawks, Salamanders]}, Plasma pistol: 10,
      Grav-pistol: 15,
      The Blizzard of Inwit: {points: 15, team_needs: [Imperial Fists, Imperial Fists (Sentinels of Terra)]},
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}}
  - *armoury
  - *leader-armoury-2
  - {name: Options, options: {Melta Bomb: 5, Digital weapons: 10, Psychic hood: 10, Teleport Homer: 10}}
  - *chapter-tactics

- name: Techmarine (Leader)
  role: leader
  needs: [Iron Hands]
  points: 65
  type: Infantry
  profile: {ws: 4, bs: 5, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear, Inspiring Presence]
  groups:
  - &first-weapon-2
    name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Plasma pistol: 10, Grav-pistol: 15, Lightning claw: 15,
      Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]}, Power Fist: 25, Thunder Hammer: 30}
  - &second-weapon
    name: Second Weapon
    standard: [Power Axe]
    least: 1
    most: 1
    options: {Power Axe: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Hand Flamer: {points: 10, team_needs: [Fire Hawks]}, Plasma pistol: 10, Grav-pistol: 15, Lightning claw: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Axe of Isstvaan: {points: 20, team_needs: [Iron Hands]},
      Power Fist: 25, Thunder Hammer: 30}
  - &servo {name: Servo, standard: [Servo-arm], least: 1, most: 1, options: {Servo-arm: 0, Servo-harness: 25}}
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Melta Bomb: 5, Digital weapons: 10, Photon Beam: 10, Teleport Homer: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 5, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 2}}}
  - *chapter-tactics

- name: Tactical Marine
  role: core
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear]
  groups:
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: {points: 0, team_needs: [Carcharodons]}, Flamer: 5, Heavy Bolter: 10,
      Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15, Missile Launcher: 15, Plasma Cannon: 15,
      Plasma Gun: 15, Lascannon: 20, Grav Cannon: 35}
  - &upgrades {name: Upgrades, options: {Flakk missile: {points: 10, needs: [Missile Launcher]}}}
  - {name: Options, options: {Additional Chainsword: {points: 1, team_needs: [Carcharodons]}, Suspensor: 10}}

- name: Scout
  role: core
  points: 11
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Krak grenade, Scout Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear, Scout, Infiltrate, Move Through Cover]
  groups:
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Space Marine shotgun: 0, Sniper Rifle: 1, Heavy Bolter: 8,
      Missile Launcher: 15}
  - name: Upgrades
    options: {Hellfire shells: {points: 5, needs: [Heavy Bolter]},
      Flakk missile: {points: 10, needs: [Missile Launcher]}}
  - {name: Options, options: {Camo Cloak: 2}}

- name: Assault Marine
  role: core
  most: 5
  unlimited_with: [Jump Pack (Sergeant), Vanguard Veteran Sergeant]
  points: 14
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Flamer: 5, Plasma pistol: 15}
  - {name: Second Weapon, standard: [Chainsword], least: 1, most: 1, options: {Chainsword: 0, Eviscerator: 25}}
  - {name: Options, options: {Jump Pack: 3}}

- name: Scout Biker
  role: core
  most: 3
  unlimited_with: [Space Marine Bike (Sergeant)]
  points: 18
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Space Marine Bike, Frag grenade, Krak grenade, Scout Armour, Bolt Pistol, Space Marine shotgun]
  rules: [And They Shall Know No Fear, Scout, Infiltrate]
  groups:
  - name: Weapon
    standard: [Twin-linked boltgun]
    least: 1
    most: 1
    options: {Twin-linked boltgun: 0, Astartes grenade launcher: 5}

- name: Space Marine Biker
  role: core
  most: 3
  unlimited_with: [Space Marine Bike (Sergeant)]
  points: 21
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Space Marine Bike, Frag grenade, Krak grenade, Power Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear]
  groups:
  - name: Options
    options: {Attack Bike upgrade (Heavy Bolter): {points: 19, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}},
      Attack Bike upgrade (Multi-melta): {points: 29, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 3}}}

- name: Initiate
  role: core
  needs: [Black Templars]
  points: 14
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag grenade, Krak grenade, Power Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear]
  groups:
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Chainsword: 0, Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Flamer: 5,
      Heavy Bolter: 10, Heavy Chainsword: 10, Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15,
      Missile Launcher: 15, Plasma Cannon: 15, Plasma Gun: 15, Lascannon: 20, Power Fist: 25, Grav Cannon: 35}
  - *upgrades

- name: Neophyte
  role: core
  needs: [Black Templars]
  points: 10
  type: Infantry
  profile: {ws: 3, bs: 3, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 4}
  wargear: [Frag grenade, Krak grenade, Scout Armour, Bolt Pistol]
  rules: [And They Shall Know No Fear]
  groups:
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Combat Knife: 0, Space Marine shotgun: 0}

- name: Sternguard Veteran
  role: special
  points: 22
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Special Issue Ammunition, Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}}
  - name: Second Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10,
      Combi-plasma: 10, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Heavy Bolter: 10,
      Heavy Flamer: 10, Meltagun: 10, Multi-melta: 10, Grav-gun: 15, Missile Launcher: 15, Plasma Cannon: 15,
      Plasma Gun: 15, Lascannon: 20, Grav Cannon: 35}
  - *armoury
  - *upgrades

- name: Vanguard Veteran
  role: special
  points: 19
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Frag grenade, Krak grenade]
  rules: [And They Shall Know No Fear, Heroic Intervention]
  groups:
  - name: First Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Lightning claw: 5, Power Axe: 5, Power Lance: 5, Power Maul: 5, Power Sword: 5,
      Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Plasma pistol: 10, Grav-pistol: 15, Power Fist: 15}
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Lightning claw: 5, Power Axe: 5, Power Lance: 5, Power Maul: 5, Power Sword: 5,
      Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Plasma pistol: 10, Grav-pistol: 15, Power Fist: 15}
  - *armoury
  - {name: Options, options: {Jump Pack: 3, Melta Bomb: 5, Storm Shield: 15}}

- name: Centurion
  role: special
  points: 55
  type: Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 1, ld: 8, sv: 2}
  rules: [And They Shall Know No Fear, Move Through Cover, Slow and Purposeful, Very Bulky, Decimator Protocols]
  groups:
  - *arm-mounted-weapons
  - *chest-mounted-weapons
  - *armoury

- name: Terminator
  role: special
  core_with: [Terminator Sergeant]
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  groups:
  - *terminators-armour
  - {name: Melee Weapon, standard: [Power Fist], least: 1, most: 1, options: {Power Fist: 0, Chainfist: 5}}
  - name: Ranged Weapon
    standard: [Storm Bolter]
    least: 1
    most: 1
    options: {Storm Bolter: 0, Heavy Flamer: 10, Assault Cannon: 20}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Fist, Storm Bolter]
    options: {Pair of Lightning Claws: 0, Thunder Hammer and Storm Shield: 10}
  - *terminator-armoury
  - *armoury
  - {name: Options, options: {Cyclone Missile Launcher: 25}}

- name: Apothecary
  role: special
  most: 1
  points: 30
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 9, sv: 3}
  wargear: [Narthecium, Frag grenade, Krak grenade, Power Armour]
  rules: [And They Shall Know No Fear]
  groups:
  - name: First Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Storm Bolter: 5, Combi-flamer: 10, Combi-grav: 10, Combi-melta: 10, Combi-plasma: 10,
      Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}, Hand Flamer: {points: 10, team_needs: [Fire Hawks]},
      Plasma pistol: 10, Grav-pistol: 15}
  - name: Second Weapon
    standard: [Chainsword]
    least: 1
    most: 1
    options: {Chainsword: 0, Gladius Honorifica: {points: 10, team_needs: [Ultramarines]}}
  - *armoury
  - {name: Apothecary Armoury, options: {Purification Vials: 5}}
  - name: Options
    options: {Jump Pack: 10,
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 9, sv: 3}}}

- name: Techmarine
  role: special
  most: 1
  points: 65
  type: Infantry
  profile: {ws: 4, bs: 5, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  wargear: [Artificer Armour, Frag grenade, Krak grenade]
  rules: [Blessing of the Omnissiah, Bolster Defences, And They Shall Know No Fear]
  groups:
  - *first-weapon-2
  - *second-weapon
  - *servo
  - *armoury
  - name: Options
    options: {Melta Bomb: 5, Digital weapons: 10, Photon Beam: 10, Teleport Homer: 10,
      Black Wings: {points: 15, team_needs: [Raven Guard]},
      Space Marine Bike: {points: 15, profile: {ws: 4, bs: 5, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 2}}}

- name: Cataphractii Terminator
  role: special
  core_with: [Terminator Sergeant]
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Cataphractii Terminator]
  groups:
  - name: Melee Weapon
    standard: [Power Fist]
    least: 1
    most: 1
    options: {Lightning claw: 0, Power Fist: 0, Chainfist: 5}
  - {name: Ranged Weapon, standard: [Combi-bolter], least: 1, most: 1, options: {Combi-bolter: 0, Heavy Flamer: 10}}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Fist, Combi-bolter]
    options: {Pair of Lightning Claws: 0}
  - *terminator-armoury
  - *armoury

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
  type: 'Vehicle (Open-topped, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 11, hp: 3, capacity: 10}
  rules: [Drop Pod Assault, Immobile, Inertial Guidance System]
  groups:
  - {name: Weapon, standard: [Storm Bolter], most: 1, options: {Storm Bolter: 0, Deathwind Launcher: 15}}
  - {name: Options, options: {Locator Beacon: 10}}

weapons:
  Additional Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
  Assault Cannon: [{name: Assault Cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending'}]
  Astartes grenade launcher:
  - {name: Frag grenade (Astartes Grenade Launcher), range: 24", s: 3, ap: 6, type: 'Rapid Fire, Blast'}
  - {name: Krak grenade (Astartes Grenade Launcher), range: 24", s: 6, ap: 4, type: Rapid Fire}
  Attack Bike upgrade (Heavy Bolter): [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Attack Bike upgrade (Multi-melta): [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Axe of Isstvaan: [{name: Axe of Isstvaan, range: -, s: '+2', ap: 2, type: 'Melee, Unwieldy, Master-crafted, Calculated Strike'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
  Chainsword: [{name: Chainsword, range: -, s: User, ap: -, type: Melee}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combat Knife: [{name: Combat knife, range: -, s: User, ap: -, type: Melee}]
  Combi-bolter: [{name: Combi-bolter, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-linked'}]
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
  Condemnor Grenade: [{name: Condemnor Grenade, range: 8", s: -, ap: -, type: 'Assault 1, Blast, One Shot, Psi-shock'}]
  Crozius Arcanum: [{name: Crozius Arcanum, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Deathwind Launcher: [{name: Deathwind Launcher, range: 12", s: 5, ap: -, type: 'Heavy 1, Large Blast'}]
  Eviscerator: [{name: Eviscerator, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Two-handed'}]
  Flakk missile: [{name: Flakk missile, range: 48", s: 7, ap: 4, type: 'Heavy 1, Skyfire'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Axe: [{name: Force Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy'}]
  Force Stave: [{name: Force Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive'}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Frag grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Gladius Honorifica: [{name: Gladius Honorifica, range: -, s: User, ap: 4, type: 'Melee, Rending, Versatile'}]
  Grav Cannon: [{name: Grav-cannon, range: 24", s: '*', ap: 2, type: 'Salvo 3/5, Concussive, Graviton'}]
  Grav-cannon and grav-amp: [{name: Grav-cannon, range: 24", s: '*', ap: 2, type: 'Salvo 3/5, Concussive, Graviton'}]
  Grav-gun: [{name: Grav-gun, range: 18", s: '*', ap: 2, type: 'Salvo 2/3, Concussive, Graviton'}]
  Grav-pistol: [{name: Grav-pistol, range: 12", s: '*', ap: 2, type: 'Pistol, Concussive, Graviton'}]
  Hand Flamer: [{name: Hand Flamer, range: Template, s: 3, ap: 6, type: Pistol}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy Chainsword: [{name: Heavy Chainsword, range: -, s: '+2', ap: 5, type: 'Melee, Two-handed'}]
  Heavy Flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Hellfire shells: [{name: Hellfire Shells, range: 24", s: 1, ap: -, type: 'Heavy 1, Blast, Poisoned (2+)'}]
  Hunter-killer missile: [{name: Hunter-killer missile, range: Infinite, s: 8, ap: 3, type: 'Heavy 1, One Use Only'}]
  Hurricane bolter: [{name: Hurricane Bolter, range: 24", s: 4, ap: 5, type: 'Rapid Fire 3, Twin Linked'}]
  Krak grenade:
  - {name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}
  - {name: Krak grenade (melee), range: -, s: 6, ap: 4, type: -}
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lascannon and twin-linked plasma gun:
  - {name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}
  - {name: Twin-linked plasma gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot, Twin-linked'}
  Lightning claw: [{name: Lightning Claws, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Krak missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  - {name: Frag missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  Multi-melta: [{name: Multi-melta, range: 24", s: 8, ap: 1, type: 'Heavy 1, Melta'}]
  Pair of Lightning Claws: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Parthian's Judgement:
  - {name: Parthian's Judgement (melee), range: -, s: +2/User, ap: 3/3, type: 'Melee, Two-handed'}
  - {name: Parthian's Judgement (ranged), range: 12", s: 6, ap: 3, type: 'Assault 1, Strikedown'}
  Photon Beam: [{name: Photon Beam, range: 36", s: '*', ap: -, type: 'Assault 1, Blind'}]
  Plasma Cannon: [{name: Plasma Cannon, range: 36", s: 7, ap: 2, type: 'Heavy 1, Blast, Gets Hot'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Purification Vials: [{name: Purification Vials, range: 8", s: 1, ap: -, type: 'Assault 1, Blast, One Shot, Poisoned(2+)'}]
  Relic blade: [{name: Relic Blade, range: -, s: '+2', ap: 3, type: 'Melee, Two-handed'}]
  Servo-arm: [{name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Servo-harness:
  - {name: Servo-arm, range: -, s: x2, ap: 1, type: 'Melee, Specialist Weapon, Unwieldy'}
  - {name: Plasma Cutter, range: 12", s: 7, ap: 2, type: 'Assault 1, Gets Hot, Twin-linked'}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sniper Rifle: [{name: Sniper Rifle, range: 36", s: x, ap: 6, type: 'Heavy 1, Sniper'}]
  Soulstorm Staff: [{name: Staff of Hellfire, range: Template, s: 5, ap: D6, type: Assault 1}]
  Space Marine Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Space Marine Bike (Sergeant): [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Space Marine shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Special Issue Ammunition:
  - {name: Dragonfire bolts, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Ignores Cover'}
  - {name: Hellfire rounds, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (2+)'}
  - {name: Kraken bolts, range: 30", s: 4, ap: 4, type: Rapid Fire}
  - {name: Vengeance rounds, range: 18", s: 4, ap: 3, type: 'Rapid Fire, Gets Hot'}
  Stalker Storm Bolter:
  - {name: Stalker Storm Bolter (Kraken Bolt), range: 30", s: 4, ap: 4, type: Assault 2}
  - {name: Stalker Storm Bolter (Hellfire Round), range: 24", s: 1, ap: 5, type: 'Assault 2, Poisoned(2+)'}
  - {name: Stalker Storm Bolter (Vengeance Round), range: 18", s: 4, ap: 3, type: 'Assault 2, Gets Hot!'}
  - {name: Stalker Storm Bolter (Dragonfire Round), range: 24", s: 4, ap: 5, type: 'Assault 2, Ignores Cover'}
  Storm Bolter: [{name: Storm Bolter, range: 24", s: 4, ap: 5, type: Assault 2}]
  Teeth of Legion: [{name: Teeth of Legion, range: -, s: '+1', ap: 4, type: 'Melee, Tearing, Master-crafted'}]
  The Blizzard of Inwit: [{name: The Blizzard of Inwit, range: 24", s: 5, ap: 5, type: 'Assault 2, Rending, Shred'}]
  The Mail of the Chapter: [{name: The Mail of the Chapter, range: -, s: x2, ap: 1, type: 'Melee, Unwieldy, Specialist Weapon, Crushing Force'}]
  The Roar of Terra: [{name: The Roar of Terra, range: 36", s: 5, ap: 4, type: 'Salvo 2/4, Pinning'}]
  Thunder Hammer: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Thunder Hammer and Storm Shield: [{name: Thunder hammer, range: -, s: x2, ap: 2, type: 'Melee, Concussive, Specialist Weapon, Unwieldy'}]
  Twin-linked assault cannon: [{name: Twin-linked assault cannon, range: 24", s: 6, ap: 4, type: 'Heavy 4, Rending, Twin-linked'}]
  Twin-linked boltgun: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Twin-linked heavy bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Twin-linked heavy Flamer: [{name: Twin-linked heavy flamer, range: Template, s: 5, ap: 4, type: 'Assault 1, Twin-linked'}]
  Twin-linked lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Two siege Drills and Twin-linked flamer:
  - {name: Siege Drill, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon'}
  - {name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}
  Two siege Drills and Twin-linked meltagun:
  - {name: Siege Drill, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon'}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Witchbane: [{name: Witchbane, range: -, s: '+1', ap: 4, type: 'Melee, Warpbane, Master-crafted'}]
