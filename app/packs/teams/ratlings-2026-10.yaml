name: Ratlings
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

operatives:
  - name: Bullgryn
    abilities: &slow-witted
      - name: Slow-witted
        text: >-
          Pick Up Marker and mission actions, other than Breach and Operate Hatch, cost this
          operative 1 more AP.
  - name: Ogryn
    abilities: *slow-witted
