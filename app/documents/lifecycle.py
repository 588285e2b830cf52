"""A document's life: create, copy, give a new link, delete and restore."""

import time
from typing import TypedDict, Unpack

from pydantic import BaseModel
from sqlalchemy import bindparam

from app.documents.owners import Owner, owns
from app.documents.queries import lock_own
from app.documents.stored import Stored, StoredDocument
from app.storage.links import new_link
from app.storage.store import Store
from app.storage.tables import DOCUMENTS, DocumentRow

DAYS_IN_BIN = 30

UPDATE = DOCUMENTS.update().where(DOCUMENTS.c.id == bindparam("document_id"))


class Columns(TypedDict, total=False):
    link: str
    revision: int
    body: str
    changed_at: float
    deleted_at: float | None


def update_columns(document: Stored, **columns: Unpack[Columns]) -> Stored:
    with document.store.transaction() as connection:
        connection.execute(UPDATE, {"document_id": document.record.id, **columns})
    return type(document)(document.store, document.record._replace(**columns))


def new_row(
    kind: type[StoredDocument], owner_id: int, content: BaseModel, sheet: str | None = None
) -> DocumentRow:
    return DocumentRow(
        kind=kind.kind,
        link=new_link(),
        owner_id=owner_id,
        body=content.model_dump_json(),
        sheet=sheet,
        changed_at=time.time(),
    )


def create(
    kind: type[Stored], store: Store, owner: Owner, content: BaseModel, sheet: str | None = None
) -> Stored:
    row = new_row(kind, owner.id, content, sheet)
    with store.writing() as session:
        session.add(row)
        session.flush()
        return lock_own(kind, store, owner, row.link)


def copy(original: Stored, owner: Owner) -> Stored:
    """An owner's own is read again under its lock, which keeps its portraits in use meanwhile."""
    kind, store = type(original), original.store
    with store.transaction():
        if owns(owner, original):
            original = lock_own(kind, store, owner, original.link)
        return create(kind, store, owner, original.copy_for(owner))


def replace_link(kind: type[Stored], store: Store, owner: Owner | None, link: str) -> Stored:
    with store.transaction():
        return update_columns(lock_own(kind, store, owner, link), link=new_link())


def delete(kind: type[Stored], store: Store, owner: Owner | None, link: str) -> None:
    with store.transaction():
        document = lock_own(kind, store, owner, link, deleted_too=True)
        update_columns(document, deleted_at=time.time())
    empty_bin(store)


def restore(kind: type[Stored], store: Store, owner: Owner | None, link: str) -> None:
    with store.transaction():
        update_columns(lock_own(kind, store, owner, link, deleted_too=True), deleted_at=None)


def empty_bin(store: Store) -> None:
    expiry = time.time() - DAYS_IN_BIN * 24 * 3600
    with store.transaction() as connection:
        connection.execute(DOCUMENTS.delete().where(DOCUMENTS.c.deleted_at < expiry))
