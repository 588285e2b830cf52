name: Exodite Dragon Masters
version: "2026-07"
faction: Aeldari
accent: "#4f9a45"
search_words: [Exodites, Eldar, Dragon Knights, Drakesteeds]
aliases: [Exodite Dragon Master, Dragon Masters]
prefixes: [Dragon Master, Exodite Dragon Master]
archetypes: [Recon, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with two transcriptions of the team rules of 22 July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Three huge riders activate twice each and are safest at full gallop, with two small beasts in
  support.
notes:
  - The five operatives are fixed. You choose up to two upgrades for each of the three riders.

selection:
  slots:
    - {count: 1, from: [Clanblade]}
    - {count: 1, from: [Leystalker]}
    - {count: 1, from: [Stonesinger]}
    - {count: 2, from: [Drakolithe]}

ready_made:
  operatives: [Clanblade, Leystalker, Stonesinger, Drakolithe, Drakolithe]
  equipment: [Clan Talismans, Lileathan Crystal Matrices, Dragonscale Mesh, Spirit Stones]

faction_rules:
  - name: Draconic Cavalry Tactics
    text: >-
      Before the battle, set up your DRAKOLITHES as usual, as the first third of your kill team.
      Your MOUNTED operatives start in reserve, to one side of the killzone. When you activate one
      in the first Firefight phase, set it up where it can be placed on the killzone floor, touching
      your killzone edge. That counts as a Turn action and costs its AP, and the activation then
      continues.

      Each friendly MOUNTED operative activates twice per turning point, and is expended only after
      the second time. It can spend at most 3AP in one activation, and at most its APL in the
      turning point.

      A friendly MOUNTED operative gets no cover from, and isn't obscured by, terrain that is Light,
      is under 2" tall or isn't wholly intervening.

      When a friendly MOUNTED operative would Fight, you can make its control range reach 1"
      horizontally and 4" vertically for that action.
  - name: Drakesteed Agility
    text: >-
      Your MOUNTED operatives move with the Sprint and Turn actions. They can't Charge, Dash, Fall
      Back or Reposition.
  - name: Sprint
    ap: 0
    text: >-
      A friendly MOUNTED operative rides straight forwards or backwards. It can't do this while
      counteracting. Each activation allows it 9" forwards or 3" backwards, and each turning point
      12" in all.

      Measure in straight segments, each rounded up to a whole inch. You get one free pivot of up to
      45°, before or after any segment.

      Other operatives don't block the way, and terrain parts under 2" tall count as Accessible.
      Equipment terrain that the rider moves through is removed. The rider can't climb, and must end
      where it can be placed, but not on Vantage terrain more than 2" above the killzone floor.

      A Sprint that ends in an enemy's control range counts as a Charge for mission rules, killzone
      rules and your opponent's rules. Any other Sprint counts as a Reposition for them.
    effects: &riders
      - {operatives: [MOUNTED], listed: true}
  - name: Turn
    ap: 1
    text: >-
      A friendly MOUNTED operative pivots up to 45°, at no cost in distance. It can't Turn while
      counteracting. For your opponent's rules and those of the mission and killzone, a Turn counts
      as a Dash, or as a Charge if it ends in an enemy's control range.
    effects: *riders
  - name: Mercurial Speed
    tokens: [{name: Speed, held_by: friendly, most: 2, levels: ["3-", "4+", "7+"]}]
    odds:
      - {label: SPEED 4+, during: [shot], retained_saves: 1}
      - {label: SPEED 7+, during: [shot], retained_saves: 1}
      - {label: SPEED 7+, during: [shot], uncounted: true}
    text: >-
      Each friendly operative has one SPEED at a time: 3-, 4+ or 7+. All start the battle at SPEED
      3-.

      When a MOUNTED operative ends a Sprint, it has SPEED 7+ if it moved at least 7" forwards,
      SPEED 4+ if it moved at least 4" forwards, and otherwise SPEED 3-. It also drops to SPEED 3-
      when it ends an activation without a Sprint. A DRAKOLITHE's SPEED follows its Preternatural
      Evasion rule.

      When a friendly operative with SPEED 4+ is shot, you can retain one defence die unrolled as a
      normal success. With SPEED 7+, you can retain that die as a critical success instead.

choices:
  - name: Clanblade Upgrades
    each: {operatives: [Clanblade]}
    pick: 2
    options:
      - name: Bladed Stance
        odds: [{always: true, weapons: [Moonblades], opening_block: true}]
        text: >-
          When this operative fights or retaliates with its moonblades, you can resolve one success
          ahead of the usual order, but only as a block.
      - name: Focused Reflection
        text: >-
          You can use this when an enemy within 6" shoots this operative. That enemy takes 1 damage
          for each critical success that you block with. Inflict the damage after the action, before
          any incapacitated operative (even this operative) is removed.
      - name: Moonsong Cull
        text: >-
          Once per activation, you can use this after this operative Sprints forwards and then, as
          its very next action, incapacitates an enemy in a Fight. If it is now in no enemy's
          control range, it can immediately Sprint forwards again for free, without pivoting, up to
          the distance left from the first Sprint. Add both distances together for its SPEED.
      - name: Speartip of the Clan
        odds:
          - {label: SPEED 4+, during: [fighting], uncounted: true}
          - {label: SPEED 7+, during: [fighting], add_normal_damage: 1}
        text: >-
          When this operative is fighting with SPEED 4+, your first strike with a normal success in
          the sequence inflicts 1 extra damage. When it is fighting with SPEED 7+, the melee weapons
          on its datacard have +1 Normal Dmg.
      - name: Spectral Nimbus
        once_per: turning point
        odds:
          - {during: [fighting, retaliating], enemy_weapon: {only_sixes_critical: true}}
        text: >-
          Once per turning point, while this operative fights or retaliates, you can use this
          between your opponent's attack roll and any re-rolls. In that sequence, only their 6s can
          be retained as critical successes, despite rules such as Lethal, Rending and Severe.
  - name: Leystalker Upgrades
    each: {operatives: [Leystalker]}
    pick: 2
    options:
      - name: Elusive Phantasm
        text: >-
          When each Firefight phase ends, this operative can Sprint up to 3" or Turn for free,
          unless it is in an enemy's control range. Its SPEED doesn't change, and the distance must
          fit within what it can still move this turning point.
      - name: Fated Shot
        once_per: turning point
        odds: [{weapons: [Long rifle], never_obscured: true}]
        text: >-
          Once per turning point, when you select this operative's long rifle for a Shoot action,
          you can choose one benefit for that sequence. Either enemies can't be obscured, or an
          enemy can be a valid target even with other friendly operatives in its control range.
      - name: Gloaming Mantle
        odds:
          - {during: [shot], in_cover: true, critical_cover_saves: 1}
          - {during: [shot], in_cover: false, retained_saves: 1}
        text: >-
          When this operative is shot from more than 8" away, you can retain one cover save as a
          critical success. If it has no cover save, you can retain one defence die unrolled as a
          normal success instead.
      - name: Nexus Sentinel
        text: >-
          Once per turning point, while this operative has SPEED 3-, it can perform Guard in its
          activation in any killzone (see the close quarters rules). Its point-blank shots from
          Guard never have the usual penalty to Hit.
      - name: Nomad Executioner
        text: >-
          This operative can pause a Sprint anywhere it can be placed, perform the Shoot action, and
          then use the rest of the move. For that shot, it has the SPEED that it had before the
          Sprint.
  - name: Stonesinger Upgrades
    each: {operatives: [Stonesinger]}
    pick: 2
    options:
      - name: Cleansing of the Pale Moon
        ap: 1
        text: >-
          PSYCHIC. Select a friendly operative visible to this operative, and end one effect or stat
          change that your opponent put on it, such as a Poison token or -1 APL. This can't restore
          wounds, remove mission pack rules or undo being injured. This operative can perform this
          action more than once per turning point, but not while in an enemy's control range.
      - name: Earthen Wrath
        text: This operative gains the Earthen Wrath ranged weapon.
        effects:
          - ranged:
              - Earthen Wrath | 4 | 3+ | 4/3 | Devastating 2, Saturate, Earthen Wrath
      - name: Sow the Seeds
        once_per: turning point
        text: >-
          Once per turning point, before or after an action in this operative's activation, you can
          select an objective marker that it controls. Wherever this operative then goes, it counts
          as contesting that marker with APL 1, and as controlling it for mission actions and
          victory conditions. This ends when an enemy controls the marker, this operative is
          incapacitated or you use this rule again.
      - name: Wails of the World
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Select an enemy visible to this operative. That enemy and every other enemy
          within 2" of it have -2" Move, each until its next activation ends. This isn't cumulative
          with being injured. Then roll 2D3 for each of them: it takes damage equal to the
          difference between that roll and its new Move. MOUNTED operatives ignore both effects.
          This operative can perform this action once per turning point, and not while in an enemy's
          control range.
      - name: Wind's Grace
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Select a friendly operative visible to this operative. Its SPEED is one level
          higher (3- becomes 4+, and 4+ becomes 7+). This ends when this operative first activates
          in the next turning point, is incapacitated or repeats this action. This operative can
          perform this action once per turning point, and not while in an enemy's control range.

weapon_rules:
  - name: Aimed
    text: >-
      An operative can't both use this weapon and move more than 3" in one activation, in either
      order. This doesn't stop it performing Guard.
  - name: Earthen Wrath
    odds: [{always: true, against: {in_cover: true}, add_rules: [Lethal 5+]}]
    text: This weapon has Lethal 5+ against a target that is in cover.

ploys:
  - name: Draconic Fury
    kind: strategy
    odds:
      - {label: SPEED 4+, during: [fighting], add_rules: [Balanced]}
      - {label: SPEED 7+, during: [fighting], add_rules: [Ceaseless]}
    text: >-
      When a friendly operative is fighting, its melee weapons have Balanced if it has SPEED 4+, or
      Ceaseless if it has SPEED 7+.
  - name: Sinuous Flux
    kind: strategy
    odds: [{during: [shot], enemy_weapon: {no_rerolls: true}}]
    text: >-
      Your opponent can't re-roll attack dice when an enemy shoots from more than 6" away at a
      friendly operative that has SPEED 4+ or SPEED 7+.
  - name: Wind-Swift Precision
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Balanced]}]
    text: A friendly operative that has SPEED 4+ has Balanced on its ranged weapons when it shoots.
  - name: Ride Them Down
    odds: [{during: [fighting], uncounted: true}]
    kind: strategy
    text: >-
      Once in each activation of a friendly MOUNTED operative, when it ends a Sprint's move, you can
      damage one enemy in its control range. That enemy takes 1 damage if the Sprint was at least
      4". It takes D3 damage instead if the Sprint was at least 7", or if your operative is the
      CLANBLADE.
  - name: Leap
    kind: firefight
    text: >-
      Use this when a friendly MOUNTED operative Sprints. In place of the move, remove it and set it
      up where it can be placed, within 1" horizontally of where it stood. You can't measure through
      a terrain feature over 2" tall, or set it up on Vantage terrain more than 2" above the
      killzone floor. The leap uses 3" of its movement allowance and leaves it at SPEED 3-.
  - name: Feral Hunger
    kind: firefight
    odds:
      - during: [fighting]
        weapon_words: [fangs]
        against: {wounded: true}
        add_rules: [Relentless]
    text: >-
      Use this after you roll attack dice for a friendly operative that is fighting a wounded enemy
      with fangs & talons (a drakesteed's or a DRAKOLITHE's). You can re-roll any of those dice.
  - name: Survivalist Spirit
    kind: firefight
    odds: [{operatives: [MOUNTED], ignore_injury: true}]
    text: >-
      Use this before or after an action in a friendly MOUNTED operative's activation or
      counteraction. Until that operative's next activation starts, you can ignore what being
      injured does to its weapons' stats.
  - name: Riding Mastery
    kind: firefight
    text: >-
      Use this when a friendly MOUNTED operative Sprints in its activation. It can pause the move to
      perform Pick Up Marker, Place Marker or a mission action, and then use the rest of the move.
      You can determine control of a marker where it pauses.

