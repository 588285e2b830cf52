name: Canoptek Circle
version: "2026-04"
faction: Necrons
accent: "#22b573"
prefixes: [Canoptek]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  A Geomancer and its constructs move three nodes around the killzone and fight best between them.

selection:
  slots:
    - {count: 1, from: [Geomancer]}
    - {count: 2, from: [Tomb Crawler]}
    - {count: 1, from: [Macrocyte Accelerator]}
    - {count: 1, from: [Macrocyte Reanimator]}
    - {count: 3, from: [Macrocyte Warrior]}
  limits:
    - {weapons: [Transdimensional isolator], max: 1}

ready_made:
  operatives:
    - Geomancer
    - Tomb Crawler with Twin gauss reapers
    - Tomb Crawler with Transdimensional isolator
    - Macrocyte Accelerator
    - Macrocyte Reanimator
    - Macrocyte Warrior with Gauss scalpel
    - Macrocyte Warrior with Gauss scalpel
    - Macrocyte Warrior with Tesla caster
  equipment: [Matrix Manipulator, Awakened Obelisk Nodes, Nanoscarab Caskets, Phase Shifter]

faction_rules:
  - name: Obelisk Node Matrix
    odds:
      - {weapon_kind: melee, add_rules: [Accurate 1]}
      - weapon_words: [tremorglaive, gauss, isolator, spark, atomiser, tesla]
        add_rules: [Accurate 1]
    text: >-
      Your matrix gives each friendly CANOPTEK CIRCLE operative within it +1 APL (up to 3), and
      Accurate 1 on the weapons on its datacard.

      You make the matrix with three OBELISK NODE markers (nodes). Two nodes link if they are within
      6" of each other horizontally. The matrix covers linked nodes and the area between them, at
      every height, so linking all three gives one larger matrix.

      Placing the nodes, wholly within your territory, is a STRATEGIC GAMBIT in the first turning
      point. In each later turning point, another STRATEGIC GAMBIT lets you move each node up to 3"
      horizontally.

      Nodes can also hold markers as friendly operatives do. You control a marker within 1" of one
      of your nodes, unless an enemy contests that marker. When both players' nodes would control
      the same marker, neither player's do.

ploys:
  - name: Hypershielding
    kind: strategy
    odds: [{during: [shot], defence_reroll: ceaseless}]
    text: >-
      When a friendly CANOPTEK CIRCLE operative is shot while it is within your matrix or your
      matrix is intervening, you can name one number and re-roll any of your defence dice that show
      it.
  - name: Transdynamic Amplification
    kind: strategy
    odds: [{during: [shooting], add_rules: [Ceaseless]}]
    text: >-
      A friendly CANOPTEK CIRCLE operative's weapons have Ceaseless when it shoots a target within
      your matrix, or with your matrix intervening.
  - name: Cryptogravitic Repulsion
    kind: strategy
    text: >-
      The first time in each action that an enemy would move within your matrix, doing so costs that
      enemy an extra 1" of its move. An enemy without enough distance left can't move within your
      matrix.
  - name: Souldrain
    kind: strategy
    odds:
      - during: [fighting, retaliating]
        enemy_weapon: {add_normal_damage: -1, add_critical_damage: -1, damage_limit: 2}
    text: >-
      This affects an enemy that is within your matrix, or that fights or retaliates against a
      friendly CANOPTEK CIRCLE operative within your matrix. That enemy's melee weapons have -1 to
      both Dmg stats (to a minimum of 2) for the rest of the activation or counteraction. An enemy
      that only passes through your matrix is affected from the end of that move action.
  - name: Shield Flare
    kind: firefight
    odds: [{ignore_normal_hits: 1}]
    text: >-
      Use this when an attack die inflicts Normal Dmg on a friendly CANOPTEK CIRCLE operative.
      Ignore that damage if your operative is within your matrix, or if your matrix is intervening.
      Your opponent chooses the point on their operative's base from which intervening is judged.
  - name: Animate Obelisk Nodes
    kind: firefight
    text: >-
      Use this on your turn to activate or counteract, instead of doing so. Move any of your nodes
      horizontally, up to 6" in total, rounding each node's move up to the inch. You can move none,
      just to skip the turn. Your opponent then activates as usual.
  - name: Nodal Response
    kind: firefight
    text: >-
      Use this before or after an action in a friendly CANOPTEK CIRCLE operative's activation.
      Either use a strategy ploy now at its usual cost, or swap a strategy ploy that you used this
      turning point for another. For a swap, you pay only if the new ploy costs more, and only the
      difference.
  - name: Sacrificial Thrall
    kind: firefight
    text: >-
      Use this when your GEOMANCER is selected as the target of a Shoot or Fight action. Select a
      friendly CANOPTEK operative within 3" of the GEOMANCER and visible to it. That stand-in
      becomes the target, even if it normally couldn't be. In a Fight action, the stand-in counts as
      in the attacker's control range. In a Shoot action, the stand-in is in cover or obscured only
      if the first target was. This ploy does nothing against a ranged weapon with Blast or Torrent.

