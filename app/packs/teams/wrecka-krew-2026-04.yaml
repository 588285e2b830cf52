name: Wrecka Krew
version: "2026-04"
faction: Orks
aliases: [Wrecka Crew]
prefixes: [Wrecka Krew, Wrecka]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
notes:
  - A roster doesn't record which ploy you picked for Glyphs. Name it when you select equipment.

selection:
  slots:
    - {count: 1, from: [Boss Nob]}
    - {count: 2, from: [Bomb Squig]}
    - count: 5
      name: BREAKA BOY or TANKBUSTA operatives
      from: [Breaka Boy Demolisha, Breaka Boy Fighter, Breaka Boy Krusha, Tankbusta Gunner,
             Tankbusta Rokkiteer]
  repeatable: [Breaka Boy Fighter, Tankbusta Gunner]

ready_made:
  operatives:
    - Boss Nob with Rokkit pistol, Smash hammer
    - Bomb Squig
    - Bomb Squig
    - Breaka Boy Demolisha
    - Breaka Boy Fighter
    - Breaka Boy Krusha
    - Tankbusta Gunner with 'Eavy rokkit launcha
    - Tankbusta Rokkiteer with Rokkit rack
  equipment: [Drill Rokkits, Engine Oil, Glyphs, Ladders]

faction_rules:
  - name: Wrecka Rampage
    text: >-
      Each time a friendly WRECKA KREW operative rolls attack dice (shooting, fighting or
      retaliating), every 6 that you retain earns a Wrecka point. Unless it is a BOMB SQUIG, you can
      also spend up to 2 points, each keeping one fail as a normal success. You can hold 6 points at
      most. Earn and spend in any order, but an action that you begin with 6 earns none.
  - name: Tanked Up
    text: >-
      In each of its activations or counteractions, a friendly WRECKA KREW operative (not a BOMB
      SQUIG) gets +1 APL the first time it performs Charge, Shoot or Fight with an Engage order.
      Guard doesn't count. This lasts until its next activation starts.
    effects:
      - {excluding: [Bomb Squig], listed: true}

ploys:
  - name: Waaagh!
    kind: strategy
    text: Your WRECKA KREW gain Balanced on melee weapons.
  - name: Tuff Gitz
    kind: strategy
    text: >-
      You can re-roll one defence die when one of your WRECKA KREW is shot while it has an Engage
      order.
  - name: Destruction
    kind: strategy
    text: Your WRECKA KREW gain Saturate on ranged weapons.
  - name: Amped Up
    kind: strategy
    text: All your WRECKA KREW with Engage orders can heal up to D3+1 wounds at once. Roll for each.
  - name: Just a Scratch
    kind: firefight
    text: >-
      Use as an attack die deals Normal Dmg to one of your WRECKA KREW (not a BOMB SQUIG). Cancel
      that damage.
  - name: Demolition Job
    kind: firefight
    text: >-
      Use after a Shoot or Fight by one of your WRECKA KREW, before anyone incapacitated is removed.
      Put a Demolition marker in the target's control range (the primary target's, for Blast) until
      the next Ready step. Each time one of your WRECKA KREW (not a BOMB SQUIG) shoots, fights or
      retaliates against an operative within 3" of it, one Wrecka point that you spend is free, even
      if you hold none.
  - name: Proppa Scrap
    kind: firefight
    text: Use in the activation of a friendly BREAKA BOY or BOSS NOB. It can Fight twice in it.
  - name: Kaboom!
    kind: firefight
    text: >-
      Use as one of your WRECKA KREW picks a Blast weapon to Shoot with. For that action it has +1"
      Blast, and Severe against the primary target (a critical from Severe earns no Wrecka point).
      Not in the same action as Drill Rokkits.

equipment:
  - name: Drill Rokkits
    once_per: turning point
    text: >-
      Once per turning point, as one of your WRECKA KREW picks a rokkit launcha or 'eavy rokkit
      launcha to Shoot with, you can swap its Blast for Piercing 1 for that action.
    effects:
      - weapon_words: [rokkit launcha]
        line: Once per turning point, a rokkit launcha can swap Blast for Piercing 1.
  - name: Extra Armour
    text: >-
      Your WRECKA KREW, other than BOMB SQUIGS, have -1" Move and Save improved by 1. A Portable
      Barricade's Protective rule doesn't improve it further.
    effects:
      - {excluding: [Bomb Squig], add_move: -1, save: 3}
  - name: Engine Oil
    once_per: turning point
    text: >-
      Once per turning point, as you activate one of your WRECKA KREW (not a BOMB SQUIG), you can
      have it disregard what being injured does to its stats and its weapons' stats for that
      activation.
  - name: Glyphs
    text: >-
      On taking this, pick Waaagh! or Destruction. That ploy costs 0CP on its first use in the
      battle, and on later uses if you hold at least one Wrecka point.

