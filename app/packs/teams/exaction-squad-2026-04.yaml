name: Exaction Squad
version: "2026-04"
faction: Imperium
accent: "#3d4f8f"
search_words: [Adeptus Arbites]
prefixes: [Arbites]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules of April 2026, compared with card text of 15 August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Arbites close in behind shields and shotguns, pin enemies in place and punish one marked target.
notes:
  - >-
    You can take the R-VR CYBER-MASTIFF without a LEASHMASTER. The mastiff’s attack patterns are
    picked in the first turning point, so its datacard doesn’t show them.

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
      When a friendly EXACTION SQUAD operative shoots, you can pick an enemy as the valid target
      even if other friendly EXACTION SQUAD operatives are in that enemy's control range. This
      doesn't apply to frag or krak grenades.
  - name: Marked for Justice
    tokens: [{name: Marked for Justice, held_by: enemy, resets: true}]
    odds: [{add_rules: [Punishing]}]
    text: >-
      STRATEGIC GAMBIT. Pick an enemy as your mark for this turning point. Friendly EXACTION SQUAD
      operatives' weapons have Punishing when they shoot, fight or retaliate against your mark. Each
      time your mark is incapacitated, you can pick a new one for the rest of the turning point.

weapon_rules:
  - name: Concealed Position
    text: An operative can use this weapon only for its first Shoot action of the battle.
  - name: Repress
    odds: [{always: true, blocks: 2, strikes_first: true}]
    text: >-
      While an operative uses this weapon, each of your blocks can stop two unresolved successes
      instead of one. If that operative is retaliating, you resolve the first attack die instead of
      the attacker.

ploys:
  - name: Guilt Reveals Itself
    kind: strategy
    text: >-
      When you pick a valid target for a friendly EXACTION SQUAD operative, enemies within 4" of
      that operative (instead of 2") can't use cover to avoid being picked. The target must still be
      visible, and it keeps any cover save if it is more than 2" away.
  - name: Inviolate Jurisdiction
    kind: strategy
    odds: [{during: [shot], defence_reroll: balanced}]
    text: >-
      You can re-roll one defence die when a friendly EXACTION SQUAD operative is shot while within
      2" of an enemy or an objective marker.
  - name: Dispense Justice
    kind: strategy
    odds: [{weapon_kind: melee, add_rules: [Ceaseless]}]
    text: >-
      When a friendly EXACTION SQUAD operative fights or retaliates, its melee weapons have
      Ceaseless if it has moved no further than its Move stat in this activation, or if this is a
      counteraction.
  - name: Terminal Decree
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Balanced]}]
    text: >-
      When a friendly EXACTION SQUAD operative shoots an enemy within 6", its ranged weapons have
      Balanced. A friendly GUNNER's ranged weapons have Balanced at any distance.
  - name: Long Arm of the Emperor's Law
    kind: firefight
    text: >-
      Use this when a friendly EXACTION SQUAD operative performs Shoot and you pick a weapon that
      has Range, other than a frag or krak grenade. That weapon's Range is 3" longer for that
      action.
  - name: Exact Punishment
    kind: firefight
    text: >-
      Use this after an enemy shoots or fights a friendly EXACTION SQUAD operative within 6" of that
      enemy, if your operative isn't incapacitated. Your operative can immediately Shoot or Fight
      for free, against that enemy only. Blast still reaches secondary targets.
  - name: Brutal Backup
    kind: firefight
    text: >-
      Use this during a friendly EXACTION SQUAD operative's activation, before or after an action.
      Pick an enemy in that operative's control range. One other friendly EXACTION SQUAD operative
      can immediately Fight for free, against that enemy only.
  - name: Execution Order
    tokens: [{name: Execution Order, held_by: enemy}]
    kind: firefight
    text: >-
      Use this on an enemy when it performs a mission action other than Operate Hatch, or at the end
      of the Firefight phase on an enemy that controls an objective marker.

      When that enemy would next be activated, you can interrupt and activate a ready friendly
      EXACTION SQUAD operative first. Your operative must shoot or fight that enemy in this
      activation, before it shoots or fights any other. If it can't, your operative's activation is
      cancelled. The enemy's activation then continues, if possible.

      You can't use this ploy again until that enemy has been activated or incapacitated.

