name: Warpcoven
version: "2026-04"
faction: Chaos
search_words: [Thousand Sons, Tzeentch]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - Each TZAANGOR is half a selection, so they are taken in pairs. The two can be different.
  - Only one RUBRIC MARINE GUNNER is allowed. Rules from before October 2025 allowed two.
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
      In its activation, a friendly HERETIC ASTARTES operative can Shoot twice or Fight twice. The
      second Shoot costs 1 more AP if both use a soulreaper cannon or warpflamer. Each PSYCHIC
      ranged weapon can be picked only once in an activation. These operatives can counteract with
      either order.
    effects:
      - {operatives: [HERETIC ASTARTES], listed: true}

choices:
  - name: Boon of Tzeentch
    aliases: [Boons of Tzeentch]
    each: {operatives: [SORCERER]}
    no_option_twice: true
    options:
      - name: Incorporeal Sight
        text: Its ranged weapons gain Saturate, and no enemy is obscured when it shoots.
        effects:
          - {weapon_kind: ranged, add_rules: [Saturate]}
      - name: Time-Walk
        text: It has +1" Move.
        effects:
          - {add_move: 1}
      - name: Echoes from the Warp
        once_per: battle
        text: >-
          In one of its counteractions in the battle, you can change its order and give it a second
          free 1AP action. The two actions can't be the same.
      - name: Warp Swell
        text: Its melee weapons have +1 Normal Dmg.
        effects:
          - {weapon_kind: melee, add_normal_damage: 1}
      - name: Mutant Appendage
        text: >-
          Enemies in its control range don't stop its Pick Up Marker or mission actions. Once in
          each activation, one of those or Place Marker costs it 1 less AP.
      - name: Immaterial Flight
        once_per: turning point
        text: >-
          Once per turning point, it can FLY in place of moving for a Charge or Reposition in its
          activation. Set it up again where it can be placed, wholly within its Move horizontally; a
          Charge adds no distance. Only in a Charge can it land in an enemy's control range. In
          close quarters killzones, it can't measure over or through Wall terrain, or land beyond an
          access point, even an open hatchway.
      - name: Twist of Fate
        text: Its PSYCHIC ranged weapons gain Piercing Crits 1.
        effects:
          - {weapon_kind: ranged, weapon_rules: [PSYCHIC], add_rules: [Piercing Crits 1]}
      - name: Astral Bombardment
        text: >-
          Pick one of its PSYCHIC ranged weapons. Fluxblast gains Devastating 1. Doombolt's
          Devastating 2 becomes 2" Devastating 2. Firestorm or mindburn has either Devastating 1 or
          its Seek Light, never both: choose for each Shoot action.
        effects:
          - {weapons: [Fluxblast], add_rules: [Devastating 1]}
          - {weapons: [Doombolt], add_rules: ['2" Devastating 2']}
      - name: Master of the Immaterium
        text: >-
          Its PSYCHIC actions that need a distance reach 3" further. For Temporal Flux, that is only
          the distance for picking the friendly operative.

ploys:
  - name: Aetherial Warding
    kind: strategy
    text: Piercing 1 becomes Piercing Crits 1 on weapons shooting a friendly WARPCOVEN operative.
  - name: Fate Itself Is My Weapon
    kind: strategy
    text: >-
      Roll two D6 and keep them for this turning point's Firefight phase. After either player rolls
      attack dice to shoot, fight or retaliate, and before re-rolls, you can swap one kept die for
      one of those rolled; at most one per sequence. It can't be re-rolled, or retained as a success
      or critical success if it isn't one, and it is gone after that sequence. If your two dice
      totalled 8 or less, using one loses the other too.
  - name: Brotherhood of Sorcerers
    kind: strategy
    text: >-
      A friendly SORCERER's PSYCHIC weapons gain Balanced. With another friendly SORCERER within 9"
      of it, they gain Ceaseless instead.
  - name: Savage Herd
    kind: strategy
    text: >-
      A friendly TZAANGOR's melee weapons gain Accurate 1. They gain Severe too when a friendly
      WARPCOVEN operative assists it, or when it is fighting within 6" of a friendly SORCERER that
      can see it.
  - name: All Is Dust
    kind: firefight
    text: Use when an attack die deals Normal Dmg to a friendly RUBRIC MARINE. It takes just 1 damage.
  - name: Capricious Plan
    kind: firefight
    text: >-
      Use as a friendly SORCERER's activation ends. Either change its order, or have it Dash for
      free at once, even if an earlier action would forbid that.
  - name: Psychic Cabal
    kind: firefight
    text: >-
      Use as you activate a friendly SORCERER. For that activation, it borrows one PSYCHIC unique
      action or PSYCHIC ranged weapon from another friendly SORCERER that is visible to it and
      within 9". A weapon can be borrowed only if the lender hasn't used it this turning point, and
      the lender then can't use it this turning point.
  - name: Mutant Herd
    kind: firefight
    text: >-
      Use as you activate a friendly TZAANGOR. Another ready friendly TZAANGOR that is visible to it
      and within 2" activates with it. Interleave their actions as you like.

