name: Blooded
version: "2026-04"
faction: Chaos
search_words: [Traitor Guard]
prefixes: [Traitor]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, ploys and equipment as of July 2026.
notes:
  - >-
    Later printings stop the THUG's Tough from stacking with the Fortified stimm, and exempt Breach
    from Slow-witted. Neither change is included here.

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
    text: >-
      Each turning point can earn you three Blooded tokens: one in the Ready step, one for the first
      enemy incapacitated, and one for the first friendly operative incapacitated within 6" of an
      enemy.

      STRATEGIC GAMBIT. Hand out any of your spare tokens to friendly BLOODED, who hold one each at
      most. If at least four in the killzone then hold one, you can put one holder under the GAZE OF
      THE GODS for this turning point.

      A holder's weapons have Accurate 1. Under the GAZE OF THE GODS, one success that it retains
      through Accurate 1 can be critical.

choices:
  - name: Regular Dosage
    each: {excluding: [Corpseman]}
    needs: [Corpseman]
    one_operative: true
    optional: true
    options:
      - name: Enraged
        text: Its melee weapons have Relentless.
        effects:
          - {weapon_kind: melee, add_rules: [Relentless]}
      - name: Fortified
        text: Roll a D6 for each attack die that deals it 3 or more damage. On a 5+, it takes 1 less.

ploys:
  - name: Glory Kill
    kind: strategy
    text: >-
      Pick an enemy. This turning point, friendly BLOODED have Ceaseless on their weapons when they
      shoot, fight or retaliate against it. Those with a Blooded token have Relentless instead.
  - name: Reckless Aspirant
    kind: strategy
    text: >-
      Helps friendly BLOODED wholly within your opponent's territory. With a Blooded token, their
      weapons have Punishing. Without one, their weapons have Accurate 1 when they shoot or fight.
  - name: Malevolent Grit
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly BLOODED is shot, if it holds a Blooded token
      or is wholly within your opponent's territory.
  - name: Bitter Demise
    kind: strategy
    text: >-
      Roll a D3 before removing each incapacitated friendly BLOODED. You need a 3, or a 2+ if it
      holds a Blooded token. On a success, one enemy that is visible to it and within 2" takes the
      roll in damage.
  - name: Callous Disregard
    kind: firefight
    text: >-
      Use as you pick a valid target for a friendly BLOODED's Shoot action. You can pick an enemy
      even if other friendly BLOODED are in its control range. In that action, each attack die that
      you discard as a fail deals its number in damage to a friendly operative in the target's
      control range (you choose which).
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
      Use when a friendly BLOODED with a Blooded token is picked as the target of Shoot or Fight.
      Another friendly BLOODED, visible to it and within 3", takes its place, even if it couldn't
      normally be picked. In a Fight, the stand-in counts as in the attacker's control range for
      the action. Against Shoot, it has cover or is obscured only if the first target was. No effect
      against a ranged weapon with Blast or Torrent.

equipment:
  - name: Chaos Sigil
    free_ploys: [Reward Earned]
    text: You pay 0CP for Reward Earned.
  - name: Sinister Trophies
    text: >-
      An enemy can't re-roll attack dice showing 1 when it shoots, fights or retaliates against a
      friendly BLOODED that holds a Blooded token and is within 2" of it.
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
      Your first critical strike with this weapon in each sequence, fighting or retaliating, earns
      you a Blooded token.
  - name: Shield
    text: Fighting or retaliating with this weapon, one block can stop two unresolved successes.
  - name: Stalk
    text: >-
      Has Lethal 5+ when its user fights or retaliates with Light or Heavy terrain in its control
      range.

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
        text: >-
          It counts as under the GAZE OF THE GODS while it holds a Blooded token, or while it is
          wholly within your opponent's territory.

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
        text: >-
          It always has frag and krak grenades (universal equipment), with Hit improved by 1. Its
          throws spend none of your kill team's limited uses.
        effects:
          - on_equipment: Explosive Grenades
            line: Your BRIMSTONE GRENADIER has its own, and spends none of these uses.
      - name: Explosive Demise
        text: >-
          Before removing it as incapacitated, you can roll two D6 (only one if it is in an enemy's
          control range). With any 4+, every operative that is visible to it and within 2" takes
          D3+2 damage, or D6+2 if its diabolyk bomb is still unused. Roll damage for each.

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
          It regains up to D3 wounds on incapacitating the enemy that it is fighting or retaliating
          against. Symbols of Bloody Worship heals it as well.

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
          and within 6". The one you pick has +1 APL until its next activation ends. Not while this
          operative is in an enemy's control range.
      - name: Sacrilegious Actuation
        ap: 1
        text: >-
          Gain a Blooded token. This operative must already hold one. Not while in an enemy's
          control range.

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
          get the same stimm twice in a battle. Not while in an enemy's control range.
      - name: Stimm Rules
        text: >-
          Rejuvenated: it regains up to 2D3 wounds now.

          Enraged (lasts the battle): its melee weapons have Relentless.

          Fortified (lasts the battle): roll a D6 for each attack die that deals it 3 or more
          damage. On a 5+, it takes 1 less.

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
        text: >-
          Friendly BLOODED within 6" of it can ignore what being injured does to their stats and
          their weapons' stats. One that is activated within 6" keeps this for that whole activation.
      - name: Enforce
        ap: 1
        text: >-
          Another friendly BLOODED, visible to this operative and within 3", can at once take a free
          1AP action, moving 2" at most. A COMMSMAN can't use it for Signal or Sacrilegious
          Actuation. Not while this operative is in an enemy's control range.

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
        text: >-
          It can Charge with a Conceal order. If a Fight action incapacitates it, you can spend one
          unresolved success on a last strike at that enemy before removing it.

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
        text: When it ends a Charge move, you can deal D3 damage to one enemy in its control range.
      - name: Chem-enhanced
        text: Enemy Shock and Stun do nothing to it, and you can disregard changes to its APL.
      - name: Brute
        text: >-
          While it has a Conceal order, Light terrain is no cover for it when your opponent picks a
          valid target. It must still be visible, and it keeps any cover save.
      - name: Slow-witted
        text: Pick Up Marker and mission actions, other than Operate Hatch, cost it 1 more AP.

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
        text: >-
          When it is shot and gets a cover save, it can retain one more. This doesn't stack with the
          better cover saves that Vantage terrain causes.
      - name: A Name Whispered in Blood
        text: >-
          STRATEGIC GAMBIT, first turning point only. Pick an enemy. Each time this operative shoots
          that enemy, it counts as holding a Blooded token and as under the GAZE OF THE GODS.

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
        text: When it fights, retaliates or is shot, it takes 1 less from any Normal Dmg of 3 or more.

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
        text: >-
          As you activate it, you can take -2" Move in return for re-rolling any of its defence dice
          when it is shot. Both last until its next activation starts.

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
          Once it is expended, another ready friendly TROOPER must activate next, if you have one.
          Your opponent's turn follows that one: never more than two in a row.
