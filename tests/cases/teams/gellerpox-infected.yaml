- name: three improvised weapons
  problems: [limit]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               3x Mutant with Improvised weapon]
- name: two heavy axes
  problems: [limit]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               2x Mutant with Heavy axe, Mutant with Improvised weapon]
- name: four vermin of one kind
  problems: []
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon, 4x Cursemite]
  equipment: [Mutoid Vermin]
- name: only two vermin
  problems: [too_few]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon, Cursemite, Sludge-grub]
  equipment: [Mutoid Vermin]
- name: five vermin
  problems: [too_many]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon, 4x Cursemite, Sludge-grub]
  equipment: [Mutoid Vermin]
- name: vermin without the equipment
  problems: [unavailable]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon, 4x Cursemite]
- name: one techno-curse and two upgrades
  problems: []
  operatives: [{type: Vulgrar, choices: {engineered: [+1 Normal Dmg, Lethal 5+]}},
               Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon]
  choices: {techno-curse: [Barrelwarp]}
- name: two techno-curses
  problems: [choice]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon]
  choices: {techno-curse: [Barrelwarp, Viral Vox-static]}
- name: three upgrades
  problems: [choice]
  operatives: [{type: Vulgrar, choices: {engineered: [Balanced, Brutal, Rending]}},
               Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon]
- name: the equipment without its vermin
  problems: [too_few]
  operatives: [Vulgrar, Bloatspawn, Fleshscreamer, Lumberghast, 4x Glitchling,
               Mutant with Heavy axe, 2x Mutant with Improvised weapon]
  equipment: [Mutoid Vermin]
