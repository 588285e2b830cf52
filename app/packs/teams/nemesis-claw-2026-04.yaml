name: Nemesis Claw
version: "2026-04"
faction: Chaos
search_words: [Night Lords, Chaos Space Marines]
prefixes: [Night Lord]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.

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
      In its activation, a friendly NEMESIS CLAW operative can Shoot twice or Fight twice. One or
      both of two Shoot actions must use a boltgun, bolt pistol or scoped bolt pistol. It can
      counteract with either order.
  - name: In Midnight Clad
    text: >-
      A friendly NEMESIS CLAW operative is obscured against enemy shooting when it is both distant
      and in shadow. Distant: over 8" from every enemy that it is visible to. In shadow: its base is
      at least partly under Vantage terrain, or it has Heavy terrain within 1" that isn't lower than
      it.

ploys:
  - name: We Have Come for You
    kind: strategy
    text: >-
      When a friendly NEMESIS CLAW operative opens its activation with a Charge, you can deal D3
      damage to one enemy in its control range as that move ends.
  - name: The Black Hunt
    kind: strategy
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
      At once, one friendly NEMESIS CLAW operative can Fall Back or Reposition up to 4" for free. It
      must finish with its base at least partly under Vantage terrain, or with Heavy terrain in its
      control range. It can't finish closer to enemies; in close quarters killzones, measure that
      through Wall terrain.
  - name: Vox Scream
    kind: firefight
    text: >-
      Use as your opponent is about to activate an operative that one of your NEMESIS CLAW can see.
      Roll a D6. If it beats that operative's APL, they can't use this activation for it. If not,
      the ploy counts as unused and you get the CP back, but you can't try again this turning point.
      No effect if they have nobody else to activate.
  - name: Death to the False Emperor
    kind: firefight
    text: >-
      Use once you have rolled attack dice for a friendly NEMESIS CLAW operative that shoots, fights
      or retaliates against an IMPERIUM enemy. For that sequence its weapons have Ceaseless, or
      Relentless instead if the enemy is ADEPTUS ASTARTES too.
  - name: Proclivity for Murder
    kind: firefight
    text: >-
      Use when a friendly NEMESIS CLAW operative has incapacitated an enemy in its control range. At
      once and for free, it can Dash, or Charge up to 3", even if an earlier action would forbid it.
  - name: Dirty Fighter
    kind: firefight
    text: >-
      Use as the Resolve Attack Dice step starts, for a friendly NEMESIS CLAW operative that is
      retaliating. You can resolve one success ahead of the attacker, but it is then the only one
      you resolve in that sequence.

equipment:
  - name: Flayed Skin
    text: >-
      An enemy can't re-roll attack dice that show 1 when it shoots, fights or retaliates against a
      friendly NEMESIS CLAW operative within 2" of it.
  - name: Chain Snare
    text: >-
      When the only enemy in a friendly NEMESIS CLAW operative's control range would Fall Back, you
      can roll two D6, or just one if that enemy's Wounds stat is the higher. On any 4+, the enemy
      spends no AP and can't Fall Back in this activation or counteraction. Once it has worked, you
      can't use it again that turning point.
  - name: Grisly Trophy
    once_per: battle
    text: >-
      Once per battle, you can give a Grisly Trophy token to a friendly NEMESIS CLAW operative as it
      incapacitates an enemy within 2" of it. Any enemy that can see the holder and is within 2" of
      it has -1 Atk on its weapons.
  - name: Comms Jammers
    aliases: [Comms Jammer]
    text: >-
      Nothing can add to the APL of an enemy while it is within 3" of a friendly NEMESIS CLAW
      operative. Changes already made still stand.

weapon_rules:
  - name: Terrorchem
    text: >-
      If a critical success deals damage in the Resolve Attack Dice step (Devastating counts), the
      victim gets one of your Terrorchem tokens, unless it has one.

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
        text: >-
          PSYCHIC. Each Ready step gives you D3 Prescience points, which last for that turning
          point. You neither gain nor spend them once this operative is incapacitated. In the
          Firefight phase, 1 point buys either of these PSYCHIC rules, each once per turning point.

          Foreboding: skip your turn to activate an operative.

          Portent: ignore the Normal Dmg that one attack die deals to this operative.
      - name: Premonition
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Once per turning point, trade 1 Prescience point for 1CP. Not while in an enemy's
          control range.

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
        text: An operative with your Terrorchem token takes D3 damage each time it is activated.
      - name: Poison Objective
        ap: 1
        text: >-
          Put a Terrorchem token on an objective marker that it controls, if the marker has none of
          yours and is in no enemy's control range. The first enemy without such a token to contest
          that marker gets the token, then takes 2D3 damage (once any action in progress ends). Not
          while in an enemy's control range.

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
        text: Enemies within 3" of it get no attack re-rolls when they shoot, fight or retaliate.
      - name: Appetite for Cruelty
        text: Its lightning claws have Lethal 4+ when it is fighting a wounded enemy.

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
          Once per turning point, as it incapacitates an enemy in its control range, you can pick
          another enemy that is within 6" of, and visible to, either it or its victim. Until the
          next turning point starts, that enemy controls no markers, and can't perform Pick Up
          Marker or mission actions.
      - name: Tyrant of the Skinning Pits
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
        text: Its APL counts as 1 higher for control of markers, on top of any changes to the stat.
      - name: Disconcerting Mimicry
        once_per: battle
        uses: 3
        ap: 1
        text: >-
          PSYCHIC. Do one of three things to an enemy within 6", each only once per battle: give it
          -1 APL until its next activation ends; change its order; or make it Dash for free to a
          spot that you choose. Not while in an enemy's control range.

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
        text: >-
          Its weapons have Lethal 5+ when it shoots, fights or retaliates against an enemy that is
          injured, or whose Wounds stat is at most 7.
