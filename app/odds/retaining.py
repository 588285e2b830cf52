"""Turning a final roll into successes, with the rules that promote dice."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from app.odds.dice import Split, rolls

Successes = tuple[int, int]
"""So many critical and so many normal successes."""

ANY_ROLL = (2, 2, 2)
"""Faces with which every roll is possible."""


class Promotions(NamedTuple):
    normals_to_crits: int = 0
    fails_to_normals: int = 0
    fail_pair_to_normal: bool = False
    severe: bool = False
    rending: bool = False
    punishing: bool = False


def rescued(fails: int, singly: int, by_pair: bool) -> int:
    """How many fails become normal successes. One more success never does harm."""
    return min(fails, singly) + (by_pair and fails >= singly + 2)


def retained(roll: Split, unrolled: int, rules: Promotions) -> Iterator[Successes]:
    """What a player can end up with, the most criticals first. `unrolled` dice are normal.

    A die is retained only once, so only Severe, which changes a die, can take any normal.
    """
    rolled_crits, rolled_normals, fails = roll
    for promoted in range(min(rules.normals_to_crits, rolled_normals), -1, -1):
        crits = rolled_crits + promoted
        singly = rules.fails_to_normals + (rules.punishing and crits > 0)
        normals = rolled_normals - promoted + unrolled
        normals += rescued(fails, singly, rules.fail_pair_to_normal)
        if crits and rules.rending and rolled_normals > promoted:
            yield crits + 1, normals - 1
        if not crits and rules.severe and normals:
            yield 1, normals - 1
        yield crits, normals


@lru_cache(maxsize=512)
def hit_choices(
    dice: int, accurate: int, rules: Promotions, obscured: bool
) -> dict[Split, tuple[Successes, ...]]:
    """For each roll of the attack dice, the hits that the attacker can choose between."""
    choices: dict[Split, tuple[Successes, ...]] = {}
    for roll, _ in rolls(dice, ANY_ROLL):
        if obscured:
            crits, normals, fails = roll
            normals += accurate + rescued(fails, rules.fails_to_normals, rules.fail_pair_to_normal)
            choices[roll] = ((0, max(0, crits + normals - 1)),)
        else:
            choices[roll] = tuple(retained(roll, accurate, rules))
    return choices
