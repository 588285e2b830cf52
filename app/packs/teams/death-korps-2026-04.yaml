name: Death Korps
version: "2026-04"
faction: Imperium
accent: "#5f7f9c"
search_words: [Astra Militarum, Imperial Guard, Veteran Guardsmen]
aliases: [Death Korps of Krieg, DKoK, Krieg, Vet Guard]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of 25 July 2026.
checked: 2026-12-31
classified: false
playstyle: >-
  Many fragile soldiers follow their Watchmaster’s orders and wear the enemy down with massed fire.
notes:
  - >-
    Each TROOPER that you give up for a 0CP ploy must buy a different ploy. That is our reading; the
    rules don’t say.

selection:
  slots:
    - {count: 1, from: [Watchmaster]}
    - {count: 4, from: [Trooper], trade_for_ploys: 4}
    - count: 9
      name: operatives from the main list
      from: [Bruiser, Confidant, Gunner, Medic, Sapper, Sniper, Spotter, Trooper, Veteran,
             Vox-operator, Zealot]
  repeatable: [Gunner, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}

ready_made:
  operatives:
    - Watchmaster with Plasma pistol, Power weapon
    - Confidant with Boltgun
    - Gunner with Grenade launcher
    - Gunner with Meltagun
    - Gunner with Plasma gun
    - Medic
    - Sapper
    - Sniper
    - Spotter
    - Zealot
    - Trooper
    - Trooper
    - Trooper
    - Trooper
  equipment: [Chronometer, Gas Bombardment, Hand Axes, Explosive Grenades]

faction_rules:
  - name: Guardsmen Orders
    tokens:
      - {name: Take Aim!, held_by: friendly, resets: true}
      - {name: Fix Bayonets!, held_by: friendly, resets: true}
      - {name: Dig In!, held_by: friendly, resets: true}
      - {name: Move! Move! Move!, held_by: friendly, resets: true}
    aliases: [Guardsman Orders]
    odds:
      - label: Take Aim!
        weapon_kind: ranged
        weapon_words: [pistol, gun, long-las, flamer, grenade]
        add_rules: [Ceaseless]
      - {label: Fix Bayonets!, weapon_kind: melee, add_rules: [Ceaseless]}
      - {label: Dig In!, during: [shot], in_cover: true, defence_reroll: ceaseless}
    text: >-
      STRATEGIC GAMBIT and SUPPORT. Your WATCHMASTER can issue a GUARDSMAN ORDER. Pick one below,
      and every friendly DEATH KORPS operative within 6" of the issuer receives it until the end of
      the turning point. An operative benefits only from the last GUARDSMAN ORDER that it received.

      Take Aim! The operative's ranged weapons have Ceaseless, except the mortar barrage and remote
      detonator.

      Fix Bayonets! The operative's melee weapons have Ceaseless.

      Dig In! When the operative is shot and can retain a cover save, you can re-roll any defence
      dice that show one number of your choice.

      Move! Move! Move! The operative has +1" Move while it performs Reposition.

weapon_rules:
  - name: Concealed Position
    text: An operative can use this weapon only for its first Shoot action of the battle.
  - name: Detonate
    odds:
      - {always: true, never_in_cover: true, never_obscured: true}
      - {label: Close quarters, add_rules: [Lethal 5+]}
    text: >-
      You don't pick a valid target for this weapon. It shoots every operative within 2" of your
      Mine marker, except any with Heavy terrain wholly between it and the marker. None of them is
      in cover or obscured. Roll separately for each, starting with whichever you like. The marker
      must be in the killzone, and is removed when the action ends. Under the close quarters rules,
      this weapon has Lethal 5+.

