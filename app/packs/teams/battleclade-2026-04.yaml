name: Battleclade
version: "2026-04"
faction: Imperium
accent: "#b5482a"
search_words: [Adeptus Mechanicus, AdMech]
prefixes: [Battleclade]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys and the faction rule as of May 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Two tech-priests direct eight slow servitors, passing power between them for extra actions.
notes:
  - >-
    The SERVITOR UNDERSEER doesn't have the SERVITOR keyword.
  - >-
    TRANSFER POWER costs 1AP. It no longer lowers APL, though some roster builders still say it
    does.

selection:
  slots:
    - {count: 1, from: [Technoarcheologist]}
    - {count: 1, from: [Servitor Underseer]}
    - count: 8
      name: SERVITORS
      from: [Auto-proxy Servitor, Breacher Servitor, Combat Servitor, Gun Servitor,
             Technomedic Servitor]
  repeatable: [Combat Servitor, Gun Servitor]
  limits:
    - {operatives: [Gun Servitor], different_loadouts: true}
    - {weapons: [Meltagun], max: 1}
    - {weapons: [Incendine igniter], max: 3, name: incendine igniters}

ready_made:
  operatives:
    - Technoarcheologist
    - Servitor Underseer
    - Auto-proxy Servitor
    - Breacher Servitor
    - Combat Servitor with Meltagun
    - Combat Servitor with Incendine igniter
    - Combat Servitor with Phosphor blaster
    - Gun Servitor with Heavy arc rifle
    - Gun Servitor with Heavy bolter
    - Technomedic Servitor
  equipment: [Covert Guises, Electromantic Capacitors, Neurocyclic Reserve Cells, Ladders]

faction_rules:
  - name: Noospheric Network
    text: >-
      Once in each friendly SERVITOR's activation, before or after an action, you can spend 1AP to
      TRANSFER POWER. When that activation ends, one other friendly SERVITOR can NETWORK COUNTERACT,
      and then your opponent activates.

      To NETWORK COUNTERACT, pick that SERVITOR's order. It can then perform one 1AP action for
      free, moving at most 2". This is a counteraction, but the SERVITOR needn't be expended or have
      an Engage order. If it is ready, it can still activate later. For the rest of the turning
      point, it can neither counteract nor NETWORK COUNTERACT again.

      An operative whose APL is currently below 2 can't TRANSFER POWER or NETWORK COUNTERACT.
    effects:
      - {operatives: [SERVITOR], listed: true}

ploys:
  - name: Noospheric Possession
    kind: strategy
    odds: [{operatives: [SERVITOR], add_rules: [Accurate 1]}]
    text: >-
      SUPPORT. A friendly SERVITOR's weapons have Accurate 1 while it is within 6" of your
      AUTO-PROXY or SERVITOR UNDERSEER. A Comms Device adds its 3" only if the operative that you
      measure from controls that marker.
  - name: Duty of Reclamation
    kind: strategy
    text: >-
      Once per action, Command Re-roll costs 0CP for an attack or defence die of a friendly
      BATTLECLADE operative that is contesting an objective marker or one of your mission markers.
  - name: Incantation of the Iron Soul
    kind: strategy
    odds: [{shrug_normal_on: 4, shrug_critical_on: 4}]
    text: >-
      Roll a D6 each time a friendly BATTLECLADE operative takes 3 or more damage from one attack
      die. On a 4+ it takes 1 less.
  - name: Prioritised Acquisition
    kind: strategy
    odds: [{weapon_kind: melee, add_attacks: 1, attacks_limit: 4}]
    text: >-
      Pick an objective marker or one of your mission markers. While any friendly BATTLECLADE
      operative contests that marker, your total APL for controlling it counts as 1 higher. This is
      cumulative with changes to APL stats. Friendly BATTLECLADE operatives within 3" of that marker
      have +1 Atk on their melee weapons, to a maximum of 4.
  - name: System Exorcism
    kind: firefight
    text: >-
      Use this just before you activate a friendly BATTLECLADE operative. It loses one effect or
      stat change that your opponent gave it, such as a Poison token, -1 APL or a ban on activating.
      Then activate it. This can't restore wounds, cancel the effects of being injured or remove a
      mission pack's rule.
  - name: Remote Access
    kind: firefight
    text: >-
      Use this in a friendly TECH-PRIEST's activation. Once in that activation, it can do one of
      these.

      It can perform a mission action on a marker within 4" of it that would normally have to be in
      its control range. No enemy may be contesting that marker, but ignore enemies that are in the
      control range of other friendly BATTLECLADE operatives.

      It can perform Operate Hatch on an access point within 4" of it, instead of one in its control
      range.
  - name: Auto-ferric Supplication
    kind: firefight
    odds: [{operatives: [TECH-PRIEST], during: [shot], reduce_piercing: 3}]
    text: >-
      Use this when a friendly TECH-PRIEST is shot, as the Roll Attack Dice step starts. Piercing
      has no effect in that sequence.
  - name: Servile Surrogacy
    kind: firefight
    text: >-
      Use this when a friendly TECH-PRIEST is selected as the target of a Shoot or Fight action.
      Pick a friendly SERVITOR that is visible to the TECH-PRIEST and within 3" of it. That SERVITOR
      becomes the target instead, even if it wouldn't normally be valid. In a Fight, it counts as in
      the attacker's control range for that action. In a Shoot, it is in cover or obscured only if
      the TECH-PRIEST was. This has no effect against a ranged weapon with Blast or Torrent.

