"""The editor's form. Each field is named by a part's id and a field of it: "3fa9c1.points"."""

from collections.abc import Iterator, Mapping

from pydantic import ValidationError

from app.heralds.team import (
    MAX_MODELS,
    MAX_TRANSPORTS,
    MAX_WARGEAR,
    ROLES,
    HeraldsTeam,
    Model,
    Part,
    Transport,
    Wargear,
)
from app.rules.errors import Refused

NOT_TYPED = {"id", "models", "transports", "wargear"}


def parts(team: HeraldsTeam) -> Iterator[Part]:
    yield from (team, *team.models, *team.transports)
    yield from (item for model in team.models for item in model.wargear)


def fill_in(team: HeraldsTeam, form: Mapping[str, str], only: str | None) -> dict[str, str]:
    """Takes the good values, and returns a message for each bad one.

    With `only`, that one field is taken, so that a tab which is out of date overwrites nothing.
    """
    mistakes = {}
    for part in parts(team):
        for field in type(part).model_fields.keys() - NOT_TYPED:
            if (name := f"{part.id}.{field}") in form:
                try:
                    setattr(part if only in (None, name) else part.model_copy(), field, form[name])
                except ValidationError:
                    mistakes[name] = expected(part, field)
    return mistakes


def expected(part: Part, field: str) -> str:
    schema = type(part).model_json_schema()["properties"][field]
    if "maxLength" in schema:
        return f"At most {schema['maxLength']} characters."
    if "minimum" in schema:
        return f"A whole number, {schema['minimum']} to {schema['maximum']:,}."
    return "2+ to 6+, or - for none." if field == "sv" else "Pick one of the options."


def act(team: HeraldsTeam, action: str) -> None:
    match action.split():
        case ["add", "transport"]:
            room(len(team.transports), MAX_TRANSPORTS, "transports")
            team.transports.append(Transport())
        case ["add", role] if role in ROLES:
            room(len(team.models), MAX_MODELS, "kinds of model")
            team.models.append(Model.model_validate({"role": role}))
        case ["equip", model_id]:
            for model in team.models:
                if model.id == model_id:
                    room(len(model.wargear), MAX_WARGEAR, "items on a model")
                    model.wargear.append(Wargear())
        case ["remove", part_id]:
            team.models = [model for model in team.models if model.id != part_id]
            team.transports = [
                transport for transport in team.transports if transport.id != part_id
            ]
            for model in team.models:
                model.wargear = [item for item in model.wargear if item.id != part_id]


def room(have: int, most: int, what: str) -> None:
    if have >= most:
        raise Refused(f"There is room for {most} {what}.")
