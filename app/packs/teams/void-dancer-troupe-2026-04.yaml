name: Void-Dancer Troupe
version: "2026-04"
faction: Aeldari
search_words: [Eldar]
aliases: [Harlequins]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the October 2025 team rules.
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
    text: >-
      In the first turning point you must use a STRATEGIC GAMBIT to pick your ALLEGORY, Epic or
      Melodrama, and give one friendly operative the PIVOTAL ROLE. Both last the battle, and the
      role brings the allegory's ACCOLADE.

      There are two ways to give a friendly operative of your choice the ACCOLADE for the rest of
      the battle: as a STRATEGIC GAMBIT in each later turning point, and once per turning point when
      the PIVOTAL ROLE completes the allegory's performance.

      Epic. Performance: incapacitate an enemy while fighting. ACCOLADE: Balanced on its melee
      weapons when fighting.

      Melodrama. Performance: incapacitate an enemy while shooting. ACCOLADE: Balanced on its ranged
      weapons.
  - name: Harlequin's Panoply
    text: >-
      A shot at a friendly operative has its Piercing lowered by 1 unless the shooter retains a
      critical success. Piercing 1 then does nothing.

      You can count any climb up by your operatives as 2" vertically, however high it is.

      They can pass through enemy control range, though each move's rules on where it starts and
      ends still hold.

weapon_rules:
  - name: Humbling Cruelty
    text: >-
      A target that survives damage from this weapon's attack dice gets your Humbling Cruelty token,
      one at most, until its next activation ends. An enemy with the token has -2" Move and its
      weapons' Hit is worsened by 1. This doesn't stack with being injured.

ploys:
  - name: Darting Salvo
    kind: strategy
    text: >-
      In its activation, a friendly operative can pause a Reposition anywhere it could be placed,
      perform Shoot, then use the rest of the move.
  - name: Rising Crescendo
    kind: strategy
    text: >-
      Your operatives can Dash after a Charge in the same activation. They still can't Charge after
      a Dash.
  - name: Prismatic Blur
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly operative is shot, if it has moved in any
      action this turning point.
  - name: Cegorach's Jest
    kind: strategy
    text: >-
      While a friendly operative fights or retaliates, you can roll a D6 for each normal success
      that the enemy strikes with. A roll below the enemy weapon's Hit turns the strike into a
      block, regardless of Brutal. Once that works, you can't roll again in the sequence.
  - name: Murderous Entrance
    kind: firefight
    text: >-
      Use after you strike for a friendly operative that is fighting and has charged in this
      activation. You can strike again before your opponent acts. That takes a normal success, or a
      critical one if you have no normal left.
  - name: The Curtain Falls
    kind: firefight
    text: >-
      Use when a friendly operative is fighting and the enemy survives one of your critical strikes.
      The sequence stops, with all remaining attack dice discarded. Your operative at once takes a
      free Fall Back of up to 3", even if an earlier action would bar that, and the Fight action is
      over.
  - name: Elusive Target
    kind: firefight
    text: >-
      Use in a friendly operative's activation. Until its next one starts, it is never a valid
      target while in cover with a Conceal order. This overrides every other rule (Seek or Vantage
      terrain, say) except being within 2".
  - name: Domino Field
    kind: firefight
    text: >-
      Use in the Resolve Defence Dice step of a shot at a friendly operative. One defence success
      that you rolled can block every attack die that shows the same number.

equipment:
  - name: Wraithbone Talisman
    once_per: turning point
    text: >-
      Once per turning point, when at least two attack dice fail for a friendly operative that
      shoots, fights or retaliates, you can keep one fail as a normal success by discarding another.
  - name: Shrieker Toxin Rounds
    aliases: [Shrieker Toxic Rounds]
    once_per: turning point
    text: >-
      Once per turning point, as you pick a friendly operative's shuriken pistol or shrieker cannon
      (focused) to Shoot, you can give it Devastating 1 for the action.
    effects:
      - weapons: [Shuriken pistol, Shrieker cannon]
        line: >-
          Once per turning point, a shuriken pistol or shrieker cannon (focused) has Devastating 1
          for one Shoot action.
  - name: Death Mask
    once_per: battle
    text: >-
      Count the friendly operatives incapacitated while they have an ACCOLADE (your Tragedy tally).
      The third gives you 1CP and ends the count.
  - name: Understudy's Mask
    once_per: battle
    text: >-
      Once per battle, after your PIVOTAL ROLE operative is incapacitated, you can pass the role to
      a friendly operative as you activate it. It keeps the role for the battle.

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
          STRATEGIC GAMBIT, once per battle, while it is in the killzone. Switch to the other
          ALLEGORY. Every ACCOLADE that your operatives hold switches with it.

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
          Once per turning point, a firefight ploy used on this operative can cost 0CP. That
          includes Command Re-roll on its attack or defence dice. Each ploy can be made free this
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
          PSYCHIC. Pick a visible enemy that is ready, and roll a D6. This turning point, it can
          neither activate nor perform actions until that many more enemies have been activated, or
          until it is the last enemy left to activate, if sooner. Not while this operative is in an
          enemy's control range.
      - name: Mirror of Minds
        ap: 1
        text: >-
          PSYCHIC. Pick an enemy within 8" that is a valid target. You and your opponent each roll
          five D6, then match equal numbers one to one. That enemy takes D3 damage per pair, 8 in
          all at most. Not while this operative is in an enemy's control range.
