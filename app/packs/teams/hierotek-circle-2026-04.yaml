name: Hierotek Circle
aliases: [Hierotek]
version: "2026-04"
faction: Necrons
accent: "#3fb53a"
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with transcriptions of July and August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Slow, tough Necrons heal every turning point and rise again, while a Cryptek directs their fire.
weapon_aliases: {Atomizer beam: Atomiser beam}

selection:
  slots:
    - {count: 1, name: CRYPTEK, from: [Chronomancer, Psychomancer, Technomancer]}
    - {count: 1, from: [Plasmacyte Accelerator]}
    - {count: 1, from: [Plasmacyte Reanimator]}
    - count: 5
      name: operatives besides the CRYPTEK and PLASMACYTES
      from: [Apprentek, Deathmark, Immortal Despotek, Immortal Guardian]
  repeatable: [Deathmark, Immortal Guardian]

ready_made:
  operatives:
    - Technomancer
    - Plasmacyte Accelerator
    - Plasmacyte Reanimator
    - Apprentek
    - Deathmark
    - Immortal Despotek with Gauss blaster
    - Immortal Guardian with Gauss blaster
    - Immortal Guardian with Tesla carbine
  equipment: [Magnification Conduits, Phase Shifter, Tesseract Cube, Tesla Weave]

faction_rules:
  - name: Reanimation Protocols
    tokens: [{name: Reanimated, held_by: friendly}]
    text: >-
      The first time each friendly HIEROTEK CIRCLE operative is incapacitated, place a Reanimation
      marker in its control range. Then remove the operative, along with all its tokens and effects.

      In the Ready step of each Strategy phase, roll a D6 for your Reanimation markers one at a
      time, once each, in the sequence you choose. Stop at the first 3+: that marker's operative is
      REANIMATED. The other markers stay.

      A REANIMATED operative is no longer incapacitated. Set it up within 3" of its marker and
      outside enemies' control range, ready, with 1 wound and either order. Then remove the marker.
      If there is no such place, the roll counts as failed.

      This can lower your opponent's kill grade, and their VP from it. They keep any other VP that
      they have scored.
  - name: Living Metal
    text: >-
      In the Ready step of each Strategy phase, after all other rules in that step (including
      Reanimation Protocols), each friendly HIEROTEK CIRCLE operative regains up to D3+1 lost wounds
      (roll for each).

ploys:
  - name: Relentless Onslaught
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Balanced]}]
    text: >-
      A friendly HIEROTEK CIRCLE operative's ranged weapons have Balanced against targets within 8"
      of it. With Magnify, still measure from the shooter.
  - name: Undying Androids
    kind: strategy
    odds: [{in_cover: false, retained_saves: 1}]
    text: >-
      When a friendly HIEROTEK CIRCLE operative is shot and you can't retain a cover save, you can
      retain one defence die unrolled as a normal success.
  - name: Methodical Elimination
    kind: strategy
    odds:
      - {during: [fighting], add_rules: [Accurate 1]}
      - {during: [retaliating], add_rules: [Accurate 2]}
      - {combines: true, label: Moved no further than its Move, during: [fighting], add_rules: [Accurate 2]}
    text: >-
      A friendly HIEROTEK CIRCLE operative's melee weapons have Accurate 1. They have Accurate 2
      instead when that operative retaliates, or when it fights in an activation in which it has
      moved no further than its Move stat.
  - name: Command Underlings
    kind: strategy
    text: >-
      SUPPORT. Choose your CRYPTEK (6") or your APPRENTEK (3"). Every other friendly HIEROTEK CIRCLE
      operative that is visible to the chosen one and within that distance can immediately Dash for
      free, one at a time in the sequence you choose. If you choose the APPRENTEK, your CRYPTEK
      can't Dash.
  - name: Cortical Control
    kind: firefight
    text: >-
      Use this when your CRYPTEK or APPRENTEK performs a SUPPORT unique action. When you select
      another friendly operative for that action, ignore the distance. The selected operative must
      still be visible.
  - name: Reanimated Function
    kind: firefight
    text: >-
      Use this when you determine control of a marker, and select one of your Reanimation markers.
      Until the next turning point starts, the selected marker counts as a friendly HIEROTEK CIRCLE
      operative with APL 1 for control of markers. This ploy does nothing for the Martyrs tac op
      (Approved Ops 2025).
  - name: Living Lightning
    kind: firefight
    text: >-
      Use this when you select a tesla carbine for a friendly IMMORTAL's Shoot action. For that
      action, the carbine gains Blast 2", and its Devastating loses the 2" distance.
  - name: Dimensional Ambush
    kind: firefight
    text: >-
      Use this in the activation of a friendly DEATHMARK that has a Conceal order. In that
      activation, it can perform Guard despite its order, in any killzone. You must change its order
      to Engage when it interrupts to Shoot or Fight.

