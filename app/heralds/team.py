"""A team as its player enters it. There are no unit lists to pick from."""

import math
import re
import secrets
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from app.rules.roster import MAX_NAME

TOOL_KIT_POINTS = 5
MAX_MODELS, MAX_WARGEAR, MAX_TRANSPORTS = 50, 8, 12
PROFILE = {"ws": "WS", "bs": "BS", "s": "S", "t": "T", "w": "W", "i": "I", "a": "A", "ld": "Ld"}
ROLES = {"leader": "Team Leader", "core": "Core", "special": "Special"}


def typed_save(save: object) -> object:
    return (save.strip().strip("+-–") or None) if isinstance(save, str) else save


Name = Annotated[str, Field(max_length=MAX_NAME)]
Points = Annotated[int, Field(ge=0, le=9999)]
Characteristic = Annotated[int, Field(ge=0, le=10)]
Armour = Annotated[int, Field(ge=0, le=20)]
Save = Annotated[Annotated[int, Field(ge=2, le=6)] | None, BeforeValidator(typed_save)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True)

    id: str = Field(default_factory=lambda: secrets.token_hex(3), pattern=r"^[a-z0-9]{1,20}$")
    name: Name = ""


class Wargear(Part):
    points: Points = 0
    grenade: bool = False
    """For a grenade whose name doesn't say so."""

    @property
    def one_use(self) -> bool:
        return self.grenade or bool(
            re.search(r"(?i)(grenade|bomb)s?\b(?![ -]*(launch|harness))", self.name)
        )


class Model(Part):
    """`count` models alike. `points` and wargear are for each one."""

    role: Literal["leader", "core", "special"] = "core"
    count: Annotated[int, Field(ge=1, le=100)] = 1
    points: Points = 0
    ws: Characteristic = 3
    bs: Characteristic = 3
    s: Characteristic = 3
    t: Characteristic = 3
    w: Characteristic = 1
    i: Characteristic = 3
    a: Characteristic = 1
    ld: Characteristic = 7
    sv: Save = None
    wargear: Annotated[list[Wargear], Field(max_length=MAX_WARGEAR)] = []

    @property
    def title(self) -> str:
        return self.name.strip() or f"{ROLES[self.role]} model"

    @property
    def each(self) -> int:
        return self.points + sum(item.points for item in self.wargear)

    @property
    def profile(self) -> dict[str, str]:
        figures = {label: str(getattr(self, field)) for field, label in PROFILE.items()}
        return figures | {"Sv": f"{self.sv}+" if self.sv else "-"}


class Transport(Part):
    """Points and armour include its upgrades, apart from a tool kit."""

    points: Points = 0
    front: Armour = 11
    side: Armour = 11
    rear: Armour = 10
    drop_pod: bool = False
    tool_kit: bool = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Transport"

    @property
    def profile(self) -> dict[str, str]:
        return {"Front": str(self.front), "Side": str(self.side), "Rear": str(self.rear)}

    @property
    def cost(self) -> int:
        return self.points + TOOL_KIT_POINTS * self.tool_kit

    @property
    def maintenance(self) -> int:
        """The rules give no rounding, so we round up."""
        return math.ceil(self.cost / 20)


class HeraldsTeam(Part):
    points_limit: Annotated[int, Field(ge=1, le=9999)] = 250
    models: Annotated[list[Model], Field(max_length=MAX_MODELS)] = []
    transports: Annotated[list[Transport], Field(max_length=MAX_TRANSPORTS)] = []

    @property
    def title(self) -> str:
        return self.name.strip() or "Heralds of Ruin team"

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)
