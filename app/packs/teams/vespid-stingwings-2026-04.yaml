name: Vespid Stingwings
version: "2026-04"
faction: T'au Empire
aliases: [Vespid Stingwing, Vespids]
prefixes: [Vespid]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the November 2025 team rules.
notes:
  - >-
    A later update appears to change Communion, Communion Helm and Aerial Agility. It is not
    included here.

selection:
  slots:
    - {count: 1, from: [Strain Leader]}
    - {count: 1, from: [Oversight Drone]}
    - count: 9
      name: Vespids besides the STRAIN LEADER
      from: [Longsting, Shadestrain, Skyblast, Swarmguard, Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Strain Leader
    - Oversight Drone
    - Longsting
    - Shadestrain
    - Skyblast
    - Swarmguard
    - Warrior
    - Warrior
    - Warrior
    - Warrior
    - Warrior
  equipment: [Neurostimulant, Convergence Stimulant, Accelerant Stimulant, Aggression Stimulant]

faction_rules:
  - name: Communion
    text: >-
      Each Ready step, gain D3 Communion points, and 1 more if your OVERSIGHT DRONE is in the
      killzone. The rest applies to every friendly operative but that drone.

      Shoot: unless you spend 1 point, it can only target the closest enemy within 8", skipping
      enemies in other friendly operatives' control range. A target beyond 8" always costs the
      point. With Blast or Torrent, this binds only the first target.

      Charge: unless you spend 1 point, it must finish in the control range of the closest enemy
      that it can.

      Pick Up Marker and mission actions, other than Operate Hatch, also cost 1 point.

      When it shoots, you can spend 1 point, and no more, to re-roll one attack die.
  - name: Neutron Charge
    text: >-
      Once a friendly operative moves or uses FLY, its neutron weapons (those with “neutron” in
      their name) have Piercing 1 for the rest of the turning point.
    effects:
      - weapon_words: [neutron]
        line: Once it moves or uses FLY, neutron weapons have Piercing 1 for the turning point.
  - name: Fly
    text: >-
      In any action that moves it, a friendly operative can FLY instead. Lift it and set it down
      where it can be placed, wholly within its Move of where it was, measured horizontally. A Dash
      gives 3", and a Charge adds nothing. Only a Charge can land in an enemy's control range.

      Under close quarters rules, you can't measure over or through Wall terrain, or land beyond an
      access point such as an open hatchway.

choices:
  - name: Commune
    needs: [Strain Leader]
    options:
      - name: Hardened Exoskeleton
        free_ploys: [Hardened Exoskeleton]
        text: &free >-
          This ploy is 0CP while your STRAIN LEADER is in the killzone and outside enemy control
          range.
      - {name: Aerial Agility, free_ploys: [Aerial Agility], text: *free}
      - {name: Airborne Predators, free_ploys: [Airborne Predators], text: *free}
      - {name: Sting, free_ploys: [Sting], text: *free}

weapon_rules:
  - name: Neutron Bombardment
    text: Put one of your Neutron Fallout markers in the control range of the primary target.
  - name: Neutron Fragment
    text: >-
      A target that survives, with any of your attack dice resolved against it, gains one of your
      Neutron Fragment tokens. Each time it is activated, it takes a separately rolled D3 damage per
      token.
  - name: Skytorch
    text: >-
      Usable only in Skytorch Assault. Pick no target. Shoot every operative, friend or enemy, in
      the torch zone: the horizontal strip between where the shooter was and where it is now (a 28mm
      marker can hold its old place). Skip those wholly under Vantage terrain. Nobody is in cover or
      obscured. Roll separately, from furthest to closest.

      Torrent 0" adds no targets outside the zone, but the weapon counts as Torrent for other rules.

ploys:
  - name: Hardened Exoskeleton
    kind: strategy
    text: >-
      A friendly operative (not the OVERSIGHT DRONE) that is fighting or retaliating takes 1 less
      from Normal Dmg of 4 or more.
  - name: Aerial Agility
    kind: strategy
    text: >-
      Applies when a friendly operative is shot by someone that is counteracting, or that has moved
      or been set up in this activation. Roll a D6 for each attack die that would deal Normal Dmg; a
      5+ cancels that damage. At most one die is cancelled per sequence.
  - name: Airborne Predators
    kind: strategy
    text: >-
      Once a friendly operative moves or uses FLY in its activation, its weapons have Balanced for
      the rest of it.
  - name: Sting
    kind: strategy
    text: Friendly operatives' claws have Lethal 5+, Shock and Hit improved by 1.
  - name: Ocelli
    kind: firefight
    text: >-
      Use when a friendly operative Shoots after using FLY in the same activation. For that action
      it counts as 3" higher for Vantage rules (not for Communion's distance), and gets the first
      two benefits of Vantage terrain. So it has Accurate 1 against a target with an Engage order at
      least 2" lower, or Accurate 2 at 4". An operative with a Conceal order at least 2" lower can't
      use Light terrain to avoid being targeted, but its cover save can be critical, or it can
      retain one more.
  - name: Darting Flight
    kind: firefight
    text: >-
      Use when a friendly operative Repositions. It can go D3" further, with or without FLY, but
      can't Shoot or Fight for the rest of the turning point.
  - name: Neutron Overload
    kind: firefight
    text: >-
      Use as you resolve a critical success with a friendly operative's neutron weapon, if it has
      moved or used FLY in this activation. A target within 4" of it takes D3 extra damage.
  - name: Vicious Venom
    kind: firefight
    text: >-
      Use as a friendly operative (not the OVERSIGHT DRONE) strikes with a critical success while
      fighting. The strike deals D3 extra damage.

equipment:
  - name: Neurostimulant
    text: When you roll for Communion points each Ready step, you can roll two D3 and keep either.
  - name: Convergence Stimulant
    once_per: turning point
    text: >-
      Once per turning point, you can waive the Communion point for one friendly operative's Pick Up
      Marker or mission action.
  - name: Accelerant Stimulant
    text: >-
      Friendly operatives (not the OVERSIGHT DRONE) can Charge and Dash 1" further, with or without
      FLY.
    effects:
      - {excluding: [Oversight Drone], line: It can Charge and Dash 1" further.}
  - name: Aggression Stimulant
    text: >-
      Friendly operatives (not the OVERSIGHT DRONE) have Ceaseless on their melee weapons when they
      fight, but not when they retaliate.
    effects:
      - excluding: [Oversight Drone]
        line: Its melee weapons have Ceaseless when it fights (not when it retaliates).

operatives:
  - name: Strain Leader
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, STRAIN, LEADER]
    ranged:
      - Neutron blaster | 4 | 3+ | 3/3 | Devastating 2
    melee:
      - Claws | 3 | 4+ | 3/4
    abilities:
      - name: Communion Helm
        text: One Communion point that you spend in each of its activations is free.
      - name: Commune
        text: >-
          Pick one of the team's strategy ploys when you select operatives. It is 0CP while this
          operative is in the killzone and outside enemy control range.

  - name: Oversight Drone
    apl: 2
    move: 8"
    save: 2+
    wounds: 5
    base: 25
    keywords: [VESPID STINGWING, T'AU EMPIRE, OVERSIGHT, DRONE]
    melee:
      - Ram | 3 | 5+ | 1/2
    abilities:
      - name: Evasive Drone
        text: >-
          Its only actions are Aerial Guidance, Charge, Dash, Fall Back, Fight and Reposition. Its
          APL counts as 1 lower for control of objective markers, on top of any APL changes. It sees
          from the disc on top of the miniature.

          Shots at it lose Piercing. In cover with a Conceal order, it can't be picked as a valid
          target; this overrides every rule (Seek and Vantage terrain, say) except being within 2".
        effects:
          - {on_equipment: Explosive Grenades, line: The OVERSIGHT DRONE can't use them.}
          - {on_equipment: Utility Grenades, line: The OVERSIGHT DRONE can't use them.}
      - name: Aerial Guidance
        ap: 1
        text: >-
          SUPPORT. Until it next activates, other friendly operatives within 6" of it have Lethal 5+
          and Saturate on their ranged weapons against enemies that it can see. While it is in an
          enemy's control range, it can't perform this and the effect is suspended.

  - name: Longsting
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, LONGSTING]
    ranged:
      - Neutron rail rifle (standard) | 4 | 4+ | 4/4 | Devastating 2, Neutron Fragment
      - Neutron rail rifle (aimed) | 4 | 3+ | 4/4 | Devastating 2, Heavy (Dash only), Lethal 5+, Neutron Fragment
    melee:
      - Claws | 3 | 4+ | 3/4

  - name: Shadestrain
    apl: 2
    move: 6"
    save: 3+
    wounds: 9
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, SHADESTRAIN]
    ranged:
      - Neutron sting | 4 | 4+ | 3/3 | Range 8", Devastating 2
      - Neutron grenade | 4 | 4+ | 3/3 | Range 6", Blast 2", Devastating 2, Limited 1, Saturate
    melee:
      - Claws | 3 | 4+ | 3/4
    abilities:
      - name: Ghost Rig
        text: >-
          With a Conceal order, it can be picked as a valid target only by enemies within 6". Shots
          that don't pick it, such as Blast from another target, still reach it.
      - name: Camouflaged
        text: >-
          A shot that picks it as the valid target loses Piercing, and all its cover saves against
          that shot are critical successes. No help against other shots, such as Blast from another
          target.

  - name: Skyblast
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, SKYBLAST]
    ranged:
      - Neutron grenade launcher | 4 | 4+ | 3/3 | Blast 2", Devastating 2, Neutron Bombardment
    melee:
      - Claws | 3 | 4+ | 3/4
    abilities:
      - name: Neutron Fallout
        text: >-
          An enemy takes D3 damage the first moment in each of its activations that it is within 2"
          of any of your Neutron Fallout markers, however many there are.

  - name: Swarmguard
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, SWARMGUARD]
    ranged:
      - Flamer (standard) | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Flamer (skytorch) | 4 | 2+ | 3/3 | Saturate, Torrent 0", Skytorch
    melee:
      - Claws | 3 | 4+ | 3/4
    abilities:
      - name: Skytorch Assault
        ap: 2
        text: >-
          It Repositions for free, using FLY and going up to 2" further, then Shoots for free with
          its flamer (skytorch). Not with a Conceal order, nor while in an enemy's control range.

  - name: Warrior
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [VESPID STINGWING, T'AU EMPIRE, WARRIOR]
    ranged:
      - Neutron blaster | 4 | 4+ | 3/3 | Devastating 2
    melee:
      - Claws | 3 | 4+ | 3/4
    abilities:
      - name: Warrior Instincts
        text: >-
          Its neutron blaster has Accurate 1 in any shooting sequence in which you spend no
          Communion points.
