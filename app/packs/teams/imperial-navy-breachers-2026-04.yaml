name: Imperial Navy Breachers
version: "2026-04"
faction: Imperium
aliases: [Imperial Navy Breacher, Navy Breachers]
prefixes: [Navis]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - >-
    The C.A.T. UNIT and GHEISTSKULL share one selection. We read one taken without the other as
    using a whole selection.

selection:
  slots:
    - {count: 1, from: [Sergeant-at-arms]}
    - count: 10
      name: operatives besides the SERGEANT-AT-ARMS
      from: [Armsman, Axejack, C.A.T. Unit, Endurant, Gheistskull, Grenadier, Gunner, Hatchcutter,
             Surveyor, Void-jammer]
  repeatable: [Armsman, Gunner]
  limits:
    - {operatives: [Gunner], max: 2, different_loadouts: true}
    - {operatives: [C.A.T. Unit], needs: [Surveyor]}
    - {operatives: [Gheistskull], needs: [Void-jammer]}

ready_made:
  operatives:
    - Sergeant-at-arms with Heirloom autopistol, Power weapon
    - Armsman
    - Axejack
    - C.A.T. Unit
    - Endurant
    - Gheistskull
    - Grenadier
    - Gunner with Navis las-volley
    - Gunner with Plasma gun
    - Hatchcutter
    - Surveyor
    - Void-jammer
  equipment: [Rebreathers, Slugs, Combat Stimms, Utility Grenades]

faction_rules:
  - name: Void Armour
    text: >-
      When a friendly IMPERIAL NAVY BREACHER is shot with a Blast or Torrent weapon, you can re-roll
      one defence die, or up to two for a GRENADIER. Not against a weapon that has a sweeping
      profile. Devastating with a distance affects the operative only when it is the target of that
      sequence.
  - name: Breach and Clear
    once_per: turning point
    text: >-
      Once per turning point, as you activate a ready friendly IMPERIAL NAVY BREACHER, you can pick
      a second ready one within 3" of it and visible to it. When the first is expended, the second
      can activate ahead of your opponent, whose turn comes after that.

weapon_rules:
  - name: Detonate
    text: >-
      Pick no valid target. Your GHEISTSKULL is the primary target, and is neither in cover nor
      obscured. It must be in the killzone for you to pick this weapon.
  - name: Shield
    text: >-
      When it fights or retaliates with this weapon, each of your blocks can stop two unresolved
      successes, not one.

ploys:
  - name: Attack Order
    kind: strategy
    text: >-
      Put your Attack Order marker anywhere in the killzone, until the next Ready step. A friendly
      IMPERIAL NAVY BREACHER within 3" of it has Ceaseless on its weapons when it shoots, fights or
      retaliates. Not in the same Strategy phase as Defence Order.
  - name: Defence Order
    kind: strategy
    text: >-
      Put your Defence Order marker anywhere in the killzone, until the next Ready step. When a
      friendly IMPERIAL NAVY BREACHER within 3" of it is shot, you can re-roll any defence dice that
      show one number of your choice. Not in the same Strategy phase as Attack Order.
  - name: Close Assault
    kind: strategy
    text: >-
      When a friendly IMPERIAL NAVY BREACHER shoots or fights an operative within 3" of it, every
      profile of its Navis shotgun or Navis heavy shotgun has +1 to both Dmg stats. With any weapon,
      if you roll at least two fails, you can also discard one to keep another as a normal success.
  - name: Brace for Counterattack
    kind: strategy
    text: >-
      A friendly IMPERIAL NAVY BREACHER takes 1 less damage from Normal and Critical Dmg of 3 or
      more when shot, fought or retaliated against. It must be within your territory, or else have
      performed no Charge, Fall Back or Reposition this turning point.
  - name: Overwhelm Target
    kind: firefight
    text: >-
      Use as you activate either of the two operatives in a Breach and Clear. It has +1 APL for that
      activation.
  - name: Blitz
    kind: firefight
    text: >-
      Use as a friendly IMPERIAL NAVY BREACHER picks an enemy within 6" to Shoot or Fight. For that
      action, its weapons have Accurate 1 if it is the first friend to Shoot or Fight this turning
      point, and Severe as well if it is the first friend activated this turning point.
  - name: Lock It Down
    kind: firefight
    text: >-
      Use as you activate a friendly IMPERIAL NAVY BREACHER, and pick an objective marker. That
      operative's APL counts as 1 higher for control of that marker, for the rest of the battle or
      until you use this ploy again. This is no stat change, so it stacks with those.
  - name: Deck Hand
    kind: firefight
    text: >-
      Use before or after an action in the activation of a friendly IMPERIAL NAVY BREACHER. In that
      activation it can do either or both of these, even during a Charge or Fall Back: cross one
      Accessible terrain feature without the extra 1", and perform Operate Hatch for free. Not for
      an access point that is welded shut, unless the operative is your HATCHCUTTER.

