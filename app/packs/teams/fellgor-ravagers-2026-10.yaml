name: Fellgor Ravagers
version: "2026-10"
based_on: "2026-08"
sources: >-
  Card text of May 2026, a condensed transcription of August's rules, and one report of the later
  exception for Breach.

faction_rules:
  - name: Frenzy
    text: >-
      When a friendly FELLGOR RAVAGER with no Frenzy token would be incapacitated, it gains a Frenzy
      token instead, and its order becomes Engage. Discard all remaining attack dice, including
      yours if it is fighting or retaliating.

      An operative with the token is injured and can't have a Conceal order. It can't perform Pick
      Up Marker, unique actions (except Sweeping Blow) or mission actions (except Breach and Operate
      Hatch). Its APL counts as 1 for control of markers and areas, whatever changes that stat. Only
      the events in End of Frenzy incapacitate it.

      For your opponent's VP and faction rules (the kill op, Power From Pain, Mutation and so on),
      the operative counts as incapacitated when it gains the token, and not again later.

operatives:
  - name: Mangler
    abilities:
      - name: Berserker
        text: >-
          This operative can't Shoot. It can Guard, but can't Shoot when it interrupts. It pays 1
          more AP for Pick Up Marker and for mission actions other than Breach and Operate Hatch.
