name: Grot Rebels
core: {least: 1, most: 25}
special: {most: 5}

units:
- name: Slava boss
  role: leader
  points: 22
  type: Infantry
  profile: {ws: 4, bs: 2, s: 4, t: 4, w: 3, i: 3, a: 3, ld: 7, sv: 6}
  wargear: [Stikkbomb]
  rules: [Furious Charge, "'Ere We Go!", Ork Slava Boss]
  groups:
  - &runtherd-weapons
    name: Runtherd Weapons
    standard: [Grabba Stikk]
    least: 1
    most: 1
    options: {Grabba Stikk: 0, Grot-prod: 5}
  - {name: Slava Boss Wargear, options: {Ammo runts: {points: 3, most: 3}, "'eavy armour": 4, Attack squig: 15}}
  - {name: Armoury, options: {Squiggoth-prodda: 15}}
  - &options {name: Options, options: {Squig Hound: 5}}
  - &grot-taktiks
    name: Grot taktiks
    most: 1
    options: {Hit the dirt!: 10, Run fer it!: 10, Hit 'em while dey are down: 15}
  - &team-armoury
    name: Team armoury
    options: {Bad counting skills: 5, Big boom booby trap: 10, Poor battle awareness: 10, Snotling infestation: 10,
      Surprise party: 20}

- name: Killa Kan Kapn
  role: leader
  points: 50
  type: Walker
  profile: {ws: 2, bs: 3, s: 5, front: 11, side: 11, rear: 10, i: 2, a: 2, ld: 6, hp: 3}
  wargear: [Kan Klaw]
  rules: [Vehicle Leader, Inspiring Presence]
  groups:
  - &killa-kan-weapon
    name: Killa Kan Weapon
    standard: [Big Shoota]
    least: 1
    most: 1
    options: &killa-kan-weapon-list {Big Shoota: 0, Rokkit Launcha: 0, Grotzooka: 5, Kustom mega-blasta: 5, Skorcha: 5}
  - &grot-vehicle-equipment {name: Grot Vehicle Equipment, options: {Grot Riggers: 5, Extra Armour: 10}}
  - {name: Armoury, options: {Loud-yella: 10, Mega killa kan: 20}}
  - name: Mega Killa Kan Weapons
    most: 2
    options: {Big Shoota: {points: 0, most: 2, needs: [Mega killa kan]},
      Kan Klaw: {points: 0, most: 2, needs: [Mega killa kan]},
      Rokkit Launcha: {points: 0, most: 2, needs: [Mega killa kan]},
      Grotzooka: {points: 5, most: 2, needs: [Mega killa kan]},
      Kustom mega-blasta: {points: 5, most: 2, needs: [Mega killa kan]},
      Skorcha: {points: 5, most: 2, needs: [Mega killa kan]}}
  - *grot-taktiks
  - *team-armoury

- name: Grot mega armour boss
  role: leader
  points: 16
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 2, i: 4, a: 2, ld: 6, sv: 3}
  groups:
  - &mega-armour-melee-weapons
    name: Mega armour melee weapons
    standard: [Close combat weapon]
    least: 1
    most: 1
    options: {Close combat weapon: 0, Grabba klaw: 5, Disarma-saw: 8}
  - &mega-armour-ranged-weapons
    name: Mega armour ranged weapons
    standard: [Twin-linked shoota]
    least: 1
    most: 1
    options: {Grot Snipa: 0, Twin-linked shoota: 0, Zzapblasta: 8, Burna: 10}
  - name: Armoury
    options: {Grot attendunt: 5, Handful of sand and dirty tricks: 5, Stabilizers: 5, Super mega grot armour: 5}
  - *grot-taktiks
  - *team-armoury

