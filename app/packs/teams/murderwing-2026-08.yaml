name: Murderwing
version: "2026-08"
based_on: "2026-04"
sources: Card text of November 2026.

faction_rules:
  - name: Jump Pack
    text: >-
      When a friendly MURDERWING operative performs Charge, Fall Back or Reposition in its
      activation, it can BOOST in place of any straight segment of the move. Choose a distance,
      rounded up to the inch. Lift the operative and set it up where it can be placed, wholly within
      that distance horizontally of where it took off. The distance comes out of the action's move
      allowance, and the operative can move on with what is left if the action allows. A Charge with
      a BOOST has a move allowance of at most 6".

      No part of the operative's base can be under Vantage terrain at either end of a BOOST. It can
      land in an enemy's control range only in a Charge. In close quarters killzones, a BOOST can't
      be measured over or through Wall terrain, or end beyond an access point, even an open
      hatchway.
