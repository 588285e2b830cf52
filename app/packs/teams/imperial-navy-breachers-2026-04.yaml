name: Imperial Navy Breachers
version: "2026-04"
faction: Imperium
accent: "#35659e"
aliases: [Imperial Navy Breacher, Navy Breachers, INB]
prefixes: [Navis]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  The rules of April 2026, from transcriptions of January and July 2026, compared with card text of
  26 August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Armoured troopers advance in pairs, rally round an order marker and win with shotguns at close
  range.
notes:
  - >-
    The C.A.T. UNIT and GHEISTSKULL share one selection. If you take one without the other, we count
    it as a whole selection.

selection:
  slots:
    - {count: 1, from: [Sergeant-at-arms]}
    - count: 10
      name: operatives besides the SERGEANT-AT-ARMS
      from: [Armsman, Axejack, C.A.T. Unit, Endurant, Gheistskull, Grenadier, Gunner, Hatchcutter,
             Surveyor, Void-jammer]
  repeatable: [Armsman, Gunner]
  limits:
    - {operatives: [Gunner], max: 2, different_loadouts: true}
    - {operatives: [C.A.T. Unit], needs: [Surveyor]}
    - {operatives: [Gheistskull], needs: [Void-jammer]}

ready_made:
  operatives:
    - Sergeant-at-arms with Heirloom autopistol, Power weapon
    - Armsman
    - Axejack
    - C.A.T. Unit
    - Endurant
    - Gheistskull
    - Grenadier
    - Gunner with Navis las-volley
    - Gunner with Plasma gun
    - Hatchcutter
    - Surveyor
    - Void-jammer
  equipment: [Rebreathers, Slugs, Combat Stimms, Utility Grenades]

