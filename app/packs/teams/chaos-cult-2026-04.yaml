name: Chaos Cult
version: "2026-04"
faction: Chaos
aliases: [Chaos Cults]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the July 2025 team rules.
notes:
  - >-
    MUTANTS and TORMENTS can't be selected. They only arise in play, through Mutation, and Accursed
    Gifts are picked then too.
  - >-
    Later printings exempt Breach, like Operate Hatch, from Accursed Mutant and Accursed Torment.
    That change is not included here.

selection:
  slots:
    - {count: 1, from: [Cult Demagogue]}
    - {count: 2, from: [Blessed Blade]}
    - {count: 1, from: [Iconarch]}
    - {count: 1, from: [Mindwitch]}
    - {count: 9, from: [Chaos Devotee]}

ready_made:
  operatives:
    - Cult Demagogue
    - Blessed Blade
    - Blessed Blade
    - Iconarch
    - Mindwitch
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
    - Chaos Devotee
  equipment: [Covert Guises, Unholy Talisman, Vile Blessing, Light Barricades]

faction_rules:
  - name: Mutation
    text: >-
      STRATEGIC GAMBIT. MUTATE friendly CHAOS CULT operatives: two in turning points 1 and 2, three
      in turning point 3, four after that. A DEVOTEE can also MUTATE on incapacitating an enemy in
      its control range. Nobody MUTATES twice in one turning point.

      Each time, pick one: a DEVOTEE becomes a MUTANT; a MUTANT becomes a TORMENT (at most twice per
      turning point); or the operative regains up to D3+1 wounds. You can have at most five MUTANTS
      and three TORMENTS at a time.

      On a change of type, centre the new miniature as near as you can to where the old one was
      centred. It may land in enemy control range, and must if the old one was in it and this is
      possible. It uses the new datacard, but lost wounds carry over, and rules that already picked
      it still apply.
  - name: Accursed Gifts
    text: >-
      Pick your primary gift when your first DEVOTEE becomes a MUTANT, and your secondary gift when
      your first MUTANT becomes a TORMENT. Every friendly MUTANT has the primary; every friendly
      TORMENT has both. No gift can be picked twice in a battle.
    effects:
      - {operatives: [MUTANT, TORMENT], listed: true}
  - name: Deformed Wings
    text: >-
      Accursed Gift. You can count any climb up that it makes as 2" vertically, however high it is.
      Its drops cost no vertical distance.
  - name: Fleet
    text: Accursed Gift. It has +1" Move.
  - name: Chitinous
    text: Accursed Gift. Its Save improves by 1.
  - name: Horned
    text: >-
      Accursed Gift. When it ends a Charge move, you can deal 1 damage (D3 from a TORMENT) to one
      enemy in its control range.
  - name: Sinewed
    text: >-
      Accursed Gift. Its melee weapons have Brutal, and can ignore what being injured does to their
      Hit.
  - name: Barbed
    text: >-
      Accursed Gift. When it fights or retaliates, enemies can't assist, and its first strike in the
      sequence also deals 1 damage to every other enemy in its control range (from a TORMENT, D3
      rolled for each).

ploys:
  - name: Exaltation in Pain
    kind: strategy
    text: >-
      Friendly CHAOS CULT operatives can ignore what being injured does to their weapons' Hit. When
      a wounded one is shot, you can re-roll one defence die.
  - name: Fervent Onslaught
    kind: strategy
    text: >-
      Your MUTANTS and TORMENTS have Accurate 2 on their melee weapons. Your other CHAOS CULT
      operatives have Accurate 1 on theirs.
  - name: Creatures of Nightmare
    kind: strategy
    text: >-
      For control of a marker, the enemy's total APL is 1 lower if any enemy contesting it is within
      2" of a friendly MUTANT or TORMENT. This is not a stat change, so it stacks with those.
  - name: Sickening Aura
    kind: strategy
    text: >-
      Enemies within 2" of a friendly MUTANT or TORMENT have their weapons' Hit worsened by 1. This
      doesn't stack with being injured.
  - name: Faithful Follower
    kind: firefight
    text: >-
      Use when a friendly DARK COMMUNE operative is picked as the target of Shoot or Fight. A
      friendly CHAOS CULT operative (not DARK COMMUNE), visible to it and within 3", takes its
      place, even if it couldn't normally be picked. In a Fight, the stand-in counts as in the
      attacker's control range for the action. Against Shoot, it has cover or is obscured only if
      the first target was. No effect against a ranged weapon with Blast or Torrent.
  - name: Abhorrent Mutation
    kind: firefight
    text: >-
      Use as you activate a friendly CHAOS CULT operative (not DARK COMMUNE). It gains an Accursed
      Gift of your choice on top of any it has, and keeps it through changes of type. Each operative
      can receive this ploy once per battle.
  - name: Frenzied Demise
    kind: firefight
    text: >-
      Use before removing an incapacitated friendly MUTANT or TORMENT. One enemy that is visible to
      it and within 2" takes D3 damage from a MUTANT, or D6 from a TORMENT.
  - name: Unleash the Daemon
    kind: firefight
    text: >-
      Use before or after an action in a friendly MUTANT's or TORMENT's activation. It can Fight
      twice in that activation, once for free.

