"""What decides a fight: each operative's melee weapon, wounds and rules."""

from collections.abc import Collection
from typing import NamedTuple

from app.odds.shot import Attack, build_attack, rule_key

MOST_DICE = 8
"""The most attack dice for which a fight stays quick. Callers keep within it."""

KILL = 1000
"""What incapacitating the foe is worth, in wounds."""

FIGHT_RULES = {
    "accurate",
    "balanced",
    "brutal",
    "ceaseless",
    "devastating",
    "lethal",
    "punishing",
    "relentless",
    "rending",
    "severe",
    "shock",
}
"""The weapon rules that a fight counts."""


class Fighter(NamedTuple):
    """The fields after `shock` mean what they do in a pack's `odds`."""

    attack: Attack
    """Its melee weapon, with injury and assists already in `hit`."""
    wounds: int
    """The wounds that it has now, which are at least 1."""
    brutal: bool = False
    shock: bool = False
    blocks: int = 1
    normals_block_crits: bool = False
    strikes_first: bool = False
    opening_block: bool = False
    opening_damage: int = 0
    first_strike_damage: int = 0
    first_crit_damage: int = 0
    riposte: bool = False
    last_strike: bool = False
    upgraded_block: bool = False
    ignore_normal_hits: int = 0
    reduce_first_normal: bool = False
    halve_first_hit: bool = False
    shrug_normal_on: int | None = None
    shrug_critical_on: int | None = None


UNARMED = Attack(dice=0, hit=6, normal_damage=0, critical_damage=0)


def build_fighter(
    dice: int,
    hit: int,
    normal_damage: int,
    critical_damage: int,
    rules: Collection[str],
    wounds: int,
    blocks: int = 1,
) -> Fighter:
    names = set(map(rule_key, rules))
    attack = build_attack(dice, hit, normal_damage, critical_damage, rules)
    return Fighter(attack, wounds, brutal="brutal" in names, shock="shock" in names, blocks=blocks)
