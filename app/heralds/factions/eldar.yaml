name: Eldar
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Howling Banshee Exarch
  role: leader
  points: 23
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 4}
  wargear: [Banshee Mask, Aspect armour]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Acrobatic, War Shout]
  groups:
  - name: Weapons
    standard: [Shuriken Pistol and Power sword]
    least: 1
    most: 1
    options: {Shuriken Pistol and Power sword: 0, Shuriken Pistol and Triskele: 5, Mirror Swords: 10,
      Shuriken Pistol and Executioner: 10}
  - &armoury
    name: Armoury
    options: {Plasma Grenade: 2, Melta Bomb: 5, Runes of Accuracy: 5, Runes of the Spider: 5, Runes of Vigour: 5,
      Runes of Deception: 10, Runes of Doom: {points: 10, needs: [Wanderer]}, Runes of Sight: 10}
  - &leader-armoury {name: Leader Armoury, options: {Runes of War: 10, Runes of Wrath: 10, Runes of Distraction: 15}}
  - &exarch-armoury
    name: Exarch Armoury
    options: {Armour of Eldanesh: 5, Shrinekeeper: 5, Armour of Isha: 10, Armour of Vaul: 15, Force Buckler: 15}

- name: Dire Avenger Exarch
  role: leader
  points: 25
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 4}
  wargear: [Plasma Grenade, Aspect armour]
  rules: [Inspiring Presence, Fleet, Ancient Doom, Battle Focus, Battle Fortune, Defence Tactics]
  groups:
  - name: Weapons
    standard: [Avenger Shuriken Catapult]
    least: 1
    most: 1
    options: {Avenger Shuriken Catapult: 0, Twin-linked shuriken catapults: 5,
      Power weapon and shuriken pistol (Power Axe): 15, Power weapon and shuriken pistol (Power Lance): 15,
      Power weapon and shuriken pistol (Power Maul): 15, Power weapon and shuriken pistol (Power Sword): 15,
      Diresword and shuriken pistol: 20, Power weapon and shimmershield (Power Axe): 20,
      Power weapon and shimmershield (Power Lance): 20, Power weapon and shimmershield (Power Maul): 20,
      Power weapon and shimmershield (Power Sword): 20}
  - &armoury-2
    name: Armoury
    options: {Melta Bomb: 5, Runes of Accuracy: 5, Runes of the Spider: 5, Runes of Vigour: 5, Runes of Deception: 10,
      Runes of Doom: {points: 10, needs: [Wanderer]}, Runes of Sight: 10}
  - *exarch-armoury
  - *leader-armoury

- name: Spiritseer
  role: leader
  points: 70
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 3, i: 5, a: 1, ld: 9}
  wargear: [Shuriken Pistol, Witch Staff, Rune Armour]
  rules: [Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Spirit Mark, Death Speaker, Psyker (Mastery Level 2)]
  groups:
  - *armoury
  - &warlock-armoury
    name: Warlock Armoury
    options: {Runes of Warding: 10, Spirit Stones of Dampening: 10, Spirit Stones of the Warp: 10,
      Runes of Witnessing: 15, Spirit Stones of Windfall: 15}
  - *leader-armoury

- name: Striking Scorpion Exarch
  role: leader
  points: 27
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 3}
  wargear: [Mandiblasters, Plasma Grenade]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Stealth,
    Shadowstrike, Stalker]
  groups:
  - name: Weapons
    standard: [Shuriken pistol & Scorpion chainsword]
    least: 1
    most: 1
    options: {Shuriken pistol & Scorpion chainsword: 0, Shuriken pistol and Biting blade: 5, Two chainsabres: 10,
      Scorpions claw & scorpion chainsword: 30, Scorpions claw & Biting blade: 35}
  - *armoury-2
  - *exarch-armoury
  - *leader-armoury

