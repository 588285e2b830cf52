name: Phobos Strike Team
version: "2026-04"
faction: Space Marines
accent: "#2f7fc4"
aliases: [Phobos]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of October 2026, which has no change since April.
checked: 2026-12-31
classified: false
playstyle: >-
  Six quick, lightly armoured Space Marines who delay enemy activations and strike from hiding.
weapon_aliases: {Oculus bolt carbine: Occulus bolt carbine}

selection:
  slots:
    - count: 1
      name: leader
      from: [Infiltrator Sergeant, Incursor Sergeant, Reiver Sergeant]
    - count: 5
      name: operatives besides the leader
      from: [Infiltrator Commsman, Infiltrator Helix Adept, Infiltrator Saboteur,
             Infiltrator Veteran, Infiltrator Voxbreaker, Infiltrator Warrior, Incursor Marksman,
             Incursor Minelayer, Incursor Warrior, Reiver Warrior]
  repeatable: [WARRIOR]

ready_made:
  operatives:
    - Reiver Sergeant with Special issue bolt pistol, Combat knife
    - Infiltrator Commsman
    - Infiltrator Helix Adept
    - Infiltrator Voxbreaker
    - Incursor Marksman
    - Incursor Minelayer
  equipment: [Purity Seals, Additional Utility Grenades, Combat Blades, Special Issue Ammunition]

faction_rules:
  - name: Astartes
    text: >-
      In its activation, a friendly PHOBOS STRIKE TEAM operative can either Shoot twice or Fight
      twice. At least one of two Shoot actions must use a bolt weapon, which is a ranged weapon with
      “bolt” in its name. These operatives can also counteract with either order.
  - name: Omni-Scrambler
    text: >-
      STRATEGIC GAMBIT, if you have an INFILTRATOR in the killzone. Count your INFILTRATORS there
      now. Pick an enemy that is visible to one of them, or within 6" of your VOXBREAKER. In this
      turning point's Firefight phase, that enemy can't be activated or perform actions until your
      opponent has finished activating as many operatives as you counted, or has no other left to
      activate.
    effects:
      - {operatives: [INFILTRATOR], listed: true}
  - name: Multi-Spectrum Array
    odds: [{always: true, operatives: [INCURSOR], never_obscured: true}]
    text: No enemy is obscured when a friendly INCURSOR shoots.
    effects:
      - {operatives: [INCURSOR], listed: true}
  - name: Terror
    text: >-
      An enemy within 3" of a friendly REIVER must spend 1 more AP on Pick Up Marker and on mission
      actions. When you determine control of a marker, the total APL of the enemies contesting it
      counts as 1 lower if any of them is within 3" of a friendly REIVER. This is cumulative with
      changes to APL stats.
    effects:
      - {operatives: [REIVER], listed: true}

weapon_rules:
  - name: Custom
    text: >-
      As the Select Operatives step ends, give this weapon up to two rules for the battle, out of
      Balanced, Lethal 5+, Piercing Crits 1, Rending and Saturate.
  - name: Detonate
    odds:
      - {always: true, never_obscured: true, never_in_cover: true}
      - {label: Close quarters, add_rules: [Lethal 5+]}
    text: >-
      You can select this weapon only while your Explosives marker is in the killzone. Don't select
      a valid target. Shoot every operative within 2" of the marker instead, unless Heavy terrain is
      wholly intervening between that operative and the marker. Roll for each separately, in any
      sequence. None of them is in cover or obscured. Remove the marker when the action ends. Under
      the close quarters rules, this weapon has Lethal 5+.

choices:
  - name: Custom Bolt Carbine
    each: {operatives: [Infiltrator Veteran]}
    pick: 2
    options:
      - name: Balanced
        text: This operative's custom bolt carbine has Balanced.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Balanced]}
      - name: Lethal 5+
        text: This operative's custom bolt carbine has Lethal 5+.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Lethal 5+]}
      - name: Piercing Crits 1
        text: This operative's custom bolt carbine has Piercing Crits 1.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Piercing Crits 1]}
      - name: Rending
        text: This operative's custom bolt carbine has Rending.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Rending]}
      - name: Saturate
        text: This operative's custom bolt carbine has Saturate.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Saturate]}
    optional: true

