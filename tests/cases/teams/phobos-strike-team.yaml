- name: repeated Warriors, with Additional Utility Grenades
  problems: []
  operatives: [Incursor Sergeant, 2x Reiver Warrior, 3x Infiltrator Warrior]
  equipment: [Additional Utility Grenades, Explosive Grenades]
- name: both kinds of utility grenades
  problems: [barred_equipment]
  operatives: [Incursor Sergeant, 5x Incursor Warrior]
  equipment: [Additional Utility Grenades, Utility Grenades]
- name: a second Marksman
  problems: [repeat]
  operatives: [Incursor Sergeant, 2x Incursor Marksman, 3x Incursor Warrior]
- name: a Reiver with a bolt carbine and a combat knife
  problems: [loadout]
  operatives: ["Reiver Sergeant with Bolt carbine, Combat knife", 5x Reiver Warrior]
- name: two rules on the Veteran's carbine
  problems: []
  operatives:
    - Infiltrator Sergeant
    - {type: Infiltrator Veteran, choices: {custom-bolt-carbine: [Lethal 5+, Rending]}}
    - 4x Infiltrator Warrior
- name: three rules on the Veteran's carbine
  problems: [choice]
  operatives:
    - Infiltrator Sergeant
    - {type: Infiltrator Veteran, choices: {custom-bolt-carbine: [Lethal 5+, Rending, Balanced]}}
    - 4x Infiltrator Warrior
