name: Canoptek Circle
version: "2026-04"
faction: Necrons
prefixes: [Canoptek]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.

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
    text: >-
      You have three OBELISK NODE markers. STRATEGIC GAMBIT: in the first turning point, set them up
      wholly within your territory; in later ones, you can move each up to 3" horizontally.

      A node controls any other marker within 1" that no enemy contests, as if it were a friendly
      operative. If both players' nodes would control a marker, neither's do.

      Two of your nodes within 6" of each other horizontally form your matrix: the markers and the
      area between them, at every height. When all three are linked so, they form one larger matrix.

      A friendly CANOPTEK CIRCLE operative within your matrix has +1 APL (up to 3), and Accurate 1
      on its datacard's weapons.

ploys:
  - name: Hypershielding
    kind: strategy
    text: >-
      When a friendly CANOPTEK CIRCLE operative is shot while within your matrix, or with your
      matrix intervening, name one number: you can re-roll any defence dice that show it.
  - name: Transdynamic Amplification
    kind: strategy
    text: >-
      A friendly CANOPTEK CIRCLE operative's weapons have Ceaseless when it shoots a target within
      your matrix, or with your matrix intervening.
  - name: Cryptogravitic Repulsion
    kind: strategy
    text: >-
      The first time in each action that an enemy would move within your matrix, that costs it an
      extra 1" of movement. If it can't pay, it can't move within the matrix.
  - name: Souldrain
    kind: strategy
    text: >-
      An enemy's melee weapons have -1 to both Dmg stats (not below 2) for the rest of the
      activation or counteraction once it is within your matrix, or fights or retaliates against a
      friendly CANOPTEK CIRCLE operative that is. Passing through the matrix counts, from the end of
      that move action.
  - name: Shield Flare
    kind: firefight
    text: >-
      Use when an attack die deals Normal Dmg to a friendly CANOPTEK CIRCLE operative that is within
      your matrix, or has your matrix intervening. It takes none of that damage. Your opponent picks
      the point on their base from which intervening is judged.
  - name: Animate Obelisk Nodes
    kind: firefight
    text: >-
      Use in place of your turn to activate or counteract. Share up to 6" of horizontal movement
      among your nodes, rounding each one's move up to the inch. You can move none, just to pass.
      Your opponent then activates as usual.
  - name: Nodal Response
    kind: firefight
    text: >-
      Use before or after an action in a friendly CANOPTEK CIRCLE operative's activation. Either use
      a strategy ploy now at its usual cost, or swap one that you used this turning point for
      another, paying only any extra that the new one costs.
  - name: Sacrificial Thrall
    kind: firefight
    text: >-
      Use when your GEOMANCER is picked as the valid target of a Shoot action, or as the opponent in
      a Fight action. A friendly CANOPTEK operative that is visible to it and within 3" takes its
      place, even if it couldn't normally be picked. In a fight, the stand-in counts as in the
      attacker's control range for that action. Against shooting, it is in cover or obscured only if
      the GEOMANCER was. No effect against a ranged weapon with Blast or Torrent.

equipment:
  - name: Matrix Manipulator
    once_per: battle
    text: >-
      Once per battle, in any friendly CANOPTEK CIRCLE operative's activation or counteraction, you
      can make your GEOMANCER count as a fourth OBELISK NODE marker for the rest of it.
    effects:
      - operatives: [Geomancer]
        line: Once per battle, it counts as a fourth node for a friendly activation or counteraction.
  - name: Awakened Obelisk Nodes
    text: >-
      Roll a D3 once this is revealed. That many uses of Animate Obelisk Nodes in the battle cost
      0CP.
  - name: Nanoscarab Caskets
    text: Each friendly CANOPTEK CIRCLE operative heals up to D3 lost wounds as you activate it.
  - name: Phase Shifter
    once_per: turning point
    text: >-
      Once per turning point, when your GEOMANCER is shot, you can lower the weapon's Piercing by 1
      for that sequence, so that Piercing 1 does nothing. Decide as the Roll Defence Dice step
      starts.
    effects:
      - operatives: [Geomancer]
        line: Once per turning point, when it is shot, lower the weapon's Piercing by 1.

