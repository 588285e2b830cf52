name: Gellerpox Infected
version: "2026-10"
based_on: "2026-08"
sources: Card text of October 2026.

faction_rules:
  - name: Nightmare Hulks
    text: >-
      When your opponent picks a valid target, Light terrain doesn't count as cover for a friendly
      NIGHTMARE HULK. The hulk must still be visible to be picked, and it keeps any cover save.

      Friendly NIGHTMARE HULKS can't perform unique actions. All but VULGRAR THRICE-CURSED pay 1
      more AP for Pick Up Marker and for mission actions other than Breach and Operate Hatch.
