name: Hunter Clade
version: "2026-04"
faction: Imperium
search_words: [Adeptus Mechanicus, AdMech]
prefixes: [Hunter Clade]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - A printing later than July 2026 exempts Breach, like Operate Hatch, from Scrapcode Overload. That
    change is not included here.
  - The GUNNERS' base size is unconfirmed for the transuranic arquebus, which may have its own.

selection:
  slots:
    - count: 1
      name: leader
      from: [Sicarian Ruststalker Princeps, Sicarian Infiltrator Princeps, Skitarii Ranger Alpha,
             Skitarii Vanguard Alpha]
    - count: 9
      name: operatives besides the leader
      from: [Sicarian Infiltrator Warrior, Sicarian Ruststalker Warrior, Skitarii Ranger Diktat,
             Skitarii Ranger Gunner, Skitarii Ranger Surveyor, Skitarii Ranger Warrior,
             Skitarii Vanguard Diktat, Skitarii Vanguard Gunner, Skitarii Vanguard Surveyor,
             Skitarii Vanguard Warrior]
  # A second DIKTAT or SURVEYOR of either kind is caught by its limit.
  repeatable: [GUNNER, WARRIOR, DIKTAT, SURVEYOR]
  limits:
    - {operatives: [DIKTAT], max: 1}
    - {operatives: [SURVEYOR], max: 1}
    - {operatives: [SICARIAN], max: 5, name: SICARIANS}
    - operatives: [Sicarian Infiltrator Warrior, Sicarian Ruststalker Warrior, GUNNER]
      max: 7
      name: SICARIAN WARRIORS and GUNNERS
    - {weapons: [Arc rifle], max: 1}
    - {weapons: [Plasma caliver], max: 1}
    - {weapons: [Transuranic arquebus], max: 1}

ready_made:
  operatives:
    - Sicarian Ruststalker Princeps
    - Sicarian Ruststalker Warrior with Transonic blades
    - Sicarian Ruststalker Warrior with Transonic blades
    - Sicarian Infiltrator Warrior with Stubcarbine, Power weapon
    - Sicarian Infiltrator Warrior with Flechette blaster, Power weapon
    - Skitarii Ranger Gunner with Transuranic arquebus
    - Skitarii Vanguard Gunner with Arc rifle
    - Skitarii Vanguard Gunner with Plasma caliver
    - Skitarii Vanguard Diktat
    - Skitarii Ranger Surveyor
  equipment: [Rad Bombardment, Redundancy Systems, Refractor Field, Extremis Mind-link]

weapon_aliases:
  Plasma caliver - Standard: Plasma caliver
  Plasma caliver - Supercharge: Plasma caliver

faction_rules:
  - name: Doctrina Imperatives
    text: >-
      STRATEGIC GAMBIT. Pick one of the five DOCTRINA IMPERATIVES. Friendly HUNTER CLADE operatives
      have both its Optimisation and its Deprecation until the next Strategy phase's Ready step.

      As the Select Operatives step ends, name one imperative as your Primary Mode for the battle.
      That doesn't put it in effect, but once per battle, when you pick it, you can leave out its
      Deprecation.
  - &protector
    name: Protector Imperative
    text: >-
      Optimisation: your operatives' ranged weapons have Ceaseless. Deprecation: their melee
      weapons' Hit is 1 worse, which doesn't stack with being injured.
  - &conqueror
    name: Conqueror Imperative
    text: >-
      Optimisation: your operatives' melee weapons have Ceaseless. Deprecation: their ranged
      weapons' Hit is 1 worse, which doesn't stack with being injured.
  - &bulwark
    name: Bulwark Imperative
    text: >-
      Optimisation: your operatives take 1 less damage from Normal Dmg of 3 or more. Deprecation:
      they have -1" Move.
  - &aggressor
    name: Aggressor Imperative
    text: >-
      Optimisation: your operatives have +1" Move. Deprecation: their Save is 1 worse.
  - &neutral
    name: Neutral Imperative
    text: No Optimisation and no Deprecation.

