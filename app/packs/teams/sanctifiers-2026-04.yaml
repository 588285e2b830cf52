name: Sanctifiers
version: "2026-04"
faction: Imperium
search_words: [Adeptus Ministorum]
aliases: [Sanctifier]
prefixes: [Sanctifier]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - The list has two MISSIONARY entries, so you can take one with a Ministorum flamer and one with a
    meltagun or plasma gun. Only one of them can have a brazier of holy fire.

selection:
  slots:
    - {count: 1, from: [Confessor]}
    - {count: 1, from: [Cherub]}
    - count: 9
      name: operatives besides the CONFESSOR and CHERUB
      from: [Conflagrator, Death Cult Assassin, Drill Abbot, Miraculist, Missionary, Persecutor,
             Preacher, Reliquant, Salvationist]
  repeatable: [Missionary, Preacher]
  limits:
    - {operatives: [Preacher], max: 4}
    - operatives: [Missionary]
      weapons: [Ministorum flamer]
      max: 1
      name: MISSIONARY with a Ministorum flamer
    - operatives: [Missionary]
      weapons: [Meltagun, Plasma gun]
      max: 1
      name: MISSIONARY with a meltagun or plasma gun
    - {weapons: [Brazier of holy fire], max: 1}

ready_made:
  operatives:
    - Confessor
    - Cherub
    - Conflagrator
    - Death Cult Assassin
    - Drill Abbot
    - Miraculist
    - Missionary with Meltagun, Chainsword, Holy relic
    - Missionary with Ministorum flamer, Brazier of holy fire
    - Persecutor
    - Reliquant
    - Salvationist
  equipment: [Sanctification Orbs, Purity Seals, Ecclesiarchy Texts, Imperial Cult Symbols]

weapon_aliases: {Flamer: Ministorum flamer, Wreath in fire: Wreathe in fire}

faction_rules:
  - name: Ministorum Sermon
    text: >-
      STRATEGIC GAMBIT. One friendly SANCTIFIER is your ORATOR until you next use this gambit. It
      must be your CONFESSOR, unless that is incapacitated.

      A friendly SANCTIFIER benefits from the SERMON while within 3" of your ORATOR, or within 6" if
      that is a CONFESSOR. One that activates in that range keeps the benefit for the whole
      activation, wherever it moves.

      An operative benefitting from the SERMON takes 1 less damage from any Normal or Critical Dmg
      that is at least 4.

weapon_rules:
  - name: Blaze
    text: >-
      An operative damaged by a critical success from this weapon gets one of your Blaze tokens,
      unless it has one. Each time it activates with the token it takes D3 damage. Its player then
      either rolls a D6 and removes the token on a 3+, or removes it by giving the operative -1 APL
      for that activation.
  - name: Twin Torrent
    text: >-
      Pick up to two different valid targets, neither in a friendly operative's control range. Shoot
      each in any order, rolling separately. Torrent 0" gives no secondary targets, but the weapon
      still counts as having Torrent for other rules, such as Condensed Stronghold.
  - name: Wreathed
    text: >-
      It can Shoot this weapon while in an enemy's control range. Pick no target: measure Blast from
      the shooter, which counts as the primary target but is not shot. The secondary targets can't
      be in cover or obscured.

ploys:
  - name: The Emperor Protects
    kind: strategy
    text: >-
      When a friendly SANCTIFIER benefitting from the SERMON is shot, name one number: you can
      re-roll any defence dice that show it.
  - name: Fervent Brawl
    kind: strategy
    text: >-
      A friendly SANCTIFIER benefitting from the SERMON has Ceaseless on its melee weapons when it
      fights or retaliates.
  - name: Zealous Persecution
    kind: strategy
    text: >-
      A friendly SANCTIFIER's melee weapons have Lethal 5+ when it fights in the same activation as
      its Charge.
  - name: Rally the Flock
    kind: strategy
    text: >-
      Not in the first turning point. In any order, every friendly SANCTIFIER benefitting from the
      SERMON, except the ORATOR, can at once either Dash or Fall Back up to 3", for free. Each must
      finish nearer your ORATOR, with one of the two visible to the other.
  - name: Rosarius
    kind: firefight
    text: Use when a friendly SANCTIFIER takes Normal Dmg from an attack die, to cancel that damage.
  - name: Ardent Eradication
    kind: firefight
    text: >-
      Use after rolling attack dice for a friendly SANCTIFIER that shoots or fights an enemy within
      3" of your ORATOR (6" if that is a CONFESSOR). Re-roll as many of them as you like.
  - name: Redeemed Through Fire
    kind: firefight
    text: >-
      Use before you remove an incapacitated friendly SANCTIFIER that has a Blaze weapon. Every
      enemy visible to it and within 2" of it gets one of your Blaze tokens, unless it has one.
  - name: Unwavering Devotion
    kind: firefight
    text: >-
      Use when your ORATOR or MIRACULIST is picked as the target of Shoot or Fight. Another friendly
      SANCTIFIER (not a CONFESSOR, MIRACULIST or ORATOR) visible to it and within 3" of it becomes
      the target, even if it couldn't normally be. In a Fight, the stand-in counts as in the
      attacker's control range for the action. In a Shoot, it is in cover or obscured only if the
      first target was. No effect against shooting with Blast or Torrent.

