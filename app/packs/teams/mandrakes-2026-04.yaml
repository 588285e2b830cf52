name: Mandrakes
version: "2026-04"
faction: Aeldari
search_words: [Drukhari, Dark Eldar]
aliases: [Mandrake]
prefixes: [Mandrake]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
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
      Three things each put an operative WITHIN SHADOW: Heavy terrain within 1" that is not lower
      than it, Vantage terrain above any part of its base, or a SHADEWEAVER's Shadow Portal marker
      in its control range.
  - name: Umbral Entities
    text: >-
      Piercing has no effect on shots at friendly MANDRAKES. Each also has its Save improved by 1
      while WITHIN SHADOW.
  - name: Shadow Passage
    once_per: turning point
    text: >-
      Once per turning point, a friendly MANDRAKE that is WITHIN SHADOW can replace the move of its
      Reposition with a SHADOW PASSAGE. Remove it, then set it up anywhere it can be placed that is
      WITHIN SHADOW, outside enemy control range and where no enemy has it as a valid target. It
      can't perform Shoot or Fight until the next turning point starts.

weapon_rules:
  - name: Soulstrike
    text: >-
      Defence dice must roll low against the target's APL, not its Save. A die no higher than that
      APL is retained as a normal success, and a higher one fails. A 1 is always a critical success,
      and a 6 always fails.

ploys:
  - name: Creeping Horror
    kind: strategy
    text: >-
      When an enemy's activation ends, and before anyone else activates, one friendly MANDRAKE with
      a Conceal order can Dash for free. It must be WITHIN SHADOW at both ends of the move. Each
      operative can do so once per turning point. Not in the first turning point.
  - name: Gloaming Shroud
    kind: strategy
    text: >-
      When a friendly MANDRAKE is shot while WITHIN SHADOW, one defence die can be kept unrolled as
      a normal success, on top of any cover save.
  - name: Blade in the Dark
    kind: strategy
    text: >-
      A Conceal order doesn't stop a friendly MANDRAKE's Charge, if it is WITHIN SHADOW at either
      end of the move.
  - name: Inescapable Nightmare
    kind: strategy
    text: >-
      A friendly MANDRAKE that shoots, fights or retaliates while WITHIN SHADOW can re-roll one
      attack die.
  - name: Slither Out of Sight
    kind: firefight
    text: >-
      Use as any activation ends, yours or your opponent's. Switch one friendly MANDRAKE that is
      WITHIN SHADOW from Engage to Conceal.
  - name: Soul Feast
    kind: firefight
    text: >-
      Use as the Resolve Attack Dice step ends, when a friendly MANDRAKE has shot, fought or
      retaliated against an enemy within 6" and is not incapacitated. For each of your attack dice
      that dealt damage in the sequence, it recovers lost wounds equal to that enemy's APL. Dice
      left over once the enemy is incapacitated don't count.
  - name: Nowhere to Hide
    kind: firefight
    text: >-
      Use in a friendly MANDRAKE's activation, as it performs an action in which it moves. For the
      rest of the activation it can pass straight through terrain. Each move must finish where it
      can be placed, and a Charge is limited to its Move stat.
  - name: Shadow's Bite
    kind: firefight
    text: >-
      Use when an enemy that has charged in this activation picks a friendly MANDRAKE WITHIN SHADOW
      for its Fight action. You resolve an attack die before the attacker does.

equipment:
  - name: Chain Snare
    text: >-
      When an enemy is about to Fall Back from the control range of a friendly MANDRAKE that has no
      other enemy in its control range, you can roll two D6, or just one if the enemy's Wounds stat
      is higher than your operative's. Any 4+ bars its Fall Back for that activation or
      counteraction, with no AP spent. After a success, the snare is used up for the turning point.
  - name: Shadow Glyph
    once_per: turning point
    text: >-
      Once per turning point, you can hide a friendly MANDRAKE as you activate it WITHIN SHADOW.
      Until its next activation starts, it is never a valid target while in cover with a Conceal
      order. This overrides every other rule (Seek or Vantage terrain, say) except being within 2".
  - name: Soul Gem
    once_per: turning point
    text: >-
      Once per turning point, as you pick a friendly MANDRAKE's baleblast to Shoot, you can give it
      Blast 1" for the action.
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
          When an enemy within 6" is about to be activated, you can roll a D6. If it beats that
          enemy's APL, your opponent must activate someone else this time. No effect if no other
          enemy could be activated. You can't roll against an enemy whose activation you have
          already interrupted this turning point, by this rule or the DIRGEMAW's Haunting Focus.
      - name: Oubliex
        text: >-
          The oubliex turns on when this operative is readied or its huskblade incapacitates an
          enemy. While it is on, you can roll a D6 for each attack die about to damage this
          operative. A 5+ cancels that die's damage and turns the oubliex off.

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
        text: >-
          Your Balefire token on an enemy: friendly MANDRAKES shoot it with Saturate and +1 to both
          Dmg stats. On a friendly MANDRAKE: weapons that shoot it have -1 to both Dmg stats, never
          below 1.
      - name: Wreathe in Balefire
        ap: 1
        text: >-
          Give your Balefire token to a visible operative, friend or enemy, that has none. It loses
          the token when this operative starts its next activation, is incapacitated or repeats this
          action. Not while this operative is in an enemy's control range.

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
        text: >-
          Each enemy that its baleblade or Part Collector incapacitates earns you 1 Soul Harvest
          point, or 2 if that enemy's APL was at least 3. As you activate any friendly MANDRAKE, you
          can spend a point on it: either +1 APL for the rest of the battle, or up to 2D3 lost
          wounds restored. Points stay usable after this operative is incapacitated.
      - name: Part Collector
        text: >-
          When an enemy in its control range performs Fall Back, you can deal that enemy 2D3 damage
          ahead of the move.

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
        text: >-
          STRATEGIC GAMBIT. Put your Haunting Focus token on an enemy until the next Ready step.
          When that enemy is next about to be activated, this operative can activate ahead of it if
          ready, unless you rolled the NIGHTFIEND's Harrowing Whispers against that enemy this
          turning point. It must shoot or fight that enemy, and before any other; if it can't, its
          activation is cancelled. Your opponent then activates that enemy, or another if that is
          no longer possible.
      - name: Pareidolic Projection
        ap: 1
        text: >-
          Pick an enemy that is either WITHIN SHADOW or a valid target for this operative. It has
          -2" Move and its weapons' Hit is worsened by 1; neither stacks with being injured. This
          ends when this operative starts its next activation, is incapacitated or repeats this
          action. Not while in the control range of any enemy but the one you pick.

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
          When it takes a SHADOW PASSAGE for its Reposition, you can put down two Shadow Portal
          markers, replacing any of yours already out: one in its control range where it leaves, and
          one where it arrives.

          Each turning point, every friendly MANDRAKE can take a SHADOW PASSAGE that starts with one
          marker in its control range and ends with the other there. These don't use up the usual
          one per turning point, and still work after this operative is incapacitated.
      - name: Weave Darkness
        ap: 1
        text: >-
          Place your Weave Darkness marker, lifting it first if it is already out. It must be
          visible to this operative, or on Vantage terrain of a feature visible to it. It makes
          smoke just as a smoke grenade does, but doesn't clear in the next turning point. Remove it
          if this operative is incapacitated. Not while in an enemy's control range.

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
        text: Its glimmersteel blade has +1 Critical Dmg while it is WITHIN SHADOW.
