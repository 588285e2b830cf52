"""The edits that can be made to a team, and what each one does."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar

from pydantic import ValidationError

from app.heralds.team import (
    MAX_MODELS,
    MAX_TRANSPORTS,
    MAX_WARGEAR,
    ROLES,
    Frozen,
    HeraldsTeam,
    Model,
    ModelValues,
    Part,
    PartId,
    Role,
    TeamValues,
    Transport,
    TransportValues,
    Wargear,
    WargearValues,
)
from app.rules.errors import Conflict, Refused
from app.rules.names import listing
from app.rules.roster import MAX_NAME

Listed = TypeVar("Listed", bound=Part)
Changeable = TypeVar("Changeable", HeraldsTeam, Model, Wargear, Transport)
NUMBER_AT_END = re.compile(r" \d{1,3}$")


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


class AddTransport(Frozen):
    type: Literal["add_transport"] = "add_transport"


class Duplicate(Frozen):
    """Puts a copy of a model or transport after it, under a name of its own."""

    type: Literal["duplicate"] = "duplicate"
    part: PartId


class Remove(Frozen):
    """Takes out a model, an item of wargear or a transport, if it is still there."""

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
    match edit:
        case ChangeTeam():
            return change(team, edit)
        case ChangeModel():
            model, label = change(find(team.models, edit.part, "model"), edit)
            return with_model(team, model), label
        case ChangeWargear():
            return change_wargear(team, edit)
        case ChangeTransport():
            transport, label = change(find(team.transports, edit.part, "transport"), edit)
            transports = replaced(team.transports, transport)
            return team.model_copy(update={"transports": transports}), label
        case AddModel():
            model = Model(id=new_id, role=edit.role)
            models = added(team.models, model, MAX_MODELS, "kinds of model")
            return team.model_copy(update={"models": models}), f"add {ROLES[edit.role]} model"
        case AddWargear():
            model = find(team.models, edit.model, "model")
            wargear = added(model.wargear, Wargear(id=new_id), MAX_WARGEAR, "items on a model")
            return with_wargear(team, model, wargear), f"add wargear to {model.title}"
        case AddTransport():
            transports = added(team.transports, Transport(id=new_id), MAX_TRANSPORTS, "transports")
            return team.model_copy(update={"transports": transports}), "add a transport"
        case Duplicate():
            return duplicate(team, edit.part, new_id)
        case Remove():
            return remove(team, edit.part)


def change(part: Changeable, edit: Change) -> tuple[Changeable, str]:
    given = edit.given()
    labels = [part.label(field) for field in given if given[field] != getattr(part, field)]
    label = f"change {listing(labels)} of {part.title}" if labels else ""
    return part.model_copy(update=given), label


def change_wargear(team: HeraldsTeam, edit: ChangeWargear) -> tuple[HeraldsTeam, str]:
    for model in team.models:
        for item in model.wargear:
            if item.id == edit.part:
                changed, label = change_item(item, edit)
                return with_wargear(team, model, replaced(model.wargear, changed)), label
    raise Conflict("That wargear has been removed.")


def change_item(item: Wargear, edit: ChangeWargear) -> tuple[Wargear, str]:
    """A form with no JavaScript sends its tick untouched too. Then a new name decides."""
    changed, label = change(item.model_copy(update={"grenade": item.one_use}), edit)
    if changed.grenade == item.one_use:
        return changed.model_copy(update={"grenade": item.grenade}), label
    return changed.model_copy(update={"reusable": not changed.grenade}), label


def duplicate(team: HeraldsTeam, part_id: str, new_id: str) -> tuple[HeraldsTeam, str]:
    for transport in team.transports:
        if transport.id == part_id:
            name = numbered(transport.title, team.transports)
            twin = transport.model_copy(update={"id": new_id, "name": name})
            transports = added(team.transports, twin, MAX_TRANSPORTS, "transports", transport)
            label = f"duplicate {transport.title}"
            return team.model_copy(update={"transports": transports}), label
    model = find(team.models, part_id, "model")
    wargear = tuple(
        item.model_copy(update={"id": f"{new_id}w{place}"})
        for place, item in enumerate(model.wargear)
    )
    name = numbered(model.title, team.models)
    copy = model.model_copy(update={"id": new_id, "name": name, "wargear": wargear})
    models = added(team.models, copy, MAX_MODELS, "kinds of model", model)
    return team.model_copy(update={"models": models}), f"duplicate {model.title}"


def numbered(name: str, others: Sequence[Model | Transport]) -> str:
    """The name, or if it is taken, the first of "Scout 2", "Scout 3" and so on that is free."""
    taken = {other.title for other in others}
    stem, number = NUMBER_AT_END.sub("", name), 1
    while name in taken:
        number += 1
        ending = f" {number}"
        name = stem[: MAX_NAME - len(ending)].rstrip() + ending
    return name


def remove(team: HeraldsTeam, part_id: str) -> tuple[HeraldsTeam, str]:
    for model in team.models:
        if model.id == part_id:
            models = without(team.models, model)
            return team.model_copy(update={"models": models}), f"remove {model.title}"
        for item in model.wargear:
            if item.id == part_id:
                wargear = without(model.wargear, item)
                return with_wargear(team, model, wargear), f"remove {item.title}"
    for transport in team.transports:
        if transport.id == part_id:
            transports = without(team.transports, transport)
            return team.model_copy(update={"transports": transports}), f"remove {transport.title}"
    return team, ""


def with_model(team: HeraldsTeam, model: Model) -> HeraldsTeam:
    return team.model_copy(update={"models": replaced(team.models, model)})


def with_wargear(team: HeraldsTeam, model: Model, wargear: tuple[Wargear, ...]) -> HeraldsTeam:
    return with_model(team, model.model_copy(update={"wargear": wargear}))


def find(parts: tuple[Listed, ...], part_id: str, kind: str) -> Listed:
    for part in parts:
        if part.id == part_id:
            return part
    raise Conflict(f"That {kind} has been removed.")


def added(
    parts: tuple[Listed, ...], new: Listed, most: int, kinds: str, after: Listed | None = None
) -> tuple[Listed, ...]:
    if len(parts) >= most:
        raise Refused(f"There is room for {most} {kinds}.")
    place = parts.index(after) + 1 if after else len(parts)
    return (*parts[:place], new, *parts[place:])


def replaced(parts: tuple[Listed, ...], new: Listed) -> tuple[Listed, ...]:
    return tuple(new if part.id == new.id else part for part in parts)


def without(parts: tuple[Listed, ...], gone: Listed) -> tuple[Listed, ...]:
    return tuple(part for part in parts if part is not gone)
