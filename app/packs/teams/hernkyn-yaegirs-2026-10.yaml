name: Hernkyn Yaegirs
version: "2026-10"
based_on: "2026-08"
sources: Card text of October 2026.

ploys:
  - name: Stalwart Defence
    text: >-
      Use when an enemy ends a Charge in a friendly YAEGIR's control range. Pick another friendly
      YAEGIR that is within 6" of the first, visible to it and outside enemy control range. The one
      you pick can Shoot for free at that enemy and no other, even though the enemy is in a friend's
      control range. It can't use frag or krak grenades, Blast weapons or weapons whose Devastating
      has a distance. You can't both use this ploy and interrupt with Guard in the same activation.
