name: Blades of Khaine
aliases: [BoK]
version: "2026-04"
faction: Aeldari
accent: "#1f9e63"
search_words: [Craftworlds, Eldar]
archetypes: [Seek & Destroy, Security, Recon, Infiltration]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  The rules were compared with card text of August 2026, and three Howling Banshee techniques with a
  transcription of July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Eight swift specialists mix three aspects, each with five techniques for shooting, charging or
  stalking.
notes:
  - >-
    A kill team has only two of the four archetypes, which are Seek & Destroy and that of its most
    common aspect.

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
      Each aspect (DIRE AVENGER, HOWLING BANSHEE and STRIKING SCORPION) has five techniques, which
      only friendly operatives with its keyword can use. You can use at most one technique per
      activation or counteraction. You can use each technique once per turning point, or twice if
      all the operatives that you selected for deployment share one aspect.
  - name: The Slicing Hurricane
    text: >-
      Use this technique when a friendly DIRE AVENGER Repositions. It can pause anywhere it can be
      placed, perform the Shoot action with a shuriken catapult, twin shuriken catapult or shuriken
      pistol, and then use the rest of the move.
    effects: &avengers
      - {operatives: [DIRE AVENGER], listed: true}
  - name: Death of a Thousand Blades
    text: >-
      Use this technique when a friendly DIRE AVENGER Shoots, as you select its shuriken catapult or
      twin shuriken catapult. For that action, the weapon has Torrent 2", with at most one secondary
      target.
    effects: *avengers
  - name: Vigilance of the Avenger
    odds: [{operatives: [DIRE AVENGER], weapon_words: [catapult], add_rules: [Lethal 5+]}]
    text: >-
      Use this technique when a friendly DIRE AVENGER Shoots, as you select its shuriken catapult or
      twin shuriken catapult. For that action, the weapon has Lethal 5+.
    effects: *avengers
  - name: Unstinting, Immovable
    odds: [{operatives: [DIRE AVENGER], during: [shot], failed_save_pair_to_normal: true}]
    text: >-
      Use this technique when a friendly DIRE AVENGER is shot and two or more of your defence dice
      fail. Discard one fail, and retain another as a normal success.
    effects: *avengers
  - name: Raging Heat of the Dying Flame
    odds: [{operatives: [DIRE AVENGER], ignore_injury: true}]
    text: >-
      Use this technique in a friendly DIRE AVENGER's activation. Until its next activation starts,
      you can ignore what being injured does to its stats and weapons.
    effects: *avengers
  - name: The Woe
    text: >-
      Use this technique in a friendly HOWLING BANSHEE's activation, if its only actions so far are
      a Charge and a Fight in which it incapacitated an enemy. If it is now in no enemy's control
      range, it can immediately Charge again for free, up to the distance left from the first
      Charge. It can perform other actions afterwards.
    effects: &banshees
      - {operatives: [HOWLING BANSHEE], listed: true}
  - name: Rain of Tears
    odds: [{operatives: [HOWLING BANSHEE], during: [fighting], uncounted: true}]
    text: >-
      Use this technique when a friendly HOWLING BANSHEE is fighting, after you strike with a
      critical success that doesn't incapacitate the enemy. The sequence ends, and all remaining
      attack dice are discarded. Your operative immediately Falls Back up to 3" for free, even if an
      earlier action would prevent that. The Fight action then ends.
    effects: *banshees
  - name: Shriek-That-Kills
    odds:
      - operatives: [HOWLING BANSHEE]
        ranged:
          - Shriek-that-kills | 5 | 3+ | 1/2 | Range 6", Saturate, Seek Light, Stun, Torrent 1"
    text: >-
      Use this technique when a friendly HOWLING BANSHEE Shoots. For that action, it can use this
      ranged weapon: Atk 5, Hit 3+, Dmg 1/2, Range 6", Saturate, Seek Light, Stun, Torrent 1".
    effects:
      - operatives: [HOWLING BANSHEE]
        line: >-
          Technique to Shoot with Atk 5, Hit 3+, Dmg 1/2, Range 6", Saturate, Seek Light, Stun,
          Torrent 1".
  - name: Acrobatic
    text: >-
      Use this technique when a friendly HOWLING BANSHEE performs an action in which it moves. For
      that action, it can ignore vertical distance when it climbs and drops. It can also move
      through enemies and their control range, and leave that control range during a Charge. It must
      still end the move as that action requires, and a Charge can't exceed its Move stat.
    effects: *banshees
  - name: Scream-That-Steals
    odds: [{operatives: [HOWLING BANSHEE], opening_block: true}]
    text: >-
      Use this technique when a friendly HOWLING BANSHEE fights or retaliates, as the Resolve Attack
      Dice step starts. You can resolve one success ahead of the usual order, but only as a block.
    effects: *banshees
  - name: Patient Stalk, Sudden Blow
    text: >-
      Use this technique when a friendly STRIKING SCORPION with a Conceal order Repositions. It can
      move through enemies' control range, but can't finish there. After the move, you can inflict
      D3+2 damage on one enemy whose control range it moved within.
    effects: &scorpions
      - {operatives: [STRIKING SCORPION], listed: true}
  - name: Strike and Fade
    text: >-
      Use this technique when a friendly STRIKING SCORPION incapacitates an enemy while fighting or
      retaliating, and is then more than 3" from every enemy. Change your operative's order to
      Conceal. It can immediately Dash for free, even if an earlier action would prevent that.
    effects: *scorpions
  - name: Scorpion's Eye
    text: >-
      Use this technique when a friendly STRIKING SCORPION Shoots, as you select its shuriken
      pistol. For that action, the weapon has Seek Light.
    effects: *scorpions
  - name: Merciless Strikes
    odds: [{operatives: [STRIKING SCORPION], during: [fighting], add_rules: [Shock]}]
    text: >-
      Use this technique when a friendly STRIKING SCORPION is fighting, the first time in the
      sequence that you strike with a critical success. Its melee weapon has Shock until that
      sequence ends.
    effects: *scorpions
  - name: One with the Gloom
    text: >-
      Use this technique in a friendly STRIKING SCORPION's activation. Until its next activation
      starts, it can't be a valid target while it has a Conceal order and is in cover. This
      overrides all other rules (such as Seek and Vantage terrain) except being within 2".
    effects: *scorpions

