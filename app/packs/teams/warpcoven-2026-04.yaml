name: Warpcoven
version: "2026-04"
faction: Chaos
accent: "#1590b8"
search_words: [Thousand Sons, Tzeentch]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  Card text of July 2026. Immaterial Flight and Twist of Fate come from a second transcription.
checked: 2026-12-31
classified: false
playstyle: >-
  Sorcerers with chosen boons lead any mix of slow, armoured Rubric Marines and cheap Tzaangors.
notes:
  - Each TZAANGOR is half a selection, so they are taken in pairs. The two can be different.
  - Only one RUBRIC MARINE GUNNER is allowed.
weapon_aliases: {Prosperine kopesh: Prosperine khopesh}

selection:
  slots:
    - count: 5
      name: WARPCOVEN operatives
      from: [Sorcerer of Destiny, Sorcerer of Tempyrion, Sorcerer of Warpfire, Rubric Marine Gunner,
             Rubric Marine Icon Bearer, Rubric Marine Warrior, Tzaangor Champion,
             Tzaangor Horn Bearer, Tzaangor Icon Bearer, Tzaangor Warrior]
  repeatable: [WARRIOR]
  limits:
    - {operatives: [SORCERER], min: 1}
    - {operatives: [TZAANGOR], in_pairs: true}
    - {weapons: [Warpflame pistol], max: 1}
    - {weapons: [Soulreaper cannon], max: 1}

ready_made:
  operatives:
    - Sorcerer of Destiny with Prosperine khopesh
    - Sorcerer of Tempyrion with Warpflame pistol
    - Sorcerer of Warpfire with Inferno bolt pistol
    - Rubric Marine Gunner with Soulreaper cannon
    - Tzaangor Champion with Greatblade
    - Tzaangor Icon Bearer
  equipment: [Ensorcelled Rounds, Daemonmaw Weapons, Arcane Robes, Sorcerous Scrolls]

faction_rules:
  - name: Boons of Tzeentch
    text: >-
      Each SORCERER must be given one boon as you select it, and keeps it for the battle. No boon
      can be picked twice.
  - name: Astartes
    text: >-
      A friendly HERETIC ASTARTES operative can Shoot twice or Fight twice in its activation. The
      second Shoot costs 1 more AP if both use a soulreaper cannon or warpflamer. The operative can
      use each PSYCHIC ranged weapon only once in an activation. It can counteract with either
      order.
    effects:
      - {operatives: [HERETIC ASTARTES], listed: true}

choices:
  - name: Boon of Tzeentch
    aliases: [Boons of Tzeentch]
    each: {operatives: [SORCERER]}
    no_option_twice: true
    options:
      - name: Incorporeal Sight
        odds: [{always: true, never_obscured: true}]
        text: >-
          This operative's ranged weapons gain Saturate, and no enemy is obscured when it shoots.
        effects:
          - {weapon_kind: ranged, add_rules: [Saturate]}
      - name: Time-Walk
        text: This operative has +1" Move.
        effects:
          - {add_move: 1}
      - name: Echoes from the Warp
        once_per: battle
        text: >-
          Once per battle, when this operative counteracts, you can change its order and have it
          perform a second free 1AP action. The two actions must be different.
      - name: Warp Swell
        text: This operative's melee weapons have +1 Normal Dmg.
        effects:
          - {weapon_kind: melee, add_normal_damage: 1}
      - name: Mutant Appendage
        text: >-
          This operative can perform Pick Up Marker and mission actions even with enemies in its
          control range. Once in each activation, it can pay 1 less AP for Pick Up Marker, Place
          Marker or a mission action.
      - name: Immaterial Flight
        once_per: turning point
        text: >-
          Once per turning point, when this operative performs Charge or Reposition in its
          activation, it can FLY instead of moving. Lift it and set it up where it can be placed,
          wholly within its Move stat horizontally of where it was; a Charge adds no distance. It
          can land in an enemy's control range only in a Charge. In close quarters killzones, you
          can't measure over or through Wall terrain, or land beyond an access point, even an open
          hatchway.
      - name: Twist of Fate
        text: This operative's PSYCHIC ranged weapons gain Piercing Crits 1.
        effects:
          - {weapon_kind: ranged, weapon_rules: [PSYCHIC], add_rules: [Piercing Crits 1]}
      - name: Astral Bombardment
        odds:
          - label: Firestorm or mindburn
            weapons: [Firestorm, Mindburn]
            add_rules: [Devastating 1]
        text: >-
          Pick one of this operative's PSYCHIC ranged weapons. If it is fluxblast, it gains
          Devastating 1. If it is doombolt, its Devastating 2 becomes 2" Devastating 2. If it is
          firestorm or mindburn, choose for each Shoot action whether it has Devastating 1 or Seek
          Light; it can't have both.
        effects:
          - {weapons: [Fluxblast], add_rules: [Devastating 1]}
          - {weapons: [Doombolt], add_rules: ['2" Devastating 2']}
      - name: Master of the Immaterium
        text: >-
          This operative's PSYCHIC actions that have a distance requirement reach 3" further. For
          Temporal Flux, this extends only the distance for picking the friendly operative.

