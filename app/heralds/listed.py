"""What a faction's list says about a team's parts.

A team outlives any change to the lists, so whatever is no longer there is None, or empty.
"""

from collections.abc import Collection, Iterable

from app.heralds.faction import (
    Faction,
    Option,
    OptionGroup,
    Unit,
    UnitModel,
    Weapon,
    faction_names,
    load_faction,
)
from app.heralds.team import Equipped, HeraldsTeam
from app.rules.names import key


def known_faction(faction_id: str | None) -> Faction | None:
    return load_faction(faction_id) if faction_id and faction_id in faction_names() else None


def unit_of(part: Equipped) -> Unit | None:
    faction = known_faction(part.source.faction) if part.source else None
    if not part.source or not faction:
        return None
    wanted = key(part.source.unit)
    return next((unit for unit in faction.units if key(unit.name) == wanted), None)


def unit_name(part: Equipped) -> str:
    unit = unit_of(part)
    return unit.name if unit else part.title


def entry_of(part: Equipped) -> UnitModel | None:
    unit = unit_of(part)
    if not unit or not part.source or part.source.model >= len(unit.models):
        return None
    return unit.models[part.source.model]


def groups_of(part: Equipped) -> tuple[OptionGroup, ...]:
    """The options to offer it. `part.taken` says how many of each it has."""
    entry = entry_of(part)
    return entry.groups if entry else ()


def options_of(part: Equipped) -> list[tuple[OptionGroup, Option]]:
    return [(group, option) for group in groups_of(part) for option in group.options]


def names_on(part: Equipped) -> list[str]:
    """The keys of its unit and of each item. A model that was typed goes by its given name."""
    return [key(unit_name(part)), *(key(item.option or item.name) for item in part.wargear)]


def names_in(team: HeraldsTeam) -> frozenset[str]:
    return frozenset(name for part in team.equipped for name in names_on(part))


def has_any(held: Collection[str], names: Iterable[str]) -> bool:
    return any(key(name) in held for name in names)


def weapons_of(part: Equipped, team: HeraldsTeam) -> list[Weapon]:
    """Profiles go by the wargear's name, so an item that was typed has them too."""
    faction = known_faction(part.source.faction if part.source else team.faction)
    if not faction:
        return []
    weapons: list[Weapon] = []
    for item in part.wargear:
        weapons += faction.weapons.get(item.name) or faction.weapons_by_key.get(key(item.name), ())
    return list(dict.fromkeys(weapons))
