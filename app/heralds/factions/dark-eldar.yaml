name: Dark Eldar
core: {least: 1, most: 20}
special: {most: 5}

units:
- name: Sybarite
  role: leader
  points: 18
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 2, ld: 9, sv: 5}
  rules: [Fleet, Power from Pain, Night Vision, Inspiring Presence]
  groups:
  - {name: Armour, standard: [Kabalite Armour], least: 1, most: 1, options: {Kabalite Armour: 0, Ghostplate Armour: 10}}
  - name: Weapon
    standard: [Splinter Rifle, Close Combat Weapon]
    most: 2
    options: {Close Combat Weapon: 0, Splinter Pistol: 0, Splinter Rifle: 0, Blast Pistol: 15, Blaster: 15,
      Power Sword: 15, Axe of Agony: 20, Serpent Blades: 20, Agoniser: 25, Huskblade: 25}
  - &upgrades
    name: Upgrades
    options: {Additional Grenades: {points: 5, needs: [Phantasm Grenade Launcher]}, Adept-forged weapon: 10}
  - {name: Wargear, options: {Haywire Grenade: 5, Phantasm Grenade Launcher: 10, Soul Trap: 10, Webway Portal: 35}}
  - name: Armoury
    options: {Modified Biology: 5, Obsidian Stone: 5, Soulseeker Ammunition: 5, Gloom Grenade: 10,
      Gruesome Talismans: 10, Gloom Field: 20}
  - &leader-armoury
    name: Leader Armoury
    options: {Terrorfex: 5, Trophy Rack: 10, Vile Reputation: 10, Xenoplasm: 10, Hell Mask: 15, Clone Field: 20}
  - {name: Options, options: {Dracon: {points: 3, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 3, ld: 9, sv: 5}}}}

- name: Hekatrix
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 2, ld: 9, sv: 6}
  wargear: [Plasma Grenade]
  rules: [Dodge, Gladiatorial Pride, Night Vision, Fleet, Power from Pain, Combat Drugs, Inspiring Presence]
  groups:
  - name: Weapon
    standard: [Splinter Pistol, Close Combat Weapon]
    most: 3
    options: {Close Combat Weapon: 0, Splinter Pistol: 0, Shardnet & Impaler: 5, Two Hydra Gauntlets: 5,
      Two Razorflails: 5, Blast Pistol: 15, Power Sword: 15, Archite Blade: 20, Serpent Blades: 20, Agoniser: 25}
  - &upgrades-2 {name: Upgrades, options: {Adept-forged weapon: 10}}
  - {name: Wargear, options: {Gloom Field: 20, Goblet of Spite: 20}}
  - &armoury
    name: Armoury
    options: {Modified Biology: 5, Obsidian Stone: 5, Soulseeker Ammunition: 5, Gloom Grenade: 10,
      Gruesome Talismans: 10}
  - *leader-armoury
  - {name: Options, options: {Syren: {points: 3, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 3, ld: 9, sv: 6}}}}

- name: Helliarch
  role: leader
  points: 23
  type: Jump Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 5}
  wargear: [Hellion Skyboard, Splinter Pods, Close Combat Weapon]
  rules: [Gang Leader, Inspiring Presence, Fleet, Night Vision, Power from Pain, Combat Drugs, Hit & Run]
  groups:
  - name: Weapon
    standard: [Hellglaive]
    least: 1
    most: 1
    options: {Hellglaive: 0, Custom Hellglaive: 5, Splinter Pistol and Stunclaw: 5, Splinter Pistol and Power Sword: 15,
      Splinter Pistol and Agoniser: 20, Splinter Pistol and Power Lance: 20}
  - *upgrades
  - {name: Wargear, options: {Master of the Skies: 0, Phantasm Grenade Launcher: 10, Gloom Field: 20}}
  - *leader-armoury
  - *armoury
  - name: Options
    options: {Kingpin: {points: 15, profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 6, a: 3, ld: 9, sv: 5}}}

