name: Hierotek Circle
version: "2026-08"
based_on: "2026-04"
sources: The rules were compared with card text of 26 August 2026.

faction_rules:
  - name: Living Metal
    text: >-
      In the Ready step of each Strategy phase, before all other faction rules in that step
      (including Reanimation Protocols), each friendly HIEROTEK CIRCLE operative regains up to D3+1
      lost wounds (roll for each).

equipment:
  - name: Magnification Conduits
    text: >-
      Once per turning point, when your CRYPTEK or APPRENTEK performs the Shoot action, you can
      select another friendly HIEROTEK CIRCLE operative (not a PLASMACYTE) for Magnify to work
      through in that action. The selected operative must have an Engage order and be visible to the
      shooter. It can't be in an enemy's control range.
    effects:
      - operatives: [CRYPTEK, Apprentek]
        line: >-
          Once per turning point, Magnify can work through a visible friendly operative (not a
          PLASMACYTE) that has an Engage order and is in no enemy's control range.

operatives:
  - name: Chronomancer
    abilities:
      - name: Countertemporal Nanomine
        text: >-
          Place your Countertemporal Nanomine marker within 8" of this operative. It must go where
          this operative can see it, or on any Vantage terrain whose terrain feature this operative
          can see. Enemies have -2" Move while within 4" of the marker. Remove the marker when this
          operative is next activated or is incapacitated, or when any friendly operative repeats
          this action. This operative can't perform this action while in an enemy's control range.
