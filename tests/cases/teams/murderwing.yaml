- name: two plasma pistols
  problems: []
  operatives: [Chaos Lord, 2x Raptor with Plasma pistol, 3x Raptor]
- name: the Chaos Lord's plasma pistol is the third
  problems: [limit]
  operatives: [Chaos Lord with Plasma pistol, 2x Raptor with Plasma pistol, 3x Raptor]
- name: a meltagun beside two plasma pistols
  problems: [limit]
  operatives: [Chaos Lord, Skysear with Meltagun, 2x Raptor with Plasma pistol, 2x Raptor]
- name: a plasma gun beside two plasma pistols
  problems: [limit]
  operatives: [Chaos Lord, Skysear with Plasma gun, 2x Raptor with Plasma pistol, 2x Raptor]
- name: a flamer beside two plasma pistols
  problems: []
  operatives: [Chaos Lord, Skysear with Flamer, 2x Raptor with Plasma pistol, 2x Raptor]
- name: relic lightning claws alone
  problems: []
  operatives: [{type: Chaos Lord, weapons: [Relic lightning claws]}, 5x Raptor]
- name: relic lightning claws with a pistol
  problems: [loadout]
  operatives: [{type: Chaos Lord, weapons: [Relic lightning claws, Bolt pistol]}, 5x Raptor]
- name: the Champion's plasma pistol is the third
  problems: [limit]
  operatives: [Chaos Lord, Champion with Plasma pistol, 2x Raptor with Plasma pistol, 2x Raptor]
- name: two Skysears, even with different weapons
  problems: [repeat]
  operatives: [Chaos Lord, Skysear with Flamer, Skysear with Meltagun, 3x Raptor]
