"""Where the editor sends an operative's photo, and the plain form that does without JavaScript."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from app.documents import queries
from app.documents.owners import owns
from app.portraits.giving import NoSuchOperative
from app.rosters.stored import StoredRoster
from app.web.access import redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import TAP_ID
from app.web.pages.editor import editor_page
from app.web.portrait_upload import set_portrait
from app.web.rendering import is_htmx, page

router = APIRouter(prefix="/r/{link}/operatives/{recruit}/portrait")


@router.get("")
def photo_form(request: Request, link: str, recruit: str) -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    is_editable = not found.frozen and owns(visitor(request), found)
    if not is_editable or not request.app.state.settings.photo_uploads:
        return RedirectResponse(f"/r/{link}/edit", 303)
    cards = {card.recruit_id: card for card in (*found.sheet.cards, *found.sheet.bench)}
    if recruit not in cards:
        raise NoSuchOperative
    return page("editor/photo_page.html", card=cards[recruit], editor=f"/r/{link}/edit")


@router.post("")
async def take_photo(
    request: Request,
    link: str,
    recruit: str,
    photo: UploadFile,
    id: Annotated[str, Form(pattern=TAP_ID)],
) -> Response:
    """A tap like any other: it applies once, and is answered with the editor's live region."""
    owner = await run_in_threadpool(visitor, request)
    found = await set_portrait(request, owner, link, recruit, photo.file, id)
    if not is_htmx(request):
        return redirect_after_post(request, owner, f"/r/{link}/edit")
    return set_owner_cookie(request, await run_in_threadpool(editor_page, request, found), owner)
