name: Murderwing
version: "2026-04"
faction: Chaos
accent: "#5b3f99"
search_words: [Chaos Space Marines]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the June 2026 team rules.
checked: 2026-12-31
classified: true
playstyle: >-
  Six elite jump troops who leap over terrain, slash at enemies as they pass and dive into melee.

selection:
  slots:
    - {count: 1, from: [Chaos Lord]}
    - count: 5
      name: operatives besides the CHAOS LORD
      from: [Champion, Curseclaw, Depredator, Huntmaster, Raptor, Shrieker, Skysear, Warp Talon]
  repeatable: [Raptor]
  limits:
    - {name: melta or plasma weapons, weapons: [Meltagun, Plasma gun, Plasma pistol], max: 2}

ready_made:
  operatives:
    - Chaos Lord with Plasma pistol, Power fist
    - Champion with Bolt pistol, Power weapon
    - Huntmaster
    - Shrieker
    - Skysear with Meltagun
    - Warp Talon
  equipment: [Bladefins, Clawed Armour, Warp Fuel, Vox-casters]

faction_rules:
  - name: Jump Pack
    text: >-
      When a friendly MURDERWING operative performs Charge, Fall Back or Reposition in its
      activation, it can BOOST in place of any straight segment of the move. Choose a distance,
      rounded up to the inch. Lift the operative and set it up where it can be placed, wholly within
      that distance horizontally of where it took off. The distance comes out of the action's move
      allowance, and the operative can move on with what is left if the action allows. A Charge with
      a BOOST doesn't get its extra 2".

      No part of the operative's base can be under Vantage terrain at either end of a BOOST. It can
      land in an enemy's control range only in a Charge. In close quarters killzones, a BOOST can't
      be measured over or through Wall terrain, or end beyond an access point, even an open
      hatchway.
  - name: Boost Actions
    text: >-
      An operative performs a BOOST action in the middle of another action, when it does a BOOST. It
      can perform at most one BOOST action in each activation or counteraction.

      An operative's BOOST ZONE is the horizontal area from where it took off to where it is now; a
      marker the size of its base helps to judge this. An enemy with any of its base under Vantage
      terrain is never in the zone.
  - name: Astartes
    text: >-
      A friendly MURDERWING operative can Shoot twice or Fight twice in its activation. If it Shoots
      twice, at least one shot must use a bolt pistol. It can counteract with either order.

ploys:
  - name: Predators Above
    kind: strategy
    odds: [{add_rules: [Balanced]}]
    text: >-
      A friendly MURDERWING operative's weapons have Balanced while it is 2" or more above the
      killzone floor, and for the rest of any activation in which it does a BOOST.
  - name: Cull the Weak
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Punishing]}]
    text: >-
      A friendly MURDERWING operative's weapons have Punishing when it shoots or fights a weak
      target. A target is weak if it is 2" or more lower than your operative, has less than its
      normal APL, or was already wounded when this activation or counteraction began.
  - name: Nightmare on High
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die when a friendly MURDERWING operative is shot, if it is 2" or
      more above the killzone floor or has done a BOOST this turning point.
  - name: Instil Fear
    kind: strategy
    odds: [{during: [fighting], reduce_normal_from: 3}]
    text: >-
      A friendly MURDERWING operative that is fighting takes 1 less damage from Normal Dmg of 3 or
      more.
  - name: Malicious Narcissism
    kind: firefight
    text: >-
      Use on your turn to activate, when exactly one friendly MURDERWING operative is ready. For the
      rest of the turning point, you can skip your activation whenever your opponent has more ready
      operatives than you. You can't counteract until your last ready operative is expended.
  - name: Murderous Descent
    kind: firefight
    text: >-
      Use when an enemy ends a Charge, Dash, Fall Back or Reposition over 2" lower than a friendly
      MURDERWING operative and within 3" of it horizontally. In close quarters, the enemy must
      instead end within 2" of your operative, in a different room from where it began that action.
      Your operative interrupts with a free Charge, which must end in that enemy's control range. If
      that is impossible, there is no interruption and the ploy counts as unused.
  - name: Long Forgotten Honour
    kind: firefight
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Use as you resolve a critical success for a friendly MURDERWING operative that is fighting or
      retaliating. That die neither strikes nor blocks: the sequence stops and all dice left are
      discarded. Your operative at once Falls Back up to 3" for free, even if an earlier action
      would forbid it, and the Fight action ends.
  - name: Wings of Darkness
    kind: firefight
    text: >-
      Use when a friendly MURDERWING operative does a BOOST during a Fall Back or Reposition. That
      BOOST can go 3" further, on top of the move allowance. The operative then can't perform Shoot,
      Fight or Carving Blow for the rest of this turning point. You can't use this ploy in the first
      turning point.

