"""Every way in which one fighter's side of a fight can go, turn by turn.

A move changes each fighter's state without regard to the other's, so each course is charted alone.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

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
from app.odds.fight_states import States, states_with
from app.odds.fighter import KILL, Fighter
from app.odds.remembering import remembered

MOST_REMEMBERED = 1_000_000
"""The numbers in the courses of recent fights, and as many again in their solutions."""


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


@remembered(MOST_REMEMBERED)
def course(dice: int, style: Style, foe_wounds: int, leeway: Leeway, foe_leeway: Leeway) -> Course:
    """At the start, a state's number is that of its hand."""
    usual, effects = moves_with(leeway, opening=False)
    _, foe_effects = moves_with(foe_leeway, opening=False)
    openings = int(leeway.opening_block or foe_leeway.opening_block)
    hands = tuple(map(count_hands, (*[dice] * openings, *range(dice, -1, -1))))
    harms = harms_of(style, foe_wounds, usual.uses, most_moves=openings + dice)
    states = states_with(tuple(harms.harms_within), hands)
    tables = where_moves_lead(usual, len(effects.fallen), harms, states)
    if openings:
        opening, _ = moves_with(leeway, opening=True)
        tables[0] = where_moves_lead(opening, len(effects.fallen), harms, states)[0]
    steps = [
        Step(table, shrug_after(harms, made, hands[made])) for made, table in enumerate(tables, 1)
    ]
    suffers = where_effects_lead(foe_effects, harms, states)
    return Course(steps, suffers, len(effects.fallen), harms.foe_wounds)


def where_moves_lead(moves: Moves, effects: int, harms: Harms, states: States) -> list[Numbers]:
    if len(states.spans) == 1:
        return []
    outcomes = np.array([harms.outcome_of[use] for use in moves.uses])
    # No move follows the last states, so their harms have no outcomes, and their table is dropped.
    outcome = outcomes.take(states.harm, axis=1, mode="clip")
    following = outcome * states.hands_next + moves.own_hand.take(states.hand, axis=1)
    return states.by_moves_made(following * effects + moves.effects)[:-1]


def shrug_after(harms: Harms, moves_made: int, hands: int) -> Shrug | None:
    if harms.shrugs is None:
        return None
    either_harm, faces = harms.shrugs[:, :, : harms.outcomes_within[moves_made]]
    either_state = either_harm[:, :, None] * hands + np.arange(hands)
    return Shrug(either_state.reshape(2, -1), faces.repeat(hands, axis=1))


def where_effects_lead(effects: Effects, harms: Harms, states: States) -> list[Numbers]:
    """The foe only takes dice away, so no new state is reached."""
    left = states.harm * states.hands_now + effects.foe_hand.take(states.hand, axis=1)
    foe_has_fallen = harms.foe_wounds[states.harm] == 0
    return states.by_moves_made(np.where(effects.fallen == foe_has_fallen, left, IMPOSSIBLE))