equipment:
  - name: Ensorcelled Rounds
    text: Your autopistols, inferno bolt pistols and inferno boltguns gain Devastating 1.
    effects:
      - {weapons: [Autopistol, Inferno bolt pistol, Inferno boltgun], add_rules: [Devastating 1]}
  - name: Daemonmaw Weapons
    text: A friendly RUBRIC MARINE's melee weapons have +1 Atk, and Accurate 1 when it retaliates.
    effects:
      - operatives: [RUBRIC MARINE]
        weapon_kind: melee
        add_attacks: 1
        line: Its melee weapons have Accurate 1 when it retaliates.
  - name: Arcane Robes
    once_per: turning point
    text: >-
      Once per turning point, you can make one attack die deal Normal Dmg, not Critical Dmg, to a
      friendly SORCERER.
    effects:
      - operatives: [SORCERER]
        line: Once per turning point for the team, take Normal Dmg in place of Critical Dmg.
  - name: Sorcerous Scrolls
    once_per: battle
    text: >-
      Once per battle, as a friendly SORCERER activates or counteracts, you can replace its boon for
      the rest of the battle with one that no other friendly operative has. Echoes from the Warp,
      taken as it counteracts, can be used in that same counteraction.
    effects:
      - operatives: [SORCERER]
        line: Once per battle for the team, change boon on activating or counteracting.

weapon_rules:
  - name: Mindburn
    text: >-
      If a critical success deals damage in the Resolve Attack Dice step, the victim gets your
      Mindburn token, unless it has one. The token worsens its weapons' Hit by 1, which doesn't
      stack with being injured. It lasts until the victim's next activation ends, the victim is
      incapacitated, or any friendly operative uses this weapon again.
  - name: Shield
    text: >-
      The bearer's Save is 4+. When it fights or retaliates with this weapon, each of your blocks
      can stop two unresolved successes, not one.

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
        ap: 1
        text: >-
          PSYCHIC. Pick a friendly WARPCOVEN operative that this one can see. You can re-roll any
          defence dice when it is shot. This lasts until this SORCERER next activates or is
          incapacitated, or any friendly operative repeats the action. Not while in an enemy's
          control range.
      - name: Ravage Destiny
        ap: 1
        text: >-
          PSYCHIC. Pick a visible enemy within 9". It must re-roll attack dice that show 6 when it
          shoots, fights or retaliates. Its APL counts as 1 lower for control of markers, on top of
          any changes to the stat. This lasts until this SORCERER next activates or is
          incapacitated, or any friendly operative repeats the action. Not while in an enemy's
          control range.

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
          PSYCHIC. A visible friendly WARPCOVEN operative within 6" heals up to 2D3 lost wounds.
          Once per turning point for your whole team, and not while in an enemy's control range.
      - name: Temporal Flux
        ap: 1
        text: >-
          PSYCHIC. Put your Temporal Flux marker in the control range of a visible friendly
          WARPCOVEN operative within 6". When that operative's next activation ends, if it is wholly
          within 6" of the marker, set it up again where it can be placed, with the marker in its
          control range or as near as it can get. Then remove the marker. If it is further away or
          incapacitated, just remove the marker. Not while the marker is in the killzone, nor while
          in an enemy's control range.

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
        ap: 1
        text: >-
          PSYCHIC. Give a visible enemy your Alight token, unless it has one. Friendly WARPCOVEN
          operatives' weapons have Ceaseless when they shoot, fight or retaliate against it. This
          lasts until this SORCERER next activates or is incapacitated, or any friendly operative
          repeats the action. Not while in an enemy's control range.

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
        text: If no friendly SORCERER is within 9" as you activate it, it has -1 APL for that activation.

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
        text: Its APL counts as 1 higher for control of markers, on top of any changes to the stat.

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
        text: >-
          Its ranged weapons have Ceaseless when it shoots in a counteraction, or before any Charge
          or Reposition in its activation. It can still perform those after shooting.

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
          If it survives its first Fight action of an activation, it can at once Fight again for
          free, despite action restrictions. It can pick a different enemy.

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
          Friendly TZAANGORS have +1" Move until the next Ready step. Not while in an enemy's
          control range.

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
        text: Its shield makes its Save 4+.
        effects:
          - {save: 4}
