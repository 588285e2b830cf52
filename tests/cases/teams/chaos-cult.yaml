- name: the set fourteen
  problems: []
  operatives: [Cult Demagogue, 2x Blessed Blade, Iconarch, Mindwitch, 9x Chaos Devotee]
- name: a tenth Devotee
  problems: [too_many]
  operatives: [Cult Demagogue, 2x Blessed Blade, Iconarch, Mindwitch, 10x Chaos Devotee]
- name: only one Blessed Blade
  problems: [too_few]
  operatives: [Cult Demagogue, Blessed Blade, Iconarch, Mindwitch, 9x Chaos Devotee]
- name: a Mutant from the start
  problems: [unavailable]
  operatives: [Cult Demagogue, 2x Blessed Blade, Iconarch, Mindwitch, 9x Chaos Devotee, Chaos Mutant]
- name: a Torment from the start
  problems: [unavailable]
  operatives: [Cult Demagogue, 2x Blessed Blade, Iconarch, Mindwitch, 9x Chaos Devotee, Chaos Torment]
