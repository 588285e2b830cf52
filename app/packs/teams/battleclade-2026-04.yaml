name: Battleclade
version: "2026-04"
faction: Imperium
search_words: [Adeptus Mechanicus, AdMech]
prefixes: [Battleclade]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys and the faction rule as of May 2026.
notes:
  - The SERVITOR UNDERSEER doesn't have the SERVITOR keyword.
  - TRANSFER POWER no longer lowers APL as of May 2026, though some roster builders still say it does.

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
      Once in each friendly SERVITOR's activation, before or after an action, it can pay 1AP to
      TRANSFER POWER. When that activation ends, one other friendly SERVITOR can NETWORK COUNTERACT,
      and then your opponent activates.

      NETWORK COUNTERACT: pick its order, then it performs one 1AP action for free, moving 2" at
      most. This is a counteraction, but needs neither an Engage order nor an expended operative; a
      ready one still gets its activation later. For the rest of the turning point it can neither
      counteract nor NETWORK COUNTERACT.

      An operative whose APL is currently below 2 can't TRANSFER POWER or NETWORK COUNTERACT.
    effects:
      - {operatives: [SERVITOR], listed: true}

ploys:
  - name: Noospheric Possession
    kind: strategy
    text: >-
      SUPPORT. A friendly SERVITOR that is within 6" of your AUTO-PROXY or SERVITOR UNDERSEER has
      Accurate 1 on its weapons. A Comms Device adds its 3" only if the operative you measure from
      controls it.
  - name: Duty of Reclamation
    kind: strategy
    text: >-
      Once per action, Command Re-roll costs 0CP for an attack or defence die of a friendly
      BATTLECLADE operative contesting an objective marker or a mission marker of yours.
  - name: Incantation of the Iron Soul
    kind: strategy
    text: >-
      Roll a D6 each time a friendly BATTLECLADE operative takes 3 or more damage from one attack
      die. On a 4+ it takes 1 less.
  - name: Prioritised Acquisition
    kind: strategy
    text: >-
      Pick an objective marker or a mission marker of yours. While any friendly BATTLECLADE
      operative contests it, your total APL for controlling it counts as 1 higher, on top of any APL
      changes. Within 3" of it, friendly BATTLECLADE melee weapons have +1 Atk, up to 4.
  - name: System Exorcism
    kind: firefight
    text: >-
      Use just before you activate a friendly BATTLECLADE operative. Clear one effect or stat change
      that your opponent put on it (a Poison token, -1 APL or a ban on activating, say), then
      activate it. This can't restore wounds, or lift being injured or a mission pack rule.
  - name: Remote Access
    kind: firefight
    text: >-
      Use in a friendly TECH-PRIEST's activation. Once in it, the operative can do one of these.

      Perform a mission action on a marker within 4" that would normally have to be in its control
      range. No enemy may contest that marker, not counting enemies in the control range of other
      friendly BATTLECLADE operatives.

      Perform Operate Hatch on an access point within 4", in place of one in its control range.
  - name: Auto-ferric Supplication
    kind: firefight
    text: >-
      Use as the Roll Attack Dice step starts, when a friendly TECH-PRIEST is shot. Piercing has no
      effect in that sequence.
  - name: Servile Surrogacy
    kind: firefight
    text: >-
      Use when a friendly TECH-PRIEST is picked as the target of Shoot or Fight. A friendly SERVITOR
      visible to it and within 3" of it becomes the target, even if it couldn't normally be. In a
      Fight, the SERVITOR counts as in the attacker's control range for the action. In a Shoot, it
      is in cover or obscured only if the TECH-PRIEST was. No effect against shooting with Blast or
      Torrent.

equipment:
  - name: Covert Guises
    once_per: battle
    text: >-
      Roll a D3 when you reveal this. STRATEGIC GAMBIT in the first turning point: that many
      friendly BATTLECLADE operatives wholly within your drop zone can Reposition for free, each
      finishing wholly within 3" of that zone. Your TECHNOARCHEOLOGIST can Reposition only once in
      that Strategy phase, counting Seeker of Divine Arcana.
  - name: Electromantic Capacitors
    text: >-
      Friendly BATTLECLADE melee weapons gain Shock, and Severe as well when their operative
      retaliates.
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
          STRATEGIC GAMBIT. Do either or both at once: change its order; have it perform one free
          Omniscanner, Fall Back, Reposition, Pick Up Marker, Place Marker or mission action. Unless
          it carries a marker, a Fall Back or Reposition must finish within your drop zone (or as
          near as it can get), or with an objective marker or a mission marker of yours in its
          control range.
      - name: Omniscanner
        ap: 1
        text: >-
          Give one of your Omniscanner tokens to an enemy that is visible to this operative or
          within 8" of it. Friendly BATTLECLADE weapons have Ceaseless when shooting, fighting or
          retaliating against an enemy with such a token. Not while in an enemy's control range.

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
          SUPPORT. Count the objective markers contested by friendly BATTLECLADE operatives that are
          within 6" of this operative or your AUTO-PROXY. Gain 1CP if a D3 rolls that number or
          less. A Comms Device adds its 3" only if the operative you measure from controls it. Not
          while in an enemy's control range.
      - name: Network Override
        ap: 1
        text: >-
          SUPPORT. One friendly SERVITOR within 6" of this operative or your AUTO-PROXY at once
          either Dashes for free or does a NETWORK COUNTERACT, with no TRANSFER POWER needed. This
          activation then carries on. A Comms Device helps only if the operative you measure from
          controls it. Up to twice per activation; not while in an enemy's control range.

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
        text: >-
          While it is outside enemy control range, friendly BATTLECLADE ranged weapons have Saturate
          when shooting an enemy visible to it.
      - name: Gaze of the Omnissiah
        ap: 1
        text: >-
          Pick an enemy visible to this operative. For the rest of the turning point, each time a
          friendly BATTLECLADE operative shoots that enemy, you can give the shooter's ranged
          weapons Seek Light and stop that enemy being obscured. Not while in an enemy's control
          range.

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
          Needs a terrain feature in its control range. Put one of your Breach markers in its
          control range, as near that feature as you can. For any operative within 1" of the marker,
          the feature's parts up to 1" thick are Accessible. Not while in an enemy's control range.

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
          Once per turning point, you can save another friendly BATTLECLADE operative, visible to
          this one and within 3" of it, from being incapacitated. It stays on 1 wound and can't be
          incapacitated in that action. Afterwards it can Dash for free, finishing in this
          operative's control range; if it was activating, that activation ends. Not if either is in
          an enemy's control range, nor if this operative is incapacitated or would be a primary or
          secondary target of that Shoot action.
      - name: Expedient Repair
        ap: 1
        text: >-
          Heal up to D3+3 wounds on a friendly BATTLECLADE operative in its control range, unless
          Mechanosuture Array saved that one this turning point. Not while in an enemy's control
          range.