equipment:
  - name: Magnification Conduits
    once_per: turning point
    text: >-
      Once per turning point, when your CRYPTEK or APPRENTEK performs the Shoot action, you can
      select another friendly HIEROTEK CIRCLE operative (not a PLASMACYTE) for Magnify to work
      through in that action. The selected operative must have an Engage order and be visible to the
      shooter.
    effects:
      - operatives: [CRYPTEK, Apprentek]
        line: >-
          Once per turning point, Magnify can work through a visible friendly operative (not a
          PLASMACYTE) that has an Engage order.
  - name: Phase Shifter
    once_per: turning point
    odds: [{operatives: [CRYPTEK], reduce_piercing: 1}]
    text: >-
      Once per turning point, when your CRYPTEK is shot, you can use this as the Roll Defence Dice
      step starts. The weapon's Piercing is 1 lower for that sequence, so Piercing 1 does nothing.
    effects:
      - operatives: [CRYPTEK]
        line: Once per turning point, when it is shot, lower the weapon's Piercing by 1.
  - name: Tesseract Cube
    text: >-
      When you gain CP in each Ready step, you can roll a D6, unless your CRYPTEK is incapacitated,
      is in an enemy's control range or was REANIMATED this turning point. On a 4+, you gain 1CP.
      Once you roll a 1 or have gained 2CP in this way, you can't use the cube again in the battle.
  - name: Tesla Weave
    odds: [{during: [retaliating], uncounted: true}]
    once_per: turning point
    text: >-
      Once per turning point, when an enemy ends a Charge with a friendly HIEROTEK CIRCLE operative
      in its control range, you can inflict D3+1 damage on that enemy.

weapon_rules:
  - name: Magnify
    odds: [{during: [shooting], add_rules: [Ceaseless]}]
    text: >-
      When you Shoot with this weapon, you can aim through another friendly CRYPTEK or APPRENTEK
      that has an Engage order and is in no enemy's control range. That operative and the target
      must both be visible to the shooter. Determine valid target, cover and obscured from that
      operative, and this weapon has Ceaseless for the action.

