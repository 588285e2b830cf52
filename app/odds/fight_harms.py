"""All that a fighter's blows can do to its foe: the wounds that they leave, and the rules."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from app.odds.fight_blows import Style, blow
from app.odds.fight_moves import IMPOSSIBLE, Numbers, Use

Harm = tuple[int, Style | None]
"""The wounds that the foe has left and, while it stands, the rules that aren't used up."""
FELLED: Harm = (0, None)

Outcome = tuple[int, int, int, int]
"""The harm after a blow and the harm if the foe shrugs it, then the faces of a D6 for each."""


class Harms(NamedTuple):
    """Harms and outcomes are numbered from 0, with those that take the fewest moves first.

    If the foe can't shrug, an outcome is simply a harm.
    """

    foe_wounds: Numbers
    harms_within: list[int]
    """How many harms can be done in no moves, in one, and so on."""
    outcomes_within: list[int]
    outcome_of: dict[Use, list[int]]
    """The outcome of each use of a success, after each harm."""
    shrugs: Numbers | None
    """If the foe can shrug, each outcome's two harms, and then its two counts of faces."""


def harms_of(style: Style, foe_wounds: int, uses: Iterable[Use], most_moves: int) -> Harms:
    harms: dict[Harm, int] = {}
    outcomes: dict[Outcome, int] = {}
    can_shrug = style.shrug_normal_on or style.shrug_critical_on

    def outcome(wounds: int, rules: Style | None, shrugs: int) -> int:
        harm = (wounds, rules) if wounds > 0 else FELLED
        after = if_shrugged = harms.setdefault(harm, len(harms))
        if not can_shrug:
            return after
        if shrugs and wounds >= 0:
            if_shrugged = harms.setdefault((wounds + 1, rules), len(harms))
        return outcomes.setdefault((after, if_shrugged, 6 - shrugs, shrugs), len(outcomes))

    outcome(foe_wounds, style, 0)
    outcome_of: dict[Use, list[int]] = {use: [] for use in uses}
    harms_within, outcomes_within, followed = [1], [1], 0
    for _ in range(most_moves):
        for wounds, rules in list(harms)[followed:]:
            for use, found in outcome_of.items():
                if rules is None:
                    found.append(outcome(0, None, 0))
                elif dealt := blow(rules, use):
                    found.append(outcome(wounds - dealt.damage, dealt.then, dealt.shrugs))
                else:
                    found.append(IMPOSSIBLE)
        followed = harms_within[-1]
        harms_within.append(len(harms))
        outcomes_within.append(len(outcomes))
    shrugs = np.array(list(outcomes)).T.reshape(2, 2, -1) if can_shrug else None
    wounds_left = np.array([wounds for wounds, _ in harms])
    return Harms(wounds_left, harms_within, outcomes_within, outcome_of, shrugs)