equipment:
  - name: Reinforced Mirror-visor
    odds: [{always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}]
    text: >-
      Enemies' Shock has no effect on friendly EXACTION SQUAD operatives, and you can ignore changes
      to those operatives' APL.
  - name: Manacles
    text: >-
      You can use this when an enemy would Fall Back while it is the only enemy in a friendly
      EXACTION SQUAD operative's control range. Roll two D6, or just one if that enemy's Wounds stat
      is higher than your operative's. On any 4+, that enemy can't Fall Back in this activation or
      counteraction (it spends no AP on the attempt), and you can't use Manacles again this turning
      point.
  - name: Strobing Phosphor-lumen
    odds:
      - always: true
        during: [fighting, retaliating]
        against: {weapon_rules: [Balanced, Ceaseless, Relentless]}
        uncounted: true
      - {label: Enemy within 2", during: [shot, fighting, retaliating], uncounted: true}
    text: >-
      When an enemy shoots, fights or retaliates against a friendly EXACTION SQUAD operative within
      2" of that enemy, your opponent can't re-roll attack dice that show 1.
  - name: Special Issue Shells
    once_per: turning point
    uses: 2
    odds:
      - {label: Saturate, weapon_words: [shotgun, shotpistol], add_rules: [Saturate]}
      - label: Piercing 1
        weapon_words: [shotgun, shotpistol]
        against: {save_or_better: 3}
        add_rules: [Piercing 1]
    text: >-
      You can use this up to twice per turning point, when you pick a shotpistol, scoped shotpistol,
      combat shotgun or executioner shotgun for a friendly EXACTION SQUAD operative's Shoot action.
      For that action the weapon has one of these: Saturate; Piercing 1, if the target's Save is 3+
      or better; or Torrent 1", with at most one secondary target.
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
        text: This operative's Save is 3+ if it carries the dominator maul & assault shield.
        effects:
          - weapons: [Dominator maul & assault shield]
            save: 3
      - name: Nuncio-aquila
        text: >-
          This affects enemies within 3" of your Nuncio-aquila marker, or within 3" of this
          operative while that marker isn't in the killzone. Pick Up Marker and mission actions cost
          those enemies 1 more AP. If any of them contests a marker, the enemy's total APL counts as
          1 lower for control of that marker. That is cumulative with any changes to APL stats.
      - name: Deploy Nuncio-aquila
        ap: 0
        text: >-
          Place your Nuncio-aquila marker within 6" horizontally of this operative. If the marker is
          already in the killzone, move it up to 6" horizontally instead. The marker is removed when
          this operative leaves the killzone. This operative can't do this while in an enemy's
          control range.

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
        odds: [{always: true, steady_weapon: true}]
        text: >-
          Apart from changes to its Save, you can ignore changes to the stats of this operative and
          its weapons.
      - name: Zealous Dedication
        odds: [{always: true, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          Roll a D6 each time an attack die deals 3 or more damage to this operative. On a 5+, that
          die deals 1 less damage.
      - name: Castigator's Arrest
        text: >-
          While exactly one enemy is in this operative's control range, that enemy can't Fall Back.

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
          You can use this the first time in each turning point that another friendly EXACTION SQUAD
          operative within 3" of this operative and visible to it would be incapacitated. You can't
          if either is in an enemy's control range, or if this operative is incapacitated or would
          be a primary or secondary target of that Shoot action.

          The saved operative stays on 1 wound and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. Each of the
          two has -1 APL until the end of its own next activation. If this happens during the saved
          operative's activation, that activation ends.
      - name: Medikit
        ap: 1
        text: >-
          Pick a friendly EXACTION SQUAD operative in this operative's control range. It regains up
          to 2D3 lost wounds. You can't pick one that Medic! saved this turning point. This
          operative can't do this while in an enemy's control range.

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
          When you activate this operative, you can activate your R-VR CYBER-MASTIFF along with it,
          if the mastiff is ready. The two perform their actions one at a time, in any sequence you
          like.
      - name: Attack Pattern
        odds:
          - label: Aggressive
            combines: true
            aura: true
            operatives: [R-VR Cyber-mastiff]
            weapon_kind: melee
            add_rules: [Relentless]
          - label: Defensive
            aura: true
            operatives: [R-VR Cyber-mastiff]
            during: [shot]
            improve_save: 1
        text: >-
          STRATEGIC GAMBIT in the first turning point. Your R-VR CYBER-MASTIFF gains two of these
          attack patterns for the battle.

          Aggressive: Its melee weapons have Relentless.

          Swift: It has +2" Move.

          Defensive: Its Save improves by 1.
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
          This operative can use only the weapons on its datacard. It can perform only Reposition,
          Dash, Charge, Fall Back, Fight, Guard, Apprehend, Pick Up Marker and Place Marker.
        effects:
          - on_equipment: Explosive Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
          - on_equipment: Utility Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
      - name: Apprehend
        tokens: [{name: Apprehended, held_by: enemy}]
        ap: 0
        odds: [{aura: true, enemy_weapon: {improve_hit: -1, like_injury: true}}]
        text: >-
          Pick an enemy in this operative's control range (there must be one). That enemy can't Fall
          Back, and its weapons' Hit is 1 worse, which isn't cumulative with being injured. This
          lasts until that enemy is out of this operative's control range, or this operative
          performs Apprehend again.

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
          Once in each of this operative's activations, Veriscant, Pick Up Marker, Place Marker or a
          mission action costs it 1 less AP.
      - name: Veriscant
        tokens: [{name: Veriscant, held_by: enemy}]
        ap: 1
        odds: [{aura: true, add_rules: [Lethal 5+, Severe]}]
        text: >-
          Pick an enemy visible to this operative. The weapons of each friendly EXACTION SQUAD
          operative have Lethal 5+ and Severe when shooting, fighting or retaliating against that
          enemy. This lasts until this operative starts its next activation, is incapacitated or
          performs Veriscant again. This operative can't do this while in an enemy's control range.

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
        odds:
          - {weapons: [Executioner shotgun], never_obscured: true}
          - {weapon_profiles: [concealed, stationary], add_rules: [Lethal 5+]}
        text: >-
          Until this operative's next activation starts, enemies can't be obscured when it shoots
          its executioner shotgun, and that weapon's concealed and stationary profiles have Lethal
          5+. This operative can't do this while in an enemy's control range.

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
          STRATEGIC GAMBIT in the first turning point. This operative can immediately Reposition for
          free, provided it is wholly within your drop zone.
      - name: Spot
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, during: [shooting], never_obscured: true}]
        text: >-
          Pick an enemy within 8" of this operative and visible to it. For the rest of the turning
          point, each time a friendly EXACTION SQUAD operative shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. This operative
          can't do this while in an enemy's control range.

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
        odds: [{always: true, weapon_kind: melee, steady_hit: true}]
        text: You can ignore changes to the Hit of this operative's melee weapons.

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
          This operative can Shoot (but not Guard) while in an enemy's control range, if it is
          counteracting or hasn't performed Charge in this activation. It can still Charge after it
          shoots.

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
          SUPPORT. Pick another friendly EXACTION SQUAD operative visible to this operative. The one
          you pick has +1 APL until the end of its next activation. This operative can't do this
          while in an enemy's control range.