faction_rules:
  - name: Void Armour
    odds:
      - always: true
        during: [shot]
        against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
        defence_reroll: balanced
      - always: true
        operatives: [GRENADIER]
        during: [shot]
        against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
        uncounted: true
    text: >-
      When a friendly IMPERIAL NAVY BREACHER operative is shot with a Blast or Torrent weapon that
      has no sweeping profile, you can re-roll one defence die, or up to two for a GRENADIER.

      Devastating with a distance (such as 1" Devastating 1) affects such an operative only when it
      is the target of that sequence.
  - name: Breach and Clear
    once_per: turning point
    text: >-
      Once per turning point, when you activate a ready friendly IMPERIAL NAVY BREACHER operative,
      you can pick a second ready one within 3" of the first and visible to it. When the first is
      expended, you can activate the second straight away. Your opponent then activates as usual.

weapon_rules:
  - name: Detonate
    odds: [{always: true, never_in_cover: true, never_obscured: true}]
    text: >-
      You don't pick a valid target for this weapon. Your GHEISTSKULL is the primary target, and is
      neither in cover nor obscured. You can pick this weapon only while your GHEISTSKULL is in the
      killzone.
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      While an operative fights or retaliates with this weapon, each of your blocks can stop two
      unresolved successes instead of one.

ploys:
  - name: Attack Order
    kind: strategy
    odds: [{add_rules: [Ceaseless]}]
    text: >-
      Place your Attack Order marker anywhere in the killzone, until the next Ready step. While a
      friendly IMPERIAL NAVY BREACHER operative is within 3" of the marker, its weapons have
      Ceaseless when it shoots, fights or retaliates. You can't use both this ploy and Defence Order
      in one Strategy phase.
  - name: Defence Order
    kind: strategy
    odds: [{defence_reroll: ceaseless}]
    text: >-
      Place your Defence Order marker anywhere in the killzone, until the next Ready step. When a
      friendly IMPERIAL NAVY BREACHER operative within 3" of the marker is shot, you can re-roll any
      defence dice that show one number of your choice. You can't use both this ploy and Attack
      Order in one Strategy phase.
  - name: Close Assault
    kind: strategy
    odds:
      - {weapons: [Navis shotgun, Navis heavy shotgun], add_normal_damage: 1, add_critical_damage: 1}
      - {during: [shooting, fighting], fail_pair_to_normal: true}
    text: >-
      This applies when a friendly IMPERIAL NAVY BREACHER operative shoots or fights an operative
      within 3". Every profile of your operative's Navis shotgun or Navis heavy shotgun has +1 to
      both Dmg stats. Whatever the weapon, if you roll at least two fails, you can discard one to
      retain another as a normal success.
  - name: Brace for Counterattack
    kind: strategy
    odds: [{reduce_normal_from: 3, reduce_critical_from: 3}]
    text: >-
      When a friendly IMPERIAL NAVY BREACHER operative is shot, fought or retaliated against, Normal
      and Critical Dmg of 3 or more deal it 1 less damage. That operative must either be within your
      territory, or have performed no Charge, Fall Back or Reposition this turning point.
  - name: Overwhelm Target
    kind: firefight
    text: >-
      Use this when you activate either of the two operatives in a Breach and Clear. That operative
      has +1 APL until the end of that activation.
  - name: Blitz
    kind: firefight
    odds:
      - {during: [shooting, fighting], add_rules: [Accurate 1]}
      - {label: First to be activated, during: [shooting, fighting], add_rules: [Accurate 1]}
      - {label: First to be activated, during: [shooting, fighting], add_rules: [Severe]}
    text: >-
      Use this when a friendly IMPERIAL NAVY BREACHER operative performs Shoot or Fight and you pick
      an enemy within 6" of it to attack. If it is your first operative to Shoot or Fight this
      turning point, its weapons have Accurate 1 for that action. If it is your first to be
      activated this turning point, they also have Severe for that action.
  - name: Lock It Down
    kind: firefight
    text: >-
      Use this when you activate a friendly IMPERIAL NAVY BREACHER operative, and pick an objective
      marker. That operative's APL counts as 1 higher for control of that marker, which is
      cumulative with any changes to its APL stat. This lasts for the rest of the battle, or until
      you use this ploy again.
  - name: Deck Hand
    kind: firefight
    text: >-
      Use this during a friendly IMPERIAL NAVY BREACHER operative's activation, before or after an
      action. In that activation it can move through one Accessible terrain feature without the
      extra 1", perform Operate Hatch for free, or both, even during a Charge or Fall Back. Only
      your HATCHCUTTER can use this on an access point that is welded shut.

equipment:
  - name: Rebreathers
    odds: [{always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}]
    text: >-
      Enemies' Shock has no effect on friendly IMPERIAL NAVY BREACHER operatives, and you can ignore
      changes to those operatives' APL.
  - name: Slugs
    once_per: turning point
    uses: 3
    odds:
      - weapons: [Navis shotgun]
        weapon_profiles: [long range]
        improve_hit: 1
        add_normal_damage: 1
        add_critical_damage: 1
    text: >-
      You can use this up to three times per turning point, when you pick the Navis shotgun (long
      range) for a friendly IMPERIAL NAVY BREACHER operative's Shoot action. For that action, the
      weapon's Hit improves by 1 and it has +1 to both Dmg stats.
    effects:
      - weapons: [Navis shotgun]
        line: >-
          Three times per turning point across the team, a Navis shotgun (long range) improves its
          Hit by 1 and has +1 to both Dmg stats.
  - name: Combat Stimms
    text: >-
      You can ignore the change that being injured makes to a friendly IMPERIAL NAVY BREACHER
      operative's Move.
  - name: System Override Device
    once_per: turning point
    text: >-
      Once per turning point, Operate Hatch costs one friendly IMPERIAL NAVY BREACHER operative 1
      less AP.

operatives:
  - name: Sergeant-at-arms
    aliases: [SaA]
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, LEADER, SERGEANT-AT-ARMS]
    ranged:
      - Bolt pistol | 4 | 4+ | 3/4 | Range 8"
      - Heirloom autopistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Navis hatchet | 3 | 4+ | 3/4
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Navis shotgun; Navis hatchet
      - Bolt pistol or Heirloom autopistol; Chainsword or Power weapon
    abilities:
      - name: Command Breach
        free_ploys: [Attack Order, Defence Order]
        text: >-
          While this operative is in the killzone, Attack Order and Defence Order cost 0CP. Once in
          each of its activations, before or after an action, if either ploy's marker is in the
          killzone, you can do one of two things: place that marker again, or change that ploy into
          the other one for no CP.

  - name: Armsman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, ARMSMAN]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly ARMSMAN next, if
          you can. Your opponent then activates as usual, so this never chains more than two. Ignore
          this rule while you are using Breach and Clear.

  - name: Axejack
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, AXEJACK]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Emboldened
        odds: [{label: After a Charge, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          In a turning point in which this operative has performed Charge, roll a D6 each time an
          attack die deals it 3 or more damage. On a 5+, that die deals 1 less damage.

  - name: C.A.T. Unit
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, C.A.T. UNIT]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Charge, Fall Back and Spot, and can't
          climb, jump, retaliate or assist in a fight. It can't be activated or perform actions
          while in an enemy's control range, or once your SURVEYOR is incapacitated. The turning
          point can end while it is still ready.

          For control of markers, this operative's APL counts as 1 lower, which is cumulative with
          any changes to its APL stat. While in cover with a Conceal order, it is a valid target
          only from within 2", whatever other rules (such as Seek or Vantage terrain) say. Check
          what is visible to this operative from any part of its miniature.
      - &expendable
        name: Expendable
        text: >-
          Your opponent's kill or elimination op ignores this operative: it isn't one of your
          starting operatives, and incapacitating it doesn't count. Victory conditions and VPs that
          need operatives to escape, survive or be incapacitated by enemies ignore it too, both in
          how many must and in how many did.
      - name: Spot
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          Pick an enemy visible to this operative. Each time a friendly IMPERIAL NAVY BREACHER
          operative shoots that enemy, you can give the shooter's ranged weapons Seek Light and stop
          that enemy being obscured. This lasts until the turning point ends, that enemy stops being
          visible to this operative, or this operative performs Spot again. This operative can't do
          this while in an enemy's control range.

  - name: Endurant
    apl: 2
    move: 4"
    save: 2+
    wounds: 11
    base: 28
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, ENDURANT]
    ranged:
      - Navis heavy shotgun (close range) | 4 | 3+ | 3/3 | Range 6", Relentless
      - Navis heavy shotgun (long range) | 4 | 5+ | 1/2 | Relentless
    melee:
      - Shield bash | 3 | 4+ | 1/2 | Brutal, Shield
    abilities:
      - name: Breachwall
        text: >-
          Your opponent can't pick another friendly IMPERIAL NAVY BREACHER operative as a valid
          target if its base touches this operative's, and this operative is intervening and has an
          Engage order. This has no effect while two or more other friendly operatives touch this
          operative's base.
      - name: Disengage
        text: Fall Back costs this operative 1 less AP.

  - name: Gheistskull
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GHEISTSKULL]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Charge, Fall Back and Boost, and can't
          retaliate or assist in a fight.

          For control of markers, this operative's APL counts as 1 lower, which is cumulative with
          any changes to its APL stat. While in cover with a Conceal order, it is a valid target
          only from within 2", whatever other rules (such as Seek or Vantage terrain) say.
      - *expendable
      - name: Boost
        ap: 1
        once_per: battle
        text: >-
          This operative has +6" Move until the end of the activation. It can do this once per
          battle, and not in the first turning point.

  - name: Grenadier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GRENADIER]
    ranged:
      - Demolition charge | 4 | 3+ | 4/6 | Range 3", Blast 2", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Grenadier
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can use frag, krak and stun grenades (universal equipment) whether or not
          you took them, and spends none of your limited uses. The Hit of its frag and krak grenades
          improves by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER spends no uses, and improves their Hit by 1.
          - on_equipment: Utility Grenades
            line: Your GRENADIER's stun grenades spend no uses.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, GUNNER]
    ranged:
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Navis las-volley (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Rending
      - Navis las-volley (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Rending, Torrent 1"
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Navis las-volley or Meltagun or Plasma gun

  - name: Hatchcutter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, HATCHCUTTER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Chainfist | 4 | 4+ | 5/6 | Brutal, Rending
    abilities:
      - name: Weld Shut
        ap: 1
        text: >-
          Pick a closed hatchway in this operative's control range (it must be within 1" of one).
          Until that hatchway is opened, opening it with Operate Hatch costs every other operative 1
          more AP. This operative can't do this while in an enemy's control range.
      - name: Breach Point
        ap: 1
        text: >-
          Pick a terrain feature in this operative's control range (there must be one). Place one of
          your Breach markers in this operative's control range, as near that feature as you can.
          For any operative within 1" of the marker, parts of the feature up to 1" thick are
          Accessible terrain. This operative can't do this while in an enemy's control range.

  - name: Surveyor
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, SURVEYOR]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Wayfind
        ap: 1
        text: >-
          SUPPORT. Pick another friendly IMPERIAL NAVY BREACHER operative (not a C.A.T. UNIT or
          GHEISTSKULL) that is within 6" of and visible to either this operative or your C.A.T.
          UNIT. The one you pick has +1 APL until the end of its next activation. A Comms Device
          helps only if the operative you measure from controls that marker. This operative can't do
          this while in an enemy's control range.
      - name: Remote Control
        ap: 1
        text: >-
          Your C.A.T. UNIT, which must be in the killzone, can immediately perform one free action,
          moving at most 3" during that action. This operative can't do this while in an enemy's
          control range.

  - name: Void-jammer
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [IMPERIAL NAVY BREACHER, IMPERIUM, VOID-JAMMER]
    ranged:
      - Gheistskull detonator | 4 | 3+ | 3/4 | Blast 1", Lethal 4+, Limited 1, Silent, Stun, Detonate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Interference Pulse
        ap: 1
        text: >-
          Pick an enemy within 8" of your GHEISTSKULL and visible to the GHEISTSKULL, which must be
          in the killzone. Roll a D6, adding 1 if that enemy is a valid target for the GHEISTSKULL.
          On a 3+, that enemy has -1 APL until the end of its next activation. This operative can't
          do this while in an enemy's control range.