- name: Arena Champion
  role: leader
  points: 26
  type: Eldar Jetbike
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 1, i: 6, a: 2, ld: 9, sv: 5}
  wargear: [Reaver Jetbike, Splinter Rifle, Bladevanes, Splinter Pistol]
  rules: [Skilled Rider, Night Vision, Power from Pain, Combat Drugs, Hit & Run]
  groups:
  - name: Melee
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Power Sword: 15, Power Lance: 20, Agoniser: 25}
  - {name: Upgrades, options: {Additional Caltrops: {points: 5, needs: [Cluster Caltrops]}, Adept-forged weapon: 10}}
  - {name: Ramming Wargear, most: 1, options: {Grav-talon: 5, Cluster Caltrops: 10}}
  - *armoury
  - *leader-armoury
  - {name: Options, options: {Arena Legend: 10}}

- name: Acothyst
  role: leader
  points: 20
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 2, i: 4, a: 2, ld: 9, sv: 6}
  rules: [Coven Delegate, Night Vision, Power from Pain, Feel No Pain, Inspiring Presence]
  groups:
  - name: Weapon
    standard: [Wrack Tool]
    least: 1
    most: 1
    options: &weapon-list {Wrack Tool: 0, Stinger Pistol: 5, Hexrifle: 10, Liquifier Gun: 15}
  - name: Weapon 2
    standard: [Wrack Tool]
    least: 1
    most: 1
    options: *weapon-list
  - {name: Wargear, options: {Seeker of Torment: 10, Talismans of Petrification: 10, Gloom Field: 20, Spirit Probe: 20}}
  - *armoury
  - *leader-armoury
  - name: Upgrades
    options: {Adept-forged weapon: {points: 10, needs: [Hexrifle, Stinger Pistol, Wrack Tool, Liquifier Gun]}}

- name: Klaivex
  role: leader
  points: 30
  type: Infantry (Character)
  profile: {ws: 6, bs: 4, s: 3, t: 3, w: 5, i: 5, a: 3, ld: 9, sv: 3}
  rules: [Night Vision, Fleet, Power from Pain, Inspiring Presence, Rampage]
  groups:
  - name: Weapon
    standard: [Klaive]
    least: 1
    most: 1
    options: {Klaive: 0, Punisher: 10, Demiklaive: 15, Power Sword: 15, Agoniser: 25}
  - {name: Upgrades, options: {Adept-forged weapon: {points: 10, needs: [Demiklaive, Agoniser, Power Sword, Klaive]}}}
  - {name: Wargear, options: {Chosen Foe: 5, Tormenter Helm: 5, Bloodstone: 15}}
  - *armoury
  - *leader-armoury

- name: Solarite
  role: leader
  points: 26
  type: Jump Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 2, ld: 9, sv: 4}
  wargear: [Plasma Grenade, Close Combat Weapon, Ghostplate Armour]
  rules: [Mercenary Leader, Inspiring Presence, Night Vision, Fleet, Power from Pain]
  groups:
  - name: Weapon
    standard: [Shardcarbine]
    least: 1
    most: 1
    options: {Shardcarbine: 0, Splinter Pistol: 0, Splinter Pistol and Power Lance (Splinter Pistol): 5,
      Blast Pistol: 15, Splinter Pistol and Agoniser: 15, Splinter Pistol and Venom Blade (Splinter Pistol): 15,
      Splinter Pistol and Power Lance (Blast Pistol): 20, Splinter Pistol and Venom Blade (Blast Pistol): 30}
  - *upgrades-2
  - {name: Wargear, options: {Gloom Field: 20}}
  - *leader-armoury
  - *armoury

- name: Nightfiend
  role: leader
  points: 22
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 2, i: 5, a: 3, ld: 9}
  wargear: [Baleblast, Close Combat Weapon]
  rules: [Inspiring Presence, Night Vision, Fleet, Power from Pain, Fear, Infiltrate, Stealth, Shrouded,
    Move Through Cover]
  groups:
  - *upgrades-2
  - {name: Wargear, options: {Head Hunter: 10, Shade Stalker: 15, Gloom Field: 20}}
  - *armoury
  - *leader-armoury

- name: Kabalite Warrior
  role: core
  points: 8
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Close Combat Weapon]
  rules: [Night Vision, Fleet, Power from Pain]
  groups:
  - &weapon
    name: Weapon
    standard: [Splinter Rifle]
    least: 1
    most: 1
    options: {Splinter Rifle: 0, Shredder: 5, Blaster: 15, Splinter Cannon: 15, Dark Lance: 20}

