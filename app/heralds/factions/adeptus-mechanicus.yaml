name: Adeptus Mechanicus
core: {least: 1, most: 30}
special: {most: 5}

units:
- name: Tech-priest Secundus
  role: leader
  points: 50
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 4, t: 4, w: 3, i: 3, a: 2, ld: 9, sv: 2}
  wargear: [Artificer armour]
  rules: [Machine Adept, Inspiring Presence, Relentless, Feel No Pain, Canticles of the Omnissiah]
  groups:
  - {name: Melee Weapon, standard: [Power axe], least: 1, most: 1, options: {Power axe: 0, Power fist: 10}}
  - name: Ranged Weapon
    standard: [Macrostubber]
    least: 1
    most: 1
    options: {Macrostubber: 0, Phosphor blast pistol: 5, Phosphor serpenta: 5, Radium pistol: 5, Arc pistol: 10,
      Gamma pistol: 10}
  - name: Harness
    standard: [Dataspike]
    least: 1
    most: 1
    options: {Dataspike: 0, Mechadendrite harness and Volkite blaster: 20}
  - &special-issue-wargear
    name: Special Issue Wargear
    most: 2
    options: {Refractor field: 5, Conversion field: 10, Digital weapons: 10}
  - &armoury
    name: Armoury
    options: {Infravisor: 5, Targeter: 5, Blind Grenade: 10, Smoke Grenade: 10, Rad Grenade: 15}
  - &leader-armoury
    name: Leader Armoury
    options: {Incense Generatorum: 10, Master-crafted Weapon: 10, Superior Bionics: 10, Volkite Serpenta: 10,
      Stasis Grenade: 15}
  - {name: Tech-Priest Armoury, options: {Psalm-code: 10, Cyber-familiar: 15, The Pleician Tome: 15}}
  - {name: Options, options: {Infoslave Skull: 5, Scryerskull: 5}}

- name: Ranger Alpha
  role: leader
  points: 21
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 3, i: 3, a: 2, ld: 9, sv: 4}
  wargear: [Skitarii war plate]
  rules: [Inspiring Presence, Doctrina Imperatives, Feel No Pain (6+), Relentless, Move Through Cover]
  groups:
  - name: Ranged Weapon
    standard: [Galvanic rifle]
    least: 1
    most: 1
    options: {Galvanic rifle: 0, Phosphor blast pistol: 5, Radium pistol: 5, Arc pistol: 10}
  - *special-issue-wargear
  - *armoury
  - *leader-armoury
  - &alpha-armoury {name: Alpha Armoury, options: {Cyber-familiar: 15}}
  - &melee-weapons {name: Melee Weapons, most: 1, options: {Taser goad: 10, Power sword: 15, Arc maul: 20}}
  - &options {name: Options, options: {Broad spectrum data-tether: 5, Mindscrambler grenade: 5}}

- name: Vanguard Alpha
  role: leader
  points: 19
  type: Infantry (Character)
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 3, i: 3, a: 2, ld: 9, sv: 4}
  wargear: [Skitarii war plate]
  rules: [Inspiring Presence, Doctrina Imperatives, Feel No Pain (6+), Relentless, Rad-saturation]
  groups:
  - name: Ranged Weapon
    standard: [Radium Carbine]
    least: 1
    most: 1
    options: {Radium Carbine: 0, Phosphor blast pistol: 5, Radium pistol: 5, Arc pistol: 10}
  - *special-issue-wargear
  - *armoury
  - *leader-armoury
  - *alpha-armoury
  - *melee-weapons
  - *options

- name: Infiltrator Princeps
  role: leader
  points: 45
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 3, i: 4, a: 3, ld: 9, sv: 4}
  wargear: [Sicarian battle armour]
  rules: [Inspiring Presence, Doctrina Imperatives, Feel No Pain, Infiltrate, Bulky, Stealth, Neurostatic Aura,
    Dunestrider]
  groups:
  - &weapons
    name: Weapons
    standard: [Stubcarbine and Power Sword]
    least: 1
    most: 1
    options: {Flechette Blaster and Taser Goad: 0, Stubcarbine and Power Sword: 0}
  - *special-issue-wargear
  - *armoury
  - *leader-armoury
  - {name: Options, options: {Broad spectrum data-tether: 5, Infoslave Skull: 5, Mindscrambler grenade: 5}}

