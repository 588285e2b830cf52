name: Elucidian Starstriders
version: "2026-04"
faction: Imperium
search_words: [Rogue Trader]
aliases: [Elucidian Starstrider, Starstriders]
prefixes: [Elucidian Starstrider, Starstrider]
archetypes: [Recon, Security]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - The extra equipment option from Consideration is picked at the table, so a roster holds four.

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
      Use up to four of these in a battle, none twice.

      Consideration: once equipment is revealed in the Select Operatives step, take one more
      option that you don't already have.

      Coordinate: gain 1CP as the Select Operatives step ends.

      Coerce: as the Set Up Operatives step starts. All enemies must be set up before any of your
      operatives. You also decide who sets up all their equipment first.

      Explore: STRATEGIC GAMBIT, first turning point. D3 friendly STARSTRIDERS wholly within your
      drop zone Reposition for free, finishing wholly within 4" of it.

      Bribe: skip your turn to activate.

      Seize: re-roll your die after the initiative roll-off in the Strategy phase.

      Adaptable Terms (Approved Ops only): as the second turning point ends, change your primary op
      or your tac op. Changing tac op loses the points that the old one scored.
  - name: Privateer Support Assets
    once_per: turning point
    text: >-
      Once per Firefight phase, ELUCIA VHANE or a friendly NAVIS can use one of these ranged weapons
      for its Shoot action; each works once per battle. Pick a valid target as usual. In place of
      the usual test, it gets a cover save if any of its base is beneath Vantage terrain. All five
      have Heavy (Reposition only) and Silent.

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
    text: >-
      Friendly STARSTRIDERS have Balanced when they shoot a target within 6", except with a support
      asset.
  - name: Stake Claim
    kind: strategy
    text: >-
      Put your Claim marker anywhere in the killzone for this turning point. Each time a friendly
      STARSTRIDER rolls attack dice (shooting, fighting or retaliating) against an enemy within 3"
      of it, you can keep one fail as a normal success, or one normal success as a critical.
  - name: Undaunted Explorers
    kind: strategy
    text: >-
      For each friendly STARSTRIDER, you can halve the damage of the first attack die that damages
      it in a Resolve Attack Dice step this turning point. Round up; it can't go below 2.
  - name: Quick March
    kind: strategy
    text: >-
      A friendly STARSTRIDER that Repositions in its activation can take +1" Move for the rest of
      it. It must then finish that move nearer the enemy drop zone, and can't use a support asset
      in that activation.
  - name: Combined Arms
    kind: firefight
    text: >-
      Use after rolling for a friendly STARSTRIDER's shot (not a support asset) at an enemy that a
      different friendly STARSTRIDER has shot this turning point. Re-roll any attack dice you like.
  - name: Survivalist
    kind: firefight
    text: >-
      Use as you activate a friendly STARSTRIDER. It heals up to D3+2 wounds, and can disregard APL
      changes for that activation.
  - name: Great Endurance
    kind: firefight
    text: Use in a friendly NAVIS's activation. It has +1 APL for the rest of it.
  - name: Well-drilled
    kind: firefight
    text: >-
      Use as you activate a friendly NAVIS. Pick another ready friendly NAVIS within 3" of it and
      visible to it. You can activate the second as soon as the first is expended; then the turn
      passes to your opponent.

