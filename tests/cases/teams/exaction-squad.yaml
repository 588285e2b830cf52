- name: two different Gunners and four Subductors
  problems: []
  operatives: [Proctor-exactant, Gunner with Webber, Gunner with Heavy stubber, 4x Subductor,
               4x Vigilant]
- name: a third Gunner
  problems: [limit]
  operatives: [Proctor-exactant, Gunner with Webber, Gunner with Heavy stubber,
               Gunner with Grenade launcher, 7x Vigilant]
- name: two Gunners with one weapon
  problems: [same_loadout]
  operatives: [Proctor-exactant, 2x Gunner with Webber, 8x Vigilant]
- name: a fifth Subductor
  problems: [limit]
  operatives: [Proctor-exactant, 5x Subductor, 5x Vigilant]
- name: the mastiff needs no Leashmaster
  problems: []
  operatives: [Proctor-exactant, R-VR Cyber-mastiff, 9x Vigilant]
- name: a second Castigator
  problems: [repeat]
  operatives: [Proctor-exactant, 2x Castigator, 8x Vigilant]
- name: the Proctor-exactant's shield comes only with a shotpistol
  problems: [loadout]
  operatives: [Proctor-exactant with Combat shotgun; Dominator maul & assault shield, 10x Vigilant]
