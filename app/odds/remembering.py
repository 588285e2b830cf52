"""A cache for results that differ too much in size to be bounded by their count."""

import threading
from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

from cachetools import LRUCache, cached

Result = TypeVar("Result")


def remembered(most: int) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Like `lru_cache`, but `most` bounds the sum of each result's `size`."""
    cache = LRUCache[Any, Any](most, getsizeof=attrgetter("size"))
    return cached(cache, key=lambda *arguments: arguments, lock=threading.Lock())
