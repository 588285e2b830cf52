name: Elucidian Starstriders
version: "2026-04"
faction: Imperium
accent: "#c79a2e"
search_words: [Rogue Trader]
aliases: [Elucidian Starstrider, Starstriders]
prefixes: [Elucidian Starstrider, Starstrider]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  Card text of 25 July 2026. Reputation to Maintain and Loyal Companion follow three other
  transcriptions, which appear to include errata.
checked: 2026-12-31
classified: false
playstyle: A fixed crew of specialists bends the mission’s rules and calls down fire from its ship.
notes:
  - >-
    You pick the extra equipment option from Consideration at the table, so a roster holds four.

selection:
  slots:
    - {count: 1, from: [Elucia Vhane]}
    - {count: 1, from: [Canid]}
    - {count: 1, from: [Death Cult Executioner]}
    - {count: 1, from: [Lectro-maester]}
    - {count: 1, from: [Rejuvenat Adept]}
    - {count: 1, from: [Voidmaster]}
    - {count: 4, from: [Voidsman]}
  limits:
    - {weapons: [Lasgun], max: 3, name: lasguns}
    - {weapons: [Rotor cannon], max: 1, name: rotor cannon}

ready_made:
  operatives:
    - Elucia Vhane
    - Canid
    - Death Cult Executioner
    - Lectro-maester
    - Rejuvenat Adept
    - Voidmaster
    - Voidsman with Lasgun
    - Voidsman with Lasgun
    - Voidsman with Lasgun
    - Voidsman with Rotor cannon
  equipment: [Armoured Undersuit, Hot Shot Capacitor Packs, Improved Coordinates Uplink, Rapid Gunnery]

faction_rules:
  - name: Warrant of Trade
    text: >-
      You can use up to four of these in a battle, each only once.

      Consideration: After you reveal your equipment in the Select Operatives step, take one more
      equipment option that you don't already have.

      Coordinate: At the end of the Select Operatives step, gain 1CP.

      Coerce: Use this at the start of the Set Up Operatives step. All enemies must be set up before
      any of your operatives. You also decide which player sets up all their equipment first.

      Explore: STRATEGIC GAMBIT in the first turning point. D3 friendly STARSTRIDER operatives
      wholly within your drop zone can Reposition for free, ending wholly within 4" of that drop
      zone.

      Bribe: When it is your turn to activate an operative, skip that turn.

      Seize: After the roll-off for initiative in the Strategy phase, re-roll your die.

      Adaptable Terms (Approved Ops only): At the end of the second turning point, change your
      primary op or your tac op. If you change your tac op, you lose the points that the old one
      scored.
  - name: Privateer Support Assets
    odds:
      - operatives: [Elucia Vhane, NAVIS]
        ranged:
          - Archeotech beam | 4 | 3+ | 6/7 | Piercing 2, Heavy (Reposition only), Silent
          - Plasma battery | 5 | 4+ | 5/6 | Lethal 5+, Piercing 1, Heavy (Reposition only), Silent
          - Macrocannon | 5 | 4+ | 4/5 | Piercing Crits 1, Saturate, Torrent 2", Heavy (Reposition only), Silent
          - Guided shell | 5 | 4+ | 3/4 | Blast 2", Heavy (Reposition only), Silent
          - Cluster bomb | 5 | 4+ | 2/3 | Blast 3", Heavy (Reposition only), Silent
    once_per: turning point
    text: >-
      Once per Firefight phase, ELUCIA VHANE or a friendly NAVIS operative can use one of these
      ranged weapons (support assets) for its Shoot action. You can use each weapon once per battle.
      Pick a valid target as usual, but ignore the usual test for a cover save. The target has one
      if any of its base is under Vantage terrain, and otherwise has none. All five weapons have
      Heavy (Reposition only) and Silent.

      Archeotech beam: Atk 4, Hit 3+, Dmg 6/7, Piercing 2.

      Plasma battery: Atk 5, Hit 4+, Dmg 5/6, Lethal 5+, Piercing 1.

      Macrocannon: Atk 5, Hit 4+, Dmg 4/5, Piercing Crits 1, Saturate, Torrent 2".

      Guided shell: Atk 5, Hit 4+, Dmg 3/4, Blast 2".

      Cluster bomb: Atk 5, Hit 4+, Dmg 2/3, Blast 3".
    effects:
      - {operatives: [Elucia Vhane, NAVIS], listed: true}