equipment:
  - name: Bladefins
    text: Friendly MURDERWING operatives can perform the Slice From Above action.
    actions:
      - name: Slice From Above
        ap: 1
        text: >-
          BOOST action. Perform it only on landing from a BOOST during a Fall Back or Reposition.
          One enemy in this operative's BOOST ZONE takes D3+1 damage. An operative can't perform
          this and Carving Blow in the same activation.
  - name: Clawed Armour
    text: Friendly MURDERWING operatives can perform the Clawed Charge action.
    actions:
      - name: Clawed Charge
        ap: 0
        text: >-
          BOOST action. Perform it only on landing from a BOOST during a Charge. One enemy in this
          operative's control range takes 1 damage, and the Charge ends. An operative can't perform
          this and Carving Blow in the same activation.
  - name: Warp Fuel
    once_per: turning point
    text: >-
      Once per turning point, you can use this when an enemy ends a Fall Back in its own activation.
      Pick a friendly MURDERWING operative that was in that enemy's control range when the Fall Back
      began. Your operative can at once Charge or Reposition for free, moving up to 3".
  - name: Vox-casters
    once_per: turning point
    text: Once per turning point, any one friendly MURDERWING operative can perform Vox-cry.
    actions:
      - name: Vox-cry
        ap: 1
        text: >-
          Every enemy within 2" of this operative takes a stun test. Roll a D6 for each: on a 3+,
          that enemy has -1 APL until the end of its next activation. This operative can't do this
          with a Conceal order.