- name: Wych
  role: core
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 1, ld: 8, sv: 6}
  wargear: [Plasma Grenade, Splinter Pistol, Close Combat Weapon]
  rules: [Dodge, Night Vision, Fleet, Power from Pain, Combat Drugs]
  groups:
  - &wych-cult-weapons
    name: Wych Cult Weapons
    most: 1
    options: {Shardnet & Impaler: 5, Two Hydra Gauntlets: 5, Two Razorflails: 5}

- name: Reaver
  role: core
  most: 3
  points: 16
  type: Eldar Jetbike
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 1, i: 6, a: 1, ld: 8, sv: 5}
  wargear: [Reaver Jetbike, Bladevanes, Close Combat Weapon, Splinter Pistol]
  rules: [Skilled Rider, Night Vision, Power from Pain, Combat Drugs, Hit & Run]
  groups:
  - name: Weapon
    standard: [Splinter Rifle]
    least: 1
    most: 1
    options: {Splinter Rifle: 0, Heat Lance: 10, Blaster: 15}
  - {name: Wargear, most: 1, options: {Grav-talon: 5, Cluster Caltrops: 10}}
  - {name: Upgrades, options: {Additional Caltrops: {points: 5, needs: [Cluster Caltrops]}}}

- name: Wrack
  role: core
  most: 5
  unlimited_with: [Acothyst]
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 6}
  wargear: [Wrack Tool]
  rules: [Night Vision, Power from Pain, Feel No Pain]
  groups:
  - name: Weapon
    standard: [Wrack Tool]
    least: 1
    most: 1
    options: {Wrack Tool: 0, Liquifier Gun: 15, Ossefactor: 15}

- name: Beastmaster Pack
  role: core
  most: 2
  models:
  - name: Beastmaster
    points: 10
    type: Beast
    profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 1, ld: 8, sv: 5}
    wargear: [Beastmaster Skyboard, Splinter Pods]
    rules: [Night Vision, Power from Pain, Squad]
    groups:
    - name: Weapon
      standard: [Close Combat Weapon]
      least: 1
      most: 1
      options: {Close Combat Weapon: 0, Power Sword: 15, Agoniser: 25}

- name: Khymera
  role: core
  needs: [Beastmaster Pack]
  most: 0
  more_for_each: {Beastmaster Pack: 4}
  shared_with: [Razorwing Flock, Clawed Beast]
  points: 10
  type: Beast
  profile: {ws: 4, bs: 0, s: 4, t: 4, w: 1, i: 6, a: 6, ld: 5, sv: 6}
  rules: [Daemon]

- name: Razorwing Flock
  role: core
  needs: [Beastmaster Pack]
  most: 0
  more_for_each: {Beastmaster Pack: 4}
  points: 20
  type: Beast
  profile: {ws: 2, bs: 0, s: 3, t: 3, w: 3, i: 5, a: 4, ld: 5, sv: 6}
  rules: [Swarms, Rending]

- name: Clawed Beast
  role: core
  needs: [Beastmaster Pack]
  most: 0
  more_for_each: {Beastmaster Pack: 4}
  points: 30
  type: Beast
  profile: {ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 5, a: 4, ld: 5, sv: 6}
  rules: [Rage]

- name: Incubus
  role: special
  points: 20
  type: Infantry
  profile: {ws: 5, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 9, sv: 3}
  rules: [Night Vision, Fleet, Power from Pain]
  groups:
  - name: Weapon
    standard: [Klaive]
    least: 1
    most: 1
    options: {Klaive: 0, Shredder: {points: 5, needs: [Elite Bodyguard]}, Punisher: 10,
      Blaster: {points: 15, needs: [Elite Bodyguard]}}
  - {name: Upgrades, options: {Adept-forged weapon: {points: 10, needs: [Klaive, Blaster, Shredder]}}}
  - {name: Options, options: {Tormenter Helm: 5, Elite Bodyguard: 10}}

- name: Scourge
  role: special
  core_with: [Solarite]
  points: 16
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 1, ld: 8, sv: 4}
  wargear: [Plasma Grenade, Close Combat Weapon, Ghostplate Armour]
  rules: [Night Vision, Fleet, Power from Pain]
  groups:
  - name: Weapon
    standard: [Shardcarbine]
    least: 1
    most: 1
    options: {Shardcarbine: 0, Shredder: 5, Haywire Blaster: 10, Heat Lance: 10, Blaster: 15, Splinter Cannon: 15,
      Dark Lance: 20}
  - *upgrades-2
  - *armoury

