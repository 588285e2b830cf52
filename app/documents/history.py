"""Changing a stored document. Each change is one transaction, applies once, and can be undone."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import Connection, Delete, Integer, String, Table, bindparam, select

from app.documents.lifecycle import update_columns
from app.documents.owners import Owner
from app.documents.queries import lock_own
from app.documents.stored import Stored, StoredDocument
from app.rules.errors import Conflict
from app.storage.store import Store
from app.storage.tables import STEPS, TAPS

UNDO_DEPTH = 100
LISTED_STEPS = 20
REMEMBERED_TAPS = 5000

DOCUMENT_ID = bindparam("document_id", type_=Integer)
TAP_ID = bindparam("tap_id", type_=String)


def all_but_the_latest(table: Table, count: int) -> Delete:
    of_document = table.c.document_id == DOCUMENT_ID
    latest_first = select(table.c.id).where(of_document).order_by(table.c.id.desc())
    latest_to_go = latest_first.offset(count).limit(1).correlate(None).scalar_subquery()
    return table.delete().where(of_document, table.c.id <= latest_to_go)


FIND_TAP = select(TAPS.c.id).where(TAPS.c.document_id == DOCUMENT_ID, TAPS.c.tap_id == TAP_ID)
ADD_TAP = TAPS.insert()
FORGET_OLD_TAPS = all_but_the_latest(TAPS, REMEMBERED_TAPS)
ADD_STEP = STEPS.insert()
FORGET_OLD_STEPS = all_but_the_latest(STEPS, UNDO_DEPTH)
LATEST_STEPS = (
    select(STEPS.c.tap_id, STEPS.c.label)
    .where(STEPS.c.document_id == DOCUMENT_ID)
    .order_by(STEPS.c.id.desc())
)
LISTED = LATEST_STEPS.limit(LISTED_STEPS)
LAST_STEP = LATEST_STEPS.add_columns(STEPS.c.id, STEPS.c.body).limit(1)


class Step(NamedTuple):
    """A change that can be undone. Its id is that of the tap that made it."""

    id: str
    label: str


def change(
    kind: type[Stored],
    store: Store,
    owner: Owner | None,
    link: str,
    how: Callable[[Stored], tuple[BaseModel, str]],
    tap_id: str = "",
) -> Stored:
    """`how` gives the new content, and what Undo calls the change. A tap's id applies once."""
    with store.transaction() as connection:
        document = lock_editable(kind, store, owner, link)
        if not claim_tap(connection, document, tap_id):
            return document
        body_before = document.content.model_dump_json()
        content, label = how(document)
        body = content.model_dump_json()
        if body == body_before:
            return document
        of_document = {"document_id": document.record.id}
        step = {"tap_id": tap_id or secrets.token_hex(8), "label": label, "body": body_before}
        connection.execute(ADD_STEP, of_document | step)
        connection.execute(FORGET_OLD_STEPS, of_document)
        return save(document, body)


def undo(
    kind: type[Stored], store: Store, owner: Owner | None, link: str, of: str, tap_id: str = ""
) -> Stored:
    """Take back the step `of`. Nothing happens if it is undone already, or changed nothing."""
    with store.transaction() as connection:
        document = lock_editable(kind, store, owner, link)
        if not claim_tap(connection, document, tap_id):
            return document
        of_document = {"document_id": document.record.id}
        if of not in connection.scalars(LATEST_STEPS, of_document).all():
            return document
        last = connection.execute(LAST_STEP, of_document).one()
        if last.tap_id != of:
            raise Conflict(
                f"Nothing was undone, because another tab or device has changed this {kind.noun}."
            )
        connection.execute(STEPS.delete().where(STEPS.c.id == last.id))
        return save(document, last.body)


def undoable_steps(document: StoredDocument) -> list[Step]:
    """The latest steps, last first."""
    with document.store.engine.connect() as connection:
        rows = connection.execute(LISTED, {"document_id": document.record.id})
        return [Step(*row) for row in rows]


def lock_editable(kind: type[Stored], store: Store, owner: Owner | None, link: str) -> Stored:
    document = lock_own(kind, store, owner, link)
    if document.record.sheet:
        raise Conflict("This link is frozen, so it never changes. Copy it to edit the team.")
    return document


def claim_tap(connection: Connection, document: StoredDocument, tap_id: str) -> bool:
    """Remember a tap, and say whether it is new. A change with no tap is always new."""
    if not tap_id:
        return True
    tap = {"document_id": document.record.id, "tap_id": tap_id}
    if connection.scalar(FIND_TAP, tap):
        return False
    connection.execute(ADD_TAP, tap)
    connection.execute(FORGET_OLD_TAPS, {"document_id": document.record.id})
    return True


def save(document: Stored, body: str) -> Stored:
    saved = update_columns(
        document, body=body, revision=document.revision + 1, changed_at=time.time()
    )
    _ = saved.content  # A body that can't be read back raises here, so it is never committed.
    return saved
