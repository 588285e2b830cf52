"""What all parts of a team pack have in common."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from app.rules.names import key, slug

Words = Annotated[str, Field(min_length=1)]
Month = Annotated[str, Field(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$")]


class PackPart(BaseModel):
    """Rules are loaded once and shared, so they compare by identity and make cheap cache keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, validate_by_name=True
    )

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


class Named(PackPart):
    name: Words
    id: str = Field(default_factory=lambda data: slug(data.get("name", "")), pattern=r"^[\w-]+$")
    """What rosters store. It comes from the name; give the old one when correcting a name."""
    aliases: tuple[Words, ...] = ()
    """Other names that players or other builders use."""


N = TypeVar("N", bound=Named)


def index(things: Iterable[N]) -> dict[str, N]:
    """Things by the `key` of each of their names."""
    by_key = {}
    for thing in things:
        for name in (*thing.aliases, thing.name, thing.id):
            by_key[key(name)] = thing
    return by_key
