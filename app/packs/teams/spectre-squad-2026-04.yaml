name: Spectre Squad
version: "2026-04"
faction: Imperium
search_words: [Astra Militarum, Imperial Guard]
prefixes: [Spectre, Spectre Squad]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from an August 2026 copy of the team rules.
notes:
  - Our only copy of the ploys is from August 2026, so they may include later changes.
  - In that copy, Issue Mission can pick only an expended operative. That is not included here.
  - The autostubber's suppressive profile is printed as Dmg 0/0, and shown here as a dash.
  - The printed list gives the GUNNER fists, but its datacard has a gun butt. We follow the
    datacard.

selection:
  slots:
    - {count: 1, from: [Veteran Sergeant]}
    - {count: 1, from: [Vox-relay Beacon]}
    - count: 9
      name: operatives besides the SERGEANT and BEACON
      from: [Field Medicae, Grenadier, Guide, Gunner, Heavy Gunner, Loader, Sharpshooter,
             Stub-gunner, Trooper, Vox-operator]
  repeatable: [Trooper]
  extra_equipment:
    - operative: Guide
      because: Prepared Killzone
      only: [Ammo Cache, Razor Wire, Light Barricades, Heavy Barricade, Ladders, Portable Barricade]

ready_made:
  operatives:
    - Veteran Sergeant
    - Vox-relay Beacon
    - Field Medicae with Lascarbine
    - Grenadier with Lascarbine
    - Guide with Lasrifle
    - Gunner with Plasma gun
    - Heavy Gunner
    - Loader
    - Sharpshooter
    - Stub-gunner
    - Vox-operator with Lasrifle
  equipment: [Sniper Overwatch, Tvid-feed Triangulation, Starshell Flare, Advanced Camouflage,
              Light Barricades]

faction_rules:
  - name: Elite Fieldcraft
    text: >-
      Gain 1 Fieldcraft point each Ready step, or 2 if your VOX-OPERATOR is in the killzone outside
      enemy control range. They expire with the turning point.

      After an action in the activation of an enemy with an Engage order, you can spend 1 to
      interrupt. A ready friendly SPECTRE SQUAD operative in no other enemy's control range takes
      one free action below. At most one interruption per activation, counting Guard, and one per
      friendly operative per turning point.

      Shoot (not Guard): it can switch order, and can pick only that enemy as a valid target. In
      that enemy's control range, it is a point-blank shot as for Guard.

      Dash or Reposition: it can't finish nearer that enemy or the enemy drop zone, unless it
      finishes wholly within yours. After a Reposition, it can't Reposition again this turning
      point. In close quarters, ignore Wall terrain for "nearer", and it can't teleport.
  - name: Camo Cloaks
    text: >-
      When a friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) is shot and gets a cover
      save, you can either retain one more or retain one as a critical success. This doesn't stack
      with the better cover saves from Vantage terrain.
    effects:
      - {excluding: [Vox-relay Beacon], listed: true}

weapon_rules:
  - name: Concealed Position
    text: Only for this operative's first Shoot action of the battle.

ploys:
  - name: Disappear
    kind: strategy
    text: >-
      One friendly SPECTRE SQUAD operative can Reposition for free at once, but then not again this
      turning point. It can't finish nearer enemies or the enemy drop zone, unless it finishes
      wholly within yours. With close quarters rules, ignore Wall terrain for "nearer".
  - name: Hidden Engagement
    kind: strategy
    text: >-
      A friendly SPECTRE SQUAD operative's weapons have Balanced when it shoots while in cover as
      seen from its target. Your opponent picks the point of the target's base that those targeting
      lines start from.
  - name: Ambushing Volley
    kind: strategy
    text: >-
      As each friendly SPECTRE SQUAD operative activates, check before choosing its order. If no
      enemy is within 3" and none has it as a valid target, its ranged weapons have Devastating 1
      for that activation, or +1 to the Devastating they have. Not for an autostubber's suppressive
      profile.
  - name: Patience
    kind: strategy
    text: >-
      In this turning point's Firefight phase, you can do one of these.

      Pass one of your turns to activate, but not before your opponent's first activation.

      Give Relentless to the weapons of your last operative to activate this turning point, for a
      Shoot or Fight action in that activation.
  - name: Dodge
    kind: firefight
    text: >-
      Use before or after an action in a friendly SPECTRE SQUAD operative's activation. Fall Back
      costs it 1 less AP in that activation.
  - name: Silent Killers
    kind: firefight
    text: >-
      Use before or after an action in the activation of a friendly SPECTRE SQUAD operative that has
      a Conceal order and is a valid target for no enemy. For the rest of it, the operative can
      Charge with a Conceal order. Its first strike can also deal 3 more damage, but you then
      resolve no other success in that sequence.
  - name: Sharp Reactions
    kind: firefight
    text: >-
      Use after an action in the activation of an enemy with a Conceal order. A friendly SPECTRE
      SQUAD operative within 8" of it can interrupt with Elite Fieldcraft despite that order.
  - name: Prepared Defence
    kind: firefight
    text: >-
      Use when a friendly SPECTRE SQUAD operative retaliates while ready or with a Conceal order.
      Either block with one success ahead of the usual order as the Resolve Attack Dice step starts,
      or have one block stop two unresolved successes. Not in an activation that you interrupted
      with Elite Fieldcraft.

