name: XV26 Stealth Battlesuits
version: "2026-06"
based_on: "2026-04"
sources: Card text of July 2026.

ploys:
  - name: Prepare Ambush
    text: >-
      Place your Ambush marker wholly within your territory, over 2" from every enemy. When a
      friendly operative shoots an enemy within 2" of the marker, you can give the shooter's ranged
      weapons Seek for that action, and remove the marker when the action ends. If you haven't used
      the marker by the next Ready step, remove it.
