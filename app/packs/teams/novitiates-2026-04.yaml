name: Novitiates
version: "2026-04"
faction: Imperium
search_words: [Adepta Sororitas, Sisters of Battle]
aliases: [Novitiate]
prefixes: [Novitiate]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys as of May 2026.
notes:
  - By August 2026 Whip Into Frenzy gives +1 APL in place of the free Fight. That change is not
    included here.
  - Purge with Flame is printed as naming an “Inferno” ploy, which we read as Blazing Inferno.

selection:
  slots:
    - {count: 1, from: [Superior]}
    - count: 9
      name: operatives besides the SUPERIOR
      from: [Condemnor, Dialogus, Duellist, Exactor, Hospitaller, Militant, Penitent, Preceptor,
             Pronatus, Purgatus, Reliquarius]
  repeatable: [Militant, Purgatus]
  limits:
    - {operatives: [Purgatus], max: 2}

ready_made:
  operatives:
    - Superior with Plasma pistol, Power weapon
    - Condemnor
    - Dialogus
    - Duellist
    - Exactor
    - Hospitaller
    - Penitent
    - Purgatus
    - Purgatus
    - Reliquarius
  equipment: [Icon of Faith, Auto-chastisers, Holy Embrocations, Explosive Grenades]

weapon_aliases: {Condemnor stake thrower: Condemnor stakethrower}

faction_rules:
  - name: Acts of Faith
    aliases: [Act of Faith]
    text: >-
      In each Strategy phase's Ready step, gain 1 Faith point for every two friendly NOVITIATES not
      incapacitated, rounding up. You can spend them on one ACT OF FAITH per sequence: in the Roll
      Attack Dice step when a friendly NOVITIATE shoots, fights or retaliates, or in the Roll
      Defence Dice step when it is shot.

      Guidance (1 point): re-roll one of your dice.

      Blessing (2 points): retain a normal success as critical.

      Intervention (3 points): retain a fail as a normal success.

weapon_rules:
  - name: Anti-PSYKER
    text: Against a PSYKER, this weapon has Lethal 5+ and +1 to both Dmg stats.
  - name: Riposte
    text: >-
      Each block that you make with a critical success can also deal this weapon's Critical Dmg to
      the opposing operative.
  - name: Zealous Rage
    text: This weapon has Ceaseless when its operative is fighting (not retaliating).

ploys:
  - name: Ardent Vengeance
    kind: strategy
    text: >-
      Friendly NOVITIATES' weapons have Punishing when they shoot, fight or retaliate against an
      expended enemy.
  - name: Defenders of the Faith
    kind: strategy
    text: >-
      When a friendly NOVITIATE contesting an objective marker is shot, fought or retaliated
      against, you can halve the damage that it takes from one success in that sequence's Resolve
      Attack Dice step. Round up, to no less than 2.
  - name: Blessed Rejuvenation
    kind: strategy
    text: >-
      After an action in which you spent Faith points on a friendly operative, it can heal up to D3
      wounds. Not if that action incapacitated it, nor for a free ACT OF FAITH (from
      Auto-chastisers, say).
  - name: Righteous Advance
    kind: strategy
    text: >-
      Not in the first turning point. Up to a third of your NOVITIATES in the killzone (round down,
      but at least one) can Dash for free at once, in any order. Each must finish nearer to one of
      these, chosen for each: its nearest enemy, its nearest objective marker, the enemy drop zone.
  - name: Glorious Martyrdom
    kind: firefight
    text: >-
      Use before you remove an incapacitated friendly NOVITIATE. Every enemy visible to it and
      within 2" of it takes D3 damage, rolled for each, and earns you 1 Faith point.
  - name: Blazing Inferno
    kind: firefight
    text: >-
      Use when a friendly NOVITIATE shooting a Ministorum flamer deals damage with a critical
      success. The target gets one of your Blaze tokens, unless it has one. Each time it activates
      with the token it takes D3 damage; then, before any action, its player can remove the token by
      giving it -1 APL for that activation.
  - name: Blinding Aura
    kind: firefight
    text: >-
      Use when an enemy picks a friendly NOVITIATE as the valid target of Shoot. For the rest of
      that activation or counteraction, it can't be picked while more than 2" from that enemy. If no
      other valid target is left, the action ends and still counts as performed. This doesn't
      protect an operative that wasn't picked, such as a secondary target of Blast.
  - name: Guided by Faith
    kind: firefight
    text: >-
      Use as you pick the weapon for a friendly NOVITIATE's Shoot action. For that action it has
      Seek Light against operatives within 6" of the shooter.

