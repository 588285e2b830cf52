name: XV26 Stealth Battlesuits
version: "2026-08"
based_on: "2026-06"
sources: Card text of July 2026; August's changes come from one summary of the rules.

equipment:
  - name: XV26 Multitrackers
    text: >-
      Once per turning point, as you pick a burst cannon (sweeping) for a friendly operative's Shoot
      action, you can give that weapon Torrent 2" for the action. Instead, you can give it Torrent
      3" with only one secondary target.
    effects:
      - weapons: [Burst cannon]
        line: >-
          Once per turning point, the sweeping profile has Torrent 2", or Torrent 3" with one
          secondary target.

operatives:
  - name: Lodestar
    abilities:
      - name: Homing Beacon
        text: >-
          This operative starts the battle carrying your Homing Beacon marker. Any operative but a
          DRONE can perform Pick Up Marker on it; if an enemy does, remove the marker from the
          battle.

          In each Ready step, if the marker has been placed in the killzone, roll one D6 and add 1
          for each objective marker within 6" of it. On a total of 5+, you gain 1 extra CP.
