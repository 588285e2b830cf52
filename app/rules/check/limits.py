"""A list gives each operative once unless it is repeatable, and a team's limits all hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from app.rules.names import listing
from app.rules.operative import Loadout, Operative
from app.rules.roster import Member, holds, includes, positions
from app.rules.selection import Limit
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, some


def problems(team: Team, squad: Sequence[Member]) -> Iterator[Problem]:
    yield from repeats(team, squad)
    for limit in in_force(team, squad):
        yield from broken(limit, squad)


def in_force(team: Team, squad: Sequence[Member]) -> list[Limit]:
    return [limit for limit in team.selection.limits if holds(limit.when, squad)]


def count(limit: Limit, squad: Sequence[Member]) -> int:
    return sum(member.counts(limit) for member in squad)


def once_only(team: Team, operative: Operative) -> bool:
    """A set place, or a list that gives one selection, is already capped by its own number."""
    return operative.labels.isdisjoint(team.selection.repeatable) and any(
        operative.name in slot.everyone and slot.count > 1 and not slot.is_set
        for slot in team.selection.slots
    )


def repeats(team: Team, squad: Sequence[Member]) -> Iterator[Problem]:
    alike: dict[str, list[Member]] = defaultdict(list)
    for member in squad:
        alike[member.operative.id].append(member)
    for same in alike.values():
        if len(same) > 1 and once_only(team, same[0].operative):
            name = same[0].operative.name.upper()
            message = f"{len(same)} {name}: only one is allowed. Remove {some(len(same) - 1)}."
            yield Problem("repeat", message, positions(same), brief="Only one")


def broken(limit: Limit, squad: Sequence[Member]) -> Iterator[Problem]:
    counted = [member for member in squad if member.counts(limit)]
    total, who, title = count(limit, counted), positions(counted), limit.title
    if limit.max is not None and total > limit.max:
        fix = "Swap" if limit.is_about_weapons else "Remove"
        message = f"{total} {title}: at most {limit.max}. {fix} {some(total - limit.max)}."
        yield Problem("limit", message, who, brief=f"At most {limit.max} {title}")
    if total < limit.min:
        message = f"{total} {title}: at least {limit.min}. Add {some(limit.min - total)}."
        yield Problem("minimum", message, who, unfinished=True)
    elif limit.in_pairs and total % 2 and (limit.max is None or total < limit.max):
        message = f"{total} {title}: they come in pairs. Add or remove one."
        yield Problem("pairs", message, who, unfinished=True)
    if limit.needs and total and not includes(limit.needs, squad):
        needed = listing(map(str.upper, limit.needs), "or")
        message = f"{title} needs a {needed} in the kill team. Add one, or remove it."
        yield Problem("requires", message, who, brief=f"Needs a {needed}")
    if limit.different_loadouts:
        yield from same_loadouts(limit, counted)


def same_loadouts(limit: Limit, counted: Sequence[Member]) -> Iterator[Problem]:
    alike: dict[Loadout, list[Member]] = defaultdict(list)
    for member in counted:
        alike[member.recruit.weapons].append(member)
    for loadout, same in alike.items():
        if len(same) > 1:
            weapons = listing(same[0].operative.chosen(loadout))
            message = (
                f"{len(same)} {limit.title} with {weapons}: each needs a different loadout. "
                f"Change {some(len(same) - 1)}."
            )
            yield Problem("same_loadout", message, positions(same), brief="Each loadout once")


def tallies(team: Team, squad: Sequence[Member]) -> Iterator[Tally]:
    for limit in in_force(team, squad):
        if limit.max and limit.max > 1 and (total := count(limit, squad)):
            yield Tally(limit.title.removeprefix("× "), total, limit.max)
