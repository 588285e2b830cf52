name: Officio Assassinorum
leaders: {most: 0}
core: {most: 0}
special: {least: 1, most: 6}

units:
- name: Eversor Assassin
  role: special
  points: 80
  type: Infantry (Character)
  profile: {ws: 8, bs: 8, s: 4, t: 4, w: 3, i: 7, a: 4, ld: 10, invulnerable: 4}
  rules: [Fearless, Infiltrate, Independent Operatives, Move Through Cover, Fast Shot, Feel No Pain, Furious Charge]
  groups:
  - &assassin-rank
    name: Assassin Rank
    standard: [Assassin]
    least: 1
    most: 1
    options: {Assassin: 0,
      Grand Master: {points: 40, profile: {ws: 10, bs: 10, s: 4, t: 4, w: 3, i: 9, a: 6, ld: 10, invulnerable: 3}}}
  - &grenades {name: Grenades, options: {Frag Grenade: 1, Krak Grenade: 1}}
  - &melee-weapons
    name: Melee Weapons
    most: 2
    options: {Close Combat Weapon: {points: 3, most: 2}, Laspistol: 3, Melta Bomb: {points: 5, most: 2},
      Plasma Pistol: 15, Power Axe: 15, Power Lance: 15, Power Maul: 15, Power Sword: 15, Power Fist: 25}
  - &secondary-weapons
    name: Secondary Weapons
    most: 1
    options: {Laspistol: 3, Bolt Pistol: 5, Hot-shot Laspistol: 5, Lasgun: 7, Hot-shot Lasgun: 10, Grav Pistol: 15,
      Inferno Pistol: 15, Plasma Pistol: 15}
  - &special-issue-wargear {name: Special Issue Wargear, options: {Grav-Pack: 25, Encrypted Long-range Vox: 30}}
  - name: Eversor Armoury
    options: {Executioner Pistol: 10, Power Sword: 10, Neuro-Gauntlet: 15, Sentinel Array: 15, Spikes of the Zealot: 35}