- name: Fire Dragon Exarch
  role: leader
  points: 32
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 3}
  wargear: [Melta Bomb]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Assured Destruction, Crack Shot]
  groups:
  - name: Weapon
    standard: [Fusion gun]
    least: 1
    most: 1
    options: {Dragon's Breath Flamer: 0, Fusion gun: 0, Firepike: 15}
  - &armoury-3
    name: Armoury
    options: {Plasma Grenade: 2, Runes of Accuracy: 5, Runes of the Spider: 5, Runes of Vigour: 5,
      Runes of Deception: 10, Runes of Doom: {points: 10, needs: [Wanderer]}, Runes of Sight: 10}
  - *exarch-armoury
  - *leader-armoury

- name: Swooping Hawk Exarch
  role: leader
  points: 26
  type: Jump Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 4}
  wargear: [Plasma Grenade, Haywire Grenade, Swooping Hawk wings, Aspect armour, Sky grenade pack]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Herald of Victory, Fleet, Intercept]
  groups:
  - {name: Weapon, standard: [Lasblaster], least: 1, most: 1, options: {Lasblaster: 0, Hawk's talon: 10, Sunrifle: 15}}
  - &power-weapon
    name: Power weapon
    most: 1
    options: {Power Axe: 10, Power Lance: 10, Power Maul: 10, Power Sword: 10}
  - *armoury-2
  - *exarch-armoury
  - *leader-armoury

- name: Warp Spider Exarch
  role: leader
  points: 34
  type: Jet Pack Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 3}
  wargear: [Warp jump generator]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Hit & Run, Flickerjump, Iron Resolve]
  groups:
  - name: Weapon
    standard: [Death Spinner]
    least: 1
    most: 1
    options: {Death Spinner: 0, Twin-linked Death Spinner: 5, Spinneret rifle: 15}
  - *armoury
  - *leader-armoury
  - *exarch-armoury
  - {name: Options, options: {Pair of powerblades: 20}}

- name: Shining Spear Exarch
  role: leader
  points: 35
  type: Eldar Jetbike (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 4, w: 2, i: 6, a: 2, ld: 9, sv: 3}
  wargear: [Eldar Jetbike, Twin-linked shuriken catapult, Heavy Aspect Armour]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Battle Focus, Outflank, Skilled Rider, Aerobatic Grace,
    Expert Hunter]
  groups:
  - name: Weapon
    standard: [Laser Lance]
    least: 1
    most: 1
    options: {Laser Lance: 0, Power Axe: 0, Power Lance: 0, Power Maul: 0, Power Sword: 0, Star Lance: 10}
  - *armoury
  - *leader-armoury
  - *exarch-armoury

- name: Dark Reaper Exarch
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 9, sv: 3}
  wargear: [Reaper rangefinder, Heavy Aspect Armour]
  rules: [Exarch, Inspiring Presence, Ancient Doom, Slow and Purposeful, Inescapable Accuracy, Fast Shot]
  groups:
  - name: Weapon
    standard: [Reaper Launcher with starswarm missiles]
    least: 1
    most: 1
    options: {Reaper Launcher with starswarm missiles: 0, Shuriken cannon: 0,
      Eldar missile launcher (with plasma and starshot missiles): 10, Tempest launcher: 20}
  - *armoury
  - *leader-armoury
  - *exarch-armoury
  - {name: Options, options: {Starshot missiles: {points: 8, needs: [Reaper Launcher with starswarm missiles]}}}

- name: Warlock
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 1, ld: 8}
  wargear: [Shuriken Pistol, Rune Armour]
  rules: [Psyker (Mastery Level1), Inspiring Presence, Ancient Doom, Battle Focus, Fleet]
  groups:
  - {name: Weapon, standard: [Witchblade], least: 1, most: 1, options: {Witchblade: 0, Singing Spear: 5}}
  - *armoury
  - *warlock-armoury
  - *leader-armoury
  - name: Options
    options: {Eldar Jetbike (Warlock): 15, Apprentice (Witchblade): 35, Apprentice (Singing Spear): 40,
      Eldar Jetbike (Apprentice): {points: 15, most: 2, needs: [Eldar Jetbike (Warlock)],
        one_for_each: [Apprentice (Witchblade), Apprentice (Singing Spear)]}}

