name: Wrecka Krew
version: "2026-04"
faction: Orks
accent: "#d9b21f"
aliases: [Wrecka Crew]
prefixes: [Wrecka Krew, Wrecka]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  A few tough Orks with rokkits and hammers roll sixes to earn points that turn misses into hits.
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
    counters: [{name: Wrecka points, most: 6}]
    odds:
      - {label: Spend 1 point, excluding: [Bomb Squig], fails_to_normals: 1}
      - {label: Spend 2 points, excluding: [Bomb Squig], fails_to_normals: 2}
    text: >-
      Each time you roll attack dice for a friendly WRECKA KREW operative (shooting, fighting or
      retaliating), you gain 1 Wrecka point for every 6 that you retain. Unless the operative is a
      BOMB SQUIG, you can also spend up to 2 points, each to retain one fail as a normal success.

      You can hold 6 points at most. You can gain before or after you spend, but you gain none in an
      action that you start with 6.
  - name: Tanked Up
    text: >-
      In each of its activations and counteractions, a friendly WRECKA KREW operative (not a BOMB
      SQUIG) gains +1 APL the first time it performs Charge, Shoot or Fight (not Guard) with an
      Engage order. The bonus lasts until its next activation starts.
    effects:
      - {excluding: [Bomb Squig], listed: true}

ploys:
  - name: Waaagh!
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Balanced]}]
    text: Friendly WRECKA KREW operatives have Balanced on their melee weapons.
  - name: Tuff Gitz
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      When a friendly WRECKA KREW operative with an Engage order is shot, you can re-roll one
      defence die.
  - name: Destruction
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Saturate]}]
    text: Friendly WRECKA KREW operatives have Saturate on their ranged weapons.
  - name: Amped Up
    kind: strategy
    text: >-
      Roll D3+1 for each friendly WRECKA KREW operative with an Engage order. It can at once regain
      up to that many lost wounds.
  - name: Just a Scratch
    kind: firefight
    odds: [{excluding: [Bomb Squig], ignore_normal_hits: 1}]
    text: >-
      Use as an attack die inflicts Normal Dmg on a friendly WRECKA KREW operative (not a BOMB
      SQUIG). The operative takes no damage from that die.
  - name: Demolition Job
    kind: firefight
    text: >-
      Use after a friendly WRECKA KREW operative performs Shoot or Fight, before anyone
      incapacitated is removed. Place a Demolition marker in the target's control range (the primary
      target's, for Blast). It stays until the next Ready step.

      Each time a friendly WRECKA KREW operative (not a BOMB SQUIG) shoots, fights or retaliates
      against an operative within 3" of the marker, you can spend one Wrecka point for free, even if
      you hold none.
  - name: Proppa Scrap
    kind: firefight
    text: >-
      Use during the activation of a friendly BREAKA BOY or BOSS NOB. That operative can Fight twice
      in that activation.
  - name: Kaboom!
    kind: firefight
    odds:
      - {one_of: rokkit, weapon_rules: [Blast], add_rules: [Severe]}
    text: >-
      Use as you pick a Blast weapon for a friendly WRECKA KREW operative's Shoot action. For that
      action, the weapon's Blast is 1" larger, and it has Severe against the primary target. A
      critical success from Severe earns no Wrecka point. You can't use this in the same action as
      Drill Rokkits.

