- name: no isolator, and Warriors all alike
  problems: []
  operatives: [Geomancer, 2x Tomb Crawler with Twin gauss reapers, Accelerator, Reanimator, 3x Warrior with Tesla caster]
- name: one isolator
  problems: []
  operatives: [Geomancer, Tomb Crawler, Tomb Crawler with Transdimensional isolator, Accelerator, Reanimator, 3x Warrior]
- name: two isolators
  problems: [limit]
  operatives: [Geomancer, 2x Tomb Crawler with Transdimensional isolator, Accelerator, Reanimator, 3x Warrior]
- name: a fourth Warrior
  problems: [too_many]
  operatives: [Geomancer, 2x Tomb Crawler, Accelerator, Reanimator, 4x Warrior]
- name: one Tomb Crawler
  problems: [too_few]
  operatives: [Geomancer, Tomb Crawler, Accelerator, Reanimator, 3x Warrior]