weapon_rules:
  - name: Dimensional Banishment
    text: >-
      If the target survives this weapon, but you dealt damage or retained a critical success, roll
      2D6. A total above its remaining wounds incapacitates it. Rules that would prevent this (such
      as Medic! or Frenzy) don't, and it leaves no Reanimation marker.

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
          When its mission action needs it to control an objective marker, one of your nodes can
          provide the control instead; not for Retrieve (Approved Ops 2025). Its Operate Hatch can
          work a hatchway whose access point has one of your nodes within 1", if that action's
          conditions are still met.
      - name: Geomantic Disturbance
        ap: 1
        text: >-
          Pick a visible point on terrain within 8". Roll 2D6 for each operative, friend or enemy,
          within 2" of the point. It takes as much damage as its roll exceeds its remaining wounds.
          Not with a Conceal order, nor while in an enemy's control range.
      - name: Canoptek Control
        ap: 1
        text: >-
          SUPPORT. Pick a visible friendly CANOPTEK operative that is within 6", or within your
          matrix (SUPPORT doesn't apply to the latter). It can at once perform a 1AP action for
          free, in which it can move at most 2", or be set up again only wholly within 2". Not while
          this operative is counteracting or in an enemy's control range.
      - name: Molecular Breach
        ap: 1
        text: >-
          SUPPORT. Pick a visible friendly CANOPTEK CIRCLE operative that is within 6", or within
          your matrix (SUPPORT doesn't apply to the latter). In its next action that would move it,
          set it up again instead, where it can be placed and wholly within its Move horizontally:
          3" for a Dash, and nothing extra for a Charge. In close quarters killzones, this can cross
          Wall terrain. Only in a Charge can it arrive in an enemy's control range. Not while this
          operative is in an enemy's control range.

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
          While it has a Conceal order, Light terrain is no cover for it when your opponent picks a
          valid target. It must still be visible, and it keeps any cover save.
      - name: Steadfast
        text: >-
          For control of markers, you can count its APL as exactly 3, whatever other rules or APL
          changes apply.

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
          Another friendly CANOPTEK operative has +1 APL until its next activation ends. It must be
          visible to this operative and within 3", unless both are within your matrix. Not while
          this operative is in an enemy's control range.
      - name: Cranial Overload
        ap: 1
        text: >-
          One enemy has -1 APL until its next activation ends. It must be visible to this operative
          and within 3", unless both are within your matrix. Not while this operative is in an
          enemy's control range.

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
          Once per turning point, you can save another friendly CANOPTEK CIRCLE operative as it
          would be incapacitated. It must be visible to this operative and within 6", unless both
          are within your matrix, and neither can be in an enemy's control range. It stays on 1
          wound, and nothing incapacitates it for the rest of that action. After the action, it can
          Dash for free, finishing within your matrix or this operative's control range. If it was
          activating, its activation ends. Each of the two has -1 APL until its own next activation
          ends. Not if this operative is incapacitated, nor in a Shoot action that would have this
          operative as a primary or secondary target.
      - name: Nanoscarab Beam
        ap: 1
        once_per: turning point
        text: >-
          Once per turning point, a friendly CANOPTEK CIRCLE operative heals up to 3D3 lost wounds.
          It must be visible to this operative and within 6", unless both are within your matrix.
          Not one that Reanimate saved this turning point, nor while this operative is in an enemy's
          control range.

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
        text: >-
          When an enemy within 2" incapacitates it, roll a D3 before removing it. On a 2+, that
          enemy takes 1 damage.
      - name: Expendable Construct
        text: >-
          Your opponent's kill or elimination op doesn't count it, as a casualty or in your starting
          number. Nor does any victory condition or VP that depends on operatives escaping,
          surviving or being incapacitated by the enemy, whether in the number needed or the number
          achieved.
      - name: A Ceaseless Scuttling
        text: >-
          STRATEGIC GAMBIT, from the second turning point. If you are down to two or fewer WARRIORS,
          you can set up one new one with either loadout. It arrives wholly within your drop zone,
          ready, with a Conceal order.
