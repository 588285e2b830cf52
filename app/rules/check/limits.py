"""A list gives each operative once unless it is repeatable, and a team's limits all hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from app.rules.names import any_of, listing, with_article
from app.rules.operative import Loadout, Operative
from app.rules.roster import Member, holds, includes, positions
from app.rules.selection import Limit
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, short_remedy, some, some_of


def problems(team: Team, squad: Sequence[Member]) -> Iterator[Problem]:
    """What the kill team has too much of. What it lacks is in `gaps`."""
    yield from repeats(team, squad)
    for limit in in_force(team, squad):
        yield from over_maximum(limit, squad)
        if limit.different_loadouts:
            yield from same_loadouts(limit, squad)


def in_force(team: Team, squad: Sequence[Member]) -> list[Limit]:
    return [limit for limit in team.selection.limits if holds(limit.when, squad)]


def count(limit: Limit, squad: Sequence[Member]) -> int:
    return sum(member.counts(limit) for member in squad)


def counted_members(limit: Limit, squad: Sequence[Member]) -> list[Member]:
    return [member for member in squad if member.counts(limit)]


def is_short(limit: Limit, squad: Sequence[Member]) -> bool:
    """Whether the kill team is under the minimum, or has half of a pair."""
    if not (limit.min or limit.in_pairs):
        return False
    total = count(limit, squad)
    under_maximum = limit.max is None or total < limit.max
    return total < limit.min or (limit.in_pairs and total % 2 == 1 and under_maximum)


def lacks_needed(limit: Limit, squad: Sequence[Member]) -> bool:
    return bool(limit.needs and count(limit, squad) and not includes(limit.needs, squad))


def needs_in_words(limit: Limit) -> str:
    return f"Needs {with_article(any_of(limit.needs))}"


def once_only(team: Team, operative: Operative) -> bool:
    """A set place, or a list that gives one selection, is already capped by its own number."""
    return operative.labels.isdisjoint(team.selection.repeatable) and any(
        operative.name in slot.everyone and slot.count > 1 and not slot.is_set
        for slot in team.selection.slots
    )


def repeats(team: Team, squad: Sequence[Member]) -> Iterator[Problem]:
    by_type: dict[Operative, list[Member]] = defaultdict(list)
    for member in squad:
        by_type[member.operative].append(member)
    for operative, same in by_type.items():
        if len(same) > 1 and once_only(team, operative):
            name, extra = operative.name.upper(), some(len(same) - 1)
            yield Problem(
                "repeat",
                f"{len(same)} {name}: only one is allowed. Remove {extra}.",
                positions(same),
                brief="Only one",
                remedy=short_remedy(f"Remove {extra} {name}.", "Remove a repeated operative."),
            )


def over_maximum(limit: Limit, squad: Sequence[Member]) -> Iterator[Problem]:
    total = count(limit, squad)
    if limit.max is None or total <= limit.max:
        return
    extra, rule = total - limit.max, f"{limit.max} {limit.title}"
    verb, noun = ("Swap", "weapon") if limit.is_about_weapons else ("Remove", "operative")
    general = f"{verb} {some_of(extra, noun)} over the limit."
    yield Problem(
        "limit",
        f"{total} {limit.title}: at most {limit.max}. {verb} {some(extra)}.",
        positions(counted_members(limit, squad)),
        brief=f"At most {rule}",
        remedy=short_remedy(f"{verb} {some(extra)}: at most {rule}.", general),
    )


def same_loadouts(limit: Limit, squad: Sequence[Member]) -> Iterator[Problem]:
    by_loadout: dict[Loadout, list[Member]] = defaultdict(list)
    for member in counted_members(limit, squad):
        by_loadout[member.recruit.weapons].append(member)
    for loadout, same in by_loadout.items():
        if len(same) > 1:
            weapons = listing(same[0].operative.chosen(loadout))
            specific = f"Give each {limit.title} a different loadout."
            yield Problem(
                "same_loadout",
                f"{len(same)} {limit.title} with {weapons}: each needs a different loadout. "
                f"Change {some(len(same) - 1)}.",
                positions(same),
                brief="Each loadout once",
                remedy=short_remedy(specific, "Change a repeated loadout."),
            )


def tallies(team: Team, squad: Sequence[Member]) -> Iterator[Tally]:
    for limit in in_force(team, squad):
        if limit.max and limit.max > 1 and (total := count(limit, squad)):
            yield Tally(limit.title.removeprefix("× "), total, limit.max)
