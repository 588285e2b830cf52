name: Raveners
version: "2026-04"
faction: Tyranids
aliases: [Ravener]
prefixes: [Ravener]
archetypes: [Seek & Destroy, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - A later balance update, of September 2026, changed Ravener wounds. It is not included here.

selection:
  slots:
    - {count: 1, from: [Prime]}
    - count: 4
      name: operatives besides the PRIME
      from: [Felltalon, Tremorscythe, Venomspitter, Warrior, Wrecker]
  repeatable: [Warrior]

ready_made:
  operatives: [Prime, Felltalon, Tremorscythe, Venomspitter, Wrecker]
  equipment: [Chromatospore Camouflage, Acid Blood, Metamorphic Flesh, Heightened Senses]

faction_rules:
  - name: Underground
    text: >-
      Your first two operatives deploy as usual. Any after those can start underground, set aside
      from the killzone. An underground RAVENER still activates and counteracts in the Firefight
      phase, but Burrow is its only action. Any left underground when the battle ends are
      incapacitated.
  - name: Burrow
    ap: 1
    text: >-
      Any friendly RAVENER can perform this, while underground or on your TUNNEL and not carrying a
      marker.

      From underground, it surfaces: set it up wherever it can be placed on your TUNNEL, even in
      enemy control range. It has -2" Move for the rest of that activation or counteraction.

      From your TUNNEL, it leaves the killzone and is underground.
  - name: Tunnel
    text: >-
      You have five Tunnel markers, numbered 0 to 4, all placed on the killzone floor. Marker 0 goes
      down as the Set Up Operatives step ends, touching your killzone edge and wholly within your
      drop zone. In each of turning points 1 to 4, you can use a STRATEGIC GAMBIT to add the next,
      wholly within 5" of the last.

      Your TUNNEL is those markers plus the area that joins each to the next number. An operative is
      on it when touching one of the markers or standing on such an area.

      With close quarters rules (Tomb World, say), Wall terrain blocks neither the TUNNEL nor the
      measuring between markers. With hazardous areas (Bheta-Decima, say), any part of a marker that
      touches one is itself hazardous for Restricted Movement.
  - name: Predatory Instincts
    text: >-
      Friendly RAVENERS can Fight twice per activation, and can counteract with either order.

      When one counteracts, you can switch its order before its action, or in place of it; that
      still uses its counteraction for the turning point. It can also Burrow for free in any
      counteraction in which it performs no mission action.

weapon_rules:
  - name: Crush
    text: >-
      Each of your strikes brings a roll-off, with +1 for you if the victim's Wounds stat is no more
      than 9. If you win, the victim takes extra damage equal to your margin, 3 at most.
  - name: Poison
    text: >-
      An operative damaged by any of this weapon's critical successes in the Resolve Attack Dice
      step gets your Poison token, one at most. With the token, it takes D3 damage each time it is
      activated.

weapon_aliases:
  Venom blast: Venom bolt

ploys:
  - name: Death from Below
    kind: strategy
    text: >-
      When a friendly RAVENER is fighting, its melee weapons gain Balanced if it has used Burrow in
      this activation or counteraction, and Ceaseless if it is on your TUNNEL.
  - name: Whipcord Emergence
    kind: strategy
    text: >-
      When a friendly RAVENER is shot, you can re-roll one defence die if it has used Burrow this
      turning point, or any of them if it is on your TUNNEL.
  - name: Writhe Out of Sight
    kind: strategy
    text: >-
      One friendly RAVENER in the killzone can Burrow for free now. If it is within 2" of your
      TUNNEL, it can first Fall Back or Reposition for free.
  - name: Tunnel Lurkers
    kind: strategy
    text: >-
      Your TUNNEL gives cover to friendly RAVENERS on it that are more than 2" from the active
      operative. It counts as cover from Light terrain, so Seek Light and Vantage terrain work
      against it.
  - name: Slithering Evasion
    kind: firefight
    text: >-
      Use before or after an action in a friendly RAVENER's activation or counteraction. For the
      rest of it, Fall Back costs 1 less AP, and it can start a Charge in an enemy's control range
      and leave that range. The Charge's other requirements still hold.
  - name: Subterranean Horror
    kind: firefight
    text: >-
      Use when an enemy picks a friendly RAVENER on your TUNNEL for its Fight action. You resolve an
      attack die before the attacker does.
  - name: Burrowing Strike
    kind: firefight
    text: >-
      Use as a friendly RAVENER performs Burrow, just before it goes under or just after it
      surfaces. Every enemy in its control range takes D3+1 damage, rolled for each. Not in the
      Strategy phase, nor in the same activation or counteraction as a FELLTALON's Toxic Lunge,
      before or after.
  - name: Death Frenzy
    kind: firefight
    text: >-
      Use as a friendly RAVENER is incapacitated, before it is removed. Every enemy in its control
      range takes D3 damage, rolled for each, or 2D3 from a VENOMSPITTER whose Distend Dorsal Sac is
      in effect.

equipment:
  - name: Chromatospore Camouflage
    text: >-
      A friendly RAVENER that gets a cover save when shot can keep one more. This doesn't stack with
      the better cover saves due to Vantage terrain.
  - name: Acid Blood
    text: >-
      Roll a D6 for each attack die that damages a friendly RAVENER while it fights or retaliates.
      Each 5+ deals 1 damage to the enemy it faces.
  - name: Metamorphic Flesh
    text: Each time you activate a friendly RAVENER, restore up to D3 of its lost wounds.
  - name: Heightened Senses
    once_per: battle
    text: >-
      Once per battle, you can re-roll your die after the initiative roll-off. You need a RAVENER
      underground and an enemy within 5" of your TUNNEL.

operatives:
  - name: Prime
    apl: 3
    move: 7"
    save: 5+
    wounds: 21
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, LEADER, PRIME]
    ranged:
      - Tail blade | 4 | 3+ | 3/4 | Range 3", Rending, Silent
    melee:
      - Scything talons & rending claws | 5 | 3+ | 4/5 | Rending
    abilities:
      - name: Neuropredatory Crest
        text: >-
          Enemies within 3" of it pay 1 more AP for Pick Up Marker and mission actions, and can't
          re-roll attack or defence dice. If any of them contests a marker, the enemy's total APL
          for controlling that marker counts as 1 lower. This is no change to an APL stat, so it
          stacks with those.
      - name: Synaptic Link
        text: >-
          STRATEGIC GAMBIT, unless it is incapacitated. Roll a D6. At least double the turning
          point's number: gain 1CP. Below that turning point's number: this operative takes the roll
          in damage. Otherwise, no effect.

  - name: Felltalon
    apl: 3
    move: 7"
    save: 5+
    wounds: 20
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, FELLTALON]
    ranged:
      - Pincer tail | 4 | 3+ | 3/4 | Range 3", Silent
      - Toxic glands | 4 | 3+ | 3/4 | Range 6", Silent, Poison
    melee:
      - Toxic scythes | 5 | 3+ | 4/5 | Lethal 5+, Shock, Poison
    abilities:
      - name: Toxic Lunge
        ap: 1
        text: >-
          One enemy within 2" takes D3+2 damage and gets your Poison token, one at most. Unlike
          other actions, this also works from underground, against any one enemy on your TUNNEL.

  - name: Tremorscythe
    apl: 3
    move: 7"
    save: 5+
    wounds: 20
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, TREMORSCYTHE]
    ranged:
      - Pincer tail | 4 | 3+ | 3/4 | Range 3", Silent
    melee:
      - Scything talons & rending claws | 5 | 3+ | 4/5 | Rending
    abilities:
      - name: Subterranean Ambush
        once_per: turning point
        text: >-
          Once per turning point, in the Firefight phase, you can interrupt after an action that
          moves an enemy more than 2" and leaves it within 2" of your TUNNEL. This operative must be
          underground. It activates if ready, or else counteracts if it hasn't yet this turning
          point. It must shoot or fight that enemy, and before any other; if it can't, its
          activation or counteraction is cancelled and the ambush stays unused. The enemy then
          carries on, if it can.
      - name: Hypersensory Hunter
        text: >-
          After using Burrow, it can Charge with a Conceal order in that activation or
          counteraction.

  - name: Venomspitter
    apl: 3
    move: 7"
    save: 5+
    wounds: 20
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, VENOMSPITTER]
    ranged:
      - Pincer tail | 4 | 3+ | 3/4 | Range 3", Silent
      - Venom bolt (blast) | 4 | 3+ | 3/5 | Range 8", Blast 2", Poison
      - Venom bolt (focused) | 4 | 3+ | 4/5 | Range 8", Piercing 1, Poison
    melee:
      - Scything talons | 5 | 3+ | 4/5
    abilities:
      - name: Distend Dorsal Sac
        aliases: [Distended Dorsal Sac]
        ap: 1
        text: >-
          Both venom bolt profiles gain +1 Atk and Lethal 5+, and lose Range 8". This ends once it
          has shot the venom bolt, or when it uses Burrow or repeats this action.

  - name: Warrior
    apl: 3
    move: 7"
    save: 5+
    wounds: 20
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, WARRIOR]
    ranged:
      - Pincer tail | 4 | 3+ | 3/4 | Range 3", Silent
    melee:
      - Scything talons | 5 | 3+ | 4/5
    abilities:
      - name: Instinctive Behaviour
        text: >-
          Its weapons have Lethal 5+ when it shoots, fights or retaliates against an enemy that is
          wounded or has used Fall Back this turning point.

  - name: Wrecker
    apl: 3
    move: 7"
    save: 4+
    wounds: 20
    base: 40
    keywords: [RAVENER, GREAT DEVOURER, TYRANID, WRECKER]
    ranged:
      - Bone mace | 4 | 3+ | 3/4 | Range 3", Piercing 1, Silent
    melee:
      - Scything talons & crushing claws | 5 | 3+ | 4/5 | Crush
    abilities:
      - name: Reinforced Carapace
        text: It takes 1 less damage from any Normal or Critical Dmg that is at least 4.