ploys:
  - name: Guerrilla Warfare
    aliases: [Guerrila Warfare]
    kind: strategy
    text: >-
      Friendly PHOBOS STRIKE TEAM operatives can perform the unique action Guerrilla Warfare (1AP),
      which changes that operative's order. An operative can't perform it while in an enemy's
      control range.
  - name: And They Shall Know No Fear
    kind: strategy
    odds: [{ignore_injury: true}]
    text: >-
      You can ignore what being injured does to friendly PHOBOS STRIKE TEAM operatives' stats and to
      their weapons' stats.
  - name: Deadly Shots
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Balanced]}]
    text: >-
      A friendly PHOBOS STRIKE TEAM operative's ranged weapons have Balanced in either of two cases.
      One is when its target is more than 6" away and not in cover. The other is when it shoots
      during an activation in which it hasn't yet performed Charge, Fall Back or Reposition. It can
      still perform those actions afterwards.
  - name: Lethal Assaults
    kind: strategy
    odds:
      - {during: [fighting], add_rules: [Balanced]}
      - {label: After a Charge, during: [fighting], add_rules: [Balanced, Lethal 5+]}
    text: >-
      When a friendly PHOBOS STRIKE TEAM operative fights, its melee weapons have Balanced, plus
      Lethal 5+ if it has Charged this activation.
  - name: Patient Ambush
    kind: firefight
    text: Use this when it is your turn to activate an operative. You skip that activation.
  - name: Critical Shot
    kind: firefight
    odds: [{uncounted: true, weapon_kind: ranged, weapon_words: [bolt]}]
    text: >-
      Use this when a friendly PHOBOS STRIKE TEAM operative shoots a bolt weapon, as one of its
      critical successes is resolved. That success deals D3 more damage.
  - name: Transhuman Physiology
    kind: firefight
    odds: [{saves_to_crits: 1}]
    text: >-
      Use this in the Roll Defence Dice step when a friendly PHOBOS STRIKE TEAM operative is shot.
      You can retain one normal success as a critical success.
  - name: Stealth Assault
    kind: firefight
    odds: [{uncounted: true, during: [fighting]}]
    text: >-
      Use this when a friendly PHOBOS STRIKE TEAM operative has changed from Conceal to Engage on
      activation, and has performed only a Charge and then a Fight action, as you resolve its first
      attack die. You can resolve a second attack die straight away, before your opponent resolves
      one. The operative can perform other actions afterwards.

