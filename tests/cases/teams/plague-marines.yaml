- name: any five of the six
  problems: []
  operatives: [Champion, Bombardier, Fighter, Heavy Gunner, Icon Bearer, Warrior]
- name: not even the Warrior repeats
  problems: [repeat]
  operatives: [Champion, Bombardier, Fighter, Heavy Gunner, 2x Warrior]
- name: all six beside the Champion
  problems: [too_many]
  operatives: [Champion, Bombardier, Fighter, Heavy Gunner, Icon Bearer, Malignant Plaguecaster, Warrior]
- name: no Champion
  problems: [too_few]
  operatives: [Bombardier, Fighter, Heavy Gunner, Icon Bearer, Warrior]
