"""The edits that can be made to a team, and what each one does."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import Field, ValidationError

from app.heralds import parts
from app.heralds.consequences import with_consequences
from app.heralds.faction import load_faction
from app.heralds.listed import unit_name
from app.heralds.options import refit, set_option
from app.heralds.team import (
    MAX_WARGEAR,
    ROLES,
    Frozen,
    HeraldsTeam,
    ListId,
    Model,
    ModelValues,
    PartId,
    Role,
    TeamValues,
    Transport,
    TransportValues,
    Wargear,
    WargearValues,
)
from app.heralds.units import add_unit
from app.rules.errors import Conflict, Refused
from app.rules.names import listing

Changeable = TypeVar("Changeable", HeraldsTeam, Model, Wargear, Transport)


class Change(Frozen):
    """Sets the values that it was given, and leaves the others as they are."""

    def given(self) -> dict[str, object]:
        return self.model_dump(exclude_unset=True, exclude={"type", "part"})


class ChangeTeam(Change, TeamValues):
    type: Literal["change_team"] = "change_team"


class ChangeModel(Change, ModelValues):
    type: Literal["change_model"] = "change_model"
    part: PartId


class ChangeWargear(Change, WargearValues):
    type: Literal["change_wargear"] = "change_wargear"
    part: PartId


class ChangeTransport(Change, TransportValues):
    type: Literal["change_transport"] = "change_transport"
    part: PartId


class AddModel(Frozen):
    type: Literal["add_model"] = "add_model"
    role: Role


class AddWargear(Frozen):
    type: Literal["add_wargear"] = "add_wargear"
    model: PartId
    """Or a transport."""


class AddTransport(Frozen):
    type: Literal["add_transport"] = "add_transport"


class AddUnit(Frozen):
    """Adds a model, a whole squad or a transport from a faction's list, by default the team's."""

    type: Literal["add_unit"] = "add_unit"
    unit: ListId
    faction: ListId | None = None


class SetOption(Frozen):
    """Gives a model or transport `count` of an option from its list. A count of 0 drops it."""

    type: Literal["set_option"] = "set_option"
    part: PartId
    group: ListId
    option: ListId
    count: Annotated[int, Field(ge=0, le=MAX_WARGEAR)] = 1


class Split(Frozen):
    """Makes one of several models alike an entry of its own, so that it can be armed apart."""

    type: Literal["split"] = "split"
    part: PartId


class Duplicate(Frozen):
    """Copies a model or transport under a name of its own. Any of a squad copies the squad."""

    type: Literal["duplicate"] = "duplicate"
    part: PartId


class Remove(Frozen):
    """Takes out a model, an item, a transport or (by a model's `squad`) a whole squad."""

    type: Literal["remove"] = "remove"
    part: PartId


Edit = (
    ChangeTeam
    | ChangeModel
    | ChangeWargear
    | ChangeTransport
    | AddModel
    | AddWargear
    | AddTransport
    | AddUnit
    | SetOption
    | Split
    | Duplicate
    | Remove
)
TYPED_VALUES: dict[str, type[Frozen]] = {
    "change_team": TeamValues,
    "change_model": ModelValues,
    "change_wargear": WargearValues,
    "change_transport": TransportValues,
}


class BadValues(Refused):
    """`mistakes` has a sentence for each field whose value can't be taken."""

    def __init__(self, mistakes: dict[str, str]) -> None:
        super().__init__(" ".join(mistakes.values()))
        self.mistakes = mistakes


def check_values(sent: Mapping[str, object]) -> None:
    """Refuses what a player mistyped, in the words of the editor."""
    values = TYPED_VALUES.get(str(sent.get("type")))
    if not values:
        return
    fields = values.model_fields
    try:
        values.model_validate({name: sent[name] for name in fields if name in sent})
    except ValidationError as error:
        mistakes = {}
        for mistake in error.errors():
            name = str(mistake["loc"][0])
            mistakes[name] = f"{fields[name].title} takes {fields[name].description}."
        raise BadValues(mistakes) from None


def apply(team: HeraldsTeam, edit: Edit, new_id: str) -> tuple[HeraldsTeam, str]:
    """The team after an edit, and the edit's label for Undo. What it adds is given `new_id`."""
    changed, label = carry_out(team, edit, new_id)
    changed = with_consequences(changed, team, new_id)
    parts.require_room(changed)
    return changed, label


def carry_out(team: HeraldsTeam, edit: Edit, new_id: str) -> tuple[HeraldsTeam, str]:
    match edit:
        case ChangeTeam():
            if edit.faction and edit.faction != team.faction:
                load_faction(edit.faction)  # It refuses one that doesn't exist.
            return change(team, edit)
        case ChangeModel():
            model, label = change(parts.find(team.models, edit.part, "model"), edit)
            return parts.replace(team, model), label
        case ChangeWargear():
            return change_wargear(team, edit)
        case ChangeTransport():
            transport, label = change(parts.find(team.transports, edit.part, "transport"), edit)
            return parts.replace(team, transport), label
        case AddModel():
            model = Model(id=new_id, role=edit.role)
            return parts.add(team, model), f"add {ROLES[edit.role]} model"
        case AddWargear():
            bearer = parts.find(team.equipped, edit.model, "model")
            bearer = bearer.model_copy(update={"wargear": (*bearer.wargear, Wargear(id=new_id))})
            return parts.replace(team, bearer), f"add wargear to {bearer.title}"
        case AddTransport():
            return parts.add(team, Transport(id=new_id)), "add a transport"
        case AddUnit():
            return add_unit(team, edit.faction or team.faction, edit.unit, new_id)
        case SetOption():
            return set_option(team, edit.part, edit.group, edit.option, edit.count, new_id)
        case Duplicate():
            return duplicate(team, edit.part, new_id)
        case Split():
            model = parts.find(team.models, edit.part, "model")
            return parts.split(team, model, new_id)[0], f"split one from {model.title}"
        case Remove():
            return remove(team, edit.part)


def change(part: Changeable, edit: Change) -> tuple[Changeable, str]:
    given = edit.given()
    labels = [part.label(field) for field in given if given[field] != getattr(part, field)]
    label = f"change {listing(labels)} of {part.title}" if labels else ""
    return part.model_copy(update=given), label


def change_wargear(team: HeraldsTeam, edit: ChangeWargear) -> tuple[HeraldsTeam, str]:
    for bearer in team.equipped:
        for item in bearer.wargear:
            if item.id == edit.part:
                changed, label = change_item(item, edit)
                wargear = parts.replaced(bearer.wargear, changed)
                return parts.replace(team, bearer.model_copy(update={"wargear": wargear})), label
    raise Conflict("That wargear has been removed.")


def change_item(item: Wargear, edit: ChangeWargear) -> tuple[Wargear, str]:
    """A form with no JavaScript sends its tick untouched too. Then a new name decides."""
    changed, label = change(item.model_copy(update={"grenade": item.one_use}), edit)
    if changed.grenade == item.one_use:
        return changed.model_copy(update={"grenade": item.grenade}), label
    return changed.model_copy(update={"reusable": not changed.grenade}), label


def duplicate(team: HeraldsTeam, part_id: str, new_id: str) -> tuple[HeraldsTeam, str]:
    squad = team.squad(part_id)
    if not squad:
        original = parts.find(team.equipped, part_id, "model")
        if isinstance(original, Transport) or not original.squad:
            copy = parts.copy_of(original, new_id)
            return parts.add(team, copy, after=original), f"duplicate {original.title}"
        squad = team.squad(original.squad)
    for place, model in enumerate(squad):
        copy = parts.copy_of(model, parts.id_of_entry(new_id, place))
        team = parts.add(team, copy.model_copy(update={"squad": parts.id_of_squad(new_id)}))
    return team, f"duplicate {unit_name(squad[0])}"


def remove(team: HeraldsTeam, part_id: str) -> tuple[HeraldsTeam, str]:
    if squad := team.squad(part_id):
        return parts.remove(team, squad), f"remove {unit_name(squad[0])}"
    for part in team.equipped:
        if part.id == part_id:
            return parts.remove(team, [part]), f"remove {part.title}"
        for item in part.wargear:
            if item.id == part_id:
                wargear = [other for other in part.wargear if other is not item]
                return parts.replace(team, refit(part, wargear)), f"remove {item.title}"
    return team, ""
