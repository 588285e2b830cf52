name: Kasrkin
version: "2026-04"
faction: Imperium
accent: "#557a4a"
search_words: [Astra Militarum, Imperial Guard]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Card text of 25 July 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Accurate elite infantry pick a new skill each turning point, and shoot twice when they stand
  still.
notes:
  - >-
    A hot-shot weapon is any ranged weapon with “hot-shot” in its name, and that covers all of its
    profiles.

selection:
  slots:
    - {count: 1, from: [Sergeant]}
    - count: 9
      name: operatives besides the SERGEANT
      from: [Combat Medic, Demo-trooper, Gunner, Recon-trooper, Sharpshooter, Trooper, Vox-trooper]
  repeatable: [Gunner, Trooper]
  limits:
    - {operatives: [Gunner], different_loadouts: true}
    - {operatives: [Gunner, Sharpshooter], max: 4}

ready_made:
  operatives:
    - Sergeant with Plasma pistol
    - Combat Medic
    - Demo-trooper
    - Gunner with Hot-shot volley gun
    - Gunner with Meltagun
    - Gunner with Plasma gun
    - Recon-trooper
    - Sharpshooter
    - Trooper
    - Vox-trooper
  equipment: [Foregrip, Long-range Scope, Relics of Cadia, Combat Daggers]

