- name: one aspect throughout
  problems: []
  operatives: [Howling Banshee Exarch, 7x Howling Banshee Warrior]
- name: an Exarch leading other aspects
  problems: []
  operatives: [Dire Avenger Exarch, 4x Howling Banshee Warrior, 3x Striking Scorpion Warrior]
- name: Exarchs of two aspects
  problems: [too_many]
  operatives: [Dire Avenger Exarch, Howling Banshee Exarch, 7x Dire Avenger Warrior]
- name: no Exarch
  problems: [too_few]
  operatives: [7x Dire Avenger Warrior]
- name: an eighth Warrior
  problems: [too_many]
  operatives: [Dire Avenger Exarch, 8x Dire Avenger Warrior]
- name: a shimmershield with a diresword
  problems: []
  operatives: ["Dire Avenger Exarch with Diresword, Shimmershield", 7x Dire Avenger Warrior]
- name: a shimmershield with a catapult
  problems: [loadout]
  operatives:
    - {type: Dire Avenger Exarch, weapons: [Shuriken catapult, Fists, Shimmershield]}
    - 7x Dire Avenger Warrior
- name: a triskele with a power weapon
  problems: []
  operatives: ["Howling Banshee Exarch with Triskele, Power weapon", 7x Dire Avenger Warrior]
- name: mirrorswords with a pistol
  problems: [loadout]
  operatives:
    - {type: Howling Banshee Exarch, weapons: [Mirrorswords, Shuriken pistol]}
    - 7x Dire Avenger Warrior