- name: Mandrake
  role: special
  most: 3
  points: 12
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 2, i: 5, a: 2, ld: 8}
  wargear: [Baleblast, Close Combat Weapon]
  rules: [Night Vision, Fleet, Power from Pain, Fear, Infiltrate, Stealth, Shrouded, Move Through Cover]
  groups:
  - *upgrades-2
  - *armoury

- name: Grotesque
  role: special
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 1, s: 5, t: 5, w: 3, i: 4, a: 3, ld: 3, sv: 6}
  wargear: [Flesh Gauntlet]
  rules: [Night Vision, Power from Pain, Feel No Pain, Rampage, Bulky]
  groups:
  - name: Weapon
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Mindphase Gauntlet: {points: 5, needs: [Aberration]},
      Flesh Gauntlet: {points: 10, needs: [Aberration]}, Scissorhand: {points: 10, needs: [Aberration]},
      Venom Blade: {points: 10, needs: [Aberration]}, Liquifier Gun: 15,
      Electrocorrosive whip: {points: 20, needs: [Aberration]}, Agoniser: {points: 25, needs: [Aberration]}}
  - name: Options
    options: {Aberration: {points: 10, profile: {ws: 4, bs: 1, s: 5, t: 5, w: 3, i: 4, a: 4, ld: 4, sv: 6}}}

- name: Kabalite Trueborn
  role: special
  points: 11
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 2, ld: 9, sv: 5}
  wargear: [Close Combat Weapon]
  rules: [Night Vision, Fleet, Power from Pain]
  groups:
  - *weapon
  - *upgrades-2

- name: Bloodbride
  role: special
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 2, ld: 9, sv: 6}
  wargear: [Plasma Grenade, Splinter Pistol]
  rules: [Dodge, Night Vision, Fleet, Power from Pain, Combat Drugs]
  groups:
  - name: Melee Weapons
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Power Sword: 15, Agoniser: 25}
  - *armoury
  - *upgrades-2
  - *wych-cult-weapons

- name: Lhamaean
  role: special
  most: 2
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 5}
  wargear: [Shiameshi Blade, Splinter Pistol]
  rules: [Night Vision, Fleet, Power from Pain]
  groups:
  - *upgrades-2
  - *armoury

- name: Ur-Ghul
  role: special
  points: 15
  type: Infantry
  profile: {ws: 4, bs: 0, s: 4, t: 3, w: 1, i: 5, a: 3, ld: 3}
  rules: [Night Vision, Power from Pain, Feel No Pain, Fleet, Furious Charge]

- name: Medusae
  role: special
  most: 2
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 5}
  wargear: [Eyeburst]
  rules: [Fleet, Power from Pain]
  groups:
  - *armoury

- name: Sslyth
  role: special
  most: 2
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 2, i: 4, a: 3, ld: 3, sv: 5}
  wargear: [Close Combat Weapon, Splinter Pistol, Shardcarbine]
  rules: [Fleet, Feel No Pain]
  groups:
  - *upgrades-2

- name: Raider
  role: transport
  points: 55
  type: 'Vehicle (Skimmer, Fast, Open-topped, Transport)'
  profile: {bs: 4, front: 10, side: 10, rear: 10, hp: 3, capacity: 10}
  rules: [Night Vision, Deep Strike]
  groups:
  - name: Weapon
    standard: [Disintegrator Cannon]
    least: 1
    most: 1
    options: {Disintegrator Cannon: 0, Dark Lance: 20}
  - name: Vehicle Equipment
    options: {Chain-snares: 5, Enhanced Aethersails: 5, Grisly Trophies: 10, Shock Prowl: 10, Night Shields: 15,
      Splinter Racks: 15, Torment Grenade Launchers: 15}

- name: Venom
  role: transport
  points: 55
  type: 'Vehicle (Skimmer, Fast, Open-topped, Transport)'
  profile: {bs: 4, front: 10, side: 10, rear: 10, hp: 2, capacity: 5}
  wargear: [Flickerfield, Splinter Cannon]
  rules: [Night Vision, Deep Strike]
  groups:
  - name: Weapon
    standard: [Twin-linked Splinter Rifle]
    least: 1
    most: 1
    options: {Twin-linked Splinter Rifle: 0, Splinter Cannon: 10}
  - {name: Venom Equipment, options: {Chain-snares: 5, Grisly Trophies: 10}}