equipment:
  - name: Icon of Faith
    once_per: turning point
    text: Once per turning point, you can use two different ACTS OF FAITH in one sequence.
  - name: Sanctified Rounds
    text: >-
      Spending a Faith point as a friendly NOVITIATE shoots an autogun, autopistol, relic bolt
      pistol or relic boltgun gives the weapon Piercing Crits 1 for that sequence.
    effects:
      - weapons: [Autogun, Autopistol, Relic bolt pistol, Relic boltgun]
        line: Its gun has Piercing Crits 1 for a sequence in which you spend a Faith point.
  - name: Auto-chastisers
    once_per: turning point
    text: >-
      Once per turning point, in the Roll Attack Dice step, a friendly NOVITIATE that is shooting,
      fighting or retaliating can take 1, 2 or 3 damage, as long as it survives. One ACT OF FAITH
      costing up to that much is then free in that sequence.
  - name: Holy Embrocations
    text: Being injured need not change a friendly NOVITIATE's Move.

operatives:
  - name: Superior
    apl: 3
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, LEADER, SUPERIOR]
    ranged:
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
      - Relic bolt pistol | 4 | 3+ | 3/5 | Range 8", Lethal 5+
      - Relic boltgun | 4 | 3+ | 3/5 | Lethal 5+
    melee:
      - Gun butt | 3 | 3+ | 2/3
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Plasma pistol; Power weapon
      - Relic bolt pistol; Power weapon
      - Relic boltgun; Gun butt
    abilities:
      - name: Inspirational Example
        text: >-
          Each enemy that it incapacitates earns you 1 Faith point, or 2 if that enemy's Wounds stat
          is at least 12. Not through Glorious Martyrdom.

  - name: Condemnor
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, CONDEMNOR]
    ranged:
      - Condemnor stakethrower | 4 | 3+ | 3/3 | Anti-PSYKER, Devastating 2, Piercing Crits 1, Silent
    melee:
      - Null rod | 4 | 4+ | 3/3 | Anti-PSYKER, Shock
    abilities:
      - name: Null Rod
        text: >-
          It takes no damage from PSYCHIC ranged weapons. A PSYCHIC action can't pick it, and it
          never counts as within that action's distances. Operatives within 6" of it can't use an
          action, additional rule or ranged weapon that is PSYCHIC. Their PSYCHIC melee weapons lose
          all weapon rules and have Dmg of at most 3/4.

  - name: Dialogus
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, DIALOGUS]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Dialogus stave | 4 | 4+ | 3/3 | Shock
    abilities:
      - name: Stirring Rhetoric
        ap: 1
        text: >-
          SUPPORT. Pick another friendly NOVITIATE, either visible to this operative and within 6"
          of it, or within 6" of your Auto-broadcaster marker. It has +1 APL until its next
          activation ends, up to 3 after all changes. Not while this operative is in an enemy's
          control range.
      - name: Auto-broadcaster
        ap: 0
        text: >-
          Place your Auto-broadcaster marker within 8" horizontally or, if it is already out, move
          it up to 8" horizontally. Enemies within 3" of it can't re-roll attack dice when they
          shoot, fight or retaliate. It leaves the killzone when this operative does. Not while in
          an enemy's control range.

  - name: Duellist
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, DUELLIST]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Duelling blades | 4 | 3+ | 4/5 | Ceaseless, Riposte

  - name: Exactor
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, EXACTOR]
    ranged:
      - Neural whips (ranged) | 5 | 3+ | 2/3 | Range 3", Lethal 5+, Stun
    melee:
      - Neural whips (melee) | 5 | 3+ | 2/3 | Lethal 5+, Shock
    abilities:
      - name: Whip Into Frenzy
        ap: 1
        text: >-
          Pick another friendly NOVITIATE that is visible to this operative and within 3" of it, but
          not a SUPERIOR or one already under this effect. It has +1" Move until its next activation
          ends. In that activation it can Fight twice, and one Fight can be free. Not while this
          operative is in an enemy's control range.

  - name: Hospitaller
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, MEDIC, HOSPITALLER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Surgical saw | 4 | 4+ | 2/3 | Lethal 5+, Rending
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          Each turning point, you can save the first other friendly NOVITIATE that would be
          incapacitated while visible to this operative and within 3" of it. It stays on 1 wound and
          can't be incapacitated in that action. Afterwards it can Dash for free, finishing in this
          operative's control range; if it was activating, that activation ends. Each of the two has
          -1 APL until its next activation ends. Not if either is in an enemy's control range, nor
          if this operative is incapacitated or would be a primary or secondary target of that Shoot
          action.
      - name: Chirurgeon's Tools
        ap: 1
        text: >-
          Heal up to 2D3 wounds on a friendly NOVITIATE in its control range, unless Medic! saved
          that one this turning point. Not while in an enemy's control range.

  - name: Militant
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, MILITANT]
    ranged:
      - Autogun | 4 | 4+ | 2/3
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Gun butt | 3 | 4+ | 2/3
      - Novitiate blade | 4 | 4+ | 4/5
    options:
      - Autopistol; Novitiate blade
      - Autogun; Gun butt
    abilities:
      - name: Militant Faith
        text: >-
          If an enemy is incapacitated in a sequence in which this operative shoots, fights or
          retaliates, you get back the Faith points spent on that sequence's ACT OF FAITH. With Icon
          of Faith, pick only one of the two acts to refund.

  - name: Penitent
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, PENITENT]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Penitent eviscerator | 4 | 4+ | 5/6 | Brutal, Zealous Rage
    abilities:
      - name: Absolution Through Destruction
        text: >-
          After each Fight action that it performs and survives, it can at once Fight again for
          free, despite action restrictions. This rule gives at most two Fights in a row. Under Whip
          Into Frenzy, it applies to each Fight that the whip allows.

  - name: Preceptor
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, PRECEPTOR]
    melee:
      - Mace of the Righteous | 4 | 4+ | 5/5 | Brutal, Severe
    abilities:
      - name: Unflinching Example
        text: >-
          Each ready enemy that it incapacitates in its control range earns you 1 Faith point, or 2
          if that enemy's Wounds stat is at least 12.
      - name: Glorious Hymnal
        text: SUPPORT. Friendly NOVITIATES within 3" of this operative have Severe on their weapons.

  - name: Pronatus
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, PRONATUS]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Relic Seeker
        text: >-
          Once in each of its activations, Pick Up Marker, Place Marker or a mission action costs it
          1 less AP.
      - name: Divine Acquisition
        once_per: turning point
        text: >-
          Once per turning point, gain as many Faith points as the turning point's number when it
          performs a mission action that needs control of an objective or mission marker.

  - name: Purgatus
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, PURGATUS]
    ranged:
      - Ministorum flamer | 4 | 2+ | 4/4 | Range 8", Saturate, Torrent 2"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Purge with Flame
        once_per: turning point
        text: Once per turning point, Blazing Inferno can cost 0CP for this operative.

  - name: Reliquarius
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [NOVITIATE, IMPERIUM, ADEPTA SORORITAS, RELIQUARIUS]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Icon Bearer
        text: Its APL counts as 1 higher for controlling markers, on top of any APL changes.
      - name: Raise Icon
        ap: 1
        once_per: turning point
        text: >-
          Gain 1 Faith point, plus as many as the turning point's number if it controls an objective
          marker. Once per turning point, and not while in an enemy's control range.
