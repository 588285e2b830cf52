name: Scout Squad
version: "2026-04"
faction: Space Marines
prefixes: [Scout]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - >-
    Since April 2026, Heavy Weapon Bipod is an ability of the HEAVY GUNNER, and Tactical Vox-link
    has its place among the equipment.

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
      As the Set Up Operatives step ends, make and resolve up to six picks from the scouting
      options. Reposition and Trip Alarm can each be picked twice, the rest once. If both players
      scout, take turns one pick at a time, initiative first.
  - name: "Scouting: Redeploy"
    text: Set up a third of your operatives again, rounding up.
  - name: "Scouting: Reposition"
    text: >-
      Up to two picks. A friendly operative wholly within your drop zone Repositions for free,
      finishing wholly within 3" of that zone.
  - name: "Scouting: Trip Alarm"
    text: >-
      Up to two picks. Put a Trip Alarm marker over 6" from the enemy drop zone. In turning points 1
      and 2, friendly SCOUT SQUAD operatives shoot enemies within 2" of it with Seek. It is removed
      in the third Ready step.
  - name: "Scouting: Booby Trap"
    text: >-
      Put a Booby Trap marker over 6" from the enemy drop zone, and over 2" from access points,
      Accessible terrain and other markers. The first enemy to have it in control range takes 2D3
      damage, and the marker is removed. If that enemy survives, any action it is performing stops,
      fulfilled or not; if it can't be placed there, move it as little as needed.
  - name: "Scouting: Tactical Manoeuvre"
    once_per: battle
    uses: 2
    text: >-
      You gain a STRATEGIC GAMBIT with two uses in the battle: a friendly operative has +1 APL until
      its next activation ends.
  - name: "Scouting: Diversion"
    once_per: battle
    text: >-
      You gain a STRATEGIC GAMBIT with one use in the battle: an enemy within 6" of a killzone edge
      has -1 APL until its next activation ends.
  - name: "Scouting: Devise Plan"
    text: Gain 1CP.
  - name: "Scouting: Designate Target"
    text: >-
      Give one enemy your Target token. Friendly SCOUT SQUAD operatives can re-roll one attack die
      whenever they shoot it, fight it or retaliate against it.
  - name: "Scouting: Spy"
    text: Your opponent shows you their tac op. Only in Approved Ops.

ploys:
  - name: Guerrilla Engagement
    aliases: [Guerilla Engagement]
    kind: strategy
    text: >-
      A friendly SCOUT SQUAD operative that an enemy shoots can re-roll one defence die, if it is in
      cover and no enemy that can see it is within 6".
  - name: Ambush
    kind: strategy
    text: >-
      A friendly SCOUT SQUAD operative is ambushing if, as its activation began, it went from
      Conceal to Engage or no enemy could see it. In that activation it shoots and fights with
      Balanced, or with Ceaseless instead against an expended target.
  - name: Adaptable Training
    kind: strategy
    text: Up to D3 friendly SCOUT SQUAD operatives with no enemy within 4" can switch order.
  - name: Stealth Relocation
    kind: strategy
    text: >-
      Not in the first turning point. Give an immediate free Dash to as many as D3 friendly SCOUT
      SQUAD operatives on Conceal with no enemy within 4".
  - name: Astartes Training
    kind: firefight
    text: >-
      Use in a friendly SCOUT SQUAD operative's activation, to let it Fight twice or Shoot twice in
      it. Of two Shoots, one or both must use an Astartes shotgun, bolt pistol or boltgun; or else
      both use a heavy bolter, missile launcher or sniper rifle, and the second costs 1 more AP.
  - name: Raw Physiology
    kind: firefight
    text: >-
      Use before or after an action in a friendly SCOUT SQUAD operative's activation. Until its next
      activation starts, it has +1" Move and can ignore the injured penalties, to its weapons too.
  - name: Emboldened Aspirant
    kind: firefight
    text: >-
      Use after any re-rolls in a friendly SCOUT SQUAD operative's Shoot or Fight action, to retain
      one normal success as critical. That operative must be your first to Shoot or Fight this
      turning point, or else have a lower Wounds stat than its (primary) target.
  - name: Covert Position
    kind: firefight
    text: >-
      Use in a friendly SCOUT SQUAD operative's activation. Until its next one starts, being in
      cover on Conceal stops it being a valid target. This overrides every other rule (Seek or
      Vantage terrain, say) except being within 2".

equipment:
  - name: Camo Cloak
    text: >-
      A friendly SCOUT SQUAD operative, other than the SNIPER, that is shot and gets a cover save
      can take one more. This doesn't stack with the better cover saves from Vantage terrain.
    effects:
      - {excluding: [Sniper], line: "When it gets a cover save, it can take one more."}
  - name: Targeting Oculars
    once_per: turning point
    uses: 2
    text: >-
      Twice per turning point, as you pick a valid target for a friendly SCOUT SQUAD operative's
      Shoot, you can give its ranged weapons Lethal 5+ and Saturate for that action.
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
          Once in each of its activations, it can give another friendly SCOUT SQUAD operative,
          anywhere in the killzone, +1 APL until that one's next activation ends.
      - name: Astartes
        text: >-
          It can Shoot twice or Fight twice in its activation, and can counteract on either order.
          Of two Shoots, one or both must use an Astartes shotgun, bolt pistol or boltgun.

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
        text: >-
          Its datacard weapons have Ceaseless when it shoots in a counteraction, or without having
          moved in the current activation (it can still move afterwards). A weapon that already has
          Ceaseless, from Ambush say, has Relentless instead.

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
        text: You can count any climb up that it makes as 2" vertically, however high it is.
      - name: Grapnel Assault
        text: >-
          A Charge in its activation that includes a climb, drop or jump, or takes its base under
          Vantage terrain, gives its melee weapons Lethal 3+ for the rest of that activation.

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
        text: >-
          Saturate doesn't work against it. When it is shot and gets a cover save, either take one
          more cover save or make one of them critical. This doesn't stack with the better cover
          saves from Vantage terrain.
      - name: Optics
        ap: 1
        text: >-
          Enemies can't be obscured when it shoots, until its next activation starts. Not while in
          an enemy's control range.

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
        ap: 1
        text: >-
          Pick an enemy within 8". Friendly SCOUT SQUAD operatives shoot it with Seek Light for the
          rest of the turning point. Not while in an enemy's control range.
      - name: Auspex Scan
        ap: 1
        text: >-
          Enemies within 8" of this operative aren't obscured to friendly SCOUT SQUAD shooters, and
          your SNIPER shoots them with Seek Light while its Optics is in effect. This ends when the
          TRACKER's next activation starts or it is incapacitated. Not while in an enemy's control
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
          Each turning point, your WARRIORS share one Smoke Grenade action and one Stun Grenade
          action, as in the universal Utility Grenades. These spend none of that equipment's uses.
        effects:
          - on_equipment: Utility Grenades
            line: Your WARRIORS also share one smoke and one stun grenade per turning point.
