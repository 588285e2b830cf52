name: Celestian Insidiants
version: "2026-04"
faction: Imperium
search_words: [Adepta Sororitas, Sisters of Battle]
aliases: [Celestian Insidiant]
prefixes: [Insidiant, Celestian Insidiant]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - You can take both Psyk-out Grenades and Utility Grenades, but the latter are then both smoke.
  - The hand flamer's Torrent 0" allows no secondary targets, but still counts as Torrent for other
    rules.

selection:
  slots:
    - {count: 1, from: [Superior]}
    - count: 8
      name: operatives besides the SUPERIOR
      from: [Abjuror, Censor, Cremator, Denuncia, Mortisanctus, Reliquarius, Warrior]
  repeatable: [Cremator, Warrior]
  limits:
    - {operatives: [Cremator], max: 2}

ready_made:
  operatives:
    - Superior with Relic condemnor stakethrower, Relic bolt pistol
    - Abjuror
    - Censor
    - Cremator
    - Cremator
    - Denuncia
    - Mortisanctus
    - Reliquarius
    - Warrior
  equipment: [Psyk-out Grenades, Saintly Relics, Vocifera Mortis, Auto-flagellator]

faction_rules:
  - name: Inspiration
    text: >-
      A friendly CELESTIAN INSIDIANT becomes INSPIRING when it performs Charge (before it moves), or
      when it incapacitates an enemy whose Wounds stat is at least 6. While it is INSPIRING, its
      datacard's weapons have Severe.
  - name: Martyrdom
    text: >-
      Before you remove an incapacitated friendly INSPIRING operative, give one BENEDICTION to
      another friendly CELESTIAN INSIDIANT that isn't incapacitated. The fallen operative must be
      visible to the receiver or within 6" of it. The BENEDICTIONS are these.

      Ardour: +1 APL for the rest of the battle. Not for a SUPERIOR.

      Wrath: its datacard's weapons have Ceaseless for the rest of the battle.

      Restoration: heal up to D3+2 of its wounds.

      Exigence: it can at once Dash, or Charge up to 3", for free. It must finish nearer the fallen
      operative.
  - name: Weapons of the Witch Hunters
    text: >-
      Friendly CELESTIAN INSIDIANTS take no damage from PSYCHIC ranged weapons. A PSYCHIC action
      can't pick them, and they never count as within its distances.

      An operative within 3" of any of them can't use an action, additional rule or ranged weapon
      that is PSYCHIC. Its PSYCHIC melee weapons lose all weapon rules and have Dmg of at most 3/4.

weapon_rules:
  - name: Anti-PSYKER
    text: Against a PSYKER, this weapon has Lethal 5+.
  - name: Shield
    text: >-
      When it fights or retaliates with this profile, each of your blocks can stop two unresolved
      successes, not one.

ploys:
  - name: Suspect & Eliminate
    kind: strategy
    text: >-
      Pick an enemy or a marker. Give a Suspicion token to that enemy and every other enemy visible
      to it and within 2" of it, or to every enemy contesting that marker. The tokens last for the
      turning point. Friendly CELESTIAN INSIDIANTS' weapons have Punishing when they shoot or fight
      an operative with one.
  - name: Wrathful Determination
    kind: strategy
    text: >-
      You can re-roll one defence die each time a friendly CELESTIAN INSIDIANT with an Engage order
      is shot.
  - name: Suffering & Sacrifice
    kind: strategy
    text: >-
      A friendly CELESTIAN INSIDIANT that is wounded has Balanced on its weapons when it shoots,
      fights or retaliates against an enemy.
  - name: Holy Resilience
    kind: strategy
    text: >-
      When it fights or retaliates, a friendly INSPIRING operative takes 1 less damage from any
      Normal or Critical Dmg that is at least 4.
  - name: Glory to the Martyrs
    kind: firefight
    text: >-
      Use when a friendly CELESTIAN INSIDIANT is incapacitated as it fights or retaliates. Before
      you remove it, it can strike its opponent with one unresolved success. If that incapacitates
      the enemy, your operative becomes INSPIRING in time for you to resolve Martyrdom.
  - name: Faith & Fury
    kind: firefight
    text: >-
      Use when a friendly CELESTIAN INSIDIANT that is fighting strikes with a critical success.
      After the strike, every other enemy visible to it and within 2" of it takes D3 damage, rolled
      for each in any order. Enemies that this incapacitates count for Inspiration.
  - name: Unshakeable Pursuit
    kind: firefight
    text: >-
      Use before or after an action in a friendly CELESTIAN INSIDIANT's activation. For the rest of
      it you can ignore changes to its Move, and it has +1" Move if it is INSPIRING. If a Charge
      makes it INSPIRING, you can use this just before it moves and get the extra 1" for that
      Charge.
  - name: Fervent Hate
    kind: firefight
    text: >-
      Use after rolling attack dice for a friendly CELESTIAN INSIDIANT that shoots, fights or
      retaliates against an enemy without the IMPERIUM keyword. For that sequence its weapons have
      Ceaseless, or Relentless instead if that enemy is also CHAOS or a PSYKER.

