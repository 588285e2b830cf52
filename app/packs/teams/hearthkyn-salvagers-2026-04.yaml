name: Hearthkyn Salvagers
version: "2026-04"
faction: Leagues of Votann
accent: "#d9772b"
search_words: [Squats]
aliases: [Hearthkyn Salvager, Hearthkyn, Salvagers]
prefixes: [Hearthkyn Salvager, Hearthkyn]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of August 2026, from the April 2026 team rules.
checked: 2026-12-31
classified: true
playstyle: Slow, well-armoured gunners hold objectives and turn Grudges into critical hits.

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
    tokens: [{name: Grudge, held_by: enemy, most: 99}]
    odds:
      - {label: 1 token, normals_to_crits: 1}
      - {label: 1 token, weapon_rules: [Accurate], uncounted: true}
      - {label: 2 tokens, normals_to_crits: 2}
      - {label: 2 tokens, weapon_rules: [Accurate], uncounted: true}
      - {label: 3 tokens, normals_to_crits: 3}
      - {label: 3 tokens, weapon_rules: [Accurate], uncounted: true}
    text: >-
      Each time an enemy incapacitates a friendly SALVAGER, that enemy gains a Grudge token for the
      rest of the battle. When a friendly SALVAGER shoots, fights or retaliates against an enemy,
      each of your Grudge tokens on that enemy lets you retain one normal success as a critical
      success, even one from Accurate. This doesn't spend the tokens.

ploys:
  - name: Need Keeps
    kind: strategy
    odds:
      - {weapon_kind: melee, add_attacks: 1, attacks_limit: 4}
      - {weapons: [Concussion gauntlet, Concussion knux, Plasma weapon], add_rules: [Balanced]}
      - {operatives: [Field Medic], weapons: [Plasma knife], add_rules: [Balanced]}
    text: >-
      Pick an objective marker or one of your mission markers. If any friendly SALVAGER contests
      that marker, your total APL for controlling it is 1 higher, on top of any APL changes.
      Friendly SALVAGERS within 3" of the marker have +1 Atk on their melee weapons, up to Atk 4; a
      weapon already at Atk 4 has Balanced.
  - name: Toil Earns
    kind: strategy
    odds:
      - {normals_to_crits: 1}
      - {weapon_rules: [Accurate], uncounted: true}
    text: >-
      Pick an objective marker or one of your mission markers. Each enemy within 3" of that marker
      counts as having one more Grudge token.
  - name: Wrought Defence
    kind: strategy
    odds:
      - {failed_save_pair_to_normal: true}
      - {during: [shot], in_cover: true, uncounted: true}
      - {during: [shot], against: {weapon_rules: [Piercing, Piercing Crits]}, uncounted: true}
    text: >-
      When a friendly SALVAGER is shot and your defence dice show no more than one success after
      re-rolls, you can retain one fail as a normal success.
  - name: Proximate Firepower
    kind: strategy
    odds: [{weapon_kind: ranged, improve_hit: 1, hit_limit: 3}]
    text: >-
      When a friendly SALVAGER shoots an enemy within 6" of it, its ranged weapons' Hit improves by
      1, to 3+ at best. Unlike other stat changes, this can start or stop partway through an action.
  - name: The Ancestors Are Watching
    kind: firefight
    odds: [{during: [shooting, fighting], ignore_injury: true}]
    text: >-
      Use during a friendly SALVAGER's activation. In the rest of that activation, it can perform
      one Shoot or Fight action for free, and you can ignore what being injured does to its weapons'
      stats.
  - name: Worth It
    kind: firefight
    text: >-
      Use as a friendly SALVAGER is incapacitated. Before you remove it, it can perform one mission
      action for free.
  - name: Sturdy
    kind: firefight
    odds: [{during: [shot], uncounted: true}]
    text: >-
      Use as you collect defence dice for a friendly SALVAGER that is being shot. All the attacker's
      retained critical successes become normal successes. Weapon rules already resolved, such as
      Piercing Crits, keep their effect.
  - name: Engage to Acquire
    kind: firefight
    odds: [{during: [shooting, fighting], add_rules: [Relentless]}]
    text: >-
      Use after rolling attack dice for a friendly SALVAGER that is shooting or fighting an enemy,
      if that enemy controls an objective marker or one of your mission markers. Re-roll as many of
      those dice as you like.

