name: Chaos Space Marines
core: {least: 1, most: 20, most_with: {Cultist Champion: 25}}
special: {most: 3}
compulsory: {Mark of Khorne: World Eaters, Mark of Nurgle: Death Guard, Mark of Slaanesh: Emperor's Children}

units:
- name: Aspiring Champion
  role: leader
  points: 23
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Power Armour]
  rules: [Inspiring Presence, Champion of Traitors, Champion of Chaos]
  groups:
  - &first-weapon
    name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Cthonian Blade: 25, Power fist: 25}
  - &second-weapon
    name: Second Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Cthonian Blade: 25, Power fist: 25}
  - &pistol
    name: Pistol
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Cthonian Blade: 25, Power fist: 25}
  - &champion-armoury {name: Champion Armoury, options: {Daemonic Visage: 5, Armour of Eternal War: 10}}
  - &leader-armoury
    name: Leader Armoury
    options: {Favour of the Gods: 5, Chaos Hound: 10, Daemonic Essence: 15, Daemonic Flight: 15}
  - &armoury
    name: Armoury
    options: {Bionics: 5, Collar of Khorne: {points: 5, needs: [Mark of Khorne]}, Targeter: 5,
      Cloud of Flies: {points: 10, needs: [Mark of Nurgle]}, Inferno Bolts: {points: 10, needs: [Mark of Tzeentch]},
      Overcharged Weapon: 10, Relic Weapon: 10, Smoke Grenades: 10, Suspensors: 10,
      Talisman of Burning Blood: {points: 10, needs: [Mark of Khorne]},
      Allure of Slaanesh: {points: 15, needs: [Mark of Slaanesh]},
      Breath of Tzeentch: {points: 15, needs: [Mark of Tzeentch]},
      Combat Drugs: {points: 15, needs: [Mark of Slaanesh]}, Daemonic Name: {points: 15, needs: [Mark of Nurgle]}}
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 2,
      Mark of Slaanesh: {points: 2, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 2, ld: 9, sv: 3}},
      Mark of Tzeentch: 2,
      Mark of Nurgle: {points: 3, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}}}
  - name: Options
    options: {Veterans of the Long War: 3, Blight Grenade: {points: 5, needs: [Mark of Nurgle]}, Ichor Blood: 5,
      Melta Bomb: 5, Back banner: 10, Gift of mutation: 10, Jump Pack (Champion): 10, Aura of dark glory: 15,
      Chaos Champion Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Combat familiar: 15}
  - &traitor-legion
    name: Traitor Legion
    whole_team: true
    most: 1
    options: {Alpha Legion: 1, Black Legion: 1, Iron Warriors: 1, Night Lords: 1, Word Bearers: 1,
      Emperor's Children: 2, World Eaters: 3, Death Guard: 4}

- name: Terminator Champion
  role: leader
  points: 33
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 2}
  rules: [Champion of Chaos, Champion of Traitors, Inspiring Presence]
  groups:
  - &terminator-armour
    name: Terminator Armour
    standard: [Terminator Armour]
    least: 1
    most: 1
    options: {Terminator Armour: 0, Tartaros Pattern Armour: 5, Cataphractii Pattern Armour: 10}
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Lightning claw: 5, Power fist: 10,
      Chainfist: 15, Cthonian Blade: 25}
  - name: Ranged Weapon
    standard: [Combi-bolter]
    least: 1
    most: 1
    options: {Combi-bolter: 0, Combi-flamer: 7, Combi-melta: 7, Combi-plasma: 7, Power Axe: 12, Power Lance: 12,
      Power Maul: 12, Power Sword: 12, Lightning claw: 17, Power fist: 22, Chainfist: 27}
  - name: Armoury
    options: {Bionics: 5, Targeter: 5, Overcharged Weapon: 10, Relic Weapon: 10, Smoke Grenades: 10, Suspensors: 10}
  - *leader-armoury
  - &terminator-armoury {name: Terminator Armoury, options: {Teleporter: 5, Auto-launchers: 10}}
  - {name: Options, options: {Veterans of the Long War: 3, Gift of mutation: 10}}
  - *traitor-legion

