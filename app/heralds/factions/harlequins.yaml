name: Harlequins
core: {least: 1, most: 20}
special: {most: 5}

units:
- name: Troupe Master
  role: leader
  points: 35
  type: Infantry (Character)
  profile: {ws: 6, bs: 5, s: 3, t: 3, w: 3, i: 7, a: 3, ld: 10}
  wargear: [Flip Belt, Holo-suit, Plasma Grenade]
  rules: [Fleet, Hit & Run, Fear, Inspiring Presence, Furious Charge]
  groups:
  - name: Melee Weapons
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Harlequin's Embrace: 5, Harlequin's Kiss: 5, Harlequin's Caress: 8, Power Axe: 15,
      Power Lance: 15, Power Maul: 15, Power Sword: 15}
  - &pistols
    name: Pistols
    standard: [Shuriken Pistol]
    least: 1
    most: 1
    options: {Shuriken Pistol: 0, Neuro Disruptor: 10, Fusion Pistol: 15}
  - name: Harlequin Armoury
    options: {Hallucinogen Grenade: 5, Tanglefoot Grenade: 5,
      Bio-explosive Ammunition: {points: 10, needs: [Shuriken Pistol]}, Domino Field: 10, Laughing God's Echo: 10,
      Phase Field: 10, Mirage Field: 15}
  - name: Masks
    most: 1
    options: {Mask of Isha: 3, Mask of Lileath: 3, Mask of the Sun King: 4, Mask of Khaine: 5, Mask of Kurnous: 5,
      Mask of Moreg-Hai: 5, Mask of the Master of Mimes: 5, Mask of Vaul: 5}
  - &path-of-the-harlequin
    name: Path of the Harlequin
    whole_team: true
    most: 1
    options: {Path of Darkness: 3, Path of Light: 3, Path of Twilight: 3}
  - &options {name: Options, options: {Haywire Grenade: 2}}

- name: Serpent's Head
  role: leader
  points: 60
  type: Eldar Jetbike
  profile: {ws: 5, bs: 4, s: 3, t: 4, w: 3, i: 7, a: 4, ld: 10, sv: 4}
  wargear: [Star Bolas, Holo-suit, Skyweaver Jetbike, Mirage Launchers]
  rules: [Fear, Hit & Run, Furious Charge]
  groups:
  - name: Melee Weapons
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Zephyrglaive: 10}
  - &skyweaver-cannon
    name: Skyweaver Cannon
    standard: [Shuriken Cannon]
    least: 1
    most: 1
    options: {Shuriken Cannon: 0, Haywire Cannon: 5}
  - &harlequin-armoury
    name: Harlequin Armoury
    options: {Hallucinogen Grenade: 5, Tanglefoot Grenade: 5, Laughing God's Echo: 10, Phase Field: 10,
      Mirage Field: {points: 15, needs: [Troupe Master]}}
  - &masks
    name: Masks
    most: 1
    options: {Mask of Isha: 3, Mask of Lileath: 3, Mask of Khaine: 5, Mask of Kurnous: 5, Mask of Moreg-Hai: 5,
      Mask of the Master of Mimes: 5, Mask of Vaul: 5}
  - *path-of-the-harlequin

