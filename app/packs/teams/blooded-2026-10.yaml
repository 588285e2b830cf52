name: Blooded
version: "2026-10"
based_on: "2026-04"
sources: Card text of October 2026.

choices:
  - name: Regular Dosage
    options:
      - name: Fortified
        odds:
          - {always: true, excluding: [Thug], shrug_normal_on: 5, shrug_critical_on: 5}
          - {always: true, operatives: [Thug], shrug_critical_on: 5}

operatives:
  - name: Corpseman
    abilities:
      - name: Stimm Rules
        odds:
          - {combines: true, label: Enraged, aura: true, weapon_kind: melee, add_rules: [Relentless]}
          - {label: Fortified, aura: true, excluding: [Thug], shrug_normal_on: 5}
          - {label: Fortified, aura: true, shrug_critical_on: 5}
  - name: Ogryn
    abilities:
      - name: Slow-witted
        text: >-
          This operative pays 1 more AP for Pick Up Marker and for mission actions other than Breach
          and Operate Hatch.
  - name: Thug
    abilities:
      - name: Tough
        text: >-
          When this operative fights, retaliates or is shot, it takes 1 less damage from Normal Dmg
          of 3 or more. This isn't cumulative with the Fortified stimm.
