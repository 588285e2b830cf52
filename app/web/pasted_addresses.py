"""An address that was copied from a chat, along with the full stop or the words that followed."""

import re

from fastapi import Request

# The calculator, and whatever is found by an unguessable link.
SHARED_PATH = re.compile(r"/odds\b|/\w+/[0-9a-z]{16}\b")
# Ids, then punctuation, then anything from the first space or escaped character.
TRAILED = re.compile(r"([\w/-]+)[^\w/% -]*(?:[% ].*)?")


def without_trailing_words(ids: str) -> str:
    trailed = TRAILED.fullmatch(ids)
    return trailed[1] if trailed else ids


def meant_address(request: Request) -> str | None:
    """None unless something trails the path of a shared page, or the last value of its query."""
    path, query = request.scope["raw_path"].decode("latin-1"), request.url.query
    if request.method != "GET" or not SHARED_PATH.match(path):
        return None
    earlier, equals, last_value = query.rpartition("=")
    start, end = (f"{path}?{earlier}=", last_value) if equals else ("", path)
    meant = without_trailing_words(end)
    return None if meant == end else start + meant
