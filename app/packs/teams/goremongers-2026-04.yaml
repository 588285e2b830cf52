name: Goremongers
version: "2026-04"
faction: Chaos
search_words: [Khorne]
aliases: [Goremonger]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, ploys and equipment as of July 2026.
notes:
  - >-
    Rooftop Stalker follows the July 2026 card. Older printings count only Vantage terrain that is
    2" or more above the killzone floor.
  - >-
    By October 2026 the IMPALER has Piercing Crits 1 on its ranged fleshskewer and a Gore-fuel
    action, Obsessive Bloodlust works once per turning point for the whole team, and Enhanced
    Violence carries over to Wrist Chains. These changes are not included here.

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
    text: One Shoot action can take at most 8 wounds from each friendly GOREMONGER.
  - name: Gore Tanks
    text: >-
      Every friendly GOREMONGER has a GORE TANK, which is empty, half or full, and starts at half.
      It rises or falls one level at a time, never past full or empty. You can raise it when its
      owner incapacitates an operative that is in its control range, or visible to it and within 2".
  - name: Sanguavitae
    text: >-
      Lower a friendly GOREMONGER's GORE TANK to pay for one SANGUAVITAE rule: Rejuvenate, Mania,
      Fury, Rake, Surge or Rage. You can use at most two in an activation or counteraction, and they
      must differ. Mania and Fury can't share an activation.
  - name: Rejuvenate
    text: >-
      SANGUAVITAE, before or after an action in its activation or counteraction. It regains up to
      D3+1 wounds.
  - name: Mania
    text: >-
      SANGUAVITAE, before or after an action in its activation. It has +1 APL until its next
      activation starts.
  - name: Fury
    text: >-
      SANGUAVITAE, before or after an action in its activation. It can Fight twice in that
      activation, the second time for free.
  - name: Rake
    text: >-
      SANGUAVITAE, as it Charges in its activation. After the move, you can deal D3 damage to one
      enemy in its control range.
  - name: Surge
    text: SANGUAVITAE, as it Charges or Repositions. It has +1" Move for that action.
  - name: Rage
    text: SANGUAVITAE, as it performs Fight. Its melee weapons have +1 Atk for that action.

ploys:
  - name: Enhanced Violence
    kind: strategy
    text: >-
      A friendly GOREMONGER's melee weapons have Balanced while its GORE TANK is at half, or
      Relentless while it is full.
  - name: Augmented Endurance
    kind: strategy
    text: >-
      When a friendly GOREMONGER is shot, you can re-roll one defence die if its GORE TANK is at
      half, or any of them if it is full.
  - name: Gory Tenacity
    kind: strategy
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
    text: >-
      Use as the Roll Attack Dice step ends, when a friendly GOREMONGER fights in an activation in
      which it charged. Its melee weapons have Severe for that sequence.
  - name: Gorethirst
    kind: firefight
    text: >-
      Use when you would counteract. A friendly GOREMONGER with a Conceal order can be the one to do
      so. It first switches to Engage, and can only Charge, Fight or Shoot in that counteraction.
  - name: Destructive Demise
    kind: firefight
    text: >-
      Use before removing an incapacitated friendly GOREMONGER. One enemy in its control range takes
      D3 damage, +1 if the GOREMONGER's GORE TANK is at half or +2 if it is full.
  - name: Lacerate Flesh
    kind: firefight
    text: >-
      Use as a friendly GOREMONGER activates or counteracts with its GORE TANK empty. Raise the
      tank. When that activation or counteraction ends, lower it again, which pays for no
      SANGUAVITAE rule. If it is already empty by then, the operative takes D3 damage.

equipment:
  - name: Gory Totem
    text: >-
      One marker, which you can set up before the battle: wholly within your territory, over 2" from
      any marker but your Bloody Cadaver. Enemies within 3" of it can't re-roll attack dice when
      they shoot, fight or retaliate.
  - name: Bloody Cadaver
    text: >-
      One marker, which you can set up before the battle: wholly within your territory, over 2" from
      any marker but your Gory Totem. Friendly GOREMONGERS can carry it with Pick Up Marker. In each
      Ready step, one of them that controls it and is outside enemy control range can raise its GORE
      TANK.
  - name: Chaos Sigil
    once_per: turning point
    text: >-
      Once per turning point, just before rolling defence dice for a friendly GOREMONGER that is
      being shot, you can lower the weapon's Piercing by 1 for that sequence. Piercing 1 then does
      nothing.
  - name: Wrist Chains
    once_per: turning point
    text: >-
      Once per turning point, as you pick the weapon for a friendly GOREMONGER's Shoot action, its
      chainblade, chainglaive, great chainaxe or pickrippers can count as a ranged weapon with Range
      2" for that action. The great chainaxe loses Brutal when used so.
    effects:
      - weapons: [Chainblade, Chainglaive, Pickrippers]
        line: Once per turning point, it can Shoot with its melee weapon at Range 2".
      - weapons: [Great chainaxe]
        line: Once per turning point, it can Shoot with its great chainaxe at Range 2", without Brutal.

weapon_rules:
  - name: Drag
    text: >-
      When shooting, as the Resolve Attack Dice step starts and before any damage, you can pull the
      target up to 2" for each unblocked success. It must end where it can be placed, as near the
      shooter as your chosen distance allows. Move it in straight segments, each rounded up to a
      whole inch; drops cost no vertical distance.
  - name: Prey
    text: >-
      When shooting, in the Resolve Attack Dice step and after any Drag, you can throw away as many
      unblocked successes as you like, so that they deal no damage.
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
          Once in each of its activations, before or after an action, you can raise its GORE TANK
          from empty to half.
      - name: Impending Apotheosis
        once_per: battle
        text: Once per battle, you can cancel the Normal Dmg that one attack die deals to it.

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
          Once in each of its activations, when its Fight action leaves it outside enemy control
          range, it can at once Charge up to 2" for free. An earlier Charge doesn't prevent this,
          and this doesn't prevent a later Charge, Dash or Reposition in that activation.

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
          Lower its GORE TANK. In place of a SANGUAVITAE rule, you can raise the tank of another
          friendly GOREMONGER within 8" of it. Not with its own tank empty, nor while in an enemy's
          control range.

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
        text: >-
          When it incapacitates an enemy over 2" away, one friendly GOREMONGER within 8" of that
          enemy (before removal) can raise its GORE TANK.

          An enemy that survives damage from its dual autopistols, either profile, takes a Bleeding
          token (one at most). A friendly GOREMONGER within 8" of that enemy can remove the token to
          raise its own GORE TANK, before or after an action in its activation or counteraction.
      - name: Dash and Spray
        ap: 1
        text: >-
          It takes a free Dash and a free Shoot with dual autopistols (focused), in either order.
          Not with a Conceal order, nor while in an enemy's control range.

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
        text: You can make any attack die deal it Normal Dmg, not Critical Dmg.
      - name: Claim Skull
        once_per: turning point
        text: Once per turning point, gain 1CP when its great chainaxe incapacitates an enemy.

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
        text: You can count any climb up that it makes as 2" vertically, however high it is.
      - name: Rooftop Stalker
        text: >-
          Its melee weapons have Relentless when it fights an enemy on Vantage terrain, or fights in
          an activation in which it dropped from Vantage terrain.
