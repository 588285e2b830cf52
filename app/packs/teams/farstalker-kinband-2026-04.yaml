name: Farstalker Kinband
version: "2026-04"
faction: T'au Empire
search_words: [Kroot]
aliases: [Farstalker Kinbands]
prefixes: [Kroot]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
weapon_aliases: {Londaxi trabalest: Londaxi tribalest}

selection:
  slots:
    - {count: 1, from: [Kill-broker]}
    - count: 11
      name: operatives besides the KILL-BROKER
      from: [Bow-hunter, Cold-blood, Cut-skin, Heavy Gunner, Hound, Long-sight, Pistolier, Stalker,
             Tracker, Warrior]
  repeatable: [Hound, Warrior]
  limits:
    - {operatives: [Hound], max: 2}

ready_made:
  operatives:
    - Kill-broker with Pulse weapon
    - Bow-hunter
    - Cold-blood
    - Cut-skin
    - Heavy Gunner with Londaxi tribalest
    - Hound
    - Hound
    - Long-sight
    - Pistolier
    - Stalker
    - Tracker
    - Warrior with Kroot rifle
  equipment: [Piercing Shot, Toxin Shot, Meat, Trophy]

faction_rules:
  - name: Farstalker
    aliases: [Farstalkers]
    text: >-
      Each Ready step, you can switch the orders of up to three friendly operatives that are outside
      enemy control range.

      When it is your turn to counteract, you can switch the order of one such operative instead.
      Play then passes to your opponent, but that operative has not used up its own counteraction
      for the turning point.

weapon_rules:
  - name: Concealed Position
    text: Usable only in the operative's first Shoot action of the battle.
  - name: Salvo
    text: >-
      Shoot one or two different valid targets, neither in a friendly operative's control range. You
      choose the order, and roll for each separately.

ploys:
  - name: Cut-throats
    kind: strategy
    text: Friendly operatives' melee weapons have +1 Atk, up to 5.
  - name: Rogue
    kind: strategy
    text: >-
      Saturate does nothing against friendly operatives. One that is shot and gets any cover saves
      can retain one more, or else retain one as a critical success. This doesn't stack with the
      better cover saves against Vantage terrain.
  - name: Prey
    kind: strategy
    text: >-
      A friendly operative that shoots in its activation, with no Charge, Fall Back or Reposition so
      far, has Severe and Balanced on its ranged weapons. A weapon that already has Balanced gains
      Severe and Ceaseless instead. The operative can still perform those actions afterwards.
  - name: Bound
    kind: strategy
    text: >-
      In each friendly operative's activation, you can leave the first 2" of height uncounted for
      one climb up.
  - name: Savage Ambush
    kind: firefight
    text: >-
      Use when an enemy's Fight action picks a ready friendly operative with Light or Heavy terrain
      in its control range. You resolve the first attack die, not the attacker.
  - name: Slip Away
    kind: firefight
    text: >-
      Use before or after an action in a friendly operative's activation. Fall Back costs it 1 less
      AP in that activation.
  - name: Poach
    kind: firefight
    text: >-
      Use in a friendly operative's activation. For the rest of it, contesting a marker is enough
      for Pick Up Marker and for mission actions that would need control of it.
  - name: Vengeance for the Kinband
    kind: firefight
    text: >-
      Use when an enemy incapacitates a friendly operative. For the rest of the battle, your other
      operatives' weapons have Relentless when they shoot, fight or retaliate against that enemy.
      You can't use this ploy again until that enemy is incapacitated.

