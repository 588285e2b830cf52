- name: five Hunters and no Pack Leader
  problems: []
  operatives: [Fenrisian Wolf, 5x Hunter]
- name: no wolf
  problems: [too_few]
  operatives: [Pack Leader, 4x Hunter]
- name: a second wolf
  problems: [too_many]
  operatives: [2x Fenrisian Wolf, Pack Leader, 4x Hunter]
- name: a second Gunner
  problems: [repeat]
  operatives: [Fenrisian Wolf, 2x Gunner, 3x Hunter]
- name: a second Pack Leader
  problems: [repeat]
  operatives: [Fenrisian Wolf, 2x Pack Leader, 3x Hunter]
