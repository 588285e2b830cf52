# The first version of the core rules, with Approved Ops 2025. The glossary shows each list in this
# order. A blank line in a text starts a new paragraph.
version: "2025-04"

game_sequence:
  - name: What you need
    aliases: [how to play, first game, getting started, beginner]
    text: >-
      Kill Team is a game for two players. Each needs a kill team of miniatures and its rules.
      Between you, you need a tape measure in inches, ten or more six-sided dice, tokens for orders
      and wounds, and three objective markers.

      You play on a killzone: a 30" by 22" board with terrain. You also need a mission map, which
      shows the drop zones, territories and objective markers. The maps come with the official
      mission packs.

      With no map, you can practise on this unofficial layout. Each player's territory is half of
      the board, and their drop zone is the 3" along their edge. Put one objective marker in the
      centre, and one in the middle of each territory.

      A game has five steps, from Set Up the Battle to End the Battle. They come from the Approved
      Ops 2025 mission pack, which has no Scouting step. You win by scoring more victory points (VP)
      than your opponent.
  - name: Set Up the Battle step
    aliases: [setup, set-up, game sequence, pre-game, scouting]
    text: >-
      Step 1. Each player chooses a kill team. Choose a killzone, lay out its terrain, and agree the
      terrain type of every part.

      Choose one crit op (the mission that both players share), and place the objective markers.
      They go on the killzone floor, except in Bheta-Decima.

      Roll off, and the winner chooses who has initiative. The player with initiative picks a drop
      zone. The other player takes the remaining drop zone and the Re-roll initiative card.
  - name: Select Operatives step
    aliases: [list building, roster]
    text: >-
      Step 2. Both players choose their operatives in secret, as their kill team's selection rules
      allow, and show them at the same time.

      Both then choose up to four different equipment options in secret, and show those at the same
      time.

      Each player starts with 2CP (command points), and picks a tac op: a secret mission from one of
      the archetypes that their kill team's rules list.
  - name: Set Up Operatives step
    aliases: [deployment, deploy]
    text: >-
      Step 3. First take turns placing equipment that is set up before the battle, beginning with
      the player who has initiative. Place one item a turn, so two ladders take two turns.

      Then take turns placing a third of your kill team (rounded up), again beginning with the
      player who has initiative. Each operative goes wholly within your drop zone, with a Conceal
      order.
  - name: Play the Battle step
    aliases: [game length]
    text: >-
      Step 4. Play four turning points. In each one you settle initiative, gain CP, use gambits, and
      then take turns activating operatives.

      In the Gambit step of the first turning point, each player secretly picks a primary op, which
      scores extra at the end. Most ops score from the second turning point onwards.

      If one player has no operatives left, the other still plays out the remaining turning points.
  - name: End the Battle step
    aliases: [winning, who wins, draw, end of game]
    text: >-
      Step 5. The battle ends after the fourth turning point. Score whatever your ops give at the
      end of the battle.

      Both players then show their primary op and add half of the VP that it scored, rounded up. The
      higher total wins, and equal totals are a draw.

turning_points:
  - name: Turning point
    aliases: [TP, round, turn, battle round]
    text: >-
      A turning point is one round of the battle: a Strategy phase and then a Firefight phase. A
      battle normally has four.
  - name: Strategy phase
    aliases: [Ready step, Gambit step, Initiative step]
    text: >-
      Each turning point opens with these three steps.

      1. Initiative step: roll off to settle who has initiative.

      2. Ready step: each player gains CP and readies all of their operatives.

      3. Gambit step: the players take turns using strategic gambits, such as strategy ploys.
  - name: Initiative
    aliases: [priority, who goes first]
    text: >-
      The player with initiative activates first, and chooses the sequence of rules that would
      happen at the same time.

      In Approved Ops, the players roll off in every turning point, including the first, and can
      then play initiative cards. The winner chooses who has initiative. A tie is not rolled again:
      the player who does not have initiative wins it.
  - name: Initiative cards
    text: >-
      You can play each initiative card once, to change your result in a turning point's initiative
      roll-off. A numbered card raises or lowers the result by its number, even above 6 or below 1.
      The Re-roll card re-rolls your die, and wipes out the changes that you had made to it.

      The player who did not pick a drop zone starts with the Re-roll card. Whoever loses the
      roll-off in turning point 1, 2 or 3 gains the card with that number, even if the winner then
      gives them initiative.

      After the roll, first use any kill team rules that affect it. Then take turns playing one card
      or passing, until both players pass in a row. The player who is losing the roll-off goes first
      in both cases.
  - name: CP
    aliases: [command points]
    text: >-
      You spend command points on ploys, and keep any that you do not spend. In Approved Ops you
      start with 2CP.

      You gain 1CP in each Ready step, so you have 3CP for the first Gambit step. From the second
      turning point, the player without initiative gains 2CP instead of 1CP.
  - name: Strategic gambit
    text: >-
      A strategic gambit is a strategy ploy, or any other rule marked STRATEGIC GAMBIT. You can use
      each one once per turning point.

      In the Gambit step, the players take turns using one or passing, beginning with the player who
      has initiative. The step ends when both pass in a row.
  - name: Ploy
    aliases: [stratagem, strat]
    text: >-
      A ploy is a rule that you buy with CP. It costs 1CP unless it says otherwise. You have your
      kill team's ploys and Command Re-roll. You can use each ploy once per turning point, but
      Command Re-roll has no such limit.
  - name: Strategy ploy
    aliases: [strategic ploy]
    text: >-
      You use a strategy ploy in the Gambit step, as a strategic gambit. It lasts for that turning
      point, unless it says that it happens immediately.
  - name: Firefight ploy
    aliases: [tactical ploy]
    text: >-
      You use a firefight ploy in the Firefight phase, at the moment that the ploy names.
  - name: Firefight phase
    text: >-
      In the second phase of a turning point, the players take turns activating one ready operative,
      beginning with the player who has initiative.

      A player who has no ready operatives left can counteract between the opponent's activations.
      The phase ends when every operative is expended.
  - name: Activation
    aliases: [activate, active operative, action restrictions]
    text: >-
      An activation is one ready operative's turn, during which it is the active operative.

      1. Give it an Engage or a Conceal order.

      2. Perform actions one at a time, spending no more AP in total than its APL. It cannot repeat
      an action in the same activation (this limit is called action restrictions). You can see how
      one action goes before you choose the next.

      3. The operative is now expended.

      If an action cannot be completed, undo it. It costs no AP and does not count as performed.
  - name: Order
    text: >-
      Every operative has an Engage or a Conceal order. It is set up with Conceal. You choose its
      order again at the start of each of its activations, and it keeps that order until the next
      one.
  - name: Engage
    text: >-
      An operative with an Engage order can perform any of its actions and can counteract. It is a
      valid target whenever it is visible, even in cover.
  - name: Conceal
    aliases: [concealed, hidden, hide, stealth]
    text: >-
      An operative with a Conceal order is not a valid target while it is in cover. It cannot Shoot,
      Charge or counteract.
  - name: Ready
    text: >-
      A ready operative can still be activated in this turning point. Every operative becomes ready
      in the Ready step of the Strategy phase.
  - name: Expended
    aliases: [activated, exhausted]
    text: >-
      An operative is expended once its activation ends. It is not ready again until the next Ready
      step.
  - name: Counteract
    aliases: [counteraction, overwatch, react]
    text: >-
      Counteracting gives you something to do once all of your operatives are expended and your
      opponent still has a ready one. Each time that you would activate, one of your operatives can
      instead perform one 1AP action for free. Your opponent goes next, whether or not you
      counteract.

      The operative needs an Engage order, and can counteract only once per turning point. The
      action cannot be Guard, but it can be one that the operative has already performed, because a
      counteraction is not an activation.

      Whatever other rules say, the operative moves 2" at most, although its Move stat is unchanged.
      If a rule removes it and sets it up again, it must be wholly within 2" of where it stood.

