name: Murderwing
version: "2026-04"
faction: Chaos
search_words: [Chaos Space Marines]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the June 2026 team rules.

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
      rounded up to the inch, and set it up again wholly within that distance horizontally, where it
      can be placed. The distance comes out of the action's move allowance, and a Charge with a
      BOOST doesn't get its extra 2". It can then move on with what is left, if the action allows.

      No part of its base can be under Vantage terrain at either end of a BOOST. Only in a Charge
      can it land in an enemy's control range. In close quarters killzones, a BOOST can't be
      measured over or through Wall terrain, or end beyond an access point, even an open hatchway.
  - name: Boost Actions
    text: >-
      A BOOST action happens in the middle of another action, when the operative does a BOOST. An
      operative gets at most one in each activation or counteraction.

      Its BOOST ZONE is the horizontal area from where it took off to where it is now; a marker the
      size of its base helps to judge this. An enemy whose base is even partly under Vantage terrain
      is never in the zone.
  - name: Astartes
    text: >-
      In its activation, a friendly MURDERWING operative can Shoot twice or Fight twice. One or both
      of two Shoot actions must use a bolt pistol. It can counteract with either order.

ploys:
  - name: Predators Above
    kind: strategy
    text: >-
      A friendly MURDERWING operative's weapons have Balanced while it is 2" or more above the
      killzone floor, and for the rest of any activation in which it does a BOOST.
  - name: Cull the Weak
    kind: strategy
    text: >-
      A friendly MURDERWING operative's weapons have Punishing when it shoots or fights an operative
      that is 2" or more below it, has less than its normal APL, or was already wounded when this
      activation or counteraction began.
  - name: Nightmare on High
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly MURDERWING operative is shot, if it is 2" or
      more above the killzone floor or has done a BOOST this turning point.
  - name: Instil Fear
    kind: strategy
    text: >-
      A friendly MURDERWING operative that is fighting takes 1 less damage from Normal Dmg of 3 or
      more.
  - name: Malicious Narcissism
    kind: firefight
    text: >-
      Use on your turn to activate, when you have exactly one ready MURDERWING operative. For the
      rest of the turning point, you can skip your activation whenever your opponent has more ready
      operatives than you. You can't counteract before that operative is expended.
  - name: Murderous Descent
    kind: firefight
    text: >-
      Use when an enemy finishes a Charge, Dash, Fall Back or Reposition over 2" below a friendly
      MURDERWING operative and within 3" of it horizontally. In close quarters, it must instead
      finish within 2" of yours, and in a different room from the one where it began that action.
      Interrupt for your operative to Charge for free, ending in that enemy's control range. If it
      can't, there is no interruption and the ploy counts as unused.
  - name: Long Forgotten Honour
    kind: firefight
    text: >-
      Use as you resolve a critical success for a friendly MURDERWING operative that is fighting or
      retaliating. That die neither strikes nor blocks: the sequence stops and all dice left are
      discarded. Your operative at once Falls Back up to 3" for free, even if an earlier action
      would forbid it, and the Fight action ends.
  - name: Wings of Darkness
    kind: firefight
    text: >-
      Use as a friendly MURDERWING operative does a BOOST in a Fall Back or Reposition, but not in
      the first turning point. That BOOST can go 3" further, on top of the move allowance. The
      operative can't Shoot, Fight or use Carving Blow for the rest of this turning point.

