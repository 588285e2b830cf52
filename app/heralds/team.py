"""A team, in plain values that its player typed or copied from a faction's list.

Each kind of part has a class of the values that are typed for it, which its edit shares. A value's
title is its label in the editor, and its description says what it takes.
"""

import math
import re
import secrets
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo

from app.heralds.saves import Saves, read_saves
from app.rules.roster import MAX_NAME

TOOL_KIT_POINTS = 5
POINTS_PER_REQUISITION = 20
MAX_MODELS, MAX_TRANSPORTS = 50, 12
MAX_WARGEAR, MAX_TEAM_WARGEAR = 30, 400
ROLES = {"leader": "Team Leader", "core": "Core", "special": "Special"}
# "Frag grenades" and "Melta bomb", but not "Grenade launcher" or "Grenade harness".
GRENADE_NAME = re.compile(r"(grenade|bomb)s?\b(?![ -]*(launch|harness))", re.IGNORECASE)


def new_part_id() -> str:
    return secrets.token_hex(4)


def whole_number(least: int, most: int) -> FieldInfo:
    return FieldInfo(ge=least, le=most, description=f"a whole number from {least} to {most:,}")


def zero_if_empty(typed: object) -> object:
    return 0 if isinstance(typed, str) and not typed.strip() else typed


def none_if_empty(typed: object) -> object:
    return None if typed == "" else typed


PartId = Annotated[str, Field(pattern=r"^[a-z0-9]{1,20}$")]
ListId = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=MAX_NAME, description=f"at most {MAX_NAME} characters")]
Role = Annotated[
    Literal["leader", "core", "special"], Field(description="Team Leader, Core or Special")
]
Points = Annotated[int, whole_number(0, 9999), BeforeValidator(zero_if_empty)]
Characteristic = Annotated[int, whole_number(0, 10)]
Armour = Annotated[int, whole_number(0, 20)]
Tick = Annotated[bool, Field(description="true or false")]
Save = Annotated[int, Field(ge=2, le=6)] | None


