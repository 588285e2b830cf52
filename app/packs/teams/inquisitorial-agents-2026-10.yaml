name: Inquisitorial Agents
version: "2026-10"
based_on: "2026-08"
sources: >-
  Card text of 28 October 2026. Requisitioned operatives follow their own teams’ card text of July
  and August 2026.

ploys:
  - name: Denounce
    text: >-
      Pick an enemy and roll a D3. In this turning point's Firefight phase, that enemy can't be
      activated or perform actions until your opponent has finished activating that many operatives,
      or until it is their last one left to activate. This ploy costs 1CP more for each time you
      have already used it this battle.
  - name: Intimidating Presence
    text: >-
      Use this when an enemy performs Pick Up Marker, or a mission action other than Breach or
      Operate Hatch. That enemy must be within 3" of and visible to a friendly INQUISITORIAL AGENT
      operative, or within 6" of and visible to your MYSTIC. The action costs 1 more AP. If your
      opponent can't or won't pay, the action isn't performed and they get its AP back.
