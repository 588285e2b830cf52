name: Tempestus Aquilons
version: "2026-04"
faction: Imperium
accent: "#3a8fb0"
search_words: [Astra Militarum, Imperial Guard, Scions]
aliases: [Tempestus Aquilon, Aquilons]
prefixes: [Tempestus Aquilon, Aquilon]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys compared with the card text of August 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Drop troops who wait above the killzone, then land up the board and attack at close range.

selection:
  slots:
    - {count: 1, from: [Tempestor]}
    - {count: 1, from: [Servo-sentry]}
    - count: 9
      name: other operatives
      from: [Grenadier, Gunfighter, Gunner, Marksman, Precursor, Trooper]
  repeatable: [Gunner, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}

ready_made:
  operatives:
    - Tempestor with Hot-shot laspistol, Power weapon
    - Servo-sentry with Hot-shot volley gun
    - Grenadier
    - Gunfighter
    - Gunner with Melta carbine
    - Gunner with Plasma carbine
    - Marksman
    - Precursor
    - Trooper
    - Trooper
    - Trooper
  equipment: [Tempestus Daggers, Combat Stimms, Drop Augury, Remote Overseer]

faction_rules:
  - name: Drop Insertion
    tokens: [{name: Above, held_by: friendly}]
    text: >-
      Set up the first third of your kill team as usual. You can set up each later third above
      instead, by putting that whole third aside. Each such third gives you a Drop marker, which
      starts wholly within your drop zone.

      As a STRATEGIC GAMBIT in the first and second turning points, you can move your Drop markers
      up to 4" horizontally. Under the close quarters rules, they can pass through Wall terrain.

      You activate an operative that is above as usual in the Firefight phase, and either expend it
      or land it (see Landing). Before the first turning point ends, you must have brought more than
      half of your team into the killzone.

      Remove one Drop marker as you ready your operatives in the second turning point, and one in
      the third. Operatives still above when the second turning point ends are incapacitated.
  - name: Landing
    odds: [{obscured: true}]
    text: >-
      To land an operative that is above (see Drop Insertion), set it up with either order, where it
      can be placed. It must be within 3" horizontally of one of your Drop markers, or wholly within
      your drop zone. No part of its base can be under Vantage terrain, and only a PRECURSOR can
      land in an enemy's control range.

      Landing counts as a Reposition action and costs that action's AP. The operative then continues
      its activation. It stays obscured until the next activation ends, or until the turning point
      ends if that is sooner.
  - name: Grav-chute
    text: When a friendly AQUILON operative drops, ignore the vertical distance.

ploys:
  - name: Sudden Offensive
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Balanced]}]
    text: >-
      Count your AQUILON operatives that aren't incapacitated and halve that number, rounding up.
      This turning point, each AQUILON operative that you activate has Balanced on its weapons for
      that activation, until you have activated that many.
  - name: Maintain Momentum
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Severe]}]
    text: Friendly AQUILONS' weapons have Severe when they shoot or fight a ready enemy.
  - name: Eye Above
    tokens: [{name: Detected, held_by: enemy, resets: true}]
    kind: strategy
    odds:
      - {defence_reroll: balanced}
      - {uncounted: true, during: [fighting, retaliating]}
    text: >-
      Pick an enemy. For this turning point, give a Detected token to that enemy and to every other
      enemy within 3" of it. When an enemy with such a token shoots a friendly AQUILON operative,
      you can re-roll one defence die. When such an enemy fights or retaliates against a friendly
      AQUILON operative, one of your blocks can block two unresolved successes.
  - name: Drop and Secure
    kind: strategy
    odds: [{weapon_kind: melee, add_attacks: 1, attacks_limit: 4}]
    text: >-
      Pick a marker. Until the next Ready step, your total APL for controlling it counts as 1 higher
      while any friendly AQUILON operative contests it. This is cumulative with changes to APL
      stats. Friendly AQUILON operatives within 3" of that marker have +1 Atk on their melee
      weapons, to a maximum of 4.
  - name: Hot Drop
    kind: firefight
    odds: [{add_rules: [Relentless]}]
    text: >-
      Use this after you roll attack dice for a friendly AQUILON operative whose target is within 6"
      of it. Re-roll as many of those dice as you like. Your operative must be wholly within your
      opponent's territory, or have landed in this activation, or have dropped in this activation
      from Vantage terrain at least 2" above the killzone floor.
  - name: Adjust Coordinates
    kind: firefight
    text: >-
      Use this when a friendly AQUILON operative lands. It can land within 5" horizontally of one of
      your Drop markers, instead of the usual distance. It can't Dash, Shoot or Fight in this
      turning point.
  - name: Tempestus Exemplars
    kind: firefight
    text: >-
      Use this in the activation of a friendly AQUILON operative whose APL is 2 or less (not the
      SERVO-SENTRY). In that activation, Pick Up Marker, Place Marker or a mission action costs that
      operative 1 less AP.
  - name: Progena
    kind: firefight
    text: >-
      Use this when you activate a friendly AQUILON operative (not the SERVO-SENTRY). It regains up
      to 2D3 lost wounds, and you can ignore changes to its APL during that activation.

equipment:
  - name: Tempestus Daggers
    aliases: [Tempestus Dagger]
    text: >-
      Every friendly AQUILON operative except the SERVO-SENTRY has a Tempestus dagger. The PRECURSOR
      keeps its own, which is better.
    melee: &dagger
      - Tempestus dagger | 3 | 4+ | 3/4
    effects:
      - {excluding: [Servo-sentry, Precursor], melee: *dagger}
  - name: Combat Stimms
    text: You can ignore the change that being injured makes to a friendly AQUILON operative's Move.
  - name: Drop Augury
    once_per: battle
    text: >-
      Once per battle, you can use this when you activate a friendly AQUILON operative that is
      above, before you land or expend it. Move one of your Drop markers again, up to 4"
      horizontally. The marker can't move closer to your opponent's drop zone.
  - name: Remote Overseer
    once_per: battle
    text: Once per battle, you can re-roll your die in the initiative roll-off.

