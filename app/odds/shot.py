"""What decides a shot: the weapon's figures and rules, and the target's defence."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from app.odds.retaining import Promotions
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

RerollRule = Literal["balanced", "ceaseless", "relentless"]


class Attack(NamedTuple):
    """A weapon as it is fired. The fields after `saturate` are those of a pack's `odds`."""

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
    balanced: int = 0
    """How many single dice can be re-rolled: one for Balanced, and one for each rule like it."""
    ceaseless: bool = False
    relentless: bool = False
    saturate: bool = False
    normals_to_crits: int = 0
    fails_to_normals: int = 0
    fail_pair_to_normal: bool = False

    @property
    def has_rerolls(self) -> bool:
        return bool(self.balanced or self.ceaseless or self.relentless)

    @property
    def promotions(self) -> Promotions:
        return Promotions(
            self.normals_to_crits,
            self.fails_to_normals,
            self.fail_pair_to_normal,
            self.severe,
            self.rending,
            self.punishing,
        )


class Defence(NamedTuple):
    """A target as it is shot. The fields after `cover` are those of a pack's `odds`.

    `save` is the result needed after every change. Rules that lessen Piercing or a Dmg stat
    are already in the `Attack`.
    """

    save: int
    cover: bool = False
    obscured: bool = False
    critical_save: int = 6
    defence_reroll: RerollRule | None = None
    extra_cover_saves: int = 0
    critical_cover_saves: int = 0
    extra_or_critical_cover: bool = False
    retained_saves: int = 0
    saves_to_crits: int = 0
    failed_saves_to_normals: int = 0
    failed_save_pair_to_normal: bool = False
    upgraded_block: bool = False
    ignore_normal_hits: int = 0
    reduce_first_normal: bool = False
    halve_first_hit: bool = False
    shrug_normal_on: int | None = None
    shrug_critical_on: int | None = None


@lru_cache(maxsize=1024)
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
    return Attack(dice, hit, normal_damage, critical_damage, **read_rules(tuple(rules)))


@lru_cache(maxsize=1024)
def read_rules(rules: tuple[str, ...]) -> Mapping[str, Any]:
    """The fields of an `Attack` that weapon rules set.

    Of repeats of a rule the strongest counts, but several Accurate make Accurate 2.
    """
    fields: dict[str, Any] = {}
    for rule in rules:
        name = rule_key(rule)
        if name in WITHOUT_FIGURE:
            fields[name] = True
        elif name == "lethal":
            fields[name] = min(figure_of(rule), fields.get(name, 6))
        elif name == "accurate" and name in fields:
            fields[name] = max(figure_of(rule), fields[name], 2)
        elif name in WITH_FIGURE:
            field = "piercing_crits" if name == "piercingcrits" else name
            fields[field] = max(figure_of(rule), fields.get(field, 0))
    return fields


def faces(target: int, critical: int) -> tuple[int, int, int]:
    """How many faces of a D6 are critical, normal and failed. A 1 always fails, a 6 never does."""
    lowest_success = min(max(target, 2), 6)
    lowest_critical = min(max(critical, lowest_success), 6)
    return 7 - lowest_critical, lowest_critical - lowest_success, lowest_success - 1
