name: Farstalker Kinband
version: "2026-04"
faction: T'au Empire
accent: "#8a9a3c"
search_words: [Kroot]
aliases: [Farstalker Kinbands, Farstalkers]
prefixes: [Kroot]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Twelve Kroot hunters switch orders at will, shoot from cover and gang up on a marked enemy.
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
      In each Ready step, you can change the orders of up to three friendly operatives that are
      outside enemy control range.

      When it is your turn to counteract, you can instead change the order of one friendly operative
      that is outside enemy control range. Play then passes to your opponent, but that operative can
      still counteract later in the turning point.

weapon_rules:
  - name: Concealed Position
    text: An operative can use this profile only for its first Shoot action of the battle.
  - name: Salvo
    text: >-
      Shoot one or two different valid targets, neither in a friendly operative's control range. You
      choose which is shot first, and roll for each separately.

ploys:
  - name: Cut-throats
    kind: strategy
    odds: [{weapon_kind: melee, add_attacks: 1, attacks_limit: 5}]
    text: Friendly operatives' melee weapons have +1 Atk, up to Atk 5.
  - name: Rogue
    kind: strategy
    odds:
      - {during: [shot], extra_or_critical_cover: true, enemy_weapon: {remove_rules: [Saturate]}}
    text: >-
      When a friendly operative is shot, Saturate has no effect. If it gets any cover saves, you can
      either retain one more or retain one as a critical success. This doesn't add to the improved
      cover saves from Vantage terrain.
  - name: Prey
    kind: strategy
    odds:
      - {weapon_kind: ranged, replace_rules: {Balanced: [Ceaseless]}, add_rules: [Severe, Balanced]}
    text: >-
      When a friendly operative shoots in its activation, its ranged weapons have Severe and
      Balanced if it has not yet performed Charge, Fall Back or Reposition. A weapon that already
      has Balanced gains Severe and Ceaseless instead. The operative can still perform those actions
      afterwards.
  - name: Bound
    kind: strategy
    text: >-
      In each friendly operative's activation, you can ignore the first 2" of height in one of its
      climbs up.
  - name: Savage Ambush
    kind: firefight
    odds: [{during: [retaliating], strikes_first: true}]
    text: >-
      Use when an enemy's Fight action picks a ready friendly operative, if Light or Heavy terrain
      is in your operative's control range. You resolve the first attack die instead of the
      attacker.
  - name: Slip Away
    kind: firefight
    text: >-
      Use before or after an action in a friendly operative's activation. Fall Back costs that
      operative 1 less AP in that activation.
  - name: Poach
    kind: firefight
    text: >-
      Use during a friendly operative's activation. For the rest of that activation, it only has to
      contest a marker to perform Pick Up Marker or a mission action that needs control of the
      marker.
  - name: Vengeance for the Kinband
    tokens: [{name: Vengeance, held_by: enemy}]
    kind: firefight
    odds: [{add_rules: [Relentless]}]
    text: >-
      Use when an enemy incapacitates a friendly operative. For the rest of the battle, your other
      operatives' weapons have Relentless when they shoot, fight or retaliate against that enemy.
      You can't use this ploy again until that enemy is incapacitated.

