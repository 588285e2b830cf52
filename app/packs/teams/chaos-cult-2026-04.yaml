name: Chaos Cult
version: "2026-04"
faction: Chaos
accent: "#93406b"
aliases: [Chaos Cults]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the July 2025 team rules.
checked: 2026-12-31
classified: true
playstyle: Fourteen frail cultists, many of whom mutate into melee monsters as the battle goes on.
notes:
  - >-
    You can't select MUTANTS or TORMENTS. They arise in play through Mutation, which is also when
    you pick Accursed Gifts.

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
      STRATEGIC GAMBIT. You can MUTATE two friendly CHAOS CULT operatives in each of turning points
      1 and 2, three in turning point 3, and four in later ones. A friendly DEVOTEE can also MUTATE
      when it incapacitates an enemy in its control range. No operative can MUTATE twice in one
      turning point.

      When an operative MUTATES, pick one result: a DEVOTEE becomes a MUTANT; a MUTANT becomes a
      TORMENT (at most twice per turning point); or the operative regains up to D3+1 lost wounds.
      You can have at most five MUTANTS and three TORMENTS at a time.

      When an operative changes type, swap its miniature, keeping the centre of the base as near to
      the same spot as you can. The new miniature can be in an enemy's control range, and if the old
      one was, it must be if possible. The operative uses its new datacard, but its lost wounds
      carry over, and rules that already picked it still apply.
  - name: Accursed Gifts
    text: >-
      Pick your primary gift when your first DEVOTEE becomes a MUTANT, and your secondary gift when
      your first MUTANT becomes a TORMENT. Every friendly MUTANT has the primary; every friendly
      TORMENT has both. No gift can be picked twice in a battle.
    effects:
      - {operatives: [MUTANT, TORMENT], listed: true}
  - name: Deformed Wings
    text: >-
      When an operative with this Accursed Gift climbs up, you can count the vertical distance as
      2", however high the climb is. When it drops, don't count the vertical distance.
  - name: Fleet
    text: An operative with this Accursed Gift has +1" Move.
  - name: Chitinous
    odds: [{operatives: [MUTANT, TORMENT], during: [shot], improve_save: 1}]
    text: An operative with this Accursed Gift improves its Save by 1.
  - name: Horned
    odds:
      - {operatives: [TORMENT], during: [fighting], charge_d3_plus: 0}
      - {operatives: [MUTANT], during: [fighting], uncounted: true}
    text: >-
      When an operative with this Accursed Gift ends a Charge move, you can deal 1 damage to one
      enemy in its control range, or D3 damage if your operative is a TORMENT.
  - name: Sinewed
    odds:
      - operatives: [MUTANT, TORMENT]
        weapon_kind: melee
        add_rules: [Brutal]
        ignore_injury: true
    text: >-
      An operative with this Accursed Gift has Brutal on its melee weapons, and you can ignore what
      being injured does to their Hit.
  - name: Barbed
    odds: [{operatives: [MUTANT, TORMENT], during: [fighting, retaliating], no_enemy_assists: true}]
    text: >-
      When an operative with this Accursed Gift fights or retaliates, enemies can't assist. Your
      operative's first strike in the sequence also deals 1 damage to every other enemy in its
      control range. If your operative is a TORMENT, roll D3 damage for each of them instead.

ploys:
  - name: Exaltation in Pain
    kind: strategy
    odds:
      - {ignore_injury: true}
      - {during: [shot], while_wounded: true, defence_reroll: balanced}
    text: >-
      Friendly CHAOS CULT operatives can ignore what being injured does to their weapons' Hit. When
      a wounded one is shot, you can re-roll one defence die.
  - name: Fervent Onslaught
    kind: strategy
    odds:
      - {operatives: [MUTANT, TORMENT], weapon_kind: melee, add_rules: [Accurate 2]}
      - {excluding: [MUTANT, TORMENT], weapon_kind: melee, add_rules: [Accurate 1]}
    text: >-
      Your MUTANTS and TORMENTS have Accurate 2 on their melee weapons. Your other CHAOS CULT
      operatives have Accurate 1 on theirs.
  - name: Creatures of Nightmare
    kind: strategy
    text: >-
      If any enemy that contests a marker is within 2" of a friendly MUTANT or TORMENT, the enemies'
      total APL for control of that marker counts as 1 lower. This is cumulative with APL changes.
  - name: Sickening Aura
    kind: strategy
    odds: [{enemy_weapon: {improve_hit: -1, like_injury: true}}]
    text: >-
      Enemies within 2" of a friendly MUTANT or TORMENT have their weapons' Hit worsened by 1. This
      doesn't stack with being injured.
  - name: Faithful Follower
    kind: firefight
    text: >-
      Use when a friendly DARK COMMUNE operative is picked as the target of a Shoot or Fight action.
      Pick a friendly CHAOS CULT operative (not DARK COMMUNE) that is visible to the first and
      within 3". It becomes the target instead, even if it couldn't normally be picked. In a Fight,
      the new target counts as in the attacker's control range for the action. In a Shoot, it is in
      cover or obscured only if the first target was. The ploy does nothing against a ranged weapon
      with Blast or Torrent.
  - name: Abhorrent Mutation
    kind: firefight
    odds:
      - {label: Chitinous Devotee, operatives: [DEVOTEE], during: [shot], improve_save: 1}
      - label: Sinewed Devotee
        operatives: [DEVOTEE]
        weapon_kind: melee
        add_rules: [Brutal]
        ignore_injury: true
      - label: Barbed Devotee
        operatives: [DEVOTEE]
        during: [fighting, retaliating]
        no_enemy_assists: true
    text: >-
      Use as you activate a friendly CHAOS CULT operative (not DARK COMMUNE). That operative gains
      an Accursed Gift of your choice in addition to any it has, and keeps the gift if it changes
      type. You can use this ploy on each operative once per battle.
  - name: Frenzied Demise
    kind: firefight
    odds: [{operatives: [MUTANT, TORMENT], during: [fighting, retaliating], uncounted: true}]
    text: >-
      Use when a friendly MUTANT or TORMENT is incapacitated, before you remove it. One enemy that
      is visible to your operative and within 2" takes D3 damage, or D6 damage if your operative is
      a TORMENT.
  - name: Unleash the Daemon
    kind: firefight
    text: >-
      Use before or after an action in a friendly MUTANT's or TORMENT's activation. That operative
      can Fight twice in this activation, and one of the two Fights can be free.

