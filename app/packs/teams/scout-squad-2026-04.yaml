name: Scout Squad
aliases: [Scouts]
version: "2026-04"
faction: Space Marines
accent: "#4a6fa5"
prefixes: [Scout]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026. We know of no later reissue.
checked: 2026-12-31
classified: true
playstyle: >-
  Nine Space Marine recruits who prepare the killzone before the battle, then ambush from cover.
notes:
  - >-
    Since April 2026, Heavy Weapon Bipod is an ability of the HEAVY GUNNER. Tactical Vox-link
    replaced it in the equipment list.

selection:
  slots:
    - {count: 1, from: [Sergeant]}
    - count: 8
      name: operatives besides the SERGEANT
      from: [Heavy Gunner, Hunter, Sniper, Tracker, Warrior]
  repeatable: [Heavy Gunner, Warrior]
  limits:
    - {operatives: [Heavy Gunner], different_loadouts: true}

ready_made:
  operatives:
    - Sergeant with Bolt pistol, Chainsword
    - Heavy Gunner with Heavy bolter
    - Heavy Gunner with Missile launcher
    - Hunter
    - Sniper
    - Tracker
    - Warrior with Astartes shotgun
    - Warrior with Astartes shotgun
    - Warrior with Bolt pistol, Combat blade
  equipment: [Camo Cloak, Targeting Oculars, Combat Blades, Tactical Vox-link]

faction_rules:
  - name: Forward Scouting
    text: >-
      As the Set Up Operatives step ends, you can pick and resolve up to six Scouting options. You
      can pick Reposition and Trip Alarm twice each, and the others once each. If both players have
      this rule, take turns to resolve one pick each, starting with the player who has initiative.
  - name: "Scouting: Redeploy"
    text: Change how one third of your operatives (rounding up) are set up.
  - name: "Scouting: Reposition"
    text: >-
      One friendly operative that is wholly within your drop zone performs a free Reposition, and
      must end wholly within 3" of your drop zone. You can pick this twice.
  - name: "Scouting: Trip Alarm"
    text: >-
      Put down a Trip Alarm marker, more than 6" from your opponent's drop zone. In the first two
      turning points, friendly SCOUT SQUAD operatives' ranged weapons have Seek against enemies
      within 2" of that marker. Remove it in the third turning point's Ready step. You can pick this
      twice.
  - name: "Scouting: Booby Trap"
    text: >-
      Put down a Booby Trap marker, more than 6" from your opponent's drop zone, and more than 2"
      from access points, Accessible terrain and other markers. The first time it is in an enemy's
      control range, remove the marker, and that enemy takes 2D3 damage. If it survives, its current
      action ends, even if unfinished. If it can't be placed where it stopped, move it the shortest
      distance to where it can.
  - name: "Scouting: Tactical Manoeuvre"
    once_per: battle
    uses: 2
    text: >-
      Twice per battle, as a STRATEGIC GAMBIT, you can pick a friendly operative. It has +1 APL
      until its next activation ends.
  - name: "Scouting: Diversion"
    once_per: battle
    text: >-
      Once per battle, as a STRATEGIC GAMBIT, you can pick an enemy within 6" of a killzone edge.
      That enemy has -1 APL until its next activation ends.
  - name: "Scouting: Devise Plan"
    text: Gain 1CP.
  - name: "Scouting: Designate Target"
    tokens: [{name: Target, held_by: enemy}]
    odds: [{reroll_one: true}]
    text: >-
      Give one of your Target tokens to one enemy. You can re-roll one attack die whenever a
      friendly SCOUT SQUAD operative shoots, fights or retaliates against that enemy.
  - name: "Scouting: Spy"
    text: Your opponent must reveal their tac op. You can pick this only in Approved Ops.

