name: Pathfinders
version: "2026-04"
faction: T'au Empire
accent: "#cf8a34"
aliases: [Pathfinder, T'au Pathfinders]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys checked against card text of August 2026.
checked: 2026-12-31
classified: false
playstyle: Light infantry and drones stack Markerlights on a target, then shoot it down from afar.

selection:
  slots:
    - {count: 1, from: [Shas'ui]}
    - count: 11
      name: operatives besides the SHAS'UI
      from: [Assault Grenadier, Blooded, Comms Specialist, Drone Controller, Marksman,
             Medical Technician, Shas'la, Transpectral Interference, Weapons Expert,
             MB3 Recon Drone, MV1 Gun Drone, MV4 Shield Drone, MV7 Marker Drone,
             MV31 Pulse Accelerator Drone, MV33 Grav-inhibitor Drone]
  repeatable: [Shas'la, Weapons Expert]
  limits:
    - {operatives: [Weapons Expert], max: 2}

ready_made:
  operatives:
    - Shas'ui
    - Assault Grenadier
    - Blooded
    - Comms Specialist
    - Drone Controller
    - Marksman
    - Medical Technician
    - Transpectral Interference
    - Weapons Expert with Ion rifle
    - Weapons Expert with Rail rifle
    - MB3 Recon Drone
  equipment: [Target Analysis Optic, High-intensity Markerlight, Orbital Survey Uplink,
              Photon Grenade]

faction_rules:
  - name: Markerlights
    tokens: [{name: Markerlight, held_by: enemy, most: 4}]
    odds:
      - {label: 1 token, weapon_words: [carbine, rifle, cannon], add_rules: [Saturate, Balanced]}
      - {label: 2 tokens, weapon_words: [carbine, rifle, cannon], add_rules: [Saturate, Balanced]}
      - {label: 2 tokens, weapon_words: [carbine, rifle, cannon], improve_hit: 1, hit_limit: 3}
      - label: 3 or more tokens
        weapon_words: [carbine, rifle, cannon]
        add_rules: [Saturate, Balanced]
      - label: 3 or more tokens
        weapon_words: [carbine, rifle, cannon]
        improve_hit: 1
        hit_limit: 3
      - {label: 3 or more tokens, weapon_words: [carbine, rifle, cannon], never_obscured: true}
    text: >-
      When a friendly operative shoots a weapon from its datacard (not the fusion grenade), count
      your Markerlight tokens on the target. The shot gets every benefit up to that number.

      1: The weapon has Saturate and Balanced.

      2: Its Hit improves by 1, to 3+ at best.

      3: The target can't be obscured.

      4: The weapon has Seek Light.

      Once in each of its activations, an enemy loses one token when it performs Charge, Dash, Fall
      Back or Reposition.
  - name: Markerlight
    ap: 1
    text: >-
      An operative can perform this only if its datacard names it, and not while in an enemy's
      control range. Give one Markerlight token to an enemy visible to the operative; an enemy can
      hold four at most. An operative (not the MB3 RECON DRONE) that performs both Markerlight and
      Shoot (not Guard) in one activation must pick the same enemy for both.
    effects:
      - operatives: [Shas'ui, Assault Grenadier, Blooded, Comms Specialist, Drone Controller,
                     Medical Technician, Shas'la, Transpectral Interference, MB3 Recon Drone,
                     MV7 Marker Drone]
        listed: true
  - name: Pulse Weapons
    text: >-
      The pulse weapons are the burst cannon and the three pulse carbines (plain, suppressed and
      twin).

ploys:
  - name: Recon Sweep
    kind: strategy
    text: >-
      Pick a killzone edge other than yours. Friendly operatives wholly within 6" of it can at once
      Dash for free, one after another as you choose. Each must finish wholly within 6" of any edge
      other than yours. You can't use this in the first turning point.
  - name: Suppressing Fire
    kind: strategy
    odds: [{during: [shot], enemy_weapon: {no_rerolls: true}}]
    text: >-
      Your opponent can't re-roll attack dice when an enemy Shoots anyone but its closest valid
      target. For Blast and Torrent, go by the primary target. When finding the closest, skip
      friendly operatives that are obscured or have a Conceal order.
  - name: Bonded
    kind: strategy
    odds: [{excluding: [DRONE], weapon_kind: ranged, add_rules: [Accurate 1]}]
    text: >-
      While a friendly operative is within 3" of another, and neither is a DRONE, its ranged weapons
      have Accurate 1. This applies when it shoots, and when it retaliates with a ranged weapon
      through Point-blank Fusillade.
  - name: Take Cover
    kind: strategy
    odds: [{in_cover: true, improve_save: 1}]
    text: When a friendly operative is shot and you can retain a cover save, its Save improves by 1.
  - name: A Worthy Cause
    kind: firefight
    text: >-
      Use as the Firefight phase starts. One friendly operative (not a DRONE) can at once perform a
      mission action for free.
  - name: Supporting Fire
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly operative's Shoot action. You can pick an enemy
      within 6" of the shooter even if other friendly operatives are in that enemy's control range.
  - name: Saviour Protocols
    kind: firefight
    text: >-
      Use when a Shoot action picks a friendly operative (not a DRONE) as its valid target. Pick a
      friendly DRONE within 3" of that operative and visible to it. The DRONE becomes the target,
      valid or not, and is in cover or obscured only if the first target was. This has no effect
      against Blast or Torrent weapons.
  - name: Point-blank Fusillade
    kind: firefight
    odds: [{uncounted: true, excluding: [DRONE], during: [retaliating]}]
    text: >-
      Use when a friendly operative (not a DRONE) retaliates, if it was outside enemy control range
      when the current activation or counteraction began. For that sequence, it can use a ranged
      weapon without “grenade” in its name as a melee weapon. If it does, you can't block, and
      Devastating, Piercing and Torrent on its weapons have no effect. If it uses a pulse weapon
      while ready and with an Engage order, you resolve the first attack die instead of the
      attacker.

equipment:
  - name: Target Analysis Optic
    once_per: turning point
    text: >-
      Once per turning point, you can use this as you pick a valid target for the Shoot action of a
      friendly operative (not a DRONE). If the target has any of your Markerlight tokens, it counts
      as having one more for that action. With Blast or Torrent, this applies only to the primary
      target.
  - name: High-intensity Markerlight
    once_per: turning point
    uses: 2
    text: >-
      Up to twice per turning point, you can have a friendly operative's Markerlight action give two
      tokens, not one. The MV7 MARKER DRONE can't use this.
  - name: Orbital Survey Uplink
    once_per: turning point
    text: >-
      Once per turning point, you can have a friendly operative's Markerlight action put its one
      token on any enemy in the killzone, visible or not. This doesn't combine with High-intensity
      Markerlight or Analyse.
  - name: Photon Grenade
    once_per: turning point
    text: >-
      Once per turning point, one friendly operative with Markerlight on its datacard (not a DRONE)
      can perform the Photon Grenade action.
    actions:
      - name: Photon Grenade
        ap: 1
        text: >-
          Pick an enemy visible to this operative and roll a D6. On a 3+, that enemy has -2" Move
          until the end of its next activation. This operative can't do this while in an enemy's
          control range.
    effects:
      - excluding: [DRONE, Marksman, Weapons Expert]
        line: Once per turning point, for 1AP, a visible enemy has -2" Move on a 3+.

operatives:
  - name: Shas'ui
    aliases: [Shas'ui Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, LEADER, SHAS'UI]
    ranged:
      - Pulse carbine | 4 | 3+ | 4/5
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Art of War
        once_per: battle
        uses: 2
        text: >-
          STRATEGIC GAMBIT, if this operative is in the killzone. Pick one of these for this turning
          point. You can pick each once per battle.

          Mont'ka: Friendly operatives have +1" Move.

          Kauyon: Each friendly operative with a Conceal order can perform Markerlight for free in
          its activation.

  - name: Assault Grenadier
    aliases: [Assault Grenadier Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, ASSAULT GRENADIER]
    ranged:
      - Fusion grenade | 4 | 3+ | 4/3 | Range 6", Devastating 2, Limited 1, Piercing 2, Saturate
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Grenadier Specialist
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag and krak grenades (universal equipment), and their Hit
          improves by 1 when it does. It spends none of your kill team's limited uses.
        effects:
          - on_equipment: Explosive Grenades
            line: Your ASSAULT GRENADIER has its own, and spends none of these uses.

  - name: Blooded
    aliases: [Blooded Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, BLOODED]
    ranged:
      - Suppressed pulse carbine | 4 | 3+ | 4/5 | Silent
    melee:
      - Bionic arm | 3 | 4+ | 3/4
    abilities:
      - name: Veteran
        text: >-
          In a turning point when your SHAS'UI used Art of War, this operative can swap Mont'ka for
          Kauyon, or the reverse, for its own activation.

  - name: Comms Specialist
    aliases: [Comms Specialist Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, COMMS SPECIALIST]
    ranged:
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Fists | 3 | 5+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly operative within 6" of this operative and visible to it.
          The one you pick has +1 APL until the end of its next activation. This operative can't do
          this while in an enemy's control range.

  - name: Drone Controller
    aliases: [Drone Controller Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, DRONE CONTROLLER]
    ranged:
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Drone Controller
        free_ploys: [Saviour Protocols]
        text: >-
          While this operative is in the killzone, friendly DRONES have +2" Move, and the Saviour
          Protocols ploy costs 0CP.
      - name: Remote Pilot
        ap: 1
        text: >-
          One friendly DRONE can at once perform an action for free, even one that its Drone rule
          forbids, moving 2" at most. This operative can repeat Remote Pilot in an activation, but
          not for the same action by the same DRONE. This operative can't do this while in an
          enemy's control range.

  - name: Marksman
    aliases: [Marksman Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, MARKSMAN]
    ranged:
      - Marksman rail rifle (standard) | 4 | 3+ | 4/4 | Devastating 2, Lethal 5+, Piercing 1
      - Marksman rail rifle (dart round) | 4 | 3+ | 3/4 | Piercing 1, Silent
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Inertial Dampener
        odds: [{always: true, weapons: [Marksman rail rifle], steady_hit: true}]
        text: >-
          When something would change the Hit of this operative's marksman rail rifle, you can
          ignore that change.

  - name: Medical Technician
    aliases: [Medical Technician Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, MEDIC, MEDICAL TECHNICIAN]
    ranged:
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          In each turning point, you can save the first other friendly operative (not a DRONE) that
          would be incapacitated within 3" of this medic and visible to it. The patient stays on 1
          wound and can't be incapacitated during that action. After the action, it can Dash for
          free, finishing in the medic's control range. If the patient was activating, its
          activation ends. Each of the two has -1 APL until the end of its own next activation.

          You can't do this if either is in an enemy's control range, or if the medic is
          incapacitated or would be a primary or secondary target of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          Pick a friendly operative (not a DRONE) in this operative's control range, unless Medic!
          saved it this turning point. The one you pick regains up to 2D3 lost wounds. This
          operative can't do this while in an enemy's control range.

  - name: Shas'la
    aliases: [Shas'la Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, SHAS'LA]
    ranged:
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly SHAS'LA, if
          there is one, before your opponent's turn. No more than two operatives can activate in a
          row this way.
      - name: Fearless on the Frontline
        text: >-
          This operative can perform Markerlight while in an enemy's control range, and Fall Back
          costs it 1 less AP.

  - name: Transpectral Interference
    aliases: [Transpectral Interference Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, TRANSPECTRAL INTERFERENCE]
    ranged:
      - Pulse carbine | 4 | 4+ | 4/5
    melee:
      - Gun butt | 3 | 5+ | 2/3
    abilities:
      - name: Multi-dimensional Vision
        odds: [{always: true, never_obscured: true}]
        text: Enemies that this operative shoots can't be obscured.
      - name: System Jam
        ap: 1
        text: >-
          Pick an enemy visible to this operative. That enemy has -1 APL until the end of its next
          activation. This operative can't do this with a Conceal order, or while in an enemy's
          control range.

  - name: Weapons Expert
    aliases: [Weapons Expert Pathfinder]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [PATHFINDER, T'AU EMPIRE, WEAPONS EXPERT]
    ranged:
      - Ion rifle (standard) | 5 | 4+ | 4/5 | Piercing Crits 1
      - Ion rifle (overcharge) | 5 | 4+ | 4/5 | Hot, Lethal 5+, Piercing 1
      - Rail rifle | 4 | 4+ | 4/4 | Devastating 2, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 5+ | 2/3
    options:
      - Ion rifle or Rail rifle

  - name: MB3 Recon Drone
    aliases: [Recon Drone]
    apl: 3
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MB3 RECON, DRONE]
    selections: 2
    ranged:
      - Burst cannon (focused) | 5 | 4+ | 3/4 | Ceaseless, Heavy (Reposition only), Punishing
      - Burst cannon (sweeping) | 4 | 4+ | 3/4 | Ceaseless, Heavy (Reposition only), Punishing, Torrent 1"
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Analyse
        text: >-
          This operative's Markerlight action also gives a token to every other enemy that is
          visible to this operative and within 3" of the enemy you picked.
      - name: Drone
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight, Markerlight, Reposition
          and Shoot, and can use only the weapons on its datacard. Its APL counts as 1 lower for
          control of objective markers, on top of any APL changes. For visibility, the disc on top
          is its head.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}

  - name: MV1 Gun Drone
    aliases: [Gun Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MV1 GUN, DRONE]
    ranged:
      - Twin pulse carbine | 4 | 4+ | 4/5 | Ceaseless
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Drone
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight, Reposition and Shoot, and
          can use only the weapons on its datacard. Its APL counts as 1 lower for control of
          objective markers, on top of any APL changes. For visibility, the disc on top is its head.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}

  - name: MV4 Shield Drone
    aliases: [Shield Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MV4 SHIELD, DRONE]
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Shield Generator
        once_per: turning point
        odds:
          - {always: true, reduce_piercing: 3}
          - {label: Ignore one normal hit, ignore_normal_hits: 1}
        text: >-
          Piercing has no effect against this operative. Once per turning point, you can ignore the
          Normal Dmg that one attack die inflicts on it. The Saviour Protocols ploy costs 0CP when
          this is the DRONE that takes the shot.
      - &drone
        name: Drone
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight and Reposition, and can use
          only the weapons on its datacard. Its APL counts as 1 lower for control of objective
          markers, on top of any APL changes. For visibility, the disc on top is its head.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}

  - name: MV7 Marker Drone
    aliases: [Marker Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MV7 MARKER, DRONE]
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: High-intensity Markerlight
        text: This operative's Markerlight action gives the enemy two tokens, not one.
      - name: Drone
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight, Markerlight and
          Reposition, and can use only the weapons on its datacard. Its APL counts as 1 lower for
          control of objective markers, on top of any APL changes. For visibility, the disc on top
          is its head.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}

  - name: MV31 Pulse Accelerator Drone
    aliases: [Pulse Accelerator Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MV31 PULSE ACCELERATOR, DRONE]
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Drone
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight, Pulse Accelerator and
          Reposition, and can use only the weapons on its datacard. Its APL counts as 1 lower for
          control of objective markers, on top of any APL changes. For visibility, the disc on top
          is its head.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - name: Pulse Accelerator
        ap: 1
        odds:
          - aura: true
            weapon_words: [pulse carbine, burst cannon]
            add_rules: [Lethal 5+, Severe]
        text: >-
          Other friendly operatives shooting from within 3" of this operative have Lethal 5+ and
          Severe on their pulse weapons. This lasts until this operative's next activation starts or
          it is incapacitated.

  - name: MV33 Grav-inhibitor Drone
    aliases: [Grav-inhibitor Drone, MV33 Grav-inhibiter Drone]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 32
    keywords: [PATHFINDER, T'AU EMPIRE, MV33 GRAV-INHIBITOR, DRONE]
    melee:
      - Ram | 3 | 5+ | 2/3
    abilities:
      - name: Grav-inhibitor
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {improve_hit: -1}}
          - label: Enemy within 6"
            aura: true
            during: [fighting, retaliating]
            enemy_weapon: {improve_hit: -1}
        text: >-
          This affects enemies while they are within 6" of this operative and visible to it. An
          enemy's move (not a Dash) with any part in that area counts as 2" longer, with nothing
          added for Obstructing or Accessible terrain. An enemy that fights or retaliates there has
          its melee weapons' Hit worsened by 1, on top of any penalty for being injured.
      - *drone
