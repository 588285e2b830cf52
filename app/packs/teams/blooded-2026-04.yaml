name: Blooded
version: "2026-04"
faction: Chaos
accent: "#8f3b32"
search_words: [Traitor Guard]
prefixes: [Traitor]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, ploys and equipment as of July 2026.
checked: 2026-12-31
classified: false
playstyle: A horde of traitor soldiers that grows more accurate as blood is spilled on either side.

selection:
  slots:
    - {count: 1, from: [Chieftain]}
    - count: 9
      name: specialists or TROOPERS
      from: [Brimstone Grenadier, Butcher, Commsman, Corpseman, Flenser, Gunner, Sharpshooter, Thug,
             Trench Sweeper, Trooper]
    - count: 4
      name: support (ENFORCER, OGRYN or TROOPERS)
      from: [Enforcer, Ogryn, Trooper]
  repeatable: [Gunner, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}
    - {name: GUNNERS and SHARPSHOOTER combined, operatives: [Gunner, Sharpshooter], max: 3}
    # Two plasma guns are already caught as a repeated loadout.
    - name: plasma weapons
      weapons: [Plasma pistol, Plasma gun]
      max: 1
      when: {weapons: [Plasma pistol]}

ready_made:
  operatives:
    - Chieftain with Autopistol, Power weapon
    - Brimstone Grenadier
    - Butcher
    - Commsman
    - Corpseman
    - Flenser
    - Gunner with Meltagun
    - Gunner with Plasma gun
    - Sharpshooter
    - Trench Sweeper
    - Enforcer
    - Ogryn
  equipment: [Chaos Sigil, Symbols of Bloody Worship, Wicked Blades, Light Barricades]

faction_rules:
  - name: Blooded
    counters: [{name: Unassigned Blooded tokens}]
    tokens:
      - {name: Blooded, held_by: friendly}
      - {name: Gaze of the Gods, held_by: friendly, resets: true}
    odds:
      - {label: With a token, add_rules: [Accurate 1]}
      - {label: Gaze of the Gods, add_rules: [Accurate 1]}
      - {label: Gaze of the Gods, during: [shooting, fighting, retaliating], uncounted: true}
    text: >-
      You gain a Blooded token in each Ready step. In each turning point, you gain one more for the
      first enemy incapacitated, and one more for the first friendly operative incapacitated within
      6" of an enemy.

      STRATEGIC GAMBIT. Give any of your unassigned tokens to friendly BLOODED operatives, each of
      which can hold one. If at least four friendly operatives in the killzone then hold one, you
      can put one of them under the GAZE OF THE GODS for this turning point.

      An operative with a token has Accurate 1 on its weapons. If it is under the GAZE OF THE GODS,
      the success that you retain through Accurate 1 can be a critical success.

