name: Hernkyn Yaegirs
version: "2026-04"
faction: Leagues of Votann
accent: "#3f8f8a"
search_words: [Squats]
aliases: [Hernkyn Yaegir, Yaegirs]
prefixes: [Hernkyn Yaegir, Yaegir]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The team rules of November 2025, which stood until August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Hardy scouts start up the field, lay mines and spend Resourceful points on extra actions or
  healing.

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
    counters: [{name: Resourceful points, resets: true}]
    text: >-
      In every Ready step but the first, count your YAEGIRS that are in the killzone and outside
      enemy control range. You gain 2 Resourceful points for five or more, or 1 point for one to
      four. Unspent points are lost as the turning point ends.

      In each friendly YAEGIR's activation, while it is outside enemy control range, you can spend 1
      point on one of these.

      As it is activated, it regains up to D3+1 lost wounds.

      Before or after one of its actions, it gains +1 APL for the rest of the activation.
  - name: Dauntless Explorers
    once_per: battle
    text: >-
      STRATEGIC GAMBIT, in the first turning point only. Each friendly YAEGIR that is wholly within
      your drop zone can at once Reposition for free, finishing wholly within 4" of that drop zone.

ploys:
  - name: Hidden Engagement
    kind: strategy
    odds: [{during: [shooting], add_rules: [Balanced]}]
    text: >-
      When a friendly YAEGIR shoots while in cover as seen from its target, its weapons have
      Balanced. Your opponent picks the point on the target's base from which those targeting lines
      are drawn.
  - name: Masterful Bladework
    kind: strategy
    odds:
      - during: [fighting]
        add_attacks: 1
        attacks_limit: 4
        add_rules: [Balanced]
        replace_rules: {Balanced: [Ceaseless]}
      - label: Retaliating with a Conceal order
        combines: true
        during: [retaliating]
        add_attacks: 1
        attacks_limit: 4
        add_rules: [Balanced]
        replace_rules: {Balanced: [Ceaseless]}
    text: >-
      When a friendly YAEGIR fights, or retaliates with a Conceal order, its melee weapons have +1
      Atk (up to Atk 4) and Balanced. A weapon that already has Balanced gets Ceaseless in its
      place.
  - name: Tough Survivalists
    kind: strategy
    odds: [{halve_first_hit: true}]
    text: >-
      For each friendly YAEGIR, you can halve the damage of the first attack die that damages it in
      a Resolve Attack Dice step this turning point. Round up, and don't reduce the damage below 2.
  - name: In Position
    kind: strategy
    text: >-
      A friendly YAEGIR that is in cover with a Conceal order can't be picked as a valid target,
      except from within 2". This overrides every other rule, such as Seek and Vantage terrain.
  - name: Sturdy
    kind: firefight
    odds: [{during: [shot], uncounted: true}]
    text: >-
      Use as you collect defence dice for a friendly YAEGIR that is being shot. All the attacker's
      retained critical successes become normal successes. Weapon rules already resolved, such as
      Piercing Crits, keep their effect.
  - name: Bonds That Bind
    kind: firefight
    text: >-
      Use as you activate a friendly YAEGIR. Pick another ready friendly YAEGIR within 3" of it and
      visible to it. You can activate the second as soon as the first is expended; then the turn
      passes to your opponent. A BOMBAST that used Wroughtlock Negotiation this turning point can't
      be either of them.
  - name: No Kin Left Behind
    kind: firefight
    odds:
      - {label: A fail becomes a success, fails_to_normals: 1}
      - {label: A success becomes critical, normals_to_crits: 1}
    text: >-
      Use as a friendly YAEGIR is incapacitated. Before removing it, place your one Fallen Kin
      marker in its control range, moving the marker if it is already out. Each time a friendly
      YAEGIR within 3" of the marker shoots, fights or retaliates, you can retain one failed attack
      die as a normal success, or one normal success as a critical success.
  - name: Stalwart Defence
    kind: firefight
    text: >-
      Use when an enemy ends a move in a friendly YAEGIR's control range. Pick another friendly
      YAEGIR that is within 6" of the first, visible to it and outside enemy control range. The one
      you pick can Shoot for free at that enemy and no other, even though the enemy is in a friend's
      control range. It can't use frag or krak grenades, Blast weapons or weapons whose Devastating
      has a distance.