equipment:
  - name: Sanctification Orbs
    once_per: turning point
    text: >-
      Gives the Sanctification Orb action to friendly SANCTIFIERS other than a CHERUB, DEATH CULT
      ASSASSIN or MIRACULIST. Between them they can perform it once per turning point.
    actions:
      - &orb
        name: Sanctification Orb
        ap: 1
        text: >-
          Pick a visible enemy within 6". Roll a D6 for it and for every other enemy within 1" of
          it: on a 3+, that one gets one of your Doused tokens. Friendly SANCTIFIERS' Blaze weapons
          have Seek when shooting a Doused operative. It loses the token after one of them uses any
          Blaze weapon against it, whether or not Seek was used. Not while in an enemy's control
          range.
    effects:
      - {excluding: [Cherub, Death Cult Assassin, Miraculist], listed: true}
  - name: Purity Seals
    once_per: turning point
    text: >-
      Once per turning point, when a friendly SANCTIFIER that shoots or fights rolls at least two
      fails, you can discard one and keep another as a normal success.
  - name: Ecclesiarchy Texts
    text: >-
      Roll 3D6 in each Strategy phase's Ready step, and gain 1CP if the total is below your ORATOR's
      remaining wounds. This comes before gambits, so it does nothing if you have no ORATOR then, as
      in the first turning point.
  - name: Imperial Cult Symbols
    once_per: turning point
    text: >-
      Once per turning point, as you collect defence dice for a friendly SANCTIFIER benefitting from
      the SERMON, you can turn one critical success that the shooter retained into a normal one.
      Weapon rules already resolved, such as Piercing Crits, stand.

