version: "2026-06"
based_on: "2026-04"

terrain:
  - name: Wall terrain
    text: >-
      Treat Wall terrain as solid and endlessly high. It blocks visibility, and it blocks movement
      whatever other rules say. Distances take the shortest route around it, unless you are
      measuring to an area of the killzone, such as a drop zone.

      A wall can give cover or obscure only at a corner or an end, and only at one that the active
      operative has not passed.

      A kill team's rule for moving through terrain, such as a Breach marker, never works on Wall
      terrain.
