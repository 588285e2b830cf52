name: Fellgor Ravagers
version: "2026-04"
faction: Chaos
accent: "#8f5f3c"
search_words: [Beastmen]
aliases: [Fellgor Ravager]
prefixes: [Fellgor]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of May 2026, and datacards as of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Ten beastmen who rush into melee and fight on in a frenzy after a blow that should have killed
  them.

selection:
  slots:
    - {count: 1, from: [Ironhorn]}
    - count: 9
      name: operatives besides the IRONHORN
      from: [Deathknell, Fluxbray, Gnarlscar, Gorehorn, Herd-goad, Mangler, Shaman, Toxhorn, Vandal,
             Warrior]
  repeatable: [Warrior]

ready_made:
  operatives:
    - Ironhorn with Plasma pistol, Bludgeon
    - Deathknell
    - Fluxbray
    - Gnarlscar
    - Gorehorn
    - Herd-goad
    - Mangler
    - Shaman
    - Toxhorn
    - Vandal
  equipment: [Brass Adornments, Gore Marks, Chaos Sigil, War Paint]

faction_rules:
  - name: Frenzy
    tokens: [{name: Frenzy, held_by: friendly, counts_as_kill: true}]
    odds: [{always: true, during: [shot, fighting, retaliating], uncounted: true}]
    text: >-
      When a friendly FELLGOR RAVAGER with no Frenzy token would be incapacitated, it gains a Frenzy
      token instead, and its order becomes Engage. Discard all remaining attack dice, including
      yours if it is fighting or retaliating.

      An operative with the token is injured and can't have a Conceal order. It can't perform Pick
      Up Marker, unique actions (except Sweeping Blow) or mission actions (except Operate Hatch).
      Its APL counts as 1 for control of markers and areas, whatever changes that stat. Only the
      events in End of Frenzy incapacitate it.

      For your opponent's VP and faction rules (the kill op, Power From Pain, Mutation and so on),
      the operative counts as incapacitated when it gains the token, and not again later.
  - name: End of Frenzy
    text: >-
      An operative with a Frenzy token is incapacitated as soon as any of these happens.

      Its activation or counteraction ends.

      An enemy that is fighting or retaliating strikes it with a critical success.

      Enemies strike it with a normal success for the second time, in one Fight action or across
      two.

      An enemy's shooting deals Critical Dmg to it.

      The battle ends (it is incapacitated before you resolve end-of-battle victory conditions).

ploys:
  - name: Violent Temperament
    kind: strategy
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      After you roll attack dice for a friendly FELLGOR RAVAGER that is fighting or retaliating, you
      can re-roll all of them. You can't re-roll only some.
  - name: Ambush
    kind: strategy
    odds: [{during: [fighting], normals_to_crits: 1}]
    text: >-
      A friendly FELLGOR RAVAGER whose order changes from Conceal to Engage as it is activated is
      ambushing for that activation. Each time an ambushing operative fights, you can retain one
      normal success as a critical success. An operative with a Frenzy token can't ambush.
  - name: Pelting Firepower
    kind: strategy
    odds:
      - {label: Second shooter, weapon_kind: ranged, add_rules: [Ceaseless]}
      - {label: Third or later shooter, weapon_kind: ranged, add_rules: [Relentless]}
    text: >-
      When a friendly FELLGOR RAVAGER shoots an enemy, count the other friendly FELLGOR RAVAGERS
      that have shot that enemy this turning point. If there is one, the shooter's ranged weapons
      have Ceaseless. If there are two or more, they have Relentless instead.
  - name: Reckless Determination
    kind: strategy
    odds: [{during: [shot], in_cover: false, retained_saves: 1}]
    text: >-
      When an enemy shoots an expended friendly FELLGOR RAVAGER and you can't retain a cover save,
      you can retain one defence die, unrolled, as a normal success.
  - name: Ruthless Rampage
    kind: firefight
    text: >-
      Use when a friendly FELLGOR RAVAGER's Fight action leaves it outside enemy control range. It
      can at once Charge up to 3" for free, even if it has already charged in this activation.
  - name: Wild Rage
    kind: firefight
    text: Use as you activate a friendly FELLGOR RAVAGER. It has +1" Move for that activation.
  - name: Animalistic Fury
    kind: firefight
    odds: [{first_crit_damage: 1}]
    text: >-
      Use when a friendly FELLGOR RAVAGER strikes with a critical success while fighting or
      retaliating. That strike deals 1 more damage.
  - name: Bloodsense
    kind: firefight
    text: >-
      Use when a friendly FELLGOR RAVAGER, in its own activation, incapacitates an enemy in its
      control range. Pick another ready friendly FELLGOR RAVAGER that is visible to that enemy and
      within 3" of that enemy. You can activate the one you picked as soon as the first is expended.
      Your opponent then activates as normal.

