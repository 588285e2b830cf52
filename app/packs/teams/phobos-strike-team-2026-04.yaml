name: Phobos Strike Team
version: "2026-04"
faction: Space Marines
aliases: [Phobos]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the November 2025 team rules.
weapon_aliases: {Oculus bolt carbine: Occulus bolt carbine}

selection:
  slots:
    - count: 1
      name: leader
      from: [Infiltrator Sergeant, Incursor Sergeant, Reiver Sergeant]
    - count: 5
      name: operatives besides the leader
      from: [Infiltrator Commsman, Infiltrator Helix Adept, Infiltrator Saboteur,
             Infiltrator Veteran, Infiltrator Voxbreaker, Infiltrator Warrior, Incursor Marksman,
             Incursor Minelayer, Incursor Warrior, Reiver Warrior]
  repeatable: [WARRIOR]

ready_made:
  operatives:
    - Reiver Sergeant with Special issue bolt pistol, Combat knife
    - Infiltrator Commsman
    - Infiltrator Helix Adept
    - Infiltrator Voxbreaker
    - Incursor Marksman
    - Incursor Minelayer
  equipment: [Purity Seals, Additional Utility Grenades, Combat Blades, Special Issue Ammunition]

faction_rules:
  - name: Astartes
    text: >-
      A friendly PHOBOS STRIKE TEAM operative can Shoot twice or Fight twice in its activation, and
      can counteract on either order. Of two Shoots, one or both must use a bolt weapon: a ranged
      weapon with “bolt” in its name.
  - name: Omni-Scrambler
    text: >-
      STRATEGIC GAMBIT, needing a friendly INFILTRATOR in the killzone. Count your INFILTRATORS
      there now, and pick an enemy that one of them can see or that is within 6" of your VOXBREAKER.
      This turning point, that enemy can't activate or act until your opponent has activated that
      many operatives, or has no other left to activate.
    effects:
      - {operatives: [INFILTRATOR], listed: true}
  - name: Multi-Spectrum Array
    text: No enemy is obscured when a friendly INCURSOR shoots.
    effects:
      - {operatives: [INCURSOR], listed: true}
  - name: Terror
    text: >-
      Enemies within 3" of a friendly REIVER pay 1 more AP for Pick Up Marker and mission actions.
      If any such enemy contests a marker, the enemy's total APL for controlling it is 1 lower. That
      is not a change to an APL stat, so it stacks with those.
    effects:
      - {operatives: [REIVER], listed: true}

weapon_rules:
  - name: Custom
    text: >-
      As the Select Operatives step ends, give this weapon up to two rules for the battle, out of
      Balanced, Lethal 5+, Piercing Crits 1, Rending and Saturate.
  - name: Detonate
    text: >-
      Needs your Explosives marker in the killzone, and takes no valid target. It shoots every
      operative within 2" of the marker, bar those with Heavy terrain wholly intervening between
      them and it. Roll for each in turn, in any order; none is in cover or obscured. Remove the
      marker when the action ends. Under the close quarters rules, this weapon has Lethal 5+.

choices:
  - name: Custom Bolt Carbine
    each: {operatives: [Infiltrator Veteran]}
    pick: 2
    options:
      - name: Balanced
        text: Its custom bolt carbine has Balanced.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Balanced]}
      - name: Lethal 5+
        text: Its custom bolt carbine has Lethal 5+.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Lethal 5+]}
      - name: Piercing Crits 1
        text: Its custom bolt carbine has Piercing Crits 1.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Piercing Crits 1]}
      - name: Rending
        text: Its custom bolt carbine has Rending.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Rending]}
      - name: Saturate
        text: Its custom bolt carbine has Saturate.
        effects:
          - {weapons: [Custom bolt carbine], add_rules: [Saturate]}
    optional: true

