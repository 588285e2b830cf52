name: Ratlings
version: "2026-04"
faction: Imperium
search_words: [Astra Militarum, Imperial Guard]
aliases: [Ratling]
featured: true
archetypes: [Security, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - A rifle is any ranged weapon with “rifle” in its name, and that covers all of its profiles.
faq:
  - question: Does taking a free ploy in place of an OGRYN or BULLGRYN make the team smaller?
    answer: >-
      No. It is always one FIXER and ten others. Three of the ten may be OGRYN or BULLGRYN. Each
      of those three places that a different operative takes also earns one ploy at 0CP for the
      battle.

selection:
  slots:
    - {count: 1, from: [Fixer]}
    - count: 10
      name: operatives besides the FIXER
      from: [Battlemutt, Bullgryn, Ogryn, Big Shot, Bomber, Hardbit, Raider, Sneak, Sniper,
             Spotter, Stashmaster, Vox-thief]
  repeatable: [Bullgryn, Ogryn, Sniper]
  limits:
    - {operatives: [Ogryn, Bullgryn], max: 3, free_ploy_per_unused: true}
  extra_equipment:
    - {operative: Fixer, because: Munitorum Contacts}

ready_made:
  operatives:
    - Fixer with Sniper rifle
    - Bullgryn with Power maul, Slabshield
    - Ogryn
    - Big Shot
    - Bomber
    - Hardbit
    - Raider
    - Sneak
    - Spotter
    - Stashmaster
    - Vox-thief
  free_ploys: [Crack Shots]
  equipment: [Purloined Rations, Lucky Round, Improvised Armour, Ammo Cache, Mines]

faction_rules:
  - name: Scarper
    each_operative: true
    once_per: turning point
    text: >-
      When an enemy's activation ends, and before anyone else activates, one friendly RATLING (not
      a BULLGRYN, OGRYN or SNEAK) can Dash for free. It must finish more than 3" from every enemy,
      or else visible to none of them. Each operative can do so once per turning point, and never
      after the turning point's last activation.
    effects:
      - {excluding: [Bullgryn, Ogryn, Sneak], listed: true}

ploys:
  - name: Sniper Positions
    kind: strategy
    text: >-
      The stationary profile of a friendly RATLING's rifle has Silent while that operative is
      within 1" of Heavy terrain and more than 6" from every enemy.
  - name: Shifty
    kind: strategy
    text: >-
      A friendly RATLING (not an OGRYN or BULLGRYN) that has a Conceal order and is in cover can't
      be picked as a valid target. This overrides every other rule (Vantage terrain, say)
      except being within 2".
  - name: Crack Shots
    odds: {weapon_words: [rifle], add_rules: [Balanced]}
    kind: strategy
    text: >-
      A friendly RATLING's rifle has Balanced when it shoots an enemy more than 6" away, if it is
      counteracting or has not performed Charge, Fall Back or Reposition this activation. It can
      still perform those after shooting.
  - name: Frontline Assault
    odds: {operatives: [Bullgryn, Ogryn], add_rules: [Balanced]}
    kind: strategy
    text: >-
      A friendly BULLGRYN's or OGRYN's weapons have Balanced when it shoots, fights or retaliates
      while within your opponent's territory or within 3" of an objective marker.
  - name: Survival Instincts
    kind: firefight
    text: >-
      Use as you allocate a die to block, while an enemy shoots or fights a friendly RATLING (not
      an OGRYN or BULLGRYN). A normal success can block one unresolved critical success. A
      critical success can block two unresolved successes of either kind.
  - name: Larcenous
    kind: firefight
    text: >-
      Use in the activation of a friendly RATLING (not an OGRYN or BULLGRYN). For the rest of it,
      Pick Up Marker and mission actions that need control of a marker only need the operative to
      contest it, and enemies in its control range don't stop those actions.
  - name: Sharpshot
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly RATLING's Shoot action with a rifle. You can
      pick an enemy even if other friendly RATLINGS are in its control range.
  - name: Shoot and Hide
    kind: firefight
    text: >-
      Use after a friendly RATLING with an Engage order performs Shoot with a rifle. You can switch
      it to Conceal if it is more than 3" from every enemy, or visible to none of them.