equipment:
  - name: Covert Guises
    once_per: battle
    text: >-
      Roll a D3 when you reveal this equipment. As a STRATEGIC GAMBIT in the first turning point,
      that many friendly BATTLECLADE operatives that are wholly within your drop zone can Reposition
      for free. Each must end wholly within 3" of your drop zone. Your TECHNOARCHEOLOGIST can
      Reposition only once in that Strategy phase, even with Seeker of Divine Arcana.
  - name: Electromantic Capacitors
    odds: [{always: true, during: [retaliating], add_rules: [Severe]}]
    text: >-
      Friendly BATTLECLADE operatives' melee weapons have Shock. When one of those operatives
      retaliates, its melee weapons have Severe too.
    effects:
      - {weapon_kind: melee, add_rules: [Shock], line: Melee weapons have Severe when it retaliates.}
  - name: Concealed Apparatus
    once_per: battle
    text: >-
      Once per battle, a COMBAT SERVITOR or GUN SERVITOR can use one of its datacard's weapon
      options that you didn't take for it.
    effects:
      - operatives: [Combat Servitor, Gun Servitor]
        line: Once per battle for the team, it can use a weapon option that it didn't take.
  - name: Neurocyclic Reserve Cells
    once_per: turning point
    text: Once per turning point, TRANSFER POWER can cost 0AP.
    effects:
      - operatives: [SERVITOR]
        line: Once per turning point for the team, TRANSFER POWER can cost 0AP.

