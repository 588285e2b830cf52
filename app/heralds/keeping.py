"""Stored teams. They have the same owners, and the same kind of link, as rosters."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlmodel import Session, col, select

from app.heralds.team import HeraldsTeam
from app.rosters.changing import with_tap
from app.rosters.keeping import empty_bin
from app.rosters.owners import Owner, owns
from app.rosters.saved import NotYours
from app.storage.links import NotFound, linked, new_link
from app.storage.store import Store
from app.storage.tables import HeraldsRow

UNDO_DEPTH = 30


@dataclass(frozen=True)
class Kept:
    link: str
    owner_id: int
    changed_at: float
    undoable: bool
    team: HeraldsTeam

    @classmethod
    def of(cls, row: HeraldsRow) -> "Kept":
        team = HeraldsTeam.model_validate_json(row.document)
        return cls(row.link, row.owner_id, row.changed_at, bool(row.earlier), team)


def create(store: Store, owner: Owner, team: HeraldsTeam) -> str:
    row = HeraldsRow(
        link=new_link(), owner_id=owner.id, document=team.model_dump_json(), changed_at=time.time()
    )
    with store.writing() as session:
        session.add(row)
    return row.link


def present(row: HeraldsRow) -> HeraldsRow:
    if row.deleted_at is not None:
        raise NotFound("team")
    return row


def own_row(session: Session, link: str, owner: Owner | None) -> HeraldsRow:
    row = linked(session, HeraldsRow, link, "team", locked=True)
    if not owns(owner, row):
        raise NotYours("team")
    return row


def find(store: Store, link: str) -> Kept:
    with store.reading() as session:
        return Kept.of(present(linked(session, HeraldsRow, link, "team")))


def owned_by(store: Store, owner: Owner | None, deleted: bool = False) -> list[Kept]:
    """Those in use or those in the bin, last changed first."""
    if not owner:
        return []
    mine = (
        select(HeraldsRow).filter_by(owner_id=owner.id).order_by(col(HeraldsRow.changed_at).desc())
    )
    with store.reading() as session:
        return [Kept.of(row) for row in session.exec(mine) if bool(row.deleted_at) == deleted]


def change(
    store: Store, owner: Owner | None, link: str, how: Callable[[HeraldsTeam], None], tap: str
) -> Kept:
    """`how` changes the team in place. A `tap` that is sent again is applied once."""
    with store.writing() as session:
        row = present(own_row(session, link, owner))
        if tap not in row.recent_taps.split():
            team = Kept.of(row).team
            how(team)
            if team != Kept.of(row).team:
                write(row, [*history(row), team.model_dump_json()], tap)
        return Kept.of(row)


def undo(store: Store, owner: Owner | None, link: str, tap: str) -> Kept:
    with store.writing() as session:
        row = present(own_row(session, link, owner))
        if row.earlier and tap not in row.recent_taps.split():
            write(row, history(row)[:-1], tap)
        return Kept.of(row)


def history(row: HeraldsRow) -> list[str]:
    """Its documents, with the present one last."""
    return [*(row.earlier.split("\n") if row.earlier else ()), row.document]


def write(row: HeraldsRow, documents: list[str], tap: str) -> None:
    row.earlier, row.document = "\n".join(documents[:-1][-UNDO_DEPTH:]), documents[-1]
    row.changed_at, row.recent_taps = time.time(), with_tap(row.recent_taps, tap)


def replace_link(store: Store, owner: Owner | None, link: str) -> str:
    with store.writing() as session:
        row = present(own_row(session, link, owner))
        row.link = new_link()
    return row.link


def delete(store: Store, owner: Owner | None, link: str) -> None:
    with store.writing() as session:
        own_row(session, link, owner).deleted_at = time.time()
    empty_bin(store)


def restore(store: Store, owner: Owner | None, link: str) -> None:
    with store.writing() as session:
        own_row(session, link, owner).deleted_at = None