- name: Ruststalker Princeps
  role: leader
  points: 40
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 3, i: 4, a: 3, ld: 9, sv: 4}
  wargear: [Sicarian battle armour]
  rules: [Inspiring Presence, Doctrina Imperatives, Feel No Pain, Furious Charge, Bulky, Dunestrider]
  groups:
  - &weapons-2
    name: Weapons
    standard: ['Transonic razor, Chordclaw, and Mindscrambler Grenade']
    least: 1
    most: 1
    options: {'Transonic razor, Chordclaw, and Mindscrambler Grenade': 0, Two Transonic blades: 0}
  - *special-issue-wargear
  - *armoury
  - *leader-armoury
  - name: Options
    options: {Broad spectrum data-tether: 5, Chordclaw: {points: 5, needs: [Two Transonic blades]},
      Prehensile Dataspike: 10}

- name: Skitarii Ranger
  role: core
  points: 11
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Skitarii war plate]
  rules: [Doctrina Imperatives, Feel No Pain (6+), Relentless, Move Through Cover]
  groups:
  - name: Ranged Weapon
    standard: [Galvanic rifle]
    least: 1
    most: 1
    options: {Galvanic rifle: 0, Arc rifle: 15, Transuranic arquebus: 25, Plasma caliver: 30}
  - &options-2 {name: Options, options: {Enhanced data-tether: 5, Omnispex: 10}}

- name: Skitarii Vanguard
  role: core
  points: 9
  type: Infantry
  profile: {ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Skitarii war plate]
  rules: [Doctrina Imperatives, Feel No Pain (6+), Relentless, Rad-saturation]
  groups:
  - name: Ranged Weapon
    standard: [Radium Carbine]
    least: 1
    most: 1
    options: {Radium Carbine: 0, Arc rifle: 15, Transuranic arquebus: 25, Plasma caliver: 30}
  - *options-2

- name: Kataphron Breacher
  role: core
  most: 3
  points: 50
  type: Infantry
  profile: {ws: 3, bs: 3, s: 5, t: 5, w: 2, i: 3, a: 1, ld: 8, sv: 3}
  wargear: [Kataphron breacherplate]
  rules: [Canticles of the Omnissiah, Heavy Battle Servitors, Very Bulky]
  groups:
  - name: Ranged Weapon
    standard: [Heavy arc rifle]
    least: 1
    most: 1
    options: {Heavy arc rifle: 0, Torsion cannon: 0}
  - {name: Melee Weapon, standard: [Arc claw], least: 1, most: 1, options: {Arc claw: 0, Hydraulic claw: 10}}

- name: Kataphron Destroyer
  role: core
  most: 3
  points: 55
  type: Infantry
  profile: {ws: 3, bs: 3, s: 5, t: 5, w: 2, i: 3, a: 1, ld: 8, sv: 4}
  wargear: [Kataphron demiplate]
  rules: [Canticles of the Omnissiah, Heavy Battle Servitors, Very Bulky]
  groups:
  - name: First Ranged Weapon
    standard: [Plasma culverin]
    least: 1
    most: 1
    options: {Heavy grav-cannon: 0, Plasma culverin: 0}
  - name: Second Ranged Weapon
    standard: [Phosphor blaster]
    least: 1
    most: 1
    options: {Phosphor blaster: 0, Cognis flamer: 5}

- name: Sicarian Ruststalker
  role: special
  points: 30
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 2, i: 4, a: 2, ld: 8, sv: 4}
  wargear: [Sicarian battle armour]
  rules: [Doctrina Imperatives, Feel No Pain, Furious Charge, Bulky, Dunestrider]
  groups:
  - *weapons-2
  - *armoury
  - {name: Options, options: {Mindscrambler grenade: 5}}

- name: Sicarian Infiltrator
  role: special
  points: 35
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 3, w: 2, i: 4, a: 2, ld: 8, sv: 4}
  wargear: [Sicarian battle armour]
  rules: [Doctrina Imperatives, Feel No Pain, Infiltrate, Bulky, Stealth, Neurostatic Aura, Dunestrider]
  groups:
  - *weapons
  - *armoury

