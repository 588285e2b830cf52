"""What an edit brings with it: options that become compulsory, and prices that change.

Only what the edit itself changed is followed, so stored figures and the player's own stay.
"""

from app.heralds import parts
from app.heralds.listed import entry_of, names_in, options_of
from app.heralds.options import find_option, with_option
from app.heralds.team import Equipped, HeraldsTeam, Wargear
from app.heralds.terms import number_held, numbers_due, price_of


def with_consequences(team: HeraldsTeam, before: HeraldsTeam, new_id: str) -> HeraldsTeam:
    names, names_before = names_in(team), names_in(before)
    parts_before = {part.id: part for part in before.equipped}
    for place, part in enumerate(team.equipped):
        was = parts_before.get(part.id)
        due_before = numbers_due(was, names_before) if was else {}
        changed = with_due(part, numbers_due(part, names), due_before, f"{new_id}c{place}")
        team = parts.replace(team, repriced(changed, was, names, names_before))
    return team


def with_due(
    part: parts.Bearer, due: dict[str, int], due_before: dict[str, int], new_id: str
) -> parts.Bearer:
    """An option comes when it falls due, and goes when it no longer is."""
    if due == due_before:
        return part
    for group, option in options_of(part):
        if due.get(option.name) != due_before.get(option.name):
            typed = number_held(part, option.name) - part.taken(group.id, option.id)
            count = max(due.get(option.name, 0) - typed, 0)
            part = with_option(part, group.id, option.id, min(count, option.most), new_id)
    return part


def repriced(
    part: parts.Bearer, was: Equipped | None, names: frozenset[str], names_before: frozenset[str]
) -> parts.Bearer:
    entry = entry_of(part)
    old_items = {item.id for item in was.wargear} if was else set()

    def at_team_price(item: Wargear) -> Wargear:
        found = find_option(entry, item.group, item.option) if entry else None
        if not found or not found[1].points_with:
            return item
        _, option = found
        listed = price_of(option, names_before) if item.id in old_items else option.points
        if item.points != listed:
            return item
        return item.model_copy(update={"points": price_of(option, names)})

    return part.model_copy(update={"wargear": tuple(map(at_team_price, part.wargear))})