equipment:
  - name: Purloined Rations
    once_per: turning point
    text: >-
      Once per turning point, after rolling attack dice for a friendly RATLING shooting a rifle,
      you can improve that rifle's Hit by 1 for the sequence. The change counts at once, even
      mid-action.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: Once per turning point, after rolling, improve a rifle's Hit by 1.
  - name: Stolen Goods
    opening_roll: [{text: lose 1CP, cp: -1}, {text: gain 1CP, cp: 1}, {text: they lose 1CP}]
    text: >-
      Roll a D3 as the Select Operatives step ends. 1: you lose 1CP. 2: you gain 1CP. 3: your
      opponent loses 1CP.
  - name: Lucky Round
    odds: {weapon_words: [rifle], add_rules: [Severe]}
    once_per: turning point
    text: >-
      Once per turning point, after rolling attack dice for a friendly RATLING shooting a rifle,
      you can give that weapon Severe for the sequence.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: Once per turning point, after rolling, a rifle gains Severe.
  - name: Improvised Armour
    odds: {operatives: [Bullgryn, Ogryn], critical_save: 5, always: true}
    text: When a friendly BULLGRYN or OGRYN is shot, its defence dice are critical successes on 5+.
    effects:
      - operatives: [Bullgryn, Ogryn]
        line: When it is shot, defence dice of 5+ are critical successes.

