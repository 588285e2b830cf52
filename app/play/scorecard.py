"""Both sides' scores. They follow from the two reports alone, so both players see the same."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from app.play.events import Op, ScoredOp
from app.play.kill_op import enemies_of, grade_of, kills_of
from app.play.report import Report

TURNING_POINTS = 4
OP_CAP = 6
Outcome = Literal["won", "lost", "drew"]


@dataclass(frozen=True)
class Side:
    vp: dict[Op, tuple[int, ...]]
    """For each op, a figure for each of the four turning points."""
    kills: int
    enemies: int
    """The starting count that its kills are graded against."""
    grade: int
    kill_bonus: int
    """The 1VP for ending with the higher kill grade."""
    primary_op: Op | None
    """Once the battle is over, if it is known."""
    awaits_primary_op: bool
    """Its player hasn't ended their game, and nobody has entered their primary op for them."""
    stated_total: int | None = None
    """A total that was entered by hand as one figure, which stands in for the sum."""

    @property
    def ops(self) -> dict[Op, int]:
        ops = {op: sum(figures) for op, figures in self.vp.items()}
        ops["kill"] += self.kill_bonus
        return ops

    def bonus_for(self, op: Op) -> int:
        return math.ceil(self.ops[op] / 2)

    @property
    def primary_bonus(self) -> int:
        return self.bonus_for(self.primary_op) if self.primary_op else 0

    @property
    def total(self) -> int:
        if self.stated_total is not None:
            return self.stated_total
        return sum(self.ops.values()) + self.primary_bonus

    @property
    def possible_totals(self) -> set[int]:
        if self.awaits_primary_op:
            return {self.total + self.bonus_for(op) for op in self.vp}
        return {self.total}

    @property
    def score(self) -> dict[str, int]:
        ops = {str(op): vp for op, vp in self.ops.items()}
        return {**ops, "primary": self.primary_bonus, "total": self.total}


def outcome_of(ours: int, theirs: int) -> Outcome:
    if ours == theirs:
        return "drew"
    return "won" if ours > theirs else "lost"


@dataclass(frozen=True)
class Scorecard:
    mine: Side
    theirs: Side
    turning_point: int
    """The latest that either player has reached."""
    over: bool
    """Either player has ended their game."""
    has_their_score: bool
    """They have joined, or something of their score was entered by hand."""

    @property
    def outcome(self) -> Outcome | None:
        """None until no primary op that is still hidden could change it."""
        if not (self.over and self.has_their_score):
            return None
        outcomes: set[Outcome] = set()
        for ours in self.mine.possible_totals:
            outcomes |= {outcome_of(ours, theirs) for theirs in self.theirs.possible_totals}
        shown = outcome_of(self.mine.total, self.theirs.total)
        return shown if outcomes == {shown} else None


def entered_vp(op: ScoredOp, own: Report, enemy: Report) -> tuple[int, ...]:
    """A player's own entry replaces the one that their opponent made for them."""
    entries = enemy.enemy_vp.get(op, {}) | own.vp.get(op, {})
    figures: list[int] = []
    for turning_point in range(1, TURNING_POINTS + 1):
        figures.append(min(entries.get(turning_point, 0), OP_CAP - sum(figures)))
    return tuple(figures)


def kill_vp(own: Report, enemy: Report) -> tuple[int, ...]:
    """The grades gained in each turning point. One that was lost again comes off the latest."""
    turning_points = range(1, TURNING_POINTS + 1)
    grades = [grade_of(own.tally_in(each), enemy.tally_in(each)) for each in turning_points]
    kept = [min(grades[place:]) for place in range(TURNING_POINTS)]
    return tuple(after - before for before, after in pairwise([0, *kept]))


def side_of(own: Report, enemy: Report) -> Side:
    over = own.finished or enemy.finished
    tally, enemy_tally = own.tallies[-1], enemy.tallies[-1]
    grade = grade_of(tally, enemy_tally)
    primary_op = (own.primary_op or enemy.enemy_primary_op) if over else None
    return Side(
        vp={
            "crit": entered_vp("crit", own, enemy),
            "tac": entered_vp("tac", own, enemy),
            "kill": kill_vp(own, enemy),
        },
        kills=kills_of(tally, enemy_tally),
        enemies=enemies_of(tally, enemy_tally),
        grade=grade,
        kill_bonus=int(over and grade > grade_of(enemy_tally, tally)),
        primary_op=primary_op,
        awaits_primary_op=not (own.finished or primary_op),
    )


def scorecard_of(mine: Report, theirs: Report | None, their_total: int | None) -> Scorecard:
    """`their_total` was entered as one figure, and holds only while nobody has joined."""
    enemy = theirs or Report()
    their_side = side_of(enemy, mine)
    if theirs is None and their_total is not None:
        their_side = replace(their_side, stated_total=their_total, awaits_primary_op=False)
    entered = bool(mine.enemy_vp or mine.enemy_primary_op) or their_total is not None
    return Scorecard(
        mine=side_of(mine, enemy),
        theirs=their_side,
        turning_point=max(mine.turning_point, enemy.turning_point),
        over=mine.finished or enemy.finished,
        has_their_score=theirs is not None or entered,
    )