- name: Sydonian Dragoon
  role: special
  most: 2
  shared_with: [Ironstrider Ballistarius]
  points: 45
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 4, bs: 4, s: 5, front: 11, side: 11, rear: 11, i: 3, a: 3, hp: 2}
  wargear: [Broad spectrum data-tether, Searchlight]
  rules: [Doctrina Imperatives, Dunestrider, Crusader, Incense Cloud, Non-Flammable]
  groups:
  - {name: Weapon, standard: [Taser lance], least: 1, most: 1, options: {Radium jezzail: 0, Taser lance: 0}}
  - {name: Options, options: {Phosphor serpenta: 10}}

- name: Ironstrider Ballistarius
  role: special
  most: 2
  points: 55
  type: 'Vehicle (Walker, Open-topped)'
  profile: {ws: 3, bs: 4, s: 5, front: 11, side: 11, rear: 11, i: 3, a: 2, hp: 2}
  wargear: [Broad spectrum data-tether, Searchlight]
  rules: [Doctrina Imperatives, Dunestrider, Crusader, Precision Shots, Non-Flammable]
  groups:
  - name: Weapon
    standard: [Twin-linked cognis autocannon]
    least: 1
    most: 1
    options: {Twin-linked cognis autocannon: 0, Twin-linked cognis lascannon: 20}

- name: Fulgurite Electro-Priest
  role: special
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 9}
  wargear: [Voltagheist field, Electroleech stave]
  rules: [Canticles of the Omnissiah, Feel No Pain, Zealot, Siphoned vigour]
  groups:
  - *armoury

- name: Corpuscarii Electro-Priest
  role: special
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 9}
  wargear: [Voltagheist field, Electrostatic gauntlets]
  rules: [Canticles of the Omnissiah, Feel No Pain, Zealot, Shock]
  groups:
  - *armoury