terms:
  - name: Operative
    aliases: [model, miniature, unit, friendly, enemy]
    text: >-
      An operative is one miniature of a kill team. Yours are friendly operatives, and your
      opponent's are enemy operatives.
  - name: Datacard
    aliases: [datasheet, profile, stats]
    text: >-
      A datacard gives an operative's stats (APL, Move, Save and Wounds), weapons, rules, keywords
      and base size.

      A change to an operative's or a weapon's stats that arises during an action waits until that
      action ends. A change to weapon rules applies at once.
  - name: APL
    aliases: [action point limit]
    text: >-
      The action point limit is the most AP that an operative can spend in an activation. It is also
      what the operative counts for in controlling a marker. All changes to it together can raise or
      lower it by 1 at most.
  - name: AP
    aliases: [action points]
    text: >-
      Each action costs a number of action points. No change can take that cost below 0AP.
  - name: Move
    aliases: [movement, speed]
    text: >-
      The Move stat is how far an operative can go with Reposition, and the basis for Fall Back and
      Charge. No change can take it below 4".
  - name: Save
    aliases: [armour save, armor save, saving throw, Sv]
    text: >-
      A defence die succeeds if it shows the target's Save stat or more. Improving the stat lowers
      the number (4+ becomes 3+), and worsening it raises the number.
  - name: Atk
    aliases: [attacks, attack dice]
    text: >-
      A weapon's Atk stat is the number of attack dice (D6) that you roll for it.
  - name: Hit
    aliases: [to hit, ballistic skill, weapon skill, BS, WS]
    text: >-
      An attack die succeeds if it shows the weapon's Hit stat or more. Improving the stat lowers
      the number (4+ becomes 3+), and worsening it raises the number.
  - name: Dmg
    aliases: [normal damage, critical damage]
    text: >-
      A weapon's Dmg stat has two figures, such as 3/4. A normal success inflicts the first (Normal
      Dmg), and a critical success inflicts the second (Critical Dmg).
  - name: Weapon rule
    aliases: [special rules, weapon profile]
    text: >-
      A weapon's rules apply whenever it is used. Having the same rule twice adds nothing, and if
      the two have different figures you pick one (Accurate is an exception). You choose the
      sequence of your weapon rules that apply at the same moment.

      A weapon with several profiles, named in brackets, uses one at a time. A rule that names the
      weapon without brackets covers them all.
  - name: Visible
    aliases: [line of sight, LoS, visibility, can see]
    text: >-
      An operative sees from its head. Something is visible to it if a straight line 1mm wide can
      reach any part of that thing from there without being blocked, which you check by looking from
      behind the miniature. Seeing only another operative's base is not enough, and every operative
      is visible to itself.
  - name: Control range
    aliases: [engagement range, engaged, melee range, base contact, in combat]
    diagram: control-range
    text: >-
      Something is in an operative's control range if it is both within 1" of that operative and
      visible to it.

      Between two operatives this is mutual: if either is in the other's control range, both are.
  - name: Within
    aliases: [distance, measuring]
    text: >-
      Something is within a distance if any part of it is that close or closer. Measure between the
      nearest points, using an operative's base and not its miniature.

      To an area of the killzone, such as a drop zone, measure horizontally only. A carried marker
      is at the same distance as its carrier.
  - name: Wholly within
    text: >-
      Something is wholly within a distance if all of it is that close or closer. For an operative,
      that means all of its base. An operative is always wholly within any distance of itself and of
      a marker that it carries.
  - name: Bases
    aliases: [move through]
    text: >-
      Bases can touch, but one cannot stand on another or overhang the edge of the killzone. An
      operative can move through friendly operatives, but not through enemy operatives or terrain.
  - name: Marker
    aliases: [mission marker]
    text: >-
      A marker is a 20mm disc (40mm for an objective marker) at an exact place in the killzone.
      Operatives can stand on it, and it can be placed under them.
  - name: Objective marker
    aliases: [objective]
    text: >-
      An objective marker is a 40mm marker that the players contest and control to score VP.
      Approved Ops has three: yours, your opponent's and the centre one.
  - name: Contest
    text: >-
      An operative contests every marker in its control range. A carried marker is contested by its
      carrier alone.
  - name: Control a marker
    aliases: [objective control, hold, capture, OC]
    text: >-
      Add up the APL of each side's operatives that contest the marker. The side with the higher
      total controls it, and on a tie neither does.

      Control never changes during an action. A carried marker is controlled by its carrier alone.
  - name: Token
    text: >-
      A token is a reminder of an effect, such as an order. Unlike a marker it has no exact place,
      so you can move it out of the way. Remove it when the effect ends.
  - name: Normal success
    aliases: [fail, miss]
    text: >-
      An attack or defence die is a normal success if it meets the Hit or Save stat and is not
      critical. Any lower result is a fail, and a 1 always fails.
  - name: Critical success
    aliases: [crit, critical hit, critical save]
    text: >-
      An attack or defence die that shows a 6 is a critical success. Rules such as Lethal make other
      results critical too. As an attack, it inflicts the weapon's second Dmg figure.
  - name: Retain
    text: >-
      To retain an attack or defence die is to keep it as a success, after any re-rolls. A die is
      retained only once, so two rules cannot both retain it. A die retained without rolling has no
      number and cannot be re-rolled.
  - name: Re-roll
    aliases: [reroll]
    text: >-
      A die can be re-rolled only once, before it is retained or discarded, and the new result
      stands. You can see one re-roll before you choose the next.

      If both players have re-rolls, they take turns re-rolling one die or passing, beginning with
      the player who has initiative, until both pass in a row.
  - name: Command Re-roll
    aliases: [CP reroll]
    text: >-
      Every player has this 1CP firefight ploy. Use it after you roll your attack or defence dice,
      to re-roll one of them. You can use it more than once per turning point.
  - name: Roll-off
    text: >-
      Each player rolls a D6, and the higher result wins. Roll again on a tie, except when rolling
      for a turning point's initiative.
  - name: D3
    aliases: [D6, dice]
    text: >-
      A D6 is a six-sided die. For a D3, roll a D6 and halve it, rounding up. 2D3 is two such rolls
      added together, and D3+3 is one roll plus 3.
  - name: Sequence
    text: >-
      A sequence is one roll of attack dice against one operative, and all that follows from it, in
      a Shoot or Fight action. Blast and Torrent have a separate sequence for each target.
  - name: Equipment
    aliases: [gear, wargear]
    text: >-
      Equipment gives you extra rules, which you choose before the battle. You normally take up to
      four options, and none twice. Any kill team can take universal equipment, but faction
      equipment belongs to one kill team.
  - name: Keyword
    text: >-
      A keyword is a label in capitals on an operative or a rule. It does nothing by itself, but
      other rules refer to it.
  - name: SUPPORT
    text: >-
      SUPPORT is a keyword on some rules, and does nothing by itself. A Comms Device extends the
      distances of rules that have it.
  - name: Precedence
    aliases: [conflicting rules]
    text: >-
      When two rules conflict, go down this list until one line settles it.

      1. A rule that says it takes precedence wins.

      2. The official designer's commentary decides.

      3. A rule from outside the core book wins.

      4. A rule that says "cannot" wins.

      5. The active operative's player chooses.

      6. The player with initiative chooses.

