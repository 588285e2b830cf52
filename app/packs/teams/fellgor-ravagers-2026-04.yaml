name: Fellgor Ravagers
version: "2026-04"
faction: Chaos
search_words: [Beastmen]
aliases: [Fellgor Ravager]
prefixes: [Fellgor]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the November 2025 team rules.
notes:
  - >-
    By August 2026 the MANGLER's vicious claws hit on 4+, and Gong Knell no longer ignores Piercing.
    Still later printings exempt Breach, like Operate Hatch, from Frenzy and Berserker. These
    changes are not included here.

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
    text: >-
      A friendly FELLGOR RAVAGER with no Frenzy token takes one in place of being incapacitated.
      Discard the attack dice still left, yours too if it is fighting or retaliating, and switch it
      to Engage.

      With the token it is injured and can't take a Conceal order. It can't perform Pick Up Marker,
      any unique action but Sweeping Blow, or any mission action but Operate Hatch. Its APL counts
      as 1 for control of markers and areas, whatever changes that stat. Only the events in End of
      Frenzy incapacitate it.

      For your opponent's VP and faction rules (the kill op, Power From Pain, Mutation and so on),
      it counts as incapacitated when it takes the token, and not again later.
  - name: End of Frenzy
    text: >-
      An operative with a Frenzy token is incapacitated as soon as any of these happens.

      It finishes an activation or counteraction.

      An enemy that is fighting or retaliating strikes it with a critical success.

      It takes its second strike from an enemy's normal success, in one Fight action or across two.

      It takes Critical Dmg from an enemy's shooting.

      The battle ends (before end-of-battle victory conditions).

ploys:
  - name: Violent Temperament
    kind: strategy
    text: >-
      After rolling attack dice for a friendly FELLGOR RAVAGER that is fighting or retaliating, you
      can re-roll them: all or none.
  - name: Ambush
    kind: strategy
    text: >-
      A friendly FELLGOR RAVAGER that switches from Conceal to Engage as it activates is ambushing
      for that activation: each time it fights, one normal success can be retained as critical. One
      with a Frenzy token can't ambush.
  - name: Pelting Firepower
    kind: strategy
    text: >-
      When a friendly FELLGOR RAVAGER shoots, count your other FELLGOR RAVAGERS that have shot its
      target this turning point. One gives its ranged weapons Ceaseless; two or more give Relentless
      instead.
  - name: Reckless Determination
    kind: strategy
    text: >-
      When an enemy shoots an expended friendly FELLGOR RAVAGER that gets no cover save, one defence
      die can be retained unrolled as a normal success.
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
    text: >-
      Use as a friendly FELLGOR RAVAGER makes a critical strike, fighting or retaliating. That
      strike deals 1 more damage.
  - name: Bloodsense
    kind: firefight
    text: >-
      Use when a friendly FELLGOR RAVAGER, in its own activation, incapacitates an enemy in its
      control range. Pick another ready friendly FELLGOR RAVAGER that is visible to that enemy and
      within 3" of it. It can activate as soon as the first is expended, and your opponent's turn
      follows.

equipment:
  - name: Brass Adornments
    once_per: battle
    uses: 2
    text: One use of Animalistic Fury and one use of Wild Rage in the battle cost you 0CP.
  - name: Gore Marks
    once_per: turning point
    text: >-
      Once per turning point, a friendly FELLGOR RAVAGER that is fighting or retaliating can take 1
      damage to re-roll one attack die. If the re-roll fails, it takes 1 more.
  - name: Chaos Sigil
    once_per: turning point
    text: >-
      Once per turning point, just before rolling defence dice for a friendly FELLGOR RAVAGER that
      is being shot, you can lower the weapon's Piercing by 1 for that sequence. Piercing 1 then
      does nothing.
  - name: War Paint
    text: Friendly FELLGOR RAVAGERS can ignore what being injured does to their Move.

