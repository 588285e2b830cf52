"""What decides a shot: the weapon's figures and rules, and the target's defence."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.errors import Refused
from app.rules.names import key
from app.rules.weapons import rule_name

WITH_FIGURE = {"lethal", "devastating", "piercing", "piercingcrits", "accurate"}
WITHOUT_FIGURE = {
    "severe",
    "rending",
    "punishing",
    "balanced",
    "ceaseless",
    "relentless",
    "saturate",
}
NO_BEARING = {"range", "heavy", "limited", "silent", "seek", "seeklight", "psychic"}
"""Rules that only decide whether a shot may be taken."""

BEFORE_FIGURE = re.compile(r"(?i)(?<=[a-z])(?=\d)")
"""Where a space was left out, as in "Piercing1"."""
LAST_FIGURE = re.compile(r"(?<![-0-9])([0-9]{1,2})\+?\s*$")
"""A figure of 0 to 99 at the end of a rule, as in "Piercing 1" or "Lethal 5+"."""


class Attack(NamedTuple):
    dice: int
    hit: int
    normal_damage: int
    critical_damage: int
    lethal: int = 6
    devastating: int = 0
    piercing: int = 0
    piercing_crits: int = 0
    accurate: int = 0
    severe: bool = False
    rending: bool = False
    punishing: bool = False
    balanced: bool = False
    ceaseless: bool = False
    relentless: bool = False
    saturate: bool = False


class Defence(NamedTuple):
    save: int
    cover: bool = False
    obscured: bool = False
    critical_save: int = 6


def rule_key(rule: str) -> str:
    """A weapon rule without figure, case or spacing: "Piercing Crits 1" gives "piercingcrits"."""
    return key(rule_name(BEFORE_FIGURE.sub(" ", rule)))


def is_left_out(rule: str) -> bool:
    return rule_key(rule) not in WITH_FIGURE | WITHOUT_FIGURE | NO_BEARING


def figure_of(rule: str) -> int:
    found = LAST_FIGURE.search(rule)
    if not found or (rule_key(rule) == "lethal" and not 2 <= int(found[1]) <= 6):
        raise Refused(
            f"“{rule}” needs its figure, of 0 to 99 (Piercing 1) or 2+ to 6+ (Lethal 5+)."
        )
    return int(found[1])


def build_attack(
    dice: int, hit: int, normal_damage: int, critical_damage: int, rules: Iterable[str]
) -> Attack:
    """Of repeats of a rule the strongest counts, but several Accurate make Accurate 2."""
    figures: dict[str, list[int]] = {name: [] for name in WITH_FIGURE}
    names = set()
    for rule in rules:
        name = rule_key(rule)
        names.add(name)
        if name in WITH_FIGURE:
            figures[name].append(figure_of(rule))
    if len(figures["accurate"]) > 1:
        figures["accurate"].append(2)
    return Attack(
        dice,
        hit,
        normal_damage,
        critical_damage,
        lethal=min(figures["lethal"], default=6),
        devastating=max(figures["devastating"], default=0),
        piercing=max(figures["piercing"], default=0),
        piercing_crits=max(figures["piercingcrits"], default=0),
        accurate=max(figures["accurate"], default=0),
        **{name: name in names for name in WITHOUT_FIGURE},
    )


def faces(target: int, critical: int) -> tuple[int, int, int]:
    """How many faces of a D6 are critical, normal and failed. A 1 always fails, a 6 never does."""
    lowest_success = min(max(target, 2), 6)
    lowest_critical = min(max(critical, lowest_success), 6)
    return 7 - lowest_critical, lowest_critical - lowest_success, lowest_success - 1
