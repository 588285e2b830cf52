name: Plague Marines
version: "2026-04"
faction: Chaos
accent: "#7f8f3a"
search_words: [Death Guard, Nurgle]
aliases: [Plague Marine, PM]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: Six slow, very tough elites who poison the enemy and grind it down at close range.

selection:
  slots:
    - {count: 1, from: [Champion]}
    - count: 5
      name: operatives besides the CHAMPION
      from: [Bombardier, Fighter, Heavy Gunner, Icon Bearer, Malignant Plaguecaster, Warrior]

ready_made:
  operatives: [Champion, Bombardier, Fighter, Heavy Gunner, Icon Bearer, Malignant Plaguecaster]
  equipment: [Plague Bells, Blight Grenades, Plague Rounds, Poison Vents]

faction_rules:
  - name: Astartes
    text: >-
      A friendly PLAGUE MARINE can Shoot twice or Fight twice in its activation. If it Shoots twice,
      at least one shot must use a bolt pistol, boltgun or PSYCHIC weapon, and it can't use the same
      PSYCHIC ranged weapon for both. It can counteract with either order.
  - name: Disgustingly Resilient
    odds: [{always: true, shrug_normal_on: 4, shrug_critical_on: 4}]
    text: >-
      Roll a D6 for each attack die that deals 3 or more damage to a friendly PLAGUE MARINE. On a
      4+, that die deals 1 less damage.
  - name: Poison Tokens
    tokens: [{name: Poison, held_by: enemy}]
    text: >-
      An operative with one of your Poison tokens is poisoned: it takes 1 damage each time it is
      activated. No operative has more than one. Weapons with Poison, and several of this team's
      rules, give them out.

ploys:
  - name: Contagion
    kind: strategy
    odds: [{enemy_weapon: {improve_hit: -1, like_injury: true}}]
    text: >-
      An enemy has -2" Move, and its weapons' Hit is worsened by 1, while it is within 3" of a
      friendly ICON BEARER. A poisoned enemy suffers the same within 3" of any friendly PLAGUE
      MARINE. In both cases, the enemy must be visible to your operative, or your operative to the
      enemy. This isn't cumulative with being injured.
  - name: Lumbering Death
    kind: strategy
    odds: [{add_rules: [Ceaseless]}]
    text: >-
      A friendly PLAGUE MARINE's weapons have Ceaseless when it retaliates, and when it shoots or
      fights in an activation in which it has moved 3" at most.
  - name: Cloud of Flies
    kind: strategy
    odds: [{obscured: true}]
    text: >-
      Place a Cloud of Flies marker anywhere in the killzone, and remove it in the next Ready step.
      A friendly PLAGUE MARINE wholly within 1" of the marker is obscured when the shooter is over
      3" from that operative.
  - name: Nurglings
    kind: strategy
    text: >-
      Pick an enemy within 3" of a friendly PLAGUE MARINE, or a poisoned enemy within 7" of one.
      That enemy has -1 APL until the end of its next activation.
  - name: Virulent Poison
    kind: firefight
    text: >-
      Use before or after an action in a friendly PLAGUE MARINE's activation or counteraction. Pick
      an enemy within 3" of your operative, or one that is visible to your operative and within 7".
      That enemy gains one of your Poison tokens, unless it already has one.
  - name: Poisonous Demise
    odds: [{during: [fighting, retaliating], uncounted: true}]
    kind: firefight
    text: >-
      Use when a friendly PLAGUE MARINE is incapacitated, before you remove it. The ploy affects
      each enemy that is visible to your operative and within 3". An enemy that is already poisoned
      (even earlier in this action) takes 1 damage. The others each gain one of your Poison tokens.
  - name: Sickening Resilience
    kind: firefight
    odds:
      - {overrides: [Disgustingly Resilient], reduce_normal_from: 3, reduce_critical_from: 3}
      - {during: [shot], against: {weapon_rules: [Devastating]}, uncounted: true}
    text: >-
      Use when an attack die damages a friendly PLAGUE MARINE. For the rest of that activation or
      counteraction, Disgustingly Resilient works for that operative without a roll: each die deals
      1 less damage, to a minimum of 2.
  - name: Curse of Rot
    kind: firefight
    odds: [{uncounted: true, during: [shooting, fighting]}]
    text: >-
      Use after your opponent rolls attack or defence dice, when a friendly PLAGUE MARINE is
      shooting or fighting an enemy within 3" of it (7" if that enemy is poisoned). Each 3 that your
      opponent rolls deals 1 damage to that enemy, and can't be retained as a success or re-rolled.

equipment:
  - name: Plague Bells
    odds: [{always: true, ignore_injury: true}]
    text: >-
      Friendly PLAGUE MARINES can ignore what being injured does to their stats and their weapons'
      stats.
  - name: Blight Grenades
    once_per: battle
    uses: 2
    text: Any friendly PLAGUE MARINE can use this weapon. Your kill team has two uses in the battle.
    ranged: &blight-grenade
      - Blight grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate, Severe, Poison
    effects:
      - excluding: [Bombardier]
        ranged: *blight-grenade
        line: Two uses in the battle, shared by the kill team.
  - name: Plague Rounds
    text: Your kill team's bolt pistols and boltguns gain Severe and Poison.
    effects:
      - {weapons: [Bolt pistol, Boltgun], add_rules: [Severe, Poison]}
  - name: Poison Vents
    text: >-
      This applies each time an enemy is activated within 3" of a friendly PLAGUE MARINE. If that
      enemy is poisoned, its Poison token deals D3 damage instead of 1. Otherwise roll a D3: on a 3,
      that enemy gains one of your Poison tokens.

