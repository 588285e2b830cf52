name: Vespid Stingwings
version: "2026-04"
faction: T'au Empire
accent: "#1fa3cf"
aliases: [Vespid Stingwing, Vespids]
prefixes: [Vespid]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys checked against card text of October 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Flying shooters gain Piercing as they move, and spend scarce Communion points to stay on task.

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
    counters: [{name: Communion points}]
    odds: [{label: Re-roll one die, weapon_kind: ranged, reroll_one: true}]
    text: >-
      In each Ready step, you gain D3 Communion points, and 1 more if your OVERSIGHT DRONE is in the
      killzone. The rest of this rule applies to every friendly operative but that drone.

      Shoot: Unless you spend 1 point, the operative can target only the closest enemy within 8",
      skipping enemies in other friendly operatives' control range. A target beyond 8" always costs
      the point. With Blast or Torrent, this limits only the first target.

      Charge: Unless you spend 1 point, the operative must finish in the control range of the
      closest enemy that it can reach.

      Pick Up Marker and mission actions, other than Operate Hatch, also cost 1 point.

      When the operative shoots, you can spend 1 point, and no more, to re-roll one attack die.
  - name: Neutron Charge
    odds: [{weapon_words: [neutron], add_rules: [Piercing 1]}]
    text: >-
      Once a friendly operative moves or uses FLY, its neutron weapons (those with “neutron” in
      their name) have Piercing 1 for the rest of the turning point.
    effects:
      - weapon_words: [neutron]
        line: Once it moves or uses FLY, neutron weapons have Piercing 1 for the turning point.
  - name: Fly
    text: >-
      In any action that moves it, a friendly operative can FLY instead. Remove it and set it up
      again where it can be placed, wholly within its Move of where it was, measured horizontally.
      For a Dash the distance is 3", and a Charge adds nothing. It can land in an enemy's control
      range only with a Charge.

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
    tokens: [{name: Neutron Fragment, held_by: enemy, most: 99}]
    text: >-
      If you resolve any attack dice and the target survives, it gains one of your Neutron Fragment
      tokens. Each time that operative is activated, it takes D3 damage for each token, rolled
      separately.
  - name: Skytorch
    odds: [{always: true, never_obscured: true, never_in_cover: true}]
    text: >-
      This profile can be used only in Skytorch Assault. Don't pick a target. Shoot every operative,
      friend or enemy, in the torch zone: the horizontal strip between where the shooter was and
      where it is now (a 28mm marker can hold its old place). Skip those wholly under Vantage
      terrain. No target is in cover or obscured. Roll separately for each, from furthest to
      closest.

      Torrent 0" adds no targets outside the zone, but the weapon counts as Torrent for other rules.

