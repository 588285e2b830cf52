name: Hand of the Archon
version: "2026-04"
faction: Aeldari
search_words: [Drukhari, Dark Eldar]
prefixes: [Kabalite]
archetypes: [Seek & Destroy, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - The darklight weapons are the blast pistol, blaster and dark lance. A kill team can have two.
  - To put the Assassin's Omen on an enemy, leave it off your roster and pick at the table.
  - It is unconfirmed that Cunning needs the ARCHSYBARITE in the killzone.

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
        text: >-
          Roll a D6 each time an attack die deals 3 or more damage to an operative with this drug.
          On a 6, it takes 1 less.
        effects: &on-every-card
          - {listed: true}
      - name: Adrenalight
        text: STRATEGIC GAMBIT. Give a Pain token to one friendly operative with this drug.
        effects: *on-every-card
      - name: Hypex
        text: Being injured needn't change the Move of an operative with this drug.
        effects: *on-every-card
  - name: Omen
    each: {excluding: [Skysplinter Assassin]}
    needs: [Skysplinter Assassin]
    one_operative: true
    optional: true
    options:
      - name: Assassin's Omen
        text: You can re-roll any 1s on this operative's attack and defence dice.

faction_rules:
  - name: Power from Pain
    text: >-
      After each of its actions, a friendly operative gains a Pain token if an enemy became injured
      and survived, or was incapacitated, in that action. An incapacitated enemy with a Wounds stat
      of 12 or more gives two instead.

      An operative spends a token of its own on an invigoration: Dark Animus, Accelerated
      Rejuvenation, Vitalised Surge or Stimulated Senses. Each activation or counteraction allows
      you one use of Stimulated Senses and one of any other invigoration.
  - name: Dark Animus
    text: >-
      Invigoration, before or after an action in the operative's activation. It has +1 APL until its
      next activation starts.
  - name: Accelerated Rejuvenation
    text: >-
      Invigoration, before or after an action in the operative's activation or counteraction.
      Restore D3+1 of its lost wounds.
  - name: Vitalised Surge
    text: >-
      Invigoration, once an enemy that the operative incapacitated has been removed. It can at once
      Dash for free, even if an earlier action would bar that.
  - name: Stimulated Senses
    text: >-
      Invigoration, after you roll the operative's attack or defence dice. Name one number: you can
      re-roll any dice that show it.
  - name: Rifles
    text: >-
      A friendly operative's splinter rifle has Accurate 1 when shot in an activation with no
      Charge, Fall Back or Reposition so far. Those actions can still follow the shot.
    effects:
      - {weapons: [Splinter rifle], listed: true}

weapon_rules:
  - name: Flay
    text: >-
      On your first critical strike with this weapon in each sequence, you can give a Pain token to
      one friendly operative within 6" of its user.
  - name: Stinger
    text: >-
      An enemy that this weapon incapacitates bursts before it is removed: every other operative
      within 2" of it and visible to it takes D3 damage, rolled for each. Any operative that this
      incapacitates bursts in turn.
  - name: Tangle
    text: >-
      Fighting or retaliating with this weapon, each of your blocks can stop two unresolved
      successes, not one.

ploys:
  - name: Blade Artists
    kind: strategy
    text: All your operatives' melee weapons gain Rending.
  - name: Merciless Sadists
    kind: strategy
    text: Your operatives' weapons have Balanced when shooting or fighting a wounded enemy.
  - name: From Darkness, Death
    kind: strategy
    text: >-
      As you activate a friendly operative, before giving its order, you can pick an enemy for which
      it is not a valid target. The first time in that activation that it shoots or fights that
      enemy, you can retain one normal success as critical.
  - name: Denizens of Night
    kind: strategy
    text: >-
      You can re-roll one defence die when an enemy shoots a friendly operative that has no enemy
      within 2", provided that Heavy or Light terrain intervenes or its base is at least partly
      under Vantage terrain.
  - name: Cruel Deception
    kind: firefight
    text: >-
      Use before or after an action in a friendly operative's activation. Fall Back costs it 1 less
      AP in that activation.
  - name: Devious Scheme
    kind: firefight
    text: >-
      Use after your opponent uses a firefight ploy that didn't cost 0CP. Their next use of it costs
      1CP more. Until they have paid that, you can't use Devious Scheme again this battle.
  - name: Heinous Arrogance
    kind: firefight
    text: Use when you are due to activate an operative. You can pass up that activation.
  - name: Prey on the Wounded
    kind: firefight
    text: >-
      Use after rolling attack dice for a friendly operative that shoots or fights a wounded enemy.
      Any or all of them can be re-rolled.

equipment:
  - name: Chain Snare
    text: >-
      When an enemy is about to Fall Back from the control range of a friendly operative that has no
      other enemy in its control range, you can roll two D6, or just one if the enemy's Wounds stat
      is higher than your operative's. Any 4+ bars its Fall Back for that activation or
      counteraction, with no AP spent. After a success, the snare is used up for the turning point.
  - name: Wicked Blades
    text: Each friendly operative's array of blades has +1 Atk.
    effects:
      - {weapons: [Array of blades], add_attacks: 1}
  - name: Toxin Coating
    once_per: turning point
    uses: 2
    aliases: [Toxic Coating]
    text: >-
      Twice per turning point, as you pick a friendly operative's melee weapon to fight or
      retaliate, you can give it Lethal 5+ for the sequence.
  - name: Refined Poison
    once_per: turning point
    uses: 2
    text: >-
      Twice per turning point, as you pick a friendly operative's weapon to Shoot, you can give it
      +1 Normal Dmg for the action. It must be a splinter pistol, rifle or cannon, a shardcarbine or
      a stinger pistol.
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
          While it is in the killzone, you gain 1CP in each Gambit step where you pass at your first
          chance. Gambits from the mission pack don't count against this.
      - name: Torturous Vision
        text: >-
          Once in each of its activations, if it performs Shoot or Fight with no Pain tokens, it can
          gain one as you pick the enemy to attack.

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
          Once per turning point, as any friendly operative gains a Pain token, you can give one to
          a friendly AGENT that has none.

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
          Once per turning point, on incapacitating an enemy in its control range, you can pick
          another enemy that it or its victim can see within 6". Until the next turning point
          starts, that enemy controls no markers and is barred from Pick Up Marker and mission
          actions.
      - name: Crimson Duellist
        text: It can Fight twice in its activation.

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
        ap: 1
        text: >-
          Pick a visible enemy within 6". Roll a D6 (a poison test) for it and for every other
          operative within 1" of it, at +1 for a Save of 4+ or worse. A 3+ deals D3 damage and gives
          that operative your Poison token, one at most. With the token, it takes D3 damage each
          time it is activated. Not while this operative is in an enemy's control range.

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
          If you deploy it, pick a COMBAT DRUG as the Select Operatives step ends. All your
          operatives have that drug for the battle.

          Painbringer: roll a D6 each time an attack die deals the operative 3 or more damage; on a
          6, it takes 1 less.

          Adrenalight: as a STRATEGIC GAMBIT, give a Pain token to one friend with this drug.

          Hypex: being injured needn't change the operative's Move.
      - name: Administer Drug
        ap: 1
        text: >-
          Pick a friendly operative that this one can see within 3". Either restore 2D3 of its lost
          wounds, or swap its COMBAT DRUG for another for the rest of the battle. Not while this
          operative is in an enemy's control range.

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
        text: It takes 1 less damage from any Normal or Critical Dmg that is at least 3.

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
          It can Shoot twice in an activation without Mark, using the razorwing for exactly one of
          the two.
      - name: Omen
        text: >-
          Along with your equipment, you can secretly pick an enemy or another friendly operative,
          and reveal the pick with that equipment. On that operative's attack and defence dice, an
          enemy must re-roll its 6s, or a friend can re-roll any of its 1s.
      - name: Mark
        ap: 1
        text: >-
          Pick an enemy visible to this operative. Each time this operative shoots it for the rest
          of the turning point, you can give the shot Seek Light and stop that enemy being obscured.
          Not while in an enemy's control range.