ploys:
  - name: Guerrilla Warfare
    aliases: [Guerrila Warfare]
    kind: strategy
    text: >-
      Friendly PHOBOS STRIKE TEAM operatives gain the unique action Guerrilla Warfare (1AP): switch
      the operative's order. Not while in an enemy's control range.
  - name: And They Shall Know No Fear
    kind: strategy
    text: Friendly PHOBOS STRIKE TEAM operatives can ignore the injured penalties, to their weapons too.
  - name: Deadly Shots
    kind: strategy
    text: >-
      A friendly PHOBOS STRIKE TEAM operative shoots with Balanced in either of two cases: the
      target is over 6" away and not in cover; or the shooter has made no Charge, Fall Back or
      Reposition so far in the current activation (it still can afterwards).
  - name: Lethal Assaults
    kind: strategy
    text: >-
      When a friendly PHOBOS STRIKE TEAM operative fights, its melee weapons have Balanced, plus
      Lethal 5+ if it has Charged this activation.
  - name: Patient Ambush
    kind: firefight
    text: Use on your turn to activate an operative, to pass that turn instead.
  - name: Critical Shot
    kind: firefight
    text: >-
      Use as a critical success is resolved from a friendly PHOBOS STRIKE TEAM operative's shot with
      a bolt weapon. It deals D3 more damage.
  - name: Transhuman Physiology
    kind: firefight
    text: >-
      Use as you roll defence dice for a friendly PHOBOS STRIKE TEAM operative that is shot. One
      normal success can be retained as critical.
  - name: Stealth Assault
    kind: firefight
    text: >-
      Needs a friendly PHOBOS STRIKE TEAM operative that went from Conceal to Engage on activation,
      and whose first two actions are Charge then Fight. Use as you resolve its first attack die, to
      resolve a second straight after, ahead of your opponent. It can go on to other actions.

equipment:
  - name: Purity Seals
    once_per: turning point
    text: >-
      Once per turning point, you can turn two failed dice into one normal success as a friendly
      PHOBOS STRIKE TEAM operative shoots, fights or retaliates.
  - name: Additional Utility Grenades
    text: >-
      Works as the universal Utility Grenades, with four picks (smoke or stun, in any mix) in place
      of two. You can't take both options.
    bars: [Utility Grenades]
  - name: Combat Blades
    text: Every friendly PHOBOS STRIKE TEAM operative gains a combat blade.
    melee: &blade
      - Combat blade | 5 | 3+ | 3/4
    effects:
      - {melee: *blade}
  - name: Special Issue Ammunition
    once_per: turning point
    text: >-
      Once per turning point, as you pick a bolt carbine, marksman bolt carbine or occulus bolt
      carbine for a friendly operative's Shoot, you can give that weapon Piercing 1 for the rest of
      the turning point.
    effects:
      - weapons: [Bolt carbine, Marksman bolt carbine, Occulus bolt carbine]
        line: Once per turning point, one carbine picked to Shoot gains Piercing 1 for that turning point.

