name: Legionaries
version: "2026-04"
faction: Chaos
accent: "#9c7a3a"
search_words: [Chaos Space Marines]
aliases: [Legionary, Legionnaires]
prefixes: [Legionary]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
checked: 2026-12-31
classified: false
playstyle: >-
  Six flexible elites, each tuned for melee, shooting, speed or toughness by its mark of Chaos.
weapon_aliases: {Life syphon: Life siphon}

selection:
  slots:
    - {count: 1, name: leader, from: [Aspiring Champion, Chosen]}
    - count: 5
      name: operatives besides the leader
      from: [Anointed, Balefire Acolyte, Butcher, Gunner, Heavy Gunner, Icon Bearer, Shrivetalon,
             Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Chosen with Plasma pistol
    - Anointed
    - Balefire Acolyte
    - Butcher
    - Heavy Gunner with Reaper chaincannon
    - Icon Bearer with Bolt pistol, Chainsword
  equipment: [Warded Armour, Tainted Rounds, Chaos Talismans, Explosive Grenades]

faction_rules:
  - name: Astartes
    text: >-
      A friendly LEGIONARY can Shoot twice or Fight twice in its activation. If it Shoots twice, at
      least one shot must use a boltgun, bolt pistol or tainted bolt pistol. It can counteract with
      either order.
  - name: Marks of Chaos
    text: >-
      As you select each operative, give it one mark for the battle: KHORNE (never the BALEFIRE
      ACOLYTE), NURGLE, SLAANESH, TZEENTCH or UNDIVIDED. You can mix them. The mark is a keyword
      that gives the operative a rule, and that your ploys refer to.

choices:
  - name: Mark of Chaos
    aliases: [Marks of Chaos]
    each: {operatives: [LEGIONARY]}
    options:
      - name: Khorne
        aliases: [Wrathful Onslaught]
        not_for: [Balefire Acolyte]
        text: "Wrathful Onslaught: its melee weapons gain Severe."
        effects:
          - {add_keywords: [KHORNE]}
          - {weapon_kind: melee, add_rules: [Severe]}
      - name: Nurgle
        aliases: [Disgusting Vigour]
        odds: [{always: true, shrug_normal_on: 5}]
        text: >-
          Disgusting Vigour: roll a D6 each time this operative takes 3 or more Normal Dmg. On a 5+,
          it takes 1 less damage.
        effects:
          - {add_keywords: [NURGLE]}
      - name: Slaanesh
        aliases: [Unnatural Agility]
        text: >-
          Unnatural Agility: this operative has +1" Move.
        effects:
          - {add_keywords: [SLAANESH], add_move: 1}
      - name: Tzeentch
        aliases: [Empyreal Guidance]
        text: "Empyreal Guidance: its ranged weapons gain Severe."
        effects:
          - {add_keywords: [TZEENTCH]}
          - {weapon_kind: ranged, add_rules: [Severe]}
      - name: Undivided
        aliases: [Vicious Reavers]
        odds:
          - {always: true, during: [fighting, retaliating], add_rules: [Ceaseless]}
          - {always: true, weapon_rules: [Range 6"], add_rules: [Ceaseless]}
          - {label: Target within 6", during: [shooting], add_rules: [Ceaseless]}
        text: >-
          Vicious Reavers: its weapons gain Ceaseless when it shoots, fights or retaliates against
          an enemy within 6".
        effects:
          - {add_keywords: [UNDIVIDED]}

ploys:
  - name: Blood for the Blood God
    kind: strategy
    odds:
      - operatives: [KHORNE]
        weapon_kind: melee
        add_normal_damage: 1
        add_critical_damage: 1
        damage_limit: 7
      - {excluding: [KHORNE], during: [fighting], first_strike_damage: 1}
      - excluding: [KHORNE]
        during: [fighting]
        weapons: [Power fist, Daemon blade, Double-handed chainaxe]
        uncounted: true
    text: >-
      Friendly KHORNE operatives' melee weapons have +1 to both Dmg stats, to a maximum of 7. When
      any other friendly LEGIONARY is fighting, its first strike of the sequence deals 1 more
      damage, to a maximum of 7.
  - name: Implacable
    kind: strategy
    odds:
      - {during: [shot], enemy_weapon: {replace_rules: {Piercing 1: [Piercing Crits 1]}}}
      - {operatives: [NURGLE], ignore_injury: true}
    text: >-
      Piercing 1 becomes Piercing Crits 1 on weapons shooting a friendly LEGIONARY. Friendly NURGLE
      operatives can also ignore what being injured does to their stats and their weapons' stats.
  - name: Quicksilver Speed
    kind: strategy
    odds:
      - {during: [fighting], enemy_weapon: {improve_hit: -1, like_injury: true}}
      - label: Shot from over 6" away
        combines: true
        operatives: [SLAANESH]
        during: [shot]
        enemy_weapon: {improve_hit: -1, like_injury: true}
    text: >-
      This ploy helps each friendly LEGIONARY that has moved during an action this turning point.
      When such an operative is fighting, the Hit of the enemy's melee weapons is worsened by 1.
      When such an operative is SLAANESH and an enemy shoots it from over 6" away, the Hit of that
      enemy's weapons is worsened by 1. Neither effect is cumulative with being injured.
  - name: Fickle Fates
    kind: strategy
    odds:
      - {weapon_kind: ranged, add_rules: [Balanced]}
      - {operatives: [TZEENTCH], during: [shot], uncounted: true}
    text: >-
      A friendly LEGIONARY's ranged weapons have Balanced when it shoots a ready enemy. When a ready
      friendly TZEENTCH operative is shot and you retain a critical success on its defence dice, you
      can also retain one fail as a normal success.
  - name: Unending Bloodshed
    kind: firefight
    odds: [{operatives: [KHORNE], last_strike: true}]
    text: >-
      Use when a friendly KHORNE operative is incapacitated while fighting or retaliating. Before
      you remove it, you can use one unresolved success to strike the enemy in that fight.
  - name: Mutability and Change
    kind: firefight
    text: >-
      Use as you activate a friendly TZEENTCH operative. For that activation it has +1 APL, but
      can't repeat any action. If it is a WARRIOR, Infernal Pact can't change its mark this turning
      point.
  - name: Malignant Aura
    kind: firefight
    odds: [{operatives: [NURGLE], weapon_kind: ranged, add_rules: [Piercing 1]}]
    text: >-
      Use as you pick a valid target for a friendly NURGLE operative's Shoot action. For that
      action, your operative's ranged weapons have Piercing 1 against each enemy within 3" of your
      operative, including secondary targets.
  - name: Sickening Captivation
    kind: firefight
    text: >-
      Use before or after an action in a friendly SLAANESH operative's activation. Pick an enemy
      that is visible to your operative and within 4". That enemy has -1 APL until the end of its
      next activation.

equipment:
  - name: Warded Armour
    odds: [{save: 2}]
    text: >-
      STRATEGIC GAMBIT. One friendly LEGIONARY of your choice has a 2+ Save until the next Ready
      step.
  - name: Tainted Rounds
    once_per: turning point
    odds: [{weapons: [Bolt pistol, Boltgun], add_rules: [Rending]}]
    text: >-
      Once per turning point, as you pick a boltgun or bolt pistol for a friendly LEGIONARY's Shoot
      action, you can give that weapon Rending for the action.
    effects:
      - weapons: [Bolt pistol, Boltgun]
        line: Once per turning point, a boltgun or bolt pistol gains Rending for one Shoot action.
  - name: Chaos Talismans
    odds:
      - {during: [shooting], fail_pair_to_normal: true}
      - {during: [fighting, retaliating], uncounted: true}
    text: >-
      STRATEGIC GAMBIT. Pick a mark of Chaos. Each friendly LEGIONARY with that mark can use this
      rule once in each of its activations, when you roll two or more fails as it shoots, fights or
      retaliates. That operative takes D3 damage, and you discard one fail to retain another as a
      normal success. If the damage incapacitates it during a Shoot action, still finish the
      sequence with your successes.
  - name: Malefic Blades
    aliases: [Malefic Blade]
    text: Every friendly LEGIONARY also carries a malefic blade.
    melee: &blade
      - Malefic blade | 5 | 3+ | 3/4
    effects:
      - melee: *blade

weapon_rules:
  - name: Siphon Life
    once_per: turning point
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Once per turning point, you can use this rule as you pick this weapon. At the start of the
      Resolve Attack Dice step, pick a friendly LEGIONARY that is visible to this operative and
      within 6". For each of your dice that deals damage in that step, the operative you picked
      regains 1 lost wound, or D3 if the die is a critical success.

operatives:
  - name: Aspiring Champion
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, LEADER, ASPIRING CHAMPION]
    ranged: &pistols
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
      - Tainted bolt pistol | 4 | 3+ | 3/5 | Range 8", Rending
    melee:
      - Power fist | 5 | 4+ | 5/7 | Brutal
      - Power maul | 5 | 3+ | 4/6 | Shock
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
      - Tainted chainsword | 5 | 3+ | 4/5 | Rending
    options:
      - Plasma pistol or Tainted bolt pistol; Power fist or Power maul or Power weapon or Tainted chainsword
    abilities:
      - name: In the Eyes of the Gods
        text: >-
          The first time it incapacitates an enemy in each of its activations, it has +1 APL for the
          rest of that activation.

  - name: Chosen
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, LEADER, CHOSEN]
    ranged: *pistols
    melee:
      - Daemon blade | 5 | 3+ | 4/7 | Lethal 5+
    options:
      - Plasma pistol or Tainted bolt pistol
    abilities:
      - name: Daemonic Aura
        text: >-
          When an enemy in this operative's control range performs Fall Back, you can roll a D6. On
          a 3+, that enemy can't Fall Back in this activation or counteraction, and gets its AP
          back.
      - name: Soul Gorge
        text: >-
          If this operative incapacitates an enemy while fighting or retaliating, and survives that
          sequence, it then regains up to D3+1 lost wounds.

  - name: Anointed
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, ANOINTED]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Daemonic claw | 5 | 3+ | 4/5 | Rending
    abilities:
      - name: Unleash Daemon
        once_per: battle
        odds:
          - {weapons: [Daemonic claw], add_rules: [Ceaseless, Lethal 5+]}
          - {reduce_normal_from: 4, reduce_critical_from: 4}
          - {operatives: [NURGLE], during: [shot, fighting, retaliating], uncounted: true}
        text: >-
          Once per battle, you can unleash the daemon as you activate this operative. For the rest
          of the battle, its daemonic claw has Ceaseless and Lethal 5+, and it takes 1 less damage
          from Normal or Critical Dmg of 4 or more (not cumulative with NURGLE's Disgusting Vigour).
          It also can't perform Pick Up Marker, or mission actions other than Operate Hatch. If it
          is carrying a marker, it must Place Marker at once for 0AP, whatever other rules say.

  - name: Balefire Acolyte
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, PSYKER, BALEFIRE ACOLYTE]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Fireblast | 4 | 3+ | 3/4 | PSYCHIC, Blast 2", 1" Devastating 1, Saturate
      - Life siphon | 5 | 3+ | 3/3 | PSYCHIC, Saturate, Siphon Life
    melee:
      - Fell dagger | 5 | 3+ | 3/4 | PSYCHIC, Rending, Siphon Life

  - name: Butcher
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, BUTCHER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Double-handed chainaxe | 5 | 4+ | 5/7 | Brutal
    abilities:
      - name: Devastating Onslaught
        odds: [{always: true, no_enemy_assists: true}]
        text: >-
          Enemies can't assist while this operative fights or retaliates.

          When any enemy's activation or counteraction ends, you can pick an enemy within 2" of this
          operative. This operative can Charge up to 2" for free, changing its order to Engage if
          needed, and must finish in that enemy's control range.

  - name: Gunner
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Flamer or Meltagun or Plasma gun

  - name: Heavy Gunner
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, HEAVY GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Heavy bolter (focused) | 5 | 3+ | 4/5 | Heavy (Reposition only), Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 3+ | 4/5 | Heavy (Reposition only), Piercing Crits 1, Torrent 1"
      - Missile launcher (frag) | 4 | 3+ | 3/5 | Blast 2", Heavy (Reposition only)
      - Missile launcher (krak) | 4 | 3+ | 5/7 | Heavy (Reposition only), Piercing 1
      - Reaper chaincannon (focused) | 5 | 3+ | 3/4 | Ceaseless, Heavy (Reposition only), Punishing
      - Reaper chaincannon (sweeping) | 4 | 3+ | 3/4 | Ceaseless, Heavy (Reposition only), Punishing, Torrent 2"
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Heavy bolter or Missile launcher or Reaper chaincannon

  - name: Icon Bearer
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, ICON BEARER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Chainsword | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options:
      - Boltgun; Fists
      - Bolt pistol; Chainsword
    abilities:
      - name: Icon Bearer
        text: >-
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes.
      - name: Favoured of the Dark Gods
        text: >-
          In each Ready step, if this operative controls an objective marker that no operative of
          either side has tainted, that marker becomes tainted for the battle and you gain 1CP.

  - name: Shrivetalon
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, SHRIVETALON]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Flensing blades | 5 | 3+ | 3/5 | Lethal 5+
    abilities:
      - name: Vicious Reflexes
        odds: [{always: true, during: [retaliating], strikes_first: true}]
        text: When it retaliates, you resolve a die first, ahead of the attacker.
      - name: Horrifying Dismemberment
        text: >-
          One enemy witness of your choice has -1 APL until its next activation ends, whenever this
          operative incapacitates an enemy while fighting or retaliating. A witness is any other
          enemy that is within 3" of this operative and visible to it, or within 3" of the victim
          and visible to the victim.
      - name: Grisly Mark
        ap: 2
        once_per: battle
        text: >-
          Once per battle, place your Grisly marker in this operative's control range. Enemies
          within 3" of the Grisly marker pay 1 more AP for Pick Up Marker and mission actions. If
          any of those enemies contests a marker, the enemies' total APL for control of that marker
          counts as 1 lower. This is cumulative with APL changes. This operative can't do this while
          in an enemy's control range.

  - name: Warrior
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [LEGIONARY, CHAOS, HERETIC ASTARTES, WARRIOR]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Chainsword | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options:
      - Boltgun; Fists
      - Bolt pistol; Chainsword
    abilities:
      - name: Infernal Pact
        once_per: battle
        text: Once per battle, as you activate a friendly WARRIOR, you can swap its mark for another.
