version: "2025-04"

equipment:
  - name: Ammo Cache
    aliases: [1x Ammo Cache]
    text: >-
      One marker, which you may set up before the battle wholly within your territory. Gives your
      operatives the Ammo Resupply mission action.
    actions:
      - name: Ammo Resupply
        ap: 0
        text: >-
          Mission action. Use one of your own Ammo Cache markers that this operative controls; each
          marker works once per turning point. Until the next turning point starts, you may re-roll
          one attack die each time this operative shoots with a weapon on its datacard.

          Not with an enemy in control range.
  - name: Razor Wire
    aliases: [1x Razor Wire]
    text: >-
      One piece of Exposed, Obstructing terrain: crossing over it while within 1" of it counts as an
      extra 1".

      You may set it up before the battle: wholly within your territory, on the killzone floor, over
      2" from access points, Accessible terrain and other equipment terrain.
  - name: Comms Device
    aliases: [1x Comms Device]
    text: >-
      One marker, which you may set up before the battle wholly within your territory. A friendly
      operative that controls it gets +3" on distances in its SUPPORT rules that refer to friendly
      operatives. Your opponent's marker gives you nothing.
  - name: Mines
    aliases: [1x Mines]
    text: >-
      One marker, which you may set up before the battle: wholly within your territory, over 2" from
      access points, Accessible terrain and other markers. The first operative, friend or enemy, to
      have it in control range takes D3+3 damage, and the marker is removed.
  - name: Light Barricades
    aliases: [2x Light Barricades]
    text: >-
      Two pieces of Light terrain (feet: Insignificant and Exposed). You may set up either or both
      before the battle: wholly within your territory, on the killzone floor, over 2" from access
      points, Accessible terrain and other equipment terrain.
  - name: Heavy Barricade
    aliases: [1x Heavy Barricade]
    text: >-
      One piece of Heavy terrain. You may set it up before the battle: wholly within 4" of your drop
      zone, on the killzone floor, over 2" from access points, Accessible terrain and other
      equipment terrain.
  - name: Ladders
    aliases: [2x Ladders]
    text: >-
      Two pieces of Insignificant, Exposed terrain. You may set up either or both before the battle:
      wholly within your territory, upright against terrain 2" or taller, over 2" from other
      equipment terrain and over 1" from doors and access points.

      Once per action, a climb of that terrain counts as 1" vertically if the ladder stays in the
      climber's control range throughout.
  - name: Breaching Charge
    once_per: battle
    text: >-
      Once per battle, you may give a friendly operative's Breach action the "breach marker"
      discount: 1AP less (minimum 1AP), as if its datacard had those words.
  - name: Portable Barricade
    aliases: [1x Portable Barricade]
    text: >-
      One piece of Light, Protective, Portable terrain (feet: Insignificant and Exposed). You may
      set it up before the battle: wholly within your territory, on the killzone floor, over 2" from
      access points, Accessible terrain and other equipment terrain.

      Protective: cover from it improves an operative's Save by 1 (2+ at best).

      Portable: it gives cover only while an operative is connected to it and the shield, not the
      feet, intervenes. An operative connected to its inside can perform Move With Barricade.
    actions:
      - name: Move With Barricade
        ap: 1
        text: >-
          Counts as and works like Reposition, up to Move minus 2". No climbing, dropping, jumping
          or team rules that remove the operative and set it up again.

          Lift the connected barricade before the move and reconnect it afterwards, over 2" from
          access points, Accessible terrain and other equipment terrain. If you cannot, it stays
          removed.

          Not with an enemy in control range, or in the same activation as Charge or Fall Back.
  - name: Utility Grenades
    once_per: battle
    uses: 2
    text: >-
      On taking this, pick two grenades: smoke, stun or one of each. Each pick gives your kill team
      one use of that unique action in the battle.
    actions:
      - name: Smoke Grenade
        ap: 1
        text: >-
          Place a Smoke Grenade marker within 6", either visible to this operative or on Vantage
          terrain of a feature visible to it. Smoke extends 1" horizontally from the marker and
          upwards without limit, never below it.

          An operative wholly in smoke and any operative over 2" from it are obscured to each other.
          Shooting an enemy that is wholly in smoke and over 2" away, Piercing 2 becomes Piercing 1
          and Piercing Crits 2 becomes Piercing Crits 1.

          Roll a D3 in the next Ready step: the marker goes once that many activations are complete,
          or when that turning point ends if sooner.

          Not with an enemy in control range, or with no uses left.
      - name: Stun Grenade
        ap: 1
        text: >-
          Pick a visible enemy within 6". It and every other operative within 1" of it take a stun
          test: roll a D6 each, and on a 3+ that operative has -1 APL until its next activation
          ends.

          Not with an enemy in control range, or with no uses left.
  - name: Explosive Grenades
    once_per: battle
    uses: 2
    text: >-
      On taking this, pick two grenades: frag, krak or one of each. Each pick gives your kill team
      one use of that ranged weapon in the battle.
    ranged:
      - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
      - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate

weapon_rules:
  - name: Accurate
    figure: x
    text: >-
      Before rolling, you may set aside up to x attack dice as retained normal successes. Two or
      more instances of Accurate may count as one Accurate 2.
  - name: Balanced
    text: >-
      One attack die may be re-rolled.
  - name: Blast
    figure: x
    text: >-
      Shoot the chosen (primary) target, then every other operative, friend or enemy, that is within
      x of it and visible to it. Roll each separately, in any order. These secondary targets are
      valid even with a Conceal order, and are in cover or obscured if the primary target was.
  - name: Brutal
    text: >-
      The opponent's normal successes cannot block; only critical successes can.
  - name: Ceaseless
    text: >-
      Name one number: you may re-roll any attack dice that show it.
  - name: Devastating
    figure: x
    text: >-
      The target at once takes x damage per critical success you retain; those dice can still be
      resolved later. With a distance in front (1" Devastating x), other operatives within that
      distance of the target and visible to it take the damage too.
  - name: Heavy
    text: >-
      Moving and using this weapon cannot happen in the same activation or counteraction, in either
      order. Heavy (x only) permits the named move action and no other. Heavy never prevents Guard.
  - name: Hot
    text: >-
      Roll a D6 after using this weapon. If it is below the weapon's Hit stat, the user takes twice
      the roll in damage. Roll once per action, however many targets were shot.
  - name: Lethal
    figure: x+
    text: >-
      A success that shows x or more is critical. A fail stays a fail.
  - name: Limited
    figure: x
    text: >-
      The operative has x uses of this weapon per battle, then loses it. Several uses in one action
      (as with Blast) count as one.
  - name: Piercing
    figure: x
    text: >-
      The defender has x fewer defence dice.
  - name: Piercing Crits
    figure: x
    text: >-
      If you retain a critical success, the defender has x fewer defence dice.
  - name: PSYCHIC
    text: >-
      A keyword with no effect of its own. Rules that refer to PSYCHIC weapons apply to this one.
  - name: Punishing
    text: >-
      With a critical success retained, you may keep one fail as a normal success.
  - name: Range
    figure: x
    text: >-
      A target over x from the shooter is not a valid target.
  - name: Relentless
    text: >-
      Any or all attack dice may be re-rolled.
  - name: Rending
    text: >-
      With a critical success retained, you may retain one normal success as critical.
  - name: Saturate
    text: >-
      The target gets no cover saves.
  - name: Seek
    text: >-
      Ignore cover from terrain when checking for a valid target. The target must still be visible,
      and keeps any cover save.
  - name: Seek Light
    text: >-
      Ignore cover from Light terrain when checking for a valid target. The target must still be
      visible, and keeps any cover save.
  - name: Severe
    text: >-
      With no critical success retained, you may change one normal success to critical. It triggers
      Devastating and Piercing Crits, but not Punishing or Rending.
  - name: Shock
    text: >-
      Your first critical strike in each sequence also removes one unresolved enemy success: a
      normal one, or a critical one if no normal is left.
  - name: Silent
    text: >-
      A Conceal order does not stop an operative from performing Shoot with this weapon.
  - name: Stun
    text: >-
      If you retain a critical success, the target has -1 APL until its next activation ends.
  - name: Torrent
    figure: x
    text: >-
      Pick a valid (primary) target, then as many other valid targets within x of it as you like,
      none in a friendly operative's control range. Shoot each, in any order, rolling separately.

actions:
  - name: Reposition
    ap: 1
    text: >-
      Move up to the Move stat in straight segments, each rounded up to a whole inch, ending where
      the operative can be placed. It may pass through an enemy's control range only if another
      friendly operative is already in it, and cannot end there.

      Not with an enemy in control range, or in the same activation as Charge or Fall Back.
  - name: Dash
    ap: 1
    text: >-
      Move as for Reposition, but up to 3" whatever the Move stat. Dropping and jumping are allowed;
      climbing is not.

      Not with an enemy in control range, or in the same activation as Charge.
  - name: Fall Back
    ap: 2
    text: >-
      Move as for Reposition. The operative may pass through enemy control range but must end
      outside it.

      Needs an enemy in control range. Not in the same activation as Reposition or Charge.
  - name: Charge
    ap: 1
    text: >-
      Move as for Reposition, up to Move plus 2". The operative may enter enemy control range and
      must end in it. Once in control range of an enemy that has no other friendly operative in its
      control range, it cannot leave.

      Not with an enemy in control range, with a Conceal order, or in the same activation as
      Reposition, Dash or Fall Back.
  - name: Pick Up Marker
    ap: 1
    text: >-
      Take a marker that this operative controls and that a rule allows to be picked up. The
      operative now carries it, and so contests and controls it.

      Not with an enemy in control range, or while carrying a marker.
  - name: Place Marker
    ap: 1
    text: >-
      Put a carried marker down in this operative's control range. An incapacitated carrier must do
      so, for 0AP, before it is removed, whatever other rules say.

      Not after Pick Up Marker in the same activation, unless incapacitated.
  - name: Shoot
    ap: 1
    text: >-
      1. Pick a ranged weapon and a valid enemy target with no friendly operative in its control
      range.

      2. Roll Atk dice against Hit. If the target is obscured, discard one success and all the rest
      are normal.

      3. The defender rolls three dice against Save. In cover, one of them may be retained unrolled
      as a normal success.

      4. The defender blocks: a normal success stops a normal, two normals stop a critical, and a
      critical stops either.

      5. Each unblocked success inflicts its normal or critical damage. Remove incapacitated
      operatives after the action.

      Not with an enemy in control range, or with a Conceal order.
  - name: Fight
    ap: 1
    text: >-
      1. Pick an enemy in control range; it retaliates.

      2. Each side picks a melee weapon and rolls its Atk dice against Hit, which improves by 1 per
      assisting operative.

      3. Attacker first, take turns resolving one success. Strike: inflict its damage now. Block:
      cancel an unresolved enemy success (a normal stops a normal; a critical stops either).

      4. When one side runs out, the other resolves all it has left. Stop if either operative is
      incapacitated.

      Needs an enemy in control range.
  - name: Guard
    ap: 1
    text: >-
      Gallowdark and Tomb World. Counts as a Shoot action. The operative is on guard (see On guard)
      until it performs an action, moves, is set up or changes order; an enemy ends an action in its
      control range and you do not interrupt; or the next turning point starts.

      Not with an enemy in control range, or with a Conceal order.
  - name: Hatchway Fight
    ap: 1
    text: >-
      Gallowdark and Tomb World. Counts as a Fight action. While touching an open hatchway's access
      point, fight an enemy that is on its far side and within 2" of it. The two count as in each
      other's control range for the action.

      Not with an enemy in control range.
  - name: Door Fight
    ap: 1
    text: >-
      Volkus. Counts as a Fight action. While this operative's base touches a door, fight an enemy
      that is on its far side and within 2" of it. The two count as in each other's control range
      for the action.

      Not with an enemy in control range.
  - name: Operate Hatch
    ap: 1
    text: >-
      Mission action in Gallowdark and Tomb World. Open or close a hatchway with its access point in
      control range. Allowed partway through a Dash or Reposition, which may then continue. If
      opening it puts the operative in enemy control range, that move ends, unless a rule lets the
      operative move there.

      Not with an enemy in control range, or on an open hatchway whose access point is in an enemy's
      control range.
  - name: Breach
    ap: 2
    text: >-
      Mission action in Tomb World. Open a closed breach point with its access point in control
      range. Roll a D6 for each operative on the far side with that access point in control range:
      on a 4+ it takes half the roll (rounded up) in damage and has -1 APL until its next activation
      ends.

      Costs 1AP less (minimum 1AP) if the datacard says "breach marker", "grenadier" or "mine", or
      the operative has a Piercing 2 or Piercing Crits 2 weapon without Blast or Torrent. This
      discount cannot share an activation or counteraction with Charge or Shoot, in either order.

      Not with an enemy in control range.

terms:
  - name: Access point
    text: >-
      The doorway part of a hatchway or breach point. Closed, it is Heavy and Wall terrain. Open, it
      is Accessible, Insignificant and Exposed.
  - name: Accessible terrain
    text: >-
      Terrain, such as a door, that operatives can move through for an extra 1". Only the centre of
      the base has to pass through, so any base fits.
  - name: Activation
    text: >-
      One ready operative's turn. Choose its order, perform actions costing up to its APL in total
      (each action once at most), then it is expended. Meanwhile it is the active operative.
  - name: AP
    text: >-
      Action points: the cost of an action. No change takes a cost below 0AP.
  - name: APL
    text: >-
      Action point limit: the most AP an operative can spend in an activation, and its weight in
      controlling markers. Changes to it total +1 or -1 at most.
  - name: Assist
    text: >-
      In a fight, each other friendly operative in control range of that enemy, and of no other
      enemy, improves your melee weapon's Hit by 1.
  - name: Atk
    text: >-
      The number of attack dice (D6) that a weapon rolls.
  - name: Block
    text: >-
      Spend a success to cancel an unresolved enemy success. A normal stops a normal; a critical
      stops either kind. Against shooting only, two normals can stop a critical.
  - name: Blocking terrain
    text: >-
      A gap that nothing is visible through. For cover and obscured, it intervenes like the terrain
      around it.
  - name: Breach point
    text: >-
      A Tomb World wall section that starts the battle closed. The Breach action opens it for good.
  - name: Ceiling terrain
    text: >-
      Operatives of any height can move under it if their base is round and 50mm or less, or a
      60x35mm oval. They must still end the action where they can be placed.
  - name: Climbing
    text: >-
      The terrain must be visible to the operative and within 1" of it horizontally and 3"
      vertically. Every climb counts as at least 2" of vertical movement.
  - name: Command Re-roll
    text: >-
      A 1CP firefight ploy that every player has: after rolling your attack or defence dice, re-roll
      one of them. Unlike other ploys, it is not limited to once per turning point.
  - name: Conceal
    text: >-
      An order. The operative is not a valid target while in cover, but cannot Shoot, Charge or
      counteract.
  - name: Contest
    text: >-
      An operative contests each marker in its control range. A carried marker is contested by its
      carrier alone.
  - name: Control a marker
    text: >-
      The side whose contesting operatives have the higher total APL controls the marker. Control
      never changes during an action. A carried marker is controlled by its carrier alone.
  - name: Control range
    text: >-
      Whatever is both within 1" of an operative and visible to it. It is mutual: if one operative
      is in another's control range, the reverse holds too.
  - name: Counteract
    text: >-
      On your turn to activate, if all your operatives are expended and the enemy still has a ready
      one, one of yours with an Engage order may perform a free 1AP action other than Guard. Each
      operative may do so once per turning point. It moves 2" at most (if removed and set up again,
      wholly within 2"), whatever other rules say; its Move stat is unchanged. Play then passes to
      your opponent, whether or not you did.

      A counteraction is not an activation, so action restrictions do not apply.
  - name: Cover
    text: >-
      A target is in cover if intervening terrain is in its control range and it is over 2" from the
      other operative. With a Conceal order it is then not a valid target; with Engage it gets a
      cover save. If one terrain feature would give both cover and obscured, the defender picks one.
  - name: Cover save
    text: >-
      A target in cover may retain one of its defence dice as a normal success without rolling it.
  - name: CP
    text: >-
      Command points, spent on ploys and kept until spent. In Approved Ops each player starts with
      2CP. Each Ready step gives 1CP, or 2CP to the player without initiative after the first
      turning point.
  - name: Critical success
    text: >-
      An attack or defence die that shows a 6, or that a rule such as Lethal makes critical. As an
      attack it inflicts the weapon's second Dmg figure.
  - name: D3
    text: >-
      Half a D6 roll, rounded up. 2D3 is two such rolls added together; D3+3 is one roll plus 3.
  - name: Datacard
    text: >-
      An operative's own stats, weapons, rules, keywords and base size.
  - name: Defence dice
    text: >-
      The three D6 that a shot operative's player rolls against its Save stat, to block attack dice.
  - name: Dmg
    text: >-
      A weapon's damage per success, written normal/critical. Damage comes off the target's
      remaining wounds.
  - name: Drop zone
    text: >-
      Your deployment area on the mission's map. Operatives are set up wholly within it, with a
      Conceal order.
  - name: Dropping
    text: >-
      Going down after leaving terrain or jumping. The first 2" dropped in an action is free, in
      total rather than per drop; the rest counts as movement.
  - name: Engage
    text: >-
      An order. The operative acts as normal and can counteract, but is a valid target
      whenever visible.
  - name: Equipment
    text: >-
      Extra rules chosen before the battle: normally up to four options, none twice. Universal
      equipment is open to every kill team; faction equipment only to its own.
  - name: Expended
    text: >-
      An operative that has finished its activation this turning point, and so is not ready.
  - name: Exposed terrain
    text: >-
      Very small or open terrain that operatives cannot shelter behind: it gives no cover and does
      not obscure.
  - name: Firefight phase
    text: >-
      The second phase of a turning point. Starting with the player who has initiative, the sides
      alternate activating one ready operative until all are expended.
  - name: Firefight ploy
    text: >-
      A ploy used in the Firefight phase, at the moment that it states.
  - name: Free action
    text: >-
      An action that a rule grants at no AP cost. Its conditions still apply, and it counts as
      performed. One performed outside the operative's activation does not stop the same action
      during it, or the reverse.
  - name: Hatchway
    text: >-
      A door in a Gallowdark or Tomb World wall, made of a hatch and an access point. It starts the
      battle closed; Operate Hatch opens or closes it.
  - name: Heavy terrain
    text: >-
      Larger terrain, which can obscure as well as give cover.
  - name: Hit
    text: >-
      The lowest roll at which a weapon's attack die succeeds. Improving it lowers the number (4+ to
      3+); worsening raises it.
  - name: Incapacitated
    text: >-
      Reduced to 0 wounds or fewer. The operative is then removed from the killzone; some rules act
      in between.
  - name: Initiative
    text: >-
      The player with it activates first and sets the order of simultaneous rules. Players roll off
      each turning point and the winner chooses who has it; on a tie, the player without it chooses.
  - name: Injured
    text: >-
      Below half its starting wounds (exactly half is not). The operative has -2" Move (not to below
      4"), and its weapons' Hit is worsened by 1.
  - name: Insignificant terrain
    text: >-
      Very small terrain, ignored for climbing and dropping.
  - name: Intervening
    text: >-
      Lying between an operative and its target. If in doubt, its player picks one point on its base
      and draws 1mm lines to every facing part of the target's base (in three dimensions if heights
      differ). Whatever a line crosses intervenes; whatever all cross is wholly intervening.
  - name: Jumping
    text: >-
      An operative leaving Vantage terrain over 2" above the killzone floor may move up to 4"
      horizontally from the edge, in one straight segment, then must drop or climb. It must first
      climb any rampart on that edge, but jumps from the Vantage level. Ignore a height difference
      of up to 1", rampart included, in terrain that it jumps to.
  - name: Keyword
    text: >-
      A label in capitals on an operative or rule. It does nothing itself; other rules refer to it.
  - name: Killzone
    text: >-
      The game board and its terrain. No base may overhang its edge.
  - name: Killzone floor
    text: >-
      The game board itself, the lowest level. Anything standing on a marker there is on the floor
      too.
  - name: Light terrain
    text: >-
      Smaller terrain, which gives cover but does not obscure. Some rules, such as Vantage and Seek
      Light, ignore its cover for targeting.
  - name: Marker
    text: >-
      A 20mm disc (40mm for an objective marker) at an exact spot in the killzone. Operatives can
      stand on it.
  - name: Mission action
    text: >-
      An action provided by the mission, the killzone or your equipment.
  - name: Move
    text: >-
      The distance that an operative can Reposition. Changes cannot take this stat below 4".
  - name: Normal success
    text: >-
      An attack or defence die that meets the Hit or Save stat and is not critical. A 1 always
      fails. As an attack it inflicts the weapon's first Dmg figure.
  - name: Objective marker
    text: >-
      A 40mm marker, placed by the mission, that the sides contest and control to score.
  - name: Obscured
    text: >-
      A target is obscured if any part of intervening Heavy terrain is over 1" from both operatives.
      The shooter discards one success of their choice, and retains all the others as normal
      successes that no rule can make critical. If one terrain feature would give both cover and
      obscured, the defender picks one.
  - name: On guard
    text: >-
      Once per enemy activation, after one of its actions, you may interrupt for one operative on
      guard to Fight or Shoot for free (or perform an action that counts as either). It then cannot
      counteract this turning point.

      It may Shoot with an enemy in control range (a point-blank shot): it must target that enemy,
      valid target or not, its Hit is worsened by 1, and it cannot retaliate for the rest of that
      activation.
  - name: Operative
    text: >-
      One miniature of a kill team. Yours are friendly; your opponent's are enemy.
  - name: Order
    text: >-
      Conceal or Engage. Operatives start the battle with Conceal, and you choose again each time
      one is activated.
  - name: Ploy
    text: >-
      A strategy or firefight rule bought with CP: 1CP unless stated. A player can use each once per
      turning point, except Command Re-roll.
  - name: Precedence
    text: >-
      When rules conflict, apply the first of these that settles it: (1) a rule that says it takes
      precedence; (2) the designer's commentary; (3) a rule from outside the core book; (4) a rule
      that says "cannot"; (5) the choice of the active operative's player; (6) the choice of the
      player with initiative.
  - name: Re-roll
    text: >-
      Roll a die again before it is retained or discarded: once per die at most, and the new result
      stands. You may see one re-roll before choosing the next. If both players have re-rolls, they
      alternate one die or a pass, initiative first, until both pass in a row.
  - name: Ready
    text: >-
      An operative that can still be activated this turning point. All operatives are readied in the
      Ready step of the Strategy phase.
  - name: Retain
    text: >-
      Keep an attack or defence die as a success, after any re-rolls. A die is retained only once,
      and one retained without rolling cannot be re-rolled.
  - name: Retaliating
    text: >-
      What the chosen enemy does in a Fight action; only the active operative is fighting. An
      operative that cannot retaliate can still be fought, but has no attack dice.
  - name: Roll-off
    text: >-
      Each player rolls a D6 and the higher wins. Roll again on a tie, except for a turning point's
      initiative.
  - name: Save
    text: >-
      The lowest roll at which an operative's defence die succeeds. Improving it lowers the number
      (4+ to 3+).
  - name: Select Operatives step
    text: >-
      Before the battle, the players secretly choose their operatives and reveal them together, then
      do the same with equipment. In Approved Ops each also gains 2CP and secretly picks a tac op.
  - name: Sequence
    text: >-
      One round of attack dice against one operative in a Shoot or Fight action. Blast and Torrent
      have one sequence per target.
  - name: Strategic gambit
    text: >-
      A strategy ploy or other rule marked STRATEGIC GAMBIT. In the Gambit step of the Strategy
      phase, players alternate using one or passing, initiative first, until both pass in a row. You
      can use each once per turning point.
  - name: Strategy phase
    text: >-
      The first phase of a turning point, in three steps: Initiative, Ready (gain CP and ready all
      operatives) and Gambit.
  - name: Strategy ploy
    text: >-
      A ploy used as a strategic gambit. Unless it resolves immediately, it lasts for that turning
      point.
  - name: Strike
    text: >-
      In a fight, spend a success to inflict its normal or critical damage on the enemy at once.
  - name: SUPPORT
    text: >-
      A keyword on some rules, with no effect of its own. Others refer to it: a Comms Device extends
      SUPPORT distances.
  - name: Territory
    text: >-
      Your side's part of the killzone, as marked on the mission's map.
  - name: Turning point
    text: >-
      One round of the battle: a Strategy phase, then a Firefight phase. A battle normally has four.
  - name: Unique action
    text: >-
      An action from a kill team's rules or equipment that only the stated operatives can perform.
  - name: Valid target
    text: >-
      An operative that is visible and, if it has a Conceal order, also not in cover.
  - name: Vantage terrain
    text: >-
      An upper level; the only terrain that operatives can be set up or end a move on. It is also
      Light.

      Shooting from it at an Engage target gives Accurate 1 if the target is 2" or more below, or
      Accurate 2 if 4" or more.

      For targeting from it, a Conceal operative 2" or more below gets no cover from Light terrain.
      It keeps its cover save, and may retain that as a critical success or retain one more.

      Heavy terrain connected to the Vantage terrain that either operative is on does not obscure.
  - name: Visible
    text: >-
      An operative sees something if a clear, straight 1mm line runs from its head to any part of
      that thing, ignoring bases. An operative always sees itself.
  - name: Wall terrain
    text: >-
      Nothing moves or sees over or through it; no rule overrides the ban on moving. Measure around
      it by the shortest route, except to areas of the killzone. Only its corners and ends intervene
      for cover and obscured, and not once the active operative has passed them.
  - name: Wholly within
    text: >-
      Every part is at that distance or closer (for an operative, every part of its base). An
      operative is always wholly within any distance of itself and of a marker that it carries.
  - name: Within
    text: >-
      Any part is at that distance or closer. Measure between the closest points, using an
      operative's base and not its miniature. To an area of the killzone, measure horizontally only.
      A carried marker is at its carrier's distance.
  - name: Wounded
    text: >-
      Below its starting wounds. This has no effect of its own, but see Injured.
  - name: Wounds
    text: >-
      The damage that an operative can take before it is incapacitated.

