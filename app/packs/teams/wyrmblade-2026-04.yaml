name: Wyrmblade
version: "2026-04"
faction: Tyranids
accent: "#7137b0"
search_words: [Genestealer Cults]
prefixes: [Neophyte, Wyrmblade Neophyte]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: The rules were compared with card text of August 2026.
checked: 2026-12-31
classified: false
playstyle: >-
  A crowd of cultists springs ambushes from hiding, while up to two deadly agents do the killing.
weapon_aliases: {Master-crafter autopistol: Master-crafted autopistol}

selection:
  slots:
    - {count: 1, from: [Neophyte Leader]}
    - count: 13
      name: operatives besides the LEADER
      from: [Kelermorph, Locus, Sanctus Sniper, Sanctus Talon, Gunner, Heavy Gunner, Icon Bearer,
             Warrior]
  repeatable: [Gunner, Heavy Gunner, Warrior]
  limits:
    - {operatives: [Gunner], max: 2, different_loadouts: true}
    - {operatives: [Heavy Gunner], max: 2, different_loadouts: true}
    - {operatives: [CULT AGENT], max: 2}

ready_made:
  operatives:
    - Neophyte Leader with Web pistol, Power pick
    - Kelermorph
    - Locus
    - Gunner with Grenade launcher
    - Gunner with Webber
    - Heavy Gunner with Mining laser
    - Heavy Gunner with Seismic cannon
    - Icon Bearer with Shotgun
    - Warrior with Autogun
    - Warrior with Autogun
    - Warrior with Shotgun
    - Warrior with Shotgun
  equipment: [Blasting Charges, Cult Knives, Explosive Traps, Spotlights]

faction_rules:
  - name: Familiar Territory
    tokens: [{name: Hiding, held_by: friendly}]
    text: >-
      Before the battle, you can set up one third of your kill team (but no CULT AGENT) in HIDING,
      to one side of the killzone. You activate those operatives as usual in the Firefight phase.
      Each time, either expend the operative or have it emerge.

      When an operative emerges, set it up with either order where it can be placed, wholly within
      6" of your drop zone and more than 6" from every enemy. This counts as a Reposition action and
      costs its AP, and the activation then continues. A WARRIOR that emerges ignores its Group
      Activation rule.

      Any operative still in HIDING when the second turning point ends is incapacitated.
  - name: Cult Agent
    odds:
      - always: true
        operatives: [CULT AGENT]
        during: [shot]
        reduce_piercing: 3
        enemy_weapon: {remove_rules: [Saturate]}
        extra_or_critical_cover: true
    text: >-
      When a friendly CULT AGENT is shot, ignore Piercing and Saturate. If you can retain any cover
      saves, you can either retain one more or retain one as a critical success. This isn't
      cumulative with the improved cover saves from Vantage terrain.
    effects:
      - {operatives: [CULT AGENT], listed: true}
  - name: Cult Ambush
    odds: [{during: [shooting, fighting], add_rules: [Ceaseless]}]
    text: >-
      A friendly operative's weapons have Ceaseless when it shoots or fights in its activation if,
      at the start of that activation, its order changed from Conceal to Engage or it was visible to
      no enemy.

weapon_rules:
  - name: Hypersense
    odds: [{always: true, never_obscured: true}]
    text: Enemies shot with this profile are never obscured.

ploys:
  - name: The Day Is at Hand
    kind: strategy
    odds:
      - {weapon_kind: ranged, add_rules: [Rending]}
      - {during: [fighting], add_attacks: 1, attacks_limit: 5}
    text: >-
      When you activate a friendly operative and change its order from Conceal to Engage, its ranged
      weapons have Rending and its melee weapons have +1 Atk (up to 5) for that activation.
  - name: Crossfire
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Accurate 1]}]
    text: >-
      A friendly operative's ranged weapons have Accurate 1 against a target that another friendly
      operative has shot this turning point.
  - name: One with the Shadows
    kind: strategy
    odds: [{obscured: true}]
    text: >-
      When a friendly operative with a Conceal order is shot, it is obscured if Light terrain is
      intervening. Light terrain within 1" of that operative or of the shooter doesn't count.
  - name: Divert and Disappear
    kind: strategy
    text: >-
      Up to three friendly operatives can each immediately Dash, or Charge up to 3", for free, one
      at a time in the sequence you choose. A CULT AGENT counts as two of the three. It can Fall
      Back up to 3" for free instead; if it does, it has -1 APL until its next activation ends.
  - name: Slink into Darkness
    kind: firefight
    text: >-
      Use this when a friendly operative's activation ends. Change its order from Engage to Conceal.
      You can use this ploy on each operative only once per battle.
  - name: Coiled Serpent
    kind: firefight
    odds: [{during: [shooting, fighting], normals_to_crits: 1}]
    text: >-
      Use this after you roll attack dice for a friendly operative's first Shoot or Fight action of
      an activation (not both). Its order must have changed from Conceal to Engage at the start of
      that activation. You can retain one normal success as a critical success.
  - name: Unquestioning Loyalty
    kind: firefight
    text: >-
      Use this when a friendly CULT AGENT or LEADER is selected as the target of a Shoot or Fight
      action. Select a friendly NEOPHYTE (not a LEADER) within 3" of that target and visible to it.
      That stand-in becomes the target, even if it normally couldn't be. In a Fight action, the
      stand-in counts as in the attacker's control range. In a Shoot action, the stand-in is in
      cover or obscured only if the first target was. This ploy does nothing against a ranged weapon
      with Blast or Torrent.
  - name: A Plan Generations in the Making
    kind: firefight
    text: >-
      Use this when a friendly NEOPHYTE is incapacitated. Before you remove it, it can perform one
      mission action for free.

