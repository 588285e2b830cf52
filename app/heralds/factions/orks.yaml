name: Orks
core: {least: 1, most: 30}
special: {most: 5}

units:
- name: Boss Nob
  role: leader
  points: 18
  type: Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence, Da Boss]
  groups:
  - &melee-weapons
    name: Melee Weapons
    standard: [Choppa]
    least: 1
    most: 1
    options: {Choppa: 0, Big Choppa: 5, Power klaw: 25}
  - &ranged-weapons
    name: Ranged Weapons
    standard: [Slugga]
    most: 1
    options: {Shoota: 0, Slugga: 0, Twin-linked shoota: 3, Kombi-weapon with rokkit launcha: 5, Rokkit launcha: 5,
      Kombi-weapon with skorcha: 10}
  - &leaders-armoury {name: Leaders Armoury, options: {Bosspole: 5, Rok Solid: 5, Trophy Rak: 5, Sniffer Squig: 10}}
  - &boss-nobs-armoury
    name: Boss Nobs Armoury
    options: {Meaner an' Greener: 10, Spikey Bitz: 10, "'Ard Case": 15, Metal Skull: 20}
  - &armoury
    name: Armoury
    options: {Thundbomb: 2, "'Uge Choppa": 5, Buzzer Squig Stikkbomb: 5, Tool Kit: 5, More Powa!: 10,
      Waaagh! Banner: 20}
  - &additional-equipment
    name: Additional Equipment
    options: {Ammo runts: {points: 3, most: 3}, "'eavy armour": 4, Cybork body: 5, Gitfinda: 5, Attack squig: 15}
  - &options {name: Options, options: {Additional Stikkbombs: 1}}

- name: Boss Nob on Warbike
  role: leader
  points: 33
  type: Bike (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 5, w: 3, i: 3, a: 3, ld: 7, sv: 4}
  wargear: [Warbike]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence, Da Boss]
  groups:
  - *melee-weapons
  - *ranged-weapons
  - *leaders-armoury
  - *boss-nobs-armoury
  - *armoury
  - *additional-equipment

- name: Boss Nob with Rokkit pack
  role: leader
  points: 28
  type: Jump Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Rokkit pack]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence, Da Boss]
  groups:
  - *melee-weapons
  - *ranged-weapons
  - *leaders-armoury
  - *boss-nobs-armoury
  - *armoury
  - *additional-equipment

- name: Boss Kommando
  role: leader
  points: 22
  type: Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence, Stealth, Infiltrate, Move Through Cover]
  groups:
  - *melee-weapons
  - *ranged-weapons
  - *leaders-armoury
  - *boss-nobs-armoury
  - *armoury
  - *additional-equipment
  - *options

- name: Boss Meganob
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 2}
  wargear: [Stikkbombs, Mega Armour]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence, Da Boss]
  groups:
  - name: Boss Meganob Weapons
    standard: [Twin-linked shoota and Power Claw]
    most: 1
    options: {Twin-linked shoota and Power Claw: 0, Kombi-weapon with rokkit launcha and Power Claw: 5,
      Kombi-weapon with skorcha and Power Claw: 5, Two killsaws: 10}
  - *leaders-armoury
  - *boss-nobs-armoury
  - *armoury
  - {name: Meganob Armoury, options: {Kustom Generata: 10}}
  - *options