choices:
  - name: Regular Dosage
    each: {excluding: [Corpseman]}
    needs: [Corpseman]
    one_operative: true
    optional: true
    options:
      - name: Enraged
        text: This operative's melee weapons have Relentless.
        effects:
          - {weapon_kind: melee, add_rules: [Relentless]}
      - name: Fortified
        odds: [{always: true, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          Roll a D6 for each attack die that deals 3 or more damage to this operative. On a 5+, that
          die deals 1 less damage.

ploys:
  - name: Glory Kill
    tokens: [{name: Glory Kill, held_by: enemy, resets: true}]
    kind: strategy
    odds:
      - {label: Without a token, add_rules: [Ceaseless]}
      - {label: With a token, add_rules: [Relentless]}
    text: >-
      Pick an enemy. For this turning point, a friendly BLOODED operative's weapons have Ceaseless
      when it shoots, fights or retaliates against that enemy. They have Relentless instead if your
      operative has a Blooded token.
  - name: Reckless Aspirant
    kind: strategy
    odds:
      - {label: Without a token, during: [shooting, fighting], add_rules: [Accurate 1]}
      - {label: With a token, add_rules: [Punishing]}
    text: >-
      This ploy helps each friendly BLOODED operative that is wholly within your opponent's
      territory. If the operative has a Blooded token, its weapons have Punishing. If it has none,
      its weapons have Accurate 1 when it shoots or fights.
  - name: Malevolent Grit
    kind: strategy
    odds: [{during: [shot], defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die when a friendly BLOODED is shot, if it holds a Blooded token
      or is wholly within your opponent's territory.
  - name: Bitter Demise
    kind: strategy
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Each time a friendly BLOODED operative is incapacitated, roll a D3 before you remove it. You
      need a 3, or a 2+ if it has a Blooded token. If you succeed, one enemy that is visible to your
      operative and within 2" takes damage equal to the roll.
  - name: Callous Disregard
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly BLOODED operative's Shoot action. You can pick
      an enemy even if other friendly BLOODED operatives are in that enemy's control range. In that
      action, each attack die that you discard as a fail deals damage equal to its result to a
      friendly operative of your choice in the target's control range.
  - name: Moment of Repute
    kind: firefight
    text: >-
      Use before or after an action in the activation of a friendly BLOODED under the GAZE OF THE
      GODS. It has +1 APL for the rest of that activation.
  - name: Reward Earned
    kind: firefight
    text: >-
      Use when a friendly BLOODED with a Blooded token incapacitates an enemy within 2" of it. Gain
      another Blooded token.
  - name: Dark Favour
    kind: firefight
    text: >-
      Use when a friendly BLOODED operative with a Blooded token is picked as the target of a Shoot
      or Fight action. Pick another friendly BLOODED operative that is visible to the first and
      within 3". It becomes the target instead, even if it couldn't normally be picked. In a Fight,
      the new target counts as in the attacker's control range for the action. In a Shoot, it is in
      cover or obscured only if the first target was. The ploy does nothing against a ranged weapon
      with Blast or Torrent.

equipment:
  - name: Chaos Sigil
    free_ploys: [Reward Earned]
    text: You pay 0CP for Reward Earned.
  - name: Sinister Trophies
    odds: [{during: [shot, fighting, retaliating], uncounted: true}]
    text: >-
      An enemy can't re-roll attack dice showing 1 when it shoots, fights or retaliates against a
      friendly BLOODED that holds a Blooded token and is within 2" of that enemy.
  - name: Symbols of Bloody Worship
    text: >-
      A friendly BLOODED regains 1 wound at the end of each of its actions in which it damaged an
      enemy, unless it was incapacitated.
  - name: Wicked Blades
    text: >-
      All battle, every bayonet, bayonet & shield and improvised blade in your kill team has +1
      Normal Dmg and +1 Critical Dmg.
    effects:
      - weapons: [Bayonet, Bayonet & shield, Improvised blade]
        add_normal_damage: 1
        add_critical_damage: 1

weapon_rules:
  - name: Blood Offering
    text: >-
      When this weapon's user fights or retaliates with it, you gain a Blooded token for your first
      strike with a critical success in the sequence.
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      When this weapon's user fights or retaliates with it, each of your blocks can block two
      unresolved successes instead of one.
  - name: Stalk
    odds: [{add_rules: [Lethal 5+]}]
    text: >-
      This weapon has Lethal 5+ when its user fights or retaliates with Light or Heavy terrain in
      the user's control range.

operatives:
  - name: Chieftain
    aliases: [Chieftan]
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [BLOODED, CHAOS, LEADER, CHIEFTAIN]
    ranged:
      - Autopistol | 4 | 3+ | 2/3 | Range 8"
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Boltgun | 4 | 3+ | 3/4
      - Laspistol | 4 | 3+ | 2/3 | Range 8"
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Bayonet | 3 | 3+ | 2/3
      - Chainsword | 4 | 3+ | 4/5
      - Improvised blade | 4 | 3+ | 2/3
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Autopistol or Laspistol; Chainsword or Power weapon
      - Boltgun; Bayonet
      - Bolt pistol; Chainsword
      - Plasma pistol; Improvised blade
    abilities:
      - name: Blooded Icon
        once_per: turning point
        text: >-
          Once per turning point, you can take back the Blooded token of a friendly BLOODED that is
          incapacitated within 6" of this operative.
      - name: Lead With Strength
        odds: [{during: [shooting, fighting, retaliating], uncounted: true}]
        text: >-
          This operative counts as under the GAZE OF THE GODS while it holds a Blooded token, or
          while it is wholly within your opponent's territory.

  - name: Brimstone Grenadier
    aliases: [Grenadier]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, BRIMSTONE GRENADIER]
    ranged:
      - Diabolyk bomb | 4 | 3+ | 4/3 | Range 6", Blast 2", Devastating 2, Limited 1, Heavy (Reposition only), Piercing 1, Saturate
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Grenadier
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag and krak grenades (universal equipment), without
          spending your kill team's limited uses. When it does, their Hit improves by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your BRIMSTONE GRENADIER has its own, and spends none of these uses.
      - name: Explosive Demise
        odds: [{always: true, during: [fighting, retaliating], uncounted: true}]
        text: >-
          When this operative is incapacitated, before you remove it, you can roll two D6 (one if it
          is in an enemy's control range). On any 4+, every operative that is visible to this
          operative and within 2" takes D3+2 damage, or D6+2 if the diabolyk bomb hasn't been used
          in this battle. Roll the damage separately for each.

  - name: Butcher
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [BLOODED, CHAOS, BUTCHER]
    melee:
      - Power weapon & cleaver | 4 | 3+ | 4/6 | Ceaseless, Lethal 5+, Blood Offering
    abilities:
      - name: Unholy Sustenance
        text: >-
          When this operative incapacitates the enemy that it is fighting or retaliating against,
          this operative regains up to D3 lost wounds. This is cumulative with Symbols of Bloody
          Worship.

  - name: Commsman
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, COMMSMAN]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly BLOODED (not an OGRYN) that is visible to this operative
          and within 6". The one you pick has +1 APL until its next activation ends. This operative
          can't do this while in an enemy's control range.
      - name: Sacrilegious Actuation
        ap: 1
        text: >-
          You gain a Blooded token. This operative can do this only if it has a Blooded token and
          isn't in an enemy's control range.

  - name: Corpseman
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, CORPSEMAN]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
      - Stimm needle | 3 | 5+ | 1/4 | Lethal 5+
    abilities:
      - name: Regular Dosage
        text: >-
          As the Select Operatives step ends, you can give another friendly BLOODED the Enraged or
          Fortified stimm for the battle.
      - name: Stimms
        ap: 1
        text: >-
          Give one stimm to a friendly BLOODED in this operative's control range. No operative can
          get the same stimm twice in a battle. This operative can't do this while in an enemy's
          control range.
      - name: Stimm Rules
        tokens:
          - {name: Enraged, held_by: friendly}
          - {name: Fortified, held_by: friendly}
        odds:
          - {combines: true, label: Enraged, aura: true, weapon_kind: melee, add_rules: [Relentless]}
          - {label: Fortified, aura: true, shrug_normal_on: 5, shrug_critical_on: 5}
        text: >-
          Rejuvenated: the operative regains up to 2D3 lost wounds at once.

          Enraged: for the battle, the operative's melee weapons have Relentless.

          Fortified: for the battle, roll a D6 for each attack die that deals the operative 3 or
          more damage. On a 5+, that die deals 1 less damage.

  - name: Enforcer
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    selections: 2
    keywords: [BLOODED, CHAOS, ENFORCER]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Power fist | 4 | 4+ | 5/7 | Brutal
    abilities:
      - name: Gruelling Disciplinarian
        odds:
          - {always: true, ignore_injury: true}
          - {label: Within 6", aura: true, ignore_injury: true}
        text: >-
          Friendly BLOODED operatives within 6" of this operative can ignore what being injured does
          to their stats and their weapons' stats. One that is activated within 6" keeps this
          benefit for that whole activation.
      - name: Enforce
        ap: 1
        text: >-
          Pick another friendly BLOODED operative that is visible to this operative and within 3".
          The one you pick can at once perform a 1AP action for free, moving at most 2". A COMMSMAN
          can't perform Signal or Sacrilegious Actuation this way. This operative can't do this
          while in an enemy's control range.

  - name: Flenser
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, FLENSER]
    melee:
      - Skinning blades | 4 | 3+ | 3/4 | Ceaseless, Stalk
    abilities:
      - name: Wretched
        odds: [{always: true, last_strike: true}]
        text: >-
          This operative can Charge with a Conceal order. If it is incapacitated in a Fight action,
          you can use one unresolved success to strike the enemy in that fight before you remove
          this operative.

  - name: Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Bayonet | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Meltagun or Plasma gun

  - name: Ogryn
    apl: 2
    move: 6"
    save: 5+
    wounds: 16
    base: 40
    selections: 2
    keywords: [BLOODED, CHAOS, OGRYN]
    melee:
      - Power maul & mutant claw | 4 | 3+ | 5/6 | Rending, Shock
    abilities:
      - name: Avalanche of Muscle
        odds: [{during: [fighting], charge_d3_plus: 0}]
        text: >-
          When this operative ends a Charge move, you can deal D3 damage to one enemy in its control
          range.
      - name: Chem-enhanced
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}
        text: >-
          Enemies' Shock and Stun don't affect this operative, and you can ignore changes to its
          APL.
      - name: Brute
        text: >-
          While this operative has a Conceal order, Light terrain doesn't count as its cover when
          your opponent picks a valid target. It must still be visible to be picked, and it keeps
          any cover save.
      - name: Slow-witted
        text: >-
          This operative pays 1 more AP for Pick Up Marker and for mission actions other than
          Operate Hatch.

  - name: Sharpshooter
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, SHARPSHOOTER]
    ranged:
      - Long-las (mobile) | 4 | 3+ | 3/4
      - Long-las (stationary) | 4 | 2+ | 3/3 | Devastating 1, Heavy (Dash only), Silent
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Camo Cloak
        odds: [{always: true, during: [shot], extra_cover_saves: 1}]
        text: >-
          When this operative is shot and you can retain a cover save, you can retain one more. This
          isn't cumulative with the improved cover saves that Vantage terrain causes.
      - name: A Name Whispered in Blood
        tokens: [{name: Whispered Name, held_by: enemy}]
        odds:
          - {during: [shooting], add_rules: [Accurate 1], overrides: [Blooded]}
          - {during: [shooting], uncounted: true}
        text: >-
          STRATEGIC GAMBIT, in the first turning point only. Pick an enemy. Each time this operative
          shoots that enemy, this operative counts as having a Blooded token and as under the GAZE
          OF THE GODS.

  - name: Thug
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, THUG]
    melee:
      - Heavy club | 4 | 3+ | 4/4 | Brutal
    abilities:
      - name: Tough
        odds: [{always: true, reduce_normal_from: 3}]
        text: >-
          When this operative fights, retaliates or is shot, it takes 1 less damage from Normal Dmg
          of 3 or more.

  - name: Trench Sweeper
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 25
    keywords: [BLOODED, CHAOS, TRENCH SWEEPER]
    ranged:
      - Shotgun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Bayonet & shield | 3 | 3+ | 2/3 | Shield
    abilities:
      - name: Shielding
        odds: [{during: [shot], defence_reroll: relentless}]
        text: >-
          As you activate this operative, you can raise its shield until its next activation starts.
          While the shield is raised, this operative has -2" Move, and you can re-roll any of your
          defence dice when it is shot.

  - name: Trooper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [BLOODED, CHAOS, TROOPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must next activate another ready friendly TROOPER, if
          you have one. Your opponent activates after that, so this rule never gives more than two
          activations in a row.