ploys:
  - name: Aetherial Warding
    kind: strategy
    odds: [{during: [shot], enemy_weapon: {replace_rules: {Piercing 1: [Piercing Crits 1]}}}]
    text: Piercing 1 becomes Piercing Crits 1 on weapons shooting a friendly WARPCOVEN operative.
  - name: Fate Itself Is My Weapon
    kind: strategy
    odds: [{uncounted: true}]
    text: >-
      Roll two D6 and reserve them for this turning point's Firefight phase. After either player
      rolls attack dice to shoot, fight or retaliate, and before re-rolls, you can replace one of
      the rolled dice with a reserved die, at most once per sequence. The replacement can't be
      re-rolled, can't be retained as a success or critical success unless it is one, and is
      discarded after that sequence. If your reserved dice totalled 8 or less, using one discards
      the other too.
  - name: Brotherhood of Sorcerers
    kind: strategy
    odds:
      - {label: Alone, operatives: [SORCERER], weapon_rules: [PSYCHIC], add_rules: [Balanced]}
      - label: Near another Sorcerer
        operatives: [SORCERER]
        weapon_rules: [PSYCHIC]
        add_rules: [Ceaseless]
    text: >-
      A friendly SORCERER's PSYCHIC weapons gain Balanced. With another friendly SORCERER within 9"
      of it, they gain Ceaseless instead.
  - name: Savage Herd
    kind: strategy
    odds:
      - {operatives: [TZAANGOR], weapon_kind: melee, add_rules: [Accurate 1]}
      - label: Assisted or near a Sorcerer
        operatives: [TZAANGOR]
        weapon_kind: melee
        add_rules: [Accurate 1]
      - label: Assisted or near a Sorcerer
        operatives: [TZAANGOR]
        weapon_kind: melee
        add_rules: [Severe]
    text: >-
      A friendly TZAANGOR's melee weapons have Accurate 1. They also have Severe when a friendly
      WARPCOVEN operative assists that TZAANGOR, or when the TZAANGOR fights while visible to a
      friendly SORCERER and within 6" of that SORCERER.
  - name: All Is Dust
    kind: firefight
    odds: [{uncounted: true, operatives: [RUBRIC MARINE], during: [shot, fighting, retaliating]}]
    text: >-
      Use when an attack die deals Normal Dmg to a friendly RUBRIC MARINE. That die deals only 1
      damage.
  - name: Capricious Plan
    kind: firefight
    text: >-
      Use as a friendly SORCERER's activation ends. Either change its order, or have it Dash for
      free at once, even if an earlier action would forbid that.
  - name: Psychic Cabal
    kind: firefight
    text: >-
      Use as you activate a friendly SORCERER. Pick another friendly SORCERER that is visible to the
      first and within 9". For this activation, the first borrows one of the other's PSYCHIC unique
      actions or PSYCHIC ranged weapons. A weapon can be borrowed only if the lender hasn't used it
      this turning point, and the lender then can't use it this turning point.
  - name: Mutant Herd
    kind: firefight
    text: >-
      Use as you activate a friendly TZAANGOR. Pick another ready friendly TZAANGOR that is visible
      to the first and within 2". Both are activated together, and you perform their actions one at
      a time in any sequence.

equipment:
  - name: Ensorcelled Rounds
    text: Your autopistols, inferno bolt pistols and inferno boltguns gain Devastating 1.
    effects:
      - {weapons: [Autopistol, Inferno bolt pistol, Inferno boltgun], add_rules: [Devastating 1]}
  - name: Daemonmaw Weapons
    odds:
      - {always: true, operatives: [RUBRIC MARINE], during: [retaliating], add_rules: [Accurate 1]}
    text: A friendly RUBRIC MARINE's melee weapons have +1 Atk, and Accurate 1 when it retaliates.
    effects:
      - operatives: [RUBRIC MARINE]
        weapon_kind: melee
        add_attacks: 1
        line: Its melee weapons have Accurate 1 when it retaliates.
  - name: Arcane Robes
    once_per: turning point
    odds: [{uncounted: true, operatives: [SORCERER], during: [shot, fighting, retaliating]}]
    text: >-
      Once per turning point, when an attack die would deal Critical Dmg to a friendly SORCERER, you
      can have the die deal Normal Dmg instead.
    effects:
      - operatives: [SORCERER]
        line: Once per turning point for the team, take Normal Dmg in place of Critical Dmg.
  - name: Sorcerous Scrolls
    once_per: battle
    text: >-
      Once per battle, when a friendly SORCERER is activated or counteracts, you can replace its
      boon for the rest of the battle with one that no other friendly operative has. If you take
      Echoes from the Warp as the SORCERER counteracts, you can use that boon in the same
      counteraction.
    effects:
      - operatives: [SORCERER]
        line: Once per battle for the team, change boon on activating or counteracting.