ploys:
  - name: Hardened Exoskeleton
    kind: strategy
    odds: [{excluding: [Oversight Drone], during: [fighting, retaliating], reduce_normal_from: 4}]
    text: >-
      When a friendly operative (not the OVERSIGHT DRONE) fights or retaliates, it takes 1 less
      damage from Normal Dmg of 4 or more.
  - name: Aerial Agility
    kind: strategy
    odds: [{uncounted: true, during: [shot]}]
    text: >-
      This protects a friendly operative when the shooter is counteracting, or has moved or been set
      up in this activation. Roll a D6 each time an attack die would inflict Normal Dmg, and ignore
      that damage on a 5+. You can ignore only one die in each sequence.
  - name: Airborne Predators
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Balanced]}]
    text: >-
      Once a friendly operative moves or uses FLY in its activation, its weapons have Balanced for
      the rest of that activation.
  - name: Sting
    kind: strategy
    odds: [{weapons: [Claws], improve_hit: 1, add_rules: [Lethal 5+, Shock]}]
    text: Friendly operatives' claws have Lethal 5+ and Shock, and their Hit improves by 1.
  - name: Ocelli
    kind: firefight
    odds:
      - {label: Target 2" lower, weapon_kind: ranged, add_rules: [Accurate 1]}
      - {label: Target 4" lower, weapon_kind: ranged, add_rules: [Accurate 2]}
    text: >-
      Use when a friendly operative Shoots after using FLY in the same activation. For that action,
      it counts as 3" higher for Vantage rules (not for Communion's distance), and gets the first
      two benefits of Vantage terrain.

      Against a target with an Engage order, it has Accurate 1 if the target is at least 2" lower,
      or Accurate 2 if at least 4" lower. A target with a Conceal order that is at least 2" lower
      can't use Light terrain to avoid being picked, but can retain its cover save as a critical
      success or retain one more.
  - name: Darting Flight
    kind: firefight
    text: >-
      Use when a friendly operative Repositions. It can go D3" further in that action, with or
      without FLY, but can't Shoot or Fight for the rest of the turning point.
  - name: Neutron Overload
    kind: firefight
    odds: [{uncounted: true, weapon_words: [neutron]}]
    text: >-
      Use as you resolve a critical success for a friendly operative shooting a neutron weapon, if
      it has moved or used FLY in this activation. If the target is within 4" of the shooter, the
      target takes D3 extra damage.
  - name: Vicious Venom
    kind: firefight
    odds: [{uncounted: true, excluding: [Oversight Drone], during: [fighting]}]
    text: >-
      Use as a friendly operative (not the OVERSIGHT DRONE) strikes with a critical success while
      fighting. The strike deals D3 extra damage.

equipment:
  - name: Neurostimulant
    text: >-
      When you roll for Communion points in each Ready step, you can roll two D3 and keep either.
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
    odds: [{always: true, excluding: [Oversight Drone], during: [fighting], add_rules: [Ceaseless]}]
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
        text: >-
          In each of this operative's activations, one Communion point that you spend can be free.
      - name: Commune
        text: >-
          Pick one of the team's strategy ploys when you select operatives. That ploy costs 0CP
          while this operative is in the killzone and outside enemy control range.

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
        odds: [{always: true, reduce_piercing: 3}]
        text: >-
          This operative can perform only Aerial Guidance, Charge, Dash, Fall Back, Fight and
          Reposition. Its APL counts as 1 lower for control of objective markers, on top of any APL
          changes. For visibility, the disc on top is its head.

          Piercing has no effect on shots at this operative. While in cover with a Conceal order, it
          can't be picked as a valid target, except from within 2". This overrides every other rule,
          such as Seek and Vantage terrain.
        effects:
          - {on_equipment: Explosive Grenades, line: The OVERSIGHT DRONE can't use them.}
          - {on_equipment: Utility Grenades, line: The OVERSIGHT DRONE can't use them.}
      - name: Aerial Guidance
        ap: 1
        odds: [{aura: true, weapon_kind: ranged, add_rules: [Lethal 5+, Saturate]}]
        text: >-
          SUPPORT. Until this operative's next activation starts, other friendly operatives within
          6" of it have Lethal 5+ and Saturate when they shoot an enemy visible to this operative.
          While this operative is in an enemy's control range, it can't perform this action and the
          effect is suspended.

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
          While this operative has a Conceal order, an enemy must be within 6" to pick it as a valid
          target. It can still be hit without being picked, for instance as a secondary target of
          Blast.
      - name: Camouflaged
        odds: [{always: true, reduce_piercing: 3, critical_cover_saves: 3}]
        text: >-
          When this operative is picked as the valid target of a shot, Piercing has no effect and
          you retain all its cover saves as critical successes. This doesn't apply when it is hit
          without being picked, for instance as a secondary target of Blast.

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
          Once in each of its activations, an enemy takes D3 damage as soon as it is within 2" of
          any of your Neutron Fallout markers. Further markers add no damage.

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
          This operative Repositions for free, and must FLY, going up to 2" further than usual. It
          then Shoots for free with its flamer (skytorch). It can't do this with a Conceal order, or
          while in an enemy's control range.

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
        odds: [{weapons: [Neutron blaster], add_rules: [Accurate 1]}]
        text: >-
          This operative's neutron blaster has Accurate 1 in any shooting sequence in which you
          spend no Communion points.
