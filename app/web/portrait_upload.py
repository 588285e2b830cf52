"""Taking in a photo. However many arrive, they wait on disk and are decoded one at a time."""

from tempfile import SpooledTemporaryFile
from typing import IO

from anyio import to_thread
from fastapi import HTTPException, Request

from app.documents.owners import Owner
from app.portraits import giving
from app.portraits.pictures import as_portrait
from app.rosters.stored import StoredRoster
from app.web.access import store_of
from app.web.limits import PHOTOS, count

HELD_IN_MEMORY = 256 * 1024


async def set_portrait(
    request: Request,
    owner: Owner | None,
    link: str,
    recruit_id: str,
    file: IO[bytes] | None = None,
    tap_id: str = "",
) -> StoredRoster:
    """The picture is a form's `file`, or else the request's body."""
    if not request.app.state.settings.photo_uploads:
        raise HTTPException(403, "This site's host has switched photo uploads off.")
    store = store_of(request)
    await to_thread.run_sync(giving.check_allowed, store, owner, link, recruit_id)
    count(request, PHOTOS)
    with SpooledTemporaryFile(HELD_IN_MEMORY) as body:
        if file is None:
            async for chunk in request.stream():
                body.write(chunk)
        limiter = request.app.state.photo_decoding_limiter
        jpeg = await to_thread.run_sync(as_portrait, file or body, limiter=limiter)
    return await to_thread.run_sync(giving.give, store, owner, link, recruit_id, jpeg, tap_id)
