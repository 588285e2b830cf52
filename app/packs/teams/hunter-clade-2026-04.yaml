name: Hunter Clade
version: "2026-04"
faction: Imperium
accent: "#b3302a"
search_words: [Adeptus Mechanicus, AdMech]
prefixes: [Hunter Clade]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
checked: 2026-12-31
classified: false
playstyle: >-
  Skitarii riflemen and Sicarian killers who trade one strength for another each turning point.
notes:
  - >-
    A GUNNER with a transuranic arquebus has a 60×35mm base, not the 25mm base that its card shows
    here.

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

      As the Select Operatives step ends, choose one imperative as your Primary Mode for the battle.
      You must still pick it with the gambit for it to take effect. Once per battle, when you do,
      you can ignore its Deprecation.
  - &protector
    name: Protector Imperative
    odds:
      - {one_of: imperative, weapon_kind: ranged, add_rules: [Ceaseless]}
      - {weapon_kind: melee, improve_hit: -1, like_injury: true}
      - {label: Without its Deprecation, weapon_kind: ranged, add_rules: [Ceaseless]}
    text: >-
      Optimisation: Your operatives' ranged weapons have Ceaseless. Deprecation: The Hit of their
      melee weapons is 1 worse, which isn't cumulative with being injured.
  - &conqueror
    name: Conqueror Imperative
    odds:
      - {one_of: imperative, weapon_kind: melee, add_rules: [Ceaseless]}
      - {weapon_kind: ranged, improve_hit: -1, like_injury: true}
      - {label: Without its Deprecation, weapon_kind: melee, add_rules: [Ceaseless]}
    text: >-
      Optimisation: Your operatives' melee weapons have Ceaseless. Deprecation: The Hit of their
      ranged weapons is 1 worse, which isn't cumulative with being injured.
  - &bulwark
    name: Bulwark Imperative
    odds:
      - {one_of: imperative, reduce_normal_from: 3}
    text: >-
      Optimisation: Your operatives take 1 less damage from Normal Dmg of 3 or more. Deprecation:
      They have -1" Move.
  - &aggressor
    name: Aggressor Imperative
    odds:
      - {one_of: imperative, improve_save: -1}
    text: >-
      Optimisation: Your operatives have +1" Move. Deprecation: Their Save is 1 worse.
  - &neutral
    name: Neutral Imperative
    text: This imperative has no Optimisation and no Deprecation.

choices:
  - name: Primary Mode
    options: [*protector, *conqueror, *bulwark, *aggressor, *neutral]

ploys:
  - name: Debilitating Irradiation
    kind: strategy
    odds:
      - operatives: [VANGUARD]
        during: [fighting, retaliating]
        enemy_weapon: {add_normal_damage: -1, damage_limit: 3}
      - label: Shooter within 2" of a Vanguard
        combines: true
        operatives: [VANGUARD]
        during: [shot]
        enemy_weapon: {add_normal_damage: -1, damage_limit: 3}
    text: >-
      When an enemy that is affected by Rad-Saturation shoots, fights or retaliates against a
      friendly VANGUARD, that enemy's weapons have -1 Normal Dmg, to a minimum of 3.
  - name: Neurostatic Interference
    kind: strategy
    odds: [{enemy_weapon: {no_rerolls: true}}]
    text: >-
      Enemies within 6" of a friendly INFILTRATOR can't re-roll attack dice when they shoot, fight
      or retaliate.
  - name: Scouting Protocol
    kind: strategy
    text: >-
      Each friendly RANGER that has a Conceal order and no enemy within 6" of it can immediately
      Dash for free. Move them in any sequence. You can't use this in the first turning point.
  - name: Accelerant Agents
    kind: strategy
    text: Each friendly RUSTSTALKER can Fight twice in its activation, and one Fight can be free.
  - name: Control Edict
    kind: firefight
    text: >-
      Use this when it is your turn to activate an operative. Pick your LEADER, and another ready
      friendly HUNTER CLADE operative that is visible to the LEADER and within 3" of it. They can't
      both be SICARIANS. Activate either one. When it is expended, you can activate the other before
      your opponent activates.
  - name: Scrapcode Overload
    kind: firefight
    text: >-
      Use this when a friendly INFILTRATOR is activated. You can instead use it when that
      INFILTRATOR, or an enemy within 3" of it, is about to perform Pick Up Marker or a mission
      action other than Operate Hatch.

      Until that INFILTRATOR's next activation starts, the total APL of the enemies contesting a
      marker counts as 1 lower if any of them is within 3" of the INFILTRATOR. This is cumulative
      with changes to APL stats, and can change who controls the marker before the action is
      performed.
  - name: Command Override
    kind: firefight
    text: >-
      Use this when you activate a friendly HUNTER CLADE operative. Pick a DOCTRINA IMPERATIVE,
      which replaces any that the operative has until the next Strategy phase's Ready step.
  - name: Omnissiah's Imperative
    kind: firefight
    odds:
      - {label: Protector, weapon_kind: ranged, add_rules: [Severe]}
      - {label: Conqueror, during: [fighting], uncounted: true}
      - {label: Bulwark, improve_save: 1}
      - {label: Bulwark, during: [shot], uncounted: true}
    text: >-
      Use this on a friendly HUNTER CLADE operative, either during its activation or when an enemy
      shoots it, at the end of the Roll Attack Dice step. You can also wait until you have rolled
      your operative's attack or defence dice, and use this before or after you re-roll or retain
      them.

      Until the next Ready step, your operative has the rule below that matches its current DOCTRINA
      IMPERATIVE.

      Protector: Your operative's ranged weapons have Severe.

      Conqueror: When your operative fights, you can resolve your second attack die straight after
      your first, before your opponent resolves one.

      Bulwark: Your operative's Save improves by 1 at once, even during a Shoot action. You can also
      roll one more defence die whenever your operative is shot.

      Aggressor: You can ignore the first 2" of vertical distance in one of your operative's climbs
      up.

      Neutral: Your operative gains nothing.