weapon_rules:
  - name: Mindburn
    odds:
      - when: {weapon_rules: [Mindburn]}
        enemy_weapon: {improve_hit: -1, like_injury: true}
    tokens: [{name: Mindburn, held_by: enemy}]
    text: >-
      If any of your critical successes deals damage in the Resolve Attack Dice step, the target
      gains your Mindburn token, unless it has one. The token worsens the Hit of the target's
      weapons by 1, which isn't cumulative with being injured. Remove the token when the target's
      next activation ends, the target is incapacitated, or any friendly operative uses this weapon
      again.
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      This weapon's bearer has a 4+ Save. When it fights or retaliates with this weapon, each of
      your blocks can block two unresolved successes instead of one.

operatives:
  - name: Sorcerer of Destiny
    aliases: [Sorcerer of Destin]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, PSYKER, SORCERER, DESTINY]
    ranged:
      - Doombolt | 4 | 3+ | 4/2 | PSYCHIC, Devastating 2, Lethal 5+
      - Inferno bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
      - Warpflame pistol | 4 | 2+ | 3/3 | Range 6", Piercing 1, Torrent 1"
    melee: &sorcerer-melee
      - Force stave | 4 | 3+ | 4/6 | PSYCHIC, Shock
      - Prosperine khopesh | 5 | 3+ | 4/6 | Lethal 5+
    options: &sorcerer-options
      - Inferno bolt pistol or Prosperine khopesh or Warpflame pistol
    abilities:
      - name: Protected by Fate
        tokens: [{name: Protected by Fate, held_by: friendly}]
        ap: 1
        odds: [{aura: true, defence_reroll: relentless}]
        text: >-
          PSYCHIC. Pick a friendly WARPCOVEN operative that is visible to this operative. When the
          one you picked is shot, you can re-roll any of your defence dice. This lasts until this
          operative's next activation starts, it is incapacitated, or any friendly operative
          performs this action again. This operative can't do this while in an enemy's control
          range.
      - name: Ravage Destiny
        tokens: [{name: Ravage Destiny, held_by: enemy}]
        ap: 1
        odds: [{uncounted: true, aura: true, during: [shot, fighting, retaliating]}]
        text: >-
          PSYCHIC. Pick an enemy that is visible to this operative and within 9". That enemy must
          re-roll attack dice that show 6 when it shoots, fights or retaliates. Its APL also counts
          as 1 lower for control of markers, which is cumulative with APL changes. This lasts until
          this operative's next activation starts, it is incapacitated, or any friendly operative
          performs this action again. This operative can't do this while in an enemy's control
          range.

  - name: Sorcerer of Tempyrion
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, PSYKER, SORCERER, TEMPYRION]
    ranged:
      - Fluxblast | 4 | 3+ | 3/4 | PSYCHIC, Blast 2", Rending
      - Inferno bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
      - Warpflame pistol | 4 | 2+ | 3/3 | Range 6", Piercing 1, Torrent 1"
    melee: *sorcerer-melee
    options: *sorcerer-options
    abilities:
      - name: Reconstitution Ritual
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. One friendly WARPCOVEN operative that is visible to this operative and within 6"
          regains up to 2D3 lost wounds. Your kill team can perform this action once per turning
          point. This operative can't do this while in an enemy's control range.
      - name: Temporal Flux
        ap: 1
        text: >-
          PSYCHIC. Pick a friendly WARPCOVEN operative that is visible to this operative and within
          6", and place your Temporal Flux marker in the picked operative's control range. When the
          picked operative's next activation ends, if it is wholly within 6" of the marker, set it
          up again where it can be placed, with the marker in its control range or as near as
          possible. Then remove the marker. If it is further away or incapacitated, just remove the
          marker. This operative can't do this while the marker is in the killzone, or while in an
          enemy's control range.

  - name: Sorcerer of Warpfire
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, PSYKER, SORCERER, WARPFIRE]
    ranged:
      - Firestorm | 5 | 4+ | 2/3 | PSYCHIC, Saturate, Seek Light, Torrent 2"
      - Inferno bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
      - Mindburn | 5 | 4+ | 1/1 | PSYCHIC, Lethal 5+, Saturate, Seek Light, Mindburn
      - Warpflame pistol | 4 | 2+ | 3/3 | Range 6", Piercing 1, Torrent 1"
    melee: *sorcerer-melee
    options: *sorcerer-options
    abilities:
      - name: Alight
        tokens: [{name: Alight, held_by: enemy}]
        ap: 1
        odds: [{aura: true, add_rules: [Ceaseless]}]
        text: >-
          PSYCHIC. One enemy that is visible to this operative gains your Alight token, unless it
          has one. Friendly WARPCOVEN operatives' weapons have Ceaseless when they shoot, fight or
          retaliate against that enemy. This lasts until this operative's next activation starts, it
          is incapacitated, or any friendly operative performs this action again. This operative
          can't do this while in an enemy's control range.

  - name: Rubric Marine Gunner
    apl: 3
    move: 5"
    save: 2+
    wounds: 14
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, RUBRIC MARINE, GUNNER]
    ranged:
      - Soulreaper cannon (focused) | 5 | 3+ | 4/5 | Piercing 1
      - Soulreaper cannon (sweeping) | 4 | 3+ | 4/5 | Piercing 1, Torrent 1"
      - Warpflamer | 4 | 2+ | 4/4 | Range 8", Saturate, Piercing 1, Torrent 2"
    melee:
      - Fists | 3 | 3+ | 3/4
    options:
      - Warpflamer or Soulreaper cannon
    abilities:
      - &automata
        name: Sorcerous Automata
        text: >-
          If no friendly SORCERER is within 9" of this operative when you activate it, this
          operative has -1 APL for that activation.

  - name: Rubric Marine Icon Bearer
    apl: 3
    move: 5"
    save: 2+
    wounds: 14
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, RUBRIC MARINE, ICON BEARER]
    ranged:
      - Inferno boltgun | 4 | 3+ | 3/4 | Piercing 1
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - *automata
      - &icon-bearer
        name: Icon Bearer
        text: >-
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes.

  - name: Rubric Marine Warrior
    apl: 3
    move: 5"
    save: 2+
    wounds: 14
    base: 32
    keywords: [WARPCOVEN, CHAOS, HERETIC ASTARTES, RUBRIC MARINE, WARRIOR]
    ranged:
      - Inferno boltgun | 4 | 3+ | 3/4 | Piercing 1
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - *automata
      - name: Slow and Purposeful
        odds: [{weapon_kind: ranged, add_rules: [Ceaseless]}]
        text: >-
          This operative's ranged weapons have Ceaseless when it shoots in a counteraction, or in an
          activation in which it hasn't yet performed Charge or Reposition. It can still perform
          those actions after shooting.

  - name: Tzaangor Champion
    selections: 0.5
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [WARPCOVEN, CHAOS, TZAANGOR, CHAMPION]
    melee:
      - Greataxe | 4 | 3+ | 4/5 | Brutal, Lethal 5+
      - Greatblade | 4 | 3+ | 4/5 | Lethal 5+, Rending
    options:
      - Greataxe or Greatblade
    abilities:
      - name: Savage Brutality
        text: >-
          If this operative survives its first Fight action of an activation, it can at once Fight
          again for free, against the same enemy or another. This overrides action restrictions.

  - name: Tzaangor Horn Bearer
    selections: 0.5
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 32
    keywords: [WARPCOVEN, CHAOS, TZAANGOR, HORN BEARER]
    melee:
      - Dagger | 4 | 4+ | 3/5
    abilities:
      - name: Brayhorn
        ap: 0
        text: >-
          Friendly TZAANGORS have +1" Move until the next Ready step. This operative can't do this
          while in an enemy's control range.

  - name: Tzaangor Icon Bearer
    selections: 0.5
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 32
    keywords: [WARPCOVEN, CHAOS, TZAANGOR, ICON BEARER]
    melee:
      - Dagger | 4 | 4+ | 3/5
    abilities:
      - name: Herd Banner
        odds:
          - {always: true, reduce_normal_from: 3}
          - {label: Within 3", aura: true, operatives: [TZAANGOR], reduce_normal_from: 3}
        text: >-
          Friendly TZAANGORS that are visible to it and within 3" take 1 less damage from each
          attack die that deals 3 or more Normal Dmg.
      - *icon-bearer

  - name: Tzaangor Warrior
    selections: 0.5
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 32
    keywords: [WARPCOVEN, CHAOS, TZAANGOR, WARRIOR]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Chainsword | 4 | 4+ | 4/5
      - Tzaangor blade & shield | 4 | 4+ | 3/4 | Shield
      - Tzaangor blades | 4 | 4+ | 4/5 | Balanced
    options:
      - Tzaangor blades
      - Tzaangor blade & shield
      - Autopistol; Chainsword
    abilities:
      - name: Relic Hunters
        once_per: battle
        text: >-
          Once per battle for your whole team, a TZAANGOR WARRIOR within your opponent's territory
          can pay 1 less AP for Pick Up Marker, Place Marker or a mission action.
      - name: Shield
        only_with: Tzaangor blade & shield
        text: This operative's shield makes its Save 4+.
        effects:
          - {save: 4}