equipment:
  - name: Bladefins
    text: Gives friendly MURDERWING operatives the Slice From Above action.
    actions:
      - name: Slice From Above
        ap: 1
        text: >-
          BOOST action, only on landing from a BOOST in a Fall Back or Reposition. One enemy in this
          operative's BOOST ZONE takes D3+1 damage. Not in the same activation as Carving Blow.
  - name: Clawed Armour
    text: Gives friendly MURDERWING operatives the Clawed Charge action.
    actions:
      - name: Clawed Charge
        ap: 0
        text: >-
          BOOST action, only on landing from a BOOST in a Charge. One enemy in this operative's
          control range takes 1 damage, and the Charge ends. Not in the same activation as Carving
          Blow.
  - name: Warp Fuel
    once_per: turning point
    text: >-
      Once per turning point, you can react when an enemy finishes a Fall Back in its own
      activation. One friendly MURDERWING operative that was in its control range as that action
      began can at once Charge or Reposition for free, using up to 3" of movement.
  - name: Vox-casters
    once_per: turning point
    text: Each turning point, you get one Vox-cry action, for any friendly MURDERWING operative.
    actions:
      - name: Vox-cry
        ap: 1
        text: >-
          Every enemy within 2" takes a stun test: roll a D6 each, and on a 3+ that enemy has -1 APL
          until its next activation ends. Not with a Conceal order.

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
        text: >-
          It begins with 1 Damnation point. Once in any action, pass or fail, you can try for one
          Boon of Damnation at that boon's moment. Roll a D6. Above its points: the boon works, then
          it gains a point. Equal: nothing happens. Below: no boon, and it takes damage equal to its
          points. At 6 points, the boon works with no roll.
      - name: Boons of Damnation
        text: >-
          Each needs the Path to Damnation roll. When an attack die deals it 3 or more damage:
          reduce that by its Damnation points. When it strikes, fighting or retaliating: add its
          Damnation points to the damage.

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
        text: >-
          STRATEGIC GAMBIT. Give your one Challenge token to any enemy, taking it from whoever has
          it. Each time this operative fights or retaliates against the holder, you can give its
          melee weapons Balanced, Brutal, Punishing, Severe or Shock for that sequence. Pick one in
          the Select Weapons step.
      - name: Path to Glory
        text: Gain 1CP each time it incapacitates the enemy holding your Challenge token.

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
        text: >-
          If incapacitated in a Fight action, it can strike its opponent with one unresolved success
          before it is removed.
      - name: Snatch
        ap: 1
        text: >-
          BOOST action, only on landing from a BOOST in a Fall Back or Reposition. Pick an enemy in
          its BOOST ZONE. Each player rolls a D6 plus their operative's Wounds stat. If you score
          more, set that enemy up again in this operative's BOOST ZONE or control range, where it
          can be placed and no further from this operative than it was. Putting it in control range
          ends the Fall Back or Reposition there, which is allowed despite the enemy.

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
          When it incapacitates an enemy by fighting or retaliating, pick another enemy that is
          within 3" of, and visible to, either it or its victim. That enemy has -1 APL until its
          next activation ends.
      - name: Carving Blow
        ap: 1
        text: >-
          Every other operative, friend or enemy, that is within 2" and visible to it takes 2D3
          damage. Roll for each, in any order. Not with a Conceal order, nor in the same activation
          as Slice From Above, Clawed Charge or two Fight actions, before or after.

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
          When the only enemy in its control range would Fall Back, you can roll two D6, or just one
          if that enemy's Wounds stat is the higher. On any 4+, the enemy spends no AP and can't
          Fall Back in this activation or counteraction.
      - name: Strike From Above
        ap: 1
        text: >-
          BOOST action, only on landing from a BOOST in a Fall Back or Reposition. One enemy in its
          BOOST ZONE takes 2D3+1 damage.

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
          Enemies within 3" of it pay 1 more AP for Pick Up Marker and mission actions. When any
          such enemy contests a marker, the enemy's total APL there counts as 1 lower, on top of any
          APL changes.
      - name: Shriek
        ap: 1
        text: >-
          One enemy that is visible to it and within 6" takes D3 damage, and has -1 APL until that
          enemy's next activation ends. Or use this as a BOOST action, on landing from a BOOST in a
          Fall Back or Reposition, against an enemy in its BOOST ZONE. If any enemies are in its
          control range, you must pick one of them. Not with a Conceal order.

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
          It can start the battle in the warp, off the board. If so, its activation in the first
          Firefight phase only puts your Warp marker wholly within your territory, and it is
          expended. On its activation in the second, set it up with either order, where it can be
          placed: wholly within your drop zone, or contesting your Warp marker and wholly within
          your territory. It then activates as usual, but with at most 2AP and 4" of movement. While
          in the warp, it can't be your one ready operative for Malicious Narcissism.
