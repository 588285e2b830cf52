name: Canoptek Circle
version: "2026-08"
based_on: "2026-04"
sources: >-
  The rules were compared with card text of July 2026, and with one condensed transcription of the
  update of 26 August 2026.

weapon_rules:
  - name: Dimensional Banishment
    text: >-
      If the target isn't incapacitated after this weapon is used, and you inflicted damage or
      retained a critical success, roll 2D6. A total higher than the target's remaining wounds
      incapacitates it. This overrides rules that would save it (such as Medic! or Frenzy), and it
      leaves no Reanimation marker. This rule has no effect on a NEMESIS operative or the Red
      Terror.