faction_rules:
  - name: Skill at Arms
    odds:
      - {combines: true, label: Light 'Em Up, weapon_kind: ranged, add_rules: [Severe]}
      - {label: Ice in Your Veins, reduce_first_normal: true}
      - {label: For Cadia!, weapon_kind: melee, add_attacks: 1, attacks_limit: 4}
      - {label: For Cadia!, during: [fighting], first_strike_damage: 1}
    text: >-
      STRATEGIC GAMBIT. Pick one SKILL AT ARMS. Every friendly KASRKIN operative has it until the
      next Ready step.

      Light 'Em Up: The operative's ranged weapons have Severe.

      Strike Fast: The operative has +1" Move while it performs Reposition.

      Ice in Your Veins: In each sequence in which the operative fights, retaliates or is shot, the
      first attack die to deal it Normal Dmg of 3 or more deals 1 less damage.

      For Cadia! The operative's melee weapons have +1 Atk, to a maximum of 4. When it fights, its
      first strike of the sequence deals 1 more damage.
  - name: Rapid Fire
    text: >-
      A friendly KASRKIN operative can Shoot twice in its activation if it performs no action in
      that activation that moves it. Guard can't be one of the two, and each must use a bolt pistol,
      hot-shot lasgun or hot-shot laspistol.
    effects:
      - weapons: [Bolt pistol, Hot-shot lasgun, Hot-shot laspistol]
        listed: true

weapon_rules:
  - name: Concealed Position
    text: An operative can use this weapon only for its first Shoot action of the battle.

ploys:
  - name: Elimination Pattern
    kind: strategy
    odds:
      - {in_cover: false, weapon_words: [hot-shot], add_rules: [Piercing Crits 1]}
      - in_cover: false
        weapons: [Hot-shot volley gun]
        replace_rules: {Piercing Crits 1: [Piercing 1]}
      - {label: Scanned target, weapon_words: [hot-shot], add_rules: [Piercing Crits 1]}
      - label: Scanned target
        weapons: [Hot-shot volley gun]
        replace_rules: {Piercing Crits 1: [Piercing 1]}
    text: >-
      This applies when a friendly KASRKIN operative shoots a target that is being scanned (see
      Auspex Scan) or can't retain any cover saves. A weapon with “hot-shot” in its name has
      Piercing Crits 1 for that shot. A hot-shot volley gun has Piercing 1 instead.
  - name: Engage from Cover
    kind: strategy
    odds: [{label: In cover, defence_reroll: balanced}]
    text: You can re-roll one defence die when a friendly KASRKIN operative is shot while in cover.
  - name: Clearance Sweep
    kind: strategy
    odds: [{during: [shooting], add_rules: [Ceaseless]}]
    text: >-
      Place your Clearance Sweep marker anywhere in the killzone, until the next Ready step. When a
      friendly KASRKIN operative shoots, its weapons have Ceaseless if both it and its target are
      within 5" horizontally of the marker.
  - name: Relocate
    kind: strategy
    text: >-
      Pick a friendly KASRKIN operative. That operative and every other one within 3" of it can
      immediately Dash for free, one at a time. Each of them, including the one you pick, must start
      more than 3" from every enemy. You can't use this in the first turning point.
  - name: Seize the Initiative
    kind: firefight
    text: >-
      Use this at the start of the Firefight phase, if you don't have initiative. One friendly
      KASRKIN operative can immediately perform a 1AP action for free, without moving during that
      action.
  - name: Cover Retreat
    kind: firefight
    text: >-
      Use this when a friendly KASRKIN operative performs Fall Back while within 6" of and visible
      to a second one that is outside enemy control range. After the move, but before that action
      ends, the second operative can Shoot for free. You can change its order to Engage for that
      shot.
  - name: Neutralise Target
    kind: firefight
    odds:
      - {during: [shooting], in_cover: false, add_rules: [Relentless]}
      - {label: Scanned target, during: [shooting], add_rules: [Relentless]}
    text: >-
      Use this after you roll attack dice for a friendly KASRKIN operative's shot, if the target is
      being scanned (see Auspex Scan) or can't retain any cover saves. You can re-roll any of those
      dice.
  - name: Give No Ground
    kind: firefight
    text: >-
      Use this during a friendly KASRKIN operative's activation, or at the end of the Firefight
      phase. Pick an objective marker or one of your mission markers. While your KASRKIN and the
      enemy each contest that marker with a total APL of exactly 2, your KASRKIN control it. This
      lasts until that activation ends or, if used at the end of the phase, until the next turning
      point starts.

equipment:
  - name: Foregrip
    odds:
      - label: Target within 3"
        weapon_words: [flamer, launcher, lasgun, rifle, volley gun, meltagun, plasma gun]
        add_rules: [Accurate 1]
    text: >-
      When a friendly KASRKIN operative shoots a target within 3", the ranged weapons on your
      operative's datacard have Accurate 1, except those with “pistol” in their name.
    effects:
      - weapons: [Flamer, Grenade launcher, Hot-shot lasgun, Hot-shot marksman rifle,
                  Hot-shot volley gun, Meltagun, Plasma gun]
        line: Its datacard guns, except pistols, have Accurate 1 against a target within 3".
  - name: Long-range Scope
    odds: [{label: Target over 6" away, weapon_words: [hot-shot], add_rules: [Saturate]}]
    text: >-
      When a friendly KASRKIN operative shoots a target more than 6" away, your operative's ranged
      weapons with “hot-shot” in their name have Saturate.
    effects:
      - weapon_words: [hot-shot]
        weapon_kind: ranged
        line: Hot-shot weapons have Saturate against a target more than 6" away.
  - name: Relics of Cadia
    once_per: turning point
    odds: [{fail_pair_to_normal: true}]
    text: >-
      Once per turning point, when you roll at least two fails for a friendly KASRKIN operative that
      is shooting, fighting or retaliating, you can discard one to retain another as a normal
      success.
  - name: Combat Daggers
    text: Every friendly KASRKIN operative gains this melee weapon.
    melee:
      - Combat dagger | 3 | 4+ | 3/4
    effects:
      - melee:
          - Combat dagger | 3 | 4+ | 3/4

operatives:
  - name: Sergeant
    apl: 3
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, LEADER, SERGEANT]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Hot-shot lasgun | 4 | 3+ | 3/4
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
      - Plasma pistol (standard) | 4 | 3+ | 3/5 | Range 8", Piercing 1
      - Plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 8", Hot, Lethal 5+, Piercing 1
    melee:
      - Chainsword | 4 | 3+ | 4/5
      - Gun butt | 3 | 3+ | 2/3
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    options:
      - Bolt pistol or Hot-shot laspistol; Power weapon
      - Hot-shot lasgun; Gun butt
      - Plasma pistol; Chainsword
    abilities:
      - name: Veteran Leadership
        text: >-
          While this operative is in the killzone, the Skill at Arms STRATEGIC GAMBIT lets you pick
          a second, different SKILL AT ARMS.
      - name: Tactical Command
        ap: 0
        text: >-
          Give one friendly KASRKIN operative a SKILL AT ARMS that it doesn't have, on top of any
          that it does, until the next Ready step. If your Clearance Sweep marker is in the
          killzone, you can place that marker again instead. This operative can't do this while in
          an enemy's control range.

  - name: Combat Medic
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, MEDIC, COMBAT MEDIC]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in each turning point that another friendly KASRKIN
          operative within 3" of this operative and visible to it would be incapacitated. You can't
          if either is in an enemy's control range, or if this operative is incapacitated or would
          be a primary or secondary target of that Shoot action.

          The saved operative stays on 1 wound and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. Each of the
          two has -1 APL until the end of its own next activation. If this happens during the saved
          operative's activation, that activation ends.
      - name: Medikit
        ap: 0
        text: >-
          Pick a friendly KASRKIN operative in this operative's control range. It regains up to 2D3
          lost wounds. You can't pick one that Medic! saved this turning point. This operative can't
          do this while in an enemy's control range.

  - name: Demo-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, DEMO-TROOPER]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Melta Mine
        text: >-
          This operative starts the battle carrying your Melta Mine marker, and can perform Pick Up
          Marker on it. Each time this operative puts that marker down with Place Marker, it can
          immediately Dash for free. The marker can't be placed in an enemy's control range. If this
          operative is incapacitated while carrying the marker and there is nowhere to place it,
          remove them both.
      - name: Proximity Mine
        text: >-
          As soon as your Melta Mine marker is in the control range of any other operative, friendly
          or enemy, remove the marker and deal that operative 2D6+3 damage. If that operative
          survives, any action it is performing ends, even unfinished. If it can't be placed there,
          move it as little as needed. The DEMO-TROOPER never sets off the mine or takes damage from
          it.
      - name: Blast Padding
        odds:
          - always: true
            during: [shot]
            against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
            defence_reroll: balanced
        text: >-
          When this operative is shot with a Blast or Torrent weapon that has no sweeping profile,
          you can re-roll one defence die. Devastating with a distance (such as 1" Devastating 1)
          affects this operative only when it is the target of that sequence.

  - name: Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 3+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 3+ | 4/5 | Piercing 1
      - Hot-shot volley gun (focused) | 5 | 3+ | 3/4 | Piercing Crits 1
      - Hot-shot volley gun (sweeping) | 4 | 3+ | 3/4 | Piercing Crits 1, Torrent 1"
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Hot-shot volley gun or Meltagun or Plasma gun

  - name: Recon-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, RECON-TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Reconnoitre Killzone
        text: Relocate costs 0CP when this is the operative you pick for it.
      - name: Auspex Scan
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          Enemies are being scanned while they are within 8" of this operative. A scanned enemy
          can't be obscured when a friendly KASRKIN operative shoots it. This lasts until this
          operative starts its next activation or is incapacitated. This operative can't do this
          while in an enemy's control range.

  - name: Sharpshooter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, SHARPSHOOTER]
    ranged:
      - Hot-shot marksman rifle (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Hot-shot marksman rifle (mobile) | 4 | 3+ | 3/4
      - Hot-shot marksman rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Camo Cloak
        odds:
          - always: true
            during: [shot]
            extra_or_critical_cover: true
            enemy_weapon: {remove_rules: [Saturate]}
        text: >-
          When this operative is shot, Saturate has no effect. If it can retain a cover save, you
          can either retain one more, or retain one as a critical success. That isn't cumulative
          with the better cover saves from Vantage terrain.

  - name: Trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Adaptive Equipment
        text: >-
          Each turning point, your KASRKIN TROOPERS between them can perform Smoke Grenade once and
          Stun Grenade once (universal equipment). This spends none of the uses you have from
          equipment.
        effects:
          - on_equipment: Utility Grenades
            line: >-
              Your KASRKIN TROOPERS also share one smoke and one stun grenade each turning point,
              which spend no uses.

  - name: Vox-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [KASRKIN, IMPERIUM, ASTRA MILITARUM, VOX-TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Battle Comms
        ap: 1
        text: >-
          Pick another friendly KASRKIN operative at any distance. The one you pick has +1 APL until
          the end of its next activation, to a maximum of 3 after all APL changes. This operative
          can do this twice in its activation, but not while in an enemy's control range.
