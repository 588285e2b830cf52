name: Exaction Squad
version: "2026-04"
faction: Imperium
search_words: [Adeptus Arbites]
prefixes: [Arbites]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
notes:
  - >-
    The R-VR CYBER-MASTIFF can be taken without a LEASHMASTER. Its attack patterns are picked in the
    first turning point, so its datacard doesn’t show them.

selection:
  slots:
    - {count: 1, from: [Proctor-exactant]}
    - count: 10
      name: operatives besides the PROCTOR-EXACTANT
      from: [Castigator, Chirurgant, Gunner, Leashmaster, R-VR Cyber-mastiff, Malocator, Marksman,
             Revelatum, Subductor, Vigilant, Vox-signifier]
  repeatable: [Gunner, Subductor, Vigilant]
  limits:
    - {operatives: [Gunner], max: 2, different_loadouts: true}
    - {operatives: [Subductor], max: 4}

ready_made:
  operatives:
    - Proctor-exactant with Shotpistol
    - Castigator
    - Chirurgant
    - Gunner with Grenade launcher
    - Gunner with Heavy stubber
    - Leashmaster
    - R-VR Cyber-mastiff
    - Malocator
    - Marksman
    - Subductor
    - Vox-signifier
  equipment: [Reinforced Mirror-visor, Manacles, Strobing Phosphor-lumen, Special Issue Shells]

faction_rules:
  - name: Ruthless Efficiency
    text: >-
      When a friendly EXACTION SQUAD operative shoots, you can pick an enemy as its valid target
      even if other friendly EXACTION SQUAD operatives are in that enemy's control range. Not with
      frag or krak grenades.
  - name: Marked for Justice
    text: >-
      STRATEGIC GAMBIT. Pick an enemy as your mark for this turning point. The weapons of every
      friendly EXACTION SQUAD operative have Punishing when shooting, fighting or retaliating
      against it. Each time your mark is incapacitated, you can pick a new one for the rest of the
      turning point.

weapon_rules:
  - name: Concealed Position
    text: Usable only for the operative's first Shoot action of the battle.
  - name: Repress
    text: >-
      With this weapon, each of your blocks can stop two unresolved successes, not one. When
      retaliating with it, you resolve the first attack die, not the attacker.

ploys:
  - name: Guilt Reveals Itself
    kind: strategy
    text: >-
      When a friendly EXACTION SQUAD operative picks a valid target, cover is denied to enemies
      within 4" of it, not just 2". They must still be visible, and those more than 2" away keep any
      cover save.
  - name: Inviolate Jurisdiction
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly EXACTION SQUAD operative is shot while within
      2" of an enemy or an objective marker.
  - name: Dispense Justice
    kind: strategy
    text: >-
      A friendly EXACTION SQUAD operative has Ceaseless on its melee weapons when it fights or
      retaliates, provided this is a counteraction or it has moved no further than its Move stat in
      this activation.
  - name: Terminal Decree
    kind: strategy
    text: >-
      A friendly EXACTION SQUAD operative has Balanced on its ranged weapons when it shoots an enemy
      within 6". A GUNNER has it at any distance.
  - name: Long Arm of the Emperor's Law
    kind: firefight
    text: >-
      Use as you pick a weapon with Range, other than a frag or krak grenade, for the Shoot action
      of a friendly EXACTION SQUAD operative. Its Range is 3" longer for that action.
  - name: Exact Punishment
    kind: firefight
    text: >-
      Use after an enemy shoots or fights a friendly EXACTION SQUAD operative within 6" of it
      without incapacitating it. Your operative can at once Shoot or Fight for free, against that
      enemy only. Blast still reaches secondary targets.
  - name: Brutal Backup
    kind: firefight
    text: >-
      Use before or after an action in the activation of a friendly EXACTION SQUAD operative. Pick
      an enemy in its control range. One other friendly EXACTION SQUAD operative can at once Fight
      for free, against that enemy only.
  - name: Execution Order
    kind: firefight
    text: >-
      Use on an enemy as it performs a mission action other than Operate Hatch, or at the end of the
      Firefight phase on an enemy that controls an objective marker.

      When that enemy would next activate, you can interrupt and activate a ready friendly EXACTION
      SQUAD operative first. Yours must shoot or fight that enemy in this activation, and before it
      shoots or fights any other; if it can't, its activation is cancelled. The enemy's activation
      then goes on, if it can.

      You can't use this ploy again until that enemy has been activated or incapacitated.

