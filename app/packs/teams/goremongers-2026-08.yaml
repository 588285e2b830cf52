name: Goremongers
version: "2026-08"
based_on: "2026-04"
sources: Card text of August 2026.

equipment:
  - name: Wrist Chains
    text: >-
      Once per turning point, as you pick the weapon for a friendly GOREMONGER's Shoot action, its
      chainblade, chainglaive, great chainaxe or pickrippers can count as a ranged weapon with Range
      2" for that action. A great chainaxe used this way loses Brutal. The weapon keeps any Balanced
      or Relentless that it has from Enhanced Violence.

weapon_rules:
  - name: Drag
    text: >-
      When you shoot with this weapon, at the start of the Resolve Attack Dice step and before any
      damage, you can pull the target up to 2" for each of your unblocked successes. The target must
      end where it can be placed, as near the shooter as your chosen distance allows. Move it in
      straight segments, each rounded up to a whole inch, and don't count the vertical distance of
      drops. You can then discard as many of your unblocked successes as you like, so that they deal
      no damage.
  - {name: Prey, removed: true}

operatives:
  - name: Aspirant
    abilities:
      - name: Obsessive Bloodlust
        once_per: turning point
        text: >-
          Once per turning point for your whole kill team, when this operative ends a Fight action
          outside every enemy's control range, it can at once Charge up to 2" for free. It can do so
          even if it has already Charged, and can still Charge, Dash or Reposition later in that
          activation.
  - name: Impaler
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
      - Fleshskewer (ranged) | 4 | 3+ | 4/5 | Range 8", Piercing Crits 1, Stun, Drag
    abilities:
      - name: Gore-fuel
        ap: 1
        odds: [{weapons: [Fleshskewer], add_rules: [Severe]}]
        text: >-
          Lower this operative's GORE TANK. Both profiles of its fleshskewer have Severe until it
          has used either of them. This operative can't do this with an empty tank, or while in an
          enemy's control range.
