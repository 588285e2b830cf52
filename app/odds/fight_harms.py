"""All that a fighter's blows can do to its foe: the wounds that they leave, and the rules."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from app.odds.fight_blows import Style, blow
from app.odds.fight_moves import IMPOSSIBLE, Numbers, Use

Harm = tuple[int, Style | None]
"""The wounds that the foe has left and, while it stands, the rules that aren't used up."""
FELLED: Harm = (0, None)

Outcome = tuple[int, int, int]
"""The harm after a blow, the harm if the foe shrugs it, and the faces of a D6 that do so."""


class Harms(NamedTuple):
    """Harms are numbered from 0, with those that take the fewest moves first."""

    foe_wounds: Numbers
    within: list[int]
    """How many harms can be done in no moves, in one, and so on."""
    outcomes: dict[Use, list[Outcome]]

    def after(self, uses: Iterable[Use]) -> Numbers:
        """A table for each part of an `Outcome`, by use and then by harm."""
        return np.array([self.outcomes[use] for use in uses]).transpose(2, 0, 1)


@lru_cache(maxsize=256)
def harms_of(style: Style, foe_wounds: int, uses: frozenset[Use], most_moves: int) -> Harms:
    numbers: dict[Harm, int] = {}

    def number(wounds: int, rules: Style) -> int:
        return numbers.setdefault((wounds, rules) if wounds > 0 else FELLED, len(numbers))

    def outcome(wounds: int, rules: Style | None, use: Use) -> Outcome:
        if rules is None:
            return numbers[FELLED], numbers[FELLED], 0
        dealt = blow(rules, use)
        if dealt is None:
            return IMPOSSIBLE, IMPOSSIBLE, 0
        damage, shrugs, rules = dealt
        after = number(wounds - damage, rules)
        return after, number(wounds - damage + 1, rules) if shrugs else after, shrugs

    number(foe_wounds, style)
    outcomes: dict[Use, list[Outcome]] = {use: [] for use in uses}
    within, followed = [1], 0
    for _ in range(most_moves):
        for wounds, rules in list(numbers)[followed:]:
            for use, found in outcomes.items():
                found.append(outcome(wounds, rules, use))
        followed = within[-1]
        within.append(len(numbers))
    return Harms(np.array([wounds for wounds, _ in numbers]), within, outcomes)
