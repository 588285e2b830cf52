"""The roster whose link a player has pasted."""

import re

from app.documents import queries
from app.rosters.stored import StoredRoster
from app.rules.errors import Refused
from app.storage.links import LINK, NotFound
from app.storage.store import Store

# The roster's id in the address of any of its pages, whatever stands before and after it.
SHARE_LINK = re.compile(rf"/r/({LINK.pattern})")
# Or the id alone.
BARE_ID = re.compile(r"\s*([0-9a-z]{16})\b")


def pasted_roster(store: Store, pasted: str) -> StoredRoster:
    """Only the id is read, as one Muster has many addresses. Nothing is ever fetched."""
    found = SHARE_LINK.search(pasted.lower()) or BARE_ID.match(pasted.lower())
    if not found:
        raise Refused("That isn't a share link. Your opponent finds theirs under Share.")
    try:
        roster = queries.find(StoredRoster, store, found[1])
        _ = roster.sheet  # A damaged roster shows itself only when it is read.
    except NotFound:
        raise Refused("No roster on this site has that link. Choose their team instead.") from None
    except (ValueError, LookupError):
        raise Refused("The roster at that link can't be read. Choose their team instead.") from None
    return roster
