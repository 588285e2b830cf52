name: Angels of Death
version: "2026-04"
faction: Space Marines
accent: "#2456b3"
aliases: [Angel of Death, AoD, Space Marines]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  Card text of July 2026. Two transcriptions of the August 2026 reissue showed no change that we
  could confirm.
checked: 2026-12-31
classified: true
playstyle: Six tough all-rounders who shoot or fight twice, tuned by your choice of chapter tactics.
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
      In its activation, a friendly ANGEL OF DEATH operative can either Shoot twice or Fight twice.
      At least one of two Shoot actions must use a bolt weapon, which is a ranged weapon with “bolt”
      in its name. If both use a bolt sniper rifle or both use a heavy bolter, the second costs 1
      more AP.

      Friendly ANGEL OF DEATH operatives can counteract with either order.
  - name: Chapter Tactics
    text: >-
      When you select your kill team, pick a primary and a secondary chapter tactic. Every friendly
      ANGEL OF DEATH operative has both for the battle. Having the same tactic twice adds nothing.
      You must keep the same pair throughout a campaign or tournament.

choices:
  - name: Chapter Tactics
    pick: 2
    ranks: [Primary, Secondary]
    options: &tactics
      - name: Aggressive
        text: This operative's melee weapons have Rending.
        effects:
          - {weapon_kind: melee, add_rules: [Rending]}
      - name: Dueller
        odds: [{always: true, normals_block_crits: true}]
        text: >-
          When this operative fights or retaliates, each of your normal successes can block a
          critical success, unless the enemy's weapon has Brutal.
        effects: &listed
          - {listed: true}
      - name: Resolute
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}
        text: >-
          You can ignore changes to this operative's APL. Shock on enemy weapons has no effect on
          it.
        effects: *listed
      - name: Stealthy
        odds:
          - {always: true, excluding: [Eliminator Sniper], extra_or_critical_cover: true}
          - {always: true, operatives: [Eliminator Sniper], critical_cover_saves: 1}
        text: >-
          When this operative is shot and can retain a cover save, you can either retain one more
          cover save or retain one as a critical success. This isn't cumulative with the better
          cover saves from Vantage terrain.
        effects: *listed
      - name: Mobile
        text: >-
          Fall Back costs this operative 1 less AP. It can also Charge while in an enemy's control
          range, and can leave that control range as it moves. The other requirements of a Charge
          still apply.
        effects: *listed
      - name: Hardy
        odds:
          - {always: true, during: [shot], critical_save: 5}
          - {always: true, during: [retaliating], reduce_first_normal: true}
        text: >-
          When this operative is shot, your defence dice are critical successes on a 5+. Each time
          it retaliates, the first attack die that would deal it Normal Dmg of 3 or more deals 1
          less.
        effects: *listed
      - name: Sharpshooter
        odds: [{weapon_kind: ranged, weapon_words: [bolt], add_rules: [Accurate 1, Severe]}]
        text: >-
          This operative's bolt weapons have Accurate 1 and Severe when it shoots during an
          activation in which it hasn't yet performed Charge, Fall Back or Reposition.
        effects:
          - weapon_words: [bolt]
            weapon_kind: ranged
            line: >-
              Bolt weapons have Accurate 1 and Severe in an activation with no Charge, Fall Back or
              Reposition so far.
      - name: Siege Specialist
        odds: [{always: true, during: [fighting, retaliating], no_enemy_assists: true}]
        text: >-
          This operative's ranged weapons have Saturate. Enemies can't assist when it fights or
          retaliates.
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
    odds:
      - {label: Devastator or Tactical, weapon_kind: ranged, add_rules: [Balanced]}
      - {label: Assault, weapon_kind: melee, add_rules: [Balanced]}
    text: >-
      Pick one doctrine. Friendly ANGEL OF DEATH operatives' weapons have Balanced in the case that
      it names.

      Devastator applies when they shoot a target more than 6" away.

      Tactical applies when they shoot a target within 6".

      Assault applies when they fight or retaliate.
  - name: And They Shall Know No Fear
    kind: strategy
    odds: [{ignore_injury: true}]
    text: >-
      You can ignore what being injured does to friendly ANGEL OF DEATH operatives' stats and to
      their weapons' stats.
  - name: Adaptive Tactics
    kind: strategy
    text: >-
      Swap your secondary chapter tactic for another. The original returns when this turning point
      ends.
  - name: Indomitus
    kind: strategy
    odds: [{during: [shot], failed_save_pair_to_normal: true}]
    text: >-
      Whenever a friendly ANGEL OF DEATH operative is shot and at least two of your defence dice
      fail, you can discard one fail and retain another as a normal success.
  - name: Adjust Doctrine
    kind: firefight
    text: >-
      Use this before or after an action in a friendly ANGEL OF DEATH operative's activation. If you
      used Combat Doctrine this turning point, swap the doctrine you picked for another.
  - name: Transhuman Physiology
    kind: firefight
    odds: [{during: [shot], saves_to_crits: 1}]
    text: >-
      Use this in the Roll Defence Dice step when a friendly ANGEL OF DEATH operative is shot. You
      can retain one normal success as a critical success.
  - name: Shock Assault
    kind: firefight
    odds:
      - {during: [fighting], add_rules: [Shock], first_strike_damage: 1}
      - {during: [fighting], weapons: [Power fist], uncounted: true}
    text: >-
      Use this as the Resolve Attack Dice step starts, when a friendly ANGEL OF DEATH operative
      performs Fight after a Charge in the same activation. For that action, its melee weapon has
      Shock and its first strike deals 1 more damage, up to a maximum of 7.
  - name: Wrath of Vengeance
    kind: firefight
    text: >-
      Use this when a friendly ANGEL OF DEATH operative counteracts. It can perform a second 1AP
      action for free in that counteraction. The two actions must be different.

