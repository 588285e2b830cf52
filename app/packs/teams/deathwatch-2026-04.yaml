name: Deathwatch
aliases: [DW]
version: "2026-04"
faction: Space Marines
accent: "#787c85"
archetypes: [Seek & Destroy, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Five elite specialists who load special ammunition and act twice whenever they counteract.
notes:
  - >-
    The team needs no leader. The WATCH SERGEANT is optional, like everyone else.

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
      In its activation, a friendly DEATHWATCH operative can either Shoot twice or Fight twice. The
      second Shoot action costs 1 more AP if either action uses a melta bomb, or if both use the
      same one of these weapons: plasma pistol, heavy plasma incinerator, frag cannon, stalker bolt
      rifle, infernus heavy bolter or auxiliary grenade launcher.

      A friendly DEATHWATCH operative can counteract with either order, and can perform a second 1AP
      action for free when it does. The two actions must be different, and can't be a Shoot and a
      Fight.
  - name: Special Issue Ammunition
    once_per: turning point
    odds:
      - label: Devastating 1
        weapon_words: [bolt, plasma, cannon, launcher]
        add_rules: [Devastating 1]
      - {label: Lethal 5+, weapon_words: [bolt, plasma, cannon, launcher], add_rules: [Lethal 5+]}
      - label: Piercing Crits 1
        weapon_words: [bolt, plasma, cannon, launcher]
        add_rules: [Piercing Crits 1]
      - {label: Saturate, weapon_words: [bolt, plasma, cannon, launcher], add_rules: [Saturate]}
      - {label: Severe, weapon_words: [bolt, plasma, cannon, launcher], add_rules: [Severe]}
    text: >-
      Once per turning point, you can use this in the Select Weapon step of a friendly DEATHWATCH
      operative's Shoot action. For that action, its ranged weapons have one of these rules: Blast
      1", Devastating 1, Lethal 5+, Piercing Crits 1, Saturate or Severe. You can't pick Blast 1"
      for a profile with Torrent. Melta bombs and the universal explosive grenades can't use this
      rule.

weapon_rules:
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      When this operative fights or retaliates with this weapon, each of your blocks can block two
      unresolved successes instead of one.
  - name: Phase Sweep
    text: >-
      After each Fight action with this profile, this operative can immediately Fight again for free
      with the same profile, unless it is incapacitated. This overrides action restrictions. It can
      fight each enemy in its control range with this profile only once per activation or
      counteraction.

ploys:
  - name: Mission Tactics
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Balanced]}]
    text: >-
      Pick Conceal or Engage. Friendly DEATHWATCH operatives' weapons have Balanced when they shoot
      or fight an enemy that has that order.
  - name: The Long Vigil
    kind: strategy
    odds: [{during: [shot], defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die whenever a friendly DEATHWATCH operative is shot while wholly
      within your territory.
  - name: The Shield That Slays
    kind: strategy
    odds:
      - {during: [shot], reduce_normal_from: 4}
      - {excluding: [Demolisher Veteran], during: [fighting, retaliating], reduce_normal_from: 4}
    text: >-
      Friendly DEATHWATCH operatives that are wholly within your opponent's territory take 1 less
      damage from Normal Dmg of 4 or more.
  - name: And They Shall Know No Fear
    kind: strategy
    odds: [{ignore_injury: true}]
    text: >-
      You can ignore what being injured does to friendly DEATHWATCH operatives' stats and to their
      weapons' stats.
  - name: Suffer Not the Alien
    kind: firefight
    odds:
      - during: [shooting, fighting]
        against: {excluding: [CHAOS, IMPERIUM]}
        add_rules: [Relentless]
    text: >-
      Use this after you roll attack dice for a friendly DEATHWATCH operative that is shooting or
      fighting an operative with neither the CHAOS nor the IMPERIUM keyword. You can re-roll any of
      those dice.
  - name: Auspicator Tracking
    kind: firefight
    text: >-
      Use this when a friendly DEATHWATCH operative counteracts, before its first action. You can
      change its order.
  - name: Advanced Auspex Scan
    kind: firefight
    odds: [{weapon_kind: ranged, add_rules: [Saturate], never_obscured: true}]
    text: >-
      Use this when a friendly DEATHWATCH operative performs the Shoot action. For the rest of that
      activation or counteraction, no enemy is obscured and that operative's ranged weapons have
      Saturate.
  - name: Transhuman Physiology
    kind: firefight
    odds: [{during: [shot], saves_to_crits: 1}]
    text: >-
      Use this in the Roll Defence Dice step when a friendly DEATHWATCH operative is shot. You can
      retain one normal success as a critical success.

equipment:
  - name: Digital Weapons
    once_per: turning point
    odds: [{during: [fighting], opening_damage: 1}]
    text: >-
      Once per turning point, you can use this as the Roll Attack Dice step of a friendly DEATHWATCH
      operative's Fight action starts. The enemy that it is fighting takes 1 damage.
  - name: Scrutavore Servo-Thrall
    once_per: turning point
    text: >-
      Once per turning point, you can use this in a friendly DEATHWATCH operative's activation. One
      mission action in that activation costs 1 less AP, and the operative can perform it even with
      an enemy in its control range. If it does so with an enemy there, roll off afterwards. If your
      opponent wins, you can't use this equipment again in the battle.
  - name: Sanctus-V Bioscryer Cuffs
    text: >-
      Once in each friendly DEATHWATCH operative's activation, before or after an action, you can do
      one of these if it is outside enemy control range.

      It regains up to D3 lost wounds.

      Remove all changes to its APL.

      Remove one of its Neutron Fragment, Poison or Terrorchem tokens, before any effect that the
      token has on activation.
  - name: Ammunition Reserve
    once_per: battle
    text: >-
      In one turning point of the battle, you can use Special Issue Ammunition for two Shoot actions
      instead of one. You must pick a different weapon rule for each.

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
          While this operative is in the killzone, you can pay 0CP for one DEATHWATCH strategy ploy
          per battle, and for one DEATHWATCH firefight ploy per battle.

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
        odds: [{always: true, during: [shot], reduce_piercing: 1}]
        text: >-
          When this operative is shot, the weapon's Piercing is 1 lower, so Piercing 1 does nothing.

  - name: Blademaster Veteran
    aliases: [Blademaster, BM]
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
        odds:
          - {always: true, opening_block: true}
          - {always: true, weapons: [Xenophase blade], steady_hit: true}
        text: >-
          When this operative fights or retaliates, you can resolve one success before the usual
          sequence begins. That success must be a block. You can also ignore changes to the Hit of
          its xenophase blade.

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
        odds:
          - {always: true, during: [fighting], weapons: [Heavy thunder hammer], add_rules: [Brutal]}
          - label: After a Charge
            during: [fighting]
            weapons: [Heavy thunder hammer]
            add_rules: [Ceaseless]
        text: >-
          This operative's heavy thunder hammer has Brutal when it fights, but not when it
          retaliates. After this operative performs Charge, the hammer has Ceaseless for the rest of
          that activation or counteraction.
      - name: Aggressive Force
        odds:
          - always: true
            during: [fighting, retaliating]
            reduce_normal_from: 3
            reduce_critical_from: 3
        text: >-
          When this operative fights or retaliates, it takes 1 less damage from Normal or Critical
          Dmg of 3 or more. This isn't cumulative with The Shield That Slays.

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
          STRATEGIC GAMBIT. Pick an enemy that is visible to this operative or within 6" of it, then
          roll a D6. In this turning point's Firefight phase, that enemy can't be activated or
          perform actions until your opponent has finished activating that many operatives, or has
          no other left to activate.
      - name: Auspex Triangulation
        text: >-
          Advanced Auspex Scan costs 0CP if this operative is outside enemy control range and the
          shot's primary target is visible to it. Any friendly operative can be the shooter. A later
          Shoot action in that activation or counteraction benefits from the ploy only if it meets
          both conditions too.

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
    aliases: [Headtaker, HT]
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
        text: >-
          When this operative climbs, the vertical distance counts as 2", whatever the height. When
          it drops, ignore the vertical distance.
      - name: Clandestine Headtaker
        odds: [{during: [fighting], uncounted: true}]
        text: >-
          This operative can Charge while it has a Conceal order. When it fights an enemy, check
          whether this operative was visible to that enemy as the activation or counteraction began.
          If it wasn't, you can follow your first strike with a second strike, before your opponent
          resolves a die.

  - name: Horde-slayer Veteran
    aliases: [Horde-slayer, HS]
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
          This operative can perform Guard during its activation in any killzone. Under the close
          quarters rules, once per turning point, it can immediately Guard again for free after its
          free Shoot action on guard. If it does, it can't counteract in that turning point. If it
          has already counteracted, it can't Guard this second time.
