- name: one fusion pistol and one neuro disruptor
  problems: []
  operatives:
    - Lead Player with Fusion pistol, Power weapon
    - Player with Neuro disruptor, Kiss
    - 6x Player
- name: a fusion pistol besides the leader's
  problems: [limit]
  operatives:
    - Lead Player with Fusion pistol, Power weapon
    - Player with Fusion pistol, Kiss
    - 6x Player
- name: a neuro disruptor besides the Shadowseer's
  problems: [limit]
  operatives:
    - Lead Player with Neuro disruptor, Blade
    - Shadowseer with Neuro disruptor
    - 6x Player
- name: a Player with a power weapon
  problems: [loadout]
  operatives: [Lead Player, {type: Player, weapons: [Shuriken pistol, Power weapon]}, 6x Player]
- name: a Shadowseer with a fusion pistol
  problems: [loadout]
  operatives:
    - Lead Player
    - {type: Shadowseer, weapons: [Hallucinogen grenade, Fusion pistol, Miststave]}
    - 6x Player
- name: a second Death Jester
  problems: [repeat]
  operatives: [Lead Player, 2x Death Jester, 5x Player]
