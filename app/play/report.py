"""All that one player may know of the other's game.

A report is stored, so a new field needs a default. It holds no words that a player typed, and it
comes from its player's own log alone, so nothing that the opponent said comes back to them.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from app.play.events import CardName, Op, ScoredOp
from app.play.initiative import Card
from app.play.kill_op import KillTally
from app.play.tokens import Mark
from app.rules.tallies import TokenKind

if TYPE_CHECKING:
    from app.play.state import OperativeInPlay, State

Entries = dict[ScoredOp, dict[int, int]]
"""VP by op and turning point. A turning point with nothing entered is left out."""


@dataclass(frozen=True)
class ReportedOperative:
    type: str
    wounds: int
    starting_wounds: int
    order: str
    ready: bool
    counts_for_kill_op: bool
    ignores_injury: bool = False


@dataclass(frozen=True)
class Report:
    """The defaults stand for an opponent who hasn't joined."""

    team: str = ""
    version: str = ""
    team_name: str = ""
    turning_point: int = 1
    initiative: dict[int, bool] = field(default_factory=dict)
    """Whether this player had it, in each turning point after the first."""
    initiative_cards: dict[CardName, Card] = field(default_factory=dict)
    finished: bool = False
    cp: int = 0
    crit_op: str | None = None
    """The one that this player picked, if they did."""
    operatives: tuple[ReportedOperative, ...] = ()
    in_force: tuple[str, ...] = ()
    """The ids of ploys."""
    vp: Entries = field(default_factory=dict)
    tallies: tuple[KillTally, ...] = (KillTally(),)
    """As each earlier turning point ended, and then as things stand."""
    tac_op: str | None = None
    primary_op: Op | None = None
    enemy_vp: Entries = field(default_factory=dict)
    """What this player entered by hand for their opponent."""
    enemy_primary_op: Op | None = None
    token_kinds: tuple[TokenKind, ...] = ()
    marks: tuple[Mark, ...] = ()
    """The tokens that this player set on either side's operatives, and their team counters."""

    def tally_in(self, turning_point: int) -> KillTally:
        return self.tallies[:turning_point][-1]


def reported(operative: "OperativeInPlay") -> ReportedOperative:
    card = operative.printed
    return ReportedOperative(
        type=card.type,
        wounds=operative.wounds,
        starting_wounds=card.wounds,
        order=operative.order,
        ready=operative.ready,
        counts_for_kill_op=not card.ignored_by_kill_op,
        ignores_injury=operative.ignores_injury,
    )


def report_of(state: "State") -> Report:
    sheet = state.setup.sheet
    return Report(
        team=sheet.team,
        version=sheet.version,
        team_name=sheet.team_name,
        turning_point=state.turning_point,
        initiative=dict(state.initiative),
        initiative_cards=dict(state.entered_cards),
        finished=state.finished,
        cp=state.counts["cp"],
        crit_op=state.picked_crit_op,
        operatives=tuple(reported(operative) for operative in state.operatives),
        in_force=tuple(state.in_force),
        vp={op: dict(entries) for op, entries in state.vp.items()},
        tallies=(*state.earlier_tallies, state.tally),
        tac_op=state.tac_op if state.tac_op_revealed else None,
        primary_op=state.primary_op if state.finished else None,
        enemy_vp={op: dict(entries) for op, entries in state.enemy_vp.items()},
        enemy_primary_op=state.enemy_primary_op,
        token_kinds=state.setup.token_kinds,
        marks=tuple(state.marks.values()),
    )
