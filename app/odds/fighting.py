"""The exact odds of one fight: every pair of rolls, each played out perfectly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from operator import mul
from typing import NamedTuple

import numpy as np

from app.odds.fight_course import Course, course_of
from app.odds.fight_dice import Rolls, rolls_by_devastation
from app.odds.fight_narrowing import narrowed
from app.odds.fight_play import KILL, Endings, play
from app.odds.fighter import UNARMED, Fighter


@dataclass(frozen=True)
class WoundsLeft:
    distribution: tuple[float, ...]
    """The chance of each number of wounds, from 0 up to those that the operative began with."""

    @property
    def mean(self) -> float:
        return float(sum(map(mul, self.distribution, count())))

    @cached_property
    def mean_lost(self) -> float:
        return float(sum(map(mul, reversed(self.distribution), count())))


class FightOdds(NamedTuple):
    attacker: WoundsLeft
    defender: WoundsLeft

    @property
    def kill_chance(self) -> float:
        return min(1.0, self.defender.distribution[0])

    @property
    def death_chance(self) -> float:
        return min(1.0, self.attacker.distribution[0])

    @property
    def mean_swing(self) -> float:
        """The wounds that the defender loses, less those that the attacker loses."""
        return self.defender.mean_lost - self.attacker.mean_lost

    @property
    def score(self) -> float:
        """What the attacker plays to raise and the defender to lower, and so picks a weapon by."""
        return KILL * (self.kill_chance - self.death_chance) + self.mean_swing


class Rolled(NamedTuple):
    """A fighter with some of its rolls, and the wounds that it has once Devastating has landed."""

    fighter: Fighter
    rolls: Rolls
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
        no_roll = rolls_by_devastation(UNARMED)[0]
        yield Rolled(attacker, no_roll, wounds), Rolled(defender, no_roll, foe_wounds)
        return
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
    leading, rolls = course_from(first, second, leads=True)
    following, foe_rolls = course_from(second, first, leads=False)
    return play(leading, following, rolls, foe_rolls)


def course_from(rolled: Rolled, foe: Rolled, leads: bool) -> tuple[Course, Rolls]:
    course = course_of(rolled.fighter, foe.fighter, foe.wounds, leads)
    if rolled.fighter.attack.devastating:
        return narrowed(course, rolled.rolls)
    return course, rolled.rolls