actions:
  - name: Reposition
    ap: 1
    aliases: [normal move, walk]
    text: >-
      Move the operative up to its Move stat. Measure in straight segments, each rounded up to a
      whole inch, and end where the operative can be placed.

      It must keep out of every enemy's control range. The exception is an enemy that already has
      another of your operatives in its control range: the moving operative can pass through that
      enemy's control range, but cannot stop there.

      An operative cannot Reposition while in an enemy's control range, or in the same activation as
      Charge or Fall Back.
  - name: Dash
    ap: 1
    aliases: [run, advance, sprint]
    text: >-
      Move the operative as for Reposition, but up to 3", whatever its Move stat. It can drop and
      jump, but it cannot climb.

      It cannot Dash while in an enemy's control range, or in the same activation as Charge.
  - name: Charge
    ap: 1
    text: >-
      Move the operative as for Reposition, up to its Move stat plus 2". It can enter enemies'
      control ranges, and must end in one. Once it has entered an enemy's control range, it can
      leave again only if another of your operatives is in that enemy's control range.

      It cannot Charge with a Conceal order, while already in an enemy's control range, or in the
      same activation as Reposition, Dash or Fall Back.
  - name: Fall Back
    ap: 2
    aliases: [retreat, disengage, withdraw]
    text: >-
      Move the operative as for Reposition. It can pass through enemies' control ranges, but must
      end outside all of them.

      It can Fall Back only while an enemy is in its control range, and not in the same activation
      as Reposition or Charge.
  - name: Shoot
    ap: 1
    aliases: [fire, ranged attack]
    text: >-
      The operative attacks one enemy with a ranged weapon. You roll attack dice, your opponent
      rolls defence dice to block them, and the unblocked successes inflict damage. "Shooting, step
      by step" has the details.

      It cannot Shoot with a Conceal order, or while in an enemy's control range.
  - name: Fight
    ap: 1
    aliases: [melee, close combat, hand to hand]
    text: >-
      The operative fights one enemy in its control range, and that enemy retaliates. Both players
      roll attack dice, then take turns striking or blocking with their successes. "Fighting, step
      by step" has the details.

      It can Fight with either order, but only while an enemy is in its control range.
  - name: Pick Up Marker
    ap: 1
    aliases: [carry]
    text: >-
      The operative takes a marker that it controls, if a rule allows that marker to be picked up.
      It now carries the marker, and so contests and controls it.

      It cannot do this while in an enemy's control range, or while it already carries a marker.
  - name: Place Marker
    ap: 1
    aliases: [drop marker]
    text: >-
      Put a marker that the operative carries anywhere in its control range. It cannot do this in an
      activation in which it has performed Pick Up Marker.

      An incapacitated carrier must perform this action for 0AP before it is removed, whatever other
      rules say, and even if it has just picked the marker up.
  - name: Mission action
    text: >-
      A mission action comes from the mission, the killzone or your equipment. The actions of crit
      ops and tac ops are mission actions.
  - name: Unique action
    text: >-
      A unique action comes from a kill team's rules or from equipment, and only the operatives
      named there can perform it. Any operative can perform the universal actions, such as
      Reposition and Shoot.
  - name: Free action
    text: >-
      When a rule grants a free action, the operative performs it without spending AP. The action's
      conditions still apply, and it counts as performed.

      A free action outside the operative's activation does not stop it from performing the same
      action during its activation, or the other way round.

shooting:
  - name: Shooting, step by step
    aliases: [how to shoot, shooting sequence]
    text: >-
      1. Select weapon. You are the attacker. Pick one of the shooter's ranged weapons, and take as
      many dice as its Atk stat.

      2. Select valid target. Pick an enemy that is a valid target and has none of your operatives
      in its control range.

      3. Roll attack dice. Retain each die that meets the Hit stat. A 6 is a critical success and a
      1 always fails. If the target is obscured, discard one success, and retain the rest as normal
      successes.

      4. Roll defence dice. The defender rolls three dice against the target's Save stat in the same
      way. If the target is in cover, one of the three can be retained as a normal success without
      rolling.

      5. Resolve defence dice. The defender blocks your successes. It takes one success of either
      kind to block a normal success. It takes one critical success, or two normal ones, to block a
      critical success.

      6. Resolve attack dice. Each unblocked success inflicts the weapon's Normal or Critical Dmg.
      Remove incapacitated operatives once the whole action is over.
  - name: Valid target
    aliases: [targeting, who can I shoot]
    text: >-
      An operative with an Engage order is a valid target if it is visible to the shooter. An
      operative with a Conceal order must be both visible and not in cover.
  - name: Cover
    diagram: cover
    text: >-
      A target is in cover if intervening terrain is in its control range. Cover does not count
      against a shooter that is within 2" of the target.

      In cover, a target with a Conceal order is not a valid target. One with an Engage order can be
      shot, but has a cover save.

      If one terrain feature would give both cover and obscured, the defender picks one of the two
      for that sequence.
  - name: Cover save
    text: >-
      When the target is in cover, the defender can retain one defence die as a normal success
      without rolling it, and rolls the others.
  - name: Obscured
    aliases: [obscuring, obscurity]
    diagram: obscured
    text: >-
      A target is obscured if any intervening part of Heavy terrain is more than 1" from both the
      target and the shooter.

      An obscured target can still be shot. The attacker discards one success of their choice, and
      retains all the others as normal successes that no rule can make critical.

      If one terrain feature would give both cover and obscured, the defender picks one of the two
      for that sequence.
  - name: Intervening
    aliases: [targeting lines, cover lines, in the way]
    text: >-
      Terrain is intervening if it lies between an operative and its target, which matters for cover
      and obscured.

      Targeting lines settle any doubt. They are 1mm wide, and fan out to every facing part of the
      target's base from one point on the operative's base, which the operative's player chooses.
      Judge them from above if the two are level, and in three dimensions if they are not.

      One line that crosses something is enough to make it intervening. It is wholly intervening if
      every line crosses it.
  - name: Defence dice
    aliases: [defense dice, save dice]
    text: >-
      When an operative is shot, its player rolls three D6 against its Save stat, and uses the
      successes to block attack dice. There are no defence dice in a fight.

