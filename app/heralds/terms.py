"""An option's terms that depend on the rest of a team: its price, its needs, and who must take it.

`team_names` is always what `names_in` gives for the team.
"""

from collections.abc import Iterator

from app.heralds.faction import Option, OptionGroup
from app.heralds.listed import (
    entry_of,
    has_any,
    known_faction,
    names_in,
    names_on,
    options_of,
)
from app.heralds.team import Equipped, HeraldsTeam
from app.heralds.verdict import HeraldsProblem, problem_with
from app.rules.names import key, listing
from app.rules.verdict import Problem, some


def price_of(option: Option, team_names: frozenset[str]) -> int:
    changed = [points for name, points in option.points_with.items() if key(name) in team_names]
    return min(changed, default=option.points)


def numbers_due(part: Equipped, team_names: frozenset[str]) -> dict[str, int]:
    """How many it must have of each option that isn't the player's choice, by the option's name."""
    compelled = [name for name, cause in compulsory_for(part).items() if key(cause) in team_names]
    due = {}
    for _, option in options_of(part):
        if option.name in compelled:
            due[option.name] = 1
        elif option.one_for_each and has_what_it_needs(part, option):
            due[option.name] = sum(number_held(part, name) for name in option.one_for_each)
    return due


def compulsory_for(part: Equipped) -> dict[str, str]:
    faction = known_faction(part.source.faction) if part.source else None
    return faction.compulsory if faction else {}


def number_held(part: Equipped, name: str) -> int:
    """Wargear goes by its name, so an item that was typed counts too."""
    return names_on(part).count(key(name))


def has_what_it_needs(part: Equipped, option: Option) -> bool:
    return not option.needs or has_any(names_on(part), option.needs)


def option_problems(team: HeraldsTeam) -> Iterator[HeraldsProblem]:
    team_names = names_in(team)
    for part in team.equipped:
        due = numbers_due(part, team_names)
        for group, option in options_of(part):
            has_needs = option.needs or option.team_needs
            if has_needs and part.taken(group.id, option.id):
                for message in unmet_needs(part, option, team_names):
                    yield problem_with(team, [part], "option", message)
            if option.name in due and (short := due[option.name] - number_held(part, option.name)):
                message = wrong_number(part, group, option, short)
                yield problem_with(team, [part], "option", message)


def unmet_needs(part: Equipped, option: Option, team_names: frozenset[str]) -> Iterator[str]:
    has = f"{part.title} has {option.name}, which"
    if not has_what_it_needs(part, option):
        needs = listing(option.needs, "or")
        if can_have_any(part, option.needs):
            yield f"{has} needs {needs}. Take that too, or drop {option.name}."
        else:
            yield f"{has} is only for the {needs}. Drop it."
    if option.team_needs and not has_any(team_names, option.team_needs):
        needs = listing(option.team_needs, "or")
        yield f"{has} needs {needs} in the team. Choose that, or drop {option.name}."


def can_have_any(part: Equipped, names: tuple[str, ...]) -> bool:
    entry = entry_of(part)
    offered = [option.name for _, option in options_of(part)]
    return any(name in names for name in (*offered, *(entry.wargear if entry else ())))


def wrong_number(part: Equipped, group: OptionGroup, option: Option, short: int) -> str:
    rule = f"one {option.name} for each {listing(option.one_for_each, 'or')}"
    if cause := compulsory_for(part).get(option.name):
        rule = f"one {option.name} in a team of {cause}"
    remedy = f"Take {some(short)}" if short > 0 else f"Drop {some(-short)}"
    return f"{part.title} must have {rule}. {remedy} under {group.name}."


def discount_reminders(team: HeraldsTeam) -> Iterator[Problem]:
    """A stored price stands, since the player may have typed it."""
    team_names = names_in(team)
    for part in team.equipped:
        for group, option in options_of(part):
            if not option.points_with:
                continue
            price = price_of(option, team_names)
            held = [each for each in part.wargear if each.option == option.id]
            if price < option.points and any(item.points == option.points for item in held):
                message = (
                    f"{part.title} pays {option.points} for {option.name}, which costs this team "
                    f"{price}. Drop it under {group.name}, and take it again."
                )
                yield Problem("discount", message)
