"""Rendered HTML that is kept, because the profile shows rendering as most of a request.

A key must hold everything that shapes the HTML, so that nothing here is ever stale.
"""

import gzip
import secrets
import threading
from collections.abc import Callable, Hashable
from functools import lru_cache

from cachetools import LRUCache
from fastapi import Request, Response
from markupsafe import Markup, escape

BLANK = secrets.token_hex(8)
lock = threading.Lock()
pages: LRUCache[Hashable, bytes] = LRUCache(10_000_000, getsizeof=len)


@lru_cache(maxsize=1200)
def shelf(*_key: Hashable) -> list[str]:
    """Where the HTML for a key is kept. It is empty at first."""
    return []


def piece(*key: Hashable, caller: Callable[..., Markup], **blanks: str) -> Markup:
    """In a template: {% call(name) piece("card", card, name=name) %} ... {% endcall %}

    What differs in every roster, such as a name, is left blank in the kept HTML and filled in here.
    """
    if not (kept := shelf(*key)):
        kept.append(str(caller(**{name: f"{BLANK}{name}." for name in blanks})))
    html = kept[0]
    for name, value in blanks.items():
        html = html.replace(f"{BLANK}{name}.", escape(value))
    return Markup(html)


def mark(*key: Hashable) -> str:
    """A short name for a key. Another worker gives another, which only costs sending HTML again."""
    return f"{hash((BLANK, key)) & 0xFFFFFFFF:x}"


def whole_page(request: Request, key: Hashable, render: Callable[[], Response]) -> Response:
    with lock:
        packed = pages.get(key)
    if packed is None:
        packed = gzip.compress(render().body, 6)
        with lock:
            pages[key] = packed
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(packed, headers=headers, media_type="text/html")
    return Response(gzip.decompress(packed), media_type="text/html")
