name: Gellerpox Infected
version: "2026-04"
faction: Chaos
accent: "#9a9448"
search_words: [Nurgle]
aliases: [Gellerpox]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
checked: 2026-12-31
classified: false
playstyle: >-
  Four huge hulks wade into melee among a swarm of small creatures that curse the enemy's gear.
notes:
  - The Mutoid Vermin equipment adds four vermin, in any mix.

selection:
  slots:
    - {count: 1, from: [Vulgrar Thrice-Cursed]}
    - {count: 1, from: [Bloatspawn]}
    - {count: 1, from: [Fleshscreamer]}
    - {count: 1, from: [Lumberghast]}
    - {count: 4, from: [Glitchling]}
    - {count: 3, from: [Mutant]}
    - count: 4
      name: MUTOID VERMIN
      from: [Cursemite, Eyestinger Swarm, Sludge-grub]
      with_equipment: Mutoid Vermin
  repeatable: [MUTOID VERMIN]
  limits:
    - {name: heavy axes, weapons: [Heavy axe], max: 1}
    - {name: improvised weapons, weapons: [Improvised weapon], max: 2}

ready_made:
  operatives:
    - Vulgrar Thrice-Cursed
    - Bloatspawn
    - Fleshscreamer
    - Lumberghast
    - Glitchling
    - Glitchling
    - Glitchling
    - Glitchling
    - Mutant with Heavy axe
    - Mutant with Improvised weapon
    - Mutant with Improvised weapon
    - Cursemite
    - Eyestinger Swarm
    - Eyestinger Swarm
    - Sludge-grub
  equipment: [Mutoid Vermin, Polluted Stockpile, Mutated Symptoms, Plague Bellows]

faction_rules:
  - name: Techno-curse
    text: >-
      As the Select Operatives step ends, pick one TECHNO-CURSE for the battle. It affects each
      enemy within its range of a friendly GELLERPOX INFECTED other than MUTOID VERMIN.

      Barrelwarp reaches 2", or 3" from a GLITCHLING. The enemy's ranged weapons have -1 Atk.

      Screaming Rustspikes reaches enemies in your operative's control range. The enemy takes 1
      damage if it discards any attack dice as fails when fighting or retaliating against a friendly
      GELLERPOX INFECTED.

      Viral Vox-static reaches 3", or 4" from a GLITCHLING. The enemy loses any increases to its
      APL, and can't gain more.
  - name: Revoltingly Resilient
    odds:
      - {always: true, operatives: [NIGHTMARE HULK, MUTANT], shrug_normal_on: 4, shrug_critical_on: 4}
    text: >-
      Roll a D6 for each attack die that deals 3 or more damage to a friendly NIGHTMARE HULK or
      MUTANT. On a 4+, that die deals 1 less damage.
    effects:
      - {operatives: [NIGHTMARE HULK, MUTANT], listed: true}
  - name: Nightmare Hulks
    text: >-
      When your opponent picks a valid target, Light terrain doesn't count as cover for a friendly
      NIGHTMARE HULK. The hulk must still be visible to be picked, and it keeps any cover save.

      Friendly NIGHTMARE HULKS can't perform unique actions. All but VULGRAR THRICE-CURSED pay 1
      more AP for Pick Up Marker and for mission actions other than Operate Hatch.
    effects:
      - {operatives: [NIGHTMARE HULK], listed: true}
  - name: Mutoid Vermin
    text: >-
      MUTOID VERMIN can only perform Charge, Dash, Fall Back (for 1 less AP), Fight, Reposition and
      Shoot, and can only use the weapons on their datacards.

      Vermin can't contest markers or areas. Your opponent's kill or elimination op doesn't count
      them, either as casualties or in your starting number. Leave them out, too, of any VP or
      victory condition that counts operatives who escape, survive or are incapacitated by enemies,
      including the number needed.

      Any operative can move through vermin. Enemies can move within a vermin's control range, and
      can leave it during a Charge. An enemy with only vermin in its control range can still Charge,
      Dash and Reposition.
    effects:
      - {operatives: [MUTOID VERMIN], listed: true}