equipment:
  - name: Purity Seals
    once_per: turning point
    odds: [{fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when you roll at least two fails for a friendly
      PHOBOS STRIKE TEAM operative that is shooting, fighting or retaliating. Discard one fail, and
      retain another as a normal success.
  - name: Additional Utility Grenades
    text: >-
      This works like the universal Utility Grenades, but you pick four grenades (smoke or stun, in
      any mix) instead of two. You can't take Utility Grenades as well.
    bars: [Utility Grenades]
  - name: Combat Blades
    text: Every friendly PHOBOS STRIKE TEAM operative gains a combat blade.
    melee: &blade
      - Combat blade | 5 | 3+ | 3/4
    effects:
      - {melee: *blade}
  - name: Special Issue Ammunition
    once_per: turning point
    odds:
      - weapons: [Bolt carbine, Marksman bolt carbine, Occulus bolt carbine]
        add_rules: [Piercing 1]
    text: >-
      Once per turning point, you can use this as you select the weapon for a friendly operative's
      Shoot action, if that is a bolt carbine, an occulus bolt carbine or a marksman bolt carbine.
      That weapon has Piercing 1 for the rest of the turning point.
    effects:
      - weapons: [Bolt carbine, Marksman bolt carbine, Occulus bolt carbine]
        line: Once per turning point, one carbine picked to Shoot gains Piercing 1 for that turning point.

operatives:
  - name: Infiltrator Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, INFILTRATOR, SERGEANT]
    ranged: &marksman-carbine
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
    melee: &fists
      - Fists | 4 | 3+ | 3/4
    abilities:
      - &tactical-advantage
        name: Tactical Advantage
        once_per: battle
        uses: 2
        text: >-
          You can do each of these once per battle.

          Re-roll your die after the roll-off for initiative, if this operative is in the killzone.

          Pay 0CP for a firefight ploy that specifies this operative, including Command Re-roll for
          one of its attack or defence dice. You can instead pay 0CP for Patient Ambush, if this
          operative is ready and outside enemy control range.

  - name: Incursor Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, INCURSOR, SERGEANT]
    ranged: &occulus-carbine
      - Occulus bolt carbine | 4 | 3+ | 3/4 | Saturate
    melee: *fists
    abilities:
      - *tactical-advantage

  - name: Reiver Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, REIVER, SERGEANT]
    ranged: &reiver-ranged
      - Bolt carbine | 4 | 3+ | 3/4 | Accurate 1
      - Special issue bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
    melee: &reiver-melee
      - Combat knife | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options: &reiver-options
      - Special issue bolt pistol; Combat knife
      - Bolt carbine; Fists
    abilities:
      - &grav-chute
        name: Grav-chute and Grapnel Launcher
        text: >-
          When this operative climbs up, you can count the vertical distance as 2", whatever the
          height. When it drops, ignore the vertical distance.
      - *tactical-advantage

  - name: Infiltrator Commsman
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, COMMSMAN]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Strategic Oversight
        text: >-
          When you gain CP in each Ready step, you can roll a D6 if this operative is in the
          killzone and outside enemy control range. On a 4+, you gain 1 more CP.
      - name: Comms Array
        once_per: turning point
        text: >-
          Once per turning point, while this operative is in the killzone, you can swap a strategy
          ploy that you used this turning point for another, at no cost. Do this before or after an
          action in any friendly PHOBOS STRIKE TEAM operative's activation or counteraction.

  - name: Infiltrator Helix Adept
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, MEDIC, INFILTRATOR, HELIX ADEPT]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in each turning point that another friendly PHOBOS STRIKE
          TEAM operative, visible to the medic and within 3" of it, would be incapacitated. That
          operative stays on D3 wounds instead, and nothing else in that action can incapacitate it.
          After the action it can Dash for free, ending in the medic's control range. If it was
          being activated, that activation ends. Each of the two operatives has -1 APL until its own
          next activation ends.

          You can't use this if either operative is in an enemy's control range, or if the medic is
          incapacitated or would be a primary or secondary target of that Shoot action.
      - name: Helix Gauntlet
        ap: 1
        text: >-
          One friendly PHOBOS STRIKE TEAM operative in this operative's control range regains up to
          D3+3 lost wounds. You can't pick one that Medic! saved this turning point. This operative
          can't perform this action while in an enemy's control range.

  - name: Infiltrator Saboteur
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, SABOTEUR]
    ranged:
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
      - Remote detonator | 4 | 2+ | 5/6 | Heavy (Dash only), Limited 1, Piercing 1, Silent, Detonate
    melee: *fists
    abilities:
      - name: Plant Explosives
        text: >-
          This operative starts the battle carrying your Explosives marker, and can perform Pick Up
          Marker on it. Each time this operative performs Place Marker with that marker, it can
          immediately Dash for free.

  - name: Infiltrator Veteran
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, VETERAN]
    ranged:
      - Custom bolt carbine | 4 | 3+ | 3/4 | Custom
    melee: *fists

  - name: Infiltrator Voxbreaker
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, VOXBREAKER]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Voxbreak
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 6", aura: true, enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 6", uncounted: true, aura: true, during: [shooting]}
        text: >-
          Your opponent can't re-roll attack or defence dice for an enemy within 6" of this
          operative.
      - name: Auspex Scan
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          When a friendly PHOBOS STRIKE TEAM operative shoots an enemy within 8" of this operative,
          that enemy isn't obscured. If the shooter is an INCURSOR, its ranged weapons also have
          Seek Light. This lasts until the VOXBREAKER starts its next activation or is
          incapacitated. It can't perform this action while in an enemy's control range.

  - name: Infiltrator Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, WARRIOR]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - &vanguard
        name: Vanguard
        once_per: turning point
        text: >-
          Pick Up Marker or a mission action can cost this operative 1 less AP. All your operatives
          with Vanguard share one use per turning point.

  - name: Incursor Marksman
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, MARKSMAN]
    ranged:
      - Stalker marksman bolt carbine | 4 | 2+ | 3/4 | Lethal 5+, Piercing 1
    melee: *fists
    abilities:
      - name: Track Target
        text: >-
          This operative can perform Guard during its activation in any killzone. It can do so with
          a Conceal order, but must switch to Engage when it interrupts with its free Shoot or Fight
          action.

  - name: Incursor Minelayer
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, MINELAYER]
    ranged: *occulus-carbine
    melee: *fists
    abilities:
      - name: Haywire Mine
        text: >-
          This operative starts the battle carrying your Haywire Mine marker, and can perform Pick
          Up Marker on it. The marker can't be placed in an enemy's control range. The marker is
          lost if there is nowhere to place it when this operative is incapacitated while carrying
          it.
      - name: Proximity Mine
        text: >-
          Your Haywire Mine marker goes off the first time it is in the control range of another
          operative, friendly or enemy. The MINELAYER never sets it off or takes damage from it.
          Remove the marker. That operative takes 2D3+3 damage, and has -1 APL until its next
          activation ends. If it survives, its current action ends, even if unfinished. If it can't
          be placed where it stopped, move it the shortest distance to where it can.

  - name: Incursor Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, WARRIOR]
    ranged: *occulus-carbine
    melee: *fists
    abilities:
      - *vanguard

  - name: Reiver Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, REIVER, WARRIOR]
    ranged: *reiver-ranged
    melee: *reiver-melee
    options: *reiver-options
    abilities:
      - *grav-chute
      - *vanguard
