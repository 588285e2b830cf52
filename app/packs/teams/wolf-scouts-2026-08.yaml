name: Wolf Scouts
version: "2026-08"
based_on: "2026-04"
sources: >-
  Faction rules, ploys and equipment from the card text of August 2026; datacards from one condensed
  transcription of it.

faction_rules:
  - name: Elemental Storm
    text: >-
      STRATEGIC GAMBIT. Place your Storm marker anywhere in the killzone, moving it if it is already
      there. An operative wholly within 6" of that marker horizontally is wholly within your STORM.

      A friendly WOLF SCOUT operative can Charge while it has a Conceal order, provided that it ends
      the Charge wholly within your STORM.
  - name: Hunting Astartes
    text: >-
      In its activation, a friendly WOLF SCOUT operative can either Shoot twice or Fight twice. Only
      one of two Shoot actions can use a PSYCHIC weapon. If both use a plasma gun or plasma pistol,
      the second costs 1 more AP.

      A friendly WOLF SCOUT operative can counteract with either order. If it counteracts wholly
      within your STORM, you can change its order before its action or in place of its action.
      Either way, it has counteracted this turning point.

ploys:
  - name: Cloaked by the Storm
    text: >-
      You can re-roll one defence die whenever a friendly WOLF SCOUT operative is shot while wholly
      within your STORM.
  - name: Tempestuous Wrath
    text: >-
      When a friendly WOLF SCOUT operative fights or retaliates, its melee weapons have Balanced if
      it is wholly within your STORM, or was when the current activation began.
  - name: Storm's Bite
    text: >-
      When a friendly WOLF SCOUT operative fights an enemy that is wholly within your STORM, that
      enemy's melee weapons have -1 Atk, to a minimum of 3.
  - name: Savage Fighters
    odds: [{during: [retaliating], uncounted: true}]
    text: >-
      Each time a friendly WOLF SCOUT operative finishes retaliating without being incapacitated,
      you can deal D3+1 damage to the enemy that fought it, if your operative is still in that
      enemy's control range.

operatives:
  - name: Fangbearer
    ranged:
      - Absolvor bolt pistol | 4 | 3+ | 4/5 | Range 8", Piercing Crits 1
    abilities:
      - name: Healing Balms
        once_per: turning point
        text: >-
          One friendly WOLF SCOUT operative in this operative's control range regains up to D3+3
          lost wounds. This operative can perform this action only once per turning point, and not
          while in an enemy's control range.

  - name: Frosteye
    abilities:
      - name: Storm-veiled Execution
        text: >-
          While this operative is wholly within your STORM, it can perform Guard in any killzone,
          and can do so with a Conceal order.

  - name: Gunner
    abilities:
      - name: Tempest's Fury
        text: >-
          While this operative is wholly within your STORM, both profiles of its plasma gun have
          Punishing, and the supercharge profile loses Hot.

  - name: Rune Priest Skjald
    ranged:
      - Bolt pistol | 4 | 3+ | 3/4 | Range 8"
      - Jaws of the World Wolf | 4 | 3+ | 3/5 | PSYCHIC, Blast 2", Severe
      - Thunderclap | 5 | 2+ | 2/2 | PSYCHIC, Range 6", Saturate, Seek Light, Stun, Torrent 2"
    abilities:
      - name: Cast the Runes
        text: >-
          After you select this operative and before the battle, roll three D6. If you roll at least
          one 5 or 6, you gain 1CP in total. Each result of 1 to 4 lets you use Command Re-roll once
          for 0CP in the turning point with that number.
      - name: Call the Storm
        text: >-
          PSYCHIC. Either place your Storm marker anywhere in the killzone, or pick a friendly WOLF
          SCOUT operative. The operative you pick is obscured whenever it is wholly within your
          STORM and more than 3" from the active operative. That lasts until the SKJALD starts its
          next activation, is incapacitated or performs this action again. The SKJALD can't perform
          this action while in an enemy's control range.

  - name: Hunter
    abilities:
      - name: Fierce Temperament
        text: While this operative is wholly within your STORM, its weapons have Severe.

  - name: Fenrisian Wolf
    melee:
      - Fangs | 4 | 3+ | 4/5 | Rending