ploys:
  - name: Lethal Proximity
    kind: strategy
    odds:
      - {weapon_kind: ranged, on_datacard: true, add_rules: [Balanced]}
      - {weapons: [Frag grenade, Krak grenade], add_rules: [Balanced]}
    text: >-
      When a friendly STARSTRIDER operative shoots a target within 6", your operative's ranged
      weapons have Balanced. This doesn't apply to support assets.
  - name: Stake Claim
    kind: strategy
    odds:
      - {fails_to_normals: 1}
      - {during: [shooting, fighting, retaliating], uncounted: true}
    text: >-
      Place your Claim marker anywhere in the killzone, until the end of the turning point. When a
      friendly STARSTRIDER operative shoots, fights or retaliates against an enemy within 3" of the
      marker, you can retain one fail as a normal success, or one normal success as a critical
      success, in the Roll Attack Dice step.
  - name: Undaunted Explorers
    kind: strategy
    odds: [{halve_first_hit: true}]
    text: >-
      For each friendly STARSTRIDER operative, you can halve the damage of the first attack die that
      damages it in a Resolve Attack Dice step this turning point. Round up, to a minimum of 2.
  - name: Quick March
    kind: strategy
    text: >-
      When a friendly STARSTRIDER operative performs Reposition in its activation, you can give it
      +1" Move until that activation ends. If you do, it must end that move closer to your
      opponent's drop zone, and can't use a support asset in that activation.
  - name: Combined Arms
    kind: firefight
    odds:
      - {weapon_kind: ranged, on_datacard: true, add_rules: [Relentless]}
      - {weapons: [Frag grenade, Krak grenade], add_rules: [Relentless]}
    text: >-
      Use this after you roll attack dice for a friendly STARSTRIDER operative's shot, if another
      friendly STARSTRIDER operative has already shot the same enemy this turning point. You can
      re-roll any of those dice. You can't use this with a support asset.
  - name: Survivalist
    kind: firefight
    text: >-
      Use this when you activate a friendly STARSTRIDER operative. It regains up to D3+2 lost
      wounds, and you can ignore changes to its APL during that activation.
  - name: Great Endurance
    kind: firefight
    text: >-
      Use this during a friendly NAVIS operative's activation. That operative has +1 APL until the
      activation ends.
  - name: Well-drilled
    kind: firefight
    text: >-
      Use this when you activate a friendly NAVIS operative. Pick a second ready one within 3" of
      the first and visible to it. When the first is expended, you can activate the second straight
      away. Your opponent then activates as usual.

equipment:
  - name: Armoured Undersuit
    odds:
      - always: true
        operatives: [Death Cult Executioner, Voidmaster, Voidsman]
        during: [shot]
        uncounted: true
    text: >-
      When a friendly STARSTRIDER operative with a 5+ Save (not the CANID) is shot, you can retain
      one defence die that shows 4 as a normal success.
    effects:
      - operatives: [Death Cult Executioner, Voidmaster, Voidsman]
        line: When it is shot, one defence die of 4 can be a normal success.
  - name: Hot Shot Capacitor Packs
    once_per: turning point
    uses: 2
    aliases: [Hot Shot Capacitor Pack]
    odds:
      - weapons: [Lasgun, Laspistol, Relic laspistol]
        add_normal_damage: 1
        add_critical_damage: 1
        add_rules: [Hot, Piercing Crits 1]
    text: >-
      You can use this up to twice per turning point, when you pick a lasgun, laspistol or relic
      laspistol for a friendly STARSTRIDER operative's Shoot action. For the rest of the turning
      point, that weapon has +1 to both Dmg stats, Hot and Piercing Crits 1.
    effects:
      - weapons: [Lasgun, Laspistol, Relic laspistol]
        line: >-
          Twice per turning point, a lasgun or laspistol can gain +1/+1 Dmg, Hot and Piercing
          Crits 1.
  - name: Improved Coordinates Uplink
    odds:
      - weapon_words: [Archeotech beam, Plasma battery, Macrocannon, Guided shell, Cluster bomb]
        add_rules: [Saturate]
        never_obscured: true
    text: >-
      When you shoot a support asset at a target within 6" of a friendly NAVIS operative, that
      weapon has Saturate and the target can't be obscured.
  - name: Rapid Gunnery
    once_per: battle
    text: >-
      Once per battle, when you pick a support asset for a Shoot action, you can pick one that you
      have already used.

