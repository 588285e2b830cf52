name: Wolf Scouts
version: "2026-04"
faction: Space Marines
accent: "#7399b8"
search_words: [Space Wolves]
aliases: [Wolf Scout]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Five fast Space Marines and a wolf, who hunt from inside a storm that you move each turning point.
notes:
  - >-
    The team needs its FENRISIAN WOLF, but no leader. The PACK LEADER is optional.
weapon_aliases: {Absolver bolt pistol: Absolvor bolt pistol}

selection:
  slots:
    - {count: 1, from: [Fenrisian Wolf]}
    - count: 5
      name: operatives besides the FENRISIAN WOLF
      from: [Pack Leader, Fangbearer, Frosteye, Gunner, Trapmaster, Rune Priest Skjald, Hunter]
  repeatable: [Hunter]

ready_made:
  operatives:
    - Pack Leader
    - Fangbearer
    - Gunner
    - Trapmaster
    - Rune Priest Skjald
    - Fenrisian Wolf
  equipment: [Frost Weapons, Runic Charms, Wolfteeth Necklaces, Talismanic Trophies]

faction_rules:
  - name: Elemental Storm
    text: >-
      STRATEGIC GAMBIT. Place your Storm marker anywhere in the killzone, moving it if it is already
      there. An operative within 6" of that marker horizontally is within your STORM.

      A friendly WOLF SCOUT operative can Charge while it has a Conceal order, provided that it ends
      the Charge within your STORM.
  - name: Hunting Astartes
    text: >-
      In its activation, a friendly WOLF SCOUT operative can either Shoot twice or Fight twice. Only
      one of two Shoot actions can use a PSYCHIC weapon. If both use a plasma gun or plasma pistol,
      the second costs 1 more AP.

      A friendly WOLF SCOUT operative can counteract with either order. If it counteracts within
      your STORM, you can change its order before its action or in place of its action. Either way,
      it has counteracted this turning point.