equipment:
  - name: Drill Rokkits
    once_per: turning point
    odds:
      - {one_of: rokkit, weapon_words: [rokkit launcha], remove_rules: [Blast], add_rules: [Piercing 1]}
    text: >-
      Once per turning point, as you pick a rokkit launcha or 'eavy rokkit launcha for a friendly
      WRECKA KREW operative's Shoot action, you can replace that weapon's Blast with Piercing 1 for
      the action.
    effects:
      - weapon_words: [rokkit launcha]
        line: Once per turning point, a rokkit launcha can swap Blast for Piercing 1.
  - name: Extra Armour
    odds:
      - {always: true, excluding: [Bomb Squig], during: [shot], overrides: [Portable Barricade]}
    text: >-
      Friendly WRECKA KREW operatives, other than BOMB SQUIGS, have -1" Move, and their Save
      improves by 1. A Portable Barricade's Protective rule doesn't improve that Save further.
    effects:
      - {excluding: [Bomb Squig], add_move: -1, save: 3}
  - name: Engine Oil
    once_per: turning point
    odds: [{excluding: [Bomb Squig], during: [shooting, fighting], ignore_injury: true}]
    text: >-
      Once per turning point, as you activate a friendly WRECKA KREW operative (not a BOMB SQUIG),
      you can ignore what being injured does to its stats and its weapons' stats for that
      activation.
  - name: Glyphs
    text: >-
      When you take this equipment, pick the Waaagh! or Destruction ploy. That ploy costs 0CP the
      first time you use it in the battle. After that, it costs 0CP whenever you hold at least one
      Wrecka point.

weapon_rules:
  - name: Detonate
    odds: [{always: true, uncounted: true}]
    text: >-
      The first time in the battle that this profile would damage an enemy, roll separately for that
      enemy and for every other operative in its control range. Each takes D6+6 damage from a normal
      success, or 2D6+6 from a critical success, and nothing can reduce or ignore this damage. The
      action then ends. You gain 1 Wrecka point, and 1 more for each operative incapacitated in the
      action.
  - name: Explosive
    odds: [{always: true, never_obscured: true, never_in_cover: true}]
    text: >-
      Don't pick a target. The operative using this weapon is itself the primary target, and is
      never in cover or obscured. It can Shoot with this weapon even while in an enemy's control
      range.
  - name: Pulsa
    odds: [{always: true, uncounted: true}]
    text: >-
      Don't pick a target. Place your Pulsa marker where it is visible to the shooter, or on Vantage
      terrain of a feature visible to the shooter, and roll attack dice. The marker gains 1 Pulsa
      point, and 1 more for each success (4 in all at most). Each operative wholly within that many
      inches of the marker takes D3 damage, rolled separately. The action then ends.
  - name: Salvo
    text: >-
      Pick one or two different valid targets, neither in a friendly operative's control range.
      Shoot these primary targets first and then the secondary targets, choosing who is shot first
      in each group and rolling separately for each. No operative can be shot twice in the action.
  - name: Smash
    text: >-
      Each time you strike, you can push the enemy up to 1" in a straight line, to a spot further
      from the striker where it can be placed. Then move the striker up to 1" in a straight line,
      finishing in that enemy's control range. If either move is impossible, neither happens.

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
        text: You gain 1 Wrecka point each time this operative performs Shoot or Fight (not Guard).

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
        odds:
          - {always: true, reduce_normal_from: 4}
          - {label: Engage order, reduce_critical_from: 4}
        text: >-
          This operative takes 1 less damage from Normal Dmg of 4 or more. While it has an Engage
          order, it also takes 1 less from Critical Dmg of 4 or more.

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
          Pick a terrain feature in this operative's control range. If the feature is equipment,
          remove it. If not, place a Breach marker in that control range, as near the feature as you
          can. Operatives within 1" of the marker treat the feature's parts up to 1" thick as
          Accessible. This operative can't do this while in an enemy's control range.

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
        odds: [{always: true, enemy_weapon: {only_sixes_critical: true}}]
        text: >-
          When an enemy shoots this operative, and when this operative fights or retaliates, your
          opponent can retain only 6s as critical successes, despite rules such as Lethal, Rending
          and Severe.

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
          Once per Shoot action, as you pick this operative's valid target, you gain 1 Wrecka point
          if the target or any secondary target is an enemy that another friendly operative has shot
          this turning point.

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
        odds: [{label: Enemy in the pulse, aura: true, enemy_weapon: {improve_hit: -1}}]
        text: >-
          Your Pulsa marker reaches 1" for each of its Pulsa points. An operative within that
          distance has -2" Move and its weapons' Hit is worsened by 1, on top of any penalty for
          being injured. The marker loses 1 point in each Ready step, and is removed when it has
          none.
