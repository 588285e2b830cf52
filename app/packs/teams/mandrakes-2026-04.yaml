name: Mandrakes
version: "2026-04"
faction: Aeldari
accent: "#45b8a0"
search_words: [Drukhari, Dark Eldar]
aliases: [Mandrake]
prefixes: [Mandrake]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Frail killers teleport between patches of shadow, and their shots ignore armour by attacking APL.
notes:
  - Where this team's rules use an enemy's APL, they mean its APL at that moment, changes included.

selection:
  slots:
    - {count: 1, from: [Nightfiend]}
    - count: 8
      name: operatives besides the NIGHTFIEND
      from: [Abyssal, Chooser of the Flesh, Dirgemaw, Shadeweaver, Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Nightfiend
    - Abyssal
    - Chooser of the Flesh
    - Dirgemaw
    - Shadeweaver
    - Warrior
    - Warrior
    - Warrior
    - Warrior
  equipment: [Chain Snare, Shadow Glyph, Soul Gem, Bone Darts]

faction_rules:
  - name: Within Shadow
    text: >-
      An operative is WITHIN SHADOW if it is within 1" of Heavy terrain that isn't lower than the
      operative, if any of its base is under Vantage terrain, or if a SHADEWEAVER's Shadow Portal
      marker is in its control range.
  - name: Umbral Entities
    odds:
      - {always: true, reduce_piercing: 3}
      - {label: Within shadow, improve_save: 1}
    text: >-
      Ignore Piercing when a friendly MANDRAKE is shot. A friendly MANDRAKE's Save is 1 better while
      it is WITHIN SHADOW.
  - name: Shadow Passage
    once_per: turning point
    text: >-
      Once per turning point, one friendly MANDRAKE that is WITHIN SHADOW can use a SHADOW PASSAGE
      instead of moving when it Repositions. Remove it, and set it up anywhere WITHIN SHADOW that it
      can be placed. It can't arrive in an enemy's control range or as a valid target for any enemy.
      It then can't Shoot or Fight until the next turning point starts.

weapon_rules:
  - name: Soulstrike
    odds: [{always: true, saves_on_apl: true}]
    text: >-
      Against this weapon, defence dice are compared with the target's APL instead of its Save. A
      die that is equal to or lower than that APL is retained as a normal success, and a higher one
      fails. A 1 is always a critical success, and a 6 always fails.

ploys:
  - name: Creeping Horror
    kind: strategy
    text: >-
      After each enemy's activation, before the next operative activates, one friendly MANDRAKE with
      a Conceal order can Dash for free. It must start and end that Dash WITHIN SHADOW. Each
      operative can do this once per turning point. You can't use this ploy in the first turning
      point.
  - name: Gloaming Shroud
    kind: strategy
    odds: [{retained_saves: 1}]
    text: >-
      When a friendly MANDRAKE is shot while WITHIN SHADOW, you can retain one defence die unrolled
      as a normal success, in addition to any cover save.
  - name: Blade in the Dark
    kind: strategy
    text: >-
      A friendly MANDRAKE can Charge with a Conceal order if it starts or ends that Charge WITHIN
      SHADOW.
  - name: Inescapable Nightmare
    kind: strategy
    odds: [{reroll_one: true}]
    text: >-
      A friendly MANDRAKE that shoots, fights or retaliates while WITHIN SHADOW can re-roll one
      attack die.
  - name: Slither Out of Sight
    kind: firefight
    text: >-
      Use this when any operative's activation ends. Select one friendly MANDRAKE that is WITHIN
      SHADOW, and change its order from Engage to Conceal.
  - name: Soul Feast
    kind: firefight
    text: >-
      Use this as the Resolve Attack Dice step ends, when a friendly MANDRAKE has shot, fought or
      retaliated against an enemy within 6" and isn't incapacitated. For each of your attack dice
      that inflicted damage in the sequence, that MANDRAKE regains lost wounds equal to the enemy's
      APL. Dice left over after the enemy is incapacitated don't count.
  - name: Nowhere to Hide
    kind: firefight
    text: >-
      Use this in a friendly MANDRAKE's activation, when it performs an action in which it moves.
      For the rest of that activation, it can move through terrain as if the terrain weren't there.
      It must finish each move where it can be placed, and a Charge can't exceed its Move stat.
  - name: Shadow's Bite
    kind: firefight
    odds: [{during: [retaliating], strikes_first: true}]
    text: >-
      Use this when an enemy that has Charged in this activation performs the Fight action and
      selects a friendly MANDRAKE that is WITHIN SHADOW. In that sequence, you resolve the first
      attack die instead of the attacker.

equipment:
  - name: Chain Snare
    text: >-
      You can use this when an enemy would Fall Back from the control range of a friendly operative
      that has no other enemy in its control range. Roll two D6, or only one if the enemy's Wounds
      stat is higher than your operative's. On any 4+, that enemy can't Fall Back in this activation
      or counteraction (it spends no AP), and you can't use Chain Snare again this turning point.
  - name: Shadow Glyph
    once_per: turning point
    text: >-
      Once per turning point, you can use this when you activate a friendly MANDRAKE that is WITHIN
      SHADOW. Until its next activation starts, it can't be a valid target while it has a Conceal
      order and is in cover. This overrides all other rules (such as Seek and Vantage terrain)
      except being within 2".
  - name: Soul Gem
    once_per: turning point
    text: >-
      Once per turning point, when you select a friendly MANDRAKE's baleblast for a Shoot action,
      you can give that weapon Blast 1" for the action.
    effects:
      - weapons: [Baleblast]
        line: Once per turning point, a baleblast has Blast 1" for one Shoot action.
  - name: Bone Darts
    once_per: turning point
    text: Your kill team can shoot one bone dart per turning point, with any friendly MANDRAKE.
    ranged: &bone-dart
      - Bone dart | 4 | 3+ | 2/4 | Range 6", Rending, Silent
    effects:
      - ranged: *bone-dart
        line: One bone dart per turning point for the whole kill team.

operatives:
  - name: Nightfiend
    apl: 2
    move: 7"
    save: 5+
    wounds: 9
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, LEADER, NIGHTFIEND]
    ranged:
      - Baleblast | 4 | 3+ | 3/4 | Soulstrike
    melee:
      - Huskblade | 5 | 3+ | 4/6 | Lethal 5+, Shock
    abilities:
      - name: Harrowing Whispers
        text: >-
          When your opponent would activate an enemy within 6" of this operative, you can roll a D6.
          If the roll is higher than that enemy's APL, your opponent must activate a different
          operative this time. This has no effect if no other enemy can be activated. You can't roll
          for an enemy whose activation you have already interrupted this turning point, with this
          rule or the DIRGEMAW's Haunting Focus.
      - name: Oubliex
        odds: [{always: true, during: [shot, fighting, retaliating], uncounted: true}]
        text: >-
          The oubliex becomes active when this operative is readied, and when its huskblade
          incapacitates an enemy. While the oubliex is active, you can roll a D6 each time an attack
          die would damage this operative. On a 5+, ignore that die's damage, and the oubliex stops
          being active.

  - name: Abyssal
    apl: 2
    move: 7"
    save: 5+
    wounds: 8
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, ABYSSAL]
    ranged:
      - Balesurge (blast) | 5 | 3+ | 3/4 | Blast 2", Soulstrike
      - Balesurge (burn) | 5 | 3+ | 3/4 | Lethal 5+, Soulstrike
    melee:
      - Glimmersteel blade | 4 | 3+ | 4/5 | Lethal 5+
    abilities:
      - name: Balefire
        tokens: [{name: Balefire, held_by: either}]
        odds:
          - label: On the enemy
            combines: true
            aura: true
            weapon_kind: ranged
            add_normal_damage: 1
            add_critical_damage: 1
            add_rules: [Saturate]
          - label: On your operative
            aura: true
            during: [shot]
            enemy_weapon: {add_normal_damage: -1, add_critical_damage: -1, damage_limit: 1}
        text: >-
          When a friendly MANDRAKE shoots an enemy that has your Balefire token, the MANDRAKE's
          ranged weapons have Saturate and +1 to both Dmg stats. When a friendly MANDRAKE that has
          your Balefire token is shot, the shooter's ranged weapons have -1 to both Dmg stats (to a
          minimum of 1).
      - name: Wreathe in Balefire
        ap: 1
        text: >-
          Select an operative, friendly or enemy, that is visible to this operative and has none of
          your Balefire tokens. The selected operative gains one. Remove that token when this
          operative is next activated, is incapacitated or repeats this action. This operative can't
          perform this action while in an enemy's control range.

  - name: Chooser of the Flesh
    apl: 2
    move: 7"
    save: 5+
    wounds: 8
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, CHOOSER OF THE FLESH]
    ranged:
      - Baleblast | 4 | 3+ | 3/4 | Soulstrike
    melee:
      - Baleblade | 4 | 3+ | 5/6 | Brutal, Lethal 5+
    abilities:
      - name: Soul Harvest
        counters: [{name: Soul Harvest points}]
        text: >-
          Each time this operative's baleblade or Part Collector incapacitates an enemy, you gain 1
          Soul Harvest point, or 2 if that enemy's APL was 3 or more. When you activate any friendly
          MANDRAKE, you can spend 1 point: that MANDRAKE either has +1 APL for the rest of the
          battle, or regains up to 2D3 lost wounds. You can still spend points after this operative
          is incapacitated.
      - name: Part Collector
        text: >-
          When an enemy in this operative's control range performs Fall Back, you can inflict 2D3
          damage on that enemy before it moves.

  - name: Dirgemaw
    apl: 2
    move: 7"
    save: 5+
    wounds: 8
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, DIRGEMAW]
    ranged:
      - Baleblast | 4 | 3+ | 3/4 | Soulstrike
      - Horrifying scream | 5 | 2+ | 2/2 | Range 6", Devastating 2, Seek Light, Stun, Soulstrike
    melee:
      - Glimmersteel blade | 4 | 3+ | 4/5 | Lethal 5+
    abilities:
      - name: Haunting Focus
        tokens: [{name: Haunting Focus, held_by: enemy, resets: true}]
        text: >-
          As a STRATEGIC GAMBIT, you can give an enemy your Haunting Focus token until the next
          Ready step. The next time your opponent would activate that enemy, you can activate this
          operative first, if it is ready. You can't if you rolled for the NIGHTFIEND's Harrowing
          Whispers against that enemy this turning point.

          This operative must then shoot or fight that enemy, and can't attack another until it has.
          If that is impossible, its activation is cancelled. Afterwards, your opponent activates
          that enemy, or another if they no longer can.
      - name: Pareidolic Projection
        tokens: [{name: Pareidolic Projection, held_by: enemy}]
        ap: 1
        odds: [{aura: true, enemy_weapon: {improve_hit: -1, like_injury: true}}]
        text: >-
          Select an enemy that is WITHIN SHADOW or is a valid target for this operative. That enemy
          has -2" Move, and the Hit of its weapons is 1 worse; neither is cumulative with being
          injured. This ends when this operative is next activated, is incapacitated or repeats this
          action. This operative can't perform this action while in the control range of any enemy
          but the selected one.

  - name: Shadeweaver
    apl: 2
    move: 7"
    save: 5+
    wounds: 8
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, SHADEWEAVER]
    ranged:
      - Baleblast | 4 | 3+ | 3/4 | Soulstrike
    melee:
      - Glimmersteel blade | 4 | 3+ | 4/5 | Lethal 5+
    abilities:
      - name: Shadow Portal
        text: >-
          When this operative Repositions with a SHADOW PASSAGE, you can remove any Shadow Portal
          markers of yours and place two. Place one in its control range before it leaves, and the
          other in its control range after it arrives.

          In each turning point, every friendly MANDRAKE can use a SHADOW PASSAGE that starts with
          one of these markers in its control range and ends with the other in its control range.
          This doesn't spend your usual one SHADOW PASSAGE per turning point, and it still works
          after this operative is incapacitated.
      - name: Weave Darkness
        ap: 1
        odds: [{aura: true, obscured: true}]
        text: >-
          Place your Weave Darkness marker (removing it first if it is in the killzone) where it is
          visible to this operative. The marker can also go on any Vantage terrain whose terrain
          feature is visible to this operative. The marker makes an area of smoke as a smoke grenade
          does, except that it isn't removed in the next turning point. Remove the marker if this
          operative is incapacitated. This operative can't perform this action while in an enemy's
          control range.

  - name: Warrior
    apl: 2
    move: 7"
    save: 5+
    wounds: 8
    base: 28
    keywords: [MANDRAKE, AELDARI, DRUKHARI, WARRIOR]
    ranged:
      - Baleblast | 4 | 3+ | 3/4 | Soulstrike
    melee:
      - Glimmersteel blade | 4 | 3+ | 4/5 | Lethal 5+
    abilities:
      - name: Shadow Warrior
        odds: [{label: Within shadow, weapons: [Glimmersteel blade], add_critical_damage: 1}]
        text: While this operative is WITHIN SHADOW, its glimmersteel blade has +1 Critical Dmg.