- name: Boss Mek
  role: leader
  points: 30
  type: Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Mek's Tools, Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!", Inspiring Presence]
  groups:
  - &mek-melee-weapons
    name: Mek Melee Weapons
    standard: [Choppa]
    least: 1
    most: 1
    options: {Choppa: 0, Big Choppa: 5, Power klaw: 25, Killsaw: 30}
  - &mek-weapons
    name: Mek Weapons
    standard: [Slugga]
    least: 1
    most: 1
    options: {Slugga: 0, Kombi-weapon with rokkit launcha: 5, Kustom mega-blasta: 5, Kombi-weapon with skorcha: 10,
      Kustom mega-slugga: 10}
  - *leaders-armoury
  - *boss-nobs-armoury
  - *armoury
  - name: Additional Equipment
    options: {Ammo runts: {points: 3, most: 3}, "'eavy armour": 4, Cybork body: 5, Gitfinda: 5, Attack squig: 15,
      Warbike: {points: 15, profile: {ws: 4, bs: 2, s: 4, t: 5, w: 3, i: 3, a: 3, ld: 7, sv: 4}}}
  - &meks-armoury
    name: Meks Armoury
    options: {Rokkit Rokkit: 5, Boom Time!: 10, Kustom Tellyporta: 10, More Dakka!: 10, Bouncy Shield: 15,
      Mega-rumblah: 15}
  - *options

- name: Boyz Mob
  role: core
  models:
  - name: Boy
    count: 5
    points: 6
    type: Infantry
    profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
    wargear: [Choppa, Stikkbombs]
    rules: ["'Ere We Go!", Furious Charge, Mob Rule]
    groups:
    - {name: Weapon, standard: [Slugga], least: 1, most: 1, options: {Slugga: 0, Shoota: 1}}
    - {name: Options, options: {"'eavy armour": 4}}
    - {name: Special Weapon, most: 1, models: 1, replaces: [Slugga], options: {Big Shoota: 5, Rokkit launcha: 5}}

- name: Gretchin Mob
  role: core
  models:
  - name: Gretchin
    count: 5
    points: 3
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]
    rules: [Cowardly]

- name: Burna Boy
  role: core
  most: 5
  points: 16
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Burna, Stikkbomb]
  rules: [Furious Charge, "'Ere We Go!", Mob Rule]
  groups:
  - *options

- name: Tankbusta
  role: core
  most: 5
  shared_with: [Tankbusta with Tankhammer]
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Tankbusta Bombs, Rokkit launcha]
  rules: [Glory Hogs, Furious Charge, Mob Rule, "'Ere We Go!", Tank Hunters]
  groups:
  - &options-2 {name: Options, options: {Additional Tankbusta Bombs: 0}}

- name: Tankbusta with Tankhammer
  role: core
  most: 2
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Tankbusta Bombs, Tankhammer]
  rules: [Glory Hogs, Furious Charge, Mob Rule, "'Ere We Go!", Tank Hunters]
  groups:
  - *options-2

- name: Kommando
  role: core
  most: 5
  shared_with: [Kommando Specialist]
  unlimited_with: [Boss Kommando]
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Choppa, Slugga, Stikkbombs]
  rules: [Move Through Cover, "'Ere We Go!", Furious Charge, Mob Rule, Scout, Infiltrate]
  groups:
  - *options

- name: Kommando Specialist
  role: core
  most: 3
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Choppa, Stikkbombs]
  rules: [Move Through Cover, "'Ere We Go!", Furious Charge, Mob Rule, Scout, Infiltrate]
  groups:
  - {name: Weapon, standard: [Big Shoota], least: 1, most: 1, options: {Big Shoota: 5, Rokkit launcha: 5, Burna: 15}}
  - *options

- name: Stormboy
  role: core
  most: 5
  unlimited_with: [Boss Nob with Rokkit pack]
  points: 9
  type: Jump Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Choppa, Slugga, Rokkit pack, Stikkbombs]
  rules: [Furious Charge, Mob Rule, "'Ere We Go!"]
  groups:
  - *options

- name: Warbiker
  role: core
  most: 3
  unlimited_with: [Boss Nob on Warbike]
  points: 18
  type: Bike
  profile: {ws: 4, bs: 2, s: 3, t: 5, w: 1, i: 2, a: 2, ld: 7, sv: 4}
  wargear: [Warbike, Slugga, Choppa]
  rules: [Furious Charge, Mob Rule, "'Ere We Go!"]