ploys:
  - name: Forewarned
    kind: strategy
    odds: [{during: [shot], defence_reroll: ceaseless}]
    text: >-
      When a ready friendly operative is shot, you can name one number and re-roll any of your
      defence dice that show it.
  - name: Ruthless Poise
    kind: strategy
    odds: [{during: [fighting], add_rules: [Ceaseless]}]
    text: Your operatives' melee weapons have Ceaseless when fighting an enemy that is ready.
  - name: Khaine's Vengeance
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Ceaseless]}]
    text: Your operatives' ranged weapons have Ceaseless when shooting an enemy that is expended.
  - name: Dance of Death
    kind: strategy
    text: >-
      Select two friendly operatives that are within 6" of each other and visible to each other.
      Remove both, and set each up where the other stood.
  - name: Bladewind
    kind: firefight
    text: Use in a friendly operative's activation. It can Fight twice in that activation.
  - name: Starfall
    kind: firefight
    text: Use in a friendly operative's activation. It can Shoot twice in that activation.
  - name: Fading Light
    kind: firefight
    text: >-
      Use this before or after an action in a friendly operative's activation. Fall Back costs that
      operative 1 less AP in that activation.
  - name: Contempt
    kind: firefight
    odds: [{during: [shot, retaliating], enemy_weapon: {no_rerolls: true}}]
    text: >-
      Use this when a friendly operative is retaliating or is shot by an enemy, between your
      opponent's attack roll and any re-rolls. Your opponent can't re-roll attack dice in that
      sequence. If they declared a firefight ploy in that sequence to get a re-roll, that ploy is
      cancelled and its CP is refunded.

equipment:
  - name: Rune of Prophecy
    once_per: battle
    text: Once per battle, after the initiative roll-off, you can raise or lower your result by D3.
  - name: Rune of Shielding
    once_per: battle
    odds: [{ignore_normal_hits: 1}]
    text: >-
      Once per battle, when an attack die inflicts Normal Dmg on a friendly operative, you can
      ignore that damage.
  - name: Rune of Foresight
    text: >-
      Roll a D3 as you reveal this. You get 1 extra CP in the Strategy phase of the turning point
      with that number.
  - name: Wraithbone Talisman
    once_per: turning point
    odds: [{fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when two or more of your attack dice fail while a
      friendly operative shoots, fights or retaliates. Discard one fail, and retain another as a
      normal success.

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
        odds: [{add_rules: [Balanced]}]
        text: >-
          This operative's weapons have Balanced while it contests an objective marker or one of
          your mission markers, and when it shoots an enemy that contests one.
      - &exarch
        name: Exarch
        text: In its activation, this operative can either Shoot twice or Fight twice.
      - name: Shimmershield
        only_with: Shimmershield
        odds:
          - {always: true, during: [shot], reduce_piercing: 3}
          - {label: Within 2", aura: true, during: [shot], reduce_piercing: 3}
        text: >-
          If this operative has a shimmershield, ignore Piercing when a friendly operative within 2"
          of it and visible to it is shot.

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
        odds:
          - {always: true, during: [fighting], enemy_weapon: {improve_hit: -1, like_injury: true}}
        text: >-
          When this operative is fighting, the Hit of the enemy's melee weapons is 1 worse. This
          isn't cumulative with being injured.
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
        odds: [{always: true, during: [fighting], opening_damage: 2}]
        text: >-
          In each of this operative's Fight actions, as the Roll Attack Dice step starts, you can
          inflict 2 damage on the enemy that it is fighting.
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
