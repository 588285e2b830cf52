"""Who a kill team still lacks. It is told to add someone only if they can be added."""

from collections.abc import Iterator, Sequence

from app.rules.check import limits, slots
from app.rules.check.admission import addable, can_add
from app.rules.check.slots import FilledSlot, Lineup
from app.rules.names import any_of, listing, with_article
from app.rules.operative import Operative
from app.rules.roster import Member, positions
from app.rules.selection import Limit
from app.rules.team import Team
from app.rules.verdict import Problem, short_remedy, some, some_of


def missing_compulsory(
    team: Team, squad: Sequence[Member], kit: Sequence[str], lineup: Lineup
) -> Iterator[Problem]:
    """An operative that every such team has is missing. Other problems may follow from that."""
    for filled in lineup.slots:
        if filled.missing and filled.slot.is_one_operative:
            yield too_few(team, squad, kit, lineup, filled)


def problems(
    team: Team, squad: Sequence[Member], kit: Sequence[str], lineup: Lineup
) -> Iterator[Problem]:
    for filled in lineup.slots:
        if filled.missing and not filled.slot.is_one_operative:
            yield too_few(team, squad, kit, lineup, filled)
    for limit in limits.in_force(team, squad):
        if limits.is_short(limit, squad):
            yield short_of_limit(team, squad, kit, limit)
        if limits.lacks_needed(limit, squad):
            yield without_needed(team, squad, kit, limit)


def too_few(
    team: Team, squad: Sequence[Member], kit: Sequence[str], lineup: Lineup, filled: FilledSlot
) -> Problem:
    slot, title = filled.slot, slots.title(filled)
    fact = f"No {title} yet." if slot.count == 1 else f"{filled.used} of {filled.count} {title}."
    if not can_add(team, squad, kit, filled.open_to):
        advice = "Nobody more is allowed until you change another operative."
        remedy = "Change an operative to make room for more."
    elif slot.count == 1:
        advice = "Add one." if slot.is_set else f"Add {listing(filled.open_to, 'or')}."
        remedy = short_remedy(f"Add the {title}.", "Add one more operative.")
    else:
        advice, remedy = f"Add {some(filled.missing)} more.", add_more(lineup, filled)
    return Problem("too_few", f"{fact} {advice}", unfinished=True, brief=remedy, remedy=remedy)


def add_more(lineup: Lineup, filled: FilledSlot) -> str:
    """Names the list where "operatives" alone wouldn't say who is wanted."""
    missing, title = filled.missing, slots.title(filled)
    noun = "selection" if filled.is_weighted else "operative"
    general = f"Add {some_of(missing, f'more {noun}')}."
    if filled.slot.is_set:
        return short_remedy(f"Add {some(missing)} more {title}.", general)
    if filled.chosen_group:
        return short_remedy(f"Add {some(missing)} more from {filled.chosen_group.name}.", general)
    if sum(bool(other.missing) for other in lineup.slots) == 1:
        return general
    specific = f"Add one more of the {title}." if missing == 1 else f"Add {missing} more {title}."
    return short_remedy(specific, general)


def counted_by(team: Team, limit: Limit) -> list[Operative]:
    return [each for each in team.operatives if limit.count(each.labels, each.weapons)]


def short_of_limit(
    team: Team, squad: Sequence[Member], kit: Sequence[str], limit: Limit
) -> Problem:
    total, title = limits.count(limit, squad), limit.title
    has_room = any(addable(team, squad, kit, counted_by(team, limit)))
    if total < limit.min:
        code, rule, missing = "minimum", f"at least {limit.min}", limit.min - total
        who = with_article(title) if missing == 1 else f"{missing} {title}"
        remedy = f"Add {who}." if has_room else f"Swap {some_of(missing, 'operative')} for {who}."
    else:
        code, rule = "pairs", "they come in pairs"
        remedy = f"Add or remove one {title}." if has_room else f"Remove one {title}."
    involved = positions(limits.counted_members(limit, squad))
    message = f"{total} {title}: {rule}. {remedy}"
    return Problem(code, message, involved, unfinished=True, remedy=remedy)


def without_needed(
    team: Team, squad: Sequence[Member], kit: Sequence[str], limit: Limit
) -> Problem:
    needed = with_article(any_of(limit.needs))
    if can_add(team, squad, kit, limit.needs):
        advice, remedy = "Add one, or remove it.", f"Add {needed}."
    else:
        advice, remedy = "Swap another for one, or remove it.", f"Swap one operative for {needed}."
    return Problem(
        "requires",
        f"{limit.title} needs {needed} in the kill team. {advice}",
        positions(limits.counted_members(limit, squad)),
        brief=limits.needs_in_words(limit),
        remedy=short_remedy(remedy, f"Remove the {limit.title}."),
    )
