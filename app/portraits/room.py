"""How many portraits one owner may have."""

from sqlalchemy import Connection, func, select

from app.rules.errors import Conflict
from app.storage import portrait_uses
from app.storage.tables import DOCUMENTS, PORTRAITS

MAX_ON_ROSTERS = 500
"""Taking a photo off, or deleting a roster, makes room under this limit at once."""
MAX_STORED = 1000
"""With those that only Undo, games and the bin still hold."""


def count_on_rosters(connection: Connection, owner_id: int) -> int:
    bodies = select(DOCUMENTS.c.body).filter_by(owner_id=owner_id, deleted_at=None)
    return len(set().union(*map(portrait_uses.named_in, connection.scalars(bodies))))


def count_stored(connection: Connection, owner_id: int) -> int:
    query = select(func.count()).where(PORTRAITS.c.owner_id == owner_id)
    return connection.execute(query).scalar_one()


def check_room_on_rosters(connection: Connection, owner_id: int) -> None:
    if count_on_rosters(connection, owner_id) >= MAX_ON_ROSTERS:
        raise Conflict(
            f"Your rosters can have {MAX_ON_ROSTERS:,} photos between them. To make room, "
            "remove a photo, or delete a roster or frozen link that has some."
        )


def check_room_to_store(connection: Connection, owner_id: int, more: int = 1) -> None:
    if count_stored(connection, owner_id) + more <= MAX_STORED:
        return
    portrait_uses.remove_unused(connection, owner_id)
    stored = count_stored(connection, owner_id)
    # An owner with none takes a whole download, even one of two owners who pooled theirs.
    if stored and stored + more > MAX_STORED:
        raise Conflict(
            f"You can keep {MAX_STORED:,} photos, and have {stored:,} with those that Undo, games "
            "and the bin still hold. To make room, delete old games and rosters. A roster's "
            "photos go when it leaves the bin."
        )
