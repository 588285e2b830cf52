name: Blooded
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

operatives:
  - name: Ogryn
    abilities:
      - name: Slow-witted
        text: >-
          This operative pays 1 more AP for Pick Up Marker and for mission actions other than Breach
          and Operate Hatch.
  - name: Thug
    abilities:
      - name: Tough
        text: >-
          When this operative fights, retaliates or is shot, it takes 1 less damage from Normal Dmg
          of 3 or more. This isn't cumulative with the Fortified stimm.