- name: Player
  role: core
  points: 15
  type: Infantry
  profile: {ws: 5, bs: 4, s: 3, t: 3, w: 1, i: 6, a: 2, ld: 9}
  wargear: [Flip Belt, Holo-suit, Plasma Grenade]
  rules: [Fear, Fleet, Furious Charge, Hit & Run]
  groups:
  - *pistols
  - name: Melee Weapons
    standard: [Close Combat Weapon]
    least: 1
    most: 1
    options: {Close Combat Weapon: 0, Harlequin's Embrace: 5, Harlequin's Kiss: 5, Harlequin's Caress: 8}
  - name: Harlequin Armoury
    options: {Hallucinogen Grenade: 5, Tanglefoot Grenade: 5,
      Bio-explosive Ammunition: {points: 10, needs: [Shuriken Pistol]}, Laughing God's Echo: 10, Phase Field: 10,
      Mirage Field: {points: 15, needs: [Troupe Master]}}
  - *masks
  - *path-of-the-harlequin

- name: Shadowseer
  role: special
  points: 60
  type: Infantry (Character)
  profile: {ws: 6, bs: 4, s: 3, t: 3, w: 2, i: 7, a: 3, ld: 10}
  wargear: [Miststave, Hallucinogen Grenade Launcher, Flip Belt, Holo-suit]
  rules: [Psyker (Mastery Level 1), Fleet, Furious Charge, Hit & Run, Fear]
  groups:
  - {name: Pistols, standard: [Shuriken Pistol], least: 1, most: 1, options: {Shuriken Pistol: 0, Neuro Disruptor: 10}}
  - name: Harlequin Armoury
    options: {Tanglefoot Grenade: 5, Bio-explosive Ammunition: {points: 10, needs: [Shuriken Pistol]}, Domino Field: 10,
      Laughing God's Echo: 10, Phase Field: 10, Psychic Carnival: 10,
      Mirage Field: {points: 15, needs: [Troupe Master]}}
  - name: Masks
    most: 1
    options: {Mask of Isha: 3, Mask of Lileath: 3, Mask of Khaine: 5, Mask of Kurnous: 5, Mask of Moreg-Hai: 5,
      Mask of the Master of Mimes: 5, Mask of Vaul: 5, Mask of the Moon Queen: 7}
  - *options
  - *path-of-the-harlequin

- name: Death Jester
  role: special
  points: 60
  type: Infantry (Character)
  profile: {ws: 5, bs: 5, s: 3, t: 3, w: 2, i: 7, a: 3, ld: 10}
  wargear: [Shrieker Cannon, Flip Belt, Holo-suit, Plasma Grenade]
  rules: [Death is Not Enough, Precision Shots, Fleet, Furious Charge, Hit & Run, Fear]
  groups:
  - *harlequin-armoury
  - *masks
  - *options
  - *path-of-the-harlequin

- name: Skyweaver
  role: special
  points: 50
  type: Eldar Jetbike
  profile: {ws: 5, bs: 4, s: 3, t: 4, w: 2, i: 6, a: 3, ld: 9, sv: 4}
  wargear: [Skyweaver Jetbike, Mirage Launchers, Holo-suit]
  rules: [Fear, Furious Charge, Hit & Run, Eldar Jetbike]
  groups:
  - *skyweaver-cannon
  - {name: Skyweaver Weapons, standard: [Star Bolas], least: 1, most: 1, options: {Star Bolas: 0, Zephyrglaive: 10}}
  - *path-of-the-harlequin

weapons:
  Bio-explosive Ammunition: [{name: Bio-explosive Ammunition, range: 12", s: 1, ap: 5, type: 'Bio-explosive, Pinning, Poisoned(2+)'}]
  Close Combat Weapon: [{name: Close combat weapon, range: -, s: User, ap: -, type: Melee}]
  Fusion Pistol: [{name: Fusion Pistol, range: 6", s: 8, ap: 1, type: 'Pistol, Melta'}]
  Hallucinogen Grenade: [{name: Hallucinogen Grenade, range: 8", s: 1, ap: -, type: 'Assault 1, One Shot, Hallucinogenic, Blast'}]
  Hallucinogen Grenade Launcher: [{name: Hallucinogen Grenade Launcher, range: 18", s: 1, ap: -, type: 'Assault 1, Blast, Hallucinogenic'}]
  Harlequin's Caress: [{name: Harlequin's Caress, range: -, s: User, ap: -, type: 'Melee, Caress of Death'}]
  Harlequin's Embrace: [{name: Harlequin's Embrace, range: -, s: User, ap: -, type: 'Melee, Embrace of Death'}]
  Harlequin's Kiss: [{name: Harlequin's Kiss, range: -, s: User, ap: -, type: 'Melee, Kiss of Death'}]
  Haywire Cannon: [{name: Haywire Cannon, range: 24", s: 4, ap: 4, type: 'Heavy 1, Blast, Haywire'}]
  Haywire Grenade:
  - {name: Haywire grenade (melee), range: -, s: 2, ap: -, type: Haywire}
  - {name: Haywire grenade (ranged), range: 8", s: 2, ap: -, type: 'Assault 1, Haywire'}
  Miststave: [{name: Miststave, range: -, s: '+2', ap: -, type: 'Melee, Concussive, Fleshbane'}]
  Neuro Disruptor: [{name: Neuro Disruptor, range: 12", s: 1, ap: 2, type: 'Pistol, Fleshbane'}]
  Plasma Grenade:
  - {name: Plasma grenade, range: -, s: 4, ap: 4, type: Melee}
  - {name: Plasma grenade, range: 8", s: 4, ap: 4, type: 'Assault 1, Blast'}
  Power Axe: [{name: Power Axe, range: -, s: '+1', ap: 2, type: 'Melee, Unwieldy'}]
  Power Lance: [{name: Power Lance, range: -, s: +1/User*, ap: 3/4*, type: Melee}]
  Power Maul: [{name: Power Maul, range: -, s: '+2', ap: 4, type: 'Melee, Concussive'}]
  Power Sword: [{name: Power Sword, range: -, s: User, ap: 3, type: Melee}]
  Shrieker Cannon:
  - {name: Shrieker Cannon (Shrieker), range: 24", s: 1, ap: 5, type: 'Assault 1, Bio-explosive, Bladestorm, Pinning, Poisoned (2+)'}
  - {name: Shrieker Cannon (Shuriken), range: 24", s: 6, ap: 5, type: 'Assault 3, Bladestorm'}
  Shuriken Cannon: [{name: Shuriken Cannon, range: 24", s: 6, ap: 5, type: 'Assault 3, Bladestorm'}]
  Shuriken Pistol: [{name: Shuriken Pistol, range: 12", s: 4, ap: 5, type: 'Pistol, Bladestorm'}]
  Star Bolas: [{name: Star Bolas, range: 12", s: 6, ap: 2, type: 'Assault 1, Blast. One Use Only'}]
  Tanglefoot Grenade: [{name: Tanglefoot Grenade, range: 8", s: 2, ap: -, type: 'Assault 1, One Shot, Strikedown, Blast'}]
  Zephyrglaive: [{name: Zephyrglaive, range: -, s: +1/User*, ap: 2/3*, type: Melee}]