equipment:
  - name: Plasma Knives
    text: >-
      Every friendly SALVAGER has this melee weapon. The FIELD MEDIC uses its own plasma knife,
      which is better.
    melee: &knife
      - Plasma knife | 3 | 4+ | 3/5 | Lethal 5+
    effects:
      - {excluding: [Field Medic], melee: *knife}
  - name: Climbing Rigs
    text: >-
      In each friendly SALVAGER's activation, you can either count its climb up as 2" vertically,
      however high it is, or ignore the height of its drop.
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
      Choose one beam line for the shot. As soon as you retain a critical success, it inflicts D3
      damage on every operative on that line except the target; roll separately for each. An
      operative is on the line if a targeting line from the shooter to its base passes over the
      target's base and through no Heavy terrain.
  - name: Force Impact
    odds: [{label: After a Charge, during: [fighting], add_rules: [Brutal]}]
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
          STRATEGIC GAMBIT, if this operative is in the killzone. Give one enemy a Grudge token. If
          at least three friendly SALVAGERS are incapacitated, you can give two enemies one each.
      - name: Weavefield Crest
        once_per: battle
        odds: [{ignore_normal_hits: 1}]
        text: >-
          Once per battle, you can ignore the Normal Dmg that one attack die inflicts on this
          operative.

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
        odds:
          - always: true
            during: [fighting, retaliating]
            no_enemy_assists: true
            reduce_normal_from: 4
            last_strike: true
        text: >-
          When this operative fights or retaliates, no enemy can assist, and this operative takes 1
          less damage from Normal Dmg of 4 or more. If it is incapacitated in that fight, you can
          strike with one unresolved success before removing it.
      - name: Knux Smash
        ap: 1
        text: >-
          Pick an enemy in this operative's control range. You can push that enemy up to 3", to
          somewhere it can be placed. Pushed or not, it takes D3+1 damage, and if the D3 shows 3 it
          has -1 APL until the end of its next activation. This operative can then at once Charge up
          to 3" for free, even if it has Charged in this activation.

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
          In each turning point, you can save the first other friendly SALVAGER that would be
          incapacitated within 3" of this medic and visible to it. The patient stays on 1 wound and
          can't be incapacitated during that action. After the action, it can Dash for free,
          finishing in the medic's control range. If the patient was activating, its activation
          ends. Each of the two has -1 APL until the end of its own next activation.

          You can't do this if either is in an enemy's control range, or if the medic is
          incapacitated or would be a primary or secondary target of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          Pick a friendly SALVAGER in this operative's control range, unless Medic! saved it this
          turning point. The one you pick regains up to 2D3 lost wounds. This operative can't do
          this while in an enemy's control range.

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
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag, krak, smoke and stun grenades (universal equipment),
          and spends none of your kill team's limited uses. The Hit of its frag and krak grenades
          improves by 1.
      - name: Vâyr-3 Utility Grenade
        ap: 1
        text: >-
          Place a Utility Grenade marker within 6" of this operative, either visible to it or on
          Vantage terrain of a feature visible to it. Pick Up Marker and mission actions cost 1 more
          AP for any operative within 3" of the marker. Roll a D3 in the next Ready step, and remove
          the marker after that many activations, or when that turning point ends if sooner. This
          operative can't do this while in an enemy's control range.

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
          In any action that moves it, this operative can FLY instead. Remove it and set it up again
          where it can be placed, wholly within its Move of where it was, measured horizontally. For
          a Dash the distance is 3", and a Charge adds nothing. It can land in an enemy's control
          range only with a Charge. Under close quarters rules, you can't measure over or through
          Wall terrain, or land beyond an access point such as an open hatchway.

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
          SUPPORT. Pick another friendly SALVAGER anywhere in the killzone. The one you pick has +1
          APL until the end of its next activation. This operative can't do this while in an enemy's
          control range.
      - name: System Jam
        tokens: [{name: System Jam, held_by: enemy}]
        ap: 1
        text: >-
          Give a System Jam token to an enemy that is a valid target for this operative and doesn't
          have one. That enemy can't be activated until all enemies without such a token are
          expended, and it loses the token only when it is activated. This operative can't do this
          while in an enemy's control range.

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
        odds:
          - {label: Attack marker, aura: true, add_rules: [Balanced]}
          - {label: Defence marker, aura: true, defence_reroll: balanced}
        text: >-
          STRATEGIC GAMBIT, if this operative is in the killzone. Place one of these markers
          anywhere in the killzone until the next Ready step.

          Attack: Friendly SALVAGERS' weapons have Balanced when they shoot, fight or retaliate
          against an enemy within 3" of the marker.

          Defence: You can re-roll one defence die when an enemy shoots a friendly SALVAGER that is
          within 3" of the marker.
      - name: Accelerated Appraisal
        ap: 1
        text: >-
          Remove your Attack or Defence marker, if one is out, and then place either of them
          anywhere in the killzone. This operative can't do this while in an enemy's control range.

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
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point, each
          time a friendly SALVAGER within 3" of this operative shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. This operative
          can't Spot while in an enemy's control range.
      - name: Pan Spectral Scan
        ap: 1
        odds: [{aura: true, weapon_kind: ranged, add_rules: [Accurate 1, Saturate]}]
        text: >-
          Place your Pan Spectral Scan marker anywhere in the killzone. Friendly SALVAGERS' ranged
          weapons have Accurate 1 and Saturate against an enemy within 3" of the marker. Remove the
          marker when this operative is next activated, repeats this action or is incapacitated.
          This operative can't do this while in an enemy's control range.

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
        text: Once in each of this operative's activations, a mission action costs it 1 less AP.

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
        odds: [{during: [shot, fighting, retaliating], uncounted: true}]
        text: >-
          This applies while this operative is contesting any objective marker, or a mission marker
          of yours. Each time an enemy shoots, fights or retaliates against it, you can reduce the
          damage it takes from one success by 1 in the Resolve Attack Dice step.