equipment:
  - name: Psyk-out Grenades
    text: >-
      You have two stun grenades (see Utility Grenades). If you take Utility Grenades too, neither
      of those can be stun. When a friendly CELESTIAN INSIDIANT's Stun Grenade action causes a stun
      test of 3+, the tested operative also takes half the roll in damage, rounded up. A PSYKER
      takes the whole roll.
    actions:
      - name: Stun Grenade
        ap: 1
        text: >-
          Pick a visible enemy within 6". It and every other operative within 1" of it take a stun
          test: roll a D6 each, and on a 3+ that operative has -1 APL until its next activation
          ends.

          Not with an enemy in control range, or with no uses left.
  - name: Saintly Relics
    text: >-
      When an attack die is about to damage a friendly CELESTIAN INSIDIANT, you can roll a D6, or
      two if it is INSPIRING. Any 6 cancels that die's damage. You can cancel at most one die per
      action, and two per battle.
  - name: Vocifera Mortis
    once_per: battle
    text: >-
      Once per battle, when a friendly INSPIRING operative is incapacitated, you can ignore
      visibility and distance in picking who gains the BENEDICTION from Martyrdom.
  - name: Auto-flagellator
    aliases: [Auto-flaggelator]
    text: >-
      As you activate a friendly CELESTIAN INSIDIANT, you can roll a D6. It takes half the roll in
      damage, rounded up, and on a 4+ it becomes INSPIRING. Only one operative per turning point can
      become INSPIRING this way.

