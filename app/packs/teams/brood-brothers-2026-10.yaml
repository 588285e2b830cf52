name: Brood Brothers
version: "2026-10"
based_on: "2026-08"
sources: The rules were compared with card text of 28 October 2026.

operatives:
  - name: Vox-operator
    abilities:
      - name: Jam
        once_per: turning point
        text: >-
          Select a ready enemy that is a valid target for this operative or, for 1 more AP, just
          visible to it. Roll a D6. This turning point, that enemy can't be activated or perform
          actions until your opponent has finished activating that many more operatives, or has no
          other left to activate. This operative can perform this action once per turning point, and
          not while in an enemy's control range.
