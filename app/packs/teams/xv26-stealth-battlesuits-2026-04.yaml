name: XV26 Stealth Battlesuits
version: "2026-04"
faction: T'au Empire
accent: "#5f7f88"
aliases: [XV26 Stealth Battlesuit, XV26 Battlesuits, Stealth Battlesuits, Stealth Suits]
prefixes: [XV26]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text extracted in June 2026, before that month's update.
checked: 2026-12-31
classified: true
playstyle: >-
  Five battlesuits and two drones stay unseen, then ambush enemies that near their territory.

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
    odds:
      - {label: Enemy near your territory, weapon_kind: ranged, add_rules: [Accurate 1]}
      - {label: Enemy in your territory, weapon_kind: ranged, add_rules: [Accurate 2]}
      - {label: Enemy near your drop zone, weapon_kind: ranged, add_rules: [Accurate 3]}
    text: >-
      When a friendly operative shoots an enemy, its ranged weapons have Accurate according to where
      that enemy is. They have Accurate 1 if the enemy is within 3" of your territory, Accurate 2 if
      it is within your territory, or Accurate 3 if it is within 3" of your drop zone.
  - name: Stealth Fields
    text: >-
      While a friendly operative has a Conceal order, it isn't visible to enemies over 3" away,
      whatever any other rule says, and Fall Back costs it 1 less AP.

ploys:
  - name: Patient Hunters
    kind: strategy
    odds:
      - {weapon_kind: ranged, add_rules: [Balanced, Saturate]}
      - {during: [fighting], add_rules: [Balanced]}
    text: >-
      When a friendly operative shoots or fights an expended enemy, the friendly operative's weapons
      have Balanced, and its ranged weapons also have Saturate.
  - name: Bonds of Unity
    kind: strategy
    odds: [{excluding: [DRONE], during: [shooting, fighting], ignore_injury: true}]
    text: >-
      This applies as you activate a friendly operative that is within 6" of another friendly
      operative and visible to it, if neither is a DRONE. You can ignore changes to the activated
      operative's APL. For that activation, you can also ignore one of its penalties for being
      injured: either Move or Hit.
  - name: Prepare Ambush
    kind: strategy
    text: >-
      Place your Ambush marker wholly within your territory, over 2" from every enemy. When a
      friendly operative shoots an enemy within 2" of the marker, you can remove the marker to give
      the shooter's ranged weapons Seek for that action. If you haven't used the marker by the next
      Ready step, remove it.
  - name: Holowave Countermeasures
    kind: strategy
    odds: [{uncounted: true, during: [shot]}]
    text: >-
      When a friendly operative is shot from over 6" away, the attacker discards one unresolved
      normal success in the Roll Attack Dice step, or a critical success if there is no normal one.
      This doesn't add to the effect of being obscured.
  - name: Vectored Retro-thrusters
    kind: firefight
    text: >-
      Use when an enemy ends a Charge in the control range of a friendly operative (not a DRONE).
      Your operative interrupts, and can at once Fall Back for free, moving up to 3". The enemy can
      then Reposition for free with the distance left from its Charge, even if its earlier actions
      would forbid that.
  - name: Ghostshroud
    kind: firefight
    text: >-
      Use as a friendly operative's activation ends. Change its order from Engage to Conceal. You
      can use this only once per battle for each operative.
  - name: Engage Jet Pack
    kind: firefight
    text: >-
      Use when a friendly operative (not a DRONE) is activated or counteracts. In that activation or
      counteraction, you can ignore the height of one of its climbs and one of its drops.
  - name: Saviour Protocols
    kind: firefight
    text: >-
      Use when a Shoot action picks a friendly operative (not a DRONE) as its valid target. Pick a
      friendly DRONE within 3" of that operative and visible to it. The DRONE becomes the target,
      valid or not, and is in cover or obscured only if the first target was. This has no effect
      against Blast or Torrent weapons.