fighting:
  - name: Fighting, step by step
    aliases: [how to fight, fight sequence, melee]
    text: >-
      1. Select enemy operative. You are the attacker. Pick an enemy in your operative's control
      range. That enemy retaliates.

      2. Select weapons. Each player picks one of their operative's melee weapons, and takes as many
      dice as its Atk stat.

      3. Roll attack dice. Both players roll together, and retain each die that meets their weapon's
      Hit stat. A 6 is a critical success and a 1 always fails. Each operative that assists yours
      improves your Hit stat by 1.

      4. Resolve attack dice. Beginning with the attacker, take turns spending one success to strike
      (inflict its damage) or to block (cancel an opponent's unspent success). When one player has
      none left, the other spends all of theirs. The fight stops as soon as either operative is
      incapacitated.
  - name: Strike
    text: >-
      In a fight, you can spend a success to strike. It inflicts your weapon's Normal or Critical
      Dmg on the enemy at once.
  - name: Block
    aliases: [parry]
    text: >-
      You can spend a success to cancel one of your opponent's that is not yet resolved. A normal
      success blocks a normal one, and a critical success blocks either kind.

      Against shooting, two normal successes can together block a critical one. In a fight they
      cannot, and you may block even when your opponent has no successes left.
  - name: Assist
    aliases: [combat support, ganging up]
    text: >-
      In a fight, another friendly operative assists yours if it is in the control range of the
      enemy in that fight, and of no other enemy. Each one that assists improves your melee weapon's
      Hit stat by 1, whether you are fighting or retaliating.
  - name: Retaliating
    aliases: [retaliate, fight back]
    text: >-
      In a Fight action, the active operative is fighting and the enemy that it picked is
      retaliating. A rule that names only one of these does not apply to the other. An operative
      that cannot retaliate can still be fought, but has no attack dice.

damage:
  - name: Wounds
    aliases: [health, hit points, HP, damage]
    text: >-
      An operative starts with as many wounds as its Wounds stat. Each point of damage that it takes
      removes one.
  - name: Wounded
    text: >-
      An operative is wounded while it has fewer wounds than it started with. That has no effect by
      itself, but other rules refer to it.
  - name: Injured
    aliases: [injury, half wounds, bracketed]
    text: >-
      An operative is injured while it has fewer than half of its starting wounds. Exactly half is
      not injured. Its Move stat is 2" less (but not below 4"), and its weapons' Hit stats are
      worsened by 1.
  - name: Incapacitated
    aliases: [killed, dead, death, slain, casualty, morale]
    text: >-
      An operative is incapacitated when it has 0 wounds or fewer, and it is then removed from the
      killzone. There are no morale tests: the rest of its kill team fights on.

      Some rules apply after an operative is incapacitated but before it is removed, and its player
      chooses their sequence. The operative can perform one free action at most in that time,
      besides Place Marker.

terrain:
  - name: Killzone
    aliases: [board, table, battlefield]
    text: >-
      The killzone is the game board and its terrain. It measures 30" by 22", except in Gallowdark
      and Tomb World, whose boards are 703mm by 606mm.
  - name: Killzone floor
    aliases: [ground]
    text: >-
      The killzone floor is the game board itself, the lowest level. Anything that stands on a
      marker there is on the floor too.
  - name: Drop zone
    aliases: [deployment zone]
    text: >-
      Your drop zone is the area of the mission's map in which you set up. Each operative goes
      wholly within it, with a Conceal order.
  - name: Territory
    aliases: [centreline]
    text: >-
      Your territory is your side's part of the killzone, as the mission's map marks it.
  - name: Terrain feature
    aliases: [scenery, terrain types]
    text: >-
      A terrain feature is one piece of scenery. Each of its parts has one or more terrain types,
      which the killzone's rules give. With scenery of your own, agree the types before the battle.

      Operatives cannot move through terrain. They go around it, climb it, and drop or jump off it.
      A move cannot end partway through a climb, drop or jump.
  - name: Climbing
    aliases: [climb]
    diagram: climbing
    text: >-
      An operative can climb terrain that is visible to it, if it is within 1" of that terrain
      horizontally and 3" vertically. The height that it climbs counts as movement, and every climb
      counts as at least 2". It cannot climb during a Dash.
  - name: Dropping
    aliases: [drop, falling]
    text: >-
      An operative drops when it moves off terrain, or after it jumps. The first 2" that it drops in
      an action is free, and the rest counts as movement. Several drops in one action share that 2".
  - name: Jumping
    aliases: [jump, leap]
    text: >-
      A jump crosses up to 4" horizontally in one straight segment, which counts as movement and
      ends with a drop or a climb. It must start from the edge of Vantage terrain that is more than
      2" above the killzone floor.

      The operative can land on terrain up to 1" higher or lower as if it were level, counting any
      rampart (a low wall along the edge) in that height. A rampart on the edge that it leaves must
      be climbed first, although the jump still starts at the height of the Vantage terrain.
  - name: Light terrain
    aliases: [light cover]
    text: >-
      Light terrain is the smaller kind. It gives cover but does not obscure. Some rules, such as
      Vantage terrain and Seek Light, ignore its cover when a valid target is picked.
  - name: Heavy terrain
    aliases: [heavy cover]
    text: >-
      Heavy terrain is the larger kind. It gives cover, and can also make a target obscured.
  - name: Vantage terrain
    aliases: [vantage point, high ground, elevation]
    diagram: vantage
    text: >-
      Vantage terrain is an upper level, and is also Light terrain. It is the only terrain on which
      an operative can be set up or end a move. An operative up there can edge around enemies or
      terrain without dropping, as long as part of its base stays on the level.

      Shooting from Vantage terrain at a target that is at least 2" lower has a benefit that depends
      on the target's order.

      Engage: the weapon has Accurate 1, or Accurate 2 if the target is at least 4" lower.

      Conceal: cover from Light terrain does not stop it being a valid target. In return, the
      defender can either retain the cover save as a critical success or retain a second cover save.

      When either the shooter or the target is on Vantage terrain, Heavy terrain connected to that
      level does not obscure.
  - name: Accessible terrain
    aliases: [door]
    text: >-
      An operative can move through Accessible terrain, such as a door, for an extra 1" of movement.
      Only the centre of its base has to pass through, so any base fits.
  - name: Blocking terrain
    text: >-
      Blocking terrain is a gap, such as the one under a pipe, through which nothing is visible. For
      cover and obscured, the gap intervenes just as the terrain around it does.
  - name: Ceiling terrain
    text: >-
      An operative of any height can move under Ceiling terrain if its base is round and 50mm or
      less, or is a 60x35mm oval. It must still end the action where it can be placed.
  - name: Exposed terrain
    text: >-
      Exposed terrain is too small or too open to shelter behind. It never intervenes, so it gives
      no cover and does not obscure.
  - name: Insignificant terrain
    text: >-
      Insignificant terrain is very small. Operatives move across it without climbing or dropping.
  - name: Barred terrain
    aliases: [window]
    text: >-
      An operative can see through Barred terrain, such as an unbroken window, only if either it or
      the thing that it looks at is within 1" of that terrain horizontally.
  - name: Wall terrain
    text: >-
      Treat Wall terrain as solid and endlessly high. It blocks visibility, and it blocks movement
      whatever other rules say. Distances take the shortest route around it, unless you are
      measuring to an area of the killzone, such as a drop zone.

      A wall can give cover or obscure only at a corner or an end, and only at one that the active
      operative has not passed.

