name: Exodite Dragon Masters
version: "2026-10"
based_on: "2026-07"
sources: The rules were compared with card text of 28 October 2026.

faction_rules:
  - name: Sprint
    text: >-
      A friendly MOUNTED operative moves straight forwards or straight backwards to where it can be
      placed, in one or more increments, each rounded up to the inch. It can move at most 9"
      forwards or 3" backwards per activation, and 12" per turning point. Once in the action, before
      or after an increment, it can pivot up to 45° at no cost in distance.

      It can't climb, or finish on Vantage terrain more than 2" above the killzone floor. It can
      move through operatives, and terrain parts under 2" tall are Accessible for it. Remove any
      equipment terrain feature that it moves through.

      It can't Sprint while counteracting. With a Conceal order, it can't end a Sprint in an enemy's
      control range. For your opponent's rules and those of the mission and killzone, a Sprint
      counts as a Reposition, or as a Charge if it ends in an enemy's control range.
  - name: Turn
    text: >-
      A friendly MOUNTED operative pivots up to 45°, at no cost in distance. It can't Turn while
      counteracting. With a Conceal order, it can't end a Turn in an enemy's control range. For your
      opponent's rules and those of the mission and killzone, a Turn counts as a Dash, or as a
      Charge if it ends in an enemy's control range.
