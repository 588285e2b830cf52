name: Void-Dancer Troupe
version: "2026-04"
faction: Aeldari
accent: "#c42f8f"
search_words: [Eldar]
aliases: [Harlequins, VDT, Quins, Void Dancers]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with transcriptions of July to October 2026.
checked: 2026-12-31
classified: false
playstyle: Eight fragile acrobats with 3 APL cross any terrain, strike hard in melee and slip away.
notes:
  - The ALLEGORY and PIVOTAL ROLE are picked in the first turning point, so they are not on the roster.

selection:
  slots:
    - {count: 1, from: [Lead Player]}
    - count: 7
      name: operatives besides the LEAD PLAYER
      from: [Death Jester, Player, Shadowseer]
  repeatable: [Player]
  limits:
    - {weapons: [Fusion pistol], max: 1}
    - {weapons: [Neuro disruptor], max: 1}

ready_made:
  operatives:
    - Lead Player with Shuriken pistol, Power weapon
    - Death Jester
    - Shadowseer with Shuriken pistol
    - Player with Fusion pistol, Blade
    - Player with Neuro disruptor, Caress
    - Player with Shuriken pistol, Blade
    - Player with Shuriken pistol, Embrace
    - Player with Shuriken pistol, Kiss
  equipment: [Wraithbone Talisman, Shrieker Toxin Rounds, Death Mask, Understudy's Mask]

faction_rules:
  - name: Saedath
    tokens:
      - {name: Pivotal Role, held_by: friendly}
      - {name: Accolade, held_by: friendly}
    odds:
      - {label: Epic Accolade, during: [fighting], add_rules: [Balanced]}
      - {label: Melodrama Accolade, weapon_kind: ranged, add_rules: [Balanced]}
    text: >-
      In the first turning point, you must use a STRATEGIC GAMBIT to select your ALLEGORY (Epic or
      Melodrama) and give one friendly operative the PIVOTAL ROLE. Both last for the battle. The
      operative with the PIVOTAL ROLE has your ALLEGORY's ACCOLADE.

      In each later turning point, you can use a STRATEGIC GAMBIT to give one friendly operative the
      ACCOLADE for the battle. You can also do so once per turning point when the operative with the
      PIVOTAL ROLE completes the performance.

      Epic: the performance is to incapacitate an enemy while fighting. An operative with the
      ACCOLADE has Balanced on its melee weapons when it is fighting.

      Melodrama: the performance is to incapacitate an enemy while shooting. An operative with the
      ACCOLADE has Balanced on its ranged weapons.
  - name: Harlequin's Panoply
    odds:
      - always: true
        during: [shot]
        enemy_weapon:
          replace_rules:
            Piercing 1: [Piercing Crits 1]
            Piercing 2: [Piercing 1, Piercing Crits 2]
    text: >-
      When a friendly operative is shot and the shooter retains no critical success, the weapon's
      Piercing is 1 lower, so Piercing 1 does nothing.

      When a friendly operative climbs up, you can count the vertical distance as 2", however high
      the climb is.

      Friendly operatives can move through enemies' control range, but must still start and end each
      move as that action requires.

weapon_rules:
  - name: Humbling Cruelty
    odds:
      - when: {weapon_rules: [Humbling Cruelty]}
        enemy_weapon: {improve_hit: -1, like_injury: true}
    tokens: [{name: Humbling Cruelty, held_by: enemy}]
    text: >-
      A target that takes damage from this weapon's attack dice and isn't incapacitated gains one of
      your Humbling Cruelty tokens, unless it has one. An enemy with the token has -2" Move, and the
      Hit of its weapons is 1 worse. This isn't cumulative with being injured. Remove the token when
      that enemy's next activation ends.

ploys:
  - name: Darting Salvo
    kind: strategy
    text: >-
      In its activation, each friendly operative can pause a Reposition anywhere it can be placed,
      perform the Shoot action, and then use the rest of the move.
  - name: Rising Crescendo
    kind: strategy
    text: >-
      Your operatives can Dash after a Charge in the same activation. They still can't Charge after
      a Dash.
  - name: Prismatic Blur
    kind: strategy
    odds: [{defence_reroll: balanced}]
    text: >-
      When a friendly operative is shot, you can re-roll one defence die if that operative has moved
      in an action this turning point.
  - name: Cegorach's Jest
    kind: strategy
    odds: [{uncounted: true, during: [fighting, retaliating]}]
    text: >-
      While a friendly operative fights or retaliates, you can roll a D6 each time your opponent
      strikes with a normal success. If you roll lower than the enemy weapon's Hit stat, that
      success blocks one of your dice instead of striking (ignore Brutal). After that happens, you
      can't use this rule again in the sequence.
  - name: Murderous Entrance
    kind: firefight
    odds: [{uncounted: true, during: [fighting]}]
    text: >-
      Use this after you strike with a friendly operative that is fighting and has Charged in this
      activation. You can immediately strike again, before your opponent resolves a die. You must
      use a normal success, or a critical success if you have no normal one left.
  - name: The Curtain Falls
    kind: firefight
    odds: [{uncounted: true, during: [fighting]}]
    text: >-
      Use this when an enemy survives your strike with a critical success, if your operative is the
      one fighting (not retaliating). The sequence ends, and all remaining attack dice are
      discarded. Your operative immediately Falls Back up to 3" for free, even if an earlier action
      would prevent that. The Fight action then ends.
  - name: Elusive Target
    kind: firefight
    text: >-
      Use this in a friendly operative's activation. Until its next activation starts, that
      operative can't be a valid target while it has a Conceal order and is in cover. This overrides
      all other rules (such as Seek and Vantage terrain) except being within 2".
  - name: Domino Field
    kind: firefight
    odds: [{uncounted: true, during: [shot]}]
    text: >-
      Use this in the Resolve Defence Dice step when a friendly operative is shot. Choose one
      successful defence die that you rolled. It blocks every attack die that shows the same number.

equipment:
  - name: Wraithbone Talisman
    once_per: turning point
    odds: [{fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when two or more of your attack dice fail while a
      friendly operative shoots, fights or retaliates. Discard one fail, and retain another as a
      normal success.
  - name: Shrieker Toxin Rounds
    aliases: [Shrieker Toxic Rounds]
    once_per: turning point
    odds:
      - {weapons: [Shuriken pistol], add_rules: [Devastating 1]}
      - {weapons: [Shrieker cannon], weapon_profiles: [focused], add_rules: [Devastating 1]}
    text: >-
      Once per turning point, when you select a friendly operative's shuriken pistol or shrieker
      cannon (focused) for a Shoot action, you can give that weapon Devastating 1 for the action.
    effects:
      - weapons: [Shuriken pistol, Shrieker cannon]
        line: >-
          Once per turning point, a shuriken pistol or shrieker cannon (focused) has Devastating 1
          for one Shoot action.
  - name: Death Mask
    counters: [{name: Tragedy tally, most: 3}]
    once_per: battle
    text: >-
      Add 1 to your Tragedy tally each time a friendly operative with an ACCOLADE is incapacitated.
      When the tally reaches 3, you gain 1CP and stop counting.
  - name: Understudy's Mask
    once_per: battle
    text: >-
      Once per battle, if your operative with the PIVOTAL ROLE has been incapacitated, you can use
      this when you activate a friendly operative. The activated operative has the PIVOTAL ROLE for
      the rest of the battle.

operatives:
  - name: Lead Player
    apl: 3
    move: 7"
    save: 4+
    wounds: 9
    base: 25
    keywords: [VOID-DANCER TROUPE, AELDARI, HARLEQUIN, LEADER, LEAD PLAYER]
    ranged: &pistols
      - Fusion pistol | 4 | 3+ | 5/3 | Range 3", Devastating 3, Piercing 2
      - Neuro disruptor | 4 | 3+ | 4/5 | Range 8", Piercing 1, Stun
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Blade | 5 | 3+ | 4/6
      - Caress | 5 | 3+ | 4/5 | Rending
      - Embrace | 5 | 3+ | 4/5 | Brutal
      - Kiss | 5 | 3+ | 3/7
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    options:
      - Shuriken pistol or Fusion pistol or Neuro disruptor; Blade or Caress or Embrace or Kiss or Power weapon
    abilities:
      - name: Lead the Performance
        once_per: battle
        text: >-
          Once per battle, you can use this STRATEGIC GAMBIT while this operative is in the
          killzone. Change to the other ALLEGORY. Every ACCOLADE that your operatives have changes
          with it.

  - name: Death Jester
    apl: 3
    move: 7"
    save: 4+
    wounds: 9
    base: 25
    keywords: [VOID-DANCER TROUPE, AELDARI, HARLEQUIN, DEATH JESTER]
    ranged:
      - Shrieker cannon (focused) | 5 | 3+ | 4/5 | Rending, Heavy (Reposition only), Humbling Cruelty
      - Shrieker cannon (sweeping) | 4 | 3+ | 4/5 | Rending, Heavy (Dash only), Torrent 2", Humbling Cruelty
    melee:
      - Shrieker blade | 4 | 3+ | 3/4 | Rending

  - name: Player
    apl: 3
    move: 7"
    save: 4+
    wounds: 8
    base: 25
    keywords: [VOID-DANCER TROUPE, AELDARI, HARLEQUIN, PLAYER]
    ranged: *pistols
    melee:
      - Blade | 5 | 3+ | 4/6
      - Caress | 5 | 3+ | 4/5 | Rending
      - Embrace | 5 | 3+ | 4/5 | Brutal
      - Kiss | 5 | 3+ | 3/7
    options:
      - Shuriken pistol or Fusion pistol or Neuro disruptor; Blade or Caress or Embrace or Kiss
    abilities:
      - name: Luck of the Laughing God
        once_per: turning point
        text: >-
          Once per turning point, you can use a firefight ploy on this operative for 0CP. That
          includes Command Re-roll on its attack or defence dice. Each ploy can be made free in this
          way only once per battle.

  - name: Shadowseer
    apl: 3
    move: 7"
    save: 4+
    wounds: 9
    base: 25
    keywords: [VOID-DANCER TROUPE, AELDARI, HARLEQUIN, PSYKER, SHADOWSEER]
    ranged:
      - Hallucinogen grenade | 4 | 3+ | 1/1 | Range 6", Blast 2", Lethal 5+, Seek Light, Silent, Stun
      - Neuro disruptor | 4 | 3+ | 4/5 | Range 8", Piercing 1, Stun
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Miststave | 4 | 3+ | 4/4 | Shock
    options:
      - Shuriken pistol or Neuro disruptor
    abilities:
      - name: Fog of Dreams
        ap: 1
        text: >-
          PSYCHIC. Select a ready enemy visible to this operative, and roll a D6. This turning
          point, that enemy can't be activated or perform actions until your opponent has activated
          that many more operatives, or has no other left to activate. This operative can't perform
          this action while in an enemy's control range.
      - name: Mirror of Minds
        ap: 1
        text: >-
          PSYCHIC. Select an enemy within 8" that is a valid target for this operative. Each player
          rolls five D6. Pair each of your dice with one of your opponent's that shows the same
          number, using each die once. That enemy takes D3 damage for each pair, up to 8 damage in
          all. This operative can't perform this action while in an enemy's control range.