equipment:
  - name: Reinforced Mirror-visor
    text: >-
      Any change to the APL of a friendly EXACTION SQUAD operative can be ignored, and enemies'
      Shock has no effect on it.
  - name: Manacles
    text: >-
      You can use this when an enemy would Fall Back while it is the only enemy in the control range
      of a friendly EXACTION SQUAD operative. Roll two D6, or just one if the enemy's Wounds stat is
      higher than your operative's. On any 4+, it can't Fall Back in this activation or
      counteraction and spends no AP on the attempt, and you can't use Manacles again this turning
      point.
  - name: Strobing Phosphor-lumen
    text: >-
      An enemy can't re-roll attack dice that show 1 when it shoots, fights or retaliates against a
      friendly EXACTION SQUAD operative within 2" of it.
  - name: Special Issue Shells
    once_per: turning point
    uses: 2
    text: >-
      Up to twice per turning point, as you pick a shotpistol, scoped shotpistol, combat shotgun or
      executioner shotgun for the Shoot action of a friendly EXACTION SQUAD operative, you can give
      it one of these for that action: Saturate; Piercing 1, if the target's Save is 3+ or better;
      or Torrent 1", with at most one secondary target.
    effects:
      - weapons: [Combat shotgun, Executioner shotgun, Scoped shotpistol, Shotpistol]
        line: >-
          Twice per turning point across the team, a shotgun or shotpistol gains Saturate, Piercing
          1 (against a Save of 3+ or better) or Torrent 1" (one secondary target).