- name: Tank kommanda
  role: leader
  points: 55
  type: Tank
  profile: {bs: 3, front: 10, side: 10, rear: 10, ld: 6, hp: 3}
  rules: [Full Speed Ahead, Rolling Scrap Pile, Kommanda, Inspiring Presence]
  groups:
  - &turret-weapon
    name: Turret Weapon
    standard: [Big Shoota]
    least: 1
    most: 1
    options: *killa-kan-weapon-list
  - name: Hull-mounted Weapon
    standard: [Big Shoota]
    least: 1
    most: 1
    options: *killa-kan-weapon-list
  - &grot-vehicle-equipment-2
    name: Grot Vehicle Equipment
    options: {Grot Riggers: 5, Red Paint Job: 5, Extra Armour: 10}
  - {name: Armoury, options: {Blitzkrieg!: 5, Doza blade: 5, Loud-yella: 10}}
  - {name: Options, options: {Pintle-mounted Shoota: 5}}
  - *grot-taktiks
  - *team-armoury

- name: Gitsnikka boss
  role: leader
  points: 9
  type: Infantry
  profile: {ws: 2, bs: 3, s: 2, t: 2, w: 2, i: 3, a: 2, ld: 6}
  wargear: [Sixshoota, Squig Shank]
  rules: [Inspiring Presence, Roll With It, Move Through Cover, Stealth, Infiltrate, Scout]
  groups:
  - name: Armoury
    options: {Deadkilly squig juice: 5, Fancy hat: 5, Fungus fueled reflexes: 5, Grot attendunt: 5,
      Handful of sand and dirty tricks: 5, Most kunning of runts: 10}
  - {name: Gitsnikka Weapons, most: 1, options: {Frag Grenade: 1, Krak Grenade: 1, Sixshoota: 1, Grot Snipa: 2}}
  - *grot-taktiks
  - *team-armoury

- name: Grot skwad
  role: core
  counts_as_one: true
  models:
  - name: Grot skwad (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]
    rules: [Cowardly Runts, Single Unit]
    groups:
    - {name: Options, options: {Shoota: 2}}

- name: Ork runtherd
  role: core
  needs: [Slava boss]
  points: 10
  type: Infantry
  profile: {ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6}
  wargear: [Stikkbomb]
  rules: [Furious Charge, Herder, "'Ere We Go!"]
  groups:
  - *runtherd-weapons
  - *options

- name: Ead shootas
  role: core
  counts_as_one: true
  models:
  - name: Ead shootas (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Snipa]
    rules: [Scout, Squad, Single Unit, Cowardly Runts]

- name: Grot scavengers
  role: core
  counts_as_one: true
  models:
  - name: Grot scavengers (whole squad)
    points: 20
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]
    rules: [Cowardly Runts, Single Unit, Squad, Fire Bombz]
    groups:
    - {name: Options, options: {Krak Bombz: 5}}

- name: Mek Gun
  role: core
  most: 2
  models:
  - name: Mek Gun
    points: 12
    type: Artillery
    profile: {ws: 0, bs: 0, s: 0, t: 7, w: 2, i: 0, a: 0, ld: 0, sv: 3}
    groups:
    - name: Mek Weapon
      standard: [Kannon]
      least: 1
      most: 1
      options: {Kannon: 0, Lobba: 0, Zzap Gun: 5, Bubblechukka: 12, Kustom mega-kannon: 12, Smasha gun: 12}
    - &options-2 {name: Options, options: {Ammo Runt: 3}}
  - name: Gretchin
    count: 2
    most: 4
    points: 3
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]

- name: Squig rida
  role: core
  most: 5
  points: 10
  type: Beast
  profile: {ws: 4, bs: 3, s: 4, t: 3, w: 1, i: 4, a: 2, ld: 5, sv: 6}
  wargear: [Sixshoota]
  rules: [Bounding assault]
  groups:
  - {name: Squig Type, most: 1, options: {Attack squig: 3, Squig Hound: 3, Boom Squig: 5}}

