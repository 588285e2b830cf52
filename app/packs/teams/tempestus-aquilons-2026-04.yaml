name: Tempestus Aquilons
version: "2026-04"
faction: Imperium
search_words: [Astra Militarum, Imperial Guard, Scions]
aliases: [Tempestus Aquilon, Aquilons]
prefixes: [Tempestus Aquilon, Aquilon]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the June 2025 team rules.
notes:
  - >-
    A later update, from about August 2026, appears to let the PRECURSOR Dash its full distance
    after a Charge. That is not included here.

selection:
  slots:
    - {count: 1, from: [Tempestor]}
    - {count: 1, from: [Servo-sentry]}
    - count: 9
      name: other operatives
      from: [Grenadier, Gunfighter, Gunner, Marksman, Precursor, Trooper]
  repeatable: [Gunner, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}

ready_made:
  operatives:
    - Tempestor with Hot-shot laspistol, Power weapon
    - Servo-sentry with Hot-shot volley gun
    - Grenadier
    - Gunfighter
    - Gunner with Melta carbine
    - Gunner with Plasma carbine
    - Marksman
    - Precursor
    - Trooper
    - Trooper
    - Trooper
  equipment: [Tempestus Daggers, Combat Stimms, Drop Augury, Remote Overseer]

faction_rules:
  - name: Drop Insertion
    text: >-
      Set up your first third of the team as usual. Each later third can instead wait above, off
      the killzone, all of it or none. For each that does, put a Drop marker wholly within your
      drop zone.

      STRATEGIC GAMBIT, first and second turning points: move your Drop markers up to 4"
      horizontally (through Wall terrain too, in close quarters).

      An operative above activates as usual in the Firefight phase, and either is expended or lands
      (see Landing). More than half of your operatives must have been in the killzone by the time
      the first turning point ends.

      Take away one Drop marker as you ready operatives in the second turning point, and one in the
      third. Anyone still above as the second ends is incapacitated.
  - name: Landing
    text: >-
      Part of Drop Insertion. Set the operative up, with either order, where it can be placed:
      within 3" horizontally of one of your Drop markers, or wholly within your drop zone. None of
      its base can be beneath Vantage terrain, and only a PRECURSOR can land in an enemy's control
      range. This counts as a Reposition and costs its AP; the activation then goes on. The
      operative is obscured until the next activation ends, or the turning point if sooner.
  - name: Grav-chute
    text: A friendly AQUILON's drops cost no vertical distance.

ploys:
  - name: Sudden Offensive
    kind: strategy
    text: >-
      Let x be half of your AQUILONS that are not incapacitated, rounded up. The first x that you
      activate this turning point each have Balanced on their weapons for that activation.
  - name: Maintain Momentum
    kind: strategy
    text: Friendly AQUILONS' weapons have Severe when they shoot or fight a ready enemy.
  - name: Eye Above
    kind: strategy
    text: >-
      Pick an enemy. It and every enemy within 3" of it get a Detected token for this turning point.
      When one of them shoots a friendly AQUILON, you can re-roll one defence die. When one fights
      or retaliates against a friendly AQUILON, one of your blocks can stop two unresolved
      successes.
  - name: Drop and Secure
    kind: strategy
    text: >-
      Pick a marker. Until the next Ready step, if any friendly AQUILON contests it, your total APL
      for controlling it is 1 higher (on top of any APL changes). Friendly AQUILONS within 3" of it
      have +1 Atk on melee weapons, up to Atk 4.
  - name: Hot Drop
    kind: firefight
    text: >-
      Use after rolling a friendly AQUILON's attack dice against a target within 6". It must be
      wholly within enemy territory, or in this activation have landed, or dropped from Vantage
      terrain 2" or more above the killzone floor. Re-roll any attack dice you like.
  - name: Adjust Coordinates
    kind: firefight
    text: >-
      Use as a friendly AQUILON lands. It can land within 5" horizontally of one of your Drop
      markers, but can't Dash, Shoot or Fight this turning point.
  - name: Tempestus Exemplars
    kind: firefight
    text: >-
      Use in the activation of a friendly AQUILON with APL 2 or less (not the SERVO-SENTRY). In that
      activation, Pick Up Marker, Place Marker or a mission action costs it 1 less AP.
  - name: Progena
    kind: firefight
    text: >-
      Use as you activate a friendly AQUILON (not the SERVO-SENTRY). It heals up to 2D3 wounds, and
      can disregard APL changes for that activation.

