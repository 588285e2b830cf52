name: Hearthkyn Salvagers
version: "2026-04"
faction: Leagues of Votann
search_words: [Squats]
aliases: [Hearthkyn Salvager, Hearthkyn]
prefixes: [Hearthkyn Salvager, Hearthkyn]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys checked against an August 2026 copy of the team rules.
notes:
  - >-
    Two clauses come from that August copy and may be newer than April 2026: ignoring injury in The
    Ancestors Are Watching, and changing Hit partway through an action in Proximate Firepower.

selection:
  slots:
    - {count: 1, from: [Theyn]}
    - count: 9
      name: operatives besides the THEYN
      from: [Dôzr, Field Medic, Grenadier, Gunner, Jump Pack Warrior, Kinlynk, Kognitâar, Lokâtr,
             Lugger, Warrior]
  repeatable: [Gunner, Warrior]
  limits:
    - {operatives: [Gunner], max: 3, different_loadouts: true}
  extra_equipment:
    - {operative: Lugger, because: Well Supplied}

ready_made:
  operatives:
    - Theyn with EtaCarn plasma pistol, Plasma weapon
    - Dôzr
    - Field Medic
    - Grenadier
    - Gunner with HYLas rotary cannon
    - Gunner with Magna rail rifle
    - Jump Pack Warrior
    - Kinlynk with Autoch-pattern bolter
    - Kognitâar with Ion blaster
    - Lugger with Autoch-pattern bolter
  equipment: [Plasma Knives, Climbing Rigs, Excavation Tools, Writ of Claim, Light Barricades]

faction_rules:
  - name: Grudge
    text: >-
      An enemy gets a Grudge token each time it incapacitates a friendly SALVAGER, and keeps it all
      battle. When a friendly SALVAGER shoots, fights or retaliates against an enemy, each of your
      Grudge tokens on it lets you keep one normal success as a critical, even one from Accurate.
      This doesn't spend the tokens.

ploys:
  - name: Need Keeps
    kind: strategy
    text: >-
      Pick an objective marker or a mission marker of yours. If any friendly SALVAGER contests it,
      your total APL for controlling it is 1 higher (on top of any APL changes). Friendly SALVAGERS
      within 3" of it have +1 Atk on melee weapons, up to Atk 4; a weapon already at Atk 4 gains
      Balanced.
  - name: Toil Earns
    kind: strategy
    text: >-
      Pick an objective marker or a mission marker of yours. Enemies count one extra Grudge token
      while within 3" of it.
  - name: Wrought Defence
    kind: strategy
    text: >-
      When a friendly SALVAGER is shot and you roll no more than one success, after re-rolls, you
      can keep one fail as a normal success.
  - name: Proximate Firepower
    kind: strategy
    text: >-
      Friendly SALVAGERS shooting an enemy within 6" have Hit improved by 1, to 3+ at best. Unlike
      other stat changes, this can start or stop partway through an action.
  - name: The Ancestors Are Watching
    kind: firefight
    text: >-
      Use in a friendly SALVAGER's activation. For the rest of it, that operative has one free Shoot
      or Fight, and being injured need not affect its weapons' stats.
  - name: Worth It
    kind: firefight
    text: >-
      Use as a friendly SALVAGER is incapacitated. Before removal, it gets one mission action for
      free.
  - name: Sturdy
    kind: firefight
    text: >-
      Use as you collect defence dice for a friendly SALVAGER being shot. All the shooter's retained
      criticals become normal successes. Weapon rules already resolved, such as Piercing Crits,
      stand.
  - name: Engage to Acquire
    kind: firefight
    text: >-
      Use after rolling for a friendly SALVAGER that shoots or fights an enemy in control of an
      objective marker or a mission marker of yours. Re-roll any attack dice you like.

equipment:
  - name: Plasma Knives
    text: Every friendly SALVAGER gains this. The FIELD MEDIC keeps its own, which is better.
    melee: &knife
      - Plasma knife | 3 | 4+ | 3/5 | Lethal 5+
    effects:
      - {excluding: [Field Medic], melee: *knife}
  - name: Climbing Rigs
    text: >-
      In each friendly SALVAGER's activation, you can either count its climb up as 2" vertically,
      however high, or count no vertical distance for its drop.
  - name: Excavation Tools
    text: >-
      Pick Up Marker costs friendly SALVAGERS 1 less AP, and contesting the marker is enough: they
      need not control it.
  - name: Writ of Claim
    once_per: battle
    text: >-
      Once per battle, you can re-roll your die after the initiative roll-off, if your SALVAGERS
      contest at least two objective markers.