equipment:
  - name: Clan Talismans
    once_per: turning point
    odds: [{operatives: [MOUNTED], fail_pair_to_normal: true}]
    text: >-
      Once per turning point, you can use this when two or more of your attack dice fail while a
      friendly MOUNTED operative shoots, fights or retaliates. Discard one fail, and retain another
      as a normal success.
  - name: Lileathan Crystal Matrices
    once_per: turning point
    odds: [{weapons: [Solar carbine, Long rifle], add_rules: [Piercing 1]}]
    text: >-
      Once per turning point, when you select a friendly operative's solar carbine or long rifle for
      a Shoot action, you can give that weapon Piercing 1 for the rest of the activation.
    effects:
      - weapons: [Solar carbine, Long rifle]
        line: >-
          Once per turning point, a solar carbine or long rifle has Piercing 1 for an activation.
  - name: Dragonscale Mesh
    once_per: turning point
    odds: [{operatives: [MOUNTED], during: [shot], saves_to_crits: 1}]
    text: >-
      Once per turning point, when you roll defence dice for a friendly MOUNTED operative, you can
      retain one normal success as a critical success.
  - name: Spirit Stones
    text: You gain 1CP each time a friendly MOUNTED operative is incapacitated.

operatives:
  - name: Clanblade
    apl: 4
    move: 12"
    save: 3+
    wounds: 24
    base: [75, 42]
    keywords: [EXODITE DRAGON MASTER, AELDARI, MOUNTED, CLANBLADE]
    ranged:
      - Solar carbine | 4 | 3+ | 3/3 | Devastating 1
    melee:
      - Drakesteed fangs & talons | 6 | 3+ | 3/5 | Brutal
      - Moonblades | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Scaleshield
        odds:
          - always: true
            during: [shot]
            enemy_weapon:
              replace_rules:
                Piercing 1: [Piercing Crits 1]
                Piercing 2: [Piercing 1, Piercing Crits 2]
        text: >-
          When this operative is shot and the shooter retains no critical success, the weapon's
          Piercing is 1 lower, so Piercing 1 does nothing.

  - name: Leystalker
    apl: 4
    move: 12"
    save: 3+
    wounds: 24
    base: [75, 42]
    keywords: [EXODITE DRAGON MASTER, AELDARI, MOUNTED, LEYSTALKER]
    ranged:
      - Long rifle (mobile) | 4 | 3+ | 3/3 | Devastating 1
      - Long rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Aimed
    melee:
      - Drakesteed fangs & talons | 6 | 3+ | 3/5 | Brutal
      - Hunting blade | 3 | 3+ | 3/5 | Lethal 5+
    abilities:
      - name: Implacable Darkscale
        odds: [{always: true, weapons: [Drakesteed fangs & talons], ignore_injury: true}]
        text: >-
          While this operative is injured, you can ignore the penalty to Hit for its drakesteed
          fangs & talons.

  - name: Stonesinger
    apl: 4
    move: 12"
    save: 3+
    wounds: 24
    base: [75, 42]
    keywords: [EXODITE DRAGON MASTER, AELDARI, MOUNTED, PSYKER, STONESINGER]
    ranged:
      - Solar carbine | 4 | 3+ | 3/3 | Devastating 1
      - Venomcrest spit | 4 | 3+ | 3/4 | Range 8", Severe, Torrent 2"
    melee:
      - Drakesteed fangs & talons | 6 | 3+ | 3/5 | Brutal
      - Stone stave | 4 | 3+ | 3/5 | PSYCHIC, Lethal 5+, Shock, Stun
    abilities:
      - name: Song of Renewal
        ap: 1
        once_per: turning point
        text: >-
          PSYCHIC. Either one friendly operative visible to this operative regains up to 2D3 lost
          wounds, or every friendly operative regains up to D3. This operative can perform this
          action once per turning point, and not while in an enemy's control range.

  - name: Drakolithe
    aliases: [Drakolith]
    apl: 2
    move: 8"
    save: 5+
    wounds: 7
    base: 32
    keywords: [EXODITE DRAGON MASTER, AELDARI, DRAKOLITHE]
    melee:
      - Fangs & talons | 4 | 3+ | 3/4 | Rending
    abilities:
      - name: Preternatural Evasion
        text: >-
          When this operative ends a Charge, Fall Back or Reposition, measure straight back to where
          that action began. It has SPEED 4+ if that is more than 2", or SPEED 7+ if it is more than
          5". It drops to SPEED 3- when it ends an activation in which it gained neither.
      - name: Beast
        text: >-
          This operative can only Charge, Dash, Fall Back, Fight, Guard and Reposition. Until your
          LEYSTALKER is incapacitated, it can also perform Pick Up Marker, Place Marker and mission
          actions. It can use only the weapons on its datacard.
        effects:
          - {on_equipment: Explosive Grenades, line: DRAKOLITHES can't use them.}
          - {on_equipment: Utility Grenades, line: DRAKOLITHES can't use them.}
