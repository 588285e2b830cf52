name: Goremongers
version: "2026-04"
faction: Chaos
accent: "#b81f24"
search_words: [Khorne]
aliases: [Goremonger]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Eight fast melee fighters who fill their gore tanks with kills and drain them for bursts of power.

selection:
  slots:
    - {count: 1, from: [Blood Herald]}
    - count: 7
      name: operatives besides the BLOOD HERALD
      from: [Aspirant, Bloodtaker, Impaler, Inciter, Skullclaimer, Stalker]
  repeatable: [Aspirant]

ready_made:
  operatives: [Blood Herald, Bloodtaker, Impaler, Inciter, Skullclaimer, Stalker, Aspirant, Aspirant]
  equipment: [Gory Totem, Bloody Cadaver, Chaos Sigil, Wrist Chains]

faction_rules:
  - name: Runes of Khorne
    odds:
      - {always: true, most_damage_per_shot: 8}
    text: >-
      Each friendly GOREMONGER can lose at most 8 wounds in any one Shoot action.
  - name: Gore Tanks
    tokens: [{name: Gore Tank, held_by: friendly, most: 2, start: 1, levels: [empty, half, full]}]
    text: >-
      Every friendly GOREMONGER has a GORE TANK, which is empty, half or full, and starts at half. A
      tank rises or falls one level at a time, never past full or empty. You can raise a
      GOREMONGER's tank when it incapacitates an operative in its control range, or one that is
      visible to it and within 2".
  - name: Sanguavitae
    text: >-
      To use a SANGUAVITAE rule (Rejuvenate, Mania, Fury, Rake, Surge or Rage) for a friendly
      GOREMONGER, lower its GORE TANK by one level. You can use at most two of these rules in an
      activation or counteraction, and they must be different. You can't use both Mania and Fury in
      one activation.
  - name: Rejuvenate
    text: >-
      SANGUAVITAE. Use before or after an action in a friendly GOREMONGER's activation or
      counteraction. That operative regains up to D3+1 lost wounds.
  - name: Mania
    text: >-
      SANGUAVITAE. Use before or after an action in a friendly GOREMONGER's activation. That
      operative has +1 APL until its next activation starts.
  - name: Fury
    text: >-
      SANGUAVITAE. Use before or after an action in a friendly GOREMONGER's activation. That
      operative can Fight twice in this activation, and the second Fight is free.
  - name: Rake
    odds: [{during: [fighting], charge_d3_plus: 0}]
    text: >-
      SANGUAVITAE. Use when a friendly GOREMONGER Charges in its activation. When that move ends,
      you can deal D3 damage to one enemy in your operative's control range.
  - name: Surge
    text: >-
      SANGUAVITAE. Use when a friendly GOREMONGER performs Charge or Reposition. That operative has
      +1" Move for the action.
  - name: Rage
    odds: [{during: [fighting], add_attacks: 1}]
    text: >-
      SANGUAVITAE. Use when a friendly GOREMONGER performs Fight. That operative's melee weapons
      have +1 Atk for the action.

