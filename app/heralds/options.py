"""Taking and dropping the priced options of a model or transport that came from a list."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from app.heralds import parts
from app.heralds.faction import Option, OptionGroup, Profile, UnitModel, load_faction
from app.heralds.listed import entry_of, groups_of
from app.heralds.team import GRENADE_NAME, HeraldsTeam, Model, Wargear
from app.rules.errors import Conflict, Refused

SAVES = ("sv", "invulnerable")


def set_option(
    team: HeraldsTeam, part_id: str, group_id: str, option_id: str, count: int, new_id: str
) -> tuple[HeraldsTeam, str]:
    part = parts.find(team.equipped, part_id, "model")
    entry = entry_of(part)
    found = find_option(entry, group_id, option_id) if entry else None
    if not found:
        raise Conflict(f"{part.title} has no such option. Add it as your own wargear.")
    group, option = found
    most = most_of(group, option)
    if count > most:
        raise Refused(f"{part.title} can have at most {most} of {option.name}.")
    is_more = count > part.taken(group_id, option_id)
    verb = "take" if is_more else "drop"
    if group.whole_team:
        for place, each in enumerate(team.equipped):
            its_id = parts.id_of_entry(new_id, place)
            team = parts.replace(team, with_option(each, group_id, option_id, count, its_id))
        return team, f"{verb} {option.name} for the team"

    label = f"{verb} {option.name} for {part.title}"
    if is_more and isinstance(part, Model) and splits_off(part, group, option):
        team, part = parts.split(team, part, new_id)
    return parts.replace(team, with_option(part, group_id, option_id, count, new_id)), label


def with_team_options(part: parts.Bearer, team: HeraldsTeam) -> parts.Bearer:
    """A model that joins a team takes the team's regiment or the like, at its own price."""
    for group in groups_of(part):
        held = [item for each in team.equipped for item in each.wargear if item.group == group.id]
        if group.whole_team and held:
            part = with_option(part, group.id, held[0].option, 1, part.id)
    return part


def with_option(
    part: parts.Bearer, group_id: str, option_id: str, count: int, new_id: str
) -> parts.Bearer:
    """The part with `count` of an option, or as it was if its list has no such option."""
    entry = entry_of(part)
    found = find_option(entry, group_id, option_id) if entry else None
    if not entry or not found or not part.source:
        return part
    group, option = found
    melee = melee_wargear(part.source.faction)
    more = count - part.taken(group_id, option_id)
    step = take if more > 0 else drop
    wargear = list(part.wargear)
    for _ in range(abs(more)):
        wargear = step(wargear, group, option, melee)
    wargear = exchange_replaced(wargear, part.wargear, entry, group)
    return refit(part, with_new_ids(wargear, part.wargear, new_id))


def most_of(group: OptionGroup, option: Option) -> int:
    return max(option.most, group.standard.count(option.name))


def splits_off(model: Model, group: OptionGroup, option: Option) -> bool:
    """An upgrade that not all of an entry's models may have goes to one of them."""
    is_upgrade = option.name not in group.standard
    return is_upgrade and group.models is not None and model.count > group.models


def find_option(
    entry: UnitModel, group_id: str, option_id: str
) -> tuple[OptionGroup, Option] | None:
    for group in entry.groups:
        if group.id == group_id:
            return next(((group, each) for each in group.options if each.id == option_id), None)
    return None


def option_item(group: OptionGroup, option: Option) -> Wargear:
    terms = {"points": option.points, "group": group.id, "option": option.id}
    return listed_item(option.name).model_copy(update=terms)


def listed_item(name: str) -> Wargear:
    """A list's grenades end in the word. A "Sky grenade pack" only throws them."""
    is_grenade = name.lower().rstrip("s").endswith(("grenade", "bomb"))
    return Wargear(name=name, reusable=bool(GRENADE_NAME.search(name)) and not is_grenade)


@cache
def melee_wargear(faction_id: str) -> set[str]:
    weapons = load_faction(faction_id).weapons
    return {name for name, profiles in weapons.items() if all(each.is_melee for each in profiles)}


