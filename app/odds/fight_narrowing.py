"""A course cut down to the states that some rolls can reach.

With Devastating, each number of criticals is a fight of its own, which needs few of the states.
"""

import numpy as np

from app.odds.fight_course import Course, Shrug, Step
from app.odds.fight_dice import Chances
from app.odds.fight_moves import IMPOSSIBLE, Numbers


def narrowed(course: Course, rolls: Chances) -> tuple[Course, Chances]:
    """The states that are left are numbered afresh, and so are the rolls."""
    first_states = states = reached(course.suffers[0][:, rolls > 0])
    steps, suffers = [], [places_among(states, course.suffers[0][:, states])]
    for (leads_to, shrug), suffers_then in zip(course.steps, course.suffers[1:], strict=True):
        outcomes, effects = np.divmod(leads_to[:, states], course.effects)
        different = reached(outcomes)
        moved_to = shrug.leads_to[:, different] if shrug else different
        states = reached(suffers_then[:, moved_to])
        if shrug:
            shrug = Shrug(places_among(states, moved_to), shrug.faces[:, different])
        outcomes = places_among(different if shrug else states, outcomes)
        steps.append(Step(outcomes * course.effects + effects, shrug))
        suffers.append(places_among(states, suffers_then[:, states]))
    return Course(steps, suffers, course.effects, course.foe_wounds[states]), rolls[first_states]


def reached(table: Numbers) -> Numbers:
    """The different states in a table, in order."""
    return np.bincount(table[table < IMPOSSIBLE]).nonzero()[0]


def places_among(states: Numbers, table: Numbers) -> Numbers:
    """The table with each state as its place among these. Any other becomes `IMPOSSIBLE`."""
    places = states.searchsorted(table)
    return np.where(states.take(places, mode="clip") == table, places, IMPOSSIBLE)
