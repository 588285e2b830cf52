version: "2026-08"
based_on: "2026-06"

killzones:
  - name: Teleport pad
    text: >-
      Tomb World's two teleport pads are Exposed, Insignificant and Vantage terrain. A pad holds one
      operative, which cannot also touch the floor. That operative and any operative touching its
      pad are in each other's control range. Equipment terrain cannot be set up within 2" of a pad.

      From the second turning point, an operative on a pad can teleport instead of moving when it
      performs Reposition, Charge or Fall Back. Set it up on the other pad. Any operative already
      there swaps places with it, and is set up by its own player. The teleporting operative must
      still meet the action's other requirements. That includes any limit on ending the move closer
      to something.

tac_ops:
  - name: Sweep & Clear
    text: >-
      Reveal this op at your first Clear action, or sooner if an enemy is incapacitated while it
      contests an objective marker. Whenever an enemy is incapacitated in that way, the marker that
      it contested is swept until the next Ready step.

      Clear (1AP mission action): an objective marker that the operative controls is cleared for
      this turning point. An operative cannot do this in turning point 1, or while in an enemy's
      control range.

      At the end of turning points 2 to 4, score 1VP if the centre objective marker or your
      opponent's is cleared and no enemy contests that marker, or 2VP instead if that marker is also
      swept. Also score 1VP if you control any swept marker. You can score 2VP per turning point at
      most.
  - name: Dominate
    text: >-
      Reveal this op when one of your operatives first incapacitates an enemy.

      Your operatives gain one Dominate token for each enemy that they incapacitate, or two if that
      enemy's Wounds stat is 12 or more.

      At the end of turning points 3 and 4, you can take tokens off your operatives that are in the
      killzone and not incapacitated. Score 1VP for each token, up to 3VP per turning point.