equipment:
  - name: Purity Seals
    once_per: turning point
    odds: [{fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when you roll at least two fails for a friendly ANGEL
      OF DEATH operative that is shooting, fighting or retaliating. Discard one fail, and retain
      another as a normal success.
  - name: Chapter Reliquaries
    text: Wrath of Vengeance costs 0CP when used on an operative with an Engage order.
  - name: Tilting Shields
    once_per: turning point
    odds:
      - {during: [fighting, retaliating], enemy_weapon: {only_sixes_critical: true}}
    text: >-
      Once per turning point, when a friendly ANGEL OF DEATH operative fights or retaliates, you can
      use this after your opponent rolls attack dice and before any re-rolls. In that sequence your
      opponent can retain only 6s as critical successes, despite rules such as Lethal, Rending and
      Severe.
  - name: Auspex
    once_per: turning point
    odds: [{during: [shooting], never_obscured: true}]
    text: >-
      Once per turning point, you can use this as you select a valid target for a friendly ANGEL OF
      DEATH operative's Shoot action. Enemies within 8" of that operative aren't obscured for the
      rest of that activation or counteraction.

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
          Once per turning point, you can do one of three things. For the last two, this operative
          must be in the killzone and outside enemy control range.

          Pay 0CP for a firefight ploy that specifies this operative, other than Command Re-roll.

          Use Combat Doctrine at its usual cost as you activate a friendly ANGEL OF DEATH operative,
          if you haven't used that ploy this turning point.

          Pay 0CP for Adjust Doctrine.
      - name: Iron Halo
        once_per: battle
        odds: [{ignore_normal_hits: 1}]
        text: >-
          Once per battle, when an attack die deals Normal Dmg to this operative, you can ignore
          that damage.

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
          While this operative is in the killzone, Combat Doctrine can cost you 0CP once per battle
          when you pick Assault, and once per battle when you pick Tactical.
      - &chapter-veteran
        name: Chapter Veteran
        text: >-
          As the Select Operatives step ends, pick one more chapter tactic for this operative alone.
          You can pick a different one for each battle of a campaign or tournament.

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
          While this operative is in the killzone, Combat Doctrine can cost you 0CP once per battle
          when you pick Devastator, and once per battle when you pick Tactical.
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
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can use the frag and krak grenades from the universal equipment without
          spending any of your limited uses. Their Hit is improved by 1 when it does.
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
        odds:
          - always: true
            during: [shot]
            extra_or_critical_cover: true
            enemy_weapon: {remove_rules: [Saturate]}
        text: >-
          Ignore Saturate when this operative is shot. It always has the Stealthy chapter tactic: if
          it can retain a cover save, you can either retain one more or retain one as a critical
          success. This isn't cumulative with the better cover saves from Vantage terrain. If you
          also picked Stealthy, you can do both, and retain one normal and one critical cover save.
      - name: Optics
        ap: 1
        odds: [{during: [shooting], never_obscured: true}]
        text: >-
          No enemy is obscured when this operative shoots. This lasts until its next activation
          starts. This operative can't perform this action while in an enemy's control range.

  - name: Heavy Intercessor Gunner
    aliases: [Heavy Intercessor]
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
