"""The picture in the preview of a roster's link."""

import hashlib

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from app import portraits
from app.documents import queries
from app.portraits.line_up import line_up
from app.rosters.stored import StoredRoster
from app.storage.links import NotFound
from app.web.access import store_of
from app.web.limits import PHOTOS, limit_on

router = APIRouter()


def fielded_portraits(roster: StoredRoster) -> list[str]:
    return [card.portrait for card in roster.sheet.cards if card.portrait]


def picture_path(roster: StoredRoster) -> str:
    """Empty for a team with no photos. Chat apps keep a picture, so other photos get a new path."""
    ids = fielded_portraits(roster)
    version = hashlib.sha256(" ".join(ids).encode()).hexdigest()[:8]
    return f"/r/{roster.link}/team.jpg?v={version}" if ids else ""


@router.get("/r/{link}/team.jpg", dependencies=limit_on(PHOTOS))
async def link_picture(request: Request, link: str) -> Response:
    def draw() -> bytes:
        roster = queries.find(StoredRoster, store_of(request), link)
        ids = fielded_portraits(roster)
        jpegs = portraits.read(store_of(request), ids)
        if not jpegs:
            raise NotFound("photo")
        return line_up([jpegs[each] for each in ids if each in jpegs], roster.sheet.accent)

    jpeg = await to_thread.run_sync(draw, limiter=request.app.state.photo_decoding_limiter)
    return Response(jpeg, headers={"X-Robots-Tag": "noindex"}, media_type="image/jpeg")
