name: Exaction Squad
version: "2026-10"
based_on: "2026-04"
sources: >-
  Card text of 15 August 2026. The change to Execution Order comes from one transcription of October
  2026.

ploys:
  - name: Execution Order
    text: >-
      Use this on an enemy when it performs a mission action other than Breach or Operate Hatch, or
      at the end of the Firefight phase on an enemy that controls an objective marker.

      When that enemy would next be activated, you can interrupt and activate a ready friendly
      EXACTION SQUAD operative first. Your operative must shoot or fight that enemy in this
      activation, before it shoots or fights any other. If it can't, your operative's activation is
      cancelled. The enemy's activation then continues, if possible.

      You can't use this ploy again until that enemy has been activated or incapacitated.