- name: Berzerker Champion
  role: leader
  points: 29
  type: Infantry (Character)
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Mark of Khorne, Frag Grenade, Krak Grenade, Power Armour]
  rules: [Cult Champions, Champion of Chaos, Champion of Traitors, Inspiring Presence, Fearless, Furious Charge]
  groups:
  - *first-weapon
  - *pistol
  - *second-weapon
  - name: Armoury
    options: {Bionics: 5, Collar of Khorne: 5, Targeter: 5, Overcharged Weapon: 10, Relic Weapon: 10,
      Smoke Grenades: 10, Suspensors: 10, Talisman of Burning Blood: 10}
  - *champion-armoury
  - *leader-armoury
  - name: Options
    options: {Veterans of the Long War: 1, Melta Bomb: 5, Gift of mutation: 10,
      Juggernaut of Khorne: {points: 35, profile: {ws: 5, bs: 4, s: 4, t: 5, w: 3, i: 4, a: 3, ld: 9, sv: 3}}}
  - *traitor-legion

- name: Plague Champion
  role: leader
  points: 34
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Blight Grenade, Mark of Nurgle, Krak Grenade, Power Armour]
  rules: [Cult Champions, Champion of Chaos, Champion of Traitors, Inspiring Presence, Feel No Pain, Fearless]
  groups:
  - *first-weapon
  - *pistol
  - name: Second Weapon
    standard: [Plague Knife]
    least: 1
    most: 1
    options: {Plague Knife: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Cthonian Blade: 25, Power fist: 25}
  - *leader-armoury
  - *champion-armoury
  - name: Armoury
    options: {Bionics: 5, Targeter: 5, Cloud of Flies: 10, Overcharged Weapon: 10, Relic Weapon: 10, Smoke Grenades: 10,
      Suspensors: 10, Daemonic Name: 15}
  - name: Options
    options: {Veterans of the Long War: 1, Melta Bomb: 5, Gift of mutation: 10,
      Palanquin of Nurgle: {points: 40, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 4, i: 4, a: 3, ld: 9, sv: 3}}}
  - *traitor-legion

- name: Noise Champion
  role: leader
  points: 27
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 2, ld: 9, sv: 3}
  wargear: [Mark of Slaanesh, Frag Grenade, Krak Grenade, Power Armour]
  rules: [Cult Champions, Champion of Chaos, Champion of Traitors, Inspiring Presence, Fearless]
  groups:
  - *second-weapon
  - *first-weapon
  - *pistol
  - *leader-armoury
  - name: Armoury
    options: {Bionics: 5, Targeter: 5, Overcharged Weapon: 10, Relic Weapon: 10, Smoke Grenades: 10, Suspensors: 10,
      Allure of Slaanesh: 15, Combat Drugs: 15}
  - *champion-armoury
  - name: Options
    options: {Veterans of the Long War: 1, Melta Bomb: 5, Gift of mutation: 10, Doom Siren: 15,
      Steed of Slaanesh: {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 3, ld: 9, sv: 3}}}
  - *traitor-legion

- name: Chaos Acolyte
  role: leader
  most: 1
  most_with: {World Eaters: 0}
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Power Armour]
  rules: [Inspiring Presence, Champion of Chaos, Psyker (Mastery Level1)]
  groups:
  - name: Melee Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: &melee-weapon-list {Force Axe: 0, Force Stave: 0, Force Sword: 0, Combi-bolter: 3, Chainaxe: 8,
      Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15, Power fist: 25}
  - name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: &ranged-weapon-list {Bolt Pistol: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10,
      Combi-plasma: 10, Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15,
      Power Sword: 15, Power fist: 25}
  - *leader-armoury
  - &acolyte-armoury {name: Acolyte Armoury, options: {Tome of Hunger: 10, Staff of Warpfire: 15}}
  - name: Armoury
    options: {Bionics: 5, Targeter: 5, Cloud of Flies: {points: 10, needs: [Mark of Nurgle]},
      Inferno Bolts: {points: 10, needs: [Mark of Tzeentch]}, Overcharged Weapon: 10, Relic Weapon: 10,
      Smoke Grenades: 10, Suspensors: 10, Allure of Slaanesh: {points: 15, needs: [Mark of Slaanesh]},
      Breath of Tzeentch: {points: 15, needs: [Mark of Tzeentch]},
      Combat Drugs: {points: 15, needs: [Mark of Slaanesh]}, Daemonic Name: {points: 15, needs: [Mark of Nurgle]}}
  - name: Marks of Chaos
    most: 1
    options: {Mark of Nurgle: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Mark of Slaanesh: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 2, ld: 9, sv: 3}},
      Mark of Tzeentch: 5}
  - name: Options
    options: {Veterans of the Long War: 3, Blight Grenade: {points: 5, needs: [Mark of Nurgle]}, Ichor Blood: 5,
      Melta Bomb: 5, Gift of mutation: 10, Aura of dark glory: 15,
      Chaos Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Combat familiar: 15, Spell familiar: 15}
  - *traitor-legion

