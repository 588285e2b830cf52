name: Necrons
core: {least: 1, most: 20}
special: {most: 3}

units:
- name: Noble
  role: leader
  points: 30
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 3}
  rules: [Reanimation Protocols, Inspiring Presence]
  groups:
  - &melee-weapons
    name: Melee Weapons
    standard: [Staff of Light]
    least: 1
    most: 1
    options: {Hyperphase Sword: 0, Staff of Light: 0, Voidblade: 0, Warscythe: 20}
  - &ranged-weapons {name: Ranged Weapons, most: 1, options: {Gauntlet of Fire: 10, Tachyon Arrow: 25}}
  - &leader-armoury {name: Leader Armoury, options: {Ether Crystal: 15, Tomb Blade (Wargear): 20, Resurrection Orb: 25}}
  - name: Noble Armoury
    options: {Override Protocols: 5, Necrontyr Command: 10, Pariah: 15,
      Sempiternal Weave: {points: 20, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 2}}}
  - &armoury
    name: Armoury
    options: {Emergency Repair Sub-routines: 5, Enhanced Servomotors: 5, Shadowloom: 5, Targeter: 5, Nebuloscope: 10}
  - name: Options
    options: {Mindshackle Scarabs: 10,
      Dispersion Shield: {points: 15, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 3, invulnerable: 3}},
      Phylactery: 15,
      Phase Shifter: {points: 25, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 3, invulnerable: 4}}}

- name: Lord
  role: leader
  points: 50
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 3, i: 2, a: 2, ld: 10, sv: 3}
  rules: [Reanimation Protocols, Inspiring Presence]
  groups:
  - *melee-weapons
  - *ranged-weapons
  - *leader-armoury
  - name: Noble Armoury
    options: {Override Protocols: 5, Necrontyr Command: 10, Pariah: 15,
      Sempiternal Weave: {points: 20, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 3, i: 2, a: 2, ld: 10, sv: 2}}}
  - *armoury
  - name: Options
    options: {Mindshackle Scarabs: 10,
      Dispersion Shield: {points: 15, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 3, i: 2, a: 2, ld: 10, sv: 3, invulnerable: 3}},
      Phylactery: 15,
      Phase Shifter: {points: 25, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 3, i: 2, a: 2, ld: 10, sv: 3, invulnerable: 4}}}

- name: Cryptek
  role: leader
  points: 60
  type: Infantry (Character)
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 4}
  rules: [Reanimation Protocols, Inspiring Presence, Technomancer]
  groups:
  - name: Cryptek Weapons
    standard: [Staff of Light]
    least: 1
    most: 1
    options: {Staff of Light: 0, Voltaic Staff: 5, Tremorstave: 10}
  - *leader-armoury
  - name: Cryptek Armoury
    options: {Gaze of Flame: 10, Gloom Crystal: 10, Stasis Field: 10, Seismic Crucible: 15, Chronometron: 25}
  - *armoury
  - name: Options
    options: {Mindshackle Scarabs: 10, Phylactery: 15,
      Phase Shifter: {points: 25, profile: {ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 2, a: 2, ld: 10, sv: 4, invulnerable: 4}}}

- name: Necron Warrior
  role: core
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 2, a: 1, ld: 10, sv: 4}
  wargear: [Gauss Flayer]
  rules: [Reanimation Protocols]

- name: Immortal
  role: core
  points: 17
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 2, a: 1, ld: 10, sv: 3}
  rules: [Reanimation Protocols]
  groups:
  - {name: Weapon, standard: [Gauss Flayer], least: 1, most: 1, options: {Gauss Flayer: 0, Tesla Carbine: 0}}

- name: Flayed One
  role: core
  most: 5
  points: 13
  type: Infantry
  profile: {ws: 4, bs: 1, s: 4, t: 4, w: 1, i: 2, a: 3, ld: 10, sv: 4}
  wargear: [Two Flayer Claws]
  rules: [Deep Strike, Reanimation Protocols, Fear, Infiltrate]

- name: Tomb Blade
  role: core
  most: 3
  unlimited_with: [Tomb Blade (Wargear)]
  points: 18
  type: Jetbike
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 2, a: 1, ld: 10, sv: 4}
  rules: [Reanimation Protocols]
  groups:
  - name: Weapon
    standard: [Twin-linked Gauss Blaster]
    least: 1
    most: 1
    options: {Twin-linked Gauss Blaster: 0, Twin-linked Tesla Carbine: 0, Particle Beamer: 2}
  - {name: Equipment, most: 1, options: {Shadowloom: 1, Nebuloscope: 5}}
  - name: Options
    options: {Shield Vanes: {points: 2, profile: {ws: 4, bs: 4, s: 4, t: 5, w: 1, i: 2, a: 1, ld: 10, sv: 3}}}

- name: Canoptek Scarabs
  role: core
  most: 3
  points: 20
  type: Beasts
  profile: {ws: 2, bs: 2, s: 3, t: 3, w: 3, i: 2, a: 4, ld: 10, sv: 6}
  rules: [Swarms, Entropic Strike, Non-learning, Fearless]

- name: Deathmark
  role: core
  points: 18
  type: Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 2, a: 1, ld: 10, sv: 3}
  wargear: [Synaptic Disintegrator]
  rules: [Ethereal Interception, Hunters from Hyperspace, Reanimation Protocols, Deep Strike]