- name: Callidus Assassin
  role: special
  points: 90
  type: Infantry (Character)
  profile: {ws: 8, bs: 8, s: 4, t: 4, w: 3, i: 7, a: 4, ld: 10, invulnerable: 4}
  rules: [Fearless, Fleet, Infiltrate, Independent Operatives, Hit & Run, Lightning Reflexes, Move Through Cover,
    Unerring Strikes]
  groups:
  - *assassin-rank
  - name: Callidus Armoury
    options: {Neural Shredder: 10, Poison Blades: 15, C'tan Phase Sword: 20, Polymorphine Nox: 20}
  - *grenades
  - *melee-weapons
  - *secondary-weapons
  - *special-issue-wargear
  - name: Xenos Armoury
    most: 2
    options: {Haywire Grenade: {points: 2, most: 2}, Mindphase Gauntlet: 5, Shuriken Pistol: 5, Shrieker Cannon: 10,
      Fusion Gun: 15, Harlequin's Kiss: 15, Tachyon Arrow: 15, Rail Rifle: 20, Warscythe: 20}

- name: Culexus Assassin
  role: special
  points: 80
  type: Infantry (Character)
  profile: {ws: 8, bs: 8, s: 4, t: 4, w: 3, i: 7, a: 4, ld: 10, invulnerable: 4}
  rules: [Fearless, Infiltrate, Independent Operatives, Move Through Cover, Fear, Psychic Abomination]
  groups:
  - *assassin-rank
  - *grenades
  - *melee-weapons
  - *secondary-weapons
  - *special-issue-wargear
  - {name: Culexus Armoury, options: {Psyk-Out Grenades: 1, Animus Speculum: 15, Animus Perditor: 20, Etherium: 40}}

- name: Vanus Assassin
  role: special
  points: 20
  rules: [The Venenum and Vanus Temples, Seed Mistrust]
  groups:
  - {name: Vanus Armoury, options: {Sow Paranoia: 35, Know Thine Enemy: 40}}

- name: Venenum Assassin
  role: special
  points: 20
  rules: [The Venenum and Vanus Temples, The Ensured Deaths]
  groups:
  - {name: Venenum Armoury, options: {Segnis Mors Poison: 35, Mancus Poison: 70}}

- name: Vindicare Assassin
  role: special
  points: 90
  type: Infantry (Character)
  profile: {ws: 8, bs: 8, s: 4, t: 4, w: 3, i: 7, a: 4, ld: 10, invulnerable: 4}
  rules: [Fearless, Infiltrate, Independent Operatives, Move Through Cover, Deadshot, Stealth]
  groups:
  - *assassin-rank
  - *grenades
  - *melee-weapons
  - *secondary-weapons
  - *special-issue-wargear
  - name: Vindicare Armoury
    options: {Blind Grenades: 3, Spy Mask: 5, Anima Venator: 10, Exitus Ammo (Hellfire): 10,
      Exitus Ammo (Shield-breaker): 10, Exitus Ammo (Turbo-Penetrator): 10, Exitus Pistol: 10, Exitus Gemina Rifle: 25}

weapons:
  Animus Perditor: [{name: Animus Perditor, range: 18", s: 6, ap: 1, type: 'Assault X, Absorbed Warp Charge, Soul Perdition'}]
  Animus Speculum: [{name: Animus Speculum, range: 18", s: 5, ap: 1, type: 'Assault X, Absorbed Warp Charge'}]
  Bolt Pistol: [{name: Bolt Pistol, range: 12", s: 4, ap: 5, type: Pistol}]
  C'tan Phase Sword: [{name: Phase Sword, range: -, s: User, ap: 2, type: 'Melee, Phasing Hits'}]
  Close Combat Weapon: [{name: Close Combat Weapon, range: -, s: User, ap: -, type: Melee}]
  Executioner Pistol:
  - {name: Executioner Pistol (Bolt), range: 12", s: 4, ap: 5, type: Pistol}
  - {name: Executioner Pistol (Needle), range: 12", s: 1, ap: -, type: 'Pistol, Poisoned'}
  Exitus Gemina Rifle:
  - {name: Exitus Gemina (Abyssus), range: 72", s: X, ap: 1, type: 'Heavy 1, Exitus Ammo, Headhunter, Sniper'}
  - {name: Exitus Gemina (Gehenna), range: 72", s: X, ap: 2, type: 'Heavy 2, Exitus Ammo, Rapid Retargeting, Sniper'}
  Exitus Pistol: [{name: Exitus Pistol, range: 12", s: X, ap: 2, type: 'Pistol, Sniper, Exitus Ammo'}]
  Frag Grenade: [{name: Frag Grenade, range: 8", s: 3, ap: -, type: 'Assault 1, Blast'}]
  Fusion Gun: [{name: Fusion Gun, range: 12", s: 8, ap: 1, type: 'Assault 1, Melta'}]
  Grav Pistol: [{name: Grav-pistol, range: 12", s: '*', ap: 2, type: 'Pistol, Concussive, Graviton'}]
  Harlequin's Kiss: [{name: Harlequin's Kiss, range: -, s: User, ap: -, type: 'Melee, Kiss of Death'}]
  Haywire Grenade: [{name: Haywire Grenade, range: 8", s: 2, ap: -, type: 'Assault 1, Haywire'}]
  Hot-shot Lasgun: [{name: Hot-shot Lasgun, range: 18", s: 3, ap: 3, type: Rapid Fire}]
  Hot-shot Laspistol: [{name: Hot-shot Laspistol, range: 6", s: 3, ap: 3, type: Pistol}]
  Inferno Pistol: [{name: Inferno pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Krak Grenade: [{name: Krak Grenade, range: 8", s: 6, ap: 4, type: Assault 1}]
  Lasgun: [{name: Lasgun, range: 24", s: 3, ap: -, type: Rapid Fire}]
  Laspistol: [{name: Laspistol, range: 12", s: 3, ap: -, type: Pistol}]
  Melta Bomb: [{name: Melta Bomb, range: -, s: 8, ap: 1, type: 'Melee, Armourbane, Unwieldy'}]
  Mindphase Gauntlet: [{name: Mindphase Gauntlet, range: -, s: User, ap: -, type: 'Melee, Concussive'}]
  Neural Shredder: [{name: Neural Shredder, range: Template, s: 1, ap: 2, type: 'Pistol, Neural Shock'}]
  Neuro-Gauntlet: [{name: Neuro-Gauntlet, range: -, s: User, ap: -, type: 'Melee, Fleshbane, Shred'}]
  Plasma Pistol: [{name: Plasma Pistol, range: 12", s: 7, ap: 2, type: 'Pistol, Gets Hot'}]
  Poison Blades: [{name: Poison Blades, range: -, s: User, ap: -, type: 'Melee, Poisoned (3+), Rending'}]
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Fist: [{name: Power Fist, range: -, s: x2, ap: 2, type: 'Melee, Specialist Weapon, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Psyk-Out Grenades: [{name: Psyk-Out Grenades (Shooting), range: 8", s: 2, ap: -, type: 'Assault 1, Blast, Psi-shock'}]
  Rail Rifle: [{name: Rail Rifle, range: 30", s: 6, ap: 1, type: Rapid Fire}]
  Shuriken Pistol: [{name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}]
  Tachyon Arrow: [{name: Tachyon Arrow, range: 120", s: 10, ap: 1, type: 'Assault 1, One Use Only'}]
  Warscythe: [{name: Warscythe, range: -, s: '+2', ap: 2, type: 'Melee, Armourbane, Two-handed'}]