- name: Aspiring Sorcerer
  role: leader
  most: 1
  most_with: {World Eaters: 0}
  points: 58
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Aura of dark glory, Inferno Bolts, Frag Grenade, Krak Grenade, Power Armour, Mark of Tzeentch]
  rules: [Inspiring Presence, Champion of Chaos, Fearless, Psyker (Mastery Level1), Veterans of the Long War]
  groups:
  - name: First Weapon
    standard: [Force Sword]
    least: 1
    most: 1
    options: *melee-weapon-list
  - name: Second Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: *ranged-weapon-list
  - *leader-armoury
  - *acolyte-armoury
  - name: Armoury
    options: {Bionics: 5, Targeter: 5, Inferno Bolts: 10, Overcharged Weapon: 10, Relic Weapon: 10, Smoke Grenades: 10,
      Suspensors: 10, Breath of Tzeentch: 15}
  - name: Options
    options: {Ichor Blood: 5, Melta Bomb: 5, Gift of mutation: 10, Jump pack: 10,
      Chaos Bike: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 9, sv: 3}},
      Combat familiar: 15, Spell familiar: 15,
      Disc of Tzeentch: {points: 30, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 3, ld: 9, sv: 3}}}
  - &traitor-legion-2
    name: Traitor Legion
    whole_team: true
    most: 1
    options: {Alpha Legion: 0, Black Legion: 0, Death Guard: 0, Emperor's Children: 0, Iron Warriors: 0, Night Lords: 0,
      Word Bearers: 0, World Eaters: 0}

- name: Possessed Champion
  role: leader
  points: 26
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 5, t: 4, w: 2, i: 1, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Close Combat Weapon]
  rules: [Inspiring Presence, Champion of Chaos, Fearless, Fleet, Daemon, Vessels of Chaos]
  groups:
  - *armoury
  - *leader-armoury
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 3,
      Mark of Slaanesh: {points: 3, profile: {ws: 4, bs: 4, s: 5, t: 4, w: 2, i: 2, a: 2, ld: 9, sv: 3}},
      Mark of Nurgle: {points: 4, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 1, a: 2, ld: 9, sv: 3}},
      Mark of Tzeentch: 5}
  - {name: Options, options: {Veterans of the Long War: 2, Gift of mutation: {points: 10, most: 2}}}
  - *traitor-legion-2

- name: Cultist Champion
  role: leader
  needs_at_least: {Chaos Cultist Squad: 2}
  points: 10
  type: Infantry (Character)
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 8, sv: 6}
  wargear: [Improvised Armour]
  rules: [Champion of Heretics, Inspiring Presence, Champion of Chaos]
  groups:
  - name: First Weapon
    standard: [Autopistol]
    least: 1
    most: 1
    options: {Autogun: 0, Autopistol: 0, Shotgun: 0, Bolt Pistol: 2, Plasma Pistol: 10, Power Axe: 15, Power Lance: 15,
      Power Maul: 15, Power Sword: 15}
  - name: Second Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Autogun: 1, Bolt Pistol: 2, Shotgun: 2, Plasma Pistol: 10, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15}
  - *armoury
  - *leader-armoury
  - &marks-of-chaos
    name: Marks of Chaos
    most: 1
    options: {Mark of Slaanesh: 1, Mark of Tzeentch: 1, Mark of Khorne: 2, Mark of Nurgle: 2}
  - *traitor-legion-2

- name: Forgesmith (Leader)
  role: leader
  needs: [Iron Warriors]
  points: 50
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, sv: 2}
  wargear: [Frag Grenade, Krak Grenade, Fleshmetal]
  rules: [Master of Mechanisms, Shatter Defences, Iron Within, Champion of Chaos, Inspiring Presence]
  groups:
  - &forge-arm {name: Forge-arm, standard: [Forge-arm], least: 1, most: 1, options: {Forge-arm: 0, Mechatendrils: 25}}
  - &melee-weapon
    name: Melee Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Power Axe: 15}
  - &ranged-weapon
    name: Ranged Weapon
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: {Bolt Pistol: 0, Combi-bolter: 3, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10, Plasma Pistol: 10}
  - *armoury
  - *leader-armoury
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 3,
      Mark of Nurgle: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 1, ld: 8, sv: 2}},
      Mark of Slaanesh: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 1, ld: 8, sv: 2}},
      Mark of Tzeentch: 5}
  - &options
    name: Options
    options: {Veterans of the Long War: 3, Ichor Blood: 5, Melta Bomb: 5, Gift of mutation: 10, Aura of dark glory: 15,
      Combat familiar: 15}
  - *traitor-legion-2