- name: Lychguard
  role: special
  points: 25
  type: Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 1, i: 2, a: 2, ld: 10, sv: 3}
  rules: [Reanimation Protocols]
  groups:
  - name: Weapon
    standard: [Warscythe]
    least: 1
    most: 1
    options: {Warscythe: 0,
      Hyperphase Sword and Dispersion Shield: {points: 5, profile: {ws: 4, bs: 4, s: 5, t: 5, w: 1, i: 2, a: 2, ld: 10, sv: 3, invulnerable: 3}}}
  - *armoury

- name: Canoptek Wraith
  role: special
  points: 40
  type: Beasts
  profile: {ws: 4, bs: 4, s: 6, t: 5, w: 2, i: 2, a: 3, ld: 10, sv: 3}
  rules: [Fearless, Rending, Very Bulky, Wraith Form, Wraithflight, Non-learning]
  groups:
  - {name: Options, options: {Whip Coils: 3, Particle Caster: 5, Transdimensional Beamer: 10}}

- name: Triarch Praetorian
  role: special
  points: 28
  type: Jump Infantry
  profile: {ws: 4, bs: 4, s: 5, t: 5, w: 1, i: 2, a: 2, ld: 10, sv: 3}
  rules: [Reanimation Protocols, Fearless]
  groups:
  - name: Weapon
    standard: [Rod of Covenant]
    least: 1
    most: 1
    options: {Rod of Covenant: 0, Voidblade and Particle Caster: 0}
  - *armoury

- name: Destroyer
  role: special
  points: 40
  type: Jet Pack Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 2, a: 1, ld: 10, sv: 3}
  wargear: [Gauss Cannon]
  rules: [Reanimation Protocols, Preferred Enemy, Very Bulky]

- name: Heavy Destroyer
  role: special
  most: 1
  points: 50
  type: Jet Pack Infantry
  profile: {ws: 4, bs: 4, s: 4, t: 5, w: 2, i: 2, a: 1, ld: 10, sv: 3}
  wargear: [Heavy Gauss Cannon]
  rules: [Reanimation Protocols, Preferred Enemy, Very Bulky]

weapons:
  Gauntlet of Fire: [{name: Gauntlet of Fire, range: Template, s: 4, ap: 5, type: Assault 1}]
  Gauss Cannon: [{name: Gauss Cannon, range: 24", s: 5, ap: 3, type: 'Heavy 2, Gauss'}]
  Gauss Flayer: [{name: Gauss Flayer, range: 24", s: 4, ap: 5, type: 'Rapid Fire, Gauss'}]
  Heavy Gauss Cannon: [{name: Heavy Gauss Cannon, range: 36", s: 9, ap: 2, type: 'Heavy 1, Gauss'}]
  Hyperphase Sword: [{name: Hyperphase Sword, range: -, s: User, ap: 3, type: Melee}]
  Hyperphase Sword and Dispersion Shield: [{name: Hyperphase Sword, range: -, s: User, ap: 3, type: Melee}]
  Particle Beamer: [{name: Particle Beamer, range: 24", s: 6, ap: 5, type: 'Heavy 1, Blast'}]
  Particle Caster: [{name: Particle Caster, range: 12", s: 6, ap: 5, type: Pistol}]
  Rod of Covenant:
  - {name: Rod of Covenant (Ranged), range: 12", s: 5, ap: 2, type: Assault 1}
  - {name: Rod of Covenant (Melee), range: -, s: User, ap: 2, type: 'Melee, Two-handed'}
  Staff of Light: [{name: Staff of Light, range: 12", s: 5, ap: 3, type: Assault 3}]
  Synaptic Disintegrator: [{name: Synaptic Disintegrator, range: 24", s: X, ap: 5, type: 'Rapid Fire, Sniper'}]
  Tachyon Arrow: [{name: Tachyon Arrow, range: 120", s: 10, ap: 1, type: 'Assault 1, One Use Only'}]
  Tesla Carbine: [{name: Tesla Carbine, range: 24", s: 5, ap: -, type: 'Assault 1, Tesla'}]
  Tomb Blade (Wargear): [{name: Twin-linked Gauss Blaster, range: 24", s: 5, ap: 4, type: 'Rapid Fire, Gauss'}]
  Transdimensional Beamer: [{name: Transdimensional Beamer, range: 12", s: 4, ap: 2, type: 'Heavy 1, Exile Ray'}]
  Tremorstave: [{name: Tremorstave, range: 36", s: 4, ap: -, type: 'Assault 1, Quake'}]
  Twin-linked Gauss Blaster: [{name: Twin-linked Gauss Blaster, range: 24", s: 5, ap: 4, type: 'Rapid Fire, Gauss'}]
  Twin-linked Tesla Carbine: [{name: Twin-linked Tesla Carbine, range: 24", s: 5, ap: -, type: 'Assault 1, Tesla'}]
  Two Flayer Claws: [{name: Flayer Claw, range: -, s: User, ap: 5, type: 'Melee, Shred'}]
  Voidblade: [{name: Voidblade, range: -, s: User, ap: 4, type: 'Melee, Entropic Strike, Rending'}]
  Voidblade and Particle Caster:
  - {name: Voidblade, range: -, s: User, ap: 4, type: 'Melee, Entropic Strike, Rending'}
  - {name: Particle Caster, range: 12", s: 6, ap: 5, type: Pistol}
  Voltaic Staff: [{name: Voltaic Staff, range: 12", s: 5, ap: -, type: 'Assault 4, Haywire'}]
  Warscythe: [{name: Warscythe, range: -, s: '+2', ap: 2, type: 'Melee, Armourbane, Two-handed'}]
  Whip Coils: [{name: Whip Coils, range: -, s: User, ap: -, type: 'Melee, Swiftstrike'}]
