name: Void-Dancer Troupe
version: "2026-10"
based_on: "2026-04"
sources: The rules were compared with card text of 28 October 2026.

operatives:
  - name: Shadowseer
    abilities:
      - name: Fog of Dreams
        once_per: turning point
        text: >-
          PSYCHIC. Select a ready enemy visible to this operative, and roll a D6. This turning
          point, that enemy can't be activated or perform actions until your opponent has finished
          activating that many more operatives, or has no other left to activate. This operative can
          perform this action once per turning point, and not while in an enemy's control range.
