name: Angels of Death
version: "2026-04"
faction: Space Marines
aliases: [Angel of Death]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - Since January 2026, the ELIMINATOR SNIPER and HEAVY INTERCESSOR GUNNER can be taken together.

selection:
  slots:
    - count: 1
      name: leader
      from: [Space Marine Captain, Assault Intercessor Sergeant, Intercessor Sergeant]
    - count: 5
      name: operatives besides the leader
      from: [Assault Intercessor Grenadier, Assault Intercessor Warrior, Eliminator Sniper,
             Heavy Intercessor Gunner, Intercessor Gunner, Intercessor Warrior]
  repeatable: [WARRIOR]

ready_made:
  operatives:
    - Space Marine Captain
    - Assault Intercessor Grenadier
    - Assault Intercessor Warrior
    - Eliminator Sniper
    - Heavy Intercessor Gunner
    - Intercessor Gunner with Bolt rifle
  equipment: [Purity Seals, Chapter Reliquaries, Tilting Shields, Auspex]

faction_rules:
  - name: Astartes
    text: >-
      A friendly ANGEL OF DEATH can Shoot twice or Fight twice in its activation, and can counteract
      on either order. Of two Shoots, one or both must use a bolt weapon: a ranged weapon with
      “bolt” in its name. Firing a bolt sniper rifle or heavy bolter both times makes the second
      Shoot cost 1 more AP.
  - name: Chapter Tactics
    text: >-
      Your whole team has two chapter tactics, a primary and a secondary, picked along with its
      operatives. Having a tactic twice adds nothing. Keep the same pair throughout a campaign or
      tournament.

choices:
  - name: Chapter Tactics
    pick: 2
    ranks: [Primary, Secondary]
    options: &tactics
      - name: Aggressive
        text: Its melee weapons gain Rending.
        effects:
          - {weapon_kind: melee, add_rules: [Rending]}
      - name: Dueller
        text: >-
          When it fights or retaliates, a normal success is enough to block a critical one, except
          against a Brutal weapon.
        effects: &listed
          - {listed: true}
      - name: Resolute
        text: Enemy Shock does nothing to it, and you can disregard changes to its APL.
        effects: *listed
      - name: Stealthy
        text: >-
          When it is shot and gets a cover save, either take one more cover save or make one of them
          critical. This doesn't stack with the better cover saves from Vantage terrain.
        effects: *listed
      - name: Mobile
        text: >-
          Fall Back costs it 1 less AP. It can Charge even from inside an enemy's control range, and
          can leave that range as it does; the Charge must otherwise be legal.
        effects: *listed
      - name: Hardy
        text: >-
          When it is shot, its defence dice are critical on 5+. In each sequence in which it
          retaliates, the first die to deal it Normal Dmg of 3 or more deals 1 less.
        effects: *listed
      - name: Sharpshooter
        text: >-
          In an activation, its bolt weapons have Accurate 1 and Severe for as long as it has made no
          Charge, Fall Back or Reposition.
        effects:
          - weapon_words: [bolt]
            weapon_kind: ranged
            line: >-
              Bolt weapons have Accurate 1 and Severe in an activation with no Charge, Fall Back or
              Reposition so far.
      - name: Siege Specialist
        text: Its ranged weapons gain Saturate. No enemy can assist when it fights or retaliates.
        effects:
          - {weapon_kind: ranged, add_rules: [Saturate]}
          - {listed: true}
  - name: Chapter Veteran
    each: {operatives: [SERGEANT]}
    different_from: Chapter Tactics
    options: *tactics

