name: Novitiates
version: "2026-04"
faction: Imperium
accent: "#b04a5e"
search_words: [Adepta Sororitas, Sisters of Battle]
aliases: [Novitiate]
prefixes: [Novitiate]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  The rules of April 2026, from transcriptions of May and July 2026, compared with card text of 26
  August 2026.
checked: 2026-12-31
classified: false
playstyle: >-
  Lightly armoured zealots earn Faith points and spend them to fix their dice in close fighting.
notes:
  - >-
    The printed Purge with Flame names an “Inferno” ploy, which we read as Blazing Inferno.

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
    counters: [{name: Faith points}]
    aliases: [Act of Faith]
    odds:
      - {label: Guidance, reroll_one: true, defence_reroll: balanced}
      - {label: Blessing, normals_to_crits: 1, saves_to_crits: 1}
      - {label: Intervention, fails_to_normals: 1, failed_saves_to_normals: 1}
    text: >-
      In each Ready step, count your NOVITIATE operatives that aren't incapacitated, and gain half
      that many Faith points, rounding up. You can spend Faith points on one ACT OF FAITH per
      sequence: in the Roll Attack Dice step when a friendly NOVITIATE operative shoots, fights or
      retaliates, or in the Roll Defence Dice step when it is shot.

      Guidance (1 point): Re-roll one of your dice.

      Blessing (2 points): Retain a normal success as a critical success.

      Intervention (3 points): Retain a fail as a normal success.

weapon_rules:
  - name: Anti-PSYKER
    odds:
      - always: true
        against: {operatives: [PSYKER]}
        add_normal_damage: 1
        add_critical_damage: 1
        add_rules: [Lethal 5+]
    text: Against a PSYKER, this weapon has Lethal 5+ and +1 to both Dmg stats.
  - name: Riposte
    odds: [{always: true, riposte: true}]
    text: >-
      Each time you block with a critical success, you can also deal this weapon's Critical Dmg to
      the enemy in that sequence.
  - name: Zealous Rage
    odds: [{always: true, during: [fighting], add_rules: [Ceaseless]}]
    text: This weapon has Ceaseless when its operative is fighting (not retaliating).

ploys:
  - name: Ardent Vengeance
    kind: strategy
    odds: [{add_rules: [Punishing]}]
    text: >-
      When a friendly NOVITIATE operative shoots, fights or retaliates against an expended enemy,
      your operative's weapons have Punishing.
  - name: Defenders of the Faith
    kind: strategy
    odds:
      - {halve_first_hit: true}
      - {during: [fighting, retaliating], uncounted: true}
    text: >-
      When a friendly NOVITIATE operative that contests an objective marker is shot, fought or
      retaliated against, you can halve the damage that it takes from one success in that sequence's
      Resolve Attack Dice step. Round up, to a minimum of 2.
  - name: Blessed Rejuvenation
    kind: strategy
    text: >-
      At the end of each action in which you spent Faith points on a friendly operative, that
      operative can regain up to D3 lost wounds. It can't if it was incapacitated in that action, or
      if the ACT OF FAITH was free (from Auto-chastisers, for example).
  - name: Righteous Advance
    kind: strategy
    text: >-
      Up to a third of your NOVITIATE operatives in the killzone (rounding down, but at least one)
      can immediately Dash for free, one at a time. Each must end closer to its nearest enemy, its
      nearest objective marker or your opponent's drop zone; you choose for each. You can't use this
      in the first turning point.
  - name: Glorious Martyrdom
    kind: firefight
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Use this when a friendly NOVITIATE operative is incapacitated, before you remove it. Each
      enemy within 2" of that operative and visible to it takes D3 damage, rolled separately. You
      gain 1 Faith point for each of those enemies.
  - name: Blazing Inferno
    tokens: [{name: Blaze, held_by: enemy}]
    kind: firefight
    text: >-
      Use this when a friendly NOVITIATE operative shoots a Ministorum flamer and deals damage with
      a critical success. The target gains one of your Blaze tokens, unless it has one.

      An operative with that token takes D3 damage each time it is activated. Before it performs any
      action, its player can remove the token by giving the operative -1 APL for that activation.
  - name: Blinding Aura
    kind: firefight
    text: >-
      Use this when an enemy performing Shoot picks a friendly NOVITIATE operative as the valid
      target. For the rest of that activation or counteraction, your operative can't be picked while
      it is more than 2" from that enemy. If the enemy has no other valid target, its action ends
      and still counts as performed. This doesn't protect an operative that wasn't picked, such as a
      secondary target of Blast.
  - name: Guided by Faith
    kind: firefight
    text: >-
      Use this when you pick the weapon for a friendly NOVITIATE operative's Shoot action. For that
      action, the weapon has Seek Light against operatives within 6" of the shooter.

