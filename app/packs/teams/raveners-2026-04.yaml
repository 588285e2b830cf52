name: Raveners
version: "2026-04"
faction: Tyranids
accent: "#9a2f9e"
aliases: [Ravener]
prefixes: [Ravener]
archetypes: [Seek & Destroy, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of May 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Five big, fast hunters extend a tunnel across the killzone, burst out to fight and burrow away
  again.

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
    tokens: [{name: Underground, held_by: friendly}]
    text: >-
      Before the battle, set up your first two operatives as usual. You can set up any of the others
      underground, to one side of the killzone. An underground operative still activates and
      counteracts in the Firefight phase, but Burrow is the only action it can perform. Any
      operative that is underground when the battle ends is incapacitated.
  - name: Burrow
    ap: 1
    text: >-
      A friendly RAVENER can perform this action while underground or on your TUNNEL, but not while
      carrying a marker.

      If it is underground, set it up on your TUNNEL where it can be placed, even in an enemy's
      control range. It has -2" Move for the rest of that activation or counteraction.

      If it is on your TUNNEL, remove it from the killzone. It is now underground.
  - name: Tunnel
    text: >-
      You have five Tunnel markers, numbered 0 to 4, which go on the killzone floor. When the Set Up
      Operatives step ends, place marker 0 touching your killzone edge and wholly within your drop
      zone. In each of turning points 1 to 4, you can use a STRATEGIC GAMBIT to place the next
      marker wholly within 5" of the one before.

      Your TUNNEL is those markers and the area between each marker and the next in number. An
      operative is on your TUNNEL if it touches one of the markers or stands on such an area.

      With the close quarters rules (as in Tomb World), you can measure your TUNNEL and the distance
      between its markers through Wall terrain. With hazardous areas (as in Bheta-Decima), any part
      of a Tunnel marker that touches such an area counts as hazardous for Restricted Movement.
  - name: Predatory Instincts
    text: >-
      Each friendly RAVENER can Fight twice in its activation, and can counteract whatever its
      order.

      When a RAVENER counteracts, you can change its order first. You can also change its order
      instead of performing an action, which still uses its counteraction for the turning point. In
      a counteraction in which it performs no mission action, it can also Burrow for free.

weapon_rules:
  - name: Crush
    odds: [{always: true, uncounted: true}]
    text: >-
      Each time you strike with this weapon, roll off with your opponent. Add 1 to your roll if the
      enemy's Wounds stat is 9 or less. If you win, that enemy takes extra damage equal to the
      difference between the results, up to 3.
  - name: Poison
    tokens: [{name: Poison, held_by: either}]
    text: >-
      An operative that takes damage from any of this weapon's critical successes in the Resolve
      Attack Dice step gains one of your Poison tokens, unless it has one. An operative with your
      Poison token takes D3 damage each time it is activated.

weapon_aliases:
  Venom blast: Venom bolt

ploys:
  - name: Death from Below
    kind: strategy
    odds:
      - {combines: true, label: After Burrow, during: [fighting], add_rules: [Balanced]}
      - {label: On your Tunnel, during: [fighting], add_rules: [Ceaseless]}
    text: >-
      When a friendly RAVENER is fighting, its melee weapons have Balanced if it has performed
      Burrow in this activation or counteraction. They have Ceaseless if it is on your TUNNEL.
  - name: Whipcord Emergence
    kind: strategy
    odds:
      - {combines: true, label: After Burrow, defence_reroll: balanced}
      - {label: On your Tunnel, defence_reroll: relentless}
    text: >-
      When a friendly RAVENER is shot, you can re-roll one defence die if that RAVENER has performed
      Burrow this turning point. If it is on your TUNNEL, you can re-roll any of your defence dice.
  - name: Writhe Out of Sight
    kind: strategy
    text: >-
      One friendly RAVENER in the killzone can Burrow for free now. If it is within 2" of your
      TUNNEL, it can first Fall Back or Reposition for free.
  - name: Tunnel Lurkers
    kind: strategy
    text: >-
      A friendly RAVENER on your TUNNEL is in cover while it is more than 2" from the active
      operative. This counts as cover from Light terrain, so Seek Light and Vantage terrain work
      against it.
  - name: Slithering Evasion
    kind: firefight
    text: >-
      Use this before or after an action in a friendly RAVENER's activation or counteraction. For
      that activation or counteraction, Fall Back costs that RAVENER 1 less AP. It can also Charge
      while in an enemy's control range, and leave that control range to do so. The other
      requirements of a Charge still apply.
  - name: Subterranean Horror
    kind: firefight
    odds: [{during: [retaliating], strikes_first: true}]
    text: >-
      Use this when an enemy performs the Fight action and selects a friendly RAVENER on your
      TUNNEL. In that sequence, you resolve the first attack die instead of the attacker.
  - name: Burrowing Strike
    kind: firefight
    text: >-
      Use this when a friendly RAVENER performs Burrow, just before you remove it or just after you
      set it up. Each enemy in its control range takes D3+1 damage (roll for each). You can't use
      this ploy in the Strategy phase. A FELLTALON can't use both this ploy and Toxic Lunge in one
      activation or counteraction.
  - name: Death Frenzy
    odds: [{during: [fighting, retaliating], uncounted: true}]
    kind: firefight
    text: >-
      Use this when a friendly RAVENER is incapacitated, before you remove it. Each enemy in its
      control range takes D3 damage (roll for each). The damage is 2D3 instead if that RAVENER is a
      VENOMSPITTER whose Distend Dorsal Sac is in effect.

equipment:
  - name: Chromatospore Camouflage
    odds: [{always: true, extra_cover_saves: 1}]
    text: >-
      When a friendly RAVENER is shot and you can retain a cover save, you can retain one more. This
      isn't cumulative with the improved cover saves from Vantage terrain.
  - name: Acid Blood
    odds: [{always: true, uncounted: true, during: [fighting, retaliating]}]
    text: >-
      While a friendly RAVENER fights or retaliates, roll a D6 each time an attack die damages it.
      On a 5+, the enemy in that sequence takes 1 damage.
  - name: Metamorphic Flesh
    text: Each time you activate a friendly RAVENER, restore up to D3 of its lost wounds.
  - name: Heightened Senses
    once_per: battle
    text: >-
      Once per battle, you can re-roll your die after the initiative roll-off. You can do so only if
      a friendly RAVENER is underground and an enemy is within 5" of your TUNNEL.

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
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 3", aura: true, enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 3", uncounted: true, aura: true, during: [shooting]}
        text: >-
          An enemy within 3" of this operative pays 1 more AP for Pick Up Marker and mission
          actions, and your opponent can't re-roll its attack or defence dice. If any such enemy
          contests a marker, your opponent's total APL for control of that marker counts as 1 lower.
          This is cumulative with changes to APL.
      - name: Synaptic Link
        text: >-
          You can use this STRATEGIC GAMBIT unless this operative is incapacitated. Roll a D6. If
          the roll is at least twice the turning point's number, you gain 1CP. If the roll is lower
          than the turning point's number, this operative takes damage equal to the roll. Any other
          roll does nothing.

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
          Select an enemy within 2" of this operative. That enemy takes D3+2 damage and gains one of
          your Poison tokens, unless it has one. This operative can also perform this action while
          underground; it then selects an enemy on your TUNNEL instead.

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
          Once per turning point, in the Firefight phase, you can interrupt after an action in which
          an enemy moves more than 2" and ends within 2" of your TUNNEL. This operative must be
          underground. Activate it if it is ready; otherwise counteract with it, if it hasn't
          counteracted this turning point.

          This operative must then shoot or fight that enemy, and can't attack another until it has.
          If that is impossible, its activation or counteraction is cancelled and this rule counts
          as unused. Afterwards, that enemy continues its own activation or counteraction if it can.
      - name: Hypersensory Hunter
        text: >-
          After this operative performs Burrow, it can Charge with a Conceal order in the same
          activation or counteraction.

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
        odds: [{weapons: [Venom bolt], add_attacks: 1, add_rules: [Lethal 5+]}]
        text: >-
          Both profiles of this operative's venom bolt gain +1 Atk and Lethal 5+, and lose Range 8".
          This lasts until this operative has shot with the venom bolt, performs Burrow or repeats
          this action.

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
        odds:
          - {always: true, against: {wounded: true}, add_rules: [Lethal 5+]}
          - {label: Enemy Fell Back, add_rules: [Lethal 5+]}
        text: >-
          This operative's weapons have Lethal 5+ when it shoots, fights or retaliates against an
          enemy that is wounded, or that has performed Fall Back this turning point.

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
        odds: [{always: true, reduce_normal_from: 4, reduce_critical_from: 4}]
        text: This operative takes 1 less damage from Normal or Critical Dmg of 4 or more.