- name: Chaos Space Marine
  role: core
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Power Armour, Bolt Pistol]
  groups:
  - name: Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Flamer: 5, Heavy Bolter: 10, Meltagun: 10, Missile Launcher: 15,
      Plasma Gun: 15, Lascannon: 20}
  - &marks-of-chaos-2
    name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 2,
      Mark of Slaanesh: {points: 2, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 1, ld: 8, sv: 3}},
      Mark of Tzeentch: 2,
      Mark of Nurgle: {points: 3, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}}}
  - name: Icon
    most: 1
    options: {Icon of Despair: {points: 10, needs: [Mark of Nurgle]},
      Icon of Flame: {points: 15, needs: [Mark of Tzeentch]}, Icon of Wrath: {points: 20, needs: [Mark of Khorne]},
      Icon of Excess: {points: 30, needs: [Mark of Slaanesh]}}
  - {name: Options, options: {Veterans of the Long War: 1, Close Combat Weapon: 2}}
  - *traitor-legion

- name: Chaos Cultist Squad
  role: core
  models:
  - name: Chaos Cultist
    count: 5
    points: 4
    type: Infantry
    profile: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 6}
    wargear: [Improvised Armour, Close Combat Weapon]
    groups:
    - {name: Ranged Weapon, standard: [Autopistol], least: 1, most: 1, options: {Autopistol: 0, Autogun: 1}}
    - {name: Special Weapon, most: 1, models: 1, replaces: [Autopistol], options: {Flamer: 5, Heavy Stubber: 5}}
    - *marks-of-chaos

- name: Raptor
  role: core
  most: 5
  unlimited_with: [Jump Pack (Champion)]
  points: 17
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Jump pack, Frag Grenade, Krak Grenade, Power Armour, Bolt Pistol, Close Combat Weapon]
  rules: [Fear]
  groups:
  - {name: Special Weapon, most: 1, options: {Flamer: 5, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15}}
  - *marks-of-chaos-2
  - name: Icon
    most: 1
    options: {Icon of Despair: {points: 10, needs: [Mark of Nurgle]},
      Icon of Flame: {points: 10, needs: [Mark of Tzeentch]}, Icon of Wrath: {points: 15, needs: [Mark of Khorne]},
      Icon of Excess: {points: 30, needs: [Mark of Slaanesh]}}
  - &options-2 {name: Options, options: {Veterans of the Long War: 2}}
  - *traitor-legion

- name: Chaos Biker
  role: core
  most: 3
  unlimited_with: [Chaos Champion Bike]
  points: 20
  type: Bike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Chaos Bike, Frag Grenade, Krak Grenade, Power Armour, Bolt Pistol]
  groups:
  - name: Weapon
    standard: [Twin-linked Boltgun]
    least: 1
    most: 1
    options: {Twin-linked Boltgun: 0, Flamer: 5, Meltagun: 10, Plasma Gun: 15}
  - name: Weapon 2
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Flamer: 5, Meltagun: 10, Plasma Gun: 15}
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 2,
      Mark of Slaanesh: {points: 2, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 5, a: 1, ld: 8, sv: 3}},
      Mark of Tzeentch: 3,
      Mark of Nurgle: {points: 6, profile: {ws: 4, bs: 4, s: 4, t: 6, w: 1, i: 4, a: 1, ld: 8, sv: 3}}}
  - &icon
    name: Icon
    most: 1
    options: {Icon of Despair: {points: 10, needs: [Mark of Nurgle]},
      Icon of Flame: {points: 15, needs: [Mark of Tzeentch]}, Icon of Wrath: {points: 20, needs: [Mark of Khorne]},
      Icon of Excess: {points: 35, needs: [Mark of Slaanesh]}}
  - {name: Options, options: {Veterans of the Long War: 1}}
  - *traitor-legion

