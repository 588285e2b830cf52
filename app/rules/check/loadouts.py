"""An operative carries one of the loadouts on its datacard."""

from collections.abc import Iterator, Sequence

from app.rules.names import listing
from app.rules.roster import Member
from app.rules.verdict import Problem


def problems(squad: Sequence[Member]) -> Iterator[Problem]:
    for member in squad:
        operative, loadout = member.operative, member.recruit.weapons
        if loadout in operative.loadouts or operative.in_order(set(loadout)) in operative.loadouts:
            continue
        foreign = [operative.weapon_name(w) for w in loadout if w not in operative.weapon]
        if foreign:
            wrong = f"can't take {listing(foreign, 'or')}"
        elif chosen := operative.chosen(loadout):
            wrong = f"has {listing(chosen)}, which is not one of its loadouts"
        else:
            wrong = "has no loadout chosen"
        options = " / ".join(operative.options) or listing(
            map(operative.weapon_name, operative.weapon)
        )
        yield Problem("loadout", f"{member.title} {wrong}. Give it: {options}.", (member.position,))
