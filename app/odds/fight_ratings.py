"""The best move in every position of one turn, given how each position of the next is rated.

A *position* is a state of each fighter. A turn's positions make a table, with a row for each
state of the fighter whose turn it is. A *rating* is a whole number of three parts, highest first:

- the score, for the fighter that is waiting;
- the number of the move, so that of equally good moves the first is made;
- the *sequel*, which is where perfect play leads: to a roll to shrug, or else to an ending.

So the lowest rating among a position's moves gives both its score and its sequel.
"""

import numpy as np

from app.odds.fight_moves import Numbers
from app.rules.errors import Refused

MOST_SEQUELS = 2**23
MOST_MOVES = 32
SCORE_UNIT = MOST_MOVES * MOST_SEQUELS
"""The lowest bit of a rating's score."""
ONE_WOUND = SCORE_UNIT * 6**9
"""Means are exact over nine rolls to shrug, and over more to a ten-millionth of a wound a roll."""
EVEN = 2**62
"""The rating of a score of 0, with room for 1,700 wounds either way: a kill and any operative's.

So every rating is above 0, which is kept for impossible moves: flipped, it is the worst of all.
"""

# NumPy takes arrays more quickly than Python's numbers.
SEQUEL_BITS = np.array(MOST_SEQUELS - 1)
SCORE_BITS = np.array(2 * EVEN - SCORE_UNIT)
WITHOUT_MOVE = np.array(SCORE_BITS | SEQUEL_BITS)
TURN_AND_NUMBER = SCORE_BITS | np.arange(MOST_MOVES)[:, None, None] * MOST_SEQUELS
"""For each move, the bits to flip: they make the score the other fighter's, and number the move."""


def at_the_end(scores: Numbers) -> Numbers:
    """The scores are in wounds."""
    return as_sequels(EVEN + scores * ONE_WOUND)


def before_shrug(either_way: Numbers, faces: Numbers) -> Numbers:
    """From the ratings if the roll fails and if it passes, which are along the middle axis."""
    weighted = either_way // SCORE_UNIT * faces
    return as_sequels((weighted[:, 0] + weighted[:, 1]) // 6 * SCORE_UNIT)


def as_sequels(scores: Numbers) -> Numbers:
    """Ratings in which each position is its own sequel, known by its place in the table."""
    if scores.size > MOST_SEQUELS:
        raise Refused("This fight has too many dice and rules to work out. Switch some rules off.")
    return scores + np.arange(scores.size).reshape(scores.shape)


def before_passing(after: Numbers) -> Numbers:
    """For the turn of a fighter that can have no dice left."""
    turned: Numbers = after ^ SCORE_BITS
    return turned.T


def before_moving(leads_to: Numbers, suffers: Numbers, after: Numbers) -> Numbers:
    """The ratings before a move, from those `after` it, whose rows are the foe's states.

    `leads_to` is from the mover's course and `suffers` from the foe's. Each picks whole rows,
    which is far quicker than picking single ratings.
    """
    # Clipping sends an impossible move to the last row or column, which stay 0.
    padded = np.zeros((len(after) + 1, after.shape[1] + 1), np.int64)
    padded[:-1, :-1] = after & WITHOUT_MOVE
    # By effect, the foe's state now, and the mover's next state.
    by_effect = padded.take(suffers, axis=0, mode="clip")
    # A row for each pair of next state and effect, numbered as `leads_to` has them.
    by_state_and_effect = by_effect.transpose(2, 0, 1).reshape(-1, suffers.shape[1])
    # By move, the mover's state now, and the foe's.
    by_move = by_state_and_effect.take(leads_to, axis=0, mode="clip")
    by_move ^= TURN_AND_NUMBER[: len(by_move)]
    best: Numbers = np.minimum.reduce(by_move)
    return best