- name: Grot mega armour
  role: core
  most: 5
  points: 10
  type: Infantry
  profile: {ws: 2, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 5, sv: 3}
  groups:
  - *mega-armour-melee-weapons
  - *mega-armour-ranged-weapons

- name: Backstabbas
  role: core
  counts_as_one: true
  models:
  - name: Backstabbas (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Squig Shank, Sixshoota]
    rules: [Infiltrate, Single Unit, Squad, Cowardly Runts, Swarm taktiks]
    groups:
    - {name: Options, options: {Sabeturz: 10}}

- name: Grot loota skwad
  role: core
  counts_as_one: true
  models:
  - name: Grot loota skwad (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    rules: [Cowardly Runts, Single Unit]
    groups:
    - name: Looted Weapon
      standard: [Looted big shoota]
      least: 1
      most: 1
      options: {Looted big shoota: 0, Looted rokkit launcha: 0, Looted skorcha: 0}
    - *options-2

- name: Grot orderly skwad
  role: special
  counts_as_one: true
  models:
  - name: Grot orderly skwad (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Close combat weapon]
    rules: [Single Unit, Cowardly Runts, Squad]
    groups:
    - {name: Options, options: {Mediks: 10}}

- name: Tacticul advizorz
  role: special
  counts_as_one: true
  models:
  - name: Tacticul advizorz (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Close combat weapon, Sixshoota]
    rules: [Single Unit, Squad, Cowardly Runts]

- name: Giant squig
  role: special
  most: 2
  points: 32
  type: Beast
  profile: {ws: 4, bs: 0, s: 5, t: 5, w: 3, i: 4, ld: 5, sv: 4}
  rules: [Fear, Fearless, Random Attacks, Very Bulky, Non-learning]

- name: Ammo runt skwad
  role: special
  counts_as_one: true
  models:
  - name: Ammo runt skwad (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Grot Blasta]
    rules: [Single Unit, Cowardly Runts, Squad]
    groups:
    - {name: Options, options: {Even more dakka: 5}}

- name: Grot tank
  role: special
  points: 35
  type: Tank
  profile: {bs: 3, front: 10, side: 10, rear: 10, hp: 2}
  rules: [Rolling Scrap Pile, Full Speed Ahead]
  groups:
  - *turret-weapon
  - *grot-vehicle-equipment-2

- name: Grot oiler skwad
  role: special
  counts_as_one: true
  models:
  - name: Grot oiler skwad (whole squad)
    points: 15
    type: Infantry
    profile: {ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5}
    wargear: [Sixshoota]
    rules: [Cowardly Runts, Single Unit, Squad]
    groups:
    - {name: Options, options: {Grot Oiler: 5}}

- name: Killa Kan
  role: special
  most: 1
  points: 50
  type: Walker
  profile: {ws: 2, bs: 3, s: 5, front: 11, side: 11, rear: 10, i: 2, a: 2, hp: 2}
  wargear: [Kan Klaw]
  groups:
  - *killa-kan-weapon
  - *grot-vehicle-equipment

- name: Salvaged trukk
  role: transport
  points: 30
  type: 'Vehicle (Fast, Open-topped, Transport)'
  profile: {bs: 3, front: 10, side: 10, rear: 10, hp: 3, capacity: 12}
  rules: [Ramshackle]
  groups:
  - {name: Trukk Weapons, standard: [Big Shoota], least: 1, most: 1, options: {Big Shoota: 0, Rokkit Launcha: 0}}
  - *grot-vehicle-equipment

weapons:
  Big Shoota: [{name: Big Shoota, range: 36", s: 5, ap: 5, type: Assault 3}]
  Bubblechukka: [{name: Bubblechukka, range: 36", s: D6, ap: D6, type: 'Heavy 1, 5" Blast'}]
  Burna:
  - {name: Burna (Melee), range: -, s: User, ap: 3, type: 'Melee, Two-handed'}
  - {name: Burna (Shooting), range: Template, s: 4, ap: 5, type: Assault 1}
  Close combat weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Disarma-saw: [{name: Disarma-Saw, range: -, s: User, ap: 4, type: 'Melee, Shred'}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Grabba klaw: [{name: Grabba Klaw, range: -, s: User, ap: 5, type: 'Melee, Gotcha!'}]
  Grabba Stikk: [{name: Grabba Stikk, range: -, s: User, ap: -, type: 'Melee, Throttle'}]
  Grot Blasta: [{name: Grot Blasta, range: 12", s: 3, ap: -, type: Assault 1}]
  Grot Snipa: [{name: Grot Snipa, range: 24", s: 3, ap: 6, type: 'Heavy 1, Rending'}]
  Grot-prod: [{name: Grot-prod, range: -, s: User, ap: -, type: 'Melee, High Voltage'}]
  Grotzooka: [{name: Grotzooka, range: 18", s: 6, ap: 5, type: 'Heavy 2, 3" Blast'}]
  Kan Klaw: [{name: Kan Klaw, range: -, s: '+2', ap: 2, type: Melee}]
  Kannon:
  - {name: Kannon (Frag), range: 36", s: 4, ap: 5, type: 'Heavy 1, 3" Blast'}
  - {name: Kannon (Shell), range: 36", s: 8, ap: 3, type: Heavy 1}
  Krak Bombz:
  - {name: Krak Bombz (melee), range: -, s: 6, ap: 4, type: 'Melee, Gets Hot, Grenade'}
  - {name: Krak Bombz (ranged), range: 8", s: 6, ap: 4, type: 'Assault 1, Gets Hot, Grenade'}
  Krak Grenade: [{name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}]
  Kustom mega-blasta: [{name: Kustom mega-blasta, range: 24", s: 8, ap: 2, type: 'Assault 1, Gets Hot'}]
  Kustom mega-kannon: [{name: Kustom Mega-kannon, range: 36", s: 8, ap: 2, type: 'Heavy 1, 3" Blast, Gets Hot'}]
  Lobba: [{name: Lobba, range: 48", s: 5, ap: 5, type: 'Heavy 1, 3" Blast, Barrage'}]
  Looted big shoota: [{name: Big Shoota, range: 36", s: 5, ap: 5, type: Assault 3}]
  Looted rokkit launcha: [{name: Looted Rokkit Launcha, range: 24", s: 8, ap: 3, type: 'Assault 1, Looted'}]
  Looted skorcha: [{name: Looted Skorcha, range: Template, s: 5, ap: 4, type: 'Assault 1, Looted'}]
  Pintle-mounted Shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}]
  Rokkit Launcha: [{name: Rokkit Launcha, range: 24", s: 8, ap: 3, type: Assault 1}]
  Shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}]
  Sixshoota: [{name: Sixshoota, range: 9", s: 3, ap: -, type: Pistol}]
  Skorcha: [{name: Skorcha, range: Template, s: 5, ap: 4, type: Assault 1}]
  Smasha gun: [{name: Smasha Gun, range: 36", s: D6+4, ap: 1, type: Heavy 1}]
  Squig Shank: [{name: Squig Shank, range: -, s: User, ap: -, type: 'Melee, Poisoned (5+)'}]
  Squiggoth-prodda: [{name: Squiggoth-prodda, range: -, s: User, ap: 4, type: 'Melee, Haywire, High voltage, Throttle'}]
  Stikkbomb: [{name: Stikkbomb, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Twin-linked shoota: [{name: Shoota, range: 18", s: 4, ap: 6, type: Assault 2}]
  Zzap Gun: [{name: Zzap Gun, range: 36", s: 2D6, ap: 2, type: 'Heavy 1, Zzap, Gets Hot'}]
  Zzapblasta: [{name: Zzapblasta, range: 18", s: D6, ap: 3, type: 'Assault 1, Gets Hot!, Haywire'}]
