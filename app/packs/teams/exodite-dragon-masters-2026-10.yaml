name: Exodite Dragon Masters
version: "2026-10"
based_on: "2026-07"
sources: The rules were compared with card text of 28 October 2026.

faction_rules:
  - name: Sprint
    text: >-
      A friendly MOUNTED operative rides straight forwards or backwards. It can't do this while
      counteracting. Each activation allows it 9" forwards or 3" backwards, and each turning point
      12" in all.

      Measure in straight segments, each rounded up to a whole inch. You get one free pivot of up to
      45°, before or after any segment.

      Other operatives don't block the way, and terrain parts under 2" tall count as Accessible.
      Equipment terrain that the rider moves through is removed. The rider can't climb, and must end
      where it can be placed, but not on Vantage terrain more than 2" above the killzone floor. With
      a Conceal order, it can't end in an enemy's control range.

      A Sprint that ends in an enemy's control range counts as a Charge for mission rules, killzone
      rules and your opponent's rules. Any other Sprint counts as a Reposition for them.
  - name: Turn
    text: >-
      A friendly MOUNTED operative pivots up to 45°, at no cost in distance. It can't Turn while
      counteracting. With a Conceal order, it can't end a Turn in an enemy's control range. For your
      opponent's rules and those of the mission and killzone, a Turn counts as a Dash, or as a
      Charge if it ends in an enemy's control range.