ploys:
  - name: Combat Doctrine
    kind: strategy
    text: >-
      Pick a doctrine, which says when friendly ANGELS OF DEATH have Balanced on their weapons.
      Devastator: shooting a target over 6" away. Tactical: shooting a target within 6". Assault:
      fighting or retaliating.
  - name: And They Shall Know No Fear
    kind: strategy
    text: Friendly ANGELS OF DEATH can ignore the injured penalties, to their weapons too.
  - name: Adaptive Tactics
    kind: strategy
    text: Swap your secondary chapter tactic for another, for this turning point only.
  - name: Indomitus
    kind: strategy
    text: >-
      When a friendly ANGEL OF DEATH is shot, you can turn two failed defence dice into one normal
      success (one such pair for each roll).
  - name: Adjust Doctrine
    kind: firefight
    text: >-
      Use before or after an action in a friendly ANGEL OF DEATH's activation. Switch this turning
      point's Combat Doctrine, if you used that ploy, to a different doctrine.
  - name: Transhuman Physiology
    kind: firefight
    text: >-
      Use as you roll defence dice for a friendly ANGEL OF DEATH that is shot. One normal success
      can be retained as critical.
  - name: Shock Assault
    kind: firefight
    text: >-
      Use as dice start to be resolved in a Fight action by a friendly ANGEL OF DEATH that has
      Charged this activation. For that action its melee weapon has Shock, and its first strike
      deals 1 more damage (7 at most).
  - name: Wrath of Vengeance
    kind: firefight
    text: >-
      Use while a friendly ANGEL OF DEATH counteracts. It gets a second 1AP action, free, which
      can't be the same as the first.

equipment:
  - name: Purity Seals
    once_per: turning point
    text: >-
      Once per turning point, you can turn two failed dice into one normal success as a friendly
      ANGEL OF DEATH shoots, fights or retaliates.
  - name: Chapter Reliquaries
    text: Wrath of Vengeance costs 0CP when used on an operative with an Engage order.
  - name: Tilting Shields
    once_per: turning point
    text: >-
      Once per turning point, as a friendly ANGEL OF DEATH fights or retaliates, you can use this
      between your opponent's attack roll and any re-rolls. For that sequence only their 6s can be
      critical, whatever Lethal, Rending, Severe or the like would allow.
  - name: Auspex
    once_per: turning point
    text: >-
      Once per turning point, you can use this as you pick a valid target for a friendly ANGEL OF
      DEATH's Shoot. No enemy within 8" of the shooter is obscured for the rest of that activation
      or counteraction.

