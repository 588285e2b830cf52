name: Hernkyn Yaegirs
version: "2026-04"
faction: Leagues of Votann
search_words: [Squats]
aliases: [Hernkyn Yaegir, Yaegirs]
prefixes: [Hernkyn Yaegir, Yaegir]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
notes:
  - >-
    A later update, from about August 2026, appears to make the bolt shotgun (long range) Dmg 2/3
    and add Accurate 1 to Stabilised Bolt Shells. That is not included here.
  - >-
    Stalwart Defence needs a Charge, as in an August 2026 copy of the rules; an older one allows it
    after any enemy move. A later ban on using it with Guard is not included here.

selection:
  slots:
    - {count: 1, from: [Theyn]}
    - count: 9
      name: operatives besides the THEYN
      from: [Bladekyn, Bombast, Gunner, Ironbraek, Riflekyn, Tracker, Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Theyn
    - Bladekyn
    - Bombast
    - Gunner
    - Ironbraek
    - Riflekyn
    - Tracker
    - Warrior with Bolt shotgun, Fists
    - Warrior with Bolt shotgun, Fists
    - Warrior with Bolt revolver, Plasma knife
  equipment: [Plasma Knives, Stabilised Bolt Shells, Firestorm Bolt Shells, KV-ceramide Undersuit]

faction_rules:
  - name: Resourceful
    text: >-
      In every Ready step but the first, count your YAEGIRS in the killzone and outside enemy
      control range. Gain 2 Resourceful points for five or more, or 1 for one to four. Unspent
      points are lost as the turning point ends.

      In each friendly YAEGIR's activation, while it is outside enemy control range, you can spend 1
      point on one of these.

      As it activates: it heals up to D3+1 wounds.

      Before or after one of its actions: it has +1 APL for the rest of the activation.
  - name: Dauntless Explorers
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, first turning point. All your YAEGIRS that are wholly within your drop zone
      can Reposition for free, finishing wholly within 4" of it.

ploys:
  - name: Hidden Engagement
    kind: strategy
    text: >-
      A friendly YAEGIR shoots with Balanced if it would be in cover against its target. Your
      opponent picks where on the target's base those targeting lines start.
  - name: Masterful Bladework
    kind: strategy
    text: >-
      When a friendly YAEGIR fights, or retaliates with a Conceal order, its melee weapons gain +1
      Atk (up to Atk 4) and Balanced. One that already has Balanced gets Ceaseless in its place.
  - name: Tough Survivalists
    kind: strategy
    text: >-
      For each friendly YAEGIR, you can halve the damage of the first attack die that damages it in
      a Resolve Attack Dice step this turning point. Round up; it can't go below 2.
  - name: In Position
    kind: strategy
    text: >-
      A friendly YAEGIR in cover with a Conceal order is never a valid target, despite Seek, Vantage
      terrain or any other rule, except being within 2".
  - name: Sturdy
    kind: firefight
    text: >-
      Use as you collect defence dice for a friendly YAEGIR being shot. All the shooter's retained
      criticals become normal successes. Weapon rules already resolved, such as Piercing Crits,
      stand.
  - name: Bonds That Bind
    kind: firefight
    text: >-
      Use as you activate a friendly YAEGIR. Pick another ready friendly YAEGIR within 3" of it and
      visible to it. You can activate the second as soon as the first is expended; then the turn
      passes to your opponent. A BOMBAST that used Wroughtlock Negotiation this turning point can't
      be either of them.
  - name: No Kin Left Behind
    kind: firefight
    text: >-
      Use as a friendly YAEGIR is incapacitated. Before removing it, put your one Fallen Kin marker
      in its control range, moving the marker if it is already out. Each time a friendly YAEGIR
      within 3" of the marker rolls attack dice (shooting, fighting or retaliating), you can keep
      one fail as a normal success, or one normal success as a critical.
  - name: Stalwart Defence
    kind: firefight
    text: >-
      Use as an enemy finishes a Charge in a friendly YAEGIR's control range. Another friendly
      YAEGIR, within 6" of the first, visible to it and outside enemy control range, can Shoot for
      free. It can target that enemy, despite the friend beside it, and no other. It can't use frag
      or krak grenades, Blast weapons or weapons whose Devastating has a distance.

equipment:
  - name: Plasma Knives
    text: >-
      Every friendly YAEGIR gains this. One that already carries a plasma knife keeps its better
      profile, which has Balanced all battle.
    melee: &knife
      - Plasma knife | 3 | 4+ | 3/5 | Lethal 5+
    effects:
      - {excluding: [Theyn, Warrior], melee: *knife}
      - {operatives: [Warrior], weapons: [Bolt shotgun], melee: *knife}
      - {operatives: [Theyn, Warrior], weapons: [Plasma knife], add_rules: [Balanced]}
  - name: Stabilised Bolt Shells
    once_per: turning point
    uses: 2
    aliases: [Stabilized Bolt Shells]
    text: >-
      Twice per turning point at most, as a friendly YAEGIR picks a bolt shotgun (long range) to
      Shoot with, you can improve its Hit by 1 and give it +1 to both Dmg stats for that action.
    effects:
      - weapons: [Bolt shotgun]
        line: Twice per turning point, a long range shot can have Hit improved by 1 and +1/+1 Dmg.
  - name: Firestorm Bolt Shells
    once_per: turning point
    text: >-
      Once per turning point, as a friendly YAEGIR picks a bolt shotgun (short range) to Shoot with,
      you can give it Blast 1" for that action.
    effects:
      - weapons: [Bolt shotgun]
        line: Once per turning point, a short range shot can have Blast 1".
  - name: KV-ceramide Undersuit
    aliases: [Ky-ceramide Undersuit]
    text: >-
      You can re-roll one defence die when a friendly YAEGIR is shot with a Blast or Torrent weapon.
      Devastating with a distance harms a friendly YAEGIR only if it is that sequence's target.

weapon_rules:
  - name: Bipod
    text: >-
      The weapon has Ceaseless in a counteraction, or if the shooter has not yet moved this
      activation. It can still move afterwards.
  - name: Concealed Position
    text: Usable only in the operative's first Shoot action of the battle.

operatives:
  - name: Theyn
    aliases: [Yeagir Theyn]
    apl: 2
    move: 5"
    save: 4+
    wounds: 9
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, LEADER, THEYN]
    ranged:
      - Bolt revolver | 4 | 3+ | 3/5 | Range 8"
      - Bolt shotgun (short range) | 4 | 3+ | 4/4 | Range 6"
      - Bolt shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Plasma knife | 4 | 3+ | 3/5 | Lethal 5+
    abilities:
      - name: Veteran Adventurer
        text: >-
          It earns you 1 more Resourceful point in every Ready step but the first, if it is in the
          killzone and outside enemy control range.
      - name: Outright Conviction
        once_per: battle
        text: >-
          When it would first be incapacitated in the battle, it is left on 1 wound instead and
          can't be incapacitated in that action. Discard every attack die left, yours too in a
          fight.

  - name: Bladekyn
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, BLADEKYN]
    ranged:
      - Throwing plasma knife | 4 | 3+ | 3/5 | Range 6", Lethal 5+, Limited 1, Silent
    melee:
      - Dual plasma knives | 4 | 3+ | 3/5 | Ceaseless, Lethal 5+
    abilities:
      - name: Stalker
        text: It can Charge with a Conceal order.
      - name: Irrepressible Hardiness
        text: >-
          If incapacitated in a Fight action, it can strike its foe with one unresolved success
          before it is removed.

  - name: Bombast
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, BOMBAST]
    ranged:
      - Wroughtlock revolvers | 4 | 3+ | 3/5 | Range 9", Ceaseless, Lethal 5+
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Wroughtlock Negotiation
        text: STRATEGIC GAMBIT. It can Shoot at once for free; you can switch it to Engage first.
      - name: Brazen Killer
        text: >-
          When its revolvers incapacitate an enemy, roll a D6 for every other enemy within 2" of the
          victim and visible to the victim. One whose APL the roll beats has -1 APL until its next
          activation ends.

  - name: Gunner
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, GUNNER]
    ranged:
      - APM launcher (armour piercing) | 5 | 4+ | 4/5 | Heavy (Reposition only), Piercing 1, Bipod
      - APM launcher (breaching) | 5 | 4+ | 3/5 | Blast 2", Heavy (Reposition only), Bipod
      - APM launcher (high explosive) | 5 | 4+ | 2/4 | Blast 3", Heavy (Reposition only), Bipod
    melee:
      - Fists | 3 | 4+ | 2/3

  - name: Ironbraek
    aliases: [Ironbreak]
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, IRONBRAEK]
    ranged:
      - Bolt revolver | 4 | 4+ | 3/5 | Range 8"
    melee:
      - Entrencher | 3 | 4+ | 3/4
    abilities:
      - name: Minefield
        text: >-
          Set up five Minefield markers face down, as one piece of equipment: three hide HY-Pex
          mines and two are blanks. Keep each over 6" from the others and from the enemy drop zone,
          and over 2" from any other marker, access point or Accessible terrain. When this operative
          is readied outside enemy control range, you can turn one revealed marker in its control
          range face down again.
      - name: HY-Pex Mines
        text: >-
          Reveal a face-down Minefield marker when it is in the control range of an enemy and of no
          friendly YAEGIR. It stays in the killzone. A blank does nothing. A mine deals that enemy 3
          damage, plus a D6 roll if the roll is below its Save. If the enemy survives, any action it
          is performing stops, fulfilled or not. If it can't be placed there, move it as little as
          needed.

  - name: Riflekyn
    aliases: [Yeaegir Riflekyn]
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, RIFLEKYN]
    ranged:
      - Magna-coil rifle (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Piercing 1, Silent, Concealed Position
      - Magna-coil rifle (mobile) | 4 | 3+ | 3/4 | Heavy (Reposition only), Piercing 1
      - Magna-coil rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Piercing 1
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Weavewërke Cloak
        text: >-
          Saturate has no effect on shots at it. When it gets a cover save, you can keep a second,
          or keep one as a critical success. This doesn't add to the better cover saves against
          Vantage terrain.

  - name: Tracker
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, TRACKER]
    ranged:
      - SiNR handbow | 4 | 4+ | 3/5 | Silent
      - Throwing hatchet | 4 | 3+ | 3/5 | Range 6", Limited 1, Rending, Silent
    melee:
      - Hatchet | 4 | 3+ | 4/5
    abilities:
      - name: Pan Spectral Visor
        text: When it shoots a target within 6", it has Seek Light and the target is never obscured.
      - name: Tracker
        text: Its weapons have Punishing when it shoots or fights an expended operative within 6".

  - name: Warrior
    apl: 2
    move: 5"
    save: 4+
    wounds: 8
    base: 28
    keywords: [HERNKYN YAEGIR, LEAGUES OF VOTANN, WARRIOR]
    ranged:
      - Bolt revolver | 4 | 4+ | 3/5 | Range 8"
      - Bolt shotgun (short range) | 4 | 3+ | 4/4 | Range 6"
      - Bolt shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Fists | 3 | 4+ | 2/3
      - Plasma knife | 4 | 4+ | 3/5 | Lethal 5+
    options:
      - Bolt revolver; Plasma knife
      - Bolt shotgun; Fists
    abilities:
      - name: Intrepid
        text: >-
          A Resourceful point does more for it: the +1 APL lasts until its next activation starts,
          and healing is up to 4 wounds with no roll.
