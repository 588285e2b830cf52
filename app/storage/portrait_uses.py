"""Which portraits are in use. One is, while a document, step or game of its owner names it.

Removing the others races with nothing. A portrait is stored in the transaction that first names it,
and each later use is copied from a roster whose lock is held. So one that is unused stays unused.
A game against a share link names that roster's portraits too, but does without those that are gone.
"""

import re
from collections.abc import Mapping

from sqlalchemy import Connection, Integer, bindparam, literal, select, union_all

from app.storage.database import Database
from app.storage.tables import DOCUMENTS, GAMES, PORTRAITS, STEPS

NAMING = re.compile(r'"portrait":"((?:[^"\\]|\\.)+)"')
"""The field of a `Recruit` or a `Datacard`, in stored JSON, when it isn't empty."""

OWNER_ID = bindparam("owner_id", type_=Integer)
OWNED = DOCUMENTS.c.owner_id == OWNER_ID
# One statement sees one moment, even if another owner takes these rows over meanwhile.
PORTRAITS_AND_USES = union_all(
    select(literal("portrait"), PORTRAITS.c.id).where(PORTRAITS.c.owner_id == OWNER_ID),
    select(literal("use"), DOCUMENTS.c.body).where(OWNED),
    select(literal("use"), DOCUMENTS.c.sheet).where(OWNED),
    select(literal("use"), STEPS.c.body).join(DOCUMENTS).where(OWNED),
    select(literal("use"), GAMES.c.setup).join(DOCUMENTS).where(OWNED),
).execution_options(yield_per=100)
REMOVE = PORTRAITS.delete().where(PORTRAITS.c.id == bindparam("portrait"))


def named_in(stored_json: str | None) -> set[str]:
    return set(NAMING.findall(stored_json or ""))


def renamed(stored_json: str, new_ids: Mapping[str, str]) -> str:
    """It names these portraits by their new ids, and no other at all."""
    return NAMING.sub(lambda named: f'"portrait":"{new_ids.get(named[1], "")}"', stored_json)


def unused(connection: Connection, owner_id: int) -> set[str]:
    stored: set[str] = set()
    used: set[str] = set()
    for kind, text in connection.execute(PORTRAITS_AND_USES, {"owner_id": owner_id}):
        if kind == "portrait":
            stored.add(text)
        else:
            used |= named_in(text)
    return stored - used


def remove(connection: Connection, portraits: set[str]) -> None:
    for portrait in sorted(portraits):  # In one order, so that two hosts can't deadlock.
        connection.execute(REMOVE, {"portrait": portrait})


def remove_unused(connection: Connection, owner_id: int) -> None:
    remove(connection, unused(connection, owner_id))


def remove_all_unused(database: Database) -> None:
    """The reading holds up no writer."""
    with database.engine.connect() as connection:
        owner_ids = connection.scalars(select(PORTRAITS.c.owner_id).distinct()).all()
    for owner_id in owner_ids:
        with database.engine.connect() as connection:
            portraits = unused(connection, owner_id)
        if portraits:
            with database.transaction() as connection:
                remove(connection, portraits)