class Frozen(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def label(cls, field: str) -> str:
        return cls.model_fields[field].title or field


class Part(Frozen):
    """A team, or anything in one that an edit can point to."""

    id: PartId = Field(default_factory=new_part_id)


class Source(Frozen):
    """Where in a faction's list a model or transport came from. The list may since have changed."""

    faction: ListId
    unit: ListId
    model: Annotated[int, Field(ge=0, le=MAX_MODELS)] = 0
    """Its position among the unit's kinds of model."""


class WargearValues(Frozen):
    name: Name = Field("", title="Wargear")
    points: Points = Field(0, title="Points")
    grenade: Tick = Field(False, title="One use only")
    """In an edit, the state wanted for `one_use`. When stored, one use whatever the name."""


class Wargear(WargearValues, Part):
    reusable: bool = False
    """Not one use only, though it is named like a grenade."""
    group: ListId = ""
    option: ListId = ""
    """With `group`, the option of its bearer's list that this is."""

    @property
    def title(self) -> str:
        return self.name.strip() or "Wargear"

    @property
    def one_use(self) -> bool:
        named_as_grenade = bool(GRENADE_NAME.search(self.name))
        return self.grenade or (named_as_grenade and not self.reusable)


class Equipped(Part):
    """What a model and a transport have in common."""

    wargear: Annotated[tuple[Wargear, ...], Field(max_length=MAX_WARGEAR)] = ()
    source: Source | None = None

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def wargear_points(self) -> int:
        return sum(item.points for item in self.wargear)

    def taken(self, group_id: str, option_id: str) -> int:
        return sum((item.group, item.option) == (group_id, option_id) for item in self.wargear)


class ModelValues(Frozen):
    name: Name = Field("", title="Name")
    role: Role = Field("core", title="Role")
    count: Annotated[int, whole_number(1, 100)] = Field(1, title="Count")
    points: Points = Field(0, title="Points each")
    ws: Characteristic = Field(3, title="WS")
    bs: Characteristic = Field(3, title="BS")
    s: Characteristic = Field(3, title="S")
    t: Characteristic = Field(3, title="T")
    w: Characteristic = Field(1, title="W")
    i: Characteristic = Field(3, title="I")
    a: Characteristic = Field(1, title="A")
    ld: Characteristic = Field(7, title="Ld")
    sv: Save = Field(
        None, title="Sv", description="a save such as 3+, 5++ or 3+/5++, or - for none"
    )
    invulnerable: Save = Field(None, title="Invulnerable save", description="2 to 6")
    front: Armour = Field(0, title="Front")
    side: Armour = Field(0, title="Side")
    rear: Armour = Field(0, title="Rear")
    hp: Characteristic = Field(0, title="HP")

    @model_validator(mode="before")
    @classmethod
    def split_saves(cls, values: object) -> object:
        """Text in `sv` gives both saves. Text that can't be read stays, for `sv` to refuse."""
        if not isinstance(values, dict) or not isinstance(values.get("sv"), str):
            return values
        saves = read_saves(values["sv"])
        if not saves:
            return values
        invulnerable = saves.invulnerable or values.get("invulnerable")
        return values | {"sv": saves.armour, "invulnerable": invulnerable}


class Model(ModelValues, Equipped):
    """`count` models alike. `points` and wargear are for each one."""

    roles: ClassVar = ROLES

    squad: PartId | None = None
    """Shared by the entries that were bought together as one squad."""

    @property
    def is_vehicle(self) -> bool:
        """A walker, say. It has armour and Hull Points in place of T and W."""
        return bool(self.front or self.side or self.rear)

    @property
    def characteristics(self) -> tuple[str, ...]:
        if self.is_vehicle:
            return ("ws", "bs", "s", "front", "side", "rear", "i", "a", "hp", "ld")
        return ("ws", "bs", "s", "t", "w", "i", "a", "ld")

    @property
    def title(self) -> str:
        return self.name.strip() or f"{ROLES[self.role]} model"

    @property
    def cost_each(self) -> int:
        return self.points + self.wargear_points

    @property
    def cost(self) -> int:
        return self.cost_each * self.count

    @property
    def save(self) -> str:
        return str(Saves(self.sv, self.invulnerable))

    @property
    def is_blank(self) -> bool:
        return not (self.name.strip() or self.points or self.wargear)

    @property
    def profile(self) -> dict[str, str]:
        """A figure that a faction's list lacks is stored as 0, and reads as a dash."""
        zero = "-" if self.source else "0"
        figures = {
            self.label(name): str(getattr(self, name) or zero) for name in self.characteristics
        }
        figures["Sv"] = self.save
        if self.is_vehicle:
            return {label: figure for label, figure in figures.items() if figure != "-"}
        return figures

    @property
    def miniatures(self) -> list[str]:
        """A name for each of the `count`, by which it is ticked as a casualty."""
        return [f"{self.id}.{number}" for number in range(self.count)]


class TransportValues(Frozen):
    name: Name = Field("", title="Name")
    points: Points = Field(0, title="Points")
    front: Armour = Field(11, title="Front")
    side: Armour = Field(11, title="Side")
    rear: Armour = Field(10, title="Rear")
    bs: Characteristic = Field(0, title="BS")
    hp: Characteristic = Field(0, title="HP")
    capacity: Annotated[int, whole_number(0, 100)] = Field(0, title="Seats")
    drop_pod: Tick = Field(False, title="Drop pod")
    tool_kit: Tick = Field(False, title=f"Tool kit (+{TOOL_KIT_POINTS} points)")


class Transport(TransportValues, Equipped):
    """Armour includes its upgrades. Points include those that aren't wargear or a tool kit."""

    characteristics: ClassVar = ("bs", "front", "side", "rear", "hp", "capacity")

    @property
    def title(self) -> str:
        return self.name.strip() or "Transport"

    @property
    def profile(self) -> dict[str, str]:
        """Its armour, and whichever other figures it has been given."""
        armour = ("front", "side", "rear")
        shown = [name for name in self.characteristics if name in armour or getattr(self, name)]
        return {self.label(name): str(getattr(self, name)) for name in shown}

    @property
    def cost(self) -> int:
        return self.points + self.wargear_points + TOOL_KIT_POINTS * self.tool_kit

    @property
    def maintenance(self) -> int:
        """The rules give no rounding, so we round up."""
        return math.ceil(self.cost / POINTS_PER_REQUISITION)


class TeamValues(Frozen):
    name: Name = Field("", title="Team name")
    points_limit: Annotated[int, whole_number(1, 9999)] = Field(250, title="Points limit")
    faction: Annotated[ListId | None, BeforeValidator(none_if_empty)] = Field(
        None, title="Faction", description="one of the factions"
    )


class HeraldsTeam(TeamValues, Part):
    models: Annotated[tuple[Model, ...], Field(max_length=MAX_MODELS)] = ()
    transports: Annotated[tuple[Transport, ...], Field(max_length=MAX_TRANSPORTS)] = ()

    @model_validator(mode="after")
    def limit_wargear(self) -> Self:
        if self.wargear_count > MAX_TEAM_WARGEAR:
            raise ValueError(f"A team has room for {MAX_TEAM_WARGEAR} items of wargear")
        return self

    @property
    def equipped(self) -> tuple[Model | Transport, ...]:
        return (*self.models, *self.transports)

    @property
    def wargear_count(self) -> int:
        return sum(len(part.wargear) for part in self.equipped)

    def squad(self, squad_id: str) -> tuple[Model, ...]:
        return tuple(model for model in self.models if model.squad == squad_id)

    @property
    def title(self) -> str:
        return self.name.strip() or "Heralds of Ruin team"

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def cost(self) -> int:
        models = sum(model.cost for model in self.models)
        return models + sum(transport.cost for transport in self.transports)