equipment:
  - name: Baleful Script
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle. Swap one of your Accursed Gifts for another. Swapping a
      gift from Abhorrent Mutation affects only the operative that has it.
  - name: Covert Guises
    text: >-
      Roll a D3 once you have revealed this. STRATEGIC GAMBIT, first turning point only: that many
      friendly DEVOTEES wholly within your drop zone can Reposition for free at once. Each must
      finish wholly within 3" of the drop zone.
  - name: Unholy Talisman
    once_per: turning point
    text: >-
      Once per turning point, as you roll defence dice for a friendly CHAOS CULT operative that is
      being shot, one normal success can be retained as critical.
  - name: Vile Blessing
    once_per: battle
    text: >-
      Once per battle, you can cancel the Normal Dmg that one attack die deals to a friendly CHAOS
      CULT operative (not a DEVOTEE). A die gets either this or an Unnatural Regeneration roll, so
      decide before rolling.
    effects:
      - {excluding: [DEVOTEE], line: "Once per battle, ignore one attack die's Normal Dmg."}

operatives:
  - name: Cult Demagogue
    aliases: [Demagogue]
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 32
    keywords: [CHAOS CULT, CHAOS, LEADER, DARK COMMUNE, CULT DEMAGOGUE]
    ranged:
      - Diabolical stave (ranged) | 4 | 4+ | 3/6 | Range 2", Stun
      - Pistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Diabolical stave (melee) | 4 | 4+ | 3/6 | Shock, Stun
    abilities:
      - name: Incite Slaughter
        ap: 1
        text: >-
          SUPPORT. Pick another friendly CHAOS CULT operative that is visible to this one and within
          9". It can Fight for free at once. Not while this operative is in an enemy's control range.
      - name: Incite Urgency
        ap: 1
        text: >-
          SUPPORT. Pick another friendly CHAOS CULT operative that is visible to this one and within
          9". It can at once Dash, or Charge up to 3", for free. Not while this operative is in an
          enemy's control range.

  - name: Blessed Blade
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [CHAOS CULT, CHAOS, DARK COMMUNE, BLESSED BLADE]
    melee:
      - Commune blade | 4 | 4+ | 4/6 | Lethal 5+
    abilities:
      - name: Cut Them Down
        text: >-
          Before an enemy in its control range moves in a Fall Back, you can deal that enemy D3+1
          damage, or 2D3+2 in all if it is in the control range of two BLESSED BLADES.
      - name: Attuned in Purpose
        text: >-
          It can activate together with another ready friendly BLESSED BLADE within 6" of it. Mix
          their actions in whatever order you like.

  - name: Iconarch
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 32
    keywords: [CHAOS CULT, CHAOS, DARK COMMUNE, PSYKER, ICONARCH]
    ranged:
      - Burning censer | 4 | 2+ | 4/4 | Range 5", Saturate, Torrent 2"
      - Pistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Crude melee weapon | 3 | 4+ | 2/3
    abilities:
      - name: Icon Bearer
        text: >-
          Its APL counts as 1 higher for control of markers. This is not a stat change, so it stacks
          with those.
      - name: Ruinous Icon
        ap: 1
        text: >-
          PSYCHIC. Pick one PSYCHIC effect. It ends when this operative is next activated, repeats
          this action or is incapacitated. Not while in an enemy's control range.

          Invigoration: friendly CHAOS CULT operatives within 4" of it take 1 less from any Normal
          or Critical Dmg of 4 or more.

          Deterioration: enemies within 4" of it take 1 more from any Normal or Critical Dmg.

  - name: Mindwitch
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 32
    keywords: [CHAOS CULT, CHAOS, DARK COMMUNE, PSYKER, MINDWITCH]
    ranged:
      - Infernal gaze | 5 | 3+ | 0/0 | PSYCHIC, Range 6", Devastating 2, Lethal 3+
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Heinous Deluge
        ap: 1
        text: >-
          PSYCHIC. Pick a valid enemy target for this operative. That enemy has -1 APL until its
          next activation ends. Not while in an enemy's control range.
      - name: Malefic Vortex
        ap: 1
        text: >-
          PSYCHIC. Place your one Malefic Vortex marker, moving it if it is already in the killzone.
          It must be visible to this operative, or on Vantage terrain of a feature visible to it.
          Enemies within 2" of the marker take 1 damage each, now and in every Ready step. Not while
          in an enemy's control range.

  - name: Chaos Devotee
    becomes: Chaos Mutant
    aliases: [Devotee]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [CHAOS CULT, CHAOS, DEVOTEE]
    ranged:
      - Pistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Crude melee weapon | 4 | 4+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          Once it is expended, another ready friendly DEVOTEE must activate next, if you have one.
          Your opponent's turn follows that one: never more than two in a row.

  - name: Chaos Mutant
    becomes: Chaos Torment
    aliases: [Mutant]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [CHAOS CULT, CHAOS, MUTANT]
    melee:
      - Blasphemous appendages | 4 | 4+ | 3/4 | Ceaseless, Rending
    abilities:
      - name: Accursed Mutant
        text: >-
          No unique actions. Pick Up Marker and mission actions, other than Operate Hatch, cost it 1
          more AP.
      - &unnatural-regeneration
        name: Unnatural Regeneration
        text: Roll a D6 for each attack die that deals it 3 or more damage. On a 5+, it takes 1 less.

  - name: Chaos Torment
    aliases: [Torment]
    apl: 2
    move: 6"
    save: 5+
    wounds: 13
    base: 40
    keywords: [CHAOS CULT, CHAOS, TORMENT]
    melee:
      - Hideous mutations | 5 | 4+ | 4/5 | Ceaseless, Rending
    abilities:
      - name: Accursed Torment
        text: >-
          Its only weapons are those on its datacard. No unique actions, no Pick Up Marker, and no
          mission action but Operate Hatch.
      - name: Brute
        text: >-
          While it has a Conceal order, Light terrain is no cover for it when your opponent picks a
          valid target. It must still be visible, and it keeps any cover save.
      - *unnatural-regeneration
