- name: the three riders and two Drakolithes
  problems: []
  operatives: [Clanblade, Leystalker, Stonesinger, 2x Drakolithe]
- name: one Drakolithe short
  problems: [too_few]
  operatives: [Clanblade, Leystalker, Stonesinger, Drakolithe]
- name: a third Drakolithe
  problems: [too_many]
  operatives: [Clanblade, Leystalker, Stonesinger, 3x Drakolithe]
- name: a second Clanblade in place of the Leystalker
  problems: [too_few, too_many]
  operatives: [2x Clanblade, Stonesinger, 2x Drakolithe]
- name: each rider takes up to two upgrades
  problems: []
  operatives:
    - {type: Clanblade, choices: {clanblade-upgrades: [Bladed Stance, Moonsong Cull]}}
    - {type: Leystalker, choices: {leystalker-upgrades: [Fated Shot]}}
    - {type: Stonesinger, choices: {stonesinger-upgrades: [Earthen Wrath, Sow the Seeds]}}
    - 2x Drakolithe
- name: three upgrades on one rider
  problems: [choice]
  operatives:
    - type: Clanblade
      choices: {clanblade-upgrades: [Bladed Stance, Moonsong Cull, Spectral Nimbus]}
    - Leystalker
    - Stonesinger
    - 2x Drakolithe
