name: Brood Brothers
version: "2026-08"
based_on: "2026-04"
sources: >-
  The rules were compared with a condensed transcription of the update of 26 August 2026, and with
  card text of October 2026.

operatives:
  - name: Magus
    abilities:
      - name: Telepathic Overload
        text: >-
          PSYCHIC. Select an enemy that is a valid target for this operative. That enemy has -1 APL
          until its next activation ends. This operative can't perform this action while in an
          enemy's control range.
