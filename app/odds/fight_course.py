"""Every way in which one fighter's side of a fight can go, turn by turn.

A fighter's *state* is the harm that it has done and the hand that it holds. A move changes each
fighter's state without regard to the other's, so each fighter's course is charted alone.
After each of its moves, the states that it can have reached are numbered by harm and then by hand.
"""

import threading
from dataclasses import dataclass
from itertools import accumulate, pairwise
from operator import attrgetter, mul
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from app.odds.fight_blows import Style
from app.odds.fight_harms import Harms, harms_of
from app.odds.fight_moves import (
    IMPOSSIBLE,
    Effects,
    Leeway,
    Moves,
    Numbers,
    count_hands,
    moves_with,
)
from app.odds.fighter import KILL, Fighter

MOST_REMEMBERED = 1_000_000
"""The numbers in the courses of recent fights, which take from 10 to 30 MB."""


class Shrug(NamedTuple):
    """The foe's roll after each outcome of a move, with a row for failing and one for passing."""

    leads_to: Numbers
    faces: Numbers
    """How many faces of a D6 do so."""


class Step(NamedTuple):
    """A fighter's own turn."""

    leads_to: Numbers
    """For each move and each state: the next state, times `Course.effects`, plus the effect."""
    shrug: Shrug | None = None
    """With this, a move leads to an outcome in place of a state."""


@dataclass(eq=False)
class Course:
    """Each list is by the number of moves that the fighter has made so far."""

    steps: list[Step]
    suffers: list[Numbers]
    """For each effect of the foe's moves and each state, the state that is left."""
    effects: int
    """How many different ones its own moves have."""
    foe_wounds: Numbers
    """For each state when no dice are left."""

    def __post_init__(self) -> None:
        self.size = sum(table.size for table in (*self.suffers, *(s.leads_to for s in self.steps)))
        self.worth = np.where(self.foe_wounds, -self.foe_wounds, KILL)
        """What each of those last states adds to the fighter's score."""


def course_of(fighter: Fighter, foe: Fighter, foe_wounds: int) -> Course:
    """Hit and re-rolls play no part in a course, so that many fights can share it."""
    leeways = Leeway.of(fighter, foe), Leeway.of(foe, fighter)
    return course(fighter.attack.dice, Style.of(fighter, foe), foe_wounds, *leeways)


@cached(LRUCache(MOST_REMEMBERED, attrgetter("size")), key=lambda *given: given, lock=threading.Lock())
def course(dice: int, style: Style, foe_wounds: int, leeway: Leeway, foe_leeway: Leeway) -> Course:
    """At the start, a state's number is that of its hand."""
    usual, effects = moves_with(leeway, opening=False)
    _, foe_effects = moves_with(foe_leeway, opening=False)
    openings = int(leeway.opening_block or foe_leeway.opening_block)
    hands = [count_hands(held) for held in (*[dice] * openings, *range(dice, -1, -1))]
    harms = harms_of(style, foe_wounds, usual.uses, most_moves=openings + dice)
    chart = Chart(harms, hands, len(effects.fallen))
    steps = chart.steps(usual)
    if openings:
        opening, _ = moves_with(leeway, opening=True)
        steps[0] = chart.steps(opening)[0]
    return Course(steps, chart.suffers(foe_effects), chart.effects, harms.foe_wounds)


class Chart:
    """The states after no moves, after one, and so on, all in one row to be worked on at once."""

    def __init__(self, harms: Harms, hands_within: list[int], effects: int) -> None:
        self.harms, self.hands_within, self.effects = harms, hands_within, effects
        counts = list(map(mul, harms.harms_within, hands_within))
        self.starts = [0, *accumulate(counts)]
        about = np.array((self.starts[:-1], hands_within, [*hands_within[1:], 0]))
        start, self.hands_now, self.hands_then = about.repeat(counts, axis=1)
        self.harm, self.hand = np.divmod(np.arange(len(start)) - start, self.hands_now)

    def by_moves_made(self, table: Numbers) -> list[Numbers]:
        return [table[:, start:end].copy() for start, end in pairwise(self.starts)]

    def steps(self, moves: Moves) -> list[Step]:
        if len(self.hands_within) == 1:
            return []
        outcomes = np.array([self.harms.outcome_of[use] for use in moves.uses])
        # No move follows the last states, so their harms have no outcomes.
        outcome = outcomes.take(self.harm, axis=1, mode="clip")
        states = outcome * self.hands_then + moves.own_hand.take(self.hand, axis=1)
        *tables, _ = self.by_moves_made(states * self.effects + moves.effects)
        return [Step(table, self.shrug(made)) for made, table in enumerate(tables, start=1)]

    def shrug(self, made: int) -> Shrug | None:
        if self.harms.shrugs is None:
            return None
        hands = self.hands_within[made]
        parts = self.harms.shrugs[:, : self.harms.outcomes_within[made]]
        states = parts[:2, :, None] * hands + np.arange(hands)
        return Shrug(states.reshape(2, -1), parts[2:].repeat(hands, axis=1))

    def suffers(self, effects: Effects) -> list[Numbers]:
        """The foe only takes dice away, so no new state is reached."""
        states = self.harm * self.hands_now + effects.foe_hand.take(self.hand, axis=1)
        has_fallen = self.harms.foe_wounds[self.harm] == 0
        return self.by_moves_made(np.where(effects.fallen == has_fallen, states, IMPOSSIBLE))
