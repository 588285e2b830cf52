name: Kommandos
version: "2026-04"
faction: Orks
aliases: [Kommando, Ork Kommandos]
prefixes: [Kommando]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
notes:
  - The GROT and BOMB SQUIG share one selection. We read either one alone as using a whole selection.
  - The burna's Torrent 0" allows no secondary targets, but still counts as Torrent for other rules.

selection:
  slots:
    - {count: 1, from: [Boss Nob]}
    - count: 9
      name: other operatives
      from: [Bomb Squig, Boy, Breacha Boy, Burna Boy, Comms Boy, Dakka Boy, Grot, Rokkit Boy,
             Slasha Boy, Snipa Boy]
  repeatable: [Boy]

ready_made:
  operatives:
    - Boss Nob with Power klaw
    - Bomb Squig
    - Boy
    - Breacha Boy
    - Burna Boy
    - Comms Boy
    - Dakka Boy
    - Grot
    - Rokkit Boy
    - Slasha Boy
    - Snipa Boy
  equipment: [Choppas, Dynamite, Harpoon, Collapsible Stocks]

faction_rules:
  - name: Throat Slittas
    text: Friendly KOMMANDOS, other than the BOMB SQUIG, can Charge with a Conceal order.
    effects:
      - {excluding: [Bomb Squig], listed: true}

ploys:
  - name: Dakka! Dakka! Dakka!
    kind: strategy
    text: Your KOMMANDOS gain Punishing on ranged weapons.
  - name: Waaagh!
    kind: strategy
    text: Your KOMMANDOS gain Balanced on melee weapons.
  - name: Skulk About
    kind: strategy
    text: >-
      When an enemy shoots a friendly KOMMANDO with a Conceal order, you can keep one defence die
      unrolled as a normal success, on top of any cover save.
  - name: Sssshhhh!
    kind: strategy
    text: >-
      Not in the first turning point. Every friendly KOMMANDO can Dash for free at once, if it is a
      valid target for no enemy, or if it is over 6" from them all with a Conceal order.
  - name: Just a Scratch
    kind: firefight
    text: >-
      Use as an attack die deals Normal Dmg to a friendly KOMMANDO (not a BOMB SQUIG or GROT).
      Cancel that damage.
  - name: Krump 'Em!
    kind: firefight
    text: Use as the Firefight phase ends. One friendly KOMMANDO can Fight for free at once.
  - name: Kunnin' but Brutal
    kind: firefight
    text: >-
      Use when a friendly KOMMANDO with a Conceal order fights after a Charge in the same
      activation, and the first attack die resolved is your strike with a normal success. It counts
      as critical.
  - name: Shake It Off
    kind: firefight
    text: >-
      Use as a friendly KOMMANDO activates or has its APL changed. It can disregard APL changes
      until the next turning point starts.

equipment:
  - name: Choppas
    aliases: [Choppa]
    text: >-
      Every friendly KOMMANDO but the BOMB SQUIG and GROT gains this. One that already carries a
      better choppa keeps it.
    melee: &choppa
      - Choppa | 3 | 3+ | 4/5
    effects:
      - {excluding: [Bomb Squig, Grot, Boy], melee: *choppa}
  - name: Dynamite
    once_per: battle
    text: One use per battle, by any friendly KOMMANDO but the BOMB SQUIG or GROT.
    ranged:
      - Dynamite | 5 | 4+ | 4/5 | Range 4", Blast 1", Heavy (Reposition only), Saturate
  - name: Harpoon
    once_per: turning point
    text: One use per turning point, by any friendly KOMMANDO but the BOMB SQUIG or GROT.
    ranged:
      - Harpoon | 4 | 4+ | 4/5 | Range 8", Lethal 5+, Stun
  - name: Collapsible Stocks
    text: Your KOMMANDOS' sluggas and shokka pistols lose their Range rule.
    effects:
      - {weapons: [Slugga, Shokka pistol], remove_rules: [Range]}

weapon_rules:
  - name: Concealed Position
    text: Usable only in the operative's first Shoot action of the battle.
  - name: Explosive
    text: >-
      The bearer picks no target: it is itself the primary target, never in cover or obscured. It
      can Shoot this way even in an enemy's control range.

weapon_aliases: {Shokka: Shokka pistol}

