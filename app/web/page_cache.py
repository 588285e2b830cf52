"""Whole pages, compressed. A key must hold all that shapes its page, so that none is ever stale."""

import gzip
import threading
from collections.abc import Callable, Hashable

from cachetools import LRUCache
from fastapi import Request, Response

lock = threading.Lock()
pages: LRUCache[Hashable, bytes] = LRUCache(20_000_000, getsizeof=len)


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
