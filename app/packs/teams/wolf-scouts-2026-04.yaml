name: Wolf Scouts
version: "2026-04"
faction: Space Marines
search_words: [Space Wolves]
aliases: [Wolf Scout]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - The team needs its FENRISIAN WOLF, but no leader. The PACK LEADER is optional.
  - >-
    Several datacards, three equipment options and Elemental Storm have changed since the January
    2026 team rules.
  - >-
    In January 2026, a FROSTEYE that used Guard on Conceal had only one Shoot for the rest of the
    turning point. The newer copies we follow drop that limit, but one July 2026 source keeps it.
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
      STRATEGIC GAMBIT. Put your Storm marker anywhere in the killzone, moving it if it is already
      there. Your STORM reaches 6" horizontally from it. A friendly WOLF SCOUT can Charge with a
      Conceal order, provided the Charge ends within your STORM.
  - name: Hunting Astartes
    text: >-
      A friendly WOLF SCOUT can Shoot twice or Fight twice in its activation. Only one of two Shoots
      can use a PSYCHIC weapon. If both use a plasma gun or plasma pistol, the second costs 1 more
      AP.

      It can counteract on either order. If it counteracts within your STORM, it can switch order
      before its action or in place of it; either way it has used its counteraction.

ploys:
  - name: Cloaked by the Storm
    kind: strategy
    text: A friendly WOLF SCOUT that is shot while within your STORM can re-roll one defence die.
  - name: Tempestuous Wrath
    kind: strategy
    text: >-
      A friendly WOLF SCOUT fights and retaliates with Balanced if it is within your STORM, or was
      when the current activation began.
  - name: Storm's Bite
    kind: strategy
    text: >-
      An enemy within your STORM has -1 Atk on its melee weapons (not below 3) when a friendly WOLF
      SCOUT fights it.
  - name: Savage Fighters
    kind: strategy
    text: >-
      Each time a friendly WOLF SCOUT retaliates and survives, you can then deal D3+1 damage to the
      enemy that fought it.
  - name: Acute Senses
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly WOLF SCOUT's Shoot. For that action no enemy is
      obscured, and its ranged weapons gain Seek Light and Range 6".
  - name: Counterattack
    kind: firefight
    text: >-
      Use as any enemy's activation ends, or after an enemy's Fight action. One friendly WOLF SCOUT
      can at once Fight for free, against that enemy only.
  - name: Touched by Lokyar
    kind: firefight
    text: >-
      Use after the attack roll of a friendly WOLF SCOUT (not the FENRISIAN WOLF) that is fighting
      with no other friendly operative within 5". Re-roll as many of those dice as you like.
  - name: Transhuman Physiology
    kind: firefight
    text: >-
      Use as you roll defence dice for a friendly WOLF SCOUT (not the FENRISIAN WOLF) that is shot.
      One normal success can be retained as critical.

equipment:
  - name: Frost Weapons
    text: Friendly WOLF SCOUTS' combat blades have Lethal 5+ while their bearer is wholly within your STORM.
    effects:
      - weapons: [Combat blade]
        line: Its combat blade has Lethal 5+ while it is wholly within your STORM.
  - name: Runic Charms
    once_per: turning point
    text: >-
      Once per turning point, just before defence dice are rolled for a friendly WOLF SCOUT (not the
      FENRISIAN WOLF) that is shot while wholly within your STORM, you can lower the shot's Piercing
      by 1 for that sequence. Piercing 1 then does nothing.
    effects:
      - excluding: [Fenrisian Wolf]
        line: Once per turning point, when shot while wholly within your STORM, lower Piercing by 1.
  - name: Wolfteeth Necklaces
    once_per: turning point
    text: >-
      Once per turning point, you can turn two failed dice into one normal success as a friendly
      WOLF SCOUT (not the FENRISIAN WOLF) shoots, fights or retaliates.
    effects:
      - excluding: [Fenrisian Wolf]
        line: Once per turning point, in an attack, turn two fails into one normal success.
  - name: Talismanic Trophies
    text: >-
      Each time a friendly WOLF SCOUT (not the FENRISIAN WOLF) fights or retaliates while wholly
      within your STORM, you can have one normal success deal it 1 less damage as dice are resolved.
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
    keywords: [WOLF SCOUT, IMPERIUM, ADEPTUS ASTARTES, SPACE WOLVES, PACK LEADER]
    ranged: &plasma-pistol
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Lupine Guile
        once_per: battle
        text: >-
          Once per battle, while it is in the killzone, you can re-roll your die after the
          initiative roll-off.
      - name: Grizzled Veteran
        once_per: battle
        text: >-
          It survives its first incapacitation of the battle on 1 wound, and nothing more in that
          action can incapacitate it. Discard every unresolved attack die, yours too in melee.
          Neither Counterattack nor Savage Fighters can follow that action.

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
        text: >-
          Friendly WOLF SCOUTS, other than the FENRISIAN WOLF, can ignore the injured penalties, to
          their weapons too. This lasts all battle, even once the FANGBEARER is incapacitated.
      - name: Healing Balms
        ap: 1
        text: >-
          Heal up to D3+3 wounds on a friendly WOLF SCOUT in its control range. Not while in an
          enemy's control range.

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
          While within your STORM, it can Guard in any killzone, and can do so with a Conceal order.
      - name: Hunter's Senses
        ap: 1
        text: >-
          Until its next activation starts, its carbine either has Severe, or has Saturate and
          treats no enemy as obscured: pick now. Not while in an enemy's control range.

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
        text: While it is within your STORM, its plasma gun loses Hot and has Punishing on both profiles.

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
          It starts with your Haywire Mine marker, and can use Pick Up Marker on it. The marker is
          never placed in the control range of any other operative. If its carrier is incapacitated
          with nowhere to place it, it is lost.
      - name: Proximity Mine
        text: >-
          The first operative, friend or enemy, to have your Haywire Mine in its control range sets
          it off; the TRAPMASTER never does, and is never hurt by it. Remove the marker. The victim
          takes 2D3+3 damage, or D3+6 if the mine was within 6" horizontally of your Storm marker,
          and has -1 APL until its next activation ends. If it survives, any action it is performing
          stops, fulfilled or not; if it can't be placed there, move it as little as needed.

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
          Before the battle, once it is selected, roll three D6. Each 5 or 6 gives you 1CP. Each 1
          to 4 gives you one 0CP Command Re-roll in the turning point with that number.
      - name: Call the Storm
        ap: 1
        text: >-
          PSYCHIC. Either put your Storm marker anywhere in the killzone, or veil a friendly WOLF
          SCOUT. The veiled operative is obscured while it is within your STORM and over 3" from the
          active operative. The veil ends when the SKJALD next activates, is incapacitated or
          repeats this action. Not while in an enemy's control range.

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
        text: Its weapons have Severe while it is within your STORM.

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
          Its only actions are Charge, Dash, Fall Back, Fight, Guard and Reposition, and its only
          weapon is its fangs. It can Charge with a Conceal order.
        effects:
          - {on_equipment: Explosive Grenades, line: The FENRISIAN WOLF can't use them.}
          - {on_equipment: Utility Grenades, line: The FENRISIAN WOLF can't use them.}
      - name: Pounce
        once_per: battle
        text: >-
          STRATEGIC GAMBIT, once per battle, while its APL is at least 2. It can Charge, Fall Back
          or Reposition for free. It then has -1 APL, and is barred from all three of those actions,
          until its next activation ends.