weapon_rules:
  - name: Headtaker
    text: >-
      Roll a D3 each time this weapon incapacitates an operative. Its Critical Dmg rises by that
      much for the rest of the battle, to 8 at most. Unless it has a Frenzy token, the user also
      regains that many wounds.
  - name: Tactual Hunter
    text: >-
      When its user fights an expended operative, your first critical strike in the sequence can be
      followed at once by a strike with another success, ahead of your opponent.
  - name: Vicious Blows
    text: Has Ceaseless when its user is fighting (not retaliating).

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
          STRATEGIC GAMBIT, unless it has a Frenzy token. Pick a friendly FELLGOR RAVAGER that is
          visible to it and within 6". That one can Dash for free at once, as can every friendly
          FELLGOR RAVAGER visible to that one and within 2" of it. You choose the order.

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
          Its APL counts as 1 higher for control of markers. This is not a stat change, so it stacks
          with those. A Frenzy token doesn't reduce its APL for control.
      - name: War Gong
        text: >-
          While it has no Frenzy token, you can make any attack die deal Normal Dmg, not Critical
          Dmg, to a friendly FELLGOR RAVAGER within 3" of it.
      - name: Gong Knell
        ap: 1
        text: >-
          When it is shot, its Save improves by 1 and Piercing is ignored. This ends when it is next
          activated or is incapacitated.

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
        text: >-
          When it fights or retaliates with no Frenzy token, you can block with one success before
          the usual order of resolving dice begins.
      - name: Cleaver Flurry
        ap: 2
        text: >-
          It takes a free Reposition with 2" extra. It can pass through enemy control range, but
          can't start or finish there. After the move, each enemy whose control range it entered
          takes D3+1 damage, rolled one by one in the order passed. Not with a Conceal order.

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
        text: You can switch its order as its activation ends.
      - name: Uncompromising Attack
        ap: 1
        text: >-
          It takes a free Fight and a free Shoot with its autopistol, in either order. It can make
          this shot from within enemy control range. The target must then be an enemy in its control
          range, and other friendly operatives in that enemy's control range don't prevent it.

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
        text: It can Fight twice in its activation.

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
        text: >-
          An enemy that is visible to it and within 3" has -1 Atk on melee weapons (1 at least) and
          pays 1 more AP to Fall Back. This stops while this operative is in a different enemy's
          control range.
      - name: Incite Fury
        ap: 1
        text: >-
          SUPPORT. Pick another friendly FELLGOR RAVAGER (not a SHAMAN or IRONHORN) that is visible
          to this operative and within 3". The one you pick has +1 APL until its next activation
          ends. Not while this operative is in an enemy's control range.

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
          It can't Shoot. It can Guard, but not shoot when it interrupts. Pick Up Marker and mission
          actions, other than Operate Hatch, cost it 1 more AP.
        effects:
          - {on_equipment: Explosive Grenades, line: The MANGLER can't use them.}
      - name: Savage
        text: >-
          Straight after its first Fight in each activation, unless incapacitated, it can Fight again
          for free despite action restrictions, against the same enemy or another. You can't use
          Ruthless Rampage between the two.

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
          Heal a friendly FELLGOR RAVAGER with no Frenzy token, visible to this operative and within
          6". It regains up to 2D3 wounds, or up to 6 if it has incapacitated an enemy this battle by
          fighting or retaliating. Not while this operative is in an enemy's control range.
      - name: Mantle of Darkness
        ap: 1
        text: >-
          PSYCHIC. Friendly FELLGOR RAVAGERS visible to this operative and within 3" can't be picked
          as valid targets while in cover with a Conceal order. This overrides every other rule
          (Seek or Vantage terrain, say) except being within 2". It ends when this operative is next
          activated or is incapacitated. Not while in an enemy's control range.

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
        text: >-
          Enemy Shock does nothing to it, and you can disregard changes to its APL. Roll a D6 for
          each attack die that deals it 3 or more Normal Dmg. On a 5+, it takes 1 less.
      - name: Pox Bomb
        text: >-
          It always has the Stun Grenade action (universal equipment), and spends none of your kill
          team's limited uses. An enemy whose stun test against its grenade is a 3+ also takes half
          that roll in damage, rounded up.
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
          Every other operative, friend or enemy, that is visible to it and within 2" takes D3+1
          damage. Roll for each, in any order. Not with a Conceal order.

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
        text: With a Frenzy token it is never injured, whatever Frenzy says.
