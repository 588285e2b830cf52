"""Every way in which one fighter's side of a fight can go, turn by turn.

A fighter's *state* is the harm that it has done and the hand that it holds. A move changes each
fighter's state without regard to the other's, so each fighter's course is charted alone.
On each turn, the states that it can have reached are numbered by harm and then by hand.
"""

import threading
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from app.odds.fight_blows import Style
from app.odds.fight_harms import Harms, harms_of
from app.odds.fight_moves import IMPOSSIBLE, Leeway, Moves, Numbers, count_hands, moves_with
from app.odds.fighter import Fighter

MOST_REMEMBERED = 1_000_000
"""The numbers in the courses of recent fights, which take from 10 to 30 MB."""


class Shrug(NamedTuple):
    """For each move and each state, what follows if the foe shrugs, and the faces that do so."""

    leads_to: Numbers
    faces: Numbers
    moves: Numbers
    """Those that can be shrugged at all."""


class Step(NamedTuple):
    """One turn, whether the fighter's or its foe's."""

    leads_to: Numbers
    """For each move and each state, the state that follows."""
    shrug: Shrug | None = None


class Course(NamedTuple):
    steps: list[Step]
    foe_wounds: Numbers
    """For each state after the last step, when no dice are left."""

    def size(self) -> int:
        return sum(step.leads_to.size for step in self.steps)


class Reach(NamedTuple):
    """A fighter can have done any of so many harms, with any of so many hands."""

    harms: int
    hands: int


class Chart:
    """What the fighter's moves and its foe's do to each of its harms and each of its hands."""

    def __init__(self, harms: Harms, own: Moves, foes: Moves) -> None:
        self.own_hand, self.foe_hand = own.own_hand, foes.foe_hand
        self.after, self.if_shrugged, self.faces = harms.after(own.uses)
        (self.shrugged_moves,) = self.faces.any(axis=1).nonzero()
        is_open = foes.fallen[:, None] == (harms.foe_wounds == 0)
        self.unchanged = np.where(is_open, np.arange(len(harms.foe_wounds)), IMPOSSIBLE)

    def own_turn(self, now: Reach, then: Reach) -> Step:
        leads_to = states(self.after, self.own_hand, now, then)
        if not self.shrugged_moves.size:
            return Step(leads_to)
        if_shrugged = states(self.if_shrugged, self.own_hand, now, then)
        faces = self.faces[:, : now.harms].repeat(now.hands, axis=1)
        return Step(leads_to, Shrug(if_shrugged, faces, self.shrugged_moves))

    def foes_turn(self, now: Reach) -> Step:
        """The foe only takes dice away, so no new state is reached."""
        return Step(states(self.unchanged, self.foe_hand, now, now))


def states(harms: Numbers, hands: Numbers, now: Reach, then: Reach) -> Numbers:
    """From where each move takes each harm and each hand, where it takes each state."""
    numbers = harms[:, : now.harms, None] * then.hands + hands[:, None, : now.hands]
    return numbers.reshape(len(harms), -1)


class Order(NamedTuple):
    """The turns of a fight, which the fighters take one after the other."""

    turns: int
    openings: int
    """How many of them come before the usual order."""

    @classmethod
    def of(cls, first: Fighter, second: Fighter) -> "Order":
        """There are enough turns to spend every die."""
        openings = 2 if first.opening_block or second.opening_block else 0
        return cls(openings + max(2 * first.attack.dice - 1, 2 * second.attack.dice), openings)


def course_of(fighter: Fighter, foe: Fighter, foe_wounds: int, leads: bool) -> Course:
    """Hit and re-rolls play no part in a course, so that many fights can share it."""
    order = Order.of(fighter, foe) if leads else Order.of(foe, fighter)
    leeways = Leeway.of(fighter, foe), Leeway.of(foe, fighter)
    return course(fighter.attack.dice, Style.of(fighter, foe), foe_wounds, *leeways, order, leads)


@cached(LRUCache(MOST_REMEMBERED, getsizeof=Course.size), lock=threading.Lock())
def course(
    dice: int,
    style: Style,
    foe_wounds: int,
    leeway: Leeway,
    foe_leeway: Leeway,
    order: Order,
    leads: bool,
) -> Course:
    """At the start, a state's number is that of its hand."""
    own = moves_with(leeway, opening=False)
    harms = harms_of(style, foe_wounds, frozenset(own.uses), most_moves=order.turns // 2 + 1)
    usual = opening = Chart(harms, own, moves_with(foe_leeway, opening=False))
    if order.openings:
        opening = Chart(harms, moves_with(leeway, True), moves_with(foe_leeway, True))
    now, steps = Reach(1, count_hands(dice)), []
    for turn in range(order.turns):
        chart = opening if turn < order.openings else usual
        if (turn % 2 == 0) != leads:
            steps.append(chart.foes_turn(now))
            continue
        if dice and turn >= order.openings:
            dice -= 1
        before, now = now, Reach(harms.within[turn // 2 + 1], count_hands(dice))
        steps.append(chart.own_turn(before, now))
    return Course(steps, harms.foe_wounds[: now.harms])
