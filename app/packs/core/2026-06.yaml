version: "2026-06"
based_on: "2026-04"

terrain:
  - name: Wall terrain
    text: >-
      No operative can move over or through Wall terrain, whatever other rules say, and nothing is
      visible over or through it. Measure distances around it by the shortest route, except
      distances to areas of the killzone.

      For cover and obscured, only a wall's corners and ends intervene, and not those that the
      active operative has passed.

      A kill team's rule for moving through terrain, such as a Breach marker, never works on Wall
      terrain.
