"""Changing a stored roster. Each change is one transaction, and can be undone."""

import dataclasses
import re
import time
from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from app.rosters.owners import Owner
from app.rosters.saved import Saved, Stored, own_row, tag
from app.rules.errors import Conflict, Refused
from app.rules.roster import Roster
from app.storage.store import Store
from app.storage.tables import ROSTERS, STEPS

UNDO_DEPTH = 100
RECENT_TAPS = 20

UPDATE = ROSTERS.update().where(ROSTERS.c.id == bindparam("row"))
ADD_STEP = STEPS.insert()
FORGET_STEPS = STEPS.delete().where(
    STEPS.c.roster_id == bindparam("row"), STEPS.c.revision <= bindparam("up_to")
)
LAST_STEP = (
    select(STEPS)
    .join(ROSTERS)
    .where(ROSTERS.c.link == bindparam("link"))
    .order_by(STEPS.c.revision.desc())
    .limit(1)
)

Change = Callable[[Saved], tuple[Roster, str]]
"""Gives the new roster, and what the undo button calls the change."""


class Stale(Refused):
    """The caller has not seen the latest revision."""


def change(store: Store, owner: Owner | None, link: str, how: Change, tap: str = "") -> Saved:
    """`tap` names the request, so that retrying one whose answer was lost applies it once."""
    with store.transaction() as connection:
        row = editable(connection, link, owner)
        before = Saved.of(store, row)
        if tap in row.recent_taps.split():
            return before
        roster, label = how(before)
        if roster == before.roster:
            return before
        step = {"roster_id": row.id, "revision": row.revision, "label": label}
        connection.execute(ADD_STEP, step | {"document": row.document})
        if row.revision > UNDO_DEPTH:
            connection.execute(FORGET_STEPS, {"row": row.id, "up_to": row.revision - UNDO_DEPTH})
        return dataclasses.replace(write(connection, row, before, roster, tap), just_did=label)


def replace(
    store: Store,
    owner: Owner | None,
    link: str,
    roster: Roster,
    keep_notes: bool,
    tags: Collection[str] | None,
) -> Saved:
    """Put a whole roster in another's place, if that still has one of `tags`."""

    def whole(saved: Saved) -> tuple[Roster, str]:
        if tags is not None and tag(saved) not in tags:
            raise Stale("The roster has changed since you read it. Read it again, then retry.")
        return roster.but(notes=saved.roster.notes) if keep_notes else roster, "replace roster"

    return change(store, owner, link, whole)


def undo(store: Store, owner: Owner | None, link: str, tap: str = "") -> Saved:
    with store.transaction() as connection:
        row = editable(connection, link, owner)
        before, step = Saved.of(store, row), last_step(connection, link)
        if not step or tap in row.recent_taps.split():
            return before
        connection.execute(STEPS.delete().filter_by(id=step.id))
        return write(connection, row, before, Roster.model_validate_json(step.document), tap)


def undoable(store: Store, link: str) -> str:
    """What undo would take back, if anything."""
    with store.engine.connect() as connection:
        step = last_step(connection, link)
    return str(step.label) if step else ""


def last_step(connection: Connection, link: str) -> Row[Any] | None:
    return connection.execute(LAST_STEP, {"link": link}).first()


def editable(connection: Connection, link: str, owner: Owner | None) -> Stored:
    row = own_row(connection, link, owner)
    if row.sheet:
        raise Conflict("This link is frozen, so it never changes. Copy it to edit the team.")
    return row


def write(connection: Connection, row: Stored, before: Saved, roster: Roster, tap: str) -> Saved:
    moment = {"revision": row.revision + 1, "changed_at": time.time()}
    columns = {"document": roster.model_dump_json(), "recent_taps": with_tap(row.recent_taps, tap)}
    connection.execute(UPDATE, {"row": row.id} | moment | columns)
    return dataclasses.replace(before, roster=roster, **moment)


def with_tap(recent: str, tap: str) -> str:
    """The latest taps, of all the tabs that may be retrying one."""
    if not re.fullmatch(r"[\w.-]{1,40}", tap):
        return recent
    return " ".join([*recent.split(), tap][-RECENT_TAPS:])
