- name: Deathmarks and Guardians repeat
  problems: []
  operatives: [Psychomancer, Accelerator, Reanimator, 2x Deathmark, 3x Guardian]
- name: two Despoteks
  problems: [repeat]
  operatives: [Psychomancer, Accelerator, Reanimator, 2x Despotek, 3x Guardian]
- name: two Apprenteks
  problems: [repeat]
  operatives: [Psychomancer, Accelerator, Reanimator, 2x Apprentek, 3x Guardian]
- name: two Crypteks
  problems: [too_many]
  operatives: [Psychomancer, Technomancer, Accelerator, Reanimator, 5x Guardian]
- name: a Guardian in place of the Accelerator
  problems: [too_few, too_many]
  operatives: [Psychomancer, Reanimator, 6x Guardian]
- name: a Chronomancer with both weapons
  problems: [loadout]
  operatives: [{type: Chronomancer, weapons: [Aeonstave, Entropic lance]}, Accelerator, Reanimator, 5x Guardian]