equipment:
  - name: Plasma Knives
    text: >-
      Every friendly YAEGIR has this melee weapon. An operative whose datacard already gives it a
      better plasma knife uses that one, and that knife has Balanced for the battle.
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
    odds:
      - weapons: [Bolt shotgun]
        weapon_profiles: [long range]
        improve_hit: 1
        add_normal_damage: 1
        add_critical_damage: 1
    text: >-
      Up to twice per turning point, you can use this as you pick a bolt shotgun (long range) for a
      friendly YAEGIR's Shoot action. For that action, the weapon's Hit improves by 1 and it has +1
      to both Dmg stats.
    effects:
      - weapons: [Bolt shotgun]
        line: Twice per turning point, a long range shot can have Hit improved by 1 and +1/+1 Dmg.
  - name: Firestorm Bolt Shells
    once_per: turning point
    text: >-
      Once per turning point, as you pick a bolt shotgun (short range) for a friendly YAEGIR's Shoot
      action, you can give that weapon Blast 1" for the action.
    effects:
      - weapons: [Bolt shotgun]
        line: Once per turning point, a short range shot can have Blast 1".
  - name: KV-ceramide Undersuit
    aliases: [Ky-ceramide Undersuit]
    odds:
      - always: true
        during: [shot]
        against: {weapon_rules: [Blast, Torrent]}
        defence_reroll: balanced
    text: >-
      You can re-roll one defence die when a friendly YAEGIR is shot with a Blast or Torrent weapon.
      Devastating with a distance harms a friendly YAEGIR only if that YAEGIR is the sequence's
      target.

weapon_rules:
  - name: Bipod
    odds: [{label: Hasn't moved, add_rules: [Ceaseless]}]
    text: >-
      This weapon has Ceaseless if the shooter is counteracting, or has not yet moved in this
      activation. The shooter can still move afterwards.
  - name: Concealed Position
    text: An operative can use this profile only for its first Shoot action of the battle.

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
          You gain 1 more Resourceful point in every Ready step but the first, if this operative is
          in the killzone and outside enemy control range.
      - name: Outright Conviction
        once_per: battle
        odds: [{always: true, during: [shot, fighting, retaliating], uncounted: true}]
        text: >-
          The first time in the battle that this operative would be incapacitated, it stays on 1
          wound instead and can't be incapacitated during that action. Discard every attack die
          left, including your own in a fight.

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
        text: This operative can Charge while it has a Conceal order.
      - name: Irrepressible Hardiness
        odds: [{always: true, last_strike: true}]
        text: >-
          If this operative is incapacitated in a Fight action, you can strike the enemy with one
          unresolved success before removing this operative.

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
        text: >-
          STRATEGIC GAMBIT. This operative can at once Shoot for free. You can change its order to
          Engage first.
      - name: Brazen Killer
        text: >-
          When this operative's wroughtlock revolvers incapacitate an enemy, roll a D6 for every
          other enemy within 2" of the victim and visible to the victim. Each enemy whose roll is
          higher than its APL has -1 APL until the end of its next activation.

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
          friendly YAEGIR. The marker stays in the killzone, and a blank does nothing.

          A mine inflicts 3 damage on that enemy. Then roll a D6: if the roll is below the enemy's
          Save, it takes that much more damage. If the enemy survives, any action it is performing
          ends, even if unfinished. If it can't be placed where it stopped, move it the least
          distance needed.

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
        odds:
          - always: true
            during: [shot]
            extra_or_critical_cover: true
            enemy_weapon: {remove_rules: [Saturate]}
        text: >-
          When this operative is shot, Saturate has no effect. If it gets any cover saves, you can
          either retain one more or retain one as a critical success. This doesn't add to the
          improved cover saves from Vantage terrain.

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
        odds:
          - {label: Target within 6", never_obscured: true}
          - {always: true, weapon_rules: [Range 6"], never_obscured: true}
        text: >-
          When this operative shoots a target within 6" of it, its weapons have Seek Light and the
          target can't be obscured.
      - name: Tracker
        odds:
          - {label: Expended enemy within 6", during: [shooting, fighting], add_rules: [Punishing]}
        text: >-
          This operative's weapons have Punishing when it shoots or fights an expended operative
          within 6" of it.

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
          A Resourceful point does more for this operative. The +1 APL lasts until its next
          activation starts, and healing restores up to 4 lost wounds with no roll.