equipment:
  - name: Blasting Charges
    once_per: turning point
    text: One friendly NEOPHYTE can shoot with a blasting charge, once per turning point.
    ranged:
      - Blasting charge | 4 | 4+ | 3/5 | Range 4", Blast 1", Saturate
    effects:
      - operatives: [NEOPHYTE]
        line: Once per turning point, one NEOPHYTE can use a blasting charge.
  - name: Cult Knives
    text: Every friendly NEOPHYTE gains a cult knife.
    melee: &cult-knife
      - Cult knife | 3 | 4+ | 3/4
    effects:
      - {operatives: [NEOPHYTE], melee: *cult-knife}
  - name: Explosive Traps
    bars: [Mines]
    text: >-
      You have two Mines markers, and can't also take Mines (universal equipment). Before the
      battle, set each one up wholly within your territory, more than 2" from access points,
      Accessible terrain and other markers. The first enemy to have one of them in its control range
      takes D3+3 damage, and that marker is removed. Friendly operatives neither trigger your mines
      nor take damage from them.
  - name: Spotlights
    odds: [{never_obscured: true}]
    text: >-
      When a friendly operative shoots, the target can't be obscured if it is within 6" of, and
      visible to, a friendly NEOPHYTE that is in no enemy's control range.

operatives:
  - name: Neophyte Leader
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, NEOPHYTE, LEADER]
    ranged:
      - Autogun | 4 | 3+ | 2/3
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Master-crafted autopistol | 4 | 3+ | 2/4 | Range 8", Lethal 5+
      - Shotgun | 4 | 2+ | 3/3 | Range 6"
      - Web pistol | 4 | 3+ | 3/4 | Range 6", Severe, Stun
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Gun butt | 3 | 4+ | 2/3
      - Power maul | 4 | 3+ | 4/6 | Shock
      - Power pick | 4 | 3+ | 4/5 | Rending
    options:
      - Autogun or Shotgun; Gun butt
      - Bolt pistol or Master-crafted autopistol or Web pistol; Chainsword or Power maul or Power pick
    abilities:
      - name: Shadow Vector
        once_per: turning point
        text: >-
          Once per turning point, you can use Slink into Darkness or Coiled Serpent for 0CP on a
          friendly NEOPHYTE that is visible to this operative.

  - name: Kelermorph
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, CULT AGENT, KELERMORPH]
    selections: 2
    ranged:
      - Liberator autostubs (hypersense) | 5 | 3+ | 3/4 | Range 6", Saturate, Seek Light, Hypersense
      - Liberator autostubs (long range) | 4 | 4+ | 3/4 | Piercing Crits 1, Rending
      - Liberator autostubs (short range) | 5 | 3+ | 3/4 | Range 8", Piercing 1, Rending
    melee:
      - Kelermorph knife | 3 | 4+ | 3/4 | Rending
    abilities:
      - name: Expert Gunslinger
        text: This operative can Shoot twice in its activation.
      - name: Heroic Inspiration
        odds: [{aura: true, operatives: [NEOPHYTE], add_rules: [Severe]}]
        text: >-
          If this operative has incapacitated an enemy this turning point, friendly NEOPHYTES within
          3" of it and visible to it have Severe on their weapons when they shoot, fight or
          retaliate.

  - name: Locus
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, CULT AGENT, LOCUS]
    selections: 2
    ranged:
      - Barbed tail | 4 | 3+ | 3/4 | Range 3", Silent
    melee:
      - Locus blades | 5 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Expert Swordsman
        text: >-
          This operative can Fight twice in its activation. Each time it ends a Fight action in no
          enemy's control range, it can immediately Charge up to 3" for free, even if it has already
          Charged. That free Charge doesn't stop it Dashing later in the activation.
      - name: Quicksilver Strike
        once_per: turning point
        text: >-
          Once per turning point, you can interrupt after an action in which an enemy moves or is
          set up. This operative can Charge up to 3" for free (you can change its order to do so),
          and must finish in that enemy's control range. If that is impossible, nothing happens and
          this rule counts as unused.
      - name: Bladed Stance
        odds: [{always: true, opening_block: true}]
        text: >-
          When this operative fights or retaliates, you can resolve one success before the usual
          sequence begins. That success must be a block.

  - name: Sanctus Sniper
    aliases: [Santus Sniper]
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, CULT AGENT, SANCTUS, SNIPER]
    selections: 2
    ranged:
      - Sanctus sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sanctus sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy (Dash only), Silent
    melee:
      - Fists | 4 | 3+ | 2/4
    abilities:
      - name: Target Vulnerability
        ap: 1
        odds:
          - {weapons: [Sanctus sniper rifle], weapon_profiles: [stationary], add_rules: [Lethal 5+]}
        text: >-
          This operative's Sanctus sniper rifle (stationary) has Lethal 5+ for the rest of this
          activation. This operative can't perform this action while in an enemy's control range.
      - name: Familiar's Soulsight
        tokens: [{name: Soulsight, held_by: enemy}]
        ap: 1
        odds:
          - {never_obscured: true}
          - {weapons: [Sanctus sniper rifle], add_rules: [Saturate]}
        text: >-
          Select an enemy visible to this operative. That enemy has your Soulsight token until any
          friendly operative performs this action again. When this operative shoots an enemy that
          has the token, that enemy can't be obscured, and both profiles of the Sanctus sniper rifle
          have Saturate. This operative can't perform this action while in an enemy's control range.

  - name: Sanctus Talon
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 32
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, CULT AGENT, SANCTUS, TALON]
    selections: 2
    melee:
      - Sanctus bio-dagger | 4 | 3+ | 3/6 | Lethal 4+, Shock
    abilities:
      - name: Creeping Shadow
        text: >-
          This operative can Charge while it has a Conceal order. Immediately after each of its
          Fight actions, it can Dash, or Fall Back up to 3", for free, even if an earlier action
          would prevent that.
      - name: Assassinate
        ap: 2
        odds: [{uncounted: true, during: [fighting]}]
        text: >-
          Select an enemy to which this operative isn't visible. This operative Charges for free,
          without the extra 2", and must finish in that enemy's control range. It then immediately
          Fights that enemy for free. After your first strike in that action, you can strike with
          another success before your opponent resolves a die. This operative can't perform this
          action with an Engage order or while in an enemy's control range.
      - name: Familiar's Soulsight
        tokens: [{name: Soulsight, held_by: enemy}]
        ap: 1
        odds: [{weapons: [Sanctus bio-dagger], add_rules: [Brutal, Balanced]}]
        text: >-
          Select an enemy visible to this operative. That enemy has your Soulsight token until any
          friendly operative performs this action again. When this operative fights or retaliates
          against an enemy that has the token, its Sanctus bio-dagger has Brutal and Balanced. This
          operative can't perform this action while in an enemy's control range.

  - name: Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, NEOPHYTE, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Webber | 4 | 3+ | 3/4 | Range 12", Severe, Stun
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Webber

  - name: Heavy Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 32
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, NEOPHYTE, HEAVY GUNNER]
    ranged:
      - Heavy stubber (focused) | 5 | 4+ | 4/5 | Heavy (Dash only)
      - Heavy stubber (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Torrent 1"
      - Mining laser | 5 | 4+ | 5/6 | Heavy (Dash only), Piercing 1
      - Seismic cannon (long-wave) | 6 | 4+ | 2/2 | Blast 1", Heavy (Dash only), Stun
      - Seismic cannon (short-wave) | 4 | 3+ | 4/4 | Range 6", Heavy (Dash only), Piercing Crits 1, Stun
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Heavy stubber or Mining laser or Seismic cannon
    abilities:
      - name: Heavy Weapon Bipod
        odds:
          - weapons: [Heavy stubber, Mining laser, Seismic cannon]
            replace_rules: {Ceaseless: [Relentless]}
            add_rules: [Ceaseless]
        text: >-
          The weapons on this operative's datacard have Ceaseless when it shoots in a counteraction,
          or in an activation in which it hasn't yet moved. A weapon that already has Ceaseless
          (from Cult Ambush) gains Relentless. This rule doesn't stop the operative moving after it
          shoots.

  - name: Icon Bearer
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, NEOPHYTE, ICON BEARER]
    ranged:
      - Autogun | 4 | 4+ | 2/3
      - Shotgun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Autogun or Shotgun
    abilities:
      - name: Icon Bearer
        text: >-
          This operative's APL counts as 1 higher for control of markers. This is cumulative with
          changes to its APL.
      - name: Overthrow the Oppressors
        once_per: turning point
        text: >-
          Once per turning point, you can use this when a ready friendly NEOPHYTE within 6" of this
          operative and visible to it is incapacitated. Before you remove that NEOPHYTE, either it
          Shoots for free (you can change its order to do so), or you use A Plan Generations in the
          Making on it for 0CP.

  - name: Warrior
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [WYRMBLADE, TYRANID, GENESTEALER CULT, NEOPHYTE, WARRIOR]
    ranged:
      - Autogun | 4 | 4+ | 2/3
      - Shotgun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Autogun or Shotgun
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly WARRIOR, if
          there is one, before your opponent activates. No more than two operatives can activate in
          a row in this way.