operatives:
  - name: Confessor
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, LEADER, CONFESSOR]
    melee:
      - Mace of Censure | 4 | 3+ | 5/5 | Brutal, Shock
    abilities:
      - name: Lead the Procession
        text: >-
          From the second turning point, while it is the ORATOR, you can use this before it moves in
          a Charge, Fall Back or Reposition in its activation. Note every other friendly SANCTIFIER
          benefitting from the SERMON that it can see or that can see it. After its action, each of
          those in any order can perform its own choice of Charge, Fall Back or Reposition for free.
          Each moves, or is set up again, at most 3", and must finish benefitting from the SERMON.
          If this operative is incapacitated meanwhile, remove it only when all this is done.
      - name: Commanding Declamation
        text: >-
          When an enemy visible to it and within 6" of it is about to perform an action in an
          activation or counteraction, you can roll a D6. If you beat that enemy's APL, it loses the
          AP and can't perform that action in that activation or counteraction, and a counteraction
          ends. After one success, this rule is spent for the battle.

  - name: Cherub
    apl: 2
    move: 7"
    save: 5+
    wounds: 5
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, CHERUB]
    melee:
      - Incentiviser | 3 | 5+ | 1/3 | Shock
    abilities:
      - name: Cherub
        text: >-
          Its APL counts as 1 lower for controlling objective markers, on top of any APL changes. In
          cover with a Conceal order, it can't be picked as a valid target; this overrides every
          other rule (Seek or Vantage terrain, say) except being within 2". Its only weapon is the
          one on its datacard, and its only unique action is Incentivise.
        effects:
          - {on_equipment: Explosive Grenades, line: The CHERUB can't use them.}
          - {on_equipment: Utility Grenades, line: The CHERUB can't use them.}
      - name: Fly
        text: >-
          In place of moving for a Charge, Fall Back or Reposition, it can FLY: set it up again
          where it can be placed, wholly within its Move horizontally of where it was. A Charge adds
          no distance, and only a Charge can finish in enemy control range. With close quarters
          rules, don't measure over or through Wall terrain.
      - name: Incentivise
        ap: 1
        text: >-
          SUPPORT. Another friendly SANCTIFIER, visible to this operative and within 2" of it, has
          +1 APL until its next activation ends. It can't be a CONFESSOR, DEATH CULT ASSASSIN,
          MIRACULIST or ORATOR. Not while this operative is in an enemy's control range.

  - name: Conflagrator
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, CONFLAGRATOR]
    ranged:
      - Twin hand flamers (focused) | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 2", Blaze
      - Twin hand flamers (twin torrent) | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 0", Twin Torrent, Blaze
    melee:
      - Gun butts | 4 | 4+ | 2/3
    abilities:
      - name: Sanctification Rack
        text: >-
          It has the Sanctification Orb action without the equipment, and doesn't use up that
          equipment's one use per turning point.
        effects:
          - on_equipment: Sanctification Orbs
            line: Your CONFLAGRATOR's orbs don't count towards the one per turning point.
      - *orb

  - name: Death Cult Assassin
    aliases: [Cult Assassin]
    apl: 3
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, DEATH CULT ASSASSIN]
    ranged:
      - Throwing knives | 4 | 3+ | 2/5 | Range 6", Silent
    melee:
      - Ritual blades | 4 | 2+ | 4/6
    abilities:
      - name: Bladed Stance
        text: >-
          When it fights or retaliates, you can resolve one success ahead of the usual order, but
          only as a block.
      - name: Trained Assassin
        ap: 1
        text: Switch its order. Not while in an enemy's control range.

  - name: Drill Abbot
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, DRILL ABBOT]
    melee:
      - Great hammer | 4 | 4+ | 4/4 | Brutal, Shock
    abilities:
      - name: Schola Progenium Disciplinarian
        text: >-
          For friendly SANCTIFIERS within 6" of it, being injured need not change their stats or
          those of their weapons.
      - name: Null Skull
        text: >-
          Enemies within 4" of it lose any APL increases and can't gain more. One that enters this
          range with its last AP is allowed to have spent more AP than its new APL.

  - name: Miraculist
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, MIRACULIST]
    ranged:
      - Holy light | 4 | 2+ | 4/3 | Range 8", Devastating 3, Limited 1, Piercing 1, Saturate, Blaze
      - Wreathe in fire | 4 | 2+ | 4/4 | Blast 1", Limited 1, Wreathed, Blaze
    melee:
      - Burning hands | 1 | 2+ | 7/8 | Brutal, Limited 1, Blaze
      - Fists | 2 | 5+ | 1/2
    abilities:
      - name: Miracle
        once_per: battle
        text: >-
          The first time in the battle that it would be incapacitated, it stays on 1 wound and can't
          be incapacitated in that action. Discard all attack dice left, yours too in a Fight. It
          can then at once Dash, or Fall Back up to 3", for free, even if an earlier action would
          forbid that.

  - name: Missionary
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, MISSIONARY]
    ranged:
      - Brazier of holy fire | 4 | 2+ | 4/4 | Range 4", Saturate, Torrent 1", Blaze
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Ministorum flamer | 4 | 2+ | 4/4 | Range 8", Saturate, Torrent 2", Blaze
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Brazier of holy fire | 4 | 4+ | 4/4 | Shock, Blaze
      - Chainsword | 4 | 4+ | 4/5
      - Gun butt | 3 | 4+ | 2/3
    wargear: [Holy relic]
    options:
      - Meltagun; Chainsword; Holy relic
      - Plasma gun; Chainsword; Brazier of holy fire
      - Ministorum flamer; Brazier of holy fire
      - Ministorum flamer; Gun butt; Holy relic
    abilities:
      - name: Holy Relic
        only_with: Holy relic
        text: It benefits from the SERMON at all times.
      - name: Spread the Word of the God-Emperor
        text: Its weapons have Severe while no other friendly operative is within 6" of it.

  - name: Persecutor
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, PERSECUTOR]
    ranged:
      - Hand flamer | 4 | 3+ | 3/3 | Range 6", Saturate, Torrent 1", Blaze
    melee:
      - Eviscerator | 4 | 4+ | 5/6 | Brutal
    abilities:
      - name: Merciless Castigation
        text: >-
          If both operatives survive its first Fight action of an activation, it can at once Fight
          again for free, despite action restrictions. This must be against the same enemy, which
          must still be valid to fight.
      - name: Fanatical Retribution
        text: >-
          If a Fight action incapacitates it, it can strike its opponent with one unresolved success
          before you remove it.

  - name: Preacher
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, PREACHER]
    ranged:
      - Hand flamer | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 1", Blaze
    melee:
      - Chainsword | 4 | 4+ | 4/5
    abilities:
      - name: Defend the Faith
        text: It benefits from the SERMON while it controls an objective marker.

  - name: Reliquant
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, RELIQUANT]
    ranged:
      - Hand flamer | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 1", Blaze
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Cult Icon
        text: >-
          Your total APL for controlling a marker within 4" of this operative counts as 1 higher if
          any friendly SANCTIFIER contests it. This stacks with APL changes.
      - name: Imperial Cult Devotion
        once_per: turning point
        text: >-
          Once per turning point, a ready friendly SANCTIFIER that is incapacitated, visible to this
          operative and within 6" of it, can perform one free action other than Fight before you
          remove it. You can switch its order for that.

  - name: Salvationist
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [SANCTIFIER, IMPERIUM, ADEPTUS MINISTORUM, MEDIC, SALVATIONIST]
    melee:
      - Soulstave | 3 | 5+ | 2/3
    abilities:
      - name: Conversion Field
        text: >-
          Friendly SANCTIFIERS within 6" of this operative have their Save improved by 1 against
          shooters more than 6" from this operative.
      - name: Medikit
        ap: 1
        text: >-
          Heal up to 2D3 wounds on a friendly SANCTIFIER in its control range. Not while in an
          enemy's control range.
