name: Brood Brothers
version: "2026-04"
faction: Tyranids
accent: "#7a4fa8"
search_words: [Genestealer Cults]
aliases: [Brood Brother]
archetypes: [Infiltration, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with transcriptions of July to October 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Many weak soldiers mark targets for re-rolls, backed by a Magus, a Primus or the monstrous
  Patriarch.
weapon_aliases: {Bayonet: Bayonet and claw}
notes:
  - >-
    Each extra selection that you leave unused makes one ploy 0CP. We read the rules as not letting
    you name the same ploy twice.
  - The two PSYCHIC FAMILIARS are one selection together, so take both or neither.

selection:
  slots:
    - {count: 1, from: [Commander]}
    - count: 9
      name: BROODGUARD besides the COMMANDER
      from: [Agitator, Gunner, Iconward, Knife Fighter, Medic, Sapper, Sniper, Trooper, Veteran,
             Vox-operator]
    - count: 3
      name: extra operatives
      from: [Psychic Familiar, Magus, Patriarch, Primus, Trooper]
      trade_for_ploys: 3
  repeatable: [Gunner, Psychic Familiar, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}
    - {operatives: [Gunner, Sniper], max: 3}
    - {operatives: [Psychic Familiar], max: 2, in_pairs: true}

ready_made:
  operatives:
    - Commander with Laspistol, Power weapon and claw
    - Agitator
    - Gunner with Meltagun
    - Gunner with Plasma gun
    - Iconward
    - Knife Fighter
    - Medic
    - Sapper
    - Sniper
    - Veteran
    - Patriarch
  equipment: [Cult Talisman, Covert Guises, Cult Knives, Lookout]

faction_rules:
  - name: Crossfire
    tokens: [{name: Crossfire, held_by: enemy, most: 99}]
    odds:
      - {label: One token, reroll_one: true}
      - {label: Several tokens, reroll_one: true}
      - {label: Several tokens, during: [shooting, fighting, retaliating], uncounted: true}
    text: >-
      When a friendly operative shoots or fights an enemy, that enemy gains one of your Crossfire
      tokens after you resolve all your attack dice, unless it is incapacitated.

      When a friendly operative shoots, fights or retaliates against an enemy, you can remove any of
      your Crossfire tokens from that enemy. Re-roll one attack die for each.
  - name: Broodcoven
    text: >-
      Your kill team can have at most one BROODCOVEN operative (MAGUS, PATRIARCH or PRIMUS). If you
      deploy one, your COMMANDER isn't a LEADER for the battle.
    effects:
      - {operatives: [Commander], when: {operatives: [BROODCOVEN]}, remove_keywords: [LEADER]}

weapon_rules:
  - name: Concealed Position
    text: An operative can use this weapon only in its first Shoot action of the battle.

ploys:
  - name: Pervasive
    kind: strategy
    text: >-
      In each friendly operative's activation, you can ignore the first 2" of vertical distance in
      one climb up.
  - name: Uprising
    kind: strategy
    text: >-
      This applies when you activate a friendly operative outside enemies' control range and change
      its order from Conceal to Engage. In its first Shoot or Fight action of that activation (not
      both), the enemy gains your Crossfire token as soon as you select that enemy, instead of after
      you resolve your attack dice.
  - name: Embedded
    kind: strategy
    odds: [{during: [shot], extra_cover_saves: 1}]
    text: >-
      When an enemy shoots a friendly operative and you can retain a cover save because of Heavy
      terrain, you can retain one more cover save.
  - name: Cult Devotion
    kind: strategy
    odds: [{excluding: [Patriarch], during: [fighting, retaliating], uncounted: true}]
    text: >-
      When a friendly operative (not the PATRIARCH) is incapacitated while fighting or retaliating
      and you have unresolved successes, you can roll a D6 as an attack die for the same weapon,
      with no re-roll. If it is a normal success, you can strike with one unresolved normal success.
      If it is critical, you can strike with any one unresolved success. Then remove your operative.
  - name: Ruthless Coordination
    kind: firefight
    text: >-
      Use this when you select a valid target for a friendly operative. For that action, you can
      determine intervening terrain (for cover and obscured) from a second friendly operative that
      is in no enemy's control range. The shooter and the target must both be visible to the second
      operative. The target must still be visible to the shooter, which gains nothing from the
      second operative being on Vantage terrain.
  - name: Unquestioning Loyalty
    kind: firefight
    text: >-
      Use this when a friendly LEADER is selected as the target of a Shoot or Fight action. Select a
      friendly BROODGUARD (not a LEADER) within 3" of that LEADER and visible to it. That stand-in
      becomes the target, even if it normally couldn't be. In a Fight action, the stand-in counts as
      in the attacker's control range. In a Shoot action, the stand-in is in cover or obscured only
      if the first target was. This ploy does nothing against a ranged weapon with Blast or Torrent.
  - name: Idolisation
    kind: firefight
    odds:
      - {excluding: [LEADER], fails_to_normals: 1}
      - {excluding: [LEADER], during: [shooting, fighting, retaliating], uncounted: true}
    text: >-
      Use this in the Roll Attack Dice step when a friendly operative (not a LEADER) shoots, fights
      or retaliates while within 6" of a friendly LEADER or ICONWARD. You can retain one fail as a
      normal success, or one normal success as a critical success.
  - name: Insidious
    kind: firefight
    text: >-
      Use this after an activation, from the second turning point on. Before the next activation,
      one friendly operative can Dash for free. It must start and end that Dash where it isn't a
      valid target for any enemy.

equipment:
  - name: Cult Talisman
    once_per: turning point
    odds: [{excluding: [Patriarch], during: [shot], saves_to_crits: 1}]
    text: >-
      Once per turning point, when you roll defence dice for a friendly operative (not the
      PATRIARCH), you can retain one normal success as critical.
  - name: Covert Guises
    aliases: [Covert Disguises]
    once_per: battle
    text: >-
      Roll a D3 after you reveal this equipment. As a STRATEGIC GAMBIT in the first turning point,
      that many friendly BROODGUARD wholly within your drop zone can immediately Reposition for
      free. Each must finish wholly within 3" of your drop zone.
  - name: Cult Knives
    text: Every friendly BROODGUARD gains a cult knife.
    melee: &cult-knife
      - Cult knife | 3 | 4+ | 3/4
    effects:
      - {operatives: [BROODGUARD], melee: *cult-knife}
  - name: Lookout
    text: >-
      As a STRATEGIC GAMBIT, you can give one of your Crossfire tokens to an enemy that is visible
      to any friendly operative.

operatives:
  - name: Commander
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, LEADER, COMMANDER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Drum-fed autogun | 4 | 3+ | 2/3 | Ceaseless
      - Laspistol | 4 | 3+ | 2/3 | Range 8"
    melee:
      - Bayonet | 3 | 3+ | 2/3
      - Chainsword and claw | 4 | 3+ | 4/5 | Balanced, Rending
      - Power weapon and claw | 4 | 3+ | 4/6 | Balanced, Lethal 5+
    options:
      - Bolt pistol; Chainsword and claw
      - Laspistol; Power weapon and claw
      - Drum-fed autogun; Bayonet
    abilities:
      - name: Coordinate
        text: >-
          As a STRATEGIC GAMBIT while this operative is in the killzone, you can give one of your
          Crossfire tokens to any enemy.

  - name: Agitator
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, AGITATOR]
    melee:
      - Shock maul | 4 | 4+ | 4/4 | Shock
    abilities:
      - name: Devoted
        once_per: turning point
        odds: [{during: [fighting, retaliating], ignore_normal_hits: 1}]
        text: >-
          Once per turning point, while this operative fights or retaliates, you can ignore the
          damage that one normal success inflicts on it.
      - name: Psiren Caster
        odds:
          - {always: true, during: [fighting, retaliating], reroll_one: true}
          - {label: Enemy within 6", aura: true, reroll_one: true}
        text: >-
          You can re-roll one attack die when a friendly operative shoots, fights or retaliates
          against an enemy that is within 6" of this operative.

  - name: Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Bayonet | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Meltagun or Plasma gun

  - name: Iconward
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, ICONWARD]
    melee:
      - Large knife | 4 | 4+ | 3/5
    abilities:
      - name: Cult Icon
        text: >-
          If any friendly operative contests a marker within 4" of this operative, your total APL
          for control of that marker counts as 1 higher. This is cumulative with changes to APL.
      - name: Broodmind Devotion
        once_per: turning point
        text: >-
          Once per turning point, you can use this when a ready friendly BROODGUARD within 6" of
          this operative and visible to it is incapacitated. Before you remove that BROODGUARD, it
          can perform a free 1AP action (not Fight or Explosives), and you can change its order to
          do so. You can't use this and Medic! on one operative at the same time.

  - name: Knife Fighter
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, KNIFE FIGHTER]
    melee:
      - Poisoned fighting knives | 4 | 3+ | 3/4 | Ceaseless, Lethal 5+
    abilities:
      - name: Assassin
        text: This operative can Charge while it has a Conceal order.
      - name: Counterattack
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          While this operative fights or retaliates, the enemy in that sequence takes 1 damage each
          time your opponent resolves a normal success.

  - name: Medic
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, MEDIC]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
      - Gene-needler | 1 | 4+ | 5/7 | Lethal 5+, Limited 1
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          The first time in each turning point that another friendly operative (not the PATRIARCH)
          would be incapacitated within 3" of this MEDIC and visible to it, you can save that
          operative. It has 1 wound left and can't be incapacitated for the rest of that action.
          After the action it can Dash for free, but must finish in the MEDIC's control range. If
          the saved operative was activating, its activation ends. Both have -1 APL, each until its
          own next activation ends.

          You can't use this if either is in an enemy's control range, or if the MEDIC is
          incapacitated or would be a primary or secondary target of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          Select a friendly operative (not the PATRIARCH) in this operative's control range to
          regain up to 2D3 lost wounds. You can't select one that Medic! saved this turning point.
          This operative can't perform this action while in an enemy's control range.

  - name: Sapper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, SAPPER]
    ranged:
      - Demolition charge | 4 | 3+ | 4/6 | Range 3", Blast 2", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Final Defiance
        text: >-
          When this operative is incapacitated, it can perform Explosives for free before you remove
          it.
      - name: Grenadier
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag and krak grenades (universal equipment), and their Hit
          is 1 better when it does. This spends none of your kill team's limited uses.
        effects:
          - on_equipment: Explosive Grenades
            line: Your SAPPER has its own, and spends none of these uses.
      - name: Explosives
        once_per: battle
        uses: 2
        ap: 1
        text: >-
          This operative can perform this action twice per battle. The first time, place your
          Explosives marker in its control range. The second time, each operative within 2" of the
          marker takes 2D6 damage (roll for each). An operative takes none if Heavy terrain wholly
          intervenes between the marker and it. This operative can't perform this action while in an
          enemy's control range, or in the same activation as a Charge, Dash or Fall Back.

  - name: Sniper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, SNIPER]
    ranged:
      - Sniper rifle (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 4+ | 2/3

  - name: Trooper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, TROOPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly TROOPER, if
          there is one, before your opponent activates. No more than two operatives can activate in
          a row in this way.

  - name: Veteran
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, VETERAN]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Bayonet and claw | 3 | 4+ | 2/3 | Balanced
    abilities:
      - name: Resilient
        odds: [{always: true, reduce_normal_from: 3}]
        text: This operative takes 1 less damage from Normal Dmg of 3 or more.
      - name: Bodyguard
        text: Unquestioning Loyalty is 0CP when this operative is the stand-in.

  - name: Vox-operator
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODGUARD, VOX-OPERATOR]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Select another friendly BROODGUARD within 6" of this operative and visible to it.
          The selected operative has +1 APL until its next activation ends. This operative can't
          perform this action while in an enemy's control range.
      - name: Jam
        ap: 1
        text: >-
          Select a ready enemy that is a valid target for this operative or, for 1 more AP, just
          visible to it. Roll a D6. This turning point, that enemy can't be activated or perform
          actions until your opponent has activated that many more operatives, or has no other left
          to activate. This operative can't perform this action while in an enemy's control range.

  - name: Psychic Familiar
    aliases: [Psychic Familiars]
    apl: 2
    move: 6"
    save: 5+
    wounds: 3
    base: 25
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, PSYCHIC FAMILIAR]
    selections: 0.5
    melee:
      - Claws | 3 | 4+ | 2/3 | Rending
    abilities:
      - name: Small
        text: >-
          This operative can't perform unique actions, and can use only the weapons on its datacard.
          Fall Back costs it 1 less AP. It can't be a valid target while it has a Conceal order and
          is in cover. This overrides all other rules (such as Seek and Vantage terrain) except
          being within 2".
        effects:
          - {on_equipment: Explosive Grenades, line: A PSYCHIC FAMILIAR can't use them.}
          - {on_equipment: Utility Grenades, line: A PSYCHIC FAMILIAR can't use them.}
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate the other friendly PSYCHIC FAMILIAR, if
          that one is ready, before your opponent activates.
      - name: Elusive
        text: >-
          This operative can perform mission actions while in an enemy's control range. It can move
          through enemies and their control range, and can leave that control range during a Charge.
          It must still end each move as that action requires.

  - name: Magus
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODCOVEN, PSYKER, LEADER, MAGUS]
    selections: 2
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Bio dagger | 2 | 4+ | 3/6 | Lethal 4+
      - Force stave | 4 | 4+ | 4/6 | PSYCHIC, Shock
    abilities:
      - name: Spiritual Leader
        odds:
          - {label: Ignore Piercing, aura: true, during: [shot], reduce_piercing: 3}
          - {label: Ignore injury, aura: true, ignore_injury: true}
        text: >-
          As a STRATEGIC GAMBIT while this operative is in the killzone, choose one of three
          benefits for all friendly operatives. Either Piercing is ignored when they are shot, or
          you can ignore what being injured does to their stats and weapons, or you can ignore
          changes to their APL. The benefit ends when the turning point ends or this operative is
          incapacitated.
      - name: Telepathic Overload
        ap: 1
        text: >-
          PSYCHIC. Select an enemy that is visible to this operative. That enemy has -1 APL until
          its next activation ends. This operative can't perform this action while in an enemy's
          control range.
      - name: Mental Onslaught
        ap: 1
        text: >-
          PSYCHIC. Select an enemy that is a valid target for this operative. That enemy takes 2
          damage, or 4 if it is within 6". Then roll one D6 at a time: each roll higher than that
          enemy's APL inflicts the same damage again. Stop at the first roll that isn't higher, when
          that enemy is incapacitated, or at 8 damage in all. This operative can't perform this
          action while in an enemy's control range.

  - name: Patriarch
    apl: 4
    move: 6"
    save: 4+
    wounds: 21
    base: 50
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODCOVEN, PSYKER, LEADER, PATRIARCH]
    selections: 3
    melee:
      - Claws | 5 | 3+ | 5/6 | Relentless, Rending
    abilities:
      - name: Alpha Predator
        odds: [{always: true, during: [shot], reduce_piercing: 3}]
        text: >-
          Ignore Piercing when this operative is shot. You can activate it twice in a turning point
          if it has AP left, and it stays ready while it could still activate again. In one turning
          point, it can spend at most 4AP and move at most 9".
      - name: Monster
        text: >-
          This operative can use only the weapons on its datacard, and no unique actions except Into
          Shadow and Mind Control. While this operative has a Conceal order, Light terrain doesn't
          count as cover for it when your opponent selects a valid target. It must still be visible
          to be a target, and it keeps any cover save.
        effects:
          - {on_equipment: Explosive Grenades, line: The PATRIARCH can't use them.}
          - {on_equipment: Utility Grenades, line: The PATRIARCH can't use them.}
      - name: Into Shadow
        ap: 1
        text: >-
          Change this operative's order. This operative can't perform this action while in an
          enemy's control range.
      - name: Mind Control
        once_per: battle
        ap: 2
        text: >-
          PSYCHIC. Select an enemy within 2" of this operative and visible to it. Each player rolls
          a D6 and adds their own operative's APL. If your total is higher, you can take control of
          that enemy, but you can take control only once per battle.

          For the rest of the activation, the controlled operative is friendly to you and an enemy
          to your opponent. It can perform one free action now, and you can change its order first.
          Its only allowed move is a Dash, for which you tell your opponent where to put it.

          This operative can't perform this action while in the control range of any enemy but the
          selected one.

  - name: Primus
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [BROOD BROTHER, TYRANID, GENESTEALER CULT, BROODCOVEN, LEADER, PRIMUS]
    selections: 2
    ranged:
      - Scoped needle pistol (short range) | 4 | 3+ | 2/4 | Range 8", Lethal 5+, Silent
      - Scoped needle pistol (long range) | 4 | 3+ | 2/4 | Silent
    melee:
      - Bonesword and toxin injector claw | 5 | 3+ | 4/5 | Lethal 5+, Rending
    abilities:
      - name: Fist of the Patriarch
        text: In its activation, this operative can either Shoot twice or Fight twice.
      - name: Mastermind
        once_per: turning point
        text: >-
          Once per turning point, after the initiative roll-off, you can use this if this operative
          is in the killzone. Either add 1 to your roll or, if you didn't have initiative in the
          last turning point, re-roll your die. You can choose each option once per battle.
      - name: Conspire
        ap: 1
        once_per: turning point
        text: >-
          You gain 1CP. This operative can perform this action once per turning point, and not while
          in an enemy's control range.