equipment:
  - name: Rad Bombardment
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle and not in the first turning point. Pick an objective marker
      or your opponent's drop zone. Roll a D6 for each enemy within control range of that marker or
      within that drop zone, subtracting 1 if any part of its base is under Vantage terrain. On a
      4+, that enemy has -1 APL until its next activation ends. On a 6, it also takes D3 damage,
      rolled separately for each enemy.
  - name: Redundancy Systems
    once_per: turning point
    text: >-
      Once per turning point, you can use this when you activate a friendly HUNTER CLADE operative
      that is outside enemy control range. It regains up to D3+2 lost wounds.
  - name: Refractor Field
    once_per: turning point
    odds: [{reduce_piercing: 1}]
    text: >-
      Once per turning point, you can use this when a friendly HUNTER CLADE operative is shot, as
      the Roll Defence Dice step starts. The weapon's Piercing is 1 lower for that sequence, so
      Piercing 1 does nothing.
  - name: Extremis Mind-link
    once_per: battle
    text: >-
      Once per battle, you can pay 0CP for Control Edict. If you do, you activate the two operatives
      at the same time, and perform their actions one by one in any sequence.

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
        odds:
          - {always: true, during: [fighting], first_crit_damage: 1}
          - label: Within 3" of the Princeps
            aura: true
            operatives: [RUSTSTALKER]
            during: [fighting]
            first_crit_damage: 1
        text: >-
          When a friendly RUSTSTALKER within 3" of this operative fights, your first strike with a
          critical success in that sequence deals 1 more damage.
      - &wasteland-stalker
        name: Wasteland Stalker
        odds: [{always: true, extra_or_critical_cover: true}]
        text: >-
          When this operative is shot and can retain a cover save, you can either retain one more or
          retain one as a critical success. This isn't cumulative with the better cover saves from
          Vantage terrain.
      - &control-protocol
        name: Control Protocol
        text: >-
          Command Override costs 0CP when you use it on a friendly HUNTER CLADE operative that is
          visible to this operative.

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
          A friendly INFILTRATOR within 3" of this operative can't be selected as a valid target
          while that INFILTRATOR is in cover and has a Conceal order. This overrides every other
          rule, such as Seek and Vantage terrain, except being within 2".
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
        odds:
          - {always: true, weapon_kind: ranged, add_rules: [Punishing]}
          - label: Within 3" of the Alpha
            aura: true
            operatives: [RANGER]
            weapon_kind: ranged
            add_rules: [Punishing]
        text: Friendly RANGERS within 3" of this operative have Punishing on their ranged weapons.
      - &targeting-protocol
        name: Targeting Protocol
        odds:
          - label: Hasn't moved
            weapon_words: [pistol, rifle, caliver, arquebus]
            add_rules: [Lethal 5+]
        text: >-
          The ranged weapons on this operative's datacard have Lethal 5+ when it shoots in a
          counteraction, or before it has moved in the current activation. It can still move
          afterwards.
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
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {add_attacks: -1}}
          - label: Irradiated enemy within 3" of the Alpha
            aura: true
            enemy_weapon: {add_attacks: -1}
        text: >-
          Enemies affected by Rad-Saturation also have -1 Atk on their weapons while within 3" of
          this operative.
      - &rad-saturation
        name: Rad-Saturation
        odds:
          - always: true
            during: [fighting, retaliating]
            enemy_weapon: {improve_hit: -1, like_injury: true}
          - label: Enemy within 2" of a Vanguard
            aura: true
            enemy_weapon: {improve_hit: -1, like_injury: true}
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
          SUPPORT. Pick another friendly HUNTER CLADE operative that is visible to this operative
          and within 6" of it. The operative you pick has +1 APL until its next activation ends.
          This operative can't perform this action while in an enemy's control range.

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
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          SUPPORT. Pick an enemy that is visible to this operative. For the rest of the turning
          point, each time a friendly HUNTER CLADE operative within 3" of this operative shoots that
          enemy, you can give the shooter's ranged weapons Seek Light and stop that enemy being
          obscured. This operative can't perform this action while in an enemy's control range.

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
