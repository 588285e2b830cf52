version: "2026-04"
based_on: "2025-04"

terrain:
  - name: Climbing
    text: >-
      An operative can climb terrain that is visible to it, if it is within 1" of that terrain
      horizontally and 3" vertically. The height that it climbs counts as movement, and every climb
      counts as at least 2". It cannot climb during a Dash.

      When one climb crosses several parts of terrain, add up their heights before you round up.

tac_ops:
  - name: Sweep & Clear
    text: >-
      Reveal this op at your first Clear action, or sooner if an enemy is incapacitated while it
      contests an objective marker. Whenever an enemy is incapacitated in that way, the marker that
      it contested is swept until the next Ready step.

      Clear (1AP mission action): an objective marker that the operative controls is cleared for
      this turning point. An operative cannot do this in turning point 1, or while in an enemy's
      control range.

      At the end of turning points 2 to 4, score 1VP if an objective marker other than your own is
      cleared and no enemy contests that marker, or 2VP instead if that marker is also swept. Also
      score 1VP if you control any swept marker. You can score 2VP per turning point at most.
  - name: Dominate
    text: >-
      Reveal this op when one of your operatives first incapacitates an enemy.

      Your operatives gain one Dominate token for each enemy that they incapacitate, or two if that
      enemy's Wounds stat is 12 or more.

      At the end of turning points 3 and 4, you can take tokens off your operatives that are not
      incapacitated. Score 1VP for each token, up to 3VP per turning point.