ploys:
  - name: Enhanced Violence
    kind: strategy
    odds:
      - {label: Half tank, weapon_kind: melee, add_rules: [Balanced]}
      - {label: Full tank, weapon_kind: melee, add_rules: [Relentless]}
    text: >-
      A friendly GOREMONGER's melee weapons have Balanced while its GORE TANK is at half, or
      Relentless while the tank is full.
  - name: Augmented Endurance
    kind: strategy
    odds:
      - {label: Half tank, defence_reroll: balanced}
      - {label: Full tank, defence_reroll: relentless}
    text: >-
      When a friendly GOREMONGER is shot, you can re-roll one defence die if its GORE TANK is at
      half, or any of your defence dice if the tank is full.
  - name: Gory Tenacity
    kind: strategy
    odds: [{during: [fighting, retaliating], halve_first_hit: true}]
    text: >-
      When a friendly GOREMONGER fights or retaliates, the first strike against it in each sequence
      deals half damage, rounded up, but can't be cut below 2.
  - name: Hunt for Blood
    kind: strategy
    text: >-
      Pick a friendly GOREMONGER, and switch it to Engage if it has a Conceal order. It can at once
      Charge up to 3" for free.
  - name: Unbridled Aggression
    kind: firefight
    odds: [{during: [fighting], add_rules: [Severe]}]
    text: >-
      Use as the Roll Attack Dice step ends, when a friendly GOREMONGER fights in an activation in
      which it charged. Its melee weapons have Severe for that sequence.
  - name: Gorethirst
    kind: firefight
    text: >-
      Use when you would counteract. You can pick a friendly GOREMONGER with a Conceal order to do
      so, but must first change its order to Engage. It can only Charge, Fight or Shoot in that
      counteraction.
  - name: Destructive Demise
    kind: firefight
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Use when a friendly GOREMONGER is incapacitated, before you remove it. One enemy in its
      control range takes damage that depends on your operative's GORE TANK: D3 if empty, D3+1 if
      half, or D3+2 if full.
  - name: Lacerate Flesh
    kind: firefight
    text: >-
      Use when a friendly GOREMONGER with an empty GORE TANK is activated or counteracts. Raise its
      tank to half. When that activation or counteraction ends, lower the tank one level, which pays
      for no SANGUAVITAE rule. If the tank is already empty by then, the operative takes D3 damage
      instead.

equipment:
  - name: Gory Totem
    odds: [{enemy_weapon: {no_rerolls: true}}]
    text: >-
      Before the battle, you can set up one Gory Totem marker wholly within your territory, over 2"
      from every marker except your Bloody Cadaver. Enemies within 3" of the totem can't re-roll
      attack dice when they shoot, fight or retaliate.
  - name: Bloody Cadaver
    text: >-
      Before the battle, you can set up one Bloody Cadaver marker wholly within your territory, over
      2" from every marker except your Gory Totem. Friendly GOREMONGERS can carry the cadaver with
      Pick Up Marker. In each Ready step, you can raise the GORE TANK of one friendly GOREMONGER
      that controls the cadaver and isn't in an enemy's control range.
  - name: Chaos Sigil
    once_per: turning point
    odds: [{reduce_piercing: 1}]
    text: >-
      Once per turning point, just before rolling defence dice for a friendly GOREMONGER that is
      being shot, you can lower the weapon's Piercing by 1 for that sequence. Piercing 1 then does
      nothing.
  - name: Wrist Chains
    once_per: turning point
    text: >-
      Once per turning point, as you pick the weapon for a friendly GOREMONGER's Shoot action, its
      chainblade, chainglaive, great chainaxe or pickrippers can count as a ranged weapon with Range
      2" for that action. A great chainaxe used this way loses Brutal.
    effects:
      - weapons: [Chainblade, Chainglaive, Pickrippers]
        line: Once per turning point, it can Shoot with its melee weapon at Range 2".
      - weapons: [Great chainaxe]
        line: Once per turning point, it can Shoot with its great chainaxe at Range 2", without Brutal.

weapon_rules:
  - name: Drag
    text: >-
      When you shoot with this weapon, at the start of the Resolve Attack Dice step and before any
      damage, you can pull the target up to 2" for each of your unblocked successes. The target must
      end where it can be placed, as near the shooter as your chosen distance allows. Move it in
      straight segments, each rounded up to a whole inch, and don't count the vertical distance of
      drops.
  - name: Prey
    text: >-
      When you shoot with this weapon, in the Resolve Attack Dice step and after any Drag, you can
      discard as many of your unblocked successes as you like, so that they deal no damage.
  - name: Ritual
    text: >-
      The first time in each sequence that this weapon damages an operative in its user's control
      range, you can raise the user's GORE TANK. Incapacitating that operative raises it again as
      usual.

