"""Copying a unit from a faction's list into a team."""

from app.heralds import parts
from app.heralds.faction import Profile, Unit, UnitModel, load_faction
from app.heralds.options import listed_figures, standard_items, with_team_options
from app.heralds.team import HeraldsTeam, Model, Source, Transport, Wargear
from app.rules.errors import Refused


def add_unit(
    team: HeraldsTeam, faction_id: str | None, unit_id: str, new_id: str
) -> tuple[HeraldsTeam, str]:
    if not faction_id:
        raise Refused("Choose a faction first.")
    unit = load_faction(faction_id).unit(unit_id)
    if unit.role == "leader" or len(team.models) == 1:
        team = without_blank_leader(team)
    squad = parts.id_of_squad(new_id) if is_squad(unit) else None
    for place, entry in enumerate(unit.models):
        part_id = parts.id_of_entry(new_id, place)
        wargear = standard_wargear(entry, part_id)
        values = {
            "id": part_id,
            "name": entry.name,
            "points": entry.points or 0,
            "wargear": wargear,
            "source": Source(faction=faction_id, unit=unit_id, model=place),
        }
        figures = listed_figures(entry, wargear)
        part: Model | Transport
        if unit.role == "transport":
            values["drop_pod"] = "drop pod" in unit.name.lower()
            part = Transport.model_validate(values | own(Transport, figures))
        else:
            values |= {"role": unit.role, "count": entry.count, "squad": squad}
            part = Model.model_validate(values | own(Model, figures))
        team = parts.add(team, with_team_options(part, team))
    return team, f"add {unit.name}"


def is_squad(unit: Unit) -> bool:
    return unit.size > 1 or any(entry.most for entry in unit.models)


def own(kind: type[Model | Transport], figures: dict[str, int | None]) -> dict[str, int | None]:
    return {name: figures[name] for name in Profile.model_fields if name in kind.model_fields}


def standard_wargear(entry: UnitModel, part_id: str) -> tuple[Wargear, ...]:
    items = standard_items(entry)
    return tuple(
        item.model_copy(update={"id": f"{part_id}w{place}"}) for place, item in enumerate(items)
    )


def without_blank_leader(team: HeraldsTeam) -> HeraldsTeam:
    """A leader in which nothing at all was entered, as a team starts with, makes way."""
    untouched = [model for model in team.models if model == Model(id=model.id, role="leader")]
    return parts.remove(team, untouched)
