- name: one strategy ploy for Commune
  problems: []
  operatives: [Strain Leader, Oversight Drone, 9x Warrior]
  choices: {commune: [Sting]}
- name: two ploys for Commune
  problems: [choice]
  operatives: [Strain Leader, Oversight Drone, 9x Warrior]
  choices: {commune: [Sting, Aerial Agility]}
- name: no free ploy besides Commune's
  problems: [free_ploys]
  operatives: [Strain Leader, Oversight Drone, 9x Warrior]
  free_ploys: [Ocelli]
- name: no Oversight Drone
  problems: [too_few]
  operatives: [Strain Leader, 9x Warrior]
- name: a second Longsting
  problems: [repeat]
  operatives: [Strain Leader, Oversight Drone, 2x Longsting, 7x Warrior]
