"""A team's selection rules in words, written from the same data that the check reads."""

from collections.abc import Iterator

from app.rules.check.equipment import ALLOWANCE
from app.rules.check.limits import once_only
from app.rules.names import any_of, counted, listing, with_article
from app.rules.selection import Limit, Slot
from app.rules.team import Team


def selection_summary(team: Team) -> list[str]:
    lines: list[str] = []
    for slot in team.selection.slots:
        lines += slot_lines(slot)
    lines += [*cost_lines(team), *repeat_lines(team)]
    for limit in team.selection.limits:
        lines += limit_lines(limit)
    return [*lines, *equipment_lines(team)]


def cost_lines(team: Team) -> Iterator[str]:
    for cost in sorted({operative.selections for operative in team.operatives} - {1}):
        names = [operative.name for operative in team.operatives if operative.selections == cost]
        amount = "half a selection" if cost < 1 else f"{cost:g} selections"
        yield f"Counts as {amount}: {listing(names)}."


def repeat_lines(team: Team) -> Iterator[str]:
    if any(once_only(team, operative) for operative in team.operatives):
        repeatable = listing(map(str.upper, team.selection.repeatable))
        exception = f", except {repeatable}" if repeatable else ""
        yield f"Each operative on a list can be taken once{exception}."


def equipment_lines(team: Team) -> Iterator[str]:
    yield f"Up to {ALLOWANCE} equipment options, each at most once."
    for extra in team.selection.extra_equipment:
        only = f" It must be {listing(extra.only, 'or')}." if extra.only else ""
        yield f"One more option with the {extra.operative.upper()} ({extra.because}).{only}"


def slot_lines(slot: Slot) -> Iterator[str]:
    names = listing(slot.operatives, "or")
    line = f"{slot.count} {names.upper()}." if slot.is_set else f"{slot.count} from: {names}."
    if slot.with_equipment:
        line = f"With the {slot.with_equipment} equipment, {line}"
    if slot.trade_for_ploys:
        line += f" Up to {slot.trade_for_ploys} of these can each be traded for a ploy at 0CP."
    yield line
    for group in slot.or_one_group:
        count = group.count or slot.count
        most = f" (or up to {count + group.spare})" if group.spare else ""
        names = listing(group.operatives, "or")
        yield f"Or, in place of those, {count}{most} from {group.name}: {names}."


def limit_lines(limit: Limit) -> Iterator[str]:
    if limit.max is not None:
        yield f"At most {limit.max} {limit.title}."
    if limit.free_ploy_per_unused and limit.max:
        yield f"For each of those {counted(limit.max, 'place')} left to others, one ploy costs 0CP."
    if limit.min:
        yield f"At least {limit.min} {limit.title}."
    if limit.in_pairs:
        yield f"{limit.title}: taken in pairs."
    if limit.different_loadouts:
        yield f"{limit.title}: each with a different loadout."
    if limit.needs:
        yield f"{limit.title}: only with {with_article(any_of(limit.needs))}."
