name: Blades of Khaine
version: "2026-04"
faction: Aeldari
search_words: [Craftworlds, Eldar]
archetypes: [Seek & Destroy, Security, Recon, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards, equipment and ploys as of July 2026.
notes:
  - A kill team has only two of the four archetypes, Seek & Destroy and that of its commonest aspect.

selection:
  slots:
    - count: 1
      name: EXARCH
      from: [Dire Avenger Exarch, Howling Banshee Exarch, Striking Scorpion Exarch]
    - count: 7
      name: WARRIORS
      from: [Dire Avenger Warrior, Howling Banshee Warrior, Striking Scorpion Warrior]
  repeatable: [WARRIOR]

ready_made:
  operatives:
    - Striking Scorpion Exarch with Shuriken pistol, Biting blade
    - Dire Avenger Warrior
    - Dire Avenger Warrior
    - Howling Banshee Warrior
    - Howling Banshee Warrior
    - Howling Banshee Warrior
    - Striking Scorpion Warrior
    - Striking Scorpion Warrior
  equipment: [Rune of Prophecy, Rune of Shielding, Rune of Foresight, Wraithbone Talisman]

faction_rules:
  - name: Archetypes
    text: >-
      You always have Seek & Destroy. Your other archetype comes from whichever aspect most of your
      operatives share: Security for DIRE AVENGER, Recon for HOWLING BANSHEE, Infiltration for
      STRIKING SCORPION. If aspects tie for most, pick one of them.
  - name: Aspect Techniques
    text: >-
      Each aspect (DIRE AVENGER, HOWLING BANSHEE, STRIKING SCORPION) has five techniques, open only
      to friendly operatives with its keyword. An activation or counteraction allows one technique
      at most. Your kill team can use each technique once per turning point, or twice if all the
      operatives you selected for deployment share one aspect.
  - name: The Slicing Hurricane
    text: >-
      DIRE AVENGER technique. Use during its Reposition. It can pause anywhere it could be placed to
      perform Shoot with a shuriken catapult, twin shuriken catapult or shuriken pistol, then use
      the rest of the move.
    effects: &avengers
      - {operatives: [DIRE AVENGER], listed: true}
  - name: Death of a Thousand Blades
    text: >-
      DIRE AVENGER technique. Use as you pick its shuriken catapult or twin shuriken catapult to
      Shoot. For that action the weapon has Torrent 2", with one secondary target at most.
    effects: *avengers
  - name: Vigilance of the Avenger
    text: >-
      DIRE AVENGER technique. Use as you pick its shuriken catapult or twin shuriken catapult to
      Shoot. For that action the weapon has Lethal 5+.
    effects: *avengers
  - name: Unstinting, Immovable
    text: >-
      DIRE AVENGER technique. Use when it is shot and at least two of your defence dice fail. One
      fail becomes a retained normal success, and another is discarded.
    effects: *avengers
  - name: Raging Heat of the Dying Flame
    text: >-
      DIRE AVENGER technique. Use in its activation. Until its next one starts, you can leave its
      stats and its weapons' stats unaffected by being injured.
    effects: *avengers
  - name: The Woe
    text: >-
      HOWLING BANSHEE technique. Use in its activation, if its only actions so far are a Charge and
      a Fight in which it incapacitated an enemy, and it is now outside enemy control range. It can
      at once Charge a second time for free, up to the distance left over from the first. Other
      actions can follow.
    effects: &banshees
      - {operatives: [HOWLING BANSHEE], listed: true}
  - name: Rain of Tears
    text: >-
      HOWLING BANSHEE technique. Use when it is fighting and the enemy survives one of your critical
      strikes. The sequence stops, with all remaining attack dice discarded. It at once takes a free
      Fall Back of up to 3", even if an earlier action would bar that, and the Fight action is over.
    effects: *banshees
  - name: Shriek-That-Kills
    text: >-
      HOWLING BANSHEE technique. Use as it performs Shoot. For that action it can use this ranged
      weapon: Atk 5, Hit 3+, Dmg 1/2, Range 6", Saturate, Seek Light, Stun, Torrent 1".
    effects:
      - operatives: [HOWLING BANSHEE]
        line: >-
          Technique to Shoot with Atk 5, Hit 3+, Dmg 1/2, Range 6", Saturate, Seek Light, Stun,
          Torrent 1".
  - name: Acrobatic
    text: >-
      HOWLING BANSHEE technique. Use as it performs an action in which it moves. For that action,
      vertical distance in climbs and drops needn't count, and it can pass through enemies and their
      control range, even leaving that range in a Charge. It must still finish as the move requires,
      and a Charge is limited to its Move stat.
    effects: *banshees
  - name: Scream-That-Steals
    text: >-
      HOWLING BANSHEE technique. Use as the Resolve Attack Dice step starts, when it fights or
      retaliates. You can block with one success ahead of the usual order.
    effects: *banshees
  - name: Patient Stalk, Sudden Blow
    text: >-
      STRIKING SCORPION technique. Use as it performs Reposition with a Conceal order. It can pass
      through enemy control range, but not stop there. After the move, you can deal D3+2 damage to
      one enemy whose control range it was in along the way.
    effects: &scorpions
      - {operatives: [STRIKING SCORPION], listed: true}
  - name: Strike and Fade
    text: >-
      STRIKING SCORPION technique. Use when it incapacitates an enemy by fighting or retaliating and
      no enemy is left within 3" of it. Switch it to Conceal. It can at once Dash for free, even if
      an earlier action would bar that.
    effects: *scorpions
  - name: Scorpion's Eye
    text: >-
      STRIKING SCORPION technique. Use as you pick its shuriken pistol to Shoot. For that action the
      weapon has Seek Light.
    effects: *scorpions
  - name: Merciless Strikes
    text: >-
      STRIKING SCORPION technique. Use when it is fighting, on your first critical strike of the
      sequence. Its melee weapon has Shock for the rest of that sequence.
    effects: *scorpions
  - name: One with the Gloom
    text: >-
      STRIKING SCORPION technique. Use in its activation. Until its next one starts, it is never a
      valid target while in cover with a Conceal order. This overrides every other rule (Seek or
      Vantage terrain, say) except being within 2".
    effects: *scorpions

ploys:
  - name: Forewarned
    kind: strategy
    text: >-
      When a ready friendly operative is shot, name one number: you can re-roll any defence dice
      that show it.
  - name: Ruthless Poise
    kind: strategy
    text: Your operatives' melee weapons have Ceaseless when fighting an enemy that is ready.
  - name: Khaine's Vengeance
    kind: strategy
    text: Your operatives' ranged weapons have Ceaseless when shooting an enemy that is expended.
  - name: Dance of Death
    kind: strategy
    text: >-
      Two friendly operatives that can see each other and are no more than 6" apart trade places:
      remove both, and set each up where the other stood.
  - name: Bladewind
    kind: firefight
    text: Use in a friendly operative's activation. It can Fight twice in that activation.
  - name: Starfall
    kind: firefight
    text: Use in a friendly operative's activation. It can Shoot twice in that activation.
  - name: Fading Light
    kind: firefight
    text: >-
      Use before or after an action in a friendly operative's activation. Fall Back costs it 1 less
      AP in that activation.
  - name: Contempt
    kind: firefight
    text: >-
      Use between your opponent's attack roll and any re-rolls, while a friendly operative
      retaliates or an enemy shoots it. They get no attack re-rolls in this sequence. Any firefight
      ploy they declared in it to gain one is cancelled, and they get its CP back.

equipment:
  - name: Rune of Prophecy
    once_per: battle
    text: Once per battle, after the initiative roll-off, you can raise or lower your result by D3.
  - name: Rune of Shielding
    once_per: battle
    text: >-
      Once per battle, you can cancel the Normal Dmg that one attack die deals to a friendly
      operative.
  - name: Rune of Foresight
    text: >-
      Roll a D3 as you reveal this. You get 1 extra CP in the Strategy phase of the turning point
      with that number.
  - name: Wraithbone Talisman
    once_per: turning point
    text: >-
      Once per turning point, when at least two attack dice fail for a friendly operative that
      shoots, fights or retaliates, you can keep one fail as a normal success by discarding another.

operatives:
  - name: Dire Avenger Exarch
    apl: 3
    move: 7"
    save: 3+
    wounds: 9
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, LEADER, DIRE AVENGER, EXARCH]
    ranged:
      - Shuriken catapult | 4 | 3+ | 3/4 | Rending
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Twin shuriken catapult | 4 | 3+ | 3/4 | Ceaseless, Rending
    melee:
      - Diresword | 5 | 3+ | 4/5 | Lethal 5+, Rending
      - Fists | 4 | 3+ | 2/4
      - Gun butts | 3 | 4+ | 2/3
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
    wargear: [Shimmershield]
    options:
      - Shuriken catapult; Fists
      - Twin shuriken catapult; Gun butts
      - Diresword or Power weapon; Shuriken pistol or Shimmershield
    abilities:
      - &defence-tactics
        name: Defence Tactics
        text: >-
          Its weapons have Balanced while it, or the enemy it is shooting, contests an objective
          marker or a mission marker of yours.
      - &exarch
        name: Exarch
        text: In its activation it can either Shoot twice or Fight twice.
      - name: Shimmershield
        only_with: Shimmershield
        text: >-
          With a shimmershield: Piercing has no effect on shots at friendly operatives that are
          within 2" of this operative and visible to it.

  - name: Howling Banshee Exarch
    apl: 3
    move: 7"
    save: 3+
    wounds: 9
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, LEADER, HOWLING BANSHEE, EXARCH]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Triskele (throw) | 4 | 3+ | 2/3 | Range 8", Rending, Torrent 2"
    melee:
      - Executioner | 5 | 3+ | 3/7 | Lethal 5+
      - Mirrorswords | 5 | 3+ | 4/6 | Ceaseless, Lethal 5+
      - Power weapon | 5 | 3+ | 4/6 | Lethal 5+
      - Triskele (slice) | 5 | 3+ | 4/5 | Rending
    options:
      - Mirrorswords
      - Shuriken pistol; Executioner or Power weapon or Triskele
      - Triskele; Power weapon
    abilities:
      - &banshee-mask
        name: Banshee Mask
        text: >-
          When it is fighting, the enemy's melee weapons have their Hit worsened by 1. This doesn't
          stack with being injured.
      - *exarch

  - name: Striking Scorpion Exarch
    apl: 3
    move: 7"
    save: 3+
    wounds: 9
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, LEADER, STRIKING SCORPION, EXARCH]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
      - Twin shuriken pistols | 4 | 4+ | 3/4 | Range 8", Ceaseless, Rending
    melee:
      - Biting blade | 5 | 3+ | 5/6 | Rending
      - Scorpion's claw and chainsword | 5 | 3+ | 4/6 | Brutal, Lethal 5+
      - Twin chainswords | 5 | 3+ | 4/5 | Ceaseless, Rending
    options:
      - Shuriken pistol; Biting blade
      - Shuriken pistol; Scorpion's claw and chainsword
      - Twin shuriken pistols; Twin chainswords
    abilities:
      - &mandiblasters
        name: Mandiblasters
        text: >-
          In each of its Fight actions, you can deal 2 damage to the enemy it fights as the Roll
          Attack Dice step starts.
      - *exarch

  - name: Dire Avenger Warrior
    aliases: [Dire Avenger]
    apl: 3
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, DIRE AVENGER, WARRIOR]
    ranged:
      - Shuriken catapult | 4 | 3+ | 3/4 | Rending
    melee:
      - Fists | 4 | 3+ | 2/4
    abilities:
      - *defence-tactics

  - name: Howling Banshee Warrior
    aliases: [Howling Banshee]
    apl: 3
    move: 7"
    save: 4+
    wounds: 8
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, HOWLING BANSHEE, WARRIOR]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - *banshee-mask

  - name: Striking Scorpion Warrior
    aliases: [Striking Scorpion]
    apl: 3
    move: 7"
    save: 3+
    wounds: 8
    base: 28
    keywords: [BLADES OF KHAINE, AELDARI, ASURYANI, STRIKING SCORPION, WARRIOR]
    ranged:
      - Shuriken pistol | 4 | 3+ | 3/4 | Range 8", Rending
    melee:
      - Chainsword | 4 | 3+ | 4/5 | Rending
    abilities:
      - *mandiblasters
