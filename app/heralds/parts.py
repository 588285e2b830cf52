"""Finding, adding, replacing and removing a team's models and transports."""

import re
from collections.abc import Collection, Sequence
from typing import TypeVar

from app.heralds.team import (
    MAX_MODELS,
    MAX_TEAM_WARGEAR,
    MAX_TRANSPORTS,
    MAX_WARGEAR,
    Equipped,
    HeraldsTeam,
    Model,
    Part,
    Transport,
)
from app.rules.errors import Conflict, Refused
from app.rules.roster import MAX_NAME

AnyPart = TypeVar("AnyPart", bound=Part)
Bearer = TypeVar("Bearer", bound=Equipped)
NUMBER_AT_END = re.compile(r" \d{1,3}$")


def find(parts: Sequence[AnyPart], part_id: str, kind: str) -> AnyPart:
    for part in parts:
        if part.id == part_id:
            return part
    raise Conflict(f"That {kind} has been removed.")


def add(team: HeraldsTeam, new: Model | Transport, after: Part | None = None) -> HeraldsTeam:
    """A copy is numbered, and so is anything else that comes with a name that is taken."""
    if new.name:
        taken = {part.title for part in team.equipped}
        new = new.model_copy(update={"name": numbered(new.name, taken)})
    field = "models" if isinstance(new, Model) else "transports"
    parts = list(getattr(team, field))
    parts.insert(parts.index(after) + 1 if after else len(parts), new)
    return team.model_copy(update={field: tuple(parts)})


def numbered(name: str, taken: Collection[str]) -> str:
    """The name, or if it is taken, the first of "Scout 2", "Scout 3" and so on that is free."""
    stem, number = NUMBER_AT_END.sub("", name), 1
    while name in taken:
        number += 1
        ending = f" {number}"
        name = stem[: MAX_NAME - len(ending)].rstrip() + ending
    return name


def replace(team: HeraldsTeam, new: Model | Transport) -> HeraldsTeam:
    if isinstance(new, Model):
        return team.model_copy(update={"models": replaced(team.models, new)})
    return team.model_copy(update={"transports": replaced(team.transports, new)})


def replaced(parts: Sequence[AnyPart], new: AnyPart) -> tuple[AnyPart, ...]:
    return tuple(new if part.id == new.id else part for part in parts)


def remove(team: HeraldsTeam, gone: Collection[Part]) -> HeraldsTeam:
    models = tuple(model for model in team.models if model not in gone)
    transports = tuple(transport for transport in team.transports if transport not in gone)
    return team.model_copy(update={"models": models, "transports": transports})


def copy_of(part: Bearer, new_id: str) -> Bearer:
    wargear = tuple(
        item.model_copy(update={"id": f"{new_id}w{place}"})
        for place, item in enumerate(part.wargear)
    )
    return part.model_copy(update={"id": new_id, "name": part.title, "wargear": wargear})


def split(team: HeraldsTeam, model: Model, new_id: str) -> tuple[HeraldsTeam, Model]:
    """The team with one of the entry's models as an entry of its own, and that entry."""
    if model.count == 1:
        return team, model
    rest = model.model_copy(update={"count": model.count - 1})
    one = copy_of(model, new_id).model_copy(update={"count": 1})
    team = add(replace(team, rest), one, after=rest)
    return team, find(team.models, new_id, "model")


def id_of_entry(new_id: str, place: int) -> str:
    """An edit has one new id. The first entry that it adds gets that, and the page opens there."""
    return f"{new_id}m{place}" if place else new_id


def id_of_squad(new_id: str) -> str:
    return f"{new_id}s"


def require_room(team: HeraldsTeam) -> None:
    longest_list = max((len(part.wargear) for part in team.equipped), default=0)
    for count, most, kinds in (
        (len(team.models), MAX_MODELS, "kinds of model"),
        (len(team.transports), MAX_TRANSPORTS, "transports"),
        (longest_list, MAX_WARGEAR, "items on a model"),
        (team.wargear_count, MAX_TEAM_WARGEAR, "items of wargear in a team"),
    ):
        if count > most:
            raise Refused(f"There is room for {most} {kinds}.")