choices:
  - name: Techno-curse
    options:
      - name: Barrelwarp
        odds: [{during: [shot], enemy_weapon: {add_attacks: -1}}]
        text: >-
          Enemies have -1 Atk on ranged weapons within 2" of a friendly GELLERPOX INFECTED (not
          MUTOID VERMIN), or within 3" of a friendly GLITCHLING.
        effects: &spreaders
          - {excluding: [MUTOID VERMIN], listed: true}
      - name: Screaming Rustspikes
        odds:
          - {always: true, excluding: [MUTOID VERMIN], during: [fighting, retaliating], uncounted: true}
        text: >-
          This curse affects enemies in the control range of a friendly GELLERPOX INFECTED (not
          MUTOID VERMIN). Such an enemy takes 1 damage if it discards any attack dice as fails when
          fighting or retaliating against a friendly GELLERPOX INFECTED.
        effects: *spreaders
      - name: Viral Vox-static
        text: >-
          Enemies lose any increases to their APL, and can't gain more, within 3" of a friendly
          GELLERPOX INFECTED (not MUTOID VERMIN), or within 4" of a friendly GLITCHLING.
        effects: *spreaders
  - name: Engineered
    each: {operatives: [Vulgrar Thrice-Cursed]}
    pick: 2
    optional: true
    options:
      - name: +1 Normal Dmg
        text: This operative's fleshmelded weapons have +1 Normal Dmg.
        effects:
          - {weapons: [Fleshmelded weapons], add_normal_damage: 1}
      - name: +1 Critical Dmg
        text: This operative's fleshmelded weapons have +1 Critical Dmg.
        effects:
          - {weapons: [Fleshmelded weapons], add_critical_damage: 1}
      - name: Balanced
        text: This operative's fleshmelded weapons have Balanced.
        effects:
          - {weapons: [Fleshmelded weapons], add_rules: [Balanced]}
      - name: Brutal
        text: This operative's fleshmelded weapons have Brutal.
        effects:
          - {weapons: [Fleshmelded weapons], add_rules: [Brutal]}
      - name: Lethal 5+
        text: This operative's fleshmelded weapons have Lethal 5+.
        effects:
          - {weapons: [Fleshmelded weapons], add_rules: [Lethal 5+]}
      - name: Rending
        text: This operative's fleshmelded weapons have Rending.
        effects:
          - {weapons: [Fleshmelded weapons], add_rules: [Rending]}