killzones:
  - name: Close quarters
    aliases: [Gallowdark, Tomb World, Into the Dark, ITD, Condensed Environment]
    text: >-
      Gallowdark and Tomb World are close quarters killzones. Their walls are Heavy and Wall
      terrain, and operatives there can perform Guard, Operate Hatch and Hatchway Fight.

      Condensed Environment: in these killzones, a weapon also has Lethal 5+ if it has Blast,
      Torrent, or Devastating with a distance.
  - name: Guard
    ap: 1
    aliases: [overwatch]
    text: >-
      In Gallowdark and Tomb World, this action puts the operative on guard, so that it can
      interrupt an enemy's activation (see On guard). It counts as a Shoot action.

      The operative stops being on guard when it performs an action, moves, is set up or changes its
      order, and when the next turning point starts. It also stops if an enemy ends an action in its
      control range and you do not interrupt.

      It cannot Guard with a Conceal order, or while in an enemy's control range.
  - name: On guard
    aliases: [point-blank shot, interrupt]
    text: >-
      An operative on guard (see Guard) can Shoot or Fight for free straight after any action in an
      enemy's activation. An action that counts as Shoot or Fight will also do. You can interrupt
      each enemy activation only once, and the operative that does so cannot counteract in this
      turning point.

      An enemy in your operative's control range does not stop it from shooting. This is a
      point-blank shot, with the Hit stat worsened by 1, and it must be at that enemy, valid target
      or not. Your operative then cannot retaliate for the rest of the interrupted activation.
  - name: Hatchway
    aliases: [hatch]
    text: >-
      A hatchway is a door in a Gallowdark or Tomb World wall, made of a hatch and an access point.
      It starts the battle closed, and Operate Hatch opens or closes it.

      In Gallowdark, an open hatch swings fully out and is Heavy and Wall terrain, with Blocking
      terrain beneath it. In Tomb World, an open hatch is removed.
  - name: Access point
    text: >-
      An access point is the doorway of a hatchway or a breach point. While closed, it is Heavy and
      Wall terrain. While open, it is Accessible, Insignificant and Exposed terrain.
  - name: Operate Hatch
    ap: 1
    aliases: [open door, close door]
    text: >-
      With this mission action, the operative opens or closes a hatchway whose access point is in
      its control range.

      It can do so partway through a Dash or Reposition, and then finish that move. If opening the
      hatchway puts it in an enemy's control range, the move ends, unless a rule lets it move there.

      It cannot do this while in an enemy's control range, and cannot close a hatchway whose access
      point is in an enemy's control range.
  - name: Hatchway Fight
    ap: 1
    text: >-
      While its base touches the access point of an open hatchway or breach point, the operative
      fights an enemy that is on the far side and within 2" of that access point. The two count as
      in each other's control range for the action.

      This counts as a Fight action. The operative cannot perform it while in an enemy's control
      range.
  - name: Breach point
    text: >-
      A breach point is a section of Tomb World wall that starts the battle closed. The Breach
      action opens it, and it cannot be closed again.
  - name: Breach
    ap: 2
    text: >-
      With this mission action, the operative opens a closed breach point whose access point is in
      its control range. It cannot do so while in an enemy's control range.

      Roll a D6 for each operative on the far side that has the access point in its control range.
      On a 4+, that operative takes damage of half the roll (rounded up), and has -1 APL until its
      next activation ends.

      Breach costs 1AP less (but at least 1AP) if the datacard says "breach marker", "grenadier" or
      "mine", or if the operative has a Piercing 2 or Piercing Crits 2 weapon without Blast or
      Torrent. It cannot take this discount and also Charge or Shoot in the same activation or
      counteraction.
  - name: Teleport pad
    text: >-
      Tomb World's two teleport pads are Exposed, Insignificant and Vantage terrain. A pad holds one
      operative, which cannot also touch the floor. That operative and any operative touching its
      pad are in each other's control range. Equipment terrain cannot be set up within 2" of a pad.

      From the second turning point, an operative on a pad can teleport instead of moving when it
      performs Reposition, Charge or Fall Back. Set it up on the other pad. Any operative already
      there swaps places with it, and is set up by its own player. The teleporting operative must
      still meet the action's other requirements.
  - name: Volkus
    aliases: [cityfight, stronghold, Condensed Stronghold, Garrisoned Stronghold, ruin]
    text: >-
      Strongholds and ruins are mostly Heavy terrain. Their upper levels are Ceiling and Vantage
      terrain, and their doors are Accessible and Heavy. A large ruin's upper rampart is Light, and
      its unbroken windows are Barred and Heavy. A stronghold's fire steps are Vantage,
      Insignificant and Exposed.

      For control range, doors do not block visibility, and nor do parts of a stronghold under 2"
      high. Each player can have only one operative on the taller stronghold's top level, placed to
      one side.

      Condensed Stronghold: a weapon with Blast, Torrent, or Devastating with a distance also has
      Lethal 5+ against a target that is wholly within a stronghold and on the floor or a fire step.

      Garrisoned Stronghold: if a retaliating operative is wholly within a stronghold and its
      attacker is not, the defender resolves the first die.
  - name: Door Fight
    ap: 1
    text: >-
      In Volkus, while its base touches a door, the operative fights an enemy that is on the
      killzone floor, on the far side of that door and within 2" of it. The two count as in each
      other's control range for the action.

      This counts as a Fight action. The operative cannot perform it while in an enemy's control
      range.
  - name: Bheta-Decima
    aliases: [hazardous area, gantry, Restricted Targeting]
    text: >-
      No base can touch a hazardous area, which the board marks. Gantry floors are Accessible and
      Vantage terrain, and their pillars are Heavy. Equipment can go on Vantage terrain, and within
      2" of Accessible terrain.

      Two operatives on the killzone floor are not valid targets for each other if 4" or more of
      hazardous area lies between them.

      If one is on the floor and the other on Vantage terrain, they are not valid targets for each
      other if a gantry, or the area under it, lies between them. Ignore any gantry that either of
      them is on or in.