operatives:
  - name: Superior
    apl: 3
    move: 6"
    save: 3+
    wounds: 10
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, LEADER, SUPERIOR]
    ranged:
      - Inferno pistol | 4 | 3+ | 4/2 | Range 3", Devastating 3, Piercing 2
      - Relic bolt pistol | 4 | 3+ | 3/5 | Range 8", Lethal 5+
      - Relic condemnor stakethrower | 4 | 3+ | 2/2 | Devastating 2, Lethal 5+, Piercing Crits 1, Silent, Anti-PSYKER
    melee:
      - Null mace | 4 | 3+ | 4/4 | Shock, Anti-PSYKER
    options:
      - Relic condemnor stakethrower; Relic bolt pistol
      - Inferno pistol
    abilities:
      - name: Holy Example
        once_per: turning point
        text: >-
          Once per turning point, while it is INSPIRING, a firefight ploy that specifies this
          operative can cost 0CP. That includes Command Re-roll on its attack or defence dice.
      - name: Spiritual Mentor
        ap: 1
        once_per: turning point
        text: >-
          SUPPORT. Make one friendly CELESTIAN INSIDIANT, visible to this operative and within 6" of
          it, INSPIRING. Once per turning point, and not while in an enemy's control range.

  - name: Abjuror
    apl: 2
    move: 6"
    save: 2+
    wounds: 11
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, ABJUROR]
    melee:
      - Blessed sword & praesidium protectiva (defensive) | 4 | 3+ | 4/6 | Shield
      - Blessed sword & praesidium protectiva (offensive) | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Holy Defender
        once_per: turning point
        text: >-
          Once per turning point, it can take the place of a friendly CELESTIAN INSIDIANT, visible
          to it and within 2" of it, that is picked as the target of Shoot or Fight, even if it
          couldn't normally be picked itself. In a Fight, it counts as in the attacker's control
          range for the action. In a Shoot, it is in cover or obscured only if the first target was.
          No effect against shooting with Blast or Torrent.

  - name: Censor
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, CENSOR]
    melee:
      - Virge of admonition | 4 | 4+ | 5/5 | Brutal, Shock, Anti-PSYKER
    abilities:
      - name: Virge of Admonition Icon Bearer
        text: Its APL counts as 1 higher for controlling markers, on top of any APL changes.
      - name: Null Field
        text: >-
          Its null range starts at 1". Enemies within that range have -2" Move, and their weapons'
          Hit is 1 worse. This doesn't stack with being injured.
      - name: Nullifying Ritual
        ap: 1
        once_per: turning point
        text: >-
          Its null range grows by 1", up to 5". Once per turning point, and not while in an enemy's
          control range.

  - name: Cremator
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, CREMATOR]
    ranged:
      - Hand flamer (standard) | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 1"
      - Hand flamer (deluge) | 4 | 2+ | 3/3 | Range 4", Saturate, Seek Light, Torrent 0"
    melee:
      - Null mace | 4 | 3+ | 4/4 | Shock, Anti-PSYKER
    abilities:
      - name: Inspirational Pyre
        once_per: turning point
        text: >-
          Once per turning point, when its hand flamer (either profile) damages an enemy without
          incapacitating it, you can make one friendly CELESTIAN INSIDIANT within 6" of this
          operative INSPIRING.

  - name: Denuncia
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, DENUNCIA]
    ranged:
      - Voice of condemnation | 5 | 3+ | 1/1 | Range 6", Seek, Stun
    melee:
      - Staff of declamation | 4 | 3+ | 3/3 | Shock
    abilities:
      - name: Accusing Exorcist
        text: >-
          While it is INSPIRING, Suspect & Eliminate costs 0CP for an enemy or marker that is
          visible to it or within 6" of it.
      - name: Speak of Her Deeds
        ap: 1
        text: >-
          SUPPORT. One friendly INSPIRING operative stops being INSPIRING, then a different friendly
          CELESTIAN INSIDIANT gains a BENEDICTION other than Exigence (see Martyrdom). Both must be
          visible to this operative and within 6" of it. Not while in an enemy's control range.

  - name: Mortisanctus
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, MORTISANCTUS]
    melee:
      - Blessed broadsword | 4 | 3+ | 4/6 | Lethal 5+, Brutal
    abilities:
      - name: Zealous Ultimatum
        once_per: battle
        text: >-
          STRATEGIC GAMBIT, once per battle. Challenge an enemy within 8"; your opponent accepts or
          declines. A non-player operative accepts on a D6 roll of 4+.

          Accepted: the blessed broadsword has +1 Atk when fighting or retaliating against that
          enemy. The first time this operative incapacitates it that way, the sword gains +1 Atk for
          the rest of the battle. Neither takes Atk above 5.

          Declined: that enemy's weapons have -1 Atk when it fights or retaliates against any
          friendly CELESTIAN INSIDIANT.
      - name: Bladed Stance
        text: >-
          When it fights or retaliates, you can resolve one success ahead of the usual order, but
          only as a block.

  - name: Reliquarius
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, RELIQUARIUS]
    ranged: &sidearms
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Condemnor stakethrower | 4 | 3+ | 2/2 | Devastating 1, Piercing Crits 1, Silent, Anti-PSYKER
    melee:
      - Gun butt | 3 | 3+ | 2/3
    abilities:
      - name: Simulacrum Nullificatus Icon Bearer
        text: >-
          The enemy's total APL for controlling a marker counts as 1 lower if any enemy contesting
          it is within 3" of this operative. This stacks with APL changes.
      - name: Devotion
        text: >-
          If it ends its activation INSPIRING and in control of an objective marker or a mission
          marker of yours, one friendly CELESTIAN INSIDIANT becomes INSPIRING. This operative must
          be visible to that one and within 6" of it.

  - name: Warrior
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [CELESTIAN INSIDIANT, IMPERIUM, ADEPTA SORORITAS, WARRIOR]
    ranged: *sidearms
    melee:
      - Null mace | 4 | 3+ | 4/4 | Shock, Anti-PSYKER
    abilities:
      - name: Inspired Strikes
        text: While it is INSPIRING, its datacard's weapons have +1 Critical Dmg.
