"""Stored portraits. Each has a random id and never changes, so whoever has its id may see it."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from app.storage.links import LINK
from app.storage.store import Store
from app.storage.tables import PORTRAITS


def url(portrait: str) -> str:
    return f"/portraits/{portrait}.jpg"


def read(store: Store, ids: Iterable[str]) -> dict[str, bytes]:
    """The JPEGs by their ids. An id that is empty or unknown is left out."""
    wanted = {portrait for portrait in ids if LINK.fullmatch(portrait)}
    if not wanted:
        return {}
    query = select(PORTRAITS.c.id, PORTRAITS.c.jpeg).where(PORTRAITS.c.id.in_(wanted))
    with store.engine.connect() as connection:
        return {row.id: row.jpeg for row in connection.execute(query)}


def existing(connection: Connection, ids: Iterable[str]) -> set[str]:
    wanted = set(filter(None, ids))
    if not wanted:
        return set()
    return set(connection.scalars(select(PORTRAITS.c.id).where(PORTRAITS.c.id.in_(wanted))))


def owned_by(store: Store, owner_id: int) -> list[str]:
    query = select(PORTRAITS.c.id).filter_by(owner_id=owner_id).order_by(PORTRAITS.c.id)
    with store.engine.connect() as connection:
        return list(connection.scalars(query))


def add(connection: Connection, portrait: str, owner_id: int, jpeg: bytes) -> None:
    """The same transaction must put it to use, or it may be removed as unused."""
    connection.execute(PORTRAITS.insert(), {"id": portrait, "owner_id": owner_id, "jpeg": jpeg})
