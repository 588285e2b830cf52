name: Hunter Clade
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

ploys:
  - name: Scrapcode Overload
    text: >-
      Use this when a friendly INFILTRATOR is activated. You can instead use it when that
      INFILTRATOR, or an enemy within 3" of it, is about to perform Pick Up Marker or a mission
      action other than Breach or Operate Hatch.

      Until that INFILTRATOR's next activation starts, the total APL of the enemies contesting a
      marker counts as 1 lower if any of them is within 3" of the INFILTRATOR. This is cumulative
      with changes to APL stats, and can change who controls the marker before the action is
      performed.
