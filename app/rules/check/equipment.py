"""Four equipment options, more with certain operatives, each at most once."""

from collections.abc import Iterator, Sequence

from app.rules.check.admission import can_add
from app.rules.names import listing, repeated
from app.rules.roster import Member, Roster, includes
from app.rules.rule import Equipment
from app.rules.selection import ExtraEquipment
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, short_remedy, some, some_of

ALLOWANCE = 4


def extras(team: Team, squad: Sequence[Member]) -> list[ExtraEquipment]:
    return [extra for extra in team.selection.extra_equipment if includes([extra.operative], squad)]


def tally(team: Team, roster: Roster, squad: Sequence[Member]) -> Tally:
    reasons = [extra.because for extra in extras(team, squad)]
    why = " + ".join([str(ALLOWANCE), *reasons]) if reasons else ""
    chosen = team.kit.keys() & roster.equipment
    return Tally("Equipment", len(chosen), ALLOWANCE + len(reasons), why)


def problems(
    team: Team, roster: Roster, squad: Sequence[Member], taken: Tally
) -> Iterator[Problem]:
    chosen = [team.kit[item] for item in roster.equipment if item in team.kit]
    names = [item.name for item in chosen]
    unusable = [extra for extra in extras(team, squad) if not extra.covers_one_of(names)]
    if taken.count > taken.allowed:
        yield too_many(team, roster, squad, taken, names)
    elif taken.count > taken.allowed - len(unusable):
        extra = unusable[0]
        message = f"The extra option from {extra.because} must be {listing(extra.only, 'or')}."
        remedy = "Swap or drop one equipment option."
        yield Problem("equipment", f"{message} Swap or drop one.", remedy=remedy)
    for name in repeated(names):
        message = f"{name} is chosen more than once. Take it only once."
        remedy = short_remedy(f"Take {name} only once.", "Take each equipment option only once.")
        yield Problem("repeated_equipment", message, remedy=remedy)
    for pair in clashes(chosen):
        message = f"{listing(pair)} can't both be taken. Drop one."
        remedy = short_remedy(f"Drop {listing(pair, 'or')}.", f"Drop {pair[0]}.")
        yield Problem("barred_equipment", message, remedy=remedy)


def too_many(
    team: Team, roster: Roster, squad: Sequence[Member], taken: Tally, names: Sequence[str]
) -> Problem:
    """Names an absent operative who would allow the last option, as that is the likely cause."""
    excess = taken.count - taken.allowed
    rule = f"at most {taken.allowed} ({taken.why})" if taken.why else f"at most {taken.allowed}"
    advice, remedy = f"Drop {some(excess)}.", f"Drop {some_of(excess, 'equipment option')}."
    absent = [
        extra.operative
        for extra in team.selection.extra_equipment
        if extra.covers_one_of(names) and not includes([extra.operative], squad)
    ]
    if absent and excess == 1:
        who = absent[0].upper()
        rule += f" without the {who}"
        if can_add(team, squad, roster.equipment, absent[:1]):
            advice = f"Add the {who}, or drop one."
            remedy = short_remedy(f"Add the {who}, or drop equipment.", remedy)
    message = f"{taken.count} equipment options: {rule}. {advice}"
    return Problem("equipment", message, remedy=remedy)


def clashes(chosen: Sequence[Equipment]) -> list[tuple[str, ...]]:
    """The names of each two options of which one bars the other."""
    names = {item.name for item in chosen}
    pairs = set()
    for item in chosen:
        for barred in names.intersection(item.bars):
            pairs.add(tuple(sorted((item.name, barred))))
    return sorted(pairs)
