"""An operative carries one of the loadouts on its datacard."""

from collections.abc import Iterator, Sequence

from app.rules.names import listing
from app.rules.operative import Loadout, Operative
from app.rules.roster import Member
from app.rules.verdict import Problem, short_remedy


def problems(squad: Sequence[Member]) -> Iterator[Problem]:
    for member in squad:
        operative, loadout = member.operative, member.recruit.weapons
        if loadout in operative.loadouts or operative.in_order(set(loadout)) in operative.loadouts:
            continue
        message = f"{member.title} {fault(operative, loadout)}. Give it: {allowed(operative)}."
        specific = f"Choose a loadout for the {operative.name.upper()}."
        remedy = short_remedy(specific, "Give each operative one of its loadouts.")
        yield Problem("loadout", message, (member.position,), remedy=remedy)


def fault(operative: Operative, loadout: Loadout) -> str:
    foreign = [weapon for weapon in loadout if weapon not in operative.weapon]
    if foreign:
        return f"can't take {listing(map(operative.weapon_name, foreign), 'or')}"
    if chosen := operative.chosen(loadout):
        return f"has {listing(chosen)}, which is not one of its loadouts"
    return "has no loadout chosen"


def allowed(operative: Operative) -> str:
    return " / ".join(operative.options) or listing(map(operative.weapon_name, operative.weapon))
