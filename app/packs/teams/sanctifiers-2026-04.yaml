name: Sanctifiers
version: "2026-04"
faction: Imperium
accent: "#cc5a24"
search_words: [Adeptus Ministorum]
aliases: [Sanctifier]
prefixes: [Sanctifier]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of July 2026. We know of no later reissue.
checked: 2026-12-31
classified: true
playstyle: >-
  A mob of zealots who crowd around their preacher's sermon and set enemies ablaze up close.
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
    tokens: [{name: Orator, held_by: friendly}]
    odds:
      - {reduce_normal_from: 4, reduce_critical_from: 4}
      - {always: true, carrying: [Holy relic], reduce_normal_from: 4, reduce_critical_from: 4}
    text: >-
      STRATEGIC GAMBIT. Pick a friendly SANCTIFIER operative, which is your ORATOR until you next
      use this gambit. You must pick your CONFESSOR unless it is incapacitated.

      A friendly SANCTIFIER operative benefits from the SERMON while it is within 3" of your ORATOR,
      or within 6" if the ORATOR is a CONFESSOR. An operative that is activated within that distance
      benefits for its whole activation, wherever it moves.

      An operative that benefits from the SERMON takes 1 less damage from Normal or Critical Dmg of
      4 or more.

weapon_rules:
  - name: Blaze
    tokens: [{name: Blaze, held_by: either}]
    text: >-
      An operative that is damaged by a critical success from this weapon gains one of your Blaze
      tokens, unless it has one. Each time it is activated with that token, it takes D3 damage. Its
      player then chooses: either roll a D6 and remove the token on a 3+, or remove the token and
      give that operative -1 APL for that activation.
  - name: Twin Torrent
    text: >-
      Select one or two different valid targets, neither of them in a friendly operative's control
      range. Shoot each target in the sequence you choose, rolling separately. Torrent 0" allows no
      secondary targets, but still counts as Torrent for other rules, such as Condensed Stronghold.
  - name: Wreathed
    odds: [{always: true, never_obscured: true, never_in_cover: true}]
    text: >-
      This operative can Shoot with this weapon while in an enemy's control range. Don't select a
      valid target. This operative counts as the primary target, so measure Blast from it, but shoot
      only the secondary targets. They can't be in cover or obscured.

