name: Brood Brothers
version: "2026-04"
faction: Tyranids
search_words: [Genestealer Cults]
aliases: [Brood Brother]
archetypes: [Infiltration, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
weapon_aliases: {Bayonet: Bayonet and claw}
notes:
  - >-
    Each extra selection that you leave unused makes one ploy 0CP. We read the rules as not letting
    you name the same ploy twice.
  - The two PSYCHIC FAMILIARS are one selection together, so take both or neither.
  - >-
    A later update appears to limit Jam to once per turning point, and Telepathic Overload to valid
    targets. It is not included here.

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
    text: >-
      An enemy that survives being shot or fought by a friendly operative gains one of your
      Crossfire tokens once all your attack dice are resolved.

      When a friendly operative shoots, fights or retaliates against an enemy, you can spend any of
      your tokens on that enemy: each re-rolls one attack die.
  - name: Broodcoven
    text: >-
      A kill team has at most one BROODCOVEN operative (MAGUS, PATRIARCH or PRIMUS). With one, your
      COMMANDER is not a LEADER for the battle.
    effects:
      - {operatives: [Commander], when: {operatives: [BROODCOVEN]}, remove_keywords: [LEADER]}

weapon_rules:
  - name: Concealed Position
    text: Usable only in the operative's first Shoot action of the battle.

ploys:
  - name: Pervasive
    kind: strategy
    text: >-
      In each friendly operative's activation, you can leave the first 2" of height uncounted for
      one climb up.
  - name: Uprising
    kind: strategy
    text: >-
      Applies to a friendly operative that starts its activation outside enemy control range and
      switches from Conceal to Engage. In its first Shoot or Fight action of that activation (one
      action only), the enemy gains its Crossfire token on being picked, not after your dice are
      resolved.
  - name: Embedded
    kind: strategy
    text: >-
      A friendly operative that gets a cover save from Heavy terrain against an enemy's shot can
      retain one more.
  - name: Cult Devotion
    kind: strategy
    text: >-
      When a friendly operative (not the PATRIARCH) is incapacitated while fighting or retaliating
      with successes left unresolved, you can roll a D6 as an attack die for the same weapon, with
      no re-roll. On a success, strike with one of your unresolved normal successes; on a critical
      success, with any one of them. Then remove the operative.
  - name: Ruthless Coordination
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly operative. For that action, you can judge
      intervening terrain (cover and obscured) from another friendly operative that is outside enemy
      control range and can see both shooter and target. Visibility is still the shooter's own, and
      it gains nothing from the other being on Vantage terrain.
  - name: Unquestioning Loyalty
    kind: firefight
    text: >-
      Use when a Shoot or Fight action picks a friendly LEADER. Another friendly BROODGUARD (not a
      LEADER) that it can see within 3" takes its place, valid or not. In a Fight, the stand-in
      counts as in the attacker's control range for the action. Against a shot, it is in cover or
      obscured only if the LEADER was. No effect against shots with Blast or Torrent.
  - name: Idolisation
    kind: firefight
    text: >-
      Use in the Roll Attack Dice step when a friendly operative (not a LEADER) shoots, fights or
      retaliates within 6" of a friendly LEADER or ICONWARD. Retain one fail as a normal success, or
      one normal success as critical.
  - name: Insidious
    kind: firefight
    text: >-
      Use after an activation, but not in the first turning point. Before the next one, a friendly
      operative can Dash for free. It must be a valid target for no enemy both where it starts and
      where it ends.

equipment:
  - name: Cult Talisman
    once_per: turning point
    text: >-
      Once per turning point, when you roll defence dice for a friendly operative (not the
      PATRIARCH), you can retain one normal success as critical.
  - name: Covert Guises
    aliases: [Covert Disguises]
    once_per: battle
    text: >-
      Roll a D3 once you have revealed this. STRATEGIC GAMBIT, first turning point only: that many
      friendly BROODGUARD wholly within your drop zone can at once Reposition for free, each
      finishing wholly within 3" of the drop zone.
  - name: Cult Knives
    text: Every friendly BROODGUARD gains a cult knife.
    melee: &cult-knife
      - Cult knife | 3 | 4+ | 3/4
    effects:
      - {operatives: [BROODGUARD], melee: *cult-knife}
  - name: Lookout
    text: >-
      STRATEGIC GAMBIT. Put one of your Crossfire tokens on an enemy that any friendly operative can
      see.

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
          STRATEGIC GAMBIT, while this operative is in the killzone. Put one of your Crossfire
          tokens on any enemy.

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
        text: >-
          Once per turning point, while it fights or retaliates, you can cancel the damage that one
          normal success deals it.
      - name: Psiren Caster
        text: >-
          Friendly operatives can re-roll one attack die when they shoot, fight or retaliate against
          an enemy that is within 6" of this operative.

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
          For control of a marker within 4" of it, your total APL counts as 1 higher if any friendly
          operative contests that marker. This comes on top of any APL changes.
      - name: Broodmind Devotion
        once_per: turning point
        text: >-
          Once per turning point, when a ready friendly BROODGUARD that this operative can see
          within 6" is incapacitated, you can give it one free 1AP action (not Fight or Explosives)
          before it is removed, switching its order if needed. Not together with Medic! on the same
          operative.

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
        text: It can Charge with a Conceal order.
      - name: Counterattack
        text: >-
          When it fights or retaliates, the enemy takes 1 damage each time your opponent resolves a
          normal success.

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
          Each turning point, you can save the first other friendly operative (not the PATRIARCH)
          that would be incapacitated within 3" of this one and visible to it. It stays on 1 wound
          and can't be incapacitated during that action. It can then Dash for free, finishing in the
          medic's control range. If it was activating, its activation ends. Each of the two has -1
          APL until its own next activation ends.

          Not if either is in an enemy's control range, or if the medic is incapacitated or would be
          a primary or secondary target of that Shoot action.
      - name: Medikit
        ap: 1
        text: >-
          Heal a friendly operative (not the PATRIARCH) in this one's control range by up to 2D3
          wounds, unless Medic! saved it this turning point. Not while this operative is in an
          enemy's control range.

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
        text: When incapacitated, it can perform Explosives for free before you remove it.
      - name: Grenadier
        text: >-
          It always has frag and krak grenades (universal equipment), with Hit improved by 1. Its
          throws spend none of your kill team's limited uses.
        effects:
          - on_equipment: Explosive Grenades
            line: Your SAPPER has its own, and spends none of these uses.
      - name: Explosives
        once_per: battle
        uses: 2
        ap: 1
        text: >-
          Twice per battle. The first use puts your Explosives marker in its control range. The
          second deals a separately rolled 2D6 damage to every operative within 2" of the marker,
          except those with Heavy terrain wholly intervening between them and it. Not while in an
          enemy's control range, nor in the same activation as Charge, Dash or Fall Back, before or
          after.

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
          Once it is expended, you must activate another ready friendly TROOPER, if there is one,
          before your opponent's turn. This chains two operatives at most.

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
        text: It takes 1 less from Normal Dmg of 3 or more.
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
          SUPPORT. Give +1 APL to another friendly BROODGUARD that this operative can see within 6".
          It lasts until the recipient's next activation ends. Not while this operative is in an
          enemy's control range.
      - name: Jam
        ap: 1
        text: >-
          Pick a ready enemy that is a valid target for this operative or, for 1 more AP, one that
          is merely visible to it. Roll a D6. This turning point, that enemy can't activate or
          perform actions until your opponent has gone on to activate that many more operatives, or
          has no other left to activate. Not while in an enemy's control range.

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
          It has no unique actions, and no weapons beyond its datacard. Fall Back costs it 1 less
          AP. In cover with a Conceal order, it can't be picked as a valid target; this overrides
          every rule (Seek and Vantage terrain, say) except being within 2".
        effects:
          - {on_equipment: Explosive Grenades, line: A PSYCHIC FAMILIAR can't use them.}
          - {on_equipment: Utility Grenades, line: A PSYCHIC FAMILIAR can't use them.}
      - name: Group Activation
        text: >-
          Once it is expended, you must activate the other friendly PSYCHIC FAMILIAR, if that is
          ready, before your opponent's turn.
      - name: Elusive
        text: >-
          Enemy control range doesn't stop its mission actions. It can move through enemies and
          their control range, and leave that range during a Charge, but must end each move as the
          action requires.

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
        text: >-
          STRATEGIC GAMBIT, while this operative is in the killzone. Pick one thing for all friendly
          operatives to ignore: Piercing on shots at them; changes to their stats and weapons from
          being injured; or changes to their APL (the last two as you wish). It lasts for the
          turning point, or until this operative is incapacitated.
      - name: Telepathic Overload
        ap: 1
        text: >-
          PSYCHIC. Pick an enemy that this operative can see. That enemy has -1 APL until its next
          activation ends. Not while in an enemy's control range.
      - name: Mental Onslaught
        ap: 1
        text: >-
          PSYCHIC. Deal 2 damage to an enemy that is a valid target for this operative, or 4 if it
          is within 6". Then roll a D6 at a time, dealing that damage again for each roll above the
          enemy's APL. Stop at the first roll that isn't, when the enemy is incapacitated, or at 8
          damage in all. Not while in an enemy's control range.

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
        text: >-
          Shots at it lose Piercing. It can activate twice in a turning point if it has AP left, and
          stays ready while it still could. Over the whole turning point, it can spend at most 4AP
          and move at most 9".
      - name: Monster
        text: >-
          Its only unique actions are Into Shadow and Mind Control, and its only weapons are those
          on its datacard. While it has a Conceal order, Light terrain is no cover for it when your
          opponent picks a valid target. It must still be visible, and it keeps any cover save.
        effects:
          - {on_equipment: Explosive Grenades, line: The PATRIARCH can't use them.}
          - {on_equipment: Utility Grenades, line: The PATRIARCH can't use them.}
      - name: Into Shadow
        ap: 1
        text: Switch its order. Not while in an enemy's control range.
      - name: Mind Control
        once_per: battle
        ap: 2
        text: >-
          PSYCHIC. Pick an enemy that this operative can see within 2". Each player rolls a D6 and
          adds their operative's APL. If you score higher, you can take control, but only once per
          battle.

          That operative is then friendly to you, and an enemy to your opponent, for the rest of the
          activation. You can switch its order, and it can at once perform one free action. The only
          move allowed is a Dash, for which you say where your opponent puts it.

          Not while in the control range of any enemy but the one you pick.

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
        text: In its activation, it can Shoot twice or else Fight twice.
      - name: Mastermind
        once_per: turning point
        text: >-
          Once per turning point, after the initiative roll-off and while it is in the killzone, you
          can add 1 to your roll or, if you lacked initiative last turning point, re-roll it. Each
          of the two works once per battle.
      - name: Conspire
        ap: 1
        once_per: turning point
        text: Gain 1CP. Once per turning point, and not while in an enemy's control range.
