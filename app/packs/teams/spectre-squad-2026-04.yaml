name: Spectre Squad
version: "2026-04"
faction: Imperium
accent: "#5c8573"
search_words: [Astra Militarum, Imperial Guard]
prefixes: [Spectre, Spectre Squad]
archetypes: [Infiltration, Recon]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment from the first team rules; ploys from those of June 2026.
checked: 2026-12-31
classified: true
playstyle: Camouflaged veterans wait in cover and interrupt enemy activations to shoot or slip away.
notes:
  - >-
    Our earliest copy of the ploys is from June 2026, so they may include changes made in that
    month.
  - The autostubber's suppressive profile is printed as Dmg 0/0, and shown here as a dash.
  - >-
    The printed list gives the GUNNER fists, but its datacard has a gun butt. We follow the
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
    counters: [{name: Fieldcraft points, resets: true}]
    text: >-
      In each Ready step, you gain 1 Fieldcraft point, or 2 if your VOX-OPERATOR is in the killzone
      and outside enemy control range. Unspent points are lost as the turning point ends.

      After an enemy with an Engage order performs an action in its activation, you can spend 1
      point to interrupt. One ready friendly operative that is in no other enemy's control range
      performs an action below for free. You can interrupt each activation only once, counting
      Guard, and each friendly operative can do this once per turning point.

      Shoot (not Guard): You can change the shooter's order, and can pick only that enemy as a valid
      target. In that enemy's control range, this is a point-blank shot, as for Guard.

      Dash or Reposition: Your operative can't finish closer to that enemy or to the enemy drop
      zone, unless it finishes wholly within your drop zone. After a Reposition, it can't Reposition
      again this turning point. In close quarters, ignore Wall terrain when judging what is closer,
      and don't teleport.
  - name: Camo Cloaks
    odds: [{always: true, excluding: [Vox-relay Beacon], extra_or_critical_cover: true}]
    text: >-
      When a friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) is shot and gets a cover
      save, you can either retain one more or retain one as a critical success. This doesn't stack
      with the better cover saves from Vantage terrain.
    effects:
      - {excluding: [Vox-relay Beacon], listed: true}

weapon_rules:
  - name: Concealed Position
    text: An operative can use this profile only for its first Shoot action of the battle.