equipment:
  - name: Sniper Overwatch
    once_per: turning point
    text: >-
      Once per turning point, one friendly SPECTRE SQUAD operative can shoot with the sniper
      overwatch weapon.
    ranged: &sniper-overwatch
      - Sniper overwatch | 4 | 3+ | 3/3 | Devastating 2, Heavy (Dash only), Saturate, Silent
    effects:
      - excluding: [Vox-relay Beacon]
        ranged: *sniper-overwatch
        line: The team can use this weapon once per turning point.
  - name: Tvid-feed Triangulation
    once_per: turning point
    text: >-
      Once per turning point, as you pick the valid target of a friendly SPECTRE SQUAD operative's
      Shoot action, you can stop it being obscured. It must be within 6" of your VOX-RELAY BEACON,
      or a valid target for a second friendly SPECTRE SQUAD operative.
  - name: Starshell Flare
    text: >-
      STRATEGIC GAMBIT. One friendly SPECTRE SQUAD operative can at once perform Stun Grenade for
      free (see Utility Grenades, which you needn't take, and of which it uses up none). As soon as
      this changes an enemy's APL, the equipment is spent for the battle.
  - name: Advanced Camouflage
    text: >-
      Gives the Advanced Camouflage action to friendly SPECTRE SQUAD operatives other than the
      VOX-RELAY BEACON.
    actions:
      - name: Advanced Camouflage
        ap: 1
        text: >-
          Until its next activation starts, it can't be picked as a valid target while in cover with
          a Conceal order. This overrides every other rule (Seek or Vantage terrain, say) except
          being within 2". Not while it is within 3" of an enemy that it is visible to.

operatives:
  - name: Veteran Sergeant
    apl: 2
    move: 6"
    save: 5+
    wounds: 9
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, LEADER, VETERAN SERGEANT]
    ranged:
      - Scoped lascarbine | 4 | 3+ | 2/3 | Lethal 5+, Rending
    melee:
      - Bionic arm | 3 | 3+ | 3/4
    abilities:
      - name: Issue Mission
        ap: 0
        text: >-
          Pick a friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) visible to this one,
          which hasn't interrupted with Elite Fieldcraft this turning point. For the rest of the
          turning point, being expended doesn't stop it interrupting. If it does so, it can't
          counteract this turning point, nor Reposition a second time in it. Not while this
          operative is in an enemy's control range.

  - name: Vox-relay Beacon
    apl: 1
    move: 0"
    save: 5+
    wounds: 3
    base: 25
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, VOX-RELAY BEACON]
    ignored_by_kill_op: true
    abilities:
      - name: Pre-deploy
        text: >-
          In the Set Up Operatives step it needn't be in your drop zone. Put it where it can be
          placed wholly within your territory, over 2" from markers and equipment terrain.
      - name: Expendable
        text: >-
          Its only action is Signal. It can't counteract, retaliate, assist in a fight, or contest
          markers or areas of the killzone. It doesn't count for your opponent's kill or elimination
          op, as a casualty or in your starting number. Nor does it count in any way for victory
          conditions or VPs that need operatives to escape, survive or be incapacitated by enemies.

          Operatives can move through it. Your opponent can ignore its control range at any time,
          and you can when picking a valid target for a friendly SPECTRE SQUAD operative's Shoot
          action. Ignored control range isn't mutual.
      - name: Signal
        ap: 1
        text: >-
          Another friendly SPECTRE SQUAD operative within 6" has +1 APL until its next activation
          ends. Not while this operative is in an enemy's control range.

  - name: Field Medicae
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, FIELD MEDICAE]
    ranged: &las-weapons
      - Lascarbine | 4 | 3+ | 2/3 | Rending
      - Lasrifle | 4 | 3+ | 2/3 | Heavy (Reposition only), Lethal 5+
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasrifle or Lascarbine
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          Each turning point, you can save the first other friendly SPECTRE SQUAD operative (not the
          VOX-RELAY BEACON) that would be incapacitated while visible to this one and within 3" of
          it. It stays on 1 wound and can't be incapacitated in that action. Afterwards it can Dash
          for free, finishing in this operative's control range; if it was activating, that
          activation ends. Each of the two has -1 APL until its next activation ends. Not if either
          is in an enemy's control range, nor if this operative is incapacitated or would be a
          primary or secondary target of that Shoot action.
      - name: Medikit
        aliases: [Medkit]
        ap: 0
        text: >-
          Heal up to 2D3 wounds on a friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) in
          its control range, unless Medic! saved that one this turning point. Not while in an
          enemy's control range.

  - name: Grenadier
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, GRENADIER]
    ranged: *las-weapons
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasrifle or Lascarbine
    abilities:
      - name: Grenadier
        text: >-
          It has frag, krak and smoke grenades (universal equipment), and uses up none that you took
          as equipment. Its frag and krak grenades' Hit is improved by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER uses up none of these, and improves their Hit by 1.
          - {on_equipment: Utility Grenades, line: Your GRENADIER uses up no smoke grenades.}
      - name: Melta Mine
        text: >-
          It starts out carrying your Melta Mine marker, and can perform Pick Up Marker on it. Each
          time it puts the mine down with Place Marker, it can at once Dash for free. The mine can't
          be placed in an enemy's control range. If this operative is incapacitated carrying it and
          it can't be placed, remove both.
      - name: Proximity Mine
        text: >-
          When any other operative first has your Melta Mine marker in its control range, remove the
          marker and deal it 2D6+3 damage. If it survives, any action it is performing stops,
          fulfilled or not; if it can't be placed there, move it as little as needed. This operative
          neither triggers the mine nor takes its damage.

  - name: Guide
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, GUIDE]
    ranged: *las-weapons
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasrifle or Lascarbine
    abilities:
      - name: Prepared Killzone
        text: >-
          Your kill team can take one extra equipment option: the Ammo Cache, or universal equipment
          that is a terrain feature.
      - name: Scout Terrain
        text: >-
          A terrain feature is scouted if it is within your territory or within 3" of this
          operative. Once per activation, each friendly SPECTRE SQUAD operative can either ignore
          the first 2" vertically of one climb up scouted terrain, or pay 1 less AP for Operate
          Hatch at a scouted access point.

  - name: Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, GUNNER]
    ranged:
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Meltagun or Plasma gun

  - name: Heavy Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, HEAVY GUNNER]
    ranged:
      - Laspistol | 4 | 3+ | 2/3 | Range 8"
      - Missile launcher (frag) | 4 | 3+ | 3/5 | Blast 2", Heavy
      - Missile launcher (krak) | 4 | 3+ | 5/7 | Heavy, Piercing 1
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Weapons Team
        text: >-
          If it activates with your LOADER in its control range, Heavy becomes Heavy (Dash only) on
          both missile launcher profiles for that activation.

  - name: Loader
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, LOADER]
    ranged:
      - Laspistol | 4 | 3+ | 2/3 | Range 8"
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Weapon Assist
        text: >-
          Other friendly SPECTRE SQUAD operatives in its control range can re-roll one attack die
          when they shoot.
      - name: Load Weapon
        ap: 1
        text: >-
          A friendly SPECTRE SQUAD operative in its control range, with no enemy within 3", can at
          once Shoot (not Guard) for free, and you can switch its order for that. Not while this
          operative is in an enemy's control range or counteracting, nor in the same activation as
          its Charge, Dash or Shoot, before or after.

  - name: Sharpshooter
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, SHARPSHOOTER]
    ranged:
      - Long-las (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Long-las (mobile) | 4 | 3+ | 3/4
      - Long-las (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Gun butt | 3 | 4+ | 2/3

  - name: Stub-gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, STUB-GUNNER]
    ranged:
      - Autostubber (focused) | 5 | 3+ | 3/4 | Heavy (Dash only)
      - Autostubber (suppressive) | 5 | 5+ | 0/0 | Heavy, Lethal 5+, Seek Light, Stun, Torrent 1"
      - Autostubber (sweeping) | 4 | 3+ | 3/4 | Heavy (Dash only), Torrent 1"
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Suppressive Fire
        text: >-
          While it has an Engage order, an enemy visible to it and within 3" of it has -1 Atk on its
          weapons, to no less than 1. Not if this operative is in a different enemy's control range,
          or has performed Charge this turning point.

  - name: Trooper
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, TROOPER]
    ranged: *las-weapons
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasrifle or Lascarbine
    abilities:
      - name: Cool-headed
        once_per: turning point
        text: >-
          Once per turning point, shared between all your TROOPERS, one of them can interrupt with
          Elite Fieldcraft without spending a Fieldcraft point.

  - name: Vox-operator
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 28
    keywords: [SPECTRE SQUAD, IMPERIUM, ASTRA MILITARUM, VOX-OPERATOR]
    ranged: *las-weapons
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Lasrifle or Lascarbine
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Another friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) visible to
          this one has +1 APL until its next activation ends. Not while this operative is in an
          enemy's control range.
