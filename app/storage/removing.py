"""A host's removal of whatever is at a link, whoever owns it."""

import re

from sqlmodel import Session, col, select

from app.storage import portrait_uses
from app.storage.database import Database, Unusable
from app.storage.links import LINK
from app.storage.tables import DocumentRow, GameRow, PortraitRow


def remove(database: Database, address: str) -> str:
    """Takes a link, or the URL of any of its pages. Says what was removed."""
    path = re.split("[?#]", address.strip().lower())[0]  # A query can name another's roster.
    links = [segment for segment in path.removesuffix(".jpg").split("/") if LINK.fullmatch(segment)]
    with database.erasing() as session:
        for table in (DocumentRow, GameRow):
            row = session.exec(select(table).where(col(table.link).in_(links))).first()
            if isinstance(row, DocumentRow | GameRow):
                delete_with_portraits(session, row)
                return describe(row)
        portrait = session.exec(select(PortraitRow).where(col(PortraitRow.id).in_(links))).first()
        if portrait:
            session.delete(portrait)
            return f"the photo {portrait.id}"
    raise Unusable(f"There is nothing at {address}.")


def delete_with_portraits(session: Session, row: DocumentRow | GameRow) -> None:
    document = row if isinstance(row, DocumentRow) else session.get_one(DocumentRow, row.roster_id)
    owner_id = document.owner_id
    session.delete(row)
    session.flush()
    portrait_uses.remove_unused(session.connection(), owner_id)


def describe(row: DocumentRow | GameRow) -> str:
    if isinstance(row, GameRow):
        return f"the game {row.link}"
    if row.sheet:
        return f"the frozen link {row.link}, with its games"
    if row.kind == "roster":
        return f"the roster {row.link}, with its history and games"
    return f"the team {row.link}, with its history"