ploys:
  - name: Disappear
    kind: strategy
    text: >-
      One friendly SPECTRE SQUAD operative can at once Reposition for free, and then can't
      Reposition again this turning point. It can't finish closer to enemies or to the enemy drop
      zone, unless it finishes wholly within your drop zone. In close quarters, ignore Wall terrain
      when judging what is closer.
  - name: Hidden Engagement
    kind: strategy
    odds: [{weapon_kind: ranged, add_rules: [Balanced]}]
    text: >-
      A friendly SPECTRE SQUAD operative's weapons have Balanced when it shoots while in cover as
      seen from its target. Your opponent picks the point of the target's base that those targeting
      lines start from.
  - name: Ambushing Volley
    kind: strategy
    odds:
      - excluding: [Stub-gunner]
        weapon_kind: ranged
        replace_rules:
          Devastating 2: [Devastating 3]
          Devastating 3: [Devastating 4]
          Devastating 4: [Devastating 5]
        add_rules: [Devastating 1]
      - operatives: [Stub-gunner]
        weapon_profiles: [focused, sweeping]
        add_rules: [Devastating 1]
      - operatives: [Stub-gunner]
        weapon_words: [grenade, overwatch]
        replace_rules: {Devastating 2: [Devastating 3]}
        add_rules: [Devastating 1]
    text: >-
      As you activate a friendly SPECTRE SQUAD operative, and before you choose its order, check
      that no enemy is within 3" of it or has it as a valid target. If so, its ranged weapons have
      Devastating 1 for that activation, or add 1 to the Devastating they have. An autostubber's
      suppressive profile gains nothing.
  - name: Patience
    kind: strategy
    odds: [{during: [shooting, fighting], add_rules: [Relentless]}]
    text: >-
      In this turning point's Firefight phase, you can do one of these.

      Skip your turn to activate, but not before your opponent's first activation.

      Give Relentless to the weapons of your last operative to activate this turning point, when it
      performs Shoot or Fight in that activation.
  - name: Dodge
    kind: firefight
    text: >-
      Use before or after an action in a friendly SPECTRE SQUAD operative's activation. Fall Back
      costs it 1 less AP in that activation.
  - name: Silent Killers
    kind: firefight
    odds: [{uncounted: true, during: [fighting]}]
    text: >-
      Use before or after an action in the activation of a friendly SPECTRE SQUAD operative that has
      a Conceal order and is a valid target for no enemy. For the rest of that activation, it can
      Charge with a Conceal order. Its first strike can also inflict 3 more damage, but you then
      resolve no other success in that sequence.
  - name: Sharp Reactions
    kind: firefight
    text: >-
      Use after an enemy with a Conceal order performs an action in its activation. A friendly
      SPECTRE SQUAD operative within 8" of that enemy can interrupt with Elite Fieldcraft, despite
      the enemy's order.
  - name: Prepared Defence
    kind: firefight
    odds:
      - {label: Block first, during: [retaliating], opening_block: true}
      - {label: One double block, uncounted: true, during: [retaliating]}
    text: >-
      Use when a friendly SPECTRE SQUAD operative retaliates while ready or with a Conceal order.
      Either block with one success as the Resolve Attack Dice step starts, before the attacker
      resolves any, or have one block stop two unresolved successes. You can't use this in an
      activation that you interrupted with Elite Fieldcraft.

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
    odds: [{never_obscured: true}]
    text: >-
      Once per turning point, as you pick the valid target of a friendly SPECTRE SQUAD operative's
      Shoot action, you can stop that target being obscured. The target must be within 6" of your
      VOX-RELAY BEACON, or be a valid target for a second friendly SPECTRE SQUAD operative.
  - name: Starshell Flare
    text: >-
      STRATEGIC GAMBIT. One friendly SPECTRE SQUAD operative can at once perform the Stun Grenade
      action for free (see Utility Grenades). You needn't take those grenades, and this spends none
      of them. Once this gambit changes an enemy's APL, you can't use it again in the battle.
  - name: Advanced Camouflage
    text: >-
      Friendly SPECTRE SQUAD operatives, other than the VOX-RELAY BEACON, can perform the Advanced
      Camouflage action.
    actions:
      - name: Advanced Camouflage
        ap: 1
        text: >-
          Until its next activation starts, this operative can't be picked as a valid target while
          in cover with a Conceal order, except from within 2". This overrides every other rule,
          such as Seek and Vantage terrain. It can't perform this action while it is within 3" of an
          enemy and visible to that enemy.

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
          Pick a friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) that is visible to this
          operative and hasn't interrupted with Elite Fieldcraft this turning point. For the rest of
          the turning point, the one you pick can interrupt with that rule even while expended. If
          it does, it can't counteract in this turning point, or Reposition a second time in it.
          This operative can't do this while in an enemy's control range.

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
          In the Set Up Operatives step, you needn't set this operative up in your drop zone. Put it
          anywhere it can be placed wholly within your territory, over 2" from markers and equipment
          terrain.
      - name: Expendable
        text: >-
          This operative's only action is Signal. It can't counteract, retaliate, assist in a fight,
          or contest markers or areas of the killzone. Your opponent's kill or elimination op
          ignores it, both as a casualty and in your starting number. So does any victory condition
          or VP that counts operatives escaping, surviving or being incapacitated by enemies.

          Operatives can move through it. Your opponent can ignore its control range at any time,
          and you can do so when picking a valid target for a friendly SPECTRE SQUAD operative's
          Shoot action. Ignored control range isn't mutual.
      - name: Signal
        ap: 1
        text: >-
          Pick another friendly SPECTRE SQUAD operative within 6" of this operative. The one you
          pick has +1 APL until the end of its next activation. This operative can't do this while
          in an enemy's control range.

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
          In each turning point, you can save the first other friendly operative (not the VOX-RELAY
          BEACON) that would be incapacitated within 3" of this medic and visible to it. The patient
          stays on 1 wound and can't be incapacitated during that action. After the action, it can
          Dash for free, finishing in the medic's control range. If the patient was activating, its
          activation ends. Each of the two has -1 APL until the end of its own next activation.

          You can't do this if either is in an enemy's control range, or if the medic is
          incapacitated or would be a primary or secondary target of that Shoot action.
      - name: Medikit
        aliases: [Medkit]
        ap: 0
        text: >-
          Pick a friendly operative (not the VOX-RELAY BEACON) in this operative's control range,
          unless Medic! saved it this turning point. The one you pick regains up to 2D3 lost wounds.
          This operative can't do this while in an enemy's control range.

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
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can always use frag, krak and smoke grenades (universal equipment), and
          spends none of your kill team's limited uses. The Hit of its frag and krak grenades
          improves by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER uses up none of these, and improves their Hit by 1.
          - {on_equipment: Utility Grenades, line: Your GRENADIER uses up no smoke grenades.}
      - name: Melta Mine
        text: >-
          This operative starts the battle carrying your Melta Mine marker, and can perform Pick Up
          Marker on it. Each time this operative puts the mine down with Place Marker, it can at
          once Dash for free. The mine can't be placed in an enemy's control range. If this
          operative is incapacitated while carrying the mine and the mine can't be placed, remove
          both.
      - name: Proximity Mine
        text: >-
          When any other operative first has your Melta Mine marker in its control range, remove the
          marker, and that operative takes 2D6+3 damage. If it survives, any action it is performing
          ends, even if unfinished. If it can't be placed where it stopped, move it the least
          distance needed. This GRENADIER neither triggers the mine nor takes its damage.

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
          If your LOADER is in this operative's control range as this operative is activated, Heavy
          becomes Heavy (Dash only) on both missile launcher profiles for that activation.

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
        odds: [{aura: true, excluding: [Loader], during: [shooting], reroll_one: true}]
        text: >-
          You can re-roll one attack die when another friendly SPECTRE SQUAD operative shoots from
          this operative's control range.
      - name: Load Weapon
        ap: 1
        text: >-
          Pick a friendly SPECTRE SQUAD operative that is in this LOADER's control range and more
          than 3" from every enemy. The operative you pick can at once Shoot (not Guard) for free,
          and you can first change its order. The LOADER can't perform this action while
          counteracting or in an enemy's control range, or in the same activation as its own Charge,
          Dash or Shoot (before or after).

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
        odds: [{aura: true, enemy_weapon: {add_attacks: -1, attacks_limit: 1}}]
        text: >-
          While this operative has an Engage order, each enemy within 3" of it and visible to it has
          -1 Atk on its weapons, to no less than 1. This doesn't apply if this operative is in a
          different enemy's control range, or has performed Charge this turning point.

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
          SUPPORT. Pick another friendly SPECTRE SQUAD operative (not the VOX-RELAY BEACON) visible
          to this operative. The one you pick has +1 APL until the end of its next activation. This
          operative can't do this while in an enemy's control range.