choices:
  - name: Primary Mode
    options: [*protector, *conqueror, *bulwark, *aggressor, *neutral]

ploys:
  - name: Debilitating Irradiation
    kind: strategy
    text: >-
      An enemy affected by Rad-Saturation has -1 Normal Dmg, to no less than 3, when it shoots,
      fights or retaliates against a friendly VANGUARD.
  - name: Neurostatic Interference
    kind: strategy
    text: >-
      Enemies within 6" of a friendly INFILTRATOR can't re-roll attack dice when they shoot, fight
      or retaliate.
  - name: Scouting Protocol
    kind: strategy
    text: >-
      Not in the first turning point. Every friendly RANGER with a Conceal order and no enemy within
      6" can Dash for free at once, in any order.
  - name: Accelerant Agents
    kind: strategy
    text: Each friendly RUSTSTALKER can Fight twice in its activation, and one Fight can be free.
  - name: Control Edict
    kind: firefight
    text: >-
      Use on your turn to activate. Pick your LEADER and another ready friendly HUNTER CLADE
      operative visible to it and within 3" of it; they can't both be SICARIANS. Activate either.
      Once it is expended you can activate the other, and only then does your opponent activate.
  - name: Scrapcode Overload
    kind: firefight
    text: >-
      Use when a friendly INFILTRATOR activates, or when it or an enemy within 3" of it is about to
      perform Pick Up Marker or a mission action other than Operate Hatch. Until that INFILTRATOR's
      next activation starts, the enemy's total APL for controlling a marker counts as 1 lower if
      any enemy contesting it is within 3" of the INFILTRATOR. This stacks with APL changes, and can
      alter control before the action happens.
  - name: Command Override
    kind: firefight
    text: >-
      Use as you activate a friendly HUNTER CLADE operative. Until the next Strategy phase's Ready
      step it has a DOCTRINA IMPERATIVE of your choice, replacing any that it had.
  - name: Omnissiah's Imperative
    kind: firefight
    text: >-
      Use in a friendly HUNTER CLADE operative's activation, or as the Roll Attack Dice step ends
      when an enemy shoots it. You may wait until its attack or defence dice are rolled, re-rolled
      or retained. Until the next Strategy phase's Ready step, its current DOCTRINA IMPERATIVE gives
      it a further rule.

      Protector: its ranged weapons have Severe.

      Conqueror: when it fights, you can resolve a second attack die straight after your first,
      ahead of your opponent.

      Bulwark: its Save is 1 better, at once even during a Shoot action, and you can roll one more
      defence die when it is shot.

      Aggressor: you can ignore the first 2" vertically of one climb up.

      Neutral: nothing.

equipment:
  - name: Rad Bombardment
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle and not in the first turning point. Pick an objective marker
      or the enemy drop zone. Roll a D6 for each enemy in that marker's control range or within that
      zone, at -1 if any of its base is under Vantage terrain. On a 4+ it has -1 APL until its next
      activation ends. On a 6 it takes D3 damage too, rolled for each.
  - name: Redundancy Systems
    once_per: turning point
    text: >-
      Once per turning point, as you activate a friendly HUNTER CLADE operative outside enemy
      control range, you can heal up to D3+2 of its wounds.
  - name: Refractor Field
    once_per: turning point
    text: >-
      Once per turning point, as the Roll Defence Dice step starts for a friendly HUNTER CLADE
      operative being shot, you can lower the weapon's Piercing by 1 for that sequence. Piercing 1
      then does nothing.
  - name: Extremis Mind-link
    once_per: battle
    text: >-
      Once per battle, Control Edict can cost 0CP. The two operatives then activate together, and
      you take their actions one at a time in any order.

