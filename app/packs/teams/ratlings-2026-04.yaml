name: Ratlings
version: "2026-04"
based_on: "2025-04"
sources: The team rules of April 2026.

faq:
  - question: Does taking a free ploy in place of an OGRYN or BULLGRYN make the team smaller?
    answer: >-
      No. It is always one FIXER and ten others. Three of the ten may be OGRYN or BULLGRYN. Each of
      those three places that a different operative takes also earns one ploy at 0CP for the battle.

faction_rules:
  - name: Scarper
    text: >-
      After each enemy activation, and before the next operative activates, one friendly RATLING
      operative (not a BULLGRYN, OGRYN or SNEAK) can Dash for free. It must finish more than 3" from
      every enemy, or else visible to none of them. Each operative can Scarper once per turning
      point, and none can after the turning point's last activation.

ploys:
  - name: Sniper Positions
    text: >-
      While a friendly RATLING operative is within 1" of Heavy terrain and more than 6" from every
      enemy, its rifle's stationary profile has Silent.

equipment:
  - name: Purloined Rations
    odds: [{weapon_words: [rifle], improve_hit: 1}]
    text: >-
      Once per turning point, after rolling attack dice for a friendly RATLING operative shooting a
      rifle, you can improve that rifle's Hit by 1 for the sequence. The new Hit applies at once, to
      the dice just rolled.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: Once per turning point, after rolling, improve a rifle's Hit by 1.
  - name: Lucky Round
    odds: [{weapon_words: [rifle], add_rules: [Severe]}]
    text: >-
      Once per turning point, after rolling attack dice for a friendly RATLING operative shooting a
      rifle, you can give that rifle Severe for the sequence.
    effects:
      - weapon_words: [rifle]
        weapon_kind: ranged
        line: Once per turning point, after rolling, a rifle gains Severe.

operatives:
  - name: Fixer
    abilities:
      - name: Target Designation
        text: >-
          STRATEGIC GAMBIT. Pick any enemy. For the rest of the turning point, friendly RATLING
          operatives' rifles have Lethal 5+ against that enemy.

  - name: Battlemutt
    abilities:
      - name: Early Warning
        text: >-
          Once per turning point, you can interrupt after an action in which an enemy moved or was
          set up. Each friendly RATLING operative (not an OGRYN or BULLGRYN) that is within 6" of
          this operative and within 2" of that enemy can at once Dash or Fall Back for free, moving
          up to 3". You choose the action for each, and who moves first. Each must finish more than
          2" from every enemy, or else visible to none of them; one that can't do so stays where it
          is.

  - name: Bomber
    ranged:
      - Explosive arsenal | 5 | 3+ | 4/5 | Range 3", Blast 1", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy

  - name: Raider
    ranged: &suppressed-rifle
      - Suppressed sniper rifle (mobile) | 4 | 3+ | 3/4 | Silent
      - Suppressed sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 2, Heavy, Silent
    abilities:
      - name: Slingshot
        text: >-
          Pick a point on terrain that is visible to this operative and within 6" of it. Set this
          operative up again where it can be placed, wholly within 6" of the point horizontally,
          outside enemy control range and with the point visible to it.

          Slingshot counts as a Reposition. This operative can't perform it while in an enemy's
          control range, or in the same activation as Charge, Fall Back or Shoot (before or after).

  - name: Sneak
    ranged: *suppressed-rifle
    abilities:
      - name: Evade
        text: >-
          Once per turning point, after an enemy performs an action, you can interrupt, and this
          operative can at once Dash for free. This operative can't use Scarper.
      - name: Optics
        odds:
          - {never_obscured: true}
          - weapons: [Suppressed sniper rifle]
            weapon_profiles: [stationary]
            add_rules: [Lethal 5+]
        text: >-
          Until this operative's next activation starts, enemies that it shoots can't be obscured,
          and its suppressed sniper rifle (stationary) has Lethal 5+. This operative can't do this
          while in an enemy's control range.

  - name: Spotter
    ranged: &sniper-rifle
      - Sniper rifle (mobile) | 4 | 3+ | 3/4
      - Sniper rifle (stationary) | 4 | 3+ | 3/3 | Devastating 3, Heavy
    abilities:
      - name: Spot
        text: >-
          SUPPORT. Pick an enemy visible to this operative. For the rest of the turning point, each
          time a friendly RATLING operative within 3" of this operative shoots that enemy, you can
          give the shooter's ranged weapons Seek Light and stop that enemy being obscured. This
          operative can't Spot while in an enemy's control range.

  - name: Stashmaster
    ranged: *sniper-rifle

  - name: Vox-thief
    ranged: *sniper-rifle