- name: Wanderer
  role: leader
  points: 22
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 6, a: 2, ld: 8, sv: 5}
  wargear: [Mesh armour, Ranger long rifle, Shuriken Pistol]
  rules: [Inspiring Presence, Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Shrouded, Fast Shot,
    Marksman's Eye]
  groups:
  - *power-weapon
  - name: Armoury
    options: {Plasma Grenade: 2, Melta Bomb: 5, Runes of Accuracy: 5, Runes of the Spider: 5, Runes of Vigour: 5,
      Runes of Deception: 10, Runes of Doom: 10, Runes of Sight: 10}
  - *leader-armoury
  - *exarch-armoury

- name: Guardian
  role: core
  points: 9
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Plasma Grenade, Mesh armour, Shuriken catapult]
  rules: [Ancient Doom, Battle Focus, Fleet]
  groups:
  - &upgrades
    name: Upgrades
    options: {Aspect armour: {points: 2, team_needs: [Dire Avenger Exarch]},
      Avenger Shuriken Catapult: {points: 2, team_needs: [Dire Avenger Exarch]},
      Aspect armour and Swooping Hawk Wings: {points: 3, team_needs: [Swooping Hawk Exarch]},
      Lasblaster: {points: 4, team_needs: [Swooping Hawk Exarch]},
      Heavy Aspect Armour: {points: 5, team_needs: [Fire Dragon Exarch, Dark Reaper Exarch]},
      Death Spinner: {points: 6, team_needs: [Warp Spider Exarch]},
      Fusion gun and Melta bomb: {points: 8, team_needs: [Fire Dragon Exarch]},
      Heavy Aspect armour and Warp Jump Generator: {points: 9, team_needs: [Warp Spider Exarch]},
      Reaper Launcher & Rangefinder: {points: 11, team_needs: [Dark Reaper Exarch]}}
  - &options {name: Options, options: {In Time of Need: {points: 0, team_needs: [Shrinekeeper]}}}

- name: Heavy Weapon Platform
  role: core
  most: 0
  one_more_for: {Guardian: 5}
  points: 0
  type: Infantry
  profile: {ws: 0, bs: 0, s: 0, t: 5, w: 1, i: 0, a: 0, ld: 0, sv: 3}
  rules: [Heavy Weapon Platform]
  groups:
  - name: Weapon
    standard: [Shuriken cannon]
    least: 1
    most: 1
    options: {Scatter Laser: 15, Shuriken cannon: 15, Bright Lance: 20, Starcannon: 20,
      Eldar missile launcher (with plasma and starshot missiles): 30}

- name: Storm Guardian
  role: core
  points: 9
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Mesh armour, Plasma Grenade]
  rules: [Ancient Doom, Battle Focus, Fleet]
  groups:
  - name: Weapons
    standard: [Shuriken Pistol]
    least: 1
    most: 1
    options: {Shuriken Pistol: 0, Flamer: 5, Fusion gun: 10}
  - {name: Melee Weapon, standard: [Chainsword], most: 1, options: {Chainsword: 0, Power Sword: 15}}
  - name: Upgrades
    options: {Scorpion Chainsword: {points: 1, team_needs: [Striking Scorpion Exarch]},
      Aspect armour and Banshee Mask: {points: 2, team_needs: [Howling Banshee Exarch]},
      Power Sword: {points: 2, team_needs: [Howling Banshee Exarch]},
      Heavy Aspect armour and Mandiblaster: {points: 7, team_needs: [Striking Scorpion Exarch]}}
  - *options

- name: Ranger
  role: core
  points: 12
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Mesh armour, Shuriken Pistol, Ranger long rifle]
  rules: [Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Shrouded]

- name: Windrider Guardian
  role: core
  most: 3
  unlimited_with: [Eldar Jetbike (Warlock)]
  points: 17
  type: Eldar Jetbike
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 1, i: 5, a: 1, ld: 8, sv: 5}
  wargear: [Eldar Jetbike, Mesh armour]
  rules: [Ancient Doom, Battle Focus]
  groups:
  - name: Weapon
    standard: [Twin-linked shuriken catapult]
    least: 1
    most: 1
    options: {Twin-linked shuriken catapult: 0, Scatter Laser: 10, Shuriken cannon: 10}
  - name: Upgrades
    most: 2
    options: {Heavy Aspect Armour: {points: 4, team_needs: [Shining Spear Exarch]},
      Laser Lance: {points: 4, team_needs: [Shining Spear Exarch]}}
  - *options

- name: Vaul's Wrath Support Weapon
  role: core
  most: 2
  models:
  - name: Vaul's Wrath Support Weapon
    points: 30
    type: Artillery
    profile: {ws: 0, bs: 0, s: 0, t: 7, w: 2, i: 0, a: 0, ld: 0, sv: 3}
    groups:
    - name: Support Weapon
      standard: [Shadow Weaver]
      least: 1
      most: 1
      options: {Shadow Weaver: 0, Vibro-cannon: 0, D-cannon: 25}
  - name: Guardian
    count: 2
    points: 0
    type: Infantry
    profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 8, sv: 5}
    wargear: [Plasma Grenade, Mesh armour, Shuriken catapult]
    rules: [Ancient Doom, Battle Focus, Fleet]
    groups:
    - *upgrades
    - *options