weapons:
  Arc claw: [{name: Arc Claw, range: -, s: '+1', ap: 5, type: 'Melee, Haywire'}]
  Arc maul: [{name: Arc Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive, Haywire'}]
  Arc pistol: [{name: Arc pistol, range: 12", s: 6, ap: 5, type: 'Pistol, Haywire'}]
  Arc rifle: [{name: Arc rifle, range: 24", s: 6, ap: 5, type: 'Rapid Fire, Haywire'}]
  Blind Grenade: [{name: Blind Grenade, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Blind'}]
  Chordclaw: [{name: Chordclaw, range: -, s: User, ap: 5, type: 'Melee, Molecular Dissonance, Transonic'}]
  Cognis flamer: [{name: Cognis Flamer, range: Template, s: 4, ap: 5, type: 'Assault 1, Cognis Flamewall'}]
  Dataspike: [{name: Dataspike, range: -, s: User, ap: -, type: 'Melee, Dataspike, Haywire'}]
  Electroleech stave: [{name: Electroleech Stave, range: -, s: '+2', ap: 4, type: 'Melee, Two-Handed, Concussive, Electroleech'}]
  Electrostatic gauntlets:
  - {name: Electrostatic Gauntlets (melee), range: -, s: '+1', ap: -, type: Melee}
  - {name: Electrostatic Gauntlets (ranged), range: 12", s: 4, ap: -, type: 'Assault 2, Twin-Linked'}
  Flechette Blaster and Taser Goad:
  - {name: Flechette Blaster, range: 12", s: 2, ap: -, type: 'Burst Pistol, Shred'}
  - {name: Taser goad, range: -, s: '+2', ap: -, type: 'Melee, Taser'}
  Galvanic rifle: [{name: Galvanic Rifle, range: 30", s: 4, ap: 4, type: 'Rapid Fire, Precision Shots'}]
  Gamma pistol: [{name: Gamma Pistol, range: 12", s: 6, ap: 2, type: 'Pistol, Armourbane'}]
  Heavy arc rifle: [{name: Heavy Arc Rifle, range: 36", s: 6, ap: 5, type: 'Heavy 2, Haywire'}]
  Heavy grav-cannon: [{name: Heavy Grav-cannon, range: 30", s: '*', ap: 2, type: 'Salvo 4/6, Concussive, Graviton'}]
  Hydraulic claw: [{name: Hydraulic Claw, range: -, s: '+2', ap: -, type: 'Melee, Unwieldy, Iron Grasp'}]
  Macrostubber: [{name: Macrostubber, range: 12", s: 4, ap: 6, type: Burst Pistol}]
  Mechadendrite harness and Volkite blaster:
  - {name: Volkite Blaster, range: 24", s: 6, ap: 5, type: 'Heavy 3, Deflagrate'}
  - {name: Dataspike, range: -, s: User, ap: -, type: 'Melee, Dataspike, Haywire'}
  Mindscrambler grenade:
  - {name: Mindscrambler Grenades (Melee), range: -, s: 3, ap: 4, type: 'Haywire, no I penalty for charging to cover'}
  - {name: Mindscrambler Grenades (Ranged), range: 8", s: X, ap: 4, type: 'Assault 1, Blast, Haywire, Neural Trauma'}
  Phosphor blast pistol: [{name: Phosphor blast pistol, range: 12", s: 5, ap: 4, type: 'Pistol, Luminagen'}]
  Phosphor blaster: [{name: Phosphor Blaster, range: 24", s: 5, ap: 4, type: 'Rapid Fire, Luminagen'}]
  Phosphor serpenta: [{name: Phosphor Serpenta, range: 18", s: 5, ap: 4, type: 'Assault 1, Luminagen'}]
  Plasma caliver: [{name: Plasma Caliver, range: 18", s: 7, ap: 2, type: 'Assault 3, Gets Hot'}]
  Plasma culverin: [{name: Plasma Culverin, range: 24", s: 7, ap: 2, type: 'Heavy 2, Blast, Gets Hot'}]
  Power axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Prehensile Dataspike: [{name: Prehensile Dataspike, range: -, s: User, ap: 5, type: 'Melee, Dataspike, Haywire, Specialist Weapon'}]
  Radium Carbine: [{name: Radium carbine, range: 18", s: 3, ap: 5, type: 'Assault 3, Rad Poisoning'}]
  Radium jezzail: [{name: Radium jezzail, range: 30", s: X, ap: 5, type: 'Heavy 2, Sniper, Rad Poisoning'}]
  Radium pistol: [{name: Radium pistol, range: 12", s: 3, ap: 5, type: 'Pistol, Rad Poisoning'}]
  Smoke Grenade: [{name: Smoke Grenade, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Large Blast, Smokeind'}]
  Stasis Grenade: [{name: Stasis Grenade, range: 8", s: -, ap: -, type: 'Assault 1, One Shot, Blast, Stasis-loop'}]
  Stubcarbine and Power Sword:
  - {name: Stubcarbine, range: 18", s: 4, ap: -, type: Assault 3}
  - {name: Power Sword, range: -, s: User, ap: 3, type: Melee}
  Taser goad: [{name: Taser goad, range: -, s: '+2', ap: -, type: 'Melee, Taser'}]
  Taser lance: [{name: Taser lance, range: -, s: +3/+2*, ap: 4, type: 'Melee, Joust, Taser, * +3 S when charging'}]
  Torsion cannon: [{name: Torsion Cannon, range: 24", s: 8, ap: 1, type: 'Heavy 1, Gravitic Contortion'}]
  'Transonic razor, Chordclaw, and Mindscrambler Grenade':
  - {name: Chordclaw, range: -, s: User, ap: 5, type: 'Melee, Molecular Dissonance, Transonic'}
  - {name: Mindscrambler Grenades (Melee), range: -, s: 3, ap: 4, type: 'Haywire, no I penalty for charging to cover'}
  - {name: Mindscrambler Grenades (Ranged), range: 8", s: X, ap: 4, type: 'Assault 1, Blast, Haywire, Neural Trauma'}
  - {name: Transonic razor, range: -, s: User, ap: 5, type: 'Melee, Transonic'}
  Transuranic arquebus: [{name: Transuranic arquebus, range: 60", s: X, ap: 3, type: 'Heavy 1, Sniper, Armourbane'}]
  Twin-linked cognis autocannon: [{name: Cognis autocannon, range: 48", s: 7, ap: 4, type: 'Heavy 2, Cognis'}]
  Twin-linked cognis lascannon: [{name: Cognis lascannon, range: 48", s: 9, ap: 2, type: 'Heavy 1, Cognis'}]
  Two Transonic blades: [{name: Transonic blade, range: -, s: '+1', ap: 5, type: 'Melee, Transonic'}]
  Volkite Serpenta: [{name: Volkite Serpenta, range: 10", s: 5, ap: 5, type: 'Pistol, Deflagrate'}]
