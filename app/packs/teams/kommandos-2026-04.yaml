name: Kommandos
version: "2026-04"
faction: Orks
accent: "#5aa02c"
aliases: [Kommando, Ork Kommandos, Commandos]
prefixes: [Kommando]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: false
playstyle: Tough, sneaky Orks creep up under Conceal orders and charge straight out of hiding.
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
    text: >-
      Friendly KOMMANDO operatives, other than the BOMB SQUIG, can Charge while they have a Conceal
      order.
    effects:
      - {excluding: [Bomb Squig], listed: true}

ploys:
  - name: Dakka! Dakka! Dakka!
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Punishing]}]
    text: Friendly KOMMANDO operatives have Punishing on their ranged weapons.
  - name: Waaagh!
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Balanced]}]
    text: Friendly KOMMANDO operatives have Balanced on their melee weapons.
  - name: Skulk About
    kind: strategy
    odds: [{retained_saves: 1}]
    text: >-
      When an enemy shoots a friendly KOMMANDO operative with a Conceal order, you can retain one
      defence die unrolled as a normal success, on top of any cover save.
  - name: Sssshhhh!
    kind: strategy
    text: >-
      Each friendly KOMMANDO operative can at once Dash for free if no enemy has it as a valid
      target, or if it has a Conceal order and is over 6" from every enemy. You can't use this in
      the first turning point.
  - name: Just a Scratch
    kind: firefight
    odds: [{excluding: [BOMB SQUIG, GROT], ignore_normal_hits: 1}]
    text: >-
      Use as an attack die inflicts Normal Dmg on a friendly KOMMANDO operative (not a BOMB SQUIG or
      GROT). The operative takes no damage from that die.
  - name: Krump 'Em!
    kind: firefight
    text: >-
      Use as the Firefight phase ends. One friendly KOMMANDO operative can at once Fight for free.
  - name: Kunnin' but Brutal
    kind: firefight
    odds: [{during: [fighting], uncounted: true}]
    text: >-
      Use when a friendly KOMMANDO operative with a Conceal order fights after a Charge in the same
      activation, if the first attack die resolved is your strike with a normal success. That
      success counts as critical.
  - name: Shake It Off
    kind: firefight
    text: >-
      Use as you activate a friendly KOMMANDO operative, or when its APL changes. You can ignore all
      changes to its APL until the next turning point starts.

equipment:
  - name: Choppas
    aliases: [Choppa]
    text: >-
      Every friendly KOMMANDO operative but the BOMB SQUIG and GROT has this melee weapon. One that
      already carries a better choppa uses its own.
    melee: &choppa
      - Choppa | 3 | 3+ | 4/5
    effects:
      - {excluding: [Bomb Squig, Grot, Boy], melee: *choppa}
  - name: Dynamite
    once_per: battle
    text: >-
      Once per battle, one friendly KOMMANDO operative (not a BOMB SQUIG or GROT) can shoot with
      this weapon.
    ranged:
      - Dynamite | 5 | 4+ | 4/5 | Range 4", Blast 1", Heavy (Reposition only), Saturate
  - name: Harpoon
    once_per: turning point
    text: >-
      Once per turning point, one friendly KOMMANDO operative (not a BOMB SQUIG or GROT) can shoot
      with this weapon.
    ranged:
      - Harpoon | 4 | 4+ | 4/5 | Range 8", Lethal 5+, Stun
  - name: Collapsible Stocks
    text: Friendly KOMMANDO operatives' sluggas and shokka pistols lose their Range rule.
    effects:
      - {weapons: [Slugga, Shokka pistol], remove_rules: [Range]}

weapon_rules:
  - name: Concealed Position
    text: An operative can use this profile only for its first Shoot action of the battle.
  - name: Explosive
    odds: [{always: true, never_in_cover: true, never_obscured: true}]
    text: >-
      Don't pick a target. The operative using this weapon is itself the primary target, and is
      never in cover or obscured. It can Shoot with this weapon even while in an enemy's control
      range.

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
        text: This operative can Fight twice in its activation.
      - name: Get It Dun!
        ap: 1
        text: >-
          SUPPORT. Pick another friendly KOMMANDO operative (not the BOMB SQUIG) within 6" of this
          operative and visible to it. The one you pick has +1 APL until the end of its next
          activation. This operative can't do this while counteracting or in an enemy's control
          range.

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
          If this operative is incapacitated before it has used its explosives, roll one D6 or two,
          as you choose. On any 4+, it Shoots with its explosives for free before it is removed.
      - name: Stoopid
        text: >-
          You can't give this operative a Conceal order in the Firefight phase. It can perform only
          Reposition, Dash, Charge, Shoot and Fight, and can use only the weapons on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: A BOMB SQUIG can't use them.}
          - {on_equipment: Utility Grenades, line: A BOMB SQUIG can't use them.}
      - name: Expendable
        text: >-
          Your opponent's kill or elimination op ignores this operative, both as a casualty and in
          your starting number. So does any victory condition or VP that counts operatives escaping,
          surviving or being incapacitated by enemies, including the number needed.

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
          In each turning point, one friendly BOY can perform the Smoke Grenade action, and one can
          perform the Stun Grenade action (see Utility Grenades). These spend none of your
          equipment's uses.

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
          Pick a terrain feature in this operative's control range. Place a Breach marker in that
          control range, as near the feature as you can. Operatives within 1" of the marker treat
          the feature's parts up to 1" thick as Accessible.

          This operative can Breach partway through a Charge or Reposition for 1 less AP, and then
          finish the move. It can't Breach while in an enemy's control range.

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
          Once in each of this operative's activations, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Listen In
        ap: 1
        text: >-
          SUPPORT. Pick another friendly KOMMANDO operative (not the BOMB SQUIG) within 6" of this
          operative and visible to it. The one you pick has +1 APL until the end of its next
          activation. This operative can't do this while in an enemy's control range.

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
          This operative Dashes for free and Shoots its dakka shoota for free; you choose which
          comes first. It can't do this with a Conceal order, or while in an enemy's control range.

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
          This operative can never have an Engage order. While in cover, it can't be picked as a
          valid target, except from within 2". This overrides every other rule, such as Seek and
          Vantage terrain.
      - name: Grappling Hook
        ap: 1
        text: >-
          Pick a point on terrain that is visible to this operative. Set this operative up again
          where it can be placed, within 1" of the point horizontally, outside enemy control range
          and with the point visible to it.

          This counts as a Reposition, with no Operate Hatch on the way. This operative can't do
          this while in an enemy's control range, or in the same activation as Charge or Fall Back
          (before or after).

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
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          Each time this operative survives fighting or retaliating, you can then inflict D3 damage
          on the enemy that it fought.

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
