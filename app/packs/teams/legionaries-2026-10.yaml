name: Legionaries
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

operatives:
  - name: Anointed
    abilities:
      - name: Unleash Daemon
        text: >-
          Once per battle, you can unleash the daemon as you activate this operative. For the rest
          of the battle, its daemonic claw has Ceaseless and Lethal 5+, and it takes 1 less damage
          from Normal or Critical Dmg of 4 or more (not cumulative with NURGLE's Disgusting Vigour).
          It also can't perform Pick Up Marker, or mission actions other than Breach and Operate
          Hatch. If it is carrying a marker, it must Place Marker at once for 0AP, whatever other
          rules say.
