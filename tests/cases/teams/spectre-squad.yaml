- name: nine Troopers
  problems: []
  operatives: [Veteran Sergeant, Vox-relay Beacon, 9x Trooper]
- name: no Beacon
  problems: [too_few]
  operatives: [Veteran Sergeant, 9x Trooper]
- name: a second Gunner, even with the other weapon
  problems: [repeat]
  operatives: [Veteran Sergeant, Vox-relay Beacon, Gunner with Meltagun, Gunner with Plasma gun,
               7x Trooper]
- name: the Guide's extra option is terrain
  problems: []
  operatives: [Veteran Sergeant, Vox-relay Beacon, Guide, 8x Trooper]
  equipment: [Sniper Overwatch, Starshell Flare, Advanced Camouflage, Mines, Ladders]
- name: the Guide's extra option is an Ammo Cache
  problems: []
  operatives: [Veteran Sergeant, Vox-relay Beacon, Guide, 8x Trooper]
  equipment: [Sniper Overwatch, Starshell Flare, Advanced Camouflage, Mines, Ammo Cache]
- name: the Guide's extra option is neither
  problems: [equipment]
  operatives: [Veteran Sergeant, Vox-relay Beacon, Guide, 8x Trooper]
  equipment: [Sniper Overwatch, Starshell Flare, Advanced Camouflage, Mines, Comms Device]
- name: five options without the Guide
  problems: [equipment]
  operatives: [Veteran Sergeant, Vox-relay Beacon, 9x Trooper]
  equipment: [Sniper Overwatch, Starshell Flare, Advanced Camouflage, Mines, Ladders]
