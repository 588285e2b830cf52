name: Celestian Insidiants
version: "2026-04"
faction: Imperium
accent: "#a82848"
search_words: [Adepta Sororitas, Sisters of Battle]
aliases: [Celestian Insidiant]
prefixes: [Insidiant, Celestian Insidiant]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  Card text of July 2026. A condensed transcription of the August 2026 reissue showed no change.
checked: 2026-12-31
classified: true
playstyle: >-
  Armoured witch hunters who charge in, shut down psykers and grow stronger as their sisters fall.
notes:
  - >-
    You can take both Psyk-out Grenades and Utility Grenades, but your Utility Grenades must then
    both be smoke grenades.
  - >-
    The hand flamer's Torrent 0" allows no secondary targets, but still counts as Torrent for other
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
    tokens: [{name: Inspiring, held_by: friendly}]
    odds:
      - {weapon_kind: melee, add_rules: [Severe]}
      - {weapon_words: [pistol, stakethrower, flamer, voice], add_rules: [Severe]}
    text: >-
      A friendly CELESTIAN INSIDIANT operative becomes INSPIRING when it performs Charge (before it
      moves), or when it incapacitates an enemy whose Wounds stat is at least 6. While an operative
      is INSPIRING, the weapons on its datacard have Severe.
  - name: Martyrdom
    tokens:
      - {name: Ardour, held_by: friendly}
      - {name: Wrath, held_by: friendly}
    odds:
      - {label: Wrath, weapon_kind: melee, add_rules: [Ceaseless]}
      - {label: Wrath, weapon_words: [pistol, stakethrower, flamer, voice], add_rules: [Ceaseless]}
    text: >-
      When a friendly INSPIRING operative is incapacitated, pick another friendly CELESTIAN
      INSIDIANT operative that isn't incapacitated, before you remove the fallen one. The fallen
      operative must be visible to the one you pick, or within 6" of it. The operative you pick
      gains one of these BENEDICTIONS.

      Ardour: It has +1 APL for the rest of the battle. A SUPERIOR can't gain this.

      Wrath: The weapons on its datacard have Ceaseless for the rest of the battle.

      Restoration: It regains up to D3+2 lost wounds.

      Exigence: It can immediately Dash, or Charge up to 3", for free. It must end that move closer
      to the fallen operative.
  - name: Weapons of the Witch Hunters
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
        enemy_weapon:
          remove_rules: [Accurate, Balanced, Brutal, Ceaseless, Lethal, Punishing, Relentless,
                         Rending, Severe, Shock, Stun]
    text: >-
      Friendly CELESTIAN INSIDIANT operatives take no damage from PSYCHIC ranged weapons. A PSYCHIC
      action can't select them, and they never count as within a distance that such an action
      requires.

      An operative within 3" of a friendly CELESTIAN INSIDIANT operative can't use PSYCHIC actions,
      PSYCHIC additional rules or PSYCHIC ranged weapons. Its PSYCHIC melee weapons lose all their
      weapon rules, and their Dmg can't be above 3/4.

weapon_rules:
  - name: Anti-PSYKER
    odds: [{always: true, against: {operatives: [PSYKER]}, add_rules: [Lethal 5+]}]
    text: Against a PSYKER, this weapon has Lethal 5+.
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      When this operative fights or retaliates with this profile, each of your blocks can block two
      unresolved successes instead of one.

