name: XV26 Stealth Battlesuits
version: "2026-04"
faction: T'au Empire
aliases: [XV26 Stealth Battlesuit, XV26 Battlesuits, Stealth Battlesuits]
prefixes: [XV26]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the November 2025 team rules.

selection:
  slots:
    - {count: 1, from: [Shas'vre]}
    - {count: 1, from: [MV75 Marker Drone]}
    - {count: 1, from: [MV15 Gun Drone]}
    - count: 4
      name: battlesuits besides the SHAS'VRE
      from: [Designator, Infiltrator, Liberator, Lodestar, Neutraliser]
  repeatable: [Infiltrator]
  limits:
    - {weapons: [Fusion blaster], max: 2, name: fusion blasters}

ready_made:
  operatives:
    - Shas'vre with Fusion blaster
    - MV75 Marker Drone
    - MV15 Gun Drone
    - Designator with Burst cannon
    - Liberator with Burst cannon
    - Lodestar with Fusion blaster
    - Neutraliser with Burst cannon
  equipment: [XV26 Multitrackers, Counter-network Jammers, Advanced Blacksun Filters,
              Hardwired Target Locks]

faction_rules:
  - name: Kauyon
    text: >-
      A friendly operative's ranged weapons gain Accurate against an enemy that has come close. They
      have Accurate 3 if it is within 3" of your drop zone, else Accurate 2 if it is in your
      territory, else Accurate 1 if it is within 3" of that territory.
  - name: Stealth Fields
    text: >-
      While a friendly operative has a Conceal order, no enemy over 3" away can see it, whatever any
      other rule says, and Fall Back costs it 1 less AP.

ploys:
  - name: Patient Hunters
    kind: strategy
    text: >-
      When a friendly operative shoots or fights an expended enemy, its weapons have Balanced, and
      its ranged ones Saturate too.
  - name: Bonds of Unity
    kind: strategy
    text: >-
      Applies as you activate a friendly operative that another friendly operative can see within
      6", neither being a DRONE. You can ignore changes to its APL and, for that activation, one
      penalty for being injured: the one to Move or the one to Hit.
  - name: Prepare Ambush
    kind: strategy
    text: >-
      Place your Ambush marker wholly within your territory, over 2" from every enemy. When a
      friendly operative shoots an enemy within 2" of the marker, you can remove it to give the
      shooter's ranged weapons Seek for that action. If unused, it goes in the next Ready step.
  - name: Holowave Countermeasures
    kind: strategy
    text: >-
      Anyone shooting a friendly operative from over 6" away loses one unresolved success in the
      Roll Attack Dice step: a normal one, or a critical one if there is no normal. This doesn't
      stack with being obscured.
  - name: Vectored Retro-thrusters
    kind: firefight
    text: >-
      Interrupt when an enemy ends a Charge in the control range of a friendly operative (not a
      DRONE). Your operative can at once Fall Back for free, up to 3". The enemy can then Reposition
      for free with the distance left from its Charge, even if its earlier actions would forbid
      that.
  - name: Ghostshroud
    kind: firefight
    text: >-
      Use as a friendly operative's activation ends, to switch it from Engage to Conceal. Once per
      battle for each operative.
  - name: Engage Jet Pack
    kind: firefight
    text: >-
      Use when a friendly operative (not a DRONE) is activated or counteracts. In that activation or
      counteraction, you can leave the height of one climb and one drop uncounted.
  - name: Saviour Protocols
    kind: firefight
    text: >-
      Use when a Shoot action targets a friendly operative that is not a DRONE. A friendly DRONE
      that it can see within 3" becomes the target, valid or not, and is in cover or obscured only
      if the first target was. No effect against Blast or Torrent.

equipment:
  - name: XV26 Multitrackers
    aliases: [Multitrackers]
    once_per: turning point
    text: >-
      Once per turning point, as you pick a burst cannon (sweeping) for a friendly operative's Shoot
      action, you can give it Torrent 2" for that action.
    effects:
      - weapons: [Burst cannon]
        line: Once per turning point, the sweeping profile has Torrent 2".
  - name: Counter-network Jammers
    text: >-
      STRATEGIC GAMBIT. Pick an objective or mission marker. For control of it this turning point,
      the contesting enemies' total APL counts as 1 lower while any of them is within 3" of a
      friendly operative. This comes on top of any APL changes.
  - name: Advanced Blacksun Filters
    text: >-
      Friendly operatives discard no success for shooting an obscured target. The rest of being
      obscured still applies.
  - name: Hardwired Target Locks
    text: >-
      A friendly operative with a Conceal order can counteract if it is over 3" from every enemy. It
      must first switch to Engage, and can only Shoot in that counteraction.

operatives:
  - name: Shas'vre
    apl: 3
    move: 6"
    save: 3+
    wounds: 13
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, LEADER, SHAS'VRE]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
      - Pulse pistol (ranged) | 4 | 4+ | 4/5 | Range 8"
    melee:
      - Pulse pistol (point-blank) | 3 | 4+ | 4/5 | Accurate 1
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - name: XV26 Drone Controller
        text: >-
          STRATEGIC GAMBIT, while this operative is in the killzone. Pick a friendly DRONE in the
          killzone. Until its next activation ends, its Drone rule neither limits its actions nor
          lowers its APL for control.
      - name: For the Greater Good
        text: >-
          While it is in the killzone and at least two friendly operatives other than DRONES are
          incapacitated, Kauyon's Accurate 1 becomes 2 and its Accurate 2 becomes 3. A shot that
          Kauyon gives nothing still gets nothing.

  - name: Designator
    apl: 3
    move: 6"
    save: 3+
    wounds: 12
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, DESIGNATOR]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
    melee:
      - Fists | 3 | 4+ | 3/4
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - &markerlight
        name: Markerlight
        text: >-
          Friendly operatives' ranged weapons have Severe against marked enemies. An enemy is marked
          while it is a valid target for this operative, whoever is active, or while this operative
          can see it and it is within 2" of your Ambush marker (Prepare Ambush).
      - name: Focused Markerlight
        ap: 1
        text: >-
          Pick an enemy that this operative can see. Once this turning point, when a friendly
          operative shoots that enemy, you can improve the Hit of the ranged weapons on the
          shooter's datacard by 1 for that action. Not while in an enemy's control range.

  - name: Infiltrator
    apl: 3
    move: 6"
    save: 3+
    wounds: 12
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, INFILTRATOR]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
    melee:
      - Fists | 3 | 4+ | 3/4
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - name: Covert Protocols
        text: >-
          It can counteract with either order. With Conceal, it is limited to Pick Up Marker, Place
          Marker and mission actions in that counteraction.

  - name: Liberator
    apl: 3
    move: 6"
    save: 3+
    wounds: 12
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, LIBERATOR]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
      - EMP bomb | 5 | 3+ | 2/2 | Range 4", Blast 2", Devastating 1, Heavy (Reposition only), Lethal 4+, Limited 1, Saturate
    melee:
      - Fists | 3 | 4+ | 3/4
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - name: Grenadier
        text: >-
          It always has all four universal grenades (frag, krak, smoke and stun), and spends none of
          your kill team's limited uses. Its frag and krak have Hit improved by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your LIBERATOR has its own, and spends none of these uses.
          - on_equipment: Utility Grenades
            line: Your LIBERATOR has its own, and spends none of these uses.

  - name: Lodestar
    apl: 3
    move: 6"
    save: 3+
    wounds: 12
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, LODESTAR]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
    melee:
      - Fists | 3 | 4+ | 3/4
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - name: Electrochaff Launcher
        once_per: turning point
        text: >-
          Once per turning point, you can use this when an enemy's Shoot action picks a valid target
          that is not a DRONE. For that action, a friendly operative being shot is obscured and
          ignores Piercing, if this one can see it within 3" and it is over 2" from the shooter. Not
          while this operative is in an enemy's control range.
      - name: Homing Beacon
        text: >-
          It starts with your Homing Beacon marker, carrying it. Any operative but a DRONE can pick
          the marker up; if an enemy does, it is removed from the battle.

          As you gain CP in each Ready step, roll for the marker if it is in the killzone: three D6
          if it is within 6" of your opponent's drop zone, else two if within their territory, else
          one if over 6" from your drop zone. If any shows 4+, gain 1 extra CP.

  - name: Neutraliser
    apl: 3
    move: 6"
    save: 3+
    wounds: 12
    base: 32
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, NEUTRALISER]
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Torrent 1"
      - Fusion blaster (short range) | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Fusion blaster (long range) | 4 | 4+ | 4/5 | Range 12", Piercing 1
    melee:
      - Fists | 3 | 4+ | 3/4
    options:
      - Burst cannon or Fusion blaster
    abilities:
      - name: Multispectrum Sensor Package
        once_per: turning point
        text: >-
          SUPPORT. Once per turning point, as an enemy within 8" of this operative is activated, you
          can have each friendly operative within 3" of this one either switch its order or Dash for
          free. Dash in any order, finishing over 3" from every enemy. A Comms Device adds only to
          the 3" between this operative and its friends.
      - name: System Jam
        ap: 1
        text: >-
          Costs 2AP with a Conceal order. Pick an enemy that this operative can see. That enemy has
          -1 APL until its next activation ends. Not while in an enemy's control range.

  - name: MV15 Gun Drone
    aliases: [Gun Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, MV15 GUN, DRONE]
    ignored_by_kill_op: true
    ranged:
      - Twin pulse carbine | 4 | 4+ | 4/5 | Ceaseless
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Drone
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight, Photon Grenade Launcher, Reposition
          and Shoot, and its only weapons are those on its datacard. Its APL counts as 1 lower for
          control of objective markers, on top of any APL changes. It sees from the disc on top of
          the miniature.

          It counts neither as a starting operative nor as a casualty for your opponent's kill or
          elimination op. Leave it out of every victory condition and VP count that turns on
          operatives escaping, surviving or being incapacitated by enemies.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - name: Photon Grenade Launcher
        ap: 1
        text: >-
          Pick an enemy that this operative can see and roll a D6. On a 3+, that enemy has -2" Move
          until its next activation ends. Not while in an enemy's control range.

  - name: MV75 Marker Drone
    aliases: [Marker Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 28
    keywords: [XV26 STEALTH BATTLESUIT, T'AU EMPIRE, MV75 MARKER, DRONE]
    ignored_by_kill_op: true
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Drone
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight, Reposition and Shoot, and its only
          weapons are those on its datacard. Its APL counts as 1 lower for control of objective
          markers, on top of any APL changes. It sees from the disc on top of the miniature.

          It counts neither as a starting operative nor as a casualty for your opponent's kill or
          elimination op. Leave it out of every victory condition and VP count that turns on
          operatives escaping, surviving or being incapacitated by enemies.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - *markerlight
