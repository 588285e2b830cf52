"""The unguessable links by which rosters, games and other teams are found."""

import base64
import re
import secrets
from typing import TypeVar

from sqlmodel import Session, select

from app.storage.tables import Numbered

LINK = re.compile(r"[0-9a-z]{1,40}")
R = TypeVar("R", bound=Numbered)


class NotFound(LookupError):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"There is no {what} at this link. It may be deleted, or its link replaced."
        )


def new_link() -> str:
    """80 random bits, in letters and digits that no chat app takes for markup."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def linked(session: Session, table: type[R], link: str, what: str, locked: bool = False) -> R:
    query = select(table).filter_by(link=link)
    if locked:
        query = query.with_for_update()
    row = session.exec(query).first() if LINK.fullmatch(link) else None
    if not row:
        raise NotFound(what)
    return row