def take(
    wargear: list[Wargear], group: OptionGroup, option: Option, melee: set[str]
) -> list[Wargear]:
    """In a full group something makes way: a sword for a sword, and standard wargear first."""
    held = [item for item in wargear if item.group == group.id]
    others = [item for item in held if item.option != option.id]
    new = option_item(group, option)
    if not group.most or len(held) < group.most or not others:
        return [*wargear, new]

    def reluctance(item: Wargear) -> tuple[bool, bool]:
        return (item.name in melee) != (option.name in melee), item.name not in group.standard

    leaving = min(others, key=reluctance)
    return [new if item is leaving else item for item in wargear]


def drop(
    wargear: list[Wargear], group: OptionGroup, option: Option, melee: set[str]
) -> list[Wargear]:
    """Where an upgrade took the place of standard wargear, that comes back."""
    held = Counter(item.option for item in wargear if item.group == group.id)
    standard = Counter(each.id for each in group.standard_options)
    missing = [each for each in group.standard_options if held[each.id] < standard[each.id]]
    is_upgrade = held[option.id] > standard[option.id]
    leaves_a_gap = bool(group.most) and held.total() <= standard.total()
    leaving = [item for item in wargear if (item.group, item.option) == (group.id, option.id)][-1]
    if not (is_upgrade and leaves_a_gap):
        return [item for item in wargear if item is not leaving]
    back = min(missing, key=lambda each: (each.name in melee) != (option.name in melee))
    return [option_item(group, back) if item is leaving else item for item in wargear]


def exchange_replaced(
    wargear: list[Wargear], before: Sequence[Wargear], entry: UnitModel, group: OptionGroup
) -> list[Wargear]:
    """What the group `replaces` goes with its first option, and comes back after its last."""
    had = any(item.group == group.id for item in before)
    has = any(item.group == group.id for item in wargear)
    replaced = [item for item in standard_items(entry) if item.name in group.replaces]
    if has and not had:
        for standard in replaced:
            gone = in_place_of(standard, wargear, entry)
            wargear = [item for item in wargear if item is not gone]
    elif had and not has:
        wargear = wargear + [item for item in replaced if not in_place_of(item, wargear, entry)]
    return wargear


def in_place_of(standard: Wargear, wargear: list[Wargear], entry: UnitModel) -> Wargear | None:
    """The standard item itself, or an upgrade that was taken instead of it."""
    same = [item for item in wargear if (item.group, item.name) == (standard.group, standard.name)]
    for group in entry.groups:
        if group.id == standard.group and group.most == len(group.standard):
            held = [item for item in wargear if item.group == group.id]
            same += [item for item in held if item.name not in group.standard]
    return same[0] if same else None


def standard_items(entry: UnitModel) -> list[Wargear]:
    items = [listed_item(name) for name in entry.wargear]
    for group in entry.groups:
        items += [option_item(group, option) for option in group.standard_options]
    return items


def with_new_ids(wargear: list[Wargear], before: Sequence[Wargear], new_id: str) -> list[Wargear]:
    return [
        item if item in before else item.model_copy(update={"id": f"{new_id}o{place}"})
        for place, item in enumerate(wargear)
    ]


def refit(part: parts.Bearer, wargear: Sequence[Wargear]) -> parts.Bearer:
    """The part with this wargear. Figures follow its options, but for those the player changed."""
    update: dict[str, object] = {"wargear": tuple(wargear)}
    if entry := entry_of(part):
        before = listed_figures(entry, part.wargear)
        for name, figure in listed_figures(entry, wargear).items():
            if name in type(part).model_fields and getattr(part, name) == before[name]:
                update[name] = figure
    return part.model_copy(update=update)


def listed_figures(entry: UnitModel, wargear: Sequence[Wargear]) -> dict[str, int | None]:
    """The list's profile for a model with this wargear. What it lacks is 0, or None for a save."""
    plain = (entry.profile or Profile()).model_dump()
    figures = dict(plain)
    for item in wargear:
        found = find_option(entry, item.group, item.option) if item.option else None
        if found and found[1].profile:
            given = found[1].profile.model_dump(exclude_none=True)
            figures |= {name: figure for name, figure in given.items() if figure != plain[name]}
    return {name: figure if name in SAVES else figure or 0 for name, figure in figures.items()}
