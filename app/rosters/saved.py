"""Finding stored rosters.

Every page view and edit passes through here, so the statements are built once and skip the ORM.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, select

from app.rosters.owners import Owner, owns
from app.rules.roster import Roster
from app.rules.sheet import Sheet, resolve, without_kit
from app.rules.team import Team
from app.storage.links import LINK, NotFound
from app.storage.store import STAMP, Catalogue, Store
from app.storage.tables import ROSTERS

SHEET = TypeAdapter(Sheet)
ROWS = select(ROSTERS, STAMP.scalar_subquery().label("stamp"))
AT_LINK = ROWS.where(ROSTERS.c.link == bindparam("link"))
TO_CHANGE = AT_LINK.with_for_update(of=ROSTERS)

Stored = Row[Any]
"""A roster's row, with the catalogue's stamp."""


class NotYours(PermissionError):
    def __init__(self, what: str = "roster") -> None:
        super().__init__(f"Only its owner can change this {what}.")


def tag(roster: "Stored | Saved") -> str:
    """Names one state of a roster. A revision alone comes round again after a restore."""
    return f"{roster.revision}-{int(roster.changed_at * 1_000_000):x}"


@dataclass(frozen=True)
class Saved:
    link: str
    owner_id: int
    revision: int
    changed_at: float
    deleted: bool
    catalogue: Catalogue
    roster: Roster
    frozen: str | None
    """The sheet as it was frozen, in JSON."""
    just_did: str = ""
    """The change that made it, if it comes straight from one."""

    @classmethod
    def of(cls, store: Store, row: Stored) -> "Saved":
        return cls(
            link=row.link,
            owner_id=row.owner_id,
            revision=row.revision,
            changed_at=row.changed_at,
            deleted=row.deleted_at is not None,
            catalogue=store.catalogue(row.stamp),
            roster=Roster.model_validate_json(row.document),
            frozen=row.sheet,
        )

    @property
    def team(self) -> Team:
        return self.catalogue.team(self.roster.team, self.roster.version)

    @cached_property
    def sheet(self) -> Sheet:
        return SHEET.validate_json(self.frozen) if self.frozen else resolve(self.team, self.roster)

    @property
    def sheet_without_kit(self) -> Sheet:
        return self.sheet.without_kit or without_kit(self.team, self.roster)

    def seen_by(self, owner: Owner | None) -> Roster:
        """A stranger's view has no `notes` field at all, so sending it back can't erase them."""
        if owns(owner, self):
            return self.roster
        return Roster(**{field: value for field, value in self.roster if field != "notes"})


def at(link: str) -> dict[str, str]:
    if not LINK.fullmatch(link):
        raise NotFound
    return {"link": link}


def row_at(store: Store, link: str) -> Stored:
    with store.engine.connect() as connection:
        row = connection.execute(AT_LINK, at(link)).first()
    if not row or row.deleted_at is not None:
        raise NotFound
    return row


def own_row(
    connection: Connection, link: str, owner: Owner | None, deleted_too: bool = False
) -> Stored:
    """The row, locked until the transaction ends."""
    row = connection.execute(TO_CHANGE, at(link)).first()
    if not row or (row.deleted_at is not None and not deleted_too):
        raise NotFound
    if not owns(owner, row):
        raise NotYours
    return row


def find(store: Store, link: str) -> Saved:
    return Saved.of(store, row_at(store, link))


def owned_by(store: Store, owner: Owner | None) -> list[Saved]:
    """Last changed first, with frozen links and deleted rosters."""
    if not owner:
        return []
    mine = ROWS.where(ROSTERS.c.owner_id == owner.id)
    with store.engine.connect() as connection:
        rows = connection.execute(mine.order_by(ROSTERS.c.changed_at.desc())).all()
    return [Saved.of(store, row) for row in rows]