equipment:
  - name: Piercing Shot
    once_per: turning point
    text: >-
      Once per turning point, as you pick a Kroot rifle, Kroot scattergun or dual Kroot pistols
      (focused) for a friendly operative's Shoot action, you can give it Piercing 1 for that action.
      Not in the same action as Toxin Shot.
    effects:
      - weapons: [Kroot rifle, Kroot scattergun]
        line: Once per turning point, Piercing 1 for one Shoot action (not with Toxin Shot).
      - weapons: [Dual Kroot pistols]
        line: Once per turning point, Piercing 1 for one focused shot (not with Toxin Shot).
  - name: Toxin Shot
    once_per: turning point
    text: >-
      Once per turning point, as you pick a Kroot rifle, Kroot scattergun or dual Kroot pistols
      (focused) for a friendly operative's Shoot action, you can give it Lethal 5+ and Stun for that
      action. Not in the same action as Piercing Shot.
    effects:
      - weapons: [Kroot rifle, Kroot scattergun]
        line: >-
          Once per turning point, Lethal 5+ and Stun for one Shoot action (not with Piercing Shot).
      - weapons: [Dual Kroot pistols]
        line: >-
          Once per turning point, Lethal 5+ and Stun for one focused shot (not with Piercing Shot).
  - name: Meat
    once_per: turning point
    text: >-
      Once per turning point, as you activate a friendly operative (not a HOUND) outside enemy
      control range, you can heal it by up to D3+1 wounds.
  - name: Trophy
    once_per: battle
    text: >-
      Once per battle, you can give a friendly operative (not a HOUND) +1 APL for the rest of its
      activation. Do so before or after one of its actions, while it is outside enemy control range.

