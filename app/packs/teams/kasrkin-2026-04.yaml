name: Kasrkin
version: "2026-04"
faction: Imperium
search_words: [Astra Militarum, Imperial Guard]
archetypes: [Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the January 2026 team rules.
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
    text: >-
      STRATEGIC GAMBIT. Pick one SKILL AT ARMS. Every friendly KASRKIN has it until the next Ready
      step.

      Light 'Em Up: its ranged weapons have Severe.

      Strike Fast: it has +1" Move for Reposition.

      Ice in Your Veins: in each sequence in which it fights, retaliates or is shot, the first
      attack die to deal it Normal Dmg of 3 or more deals 1 less.

      For Cadia! Its melee weapons have +1 Atk, up to 4. When it fights, its first strike of the
      sequence deals 1 more damage.
  - name: Rapid Fire
    text: >-
      A friendly KASRKIN can Shoot twice (Guard is not included) in an activation in which it
      performs no action that moves it. Each of the two must use a bolt pistol, hot-shot lasgun or
      hot-shot laspistol.
    effects:
      - weapons: [Bolt pistol, Hot-shot lasgun, Hot-shot laspistol]
        listed: true

weapon_rules:
  - name: Concealed Position
    text: Usable only for the operative's first Shoot action of the battle.

ploys:
  - name: Elimination Pattern
    kind: strategy
    text: >-
      When a friendly KASRKIN shoots an operative that is being scanned (see Auspex Scan) or can
      retain no cover saves, a ranged weapon with “hot-shot” in its name has Piercing Crits 1. A
      hot-shot volley gun has Piercing 1 instead.
  - name: Engage from Cover
    kind: strategy
    text: You can re-roll one defence die when a friendly KASRKIN is shot while in cover.
  - name: Clearance Sweep
    kind: strategy
    text: >-
      Put your Clearance Sweep marker anywhere in the killzone, until the next Ready step. A
      friendly KASRKIN shoots with Ceaseless when both it and its target are within 5" horizontally
      of the marker.
  - name: Relocate
    kind: strategy
    text: >-
      Pick a friendly KASRKIN. It and every other one within 3" of it can Dash for free at once, in
      the order you like. Each of them, the one you pick included, must start more than 3" from
      every enemy. Not in turning point 1.
  - name: Seize the Initiative
    kind: firefight
    text: >-
      Use as the Firefight phase starts, if you don't have initiative. One friendly KASRKIN can at
      once perform a 1AP action for free, without moving in it.
  - name: Cover Retreat
    kind: firefight
    text: >-
      Use when a friendly KASRKIN performs Fall Back while within 6" of and visible to a second one
      that is outside enemy control range. Once the move is made, and before that action ends, the
      second can Shoot for free, switching to an Engage order for it if you wish.
  - name: Neutralise Target
    kind: firefight
    text: >-
      Use after rolling attack dice for a friendly KASRKIN shooting an operative that is being
      scanned (see Auspex Scan) or can retain no cover saves. Re-roll any of those dice.
  - name: Give No Ground
    kind: firefight
    text: >-
      Use in the activation of a friendly KASRKIN, lasting until it ends, or at the end of the
      Firefight phase, lasting until the next turning point starts. Pick an objective marker or one
      of your mission markers. Your KASRKIN control it while they and the enemy each contest it with
      a total APL of exactly 2.

equipment:
  - name: Foregrip
    text: >-
      When a friendly KASRKIN shoots an operative within 3" of it, the ranged weapons on its
      datacard have Accurate 1, except those with “pistol” in their name.
    effects:
      - weapons: [Flamer, Grenade launcher, Hot-shot lasgun, Hot-shot marksman rifle,
                  Hot-shot volley gun, Meltagun, Plasma gun]
        line: Accurate 1 when shooting an operative within 3".
  - name: Long-range Scope
    text: >-
      When a friendly KASRKIN shoots an operative more than 6" away, its ranged weapons with
      “hot-shot” in their name have Saturate.
    effects:
      - weapon_words: [hot-shot]
        weapon_kind: ranged
        line: Hot-shot weapons have Saturate against a target more than 6" away.
  - name: Relics of Cadia
    once_per: turning point
    text: >-
      Once per turning point, when you roll at least two fails for a friendly KASRKIN that is
      shooting, fighting or retaliating, you can discard one to keep another as a normal success.
  - name: Combat Daggers
    text: Every friendly KASRKIN gains this melee weapon.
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
          While it is in the killzone, the Skill at Arms gambit lets you pick a second, different
          SKILL AT ARMS.
      - name: Tactical Command
        ap: 0
        text: >-
          Give one friendly KASRKIN a SKILL AT ARMS that it doesn't have, on top of any it does,
          until the next Ready step. Or, if your Clearance Sweep marker is in the killzone, place
          that afresh instead. Not while this operative is in an enemy's control range.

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
          You can use this the first time in a turning point that another friendly KASRKIN, within
          3" of this operative and visible to it, would be incapacitated. Not if either is in an
          enemy's control range, if this operative is itself incapacitated, or if the action is
          Shoot and this operative would be a primary or secondary target.

          The friend stays on 1 wound and can't be incapacitated for the rest of the action. Then it
          can Dash for free, finishing in this operative's control range. Each of the two has -1 APL
          until its own next activation ends. If the friend was mid-activation, that activation is
          over.
      - name: Medikit
        ap: 0
        text: >-
          One friendly KASRKIN in this operative's control range regains up to 2D3 lost wounds,
          unless Medic! was used on it this turning point. Not while this operative is in an enemy's
          control range.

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
          It starts out carrying your Melta Mine marker, and can use Pick Up Marker on it. Each time
          it puts that marker down with Place Marker, it can Dash for free at once. The marker can't
          go in an enemy's control range; if this operative is incapacitated with it and there is
          nowhere to put it, remove them both.
      - name: Proximity Mine
        text: >-
          As soon as your Melta Mine marker is in the control range of any other operative, friend
          or enemy, remove it and deal that operative 2D6+3 damage. If it survives, any action it is
          performing stops, fulfilled or not; if it can't be placed there, move it as little as
          needed. This operative never triggers the mine or takes its damage.
      - name: Blast Padding
        text: >-
          When it is shot with a Blast or Torrent weapon, you can re-roll one defence die. Not
          against a weapon that has a sweeping profile. Devastating with a distance affects the
          operative only when it is the target of that sequence.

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
        text: >-
          Until this operative next starts an activation or is incapacitated, enemies are being
          scanned while within 8" of it. A scanned enemy can't be obscured when a friendly KASRKIN
          shoots it. Not while in an enemy's control range.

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
        text: >-
          Saturate has no effect when it is shot. If it can retain a cover save, you can either
          retain one more, or retain one as a critical success. This doesn't stack with the better
          cover saves from Vantage terrain.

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
          Pick one other friendly KASRKIN, at any distance. It has +1 APL until its next activation
          ends, up to an APL of 3 once all changes are added up. This operative can do this twice in
          its activation, but not while in an enemy's control range.
