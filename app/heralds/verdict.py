"""What the check says about a Heralds of Ruin team."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import computed_field

from app.heralds.team import Equipped, HeraldsTeam
from app.rules.names import listing
from app.rules.verdict import Findings, Problem

MOST_NAMED = 3


@dataclass(frozen=True)
class HeraldsProblem(Problem):
    """`operatives` are positions in the team's models, and `transports` in its transports."""

    transports: tuple[int, ...] = ()


@dataclass(frozen=True)
class HeraldsVerdict(Findings):
    problems: tuple[HeraldsProblem, ...]
    points: int
    transport_allowance: int
    faction: str | None
    """The id of the faction whose limits were checked."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def headline(self) -> str:
        return "Legal so far as checked" if self.legal and not self.faction else super().headline

    def against_model(self, place: int) -> tuple[str, ...]:
        """The message of each rule that the model at this position breaks."""
        return tuple(problem.message for problem in self.problems if place in problem.operatives)

    def against_transport(self, place: int) -> tuple[str, ...]:
        return tuple(problem.message for problem in self.problems if place in problem.transports)


def problem_with(
    team: HeraldsTeam, parts: Iterable[Equipped], code: str, message: str, unfinished: bool = False
) -> HeraldsProblem:
    """A problem that marks these of the team's models and transports."""
    ids = {part.id for part in parts}
    models = tuple(place for place, each in enumerate(team.models) if each.id in ids)
    transports = tuple(place for place, each in enumerate(team.transports) if each.id in ids)
    return HeraldsProblem(code, message, models, unfinished, transports=transports)


def named(names: Iterable[str]) -> str:
    shown = list(dict.fromkeys(names))
    if len(shown) > MOST_NAMED:
        shown[MOST_NAMED:] = [f"{len(shown) - MOST_NAMED} more"]
    return listing(shown)