operatives:
  - name: Proctor-exactant
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, LEADER, PROCTOR-EXACTANT]
    ranged:
      - Combat shotgun (close range) | 4 | 2+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 4+ | 2/2
      - Shotpistol | 4 | 3+ | 3/3 | Range 8"
    melee:
      - Dominator maul & assault shield | 4 | 3+ | 4/4 | Lethal 5+, Shock, Repress
      - Repression baton | 3 | 3+ | 2/3
    options:
      - Combat shotgun; Repression baton
      - Shotpistol; Dominator maul & assault shield
    abilities:
      - name: Assault Shield
        only_with: Dominator maul & assault shield
        text: With a dominator maul & assault shield, its Save is 3+.
        effects:
          - weapons: [Dominator maul & assault shield]
            save: 3
      - name: Nuncio-aquila
        text: >-
          This affects enemies within 3" of your Nuncio-aquila marker, or of this operative while
          that marker is not in the killzone. Pick Up Marker and mission actions cost them 1 more
          AP. If any of them contests a marker, the enemy's total APL for control of it counts as 1
          lower; this is no stat change, so it stacks with those.
      - name: Deploy Nuncio-aquila
        ap: 0
        text: >-
          Place your Nuncio-aquila marker within 6" horizontally of this operative or, if it is
          already in the killzone, move it up to 6" horizontally. The marker leaves the killzone
          when this operative does. Not while in an enemy's control range.

  - name: Castigator
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, CASTIGATOR]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Excruciator maul | 4 | 3+ | 5/5 | Rending, Shock
    abilities:
      - name: Engendered Focus
        text: >-
          Changes to its stats and its weapons' stats can be ignored, except changes to its Save.
      - name: Zealous Dedication
        text: >-
          Roll a D6 each time an attack die deals it 3 or more damage. On a 5+, that die deals 1
          less.
      - name: Castigator's Arrest
        text: While exactly one enemy is in its control range, that enemy can't Fall Back.

  - name: Chirurgant
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, MEDIC, CHIRURGANT]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in a turning point that another friendly EXACTION SQUAD
          operative, within 3" of this operative and visible to it, would be incapacitated. Not if
          either is in an enemy's control range, if this operative is itself incapacitated, or if
          the action is Shoot and this operative would be a primary or secondary target.

          The friend stays on 1 wound and can't be incapacitated for the rest of the action. Then it
          can Dash for free, finishing in this operative's control range. Each of the two has -1 APL
          until its own next activation ends. If the friend was mid-activation, that activation is
          over.
      - name: Medikit
        ap: 1
        text: >-
          One friendly EXACTION SQUAD operative in this operative's control range regains up to 2D3
          lost wounds, unless Medic! was used on it this turning point. Not while this operative is
          in an enemy's control range.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, GUNNER]
    ranged:
      - Grenade launcher | 5 | 4+ | 4/5 | Piercing 1
      - Heavy stubber (focused) | 5 | 4+ | 4/5 | Heavy (Dash only)
      - Heavy stubber (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Torrent 1"
      - Webber | 4 | 3+ | 4/5 | Range 12", Severe, Stun
    melee:
      - Repression baton | 3 | 4+ | 2/3
    options:
      - Grenade launcher or Heavy stubber or Webber

  - name: Leashmaster
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, LEASHMASTER]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
      - Shotpistol | 4 | 4+ | 3/3 | Range 8"
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Handler
        text: >-
          When it activates, your R-VR CYBER-MASTIFF, if ready, can activate along with it. Take
          their actions one at a time, in any order.
      - name: Attack Pattern
        text: >-
          STRATEGIC GAMBIT, in turning point 1. Your R-VR CYBER-MASTIFF gains two of these attack
          patterns for the battle.

          Aggressive: Relentless on its melee weapons.

          Swift: +2" Move.

          Defensive: its Save improves by 1.
      - name: R-VR Command
        ap: 0
        text: Swap one of your R-VR CYBER-MASTIFF's attack patterns for another.

  - name: R-VR Cyber-mastiff
    aliases: [Cyber-mastiff]
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, R-VR CYBER-MASTIFF]
    melee:
      - Mechanical bite | 4 | 4+ | 3/5 | Lethal 5+
    abilities:
      - name: Beast
        text: >-
          Its only weapons are those on its datacard. Its only actions are Reposition, Dash, Charge,
          Fall Back, Fight, Guard, Apprehend, Pick Up Marker and Place Marker.
        effects:
          - on_equipment: Explosive Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
          - on_equipment: Utility Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
      - name: Apprehend
        ap: 0
        text: >-
          Pick an enemy in this operative's control range; there must be one. That enemy can't Fall
          Back, and its weapons' Hit is 1 worse (not on top of being injured). This lasts until it
          is out of this operative's control range, or this operative uses Apprehend again.

  - name: Malocator
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, MALOCATOR]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Acute Focus
        text: >-
          Once in each of its activations, Veriscant, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Veriscant
        ap: 1
        text: >-
          Pick an enemy visible to this operative. The weapons of every friendly EXACTION SQUAD
          operative have Lethal 5+ and Severe when shooting, fighting or retaliating against that
          enemy. This ends when this operative next starts an activation, is incapacitated or uses
          Veriscant again. Not while in an enemy's control range.

  - name: Marksman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, MARKSMAN]
    ranged:
      - Executioner shotgun (concealed) | 4 | 2+ | 4/0 | Devastating 4, Heavy, Silent, Concealed Position
      - Executioner shotgun (mobile) | 4 | 3+ | 4/4
      - Executioner shotgun (stationary) | 4 | 2+ | 4/0 | Devastating 4, Heavy
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Optics
        ap: 1
        text: >-
          Until its next activation starts, enemies can't be obscured against its executioner
          shotgun, whose concealed and stationary profiles gain Lethal 5+. Not while in an enemy's
          control range.

  - name: Revelatum
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, REVELATUM]
    ranged:
      - Scoped shotpistol (short range) | 4 | 3+ | 3/3 | Range 8", Lethal 5+
      - Scoped shotpistol (long range) | 4 | 3+ | 3/3
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: First in the Field
        text: >-
          STRATEGIC GAMBIT, in turning point 1. It can Reposition for free at once, provided it is
          wholly within your drop zone.
      - name: Spot
        ap: 1
        text: >-
          Pick an enemy within 8" of this operative and visible to it. For the rest of the turning
          point, each time a friendly EXACTION SQUAD operative shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. Not while in an
          enemy's control range.

  - name: Subductor
    apl: 2
    move: 6"
    save: 3+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, SUBDUCTOR]
    ranged:
      - Shotpistol | 4 | 4+ | 3/3 | Range 8"
    melee:
      - Shock maul & assault shield | 4 | 4+ | 4/4 | Shock, Repress
    abilities:
      - name: Stubborn Subjugator
        text: Changes to its melee weapons' Hit can be ignored.

  - name: Vigilant
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, VIGILANT]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Close Quarters Vigilance
        text: >-
          Being in an enemy's control range doesn't stop it using Shoot (Guard is not included), if
          it is counteracting or has not yet performed Charge this activation. It can still Charge
          after shooting.

  - name: Vox-signifier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [EXACTION SQUAD, IMPERIUM, ADEPTUS ARBITES, VOX-SIGNIFIER]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Another friendly EXACTION SQUAD operative visible to this operative has +1 APL
          until its next activation ends. Not while this operative is in an enemy's control range.
