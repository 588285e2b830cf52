"""Stored teams. They have the same owners, and the same kind of link, as rosters."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlmodel import Session, col, select

from app.heralds.team import HeraldsTeam
from app.rosters.changing import with_tap
from app.rosters.owners import Owner, owns
from app.rosters.saved import NotYours
from app.storage.links import linked, new_link
from app.storage.store import Store
from app.storage.tables import HeraldsRow


@dataclass(frozen=True)
class Kept:
    link: str
    owner_id: int
    changed_at: float
    team: HeraldsTeam

    @classmethod
    def of(cls, row: HeraldsRow) -> "Kept":
        return cls(
            row.link, row.owner_id, row.changed_at, HeraldsTeam.model_validate_json(row.document)
        )


def create(store: Store, owner: Owner, team: HeraldsTeam) -> str:
    row = HeraldsRow(
        link=new_link(), owner_id=owner.id, document=team.model_dump_json(), changed_at=time.time()
    )
    with store.writing() as session:
        session.add(row)
    return row.link


def own_row(session: Session, link: str, owner: Owner | None) -> HeraldsRow:
    row = linked(session, HeraldsRow, link, "team", locked=True)
    if not owns(owner, row):
        raise NotYours("team")
    return row


def find(store: Store, link: str) -> Kept:
    with store.reading() as session:
        return Kept.of(linked(session, HeraldsRow, link, "team"))


def owned_by(store: Store, owner: Owner | None) -> list[Kept]:
    if not owner:
        return []
    mine = (
        select(HeraldsRow).filter_by(owner_id=owner.id).order_by(col(HeraldsRow.changed_at).desc())
    )
    with store.reading() as session:
        return list(map(Kept.of, session.exec(mine)))


@contextmanager
def changing(
    store: Store, owner: Owner | None, link: str, tap: str
) -> Iterator[tuple[HeraldsTeam, bool]]:
    """The team to change in place, and whether this `tap` has been applied already."""
    with store.writing() as session:
        row = own_row(session, link, owner)
        team = Kept.of(row).team
        yield team, tap in row.recent_taps.split()
        row.document, row.changed_at = team.model_dump_json(), time.time()
        row.recent_taps = with_tap(row.recent_taps, tap)


def replace_link(store: Store, owner: Owner | None, link: str) -> str:
    with store.writing() as session:
        row = own_row(session, link, owner)
        row.link = new_link()
    return row.link


def delete(store: Store, owner: Owner | None, link: str) -> None:
    with store.writing() as session:
        session.delete(own_row(session, link, owner))