weapon_rules:
  - name: Poison
    text: >-
      If any of your successes deals damage in the Resolve Attack Dice step, the target gains one of
      your Poison tokens, unless it already has one or is a friendly PLAGUE MARINE. An operative
      with the token takes 1 damage each time it is activated.
  - name: Toxic
    odds:
      - {label: Poisoned enemy, add_normal_damage: 1, add_critical_damage: 1}
      - {always: true, uncounted: true, weapon_kind: melee, weapon_rules: [Poison]}
    text: >-
      This weapon has +1 Normal Dmg and +1 Critical Dmg against an enemy that has one of your Poison
      tokens.

operatives:
  - name: Champion
    apl: 3
    move: 5"
    save: 3+
    wounds: 15
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, LEADER, CHAMPION]
    ranged:
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Plague sword | 5 | 3+ | 4/5 | Severe, Poison, Toxic
    abilities:
      - name: Grandfather's Blessing
        odds: [{always: true, uncounted: true, during: [fighting, retaliating]}]
        text: >-
          For each wound that a poisoned enemy loses within 7" of this operative, this operative can
          regain one lost wound, up to 3 per turning point. It regains none once it is
          incapacitated.

  - name: Bombardier
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, BOMBARDIER]
    ranged:
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Grenadier
        odds:
          - {always: true, weapons: [Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use blight grenades (faction equipment) and krak grenades
          (universal equipment), without spending your kill team's limited uses. When it does, their
          Hit improves by 1 (to 3+), and its blight grenades have Toxic.
        effects:
          - ranged:
              - Blight grenade | 4 | 3+ | 2/4 | Range 6", Blast 2", Saturate, Severe, Poison, Toxic
          - on_equipment: Blight Grenades
            line: Your BOMBARDIER has its own, and spends none of these uses.
          - on_equipment: Explosive Grenades
            line: Your BOMBARDIER has its own krak grenades, and spends none of these uses on them.

  - name: Fighter
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, FIGHTER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Flail of Corruption | 5 | 3+ | 4/5 | Brutal, Severe, Shock, Poison
    abilities:
      - name: Flail
        ap: 1
        text: >-
          Every other operative, friend or enemy, that is visible to this operative and within 2"
          takes D3+2 damage. Roll for each: an enemy whose D3 is a 3 also gains one of your Poison
          tokens. This counts as a Fight action for Astartes and for action restrictions. This
          operative can't do this with a Conceal order.

  - name: Heavy Gunner
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, HEAVY GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Plague spewer | 5 | 2+ | 3/3 | Range 7", Saturate, Severe, Torrent 2", Poison
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Icon Bearer
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, ICON BEARER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Plague knife | 5 | 3+ | 3/4 | Severe, Poison
    abilities:
      - name: Icon Bearer
        text: >-
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes.
      - name: Icon of Contagion
        text: Contagion costs you 0CP while this operative is within your opponent's territory.

  - name: Malignant Plaguecaster
    aliases: [Plaguecaster]
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, PSYKER, MALIGNANT PLAGUECASTER]
    ranged:
      - Entropy | 4 | 3+ | 3/7 | PSYCHIC, Range 7", Saturate, Severe, Poison
      - Plague wind | 6 | 3+ | 2/3 | PSYCHIC, Saturate, Severe, Torrent 1", Poison
    melee:
      - Corrupted staff | 4 | 3+ | 3/4 | PSYCHIC, Severe, Shock, Stun, Poison
    abilities:
      - name: Poisonous Miasma
        ap: 1
        text: >-
          PSYCHIC. Pick an enemy that is a valid target for this operative, or one that is visible
          to this operative and within 7". If that enemy is already poisoned, it takes 3 damage.
          Otherwise it gains one of your Poison tokens. This operative can't do this while in an
          enemy's control range.
      - name: Putrescent Vitality
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Once per turning point, pick a friendly operative that is visible to this
          operative and within 3", and roll 2D6. On a total of exactly 7, the operative you picked
          regains 7 lost wounds. Otherwise it regains as many as the higher die shows. This
          operative can't do this while in an enemy's control range.

  - name: Warrior
    apl: 3
    move: 5"
    save: 3+
    wounds: 14
    base: 32
    keywords: [PLAGUE MARINE, CHAOS, HERETIC ASTARTES, WARRIOR]
    ranged:
      - Boltgun | 4 | 3+ | 3/4 | Toxic
    melee:
      - Plague knife | 4 | 3+ | 3/4 | Severe, Poison
    abilities:
      - name: Repulsive Fortitude
        odds: [{always: true, critical_save: 5}]
        text: When it is shot, its defence dice are critical successes on 5+.