weapon_rules:
  - name: Detonate
    text: >-
      When this profile would first damage an enemy in the battle, that enemy and everyone else in
      its control range take D6+6 damage for a normal success, or 2D6+6 for a critical. Roll for
      each; nothing can reduce or cancel it. The action then ends. Gain 1 Wrecka point, and another
      per operative incapacitated in the action.
  - name: Explosive
    text: >-
      The bearer picks no target: it is itself the primary target, never in cover or obscured. It
      can Shoot this way even in an enemy's control range.
  - name: Pulsa
    text: >-
      Pick no target. Put your Pulsa marker somewhere visible to the shooter, or on Vantage terrain
      of a feature visible to it, and roll attack dice. The marker gains 1 Pulsa point, plus 1 per
      success (4 in all at most). Everyone wholly within as many inches of it as it has points takes
      D3 damage; roll for each. The action then ends.
  - name: Salvo
    text: >-
      Pick one or two different valid targets, neither in a friendly operative's control range.
      Shoot these primary targets first, then the secondary ones, each group in any order and
      rolling separately. Nobody is shot twice in the action.
  - name: Smash
    text: >-
      With each strike, you can push the enemy up to 1" in a straight line, to somewhere further
      from the striker where it can be placed. The striker then follows up to 1" in a straight line,
      and must finish in that enemy's control range. If either move is impossible, neither happens.

weapon_aliases: {Knuclebustas: Knucklebustas, Pusla rokkit: Pulsa rokkit}

operatives:
  - name: Boss Nob
    apl: 2
    move: 6"
    save: 4+
    wounds: 14
    base: 40
    keywords: [WRECKA KREW, ORK, LEADER, BOSS NOB]
    ranged:
      - Rokkit pistol | 6 | 5+ | 4/5 | Range 8", Blast 1"
      - Two rokkit pistols (focused) | 6 | 4+ | 4/5 | Range 8", Blast 1", Ceaseless
      - Two rokkit pistols (salvo) | 6 | 5+ | 4/5 | Range 8", Blast 1", Salvo
    melee:
      - Choppa | 4 | 3+ | 4/5
      - Smash hammer | 4 | 3+ | 5/6 | Brutal
    options:
      - Rokkit pistol; Smash hammer
      - Two rokkit pistols; Choppa
    abilities:
      - name: Wrecka Boss
        text: Each Shoot or Fight that it performs earns you 1 Wrecka point. Guard doesn't count.

  - name: Bomb Squig
    apl: 2
    move: 6"
    save: 5+
    wounds: 5
    base: 25
    keywords: [WRECKA KREW, ORK, BOMB SQUIG]
    ignored_by_kill_op: true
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

  - name: Breaka Boy Demolisha
    aliases: [Demolisha]
    apl: 2
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [WRECKA KREW, ORK, BREAKA BOY, DEMOLISHA]
    melee:
      - Tankhammer (bash) | 4 | 3+ | 4/5
      - Tankhammer (detonate) | 4 | 3+ | - | Lethal 5+, Limited 1, Detonate
    abilities:
      - name: Reckless Temperament
        text: >-
          It takes 1 less damage from Normal Dmg of 4+. With an Engage order, the same goes for
          Critical Dmg of 4+.

  - name: Breaka Boy Fighter
    aliases: [Fighter]
    apl: 2
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [WRECKA KREW, ORK, BREAKA BOY, FIGHTER]
    melee:
      - Smash hammer | 4 | 3+ | 5/6 | Brutal
    abilities:
      - name: Break Stuff
        ap: 1
        text: >-
          Needs a terrain feature in its control range. Equipment terrain is removed. For any other,
          put a Breach marker in this operative's control range, as near the feature as you can: for
          anyone within 1" of the marker, parts of the feature up to 1" thick are Accessible. Not
          while in an enemy's control range.

  - name: Breaka Boy Krusha
    aliases: [Krusha]
    apl: 2
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [WRECKA KREW, ORK, BREAKA BOY, KRUSHA]
    melee:
      - Knucklebustas | 4 | 3+ | 5/6 | Brutal, Shock, Smash
    abilities:
      - name: Armoured Up
        text: >-
          When an enemy shoots it, and when it fights or retaliates, only a 6 on the enemy's attack
          dice can be kept as critical, despite rules such as Lethal, Rending and Severe.

  - name: Tankbusta Gunner
    aliases: [Gunner]
    apl: 2
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [WRECKA KREW, ORK, TANKBUSTA, GUNNER]
    ranged:
      - "'Eavy rokkit launcha | 6 | 4+ | 4/5 | Blast 1\", Heavy (Dash only)"
      - Rokkit launcha | 6 | 5+ | 4/5 | Blast 1"
    melee:
      - Fists | 3 | 3+ | 3/4
    options:
      - "'Eavy rokkit launcha or Rokkit launcha"
    abilities:
      - name: Kompetitive Streak
        text: >-
          As it picks its target, gain 1 Wrecka point if that or any secondary target is an enemy
          already shot by a different friendly operative this turning point. Once per Shoot action.

  - name: Tankbusta Rokkiteer
    aliases: [Rokkiteer]
    apl: 2
    move: 6"
    save: 4+
    wounds: 12
    base: 32
    keywords: [WRECKA KREW, ORK, TANKBUSTA, ROKKITEER]
    ranged:
      - Pulsa rokkit | 6 | 5+ | - | Heavy (Reposition only), Limited 1, Pulsa
      - Rokkit launcha | 6 | 5+ | 4/5 | Blast 1"
      - Rokkit rack | 6 | 5+ | 4/5 | Blast 2", Heavy (Reposition only), Limited 1, Relentless
    melee:
      - Fists | 3 | 3+ | 3/4
    options:
      - Pulsa rokkit or Rokkit rack
    abilities:
      - name: Shokkwave
        only_with: Pulsa rokkit
        text: >-
          Anyone within as many inches of your Pulsa marker as it has points has -2" Move and Hit
          worsened by 1, on top of being injured. The marker loses a point in every Ready step, and
          goes at 0.
