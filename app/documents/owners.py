"""Owners without accounts: whoever holds a key. Only its hash is stored."""

import base64
import hashlib
import hmac
import secrets
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import bindparam, select
from sqlmodel import Session, col, delete, update

from app.storage.store import Store
from app.storage.tables import KEYS, FormTokenRow, KeyRow, OwnerRow

HOLDER = select(KEYS.c.owner_id).where(KEYS.c.digest == bindparam("digest"))


@dataclass(frozen=True)
class Owner:
    id: int
    key: str


class Owned(Protocol):
    @property
    def owner_id(self) -> int: ...


def owns(owner: Owner | None, thing: Owned) -> bool:
    return owner is not None and owner.id == thing.owner_id


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def fingerprint(key: str) -> str:
    """Names a key without giving it away."""
    return digest(key)[:12]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def next_key(key: str, seed: str) -> str:
    """A key's replacement. Having seen the old key is no help without the seed."""
    return base64.urlsafe_b64encode(
        hmac.digest(seed.encode(), key.encode(), "sha256")[:24]
    ).decode()


def exists(store: Store, owner_id: int) -> bool:
    with store.reading() as session:
        return session.get(OwnerRow, owner_id) is not None


def key_works(store: Store, key_fingerprint: str) -> bool:
    matching = col(KeyRow.digest).startswith(key_fingerprint, autoescape=True)
    with store.reading() as session:
        return session.scalar(select(KEYS.c.owner_id).where(matching)) is not None


def find(store: Store, key: str | None) -> Owner | None:
    if not key:
        return None
    with store.engine.connect() as connection:
        owner_id = connection.scalar(HOLDER, {"digest": digest(key)})
    return Owner(owner_id, key) if owner_id else None


def create(store: Store) -> Owner:
    with store.writing() as session:
        row = OwnerRow()
        session.add(row)
        session.flush()
        return issue_key(session, row.id)


def issue_key(session: Session, owner_id: int) -> Owner:
    key = new_secret()
    session.add(KeyRow(digest=digest(key), owner_id=owner_id))
    return Owner(owner_id, key)


def replace_key(store: Store, owner: Owner, seed: str) -> None:
    """Every earlier key stops working, and `next_key` starts to. A key is replaced only once."""
    with store.writing(alone=True) as session:
        if not session.get(KeyRow, digest(owner.key)):
            return
        session.exec(delete(KeyRow).where(col(KeyRow.owner_id) == owner.id))
        session.exec(delete(FormTokenRow).filter_by(owner_id=owner.id))  # One could earn a key.
        session.add(KeyRow(digest=digest(next_key(owner.key, seed)), owner_id=owner.id))


def merge(store: Store, leaving: Owner, staying: Owner) -> None:
    """Pool two owners' rosters. The keys of both go on working."""
    with store.writing() as session:
        for table in OwnerRow.metadata.sorted_tables:
            if "owner_id" in table.c:
                session.exec(
                    update(table).filter_by(owner_id=leaving.id).values(owner_id=staying.id)
                )
        session.exec(delete(OwnerRow).filter_by(id=leaving.id))


def erase(store: Store, owner: Owner) -> None:
    """The owner's keys, and all that they own, go with them."""
    with store.erasing() as session:
        session.exec(delete(OwnerRow).filter_by(id=owner.id))
