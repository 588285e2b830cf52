"""Rate limits for each address, set so that 100 players behind one venue's never meet them."""

import math
import threading
import time

from fastapi import Depends, HTTPException, Request, params
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

NEW_THINGS = "new rosters and games"
PHOTOS = "photos"
RATES = {
    NEW_THINGS: parse("1000 per 10 minutes"),
    "imports": parse("600 per 10 minutes"),
    PHOTOS: parse("600 per 10 minutes"),
    "sets of card images": parse("200 per 10 minutes"),
    "PDFs": parse("1000 per 10 minutes"),
}
COUNTING = threading.Lock()


def new_limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(MemoryStorage())


def count(request: Request, what: str, how_many: int = 1) -> None:
    """Charge the address for all of them, or refuse with 429 and charge for none."""
    limiter: FixedWindowRateLimiter | None = request.app.state.limiter
    if not limiter:
        return
    who = (what, request.client.host if request.client else "")
    with COUNTING:
        if limiter.test(RATES[what], *who, cost=how_many):  # `hit` charges even when it refuses.
            limiter.hit(RATES[what], *who, cost=how_many)
            return
    reset_at = limiter.get_window_stats(RATES[what], *who).reset_time
    wait = max(1, math.ceil(reset_at - time.time()))
    detail = f"Too many {what} from your network. Try again in {wait} seconds."
    raise HTTPException(429, detail, {"Retry-After": str(wait)})


def limit_on(what: str) -> list[params.Depends]:
    """A route's `dependencies`."""

    async def count_one(request: Request) -> None:
        count(request, what)

    return [Depends(count_one)]


CREATING = limit_on(NEW_THINGS)
IMPORTING = limit_on("imports")
PICTURING = limit_on("sets of card images")
PRINTING = limit_on("PDFs")
