name: Nemesis Claw
version: "2026-04"
faction: Chaos
accent: "#24359e"
search_words: [Night Lords, Chaos Space Marines]
prefixes: [Night Lord]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Six elite terror troops who stalk through shadow, unnerve the enemy and finish off the wounded.

selection:
  slots:
    - {count: 1, from: [Visionary]}
    - count: 5
      name: operatives besides the VISIONARY
      from: [Fearmonger, Gunner, Heavy Gunner, Screecher, Skinthief, Ventrilokar, Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Visionary with Plasma pistol, Nostraman chainblade
    - Fearmonger
    - Gunner with Plasma gun
    - Screecher
    - Skinthief
    - Ventrilokar
  equipment: [Flayed Skin, Chain Snare, Grisly Trophy, Explosive Grenades]

faction_rules:
  - name: Astartes
    text: >-
      A friendly NEMESIS CLAW operative can Shoot twice or Fight twice in its activation. If it
      Shoots twice, at least one shot must use a boltgun, bolt pistol or scoped bolt pistol. It can
      counteract with either order.
  - name: In Midnight Clad
    odds: [{obscured: true}]
    text: >-
      When an enemy shoots a friendly NEMESIS CLAW operative, your operative is obscured if it is
      both distant and in shadow. It is distant when over 8" from every enemy that it is visible to.
      It is in shadow when any of its base is under Vantage terrain, or when Heavy terrain that
      isn't lower than the operative is within 1".

ploys:
  - name: We Have Come for You
    odds: [{during: [fighting], charge_d3_plus: 0}]
    kind: strategy
    text: >-
      When the first action of a friendly NEMESIS CLAW operative's activation is a Charge, you can
      deal D3 damage to one enemy in its control range as that move ends.
  - name: The Black Hunt
    kind: strategy
    odds: [{against: {wounded: true}, reroll_one: true}]
    text: >-
      You can re-roll one attack die when a friendly NEMESIS CLAW operative shoots, fights or
      retaliates against a wounded enemy.
  - name: Preysight
    kind: strategy
    text: >-
      In any Shoot action by a friendly NEMESIS CLAW operative, you can give its ranged weapons both
      Seek Light and Range 6" for that action.
  - name: Return to Darkness
    kind: strategy
    text: >-
      One friendly NEMESIS CLAW operative can at once Fall Back or Reposition for free, moving up to
      4". It must finish with some of its base under Vantage terrain, or with Heavy terrain in its
      control range. It can't finish closer to enemies than it began; in close quarters killzones,
      measure that through Wall terrain.
  - name: Vox Scream
    kind: firefight
    text: >-
      Use when your opponent is about to activate an enemy that is visible to a friendly NEMESIS
      CLAW operative, and roll a D6. If the roll is higher than that enemy's APL, your opponent must
      activate a different operative this time. Otherwise the ploy counts as unused and you get the
      CP back, but you can't try it again this turning point. The ploy does nothing if no other
      enemy can be activated.
  - name: Death to the False Emperor
    kind: firefight
    odds:
      - {against: {operatives: [IMPERIUM], excluding: [ADEPTUS ASTARTES]}, add_rules: [Ceaseless]}
      - {against: {operatives: [ADEPTUS ASTARTES]}, add_rules: [Relentless]}
    text: >-
      Use after you roll attack dice for a friendly NEMESIS CLAW operative that is shooting,
      fighting or retaliating against an IMPERIUM enemy. For that sequence your operative's weapons
      have Ceaseless, or Relentless instead if the enemy is also ADEPTUS ASTARTES.
  - name: Proclivity for Murder
    kind: firefight
    text: >-
      Use after a friendly NEMESIS CLAW operative incapacitates an enemy in its control range. Your
      operative can at once Dash, or Charge up to 3", for free, even if an earlier action would
      forbid that.
  - name: Dirty Fighter
    kind: firefight
    odds: [{during: [retaliating], uncounted: true}]
    text: >-
      Use at the start of the Resolve Attack Dice step, when a friendly NEMESIS CLAW operative is
      retaliating. You can resolve one success before the attacker does. If you do, you resolve no
      more successes in that sequence.

equipment:
  - name: Flayed Skin
    odds:
      - always: true
        during: [fighting, retaliating]
        against: {weapon_rules: [Balanced, Ceaseless, Relentless]}
        uncounted: true
    text: >-
      An enemy can't re-roll attack dice that show 1 when it shoots, fights or retaliates against a
      friendly NEMESIS CLAW operative within 2" of it.
  - name: Chain Snare
    text: >-
      When the only enemy in a friendly NEMESIS CLAW operative's control range would Fall Back, you
      can roll two D6, or one if that enemy's Wounds stat is higher than your operative's. On any
      4+, the enemy can't Fall Back in this activation or counteraction, and spends no AP on it.
      Once this has stopped an enemy, you can't use it again that turning point.
  - name: Grisly Trophy
    tokens: [{name: Grisly Trophy, held_by: friendly}]
    once_per: battle
    odds: [{enemy_weapon: {add_attacks: -1}}]
    text: >-
      Once per battle, when a friendly NEMESIS CLAW operative incapacitates an enemy within 2" of
      it, you can give your operative a Grisly Trophy token. While the token's holder is visible to
      an enemy and within 2" of it, that enemy's weapons have -1 Atk.
  - name: Comms Jammers
    aliases: [Comms Jammer]
    text: >-
      An enemy's APL can't be increased while that enemy is within 3" of a friendly NEMESIS CLAW
      operative. APL changes that it already has still apply.

weapon_rules:
  - name: Terrorchem
    text: >-
      If any of your critical successes deals damage in the Resolve Attack Dice step (Devastating
      counts), the target gains one of your Terrorchem tokens, unless it already has one.

operatives:
  - name: Visionary
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, PSYKER, LEADER, VISIONARY]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Nostraman chainblade | 5 | 3+ | 4/5 | Rending
      - Power fist | 5 | 4+ | 5/7 | Brutal
      - Power maul | 5 | 3+ | 4/6 | Shock
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    options:
      - Bolt pistol; Power fist or Power maul or Power weapon
      - Plasma pistol; Nostraman chainblade
    abilities:
      - name: Prescience
        counters: [{name: Prescience points, resets: true}]
        odds: [{label: Portent, ignore_normal_hits: 1}]
        text: >-
          PSYCHIC. You gain D3 Prescience points in each Ready step, and lose any left when the
          turning point ends. You can't gain or spend them once this operative is incapacitated. In
          the Firefight phase, you can use each of these PSYCHIC rules once per turning point, for 1
          point.

          Foreboding: when it is your turn to activate an operative, skip that activation.

          Portent: ignore the Normal Dmg that one attack die deals to this operative.
      - name: Premonition
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Once per turning point, spend 1 Prescience point and gain 1CP. This operative
          can't do this while in an enemy's control range.

  - name: Fearmonger
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, FEARMONGER]
    ranged:
      - Scoped bolt pistol (short range) | 4 | 3+ | 3/4 | Range 8", Lethal 5+
      - Scoped bolt pistol (long range) | 4 | 3+ | 3/4
      - Terrorchem vial | 5 | 3+ | 2/0 | Range 6", Blast 2", Devastating 3, Limited 1, Saturate, Terrorchem
    melee:
      - Tainted blade | 5 | 3+ | 3/5 | Terrorchem
    abilities:
      - name: Terrorchem Poison
        tokens: [{name: Terrorchem, held_by: either}]
        text: An operative with your Terrorchem token takes D3 damage each time it is activated.
      - name: Poison Objective
        ap: 1
        text: >-
          Put one of your Terrorchem tokens on an objective marker that this operative controls. The
          marker can't already have one or be in an enemy's control range. The first time the marker
          is in the control range of an enemy that has none of your Terrorchem tokens, that enemy
          gains the token and takes 2D3 damage (at the end of the action, if it is performing one).
          This operative can't do this while in an enemy's control range.

  - name: Gunner
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, GUNNER]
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
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, HEAVY GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Heavy bolter (focused) | 5 | 3+ | 4/5 | Heavy (Reposition only), Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 3+ | 4/5 | Heavy (Reposition only), Piercing Crits 1, Torrent 1"
      - Missile launcher (frag) | 4 | 3+ | 3/5 | Blast 2", Heavy (Reposition only)
      - Missile launcher (krak) | 4 | 3+ | 5/7 | Heavy (Reposition only), Piercing 1
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Heavy bolter or Missile launcher

  - name: Screecher
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, SCREECHER]
    melee:
      - Lightning claws | 5 | 3+ | 4/5 | Ceaseless, Lethal 5+
    abilities:
      - name: Screecher
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 3", aura: true, enemy_weapon: {no_rerolls: true}}
        text: >-
          Enemies within 3" of this operative can't re-roll attack dice when they shoot, fight or
          retaliate.
      - name: Appetite for Cruelty
        odds:
          - always: true
            during: [fighting]
            weapons: [Lightning claws]
            against: {wounded: true}
            add_rules: [Lethal 4+]
        text: This operative's lightning claws have Lethal 4+ when it is fighting a wounded enemy.

  - name: Skinthief
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, SKINTHIEF]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Nostraman chainglaive | 5 | 3+ | 4/6 | Rending
    abilities:
      - name: Flay Them Alive
        once_per: turning point
        text: >-
          Once per turning point, this operative can make an example of an enemy that it
          incapacitates in its control range. One enemy witness of your choice then can't perform
          mission actions or Pick Up Marker, or control markers, until the next turning point
          starts.

          A witness is any other enemy that is within 6" of this operative and visible to it, or
          within 6" of the victim and visible to the victim.
      - name: Tyrant of the Skinning Pits
        odds:
          - always: true
            during: [fighting, retaliating]
            reduce_normal_from: 3
            reduce_critical_from: 3
        text: >-
          When it fights or retaliates, it takes 1 less damage from Normal or Critical Dmg of 3 or
          more.

  - name: Ventrilokar
    aliases: [Ventriloquar]
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, PSYKER, VENTRILOKAR]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Chainsword | 5 | 3+ | 4/5
    abilities:
      - name: Icon Bearer
        text: >-
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes.
      - name: Disconcerting Mimicry
        once_per: battle
        uses: 3
        ap: 1
        text: >-
          PSYCHIC. Pick an enemy within 6" of this operative, and one of three effects: that enemy
          has -1 APL until the end of its next activation; its order changes; or it Dashes for free
          to a spot that you choose. You can pick each effect once per battle. This operative can't
          do this while in an enemy's control range.

  - name: Warrior
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [NEMESIS CLAW, CHAOS, HERETIC ASTARTES, WARRIOR]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Chainsword | 5 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
    options:
      - Bolt pistol; Chainsword
      - Boltgun; Fists
    abilities:
      - name: Cruel Tormenter
        aliases: [Cruel Tormentor]
        odds:
          - {always: true, against: {injured: true}, add_rules: [Lethal 5+]}
          - {always: true, against: {wounds_at_most: 7}, add_rules: [Lethal 5+]}
        text: >-
          This operative's weapons have Lethal 5+ when it shoots, fights or retaliates against an
          enemy that is injured, or whose Wounds stat is at most 7.