ploys:
  - name: Siege Warfare
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Saturate, Accurate 1]}]
    text: Every friendly DEATH KORPS operative has Saturate and Accurate 1 on its ranged weapons.
  - name: Take Cover
    kind: strategy
    odds: [{during: [shot], in_cover: true, improve_save: 1}]
    text: >-
      When a friendly DEATH KORPS operative is shot and can retain a cover save, its Save improves
      by 1.
  - name: Clear the Line
    kind: strategy
    odds:
      - {weapon_kind: melee, add_rules: [Accurate 1]}
      - {during: [retaliating], add_rules: [Severe]}
      - {label: In your territory, weapon_kind: melee, add_rules: [Accurate 1]}
      - {label: In your territory, weapon_kind: melee, add_rules: [Severe]}
    text: >-
      Every friendly DEATH KORPS operative's melee weapons have Accurate 1. Those weapons also have
      Severe when that operative retaliates anywhere, or fights while wholly within your territory.
  - name: Regroup
    kind: strategy
    text: >-
      SUPPORT. Pick a friendly DEATH KORPS operative more than 3" from every enemy. Each other one
      within 5" of it and outside enemy control range can immediately Dash for free, one at a time,
      ending closer to the operative you picked. A Comms Device extends only the 5". You can't use
      both this ploy and the Chronometer in one turning point.
  - name: Inspirational Leadership
    kind: firefight
    text: >-
      SUPPORT. Use this during your WATCHMASTER's or CONFIDANT's activation, before or after an
      action. That operative issues a GUARDSMAN ORDER.
  - name: Combined Arms
    kind: firefight
    odds: [{during: [shooting], add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly DEATH KORPS operative's shot, if another
      friendly DEATH KORPS operative has already shot the same enemy this turning point. You can
      re-roll any of those dice.
  - name: In Life, Shame
    kind: firefight
    text: >-
      Use this when you activate a friendly DEATH KORPS operative and give it an Engage order. It
      receives all the GUARDSMAN ORDERS and benefits from them together, despite the usual limit of
      one.
  - name: In Death, Atonement
    kind: firefight
    text: >-
      Use this when a ready friendly DEATH KORPS operative is incapacitated outside enemy control
      range. Before you remove that operative, it can perform one free action, and you can change
      its order for that. It is injured during the action.

equipment:
  - name: Chronometer
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle, in the first or second turning point. Every friendly DEATH
      KORPS operative wholly within your territory can immediately Dash for free, one at a time,
      ending closer to an opponent's drop zone or killzone edge. You can't use both this and Regroup
      in one turning point.
  - name: Comm-beads
    text: >-
      When your WATCHMASTER or CONFIDANT issues a GUARDSMAN ORDER, you can send that order to one
      friendly DEATH KORPS operative at any distance, instead of to all those within 6".
    effects:
      - operatives: [Watchmaster, Confidant]
        line: An order it issues can go to any one friendly operative instead of all within 6".
  - name: Hand Axes
    text: >-
      Every friendly DEATH KORPS operative gains a hand axe as a melee weapon.
    melee:
      - Hand axe | 3 | 4+ | 3/4
    effects:
      - melee:
          - Hand axe | 3 | 4+ | 3/4
  - name: Gas Bombardment
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, once per battle. Place your Gas marker anywhere in the killzone except under
      Vantage terrain. Any operative, friendly or enemy, has -1 APL only while it is within 3" of
      the marker. Remove the marker in the next Ready step.

operatives:
  - name: Watchmaster
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, LEADER, WATCHMASTER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
      - Plasma pistol (standard) | 4 | 4+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 4+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
      - Relic laspistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
    melee:
      - Bayonet | 4 | 3+ | 2/3
      - Chainsword | 4 | 3+ | 4/5
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Boltgun; Bayonet
      - Bolt pistol or Plasma pistol or Relic laspistol; Chainsword or Power weapon
    abilities:
      - name: Adaptive Orders
        text: >-
          Inspirational Leadership costs 0CP during this operative's activation, if this operative
          issued no GUARDSMAN ORDER as a STRATEGIC GAMBIT.
      - name: Bring it Down!
        tokens: [{name: Bring it Down!, held_by: enemy, resets: true}]
        odds: [{aura: true, add_rules: [Punishing]}]
        text: >-
          STRATEGIC GAMBIT, while this operative is in the killzone. Pick an enemy. Every friendly
          DEATH KORPS operative's weapons have Punishing when shooting, fighting or retaliating
          against that enemy.

  - name: Bruiser
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, BRUISER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Trench club | 4 | 3+ | 3/3 | Shock
    abilities:
      - name: Bruiser
        once_per: turning point
        odds:
          - {always: true, last_strike: true}
          - {label: Ignore a normal hit, during: [fighting, retaliating], ignore_normal_hits: 1}
        text: >-
          Once per turning point, in the Resolve Attack Dice step while this operative fights or
          retaliates, you can ignore the damage that one normal success deals to it.

          When a Fight action incapacitates this operative, you can strike the enemy in that fight
          with one unresolved success before you remove this operative.

  - name: Confidant
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, CONFIDANT]
    ranged:
      - Bolt pistol | 4 | 4+ | 3/4 | Range 8"
      - Boltgun | 4 | 4+ | 3/4
      - Lasgun | 4 | 4+ | 2/3
      - Relic laspistol | 4 | 4+ | 2/4 | Range 8", Lethal 5+
    melee:
      - Bayonet | 3 | 4+ | 2/3
      - Chainsword | 4 | 4+ | 4/5
    options:
      - Boltgun or Lasgun; Bayonet
      - Bolt pistol or Relic laspistol; Chainsword
    abilities:
      - name: Second in Command
        text: >-
          Once your WATCHMASTER is incapacitated and removed, you can have this operative take over:
          for the rest of the battle it can issue a GUARDSMAN ORDER as a STRATEGIC GAMBIT.
      - name: Directive
        text: >-
          When you activate this operative, you can pick another ready friendly DEATH KORPS
          operative within 6" and visible to it. Activate the one you picked as soon as this
          operative is expended, before your opponent activates. A TROOPER activated this way
          ignores its Group Activation. You can't use this rule once you have used Second in
          Command.

  - name: Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, GUNNER]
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

  - name: Medic
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, MEDIC]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in each turning point that another friendly DEATH KORPS
          operative within 3" of this operative and visible to it would be incapacitated. You can't
          if either is in an enemy's control range, or if this operative is incapacitated or would
          be a primary or secondary target of that Shoot action.

          The saved operative stays on 1 wound and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. Each of the
          two has -1 APL until the end of its own next activation. If this happens during the saved
          operative's activation, that activation ends.
      - name: Medikit
        ap: 1
        text: >-
          Pick a friendly DEATH KORPS operative in this operative's control range. It regains up to
          2D3 lost wounds. You can't pick one that Medic! saved this turning point. This operative
          can't do this while in an enemy's control range.

  - name: Sapper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, SAPPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
      - Remote detonator | 4 | 2+ | 5/6 | Heavy (Dash only), Limited 1, Piercing 1, Silent, Detonate
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Mine Layer
        text: >-
          This operative starts the battle carrying your Mine marker, and can perform Pick Up Marker
          on it. Each time this operative puts that marker down with Place Marker, it can
          immediately Dash for free.

  - name: Sniper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, SNIPER]
    ranged:
      - Long-las (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Long-las (mobile) | 4 | 3+ | 3/4
      - Long-las (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Bayonet | 3 | 4+ | 2/3

  - name: Spotter
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, SPOTTER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
      - Mortar barrage | 4 | 4+ | 3/5 | Blast 2", Heavy (Dash only), Silent
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Spot
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, during: [shooting], never_obscured: true}]
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point, each
          time a friendly DEATH KORPS operative within 3" of this operative shoots that enemy, you
          can give the shooter's ranged weapons Seek Light and stop that enemy being obscured. This
          operative can't do this while in an enemy's control range.

  - name: Trooper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, TROOPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly TROOPER next, if
          you can. Your opponent then activates as usual, so this never chains more than two.

  - name: Veteran
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, VETERAN]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bionic arm | 3 | 4+ | 4/5
    abilities:
      - name: Veteran Guardsman
        text: Each time you activate this operative, you can give it one GUARDSMAN ORDER.
      - name: Bionics
        odds: [{always: true, reduce_normal_from: 3}]
        text: This operative takes 1 less damage from Normal Dmg of 3 or more.

  - name: Vox-operator
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, VOX-OPERATOR]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Relay Orders
        once_per: turning point
        text: >-
          Once per turning point, when this operative receives a GUARDSMAN ORDER while outside enemy
          control range, it can pass that order to every friendly DEATH KORPS operative in the
          killzone. This operative then has -1 APL until the end of its next activation.
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly DEATH KORPS operative within 6" of this operative and
          visible to it. The one you pick has +1 APL until the end of its next activation. This
          operative can't do this while in an enemy's control range.

  - name: Zealot
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [DEATH KORPS, IMPERIUM, ASTRA MILITARUM, ZEALOT]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: The Emperor Protects
        odds: [{always: true, during: [shot], defence_reroll: relentless}]
        text: When this operative is shot, you can re-roll any of its defence dice.
      - name: Uplifting Primer
        odds:
          - {always: true, add_rules: [Severe]}
          - {label: Within 3", aura: true, add_rules: [Severe]}
        text: >-
          SUPPORT. The weapons of every friendly DEATH KORPS operative within 3" of this operative
          have Severe.
