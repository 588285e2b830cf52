name: Pathfinders
version: "2026-04"
faction: T'au Empire
aliases: [Pathfinder, T'au Pathfinders]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - A later update appears to add a fifth Markerlight benefit, Seek. It is not included here.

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
    text: >-
      A friendly operative shooting a weapon from its datacard (not the fusion grenade) gets every
      benefit up to the number of your Markerlight tokens on the target.

      1: Saturate and Balanced.

      2: Hit improves by 1, to 3+ at best.

      3: the target can't be obscured.

      4: Seek Light.

      Once in each of its activations, an enemy sheds one token when it performs Charge, Dash, Fall
      Back or Reposition.
  - name: Markerlight
    ap: 1
    text: >-
      Only for operatives whose datacard names it. Put one of your Markerlight tokens on an enemy
      that this operative can see; an enemy holds four at most. Unless it is the MB3 RECON DRONE, an
      operative that uses both this and Shoot (not Guard) in one activation must pick the same enemy
      for both, in either order. Not while in an enemy's control range.
    effects:
      - operatives: [Shas'ui, Assault Grenadier, Blooded, Comms Specialist, Drone Controller,
                     Medical Technician, Shas'la, Transpectral Interference, MB3 Recon Drone,
                     MV7 Marker Drone]
        listed: true
  - name: Pulse Weapons
    text: These are the burst cannon and the three pulse carbines (plain, suppressed and twin).

ploys:
  - name: Recon Sweep
    kind: strategy
    text: >-
      Not in the first turning point. Pick a killzone edge other than yours. Friendly operatives
      wholly within 6" of it can at once Dash for free, in any order. Each must finish wholly within
      6" of some edge other than yours.
  - name: Suppressing Fire
    kind: strategy
    text: >-
      An enemy that Shoots anyone but its closest valid target can't re-roll attack dice. For Blast
      and Torrent, go by the primary target. When finding the closest, skip friendly operatives that
      are obscured or have a Conceal order.
  - name: Bonded
    kind: strategy
    text: >-
      A friendly operative within 3" of another, neither being a DRONE, has Accurate 1 on its ranged
      weapons. This holds when it shoots, and when it retaliates with one through Point-blank
      Fusillade.
  - name: Take Cover
    kind: strategy
    text: >-
      A friendly operative's Save is 1 better against any shot for which it can retain a cover save.
  - name: A Worthy Cause
    kind: firefight
    text: >-
      Use as the Firefight phase starts. One friendly operative (not a DRONE) can at once perform a
      mission action for free.
  - name: Supporting Fire
    kind: firefight
    text: >-
      Use as you pick a valid target within 6" for a friendly operative's Shoot action. You can pick
      an enemy even if other friendly operatives are in its control range.
  - name: Saviour Protocols
    kind: firefight
    text: >-
      Use when a Shoot action targets a friendly operative that is not a DRONE. A friendly DRONE
      that it can see within 3" becomes the target, valid or not, and is in cover or obscured only
      if the first target was. No effect against Blast or Torrent.
  - name: Point-blank Fusillade
    kind: firefight
    text: >-
      Use when a friendly operative (not a DRONE) retaliates, if it was outside enemy control range
      when the current activation or counteraction began. For the sequence, it can use a ranged
      weapon without “grenade” in its name as a melee weapon. You then can't block, and Devastating,
      Piercing and Torrent on its weapons do nothing. If it uses a pulse weapon while ready and with
      an Engage order, you resolve the first attack die, not the attacker.

equipment:
  - name: Target Analysis Optic
    once_per: turning point
    text: >-
      Once per turning point, as you pick a valid target for the Shoot action of a friendly
      operative (not a DRONE), you can count a target that has any of your Markerlight tokens as
      having one extra for that action. With Blast or Torrent, only the primary target.
  - name: High-intensity Markerlight
    once_per: turning point
    uses: 2
    text: >-
      Twice per turning point, you can have a friendly operative's Markerlight action give two
      tokens, not one. Not for the MV7 MARKER DRONE.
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
          Pick an enemy that this operative can see and roll a D6. On a 3+, that enemy has -2" Move
          until its next activation ends. Not while in an enemy's control range.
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
          STRATEGIC GAMBIT, while this operative is in the killzone. Pick one for this turning
          point; each can be picked once per battle.

          Mont'ka: friendly operatives have +1" Move.

          Kauyon: a friendly operative with a Conceal order can perform Markerlight for free in its
          activation.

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
        text: >-
          It always has frag and krak grenades (universal equipment), with Hit improved by 1. Its
          throws spend none of your kill team's limited uses.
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
          SUPPORT. Give +1 APL to another friendly operative that this one can see within 6". It
          lasts until the recipient's next activation ends. Not while this operative is in an
          enemy's control range.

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
          While it is in the killzone, friendly DRONES have +2" Move and Saviour Protocols is 0CP.
      - name: Remote Pilot
        ap: 1
        text: >-
          A friendly DRONE at once performs one action for free, even one that its Drone rule
          forbids, moving 2" at most. You can repeat Remote Pilot in an activation, but not for the
          same action by the same DRONE. Not while this operative is in an enemy's control range.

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
        text: Changes to its marksman rail rifle's Hit apply only if you want them to.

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
          Each turning point, you can save the first other friendly operative (not a DRONE) that
          would be incapacitated within 3" of this one and visible to it. It stays on 1 wound and
          can't be incapacitated during that action. It can then Dash for free, finishing in the
          medic's control range. If it was activating, its activation ends. Each of the two has -1
          APL until its own next activation ends.

          Not if either is in an enemy's control range, or if the medic is incapacitated or would be
          a primary or secondary target of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          Heal a friendly operative (not a DRONE) in this one's control range by up to 2D3 wounds,
          unless Medic! saved it this turning point. Not while this operative is in an enemy's
          control range.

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
          Once it is expended, you must activate another ready friendly SHAS'LA, if there is one,
          before your opponent's turn. This chains two operatives at most.
      - name: Fearless on the Frontline
        text: >-
          Being in an enemy's control range doesn't stop its Markerlight action, and Fall Back costs
          it 1 less AP.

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
        text: Enemies that it shoots are never obscured.
      - name: System Jam
        ap: 1
        text: >-
          Pick an enemy that this operative can see. That enemy has -1 APL until its next activation
          ends. Not with a Conceal order, nor while in an enemy's control range.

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
          Its Markerlight action also puts a token on every other enemy that it can see within 3" of
          the one you picked.
      - name: Drone
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight, Markerlight, Reposition and Shoot,
          and its only weapons are those on its datacard. Its APL counts as 1 lower for control of
          objective markers, on top of any APL changes. It sees from the disc on top of the
          miniature.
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
          Its only actions are Charge, Dash, Fall Back, Fight, Reposition and Shoot, and its only
          weapons are those on its datacard. Its APL counts as 1 lower for control of objective
          markers, on top of any APL changes. It sees from the disc on top of the miniature.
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
        text: >-
          Piercing does nothing against it. Once per turning point, you can cancel the Normal Dmg
          that one attack die deals it. Saviour Protocols is 0CP when this is the DRONE that takes
          the shot.
      - &drone
        name: Drone
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight and Reposition, and its only weapons
          are those on its datacard. Its APL counts as 1 lower for control of objective markers, on
          top of any APL changes. It sees from the disc on top of the miniature.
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
        text: Its Markerlight action gives two tokens, not one.
      - name: Drone
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight, Markerlight and Reposition, and its
          only weapons are those on its datacard. Its APL counts as 1 lower for control of objective
          markers, on top of any APL changes. It sees from the disc on top of the miniature.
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
          Its only actions are Charge, Dash, Fall Back, Fight, Pulse Accelerator and Reposition, and
          its only weapons are those on its datacard. Its APL counts as 1 lower for control of
          objective markers, on top of any APL changes. It sees from the disc on top of the
          miniature.
        effects:
          - {on_equipment: Explosive Grenades, line: DRONES can't use them.}
      - name: Pulse Accelerator
        ap: 1
        text: >-
          Other friendly operatives shooting from within 3" of this one have Lethal 5+ and Severe on
          their pulse weapons. This ends when it next activates or is incapacitated.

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
        text: >-
          This affects enemies that it can see within 6". A move (other than a Dash) that would take
          an enemy anywhere in that area counts as 2" longer, with nothing added for Obstructing or
          Accessible terrain; the Move stat is unchanged. An enemy that fights or retaliates there
          has its melee weapons' Hit worsened by 1, on top of being injured.
      - *drone