- name: Chosen
  role: special
  core_with: [Black Legion]
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Frag Grenade, Krak Grenade, Power Armour]
  groups:
  - name: First Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Combi-bolter: 3, Flamer: 5, Chainaxe: 8, Autocannon: 10, Combi-flamer: 10, Combi-melta: 10,
      Combi-plasma: 10, Heavy Bolter: 10, Meltagun: 10, Plasma Pistol: 10, Lightning claw: 15, Missile Launcher: 15,
      Plasma Gun: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Lascannon: 20, Power fist: 25}
  - name: Second Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Combi-bolter: 3, Chainaxe: 8, Combi-flamer: 10, Combi-melta: 10, Combi-plasma: 10,
      Plasma Pistol: 10, Lightning claw: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15,
      Power fist: 25}
  - name: Pistol
    standard: [Bolt Pistol]
    least: 1
    most: 1
    options: *ranged-weapon-list
  - *armoury
  - *icon
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 2,
      Mark of Slaanesh: {points: 2, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 2, ld: 9, sv: 3}},
      Mark of Tzeentch: 2,
      Mark of Nurgle: {points: 3, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}}}
  - *options-2
  - *traitor-legion

- name: Chaos Terminator
  role: special
  core_with: [Terminator Champion]
  points: 31
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2}
  groups:
  - *terminator-armour
  - name: Melee Weapon
    standard: [Power Sword]
    least: 1
    most: 1
    options: {Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Lightning claw: 3, Power fist: 7,
      Chainfist: 12}
  - name: Ranged Weapon
    standard: [Combi-bolter]
    least: 1
    most: 1
    options: {Combi-bolter: 0, Combi-flamer: 5, Combi-melta: 5, Combi-plasma: 5, Heavy flamer: 10,
      Reaper autocannon: 25}
  - name: In Place of Both Weapons
    most: 1
    replaces: [Power Sword, Combi-bolter]
    options: {Pair of lightning claws: 7}
  - *terminator-armoury
  - *armoury
  - name: Icon
    most: 1
    options: {Icon of Despair: {points: 10, needs: [Mark of Nurgle]},
      Icon of Flame: {points: 15, needs: [Mark of Tzeentch]}, Icon of Wrath: {points: 25, needs: [Mark of Khorne]},
      Icon of Excess: {points: 40, needs: [Mark of Slaanesh]}}
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 3,
      Mark of Slaanesh: {points: 4, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 2, ld: 9, sv: 2}},
      Mark of Tzeentch: 5,
      Mark of Nurgle: {points: 6, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 2}}}
  - &options-3 {name: Options, options: {Veterans of the Long War: 3}}
  - *traitor-legion

- name: Forgesmith
  role: special
  most: 1
  most_with: {Iron Warriors: 0}
  points: 50
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 2}
  wargear: [Frag Grenade, Krak Grenade, Fleshmetal]
  rules: [Master of Mechanisms, Shatter Defences, Iron Within, Champion of Chaos]
  groups:
  - *melee-weapon
  - *forge-arm
  - *ranged-weapon
  - *armoury
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 3,
      Mark of Nurgle: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 2}},
      Mark of Slaanesh: {points: 5, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 1, ld: 8, sv: 2}},
      Mark of Tzeentch: 5}
  - *options

- name: Possessed
  role: special
  core_with: [Word Bearers]
  points: 26
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3}
  wargear: [Power Armour, Close Combat Weapon]
  rules: [Daemon, Fearless, Fleet, Vessels of Chaos]
  groups:
  - name: Icon
    most: 1
    options: {Icon of Despair: {points: 5, needs: [Mark of Nurgle]},
      Icon of Flame: {points: 5, needs: [Mark of Tzeentch]}, Icon of Wrath: {points: 15, needs: [Mark of Khorne]},
      Icon of Excess: {points: 35, needs: [Mark of Slaanesh]}}
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 3,
      Mark of Slaanesh: {points: 3, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 2, ld: 9, sv: 3}},
      Mark of Nurgle: {points: 4, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 2, ld: 9, sv: 3}},
      Mark of Tzeentch: 5}
  - *options-2

- name: Noise Marine
  role: special
  core_with: [Noise Champion]
  points: 17
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 1, ld: 8, sv: 3}
  wargear: [Mark of Slaanesh, Frag Grenade, Krak Grenade, Power Armour, Bolt Pistol]
  rules: [Fearless]
  groups:
  - name: Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Close Combat Weapon: 0, Sonic Blaster: 3, Blastmaster: 30}
  - {name: Options, options: {Veterans of the Long War: 1, Icon of Excess: 30}}