scoring:
  - name: Victory points
    aliases: [VP, score, ops]
    text: >-
      You score VP from three ops: the crit op, your tac op and the kill op. Each can give you 6VP
      at most. Your primary op adds up to 3VP, so the highest total is 21VP.
  - name: Crit op
    aliases: [critical op, mission]
    text: >-
      The crit op is the mission that both players share, played over the three objective markers.
      Approved Ops 2025 has nine, and a battle uses one. Secure and Loot are the simplest for a
      first game. It can give you 6VP at most.
  - name: Tac op
    aliases: [tactical op, secondary, secret objective, archetype]
    text: >-
      A tac op is your own secret mission. There are three in each archetype: Infiltration, Recon,
      Security and Seek & Destroy. Pick one from your kill team's archetypes in the Select
      Operatives step, and reveal it when it tells you to. It can give you 6VP at most.
  - name: Kill op
    aliases: [kill grade, kills]
    diagram: kill-grades
    text: >-
      Your kill grade starts at none and rises to 5 as enemy operatives are incapacitated. How many
      each grade takes depends on how many operatives the enemy started with. Some operatives have a
      rule that the kill op ignores them, and they count towards neither number.

      You score 1VP for each grade that you reach. When the battle ends, the player with the higher
      kill grade scores 1VP more.
  - name: Primary op
    text: >-
      As a STRATEGIC GAMBIT in the first turning point, secretly pick the crit op, your tac op or
      the kill op as your primary op. Reveal it when the battle ends, and add half of the VP that
      you scored from it, rounded up.

crit_ops:
  - name: Secure
    caps: [0, 2, 2, 2]
    text: >-
      Secure (1AP mission action): your kill team secures an objective marker that the operative
      controls, until the enemy secures that marker. An operative cannot do this in turning point 1,
      or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP if you have any marker secured, and 1VP more if
      you have more secured than your opponent.
  - name: Loot
    caps: [0, 2, 2, 2]
    text: >-
      Loot (1AP mission action): the operative loots an objective marker that it controls and that
      nobody has looted in this turning point. An operative cannot do this in turning point 1, or
      while in an enemy's control range.

      Score 1VP for each of your Loot actions, up to 2VP per turning point.
  - name: Transmission
    caps: [0, 2, 2, 2]
    text: >-
      Initiate Transmission (1AP mission action): an objective marker that the operative controls
      transmits until the next turning point starts. An operative cannot do this in turning point 1,
      or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP if you control any transmitting marker, and 1VP
      more if you control more of them than your opponent.
  - name: Orb
    caps: [0, 2, 2, 2]
    text: >-
      The Orb token starts on the centre objective marker.

      Move Orb (1AP mission action): an operative that controls the Orb's marker moves the Orb,
      either from the centre marker to a player's marker of your choice, or from a player's marker
      to the centre. An operative cannot do this in turning point 1, or while in an enemy's control
      range.

      At the end of turning points 2 to 4, score 1VP for each objective marker that you control,
      except the one with the Orb.
  - name: Stake Claim
    caps: [0, 2, 2, 2]
    text: >-
      As the Gambit step starts in turning points 2 to 4, each player names an objective marker that
      they have not named before, beginning with the player who has initiative. As you name yours,
      make one claim about the end of this turning point: either that you will control the marker,
      or that no enemy will contest it.

      At the end of those turning points, score 1VP if you control more objective markers than your
      opponent, and 1VP if your claim came true.
  - name: Energy Cells
    caps: [0, 1, 1, 4]
    text: >-
      From turning point 2, operatives can perform Pick Up Marker on objective markers. It costs 2AP
      extra in turning point 2 and 1AP extra in turning point 3, and in those two it cannot be free
      or discounted. A carrier that a rule removes and sets up again must stay within 6" of where it
      was.

      At the end of turning points 2 to 4, score 1VP if you control more objective markers than your
      opponent. When the battle ends, score 1VP for each one that your operatives carry.
  - name: Download
    caps: [0, 1, 3, 5]
    text: >-
      Download (1AP mission action): the operative downloads the centre objective marker or your
      opponent's, if it controls that marker and nobody has downloaded it yet. It cannot do this in
      turning points 1 and 2, or while in an enemy's control range.

      Each of your Download actions scores 1VP in turning point 3, or 2VP in turning point 4.

      At the end of turning points 2 to 4, score 1VP if you control more objective markers than your
      opponent, leaving out downloaded ones.
  - name: Data
    caps: [0, 1, 1, 6]
    text: >-
      Compile Data (1AP mission action, from turning point 2): add 1 Data point to an objective
      marker that the operative controls. Each marker can gain only one per turning point.

      Send Data (1AP mission action, in turning point 4): take all the Data points off an objective
      marker that the operative controls, and score 1VP for each.

      An operative cannot perform either action while in an enemy's control range.

      At the end of turning points 2 and 3, score 1VP if you performed Compile Data more often than
      your opponent in that turning point.
  - name: Reboot
    caps: [0, 3, 3, 3]
    text: >-
      Number the objective markers 1 to 3. As each Gambit step starts, each player privately picks a
      marker, then both show their picks. If the picks match, that marker is inert for the
      turning point. If they differ, the third marker is.

      Reboot (2AP mission action): an inert objective marker that the operative controls stops being
      inert. An operative cannot do this in turning point 1, or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP for each objective marker that you control and
      that is not inert.