equipment:
  - name: XV26 Multitrackers
    aliases: [Multitrackers]
    once_per: turning point
    text: >-
      Once per turning point, as you pick a burst cannon (sweeping) for a friendly operative's Shoot
      action, you can give that weapon Torrent 2" for the action.
    effects:
      - weapons: [Burst cannon]
        line: Once per turning point, the sweeping profile has Torrent 2".
  - name: Counter-network Jammers
    text: >-
      STRATEGIC GAMBIT. Pick an objective marker or mission marker. For this turning point, the
      total APL of the enemies contesting it counts as 1 lower for control, if any of them is within
      3" of a friendly operative. This comes on top of any APL changes.
  - name: Advanced Blacksun Filters
    odds: [{always: true, uncounted: true, during: [shooting]}]
    text: >-
      When a friendly operative shoots an obscured target, you needn't discard a success for that.
      The other effects of being obscured still apply.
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
          STRATEGIC GAMBIT, if this operative is in the killzone. Pick a friendly DRONE in the
          killzone. Until the end of that DRONE's next activation, its Drone rule neither limits its
          actions nor lowers its APL for control.
      - name: For the Greater Good
        odds:
          - label: Enemy near your territory
            aura: true
            weapon_kind: ranged
            add_rules: [Accurate 2]
          - label: Enemy in your territory
            aura: true
            weapon_kind: ranged
            add_rules: [Accurate 3]
        text: >-
          While this operative is in the killzone and at least two friendly operatives other than
          DRONES are incapacitated, Kauyon gives Accurate 2 in place of 1, and Accurate 3 in place
          of 2. A shot that gets no Accurate from Kauyon still gets none.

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
        odds: [{aura: true, weapon_kind: ranged, add_rules: [Severe]}]
        odds: [{aura: true, weapon_kind: ranged, add_rules: [Severe]}]
        text: >-
          Friendly operatives' ranged weapons have Severe against marked enemies. An enemy is marked
          while it is a valid target for this operative, whoever is active. An enemy within 2" of
          the marker from Prepare Ambush need only be visible to this operative to be marked.
      - name: Focused Markerlight
        tokens: [{name: Focused Markerlight, held_by: enemy, resets: true}]
        ap: 1
        odds:
          - aura: true
            weapon_kind: ranged
            weapon_words: [burst cannon, fusion blaster, pulse, EMP bomb]
            improve_hit: 1
        text: >-
          Pick an enemy visible to this operative. Once this turning point, when a friendly
          operative shoots that enemy, you can improve the Hit of the ranged weapons on the
          shooter's datacard by 1 for that action. This operative can't perform this action while in
          an enemy's control range.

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
          This operative can counteract with either order. With a Conceal order, it can perform only
          Pick Up Marker, Place Marker or a mission action in that counteraction.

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
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag, krak, smoke and stun grenades (universal equipment),
          and spends none of your kill team's limited uses. The Hit of its frag and krak grenades
          improves by 1.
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
        odds: [{aura: true, obscured: true, reduce_piercing: 3}]
        text: >-
          Once per turning point, while this operative is outside enemy control range, you can use
          this when an enemy's Shoot action picks a valid target that is not a DRONE. For that
          action, it protects each friendly operative that is within 3" of this operative, visible
          to it and over 2" from the shooter. A protected operative is obscured, and Piercing has no
          effect against it.
      - name: Homing Beacon
        text: >-
          This operative starts the battle carrying your Homing Beacon marker. Any operative but a
          DRONE can perform Pick Up Marker on it; if an enemy does, remove the marker from the
          battle.

          As you gain CP in each Ready step, roll for the marker if it is in the killzone. Roll one
          D6 if it is over 6" from your drop zone, two if it is within your opponent's territory, or
          three if it is within 6" of their drop zone. If any die shows 4+, you gain 1 extra CP.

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
          SUPPORT. Once per turning point, as an enemy within 8" of this operative is activated,
          each friendly operative within 3" of this operative can either change its order or Dash
          for free. You choose who moves first, and each Dash must finish over 3" from every enemy.
          A Comms Device adds only to the 3" between this operative and its friends.
      - name: System Jam
        ap: 1
        text: >-
          Pick an enemy visible to this operative. That enemy has -1 APL until the end of its next
          activation. This action costs 1 more AP while this operative has a Conceal order. This
          operative can't do this while in an enemy's control range.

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
          This operative can perform only Charge, Dash, Fall Back, Fight, Photon Grenade Launcher,
          Reposition and Shoot, and can use only the weapons on its datacard. Its APL counts as 1
          lower for control of objective markers, on top of any APL changes. For visibility, the
          disc on top is its head.

          Your opponent's kill or elimination op ignores this operative, both as a casualty and in
          your starting number. So does any victory condition or VP that counts operatives escaping,
          surviving or being incapacitated by enemies.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - name: Photon Grenade Launcher
        ap: 1
        text: >-
          Pick an enemy visible to this operative and roll a D6. On a 3+, that enemy has -2" Move
          until the end of its next activation. This operative can't do this while in an enemy's
          control range.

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
          This operative can perform only Charge, Dash, Fall Back, Fight, Reposition and Shoot, and
          can use only the weapons on its datacard. Its APL counts as 1 lower for control of
          objective markers, on top of any APL changes. For visibility, the disc on top is its head.

          Your opponent's kill or elimination op ignores this operative, both as a casualty and in
          your starting number. So does any victory condition or VP that counts operatives escaping,
          surviving or being incapacitated by enemies.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - *markerlight
