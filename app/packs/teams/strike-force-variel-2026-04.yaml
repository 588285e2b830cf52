name: Strike Force Variel
version: "2026-04"
faction: Space Marines
accent: "#2b4fc0"
archetypes: []
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  Datacards as of July 2026, from a single community source. The team was not among the official
  downloads in September 2026.
checked: 2026-12-31
classified: false
playstyle: Six named Space Marines with simple datacards, each able to shoot or fight twice.
notes:
  - >-
    The datacards and the selection rule (any six of the seven, with no leader needed) come from one
    source, and we had nothing to check them against.
  - >-
    That source gives no archetypes, ploys or team equipment, and we could not confirm whether the
    team has any.
  - >-
    We allow the usual four options of universal equipment, which is unconfirmed too.
  - >-
    That source gives no base sizes. The 40mm for Lieutenant Variel and 32mm for the rest follow a
    community list, and are unconfirmed.

selection:
  slots:
    - count: 6
      name: operatives
      from: [Lieutenant Variel, Veteran Sergeant Ramus, Brother Belath, Brother Nahrden,
             Brother Maphael, Brother Zeradim, Brother Haroth]

ready_made:
  operatives:
    - Lieutenant Variel
    - Veteran Sergeant Ramus
    - Brother Belath
    - Brother Maphael
    - Brother Zeradim
    - Brother Haroth
  equipment: [Explosive Grenades, Utility Grenades, Light Barricades, Ladders]

faction_rules:
  - name: Astartes
    text: >-
      In its activation, each of your operatives can either Shoot twice or Fight twice. Your
      operatives can also counteract with either order.

operatives:
  - name: Lieutenant Variel
    apl: 3
    move: 7"
    save: 3+
    wounds: 13
    base: 40
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, LIEUTENANT VARIEL]
    ranged:
      - Master-crafted special issue bolt pistol | 4 | 3+ | 3/4 | Range 8", Lethal 5+, Piercing 1
    melee:
      - Combat knife | 5 | 3+ | 4/5
    abilities:
      - name: Headhunter
        text: This operative can Charge while it has a Conceal order.

  - name: Veteran Sergeant Ramus
    apl: 3
    move: 6"
    save: 3+
    wounds: 15
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, VETERAN SERGEANT RAMUS]
    ranged:
      - Combi-melta (bolter) | 4 | 3+ | 3/4 | Torrent 1"
      - Combi-melta (melta) | 4 | 3+ | 6/3 | Range 6", Devastating 4, Limited 1, Piercing 2
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Relics of the Chapter
        odds: [{always: true, reduce_normal_from: 3, reduce_critical_from: 3}]
        text: This operative takes 1 less damage from Normal or Critical Dmg of 3 or more.

  - name: Brother Belath
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, BROTHER BELATH]
    ranged:
      - Marksman bolt carbine | 4 | 3+ | 3/4 | Lethal 5+
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Brother Nahrden
    apl: 3
    move: 7"
    save: 3+
    wounds: 12
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, BROTHER NAHRDEN]
    ranged:
      - Bolt carbine | 4 | 3+ | 3/4 | Accurate 1
    melee:
      - Fists | 4 | 3+ | 3/4
    abilities:
      - name: Grav-chute
        text: When this operative drops, ignore the vertical distance.
      - name: Grav-chute Insertion
        once_per: battle
        text: >-
          STRATEGIC GAMBIT in the first turning point. This operative can Reposition for free if it
          starts wholly within your drop zone. It must end wholly within 4" of your drop zone.

  - name: Brother Maphael
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, BROTHER MAPHAEL]
    ranged:
      - Heavy bolt pistol | 4 | 3+ | 3/4 | Range 8", Piercing Crits 1
    melee:
      - Chainsword | 5 | 3+ | 4/5

  - name: Brother Zeradim
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, BROTHER ZERADIM]
    ranged:
      - Bolt rifle | 4 | 3+ | 3/4 | Piercing Crits 1
    melee:
      - Fists | 4 | 3+ | 3/4

  - name: Brother Haroth
    apl: 3
    move: 6"
    save: 3+
    wounds: 14
    base: 32
    keywords: [STRIKE FORCE VARIEL, IMPERIUM, ADEPTUS ASTARTES, BROTHER HAROTH]
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Pyreblaster (standard) | 5 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Pyreblaster (deluge) | 4 | 2+ | 3/3 | Range 4", Saturate, Seek Light
    melee:
      - Fists | 4 | 3+ | 3/4
