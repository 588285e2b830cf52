"""Finding stored rosters."""

import re
from dataclasses import dataclass
from functools import cached_property

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from app.rosters.owners import Owner
from app.rules.roster import Roster
from app.rules.sheet import Sheet, resolve, without_kit
from app.rules.team import Team
from app.storage.store import Store
from app.storage.tables import RosterRow

SHEET = TypeAdapter(Sheet)
LINK = re.compile(r"[0-9a-z]{1,40}")


class NotFound(LookupError):
    def __init__(self, what: str = "roster") -> None:
        super().__init__(
            f"There is no {what} at this link. It may be deleted, or its link replaced."
        )


class NotYours(PermissionError):
    def __init__(self, what: str = "roster") -> None:
        super().__init__(f"Only its owner can change this {what}.")


@dataclass(frozen=True)
class Saved:
    link: str
    owner_id: int
    revision: int
    changed_at: float
    deleted: bool
    team: Team
    roster: Roster
    frozen: str | None
    """The sheet as it was frozen, in JSON."""

    @classmethod
    def of(cls, store: Store, row: RosterRow) -> "Saved":
        roster = Roster.model_validate_json(row.document)
        return cls(
            link=row.link,
            owner_id=row.owner_id,
            revision=row.revision,
            changed_at=row.changed_at,
            deleted=row.deleted_at is not None,
            team=store.team(roster.team, roster.version),
            roster=roster,
            frozen=row.sheet,
        )

    @cached_property
    def sheet(self) -> Sheet:
        return SHEET.validate_json(self.frozen) if self.frozen else resolve(self.team, self.roster)

    @property
    def sheet_without_kit(self) -> Sheet:
        return self.sheet.without_kit or without_kit(self.team, self.roster)

    def belongs_to(self, owner: Owner | None) -> bool:
        return owner is not None and owner.id == self.owner_id

    def seen_by(self, owner: Owner | None) -> Roster:
        """A stranger's view has no `notes` field at all, so sending it back can't erase them."""
        if self.belongs_to(owner):
            return self.roster
        return Roster(**{field: value for field, value in self.roster if field != "notes"})


def row_at(session: Session, link: str, deleted_too: bool = False) -> RosterRow:
    query = select(RosterRow).filter_by(link=link)
    row = session.exec(query).first() if LINK.fullmatch(link) else None
    if not row or (row.deleted_at is not None and not deleted_too):
        raise NotFound
    return row


def own_row(
    session: Session, link: str, owner: Owner | None, deleted_too: bool = False
) -> RosterRow:
    row = row_at(session, link, deleted_too)
    if not owner or row.owner_id != owner.id:
        raise NotYours
    return row


def find(store: Store, link: str) -> Saved:
    with store.reading() as session:
        return Saved.of(store, row_at(session, link))


def owned_by(store: Store, owner: Owner | None) -> list[Saved]:
    """Last changed first, with frozen links and deleted rosters."""
    if not owner:
        return []
    query = (
        select(RosterRow).filter_by(owner_id=owner.id).order_by(col(RosterRow.changed_at).desc())
    )
    with store.reading() as session:
        return [Saved.of(store, row) for row in session.exec(query).all()]