operatives:
  - name: Boss Nob
    apl: 3
    move: 6"
    save: 5+
    wounds: 14
    base: 32
    keywords: [KOMMANDO, ORK, LEADER, BOSS NOB]
    ranged:
      - Slugga | 4 | 4+ | 3/4 | Range 8"
    melee:
      - Big choppa | 5 | 3+ | 5/6
      - Power klaw | 4 | 3+ | 5/7 | Brutal, Shock
    options:
      - Big choppa or Power klaw
    abilities:
      - name: Krumpin' Time
        text: It can Fight twice in its activation.
      - name: Get It Dun!
        ap: 1
        text: >-
          SUPPORT. Pick another friendly KOMMANDO (not the BOMB SQUIG) within 6" of this operative
          and visible to it. That one has +1 APL until its next activation ends. Not as a
          counteraction, nor while this operative is in an enemy's control range.

  - name: Bomb Squig
    apl: 2
    move: 6"
    save: 5+
    wounds: 5
    base: 25
    keywords: [KOMMANDO, ORK, BOMB SQUIG]
    ignored_by_kill_op: true
    selections: 0.5
    ranged:
      - Explosives | 6 | 4+ | 4/5 | Blast 1", Limited 1, Explosive
    melee:
      - Bite | 3 | 4+ | 4/5
    abilities:
      - name: Boom!
        text: >-
          If it is incapacitated with its explosives unused, roll your choice of one or two D6. On
          any 4+, it Shoots with them for free before it is removed.
      - name: Stoopid
        text: >-
          You can't give it a Conceal order in the Firefight phase. Its only actions are Reposition,
          Dash, Charge, Shoot and Fight, and its only weapons are those on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: A BOMB SQUIG can't use them.}
          - {on_equipment: Utility Grenades, line: A BOMB SQUIG can't use them.}
      - name: Expendable
        text: >-
          It doesn't count for the enemy's kill or elimination op, as a casualty or in your starting
          number. Nor does it count, in the result or the number needed, for victory conditions or
          VP that depend on operatives escaping, surviving or being incapacitated by enemies.

  - name: Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, BOY]
    ranged:
      - Slugga | 4 | 4+ | 3/4 | Range 8"
    melee:
      - Choppa | 4 | 3+ | 4/5
    abilities:
      - name: Taktical Wot-notz
        text: >-
          Each turning point, your BOY operatives get one Smoke Grenade action and one Stun Grenade
          action between them (see Utility Grenades). These spend none of your equipment's uses.

  - name: Breacha Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, BREACHA BOY]
    ranged:
      - Slugga | 4 | 4+ | 3/4 | Range 8"
    melee:
      - Breacha ram | 4 | 4+ | 5/5 | Brutal, Severe, Shock
    abilities:
      - name: Breach
        ap: 1
        text: >-
          Needs a terrain feature in its control range. Put a Breach marker in its control range, as
          near that feature as you can. For anyone within 1" of the marker, parts of the feature up
          to 1" thick are Accessible. It can do this partway through a Charge or Reposition for 1
          less AP, then finish the move. Not while in an enemy's control range.

  - name: Burna Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, BURNA BOY]
    ranged:
      - Burna (standard) | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Burna (deluge) | 4 | 2+ | 3/3 | Range 4", Saturate, Seek, Torrent 0"
    melee:
      - Fists | 3 | 3+ | 3/4

  - name: Comms Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, COMMS BOY]
    ranged:
      - Shokka pistol | 6 | 4+ | 1/0 | Range 8", Devastating 2, Severe, Stun
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - name: I Got a Plan, Ladz
        text: >-
          Once in each of its activations, Pick Up Marker, Place Marker or a mission action costs it
          1 less AP.
      - name: Listen In
        ap: 1
        text: >-
          SUPPORT. Pick another friendly KOMMANDO (not the BOMB SQUIG) within 6" of this operative
          and visible to it. That one has +1 APL until its next activation ends. Not while this
          operative is in an enemy's control range.

  - name: Dakka Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, DAKKA BOY]
    ranged:
      - Dakka shoota (short range) | 5 | 4+ | 3/4 | Range 9", Ceaseless
      - Dakka shoota (long range) | 5 | 4+ | 3/4
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - name: Dakka Dash
        ap: 1
        text: >-
          It Dashes and Shoots its dakka shoota, both for free and in either order. Not with a
          Conceal order, nor while in an enemy's control range.

  - name: Grot
    apl: 2
    move: 6"
    save: 5+
    wounds: 5
    base: 25
    keywords: [KOMMANDO, ORK, GROT]
    selections: 0.5
    melee:
      - Grot choppa | 3 | 5+ | 1/4
    abilities:
      - name: Sneaky Zogger
        text: >-
          It never has an Engage order. In cover it is never a valid target, despite Seek, Vantage
          terrain or any other rule, except being within 2".
      - name: Grappling Hook
        ap: 1
        text: >-
          Pick a point on terrain that is visible to it. Lift it and put it where it can be placed,
          within 1" horizontally of the point, with the point still visible and outside enemy
          control range. This counts as a Reposition, with no Operate Hatch on the way. Not while in
          an enemy's control range, nor in the same activation as Charge or Fall Back, before or
          after.

  - name: Rokkit Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, ROKKIT BOY]
    ranged:
      - Rokkit launcha (aimed) | 6 | 4+ | 4/5 | Blast 1", Ceaseless, Heavy (Dash only)
      - Rokkit launcha (mobile) | 6 | 4+ | 4/5 | Blast 1"
    melee:
      - Fists | 3 | 3+ | 3/4

  - name: Slasha Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, SLASHA BOY]
    ranged:
      - Throwing knives | 4 | 3+ | 2/5 | Range 6", Silent
    melee:
      - Twin choppas | 4 | 3+ | 4/5 | Ceaseless, Lethal 5+
    abilities:
      - name: Dat All You Got?
        text: Each time it survives fighting or retaliating, you can then deal its foe D3 damage.

  - name: Snipa Boy
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [KOMMANDO, ORK, SNIPA BOY]
    ranged:
      - Scoped big shoota (concealed) | 5 | 3+ | 3/3 | Devastating 2, Heavy, Silent, Concealed Position
      - Scoped big shoota (stationary) | 5 | 3+ | 3/3 | Devastating 2, Heavy
      - Scoped big shoota (sweeping) | 5 | 3+ | 3/4 | Heavy (Dash only), Torrent 1"
    melee:
      - Fists | 3 | 3+ | 3/4
