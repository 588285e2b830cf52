- name: two Hounds
  problems: []
  operatives: [Kill-broker, 2x Hound, 9x Warrior]
- name: a third Hound
  problems: [limit]
  operatives: [Kill-broker, 3x Hound, 8x Warrior]
- name: two Heavy Gunners, even with different weapons
  problems: [repeat]
  operatives: [Kill-broker, 9x Warrior, Heavy Gunner with Dvorgite skinner,
               Heavy Gunner with Londaxi tribalest]
- name: no Kill-broker
  problems: [too_few]
  operatives: [11x Warrior]