operatives:
  - name: Kill-broker
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 32
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, LEADER, KROOT, KILL-BROKER]
    ranged:
      - Kroot rifle | 4 | 3+ | 3/4
      - Pulse weapon | 4 | 4+ | 4/5
    melee:
      - Ritual blade | 4 | 3+ | 4/5
    options:
      - Kroot rifle or Pulse weapon
    abilities:
      - name: Call the Kill
        text: >-
          STRATEGIC GAMBIT, while this operative is in the killzone. Name an enemy as your mark for
          this turning point. Friendly operatives' weapons have Balanced when they shoot, fight or
          retaliate against it. Each time your mark is incapacitated in that turning point, you can
          name another.
      - name: Victory Shriek
        text: >-
          Each time your mark is incapacitated, you can give the weapons of one friendly operative
          within 6" of this one Balanced for the rest of the battle. No operative can be picked
          twice.

  - name: Bow-hunter
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, BOW-HUNTER]
    ranged:
      - Accelerator bow (fused arrow) | 4 | 3+ | 4/5 | Piercing 1
      - Accelerator bow (glide arrow) | 4 | 3+ | 3/4 | Silent
      - Accelerator bow (voltaic arrow) | 4 | 3+ | 3/5 | Blast 1"
    melee:
      - Blade | 3 | 3+ | 3/5
    abilities:
      - name: Energise
        ap: 1
        text: >-
          The next time it shoots its accelerator bow this turning point, with any profile, the bow
          has Lethal 5+. Not while in an enemy's control range.

  - name: Cold-blood
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, COLD-BLOOD]
    ranged:
      - Kroot rifle | 4 | 3+ | 3/4
    melee:
      - Blade | 3 | 3+ | 3/5
    abilities:
      - name: Hardy
        text: You can have it take Normal Dmg from any attack die that would deal it Critical Dmg.
      - name: Cold-blooded
        text: >-
          When it shoots, fights or retaliates, its weapons have Lethal 5+ if the enemy is wounded,
          and Rending too if the enemy is injured.

  - name: Cut-skin
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, CUT-SKIN]
    melee:
      - Cut-skin's blades | 4 | 3+ | 3/5 | Ceaseless, Lethal 5+
    abilities:
      - name: Vicious Duellist
        text: >-
          When it fights or retaliates, the enemy takes 1 damage per attack die that your opponent
          discards as a fail.
      - name: Savage Assault
        text: >-
          If both operatives survive its first Fight action of an activation, it can at once Fight
          again for free, despite action restrictions. It must fight the same enemy, which must
          still be a valid choice.

  - name: Heavy Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, HEAVY GUNNER]
    ranged:
      - Dvorgite skinner | 5 | 2+ | 3/3 | Range 6", Heavy (Reposition only), Piercing 2, Torrent 2"
      - Londaxi tribalest | 5 | 4+ | 4/5 | Heavy (Reposition only), Piercing 1, Rending
    melee:
      - Blade | 3 | 3+ | 3/5
    options:
      - Dvorgite skinner or Londaxi tribalest

  - name: Hound
    apl: 2
    move: 8"
    save: 5+
    wounds: 7
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, HOUND]
    melee:
      - Ripping fangs | 4 | 3+ | 3/4 | Rending
    abilities:
      - name: Beast
        text: >-
          Its only actions are Charge, Dash, Fall Back, Fight, Gather, Guard, Pick Up Marker, Place
          Marker and Reposition, and its only weapons are those on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: A HOUND can't use them.}
          - {on_equipment: Utility Grenades, line: A HOUND can't use them.}
      - name: Bad-tempered
        text: >-
          You can make an enemy's Fight action pick this operative, if it is a valid choice.

          When an enemy ends a Charge in the control range of another friendly operative within 3"
          of this one, this one can at once Charge for free, switching to Engage if needed. It must
          start outside enemy control range and finish in that enemy's.
      - name: Gather
        ap: 1
        text: >-
          It performs Dash or Reposition for free. At any point of the move it can Pick Up Marker or
          Place Marker for free, checking control there, then move whatever distance is left.

  - name: Long-sight
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, LONG-SIGHT]
    ranged:
      - Kroot hunting rifle (concealed) | 4 | 2+ | 3/3 | Heavy, Devastating 3, Silent, Concealed Position
      - Kroot hunting rifle (mobile) | 4 | 3+ | 3/4
      - Kroot hunting rifle (stationary) | 4 | 2+ | 3/3 | Heavy, Devastating 3
    melee:
      - Blade | 3 | 3+ | 3/5
    abilities:
      - name: Long-sight
        ap: 1
        text: >-
          Until its next activation starts, targets of its Kroot hunting rifle can't be obscured,
          and the concealed and stationary profiles have Lethal 5+. Not while in an enemy's control
          range.

  - name: Pistolier
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, PISTOLIER]
    ranged:
      - Dual Kroot pistols (focused) | 4 | 3+ | 3/5 | Range 8", Ceaseless, Lethal 5+
      - Dual Kroot pistols (salvo) | 4 | 3+ | 3/5 | Range 8", Salvo
    melee:
      - Blade | 3 | 3+ | 3/5
    abilities:
      - name: Quick Draw
        once_per: turning point
        text: >-
          Once per turning point, while it is ready, you can interrupt an enemy's Shoot action that
          picks it as the target or will catch it with Blast. It Shoots that enemy first, for free,
          with dual Kroot pistols (focused), switching to Engage if needed. The enemy must be a
          valid target.

  - name: Stalker
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, STALKER]
    ranged:
      - Kroot scattergun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Stalker's blade | 4 | 3+ | 3/5 | Balanced, Rending
    abilities:
      - name: Stalker
        text: It can Charge with a Conceal order.
      - name: Stealth Attack
        ap: 2
        text: >-
          It Charges for free, without the extra 2", then at once Fights for free. After your first
          strike in that fight, you can strike with another success before your opponent resolves
          one. It needs a Conceal order and Light or Heavy terrain within 1". Not while in an
          enemy's control range.

  - name: Tracker
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, TRACKER]
    ranged:
      - Kroot rifle | 4 | 4+ | 3/4
    melee:
      - Blade | 3 | 3+ | 3/5
    abilities:
      - name: Marked for the Hunt
        ap: 1
        text: >-
          Place your one Pech'ra marker, or move it, to a spot that this operative can see, or onto
          Vantage terrain of a feature that it can see. Friendly operatives' ranged weapons have
          Seek Light against an enemy with the marker in its control range. The marker goes when
          this operative next activates or leaves the killzone. Not while in an enemy's control
          range.
      - name: From the Eye Above
        ap: 1
        text: >-
          SUPPORT. Give +1 APL to another friendly operative that this one can see within 6". It
          lasts until the recipient's next activation ends. Not while this operative is in an
          enemy's control range.

  - name: Warrior
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [FARSTALKER KINBAND, T'AU EMPIRE, KROOT, WARRIOR]
    ranged:
      - Kroot rifle | 4 | 4+ | 3/4
      - Kroot scattergun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Blade | 3 | 3+ | 3/5
    options:
      - Kroot rifle or Kroot scattergun
    abilities:
      - name: Ready for Anything
        once_per: turning point
        text: >-
          Once per turning point, one friendly WARRIOR can use Meat, Piercing Shot or Toxin Shot
          (faction equipment) in its activation without spending that item's use for the turning
          point.