ploys:
  - name: Guerrilla Engagement
    aliases: [Guerilla Engagement]
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      When an enemy shoots a friendly SCOUT SQUAD operative that is in cover, you can re-roll one
      defence die. Your operative must be more than 6" from every enemy that it is visible to.
  - name: Ambush
    kind: strategy
    odds:
      - {label: Ready target, during: [shooting, fighting], add_rules: [Balanced]}
      - {label: Expended target, during: [shooting, fighting], add_rules: [Ceaseless]}
    text: >-
      This affects a friendly SCOUT SQUAD operative that, as its activation began, either changed
      from Conceal to Engage or wasn't visible to any enemy. When it shoots or fights in that
      activation, its weapons have Balanced. They have Ceaseless instead if the target is expended.
  - name: Adaptable Training
    kind: strategy
    text: >-
      Pick up to D3 friendly SCOUT SQUAD operatives that have no enemy within 4" of them. You can
      change each one's order.
  - name: Stealth Relocation
    kind: strategy
    text: >-
      Pick up to D3 friendly SCOUT SQUAD operatives, each with a Conceal order and no enemy within
      4" of it. Each can immediately Dash for free. You can't use this in the first turning point.
  - name: Astartes Training
    kind: firefight
    text: >-
      Use this in a friendly SCOUT SQUAD operative's activation. It can do one of these in that
      activation.

      It can Fight twice.

      It can Shoot twice, using an Astartes shotgun, bolt pistol or boltgun at least once.

      It can Shoot twice with a heavy bolter, missile launcher or sniper rifle, and the second
      action costs 1 more AP.
  - name: Raw Physiology
    kind: firefight
    odds: [{ignore_injury: true}]
    text: >-
      Use this before or after an action in a friendly SCOUT SQUAD operative's activation. Until its
      next activation starts, it has +1" Move, and you can ignore what being injured does to its
      stats and to its weapons' stats.
  - name: Emboldened Aspirant
    kind: firefight
    odds: [{during: [shooting, fighting], normals_to_crits: 1}]
    text: >-
      Use this after any re-rolls in a friendly SCOUT SQUAD operative's Shoot or Fight action. You
      can retain one normal success as a critical success. That operative must either be the first
      of yours to perform Shoot or Fight this turning point, or have a lower Wounds stat than its
      target (the primary target, if there are several).
  - name: Covert Position
    kind: firefight
    text: >-
      Use this in a friendly SCOUT SQUAD operative's activation. Until its next activation starts,
      it can't be selected as a valid target while it is in cover and has a Conceal order. This
      overrides every other rule, such as Seek and Vantage terrain, except being within 2".

equipment:
  - name: Camo Cloak
    odds: [{always: true, excluding: [Sniper], extra_cover_saves: 1}]
    text: >-
      When a friendly SCOUT SQUAD operative (not the SNIPER) is shot and can retain a cover save,
      you can retain one more. This isn't cumulative with the better cover saves from Vantage
      terrain.
    effects:
      - {excluding: [Sniper], line: "When it gets a cover save, it can take one more."}
  - name: Targeting Oculars
    once_per: turning point
    uses: 2
    odds: [{weapon_kind: ranged, add_rules: [Lethal 5+, Saturate]}]
    text: >-
      Up to twice per turning point, you can use this as you select a valid target for a friendly
      SCOUT SQUAD operative's Shoot action. That operative's ranged weapons have Lethal 5+ and
      Saturate for that action.
  - name: Combat Blades
    aliases: [Combat Blade]
    text: >-
      Every friendly SCOUT SQUAD operative gains a combat blade. One that already carries a better
      blade keeps its own.
    melee: &blade
      - Combat blade | 3 | 3+ | 4/5
    effects:
      - {operatives: [Sergeant, Heavy Gunner, Sniper, Tracker], melee: *blade}
      - {operatives: [Warrior], weapons: [Fists], melee: *blade}
  - name: Tactical Vox-link
    once_per: turning point
    text: >-
      While your SERGEANT is in the killzone, one use of Astartes Training or Emboldened Aspirant
      per turning point can cost 0CP.

