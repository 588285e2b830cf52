name: Raveners
version: "2026-08"
based_on: "2026-04"
sources: >-
  The rules were compared with card text of 26 August 2026. The team was reissued on 28 October
  2026, and no copy of that text was found.

ploys:
  - name: Whipcord Emergence
    odds:
      - {combines: true, label: After Burrow, defence_reroll: balanced}
      - {label: On your Tunnel, defence_reroll: ceaseless}
    text: >-
      When a friendly RAVENER is shot, you can re-roll one defence die if that RAVENER has performed
      Burrow this turning point. If it is on your TUNNEL, you can name one number and re-roll any of
      your defence dice that show it.

operatives:
  - {name: Prime, wounds: 19}
  - name: Felltalon
    wounds: 18
    abilities:
      - name: Toxic Lunge
        text: >-
          Select an enemy within 2" of this operative and visible to it. If any enemies are in this
          operative's control range, you must select one of them. That enemy takes D3+2 damage and
          gains one of your Poison tokens, unless it has one. This operative can also perform this
          action while underground; it then selects an enemy on your TUNNEL instead.
  - {name: Tremorscythe, wounds: 18}
  - {name: Venomspitter, wounds: 18}
  - {name: Warrior, wounds: 18}
  - {name: Wrecker, wounds: 18}
