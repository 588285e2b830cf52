name: Novitiates
version: "2026-08"
based_on: "2026-04"
sources: Card text of 26 August 2026.

operatives:
  - name: Exactor
    abilities:
      - name: Whip Into Frenzy
        text: >-
          Pick another friendly NOVITIATE operative within 3" of this operative and visible to it,
          but not a SUPERIOR or one already under this effect. The one you pick has +1 APL and +1"
          Move until the end of its next activation. In that activation it can Fight twice. This
          operative can't do this while in an enemy's control range.
