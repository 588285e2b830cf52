"""The tables. Documents are JSON in text columns, which every database stores unchanged."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "ix": "ix_%(column_0_label)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}


class Numbered(SQLModel):
    id: int = Field(default=None, primary_key=True)


class FactionRow(Numbered, table=True):
    """One team at one rules version. `rest` is what has no column or table of its own."""

    __tablename__ = "faction"
    __table_args__ = (UniqueConstraint("slug", "version"),)

    slug: str
    version: str
    name: str
    heading: str
    aliases: str
    digest: str
    rest: str


class FactionPart(Numbered):
    faction_id: int = Field(foreign_key="faction.id", ondelete="CASCADE", index=True)
    slug: str
    name: str
    rest: str


class OperativeRow(FactionPart, table=True):
    __tablename__ = "operative"

    apl: int
    move: int
    save: int
    wounds: int


class PloyRow(FactionPart, table=True):
    __tablename__ = "ploy"

    text: str


class EquipmentRow(FactionPart, table=True):
    __tablename__ = "equipment"

    text: str


class WeaponRow(Numbered, table=True):
    """One profile of an operative's weapon."""

    __tablename__ = "weapon"

    operative_id: int = Field(foreign_key="operative.id", ondelete="CASCADE", index=True)
    weapon: str
    name: str
    melee: bool
    attacks: int
    hit: int
    normal_damage: int
    critical_damage: int
    rules: str


class StampRow(Numbered, table=True):
    """One row, which changes whenever a pack is loaded. It tells each worker to read teams anew."""

    __tablename__ = "packs_stamp"

    stamp: str


class OwnerRow(Numbered, table=True):
    __tablename__ = "owner"


class KeyRow(SQLModel, table=True):
    """The hash of a key. An owner has several once two devices have pooled their rosters."""

    __tablename__ = "owner_key"

    digest: str = Field(primary_key=True)
    owner_id: int = Field(foreign_key="owner.id", ondelete="CASCADE", index=True)


class DocumentRow(Numbered, table=True):
    """A roster or a Heralds team. A roster with a `sheet` is frozen. Times are Unix seconds."""

    __tablename__ = "document"
    __table_args__ = (UniqueConstraint("link", name="uq_roster_link"),)

    kind: str
    link: str
    owner_id: int = Field(foreign_key="owner.id", ondelete="CASCADE", index=True)
    revision: int = 1
    body: str
    sheet: str | None = None
    changed_at: float
    deleted_at: float | None = Field(default=None, index=True)


class StepRow(Numbered, table=True):
    """A change that can be undone, with the document's body as it was before."""

    __tablename__ = "step"

    document_id: int = Field(foreign_key="document.id", ondelete="CASCADE", index=True)
    tap_id: str
    label: str
    body: str


class TapRow(Numbered, table=True):
    """A tap that has been applied, and is ignored if it comes again."""

    __tablename__ = "tap"
    __table_args__ = (UniqueConstraint("document_id", "tap_id"),)

    document_id: int = Field(foreign_key="document.id", ondelete="CASCADE", index=True)
    tap_id: str


class PortraitRow(SQLModel, table=True):
    """A photo of a model. Rosters, their steps and games name it by `id` within their JSON."""

    __tablename__ = "portrait"

    id: str = Field(primary_key=True)
    owner_id: int = Field(foreign_key="owner.id", ondelete="CASCADE", index=True)
    jpeg: bytes


class FormTokenRow(Numbered, table=True):
    """A form that has done its work, and where its answer led."""

    __tablename__ = "form_token"

    digest: str = Field(index=True)
    owner_id: int = Field(foreign_key="owner.id", ondelete="CASCADE", index=True)
    made_owner: bool
    location: str
    used_at: float = Field(index=True)


class GameRow(Numbered, table=True):
    __tablename__ = "game"

    link: str = Field(unique=True)
    roster_id: int = Field(foreign_key="document.id", ondelete="CASCADE", index=True)
    setup: str
    started_at: float
    ending: str | None = None
    """Its `Ending`, while it is finished and against a known team."""


class EventRow(Numbered, table=True):
    __tablename__ = "event"

    game_id: int = Field(foreign_key="game.id", ondelete="CASCADE", index=True)
    body: str


class MatchRow(Numbered, table=True):
    """One game's side of a match. Each of the opponent's taps leaves their report here.

    `their_link` is no foreign key, so deleting a game, by any route, touches no other's row.
    """

    __tablename__ = "match"

    game_id: int = Field(foreign_key="game.id", ondelete="CASCADE", unique=True)
    invitation: str | None = Field(default=None, unique=True)
    """It stays once it is taken, so that a latecomer is told so."""
    their_link: str | None = Field(default=None, unique=True)
    their_report: str | None = None
    revision: int = 1


KEYS = SQLModel.metadata.tables["owner_key"]
DOCUMENTS = SQLModel.metadata.tables["document"]
STEPS = SQLModel.metadata.tables["step"]
TAPS = SQLModel.metadata.tables["tap"]
PORTRAITS = SQLModel.metadata.tables["portrait"]
GAMES = SQLModel.metadata.tables["game"]
EVENTS = SQLModel.metadata.tables["event"]
MATCHES = SQLModel.metadata.tables["match"]