ploys:
  - name: Suspect & Eliminate
    tokens: [{name: Suspicion, held_by: enemy, resets: true}]
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Punishing]}]
    text: >-
      Pick an enemy or a marker. If you pick an enemy, give one of your Suspicion tokens to it, and
      to each other enemy that is visible to it and within 2" of it. If you pick a marker, give one
      to each enemy contesting it. The tokens last until the turning point ends. Friendly CELESTIAN
      INSIDIANT operatives' weapons have Punishing when they shoot or fight an operative that has
      one.
  - name: Wrathful Determination
    kind: strategy
    odds: [{during: [shot], defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die each time a friendly CELESTIAN INSIDIANT with an Engage order
      is shot.
  - name: Suffering & Sacrifice
    kind: strategy
    odds: [{while_wounded: true, add_rules: [Balanced]}]
    text: >-
      A friendly CELESTIAN INSIDIANT that is wounded has Balanced on its weapons when it shoots,
      fights or retaliates against an enemy.
  - name: Holy Resilience
    kind: strategy
    odds: [{during: [fighting, retaliating], reduce_normal_from: 4, reduce_critical_from: 4}]
    text: >-
      When a friendly INSPIRING operative fights or retaliates, it takes 1 less damage from Normal
      or Critical Dmg of 4 or more.
  - name: Glory to the Martyrs
    kind: firefight
    odds: [{last_strike: true}]
    text: >-
      Use this when a friendly CELESTIAN INSIDIANT operative is incapacitated while fighting or
      retaliating. Before you remove it, you can strike the enemy in that sequence with one
      unresolved success. If the strike incapacitates that enemy, your operative becomes INSPIRING,
      and you can resolve Martyrdom for it.
  - name: Faith & Fury
    kind: firefight
    text: >-
      Use this when a friendly CELESTIAN INSIDIANT operative that is fighting strikes with a
      critical success. After the strike, each other enemy that is visible to your operative and
      within 2" of it takes D3 damage. Roll for each separately, in any sequence. Enemies that this
      incapacitates count for Inspiration.
  - name: Unshakeable Pursuit
    kind: firefight
    text: >-
      Use this before or after an action in a friendly CELESTIAN INSIDIANT operative's activation.
      For the rest of that activation, you can ignore changes to its Move, and it has +1" Move if it
      is INSPIRING. If a Charge makes it INSPIRING, you can use this just before it moves, and the
      extra 1" applies to that Charge.
  - name: Fervent Hate
    kind: firefight
    odds:
      - {against: {excluding: [IMPERIUM, CHAOS, PSYKER]}, add_rules: [Ceaseless]}
      - {against: {operatives: [CHAOS, PSYKER], excluding: [IMPERIUM]}, add_rules: [Relentless]}
    text: >-
      Use this after you roll attack dice for a friendly CELESTIAN INSIDIANT operative that shoots,
      fights or retaliates against an enemy without the IMPERIUM keyword. For that sequence, your
      operative's weapons have Ceaseless. They have Relentless instead if that enemy also has the
      CHAOS or PSYKER keyword.

equipment:
  - name: Psyk-out Grenades
    text: >-
      You have two stun grenades, as in Utility Grenades. If you take Utility Grenades too, neither
      of those can be a stun grenade. When a friendly CELESTIAN INSIDIANT operative performs Stun
      Grenade, each operative whose stun test is a 3+ also takes damage equal to half that roll,
      rounded up. A PSYKER takes damage equal to the whole roll instead.
    actions:
      - name: Stun Grenade
        ap: 1
        text: >-
          Pick an enemy that is visible to this operative and within 6" of it. That enemy, and every
          other operative within 1" of that enemy, takes a stun test. Roll a D6 for each: on a 3+,
          it has -1 APL until its next activation ends.

          This operative can't perform this action while in an enemy's control range, or when you
          have no uses left.
  - name: Saintly Relics
    odds: [{during: [shot, fighting, retaliating], uncounted: true}]
    text: >-
      When an attack die would damage a friendly CELESTIAN INSIDIANT operative, you can roll one D6,
      or two if that operative is INSPIRING. If you roll any 6, ignore that attack die's damage. You
      can ignore at most one attack die per action, and two per battle.
  - name: Vocifera Mortis
    once_per: battle
    text: >-
      Once per battle, when a friendly INSPIRING operative is incapacitated, you can ignore
      visibility and distance in picking who gains the BENEDICTION from Martyrdom.
  - name: Auto-flagellator
    aliases: [Auto-flaggelator]
    text: >-
      When you activate a friendly CELESTIAN INSIDIANT operative, you can roll a D6. That operative
      takes damage equal to half the roll, rounded up, and on a 4+ it also becomes INSPIRING. Only
      one operative per turning point can become INSPIRING this way.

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
          Once per turning point, while this operative is INSPIRING, you can pay 0CP for a firefight
          ploy that specifies it. That includes Command Re-roll for one of its attack or defence
          dice.
      - name: Spiritual Mentor
        ap: 1
        once_per: turning point
        text: >-
          SUPPORT. One friendly CELESTIAN INSIDIANT operative that is visible to this operative and
          within 6" of it becomes INSPIRING. This operative can perform this action only once per
          turning point, and not while in an enemy's control range.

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
          Once per turning point, you can use this when a friendly CELESTIAN INSIDIANT operative,
          visible to the ABJUROR and within 2" of it, is selected as the target of a Shoot or Fight
          action. The ABJUROR becomes the target instead, even if it wouldn't normally be valid. In
          a Fight, it counts as in the attacker's control range for that action. In a Shoot, it is
          in cover or obscured only if the original target was. This has no effect against a ranged
          weapon with Blast or Torrent.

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
        text: >-
          When you determine control of a marker, this operative's APL counts as 1 higher. This is
          cumulative with changes to APL stats.
      - name: Null Field
        tokens: [{name: Null range, held_by: friendly, only: [Censor], start: 1, most: 5}]
        odds:
          - always: true
            during: [fighting, retaliating]
            enemy_weapon: {improve_hit: -1, like_injury: true}
          - label: Enemy in null range
            aura: true
            enemy_weapon: {improve_hit: -1, like_injury: true}
        text: >-
          This operative's null range is 1" when the battle starts. An enemy within that range of it
          has -2" Move, and the Hit of that enemy's weapons is 1 worse. This isn't cumulative with
          being injured.
      - name: Nullifying Ritual
        ap: 1
        once_per: turning point
        text: >-
          This operative's null range grows by 1", to a maximum of 5". It can perform this action
          only once per turning point, and not while in an enemy's control range.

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
          Once per turning point, you can use this when either profile of this operative's hand
          flamer damages an enemy without incapacitating it. One friendly CELESTIAN INSIDIANT
          operative within 6" of this operative becomes INSPIRING.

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
          While this operative is INSPIRING, Suspect & Eliminate costs 0CP if the enemy or marker
          that you pick is visible to this operative or within 6" of it.
      - name: Speak of Her Deeds
        ap: 1
        text: >-
          SUPPORT. One friendly INSPIRING operative stops being INSPIRING. A different friendly
          CELESTIAN INSIDIANT operative then gains a BENEDICTION other than Exigence (see
          Martyrdom). Both must be visible to this operative and within 6" of it. This operative
          can't perform this action while in an enemy's control range.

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
        tokens: [{name: Ultimatum, held_by: enemy, most: 2, levels: [none, accepted, declined]}]
        once_per: battle
        odds:
          - {label: Accepted, weapons: [Blessed broadsword], add_attacks: 1, attacks_limit: 5}
          - label: Declined
            aura: true
            during: [fighting, retaliating]
            enemy_weapon: {add_attacks: -1}
        text: >-
          STRATEGIC GAMBIT, once per battle. Challenge an enemy within 8" of this operative. Your
          opponent must accept or decline; a non-player operative accepts on a D6 roll of 4+.

          If they accept, this operative's blessed broadsword has +1 Atk when it fights or
          retaliates against that enemy. The first time it incapacitates that enemy while doing so,
          the broadsword gains +1 Atk for the rest of the battle. Neither bonus takes Atk above 5.

          If they decline, that enemy's weapons have -1 Atk when it fights or retaliates against any
          friendly CELESTIAN INSIDIANT operative.
      - name: Bladed Stance
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates, you can resolve one success before the usual
          sequence begins. That success must be a block.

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
          When you determine control of a marker, the total APL of the enemies contesting it counts
          as 1 lower if any of them is within 3" of this operative. This is cumulative with changes
          to APL stats.
      - name: Devotion
        text: >-
          If this operative is INSPIRING as its activation ends, and controls an objective marker or
          one of your mission markers, pick one friendly CELESTIAN INSIDIANT operative to become
          INSPIRING. The RELIQUARIUS must be visible to the operative you pick, and within 6" of it.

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
        odds: [{weapons: [Bolt pistol, Condemnor stakethrower, Null mace], add_critical_damage: 1}]
        text: While this operative is INSPIRING, the weapons on its datacard have +1 Critical Dmg.