operatives:
  - name: Sicarian Ruststalker Princeps
    aliases: [Ruststalker Princeps]
    apl: 2
    move: 6"
    save: 4+
    wounds: 11
    base: 40
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, LEADER, SICARIAN, RUSTSTALKER, PRINCEPS]
    melee:
      - Chordclaw & transonic blades | 5 | 3+ | 4/6 | Balanced, Rending
    abilities:
      - name: Canticle of Destruction
        text: >-
          When a friendly RUSTSTALKER within 3" of this operative fights, its first critical strike
          of the sequence deals 1 more damage.
      - &wasteland-stalker
        name: Wasteland Stalker
        text: >-
          When it is shot and gets a cover save, you can either retain one more or retain one as a
          critical success. This doesn't stack with the better cover saves from Vantage terrain.
      - &control-protocol
        name: Control Protocol
        text: Command Override costs 0CP for a friendly HUNTER CLADE operative visible to this one.

  - name: Sicarian Infiltrator Princeps
    aliases: [Infiltrator Princeps]
    apl: 2
    move: 6"
    save: 4+
    wounds: 11
    base: 40
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, LEADER, SICARIAN, INFILTRATOR, PRINCEPS]
    ranged: &infiltrator-ranged
      - Flechette blaster | 5 | 3+ | 2/2 | Range 8", Saturate, Silent
      - Stubcarbine | 4 | 3+ | 3/4 | Ceaseless
    melee: &infiltrator-melee
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
      - Taser goad | 4 | 3+ | 3/4 | Lethal 5+, Shock
    options: &infiltrator-options
      - Flechette blaster or Stubcarbine; Power weapon or Taser goad
    abilities:
      - name: Canticle of Shroudpsalm
        text: >-
          Within 3" of this operative, a friendly INFILTRATOR in cover with a Conceal order can't be
          picked as a valid target. This overrides every other rule (Seek or Vantage terrain, say)
          except being within 2".
      - *control-protocol

  - name: Skitarii Ranger Alpha
    aliases: [Ranger Alpha]
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, LEADER, SKITARII, RANGER, ALPHA]
    ranged:
      - Arc pistol | 4 | 3+ | 4/5 | Range 8", Piercing 1, Stun
      - Galvanic rifle | 4 | 3+ | 3/4 | Heavy (Reposition only), Piercing Crits 1
      - Master-crafted radium pistol | 4 | 3+ | 2/4 | Range 8", Balanced, Rending
      - Phosphor blast pistol | 4 | 3+ | 3/4 | Range 8", Blast 1", Severe
    melee: &alpha-melee
      - Arc maul | 4 | 4+ | 4/5 | Shock
      - Gun butt | 3 | 4+ | 2/3
      - Power weapon | 4 | 4+ | 4/6 | Lethal 5+
      - Taser goad | 4 | 4+ | 3/4 | Lethal 5+, Shock
    options:
      - Galvanic rifle; Gun butt
      - Master-crafted radium pistol; Power weapon
      - Arc pistol or Phosphor blast pistol; Arc maul or Taser goad
    abilities:
      - name: Canticle of Elimination
        text: Friendly RANGERS within 3" of this operative have Punishing on their ranged weapons.
      - &targeting-protocol
        name: Targeting Protocol
        text: >-
          Its datacard's ranged weapons have Lethal 5+ when it shoots in a counteraction, or before
          it has moved in its activation. It can still move afterwards.
      - *control-protocol

  - name: Skitarii Vanguard Alpha
    aliases: [Vanguard Alpha]
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, LEADER, SKITARII, VANGUARD, ALPHA]
    ranged:
      - Arc pistol | 4 | 3+ | 4/5 | Range 8", Piercing 1, Stun
      - Master-crafted radium pistol | 4 | 3+ | 2/4 | Range 8", Balanced, Rending
      - Phosphor blast pistol | 4 | 3+ | 3/4 | Range 8", Blast 1", Severe
      - Radium carbine | 4 | 3+ | 2/4 | Rending
    melee: *alpha-melee
    options:
      - Radium carbine; Gun butt
      - Master-crafted radium pistol; Power weapon
      - Arc pistol or Phosphor blast pistol; Arc maul or Taser goad
    abilities:
      - name: Canticle of the Glow
        text: >-
          Enemies affected by Rad-Saturation also have -1 Atk on their weapons while within 3" of
          this operative.
      - &rad-saturation
        name: Rad-Saturation
        text: >-
          An enemy within 2" of any friendly VANGUARD has its weapons' Hit worsened by 1. This
          doesn't stack with being injured.
      - *control-protocol

  - name: Sicarian Infiltrator Warrior
    aliases: [Infiltrator Warrior]
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 40
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SICARIAN, INFILTRATOR, WARRIOR]
    ranged: *infiltrator-ranged
    melee: *infiltrator-melee
    options: *infiltrator-options

  - name: Sicarian Ruststalker Warrior
    aliases: [Ruststalker Warrior]
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 40
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SICARIAN, RUSTSTALKER, WARRIOR]
    melee:
      - Chordclaw & transonic razor | 5 | 3+ | 4/5 | Balanced
      - Transonic blades | 5 | 3+ | 4/6 | Rending
    options:
      - Chordclaw & transonic razor or Transonic blades
    abilities:
      - *wasteland-stalker

  - name: Skitarii Ranger Diktat
    aliases: [Ranger Diktat]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, RANGER, DIKTAT]
    ranged:
      - Galvanic rifle | 4 | 3+ | 3/4 | Heavy (Reposition only), Piercing Crits 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *targeting-protocol
      - &signal
        name: Signal
        ap: 1
        text: >-
          SUPPORT. Another friendly HUNTER CLADE operative, visible to this one and within 6" of it,
          has +1 APL until its next activation ends. Not while this operative is in an enemy's
          control range.

  - name: Skitarii Ranger Gunner
    aliases: [Ranger Gunner]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, RANGER, GUNNER]
    ranged: &gunner-ranged
      - Arc rifle | 4 | 3+ | 4/5 | Piercing 1, Stun
      - Plasma caliver (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma caliver (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
      - Transuranic arquebus (mobile) | 4 | 3+ | 4/3 | Devastating 2, Heavy (Dash only), Piercing 1
      - Transuranic arquebus (stationary) | 4 | 2+ | 4/3 | Devastating 3, Heavy, Piercing 1, Severe
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Arc rifle or Plasma caliver or Transuranic arquebus
    abilities:
      - *targeting-protocol

  - name: Skitarii Ranger Surveyor
    aliases: [Ranger Surveyor]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, RANGER, SURVEYOR]
    ranged:
      - Galvanic rifle | 4 | 3+ | 3/4 | Heavy (Reposition only), Piercing Crits 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *targeting-protocol
      - &spot
        name: Spot
        ap: 1
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point, each
          time a friendly HUNTER CLADE operative within 3" of this one shoots that enemy, you can
          give the shooter's ranged weapons Seek Light and stop that enemy being obscured. Not while
          in an enemy's control range.

  - name: Skitarii Ranger Warrior
    aliases: [Ranger Warrior]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, RANGER, WARRIOR]
    ranged:
      - Galvanic rifle | 4 | 3+ | 3/4 | Heavy (Reposition only), Piercing Crits 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *targeting-protocol

  - name: Skitarii Vanguard Diktat
    aliases: [Vanguard Diktat]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, VANGUARD, DIKTAT]
    ranged:
      - Radium carbine | 4 | 3+ | 2/4 | Rending
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *rad-saturation
      - *signal

  - name: Skitarii Vanguard Gunner
    aliases: [Vanguard Gunner]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, VANGUARD, GUNNER]
    ranged: *gunner-ranged
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Arc rifle or Plasma caliver or Transuranic arquebus
    abilities:
      - *rad-saturation

  - name: Skitarii Vanguard Surveyor
    aliases: [Vanguard Surveyor]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, VANGUARD, SURVEYOR]
    ranged:
      - Radium carbine | 4 | 3+ | 2/4 | Rending
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *rad-saturation
      - *spot

  - name: Skitarii Vanguard Warrior
    aliases: [Vanguard Warrior]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [HUNTER CLADE, IMPERIUM, ADEPTUS MECHANICUS, SKITARII, VANGUARD, WARRIOR]
    ranged:
      - Radium carbine | 4 | 3+ | 2/4 | Rending
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *rad-saturation