# Approved Ops 2025.
tac_ops:
  - name: Flank
    archetype: Recon
    text: |-
      Reveal as a STRATEGIC GAMBIT.
      A line joining the middles of the two players' killzone edges makes a left and a right flank. An operative contests one while wholly inside both it and enemy territory, and the higher total APL controls it.
      Once revealed, at the end of turning points 2 to 4: 1VP for each flank you control. In the fourth, a flank that you also controlled as the third ended gives 2VP. At most 2VP a turning point.
  - name: Retrieval
    archetype: Recon
    text: |-
      Reveal when it first scores.
      Retrieve (1AP mission action): search an objective marker that the operative controls and your team hasn't searched. It now carries a Retrieval marker, which your operatives can Pick Up. Not in turning point 1, in an enemy's control range, or while carrying a marker.
      1VP for each objective marker as you search it, and 1VP for each Retrieval marker that you carry when the battle ends.
  - name: Scout Enemy Movement
    archetype: Recon
    text: |-
      Reveal at your first Scout action.
      Scout (1AP mission action): a ready, visible enemy over 6" away is monitored until the next Ready step. Not in turning point 1, with an Engage order, or in an enemy's control range.
      At the end of turning points 2 to 4: 1VP for each monitored enemy that any friendly operative can see, at most 2VP.
  - name: Sweep & Clear
    archetype: Seek & Destroy
    text: |-
      Reveal at your first Clear action, or sooner if an enemy is incapacitated while contesting an objective marker. Such a casualty makes that marker swept until the next Ready step.
      Clear (1AP mission action): an objective marker that the operative controls is cleared for this turning point. Not in turning point 1 or in an enemy's control range.
      At the end of turning points 2 to 4: 1VP if you control a swept marker, or 2VP if one of those is cleared too.
  - name: Dominate
    archetype: Seek & Destroy
    text: |-
      Reveal when one of your operatives first incapacitates an enemy. Yours gain a Dominate token for each enemy that they incapacitate.
      At the end of turning points 3 and 4, you can take tokens off operatives that aren't incapacitated: 1VP each, at most 3VP a turning point.
  - name: Rout
    archetype: Seek & Destroy
    text: |-
      Reveal when it first scores.
      1VP when one of your operatives incapacitates an enemy while itself within 6" of the enemy drop zone, or 2VP if that enemy's Wounds stat is 12 or more. At most 2VP a turning point.
  - name: Plant Banner
    archetype: Security
    text: |-
      Reveal when you plant the banner.
      Plant Banner (1AP mission action, once per battle): put your Banner marker in the operative's control range, wholly in enemy territory and over 5" from the neutral killzone edges. Anyone can Pick Up the marker. Not in turning point 1 or in an enemy's control range.
      At the end of turning points 2 to 4: 1VP if you control it and it lies, uncarried, wholly in enemy territory; 2VP if also no enemy contests it.
  - name: Martyrs
    archetype: Security
    text: |-
      Reveal when one of your operatives is first incapacitated while contesting an objective marker. Each such casualty puts a Martyr token on that marker, but only the first time that operative falls.
      At the end of turning points 2 to 4, you can take tokens off markers that you contest: 1VP each, or 2VP if you control the marker. At most 2VP a turning point.
  - name: Envoy
    archetype: Security
    text: |-
      Reveal when you first pick an envoy.
      STRATEGIC GAMBIT in turning points 2 to 4: pick one of your operatives as envoy until the next Ready step. Not one picked before, or one that the kill op ignores.
      At the end of those turning points: 1VP if it is wholly in enemy territory and in no enemy's control range; 2VP if it also lost no wounds that turning point.
  - name: Track Enemy
    archetype: Infiltration
    text: |-
      Reveal when it first scores.
      One of your operatives tracks an enemy within 6" that is a valid target for it, if it has a Conceal order, is not a valid target for that enemy, and is in no enemy's control range.
      At the end of turning points 2 to 4: 2VP for two or more tracked enemies, or 1VP for one (2VP in the fourth).
  - name: Plant Devices
    archetype: Infiltration
    text: |-
      Reveal at your first Plant Device action.
      Plant Device (1AP mission action): put your Device token on an objective marker that the operative controls and that has none. Not in turning point 1 or in an enemy's control range.
      At the end of turning points 2 to 4: 1VP for a Device on your opponent's objective marker, and 1VP for one on each other marker that enemies contest. At most 2VP a turning point.
  - name: Steal Intelligence
    archetype: Infiltration
    text: |-
      Reveal when the first enemy is incapacitated. Before each incapacitated enemy is removed, put an Intelligence marker in its control range. Your operatives can Pick Up these, and each can carry one on top of its usual single marker.
      At the end of turning points 2 to 4: 1VP if you carry any (at most 2VP a turning point). When the battle ends: 1VP for each that you carry.