ploys:
  - name: Plagueridden Determination
    kind: strategy
    odds: [{excluding: [MUTOID VERMIN], defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die when a friendly GELLERPOX INFECTED (not MUTOID VERMIN) with an
      Engage order is shot.
  - name: Blessings of Infection
    kind: strategy
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      When a friendly GELLERPOX INFECTED fights or retaliates, you can discard one fail to gain one
      of two benefits. If you rolled at least three fails, you can retain another fail as a normal
      success. If you rolled at least three successes, you can retain a normal success as a critical
      success.
  - name: Drawn to the Hum
    kind: strategy
    text: >-
      Pick an objective marker. A friendly GELLERPOX INFECTED that Charges or Repositions in its
      activation can take +1" Move for the rest of that activation. If it does, that move must
      finish within 2" of the marker.
  - name: Rust Emanations
    kind: strategy
    odds: [{operatives: [NIGHTMARE HULK], during: [fighting], uncounted: true}]
    text: >-
      When a friendly NIGHTMARE HULK is fighting, the enemy's dice that show 3 can't be retained as
      successes.
  - name: Revolting Technology
    kind: firefight
    text: >-
      Use when an enemy shoots a friendly GELLERPOX INFECTED. The shooter's ranged weapons have Hot
      for that sequence. If the weapon already had Hot, you can raise or lower the Hot roll by 1,
      and you can wait to see that roll before using this ploy.
  - name: Barge
    kind: firefight
    text: >-
      Use before or after an action in a friendly NIGHTMARE HULK's activation or counteraction. For
      the rest of that activation or counteraction, the hulk can move through enemies and their
      control ranges. It can also start a Charge or Reposition in an enemy's control range and move
      out of that range. The move's other requirements still apply.
  - name: Putrescent Demise
    kind: firefight
    odds: [{excluding: [MUTOID VERMIN], during: [fighting, retaliating], uncounted: true}]
    text: >-
      Use when a friendly GELLERPOX INFECTED (not MUTOID VERMIN) is incapacitated, before you remove
      it. Every enemy that is visible to your operative and within 2" takes 1 damage, or D3 damage
      if your operative is a NIGHTMARE HULK.
  - name: Frightening Onslaught
    kind: firefight
    text: >-
      Use after a friendly NIGHTMARE HULK performs Fight, unless it is incapacitated. The hulk can
      at once Fight again for free, against the same enemy or another. This overrides action
      restrictions.

equipment:
  - name: Mutoid Vermin
    text: >-
      Once you have revealed this, four MUTOID VERMIN join your kill team for the battle: any mix of
      CURSEMITE, EYESTINGER SWARM and SLUDGE-GRUB.
  - name: Polluted Stockpile
    text: >-
      Roll 2D6 once you have revealed this equipment. Your opponent loses one of their equipment
      options: you choose which on a 7+, and they choose otherwise. They can't select the lost
      option again in this game, such as in a Scouting step. You can't select Polluted Stockpile
      after the Select Operatives step.
  - name: Mutated Symptoms
    once_per: battle
    odds:
      - {label: Barrelwarp, during: [shot], enemy_weapon: {add_attacks: -1}}
      - {label: Screaming Rustspikes, during: [fighting, retaliating], uncounted: true}
    text: >-
      Once per battle, as you activate a friendly GELLERPOX INFECTED, you can give that operative a
      second, different TECHNO-CURSE for the rest of the turning point. A rule that applies your
      chosen TECHNO-CURSE to an enemy, such as Spread the Glorious Gifts, applies the second curse
      too.
  - name: Plague Bellows
    odds: [{operatives: [NIGHTMARE HULK], during: [shot], uncounted: true}]
    text: >-
      When a friendly NIGHTMARE HULK is shot from over 6" away, one defence die showing 3 can be
      retained as a normal success.
    effects:
      - operatives: [NIGHTMARE HULK]
        line: When it is shot from over 6" away, one defence die showing 3 is a normal success.

weapon_rules:
  - name: Engineered
    text: >-
      As the Select Operatives step ends, give this weapon up to two of these for the battle: +1
      Normal Dmg, +1 Critical Dmg, Balanced, Brutal, Lethal 5+, Rending.
  - name: Feast
    odds: [{always: true, against: {wounded: true}, add_attacks: 1, add_rules: [Lethal 5+]}]
    text: This weapon has +1 Atk and Lethal 5+ against a wounded operative.
  - name: Swipe
    text: >-
      After each Fight action with this profile, its user can at once Fight with the profile again
      for free, unless the user is incapacitated. This overrides action restrictions. The profile
      can be used against each enemy in the user's control range only once per activation or
      counteraction, so the free Fights stop when all have been fought.

weapon_aliases:
  Mutant claws & tentacles: Mutant claw & tentacles

operatives:
  - name: Vulgrar Thrice-Cursed
    aliases: [Vulgrar]
    apl: 2
    move: 5"
    save: 5+
    wounds: 21
    base: 40
    keywords: [GELLERPOX INFECTED, CHAOS, NIGHTMARE HULK, LEADER, VULGRAR THRICE-CURSED]
    ranged:
      - Pyregut (standard) | 5 | 2+ | 3/3 | Range 6", Saturate, Torrent 2"
      - Pyregut (deluge) | 5 | 2+ | 3/3 | Range 4", Saturate, Seek Light
    melee:
      - Fleshmelded weapons | 5 | 3+ | 4/5 | Engineered
    abilities:
      - name: Spread the Glorious Gifts
        once_per: battle
        text: >-
          STRATEGIC GAMBIT, once per battle. Put a Techno-curse token on an objective marker that
          this operative controls. Neither this operative nor the marker can be in an enemy's
          control range. From then on, your TECHNO-CURSE affects any enemy with that marker in its
          control range, with an extra effect.

          Barrelwarp has no extra effect.

          Screaming Rustspikes deals 2 damage instead of 1.

          Viral Vox-static gives an enemy that is activated there -1 APL for that activation.

  - name: Bloatspawn
    apl: 2
    move: 5"
    save: 5+
    wounds: 20
    base: 40
    keywords: [GELLERPOX INFECTED, CHAOS, NIGHTMARE HULK, BLOATSPAWN]
    ranged:
      - Mutant tentacles | 5 | 4+ | 3/4 | Range 3", Torrent 1"
    melee:
      - Mutant claw & tentacles (slashing) | 6 | 4+ | 3/4
      - Mutant claw & tentacles (swiping) | 4 | 4+ | 3/4 | Swipe
    abilities:
      - name: Tentacled Grasp
        text: >-
          When an enemy in this operative's control range would Fall Back, you can roll a D6. On a
          4+ (3+ if the enemy's Wounds stat is 8 or less), that enemy can't Fall Back in this
          activation or counteraction, and loses the AP that it spent.

  - name: Fleshscreamer
    apl: 2
    move: 5"
    save: 5+
    wounds: 20
    base: 40
    keywords: [GELLERPOX INFECTED, CHAOS, NIGHTMARE HULK, FLESHSCREAMER]
    melee:
      - Mutant fist and cleaver (lopping blow) | 1 | 3+ | 8/9 | Lethal 5+
      - Mutant fist and cleaver (slashing) | 5 | 4+ | 5/6
    abilities:
      - name: Horrifying Shrieking
        text: >-
          Enemies within 3" of this operative pay 1 more AP for Pick Up Marker and mission actions.
          If any of them contests a marker, the enemies' total APL for control of that marker counts
          as 1 lower. This is cumulative with APL changes.

  - name: Lumberghast
    apl: 2
    move: 5"
    save: 5+
    wounds: 20
    base: 40
    keywords: [GELLERPOX INFECTED, CHAOS, NIGHTMARE HULK, LUMBERGHAST]
    melee:
      - Mutant claw | 4 | 4+ | 6/7 | Brutal
    abilities:
      - name: Spiked Charger
        odds: [{during: [fighting], charge_d3_plus: 0}]
        text: >-
          When this operative ends a Charge move, you can deal D3 damage to every enemy in its
          control range, rolling for each.

  - name: Glitchling
    apl: 2
    move: 6"
    save: 6+
    wounds: 3
    base: 25
    keywords: [GELLERPOX INFECTED, CHAOS, GLITCHLING]
    ranged:
      - Diseased effluence | 4 | 4+ | 2/2 | Range 6"
    melee:
      - Diseased nippers | 3 | 4+ | 1/2
    abilities:
      - name: Daemonic
        odds: [{always: true, reduce_piercing: 3}]
        text: Ignore Piercing when this operative is shot.
      - name: Small
        text: >-
          This operative can't perform unique actions, and can only use the weapons on its datacard.
          While in cover with a Conceal order, it can't be picked as a valid target. This overrides
          every other rule (such as Seek and Vantage terrain), except being within 2" of the
          shooter.
        effects:
          - {on_equipment: Explosive Grenades, line: GLITCHLINGS and MUTOID VERMIN can't use them.}
          - on_equipment: Utility Grenades
            line: GLITCHLINGS, NIGHTMARE HULKS and MUTOID VERMIN can't use them.
      - name: Group Activation
        text: >-
          When this operative is expended, you must next activate another ready friendly GLITCHLING,
          if you have one. Your opponent activates after that, so this rule never gives more than
          two activations in a row.

  - name: Mutant
    apl: 2
    move: 5"
    save: 5+
    wounds: 7
    base: 25
    keywords: [GELLERPOX INFECTED, CHAOS, MUTANT]
    ranged:
      - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Limited 1, Saturate
    melee:
      - Heavy axe | 3 | 4+ | 4/5 | Brutal
      - Improvised weapon | 4 | 4+ | 3/4 | Ceaseless
    options:
      - Heavy axe or Improvised weapon
    abilities:
      - name: Gellercaust Masks
        odds: [{always: true, crits_as_normal: true}]
        text: >-
          When an attack die would deal Critical Dmg to this operative, you can have it deal Normal
          Dmg instead.
      - name: Group Activation
        text: >-
          When this operative is expended, you must next activate another ready friendly MUTANT, if
          you have one. Your opponent activates after that, so this rule never gives more than two
          activations in a row.

  - name: Cursemite
    apl: 2
    move: 6"
    save: 6+
    wounds: 2
    base: 25
    keywords: [GELLERPOX INFECTED, CHAOS, MUTOID VERMIN, CURSEMITE]
    ignored_by_kill_op: true
    melee:
      - Bloodsucking proboscis | 2 | 4+ | 2/3 | Rending, Feast
    abilities:
      - &vermin-activation
        name: Group Activation
        text: >-
          When this operative is expended, you must next activate another ready friendly MUTOID
          VERMIN, if you have one. Your opponent activates after that, so this rule never gives more
          than two activations in a row.

  - name: Eyestinger Swarm
    apl: 2
    move: 6"
    save: 6+
    wounds: 2
    base: 25
    keywords: [GELLERPOX INFECTED, CHAOS, MUTOID VERMIN, EYESTINGER SWARM]
    ignored_by_kill_op: true
    ranged:
      - Swarm | 5 | 6+ | 0/0 | Range 6", Stun
    melee:
      - Sting | 5 | 5+ | 1/2 | Shock
    abilities:
      - *vermin-activation

  - name: Sludge-grub
    apl: 2
    move: 4"
    save: 6+
    wounds: 2
    base: 25
    keywords: [GELLERPOX INFECTED, CHAOS, MUTOID VERMIN, SLUDGE-GRUB]
    ignored_by_kill_op: true
    ranged:
      - Acid spit | 4 | 4+ | 2/2 | Range 6", 1" Devastating 1, Piercing 1
    melee:
      - Fanged maw | 2 | 4+ | 1/3
    abilities:
      - name: Caustic Demise
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          When this operative is incapacitated, before you remove it, roll a D6 for each enemy that
          is visible to it and within 2". On a 4+, that enemy takes 1 damage.
      - *vermin-activation
