"""What decides a shot: the weapon's figures and rules, and the target's defence."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from app.rules.errors import Refused
from app.rules.names import key
from app.rules.weapons import rule_name

WITH_FIGURE = {"lethal", "devastating", "piercing", "piercingcrits", "accurate"}
PLAIN = {"severe", "rending", "punishing", "balanced", "ceaseless", "relentless", "saturate"}
NO_BEARING = {"range", "heavy", "limited", "silent", "seek", "seeklight", "psychic"}
"""Rules that only decide whether a shot may be taken."""


class Attack(NamedTuple):
    dice: int
    hit: int
    normal_damage: int
    critical_damage: int
    lethal: int = 6
    devastating: int = 0
    piercing: int = 0
    piercingcrits: int = 0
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


def bare(rule: str) -> str:
    return key(rule_name(re.sub(r"(?i)(?<=[a-z])(?=\d)", " ", rule)))


def is_left_out(rule: str) -> bool:
    return bare(rule) not in WITH_FIGURE | PLAIN | NO_BEARING


def attack(dice: int, hit: int, normal: int, critical: int, rules: Iterable[str]) -> Attack:
    """Of repeats of a rule the strongest counts, but several Accurate make Accurate 2."""
    figures: dict[str, list[int]] = {}
    fields: dict[str, Any] = {}
    for rule in rules:
        name, figure = bare(rule), re.search(r"(?<![-0-9])([0-9]{1,2})\+?\s*$", rule)
        if name in PLAIN:
            fields[name] = True
        elif name in WITH_FIGURE:
            if not figure or (name == "lethal" and not 2 <= int(figure[1]) <= 6):
                raise Refused(
                    f"“{rule}” needs its figure, of 0 to 99 (Piercing 1) or 2+ to 6+ (Lethal 5+)."
                )
            figures.setdefault(name, []).append(int(figure[1]))
    if len(figures.get("accurate", ())) > 1:
        figures["accurate"].append(2)
    fields |= {name: (min if name == "lethal" else max)(xs) for name, xs in figures.items()}
    return Attack(dice, hit, normal, critical, **fields)


def faces(target: int, critical: int) -> tuple[int, int, int]:
    """How many faces of a D6 are critical, normal and failed. A 1 always fails, a 6 never does."""
    successes, criticals = 7 - min(max(target, 2), 6), 7 - min(max(critical, target, 2), 6)
    return criticals, successes - criticals, 6 - successes
