"""Perfect strikes and blocks. Both players see each roll to shrug, and play for the best mean.

The turns are rated from the last back to the first, which tells where each pair of hands leads.
"""

from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from app.odds.fight_course import MOST_REMEMBERED, Course, Step
from app.odds.fight_dice import Chances
from app.odds.fight_moves import Numbers
from app.odds.fight_ratings import (
    SEQUEL_BITS,
    at_the_end,
    before_moving,
    before_passing,
    before_shrug,
)
from app.odds.remembering import remembered


class Endings(NamedTuple):
    """The wounds that the first fighter and the second have left in each ending, and its chance."""

    wounds: Numbers
    foe_wounds: Numbers
    chances: Chances


class Fork(NamedTuple):
    """One turn's roll to shrug."""

    sequels: Numbers
    """By the state of the fighter that rolls, then failing or passing, then the move's outcome."""
    shares: Chances


class Solution(NamedTuple):
    """Where perfect play leads, whatever is rolled."""

    sequels: Numbers
    """For each pair of hands at the start."""
    forks: list[Fork]
    size: int
    """The numbers that remembering it keeps, with those of its courses."""


def play(first: Course, second: Course, rolls: Chances, foe_rolls: Chances) -> Endings:
    """Each pair of hands passes its chance to its sequel, and each roll to shrug splits it."""
    sequels, forks, _ = solve(first, second)
    chances = rolls[:, None] * foe_rolls
    for fork in forks:
        states, _, outcomes = fork.sequels.shape
        before_roll = np.bincount(sequels.ravel(), chances.ravel(), states * outcomes)
        sequels, chances = fork.sequels, before_roll.reshape(states, 1, outcomes) * fork.shares
    firsts, seconds = np.divmod(sequels.ravel(), len(second.foe_wounds))
    return Endings(second.foe_wounds[seconds], first.foe_wounds[firsts], chances.ravel())


@remembered(MOST_REMEMBERED)
def solve(first: Course, second: Course) -> Solution:
    """Courses are known by identity, so only those that `course` remembers are found again."""
    ratings = at_the_end(second.worth - first.worth[:, None])
    forks, size = [], first.size + second.size
    for step, suffers in reversed(turns(first, second)):
        if step is None:
            ratings = before_passing(ratings)
            continue
        if step.shrug:
            either_way = ratings.take(step.shrug.leads_to, axis=1)
            forks.append(Fork(either_way & SEQUEL_BITS, step.shrug.faces / 6))
            ratings, size = before_shrug(either_way, step.shrug.faces), size + either_way.size
        ratings = before_moving(step.leads_to, suffers, ratings)
    return Solution(ratings & SEQUEL_BITS, forks[::-1], size + ratings.size)


def turns(first: Course, second: Course) -> list[tuple[Step | None, Numbers]]:
    """For each, a fighter's step, unless it has run out of dice, and what its foe suffers."""
    found = []
    for made, (leading, following) in enumerate(zip_longest(first.steps, second.steps)):
        found.append((leading, second.suffers[min(made, len(second.steps))]))
        found.append((following, first.suffers[min(made + 1, len(first.steps))]))
    return found
