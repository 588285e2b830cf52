name: Corsair Voidscarred
aliases: [Corsairs]
version: "2026-04"
faction: Aeldari
accent: "#1d9aa8"
search_words: [Eldar]
prefixes: [Voidscarred, Corsair Voidscarred]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of July 2026.
checked: 2026-12-31
classified: false
playstyle: >-
  Nine nimble specialists each get a free Dash, and use it to raid objectives and duck back into
  cover.

selection:
  slots:
    - {count: 1, from: [Felarch]}
    - count: 8
      name: operatives besides the FELARCH
      from: [Fate Dealer, Gunner, Heavy Gunner, Kurnathi, Kurnite Hunter, Shade Runner, Soul Weaver,
             Starstorm Duellist, Warrior, Way Seeker]
  repeatable: [Warrior]
  limits:
    - {name: of blaster and wraithcannon, weapons: [Blaster, Wraithcannon], max: 1}

ready_made:
  operatives:
    - Felarch with Neuro disruptor
    - Fate Dealer
    - Gunner with Blaster
    - Kurnathi
    - Kurnite Hunter
    - Shade Runner
    - Soul Weaver
    - Starstorm Duellist
    - Way Seeker
  equipment: [Diuturnal Mantles, Mistfield, Runes of Guidance, Star Charts]

faction_rules:
  - name: Aeldari Raiders
    text: Each friendly operative can Dash for free in its own activation.
  - name: Rifles
    odds: [{weapons: [Shuriken rifle, Ranger long rifle], add_rules: [Accurate 1]}]
    text: >-
      A friendly operative's shuriken rifle or ranger long rifle has Accurate 1 in its activation,
      as long as that operative hasn't yet performed Charge, Fall Back or Reposition in that
      activation. It can still perform those actions after shooting.
    effects:
      - {weapons: [Shuriken rifle, Ranger long rifle], listed: true}

ploys:
  - name: Plunderers
    kind: strategy
    text: >-
      Roll a D3. Up to that many friendly operatives can immediately Dash for free, one at a time in
      the sequence you choose. Those that do can't Dash in their activations this turning point. You
      can't use this ploy in the first turning point.
  - name: Piratical Profiteers
    kind: strategy
    odds: [{add_rules: [Balanced]}]
    text: >-
      When a friendly operative shoots, fights or retaliates, its weapons have Balanced if either
      that operative or the enemy in the sequence contests an objective marker or one of your
      mission markers.
  - name: Mobile Engagement
    kind: strategy
    odds: [{during: [shot], defence_reroll: balanced}]
    text: >-
      When a friendly operative is shot, you can re-roll one defence die if that operative has moved
      in an action this turning point.
  - name: Outcasts
    kind: strategy
    odds: [{add_rules: [Punishing]}]
    text: >-
      A friendly operative's weapons have Punishing while it is more than 5" from every other
      friendly operative.
  - name: Opportunistic Fighters
    kind: firefight
    text: >-
      Use this when an enemy performs Fall Back, before it moves. That enemy takes 2D3 damage for
      each friendly operative in its control range.
  - name: Light Fingers
    kind: firefight
    text: >-
      Use this in a friendly operative's activation. For the rest of that activation, having enemies
      in its control range doesn't stop that operative performing Pick Up Marker or mission actions.
  - name: Capricious Flight
    kind: firefight
    text: >-
      Use this before or after an action in a friendly operative's activation. Fall Back costs that
      operative 1 less AP in that activation.
  - name: Contemptuous Adventurer
    kind: firefight
    odds: [{during: [shooting, fighting], add_rules: [Relentless]}]
    text: >-
      Use this when you activate your first operative of the turning point, if it is more than 5"
      from every other friendly operative. Its weapons have Relentless for its first Shoot or Fight
      action of that activation (not both).

