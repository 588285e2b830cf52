"""How a fighter's states are numbered. A *state* is the harm that it has done and its hand.

The more moves it has made, the more harms it can have done, and the fewer hands it can hold.
After each move, the states are numbered afresh, by harm and then by hand.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

import numpy as np

from app.odds.fight_moves import Numbers


class States(NamedTuple):
    """Those after no moves, after one, and so on, all in one row to be worked on at once."""

    harm: Numbers
    hand: Numbers
    hands_now: Numbers
    """How many hands there are after as many moves."""
    hands_next: Numbers
    spans: list[slice]
    """Where in the row the states after each number of moves are."""

    def by_moves_made(self, table: Numbers) -> list[Numbers]:
        return [table[:, span].copy() for span in self.spans]


@lru_cache(maxsize=64)
def states_with(harms_within: tuple[int, ...], hands_within: tuple[int, ...]) -> States:
    """Each tells how many there are after no moves, after one, and so on."""
    counts = list(map(mul, harms_within, hands_within))
    starts = [0, *accumulate(counts)]
    by_moves_made = np.array((starts[:-1], hands_within, (*hands_within[1:], 0)))
    start, hands_now, hands_next = by_moves_made.repeat(counts, axis=1)
    harm, hand = np.divmod(np.arange(len(start)) - start, hands_now)
    return States(harm, hand, hands_now, hands_next, [slice(*ends) for ends in pairwise(starts)])