- name: Mek Gun
  role: core
  most: 2
  models:
  - name: Mek Gun
    points: 12
    type: Artillery
    profile: {ws: 0, bs: 0, s: 0, t: 7, w: 2, i: 0, a: 0, ld: 0, sv: 3}
    groups:
    - name: Weapon
      standard: [Kannon]
      least: 1
      most: 1
      options: {Kannon: 0, Lobba: 0, Zzap Gun: 5, Bubblechukka: 12, Kustom mega-kannon: 12, Smasha gun: 12}
    - {name: Options, options: {Ammo Runt: 3}}
  - name: Gretchin
    count: 2
    most: 4
    points: 3
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]
    rules: [Cowardly]

- name: Loota
  role: core
  most: 3
  points: 16
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Deffgun, Stikkbombs]
  rules: [Furious Charge, Mob Rule, "'Ere We Go!"]
  groups:
  - *options

- name: Runtherd
  role: core
  most: 0
  one_more_for: {Gretchin Mob: 1}
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Slugga, Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!", Herder]
  groups:
  - {name: Weapon, standard: [Grabba stik], least: 1, most: 1, options: {Grabba stik: 0, Grot-prod: 5}}
  - {name: Options, options: {Squig Hound: 5}}

- name: Nob
  role: special
  points: 18
  type: Infantry (Character)
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Stikkbombs]
  rules: ["'Ere We Go!", Furious Charge]
  groups:
  - *melee-weapons
  - *ranged-weapons
  - {name: Options, options: {Additional Stikkbombs: 1, Ammo runts: 3, "'eavy armour": 4, Cybork body: 5, Warbike: 15}}

- name: Meganob
  role: special
  core_with: [Boss Meganob]
  points: 40
  type: Infantry
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 2, i: 3, a: 3, ld: 7, sv: 2}
  wargear: [Power Claw, Mega Armour, Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!"]
  groups:
  - name: Weapon
    standard: [Twin-linked shoota]
    least: 1
    most: 1
    options: {Twin-linked shoota: 0, Kombi-weapon with rokkit launcha: 5, Kombi-weapon with skorcha: 5}

- name: Meganob with Killsaw
  role: special
  core_with: [Boss Meganob]
  points: 50
  type: Infantry
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 2, i: 3, a: 3, ld: 7, sv: 2}
  wargear: [Mega Armour, Killsaw, Killsaw, Stikkbombs]
  rules: [Furious Charge, "'Ere We Go!"]

- name: Deffkopta
  role: special
  points: 30
  type: Jetbike
  profile: {ws: 4, bs: 2, s: 3, t: 5, w: 2, i: 2, a: 2, ld: 7, sv: 4}
  wargear: [Choppa]
  rules: [Furious Charge, Mob Rule, Scout, "'Ere We Go!", Hit & Run]
  groups:
  - name: Weapon
    standard: [Twin-linked big shoota]
    least: 1
    most: 1
    options: {Kustom mega-blasta: 0, Twin-linked big shoota: 0, Twin-linked rokkit launcha: 0}
  - {name: Options, options: {Bigbomm: 15, Buzzsaw: 25}}

- name: Flash Git
  role: special
  points: 22
  type: Infantry
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 2, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Snazzgun, Gitfinda, Git-pole, Stikkbombs]
  rules: ["'Ere We Go!", Furious Charge]
  groups:
  - *armoury
  - {name: Options, options: {Additional Stikkbombs: 1, Ammo runts: 3}}

- name: Mek
  role: special
  points: 15
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  rules: [Furious Charge, Mob Rule, "'Ere We Go!"]
  groups:
  - *mek-melee-weapons
  - *mek-weapons
  - *meks-armoury
  - *armoury
  - {name: Options, options: {Grot Oiler: 5}}

