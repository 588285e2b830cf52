"""The read-only page, and the page from which its link is handed out."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from app.documents import lifecycle, queries
from app.documents.owners import owns
from app.rosters import freezing
from app.rosters.stored import StoredRoster
from app.web.access import public_url, redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.page_cache import whole_page
from app.web.rendering import edition, page

router = APIRouter()


def roster_page(template: str, found: StoredRoster, mine: bool, site: str) -> Response:
    return page(template, saved=found, sheet=found.sheet, mine=mine, site=site)


@router.get("/r/{link}")
async def read_only(request: Request) -> Response:
    """The busiest route. On SQLite its query takes less time than handing it to a thread."""
    if store_of(request).file:
        return kept_page(request)
    return await run_in_threadpool(kept_page, request)


def kept_page(request: Request) -> Response:
    store, site = store_of(request), public_url(request)
    found, owner = queries.find(StoredRoster, store, request.path_params["link"]), visitor(request)
    mine, latest = owns(owner, found), edition(found, found.record.stamp)
    response = whole_page(
        request,
        (found.link, latest, mine, site),
        lambda: roster_page("sharing/roster.html", found, mine, site),
    )
    response.headers["Muster-Edition"] = latest
    return response


@router.get("/r/{link}/share")
def share(request: Request, link: str) -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    mine = owns(visitor(request), found)
    return roster_page("sharing/share.html", found, mine, public_url(request))


@router.post("/r/{link}/freeze", dependencies=CREATING)
def freeze(request: Request, link: str) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request, owner, f"/r/{freezing.freeze(store_of(request), owner, link).link}/share"
    )


@router.post("/r/{link}/new-link")
def replace_link(request: Request, link: str) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request,
        owner,
        f"/r/{lifecycle.replace_link(StoredRoster, store_of(request), owner, link).link}/share",
    )
