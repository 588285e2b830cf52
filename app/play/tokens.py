"""Tokens on either side's operatives, and team counters.

Both players can put a token on the same operative, each in their own log. A `Mark` states a count,
and the later of the two players' marks wins, so nothing doubles and either can take a token off.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from app.play.events import SetTeamCounter, SetToken, Whose
from app.rules.errors import Conflict
from app.rules.rule import Text
from app.rules.tallies import TokenKind

Spot = tuple[Whose, int | None, str]
"""A side, the place of its operative (None for a team counter), and the id of a tally."""

MOST_ENEMIES = 40
APL_RULE = Text(
    "Changes to APL",
    "However many rules change an operative's APL, the total is at most 1 above or below its stat. "
    "The rule that made a change says when it ends, which is usually after the operative's next "
    "activation. Take the token off then.",
)
GUARD_RULE = Text(
    "Guard token",
    "Muster takes it off when the operative changes its order, and when the next turning point "
    "starts. Take it off yourself when the operative performs an action, moves or is set up, or "
    "when an enemy ends an action in its control range and you do not interrupt.",
)
MORE_APL = TokenKind("apl-plus", "+1 APL", APL_RULE, 0, 1, resets=False, held_by="either")
LESS_APL = TokenKind("apl-minus", "−1 APL", APL_RULE, 0, 1, resets=False, held_by="either")
GUARD = TokenKind("guard", "Guard", GUARD_RULE, 0, 1, resets=True, held_by="friendly")


@dataclass(frozen=True)
class Mark:
    """The count that a player last gave to a token or counter. A Report stores it as JSON."""

    side: Whose
    operative: int | None
    tally: str
    count: int
    turning_point: int
    clock: int
    """Higher than that of any mark in this spot, of either player, that its player had seen."""

    @property
    def spot(self) -> Spot:
        return self.side, self.operative, self.tally


def other(side: Whose) -> Whose:
    return "theirs" if side == "mine" else "mine"


@dataclass(frozen=True)
class Tokens:
    """What both teams can hold and do hold, as one player sees it."""

    tallies: dict[Whose, tuple[TokenKind, ...]]
    """What each side's rules bring."""
    marks: dict[Spot, Mark]
    turning_point: int

    def offered(self, side: Whose, place: int | None) -> list[TokenKind]:
        """The tokens that an operative can hold, or with no place its team's counters."""
        if place is None:
            return [tally for tally in self.tallies[side] if tally.held_by is None]
        own = [tally for tally in self.tallies[side] if place in tally.holders]
        hostile = [tally for tally in self.tallies[other(side)] if is_hostile(tally)]
        by_id = {tally.id: tally for tally in (*hostile, *own, GUARD, LESS_APL, MORE_APL)}
        return list(by_id.values())

    def count(self, side: Whose, place: int | None, tally: TokenKind) -> int:
        mark = self.marks.get((side, place, tally.id))
        if mark and not (tally.resets and mark.turning_point < self.turning_point):
            return mark.count
        return tally.start

    @property
    def clock(self) -> int:
        return max((mark.clock for mark in self.marks.values()), default=0)

    def check(self, spot: Spot, count: int) -> None:
        side, place, tally_id = spot
        allowed = {each.id: each for each in self.offered(side, place) if can_set(side, each)}
        if tally_id not in allowed:
            known = ", ".join(allowed) or "none"
            raise Conflict(f"“{tally_id}” can't be set there. These can: {known}.")
        tally = allowed[tally_id]
        if not 0 <= count <= tally.most:
            raise Conflict(f"{tally.name} can be 0 to {tally.most}.")


def is_hostile(tally: TokenKind) -> bool:
    return tally.held_by in ("enemy", "either")


def can_set(side: Whose, tally: TokenKind) -> bool:
    """What a team keeps for itself is for its own player to change."""
    return side == "mine" or is_hostile(tally)


def latest_marks(own: Iterable[Mark], reported: Iterable[Mark]) -> dict[Spot, Mark]:
    """Of two marks made at the same time the higher count wins, so both players see the same."""
    both = [*own, *(replace(mark, side=other(mark.side)) for mark in reported)]
    both.sort(key=lambda mark: (mark.clock, mark.count, mark.turning_point))
    return {mark.spot: mark for mark in both}


def spot_of(event: SetToken | SetTeamCounter) -> Spot:
    if isinstance(event, SetTeamCounter):
        return "mine", None, event.counter
    return event.side, event.operative, event.token


def put_mark(
    marks: dict[Spot, Mark], spot: Spot, count: int, turning_point: int, after: int = 0
) -> None:
    """`marks` are the player's own, and `after` is the clock of the latest that they saw."""
    latest = marks[spot].clock if spot in marks else 0
    marks[spot] = Mark(*spot, count, turning_point, max(latest, after) + 1)
