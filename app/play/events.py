"""The things that can happen in a game. They are stored, so a new field needs a default."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Name = Annotated[str, Field(max_length=100)]
Number = Annotated[int, Field(ge=-999, le=999)]
Op = Literal["crit", "tac", "kill"]


class Happening(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,100}$")]
    """Chosen by the caller, so that an event sent twice is applied once."""
    says: Annotated[str, Field(max_length=300)] | None = None
    """What the owner's page calls it when it is undone."""


class UsePloy(Happening):
    type: Literal["use_ploy"]
    ploy: Name
    free: bool = False
    """A rule that depends on the table makes this use cost 0CP."""


class SetWounds(Happening):
    type: Literal["set_wounds"]
    operative: Number
    wounds: Number


class ChangeWounds(Happening):
    type: Literal["change_wounds"]
    operative: Number
    by: Number


class SetOperative(Happening):
    type: Literal["set_operative"]
    operative: Number
    order: Literal["conceal", "engage"] | None = None
    ready: bool | None = None
    ignores_injury: bool | None = None


class Become(Happening):
    type: Literal["become"]
    operative: Number


class Tick(Happening):
    type: Literal["tick", "untick"]
    rule: Name


class OpeningRoll(Happening):
    type: Literal["roll"]
    rule: Name
    result: Number


class Count(Happening):
    type: Literal["count"]
    what: Literal["cp", "crit", "tac", "kills", "enemies", "enemy_grade", "enemy_vp"]
    by: Number


class PickOps(Happening):
    type: Literal["pick_ops"]
    tac_op: Name | None = None
    primary_op: Op | None = None


class Reveal(Happening):
    type: Literal["reveal_tac_op"]


class NextTurningPoint(Happening):
    type: Literal["next_turning_point"]
    initiative: bool


class Finish(Happening):
    type: Literal["finish"]


class Undo(Happening):
    type: Literal["undo"]


Event = Annotated[
    UsePloy
    | SetWounds
    | ChangeWounds
    | SetOperative
    | Become
    | Tick
    | OpeningRoll
    | Count
    | PickOps
    | Reveal
    | NextTurningPoint
    | Finish
    | Undo,
    Field(discriminator="type"),
]
EVENT: TypeAdapter[Event] = TypeAdapter(Event)