operatives:
  - name: Technoarcheologist
    apl: 3
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, TECH-PRIEST, LEADER, TECHNOARCHEOLOGIST]
    ranged:
      - Eradication pistol | 4 | 3+ | 4/2 | Range 8", 1" Devastating 3, Lethal 5+
    melee:
      - Servo-arc claw | 4 | 4+ | 3/4 | Severe, Shock
    abilities:
      - name: Seeker of Divine Arcana
        aliases: [Seeker of Diving Arcana]
        text: >-
          STRATEGIC GAMBIT. You can change this operative's order, have it perform one free action,
          or both. The action must be Omniscanner, Fall Back, Reposition, Pick Up Marker, Place
          Marker or a mission action. Unless this operative is carrying a marker, a Fall Back or
          Reposition must end in one of two places: within your drop zone (or as close to it as
          possible), or where its control range holds an objective marker or a mission marker of
          yours.
      - name: Omniscanner
        tokens: [{name: Omniscanner, held_by: enemy}]
        ap: 1
        odds: [{aura: true, add_rules: [Ceaseless]}]
        text: >-
          Give one of your Omniscanner tokens to an enemy that is visible to this operative or
          within 8" of it. Friendly BATTLECLADE operatives' weapons have Ceaseless when they shoot,
          fight or retaliate against an enemy with such a token. This operative can't perform this
          action while in an enemy's control range.

  - name: Servitor Underseer
    apl: 3
    move: 6"
    save: 3+
    wounds: 9
    base: 32
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, TECH-PRIEST, SERVITOR UNDERSEER]
    ranged:
      - Master-crafted radium pistol | 4 | 3+ | 2/4 | Range 8", Balanced, Rending
    melee:
      - Dataspikes | 3 | 5+ | 2/3
    abilities:
      - name: Datacoronal Accumulator
        ap: 1
        text: >-
          SUPPORT. Find the friendly BATTLECLADE operatives within 6" of this operative or your
          AUTO-PROXY, and count the objective markers that they contest. Roll a D3, and gain 1CP if
          the result is no higher than that count. A Comms Device adds its 3" only if the operative
          that you measure from controls that marker. This operative can't perform this action while
          in an enemy's control range.
      - name: Network Override
        ap: 1
        text: >-
          SUPPORT. Pick a friendly SERVITOR within 6" of this operative or your AUTO-PROXY. That
          SERVITOR immediately either Dashes for free or does a NETWORK COUNTERACT, with no need to
          TRANSFER POWER. This operative's activation then continues. A Comms Device helps only if
          the operative that you measure from controls that marker. This operative can perform this
          action twice in its activation, but not while in an enemy's control range.

  - name: Auto-proxy Servitor
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 25
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, AUTO-PROXY, SERVITOR]
    melee:
      - Taser goad | 4 | 4+ | 3/4 | Lethal 5+, Shock
    abilities:
      - name: Achillan Eye
        odds: [{aura: true, weapon_kind: ranged, add_rules: [Saturate]}]
        text: >-
          Friendly BATTLECLADE operatives' ranged weapons have Saturate when they shoot an enemy
          that is visible to this operative. This has no effect while this operative is in an
          enemy's control range.
      - name: Gaze of the Omnissiah
        tokens: [{name: Gaze of the Omnissiah, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, during: [shooting], never_obscured: true}]
        text: >-
          Pick an enemy that is visible to this operative. For the rest of the turning point, each
          time a friendly BATTLECLADE operative shoots that enemy, you can give the shooter's ranged
          weapons Seek Light and stop that enemy being obscured. This operative can't perform this
          action while in an enemy's control range.

  - name: Breacher Servitor
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 25
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, BREACHER, SERVITOR]
    ranged:
      - Lascutter (close range) | 4 | 3+ | 4/5 | Range 2", Lethal 5+, Piercing 2
      - Lascutter (short range) | 4 | 3+ | 4/5 | Range 6", Lethal 5+
    melee:
      - Hydraulic pincer & lascutter | 4 | 4+ | 4/6 | Lethal 5+
    abilities:
      - name: Breach
        ap: 1
        text: >-
          Pick a terrain feature in this operative's control range. Place one of your Breach markers
          in this operative's control range, as close to that feature as possible. Any operative
          within 1" of the marker treats the feature's parts that are at most 1" thick as
          Accessible. This operative can't perform this action while in an enemy's control range.

  - name: Combat Servitor
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 25
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, COMBAT, SERVITOR]
    ranged:
      - Incendine igniter | 4 | 2+ | 4/4 | Range 6", Saturate, Torrent 1"
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Phosphor blaster | 4 | 4+ | 3/4 | Blast 1", Severe
    melee:
      - Servo-claw | 3 | 4+ | 3/4
    options:
      - Phosphor blaster or Incendine igniter or Meltagun

  - name: Gun Servitor
    apl: 2
    move: 5"
    save: 4+
    wounds: 11
    base: 32
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, GUN, SERVITOR]
    ranged:
      - Heavy arc rifle | 5 | 4+ | 4/6 | Heavy (Dash only), Piercing 1, Stun
      - Heavy bolter (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Piercing Crits 1, Torrent 1"
    melee:
      - Augmetic claw | 3 | 4+ | 4/5 | Brutal
    options:
      - Heavy arc rifle or Heavy bolter

  - name: Technomedic Servitor
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 25
    keywords: [BATTLECLADE, IMPERIUM, ADEPTUS MECHANICUS, MEDIC, TECHNOMEDIC, SERVITOR]
    melee:
      - Servo-chirurgic claw | 4 | 4+ | 3/4 | Rending
    abilities:
      - name: Mechanosuture Array
        once_per: turning point
        text: >-
          Once per turning point, you can use this when another friendly BATTLECLADE operative,
          visible to the TECHNOMEDIC and within 3" of it, would be incapacitated. That operative
          stays on 1 wound instead, and nothing else in that action can incapacitate it. After the
          action it can Dash for free, ending in the TECHNOMEDIC's control range. If it was being
          activated, that activation ends.

          You can't use this if either operative is in an enemy's control range, or if the
          TECHNOMEDIC is incapacitated or would be a primary or secondary target of that Shoot
          action.
      - name: Expedient Repair
        ap: 1
        text: >-
          One friendly BATTLECLADE operative in this operative's control range regains up to D3+3
          lost wounds. You can't pick one that Mechanosuture Array saved this turning point. This
          operative can't perform this action while in an enemy's control range.