equipment:
  - name: Brass Adornments
    once_per: battle
    uses: 2
    text: One use of Animalistic Fury and one use of Wild Rage in the battle cost you 0CP.
  - name: Gore Marks
    once_per: turning point
    odds: [{during: [fighting, retaliating], uncounted: true}]
    text: >-
      Once per turning point, when a friendly FELLGOR RAVAGER is fighting or retaliating, you can
      deal it 1 damage to re-roll one of your attack dice. If the re-roll is a fail, your operative
      takes 1 more damage.
  - name: Chaos Sigil
    once_per: turning point
    odds: [{during: [shot], reduce_piercing: 1}]
    text: >-
      Once per turning point, just before rolling defence dice for a friendly FELLGOR RAVAGER that
      is being shot, you can lower the weapon's Piercing by 1 for that sequence. Piercing 1 then
      does nothing.
  - name: War Paint
    text: Friendly FELLGOR RAVAGERS can ignore what being injured does to their Move.

weapon_rules:
  - name: Headtaker
    odds: [{label: After a kill, uncounted: true}]
    text: >-
      Roll a D3 each time this weapon incapacitates an operative. Add the result to this weapon's
      Critical Dmg for the rest of the battle, to a maximum of 8. The weapon's user also regains
      that many lost wounds, unless the user has a Frenzy token.
  - name: Tactual Hunter
    odds: [{during: [fighting], uncounted: true}]
    text: >-
      When this weapon's user fights an expended operative with it, your first strike with a
      critical success in the sequence lets you strike again at once with another success, before
      your opponent resolves a die.
  - name: Vicious Blows
    odds: [{always: true, during: [fighting], add_rules: [Ceaseless]}]
    text: This weapon has Ceaseless when its user is fighting, but not when retaliating.