weapon_rules:
  - name: Concealed Position
    text: An operative can use this profile only in its first Shoot action of the battle.
  - name: Salvo
    text: >-
      Select one or two different valid targets, neither of them in a friendly operative's control
      range. Shoot each target in the sequence you choose, rolling separately.

operatives:
  - name: Tempestor
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, LEADER, TEMPESTOR]
    ranged:
      - Hot-shot lascarbine | 4 | 3+ | 3/4
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
      - Relic bolt pistol | 4 | 3+ | 3/5 | Range 8", Lethal 5+
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Fists | 3 | 3+ | 2/3
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Hot-shot laspistol; Power weapon
      - Hot-shot lascarbine; Fists
      - Relic bolt pistol; Chainsword
    abilities:
      - name: Tempestus Veteran
        once_per: battle
        text: >-
          Once per battle, you can pay 0CP for a firefight ploy that specifies this operative, or
          for Command Re-roll on one of its attack or defence dice.
      - name: Command
        ap: 1
        text: >-
          SUPPORT. Pick another friendly AQUILON operative (not the SERVO-SENTRY) that is visible to
          this operative and within 6" of it. The operative you pick has +1 APL until its next
          activation ends. This operative can't perform this action while in an enemy's control
          range.

  - name: Servo-sentry
    apl: 2
    move: 4"
    save: 3+
    wounds: 10
    base: 40
    keywords: [TEMPESTUS AQUILON, IMPERIUM, SERVO-SENTRY]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Hot-shot volley gun (focused) | 5 | 4+ | 3/4 | Piercing Crits 1
      - Hot-shot volley gun (sweeping) | 4 | 4+ | 3/4 | Piercing Crits 1, Torrent 1"
    options:
      - Flamer or Grenade launcher or Hot-shot volley gun
    abilities:
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Fall Back and Shoot, and can use only
          the weapons on its datacard. It can't retaliate or assist in a fight.
        effects:
          - {on_equipment: Explosive Grenades, line: The SERVO-SENTRY can't use them.}
          - {on_equipment: Utility Grenades, line: The SERVO-SENTRY can't use them.}
      - name: Turret
        text: This operative can Shoot twice in its activation.

  - name: Grenadier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GRENADIER]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
      - Melta bomb | 4 | 3+ | 5/3 | Range 3", Devastating 3, Heavy (Reposition only), Limited 1, Piercing 2
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Grenadier
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can use the frag, krak, smoke and stun grenades from the universal
          equipment without spending any of your limited uses. The Hit of its frag and krak grenades
          is improved by 1.

  - name: Gunfighter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GUNFIGHTER]
    ranged:
      - Hot-shot laspistols (focused) | 4 | 3+ | 3/4 | Range 8", Ceaseless, Rending
      - Hot-shot laspistols (salvo) | 4 | 4+ | 3/4 | Range 8", Salvo
    melee:
      - Hot-shot laspistols (point-blank) | 4 | 3+ | 3/4 | Ceaseless
    abilities:
      - name: Gunfight
        text: >-
          When an enemy within 8" of this operative shoots it, count the attack dice that are
          discarded as fails. After that action, this operative can Shoot that enemy for free, and
          you can change its order to Engage to do so. This happens before incapacitated operatives
          are removed, even if this operative is one of them. It must use the focused profile, and
          rolls one more attack die than you counted, to a maximum of four.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, GUNNER]
    ranged:
      - Melta carbine | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma carbine (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma carbine (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Fists | 3 | 4+ | 2/3
    options:
      - Melta carbine or Plasma carbine

  - name: Marksman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, MARKSMAN]
    ranged:
      - Hot-shot long-las (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Hot-shot long-las (mobile) | 4 | 3+ | 3/4
      - Hot-shot long-las (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Sniper's Vantage
        odds: [{weapons: [Hot-shot long-las], add_rules: [Severe]}]
        text: >-
          While this operative is on Vantage terrain, every profile of its hot-shot long-las has
          Severe against a target with an Engage order that stands 2" or more below this operative.

  - name: Precursor
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, PRECURSOR]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Tempestus dagger | 4 | 3+ | 3/4 | Ceaseless, Lethal 5+
    abilities:
      - name: Vicious Knife Fighter
        odds: [{always: true, uncounted: true, during: [fighting]}]
        text: >-
          When this operative fights, you can resolve your second attack die straight after your
          first, before your opponent resolves one.
      - name: Dynamic
        text: >-
          Straight after this operative performs Shoot or Fight, it can Dash for free. It can do so
          even after a Charge in the same activation, but can then move only the distance left over
          from that Charge, to a maximum of 3".

  - name: Trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [TEMPESTUS AQUILON, IMPERIUM, TROOPER]
    ranged:
      - Hot-shot lascarbine | 4 | 3+ | 3/4
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Rapid Insertion
        once_per: battle
        text: >-
          STRATEGIC GAMBIT in the first turning point. Each friendly TROOPER that is wholly within
          your drop zone can Reposition for free, and must end wholly within 3" of your drop zone.
      - name: Swift Landing
        text: >-
          This operative can land within 4" horizontally of one of your Drop markers, instead of 3".