operatives:
  - name: Blood Herald
    apl: 2
    move: 7"
    save: 5+
    wounds: 11
    base: 32
    keywords: [GOREMONGER, CHAOS, LEADER, BLOOD HERALD]
    ranged:
      - Icon of Khorne | 4 | 2+ | 4/4 | Range 8", Saturate
    melee:
      - Chainblade | 4 | 3+ | 4/5 | Rending
    abilities:
      - name: Khorne's Favour
        text: >-
          Once in each of this operative's activations, before or after an action, you can raise its
          GORE TANK from empty to half.
      - name: Impending Apotheosis
        once_per: battle
        odds: [{ignore_normal_hits: 1}]
        text: >-
          Once per battle, you can ignore the Normal Dmg that one attack die deals to this
          operative.

  - name: Aspirant
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, ASPIRANT]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Chainglaive | 4 | 3+ | 4/5 | Rending
    abilities:
      - name: Obsessive Bloodlust
        text: >-
          Once in each of its activations, when this operative ends a Fight action outside every
          enemy's control range, it can at once Charge up to 2" for free. It can do so even if it
          has already Charged, and can still Charge, Dash or Reposition later in that activation.

  - name: Bloodtaker
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, BLOODTAKER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Ritual blade | 4 | 3+ | 3/5 | Ritual
    abilities:
      - name: Transfusion Ritual
        ap: 1
        text: >-
          Lower this operative's GORE TANK. Instead of using a SANGUAVITAE rule, you can then raise
          the tank of another friendly GOREMONGER within 8" of this operative. This operative can't
          do this with an empty tank, or while in an enemy's control range.

  - name: Impaler
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, IMPALER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
      - Fleshskewer (ranged) | 4 | 3+ | 4/5 | Range 8", Stun, Drag, Prey
    melee:
      - Fleshskewer (stab) | 4 | 3+ | 3/4

  - name: Inciter
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, INCITER]
    ranged:
      - Dual autopistols (focused) | 4 | 3+ | 2/2 | Range 8", Ceaseless, Devastating 1, Rending
    melee:
      - Dual autopistols (point-blank) | 4 | 3+ | 3/4 | Ceaseless, Rending
    abilities:
      - name: Incite the Hunt
        tokens: [{name: Bleeding, held_by: enemy}]
        text: >-
          When this operative incapacitates an enemy from over 2" away, you can raise the GORE TANK
          of one friendly GOREMONGER within 8" of that enemy, before the enemy is removed.

          An enemy that survives damage from either profile of the dual autopistols gains one of
          your Bleeding tokens, unless it has one. Before or after an action in its activation or
          counteraction, a friendly GOREMONGER within 8" of that enemy can remove the token to raise
          its own GORE TANK.
      - name: Dash and Spray
        ap: 1
        text: >-
          This operative performs a free Dash and a free Shoot with dual autopistols (focused), and
          you choose which comes first. It can't do this with a Conceal order, or while in an
          enemy's control range.

  - name: Skullclaimer
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, SKULLCLAIMER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Great chainaxe | 4 | 3+ | 5/6 | Brutal
    abilities:
      - name: Brutish
        odds: [{always: true, crits_as_normal: true}]
        text: >-
          When an attack die would deal Critical Dmg to this operative, you can have it deal Normal
          Dmg instead.
      - name: Claim Skull
        once_per: turning point
        text: >-
          Once per turning point, you gain 1CP when this operative's great chainaxe incapacitates an
          enemy.

  - name: Stalker
    apl: 2
    move: 7"
    save: 5+
    wounds: 10
    base: 32
    keywords: [GOREMONGER, CHAOS, STALKER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Pickrippers | 4 | 3+ | 4/5 | Rending
    abilities:
      - name: Climbing Picks
        text: >-
          When this operative climbs up, you can count the vertical distance as 2", however high the
          climb is.
      - name: Rooftop Stalker
        odds: [{during: [fighting], add_rules: [Relentless]}]
        text: >-
          This operative's melee weapons have Relentless when it fights an enemy that is on Vantage
          terrain, or fights in an activation in which it dropped from Vantage terrain. In both
          cases, the terrain must be 2" or more above the killzone floor.
