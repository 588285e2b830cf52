name: Hierotek Circle
version: "2026-04"
faction: Necrons
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - >-
    Rules from August 2026 differ from those here: Living Metal comes before reanimation, the
    nanomine must be placed within 8", and Magnification Conduits can't use an operative in an
    enemy's control range.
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
    text: >-
      When a friendly HIEROTEK CIRCLE operative is incapacitated for the first time, put a
      Reanimation marker in its control range, then remove it along with all its tokens and effects.

      In each Ready step, roll a D6 for your Reanimation markers one at a time, in any order and
      once each. Stop at the first 3+: that marker's operative is REANIMATED. The other markers
      stay.

      A REANIMATED operative is no longer incapacitated. Set it up within 3" of its marker and
      outside enemy control range, ready, with 1 wound and either order, and remove the marker. If
      there is no such place, the roll counts as failed.

      This can lower your opponent's kill grade, and the VP from it. Other VP that they have scored
      stand.
  - name: Living Metal
    text: >-
      Last of all in each Ready step, after Reanimation Protocols, every friendly HIEROTEK CIRCLE
      operative heals up to D3+1 lost wounds. Roll for each.

ploys:
  - name: Relentless Onslaught
    kind: strategy
    text: >-
      A friendly HIEROTEK CIRCLE operative's ranged weapons have Balanced against targets within 8"
      of it. With Magnify, still measure from the shooter.
  - name: Undying Androids
    kind: strategy
    text: >-
      When a friendly HIEROTEK CIRCLE operative is shot and can't retain a cover save, one defence
      die can be retained unrolled as a normal success.
  - name: Methodical Elimination
    kind: strategy
    text: >-
      A friendly HIEROTEK CIRCLE operative's melee weapons gain Accurate 1. This becomes Accurate 2
      when it retaliates, or when it fights having moved no further than its Move in that
      activation.
  - name: Command Underlings
    kind: strategy
    text: >-
      SUPPORT. Choose your CRYPTEK (6") or your APPRENTEK (3"). Every other friendly HIEROTEK CIRCLE
      operative that is visible to it and within that distance can at once Dash for free, in any
      order. The APPRENTEK can't move a CRYPTEK.
  - name: Cortical Control
    kind: firefight
    text: >-
      Use as your CRYPTEK or APPRENTEK performs a SUPPORT unique action. For that action, it can
      pick another friendly operative at any distance, so long as that operative is visible.
  - name: Reanimated Function
    kind: firefight
    text: >-
      Use as control of a marker is being decided. Until the next turning point starts, one of your
      Reanimation markers counts as a friendly HIEROTEK CIRCLE operative with APL 1 for control of
      markers. It does nothing for the Martyrs tac op (Approved Ops 2025).
  - name: Living Lightning
    kind: firefight
    text: >-
      Use as you pick a tesla carbine for a friendly IMMORTAL's Shoot action. For that action, it
      gains Blast 2", and its Devastating loses the 2" distance.
  - name: Dimensional Ambush
    kind: firefight
    text: >-
      Use in the activation of a friendly DEATHMARK with a Conceal order. In that activation it can
      Guard despite its order, and in any killzone. It must switch to Engage when it interrupts to
      Shoot or Fight.

equipment:
  - name: Magnification Conduits
    once_per: turning point
    text: >-
      Once per turning point, in your CRYPTEK's or APPRENTEK's Shoot action, you can let Magnify
      work through any other friendly HIEROTEK CIRCLE operative, bar a PLASMACYTE. That operative
      needs an Engage order, and must be visible to the shooter.
    effects:
      - operatives: [CRYPTEK, Apprentek]
        line: Once per turning point, Magnify through any visible Engage friend but a PLASMACYTE.
  - name: Phase Shifter
    once_per: turning point
    text: >-
      Once per turning point, when your CRYPTEK is shot, you can lower the weapon's Piercing by 1
      for that sequence, so that Piercing 1 does nothing. Decide as the Roll Defence Dice step
      starts.
    effects:
      - operatives: [CRYPTEK]
        line: Once per turning point, when it is shot, lower the weapon's Piercing by 1.
  - name: Tesseract Cube
    text: >-
      As you gain CP in each Ready step, you can roll a D6, unless your CRYPTEK is incapacitated, is
      in an enemy's control range or was REANIMATED this turning point. A 4+ gives you 1CP. The cube
      stops working for the battle on a 1, or once it has given 2CP.
  - name: Tesla Weave
    once_per: turning point
    text: >-
      Once per turning point, you can deal D3+1 damage to an enemy as it finishes a Charge with any
      friendly HIEROTEK CIRCLE operative in its control range.