operatives:
  - name: Sergeant
    apl: 3
    move: 6"
    save: 4+
    wounds: 11
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, LEADER, SERGEANT]
    ranged: &small-arms
      - Astartes shotgun | 4 | 2+ | 4/4 | Range 6"
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Chainsword | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options:
      - Astartes shotgun; Fists
      - Boltgun; Fists
      - Bolt pistol; Chainsword
    abilities:
      - name: Guidance and Experience
        text: >-
          Once in each of this operative's activations, you can pick another friendly SCOUT SQUAD
          operative anywhere in the killzone. The operative you pick has +1 APL until its next
          activation ends.
      - name: Astartes
        text: >-
          In its activation, this operative can either Shoot twice or Fight twice. At least one of
          two Shoot actions must use an Astartes shotgun, bolt pistol or boltgun. It can also
          counteract with either order.

  - name: Heavy Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, HEAVY GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Heavy bolter (focused) | 5 | 3+ | 4/5 | Heavy (Dash only), Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 3+ | 4/5 | Heavy (Dash only), Piercing Crits 1, Torrent 1"
      - Missile launcher (frag) | 4 | 3+ | 3/5 | Blast 2", Heavy (Dash only)
      - Missile launcher (krak) | 4 | 3+ | 5/7 | Heavy (Dash only), Piercing 1
    melee:
      - Fists | 3 | 3+ | 3/4
    options:
      - Heavy bolter or Missile launcher
    abilities:
      - name: Heavy Weapon Bipod
        odds:
          - weapons: [Bolt pistol, Heavy bolter, Missile launcher]
            replace_rules: {Ceaseless: [Relentless]}
            add_rules: [Ceaseless]
        text: >-
          The weapons on this operative's datacard have Ceaseless when it shoots in a counteraction,
          or before it has moved in the current activation. It can still move afterwards. A weapon
          that already has Ceaseless, such as from Ambush, has Relentless instead.

  - name: Hunter
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, HUNTER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Combat blade | 4 | 3+ | 4/5
    abilities:
      - name: Grapnel Launcher
        text: >-
          When this operative climbs up, you can count the vertical distance as 2", whatever the
          height.
      - name: Grapnel Assault
        odds: [{during: [fighting], add_rules: [Lethal 3+]}]
        text: >-
          If this operative climbs, drops, jumps or moves its base under Vantage terrain during a
          Charge in its activation, its melee weapons have Lethal 3+ for the rest of that
          activation.

  - name: Sniper
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, SNIPER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy (Dash only), Silent
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - name: Camo Cloak
        odds:
          - always: true
            during: [shot]
            enemy_weapon: {remove_rules: [Saturate]}
            extra_or_critical_cover: true
        text: >-
          Ignore Saturate when this operative is shot. If it can retain a cover save, you can either
          retain one more or retain one as a critical success. This isn't cumulative with the better
          cover saves from Vantage terrain.
      - name: Optics
        ap: 1
        odds: [{never_obscured: true}]
        text: >-
          No enemy is obscured when this operative shoots. This lasts until its next activation
          starts. This operative can't perform this action while in an enemy's control range.

  - name: Tracker
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, TRACKER]
    ranged:
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Fists | 3 | 3+ | 3/4
    abilities:
      - name: Track Enemy
        tokens: [{name: Tracked, held_by: enemy, resets: true}]
        ap: 1
        text: >-
          Pick an enemy within 8" of this operative. For the rest of the turning point, friendly
          SCOUT SQUAD operatives' ranged weapons have Seek Light when they shoot that enemy. This
          operative can't perform this action while in an enemy's control range.
      - name: Auspex Scan
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          When a friendly SCOUT SQUAD operative shoots an enemy within 8" of this operative, that
          enemy isn't obscured. If the shooter is a SNIPER whose Optics action is in effect, its
          ranged weapons also have Seek Light. This lasts until the TRACKER starts its next
          activation or is incapacitated. It can't perform this action while in an enemy's control
          range.

  - name: Warrior
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 28
    keywords: [SCOUT SQUAD, IMPERIUM, ADEPTUS ASTARTES, WARRIOR]
    ranged: *small-arms
    melee:
      - Combat blade | 4 | 3+ | 4/5
      - Fists | 3 | 3+ | 3/4
    options:
      - Astartes shotgun; Fists
      - Boltgun; Fists
      - Bolt pistol; Combat blade
    abilities:
      - name: Adaptive Equipment
        text: >-
          In each turning point, one friendly WARRIOR can perform Smoke Grenade and one can perform
          Stun Grenade, as in the universal Utility Grenades. These actions spend none of that
          equipment's uses.
        effects:
          - on_equipment: Utility Grenades
            line: Your WARRIORS also share one smoke and one stun grenade per turning point.
