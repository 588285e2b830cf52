"""The read-only page, and the page from which its link is handed out."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from app.rosters import keeping, saved
from app.rosters.owners import owns
from app.rosters.saved import Saved
from app.web.access import public_url, redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.page_cache import whole_page
from app.web.rendering import edition, page

router = APIRouter()


def roster_page(template: str, found: Saved, mine: bool, site: str) -> Response:
    return page(template, saved=found, sheet=found.sheet, mine=mine, site=site)


@router.get("/r/{link}")
async def read_only(request: Request) -> Response:
    """The busiest route. On SQLite its query takes less time than handing it to a thread."""
    if store_of(request).file:
        return kept_page(request)
    return await run_in_threadpool(kept_page, request)


def kept_page(request: Request) -> Response:
    store, site = store_of(request), public_url(request)
    row, owner = saved.row_at(store, request.path_params["link"]), visitor(request)
    mine, latest = owns(owner, row), edition(row, row.stamp)
    response = whole_page(
        request,
        (row.link, latest, mine, site),
        lambda: roster_page("sharing/roster.html", Saved.of(store, row), mine, site),
    )
    response.headers["Muster-Edition"] = latest
    return response


@router.get("/r/{link}/share")
def share(request: Request, link: str) -> Response:
    found = saved.find(store_of(request), link)
    mine = owns(visitor(request), found)
    return roster_page("sharing/share.html", found, mine, public_url(request))


@router.post("/r/{link}/freeze", dependencies=CREATING)
def freeze(request: Request, link: str) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request, owner, f"/r/{keeping.freeze(store_of(request), owner, link).link}/share"
    )


@router.post("/r/{link}/new-link")
def replace_link(request: Request, link: str) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request, owner, f"/r/{keeping.replace_link(store_of(request), owner, link)}/share"
    )
