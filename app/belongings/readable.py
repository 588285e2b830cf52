"""Telling a damaged document from a sound one, so that it spoils no list that it is in."""

from app.documents.stored import StoredDocument
from app.rosters.stored import StoredRoster


def is_readable(stored: StoredDocument) -> bool:
    """Its JSON is sound, and the rules that it needs are here."""
    try:
        _ = stored.content
        if isinstance(stored, StoredRoster):
            _ = stored.sheet
    except (ValueError, LookupError):
        return False
    return True