equipment:
  - name: Icon of Faith
    once_per: turning point
    text: Once per turning point, you can use two different ACTS OF FAITH in one sequence.
  - name: Sanctified Rounds
    odds:
      - weapons: [Autogun, Autopistol, Relic bolt pistol, Relic boltgun]
        add_rules: [Piercing Crits 1]
    text: >-
      If you spend a Faith point while a friendly NOVITIATE operative shoots an autogun, autopistol,
      relic bolt pistol or relic boltgun, that weapon has Piercing Crits 1 for that sequence.
    effects:
      - weapons: [Autogun, Autopistol, Relic bolt pistol, Relic boltgun]
        line: Its gun has Piercing Crits 1 for a sequence in which you spend a Faith point.
  - name: Auto-chastisers
    once_per: turning point
    text: >-
      Once per turning point, in the Roll Attack Dice step, you can deal 1, 2 or 3 damage to a
      friendly NOVITIATE operative that is shooting, fighting or retaliating. The damage can't be
      enough to incapacitate it. In that sequence, one ACT OF FAITH is free if it costs no more
      Faith points than the damage you dealt.
  - name: Holy Embrocations
    text: >-
      You can ignore the change that being injured makes to a friendly NOVITIATE operative's Move.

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
          Each time this operative incapacitates an enemy, you gain 1 Faith point, or 2 if that
          enemy's Wounds stat is 12 or more. Enemies incapacitated by Glorious Martyrdom don't
          count.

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
        # Taking 20 off a Dmg stat brings it down to `damage_limit`, or to 0 without one.
        odds:
          - always: true
            during: [shot]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon:
              add_normal_damage: -20
              add_critical_damage: -20
              remove_rules: [Devastating]
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {add_normal_damage: -20, damage_limit: 3}
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {add_critical_damage: -20, damage_limit: 4}
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {remove_rules: [Lethal, Rending, Severe, Shock]}
        text: >-
          This operative takes no damage from PSYCHIC ranged weapons. PSYCHIC actions can't pick it,
          and it never counts as within their distances.

          Operatives within 6" of this operative can't use actions, additional rules or ranged
          weapons that are PSYCHIC. Their PSYCHIC melee weapons lose all weapon rules and have Dmg
          of at most 3/4.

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
          SUPPORT. Pick another friendly NOVITIATE operative that is either within 6" of this
          operative and visible to it, or within 6" of your Auto-broadcaster marker. The one you
          pick has +1 APL until the end of its next activation, to a maximum of 3 after all APL
          changes. This operative can't do this while in an enemy's control range.
      - name: Auto-broadcaster
        ap: 0
        odds: [{aura: true, enemy_weapon: {no_rerolls: true}}]
        text: >-
          Place your Auto-broadcaster marker within 8" horizontally of this operative. If the marker
          is already in the killzone, move it up to 8" horizontally instead. Enemies within 3" of
          the marker can't re-roll attack dice when they shoot, fight or retaliate. The marker is
          removed when this operative leaves the killzone. This operative can't do this while in an
          enemy's control range.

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
          Pick another friendly NOVITIATE operative within 3" of this operative and visible to it,
          but not a SUPERIOR or one already under this effect. The one you pick has +1" Move until
          the end of its next activation. In that activation it can Fight twice, and one Fight can
          be free. This operative can't do this while in an enemy's control range.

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
          You can use this the first time in each turning point that another friendly NOVITIATE
          operative within 3" of this operative and visible to it would be incapacitated. You can't
          if either is in an enemy's control range, or if this operative is incapacitated or would
          be a primary or secondary target of that Shoot action.

          The saved operative stays on 1 wound and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. Each of the
          two has -1 APL until the end of its own next activation. If this happens during the saved
          operative's activation, that activation ends.
      - name: Chirurgeon's Tools
        ap: 1
        text: >-
          Pick a friendly NOVITIATE operative in this operative's control range. It regains up to
          2D3 lost wounds. You can't pick one that Medic! saved this turning point. This operative
          can't do this while in an enemy's control range.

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
          retaliates, you get back the Faith points spent on that sequence's ACT OF FAITH. If you
          used two with Icon of Faith, you get back the points for only one, of your choice.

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
          After this operative performs Fight and isn't incapacitated, it can immediately Fight
          again for free, despite action restrictions. This rule gives at most two Fights in a row.
          Under Whip Into Frenzy, this rule applies to each of the Fights that Whip Into Frenzy
          allows.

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
          Each time this operative incapacitates a ready enemy in its control range, you gain 1
          Faith point, or 2 if that enemy's Wounds stat is 12 or more.
      - name: Glorious Hymnal
        odds:
          - {always: true, add_rules: [Severe]}
          - {label: Within 3" of the Preceptor, aura: true, add_rules: [Severe]}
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
          Once in each of this operative's activations, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Divine Acquisition
        once_per: turning point
        text: >-
          Once per turning point, when this operative performs a mission action for which it must
          control an objective or mission marker, you gain as many Faith points as the turning
          point's number.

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
        text: >-
          Once per turning point, Blazing Inferno costs 0CP if you use it on this operative's shot.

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
        text: >-
          When you work out who controls a marker, this operative's APL counts as 1 higher. That is
          cumulative with any changes to its APL stat.
      - name: Raise Icon
        ap: 1
        once_per: turning point
        text: >-
          You gain 1 Faith point. If this operative controls an objective marker, you gain as many
          more as the turning point's number. This operative can do this once per turning point, and
          not while in an enemy's control range.