tac_ops:
  - name: Flank
    caps: [0, 2, 2, 2]
    archetype: Recon
    text: >-
      Reveal this op as a STRATEGIC GAMBIT.

      A line between the middles of the two players' killzone edges divides a left flank from a
      right flank. An operative contests a flank while it is wholly within both that flank and its
      opponent's territory. The side with the higher total APL contesting a flank controls it.

      Once the op is revealed, score 1VP for each flank that you control at the end of turning
      points 2 to 4. In turning point 4, a flank gives 2VP instead if you also controlled it as
      turning point 3 ended. You can score 2VP per turning point at most.
  - name: Retrieval
    caps: [0, 3, 3, 6]
    archetype: Recon
    text: >-
      Reveal this op when it first scores.

      Retrieve (1AP mission action): the operative searches an objective marker that it controls and
      that your kill team has not searched. It now carries one of your Retrieval markers, on which
      your operatives can perform Pick Up Marker. It cannot Retrieve in turning point 1, while in an
      enemy's control range, or while carrying a marker.

      Score 1VP for each objective marker as you search it. When the battle ends, score 1VP for each
      of your Retrieval markers that your operatives carry.
  - name: Scout Enemy Movement
    caps: [0, 2, 2, 2]
    archetype: Recon
    text: >-
      Reveal this op at your first Scout action.

      Scout (1AP mission action): pick a ready enemy that is visible to the operative and more than
      6" from it. That enemy is monitored until the next Ready step. An operative cannot Scout in
      turning point 1, with an Engage order, or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP for each monitored enemy that is visible to any
      of your operatives, up to 2VP per turning point.
  - name: Sweep & Clear
    caps: [0, 2, 2, 2]
    archetype: Seek & Destroy
    aliases: [Sweep and Clear]
    text: >-
      Reveal this op at your first Clear action, or sooner if an enemy is incapacitated while it
      contests an objective marker. Whenever an enemy is incapacitated in that way, the marker that
      it contested is swept until the next Ready step.

      Clear (1AP mission action): an objective marker that the operative controls is cleared for
      this turning point. An operative cannot do this in turning point 1, or while in an enemy's
      control range.

      At the end of turning points 2 to 4, score 1VP if you control any swept marker, or 2VP instead
      if a swept marker that you control is also cleared.
  - name: Dominate
    caps: [0, 0, 3, 3]
    archetype: Seek & Destroy
    text: >-
      Reveal this op when one of your operatives first incapacitates an enemy.

      Your operatives gain one Dominate token for each enemy that they incapacitate.

      At the end of turning points 3 and 4, you can take tokens off your operatives that are not
      incapacitated. Score 1VP for each token, up to 3VP per turning point.
  - name: Rout
    caps: [2, 2, 2, 2]
    archetype: Seek & Destroy
    text: >-
      Reveal this op when it first scores.

      Score 1VP whenever one of your operatives incapacitates an enemy while your operative is
      within 6" of the enemy drop zone. Score 2VP instead if that enemy's Wounds stat is 12 or more.
      You can score 2VP per turning point at most.
  - name: Plant Banner
    caps: [0, 2, 2, 2]
    archetype: Security
    text: >-
      Reveal this op when you plant the banner.

      Plant Banner (1AP mission action, once per battle): put your Banner marker in the operative's
      control range. It must be wholly within enemy territory, and more than 5" from the two
      killzone edges that belong to neither player. Either side can perform Pick Up Marker on it. An
      operative cannot plant it in turning point 1, or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP if you control the banner, it is wholly within
      enemy territory and nobody is carrying it. Score 2VP instead if, as well as that, no enemy
      contests it.
  - name: Martyrs
    caps: [0, 2, 2, 2]
    archetype: Security
    text: >-
      Reveal this op when one of your operatives is first incapacitated while it contests an
      objective marker.

      Whenever that happens, put one of your Martyr tokens on that marker. An operative that returns
      to the battle gives no token when it is incapacitated again.

      At the end of turning points 2 to 4, you can take your tokens off markers that you contest.
      Each token scores 1VP, or 2VP if you control its marker. You can score 2VP per turning point
      at most.
  - name: Envoy
    caps: [0, 2, 2, 2]
    archetype: Security
    text: >-
      Reveal this op when you first pick an envoy.

      As a STRATEGIC GAMBIT in turning points 2 to 4, pick one of your operatives as your envoy
      until the next Ready step. You cannot pick an earlier envoy, or an operative that the kill op
      ignores.

      At the end of those turning points, score 1VP if your envoy is wholly within enemy territory
      and in no enemy's control range. Score 2VP instead if it also lost no wounds in that turning
      point.
  - name: Track Enemy
    caps: [0, 2, 2, 2]
    archetype: Infiltration
    text: >-
      Reveal this op when it first scores.

      An enemy is tracked while it is within 6" of one of your operatives and is a valid target for
      that operative. Your operative must have a Conceal order, must be in no enemy's control range,
      and must not be a valid target for the enemy that it tracks.

      At the end of turning points 2 to 4, score 2VP if two or more enemies are tracked. If only one
      is, score 1VP, or 2VP in turning point 4.
  - name: Plant Devices
    caps: [0, 2, 2, 2]
    archetype: Infiltration
    text: >-
      Reveal this op at your first Plant Device action.

      Plant Device (1AP mission action): put one of your Device tokens on an objective marker that
      the operative controls and that has none of yours. An operative cannot do this in turning
      point 1, or while in an enemy's control range.

      At the end of turning points 2 to 4, score 1VP if your Device is on your opponent's objective
      marker. Also score 1VP for each other objective marker that has your Device and that an enemy
      contests. You can score 2VP per turning point at most.
  - name: Steal Intelligence
    caps: [0, 1, 1, 6]
    archetype: Infiltration
    text: >-
      Reveal this op when the first enemy is incapacitated.

      Before each incapacitated enemy is removed, put one of your Intelligence markers in its
      control range. Your operatives can perform Pick Up Marker on these. Each operative can carry
      two of them, or one of them and one other marker.

      At the end of turning points 2 to 4, score 1VP if your operatives carry any of your
      Intelligence markers. When the battle ends, also score 1VP for each one that they carry.

