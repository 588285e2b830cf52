"""The records of a download: portraits, then each roster, its games, and each game's events."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from app.heralds.team import HeraldsTeam
from app.play.events import Event
from app.play.report import Report
from app.play.setup import Setup

DOWNLOAD = "muster_download"
"""The name of the file's one list."""

Moment = Annotated[float, Field(ge=0, allow_inf_nan=False)]
"""Unix seconds."""


class DocumentRecord(BaseModel):
    changed_at: Moment | None = None
    deleted_at: Moment | None = None


class RosterRecord(DocumentRecord):
    type: Literal["roster"] = "roster"
    roster: dict[str, Any]
    sheet: dict[str, Any] | None = None
    """What a frozen link showed."""
    portraits: dict[str, str] = {}
    """The id of each operative's portrait, by the operative's id."""


class PortraitRecord(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    type: Literal["portrait"] = "portrait"
    id: Annotated[str, Field(max_length=40)]
    jpeg: bytes


class HeraldsRecord(DocumentRecord):
    type: Literal["heralds"] = "heralds"
    team: HeraldsTeam


class GameRecord(BaseModel):
    type: Literal["game"] = "game"
    started_at: Moment
    setup: Setup
    opponent: Report | None = None
    """The last report of one who joined."""


class EventRecord(BaseModel):
    type: Literal["event"] = "event"
    event: Event


class DamagedRecord(BaseModel):
    """A row that can't be read. Its text is there for a person to rescue."""

    type: Literal["damaged"] = "damaged"
    kind: str
    text: str


Record = PortraitRecord | RosterRecord | HeraldsRecord | GameRecord | EventRecord | DamagedRecord
RECORD: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="type")])