equipment:
  - name: Matrix Manipulator
    once_per: battle
    text: >-
      Once per battle, you can use this in any friendly CANOPTEK CIRCLE operative's activation or
      counteraction. Your GEOMANCER counts as a fourth OBELISK NODE marker until that activation or
      counteraction ends.
    effects:
      - operatives: [Geomancer]
        line: Once per battle, it counts as a fourth node for a friendly activation or counteraction.
  - name: Awakened Obelisk Nodes
    text: >-
      Roll a D3 after you reveal this equipment. You can use Animate Obelisk Nodes for 0CP that many
      times in the battle.
  - name: Nanoscarab Caskets
    text: >-
      Each friendly CANOPTEK CIRCLE operative regains up to D3 lost wounds whenever you activate it.
  - name: Phase Shifter
    once_per: turning point
    odds: [{operatives: [Geomancer], during: [shot], reduce_piercing: 1}]
    text: >-
      Once per turning point, when your GEOMANCER is shot, you can use this as the Roll Defence Dice
      step starts. The weapon's Piercing is 1 lower for that sequence, so Piercing 1 does nothing.
    effects:
      - operatives: [Geomancer]
        line: Once per turning point, when it is shot, lower the weapon's Piercing by 1.

weapon_rules:
  - name: Dimensional Banishment
    odds: [{always: true, uncounted: true}]
    text: >-
      If the target isn't incapacitated after this weapon is used, and you inflicted damage or
      retained a critical success, roll 2D6. A total higher than the target's remaining wounds
      incapacitates it. This overrides rules that would save it (such as Medic! or Frenzy), and it
      leaves no Reanimation marker.

