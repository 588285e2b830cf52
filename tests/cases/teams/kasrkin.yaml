- name: four Gunners
  problems: []
  operatives: [Sergeant, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun,
               Gunner with Grenade launcher, 5x Trooper]
- name: three Gunners and the Sharpshooter
  problems: []
  operatives: [Sergeant, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun,
               Sharpshooter, 5x Trooper]
- name: a fifth Gunner
  problems: [limit]
  operatives: [Sergeant, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun,
               Gunner with Grenade launcher, Gunner with Hot-shot volley gun, 4x Trooper]
- name: four Gunners and the Sharpshooter
  problems: [limit]
  operatives: [Sergeant, Gunner with Flamer, Gunner with Meltagun, Gunner with Plasma gun,
               Gunner with Grenade launcher, Sharpshooter, 4x Trooper]
- name: two Gunners with one weapon
  problems: [same_loadout]
  operatives: [Sergeant, 2x Gunner with Flamer, 7x Trooper]
- name: the Sergeant's plasma pistol comes only with a chainsword
  problems: [loadout]
  operatives: [Sergeant with Plasma pistol; Power weapon, 9x Trooper]
