- name: both Missionaries, one brazier and four Preachers
  problems: []
  operatives: [Confessor, Cherub, "Missionary with Ministorum flamer, Holy relic",
               Missionary with Plasma gun, 4x Preacher, Conflagrator, Miraculist, Reliquant]
- name: both Missionaries with holy relics
  problems: []
  operatives: [Confessor, Cherub, "Missionary with Ministorum flamer, Holy relic",
               Missionary with Meltagun, 4x Preacher, Conflagrator, Miraculist, Reliquant]
- name: a second brazier
  problems: [limit]
  operatives: [Confessor, Cherub, "Missionary with Ministorum flamer, Brazier of holy fire",
               Missionary with Plasma gun, 4x Preacher, Conflagrator, Miraculist, Reliquant]
- name: both options of the flamer Missionary
  problems: [limit]
  operatives: [Confessor, Cherub, "Missionary with Ministorum flamer, Brazier of holy fire",
               "Missionary with Ministorum flamer, Holy relic", 4x Preacher, Conflagrator,
               Miraculist, Reliquant]
- name: a meltagun and a plasma gun
  problems: [limit]
  operatives: [Confessor, Cherub, Missionary with Meltagun, Missionary with Plasma gun,
               4x Preacher, Conflagrator, Miraculist, Reliquant]
- name: a fifth Preacher
  problems: [limit]
  operatives: [Confessor, Cherub, 5x Preacher, Conflagrator, Miraculist, Reliquant, Persecutor]
- name: no Cherub
  problems: [too_few]
  operatives: [Confessor, 4x Preacher, Conflagrator, Miraculist, Reliquant, Persecutor, Drill Abbot]
