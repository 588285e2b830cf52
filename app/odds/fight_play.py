"""Perfect strikes and blocks. Both players see each roll to shrug, and play for the best mean.

A *position* is a state of each fighter, so a turn's positions make a table. They are rated from
the last turn back to the first. A *rating* is one whole number with three parts, highest first:

- the score, for the fighter whose turn it is;
- how early the move is listed, which breaks ties, and is cleared once the move is chosen;
- the *sequel*, which is where perfect play leads: to a roll to shrug, or else to an ending.

So the highest rating among a position's moves gives both its score and its sequel.
"""

from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from app.odds.fight_course import MOST_REMEMBERED, Course, Step
from app.odds.fight_dice import Chances
from app.odds.fight_moves import Numbers
from app.odds.remembering import remembered

MOST_SEQUELS = 2**23
MOST_MOVES = 32
LEAST_SCORE = MOST_MOVES * MOST_SEQUELS
ONE_WOUND = LEAST_SCORE * 6**9
"""Means are exact over nine rolls to shrug, and over more to a ten-millionth of a wound a roll."""
EVEN = 2**62
"""A score of 0. Every rating is above 0, which is left for moves that can't be made."""

SEQUEL_BITS = np.array(MOST_SEQUELS - 1)
MOVE_BITS = np.array(LEAST_SCORE - MOST_SEQUELS)
SCORE_BITS = np.array(2 * EVEN - LEAST_SCORE)
SCORE_AND_MOVE_BITS = np.array(SCORE_BITS | MOVE_BITS)
EARLINESS = np.arange(MOST_MOVES)[::-1, None, None] * MOST_SEQUELS


class Endings(NamedTuple):
    """The wounds that the first fighter and the second have left in each ending, and its chance."""

    wounds: Numbers
    foe_wounds: Numbers
    chances: Chances


class Fork(NamedTuple):
    """A roll to shrug, by the foe's state, then by failing or passing, then by the outcome."""

    sequels: Numbers
    shares: Chances


class Solution(NamedTuple):
    """Where perfect play leads, whatever is rolled."""

    sequels: Numbers
    """For each pair of hands at the start."""
    forks: list[Fork]
    """One for each turn that has a roll to shrug, in order."""
    size: int
    """The numbers that remembering it keeps, with those of its courses."""


def play(first: Course, second: Course, rolls: Chances, foe_rolls: Chances) -> Endings:
    sequels, forks, _ = solve(first, second)
    chances = rolls[:, None] * foe_rolls
    for fork in forks:
        before_roll = np.bincount(sequels.ravel(), chances.ravel(), fork.sequels.size // 2)
        sequels, chances = fork.sequels, before_roll.reshape(len(fork.sequels), 1, -1) * fork.shares
    firsts, seconds = np.divmod(sequels.ravel(), len(second.foe_wounds))
    return Endings(second.foe_wounds[seconds], first.foe_wounds[firsts], chances.ravel())


@remembered(MOST_REMEMBERED)
def solve(first: Course, second: Course) -> Solution:
    ratings = as_sequels(EVEN + (first.worth[:, None] - second.worth) * ONE_WOUND)
    forks, size = [], first.size + second.size
    for step, suffers in reversed(turns(first, second)):
        if step and step.shrug:
            either_way = ratings.take(step.shrug.leads_to, axis=1)
            forks.append(Fork(either_way & SEQUEL_BITS, step.shrug.faces / 6))
            ratings = as_sequels(mean_scores(either_way, step.shrug.faces))
            size += either_way.size
        ratings = for_the_other(ratings)
        ratings = best_ratings(step, suffers, ratings) if step else ratings.T
    return Solution(ratings & SEQUEL_BITS, forks[::-1], size + ratings.size)


def turns(first: Course, second: Course) -> list[tuple[Step | None, Numbers]]:
    """For each, a fighter's step, unless it has run out of dice, and what its foe suffers."""
    found = []
    for made, (leading, following) in enumerate(zip_longest(first.steps, second.steps)):
        found.append((leading, second.suffers[min(made, len(second.steps))]))
        found.append((following, first.suffers[min(made + 1, len(first.steps))]))
    return found


def as_sequels(scores: Numbers) -> Numbers:
    """Ratings in which each position is its own sequel."""
    return scores + np.arange(scores.size).reshape(scores.shape)


def for_the_other(ratings: Numbers) -> Numbers:
    """The scores are turned upside down, the moves are cleared, and the sequels stay."""
    turned: Numbers = (ratings | MOVE_BITS) ^ SCORE_AND_MOVE_BITS
    return turned


def best_ratings(step: Step, suffers: Numbers, after: Numbers) -> Numbers:
    """A table of ratings has a row for each state of the fighter whose turn it is."""
    # Clipping sends a move that can't be made to the last row or column, which stay 0.
    for_mover = np.zeros((len(after) + 1, after.shape[1] + 1), np.int64)
    for_mover[:-1, :-1] = after
    by_effect = for_mover.take(suffers, axis=0, mode="clip")
    by_state_and_effect = by_effect.transpose(2, 0, 1).reshape(-1, suffers.shape[1])
    by_move = by_state_and_effect.take(step.leads_to, axis=0, mode="clip")
    by_move += EARLINESS[: len(by_move)]
    best: Numbers = np.maximum.reduce(by_move)
    return best


def mean_scores(either_way: Numbers, faces: Numbers) -> Numbers:
    weighted = either_way // LEAST_SCORE * faces
    means: Numbers = (weighted[:, 0] + weighted[:, 1]) // 6 * LEAST_SCORE
    return means
