"""Taking and dropping the priced options of a model or transport that came from a list."""

from collections.abc import Sequence

from app.heralds import parts
from app.heralds.faction import Option, OptionGroup, Profile, UnitModel, load_faction
from app.heralds.listed import entry_of
from app.heralds.team import HeraldsTeam, Model, Wargear
from app.rules.errors import Conflict, Refused

SAVES = ("sv", "invulnerable")


def set_option(
    team: HeraldsTeam, part_id: str, group_id: str, option_id: str, count: int, new_id: str
) -> tuple[HeraldsTeam, str]:
    part = parts.find(team.equipped, part_id, "model")
    entry = entry_of(part)
    found = find_option(entry, group_id, option_id) if entry else None
    if not entry or not found or not part.source:
        raise Conflict(f"{part.title} has no such option. Add it as your own wargear.")
    group, option = found
    if count > option.most:
        raise Refused(f"{part.title} can take {option.name} up to ×{option.most}.")
    more = count - part.taken(group_id, option_id)
    label = f"{'take' if more > 0 else 'drop'} {option.name} for {part.title}"
    melee = melee_wargear(part.source.faction)

    is_upgrade = more > 0 and option.name not in group.standard
    if is_upgrade and isinstance(part, Model) and group.models and part.count > group.models:
        team, part = parts.split(team, part, new_id)

    wargear = list(part.wargear)
    for _ in range(abs(more)):
        step = take if more > 0 else drop
        wargear = step(wargear, group, option, melee)
    wargear = exchange_replaced(wargear, part.wargear, entry, group)
    return parts.replace(team, refit(part, with_new_ids(wargear, part.wargear, new_id))), label


def find_option(
    entry: UnitModel, group_id: str, option_id: str
) -> tuple[OptionGroup, Option] | None:
    for group in entry.groups:
        if group.id == group_id:
            return next(((group, each) for each in group.options if each.id == option_id), None)
    return None


def option_item(group: OptionGroup, option: Option) -> Wargear:
    return Wargear(name=option.name, points=option.points, group=group.id, option=option.id)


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
    """If dropping an upgrade leaves the group short, the standard wargear comes back."""
    held = [item for item in wargear if item.group == group.id]
    leaving = [item for item in held if item.option == option.id][-1]
    missing = group.standard_options
    for item in held:
        same = [standard for standard in missing if standard.id == item.option]
        if same:
            missing.remove(same[0])
    is_short = len(held) <= max(group.least, len(group.standard) if group.most else 0)
    was_standard = sum(item.option == option.id for item in held) <= group.standard.count(
        option.name
    )
    if was_standard or not is_short or not missing:
        return [item for item in wargear if item is not leaving]
    back = min(missing, key=lambda standard: (standard.name in melee) != (option.name in melee))
    return [option_item(group, back) if item is leaving else item for item in wargear]


def exchange_replaced(
    wargear: list[Wargear], before: Sequence[Wargear], entry: UnitModel, group: OptionGroup
) -> list[Wargear]:
    """What the group `replaces` goes with its first option, and comes back after its last."""
    had = any(item.group == group.id for item in before)
    has = any(item.group == group.id for item in wargear)
    if has and not had:
        return [
            item for item in wargear if item.group == group.id or item.name not in group.replaces
        ]
    if had and not has:
        names = {item.name for item in wargear}
        back = [item for item in standard_items(entry) if item.name in group.replaces]
        emptied = {item.group for item in back} - {item.group for item in wargear if item.group}
        return wargear + [item for item in back if item.name not in names and item.group in emptied]
    return wargear


def standard_items(entry: UnitModel) -> list[Wargear]:
    items = [Wargear(name=name) for name in entry.wargear]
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