operatives:
  - name: Geomancer
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 50
    keywords: [CANOPTEK CIRCLE, NECRON, LEADER, CRYPTEK, GEOMANCER]
    ranged:
      - Tremorglaive (part matter) | 4 | 3+ | 4/5 | Piercing 1, Piercing Crits 2
      - Tremorglaive (quake) | 5 | 3+ | 1/2 | Blast 2", Seek Light, Stun
    melee:
      - Tremorglaive (sweep) | 4 | 4+ | 4/5 | Severe, Shock, Stun
    abilities:
      - name: Obelisk Node Control
        text: >-
          When a mission action needs this operative to control an objective marker, you can
          determine control from one of your nodes instead. This doesn't work for Retrieve (Approved
          Ops 2025). This operative can also use Operate Hatch on a hatchway whose access point is
          within 1" of one of your nodes, if it meets that action's conditions.
      - name: Geomantic Disturbance
        ap: 1
        text: >-
          Select a point on a terrain feature that is within 8" of this operative and visible to it.
          Roll 2D6 for each operative, friendly or enemy, within 2" of that point. If the roll is
          higher than that operative's remaining wounds, it takes the difference as damage. This
          operative can't perform this action with a Conceal order or while in an enemy's control
          range.
      - name: Canoptek Control
        ap: 1
        text: >-
          SUPPORT. Select a friendly CANOPTEK operative that is visible to this operative, and
          either within 6" of it or within your matrix (SUPPORT applies only to the 6"). The
          selected operative can immediately perform a 1AP action for free, in which it can move at
          most 2", or be set up again only wholly within 2" of where it stood. This operative can't
          perform this action while counteracting or in an enemy's control range.
      - name: Molecular Breach
        ap: 1
        text: >-
          SUPPORT. Select a friendly CANOPTEK CIRCLE operative that is visible to this operative,
          and either within 6" of it or within your matrix (SUPPORT applies only to the 6"). This
          operative can't perform this action while in an enemy's control range.

          The next time the selected operative would move in an action, remove it and set it up
          again where it can be placed, wholly within its Move stat horizontally of where it stood.
          A Dash allows only 3", and a Charge adds no distance. With the close quarters rules, this
          can cross Wall terrain. It can arrive in an enemy's control range only in a Charge.

  - name: Tomb Crawler
    apl: 2
    move: 5"
    save: 3+
    wounds: 18
    base: 50
    keywords: [CANOPTEK CIRCLE, NECRON, CANOPTEK, TOMB CRAWLER]
    ranged:
      - Twin gauss reapers (focused) | 5 | 4+ | 4/5 | Piercing 1, Severe
      - Twin gauss reapers (sweeping) | 4 | 4+ | 4/5 | Piercing 1, Severe, Torrent 1"
      - Transdimensional isolator | 5 | 4+ | 5/6 | Dimensional Banishment
    melee:
      - Claws | 4 | 4+ | 4/4
    options:
      - Twin gauss reapers or Transdimensional isolator
    abilities:
      - name: Weapon Sentinel
        text: >-
          While this operative has a Conceal order, Light terrain doesn't count as cover for it when
          your opponent selects a valid target. It must still be visible to be a target, and it
          keeps any cover save.
      - name: Steadfast
        text: >-
          When you determine control of a marker, you can count this operative's APL as 3. That
          overrides every other rule and any change to its APL.

  - name: Macrocyte Accelerator
    aliases: [Accelerator]
    apl: 2
    move: 7"
    save: 4+
    wounds: 7
    base: 28
    keywords: [CANOPTEK CIRCLE, NECRON, CANOPTEK, MACROCYTE, ACCELERATOR]
    ranged:
      - Spark | 4 | 4+ | 2/3 | Range 4", Piercing 1
    melee:
      - Claws & spark | 3 | 4+ | 3/4 | Lethal 5+, Stun
    abilities:
      - name: Overcharge
        ap: 1
        text: >-
          Select another friendly CANOPTEK operative that is visible to this operative and within 3"
          of it. While this operative is within your matrix, you can instead select another friendly
          CANOPTEK operative anywhere within the matrix. The selected operative has +1 APL until its
          next activation ends. This operative can't perform this action while in an enemy's control
          range.
      - name: Cranial Overload
        ap: 1
        text: >-
          Select an enemy that is visible to this operative and within 3" of it. While this
          operative is within your matrix, you can instead select an enemy anywhere within the
          matrix. The selected enemy has -1 APL until its next activation ends. This operative can't
          perform this action while in an enemy's control range.

  - name: Macrocyte Reanimator
    aliases: [Reanimator]
    apl: 2
    move: 7"
    save: 4+
    wounds: 7
    base: 28
    keywords: [CANOPTEK CIRCLE, NECRON, CANOPTEK, MACROCYTE, REANIMATOR]
    ranged:
      - Atomiser beam | 4 | 4+ | 3/4 | Range 6", Lethal 5+
    melee:
      - Claws & tail | 4 | 4+ | 3/4
    abilities:
      - name: Reanimate
        once_per: turning point
        text: >-
          Once per turning point, you can save another friendly CANOPTEK CIRCLE operative that would
          be incapacitated. It must be within 6" of this operative and visible to it, unless both
          are within your matrix. Neither can be in an enemy's control range.

          The saved operative has 1 wound left and can't be incapacitated for the rest of that
          action. After the action it can Dash for free, but must finish within your matrix or this
          operative's control range. If the saved operative was activating, its activation ends.
          Both operatives have -1 APL, each until its own next activation ends.

          You can't use this rule if this operative is incapacitated, or would be a primary or
          secondary target of that Shoot action.
      - name: Nanoscarab Beam
        ap: 1
        once_per: turning point
        text: >-
          Select a friendly CANOPTEK CIRCLE operative that is visible to this operative and within
          6" of it. While this operative is within your matrix, you can instead select another
          friendly CANOPTEK CIRCLE operative anywhere within the matrix. The selected operative
          regains up to 3D3 lost wounds. You can't select one that Reanimate saved this turning
          point. This operative can perform this action once per turning point, and not while in an
          enemy's control range.

  - name: Macrocyte Warrior
    aliases: [Warrior]
    apl: 2
    move: 7"
    save: 4+
    wounds: 7
    base: 28
    keywords: [CANOPTEK CIRCLE, NECRON, CANOPTEK, MACROCYTE, WARRIOR]
    ignored_by_kill_op: true
    ranged:
      - Gauss scalpel | 4 | 4+ | 2/3 | Piercing 1
      - Tesla caster (focused) | 4 | 4+ | 2/3
      - Tesla caster (living lightning) | 4 | 4+ | 2/3 | Blast 2"
    melee:
      - Claws & tail | 3 | 4+ | 3/4
    options:
      - Gauss scalpel or Tesla caster
    abilities:
      - name: Aggressive Defence
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          When an enemy within 2" incapacitates this operative, roll a D3 before you remove this
          operative. On a 2+, that enemy takes 1 damage.
      - name: Expendable Construct
        text: >-
          Your opponent's kill or elimination op ignores this operative, both as a casualty and in
          your starting number of operatives. Victory conditions and VP that depend on operatives
          escaping, surviving or being incapacitated by enemies ignore it too, both in the number
          needed and in the number achieved.
      - name: A Ceaseless Scuttling
        text: >-
          From the second turning point on, you can use this STRATEGIC GAMBIT if fewer than three
          friendly WARRIORS remain. Set up one new WARRIOR wholly within your drop zone, ready, with
          a Conceal order and either loadout.
