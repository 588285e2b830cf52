"""A team's selection rules in words, written from the same data that the check reads."""

from collections.abc import Iterator

from app.rules.check.equipment import ALLOWANCE
from app.rules.check.limits import once_only
from app.rules.names import any_of, counted, listing, with_article
from app.rules.selection import Limit, Slot
from app.rules.team import Team


def selection_summary(team: Team) -> list[str]:
    selection = team.selection
    lines = [line for slot in selection.slots for line in slot_lines(slot)]
    for cost in sorted({operative.selections for operative in team.operatives} - {1}):
        names = listing(o.name for o in team.operatives if o.selections == cost)
        lines.append(
            f"Counts as {'half a selection' if cost < 1 else f'{cost:g} selections'}: {names}."
        )
    if any(once_only(team, operative) for operative in team.operatives):
        repeatable = listing(map(str.upper, selection.repeatable))
        but = f", except {repeatable}" if selection.repeatable else ""
        lines.append(f"Each operative on a list can be taken once{but}.")
    lines += [line for limit in selection.limits for line in limit_lines(limit)]
    for operative in team.operatives:
        if options := [line.replace(";", " +") for line in operative.options]:
            lines.append(f"{operative.name.upper()} takes: {' / '.join(options)}.")
    lines.append(f"Up to {ALLOWANCE} equipment options, each at most once.")
    for extra in selection.extra_equipment:
        only = f" It must be {listing(extra.only, 'or')}." if extra.only else ""
        lines.append(f"One more option with the {extra.operative.upper()} ({extra.because}).{only}")
    return lines


def slot_lines(slot: Slot) -> Iterator[str]:
    names = listing(slot.operatives, "or")
    line = f"{slot.count} {names.upper()}." if slot.is_set else f"{slot.count} from: {names}."
    if slot.with_equipment:
        line = f"With the {slot.with_equipment} equipment, {line}"
    if slot.trade_for_ploys:
        line += f" Up to {slot.trade_for_ploys} of these can each be traded for a ploy at 0CP."
    yield line
    for group in slot.or_one_group:
        most = f" (or up to {slot.count + group.spare})" if group.spare else ""
        names = listing(group.operatives, "or")
        yield f"Or all {slot.count}{most} of those from {group.name}: {names}."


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
