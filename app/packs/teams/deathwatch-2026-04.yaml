name: Deathwatch
version: "2026-04"
faction: Space Marines
archetypes: [Seek & Destroy, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - The team needs no leader. The WATCH SERGEANT is optional, like everyone else.
  - >-
    A later copy of the rules, from August 2026, lets Mission Tactics and Suffer Not the Alien work
    when retaliating too. That change is not included here.

selection:
  slots:
    - count: 5
      name: operatives
      from: [Watch Sergeant, Aegis Veteran, Blademaster Veteran, Bombard Veteran, Breacher Veteran,
             Demolisher Veteran, Disruptor Veteran, Gunner Veteran, Headtaker Veteran,
             Horde-slayer Veteran, Marksman Veteran]
  limits:
    - {operatives: [GRAVIS], max: 1}
  extra_equipment:
    - {operative: Watch Sergeant, because: Adaptable Armoury}

ready_made:
  operatives:
    - Watch Sergeant
    - Aegis Veteran
    - Blademaster Veteran
    - Horde-slayer Veteran
    - Marksman Veteran
  equipment: [Digital Weapons, Scrutavore Servo-Thrall, Sanctus-V Bioscryer Cuffs,
              Ammunition Reserve, Utility Grenades]

faction_rules:
  - name: Veteran Astartes
    text: >-
      A friendly DEATHWATCH operative can Shoot twice or Fight twice in its activation. The second
      Shoot costs 1 more AP if either uses a melta bomb, or if both use the same one of these:
      plasma pistol, heavy plasma incinerator, frag cannon, stalker bolt rifle, infernus heavy
      bolter, auxiliary grenade launcher.

      It can counteract on either order, and then gets a second 1AP action free. The two can't be
      the same action, nor a Shoot and a Fight.
  - name: Special Issue Ammunition
    once_per: turning point
    text: >-
      Once per turning point, as you pick the weapon for a friendly DEATHWATCH operative's Shoot,
      you can give its ranged weapons one rule for that action: Devastating 1, Lethal 5+, Piercing
      Crits 1, Saturate, Severe or, on a profile without Torrent, Blast 1". Not for melta bombs or
      the universal explosive grenades.

weapon_rules:
  - name: Shield
    text: In melee with this weapon, each of your blocks can stop two unresolved successes, not one.
  - name: Phase Sweep
    text: >-
      After each Fight action with this profile, the operative can at once Fight again for free with
      the same profile, if it isn't incapacitated. This overrides action restrictions, but the
      profile can fight each enemy in its control range only once per activation or counteraction.

ploys:
  - name: Mission Tactics
    kind: strategy
    text: >-
      Name an order, Conceal or Engage. Friendly DEATHWATCH operatives' weapons have Balanced when
      they shoot or fight enemies on that order.
  - name: The Long Vigil
    kind: strategy
    text: >-
      A friendly DEATHWATCH operative that is shot while wholly within your territory can re-roll
      one defence die.
  - name: The Shield That Slays
    kind: strategy
    text: >-
      While wholly within your opponent's territory, friendly DEATHWATCH operatives take 1 less from
      Normal Dmg of 4 or more.
  - name: And They Shall Know No Fear
    kind: strategy
    text: Friendly DEATHWATCH operatives can ignore the injured penalties, to their weapons too.
  - name: Suffer Not the Alien
    kind: firefight
    text: >-
      Use after the attack roll of a friendly DEATHWATCH operative that shoots or fights a target
      that is neither CHAOS nor IMPERIUM. Re-roll as many of those dice as you like.
  - name: Auspicator Tracking
    kind: firefight
    text: >-
      Use as a friendly DEATHWATCH operative counteracts, before its first action, to switch its
      order.
  - name: Advanced Auspex Scan
    kind: firefight
    text: >-
      Use as a friendly DEATHWATCH operative performs Shoot. For the rest of that activation or
      counteraction, no enemy is obscured and its ranged weapons have Saturate.
  - name: Transhuman Physiology
    kind: firefight
    text: >-
      Use as you roll defence dice for a friendly DEATHWATCH operative that is shot. One normal
      success can be retained as critical.

equipment:
  - name: Digital Weapons
    once_per: turning point
    text: >-
      Once per turning point, just before attack dice are rolled in a friendly DEATHWATCH
      operative's Fight action, you can deal 1 damage to the enemy it fights.
  - name: Scrutavore Servo-Thrall
    once_per: turning point
    text: >-
      Once per turning point, one mission action in a friendly DEATHWATCH operative's activation can
      cost 1 less AP, and is allowed with an enemy in its control range. If an enemy was there, roll
      off afterwards: if you lose, this equipment is gone for the battle.
  - name: Sanctus-V Bioscryer Cuffs
    text: >-
      Once in each of its activations, before or after an action, a friendly DEATHWATCH operative
      outside enemy control range can do one of three things: heal up to D3 wounds; clear the
      changes to its APL; or shed one Neutron Fragment, Poison or Terrorchem token, ahead of any
      effect that the token has on activation.
  - name: Ammunition Reserve
    once_per: battle
    text: >-
      In one turning point of the battle, Special Issue Ammunition can serve two Shoot actions, not
      one. Each must get a different weapon rule.

operatives:
  - name: Watch Sergeant
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, LEADER, WATCH SERGEANT]
    ranged:
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Adaptable Armoury
        text: Your kill team can take one extra equipment option.
      - name: Strategic Command
        text: >-
          While it is in the killzone, one DEATHWATCH strategy ploy and one DEATHWATCH firefight
          ploy per battle can cost 0CP.

  - name: Aegis Veteran
    aliases: [Aegis]
    apl: 3
    move: 6"
    save: 2+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, AEGIS]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Power maul & storm shield | 5 | 3+ | 4/6 | Shock, Shield
    abilities:
      - name: Storm Shield
        text: Piercing is 1 lower against it when it is shot, so Piercing 1 does nothing.

  - name: Blademaster Veteran
    aliases: [Blademaster]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, BLADEMASTER]
    ranged:
      - Special issue bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
    melee:
      - Xenophase blade (duel) | 5 | 3+ | 4/6 | Brutal, Lethal 5+
      - Xenophase blade (phase sweep) | 4 | 3+ | 4/6 | Brutal, Lethal 5+, Phase Sweep
    abilities:
      - name: Adaptive Swordsmanship
        text: >-
          When it fights or retaliates, you can spend one success on a block before the usual order
          of resolving begins. You can disregard changes to its xenophase blade's Hit.

  - name: Bombard Veteran
    aliases: [Bombard]
    apl: 3
    move: 5"
    save: 3+
    wounds: 18
    base: 40
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, GRAVIS, BOMBARD]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Frag cannon (shell) | 4 | 3+ | 5/7 | Piercing 1
      - Frag cannon (shrapnel) | 5 | 3+ | 4/5 | Torrent 2"
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Breacher Veteran
    aliases: [Breacher]
    apl: 3
    move: 5"
    save: 3+
    wounds: 18
    base: 40
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, GRAVIS, BREACHER]
    ranged:
      - Auxiliary grenade launcher (frag) | 4 | 3+ | 2/4 | Blast 2"
      - Auxiliary grenade launcher (krak) | 4 | 3+ | 4/5 | Piercing 1
      - Hellstorm bolt rifle | 4 | 3+ | 4/5 | Torrent 1"
      - Melta bomb | 4 | 3+ | 5/3 | Range 3", Devastating 3, Heavy (Reposition only), Limited 1, Piercing 2
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Demolisher Veteran
    aliases: [Demolisher]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, DEMOLISHER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Heavy thunder hammer | 5 | 4+ | 6/7 | Shock, Stun
    abilities:
      - name: Brutal Assault
        text: >-
          Its hammer has Brutal when it fights (not when it retaliates). A Charge gives the hammer
          Ceaseless for the rest of that activation or counteraction.
      - name: Aggressive Force
        text: >-
          While fighting or retaliating, it takes 1 less from Normal or Critical Dmg of 3 or more.
          This doesn't stack with The Shield That Slays.

  - name: Disruptor Veteran
    aliases: [Disruptor]
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, DISRUPTOR]
    ranged:
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Advanced Omni-Scrambler
        text: >-
          STRATEGIC GAMBIT. Pick an enemy that this operative can see or is within 6" of, then roll
          a D6. This turning point, that enemy can't activate or act until your opponent has
          activated that many operatives, or has no other left to activate.
      - name: Auspex Triangulation
        text: >-
          Advanced Auspex Scan costs 0CP, whoever shoots, if this operative is outside enemy control
          range and can see the (primary) target. A later Shoot in that activation or counteraction
          then benefits only if the same holds for it.

  - name: Gunner Veteran
    aliases: [Gunner]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Heavy plasma incinerator (standard) | 5 | 3+ | 4/6 | Piercing 1
      - Heavy plasma incinerator (supercharge) | 5 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Headtaker Veteran
    aliases: [Headtaker]
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, HEADTAKER]
    ranged:
      - Special issue bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
    melee:
      - Combat knives | 5 | 3+ | 4/5
    abilities:
      - name: Grav-chute and Grapnel Launcher
        text: Any climb counts as 2" vertically for it, and any drop as 0".
      - name: Clandestine Headtaker
        text: >-
          It can Charge with a Conceal order. When it fights an enemy that couldn't see it as the
          activation or counteraction began, you can follow your first strike at once with a second,
          ahead of your opponent.

  - name: Horde-slayer Veteran
    aliases: [Horde-slayer]
    apl: 3
    move: 5"
    save: 3+
    wounds: 18
    base: 40
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, GRAVIS, HORDE-SLAYER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Infernus heavy bolter (flame) | 5 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Infernus heavy bolter (focused bolt) | 5 | 3+ | 4/5 | Piercing Crits 1
      - Infernus heavy bolter (sweeping bolt) | 4 | 3+ | 4/5 | Piercing Crits 1, Torrent 1"
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Marksman Veteran
    aliases: [Marksman]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [DEATHWATCH, IMPERIUM, ADEPTUS ASTARTES, MARKSMAN]
    ranged:
      - Stalker bolt rifle (mobile) | 4 | 3+ | 3/4
      - Stalker bolt rifle (heavy) | 4 | 2+ | 3/5 | Heavy (Dash only), Lethal 5+, Piercing Crits 1
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Vigilant Marksman
        text: >-
          In its activation it can Guard in any killzone. Under the close quarters rules, once per
          turning point, it can go straight back on Guard for free after its free Shoot on guard.
          That second Guard and counteracting rule each other out for the turning point.
