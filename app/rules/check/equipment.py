"""Four equipment options, more with certain operatives, each at most once."""

from collections.abc import Iterator, Sequence

from app.rules.names import listing, repeated
from app.rules.roster import Member, Roster, includes
from app.rules.selection import ExtraEquipment
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, some

ALLOWANCE = 4


def extras(team: Team, squad: Sequence[Member]) -> list[ExtraEquipment]:
    return [e for e in team.selection.extra_equipment if includes([e.operative], squad)]


def tally(team: Team, roster: Roster, squad: Sequence[Member]) -> Tally:
    reasons = [extra.because for extra in extras(team, squad)]
    why = " + ".join([str(ALLOWANCE), *reasons]) if reasons else ""
    return Tally(
        "Equipment", len(team.kit.keys() & roster.equipment), ALLOWANCE + len(reasons), why
    )


def problems(team: Team, roster: Roster, squad: Sequence[Member], kit: Tally) -> Iterator[Problem]:
    chosen = [team.kit[item] for item in roster.equipment if item in team.kit]
    names = [item.name for item in chosen]
    unmet = [e for e in extras(team, squad) if e.only and set(e.only).isdisjoint(names)]
    if kit.count > kit.allowed:
        rule = f"at most {kit.allowed} ({kit.why})" if kit.why else f"at most {kit.allowed}"
        drop = some(kit.count - kit.allowed)
        yield Problem("equipment", f"{kit.count} equipment options: {rule}. Drop {drop}.")
    elif kit.count > kit.allowed - len(unmet):
        options = listing(unmet[0].only, "or")
        message = f"The extra option from {unmet[0].because} must be {options}. Swap or drop one."
        yield Problem("equipment", message)
    for name in repeated(names):
        yield Problem("repeated_equipment", f"{name} is chosen more than once. Take it only once.")
    clashes = {tuple(sorted((i.name, bar))) for i in chosen for bar in i.bars if bar in names}
    for pair in sorted(clashes):
        yield Problem("barred_equipment", f"{listing(pair)} can't both be taken. Drop one.")