weapon_rules:
  - name: Accurate
    figure: x
    text: >-
      Before rolling, you can retain up to x attack dice as normal successes. If the weapon has
      Accurate more than once, you can count it as Accurate 2.
  - name: Balanced
    text: >-
      You can re-roll one attack die.
  - name: Blast
    figure: x
    aliases: [splash, area of effect]
    text: >-
      Shoot the primary target, then every other operative, friend or enemy, that is within x of
      that target and visible to it. Roll for each separately, in any sequence. These secondary
      targets are valid even with a Conceal order. Wherever they stand, they are in cover or
      obscured if the primary target was, and otherwise they are not.
  - name: Brutal
    text: >-
      Your opponent cannot block with normal successes, only with critical ones.
  - name: Ceaseless
    text: >-
      Name one number. You can re-roll any of your attack dice that show it.
  - name: Devastating
    figure: x
    aliases: [mortal wounds]
    text: >-
      The target at once takes x damage for each critical success that you retain, and you still
      resolve those dice later. With a distance in front (1" Devastating x), other operatives that
      are that close to the target and visible to it take the damage too.
  - name: Heavy
    text: >-
      In one activation or counteraction, an operative can move or use this weapon, but not both. If
      a move is named in brackets, as in Heavy (Dash only), that one move is still allowed. Heavy
      never prevents Guard.
  - name: Hot
    aliases: [overheat, gets hot]
    text: >-
      Roll a D6 after using this weapon. If the roll is below the weapon's Hit stat, its user takes
      twice the roll in damage. Roll once per action, however many targets were shot.
  - name: Lethal
    figure: x+
    text: >-
      Your successes that show x or more are critical. A fail stays a fail.
  - name: Limited
    figure: x
    text: >-
      The operative can use this weapon x times in the battle, and then loses it. Several uses in
      one action (as with Blast) count as one.
  - name: Piercing
    figure: x
    aliases: [armour penetration, armor piercing]
    text: >-
      The defender has x fewer defence dice.
  - name: Piercing Crits
    figure: x
    text: >-
      If you retain a critical success, the defender has x fewer defence dice.
  - name: PSYCHIC
    text: >-
      This keyword does nothing by itself. Rules that refer to PSYCHIC weapons apply to this weapon.
  - name: Punishing
    text: >-
      If you retain a critical success, you can retain one of your failed attack dice as a normal
      success.
  - name: Range
    figure: x
    aliases: [Rng]
    text: >-
      An operative more than x from the shooter is not a valid target.
  - name: Relentless
    text: >-
      You can re-roll any or all of your attack dice.
  - name: Rending
    text: >-
      If you retain a critical success, one die that rolled a normal success can be retained as
      critical instead.
  - name: Saturate
    aliases: [no cover, ignores cover]
    text: >-
      The target gets no cover saves.
  - name: Seek
    aliases: [indirect]
    text: >-
      Ignore cover from terrain when you pick a valid target. The target must still be visible, and
      keeps any cover save.
  - name: Seek Light
    text: >-
      Ignore cover from Light terrain when you pick a valid target. The target must still be
      visible, and keeps any cover save.
  - name: Severe
    text: >-
      If you retain no critical success, you can change one normal success to critical. That success
      triggers Devastating and Piercing Crits, but not Punishing or Rending.
  - name: Shock
    text: >-
      Your first critical strike in each sequence also discards one of your opponent's unresolved
      successes: a normal one, or a critical one if no normal is left.
  - name: Silent
    text: >-
      An operative can Shoot with this weapon even with a Conceal order.
  - name: Stun
    text: >-
      If you retain a critical success, the target has -1 APL until its next activation ends.
  - name: Torrent
    figure: x
    text: >-
      Pick a valid primary target, then as many other valid targets within x of it as you like. None
      can be in a friendly operative's control range. Shoot each one, in any sequence, rolling
      separately.

equipment:
  - name: Ammo Cache
    odds: [{during: [shooting], on_datacard: true, reroll_one: true}]
    aliases: [1x Ammo Cache]
    text: >-
      Before the battle, you can place one Ammo Cache marker wholly within your territory. Your
      operatives gain the Ammo Resupply mission action.
    actions:
      - name: Ammo Resupply
        ap: 0
        text: >-
          The operative uses one of your Ammo Cache markers that it controls. Until the next turning
          point starts, you can re-roll one attack die whenever it shoots with a weapon on its
          datacard.

          Each marker works once per turning point. An operative cannot perform this mission action
          while in an enemy's control range.
  - name: Razor Wire
    aliases: [1x Razor Wire]
    text: >-
      This is one piece of Exposed and Obstructing terrain. Obstructing: an operative that crosses
      over the wire while within 1" of it counts an extra 1" of movement.

      Before the battle, you can place it on the killzone floor, wholly within your territory. It
      must be over 2" from access points, Accessible terrain and other equipment terrain.
  - name: Comms Device
    aliases: [1x Comms Device]
    text: >-
      Before the battle, you can place one Comms Device marker wholly within your territory. While
      one of your operatives controls it, that operative's SUPPORT rules reach friendly operatives
      3" further away. Your opponent's marker gives you nothing.
  - name: Mines
    aliases: [1x Mines]
    text: >-
      Before the battle, you can place one Mines marker wholly within your territory. It must be
      over 2" from access points, Accessible terrain and other markers.

      The first operative, friend or enemy, to have the marker in its control range takes D3+3
      damage, and the marker is removed.
  - name: Light Barricades
    aliases: [2x Light Barricades]
    text: >-
      These are two pieces of Light terrain, with Insignificant and Exposed feet. Before the battle,
      you can place either or both on the killzone floor, wholly within your territory. Each must be
      over 2" from access points, Accessible terrain and other equipment terrain.
  - name: Heavy Barricade
    aliases: [1x Heavy Barricade]
    text: >-
      This is one piece of Heavy terrain. Before the battle, you can place it on the killzone floor,
      wholly within 4" of your drop zone. It must be over 2" from access points, Accessible terrain
      and other equipment terrain.
  - name: Ladders
    aliases: [2x Ladders]
    text: >-
      These are two pieces of Insignificant and Exposed terrain. Before the battle, you can stand
      either or both upright against terrain 2" or taller, wholly within your territory. Each must
      be over 2" from other equipment terrain, and over 1" from doors and access points.

      Once per action, an operative that climbs the terrain a ladder stands against counts that
      climb as 1" high, if the ladder stays in its control range all the way.
  - name: Breaching Charge
    once_per: battle
    text: >-
      Once per battle, you can make a friendly operative's Breach action cost 1AP less (but at least
      1AP), as if its datacard said "breach marker".
  - name: Portable Barricade
    odds: [{improve_save: 1}]
    aliases: [1x Portable Barricade]
    text: >-
      This is one piece of Light, Protective and Portable terrain, with Insignificant and Exposed
      feet. Before the battle, you can place it on the killzone floor, wholly within your territory.
      It must be over 2" from access points, Accessible terrain and other equipment terrain.

      Protective: an operative in cover from it improves its Save stat by 1, to 2+ at best.

      Portable: it gives cover only while an operative is connected to it and its shield, not its
      feet, intervenes. An operative connected to its inside can perform Move With Barricade.
    actions:
      - name: Move With Barricade
        ap: 1
        text: >-
          This counts as a Reposition action and works like one, up to the operative's Move stat
          minus 2". The operative cannot climb, drop or jump, or use a team rule that removes it and
          sets it up again.

          Lift the barricade before the move. Afterwards, connect it to the operative again, over 2"
          from access points, Accessible terrain and other equipment terrain. If you cannot, the
          barricade stays removed.

          An operative cannot do this while in an enemy's control range, or in the same activation
          as Charge or Fall Back.
  - name: Utility Grenades
    odds:
      - label: Smoke
        obscured: true
        enemy_weapon:
          replace_rules: {Piercing 2: [Piercing 1], Piercing Crits 2: [Piercing Crits 1]}
    once_per: battle
    uses: 2
    text: >-
      When you take this, pick two grenades: two smoke, two stun, or one of each. Each pick gives
      your kill team one use of that unique action in the battle.
    actions:
      - name: Smoke Grenade
        ap: 1
        text: >-
          Place a Smoke Grenade marker within 6" of the operative. The marker must be visible to it,
          or on Vantage terrain of a feature that is visible to it. Smoke spreads 1" horizontally
          from the marker and upwards without limit, but never below it.

          Smoke affects shots from more than 2" away. The target is obscured if either it or the
          shooter is wholly within smoke. Against an enemy that is wholly within smoke, Piercing 2
          also drops to Piercing 1, and Piercing Crits 2 to Piercing Crits 1.

          Roll a D3 in the next Ready step. Remove the marker once that many activations are
          complete, or when that turning point ends if that is sooner.

          An operative cannot do this while in an enemy's control range, or when you have no uses
          left.
      - name: Stun Grenade
        ap: 1
        text: >-
          Pick an enemy that is visible to the operative and within 6" of it. Roll a D6 as a stun
          test for that enemy, and for every other operative within 1" of that enemy. On a 3+, the
          tested operative has -1 APL until its next activation ends.

          An operative cannot do this while in an enemy's control range, or when you have no uses
          left.
  - name: Explosive Grenades
    once_per: battle
    uses: 2
    text: >-
      When you take this, pick two grenades: two frag, two krak, or one of each. Each pick gives
      your kill team one use of that ranged weapon in the battle.
    ranged:
      - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
      - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
