name: Spectre Squad
version: "2026-06"
based_on: "2026-04"
sources: The team rules of June 2026.

notes:
  - The autostubber's suppressive profile is printed as Dmg 0/0, and shown here as a dash.
  - The printed list gives the GUNNER fists, but its datacard has a gun butt. We follow the
    datacard.

operatives:
  - name: Veteran Sergeant
    abilities:
      - name: Issue Mission
        text: >-
          Pick an expended friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) that is
          visible to this operative and hasn't interrupted with Elite Fieldcraft this turning point.
          For the rest of the turning point, the one you pick can interrupt with that rule even
          while expended. If it does, it can't counteract in this turning point, or Reposition a
          second time in it. This operative can't do this while in an enemy's control range.