equipment:
  - name: Baleful Script
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle. Swap one of your Accursed Gifts for another. Swapping a
      gift from Abhorrent Mutation affects only the operative that has it.
  - name: Covert Guises
    text: >-
      Roll a D3 once you have revealed this equipment. As a STRATEGIC GAMBIT in the first turning
      point, that many friendly DEVOTEES wholly within your drop zone can at once Reposition for
      free. Each must finish wholly within 3" of your drop zone.
  - name: Unholy Talisman
    once_per: turning point
    odds: [{during: [shot], saves_to_crits: 1}]
    text: >-
      Once per turning point, as you roll defence dice for a friendly CHAOS CULT operative that is
      being shot, one normal success can be retained as critical.
  - name: Vile Blessing
    once_per: battle
    odds: [{excluding: [DEVOTEE], ignore_normal_hits: 1}]
    text: >-
      Once per battle, you can ignore the Normal Dmg that one attack die deals to a friendly CHAOS
      CULT operative (not a DEVOTEE). You can't use this and Unnatural Regeneration on the same die,
      so decide before you roll.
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
          SUPPORT. Pick another friendly CHAOS CULT operative that is visible to this operative and
          within 9". The one you pick can at once Fight for free. This operative can't do this while
          in an enemy's control range.
      - name: Incite Urgency
        ap: 1
        text: >-
          SUPPORT. Pick another friendly CHAOS CULT operative that is visible to this operative and
          within 9". The one you pick can at once Dash, or Charge up to 3", for free. This operative
          can't do this while in an enemy's control range.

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
          When an enemy in this operative's control range performs Fall Back, you can deal that
          enemy D3+1 damage before it moves. If it is in the control range of two friendly BLESSED
          BLADES, deal 2D3+2 damage in all instead.
      - name: Attuned in Purpose
        text: >-
          When you activate this operative, you can activate another ready friendly BLESSED BLADE
          within 6" of it at the same time. Perform their actions one at a time in any sequence.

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
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes.
      - name: Ruinous Icon
        ap: 1
        odds:
          - {label: Invigoration, aura: true, reduce_normal_from: 4, reduce_critical_from: 4}
          - {label: Deterioration, aura: true, add_normal_damage: 1, add_critical_damage: 1}
          - {label: Deterioration, aura: true, weapons: [Infernal gaze], uncounted: true}
        text: >-
          PSYCHIC. Pick one of these PSYCHIC effects. It lasts until this operative's next
          activation starts, it performs this action again, or it is incapacitated. This operative
          can't do this while in an enemy's control range.

          Invigoration: friendly CHAOS CULT operatives within 4" of this operative take 1 less
          damage from Normal or Critical Dmg of 4 or more.

          Deterioration: enemies within 4" of this operative take 1 more damage from any Normal or
          Critical Dmg.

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
          next activation ends. This operative can't do this while in an enemy's control range.
      - name: Malefic Vortex
        ap: 1
        text: >-
          PSYCHIC. Place your one Malefic Vortex marker, moving it if it is already in the killzone.
          The marker must be visible to this operative, or on the Vantage terrain of a feature that
          is visible to this operative. Each enemy within 2" of the marker takes 1 damage, now and
          in every Ready step. This operative can't do this while in an enemy's control range.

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
          When this operative is expended, you must next activate another ready friendly DEVOTEE, if
          you have one. Your opponent activates after that, so this rule never gives more than two
          activations in a row.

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
          This operative can't perform unique actions. It pays 1 more AP for Pick Up Marker and for
          mission actions other than Operate Hatch.
      - &unnatural-regeneration
        name: Unnatural Regeneration
        odds: [{always: true, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          Roll a D6 for each attack die that deals 3 or more damage to this operative. On a 5+, that
          die deals 1 less damage.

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
          This operative can only use the weapons on its datacard. It can't perform Pick Up Marker,
          unique actions, or mission actions other than Operate Hatch.
      - name: Brute
        text: >-
          While this operative has a Conceal order, Light terrain doesn't count as its cover when
          your opponent picks a valid target. It must still be visible to be picked, and it keeps
          any cover save.
      - *unnatural-regeneration
