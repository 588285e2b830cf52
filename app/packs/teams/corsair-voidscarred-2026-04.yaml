name: Corsair Voidscarred
version: "2026-04"
faction: Aeldari
search_words: [Eldar]
prefixes: [Voidscarred, Corsair Voidscarred]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.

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
    text: Every friendly operative gets a free Dash that it can use in its own activation.
  - name: Rifles
    text: >-
      A friendly operative's shuriken rifle or ranger long rifle has Accurate 1 when shot in an
      activation with no Charge, Fall Back or Reposition so far. Those actions can still follow the
      shot.
    effects:
      - {weapons: [Shuriken rifle, Ranger long rifle], listed: true}

ploys:
  - name: Plunderers
    kind: strategy
    text: >-
      Roll a D3. Up to that many friendly operatives can Dash for free now, in any order. Those that
      do can't Dash in their activations this turning point. Not in the first turning point.
  - name: Piratical Profiteers
    kind: strategy
    text: >-
      A friendly operative's weapons have Balanced when it shoots, fights or retaliates, if either
      it or that enemy contests an objective marker or a mission marker of yours.
  - name: Mobile Engagement
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly operative is shot, if it has moved in any
      action this turning point.
  - name: Outcasts
    kind: strategy
    text: A friendly operative's weapons have Punishing while no other friend is within 5" of it.
  - name: Opportunistic Fighters
    kind: firefight
    text: >-
      Use as an enemy performs Fall Back, before it moves. It takes 2D3 damage per friendly
      operative in its control range.
  - name: Light Fingers
    kind: firefight
    text: >-
      Use in a friendly operative's activation. For the rest of it, enemies in its control range
      don't stop its Pick Up Marker or mission actions.
  - name: Capricious Flight
    kind: firefight
    text: >-
      Use before or after an action in a friendly operative's activation. Fall Back costs it 1 less
      AP in that activation.
  - name: Contemptuous Adventurer
    kind: firefight
    text: >-
      Use as you make your first activation of the turning point, if no other friend is within 5" of
      that operative. Its weapons have Relentless for one action of that activation: its first Shoot
      or Fight, whichever comes sooner.

equipment:
  - name: Diuturnal Mantles
    text: >-
      You can re-roll one defence die when a Blast or Torrent weapon shoots a friendly operative.
      Devastating with a distance (2" Devastating 2, say) harms a friendly operative only if it is
      the target of that sequence.
  - name: Mistfield
    once_per: turning point
    text: >-
      Once per turning point, as the Roll Defence Dice step starts for a friendly operative shot
      from more than 3" away, you can lower the weapon's Piercing by 1 for the sequence. Piercing 1
      then does nothing.
  - name: Runes of Guidance
    once_per: turning point
    text: >-
      Once per turning point, you can give one PSYCHIC unique action of your SOUL WEAVER or WAY
      SEEKER 3" more reach as it is performed. Not Warp Fold, and not PSYCHIC weapons.
    effects:
      - operatives: [Soul Weaver, Way Seeker]
        line: Once per turning point, a PSYCHIC unique action (not Warp Fold) reaches 3" further.
  - name: Star Charts
    text: >-
      STRATEGIC GAMBIT. Gain 1CP if a D3 roll beats this turning point's number. After one success,
      you can't use it again this battle.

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
        text: Its free action from Aeldari Raiders can be any 1AP action in place of Dash.
      - name: One Step Ahead
        once_per: battle
        text: >-
          Once per battle, while it is ready, you can roll a D6 after an enemy's action. If the roll
          beats that enemy's APL, you can interrupt for this operative to Shoot or Fight for free,
          against that enemy only (Blast still has its secondary targets). This operative then has
          -1 APL until its next activation ends.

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
        text: >-
          Saturate has no effect on shots at it. When it gets a cover save, you can either keep one
          more or make one a critical success; this doesn't stack with the better cover saves due to
          Vantage terrain.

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
          It can Dash after a Charge in the same activation, only as far as the distance left over
          from that Charge and at most 3".
      - name: Bladed Stance
        text: When it fights or retaliates, you can block with one success ahead of the usual order.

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
        text: >-
          If it is ready for its first retaliation of a turning point, you resolve an attack die
          before the attacker does.
      - name: Erudite Hunter
        text: >-
          STRATEGIC GAMBIT. Pick an enemy within 9". Once this turning point, you can interrupt
          after an action in which that enemy moved. This operative can then either Reposition for
          free, finishing no further from that enemy, or Charge for free into that enemy's control
          range. You can switch its order for the Charge.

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
          It can replace the move of a Charge, Fall Back or Reposition with a warp jump: remove it,
          then set it up anywhere it can be placed wholly within 7" horizontally of where it stood
          (through walls, in Gallowdark). Only a Charge can put it in an enemy's control range.
      - name: Slicing Attack
        text: >-
          After a warp jump for Reposition, you can trace a line from its old position to its new
          one: 1mm wide, 7" long at most, straight or not. One enemy on the line takes D3+2 damage.
          That enemy must have been visible to this operative as the action began.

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
          PSYCHIC. Pick another friendly operative that this one can see within 6". The one you pick
          has +1 APL until its next activation ends. Not while this operative is in an enemy's
          control range.
      - name: Soul Heal
        ap: 1
        text: >-
          PSYCHIC. Restore 2D3 lost wounds to one friendly operative that this one can see within
          6". Not while this operative is in an enemy's control range.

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
          Being in enemy control range doesn't stop its Shoot action. The target must then be an
          enemy in its control range, and other friends in that enemy's control range don't prevent
          the shot.
      - name: Pistol Barrage
        ap: 1
        text: >-
          It shoots twice for free, despite action restrictions: one Shoot action with each pistol,
          in either order. Not with a Conceal order, nor in the same activation as any other Shoot,
          before or after.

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
          PSYCHIC. Two friendly operatives that this one can see within 5" trade places: remove
          both, and set each up where the other stood. If either has used Charge, Fall Back or
          Reposition this turning point and its partner is ready, the partner is barred from all
          three in its activation this turning point. Not while this operative is in an enemy's
          control range.
      - name: Warding Shield
        ap: 1
        text: >-
          PSYCHIC. Pick a friendly operative that this one can see within 6". The next attack die to
          deal it Normal Dmg deals none. The ward lapses when this operative starts its next
          activation, is incapacitated or repeats this action. Not while this operative is in an
          enemy's control range.