operatives:
  - name: Chaos Lord
    aliases: [Lord]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 40
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, LEADER, LORD]
    ranged: &pistols
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Lightning claw | 5 | 3+ | 4/5 | Lethal 5+, Rending
      - Power fist | 4 | 3+ | 5/7 | Brutal, Shock
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
      - Relic lightning claws | 5 | 3+ | 4/6 | Ceaseless, Lethal 5+, Rending
    options:
      - Bolt pistol or Plasma pistol; Lightning claw or Power fist or Power weapon
      - Relic lightning claws
    abilities:
      - name: Path to Damnation
        tokens: [{name: Damnation points, held_by: friendly, only: [Chaos Lord], start: 1, most: 6}]
        text: >-
          This operative starts the battle with 1 Damnation point. Once per action, you can try for
          one Boon of Damnation at the moment that the boon names: roll a D6 against this
          operative's points. On a higher roll, the boon works and this operative then gains a
          point. On an equal roll, nothing happens. On a lower roll, the boon fails and this
          operative takes damage equal to its points. At 6 points, the boon works without a roll.
      - name: Boons of Damnation
        odds: [{always: true, during: [shot, fighting, retaliating], uncounted: true}]
        text: >-
          Each boon needs a Path to Damnation roll.

          When an attack die deals 3 or more damage to this operative, you can reduce that damage by
          its Damnation points.

          When this operative strikes while fighting or retaliating, you can add its Damnation
          points to the damage.

  - name: Champion
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, CHAMPION]
    ranged: *pistols
    melee:
      - Power fist | 4 | 3+ | 5/7 | Brutal, Shock
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    options:
      - Bolt pistol or Plasma pistol; Power fist or Power weapon
    abilities:
      - name: Chaos Champion
        tokens: [{name: Challenge, held_by: enemy}]
        odds:
          - {label: Balanced, weapon_kind: melee, add_rules: [Balanced]}
          - {label: Brutal, weapon_kind: melee, add_rules: [Brutal]}
          - {label: Punishing, weapon_kind: melee, add_rules: [Punishing]}
          - {label: Severe, weapon_kind: melee, add_rules: [Severe]}
          - {label: Shock, weapon_kind: melee, add_rules: [Shock]}
        text: >-
          STRATEGIC GAMBIT. Give your one Challenge token to any enemy, taking it from any enemy
          that has it. Each time this operative fights or retaliates against the token's holder, you
          can pick Balanced, Brutal, Punishing, Severe or Shock in the Select Weapons step. This
          operative's melee weapons have that rule for the sequence.
      - name: Path to Glory
        text: >-
          You gain 1CP each time this operative incapacitates the enemy that has your Challenge
          token.

  - name: Curseclaw
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, CURSECLAW]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Mutated claws | 5 | 3+ | 4/5 | Rending
    abilities:
      - name: Frenzied Attack
        odds: [{always: true, last_strike: true}]
        text: >-
          If this operative is incapacitated in a Fight action, you can use one unresolved success
          to strike the enemy in that fight before you remove this operative.
      - name: Snatch
        ap: 1
        text: >-
          BOOST action. Perform it only on landing from a BOOST during a Fall Back or Reposition.
          Pick an enemy in this operative's BOOST ZONE. Each player rolls a D6 and adds their
          operative's Wounds stat. If your total is higher, set that enemy up again where it can be
          placed, in this operative's BOOST ZONE or control range and no further from this operative
          than it was. If you put it in control range, the Fall Back or Reposition ends there, which
          is allowed despite the enemy.

  - name: Depredator
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, DEPREDATOR]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Great chainaxe | 5 | 4+ | 5/7 | Brutal
    abilities:
      - name: Horrifying Dismemberment
        text: >-
          One enemy witness of your choice has -1 APL until its next activation ends, whenever this
          operative incapacitates an enemy while fighting or retaliating. A witness is any other
          enemy that is within 3" of this operative and visible to it, or within 3" of the victim
          and visible to the victim.
      - name: Carving Blow
        ap: 1
        text: >-
          Every other operative, friend or enemy, that is visible to this operative and within 2"
          takes 2D3 damage. Roll for each, in any sequence. This operative can't do this with a
          Conceal order. It also can't combine this in one activation with Slice From Above, Clawed
          Charge or two Fight actions.

  - name: Huntmaster
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, HUNTMASTER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Pinned Prey
        text: >-
          When the only enemy in this operative's control range would Fall Back, you can roll two
          D6, or one if that enemy's Wounds stat is higher than this operative's. On any 4+, the
          enemy can't Fall Back in this activation or counteraction, and spends no AP on it.
      - name: Strike From Above
        ap: 1
        text: >-
          BOOST action. Perform it only on landing from a BOOST during a Fall Back or Reposition.
          One enemy in this operative's BOOST ZONE takes 2D3+1 damage.

  - name: Raptor
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, RAPTOR]
    ranged: *pistols
    melee:
      - Chainsword | 5 | 3+ | 4/5
    options:
      - Bolt pistol or Plasma pistol
    abilities:
      - name: Thrill of Flight
        odds: [{during: [shooting, fighting], ignore_injury: true}]
        text: >-
          When it does a BOOST in its activation, you can clear any changes to its APL. For the rest
          of that activation, it can also ignore what being injured does to its stats and its
          weapons' stats.

  - name: Shrieker
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, SHRIEKER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Chainsword | 5 | 3+ | 4/5
    abilities:
      - name: Modified Vox-casters
        text: >-
          Enemies within 3" of this operative pay 1 more AP for Pick Up Marker and mission actions.
          If any of them contests a marker, the enemies' total APL for control of that marker counts
          as 1 lower. This is cumulative with APL changes.
      - name: Shriek
        ap: 1
        text: >-
          Pick an enemy that is visible to this operative and within 6". Or make this a BOOST
          action, on landing from a BOOST during a Fall Back or Reposition, and pick an enemy in
          this operative's BOOST ZONE. Either way, if any enemies are in this operative's control
          range, you must pick one of them. That enemy takes D3 damage and has -1 APL until the end
          of its next activation. This operative can't do this with a Conceal order.

  - name: Skysear
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, SKYSEAR]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Flamer or Meltagun or Plasma gun

  - name: Warp Talon
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [MURDERWING, CHAOS, HERETIC ASTARTES, WARP TALON]
    melee:
      - Lightning claws | 5 | 3+ | 4/5 | Ceaseless, Lethal 5+, Rending
    abilities:
      - name: Slice the Veil
        text: >-
          This operative can start the battle in the warp, outside the killzone. If it does, all
          that its activation in the first Firefight phase does is place your Warp marker wholly
          within your territory, and it is then expended. When you activate it in the second
          Firefight phase, set it up with either order where it can be placed: wholly within your
          drop zone, or contesting your Warp marker and wholly within your territory. In that
          activation it can spend at most 2AP and move at most 4". While in the warp, it can't be
          your one ready operative for Malicious Narcissism.
