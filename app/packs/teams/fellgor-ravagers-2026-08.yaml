name: Fellgor Ravagers
version: "2026-08"
based_on: "2026-04"
sources: Card text of May 2026, and a condensed transcription of August's rules.

faction_rules:
  - name: End of Frenzy
    text: >-
      An operative with a Frenzy token is incapacitated as soon as any of these happens.

      Its activation or counteraction ends.

      An enemy that is fighting or retaliating strikes it with a critical success.

      Enemies strike it with a normal success for the second time, in one Fight action or across
      two.

      An enemy's shooting deals it Critical Dmg, or Normal Dmg from two or more attack dice.

      The battle ends (it is incapacitated before you resolve end-of-battle victory conditions).

operatives:
  - name: Deathknell
    abilities:
      - name: Gong Knell
        odds: [{during: [shot], improve_save: 1}]
        text: >-
          Whenever this operative is shot, its Save improves by 1. This lasts until its next
          activation starts or it is incapacitated.
  - name: Mangler
    melee:
      - Vicious claws | 4 | 4+ | 4/6 | Ceaseless, Tactual Hunter