operatives:
  - name: Space Marine Captain
    aliases: [Captain]
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 40
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, LEADER, SPACE MARINE CAPTAIN]
    ranged:
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Power fist | 5 | 3+ | 5/7 | Brutal
    abilities:
      - name: Heroic Leader
        once_per: turning point
        text: >-
          Once per turning point, take one of three benefits. (1) A firefight ploy used on this
          operative, other than Command Re-roll, costs 0CP. (2) Buy Combat Doctrine at its usual
          cost as you activate a friendly ANGEL OF DEATH, if you haven't used it this turning point.
          (3) Adjust Doctrine costs 0CP. For 2 and 3, this operative must be in the killzone and
          outside enemy control range.
      - name: Iron Halo
        once_per: battle
        text: Once per battle, you can cancel the Normal Dmg that one attack die deals to it.

  - name: Assault Intercessor Sergeant
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, LEADER, ASSAULT INTERCESSOR, SERGEANT]
    ranged:
      - Hand flamer | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 1"
      - Heavy bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing Crits 1
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Chainsword | 5 | 3+ | 4/5
      - Power fist | 5 | 4+ | 5/7 | Brutal
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
      - Thunder hammer | 5 | 4+ | 5/6 | Shock, Stun
    options:
      - Hand flamer or Heavy bolt pistol; Chainsword or Power fist or Power weapon or Thunder hammer
      - Plasma pistol; Chainsword
    abilities:
      - name: Doctrine Warfare
        once_per: battle
        uses: 2
        text: >-
          While it is in the killzone, Combat Doctrine can cost 0CP: once per battle for Assault,
          and once per battle for Tactical.
      - &chapter-veteran
        name: Chapter Veteran
        text: >-
          It has a third chapter tactic of its own, picked as the Select Operatives step ends. This
          one can change between the battles of a campaign or tournament.

  - name: Intercessor Sergeant
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, LEADER, INTERCESSOR, SERGEANT]
    ranged: &rifles
      - Auto bolt rifle | 4 | 3+ | 3/4 | Torrent 1"
      - Bolt rifle | 4 | 3+ | 3/4 | Piercing Crits 1
      - Stalker bolt rifle (heavy) | 4 | 3+ | 3/5 | Heavy (Dash only), Lethal 5+, Piercing Crits 1
      - Stalker bolt rifle (mobile) | 4 | 3+ | 3/4
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Fists | 4 | 3+ | 3/4
      - Power fist | 4 | 4+ | 5/7 | Brutal
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
      - Thunder hammer | 4 | 4+ | 5/6 | Shock, Stun
    options:
      - Auto bolt rifle or Bolt rifle or Stalker bolt rifle; Chainsword or Fists or Power fist or Power weapon or Thunder hammer
    abilities:
      - name: Doctrine Warfare
        once_per: battle
        uses: 2
        text: >-
          While it is in the killzone, Combat Doctrine can cost 0CP: once per battle for Devastator,
          and once per battle for Tactical.
      - *chapter-veteran

  - name: Assault Intercessor Grenadier
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, ASSAULT INTERCESSOR, GRENADIER]
    ranged:
      - Heavy bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing Crits 1
    melee:
      - Chainsword | 5 | 3+ | 4/5
    abilities:
      - name: Grenadier
        text: >-
          It always has the universal frag and krak grenades, with Hit improved by 1, and spends
          none of your team's limited uses on them.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER spends none of these uses, and improves their Hit by 1.

  - name: Assault Intercessor Warrior
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, ASSAULT INTERCESSOR, WARRIOR]
    ranged:
      - Heavy bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing Crits 1
    melee:
      - Chainsword | 5 | 3+ | 4/5

  - name: Eliminator Sniper
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 40
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, ELIMINATOR, SNIPER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Bolt sniper rifle (executioner) | 4 | 2+ | 3/4 | Heavy (Dash only), Saturate, Seek Light, Silent
      - Bolt sniper rifle (hyperfrag) | 4 | 2+ | 2/4 | Blast 1", Heavy (Dash only), Silent
      - Bolt sniper rifle (mortis) | 4 | 2+ | 3/3 | Devastating 3, Heavy (Dash only), Piercing 1, Silent
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Camo Cloak
        text: >-
          Saturate doesn't work against it. It always has the Stealthy chapter tactic: when it gets
          a cover save, take one more or make one critical (not on top of the better cover saves
          from Vantage terrain). If you also picked Stealthy, it can have both: one normal and one
          critical cover save.
      - name: Optics
        ap: 1
        text: >-
          Enemies can't be obscured when it shoots, until its next activation starts. Not while in
          an enemy's control range.

  - name: Heavy Intercessor Gunner
    apl: 3
    move: 5"
    save: 3+
    wounds: 18
    base: 40
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, HEAVY INTERCESSOR, GUNNER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Heavy bolter (focused) | 5 | 3+ | 4/5 | Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 3+ | 4/5 | Piercing Crits 1, Torrent 1"
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Intercessor Gunner
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, INTERCESSOR, GUNNER]
    ranged:
      - Auto bolt rifle | 4 | 3+ | 3/4 | Torrent 1"
      - Auxiliary grenade launcher (frag) | 4 | 3+ | 2/4 | Blast 2"
      - Auxiliary grenade launcher (krak) | 4 | 3+ | 4/5 | Piercing 1
      - Bolt rifle | 4 | 3+ | 3/4 | Piercing Crits 1
      - Stalker bolt rifle (heavy) | 4 | 3+ | 3/5 | Heavy (Dash only), Lethal 5+, Piercing Crits 1
      - Stalker bolt rifle (mobile) | 4 | 3+ | 3/4
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Auto bolt rifle or Bolt rifle or Stalker bolt rifle

  - name: Intercessor Warrior
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [ANGEL OF DEATH, IMPERIUM, ADEPTUS ASTARTES, INTERCESSOR, WARRIOR]
    ranged: *rifles
    melee:
      - Fists | 4 | 3+ | 3/4
    options:
      - Auto bolt rifle or Bolt rifle or Stalker bolt rifle
