"""The verdict: the rules that hold for every team, and a faction's limits if the team has one."""

import math
from collections.abc import Iterator

from app.heralds.faction import Faction, Limit
from app.heralds.gaps import gap_problems, profile_reminders
from app.heralds.limits import Limits
from app.heralds.listed import known_faction
from app.heralds.team import HeraldsTeam
from app.heralds.terms import discount_reminders, option_problems
from app.heralds.verdict import HeraldsProblem, HeraldsVerdict, named
from app.rules.names import counted
from app.rules.verdict import Problem, Tally, some

MODELS_PER_TRANSPORT = 10
MAX_ARMOUR = 34
ONE_LEADER = Limit(least=1, most=1)
NOT_CHECKED = (
    "Not checked: which wargear rules out other wargear, how much of it a team may have, its "
    "effect on a profile, most special rules of a unit or regiment, and any figure or model that "
    "you typed."
)
NOT_CHECKED_WITHOUT_FACTION = (
    "Not checked, as the team has no faction: the limits on Core and Special models, "
    "what each model costs, and which wargear it may take."
)


def check(team: HeraldsTeam) -> HeraldsVerdict:
    faction = known_faction(team.faction)
    limits = Limits(team, faction) if faction else None
    allowance = math.ceil(team.size / MODELS_PER_TRANSPORT)
    why = f"one for each {MODELS_PER_TRANSPORT} of your {counted(team.size, 'model')}, rounded up"
    found = [
        *leader_problems(team, faction.leaders if faction else ONE_LEADER),
        *points_problems(team),
        *transport_problems(team, allowance),
        *(limits.problems() if limits else ()),
        *option_problems(team),
        *gap_problems(team),
    ]
    broken_first = sorted(found, key=lambda problem: problem.unfinished)
    return HeraldsVerdict(
        legal=not found,
        problems=tuple(broken_first),
        reminders=tuple(reminders(team, faction)),
        tallies=(
            Tally("Points", team.cost, team.points_limit),
            *(limits.tallies() if limits else ()),
            Tally("Transports", len(team.transports), allowance, why),
        ),
        points=team.cost,
        transport_allowance=allowance,
        faction=team.faction if faction else None,
    )


def leader_problems(team: HeraldsTeam, limit: Limit) -> Iterator[HeraldsProblem]:
    places = tuple(place for place, model in enumerate(team.models) if model.role == "leader")
    count = sum(team.models[place].count for place in places)
    is_empty = all(model.is_blank for model in team.models)
    if is_empty and limit.least <= count <= 1:
        yield HeraldsProblem("empty", "No model is filled in yet.", unfinished=True)
    elif count > limit.most:
        who = named(team.models[place].title for place in places)
        rule = "exactly one" if limit == ONE_LEADER else f"at most {limit.most}"
        message = f"{counted(count, 'Team Leader')} ({who}): {rule}."
        yield HeraldsProblem("leader", f"{message} Remove {some(count - limit.most)}.", places)
    elif count < limit.least:
        yield HeraldsProblem("leader", "No Team Leader yet. Add one.", unfinished=True)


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


def reminders(team: HeraldsTeam, faction: Faction | None) -> Iterator[Problem]:
    yield Problem("not_checked", NOT_CHECKED if faction else NOT_CHECKED_WITHOUT_FACTION)
    yield from profile_reminders(team)
    yield from discount_reminders(team)