operatives:
  - name: Chronomancer
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 40
    keywords: [HIEROTEK CIRCLE, NECRON, LEADER, CRYPTEK, CHRONOMANCER]
    ranged:
      - Aeonstave (ranged) | 5 | 3+ | 3/3 | Blast 2", Lethal 5+, Stun, Magnify
      - Entropic lance (ranged) | 4 | 3+ | 5/3 | Devastating 3, Piercing 1, Magnify
    melee:
      - Aeonstave (melee) | 4 | 4+ | 3/4 | Lethal 5+, Shock
      - Entropic lance (melee) | 4 | 4+ | 3/6
    options:
      - Aeonstave or Entropic lance
    abilities:
      - &command
        name: Interstitial Command
        ap: 1
        text: >-
          SUPPORT. Select another friendly HIEROTEK CIRCLE operative (not a CRYPTEK or APPRENTEK)
          within 6" of, and visible to, either this operative or a friendly DESPOTEK visible to this
          operative. The selected operative can immediately perform a 1AP action for free, in which
          it can't move or be set up again more than 2" away. That must be an action that it hasn't
          performed this turning point, and it can't repeat that action this turning point. This
          operative can't perform Interstitial Command while counteracting or in an enemy's control
          range.
      - name: Timesplinter
        ap: 1
        once_per: turning point
        text: >-
          SUPPORT. Select another friendly HIEROTEK CIRCLE operative that is expended, within 5" of
          this operative and visible to it. Set the selected operative up again where it can be
          placed, visible to this operative and within 5" of it horizontally. A Comms Device extends
          only the first distance. Your kill team can perform this action once per turning point,
          but not in the first turning point. This operative can't perform this action while in an
          enemy's control range.
      - name: Countertemporal Nanomine
        ap: 1
        text: >-
          Place your Countertemporal Nanomine marker where this operative can see it. It can also go
          on any Vantage terrain whose terrain feature this operative can see. Enemies have -2" Move
          while within 4" of the marker. Remove the marker when this operative is next activated or
          is incapacitated, or when any friendly operative repeats this action. This operative can't
          perform this action while in an enemy's control range.
      - name: Chronometron
        ap: 1
        odds: [{aura: true, during: [shot], enemy_weapon: {add_attacks: -1}}]
        text: >-
          SUPPORT. Select a friendly HIEROTEK CIRCLE operative within 6" of this operative and
          visible to it. Weapons that shoot the selected operative have -1 Atk. This ends when this
          operative is next activated or is incapacitated, or when any friendly operative repeats
          this action. This operative can't perform this action while in an enemy's control range.

  - name: Psychomancer
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 40
    keywords: [HIEROTEK CIRCLE, NECRON, LEADER, CRYPTEK, PSYCHOMANCER]
    ranged:
      - Abyssal lance (ranged) | 5 | 3+ | 2/2 | Blast 2", 2" Devastating 1, Piercing 2, Magnify
    melee:
      - Abyssal lance (melee) | 4 | 4+ | 4/4 | Devastating 1
    abilities:
      - *command
      - name: Harbinger of Despair
        ap: 1
        text: >-
          Place your Despair marker where this operative can see it. It can also go on any Vantage
          terrain whose terrain feature this operative can see. Enemies within 2" of the Despair
          marker pay 1 more AP for Pick Up Marker and mission actions. If any such enemy contests a
          marker, your opponent's total APL for control of that marker counts as 1 lower; this is
          cumulative with changes to APL. Remove the Despair marker when this operative is next
          activated or is incapacitated, or when any friendly operative repeats this action. This
          operative can't perform this action while in an enemy's control range.
      - name: Nightmare Shroud
        ap: 1
        odds:
          - {aura: true, enemy_weapon: {no_rerolls: true, only_sixes_critical: true}}
        text: >-
          When an enemy within 4" of this operative shoots, fights or retaliates, your opponent
          can't re-roll its attack dice, and can retain only 6s as critical successes, despite rules
          such as Lethal, Rending and Severe. This ends when this operative is next activated or is
          incapacitated, or when any friendly operative repeats this action. This operative can't
          perform this action while in an enemy's control range.
      - name: Vision of Madness
        tokens: [{name: Madness, held_by: enemy}]
        ap: 1
        text: >-
          An enemy visible to this operative gains one of your Madness tokens. Each time your
          opponent would activate that enemy, you can roll a D6. If the roll is at least that
          enemy's APL, they can't activate it this time. Remove the token once that enemy does
          activate, or no other enemy can. Also remove it when this operative is next activated or
          is incapacitated, or when any friendly operative repeats this action. This operative can't
          perform this action while in an enemy's control range.

  - name: Technomancer
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 50
    keywords: [HIEROTEK CIRCLE, NECRON, LEADER, CRYPTEK, TECHNOMANCER]
    ranged:
      - Staff of light (ranged) | 6 | 3+ | 3/4 | Rending, Magnify
    melee:
      - Staff of light (melee) | 4 | 4+ | 3/5 | Rending
    abilities:
      - *command
      - name: Canoptek Repair
        ap: 1
        once_per: turning point
        text: >-
          SUPPORT. Select a friendly HIEROTEK CIRCLE operative within 6" of this operative and
          visible to it. The selected operative regains up to 2D3 lost wounds. Your kill team can
          perform this action once per turning point. This operative can't perform this action while
          in an enemy's control range.
      - name: Augment Weapon
        ap: 1
        odds:
          - {combines: true, label: Lethal 5+, aura: true, on_datacard: true, add_rules: [Lethal 5+]}
          - {label: Rending, aura: true, on_datacard: true, add_rules: [Rending]}
          - {label: Saturate, aura: true, on_datacard: true, weapon_kind: ranged, add_rules: [Saturate]}
          - {label: Severe, aura: true, on_datacard: true, add_rules: [Severe]}
        text: >-
          SUPPORT. Select a friendly HIEROTEK CIRCLE operative within 6" of this operative and
          visible to it. One weapon on the selected operative's datacard gains any two of Lethal 5+,
          Rending, Saturate and Severe. For a staff of light or arcane conduit, choose either the
          ranged or the melee profile. This ends when this operative is next activated or is
          incapacitated, or when any friendly operative repeats this action. This operative can't
          perform this action while in an enemy's control range.
      - name: Reinforce Metal
        ap: 1
        odds:
          - {aura: true, reduce_normal_from: 3, reduce_critical_from: 3}
          - {aura: true, during: [shot], against: {weapon_rules: [Devastating]}, uncounted: true}
        text: >-
          SUPPORT. Select a friendly HIEROTEK CIRCLE operative within 6" of this operative and
          visible to it. The selected operative takes 1 less damage from each attack die that
          inflicts 3 or more. This ends when this operative is next activated or is incapacitated,
          or when any friendly operative repeats this action. This operative can't perform this
          action while in an enemy's control range.

  - name: Plasmacyte Accelerator
    aliases: [Accelerator]
    apl: 2
    move: 7"
    save: 5+
    wounds: 5
    base: 25
    keywords: [HIEROTEK CIRCLE, NECRON, PLASMACYTE, ACCELERATOR]
    ranged:
      - Spark | 4 | 4+ | 2/3 | Range 4", Piercing 1
    melee:
      - Claws | 3 | 5+ | 1/2
    abilities:
      - &scuttler
        name: Scuttler
        text: >-
          This operative can't be a valid target while it has a Conceal order and is in cover. This
          overrides all other rules (such as Seek and Vantage terrain) except being within 2". Fall
          Back costs it 1 less AP. It can use only the weapons and the unique action on its
          datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: PLASMACYTES can't use them.}
          - {on_equipment: Utility Grenades, line: PLASMACYTES can't use them.}
      - name: Accelerate
        ap: 1
        text: >-
          Select a friendly DEATHMARK or IMMORTAL within 6" of this operative and visible to it. The
          selected operative has +1 APL until its next activation ends. This operative can't perform
          this action while in an enemy's control range.

  - name: Plasmacyte Reanimator
    aliases: [Reanimator]
    apl: 2
    move: 7"
    save: 5+
    wounds: 5
    base: 25
    keywords: [HIEROTEK CIRCLE, NECRON, MEDIC, PLASMACYTE, REANIMATOR]
    ranged:
      - Atomiser beam | 4 | 4+ | 3/4 | Range 6", Lethal 5+
    melee:
      - Claws | 3 | 5+ | 1/2
    abilities:
      - *scuttler
      - name: Reanimate
        ap: 1
        text: >-
          Select one of your Reanimation markers within 6" of this operative and visible to it, and
          roll a D6. On a 3+, that marker's operative is REANIMATED. If you spend 1 more AP on this
          action, no roll is needed. The REANIMATED operative is expended if it was already expended
          this turning point. This operative can't perform this action while in an enemy's control
          range.

  - name: Apprentek
    apl: 3
    move: 6"
    save: 3+
    wounds: 11
    base: 32
    keywords: [HIEROTEK CIRCLE, NECRON, APPRENTEK]
    ranged:
      - Arcane conduit (ranged) | 4 | 3+ | 4/5 | Piercing 1, Magnify
    melee:
      - Arcane conduit (melee) | 3 | 4+ | 3/5
    abilities:
      - name: Apprentek Assistance
        once_per: turning point
        text: >-
          This operative has all of your CRYPTEK's unique actions, but can perform only one of them
          per turning point.

  - name: Deathmark
    apl: 2
    move: 5"
    save: 3+
    wounds: 10
    base: 32
    keywords: [HIEROTEK CIRCLE, NECRON, DEATHMARK]
    ranged:
      - Synaptic disintegrator | 4 | 2+ | 4/3 | Devastating 2, Heavy (Dash only), Piercing 1, Severe
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - name: Deathmarked
        tokens: [{name: Deathmarked, held_by: enemy}]
        text: >-
          When this operative ends a Shoot action, its primary target gains one of your Deathmarked
          tokens, unless that target is incapacitated. Every friendly DEATHMARK's ranged weapons
          have Seek against an enemy that has one of these tokens.
      - name: Multi-dimensional Vision
        ap: 1
        odds: [{never_obscured: true}]
        text: >-
          Until this operative's next activation starts, enemies can't be obscured when it shoots.
          This operative can't perform this action while in an enemy's control range.

  - name: Immortal Despotek
    aliases: [Despotek]
    apl: 2
    move: 5"
    save: 3+
    wounds: 11
    base: 32
    keywords: [HIEROTEK CIRCLE, NECRON, IMMORTAL, DESPOTEK]
    ranged: &immortal-guns
      - Gauss blaster | 4 | 3+ | 4/5 | Piercing 1
      - Tesla carbine | 5 | 3+ | 3/3 | 2" Devastating 1
    melee:
      - Bayonet | 4 | 3+ | 3/4
    options:
      - Gauss blaster or Tesla carbine
    abilities:
      - &steadfast
        name: Steadfast
        text: >-
          When you determine control of a marker, you can count this operative's APL as 3. That
          overrides every other rule and any change to its APL.
      - name: Interstitial Command
        ap: 1
        text: >-
          SUPPORT. Select another friendly HIEROTEK CIRCLE operative (not a CRYPTEK or APPRENTEK)
          within 6" of this operative and visible to it. The selected operative can immediately
          perform a 1AP action other than Accelerate for free, in which it can't move or be set up
          again more than 2" away. That must be an action that it hasn't performed this turning
          point, and it can't repeat that action this turning point. This operative can't perform
          Interstitial Command while counteracting or in an enemy's control range.

  - name: Immortal Guardian
    aliases: [Guardian]
    apl: 2
    move: 5"
    save: 3+
    wounds: 10
    base: 32
    keywords: [HIEROTEK CIRCLE, NECRON, IMMORTAL, GUARDIAN]
    ranged: *immortal-guns
    melee:
      - Bayonet | 4 | 3+ | 3/4
    options:
      - Gauss blaster or Tesla carbine
    abilities:
      - *steadfast
