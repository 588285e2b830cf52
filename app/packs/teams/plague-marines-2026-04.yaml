name: Plague Marines
version: "2026-04"
faction: Chaos
search_words: [Death Guard, Nurgle]
aliases: [Plague Marine]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, ploys and equipment as of July 2026.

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
      In its activation, a friendly PLAGUE MARINE can Shoot twice or Fight twice. At least one of
      two shots must be with a bolt pistol, boltgun or PSYCHIC weapon, and no PSYCHIC ranged weapon
      can be used twice in an activation. It can also counteract with either order.
  - name: Disgustingly Resilient
    text: >-
      Roll a D6 for each attack die that deals 3 or more damage to a friendly PLAGUE MARINE. On a
      4+, it takes 1 less.
  - name: Poison Tokens
    text: >-
      An operative with one of your Poison tokens is poisoned: it takes 1 damage each time it is
      activated. No operative has more than one. Weapons with Poison, and several of this team's
      rules, give them out.

ploys:
  - name: Contagion
    kind: strategy
    text: >-
      Affects a poisoned enemy within 3" of a friendly PLAGUE MARINE, and any enemy within 3" of a
      friendly ICON BEARER, provided that one of the two is visible to the other. That enemy has -2"
      Move and its weapons' Hit is worsened by 1. This doesn't stack with being injured.
  - name: Lumbering Death
    kind: strategy
    text: >-
      A friendly PLAGUE MARINE's weapons have Ceaseless when it retaliates, and when it shoots or
      fights in an activation in which it has moved 3" at most.
  - name: Cloud of Flies
    kind: strategy
    text: >-
      Put a Cloud of Flies marker anywhere in the killzone until the next Ready step. A friendly
      PLAGUE MARINE wholly within 1" of it is obscured when shot from over 3" away.
  - name: Nurglings
    kind: strategy
    text: >-
      Pick an enemy within 3" of a friendly PLAGUE MARINE, or within 7" if that enemy is poisoned.
      It has -1 APL until its next activation ends.
  - name: Virulent Poison
    kind: firefight
    text: >-
      Use before or after an action in a friendly PLAGUE MARINE's activation or counteraction. Give
      a Poison token to one enemy within 3" of it, or to one that is visible to it and within 7".
  - name: Poisonous Demise
    kind: firefight
    text: >-
      Use before removing an incapacitated friendly PLAGUE MARINE. Of the enemies that are visible
      to it and within 3", those already poisoned (even earlier in this action) take 1 damage, and
      the others take a Poison token.
  - name: Sickening Resilience
    kind: firefight
    text: >-
      Use when an attack die damages a friendly PLAGUE MARINE. For the rest of that activation or
      counteraction, its Disgustingly Resilient succeeds with no roll: it takes 1 less, but damage
      can't be cut below 2.
  - name: Curse of Rot
    kind: firefight
    text: >-
      Use after your opponent rolls attack or defence dice, while a friendly PLAGUE MARINE shoots or
      fights an enemy within 3" of it (7" if that enemy is poisoned). Each 3 rolled deals 1 damage
      to that enemy, and can't be a success or be re-rolled.

equipment:
  - name: Plague Bells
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
      Applies each time an enemy activates within 3" of a friendly PLAGUE MARINE. If it is poisoned,
      it takes D3 damage, not 1. If it isn't, roll a D3, and give it a Poison token on a 3.

weapon_rules:
  - name: Poison
    text: >-
      If any success deals damage in the Resolve Attack Dice step, the target takes one of your
      Poison tokens (one at most; never a friendly PLAGUE MARINE). With it, an operative takes 1
      damage each time it is activated.
  - name: Toxic
    text: Has +1 Normal Dmg and +1 Critical Dmg against an enemy with one of your Poison tokens.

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
        text: >-
          For each wound that a poisoned enemy loses within 7" of it, it can regain one, up to 3 per
          turning point. Not if it is incapacitated.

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
        text: >-
          It always has blight grenades (faction equipment) and krak grenades (universal equipment),
          and its throws spend none of your kill team's limited uses. Both hit on 3+ for it, and its
          blight grenades have Toxic.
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
          Every other operative, friend or enemy, that is visible to it and within 2" takes D3+2
          damage. Roll for each; an enemy whose D3 is a 3 also takes a Poison token. This counts as
          a Fight for Astartes and action restrictions. Not with a Conceal order.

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
          Its APL counts as 1 higher for control of markers. This is not a stat change, so it stacks
          with those.
      - name: Icon of Contagion
        text: You pay 0CP for Contagion while it is within your opponent's territory.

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
          PSYCHIC. Pick an enemy that is either a valid target for this operative, or visible to it
          and within 7". If it is poisoned, it takes 3 damage; if not, a Poison token. Not while in
          an enemy's control range.
      - name: Putrescent Vitality
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Heal a friendly operative that is visible to this one and within 3". Roll 2D6: it
          regains 7 wounds on a total of exactly 7, or else as many as the higher die shows. Once per
          turning point, and not while in an enemy's control range.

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
        text: When it is shot, its defence dice are critical successes on 5+.