operatives:
  - name: Infiltrator Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, INFILTRATOR, SERGEANT]
    ranged: &marksman-carbine
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
    melee: &fists
      - Fists | 4 | 3+ | 3/4
    abilities:
      - &tactical-advantage
        name: Tactical Advantage
        once_per: battle
        uses: 2
        text: >-
          Two benefits, each once per battle. (1) With this operative in the killzone, re-roll your
          die in the initiative roll-off. (2) Pay 0CP for a firefight ploy used on this operative
          (Command Re-roll counts, for its attack or defence dice), or else for Patient Ambush while
          it is ready and outside enemy control range.

  - name: Incursor Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, INCURSOR, SERGEANT]
    ranged: &occulus-carbine
      - Occulus bolt carbine | 4 | 3+ | 3/4 | Saturate
    melee: *fists
    abilities:
      - *tactical-advantage

  - name: Reiver Sergeant
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, LEADER, REIVER, SERGEANT]
    ranged: &reiver-ranged
      - Bolt carbine | 4 | 3+ | 3/4 | Accurate 1
      - Special issue bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing 1
    melee: &reiver-melee
      - Combat knife | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options: &reiver-options
      - Special issue bolt pistol; Combat knife
      - Bolt carbine; Fists
    abilities:
      - &grav-chute
        name: Grav-chute and Grapnel Launcher
        text: You can count any climb up that it makes as 2" vertically. Its drops count as 0".
      - *tactical-advantage

  - name: Infiltrator Commsman
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, COMMSMAN]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Strategic Oversight
        text: >-
          As you gain CP in each Ready step, you can roll a D6 if it is in the killzone and outside
          enemy control range. A 4+ gives 1 more CP.
      - name: Comms Array
        once_per: turning point
        text: >-
          Once per turning point, while it is in the killzone, you can swap a strategy ploy used
          this turning point for another at no cost. Do so before or after an action in any friendly
          PHOBOS STRIKE TEAM operative's activation or counteraction.

  - name: Infiltrator Helix Adept
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, MEDIC, INFILTRATOR, HELIX ADEPT]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          Each turning point, you can save the first other friendly PHOBOS STRIKE TEAM operative
          that would be incapacitated within 3" of this one and visible to it. The patient stays on
          D3 wounds, and nothing more in that action can incapacitate it. It can then Dash for free,
          ending in the medic's control range; if it was activating, that activation is over. Each
          of the two has -1 APL until its own next activation ends. Not if either is in an enemy's
          control range, or if the medic is incapacitated or is a primary or secondary target of
          that Shoot.
      - name: Helix Gauntlet
        ap: 1
        text: >-
          Heal up to D3+3 wounds on a friendly PHOBOS STRIKE TEAM operative in its control range,
          other than one saved by Medic! this turning point. Not while in an enemy's control range.

  - name: Infiltrator Saboteur
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, SABOTEUR]
    ranged:
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
      - Remote detonator | 4 | 2+ | 5/6 | Heavy (Dash only), Limited 1, Piercing 1, Silent, Detonate
    melee: *fists
    abilities:
      - name: Plant Explosives
        text: >-
          It starts with your Explosives marker, and can use Pick Up Marker on it. Each time it puts
          the marker down with Place Marker, it can at once Dash for free.

  - name: Infiltrator Veteran
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, VETERAN]
    ranged:
      - Custom bolt carbine | 4 | 3+ | 3/4 | Custom
    melee: *fists

  - name: Infiltrator Voxbreaker
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, VOXBREAKER]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - name: Voxbreak
        text: Enemies within 6" of it get no re-rolls of attack or defence dice.
      - name: Auspex Scan
        ap: 1
        text: >-
          Enemies within 8" of this operative aren't obscured to friendly PHOBOS STRIKE TEAM
          shooters, and friendly INCURSORS shoot them with Seek Light. This ends when its next
          activation starts or it is incapacitated. Not while in an enemy's control range.

  - name: Infiltrator Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INFILTRATOR, WARRIOR]
    ranged: *marksman-carbine
    melee: *fists
    abilities:
      - &vanguard
        name: Vanguard
        once_per: turning point
        text: >-
          Pick Up Marker or a mission action can cost it 1 less AP. All your operatives with
          Vanguard share one use per turning point.

  - name: Incursor Marksman
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, MARKSMAN]
    ranged:
      - Stalker marksman bolt carbine | 4 | 2+ | 3/4 | Lethal 5+, Piercing 1
    melee: *fists
    abilities:
      - name: Track Target
        text: >-
          In its activation it can Guard in any killzone. It can Guard with a Conceal order, but
          must switch to Engage when it interrupts with its free Shoot or Fight.

  - name: Incursor Minelayer
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, MINELAYER]
    ranged: *occulus-carbine
    melee: *fists
    abilities:
      - name: Haywire Mine
        text: >-
          It starts with your Haywire Mine marker, and can use Pick Up Marker on it. The marker is
          never placed in an enemy's control range. If its carrier is incapacitated with nowhere to
          place it, it is lost.
      - name: Proximity Mine
        text: >-
          The first operative, friend or enemy, to have your Haywire Mine in its control range sets
          it off; the MINELAYER never does, and is never hurt by it. Remove the marker. The victim
          takes 2D3+3 damage and has -1 APL until its next activation ends. If it survives, any
          action it is performing stops, fulfilled or not; if it can't be placed there, move it as
          little as needed.

  - name: Incursor Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, INCURSOR, WARRIOR]
    ranged: *occulus-carbine
    melee: *fists
    abilities:
      - *vanguard

  - name: Reiver Warrior
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [PHOBOS STRIKE TEAM, IMPERIUM, ADEPTUS ASTARTES, REIVER, WARRIOR]
    ranged: *reiver-ranged
    melee: *reiver-melee
    options: *reiver-options
    abilities:
      - *grav-chute
      - *vanguard
