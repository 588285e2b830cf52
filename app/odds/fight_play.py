"""Perfect strikes and blocks. Both players see each roll to shrug, and play for the best mean.

A *position* is a state of each fighter, so a turn's positions make a table. The best move in each
is found from the last turn back to the first. Then all pairs of rolls are played forward together.
"""

from typing import NamedTuple

import numpy as np

from app.odds.fight_course import Course, Step
from app.odds.fight_dice import Chances, Rolls
from app.odds.fight_moves import Numbers
from app.odds.fighter import MOST_DICE

KILL = 1000
"""What incapacitating the foe is worth, in wounds."""

MOST_MOVES = 32
"""Scores are multiples of this. Less a move's number, the highest also tells which move it is."""
MOVE_NUMBERS = np.arange(MOST_MOVES)[:, None, None]
ONE_WOUND: int = MOST_MOVES * 6 ** (2 * MOST_DICE)
"""Each die of a fight can be shrugged once, so even a mean score is whole, and ties are exact."""
WORSE_THAN_ANY = np.array([-10 * KILL * ONE_WOUND])

Turn = tuple[Step, Step]
"""For the fighter whose turn it is, and for its foe."""


class Endings(NamedTuple):
    """The wounds that the first fighter and the second have left in each ending, and its chance."""

    wounds: Numbers
    foe_wounds: Numbers
    chances: Chances


def play(first: Course, second: Course, rolls: Rolls, foe_rolls: Rolls) -> Endings:
    turns = list(zip(first.steps, second.steps, strict=True))
    turns[1::2] = [(foe_step, step) for step, foe_step in turns[1::2]]
    first_goes_last = len(turns) % 2
    final_scores = worth(first)[:, None] - worth(second)
    choices = best_moves(turns, final_scores if first_goes_last else -final_scores.T)

    own, foes = rolls.hands[:, None], foe_rolls.hands
    chances = rolls.chances[:, None] * foe_rolls.chances
    for turn, best in zip(turns, choices, strict=True):
        foes, own, chances = after_turn(turn, best, own, foes, chances)
    firsts, seconds = (foes, own) if first_goes_last else (own, foes)
    wounds, foe_wounds = second.foe_wounds[seconds], first.foe_wounds[firsts]
    return Endings(wounds.ravel(), foe_wounds.ravel(), chances.ravel())


def after_turn(
    turn: Turn, best: Numbers, own: Numbers, foes: Numbers, chances: Chances
) -> tuple[Numbers, Numbers, Chances]:
    """Where the best moves take these positions."""
    (leads_to, shrug), (foe_leads_to, _) = turn
    move = best[own, foes]
    foes = foe_leads_to[move, foes]
    if not shrug:
        return leads_to[move, own], foes, chances
    shrugged = chances * shrug.faces[move, own] / 6
    either_way = np.array((leads_to[move, own], shrug.leads_to[move, own]))
    return merged(either_way, foes, np.array((chances - shrugged, shrugged)))


def worth(course: Course) -> Numbers:
    """What each way for a course to end adds to its fighter's score."""
    return np.where(course.foe_wounds, -course.foe_wounds, KILL) * ONE_WOUND


def best_moves(turns: list[Turn], scores: Numbers) -> list[Numbers]:
    """For each turn, the move in each position. `scores` are for whoever has the last turn."""
    choices = []
    for (leads_to, shrug), (foe_leads_to, _) in reversed(turns):
        options = scores_at(scores, leads_to, foe_leads_to)
        if shrug:
            moves = shrug.moves
            gain = scores_at(scores, shrug.leads_to[moves], foe_leads_to[moves]) - options[moves]
            options[moves] += gain // 6 * shrug.faces[moves, :, None]
        options -= MOVE_NUMBERS[: len(options)]
        for_the_foe = -np.maximum.reduce(options)
        move = for_the_foe & (MOST_MOVES - 1)
        scores = (for_the_foe - move).T
        choices.append(move)
    return choices[::-1]


def scores_at(scores: Numbers, own: Numbers, foes: Numbers) -> Numbers:
    """For each move, a table of scores. Clipping sends an impossible move to the last place."""
    places: Numbers = (own * scores.shape[1])[:, :, None] + foes[:, None, :]
    in_a_row: Numbers = np.concatenate((scores.ravel(), WORSE_THAN_ANY))
    return in_a_row.take(places, mode="clip")


def merged(own: Numbers, foes: Numbers, chances: Chances) -> tuple[Numbers, Numbers, Chances]:
    """Each position once, so that the rolls to shrug don't keep doubling them."""
    width = foes.max() + 1
    totals = np.bincount((own * width + foes).ravel(), chances.ravel())
    (reached,) = totals.nonzero()
    return reached // width, reached % width, totals[reached].astype(float)