operatives:
  - name: Ironhorn
    apl: 2
    move: 6"
    save: 5+
    wounds: 11
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, LEADER, IRONHORN]
    ranged:
      - Corrupted pistol | 4 | 4+ | 3/5 | Range 8", Rending
      - Plasma pistol (standard) | 4 | 4+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 4+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Bludgeon | 4 | 3+ | 4/4 | Brutal
      - Corrupted chainsword | 4 | 3+ | 4/5 | Rending
    options:
      - Corrupted pistol; Corrupted chainsword
      - Plasma pistol; Bludgeon
    abilities:
      - name: Call the Attack
        text: >-
          STRATEGIC GAMBIT, if this operative has no Frenzy token. Pick a friendly FELLGOR RAVAGER
          that is visible to this operative and within 6". The one you pick can at once Dash for
          free, as can each other friendly FELLGOR RAVAGER that is visible to that one and within 2"
          of it. You choose the sequence in which they move.

  - name: Deathknell
    apl: 2
    move: 6"
    save: 4+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, DEATHKNELL]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Bludgeon | 4 | 3+ | 4/4 | Brutal
    abilities:
      - name: Icon Bearer
        text: >-
          When you work out who controls a marker, count this operative's APL as 1 higher. This is
          cumulative with APL changes. A Frenzy token doesn't lower this operative's APL for
          control.
      - name: War Gong
        odds:
          - {always: true, crits_as_normal: true}
          - {label: Within 3", aura: true, crits_as_normal: true}
        text: >-
          When an attack die would deal Critical Dmg to a friendly FELLGOR RAVAGER within 3" of this
          operative, you can have the die deal Normal Dmg instead. This doesn't work while this
          operative has a Frenzy token.
      - name: Gong Knell
        ap: 1
        odds: [{during: [shot], improve_save: 1, reduce_piercing: 3}]
        text: >-
          Whenever this operative is shot, its Save improves by 1 and Piercing is ignored. This
          lasts until its next activation starts or it is incapacitated.

  - name: Fluxbray
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, FLUXBRAY]
    melee:
      - Triple cleavers | 4 | 3+ | 4/5 | Ceaseless
    abilities:
      - name: Blade Whirl
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates and has no Frenzy token, you can resolve one
          success before the usual sequence of dice begins. That success must block.
      - name: Cleaver Flurry
        ap: 2
        text: >-
          This operative performs a free Reposition and can move 2" further. It can pass through
          enemies' control ranges, but can't start or finish in one. After the move, each enemy
          whose control range it entered takes D3+1 damage. Roll for each in the sequence that it
          passed them. This operative can't do this with a Conceal order.

  - name: Gnarlscar
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, GNARLSCAR]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Bionic fist | 4 | 3+ | 4/5 | Brutal
    abilities:
      - name: Sagacious
        text: >-
          You can change this operative's order as its activation ends.
      - name: Uncompromising Attack
        ap: 1
        text: >-
          This operative performs a free Fight and a free Shoot with its autopistol, and you choose
          which comes first. It can take that shot while in an enemy's control range. The target
          must then be an enemy in this operative's control range, even if other friendly operatives
          are in that enemy's control range.

  - name: Gorehorn
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, GOREHORN]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Skullcleaver | 4 | 3+ | 4/5 | Lethal 5+, Headtaker
    abilities:
      - name: Champion
        text: This operative can Fight twice in its activation.

  - name: Herd-goad
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, HERD-GOAD]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
      - Crackthorn whip (ranged) | 4 | 2+ | 2/3 | Range 3", Lethal 4+, Stun
    melee:
      - Crackthorn whip (melee) | 4 | 3+ | 2/3 | Lethal 4+, Shock
    abilities:
      - name: Whip Control
        odds:
          - always: true
            during: [fighting, retaliating]
            enemy_weapon: {add_attacks: -1, attacks_limit: 1}
          - label: Enemy within 3"
            aura: true
            during: [fighting, retaliating]
            enemy_weapon: {add_attacks: -1, attacks_limit: 1}
        text: >-
          An enemy that is visible to this operative and within 3" has -1 Atk on its melee weapons
          (to a minimum of 1), and pays 1 more AP to Fall Back. This doesn't apply while this
          operative is in a different enemy's control range.
      - name: Incite Fury
        ap: 1
        text: >-
          SUPPORT. Pick another friendly FELLGOR RAVAGER (not a SHAMAN or IRONHORN) that is visible
          to this operative and within 3". The one you pick has +1 APL until its next activation
          ends. This operative can't do this while in an enemy's control range.

  - name: Mangler
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, MANGLER]
    melee:
      - Vicious claws | 4 | 3+ | 4/6 | Ceaseless, Tactual Hunter
    abilities:
      - name: Berserker
        text: >-
          This operative can't Shoot. It can Guard, but can't Shoot when it interrupts. It pays 1
          more AP for Pick Up Marker and for mission actions other than Operate Hatch.
        effects:
          - {on_equipment: Explosive Grenades, line: The MANGLER can't use them.}
      - name: Savage
        text: >-
          Straight after its first Fight action in each activation, this operative can Fight again
          for free, unless it is incapacitated. This overrides action restrictions, and it can fight
          the same enemy or another. You can't use Ruthless Rampage between the two.

  - name: Shaman
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, PSYKER, SHAMAN]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
      - Tech-curse | 4 | 3+ | 1/3 | PSYCHIC, Rending, Saturate, Seek Light
    melee:
      - Braystave | 4 | 3+ | 3/5 | Shock
    abilities:
      - name: Apoplectic Rejuvenation
        ap: 1
        text: >-
          Pick a friendly FELLGOR RAVAGER that has no Frenzy token, is visible to this operative and
          is within 6". The one you pick regains up to 2D3 lost wounds, or up to 6 if it has
          incapacitated an enemy while fighting or retaliating in this battle. This operative can't
          do this while in an enemy's control range.
      - name: Mantle of Darkness
        ap: 1
        text: >-
          PSYCHIC. A friendly FELLGOR RAVAGER that is visible to this operative and within 3" can't
          be picked as a valid target while it is in cover with a Conceal order. This overrides
          every other rule (such as Seek and Vantage terrain), except being within 2" of the
          shooter. It lasts until this operative's next activation starts or this operative is
          incapacitated. This operative can't do this while in an enemy's control range.

  - name: Toxhorn
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, TOXHORN]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Cleaver | 4 | 3+ | 4/5
    abilities:
      - name: Toxic Blessings
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}
          - {always: true, shrug_normal_on: 5}
        text: >-
          Enemies' Shock doesn't affect this operative, and you can ignore changes to its APL. Roll
          a D6 for each attack die that deals it 3 or more Normal Dmg. On a 5+, that die deals 1
          less damage.
      - name: Pox Bomb
        text: >-
          This operative can always perform the Stun Grenade action (universal equipment), without
          spending your kill team's limited uses. When an enemy's stun test against this operative's
          grenade is a 3+, that enemy also takes damage equal to half the roll, rounded up.
        effects:
          - on_equipment: Utility Grenades
            line: Your TOXHORN has its own stun grenades, and spends none of these uses on them.

  - name: Vandal
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, VANDAL]
    melee:
      - Mancrusher | 4 | 4+ | 5/5 | Brutal, Vicious Blows
    abilities:
      - name: Sweeping Blow
        ap: 1
        text: >-
          Every other operative, friend or enemy, that is visible to this operative and within 2"
          takes D3+1 damage. Roll for each, in any sequence. This operative can't do this with a
          Conceal order.

  - name: Warrior
    apl: 2
    move: 6"
    save: 5+
    wounds: 10
    base: 32
    keywords: [FELLGOR RAVAGER, CHAOS, WARRIOR]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Bludgeon | 4 | 3+ | 4/4 | Brutal
      - Cleaver | 4 | 3+ | 4/5
    options:
      - Bludgeon or Cleaver
    abilities:
      - name: Warrior Frenzy
        odds: [{ignore_injury: true}]
        text: This operative isn't injured while it has a Frenzy token, despite the Frenzy rule.
