"""Finding stored documents.

Every page view and edit passes through here, so the statements are built once and skip the ORM.
"""

from sqlalchemy import Connection, Executable, bindparam, select

from app.documents.owners import Owner, owns
from app.documents.stored import Record, Stored
from app.storage.links import LINK, NotFound
from app.storage.store import STAMP, Store
from app.storage.tables import DOCUMENTS

COLUMNS = [DOCUMENTS.c[name] for name in Record._fields if name != "stamp"]
OF_KIND = select(*COLUMNS, STAMP.scalar_subquery()).where(DOCUMENTS.c.kind == bindparam("kind"))
AT_LINK = OF_KIND.where(DOCUMENTS.c.link == bindparam("link"))
AT_LINK_LOCKED = AT_LINK.with_for_update(of=DOCUMENTS)
OF_OWNER = OF_KIND.where(DOCUMENTS.c.owner_id == bindparam("owner_id"))
LAST_CHANGED_FIRST = OF_OWNER.order_by(DOCUMENTS.c.changed_at.desc())


class NotYours(PermissionError):
    def __init__(self, noun: str) -> None:
        super().__init__(f"Only its owner can change this {noun}.")


def find(kind: type[Stored], store: Store, link: str) -> Stored:
    with store.engine.connect() as connection:
        return kind(store, record_at(kind, connection, AT_LINK, link))


def lock_own(
    kind: type[Stored], store: Store, owner: Owner | None, link: str, deleted_too: bool = False
) -> Stored:
    """The owner's document, locked until the caller's transaction ends."""
    with store.transaction() as connection:
        record = record_at(kind, connection, AT_LINK_LOCKED, link, deleted_too)
    if not owns(owner, record):
        raise NotYours(kind.noun)
    return kind(store, record)


def record_at(
    kind: type[Stored],
    connection: Connection,
    query: Executable,
    link: str,
    deleted_too: bool = False,
) -> Record:
    if not LINK.fullmatch(link):
        raise NotFound(kind.noun)
    row = connection.execute(query, {"kind": kind.kind, "link": link}).first()
    if not row or (row.deleted_at is not None and not deleted_too):
        raise NotFound(kind.noun)
    return Record._make(row)


def owned_by(
    kind: type[Stored], store: Store, owner: Owner | None, deleted: bool = False
) -> list[Stored]:
    """Those in use, or else those in the bin, last changed first."""
    if not owner:
        return []
    with store.engine.connect() as connection:
        rows = connection.execute(LAST_CHANGED_FIRST, {"kind": kind.kind, "owner_id": owner.id})
        records = [Record._make(row) for row in rows]
    return [kind(store, record) for record in records if bool(record.deleted_at) == deleted]