- name: Dire Avenger
  role: core
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 4}
  wargear: [Plasma Grenade, Aspect armour, Avenger Shuriken Catapult]
  rules: [Ancient Doom, Battle Focus, Fleet, Defence Tactics]
  groups:
  - *armoury-2

- name: Howling Banshee
  role: special
  core_with: [Howling Banshee Exarch]
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Shuriken Pistol, Aspect armour, Power Sword, Banshee Mask]
  rules: [Ancient Doom, Battle Focus, Fleet, Acrobatic]
  groups:
  - *armoury

- name: Striking Scorpion
  role: special
  core_with: [Striking Scorpion Exarch]
  points: 17
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Shuriken Pistol, Mandiblasters, Heavy Aspect Armour, Plasma Grenade, Scorpion Chainsword]
  rules: [Ancient Doom, Battle Focus, Fleet, Infiltrate, Move Through Cover, Shadowstrike, Stealth]
  groups:
  - *armoury-2

- name: Fire Dragon
  role: special
  core_with: [Fire Dragon Exarch]
  points: 22
  type: Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Melta Bomb, Heavy Aspect Armour, Fusion gun, Heavy Aspect Armour]
  rules: [Ancient Doom, Battle Focus, Fleet, Assured Destruction]
  groups:
  - *armoury-3

- name: Swooping Hawk
  role: special
  core_with: [Swooping Hawk Exarch]
  points: 16
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 4}
  wargear: [Plasma Grenade, Haywire Grenade, Swooping Hawk wings, Aspect armour, Sky grenade pack, Lasblaster]
  rules: [Ancient Doom, Battle Focus, Fleet, Intercept]
  groups:
  - *armoury-2

- name: Warp Spider
  role: special
  core_with: [Warp Spider Exarch]
  points: 24
  type: Jet Pack Infantry
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Warp jump generator, Heavy Aspect Armour, Death Spinner]
  rules: [Ancient Doom, Battle Focus, Fleet, Hit & Run, Flickerjump]
  groups:
  - *armoury

- name: Shining Spear
  role: special
  core_with: [Shining Spear Exarch]
  points: 25
  type: Eldar Jetbike
  profile: {ws: 4, bs: 4, s: 3, t: 4, w: 1, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Eldar Jetbike, Twin-linked shuriken catapult, Heavy Aspect Armour, Laser Lance]
  rules: [Ancient Doom, Battle Focus, Outflank, Skilled Rider, Aerobatic Grace]
  groups:
  - *armoury

- name: Dark Reaper
  role: special
  core_with: [Dark Reaper Exarch]
  points: 25
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 5, a: 1, ld: 9, sv: 3}
  wargear: [Reaper rangefinder, Reaper Launcher with starswarm missiles]
  rules: [Ancient Doom, Slow and Purposeful, Inescapable Accuracy]
  groups:
  - *armoury

- name: War Walker
  role: special
  most: 2
  points: 60
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 4, bs: 4, s: 5, front: 10, side: 10, rear: 10, i: 5, a: 2, hp: 2}
  wargear: [Power Field]
  rules: [Ancient Doom, Battle Focus, Fleet, Scout, Non-Flammable]
  groups:
  - name: Weapon 1
    standard: [Shuriken cannon]
    least: 1
    most: 1
    options: &weapon-1-list {Scatter Laser: 0, Shuriken cannon: 0, Bright Lance: 5, Starcannon: 5,
      Eldar missile launcher (with plasma and starshot missiles): 15}
  - name: Weapon 2
    standard: [Shuriken cannon]
    least: 1
    most: 1
    options: *weapon-1-list

- name: Wraithblade
  role: special
  core_with: [Spiritseer]
  points: 30
  type: Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 6, w: 1, i: 4, a: 1, ld: 10, sv: 3}
  rules: [Ancient Doom, Bulky, Fearless, Non-learning, Rage]
  groups:
  - name: Weapon
    standard: [Two ghostswords]
    least: 1
    most: 1
    options: {Ghost axe and forceshield: 0, Two ghostswords: 0}

- name: Wraithguard
  role: special
  core_with: [Spiritseer]
  points: 32
  type: Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 6, w: 1, i: 4, a: 1, ld: 10, sv: 3}
  rules: [Ancient Doom, Bulky, Fearless, Non-learning]
  groups:
  - {name: Weapon, standard: [Wraithcannon], least: 1, most: 1, options: {Wraithcannon: 0, D-scythe: 10}}

