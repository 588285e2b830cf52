name: Chaos Cult
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

operatives:
  - name: Chaos Mutant
    abilities:
      - name: Accursed Mutant
        text: >-
          This operative can't perform unique actions. It pays 1 more AP for Pick Up Marker and for
          mission actions other than Breach and Operate Hatch.
  - name: Chaos Torment
    abilities:
      - name: Accursed Torment
        text: >-
          This operative can only use the weapons on its datacard. It can't perform Pick Up Marker,
          unique actions, or mission actions other than Breach and Operate Hatch.