equipment:
  - name: Diuturnal Mantles
    odds:
      - always: true
        during: [shot]
        against: {weapon_rules: [Blast, Torrent]}
        defence_reroll: balanced
    text: >-
      You can re-roll one defence die when a friendly operative is shot with a Blast or Torrent
      weapon. Also, Devastating with a distance (such as 2" Devastating 2) doesn't affect a friendly
      operative unless that operative is the target of the sequence.
  - name: Mistfield
    once_per: turning point
    odds: [{during: [shot], reduce_piercing: 1}]
    text: >-
      Once per turning point, when a friendly operative is shot from more than 3" away, you can use
      this as the Roll Defence Dice step starts. The weapon's Piercing is 1 lower for that sequence,
      so Piercing 1 does nothing.
  - name: Runes of Guidance
    once_per: turning point
    text: >-
      Once per turning point, when your SOUL WEAVER or WAY SEEKER performs a PSYCHIC unique action
      other than Warp Fold, you can add 3" to that action's distance. This has no effect on PSYCHIC
      weapons.
    effects:
      - operatives: [Soul Weaver, Way Seeker]
        line: Once per turning point, a PSYCHIC unique action (not Warp Fold) reaches 3" further.
  - name: Star Charts
    text: >-
      As a STRATEGIC GAMBIT, you can roll a D3. If the roll is higher than the turning point's
      number, you gain 1CP and can't use Star Charts again in the battle.

operatives:
  - name: Felarch
    apl: 2
    move: 7"
    save: 4+
    wounds: 9
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, LEADER, FELARCH]
    ranged:
      - Neuro disruptor | 4 | 3+ | 4/5 | Range 8", Piercing 1, Stun
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Shuriken rifle | 4 | 3+ | 3/4 | Rending
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Shuriken rifle; Shuriken pistol
      - Neuro disruptor
    abilities:
      - name: Veteran Raider
        text: >-
          Instead of the free Dash from Aeldari Raiders, this operative can perform any 1AP action
          for free in its activation.
      - name: One Step Ahead
        once_per: battle
        text: >-
          Once per battle, while this operative is ready, you can roll a D6 after an enemy performs
          an action. If the roll is higher than that enemy's APL, you can interrupt: this operative
          Shoots or Fights for free, against that enemy only (Blast still has its secondary
          targets). This operative then has -1 APL until its next activation ends.

  - name: Fate Dealer
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, FATE DEALER]
    ranged:
      - Ranger long rifle (mobile) | 4 | 3+ | 3/4
      - Ranger long rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Fists | 3 | 3+ | 2/3
    abilities:
      - name: Camo Cloak
        odds:
          - always: true
            during: [shot]
            extra_or_critical_cover: true
            enemy_weapon: {remove_rules: [Saturate]}
        text: >-
          When this operative is shot, ignore Saturate. If you can retain any cover saves, you can
          either retain one more or retain one as a critical success. This isn't cumulative with the
          improved cover saves from Vantage terrain.

  - name: Gunner
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, GUNNER]
    ranged:
      - Blaster | 4 | 3+ | 4/5 | Piercing 2
      - Shredder | 4 | 3+ | 4/5 | Rending, Torrent 2"
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Fists | 3 | 3+ | 2/3
    options:
      - Blaster or Shredder

  - name: Heavy Gunner
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, HEAVY GUNNER]
    ranged:
      - Shuriken cannon (focused) | 5 | 3+ | 4/5 | Heavy (Dash only), Rending
      - Shuriken cannon (sweeping) | 4 | 3+ | 4/5 | Heavy (Dash only), Rending, Torrent 1"
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Wraithcannon | 4 | 3+ | 6/3 | Devastating 4, Heavy (Dash only), Piercing 2
    melee:
      - Fists | 3 | 3+ | 2/3
    options:
      - Shuriken cannon or Wraithcannon

  - name: Kurnathi
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, KURNATHI]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Dual power weapons | 4 | 3+ | 4/6 | Ceaseless, Lethal 5+
    abilities:
      - name: Blademaster
        text: >-
          This operative can Dash after a Charge in the same activation, but only for the distance
          left from that Charge, up to 3".
      - name: Bladed Stance
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates, you can resolve one success ahead of the usual
          order, but only as a block.

  - name: Kurnite Hunter
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, KURNITE HUNTER]
    ranged:
      - Faolchú | 4 | 3+ | 1/2 | Rending, Saturate, Seek Light, Silent
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Faolchú's Bond
        once_per: turning point
        odds: [{during: [retaliating], strikes_first: true}]
        text: >-
          The first time this operative retaliates in each turning point, if it is ready, you
          resolve the first attack die instead of the attacker.
      - name: Erudite Hunter
        tokens: [{name: Erudite Hunter, held_by: enemy, resets: true}]
        text: >-
          As a STRATEGIC GAMBIT, you can select an enemy within 9" of this operative. Once this
          turning point, you can interrupt after an action in which that enemy moves. This operative
          can then either Reposition for free, finishing no further from that enemy, or Charge for
          free into that enemy's control range. You can change this operative's order for the
          Charge. With the close quarters rules, ignore Wall terrain when you judge whether it is
          further away.

  - name: Shade Runner
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, SHADE RUNNER]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Throwing blades | 4 | 3+ | 2/4 | Range 6", Silent
    melee:
      - Hekatarii blades | 4 | 3+ | 3/5 | Ceaseless, Lethal 5+
    abilities:
      - name: Blink Pack
        text: >-
          When this operative Charges, Falls Back or Repositions, it can warp jump instead of
          moving. Remove it, and set it up where it can be placed, wholly within 7" horizontally of
          where it stood. With the close quarters rules, you can measure through Wall terrain. It
          can arrive in an enemy's control range only in a Charge.
      - name: Slicing Attack
        text: >-
          After this operative Repositions with a warp jump, you can trace a line between its old
          and new positions. The line is 1mm wide and up to 7" long, and needn't be straight. One
          enemy that the line crosses takes D3+2 damage. That enemy must have been visible to this
          operative when the action started.

  - name: Soul Weaver
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, PSYKER, MEDIC, SOUL WEAVER]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Soul Channel
        ap: 1
        text: >-
          PSYCHIC. Select another friendly operative within 6" of this operative and visible to it.
          The selected operative has +1 APL until its next activation ends. This operative can't
          perform this action while in an enemy's control range.
      - name: Soul Heal
        ap: 1
        text: >-
          PSYCHIC. Select a friendly operative within 6" of this operative and visible to it. The
          selected operative regains up to 2D3 lost wounds. This operative can't perform this action
          while in an enemy's control range.

  - name: Starstorm Duellist
    aliases: [Starstorm Duelist]
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, STARSTORM DUELLIST]
    ranged:
      - Fusion pistol | 4 | 3+ | 5/3 | Range 3", Devastating 3, Piercing 2
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Fists | 3 | 3+ | 2/3
    abilities:
      - name: Quick on the Trigger
        text: >-
          This operative can Shoot while in an enemy's control range. If it does, the target must be
          an enemy in this operative's control range, and other friendly operatives in that enemy's
          control range don't prevent the shot.
      - name: Pistol Barrage
        ap: 1
        text: >-
          This operative performs two Shoot actions for free, despite action restrictions: one with
          each of its pistols, either first. It can't perform Pistol Barrage with a Conceal order,
          or in the same activation as any other Shoot action.

  - name: Warrior
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, WARRIOR]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Shuriken rifle | 4 | 3+ | 3/4 | Rending
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
      - Fists | 3 | 3+ | 2/3
    options:
      - Shuriken pistol; Power weapon
      - Shuriken rifle; Fists
    abilities:
      - name: Prowling Raiders
        text: Capricious Flight and Light Fingers each cost 0CP when used on a friendly WARRIOR.

  - name: Way Seeker
    apl: 2
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [CORSAIR VOIDSCARRED, AELDARI, ANHRATHE, PSYKER, WAY SEEKER]
    ranged:
      - Freezing grasp | 4 | 3+ | 1/2 | PSYCHIC, Severe, Silent, Stun
      - Lightning strike | 4 | 3+ | 4/3 | PSYCHIC, 2" Devastating 2
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Witch staff | 4 | 3+ | 3/5 | PSYCHIC, Shock
    abilities:
      - name: Warp Fold
        ap: 1
        text: >-
          PSYCHIC. Select two friendly operatives within 5" of this operative and visible to it.
          Remove both, and set each up where the other stood. If one of the two has performed
          Charge, Fall Back or Reposition this turning point and the other is ready, the ready one
          can't perform any of those actions in its activation this turning point. This operative
          can't perform this action while in an enemy's control range.
      - name: Warding Shield
        ap: 1
        odds: [{aura: true, ignore_normal_hits: 1}]
        text: >-
          PSYCHIC. Select a friendly operative within 6" of this operative and visible to it. The
          next time an attack die inflicts Normal Dmg on the selected operative, ignore that damage.
          An unused shield ends when this operative is next activated, is incapacitated or repeats
          this action. This operative can't perform this action while in an enemy's control range.
