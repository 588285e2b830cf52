"""One Team Leader, the points limit, and the number and armour of transports."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from app.heralds.team import HeraldsTeam
from app.rules.names import counted
from app.rules.verdict import Findings, Problem, Tally, some

MODELS_PER_TRANSPORT = 10
MAX_ARMOUR = 34


@dataclass(frozen=True)
class HeraldsVerdict(Findings):
    points: int
    transport_allowance: int


def check(team: HeraldsTeam) -> HeraldsVerdict:
    points = team.cost
    allowance = math.ceil(team.size / MODELS_PER_TRANSPORT)
    found = tuple(problems(team, points, allowance))
    why = f"one for each {MODELS_PER_TRANSPORT} of your {counted(team.size, 'model')}, rounded up"
    return HeraldsVerdict(
        legal=not found,
        problems=found,
        reminders=(),
        tallies=(
            Tally("Points", points, team.points_limit),
            Tally("Transports", len(team.transports), allowance, why),
        ),
        points=points,
        transport_allowance=allowance,
    )


def problems(team: HeraldsTeam, points: int, allowance: int) -> Iterator[Problem]:
    places = tuple(place for place, model in enumerate(team.models) if model.role == "leader")
    leaders = sum(team.models[place].count for place in places)
    if leaders > 1:
        message = f"{leaders} Team Leaders: exactly one. Remove {some(leaders - 1)}."
        yield Problem("leader", message, places)
    over = points - team.points_limit
    if over > 0:
        yield Problem("points", f"{points} points: at most {team.points_limit}. Drop {over}.")
    extra = len(team.transports) - allowance
    if extra > 0:
        message = (
            f"{counted(len(team.transports), 'transport')}: at most {allowance} for "
            f"{counted(team.size, 'model')}. Remove {some(extra)}."
        )
        yield Problem("transports", message)
    for transport in team.transports:
        armour = transport.front + transport.side + transport.rear
        if armour > MAX_ARMOUR and not transport.drop_pod:
            message = f"{transport.title} has {armour} armour in all: at most {MAX_ARMOUR}."
            yield Problem("armour", f"{message} Take a lighter one.")
    if not leaders:
        yield Problem("leader", "No Team Leader yet. Add one.", unfinished=True)