operatives:
  - name: Elucia Vhane
    aliases: [Elucia Vayne]
    apl: 3
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, LEADER, ELUCIA VHANE]
    ranged:
      - Heirloom relic pistol | 4 | 3+ | 4/5 | Range 8", Piercing Crits 1, Seek Light
    melee:
      - Monomolecular cane-rapier | 4 | 3+ | 3/6 | Lethal 5+
    abilities:
      - name: Digital Lasers
        odds: [{always: true, during: [fighting], opening_damage: 1}]
        text: >-
          When this operative performs Fight, you can deal 1 damage to the enemy it is fighting, at
          the start of the Roll Attack Dice step.
      - name: Merciless
        odds:
          - always: true
            against: {wounded: true}
            replace_rules: {Balanced: [Ceaseless]}
            add_rules: [Balanced]
        text: >-
          When this operative shoots, fights or retaliates against an enemy that began the action
          wounded, this operative's weapons have Balanced. A weapon that already has Balanced has
          Ceaseless instead.
      - name: Disruption Field
        odds: [{always: true, during: [shot], reduce_piercing: 3}]
        text: Piercing has no effect when this operative is shot.
      - name: Reputation to Maintain
        once_per: battle
        text: >-
          When this operative first incapacitates an enemy in the battle, you can gain either 1CP or
          a fifth use of Warrant of Trade. You can still use each of the Warrant's options only
          once.

  - name: Canid
    apl: 2
    move: 8"
    save: 5+
    wounds: 7
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, CANID]
    melee:
      - Vicious bite | 4 | 3+ | 3/4 | Rending
    abilities:
      - name: Beast
        text: >-
          This operative can use only the weapons on its datacard. It can perform only Reposition,
          Dash, Charge, Fall Back, Fight, Guard, Gather, Pick Up Marker and Place Marker.
        effects:
          - {on_equipment: Explosive Grenades, line: The CANID can't use them.}
          - {on_equipment: Utility Grenades, line: The CANID can't use them.}
      - name: Loyal Companion
        text: >-
          If an enemy performing Fight could pick this operative to fight, you can make it do so.

          When an enemy ends a Charge in the control range of another friendly STARSTRIDER operative
          within 3" of this operative, this operative can immediately Charge for free, ending in
          that enemy's control range. You can change this operative's order to Engage for that
          Charge. It can't Charge if it is already in an enemy's control range.
      - name: Gather
        ap: 1
        text: >-
          This operative performs a free Dash or Reposition. At any point in that move it can
          perform Pick Up Marker or Place Marker for free (check control of the marker there), and
          then move whatever distance is left.

  - name: Death Cult Executioner
    apl: 3
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, DEATH CULT EXECUTIONER]
    ranged:
      - Dartmask | 4 | 3+ | 1/1 | Range 6", Lethal 5+, Silent, Stun
    melee:
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Rapid Reflexes
        odds: [{always: true, during: [shot], reduce_piercing: 3}]
        text: Piercing has no effect when this operative is shot.
      - name: Bladed Stance
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates, you can resolve one success before it would be
          your turn to. That success must block.
      - name: Zealot
        odds: [{always: true, last_strike: true}]
        text: >-
          When a Fight action incapacitates this operative, you can strike the enemy in that fight
          with one unresolved success before you remove this operative.
      - name: Trained Assassin
        ap: 1
        text: >-
          Change this operative's order from Conceal to Engage, or from Engage to Conceal. This
          operative can't do this while in an enemy's control range.

  - name: Lectro-maester
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, LECTRO-MAESTER]
    ranged:
      - Voltaic pistol | 4 | 3+ | 4/4 | Range 8", 1" Devastating 1, Rending
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Missionary of the Martian Creed
        text: >-
          Once in each of this operative's activations, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Voltagheist Array
        odds:
          - {always: true, during: [shot], defence_reroll: balanced}
          - {label: Within 4", aura: true, during: [shot], defence_reroll: balanced}
        text: >-
          You can re-roll one defence die when a friendly STARSTRIDER operative within 4" of this
          operative is shot.
      - name: Calibrate Voltagheist
        ap: 0
        odds: [{label: Charge, weapons: [Voltaic pistol], add_rules: [Lethal 4+]}]
        text: >-
          Pick one effect below. It lasts until this operative starts its next activation, performs
          this action again or is incapacitated. This operative can't do this while in an enemy's
          control range.

          Charge: The voltaic pistol has Lethal 4+.

          Field: An enemy takes D6 damage each time it ends a Reposition, Dash, Charge or Fall Back
          within 4" of this operative and visible to this operative.

  - name: Rejuvenat Adept
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, MEDIC, REJUVENAT ADEPT]
    ranged:
      - Laspistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Scalpel claw | 3 | 4+ | 3/4 | Rending
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in each turning point that another friendly STARSTRIDER
          operative within 3" of this operative and visible to it would be incapacitated. You can't
          if either is in an enemy's control range, or if this operative is incapacitated or would
          be a primary or secondary target of that Shoot action.

          The saved operative is left on 3 wounds and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. If this
          happens during the saved operative's activation, that activation ends.
      - name: Normaliser Helm
        odds:
          - {always: true, ignore_injury: true}
          - {label: Within 6", aura: true, ignore_injury: true}
        text: >-
          While a friendly STARSTRIDER operative is within 6" of this operative, you can ignore the
          changes that being injured makes to that operative's stats and its weapons' stats.
      - name: Healing Serum
        ap: 1
        text: >-
          Pick a friendly STARSTRIDER operative in this operative's control range. It regains up to
          D3+3 lost wounds. You can't pick one that Medic! saved this turning point. This operative
          can't do this while in an enemy's control range.

  - name: Voidmaster
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, NAVIS, VOIDMASTER]
    ranged:
      - Artificer shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Artificer shotgun (long range) | 4 | 5+ | 2/2
      - Relic laspistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Disciplinarian
        odds:
          - aura: true
            operatives: [NAVIS]
            excluding: [Voidmaster]
            weapon_kind: ranged
            replace_rules: {Balanced: [Ceaseless]}
            add_rules: [Balanced]
            on_datacard: true
        text: >-
          SUPPORT. The ranged weapons of other friendly NAVIS operatives within 3" of this operative
          have Balanced, except support assets. A weapon that already has Balanced has Ceaseless
          instead.
      - name: Hardy
        once_per: battle
        odds: [{ignore_normal_hits: 1}]
        text: >-
          Once per battle, you can ignore the Normal Dmg that one attack die deals to this
          operative.
      - name: Uncompromising Fire
        ap: 1
        text: >-
          This operative performs Shoot twice for free, despite action restrictions: once with its
          relic laspistol and once with its artificer shotgun (close range), starting with either.
          It can't do this while it has a Conceal order, or in the same activation as another Shoot
          action, before or after.

  - name: Voidsman
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [ELUCIDIAN STARSTRIDER, IMPERIUM, NAVIS, VOIDSMAN]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
      - Rotor cannon (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Rending
      - Rotor cannon (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Rending, Torrent 1"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasgun or Rotor cannon
    abilities:
      - name: Crewmen
        once_per: turning point
        text: >-
          Once per turning point, when you would counteract, you can do so with a friendly VOIDSMAN
          that has a Conceal order. That VOIDSMAN can only Shoot, and must use a support asset. You
          can't do this if you have already used a support asset this turning point.
