- name: the Eliminator beside the Heavy Intercessor, and repeated Warriors
  problems: []
  operatives: [Captain, Eliminator Sniper, Heavy Intercessor Gunner, 3x Intercessor Warrior]
- name: a second Intercessor Gunner, even with another rifle
  problems: [repeat]
  operatives: [Captain, Intercessor Gunner with Bolt rifle, Intercessor Gunner with Auto bolt rifle,
               3x Assault Intercessor Warrior]
- name: a plasma pistol with a chainsword
  problems: []
  operatives: ["Assault Intercessor Sergeant with Plasma pistol, Chainsword", 5x Intercessor Warrior]
- name: a plasma pistol with a power fist
  problems: [loadout]
  operatives: ["Assault Intercessor Sergeant with Plasma pistol, Power fist", 5x Intercessor Warrior]
- name: two chapter tactics, and a third for the Sergeant
  problems: []
  operatives: [{type: Intercessor Sergeant, choices: {chapter-veteran: [Dueller]}}, 5x Intercessor Warrior]
  choices: {chapter-tactics: [Aggressive, Hardy]}
- name: three chapter tactics for the team
  problems: [choice]
  operatives: [Captain, 5x Intercessor Warrior]
  choices: {chapter-tactics: [Aggressive, Hardy, Mobile]}
- name: a third tactic for the Captain
  problems: [choice]
  operatives: [{type: Captain, choices: {chapter-veteran: [Dueller]}}, 5x Intercessor Warrior]
- name: no leader
  problems: [too_few]
  operatives: [5x Intercessor Warrior]
- name: a Sergeant beside the Captain
  problems: [too_many]
  operatives: [Captain, Intercessor Sergeant, 5x Intercessor Warrior]