ploys:
  - name: The Emperor Protects
    kind: strategy
    odds: [{defence_reroll: ceaseless}]
    text: >-
      When a friendly SANCTIFIER operative that benefits from the SERMON is shot, you can pick one
      result, such as 2, and re-roll any of your defence dice that show it.
  - name: Fervent Brawl
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Ceaseless]}]
    text: >-
      A friendly SANCTIFIER benefitting from the SERMON has Ceaseless on its melee weapons when it
      fights or retaliates.
  - name: Zealous Persecution
    kind: strategy
    odds: [{during: [fighting], add_rules: [Lethal 5+]}]
    text: >-
      A friendly SANCTIFIER's melee weapons have Lethal 5+ when it fights in the same activation as
      its Charge.
  - name: Rally the Flock
    kind: strategy
    text: >-
      Each friendly SANCTIFIER operative that benefits from the SERMON, except the ORATOR, can
      immediately Dash, or Fall Back up to 3", for free. Move them in any sequence. Each must end
      closer to your ORATOR, and either be visible to the ORATOR or have the ORATOR visible to it.
      You can't use this in the first turning point.
  - name: Rosarius
    kind: firefight
    odds: [{ignore_normal_hits: 1}]
    text: >-
      Use this when an attack die deals Normal Dmg to a friendly SANCTIFIER operative. Ignore that
      damage.
  - name: Ardent Eradication
    kind: firefight
    odds: [{during: [shooting, fighting], add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly SANCTIFIER operative that is shooting or
      fighting. Its target must be an enemy within 3" of your ORATOR, or within 6" if the ORATOR is
      a CONFESSOR. You can re-roll any of those dice.
  - name: Redeemed Through Fire
    kind: firefight
    text: >-
      Use this when a friendly SANCTIFIER operative with a Blaze weapon is incapacitated, before you
      remove it. Each enemy that is visible to that operative and within 2" of it gains one of your
      Blaze tokens, unless that enemy has one.
  - name: Unwavering Devotion
    kind: firefight
    text: >-
      Another friendly SANCTIFIER operative takes an attack in place of your ORATOR or MIRACULIST.
      Use this as either of those is selected as the target of a Fight action, or of a Shoot action
      with a weapon that has neither Blast nor Torrent.

      The stand-in must be within 3" of the original target and visible to it, and can't be a
      CONFESSOR, MIRACULIST or ORATOR. It need not be a target that the attacker could have
      selected.

      Against shooting, the stand-in is in cover or obscured only if the original target was. In a
      fight, it counts as in the attacker's control range until the action ends.

equipment:
  - name: Sanctification Orbs
    once_per: turning point
    text: >-
      Once per turning point, one friendly SANCTIFIER operative can perform the Sanctification Orb
      action. It can't be a CHERUB, DEATH CULT ASSASSIN or MIRACULIST.
    actions:
      - &orb
        name: Sanctification Orb
        tokens: [{name: Doused, held_by: enemy}]
        ap: 1
        text: >-
          Pick an enemy that is visible to this operative and within 6" of it. Roll a D6 for that
          enemy and for each other enemy within 1" of that enemy. On a 3+, the enemy rolled for
          gains one of your Doused tokens. Friendly SANCTIFIER operatives' Blaze weapons have Seek
          when shooting an operative with such a token. Remove the token after a friendly SANCTIFIER
          operative uses any Blaze weapon against that enemy, even if Seek wasn't used. This
          operative can't perform this action while in an enemy's control range.
    effects:
      - {excluding: [Cherub, Death Cult Assassin, Miraculist], listed: true}
  - name: Purity Seals
    once_per: turning point
    odds: [{during: [shooting, fighting], fail_pair_to_normal: true}]
    text: >-
      Once per turning point, when a friendly SANCTIFIER that shoots or fights rolls at least two
      fails, you can discard one and keep another as a normal success.
  - name: Ecclesiarchy Texts
    text: >-
      Roll 3D6 in the Ready step of each Strategy phase, and gain 1CP if the total is below your
      ORATOR's remaining wounds. That step comes before the Gambit step, so you can't use this if
      you have no ORATOR yet, as in the first turning point.
  - name: Imperial Cult Symbols
    once_per: turning point
    odds: [{uncounted: true, during: [shot]}]
    text: >-
      Once per turning point, you can use this as you collect defence dice for a friendly SANCTIFIER
      operative that benefits from the SERMON. One critical success that the shooter retained
      becomes a normal success. This doesn't undo weapon rules that are already resolved, such as
      Piercing Crits.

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
          From the second turning point on, while this operative is the ORATOR, you can use this
          before it moves in a Charge, Fall Back or Reposition during its activation. Note each
          other friendly SANCTIFIER operative that meets both of these conditions: it benefits from
          the SERMON, and there is visibility between it and the CONFESSOR in either direction.

          After the action, each of those operatives can Charge, Fall Back or Reposition for free,
          in any sequence. Each can move, or be set up again, at most 3" away, and must still
          benefit from the SERMON where it ends. If the CONFESSOR is incapacitated meanwhile, don't
          remove it until they have all finished.
      - name: Commanding Declamation
        text: >-
          You can roll a D6 when an enemy, visible to this operative and within 6" of it, is about
          to perform an action in an activation or counteraction. If the result is higher than that
          enemy's APL, that enemy can't perform that action in that activation or counteraction, and
          the AP is still spent. If it was counteracting, the counteraction ends. Once a roll
          succeeds, you can't use this again in the battle.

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
          When you determine control of an objective marker, this operative's APL counts as 1 lower.
          This is cumulative with changes to APL stats.

          It can't be selected as a valid target while it is in cover and has a Conceal order. This
          overrides every other rule, such as Seek and Vantage terrain, except being within 2".

          It can use only the weapon on its datacard, and no unique action except Incentivise.
        effects:
          - {on_equipment: Explosive Grenades, line: The CHERUB can't use them.}
          - {on_equipment: Utility Grenades, line: The CHERUB can't use them.}
      - name: Fly
        text: >-
          When this operative performs Charge, Fall Back or Reposition, it can FLY instead of
          moving. Remove it and set it up again where it can be placed, wholly within its Move of
          where it was, measured horizontally. A Charge adds no distance, and only a Charge can end
          in an enemy's control range. Under the close quarters rules, you can't measure over or
          through Wall terrain.
      - name: Incentivise
        ap: 1
        text: >-
          SUPPORT. Pick another friendly SANCTIFIER operative that is visible to this operative and
          within 2" of it, but not a CONFESSOR, DEATH CULT ASSASSIN, MIRACULIST or ORATOR. The
          operative you pick has +1 APL until its next activation ends. This operative can't perform
          this action while in an enemy's control range.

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
          This operative can perform the Sanctification Orb action without the Sanctification Orbs
          equipment. Doing so doesn't spend that equipment's one use per turning point.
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
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates, you can resolve one success before the usual
          sequence begins. That success must be a block.
      - name: Trained Assassin
        ap: 1
        text: >-
          Change this operative's order. It can't perform this action while in an enemy's control
          range.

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
        odds:
          - {always: true, ignore_injury: true}
          - {label: Within 6", aura: true, ignore_injury: true}
        text: >-
          While a friendly SANCTIFIER operative is within 6" of this operative, you can ignore what
          being injured does to that friendly operative's stats and to its weapons' stats.
      - name: Null Skull
        text: >-
          An enemy within 4" of this operative loses all increases to its APL, and can't gain more.
          If an enemy spends its last AP to move within that distance, it is allowed to have spent
          more AP than its lowered APL.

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
        odds: [{always: true, uncounted: true, during: [shot, fighting, retaliating]}]
        text: >-
          The first time in the battle that this operative would be incapacitated, it stays on 1
          wound instead, and nothing else in that action can incapacitate it. Discard all remaining
          attack dice, including yours if it is fighting or retaliating. It can then immediately
          Dash, or Fall Back up to 3", for free, even if an earlier action would forbid that.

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
        text: This operative always benefits from the SERMON.
      - name: Spread the Word of the God-Emperor
        odds: [{add_rules: [Severe]}]
        text: >-
          This operative's weapons have Severe while no other friendly operative is within 6" of it.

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
          After this operative's first Fight action in each of its activations, it can immediately
          Fight again for free if neither operative was incapacitated. It must fight the same enemy,
          which must still be valid to fight. This overrides action restrictions.
      - name: Fanatical Retribution
        odds: [{always: true, last_strike: true}]
        text: >-
          If this operative is incapacitated during a Fight action, you can use one unresolved
          success to strike the enemy in that sequence before you remove this operative.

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
        text: This operative benefits from the SERMON while it controls an objective marker.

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
          When you determine control of a marker within 4" of this operative, your total APL counts
          as 1 higher if any friendly SANCTIFIER operative contests that marker. This is cumulative
          with changes to APL stats.
      - name: Imperial Cult Devotion
        once_per: turning point
        text: >-
          Once per turning point, you can use this when a ready friendly SANCTIFIER operative,
          visible to this operative and within 6" of it, is incapacitated. Before you remove the
          incapacitated operative, it can perform one free action other than Fight. You can change
          its order for that action.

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
        odds: [{aura: true, improve_save: 1}]
        text: >-
          A friendly SANCTIFIER operative within 6" of the SALVATIONIST has its Save improved by 1
          when it is shot by an operative more than 6" from the SALVATIONIST.
      - name: Medikit
        ap: 1
        text: >-
          One friendly SANCTIFIER operative in this operative's control range regains up to 2D3 lost
          wounds. This operative can't perform this action while in an enemy's control range.
