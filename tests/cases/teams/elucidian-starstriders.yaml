- name: the set team
  problems: []
  operatives: [Elucia Vhane, Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               3x Voidsman with Lasgun, Voidsman with Rotor cannon]
- name: a fourth lasgun in place of the rotor cannon
  problems: [limit]
  operatives: [Elucia Vhane, Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               4x Voidsman with Lasgun]
- name: a second rotor cannon
  problems: [limit]
  operatives: [Elucia Vhane, Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               2x Voidsman with Lasgun, 2x Voidsman with Rotor cannon]
- name: a Voidsman short
  problems: [too_few]
  operatives: [Elucia Vhane, Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               2x Voidsman with Lasgun, Voidsman with Rotor cannon]
- name: no Canid
  problems: [too_few]
  operatives: [Elucia Vhane, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               3x Voidsman with Lasgun, Voidsman with Rotor cannon]
- name: a second Canid
  problems: [too_many]
  operatives: [Elucia Vhane, 2x Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               3x Voidsman with Lasgun, Voidsman with Rotor cannon]
- name: the warrant adds no equipment to a roster
  problems: [equipment]
  operatives: [Elucia Vhane, Canid, Death Cult Executioner, Lectro-maester, Rejuvenat Adept, Voidmaster,
               3x Voidsman with Lasgun, Voidsman with Rotor cannon]
  equipment: [Armoured Undersuit, Rapid Gunnery, Mines, Ladders, Ammo Cache]