equipment:
  - name: Rebreathers
    text: >-
      Any change to the APL of a friendly IMPERIAL NAVY BREACHER can be ignored, and enemies' Shock
      has no effect on it.
  - name: Slugs
    once_per: turning point
    uses: 3
    text: >-
      Up to three times per turning point, as you pick the Navis shotgun (long range) for the Shoot
      action of a friendly IMPERIAL NAVY BREACHER, you can improve its Hit by 1 and give it +1 to
      both Dmg stats for that action.
    effects:
      - weapons: [Navis shotgun]
        line: >-
          Three times per turning point across the team, a Navis shotgun (long range) improves its
          Hit by 1 and has +1 to both Dmg stats.
  - name: Combat Stimms
    text: A friendly IMPERIAL NAVY BREACHER can ignore the change to its Move from being injured.
  - name: System Override Device
    once_per: turning point
    text: >-
      Once per turning point, Operate Hatch costs one friendly IMPERIAL NAVY BREACHER 1 less AP.

operatives:
  - name: Sergeant-at-arms
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, LEADER, SERGEANT-AT-ARMS]
    ranged:
      - Bolt pistol | 4 | 4+ | 3/4 | Range 8"
      - Heirloom autopistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Navis hatchet | 3 | 4+ | 3/4
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Navis shotgun; Navis hatchet
      - Bolt pistol or Heirloom autopistol; Chainsword or Power weapon
    abilities:
      - name: Command Breach
        free_ploys: [Attack Order, Defence Order]
        text: >-
          While it is in the killzone, Attack Order and Defence Order cost 0CP. Once in each of its
          activations, before or after an action, if the marker of either ploy is in the killzone,
          you can do one of two things: place that marker afresh, or switch that ploy to the other
          one for no CP.

  - name: Armsman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, ARMSMAN]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Group Activation
        text: >-
          When it is expended, you must activate another ready friendly ARMSMAN next, if you can.
          Your opponent activates after that one, so this never chains more than two. Ignore this
          while you are using Breach and Clear.

  - name: Axejack
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, AXEJACK]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Emboldened
        text: >-
          In a turning point in which it has performed Charge, roll a D6 each time an attack die
          deals it 3 or more damage. On a 5+, that die deals 1 less.

  - name: C.A.T. Unit
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, C.A.T. UNIT]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          It can't activate or perform actions while in an enemy's control range, or once your
          SURVEYOR is incapacitated; the turning point can end with it still ready. Its only actions
          are Reposition, Dash, Charge, Fall Back and Spot. It can't climb, jump, retaliate or
          assist in a fight.

          For control of markers its APL counts as 1 lower; this is no stat change, so it stacks
          with those. With a Conceal order and in cover it is never a valid target, whatever other
          rules say (Seek, Vantage terrain), except within 2". Check what is visible to it from any
          part of its miniature.
      - &expendable
        name: Expendable
        text: >-
          Your opponent's kill or elimination op ignores it, both in your starting number of
          operatives and when it is incapacitated. So does any victory condition or VP scoring that
          needs operatives to escape, survive or be incapacitated by enemies, both for how many must
          and for how many did.
      - name: Spot
        ap: 1
        text: >-
          Pick an enemy visible to this operative. Each time a friendly IMPERIAL NAVY BREACHER
          shoots that enemy, you can give the shooter's ranged weapons Seek Light and stop that
          enemy being obscured. This ends with the turning point, or sooner if the enemy stops being
          visible to this operative or this operative uses Spot again. Not while in an enemy's
          control range.

  - name: Endurant
    apl: 2
    move: 4"
    save: 2+
    wounds: 11
    base: 28
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, ENDURANT]
    ranged:
      - Navis heavy shotgun (close range) | 4 | 3+ | 3/3 | Range 6", Relentless
      - Navis heavy shotgun (long range) | 4 | 5+ | 1/2 | Relentless
    melee:
      - Shield bash | 3 | 4+ | 1/2 | Brutal, Shield
    abilities:
      - name: Breachwall
        text: >-
          While this operative has an Engage order and is intervening, your opponent can't pick
          another friendly IMPERIAL NAVY BREACHER in base contact with it as a valid target. No
          effect if two or more friends are in base contact with it.
      - name: Disengage
        text: Fall Back costs it 1 less AP.

  - name: Gheistskull
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GHEISTSKULL]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          Its only actions are Reposition, Dash, Charge, Fall Back and Boost. It can't retaliate or
          assist in a fight.

          For control of markers its APL counts as 1 lower; this is no stat change, so it stacks
          with those. With a Conceal order and in cover it is never a valid target, whatever other
          rules say (Seek, Vantage terrain), except within 2".
      - *expendable
      - name: Boost
        ap: 1
        once_per: battle
        text: >-
          It has +6" Move for the rest of the activation. Once per battle, and not in turning point
          1.

  - name: Grenadier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GRENADIER]
    ranged:
      - Demolition charge | 4 | 3+ | 4/6 | Range 3", Blast 2", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Grenadier
        text: >-
          It can use frag, krak and stun grenades (universal equipment) whether or not you took
          them, and spends none of your limited uses. Its frag and krak grenades have their Hit
          improved by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER spends no uses, and improves their Hit by 1.
          - on_equipment: Utility Grenades
            line: Your GRENADIER's stun grenades spend no uses.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GUNNER]
    ranged:
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Navis las-volley (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Rending
      - Navis las-volley (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Rending, Torrent 1"
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Navis las-volley or Meltagun or Plasma gun

  - name: Hatchcutter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, HATCHCUTTER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Chainfist | 4 | 4+ | 5/6 | Brutal, Rending
    abilities:
      - name: Weld Shut
        ap: 1
        text: >-
          Pick a closed hatchway in its control range; it must be within 1" of one. Until that
          hatchway is opened, opening it with Operate Hatch costs every other operative 1 more AP.
          Not while in an enemy's control range.
      - name: Breach Point
        ap: 1
        text: >-
          It needs a terrain feature in its control range. Put one of your Breach markers in its
          control range, as near that feature as you can. For any operative within 1" of the marker,
          parts of the feature up to 1" thick are Accessible terrain. Not while in an enemy's
          control range.

  - name: Surveyor
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, SURVEYOR]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Wayfind
        ap: 1
        text: >-
          SUPPORT. Pick another friendly IMPERIAL NAVY BREACHER (not a C.A.T. UNIT or GHEISTSKULL)
          that is within 6" of and visible to either this operative or your C.A.T. UNIT. It has +1
          APL until its next activation ends. A Comms Device helps only if the operative you measure
          from controls it. Not while this operative is in an enemy's control range.
      - name: Remote Control
        ap: 1
        text: >-
          Your C.A.T. UNIT, which must be in the killzone, can at once perform one free action,
          moving at most 3" in it. Not while this operative is in an enemy's control range.

  - name: Void-jammer
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, VOID-JAMMER]
    ranged:
      - Gheistskull detonator | 4 | 3+ | 3/4 | Blast 1", Lethal 4+, Limited 1, Silent, Stun, Detonate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Interference Pulse
        ap: 1
        text: >-
          Your GHEISTSKULL must be in the killzone. Pick an enemy within 8" of it and visible to it.
          Roll a D6, with +1 if that enemy is a valid target for the GHEISTSKULL. On a 3+, the enemy
          has -1 APL until its next activation ends. Not while this operative is in an enemy's
          control range.