- name: Plague Marine
  role: special
  core_with: [Plague Champion]
  points: 24
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Blight Grenade, Mark of Nurgle, Power Armour, Krak Grenade, Bolt Pistol, Plague Knife]
  rules: [Fearless, Feel No Pain]
  groups:
  - name: Ranged Weapon
    standard: [Boltgun]
    least: 1
    most: 1
    options: {Boltgun: 0, Flamer: 5, Meltagun: 10, Plasma Pistol: 10, Plasma Gun: 15}
  - {name: Options, options: {Veterans of the Long War: 1, Icon of Despair: 10}}

- name: Khorne Berzerker
  role: special
  core_with: [Berzerker Champion]
  points: 19
  type: Infantry
  profile: {ws: 5, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Mark of Khorne, Frag Grenade, Krak Grenade, Power Armour, Close Combat Weapon]
  rules: [Fearless, Furious Charge]
  groups:
  - {name: Pistol, standard: [Bolt Pistol], least: 1, most: 1, options: {Bolt Pistol: 0, Plasma Pistol: 10}}
  - {name: Options, options: {Veterans of the Long War: 1, Chainaxe: 3, Icon of Wrath: 15}}

- name: Thousand Son
  role: special
  core_with: [Aspiring Sorcerer]
  points: 23
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 10, sv: 3}
  wargear: [Aura of dark glory, Inferno Bolts, Veterans of the Long War, Mark of Tzeentch, Power Armour, Boltgun]
  rules: [Fearless, Slow and Purposeful]

- name: Obliterator
  role: special
  most: 2
  points: 70
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 8, sv: 2}
  wargear: [Fleshmetal, Power fist]
  rules: [Bulky, Daemon, Deep Strike, Slow and Purposeful, Obliterator Weapons]
  groups:
  - name: Marks of Chaos
    most: 1
    options: {Mark of Slaanesh: {points: 1, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 2, ld: 8, sv: 2}},
      Mark of Khorne: 4,
      Mark of Nurgle: {points: 6, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 2}},
      Mark of Tzeentch: 8}
  - *options-3

- name: Mutilator
  role: special
  points: 55
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 8, sv: 2}
  wargear: [Fleshmetal]
  rules: [Bulky, Daemon, Deep Strike, Slow and Purposeful, Mutilator Weapons]
  groups:
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 5,
      Mark of Nurgle: {points: 6, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 4, a: 2, ld: 8, sv: 2}},
      Mark of Slaanesh: {points: 6, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 5, a: 2, ld: 8, sv: 2}},
      Mark of Tzeentch: 8}
  - {name: Options, options: {Veterans of the Long War: 4}}

- name: Chaos Spawn
  role: special
  points: 30
  type: Beast
  profile: {ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 3, ld: 10}
  rules: [Fear, Fearless, Rage, Very Bulky, Non-learning, Random Attacks, Mutated Beyond Reason]
  groups:
  - name: Marks of Chaos
    most: 1
    options: {Mark of Khorne: 2, Mark of Slaanesh: {points: 3, profile: {ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 4, ld: 10}},
      Mark of Tzeentch: 4, Mark of Nurgle: {points: 6, profile: {ws: 3, bs: 0, s: 5, t: 6, w: 3, i: 3, ld: 10}}}

- name: Warp Talon
  role: special
  points: 30
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3}
  wargear: [Jump pack, Power Armour, Lightning claw, Lightning claw]
  rules: [Daemon, Warpflame Strike]
  groups:
  - name: Marks of Chaos
    most: 1
    options: {Mark of Slaanesh: {points: 3, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 1, ld: 8, sv: 3}},
      Mark of Khorne: 4,
      Mark of Nurgle: {points: 4, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 4, a: 1, ld: 8, sv: 3}},
      Mark of Tzeentch: 6}
  - *options-3

- name: Chaos Rhino
  role: transport
  points: 35
  type: 'Vehicle (Tank, Transport)'
  profile: {bs: 4, front: 11, side: 11, rear: 10, hp: 3, capacity: 10}
  wargear: [Searchlight, Smoke launchers, Combi-bolter]
  rules: [Repair]
  groups:
  - name: Chaos Vehicle Equipment
    options: {Combi-bolter: 5, Dirge caster: 5, Dozer Blade: 5, Warpflame gargoyles: 5, Combi-flamer: 10,
      Combi-melta: 10, Combi-plasma: 10, Havoc Launcher: 12, Daemonic Possession: 15, Destroyer blades: 15}

