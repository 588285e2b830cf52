name: Ratlings
version: "2025-04"
faction: Imperium
accent: "#7d8a3e"
search_words: [Astra Militarum, Imperial Guard]
aliases: [Ratling]
featured: true
archetypes: [Security, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The team rules, version 1.1 of April 2025.
checked: 2026-12-31
classified: true
playstyle: >-
  Fragile snipers shoot from afar and scurry out of reach, while up to three Ogryns hold the line.
notes:
  - A rifle is any ranged weapon with “rifle” in its name, and that covers all of its profiles.
faq:
  - question: Does taking a free ploy in place of an OGRYN or BULLGRYN make the team smaller?
    answer: >-
      No. It is always one FIXER and ten others. Three of the ten may be OGRYN or BULLGRYN. Each
      of those three places that a different operative takes also earns one ploy at 0CP for the
      battle.
  - question: What does Scarper mean by not being used after consecutive enemy activations?
    answer: >-
      Every enemy activation is followed by a chance to Scarper. If you take one, you have to let
      the next one go.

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
      After each enemy activation, and before the next operative activates, one friendly RATLING
      operative (not a BULLGRYN, OGRYN or SNEAK) can Dash for free. It must finish more than 3" from
      every enemy, or else visible to none of them. Each operative can Scarper once per turning
      point, and none can after the turning point's last activation. You can't use Scarper after
      consecutive enemy activations: each time you use it, skip your next chance in that turning
      point.
    effects:
      - {excluding: [Bullgryn, Ogryn, Sneak], listed: true}

ploys:
  - name: Sniper Positions
    kind: strategy
    text: >-
      While a friendly RATLING operative has Heavy terrain in its control range and is more than 6"
      from every enemy, its rifle's stationary profile has Silent.
  - name: Shifty
    kind: strategy
    text: >-
      A friendly RATLING operative (not an OGRYN or BULLGRYN) that is in cover with a Conceal order
      can't be picked as a valid target, except from within 2". This overrides every other rule,
      such as Vantage terrain.
  - name: Crack Shots
    odds: {weapon_words: [rifle], add_rules: [Balanced]}
    kind: strategy
    text: >-
      A friendly RATLING operative's rifle has Balanced against an enemy more than 6" away, if the
      shooter is counteracting or has not performed Charge, Fall Back or Reposition in this
      activation. The shooter can still perform those actions afterwards.
  - name: Frontline Assault
    odds: {operatives: [Bullgryn, Ogryn], add_rules: [Balanced]}
    kind: strategy
    text: >-
      A friendly BULLGRYN's or OGRYN's weapons have Balanced when it shoots, fights or retaliates
      from within 3" of an objective marker or from within your opponent's territory.
  - name: Survival Instincts
    odds: [{excluding: [Bullgryn, Ogryn], during: [shot, retaliating], upgraded_block: true}]
    kind: firefight
    text: >-
      Use as you allocate a die to block, when an enemy is shooting or fighting a friendly RATLING
      operative (not an OGRYN or BULLGRYN). Your normal success can then block an unresolved
      critical success, or your critical success can block two unresolved successes of either kind.
  - name: Larcenous
    kind: firefight
    text: >-
      Use during the activation of a friendly RATLING operative (not an OGRYN or BULLGRYN). For the
      rest of that activation, it only has to contest a marker to perform Pick Up Marker or a
      mission action that needs control of the marker. It can do so even with an enemy in its
      control range.
  - name: Sharpshot
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly RATLING operative's Shoot action with a rifle.
      You can pick an enemy even if other friendly RATLING operatives are in that enemy's control
      range.
  - name: Shoot and Hide
    kind: firefight
    text: >-
      Use after a friendly RATLING operative with an Engage order performs Shoot with a rifle. If
      the shooter is more than 3" from every enemy, or visible to none of them, you can change its
      order to Conceal.

equipment:
  - name: Purloined Rations
    odds:
      - {one_of: rifle-kit, weapon_words: [rifle], improve_hit: 1}
    once_per: turning point
    text: >-
      Once per turning point, as you activate a friendly RATLING operative (not a BATTLEMUTT,
      BULLGRYN or OGRYN), you can improve its rifle's Hit by 1 for that activation.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: Once per turning point, on activation, improve a rifle's Hit by 1.
  - name: Stolen Goods
    opening_roll: [{text: lose 1CP, cp: -1}, {text: gain 1CP, cp: 1}, {text: they lose 1CP}]
    text: >-
      Roll a D3 as the Select Operatives step ends. On a 1, you lose 1CP. On a 2, you gain 1CP. On a
      3, your opponent loses 1CP.
  - name: Lucky Round
    odds:
      - {one_of: rifle-kit, weapon_words: [rifle], add_rules: [Severe], aura: true}
    once_per: turning point
    text: >-
      Once per turning point, after rolling attack dice for a friendly RATLING operative shooting a
      rifle, you can give that rifle Severe for the sequence. You can't if you used Purloined
      Rations in this activation.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: >-
          Once per turning point, after rolling, a rifle gains Severe (not if you used Purloined
          Rations this activation).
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
        tokens: [{name: Designated Target, held_by: enemy, resets: true}]
        odds: {aura: true, weapon_words: [rifle], add_rules: [Lethal 5+]}
        text: >-
          STRATEGIC GAMBIT. Pick an enemy visible to this operative. For the rest of the turning
          point, friendly RATLING operatives' rifles have Lethal 5+ against that enemy.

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
          Once per turning point, you can interrupt an enemy's activation or counteraction after an
          action in which that enemy moved. Each friendly RATLING operative (not an OGRYN or
          BULLGRYN) that is within 6" of this operative and within 2" of that enemy can at once Dash
          or Fall Back for free, moving up to 3". You choose the action for each, and who moves
          first. Each must finish more than 2" from every enemy, or else visible to none of them;
          one that can't do so stays where it is.
      - name: Beast
        text: >-
          This operative can perform only Charge, Dash, Fall Back, Fight and Reposition, and can use
          only the weapons on its datacard.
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
        odds: [{always: true, carrying: [Brute shield], blocks: 2}]
        text: >-
          With a slabshield, this operative's Save is 3+. With a brute shield, each of your blocks
          can block two unresolved successes, not one, when this operative fights or retaliates.
        effects:
          - {weapons: [Slabshield], save: 3}
      - &brute
        name: Brute
        text: >-
          While this operative has a Conceal order, Light terrain doesn't count as cover for it when
          your opponent picks a valid target. It must still be visible to be picked, and it keeps
          any cover save.
      - &slow-witted
        name: Slow-witted
        text: >-
          Pick Up Marker and mission actions, other than Operate Hatch, cost this operative 1 more
          AP.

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
        odds: [{during: [fighting], charge_d3_plus: 1}]
        text: >-
          Each time this operative ends a Charge move, you can inflict D3+1 damage on one enemy in
          its control range.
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
      - Sniper rifle (mobile) | 4 | 4+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Bionic arm | 3 | 5+ | 3/4
    abilities:
      - name: Tripwire
        text: >-
          As you set up equipment before the battle, you can place up to two Tripwire markers. Each
          must be wholly within your territory, and over 2" from access points, Accessible terrain
          and other markers.

          The first time a Tripwire marker is in an enemy's control range, remove that marker. That
          enemy has -1 APL until the end of its next activation, and any action it is performing
          ends, even if unfinished. If the enemy can't be placed where it stopped, move it the least
          distance needed.
      - name: Mine
        text: >-
          Your Mines (universal equipment) inflict 2D3+3 damage in place of their usual damage.
          Friendly RATLING operatives, other than OGRYN and BULLGRYN, neither trigger them nor take
          damage from them.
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
        odds: [{weapons: [Combat knife], during: [fighting], add_attacks: 1, add_rules: [Brutal]}]
        text: >-
          This operative can Charge while it has a Conceal order. If it makes such a Charge in its
          activation, its combat knife has +1 Atk and Brutal for the rest of that activation.
      - name: Lie in Wait
        odds: [{strikes_first: true}]
        text: >-
          When this operative retaliates with Light or Heavy terrain in its control range, you
          resolve the first attack die instead of the attacker.

  - name: Raider
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, RAIDER]
    ranged:
      - Suppressed sniper rifle (mobile) | 4 | 4+ | 3/4 | Silent
      - Suppressed sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 1, Heavy, Silent
    melee:
      - Dagger | 3 | 4+ | 2/3
    abilities:
      - name: Grappling Hook
        text: >-
          Each time this operative climbs up, you can count the climb as 2" vertically, however high
          it is.
      - name: Slingshot
        ap: 1
        text: >-
          Pick a point on terrain that is visible to this operative, higher than it and within 6" of
          it horizontally. Take the point's height to the nearest inch (5" at most) and add 1". Set
          this operative up again wholly within that distance of the point horizontally, outside
          enemy control range and with the point visible to it.

          Slingshot counts as a Reposition. This operative can't perform it while in an enemy's
          control range, or in the same activation as Charge, Fall Back or Shoot (before or after).

  - name: Sneak
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, SNEAK]
    ranged:
      - Suppressed sniper rifle (mobile) | 4 | 4+ | 3/4 | Silent
      - Suppressed sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 1, Heavy, Silent
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Evade
        once_per: turning point
        text: >-
          Once per turning point, after an enemy performs an action, you can interrupt its
          activation or counteraction, and this operative can at once Dash for free. This operative
          can't use Scarper.
      - name: Optics
        odds: [{never_obscured: true}]
        ap: 1
        text: >-
          Until this operative's next activation starts, enemies that it shoots can't be obscured.
          This operative can't do this while in an enemy's control range.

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
      - Sniper rifle (mobile) | 4 | 4+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Spot
        odds: [{aura: true, never_obscured: true}]
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        text: >-
          SUPPORT. Pick an enemy visible to this operative. Once this turning point, when a friendly
          RATLING operative within 3" of this operative shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. This operative
          can't Spot while in an enemy's control range.

  - name: Stashmaster
    apl: 2
    move: 5"
    save: 5+
    wounds: 6
    base: 25
    keywords: [RATLING, IMPERIUM, ASTRA MILITARUM, STASHMASTER]
    ranged:
      - Sniper rifle (mobile) | 4 | 4+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Light-fingered
        text: >-
          Once in each of this operative's activations, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Well Stocked
        text: >-
          If you take the Ammo Cache (universal equipment), you can set up a second Ammo Cache
          marker.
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
      - Sniper rifle (mobile) | 4 | 4+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 5+ | 1/2
    abilities:
      - name: Intercept Communications
        ap: 1
        text: >-
          SUPPORT. Pick another friendly RATLING operative that is within 6" of this operative and
          visible to it. The one you pick has +1 APL until the end of its next activation. This
          operative can't do this while in an enemy's control range.
