- name: nine Troopers
  problems: []
  operatives: [Tempestor, Servo-sentry, 9x Trooper]
- name: one Gunner of each kind
  problems: []
  operatives: [Tempestor, Servo-sentry, Gunner with Melta carbine, Gunner with Plasma carbine, 7x Trooper]
- name: two melta carbines
  problems: [same_loadout]
  operatives: [Tempestor, Servo-sentry, 2x Gunner with Melta carbine, 7x Trooper]
- name: a third Gunner
  problems: [same_loadout]
  operatives: [Tempestor, Servo-sentry, Gunner with Melta carbine, 2x Gunner with Plasma carbine,
               6x Trooper]
- name: a second Precursor
  problems: [repeat]
  operatives: [Tempestor, Servo-sentry, 2x Precursor, 7x Trooper]
- name: no Servo-sentry
  problems: [too_few]
  operatives: [Tempestor, 9x Trooper]
- name: a second Servo-sentry
  problems: [too_many]
  operatives: [Tempestor, 2x Servo-sentry, 9x Trooper]
- name: a Tempestor mixing two options
  problems: [loadout]
  operatives: ["Tempestor with Relic bolt pistol, Power weapon", Servo-sentry, 9x Trooper]
