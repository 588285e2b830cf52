"""Weapons, written as rows of the printed weapon table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from app.rules.names import slug

ROW = re.compile(
    r"""
    (?P<weapon>[^|(]+?) \s* (?:\( (?P<profile>[^|]+) \))? \s*       # Sniper rifle (mobile)
    \| \s* (?P<attacks>\d\d?) \s*                                   # | 4
    \| \s* (?P<hit>[1-6])\+ \s*                                     # | 3+
    \| \s* (?: (?P<normal>\d\d?)/(?P<critical>\d\d?) | - ) \s*      # | 3/4, or | -
    (?: \| (?P<rules>[^|]*) )?                                      # | Heavy, Silent
    """,
    re.VERBOSE,
)
RULE_FIGURES = re.compile(r'\(.*\)|\b(?:D?\d+|x\b)[+"]?')
"""What varies in a weapon rule: anything in brackets, and figures such as 1, D3, x, 5+ or 6"."""


@dataclass(frozen=True)
class Profile:
    weapon: str
    name: str
    melee: bool
    attacks: int
    hit: int
    normal_damage: int
    critical_damage: int
    rules: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"{self.weapon} ({self.name})" if self.name else self.weapon

    @property
    def damage(self) -> str:
        if self.normal_damage or self.critical_damage:
            return f"{self.normal_damage}/{self.critical_damage}"
        return "-"

    @property
    def row(self) -> str:
        return " | ".join(
            [self.title, str(self.attacks), f"{self.hit}+", self.damage, ", ".join(self.rules)]
        )


@dataclass(frozen=True)
class Weapon:
    """One entry of a loadout. Wargear such as a holy relic has no profiles."""

    id: str
    name: str
    profiles: tuple[Profile, ...]


def read_row(row: str, melee: bool = False) -> Profile:
    found = ROW.fullmatch(row.strip())
    if not found:
        raise ValueError("write a weapon as: Name (profile) | 4 | 3+ | 3/4 | Rule, Rule")
    rules = [rule.strip(" -") for rule in (found["rules"] or "").split(",")]
    return Profile(
        weapon=found["weapon"],
        name=found["profile"] or "",
        melee=melee,
        attacks=int(found["attacks"]),
        hit=int(found["hit"]),
        normal_damage=int(found["normal"] or 0),
        critical_damage=int(found["critical"] or 0),
        rules=tuple(rule for rule in rules if rule),
    )


Row = Annotated[str, AfterValidator(lambda row: read_row(row).row)]


def as_weapons(profiles: Sequence[Profile]) -> tuple[Weapon, ...]:
    """Rows that share a name are profiles of one weapon, which may both shoot and fight."""
    by_weapon: dict[str, list[Profile]] = {}
    for profile in profiles:
        by_weapon.setdefault(profile.weapon, []).append(profile)
    return tuple(Weapon(slug(name), name, tuple(rows)) for name, rows in by_weapon.items())


@lru_cache(maxsize=1024)
def rule_name(rule: str) -> str:
    """A weapon rule without its figures: '1" Devastating 3' gives "Devastating"."""
    return RULE_FIGURES.sub("", rule).strip()
