"""A course cut down to the states that some rolls can reach.

With Devastating, each number of criticals is a fight of its own, which needs few of the states.
"""

import numpy as np

from app.odds.fight_course import Course, Shrug, Step
from app.odds.fight_dice import Rolls
from app.odds.fight_moves import IMPOSSIBLE, Numbers


def narrowed(course: Course, rolls: Rolls) -> tuple[Course, Rolls]:
    """The states that are left are numbered afresh, and so are the rolls."""
    reached, steps = rolls.hands, []
    for leads_to, shrug in course.steps:
        if shrug:
            faces = shrug.faces[:, reached]
            reached, both = renumbered(np.array((leads_to, shrug.leads_to))[:, :, reached])
            steps.append(Step(both[0], Shrug(both[1], faces, shrug.moves)))
        else:
            reached, leads_to = renumbered(leads_to[:, reached])
            steps.append(Step(leads_to))
    first_states = np.arange(len(rolls.hands))
    return Course(steps, course.foe_wounds[reached]), Rolls(first_states, rolls.chances)


def renumbered(states: Numbers) -> tuple[Numbers, Numbers]:
    """The different states in a table, and the table with each as its place among them."""
    possible = states < IMPOSSIBLE
    (different,) = np.bincount(states[possible]).nonzero()
    return different, np.where(possible, different.searchsorted(states), IMPOSSIBLE)
