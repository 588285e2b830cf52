from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from app import portraits
from app.documents import history
from app.documents.stored import etag
from app.portraits.giving import member_of
from app.rosters.edits import Edited
from app.rosters.recruit_edits import RemovePortrait
from app.rosters.stored import StoredRoster
from app.web.access import KeyHolder, public_url, store_of
from app.web.api.importing import FILE
from app.web.portrait_upload import set_portrait

router = APIRouter(prefix="/api/rosters/{id}/operatives/{operative}/portrait", tags=["Rosters"])


class PortraitOut(BaseModel):
    url: str


@router.put("", openapi_extra={"requestBody": FILE})
async def put_portrait(
    request: Request, response: Response, id: str, operative: str, owner: KeyHolder
) -> PortraitOut:
    """Give an operative a photo: a JPEG, PNG, WebP or HEIC file, sent as the body. Needs the key.
    413 past 20 MB or 50 megapixels, 422 when unreadable, and 409 at the owner's limit."""
    changed = await set_portrait(request, owner, id, operative)
    response.headers["ETag"] = f'"{etag(changed)}"'
    portrait = changed.roster.portraits[operative]
    return PortraitOut(url=public_url(request, portraits.url(portrait)))


@router.delete("", status_code=204)
def delete_portrait(request: Request, id: str, operative: str, owner: KeyHolder) -> None:
    """Take an operative's photo off, if it has one. Needs the key."""

    def without_portrait(now: StoredRoster) -> Edited:
        edit = RemovePortrait(type="remove_portrait", recruit=member_of(now, operative).recruit.id)
        return edit.apply(now.team, now.roster)

    history.change(StoredRoster, store_of(request), owner, id, without_portrait)