weapon_rules:
  - name: Beam
    text: >-
      Choose one beam line for the shot. Each critical success that you retain at once deals D3
      damage to every operative on it except the target; roll for each. An operative is on the line
      if a targeting line from the shooter to its base passes over the target's base and through no
      Heavy terrain.
  - name: Force Impact
    text: The weapon has Brutal when its bearer fights after a Charge in the same activation.

operatives:
  - name: Theyn
    apl: 2
    move: 5"
    save: 3+
    wounds: 9
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, LEADER, THEYN]
    ranged:
      - Autoch-pattern bolt pistol | 4 | 3+ | 3/4 | Range 8", Accurate 1
      - Autoch-pattern bolter | 4 | 4+ | 3/4 | Accurate 1
      - Bolt revolver | 4 | 3+ | 3/5 | Range 8"
      - EtaCarn plasma pistol | 4 | 4+ | 3/5 | Range 8", Piercing 1
      - Ion blaster | 4 | 4+ | 3/4 | Piercing Crits 1
      - Ion pistol | 4 | 3+ | 3/4 | Range 8", Piercing Crits 1
    melee:
      - Concussion gauntlet | 4 | 4+ | 5/7 | Brutal, Shock
      - Plasma weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - >-
        Autoch-pattern bolt pistol or Autoch-pattern bolter or Bolt revolver or EtaCarn plasma
        pistol or Ion blaster or Ion pistol; Concussion gauntlet or Plasma weapon
    abilities:
      - name: Eye of the Ancestors
        text: >-
          STRATEGIC GAMBIT, while it is in the killzone. Give one enemy a Grudge token. With at
          least three of your SALVAGERS incapacitated, you can give two enemies one each.
      - name: Weavefield Crest
        once_per: battle
        text: Once per battle, you can cancel the Normal Dmg that one attack die deals it.

  - name: Dôzr
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, DÔZR]
    ranged:
      - Autoch-pattern bolt pistol | 4 | 4+ | 3/4 | Range 8", Accurate 1
    melee:
      - Concussion knux | 4 | 3+ | 4/4 | Ceaseless, Lethal 5+, Shock
    abilities:
      - name: Brawler
        text: >-
          When it fights or retaliates, its foe gets no assists, and it takes 1 less damage from
          Normal Dmg of 4+. If incapacitated then, it can strike with one unresolved success before
          it is removed.
      - name: Knux Smash
        ap: 1
        text: >-
          Needs an enemy in its control range. You can push that enemy up to 3", to somewhere it can
          be placed. Pushed or not, it takes D3+1 damage, and if the D3 is a 3 it has -1 APL until
          its next activation ends. This operative can then at once Charge up to 3" for free, even
          if it has Charged this activation.

  - name: Field Medic
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, MEDIC, FIELD MEDIC]
    ranged:
      - Bolt revolver | 4 | 4+ | 3/5 | Range 8"
    melee:
      - Plasma knife | 4 | 4+ | 3/5 | Lethal 5+
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          Each turning point, you can save the first other friendly SALVAGER that would be
          incapacitated within 3" of this operative and visible to it. The patient is left on 1
          wound and can't be incapacitated in that action. Afterwards it can at once Dash for free,
          finishing in this operative's control range. Each of the two has -1 APL until its own next
          activation ends, and if the patient was activating, that activation ends. Not if either is
          in an enemy's control range, or this operative is incapacitated or would be a target
          (primary or secondary) of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          A friendly SALVAGER in its control range heals up to 2D3 wounds, unless Medic! saved that
          one this turning point. Not while this operative is in an enemy's control range.

  - name: Grenadier
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, GRENADIER]
    ranged:
      - Autoch-pattern bolt pistol | 4 | 4+ | 3/4 | Range 8", Accurate 1
      - C8 HX charge | 4 | 3+ | 4/6 | Range 4", Blast 1", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Grenadier
        text: >-
          It always has the universal frag, krak, smoke and stun grenades, and spends none of your
          team's uses. Its frag and krak grenades have Hit improved by 1.
      - name: Vâyr-3 Utility Grenade
        ap: 1
        text: >-
          Put a Utility Grenade marker within 6", either visible to this operative or on Vantage
          terrain of a feature visible to it. Pick Up Marker and mission actions cost 1 more AP for
          anyone within 3" of it. Roll a D3 in the next Ready step: the marker goes once that many
          activations are complete, or when that turning point ends if sooner. Not while in an
          enemy's control range.

  - name: Gunner
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, GUNNER]
    ranged:
      - EtaCarn plasma beamer | 4 | 4+ | 5/6 | Piercing 1, Beam
      - HYLas auto rifle | 4 | 4+ | 4/5 | Ceaseless, Rending
      - HYLas rotary cannon (focused) | 5 | 4+ | 4/5 | Ceaseless, Heavy (Reposition only), Saturate
      - HYLas rotary cannon (sweeping) | 4 | 4+ | 4/5 | Ceaseless, Heavy (Reposition only), Saturate, Torrent 1"
      - L7 missile launcher (blast) | 4 | 4+ | 3/5 | Blast 2"
      - L7 missile launcher (focused) | 4 | 4+ | 5/6 | Piercing 1
      - Magna rail rifle | 4 | 4+ | 4/2 | Devastating 3, Heavy (Dash only), Piercing 2
    melee:
      - Fists | 3 | 4+ | 2/3
    options:
      - >-
        EtaCarn plasma beamer or HYLas auto rifle or HYLas rotary cannon or L7 missile launcher or
        Magna rail rifle

  - name: Jump Pack Warrior
    apl: 2
    move: 8"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, JUMP PACK WARRIOR]
    ranged:
      - Autoch-pattern bolt pistol | 4 | 4+ | 3/4 | Range 8", Accurate 1
    melee:
      - Plasma weapon | 4 | 3+ | 4/6 | Lethal 5+, Force Impact
    abilities:
      - name: Jump Pack
        text: >-
          In any action that moves it, it can FLY instead: lift it and put it where it can be
          placed, wholly within its Move horizontally of where it was (3" for a Dash; a Charge adds
          nothing). Only a Charge can put it in an enemy's control range. In close quarters, you
          can't measure over or through Wall terrain, or put it on the far side of an access point,
          even an open hatchway.

  - name: Kinlynk
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, KINLYNK]
    ranged: &rifles
      - Autoch-pattern bolter | 4 | 4+ | 3/4 | Accurate 1
      - Ion blaster | 4 | 4+ | 3/4 | Piercing Crits 1
    melee:
      - Fists | 3 | 4+ | 2/3
    options: &either-rifle
      - Autoch-pattern bolter or Ion blaster
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Another friendly SALVAGER anywhere in the killzone has +1 APL until its next
          activation ends. Not while this operative is in an enemy's control range.
      - name: System Jam
        ap: 1
        text: >-
          Give a System Jam token to an enemy that is a valid target for this operative and has
          none. That enemy can't activate until all enemies without such a token are expended, and
          loses the token only when it activates. Not while this operative is in an enemy's control
          range.

  - name: Kognitâar
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, KOGNITÂAR]
    ranged: *rifles
    melee:
      - Fists | 3 | 4+ | 2/3
    options: *either-rifle
    abilities:
      - name: Tactician
        text: >-
          STRATEGIC GAMBIT, while it is in the killzone. Put one of these markers anywhere in the
          killzone until the next Ready step.

          Attack: friendly SALVAGERS have Balanced when they shoot, fight or retaliate against an
          enemy within 3" of it.

          Defence: you can re-roll one defence die when an enemy shoots a friendly SALVAGER within
          3" of it.
      - name: Accelerated Appraisal
        ap: 1
        text: >-
          Take away your Attack or Defence marker, if one is out, then put either of them anywhere
          in the killzone. Not while in an enemy's control range.

  - name: Lokâtr
    aliases: [Locâtr]
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, LOKÂTR]
    ranged: *rifles
    melee:
      - Fists | 3 | 4+ | 2/3
    options: *either-rifle
    abilities:
      - name: Spot
        ap: 1
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point, each
          time a friendly SALVAGER within 3" of this operative shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. Not while this
          operative is in an enemy's control range.
      - name: Pan Spectral Scan
        ap: 1
        text: >-
          Put your Pan Spectral Scan marker anywhere in the killzone. Friendly SALVAGERS have
          Accurate 1 and Saturate when they shoot an enemy within 3" of it. It goes when this
          operative next activates, repeats this action or is incapacitated. Not while in an enemy's
          control range.

  - name: Lugger
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, LUGGER]
    ranged: *rifles
    melee:
      - Fists | 3 | 4+ | 2/3
    options: *either-rifle
    abilities:
      - name: Well Supplied
        text: >-
          Your kill team can take one extra equipment option. You also get 1 extra CP in the
          battle's first Ready step.
      - name: I've Got It
        text: Once in each of its activations, a mission action costs it 1 less AP.

  - name: Warrior
    apl: 2
    move: 5"
    save: 3+
    wounds: 8
    base: 28
    keywords: [HEARTHKYN SALVAGER, LEAGUES OF VOTANN, WARRIOR]
    ranged: *rifles
    melee:
      - Fists | 3 | 4+ | 2/3
    options: *either-rifle
    abilities:
      - name: Secure Salvage
        text: >-
          While it contests an objective marker or a mission marker of yours, each time an enemy
          shoots, fights or retaliates against it, you can have one success deal it 1 less damage in
          the Resolve Attack Dice step.
