name: Battleclade
version: "2026-08"
based_on: "2026-04"
sources: Card text of May 2026, with the August 2026 changes from one condensed transcription.

operatives:
  - name: Technoarcheologist
    melee:
      - Servo-arc claw | 4 | 3+ | 3/4 | Severe, Shock

  - name: Servitor Underseer
    abilities:
      - name: Network Override
        text: >-
          SUPPORT. Pick a friendly SERVITOR within 6" of this operative or your AUTO-PROXY. That
          SERVITOR immediately either Dashes for free or does a NETWORK COUNTERACT, with no need to
          TRANSFER POWER. This operative's activation then continues. A Comms Device helps only if
          the operative that you measure from controls that marker. This operative can perform this
          action twice in its activation, picking a different SERVITOR each time, but not while in
          an enemy's control range.
