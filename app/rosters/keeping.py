"""A roster's life: create, copy, freeze, give a new link, delete and restore."""

import time
from dataclasses import replace

from sqlmodel import select, update

from app.rosters.owners import Owner, owns
from app.rosters.saved import SHEET, Saved, find, own_row
from app.rules.roster import MAX_NAME, Roster
from app.rules.sheet import resolve, without_kit
from app.storage.links import new_link
from app.storage.store import Store
from app.storage.tables import RosterRow

DAYS_IN_BIN = 30


def new_row(owner_id: int, roster: Roster, sheet: str | None = None) -> RosterRow:
    return RosterRow(
        link=new_link(),
        owner_id=owner_id,
        document=roster.model_dump_json(),
        sheet=sheet,
        changed_at=time.time(),
    )


def create(store: Store, owner: Owner, roster: Roster) -> Saved:
    row = new_row(owner.id, roster)
    with store.writing() as session:
        session.add(row)
    return find(store, row.link)


def copy(store: Store, owner: Owner, original: Saved) -> Saved:
    roster = original.seen_by(owner)
    name = f"{original.sheet.name} (copy)"
    if owns(owner, original) and len(name) <= MAX_NAME:
        roster = roster.but(name=name)
    return create(store, owner, roster)


def freeze(store: Store, owner: Owner | None, link: str) -> Saved:
    """A second link that never changes. Freezing the same roster again gives the same link."""
    with store.writing() as session:
        live = Saved.of(store, own_row(session.connection(), link, owner))
        fielded = tuple(recruit for recruit in live.roster.operatives if not recruit.benched)
        roster = live.roster.but(operatives=fielded, notes="")
        sheet = replace(resolve(live.team, roster), without_kit=without_kit(live.team, roster))
        row = new_row(live.owner_id, roster, live.frozen or SHEET.dump_json(sheet).decode())
        same = select(RosterRow).filter_by(
            owner_id=row.owner_id, document=row.document, sheet=row.sheet, deleted_at=None
        )
        row = session.exec(same).first() or row
        session.add(row)
    return find(store, row.link)


def mark(store: Store, owner: Owner | None, at: str, **columns: object) -> None:
    with store.writing() as session:
        row = own_row(session.connection(), at, owner, deleted_too=True)
        session.exec(update(RosterRow).filter_by(id=row.id).values(columns))


def replace_link(store: Store, owner: Owner | None, link: str) -> str:
    new = new_link()
    mark(store, owner, link, link=new)
    return new


def delete(store: Store, owner: Owner | None, link: str) -> None:
    mark(store, owner, link, deleted_at=time.time())
    empty_bin(store)


def restore(store: Store, owner: Owner | None, link: str) -> None:
    mark(store, owner, link, deleted_at=None)


def empty_bin(store: Store) -> None:
    expiry = time.time() - DAYS_IN_BIN * 24 * 3600
    with store.transaction() as connection:
        for table in RosterRow.metadata.sorted_tables:
            if "deleted_at" in table.c:
                connection.execute(table.delete().where(table.c.deleted_at < expiry))