- name: Killa-Kan
  role: special
  most: 2
  points: 50
  type: Walker
  profile: {ws: 2, bs: 3, s: 5, front: 11, side: 11, rear: 10, i: 2, a: 2, hp: 2}
  wargear: [Kan Klaw]
  rules: [Cowardly Grots!]
  groups:
  - name: Weapon
    standard: [Big Shoota]
    least: 1
    most: 1
    options: {Big Shoota: 0, Rokkit launcha: 0, Grotzooka: 5, Kustom mega-blasta: 5, Scorcha: 5}
  - {name: Options, options: {Extra Armour: 0, Grot riggers: 5}}

- name: Painboy
  role: special
  most: 1
  points: 30
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: ["'Urty Syringe", Dok's Tools]
  rules: [Furious Charge, Mob Rule, "'Ere We Go!"]
  groups:
  - *armoury
  - {name: Options, options: {Grot orderly: 50}}

- name: Trukk
  role: transport
  points: 30
  type: 'Vehicle (Fast, Open-topped, Transport)'
  profile: {bs: 2, front: 10, side: 10, rear: 10, hp: 3, capacity: 12}
  rules: [Ramshackle]
  groups:
  - {name: Trukk Weapons, standard: [Big Shoota], least: 1, most: 1, options: {Big Shoota: 0, Rokkit launcha: 0}}
  - name: Vehicle Equipment
    options: {Red Paint Job: 5, Reinforced Ram: 5, Stikkbomb Chukka: 5, Extra Armour: 10, Grot riggers: 10,
      Wreckin' Ball: 10, Boarding Plank: 15}

weapons:
  "'Urty Syringe": [{name: "'Urty Syringe", range: -, s: User, ap: -, type: 'Melee, Poisoned (4+)'}]
  Additional Stikkbombs: [{name: Stikkbomb, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Additional Tankbusta Bombs: [{name: Tankbusta Bombs, range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Big Choppa: [{name: Big Choppa, range: -, s: '+2', ap: 5, type: 'Melee, Two-handed'}]
  Big Shoota: [{name: Big Shoota, range: 36", s: 5, ap: 5, type: Assault 3}]
  Bigbomm: [{name: Bigbomm, range: -, s: 4, ap: 5, type: 'Bomb 1, 5" Blast, One use only'}]
  Bubblechukka: [{name: Bubblechukka, range: 36", s: D6, ap: D6, type: 'Heavy 1, 5" Blast'}]
  Burna:
  - {name: Burna (Melee), range: -, s: User, ap: 3, type: 'Melee, Two-handed'}
  - {name: Burna (Shooting), range: Template, s: 4, ap: 5, type: Assault 1}
  Buzzer Squig Stikkbomb: [{name: Buzzer Squig Stikkbomb, range: 8", s: 2, ap: -, type: 'Assault 1, One Shot, Blast, Buzzing'}]
  Buzzsaw: [{name: Buzzsaw, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Choppa: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Deffgun: [{name: Deffgun, range: 48", s: 7, ap: 4, type: Heavy D3}]
  Grabba stik: [{name: Grabba Stikk, range: -, s: User, ap: -, type: 'Melee, Throttle'}]
  Grot Blasta: [{name: Grot Blasta, range: 12", s: 3, ap: -, type: Assault 1}]
  Grot-prod: [{name: Grot-prod, range: -, s: User, ap: -, type: 'Melee, High Voltage'}]
  Grotzooka: [{name: Grotzooka, range: 18", s: 6, ap: 5, type: 'Heavy 2, 3" Blast'}]
  Kan Klaw: [{name: Kan Klaw, range: -, s: '+2', ap: 2, type: Melee}]
  Kannon:
  - {name: Kannon (Frag), range: 36", s: 4, ap: 5, type: 'Heavy 1, 3" Blast'}
  - {name: Kannon (Shell), range: 36", s: 8, ap: 3, type: Heavy 1}
  Killsaw: [{name: Killsaw, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Unwieldy, Specialist Weapon'}]
  Kombi-weapon with rokkit launcha:
  - {name: Rokkit Launcha, range: 24", s: 8, ap: 3, type: Assault 1}
  - {name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}
  Kombi-weapon with rokkit launcha and Power Claw:
  - {name: Rokkit Launcha, range: 24", s: 8, ap: 3, type: Assault 1}
  - {name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}
  - {name: Power klaw, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}
  Kombi-weapon with skorcha:
  - {name: Skorcha, range: Template, s: 5, ap: 4, type: Assault 1}
  - {name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}
  Kombi-weapon with skorcha and Power Claw:
  - {name: Skorcha, range: Template, s: 5, ap: 4, type: Assault 1}
  - {name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}
  - {name: Power klaw, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}
  Kustom mega-blasta: [{name: Kustom mega-blasta, range: 24", s: 8, ap: 2, type: 'Assault 1, Gets Hot'}]
  Kustom mega-kannon: [{name: Kustom Mega-kannon, range: 36", s: 8, ap: 2, type: 'Heavy 1, 3" Blast, Gets Hot'}]
  Kustom mega-slugga: [{name: Kustom mega-slugga, range: 12", s: 8, ap: 2, type: 'Pistol, Gets Hot'}]
  Lobba: [{name: Lobba, range: 48", s: 5, ap: 5, type: 'Heavy 1, 3" Blast, Barrage'}]
  Power Claw: [{name: Power klaw, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}]
  Power klaw: [{name: Power klaw, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}]
  Rokkit launcha: [{name: Rokkit Launcha, range: 24", s: 8, ap: 3, type: Assault 1}]
  Rokkit Rokkit: [{name: Rokkit Rokkit, range: 12", s: 5, ap: 4, type: 'Assault 1, One Shot, Blast, Flamer'}]
  Scorcha: [{name: Skorcha, range: Template, s: 5, ap: 4, type: Assault 1}]
  Shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}]
  Slugga: [{name: Slugga, range: 12", s: 4, ap: 6, type: Pistol}]
  Smasha gun: [{name: Smasha Gun, range: 36", s: D6+4, ap: 1, type: Heavy 1}]
  Snazzgun: [{name: Snazzgun, range: 24", s: 5, ap: D6, type: Assault 3}]
  Stikkbomb: [{name: Stikkbomb, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Stikkbombs: [{name: Stikkbomb, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Tankbusta Bombs: [{name: Tankbusta Bombs, range: -, s: 8, ap: 1, type: 'Armourbane, Unwieldy'}]
  Tankhammer: [{name: Tankhammer, range: -, s: 8, ap: 3, type: 'Melee, Two-handed, Unwieldy'}]
  Twin-linked big shoota: [{name: Big Shoota, range: 36", s: 5, ap: 5, type: Assault 3}]
  Twin-linked rokkit launcha: [{name: Rokkit Launcha, range: 24", s: 8, ap: 3, type: Assault 1}]
  Twin-linked shoota: [{name: Twin-linked shoota, range: 18", s: 4, ap: 6, type: 'Assault 2, Twin-linked'}]
  Twin-linked shoota and Power Claw:
  - {name: Twin-linked shoota, range: 18", s: 4, ap: 6, type: 'Assault 2, Twin-linked'}
  - {name: Power klaw, range: -, s: x2, ap: 2, type: 'Melee, Unwieldy, Specialist Weapon'}
  Two killsaws: [{name: Killsaw, range: -, s: x2, ap: 2, type: 'Melee, Armourbane, Unwieldy, Specialist Weapon'}]
  Warbike: [{name: Twin-linked dakkagun, range: 18", s: 5, ap: 5, type: 'Assault 3, Twin-linked'}]
  Wreckin' Ball: [{name: Wreckin' Ball, range: 3", s: 9, ap: 4, type: Assault D3}]
  Zzap Gun: [{name: Zzap Gun, range: 36", s: 2D6, ap: 2, type: 'Heavy 1, Zzap, Gets Hot'}]