weapons:
  Agoniser: [{name: Agoniser, range: -, s: User, ap: 3, type: 'Melee, Poisoned (4+)'}]
  Archite Blade:
  - {name: Archite Blade (Single-handed), range: -, s: User, ap: 3, type: Melee}
  - {name: Archite Blade (Double-handed), range: -, s: '+1', ap: 2, type: 'Melee, Two-handed'}
  Axe of Agony: [{name: Axe of Agony, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy, Symphony of Pain'}]
  Baleblast: [{name: Baleblast, range: 18", s: 4, ap: 4, type: 'Assault 2, Soul Blaze'}]
  Blast Pistol: [{name: Blast Pistol, range: 6", s: 8, ap: 2, type: 'Pistol, Lance'}]
  Blaster: [{name: Blaster, range: 18", s: 8, ap: 2, type: 'Assault 1, Lance'}]
  Bloodstone: [{name: Bloodstone, range: Template, s: 3, ap: 3, type: Assault 1}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Custom Hellglaive: [{name: Custom Hellglaive, range: -, s: +2/+1, ap: 5, type: 'Melee, Two-handed'}]
  Dark Lance: [{name: Dark Lance, range: 36", s: 8, ap: 2, type: 'Heavy 1, Lance'}]
  Demiklaive:
  - {name: Demiklaive (single blade), range: -, s: '+1', ap: 2, type: 'Melee, Two-handed'}
  - {name: Demiklaive (dual wield), range: -, s: User, ap: 3, type: 'Melee, Dual Wield'}
  Disintegrator Cannon: [{name: Disintegrator Cannon, range: 36", s: 5, ap: 2, type: Heavy 3}]
  Electrocorrosive whip: [{name: Electrocorrosive whip, range: -, s: User, ap: 3, type: 'Melee, Concussive, Poisoned (5+)'}]
  Eyeburst: [{name: Eyeburst, range: Template, s: 4, ap: 3, type: Assault 1}]
  Flesh Gauntlet: [{name: Flesh Gauntlet, range: -, s: User, ap: -, type: 'Melee, Lethal Dose, Poisoned (4+)'}]
  Gloom Grenade: [{name: Dloom Grenade, range: 8", s: -, ap: -, type: 'Assault 1, Blast, Blind, One Use Only'}]
  Haywire Blaster: [{name: Haywire Blaster, range: 24", s: 4, ap: 4, type: 'Assault 1, Haywire'}]
  Haywire Grenade: [{name: Haywire Grenade, range: 8", s: 2, ap: -, type: 'Assault 1, Haywire'}]
  Heat Lance: [{name: Heat Lance, range: 18", s: 6, ap: 1, type: 'Assault 1, Lance, Melta'}]
  Hellglaive: [{name: Hellglaive, range: -, s: '+1', ap: 5, type: 'Melee, Two-handed'}]
  Hexrifle: [{name: Hexrifle, range: 36", s: x, ap: 4, type: 'Assault 1, Sniper, Arcane Payload'}]
  Huskblade: [{name: Huskblade, range: -, s: User, ap: 3, type: 'Melee, Instant Death'}]
  Klaive: [{name: Klaive, range: -, s: '+1', ap: 2, type: 'Melee, Two-handed'}]
  Liquifier Gun: [{name: Liquifier Gun, range: Template, s: 3, ap: D6, type: Assault 1}]
  Mindphase Gauntlet: [{name: Mindphase Gauntlet, range: -, s: User, ap: -, type: 'Melee, Concussive'}]
  Ossefactor: [{name: Ossefactor, range: 24", s: 1, ap: 2, type: 'Assault 1, Fleshbane, Calcific Spears'}]
  Phantasm Grenade Launcher: [{name: Phantasm Grenade Launcher, range: 18", s: 1, ap: -, type: 'Assault 1, Blast, Soulfright, One Use Only'}]
  Plasma Grenade: [{name: Plasma Grenade, range: 8", s: 4, ap: 4, type: 'Assault 1, Blast'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User, ap: 3/4, type: Melee}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Punisher: [{name: Punisher, range: -, s: '+2', ap: 3, type: 'Melee, Two-Handed, Sweep'}]
  Scissorhand: [{name: Scissorhand, range: -, s: User, ap: -, type: 'Melee, Poisoned (4+), Rending'}]
  Serpent Blades: [{name: Serpent Blades, range: -, s: User, ap: -, type: 'Melee, Poisoned(2+), Rending'}]
  Shardcarbine: [{name: Shardcarbine, range: 18", s: 1, ap: 5, type: 'Assault 3, Poisoned (4+)'}]
  Shardnet & Impaler: [{name: Shardnet & Impaler, range: -, s: User, ap: 5, type: 'Melee, Ritual Pair'}]
  Shiameshi Blade: [{name: Shiameshi Blade, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+), Lethal Dose'}]
  Shredder: [{name: Shredder, range: 12", s: 6, ap: -, type: 'Assault 1, Blast, Shred'}]
  Splinter Cannon: [{name: Splinter Cannon, range: 36", s: 1, ap: 5, type: 'Salvo 6, Poisoned (4+)'}]
  Splinter Pistol: [{name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}]
  Splinter Pistol and Agoniser:
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  - {name: Agoniser, range: -, s: User, ap: 3, type: 'Melee, Poisoned (4+)'}
  Splinter Pistol and Power Lance:
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  - {name: Power Lance, range: -, s: +1/User, ap: 3/4, type: Melee}
  Splinter Pistol and Power Lance (Blast Pistol):
  - {name: Power Lance, range: -, s: +1/User, ap: 3/4, type: Melee}
  - {name: Blast Pistol, range: 6", s: 8, ap: 2, type: 'Pistol, Lance'}
  Splinter Pistol and Power Lance (Splinter Pistol):
  - {name: Power Lance, range: -, s: +1/User, ap: 3/4, type: Melee}
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  Splinter Pistol and Power Sword:
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  - {name: Power Sword, range: -, s: User, ap: 3, type: Melee}
  Splinter Pistol and Stunclaw:
  - {name: Stunclaw, range: -, s: '+1', ap: 6, type: 'Melee, Snatched'}
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  Splinter Pistol and Venom Blade (Blast Pistol):
  - {name: Venom Blade, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}
  - {name: Blast Pistol, range: 6", s: 8, ap: 2, type: 'Pistol, Lance'}
  Splinter Pistol and Venom Blade (Splinter Pistol):
  - {name: Venom Blade, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}
  - {name: Splinter Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (4+)'}
  Splinter Pods: [{name: Splinter Pods, range: 18", s: 1, ap: 5, type: 'Assault 2, Poisoned (4+)'}]
  Splinter Rifle: [{name: Splinter Rifle, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (4+)'}]
  Stinger Pistol: [{name: Stinger Pistol, range: 12", s: 1, ap: 5, type: 'Pistol, Poisoned (2+)'}]
  Terrorfex: [{name: Terrorfex, range: 8", s: -, ap: -, type: 'Assault 1, Blast, Terrify,One Use Only'}]
  Torment Grenade Launchers: [{name: Torment Grenade Launchers, range: 24", s: 1, ap: -, type: 'Assault 1, Blast, Soulfright'}]
  Tormenter Helm: [{name: Tormenter Helm, range: 12", s: 1, ap: 5, type: 'Pistol, Twin linked, Poisoned (4+)'}]
  Twin-linked Splinter Rifle: [{name: Twin-linked Splinter Rifle, range: 24", s: 1, ap: 5, type: 'Rapid Fire, Poisoned (4+), Twin-linked'}]
  Two Hydra Gauntlets: [{name: Hydra Gauntlet, range: -, s: User, ap: 5, type: 'Melee, Shred, Specialist Weapon'}]
  Two Razorflails: [{name: Razorflail, range: -, s: User, ap: 5, type: 'Melee, Blade Whip, Specialist Weapon'}]
  Venom Blade: [{name: Venom Blade, range: -, s: User, ap: -, type: 'Melee, Poisoned (2+)'}]
  Wrack Tool: [{name: Wrack Tool, range: -, s: User, ap: -, type: 'Melee, Poisoned (4+)'}]
  Xenoplasm: [{name: Xenoplasm, range: 8", s: 3, ap: 3, type: 'Assault 1, Blast, One Use Only'}]
