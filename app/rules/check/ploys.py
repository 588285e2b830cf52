"""Free ploys are different ones, and no more than the kill team has earned."""

from collections.abc import Iterator, Sequence

from app.rules.check import limits
from app.rules.check.slots import Lineup
from app.rules.names import counted, listing, repeated
from app.rules.roster import Member, Roster
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, some, some_of


def on_offer(team: Team) -> bool:
    selection = team.selection
    return any(slot.trade_for_ploys for slot in selection.slots) or any(
        limit.free_ploy_per_unused for limit in selection.limits
    )


def tally(team: Team, roster: Roster, squad: Sequence[Member], lineup: Lineup) -> Tally:
    allowed, reasons = 0, []
    for limit in limits.in_force(team, squad):
        if limit.free_ploy_per_unused and limit.max:
            allowed += max(0, limit.max - limits.count(limit, squad))
            reasons.append(f"{limit.max} minus your {limit.title}")
    for filled in lineup.slots:
        if filled.slot.trade_for_ploys:
            allowed += filled.traded
            reasons.append(f"one for each of {filled.slot.trade_for_ploys} selections left unused")
    return Tally("Free ploys", len(team.ploy.keys() & roster.free_ploys), allowed, listing(reasons))


def problems(team: Team, roster: Roster, free: Tally) -> Iterator[Problem]:
    if free.count > free.allowed:
        rule = f"at most {free.allowed} ({free.why})" if free.why else none_because(team)
        excess = free.count - free.allowed
        message = f"{counted(free.count, 'free ploy')}: {rule}. Drop {some(excess)}."
        yield Problem("free_ploys", message, remedy=f"Drop {some_of(excess, 'free ploy')}.")
    names = [team.ploy[ploy].name for ploy in roster.free_ploys if ploy in team.ploy]
    for name in repeated(names):
        message = f"{name} is a free ploy more than once. Each must be a different ploy."
        yield Problem("repeated_ploy", message, remedy="Claim each free ploy only once.")


def none_because(team: Team) -> str:
    for choice in team.choices:
        if any(option.free_ploys for option in choice.options):
            return f"this team picks its own under {choice.name}"
    return "this team gets none"


def reminders(free: Tally) -> Iterator[Problem]:
    unclaimed = free.allowed - free.count
    if unclaimed > 0:
        message = f"{counted(unclaimed, 'free ploy')} to claim."
        yield Problem("unclaimed_ploy", message, remedy=f"Claim {some_of(unclaimed, 'free ploy')}.")
