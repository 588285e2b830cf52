"""One Team Leader, the points limit, and the number and armour of transports."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.heralds.team import HeraldsTeam, Model, Transport
from app.rules.names import counted, listing
from app.rules.verdict import Findings, Problem, Tally, some

MODELS_PER_TRANSPORT = 10
MAX_ARMOUR = 34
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

    @property
    def headline(self) -> str:
        return "Legal so far as checked" if self.legal else super().headline

    def against_model(self, place: int) -> tuple[str, ...]:
        """The message of each rule that the model at this position breaks."""
        return tuple(problem.message for problem in self.problems if place in problem.operatives)

    def against_transport(self, place: int) -> tuple[str, ...]:
        return tuple(problem.message for problem in self.problems if place in problem.transports)


def check(team: HeraldsTeam) -> HeraldsVerdict:
    allowance = math.ceil(team.size / MODELS_PER_TRANSPORT)
    why = f"one for each {MODELS_PER_TRANSPORT} of your {counted(team.size, 'model')}, rounded up"
    found = [
        *leader_problems(team),
        *points_problems(team),
        *transport_problems(team, allowance),
    ]
    broken_first = sorted(found, key=lambda problem: problem.unfinished)
    not_checked = "Not checked: any faction's limits on Core and Special models, or its wargear."
    return HeraldsVerdict(
        legal=not found,
        problems=tuple(broken_first),
        reminders=(Problem("not_checked", not_checked),),
        tallies=(
            Tally("Points", team.cost, team.points_limit),
            Tally("Transports", len(team.transports), allowance, why),
        ),
        points=team.cost,
        transport_allowance=allowance,
    )


def leader_problems(team: HeraldsTeam) -> Iterator[HeraldsProblem]:
    places = tuple(place for place, model in enumerate(team.models) if model.role == "leader")
    leaders = [team.models[place] for place in places]
    count = sum(leader.count for leader in leaders)
    if count > 1:
        message = f"{count} Team Leaders ({named(leaders)}): exactly one. Remove {some(count - 1)}."
        yield HeraldsProblem("leader", message, places)
    elif not count:
        yield HeraldsProblem("leader", "No Team Leader yet. Add one.", unfinished=True)
    elif all(model.is_blank for model in team.models):
        yield HeraldsProblem("empty", "No model is filled in yet.", unfinished=True)


def points_problems(team: HeraldsTeam) -> Iterator[HeraldsProblem]:
    over = team.cost - team.points_limit
    if over > 0:
        message = f"{team.cost} points: at most {team.points_limit}. Drop {over}."
        yield HeraldsProblem("points", message)


def transport_problems(team: HeraldsTeam, allowance: int) -> Iterator[HeraldsProblem]:
    extra = tuple(range(allowance, len(team.transports)))
    if extra:
        message = (
            f"{counted(len(team.transports), 'transport')}: at most {allowance} for "
            f"{counted(team.size, 'model')}. Remove {some(len(extra))}."
        )
        yield HeraldsProblem("transports", message, transports=extra)
    for place, transport in enumerate(team.transports):
        armour = transport.front + transport.side + transport.rear
        if armour > MAX_ARMOUR and not transport.drop_pod:
            message = f"{transport.title} has {armour} armour in all: at most {MAX_ARMOUR}."
            yield HeraldsProblem("armour", f"{message} Take a lighter one.", transports=(place,))


def named(parts: Sequence[Model | Transport]) -> str:
    titles = list(dict.fromkeys(part.title for part in parts))
    if len(titles) > MOST_NAMED:
        titles[MOST_NAMED:] = [f"{len(titles) - MOST_NAMED} more"]
    return listing(titles)