ploys:
  - name: Cloaked by the Storm
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die whenever a friendly WOLF SCOUT operative is shot while within
      your STORM.
  - name: Tempestuous Wrath
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Balanced]}]
    text: >-
      When a friendly WOLF SCOUT operative fights or retaliates, its melee weapons have Balanced if
      it is within your STORM, or was when the current activation began.
  - name: Storm's Bite
    kind: strategy
    odds: [{during: [fighting], enemy_weapon: {add_attacks: -1, attacks_limit: 3}}]
    text: >-
      When a friendly WOLF SCOUT operative fights an enemy that is within your STORM, that enemy's
      melee weapons have -1 Atk, to a minimum of 3.
  - name: Savage Fighters
    odds: [{during: [retaliating], uncounted: true}]
    kind: strategy
    text: >-
      Each time a friendly WOLF SCOUT operative finishes retaliating without being incapacitated,
      you can deal D3+1 damage to the enemy that fought it.
  - name: Acute Senses
    kind: firefight
    odds: [{never_obscured: true}]
    text: >-
      Use this as you select a valid target for a friendly WOLF SCOUT operative's Shoot action. For
      that action, no enemy is obscured, and that operative's ranged weapons have Seek Light and
      Range 6".
  - name: Counterattack
    kind: firefight
    text: >-
      Use this as an enemy's activation ends, or after an enemy's Fight action. One friendly WOLF
      SCOUT operative can immediately Fight for free, against that enemy only.
  - name: Touched by Lokyar
    kind: firefight
    odds: [{excluding: [Fenrisian Wolf], during: [fighting], add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly WOLF SCOUT operative (not the FENRISIAN
      WOLF) that is fighting with no other friendly operative within 5" of it. You can re-roll any
      of those dice.
  - name: Transhuman Physiology
    kind: firefight
    odds: [{excluding: [Fenrisian Wolf], saves_to_crits: 1}]
    text: >-
      Use this in the Roll Defence Dice step when a friendly WOLF SCOUT operative (not the FENRISIAN
      WOLF) is shot. You can retain one normal success as a critical success.

equipment:
  - name: Frost Weapons
    odds: [{weapons: [Combat blade], add_rules: [Lethal 5+]}]
    text: Friendly WOLF SCOUTS' combat blades have Lethal 5+ while their bearer is wholly within your STORM.
    effects:
      - weapons: [Combat blade]
        line: Its combat blade has Lethal 5+ while it is wholly within your STORM.
  - name: Runic Charms
    once_per: turning point
    odds: [{excluding: [Fenrisian Wolf], reduce_piercing: 1}]
    text: >-
      Once per turning point, you can use this when a friendly WOLF SCOUT operative (not the
      FENRISIAN WOLF) is shot while wholly within your STORM, as the Roll Defence Dice step starts.
      The weapon's Piercing is 1 lower for that sequence, so Piercing 1 does nothing.
    effects:
      - excluding: [Fenrisian Wolf]
        line: Once per turning point, when shot while wholly within your STORM, lower Piercing by 1.
  - name: Wolfteeth Necklaces
    once_per: turning point
    odds: [{excluding: [Fenrisian Wolf], fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when you roll at least two fails for a friendly WOLF
      SCOUT operative (not the FENRISIAN WOLF) that is shooting, fighting or retaliating. Discard
      one fail, and retain another as a normal success.
    effects:
      - excluding: [Fenrisian Wolf]
        line: Once per turning point, in an attack, turn two fails into one normal success.
  - name: Talismanic Trophies
    odds:
      - {excluding: [Fenrisian Wolf], during: [fighting, retaliating], reduce_first_normal: true}
      # The rule also lessens a Normal Dmg below 3.
      - {excluding: [Fenrisian Wolf], during: [fighting, retaliating], uncounted: true}
    text: >-
      Each time a friendly WOLF SCOUT operative (not the FENRISIAN WOLF) fights or retaliates while
      wholly within your STORM, it can take 1 less damage from one normal success in the Resolve
      Attack Dice step.
    effects:
      - excluding: [Fenrisian Wolf]
        line: In melee while wholly within your STORM, one normal success deals it 1 less damage.

operatives:
  - name: Pack Leader
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, PACK, LEADER]
    ranged: &plasma-pistol
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Lupine Guile
        once_per: battle
        text: >-
          Once per battle, you can re-roll your die after the roll-off for initiative, if this
          operative is in the killzone.
      - name: Grizzled Veteran
        once_per: battle
        odds: [{always: true, uncounted: true, during: [shot, fighting, retaliating]}]
        text: >-
          The first time in the battle that this operative would be incapacitated, it stays on 1
          wound instead, and nothing else in that action can incapacitate it. Discard all remaining
          attack dice, including yours if it is fighting or retaliating. You can't use Counterattack
          or deal damage with Savage Fighters as that action ends.

  - name: Fangbearer
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, FANGBEARER]
    ranged:
      - Absolvor bolt pistol | 4 | 3+ | 4/5 | Range 9", Piercing Crits 1
    melee:
      - Combat blade | 5 | 3+ | 4/5
    abilities:
      - name: Spiritual Chirurgy
        odds: [{always: true, aura: true, excluding: [Fenrisian Wolf], ignore_injury: true}]
        text: >-
          You can ignore what being injured does to the stats of friendly WOLF SCOUT operatives (not
          the FENRISIAN WOLF) and of their weapons. This lasts for the whole battle, even after this
          operative is incapacitated.
      - name: Healing Balms
        ap: 1
        text: >-
          One friendly WOLF SCOUT operative in this operative's control range regains up to D3+3
          lost wounds. This operative can't perform this action while in an enemy's control range.

  - name: Frosteye
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, FROSTEYE]
    ranged:
      - Instigator bolt carbine | 4 | 3+ | 3/4 | Piercing Crits 1, Silent
    melee:
      - Combat blade | 4 | 3+ | 4/5
    abilities:
      - name: Storm-veiled Execution
        text: >-
          While this operative is within your STORM, it can perform Guard in any killzone, and can
          do so with a Conceal order.
      - name: Hunter's Senses
        ap: 1
        odds:
          - {label: Severe, weapons: [Instigator bolt carbine], add_rules: [Severe]}
          - label: Saturate
            weapons: [Instigator bolt carbine]
            add_rules: [Saturate]
            never_obscured: true
        text: >-
          Pick one effect, which lasts until this operative's next activation starts. Either its
          instigator bolt carbine has Severe, or the carbine has Saturate and no enemy is obscured
          when it is fired. This operative can't perform this action while in an enemy's control
          range.

  - name: Gunner
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, GUNNER]
    ranged:
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Combat blade | 4 | 3+ | 4/5
    abilities:
      - name: Tempest's Fury
        odds: [{weapons: [Plasma gun], add_rules: [Punishing], remove_rules: [Hot]}]
        text: >-
          While this operative is within your STORM, both profiles of its plasma gun have Punishing,
          and the supercharge profile loses Hot.

  - name: Trapmaster
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, TRAPMASTER]
    ranged: *plasma-pistol
    melee:
      - Combat blade | 5 | 3+ | 4/5
    abilities:
      - name: Haywire Mine
        text: >-
          This operative starts the battle carrying your Haywire Mine marker, and can perform Pick
          Up Marker on it. The marker can't be placed in another operative's control range. The
          marker is lost if there is nowhere to place it when this operative is incapacitated while
          carrying it.
      - name: Proximity Mine
        text: >-
          Your Haywire Mine marker goes off the first time it is in the control range of another
          operative, friendly or enemy. The TRAPMASTER never sets it off or takes damage from it.
          Remove the marker. That operative takes 2D3+3 damage, or D3+6 if the mine was within 6"
          horizontally of your Storm marker, and has -1 APL until its next activation ends. If it
          survives, its current action ends, even if unfinished. If it can't be placed where it
          stopped, move it the shortest distance to where it can.

  - name: Rune Priest Skjald
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, PSYKER, RUNE PRIEST SKJALD]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Jaws of the World Wolf | 5 | 3+ | 3/5 | PSYCHIC, Blast 2", Severe
      - Thunderclap | 5 | 2+ | 2/2 | PSYCHIC, Range 6", Saturate, Seek Light, Stun, Torrent 2"
    melee:
      - Runic stave | 5 | 3+ | 4/6 | PSYCHIC, Shock
    abilities:
      - name: Cast the Runes
        text: >-
          After you select this operative and before the battle, roll three D6. Each 5 or 6 gives
          you 1CP. Each result of 1 to 4 lets you use Command Re-roll once for 0CP in the turning
          point with that number.
      - name: Call the Storm
        ap: 1
        odds: [{aura: true, obscured: true}]
        text: >-
          PSYCHIC. Either place your Storm marker anywhere in the killzone, or pick a friendly WOLF
          SCOUT operative. The operative you pick is obscured whenever it is within your STORM and
          more than 3" from the active operative. That lasts until the SKJALD starts its next
          activation, is incapacitated or performs this action again. The SKJALD can't perform this
          action while in an enemy's control range.

  - name: Hunter
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, HUNTER]
    ranged: *plasma-pistol
    melee:
      - Combat blade | 5 | 3+ | 4/5
    abilities:
      - name: Fierce Temperament
        odds: [{add_rules: [Severe]}]
        text: While this operative is within your STORM, its weapons have Severe.

  - name: Fenrisian Wolf
    apl: 2
    move: 8"
    save: 5+
    wounds: 9
    base: [60, 35]
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, FENRISIAN WOLF]
    melee:
      - Fangs | 5 | 3+ | 4/5 | Rending
    abilities:
      - name: Instinctive Predator
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight, Guard and Reposition, and
          can use only the weapon on its datacard. It can Charge while it has a Conceal order.
        effects:
          - {on_equipment: Explosive Grenades, line: The FENRISIAN WOLF can't use them.}
          - {on_equipment: Utility Grenades, line: The FENRISIAN WOLF can't use them.}
      - name: Pounce
        once_per: battle
        text: >-
          STRATEGIC GAMBIT, once per battle. If this operative's APL is at least 2, it can Charge,
          Fall Back or Reposition for free. If it does, it has -1 APL and can't perform any of those
          three actions until its next activation ends.
