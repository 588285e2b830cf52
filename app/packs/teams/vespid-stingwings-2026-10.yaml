name: Vespid Stingwings
version: "2026-10"
based_on: "2026-08"
sources: Card text of October 2026.

faction_rules:
  - name: Communion
    text: >-
      In each Ready step, you gain D3 Communion points, and 1 more if your OVERSIGHT DRONE is in the
      killzone. The rest of this rule applies to every friendly operative but that drone.

      Shoot: Unless you spend 1 point, the operative can target only the closest enemy within 8",
      skipping enemies in other friendly operatives' control range. A target beyond 8" always costs
      the point. With Blast or Torrent, this limits only the first target.

      Charge: Unless you spend 1 point, the operative must finish in the control range of the
      closest enemy that it can reach.

      Pick Up Marker and mission actions, other than Breach and Operate Hatch, also cost 1 point.

      When the operative shoots, you can spend 1 point, and no more, to re-roll one attack die.