weapon_rules:
  - name: Magnify
    text: >-
      In a Shoot action, you can aim through another friendly CRYPTEK or APPRENTEK that has an
      Engage order and is in no enemy's control range. Both it and the target must be visible to the
      shooter. Judge valid target, cover and obscured from that operative, and this weapon gains
      Ceaseless for the action.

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
          SUPPORT. Pick another friendly HIEROTEK CIRCLE operative, not a CRYPTEK or APPRENTEK. It
          must be within 6" of, and visible to, either this operative or a friendly DESPOTEK that
          this operative can see. It can at once perform a 1AP action for free, moving or being set
          up again no more than 2" away. That must be an action it hasn't performed this turning
          point, and it can't repeat it this turning point. Not while this operative is
          counteracting or in an enemy's control range.
      - name: Timesplinter
        ap: 1
        once_per: turning point
        text: >-
          SUPPORT. Pick another friendly HIEROTEK CIRCLE operative that is expended, visible and
          within 5". Set it up again where it can be placed, visible to this operative and within 5"
          of it horizontally. A Comms Device extends only the first distance. Once per turning point
          for your whole team; not in the first, nor while in an enemy's control range.
      - name: Countertemporal Nanomine
        ap: 1
        text: >-
          Put your Countertemporal Nanomine marker where this operative can see it, or on the
          Vantage terrain of a feature that it can see. Enemies have -2" Move while within 4" of the
          marker. It stays until this operative next activates or is incapacitated, or any friendly
          operative repeats the action. Not while in an enemy's control range.
      - name: Chronometron
        ap: 1
        text: >-
          SUPPORT. Pick a visible friendly HIEROTEK CIRCLE operative within 6". Weapons shooting it
          have -1 Atk. This lasts until this operative next activates or is incapacitated, or any
          friendly operative repeats the action. Not while in an enemy's control range.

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
          Put your Despair marker where this operative can see it, or on the Vantage terrain of a
          feature that it can see. Enemies within 2" of the marker pay 1 more AP for Pick Up Marker
          and mission actions. When any such enemy contests a marker, the enemy's total APL there
          counts as 1 lower, on top of any APL changes. The Despair marker stays until this
          operative next activates or is incapacitated, or any friendly operative repeats the
          action. Not while in an enemy's control range.
      - name: Nightmare Shroud
        ap: 1
        text: >-
          Enemies that shoot, fight or retaliate within 4" of this operative get no attack re-rolls,
          and only their 6s can be retained as critical, despite Lethal, Rending, Severe or the
          like. This lasts until it next activates or is incapacitated, or any friendly operative
          repeats the action. Not while in an enemy's control range.
      - name: Vision of Madness
        ap: 1
        text: >-
          Give a visible enemy your Madness token. Each time your opponent would activate it, you
          can roll a D6. If that at least equals its APL, they can't use this activation for it. The
          token goes once that enemy does activate, or no other enemy can. It also goes when this
          operative next activates or is incapacitated, or any friendly operative repeats the
          action. Not while in an enemy's control range.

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
          SUPPORT. A visible friendly HIEROTEK CIRCLE operative within 6" heals up to 2D3 lost
          wounds. Once per turning point for your whole team, and not while in an enemy's control
          range.
      - name: Augment Weapon
        ap: 1
        text: >-
          SUPPORT. Pick a visible friendly HIEROTEK CIRCLE operative within 6". One weapon on its
          datacard gains any two of Lethal 5+, Rending, Saturate and Severe. For a staff of light or
          arcane conduit, choose its ranged or its melee profile. This lasts until this operative
          next activates or is incapacitated, or any friendly operative repeats the action. Not
          while in an enemy's control range.
      - name: Reinforce Metal
        ap: 1
        text: >-
          SUPPORT. Pick a visible friendly HIEROTEK CIRCLE operative within 6". It takes 1 less
          damage from each attack die that deals 3 or more. This lasts until this operative next
          activates or is incapacitated, or any friendly operative repeats the action. Not while in
          an enemy's control range.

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
          With a Conceal order and in cover, it can't be picked as a valid target. This overrides
          every other rule (Seek or Vantage terrain, say) except being within 2". Fall Back costs it
          1 less AP. Its only weapons and unique action are those on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: PLASMACYTES can't use them.}
          - {on_equipment: Utility Grenades, line: PLASMACYTES can't use them.}
      - name: Accelerate
        ap: 1
        text: >-
          A visible friendly DEATHMARK or IMMORTAL within 6" has +1 APL until its next activation
          ends. Not while this operative is in an enemy's control range.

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
          Pick a visible Reanimation marker of yours within 6". Its operative is REANIMATED on a D6
          roll of 3+, or with no roll if you pay 1 more AP for this action. It returns expended if
          it had been expended this turning point. Not while in an enemy's control range.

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
        text: It has all of your CRYPTEK's unique actions, and can perform one of them each turning point.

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
        text: >-
          If the primary target survives its Shoot action, give that target a Deathmarked token.
          Every friendly DEATHMARK's ranged weapons have Seek against enemies with your token.
      - name: Multi-dimensional Vision
        ap: 1
        text: >-
          Enemies can't be obscured when it shoots, until its next activation starts. Not while in
          an enemy's control range.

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
          For control of markers, you can count its APL as exactly 3, whatever other rules or APL
          changes apply.
      - name: Interstitial Command
        ap: 1
        text: >-
          SUPPORT. Pick another visible friendly HIEROTEK CIRCLE operative within 6", not a CRYPTEK
          or APPRENTEK. It can at once perform a 1AP action other than Accelerate for free, moving
          or being set up again no more than 2" away. That must be an action it hasn't performed
          this turning point, and it can't repeat it this turning point. Not while this operative is
          counteracting or in an enemy's control range.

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