weapons:
  Autocannon: [{name: Autocannon, range: 48", s: 7, ap: 4, type: Heavy 2}]
  Autogun: [{name: Autogun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Autopistol: [{name: Autopistol, range: 12", s: 3, ap: -, type: Pistol}]
  Blastmaster:
  - {name: Blastmaster (Single Frequency), range: 48", s: 8, ap: 3, type: 'Heavy 1, Blast, Ignores Cover, Pinning'}
  - {name: Blastmaster (Varied Frequency), range: 36", s: 5, ap: 4, type: 'Assault 2, Ignores Cover, Pinning'}
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  Boltgun: [{name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}]
  Chainaxe: [{name: Chainaxe, range: -, s: User, ap: 4, type: Melee}]
  Chainfist: [{name: Chainfist, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Specialist Weapon, Unwieldy'}]
  Chaos Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Chaos Champion Bike: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Combi-bolter: [{name: Combi-bolter, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-linked'}]
  Combi-flamer:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}
  Combi-melta:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  Combi-plasma:
  - {name: Boltgun, range: 24", s: 4, ap: 5, type: Rapid Fire}
  - {name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}
  Cthonian Blade: [{name: Cthonian Blade, range: -, s: User, ap: 3, type: 'Melee, Fleshbane'}]
  Doom Siren: [{name: Doom Siren, range: Template, s: 5, ap: 3, type: Assault 1}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Force Axe: [{name: Force Axe, range: -, s: '+1', ap: 2, type: 'Melee, Force, Unwieldy'}]
  Force Stave: [{name: Force Stave, range: -, s: '+2', ap: 4, type: 'Melee, Force, Concussive'}]
  Force Sword: [{name: Force Sword, range: -, s: User, ap: 3, type: 'Melee, Force'}]
  Forge-arm: [{name: Forge-arm, range: -, s: x2, ap: 1, type: 'Melee, Unwieldy, Specialist Weapon'}]
  Frag Grenade: [{name: Frag grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Havoc Launcher: [{name: Havoc Launcher, range: 48", s: 5, ap: 5, type: 'Heavy 1, Blast, Twin-linked'}]
  Heavy Bolter: [{name: Heavy Bolter, range: 36", s: 5, ap: 4, type: Heavy 3}]
  Heavy flamer: [{name: Heavy Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Heavy Stubber: [{name: Heavy Stubber, range: 36", s: 4, ap: 6, type: Heavy 3}]
  Krak Grenade: [{name: Krak grenade, range: 8", s: 6, ap: 4, type: Assault 1}]
  Lascannon: [{name: Lascannon, range: 48", s: 9, ap: 2, type: Heavy 1}]
  Lightning claw: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Meltagun: [{name: Meltagun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Missile Launcher:
  - {name: Frag missile, range: 48", s: 4, ap: 6, type: 'Heavy 1, Blast'}
  - {name: Krak missile, range: 48", s: 8, ap: 3, type: Heavy 1}
  Pair of lightning claws: [{name: Lightning claw, range: -, s: User, ap: 3, type: 'Melee, Shred, Specialist Weapon'}]
  Plague Knife: [{name: Plague Knife, range: -, s: User, ap: -, type: 'Melee, Poisoned (4+)'}]
  Plasma Gun: [{name: Plasma Gun, range: 24", s: 7, ap: 2, type: 'Rapid Fire, Gets Hot'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Reaper autocannon: [{name: Reaper Autocannon, range: 36", s: 7, ap: 4, type: 'Heavy 2, Twin-Linked'}]
  Shotgun: [{name: Shotgun, range: 12", s: 3, ap: -, type: Assault 2}]
  Smoke Grenades: [{name: Smoke Grenades, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smoke'}]
  Sonic Blaster: [{name: Sonic Blaster, range: 24", s: 4, ap: 5, type: 'Salvo 2/3, Ignores Cover'}]
  Staff of Warpfire: [{name: Staff of Warpfire, range: Template, s: 5, ap: 4, type: 'Assault 1, Soul Blaze'}]
  Twin-linked Boltgun: [{name: Twin-linked Boltgun, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Twin-Linked'}]
