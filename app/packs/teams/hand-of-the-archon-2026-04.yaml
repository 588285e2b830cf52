name: Hand of the Archon
aliases: [HotA, Kabalites]
version: "2026-04"
faction: Aeldari
accent: "#17857a"
search_words: [Drukhari, Dark Eldar]
prefixes: [Kabalite]
archetypes: [Seek & Destroy, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of May and July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Fast, fragile raiders earn Pain tokens by hurting enemies, and spend them on extra actions and
  healing.
notes:
  - A kill team can have at most two darklight weapons (blast pistol, blaster and dark lance).
  - To put the Assassin's Omen on an enemy, leave it off your roster and pick at the table.

selection:
  slots:
    - {count: 1, from: [Archsybarite]}
    - count: 8
      name: operatives besides the ARCHSYBARITE
      from: [Agent, Crimson Duellist, Disciple of Yaelindra, Elixicant, Flayer, Gunner, Heavy Gunner,
             Skysplinter Assassin]
  repeatable: [Agent]
  limits:
    - {name: darklight weapons, weapons: [Blast pistol, Blaster, Dark lance], max: 2}

ready_made:
  operatives:
    - Archsybarite with Blast pistol, Venom blade
    - Agent
    - Crimson Duellist
    - Disciple of Yaelindra
    - Elixicant
    - Flayer
    - Gunner with Blaster
    - Heavy Gunner with Splinter cannon
    - Skysplinter Assassin
  equipment: [Chain Snare, Wicked Blades, Toxin Coating, Refined Poison]

choices:
  - name: Combat Drug
    needs: [Elixicant]
    options:
      - name: Painbringer
        odds: [{always: true, shrug_normal_on: 6, shrug_critical_on: 6}]
        text: >-
          Roll a D6 each time an attack die inflicts 3 or more damage on an operative with this
          drug. On a 6, that operative takes 1 less damage.
        effects: &on-every-card
          - {listed: true}
      - name: Adrenalight
        text: >-
          In the Ready step of each Strategy phase, you can give a Pain token to one friendly
          operative that has this drug.
        effects: *on-every-card
      - name: Hypex
        text: While an operative with this drug is injured, you can ignore the penalty to its Move.
        effects: *on-every-card
  - name: Omen
    each: {excluding: [Skysplinter Assassin]}
    needs: [Skysplinter Assassin]
    one_operative: true
    optional: true
    options:
      - name: Assassin's Omen
        odds: [{always: true, uncounted: true}]
        text: You can re-roll any 1s on this operative's attack and defence dice.

faction_rules:
  - name: Power from Pain
    tokens: [{name: Pain, held_by: friendly, most: 99}]
    text: >-
      After a friendly operative performs an action, it gains a Pain token if, during that action,
      an enemy became injured or was incapacitated. It gains two instead if an incapacitated enemy
      had a Wounds stat of 12 or more.

      An operative can spend one of its own Pain tokens on an invigoration: Dark Animus, Accelerated
      Rejuvenation, Vitalised Surge or Stimulated Senses. In each activation or counteraction, you
      can use Stimulated Senses once and one other invigoration once.
  - name: Dark Animus
    text: >-
      A friendly operative can spend a Pain token on this invigoration in its activation, before or
      after an action. It has +1 APL until its next activation starts.
  - name: Accelerated Rejuvenation
    text: >-
      A friendly operative can spend a Pain token on this invigoration in its activation or
      counteraction, before or after an action. It regains up to D3+1 lost wounds.
  - name: Vitalised Surge
    text: >-
      A friendly operative can spend a Pain token on this invigoration after an enemy that it
      incapacitated is removed. Your operative can immediately Dash for free, even if an earlier
      action would prevent that.
  - name: Stimulated Senses
    odds:
      - {add_rules: [Ceaseless], defence_reroll: ceaseless}
      - {weapon_rules: [Ceaseless], uncounted: true}
    text: >-
      A friendly operative can spend a Pain token on this invigoration after you roll its attack or
      defence dice. Name one number, and re-roll any of those dice that show it.
  - name: Rifles
    odds: [{label: Hasn't moved, weapons: [Splinter rifle], add_rules: [Accurate 1]}]
    text: >-
      A friendly operative's splinter rifle has Accurate 1 in its activation, as long as that
      operative hasn't yet performed Charge, Fall Back or Reposition in that activation. It can
      still perform those actions after shooting.
    effects:
      - {weapons: [Splinter rifle], listed: true}

weapon_rules:
  - name: Flay
    text: >-
      The first time in each sequence that you strike with a critical success from this weapon, you
      can give a Pain token to one friendly operative within 6" of the weapon's user.
  - name: Stinger
    text: >-
      When this weapon incapacitates an enemy, each other operative within 2" of that enemy and
      visible to it takes D3 damage (roll for each) before that enemy is removed. Do the same for
      each operative that this damage incapacitates.
  - name: Tangle
    odds: [{always: true, blocks: 2}]
    text: >-
      When an operative fights or retaliates with this weapon, each of your blocks can stop two
      unresolved successes instead of one.

ploys:
  - name: Blade Artists
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Rending]}]
    text: All your operatives' melee weapons gain Rending.
  - name: Merciless Sadists
    kind: strategy
    odds: [{during: [shooting, fighting], against: {wounded: true}, add_rules: [Balanced]}]
    text: A friendly operative's weapons have Balanced when it shoots or fights a wounded enemy.
  - name: From Darkness, Death
    kind: strategy
    odds: [{during: [shooting, fighting], normals_to_crits: 1}]
    text: >-
      When you activate a friendly operative, before you give it an order, you can select an enemy
      for which that operative isn't a valid target. The first time your operative shoots or fights
      that enemy in this activation, you can retain one normal success as a critical success.
  - name: Denizens of Night
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      When an enemy shoots a friendly operative that is more than 2" from every enemy, you can
      re-roll one defence die if Heavy or Light terrain is intervening, or if any of your
      operative's base is under Vantage terrain.
  - name: Cruel Deception
    kind: firefight
    text: >-
      Use this before or after an action in a friendly operative's activation. Fall Back costs that
      operative 1 less AP in that activation.
  - name: Devious Scheme
    kind: firefight
    text: >-
      Use this after your opponent uses a firefight ploy that didn't cost 0CP. Their next use of
      that ploy costs 1CP more. You can't use Devious Scheme again until they have paid that extra
      CP.
  - name: Heinous Arrogance
    kind: firefight
    text: Use this on your turn to activate an operative. You can skip that activation.
  - name: Prey on the Wounded
    kind: firefight
    odds: [{during: [shooting, fighting], against: {wounded: true}, add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly operative that is shooting or fighting a
      wounded enemy. You can re-roll any of those dice.

equipment:
  - name: Chain Snare
    text: >-
      You can use this when an enemy would Fall Back from the control range of a friendly operative
      that has no other enemy in its control range. Roll two D6, or only one if the enemy's Wounds
      stat is higher than your operative's. On any 4+, that enemy can't Fall Back in this activation
      or counteraction (it spends no AP), and you can't use Chain Snare again this turning point.
  - name: Wicked Blades
    text: Each friendly operative's array of blades has +1 Atk.
    effects:
      - {weapons: [Array of blades], add_attacks: 1}
  - name: Toxin Coating
    once_per: turning point
    uses: 2
    aliases: [Toxic Coating]
    odds: [{weapon_kind: melee, add_rules: [Lethal 5+]}]
    text: >-
      Up to twice per turning point, when you select a melee weapon for a friendly operative to
      fight or retaliate with, you can give that weapon Lethal 5+ for the sequence.
  - name: Refined Poison
    once_per: turning point
    uses: 2
    odds:
      - weapons: [Shardcarbine, Splinter cannon, Splinter pistol, Splinter rifle, Stinger pistol]
        add_normal_damage: 1
    text: >-
      Up to twice per turning point, when you select a friendly operative's weapon for a Shoot
      action, you can give that weapon +1 Normal Dmg for the action. It must be a splinter pistol,
      splinter rifle, splinter cannon, shardcarbine or stinger pistol.
    effects:
      - weapons: [Shardcarbine, Splinter cannon, Splinter pistol, Splinter rifle, Stinger pistol]
        line: >-
          Twice per turning point, a splinter weapon, shardcarbine or stinger pistol has +1 Normal
          Dmg for one Shoot action.

operatives:
  - name: Archsybarite
    apl: 2
    move: 7"
    save: 4+
    wounds: 9
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, LEADER, ARCHSYBARITE]
    ranged:
      - Blast pistol | 4 | 3+ | 3/4 | Range 8", Piercing 2
      - Splinter pistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
      - Splinter rifle | 4 | 3+ | 2/4 | Lethal 5+
    melee:
      - Agoniser | 4 | 3+ | 3/5 | Brutal, Lethal 5+, Shock
      - Array of blades | 3 | 3+ | 3/4
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
      - Venom blade | 4 | 3+ | 4/5 | Lethal 4+
    options:
      - Blast pistol; Venom blade
      - Splinter pistol; Venom blade or Agoniser or Power weapon
      - Splinter rifle; Array of blades
    abilities:
      - name: Cunning
        text: >-
          While this operative is in the killzone, you gain 1CP in each Gambit step in which you
          pass at your first chance. Using a STRATEGIC GAMBIT from the mission pack doesn't prevent
          this.
      - name: Torturous Vision
        text: >-
          Once in each of its activations, if this operative has no Pain tokens when it performs
          Shoot or Fight, it can gain one when you select the enemy to attack.

  - name: Agent
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, AGENT]
    ranged:
      - Splinter rifle | 4 | 3+ | 2/4 | Lethal 5+
    melee:
      - Array of blades | 3 | 3+ | 3/4
    abilities:
      - name: Sadistic Competition
        once_per: turning point
        text: >-
          Once per turning point, when a friendly operative gains a Pain token, you can also give a
          Pain token to one friendly AGENT that has none.

  - name: Crimson Duellist
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, CRIMSON DUELLIST]
    ranged:
      - Splinter pistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
    melee:
      - Razorflail | 4 | 2+ | 4/5 | Brutal, Tangle
    abilities:
      - name: Brutal Display
        once_per: turning point
        text: >-
          Once per turning point, this operative can make an example of an enemy that it
          incapacitates in its control range. One enemy witness of your choice then can't perform
          mission actions or Pick Up Marker, or control markers, until the next turning point
          starts.

          A witness is any other enemy that is within 6" of this operative and visible to it, or
          within 6" of the victim and visible to the victim.
      - name: Crimson Duellist
        text: This operative can Fight twice in its activation.

  - name: Disciple of Yaelindra
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, DISCIPLE OF YAELINDRA]
    ranged:
      - Stinger pistol | 4 | 3+ | 3/5 | Range 8", Lethal 5+, Stinger
    melee:
      - Array of blades | 3 | 3+ | 3/4
    abilities:
      - name: Torment Grenade
        tokens: [{name: Poison, held_by: either}]
        ap: 1
        text: >-
          Select an enemy within 6" of this operative and visible to it. That enemy and every other
          operative within 1" of it each take a poison test: roll a D6, adding 1 for a Save of 4+ or
          worse. On a 3+, the tested operative takes D3 damage and gains one of your Poison tokens,
          unless it has one. An operative with your Poison token takes D3 damage each time it is
          activated. This operative can't perform this action while in an enemy's control range.

  - name: Elixicant
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, ELIXICANT]
    ranged:
      - Splinter rifle | 4 | 3+ | 2/4 | Lethal 5+
      - Stim-needler | 4 | 3+ | 0/0 | Range 3", Lethal 3+, Stun
    melee:
      - Array of blades | 3 | 3+ | 3/4
    abilities:
      - name: Combat Drugs
        text: >-
          If you select this operative for deployment, choose a COMBAT DRUG when the Select
          Operatives step ends. All friendly operatives have that drug for the battle.

          Painbringer: roll a D6 each time an attack die inflicts 3 or more damage on the operative.
          On a 6, it takes 1 less.

          Adrenalight: in each Ready step, you can give a Pain token to one friendly operative with
          this drug.

          Hypex: you can ignore the penalty to the operative's Move for being injured.
      - name: Administer Drug
        ap: 1
        text: >-
          Select a friendly operative within 3" of this operative and visible to it. The selected
          operative either regains up to 2D3 lost wounds, or swaps its COMBAT DRUG for another for
          the rest of the battle. This operative can't perform this action while in an enemy's
          control range.

  - name: Flayer
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, FLAYER]
    melee:
      - Pain sculptors | 4 | 3+ | 4/5 | Ceaseless, Flay
    abilities:
      - name: Insensible to Pain
        odds: [{always: true, reduce_normal_from: 3, reduce_critical_from: 3}]
        text: This operative takes 1 less damage from Normal or Critical Dmg of 3 or more.

  - name: Gunner
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, GUNNER]
    ranged:
      - Blaster | 4 | 3+ | 4/5 | Piercing 2
      - Shredder | 4 | 3+ | 4/5 | Rending, Torrent 2"
    melee:
      - Array of blades | 3 | 3+ | 3/4
    options:
      - Blaster or Shredder

  - name: Heavy Gunner
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, HEAVY GUNNER]
    ranged:
      - Dark lance | 4 | 3+ | 6/7 | Heavy (Dash only), Piercing 2
      - Splinter cannon (focused) | 5 | 3+ | 3/5 | Heavy (Dash only), Lethal 5+
      - Splinter cannon (sweeping) | 4 | 3+ | 3/5 | Heavy (Dash only), Lethal 5+, Torrent 1"
    melee:
      - Array of blades | 3 | 3+ | 3/4
    options:
      - Splinter cannon or Dark lance

  - name: Skysplinter Assassin
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [HAND OF THE ARCHON, AELDARI, DRUKHARI, SKYSPLINTER ASSASSIN]
    ranged:
      - Razorwing | 4 | 4+ | 1/2 | Saturate, Seek, Silent
      - Shardcarbine | 4 | 2+ | 2/2 | Devastating 2, Lethal 5+
    melee:
      - Array of blades | 3 | 3+ | 3/4
    abilities:
      - name: Merciless Hunter
        text: >-
          In an activation in which this operative doesn't perform Mark, it can Shoot twice. Exactly
          one of those two actions must use the razorwing.
      - name: Omen
        tokens: [{name: Omen, held_by: either}]
        odds: [{label: On an enemy, aura: true, uncounted: true}]
        text: >-
          When you select equipment, you can secretly select an enemy or another friendly operative;
          reveal which along with your equipment. If it is an enemy, your opponent must re-roll 6s
          on its attack and defence dice. If it is friendly, you can re-roll any 1s on its attack
          and defence dice.
      - name: Mark
        tokens: [{name: Mark, held_by: enemy, resets: true}]
        ap: 1
        odds: [{never_obscured: true}]
        text: >-
          Select an enemy visible to this operative. For the rest of the turning point, each time
          this operative shoots that enemy, you can give this operative's ranged weapons Seek Light
          and stop that enemy being obscured. This operative can't perform this action while in an
          enemy's control range.
