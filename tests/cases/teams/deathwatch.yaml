- name: one Gravis operative and no leader
  problems: []
  operatives: [Aegis, Blademaster, Bombard, Gunner, Marksman]
- name: two Gravis operatives
  problems: [limit]
  operatives: [Aegis, Horde-slayer, Bombard, Gunner, Marksman]
- name: a second Gunner
  problems: [repeat]
  operatives: [Watch Sergeant, Aegis, 2x Gunner, Marksman]
- name: five equipment options with the Watch Sergeant
  problems: []
  operatives: [Watch Sergeant, Aegis, Bombard, Gunner, Marksman]
  equipment: [Digital Weapons, Ammunition Reserve, Mines, Ladders, Razor Wire]
- name: five equipment options without the Watch Sergeant
  problems: [equipment]
  operatives: [Headtaker, Aegis, Bombard, Gunner, Marksman]
  equipment: [Digital Weapons, Ammunition Reserve, Mines, Ladders, Razor Wire]
- name: six equipment options with the Watch Sergeant
  problems: [equipment]
  operatives: [Watch Sergeant, Aegis, Bombard, Gunner, Marksman]
  equipment: [Digital Weapons, Ammunition Reserve, Mines, Ladders, Razor Wire, Ammo Cache]
