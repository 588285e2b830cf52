"""The exact odds of one fight: every pair of rolls, each played out perfectly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from operator import mul
from typing import NamedTuple

import numpy as np

from app.odds.fight_course import Course, course_of
from app.odds.fight_dice import Chances, rolls_by_devastation
from app.odds.fight_narrowing import narrowed
from app.odds.fight_play import Endings, play
from app.odds.fighter import KILL, UNARMED, Fighter


@dataclass
class WoundsLeft:
    distribution: tuple[float, ...]
    """The chance of each number of wounds, from 0 up to those that the operative began with."""

    def __post_init__(self) -> None:
        self.mean_lost: float = sum(map(mul, reversed(self.distribution), count()))

    @property
    def mean(self) -> float:
        return float(sum(map(mul, self.distribution, count())))


@dataclass
class FightOdds:
    attacker: WoundsLeft
    defender: WoundsLeft

    def __post_init__(self) -> None:
        self.kill_chance = min(1.0, self.defender.distribution[0])
        self.death_chance = min(1.0, self.attacker.distribution[0])
        self.mean_swing = self.defender.mean_lost - self.attacker.mean_lost
        """The wounds that the defender loses, less those that the attacker loses."""
        self.score = KILL * (self.kill_chance - self.death_chance) + self.mean_swing
        """What the attacker plays to raise and the defender to lower, and so picks a weapon by."""


class Rolled(NamedTuple):
    """A fighter with some of its rolls, and the wounds that it has once Devastating has landed."""

    fighter: Fighter
    rolls: Chances
    wounds: int


@lru_cache(maxsize=2048)
def fight(attacker: Fighter, defender: Fighter) -> FightOdds:
    attacker_left, defender_left = np.zeros(attacker.wounds + 1), np.zeros(defender.wounds + 1)
    for attacking, defending in after_rolling(attacker, defender):
        if defender_leads(attacking, defending):
            foe_wounds, wounds, chances = played_out(defending, attacking)
        else:
            wounds, foe_wounds, chances = played_out(attacking, defending)
        attacker_left += np.bincount(wounds, chances, len(attacker_left))
        defender_left += np.bincount(foe_wounds, chances, len(defender_left))
    return FightOdds(
        WoundsLeft(tuple(attacker_left.tolist())), WoundsLeft(tuple(defender_left.tolist()))
    )


def after_rolling(attacker: Fighter, defender: Fighter) -> Iterator[tuple[Rolled, Rolled]]:
    """Opening damage lands before dice are rolled, and Devastating before any is spent."""
    wounds, foe_wounds = exchange(
        attacker.wounds, defender.wounds, attacker.opening_damage, defender.opening_damage
    )
    if not (wounds and foe_wounds):
        attacker, defender = Fighter(UNARMED, wounds), Fighter(UNARMED, foe_wounds)
    for devastation, rolls in rolls_by_devastation(attacker.attack).items():
        for foe_devastation, foe_rolls in rolls_by_devastation(defender.attack).items():
            left, foe_left = exchange(wounds, foe_wounds, devastation, foe_devastation)
            yield Rolled(attacker, rolls, left), Rolled(defender, foe_rolls, foe_left)


def exchange(wounds: int, foe_wounds: int, damage: int, foe_damage: int) -> tuple[int, int]:
    """The attacker's damage lands first, and the defender's only if it still stands."""
    if damage >= foe_wounds:
        return wounds, 0
    return max(0, wounds - foe_damage), foe_wounds - damage


def defender_leads(attacking: Rolled, defending: Rolled) -> bool:
    """A fighter that has fallen already goes first, as it may have a last strike."""
    if not (attacking.wounds and defending.wounds):
        return not defending.wounds
    return defending.fighter.strikes_first and not attacking.fighter.strikes_first


def played_out(first: Rolled, second: Rolled) -> Endings:
    leading, rolls = course_from(first, second)
    following, foe_rolls = course_from(second, first)
    return play(leading, following, rolls, foe_rolls)


def course_from(rolled: Rolled, foe: Rolled) -> tuple[Course, Chances]:
    course = course_of(rolled.fighter, foe.fighter, foe.wounds)
    if rolled.fighter.attack.devastating:
        return narrowed(course, rolled.rolls)
    return course, rolled.rolls