operatives:
  - name: Fixer
    apl: 2
    move: 5"
    save: 5+
    wounds: 7
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, LEADER, FIXER]
    ranged:
      - Battle rifle | 4 | 2+ | 3/4
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    options:
      - Battle rifle or Sniper rifle
    abilities:
      - name: Munitorum Contacts
        text: Your kill team can take one extra equipment option.
      - name: Target Designation
        odds: {weapon_words: [rifle], add_rules: [Lethal 5+]}
        text: >-
          STRATEGIC GAMBIT. Pick any enemy. For the rest of the turning point, friendly RATLINGS'
          rifles have Lethal 5+ when shooting it.

  - name: Battlemutt
    apl: 2
    move: 6"
    save: 5+
    wounds: 4
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, BATTLEMUTT]
    melee:
      - Bite | 4 | 3+ | 2/4
    abilities:
      - name: Early Warning
        once_per: turning point
        text: >-
          Once per turning point, you can interrupt after an enemy's action in which it moved or
          was set up. Each friendly RATLING (not an OGRYN or BULLGRYN) within 6" of this operative
          and within 2" of that enemy can Dash or Fall Back for free, up to 3". You pick which for
          each, and who goes first. Each must finish more than 2" from every enemy, or else visible
          to none of them; one that can't do so doesn't move.
      - name: Beast
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight and Reposition, and its only weapons
          are those on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: The BATTLEMUTT can't use them.}
          - {on_equipment: Utility Grenades, line: The BATTLEMUTT can't use them.}

  - name: Bullgryn
    apl: 2
    move: 6"
    save: 4+
    wounds: 16
    base: 40
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, BULLGRYN]
    ranged:
      - Grenadier gauntlet | 4 | 4+ | 3/5 | Blast 2"
    melee:
      - Power maul | 4 | 3+ | 4/6 | Shock
      - Brute shield | 4 | 3+ | 3/4
      - Slabshield | 4 | 4+ | 3/4
    options:
      - Grenadier gauntlet or Power maul; Brute shield or Slabshield
    abilities:
      - name: Shield
        text: >-
          With a slabshield, its Save is 3+. With a brute shield, each of your blocks can stop two
          unresolved successes, not one, when it fights or retaliates.
        effects:
          - {weapons: [Slabshield], save: 3}
      - &brute
        name: Brute
        text: >-
          While it has a Conceal order, Light terrain is no cover for it when your opponent picks a
          valid target. It must still be visible, and it keeps any cover save.
      - &slow-witted
        name: Slow-witted
        text: Pick Up Marker and mission actions, other than Operate Hatch, cost it 1 more AP.

  - name: Ogryn
    apl: 2
    move: 6"
    save: 5+
    wounds: 16
    base: 40
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, OGRYN]
    ranged:
      - Ripper gun | 4 | 3+ | 4/5 | Range 8", Punishing
    melee:
      - Bayonet | 4 | 3+ | 4/5
    abilities:
      - name: Bayonet Charge
        text: When it ends a Charge move, you can deal D3+1 damage to one enemy in its control range.
      - *brute
      - *slow-witted

  - name: Big Shot
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 28
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, BIG SHOT]
    ranged:
      - Tankstopper rifle (mobile) | 4 | 3+ | 4/4 | Devastating 1, Heavy (Dash only), Piercing 1
      - Tankstopper rifle (stationary) | 4 | 2+ | 4/2 | Devastating 4, Heavy, Piercing 1, Severe
    melee:
      - Fists | 3 | 5+ | 1/2

  - name: Bomber
    apl: 2
    move: 5"
    save: 4+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, BOMBER]
    ranged:
      - Explosive arsenal | 5 | 3+ | 4/5 | Range 3", Blast 1", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Bionic arm | 3 | 5+ | 3/4
    abilities:
      - name: Tripwire
        text: >-
          With your equipment before the battle, you can place up to two Tripwire markers wholly
          within your territory, more than 2" from other markers, access points and Accessible
          terrain. The first time one is in an enemy's control range, remove it: that enemy has
          -1 APL until its next activation ends, and any action it is performing stops, fulfilled
          or not. If it can't be placed there, move it as little as needed.
      - name: Mine
        text: >-
          Your Mines (universal equipment) deal 2D3+3 damage instead. Friendly RATLINGS, other than
          OGRYN and BULLGRYN, neither trigger them nor take their damage. This overrides the usual
          rules for mines.
        effects:
          - on_equipment: Mines
            line: >-
              With your BOMBER they deal 2D3+3 damage, and ignore friendly RATLINGS other than OGRYN
              and BULLGRYN.

  - name: Hardbit
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, HARDBIT]
    ranged:
      - Battle rifle | 4 | 3+ | 3/4
    melee:
      - Combat knife | 3 | 3+ | 3/5 | Balanced
    abilities:
      - name: Hunter
        text: >-
          It can Charge with a Conceal order. If it does so in its activation, its combat knife has
          +1 Atk and Brutal for the rest of that activation.
      - name: Lie in Wait
        text: >-
          When it retaliates with Light or Heavy terrain in its control range, you resolve the
          first attack die, not the attacker.

  - name: Raider
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, RAIDER]
    ranged:
      - Suppressed sniper rifle (mobile) | 4 | 3+ | 3/4 | Silent
      - Suppressed sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 2, Heavy, Silent
    melee:
      - Dagger | 3 | 4+ | 2/3
    abilities:
      - name: Grappling Hook
        text: You can count any climb up that it makes as 2" vertically, however high it is.
      - name: Slingshot
        ap: 1
        text: >-
          Pick a point on terrain that is visible to this operative and within 6" of it. Set the
          operative up again where it can be placed, wholly within 6" horizontally of the point,
          outside enemy control range and with the point visible to it. This counts as a Reposition.
          Not while in an enemy's control range, nor in the same activation as Charge, Fall Back or
          Shoot, before or after.

  - name: Sneak
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, SNEAK]
    ranged:
      - Suppressed sniper rifle (mobile) | 4 | 3+ | 3/4 | Silent
      - Suppressed sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 2, Heavy, Silent
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Evade
        once_per: turning point
        text: >-
          Once per turning point, you can interrupt after any enemy action for this operative to
          Dash for free. It has this in place of Scarper.
      - name: Optics
        ap: 1
        text: >-
          Until its next activation starts, when it shoots, enemies can't be obscured and its
          suppressed sniper rifle (stationary) has Lethal 5+. Not while in an enemy's control
          range.

  - name: Sniper
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, SNIPER]
    ranged:
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2

  - name: Spotter
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, SPOTTER]
    ranged:
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Spot
        ap: 1
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point,
          each time a friendly RATLING within 3" of this operative shoots that enemy, you can give
          the shooter's ranged weapons Seek Light and stop that enemy being obscured. Not while in
          an enemy's control range.

  - name: Stashmaster
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, STASHMASTER]
    ranged:
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Light-fingered
        text: >-
          Once in each of its activations, Pick Up Marker, Place Marker or a mission action costs it
          1 less AP.
      - name: Well Stocked
        text: If you take the Ammo Cache (universal equipment), you can set up one extra marker.
        effects:
          - {on_equipment: Ammo Cache, line: With your STASHMASTER you can set up two markers.}

  - name: Vox-thief
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, VOX-THIEF]
    ranged:
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Intercept Communications
        ap: 1
        text: >-
          SUPPORT. Pick another friendly RATLING that is visible to this operative and within 6" of
          it. The one you pick has +1 APL until its next activation ends. Not while this operative
          is in an enemy's control range.
