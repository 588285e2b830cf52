name: Inquisitorial Agents
version: "2026-08"
based_on: "2026-04"
sources: Transcriptions of the August 2026 rules, compared with card text of 28 October 2026.

operatives:
  - name: Interrogator
    abilities:
      - name: Inquisitorial Tomes
        text: >-
          You can use this as a STRATEGIC GAMBIT while this operative is in the killzone. Pick one
          tome for this operative and the other for your TOME-SKULL. Each has only the tome picked
          for it.

          Denunciation: A friendly INQUISITORIAL AGENT operative's weapons have +1 Atk when it
          shoots, fights or retaliates against an enemy within 2" of a friendly operative with this
          tome.

          Sanctification: An enemy's weapons have -1 Atk when it shoots, fights or retaliates
          against a friendly INQUISITORIAL AGENT operative within 2" of a friendly operative with
          this tome.

  - name: Navis Gheistskull
    abilities:
      - name: Boost
        text: >-
          This operative's next Charge in this activation adds 4" to its move instead of the usual
          2". It can do this once per battle, and not in the first turning point.
