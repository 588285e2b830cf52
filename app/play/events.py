"""The things that can happen in a game. They are stored, so a new field needs a default.

The game's page sends events that state the result wanted ("wounds are 3"), since its screen may be
behind the server. The steps ("one wound fewer") are for API callers, and for CP.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Name = Annotated[str, Field(max_length=100)]
Number = Annotated[int, Field(ge=-999, le=999)]
Op = Literal["crit", "tac", "kill"]
ScoredOp = Literal["crit", "tac"]
"""The ops whose VP are entered. The kill op's follow from casualties."""
Whose = Literal["mine", "theirs"]
CardName = Literal["re-roll", "1", "2", "3"]
CounterName = Literal[
    "cp",
    "crit",
    "tac",
    "kills",
    "kills_correction",
    "enemies",
    "enemies_correction",
    "enemy_grade",
    "enemy_vp",
]


class BaseEvent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,100}$")]
    """Chosen by the caller, so that an event sent twice is applied once."""
    says: Annotated[str, Field(max_length=300)] | None = None
    """The caller's own words for it, which are stored with it."""


class TurningPointEvent(BaseEvent):
    turning_point: Number | None = None
    """The turning point that it was meant for. In any other it is refused."""


class UsePloy(TurningPointEvent):
    type: Literal["use_ploy"]
    ploy: Name
    free: bool = False
    """A rule that depends on the table makes this use cost 0CP."""


class SetWounds(BaseEvent):
    type: Literal["set_wounds"]
    operative: Number
    wounds: Number


class ChangeWounds(BaseEvent):
    type: Literal["change_wounds"]
    operative: Number
    by: Number


class SetOperative(TurningPointEvent):
    type: Literal["set_operative"]
    operative: Number
    order: Literal["conceal", "engage"] | None = None
    engaged: bool | None = None
    """The order as a switch: true for Engage, and false for Conceal."""
    ready: bool | None = None
    ignores_injury: bool | None = None


class Become(BaseEvent):
    type: Literal["become"]
    operative: Number
    into: Name | None = None
    """The type wanted. Without it, the operative becomes whatever comes next."""


class Tick(BaseEvent):
    type: Literal["tick", "untick"]
    rule: Name


class SetUses(TurningPointEvent):
    type: Literal["set_uses"]
    rule: Name
    used: Number | bool
    """How many of its uses are spent. True is one."""


class SetToken(TurningPointEvent):
    type: Literal["set_token"]
    side: Whose = "mine"
    operative: Number
    token: Name
    count: Number | bool
    """How many the operative holds. True is one."""
    after: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """The game's `token_clock` as the caller saw it. It overrules what the opponent set by then."""


class SetTeamCounter(TurningPointEvent):
    type: Literal["set_team_counter"]
    counter: Name
    count: Number | bool


class OpeningRoll(BaseEvent):
    type: Literal["roll"]
    rule: Name
    result: Number


class Count(BaseEvent):
    type: Literal["count"]
    what: CounterName
    by: Number


class SetCount(BaseEvent):
    type: Literal["set_count"]
    what: CounterName
    value: Number


class PickOps(BaseEvent):
    type: Literal["pick_ops"]
    tac_op: Name | None = None
    primary_op: Op | None = None
    crit_op: Name | None = None
    enemy_primary_op: Op | None = None
    """It counts until the opponent reveals their own."""


class Score(BaseEvent):
    type: Literal["score"]
    op: ScoredOp
    turning_point: Annotated[int, Field(ge=1, le=4)]
    vp: Annotated[int, Field(ge=0, le=999)]
    """All that the op scored in that turning point."""
    whose: Whose = "mine"
    override: bool = False
    """Allow more than the op's cap for that turning point."""


class SetInitiativeCard(BaseEvent):
    type: Literal["set_initiative_card"]
    card: CardName
    holder: Whose | None = None
    played: bool | None = None


class Reveal(BaseEvent):
    type: Literal["reveal_tac_op"]


class NextTurningPoint(BaseEvent):
    type: Literal["next_turning_point"]
    initiative: bool
    to: Number | None = None
    """The turning point that starts. It is refused unless it is the next one."""


class Finish(BaseEvent):
    type: Literal["finish"]
    primary_op: Op | None = None
    """For a player who hadn't entered theirs."""


class Undo(BaseEvent):
    type: Literal["undo"]
    of: Name | None = None
    """The id of the event to take back. It is refused if another is the last."""


Event = Annotated[
    UsePloy
    | SetWounds
    | ChangeWounds
    | SetOperative
    | Become
    | Tick
    | SetUses
    | SetToken
    | SetTeamCounter
    | OpeningRoll
    | Count
    | SetCount
    | PickOps
    | Score
    | SetInitiativeCard
    | Reveal
    | NextTurningPoint
    | Finish
    | Undo,
    Field(discriminator="type"),
]
EVENT: TypeAdapter[Event] = TypeAdapter(Event)
