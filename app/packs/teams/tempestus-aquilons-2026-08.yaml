name: Tempestus Aquilons
version: "2026-08"
based_on: "2026-04"
sources: Card text of August 2026.

operatives:
  - name: Precursor
    abilities:
      - name: Dynamic
        text: >-
          Straight after this operative performs Shoot or Fight, it can Dash for free. It can do so
          even after a Charge in the same activation.