equipment:
  - name: Armoured Undersuit
    text: >-
      When a friendly STARSTRIDER with a 5+ Save (not the CANID) is shot, one defence die that shows
      a 4 can be kept as a normal success.
    effects:
      - operatives: [Death Cult Executioner, Voidmaster, Voidsman]
        line: When it is shot, one defence die of 4 can be a normal success.
  - name: Hot Shot Capacitor Packs
    once_per: turning point
    uses: 2
    aliases: [Hot Shot Capacitor Pack]
    text: >-
      Twice per turning point at most, as a friendly STARSTRIDER picks a lasgun, laspistol or relic
      laspistol to Shoot with, you can give it +1 to both Dmg stats, Hot and Piercing Crits 1 for
      the rest of the turning point.
    effects:
      - weapons: [Lasgun, Laspistol, Relic laspistol]
        line: >-
          Twice per turning point, a lasgun or laspistol can gain +1/+1 Dmg, Hot and Piercing
          Crits 1.
  - name: Improved Coordinates Uplink
    text: >-
      Against a target within 6" of a friendly NAVIS, your support assets have Saturate and the
      target is never obscured.
  - name: Rapid Gunnery
    once_per: battle
    text: Once per battle, the support asset that you pick can be one you have used before.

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
        text: >-
          When it performs Fight, you can deal its foe 1 damage as the Roll Attack Dice step
          starts.
      - name: Merciless
        text: >-
          When it shoots, fights or retaliates against an enemy that began the action wounded, its
          weapons gain Balanced. One that already has Balanced gets Ceaseless in its place.
      - name: Disruption Field
        text: Piercing has no effect on shots at it.
      - name: Reputation to Maintain
        once_per: battle
        text: >-
          When it first incapacitates an enemy in the battle, you can gain 1CP or a fifth use of
          Warrant of Trade (still no option twice).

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
          Its only actions are Reposition, Dash, Charge, Fall Back, Fight, Guard, Gather, Pick Up
          Marker and Place Marker, and its only weapons are those on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: The CANID can't use them.}
          - {on_equipment: Utility Grenades, line: The CANID can't use them.}
      - name: Loyal Companion
        text: >-
          If an enemy performing Fight could pick this operative, you can make it do so.

          When an enemy finishes a Charge in the control range of another friendly STARSTRIDER
          within 3" of this operative, this operative can at once Charge for free (you can switch it
          to Engage), finishing in that enemy's control range. Not if it is already in an enemy's
          control range.
      - name: Gather
        ap: 1
        text: >-
          It Dashes or Repositions for free. At any point along the way it can Pick Up Marker or
          Place Marker for free (check control there), then move whatever distance is left.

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
        text: Piercing has no effect on shots at it.
      - name: Bladed Stance
        text: >-
          When it fights or retaliates, you can spend one success on a block ahead of the usual
          order.
      - name: Zealot
        text: >-
          If incapacitated in a Fight action, it can strike its foe with one unresolved success
          before it is removed.
      - name: Trained Assassin
        ap: 1
        text: Switch its order. Not while in an enemy's control range.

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
          Once in each of its activations, Pick Up Marker, Place Marker or a mission action costs it
          1 less AP.
      - name: Voltagheist Array
        text: You can re-roll one defence die when a friendly STARSTRIDER within 4" of it is shot.
      - name: Calibrate Voltagheist
        ap: 0
        text: >-
          Pick one. It ends when this operative next activates, repeats this action or is
          incapacitated. Not while in an enemy's control range.

          Charge: its voltaic pistol has Lethal 4+.

          Field: an enemy that finishes a Reposition, Dash, Charge or Fall Back within 4" of this
          operative and visible to it takes D6 damage.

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
          Each turning point, you can save the first other friendly STARSTRIDER that would be
          incapacitated within 3" of this operative and visible to it. The patient is left on 3
          wounds and can't be incapacitated in that action. Afterwards it can at once Dash for free,
          finishing in this operative's control range. If it was activating, its activation ends.
          Not if either is in an enemy's control range, or this operative is incapacitated or would
          be a target (primary or secondary) of that Shoot action.
      - name: Normaliser Helm
        text: >-
          Friendly STARSTRIDERS within 6" of it can disregard what being injured does to their stats
          and their weapons' stats.
      - name: Healing Serum
        ap: 1
        text: >-
          A friendly STARSTRIDER in its control range heals up to D3+3 wounds, unless Medic! saved
          that one this turning point. Not while this operative is in an enemy's control range.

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
        text: >-
          SUPPORT. Other friendly NAVIS within 3" of it gain Balanced on their ranged weapons, other
          than support assets. One that already has Balanced gets Ceaseless in its place.
      - name: Hardy
        once_per: battle
        text: Once per battle, you can cancel the Normal Dmg that one attack die deals it.
      - name: Uncompromising Fire
        ap: 1
        text: >-
          It Shoots twice for free, in either order: once with the relic laspistol and once with the
          artificer shotgun (close range). Not with a Conceal order, nor in the same activation as
          another Shoot, before or after.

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
          Once per turning point, when you would counteract, one friendly VOIDSMAN can do so despite
          a Conceal order, but only to Shoot with a support asset. Not if you have used one this
          turning point.