equipment:
  - name: Tempestus Daggers
    aliases: [Tempestus Dagger]
    text: Every friendly AQUILON but the SERVO-SENTRY gains this. The PRECURSOR's own is better.
    melee: &dagger
      - Tempestus dagger | 3 | 4+ | 3/4
    effects:
      - {excluding: [Servo-sentry, Precursor], melee: *dagger}
  - name: Combat Stimms
    text: Being injured need not reduce a friendly AQUILON's Move.
  - name: Drop Augury
    once_per: battle
    text: >-
      Once per battle, as you activate a friendly AQUILON that is above, and before it lands or is
      expended, you can move one Drop marker again (up to 4" horizontally), but no nearer the enemy
      drop zone.
  - name: Remote Overseer
    once_per: battle
    text: Once per battle, you can re-roll your die in the initiative roll-off.

weapon_rules:
  - name: Concealed Position
    text: Usable only in the operative's first Shoot action of the battle.
  - name: Salvo
    text: >-
      Pick one or two different valid targets, neither in a friendly operative's control range.
      Shoot each, in either order, rolling separately.

operatives:
  - name: Tempestor
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, LEADER, TEMPESTOR]
    ranged:
      - Hot-shot lascarbine | 4 | 3+ | 3/4
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
      - Relic bolt pistol | 4 | 3+ | 3/5 | Range 8", Lethal 5+
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Fists | 3 | 3+ | 2/3
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Hot-shot laspistol; Power weapon
      - Hot-shot lascarbine; Fists
      - Relic bolt pistol; Chainsword
    abilities:
      - name: Tempestus Veteran
        once_per: battle
        text: >-
          Once per battle, a firefight ploy costs 0CP: one for which this is the specified AQUILON,
          or Command Re-roll on one of its attack or defence dice.
      - name: Command
        ap: 1
        text: >-
          SUPPORT. Pick another friendly AQUILON (not the SERVO-SENTRY) within 6" of this operative
          and visible to it. That one has +1 APL until its next activation ends. Not while this
          operative is in an enemy's control range.

  - name: Servo-sentry
    apl: 2
    move: 4"
    save: 3+
    wounds: 10
    base: 40
    keywords: [TEMPESTUS AQUILON, IMPERIUM, SERVO-SENTRY]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Hot-shot volley gun (focused) | 5 | 4+ | 3/4 | Piercing Crits 1
      - Hot-shot volley gun (sweeping) | 4 | 4+ | 3/4 | Piercing Crits 1, Torrent 1"
    options:
      - Flamer or Grenade launcher or Hot-shot volley gun
    abilities:
      - name: Machine
        text: >-
          Its only actions are Reposition, Dash, Fall Back and Shoot, and its only weapons are those
          on its datacard. It never retaliates or assists.
        effects:
          - {on_equipment: Explosive Grenades, line: The SERVO-SENTRY can't use them.}
          - {on_equipment: Utility Grenades, line: The SERVO-SENTRY can't use them.}
      - name: Turret
        text: It can Shoot twice in its activation.

  - name: Grenadier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GRENADIER]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
      - Melta bomb | 4 | 3+ | 5/3 | Range 3", Devastating 3, Heavy (Reposition only), Limited 1, Piercing 2
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Grenadier
        text: >-
          It always has the universal frag, krak, smoke and stun grenades, and spends none of your
          team's uses. Its frag and krak grenades have Hit improved by 1.

  - name: Gunfighter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GUNFIGHTER]
    ranged:
      - Hot-shot laspistols (focused) | 4 | 3+ | 3/4 | Range 8", Ceaseless, Rending
      - Hot-shot laspistols (salvo) | 4 | 4+ | 3/4 | Range 8", Salvo
    melee:
      - Hot-shot laspistols (point-blank) | 4 | 3+ | 3/4 | Ceaseless
    abilities:
      - name: Gunfight
        text: >-
          When an enemy within 8" shoots it, count the attack dice discarded as fails. Once that
          action ends, and before anyone incapacitated (even this operative) is removed, it can
          Shoot back for free; you can switch it to Engage. It must target that enemy with the
          focused profile, and rolls one die more than you counted, four at most.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GUNNER]
    ranged:
      - Melta carbine | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma carbine (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma carbine (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Fists | 3 | 4+ | 2/3
    options:
      - Melta carbine or Plasma carbine

  - name: Marksman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, MARKSMAN]
    ranged:
      - Hot-shot long-las (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Hot-shot long-las (mobile) | 4 | 3+ | 3/4
      - Hot-shot long-las (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Sniper's Vantage
        text: >-
          From Vantage terrain, its long-las (any profile) has Severe against an Engage target 2" or
          more below it.

  - name: Precursor
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, PRECURSOR]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Tempestus dagger | 4 | 3+ | 3/4 | Ceaseless, Lethal 5+
    abilities:
      - name: Vicious Knife Fighter
        text: >-
          When it fights, you can resolve your second attack die straight after your first, ahead of
          your opponent.
      - name: Dynamic
        text: >-
          Straight after it performs Shoot or Fight, it can Dash for free. A Charge earlier in the
          activation doesn't prevent this, but limits it to that Charge's unused distance, 3" at
          most.

  - name: Trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, TROOPER]
    ranged:
      - Hot-shot lascarbine | 4 | 3+ | 3/4
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Rapid Insertion
        once_per: battle
        text: >-
          STRATEGIC GAMBIT, first turning point. All your TROOPERS that are wholly within your drop
          zone can Reposition for free, finishing wholly within 3" of it.
      - name: Swift Landing
        text: It can land within 4" horizontally of one of your Drop markers, not 3".
