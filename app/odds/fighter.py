"""What decides a fight: each operative's melee weapon, wounds and rules."""

from collections.abc import Collection
from typing import NamedTuple

from app.odds.shot import Attack, build_attack, rule_key

MOST_DICE = 8
"""The most attack dice for which a fight stays quick. Callers keep within it."""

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
    attack: Attack
    """Its melee weapon, with injury and assists already in `hit`."""
    wounds: int
    """The wounds that it has now, from 1 to 999."""
    brutal: bool = False
    shock: bool = False
    blocks: int = 1
    """How many successes each of its blocks removes."""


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