weapons:
  Apprentice (Singing Spear):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Singing Spear, range: 12", s: 9, ap: -, type: 'Assault 1, Fleshbane'}
  - {name: Singing Spear (Melee), range: -, s: User, ap: -, type: 'Melee, Armourbane, Fleshbane'}
  Apprentice (Witchblade):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Witchblade, range: -, s: User, ap: -, type: 'Melee, Armourbane, Fleshbane'}
  Avenger Shuriken Catapult: [{name: Avenger Shuriken Catapult, range: 18", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}]
  Bright Lance: [{name: Bright lance, range: 36", s: 8, ap: 2, type: 'Heavy 1, Lance'}]
  Chainsword: [{name: Chainsword, range: -, s: user, ap: -, type: melee}]
  D-cannon: [{name: D-Cannon, range: 24", s: D, ap: 2, type: 'Heavy 1, Blast, Barrage'}]
  D-scythe: [{name: D-scythe, range: Template, s: D, ap: 2, type: 'Assault 1, Distort Scythe'}]
  Death Spinner: [{name: Death Spinner, range: 12", s: 6, ap: -, type: 'Assault 2, Monofilament'}]
  Diresword and shuriken pistol:
  - {name: Dire Sword, range: -, s: User, ap: 2, type: 'Melee, Soulrazor'}
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  Dragon's Breath Flamer: [{name: Dragon's Breath Flamer, range: Template, s: 5, ap: 4, type: Assault 1}]
  Eldar Jetbike: [{name: Twin-linked Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm, Twin-linked'}]
  Eldar Jetbike (Warlock): [{name: Twin-linked Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm, Twin-linked'}]
  Eldar missile launcher (with plasma and starshot missiles):
  - {name: Eldar Missile Launcher (Plasma), range: 48", s: 4, ap: 4, type: 'Heavy 1, Blast'}
  - {name: Eldar Missile Launcher (Starshot), range: 48", s: 8, ap: 3, type: Heavy 1}
  Firepike: [{name: Firepike, range: 18", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Flamer: [{name: Flamer, range: Template, s: 4, ap: 5, type: Assault 1}]
  Fusion gun: [{name: Fusion Gun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Fusion gun and Melta bomb:
  - {name: Fusion Gun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}
  - {name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}
  Ghost axe and forceshield: [{name: Ghost Axe, range: -, s: '+2', ap: 2, type: 'Melee, Unwieldy'}]
  Hawk's talon: [{name: Hawk's Talon, range: 24", s: 5, ap: 5, type: Assault 3}]
  Haywire Grenade:
  - {name: Haywire grenades (Assault), range: -, s: 2, ap: -, type: Haywire}
  - {name: Haywire grenades (Shooting), range: 8", s: 2, ap: -, type: 'Assault 1, Haywire'}
  Lasblaster: [{name: Lasblaster, range: 24", s: 3, ap: 5, type: Assault 3}]
  Laser Lance:
  - {name: Laser Lance, range: 6", s: 6, ap: 3, type: 'Assault 1, Lance'}
  - {name: Laser Lance (Melee), range: -, s: User/+3, ap: 3, type: 'Melee, Lance'}
  Melta Bomb: [{name: Melta Bomb (melee), range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Mirror Swords: [{name: Mirrorswords, range: -, s: User, ap: 3, type: 'Melee, Master-crafted'}]
  Pair of powerblades: [{name: Powerblades, range: -, s: User, ap: 3, type: Melee}]
  Plasma Grenade: [{name: Plasma grenade, range: 8", s: 4, ap: 4, type: 'Assault 1, Blast'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Power weapon and shimmershield (Power Axe): [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power weapon and shimmershield (Power Lance): [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power weapon and shimmershield (Power Maul): [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power weapon and shimmershield (Power Sword): [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Power weapon and shuriken pistol (Power Axe):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}
  Power weapon and shuriken pistol (Power Lance):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}
  Power weapon and shuriken pistol (Power Maul):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}
  Power weapon and shuriken pistol (Power Sword):
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Power Sword, range: -, s: User, ap: 3, type: Melee}
  Ranger long rifle: [{name: Ranger Long Rifle, range: 36", s: X, ap: 6, type: 'Heavy 1, Sniper'}]
  Reaper Launcher & Rangefinder: [{name: Reaper Launcher (starswarm missiles), range: 48", s: 5, ap: 3, type: Heavy 2}]
  Reaper Launcher with starswarm missiles: [{name: Reaper Launcher (starswarm missiles), range: 48", s: 5, ap: 3, type: Heavy 2}]
  Scatter Laser: [{name: Scatter Laser, range: 36", s: 6, ap: 6, type: Heavy 4}]
  Scorpion Chainsword: [{name: Scorpion Chainsword, range: -, s: '+1', ap: 6, type: Melee}]
  Scorpions claw & Biting blade:
  - {name: Scorpion's Claw, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}
  - {name: Scorpion's Claw (Melee), range: -, s: x2, ap: 2, type: Melee}
  Scorpions claw & scorpion chainsword:
  - {name: Scorpion Chainsword, range: -, s: '+1', ap: 6, type: Melee}
  - {name: Scorpion's Claw, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}
  - {name: Scorpion's Claw (Melee), range: -, s: x2, ap: 2, type: Melee}
  Shadow Weaver: [{name: Shadow Weaver, range: 48", s: 6, ap: 6, type: 'Heavy 1, Blast, Barrage, Monofilament'}]
  Shuriken cannon: [{name: Shuriken Cannon, range: 24", s: 6, ap: 5, type: 'Assault 3, Bladestorm'}]
  Shuriken catapult: [{name: Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}]
  Shuriken Pistol: [{name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}]
  Shuriken pistol & Scorpion chainsword:
  - {name: Scorpion Chainsword, range: -, s: '+1', ap: 6, type: Melee}
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  Shuriken pistol and Biting blade: [{name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}]
  Shuriken Pistol and Executioner:
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Executioner, range: -, s: '+2', ap: 2, type: 'Melee, Two-handed'}
  Shuriken Pistol and Power sword:
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Power Sword, range: -, s: User, ap: 3, type: Melee}
  Shuriken Pistol and Triskele:
  - {name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}
  - {name: Triskele, range: 12", s: 3, ap: 3, type: Assault 3}
  - {name: Triskele (melee), range: -, s: User, ap: 3, type: Melee}
  Singing Spear:
  - {name: Singing Spear, range: 12", s: 9, ap: -, type: 'Assault 1, Fleshbane'}
  - {name: Singing Spear (Melee), range: -, s: User, ap: -, type: 'Melee, Armourbane, Fleshbane'}
  Sky grenade pack: [{name: Sky grenade pack, range: 24", s: 4, ap: 4, type: 'Assault 1, Barrage, Blast, Ignores Cover, Skyburst, One Use'}]
  Spinneret rifle: [{name: Spinneret Rifle, range: 18", s: 6, ap: 1, type: 'Rapid Fire, Monofilament'}]
  Star Lance:
  - {name: Star Lance, range: 6", s: 8, ap: 2, type: 'Assault 1, Lance'}
  - {name: Star Lance (Melee), range: -, s: +5/User, ap: 2, type: 'Melee, Lance'}
  Starcannon: [{name: Starcannon, range: 36", s: 6, ap: 2, type: Heavy 2}]
  Starshot missiles: [{name: Reaper Launcher (starshot missiles), range: 48", s: 8, ap: 3, type: Heavy 1}]
  Sunrifle: [{name: Sunrifle, range: 24", s: 3, ap: 3, type: 'Assault 3, Blind'}]
  Tempest launcher: [{name: Tempest Launcher, range: 36", s: 4, ap: 3, type: 'Heavy 2, Barrage, Blast'}]
  Twin-linked Death Spinner: [{name: Twin-Linked Death Spinner, range: 12", s: 6, ap: -, type: 'Assault 2, Twin-Linked, Monofilament'}]
  Twin-linked shuriken catapult: [{name: Twin-linked Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm, Twin-linked'}]
  Twin-linked shuriken catapults: [{name: Twin-linked Shuriken Catapult, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm, Twin-linked'}]
  Two chainsabres:
  - {name: Chainsabres (Melee), range: -, s: '+1', ap: 5, type: 'Melee, Rending'}
  - {name: Chainsabres, range: 12", s: 4, ap: 5, type: 'Assault 2, Bladestorm'}
  Two ghostswords: [{name: Ghostswords, range: -, s: '+1', ap: 3, type: Melee}]
  Vibro-cannon: [{name: Vibro Cannon, range: 48", s: 7, ap: 4, type: 'Heavy 1, Pinning, Vibro'}]
  Witch Staff: [{name: Witch staff, range: -, s: User, ap: -, type: 'Melee, Armourbane, Fleshbane, Soul Blaze'}]
  Witchblade: [{name: Witchblade, range: -, s: User, ap: -, type: 'Melee, Armourbane, Fleshbane'}]
  Wraithcannon: [{name: Wraithcannon, range: 12", s: D, ap: 2, type: Assault 1}]
