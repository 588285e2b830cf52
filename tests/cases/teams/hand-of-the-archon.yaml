- name: two darklight weapons
  problems: []
  operatives:
    - Archsybarite with Splinter pistol, Agoniser
    - Gunner with Blaster
    - Heavy Gunner with Dark lance
    - 6x Agent
- name: the leader's blast pistol is a third darklight weapon
  problems: [limit]
  operatives:
    - Archsybarite with Blast pistol, Venom blade
    - Gunner with Blaster
    - Heavy Gunner with Dark lance
    - 6x Agent
- name: two Gunners with different weapons
  problems: [repeat]
  operatives: [Archsybarite, Gunner with Blaster, Gunner with Shredder, 6x Agent]
- name: a combat drug with the Elixicant
  problems: []
  operatives: [Archsybarite, Elixicant, 7x Agent]
  choices: {combat-drug: [Hypex]}
- name: a combat drug without the Elixicant
  problems: [choice]
  operatives: [Archsybarite, 8x Agent]
  choices: {combat-drug: [Hypex]}
- name: the omen on another friend
  problems: []
  operatives:
    - Archsybarite
    - Skysplinter Assassin
    - {type: Flayer, choices: {omen: [Assassin's Omen]}}
    - 6x Agent
- name: the omen on the Assassin itself
  problems: [choice]
  operatives:
    - Archsybarite
    - {type: Skysplinter Assassin, choices: {omen: [Assassin's Omen]}}
    - 7x Agent
- name: the omen on two friends
  problems: [choice]
  operatives:
    - {type: Archsybarite, choices: {omen: [Assassin's Omen]}}
    - Skysplinter Assassin
    - {type: Flayer, choices: {omen: [Assassin's Omen]}}
    - 6x Agent
- name: the omen without the Assassin
  problems: [choice]
  operatives:
    - Archsybarite
    - {type: Flayer, choices: {omen: [Assassin's Omen]}}
    - 7x Agent
