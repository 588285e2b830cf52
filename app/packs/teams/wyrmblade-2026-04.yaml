name: Wyrmblade
version: "2026-04"
faction: Tyranids
search_words: [Genestealer Cults]
prefixes: [Neophyte, Wyrmblade Neophyte]
archetypes: [Infiltration, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the November 2025 team rules.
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
    text: >-
      At set-up, you can keep a third of your kill team, but no CULT AGENT, off the killzone in
      HIDING. They activate as usual, and each time are either just expended or emerge.

      To emerge, set the operative up with either order where it can be placed, wholly within 6" of
      your drop zone and over 6" from every enemy. This counts as its Reposition and costs the AP;
      its activation then goes on. A WARRIOR that emerges ignores Group Activation.

      Any still in HIDING when the second turning point ends are incapacitated.
  - name: Cult Agent
    text: >-
      Piercing and Saturate do nothing against a friendly CULT AGENT. If it is shot and gets any
      cover saves, it can retain one more, or else retain one as a critical success. This doesn't
      stack with the better cover saves against Vantage terrain.
    effects:
      - {operatives: [CULT AGENT], listed: true}
  - name: Cult Ambush
    text: >-
      A friendly operative has Ceaseless on its weapons when it shoots or fights in its activation,
      if it began that activation by switching from Conceal to Engage, or began it visible to no
      enemy.

weapon_rules:
  - name: Hypersense
    text: Enemies shot with this profile are never obscured.

ploys:
  - name: The Day Is at Hand
    kind: strategy
    text: >-
      A friendly operative that switches from Conceal to Engage as it is activated has Rending on
      its ranged weapons and +1 Atk (up to 5) on its melee weapons for that activation.
  - name: Crossfire
    kind: strategy
    text: >-
      A friendly operative's ranged weapons have Accurate 1 against a target that another friendly
      operative has shot this turning point.
  - name: One with the Shadows
    kind: strategy
    text: >-
      A friendly operative with a Conceal order is obscured by intervening Light terrain when shot,
      unless that terrain is within 1" of it or of the shooter.
  - name: Divert and Disappear
    kind: strategy
    text: >-
      Up to three friendly operatives, in any order, can each at once Dash or Charge for free; a
      Charge is 3" at most. A CULT AGENT takes two of the three places. It can Fall Back up to 3"
      instead, and if so has -1 APL until its next activation ends.
  - name: Slink into Darkness
    kind: firefight
    text: >-
      Use as a friendly operative's activation ends, to switch it from Engage to Conceal. Once per
      battle for each operative.
  - name: Coiled Serpent
    kind: firefight
    text: >-
      Use after rolling attack dice in a friendly operative's first Shoot or Fight action of an
      activation (one action only) that it began by switching from Conceal to Engage. Retain one
      normal success as critical.
  - name: Unquestioning Loyalty
    kind: firefight
    text: >-
      Use when a Shoot or Fight action picks a friendly CULT AGENT or LEADER. Another friendly
      NEOPHYTE (not a LEADER) that it can see within 3" takes its place, valid or not. In a Fight,
      the stand-in counts as in the attacker's control range for the action. Against a shot, it is
      in cover or obscured only if the first target was. No effect against shots with Blast or
      Torrent.
  - name: A Plan Generations in the Making
    kind: firefight
    text: >-
      Use when a friendly NEOPHYTE is incapacitated. Before you remove it, it gets one free mission
      action.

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
      You get two Mines markers, and can't take Mines (universal equipment) as well. Set each up
      before the battle wholly within your territory, over 2" from access points, Accessible terrain
      and other markers. The first enemy to have one in its control range takes D3+3 damage, and the
      marker is removed. Friendly operatives neither trigger them nor take their damage.
  - name: Spotlights
    text: >-
      A friendly operative's target can't be obscured if a friendly NEOPHYTE that is outside enemy
      control range can see that target within 6".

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
          Once per turning point, Slink into Darkness or Coiled Serpent is 0CP when used for a
          NEOPHYTE that this operative can see.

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
        text: It can Shoot twice in its activation.
      - name: Heroic Inspiration
        text: >-
          Once it has incapacitated an enemy in a turning point, friendly NEOPHYTES that it can see
          within 3" have Severe on their weapons when they shoot, fight or retaliate in that turning
          point.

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
          It can Fight twice in its activation. Each time it ends a Fight action outside enemy
          control range, it can at once Charge up to 3" for free, even if it has Charged already.
          That free Charge doesn't stop it Dashing later in the activation.
      - name: Quicksilver Strike
        once_per: turning point
        text: >-
          Once per turning point, you can interrupt after an action in which an enemy moved or was
          set up. This operative Charges up to 3" for free, switching its order if needed, and must
          finish in that enemy's control range. If it can't, nothing happens and the use isn't
          spent.
      - name: Bladed Stance
        text: When it fights or retaliates, you can block with one success ahead of the usual order.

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
        text: >-
          Its Sanctus sniper rifle (stationary) has Lethal 5+ for the rest of this activation. Not
          while in an enemy's control range.
      - name: Familiar's Soulsight
        ap: 1
        text: >-
          Put your Soulsight token on an enemy that this operative can see. It stays until any
          friendly operative performs this action again. When this operative shoots an enemy with
          the token, that enemy can't be obscured and the Sanctus sniper rifle has Saturate on every
          profile. Not while in an enemy's control range.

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
          It can Charge with a Conceal order. Straight after each of its Fight actions, it can Dash,
          or Fall Back up to 3", for free, even if its earlier actions would forbid that.
      - name: Assassinate
        ap: 2
        text: >-
          Pick an enemy that can't see this operative. Charge into its control range for free,
          without the extra 2", then at once Fight it for free. After your first strike in that
          fight, you can strike with another success before your opponent resolves one. Not with an
          Engage order, nor while in an enemy's control range.
      - name: Familiar's Soulsight
        ap: 1
        text: >-
          Put your Soulsight token on an enemy that this operative can see. It stays until any
          friendly operative performs this action again. When this operative fights or retaliates
          against an enemy with the token, the Sanctus bio-dagger has Brutal and Balanced. Not while
          in an enemy's control range.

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
        text: >-
          Its datacard weapons have Ceaseless when it shoots in a counteraction, or before moving in
          its activation. One that has Ceaseless already (from Cult Ambush) gains Relentless. It can
          still move afterwards.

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
        text: Its APL counts as 1 higher for control of markers, on top of any APL changes.
      - name: Overthrow the Oppressors
        once_per: turning point
        text: >-
          Once per turning point, you can use this when a ready friendly NEOPHYTE that this
          operative can see within 6" is incapacitated. Before it is removed, either it Shoots for
          free, switching its order if needed, or you use A Plan Generations in the Making on it for
          0CP.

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
          Once it is expended, you must activate another ready friendly WARRIOR, if there is one,
          before your opponent's turn. This chains two operatives at most.