equipment:
  - name: Piercing Shot
    once_per: turning point
    odds:
      - {one_of: shot, weapons: [Kroot rifle, Kroot scattergun], add_rules: [Piercing 1]}
      - {weapons: [Dual Kroot pistols], weapon_profiles: [focused], add_rules: [Piercing 1]}
    text: >-
      Once per turning point, as you pick a Kroot rifle, Kroot scattergun or dual Kroot pistols
      (focused) for a friendly operative's Shoot action, you can give that weapon Piercing 1 for the
      action. You can't use this in the same action as Toxin Shot.
    effects:
      - weapons: [Kroot rifle, Kroot scattergun]
        line: Once per turning point, Piercing 1 for one Shoot action (not with Toxin Shot).
      - weapons: [Dual Kroot pistols]
        line: Once per turning point, Piercing 1 for one focused shot (not with Toxin Shot).
  - name: Toxin Shot
    once_per: turning point
    odds:
      - {one_of: shot, weapons: [Kroot rifle, Kroot scattergun], add_rules: [Lethal 5+, Stun]}
      - {weapons: [Dual Kroot pistols], weapon_profiles: [focused], add_rules: [Lethal 5+, Stun]}
    text: >-
      Once per turning point, as you pick a Kroot rifle, Kroot scattergun or dual Kroot pistols
      (focused) for a friendly operative's Shoot action, you can give that weapon Lethal 5+ and Stun
      for the action. You can't use this in the same action as Piercing Shot.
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
      Once per turning point, as you activate a friendly operative (not a HOUND) that is outside
      enemy control range, you can have it regain up to D3+1 lost wounds.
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
        tokens: [{name: Mark, held_by: enemy, resets: true}]
        odds: [{aura: true, add_rules: [Balanced]}]
        text: >-
          STRATEGIC GAMBIT, if this operative is in the killzone. Pick an enemy as your mark for
          this turning point. Friendly operatives' weapons have Balanced when they shoot, fight or
          retaliate against your mark. Each time your mark is incapacitated in that turning point,
          you can pick a new one.
      - name: Victory Shriek
        tokens: [{name: Victory Shriek, held_by: friendly}]
        odds: [{aura: true, add_rules: [Balanced]}]
        text: >-
          Each time your mark is incapacitated, you can pick a friendly operative within 6" of this
          operative. The one you pick has Balanced on its weapons for the rest of the battle. No
          operative can be picked twice.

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
        odds: [{weapons: [Accelerator bow], add_rules: [Lethal 5+]}]
        text: >-
          The next time this operative shoots its accelerator bow in this turning point, the bow has
          Lethal 5+ on every profile. This operative can't do this while in an enemy's control
          range.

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
        odds: [{always: true, crits_as_normal: true}]
        text: >-
          When an attack die would inflict Critical Dmg on this operative, you can have the die
          inflict Normal Dmg instead.
      - name: Cold-blooded
        odds:
          - {always: true, against: {wounded: true}, add_rules: [Lethal 5+]}
          - {always: true, against: {injured: true}, add_rules: [Rending]}
        text: >-
          When this operative shoots, fights or retaliates, its weapons have Lethal 5+ if the enemy
          is wounded, and Rending too if the enemy is injured.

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
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          When this operative fights or retaliates, the enemy takes 1 damage for each attack die
          that your opponent discards as a fail.
      - name: Savage Assault
        text: >-
          After this operative's first Fight action in an activation, if both fighters survived, it
          can at once Fight again for free, despite action restrictions. It must fight the same
          enemy, which must still be a valid choice.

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
          This operative can perform only Charge, Dash, Fall Back, Fight, Gather, Guard, Pick Up
          Marker, Place Marker and Reposition, and can use only the weapons on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: A HOUND can't use them.}
          - {on_equipment: Utility Grenades, line: A HOUND can't use them.}
      - name: Bad-tempered
        text: >-
          When an enemy performs Fight and could pick this operative, you can force it to do so.

          When an enemy ends a Charge in the control range of another friendly operative within 3"
          of this HOUND, this HOUND can at once Charge for free, changing to Engage if needed. The
          HOUND must start outside enemy control range and finish in that enemy's control range.
      - name: Gather
        ap: 1
        text: >-
          This operative Dashes or Repositions for free. At any point of the move it can perform
          Pick Up Marker or Place Marker for free, checking control there, and then move whatever
          distance is left.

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
        odds:
          - {weapons: [Kroot hunting rifle], never_obscured: true}
          - {weapon_profiles: [concealed, stationary], add_rules: [Lethal 5+]}
        text: >-
          Until this operative's next activation starts, targets of its Kroot hunting rifle can't be
          obscured, and the concealed and stationary profiles have Lethal 5+. This operative can't
          do this while in an enemy's control range.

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
          Once per turning point, while this operative is ready, you can interrupt an enemy's Shoot
          action that picks it as the target or will catch it with Blast. This operative at once
          Shoots that enemy for free with its dual Kroot pistols (focused), changing to Engage if
          needed. The enemy must be a valid target.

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
        text: This operative can Charge while it has a Conceal order.
      - name: Stealth Attack
        ap: 2
        odds: [{during: [fighting], uncounted: true}]
        text: >-
          This operative Charges for free, without the extra 2", and then at once Fights for free.
          After your first strike in that fight, you can strike with another success before your
          opponent resolves one. To do this, it must have a Conceal order, be within 1" of Light or
          Heavy terrain and be outside enemy control range.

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
          Place your one Pech'ra marker, or move it, somewhere visible to this operative. It can
          also go on Vantage terrain if that terrain feature is visible. Friendly operatives' ranged
          weapons have Seek Light against an enemy with the marker in its control range. Remove the
          marker when this operative's next activation starts or it leaves the killzone. This
          operative can't do this while in an enemy's control range.
      - name: From the Eye Above
        ap: 1
        text: >-
          SUPPORT. Pick another friendly operative within 6" of this operative and visible to it.
          The one you pick has +1 APL until the end of its next activation. This operative can't do
          this while in an enemy's control range.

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
