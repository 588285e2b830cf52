"""The read-only page, and the page from which its link is handed out."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.rosters import freezing
from app.rosters.stored import StoredRoster
from app.web.access import is_mine, public_url, store_of
from app.web.assets import inline_style
from app.web.errors import policy_allowing
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.page_cache import whole_page
from app.web.pages.link_picture import picture_path
from app.web.rendering import edition, page

router = APIRouter()

STYLE = inline_style("share.css")
POLICY = policy_allowing(STYLE)


def page_edition(roster: StoredRoster, mine: bool) -> str:
    """Names one state of the read-only page. Its owner sees other buttons than a stranger."""
    return edition(roster, roster.record.stamp) + ("" if mine else ".shared")


@router.get("/r/{link}")
async def read_only(request: Request) -> Response:
    """The busiest route. On SQLite its query takes less time than handing it to a thread."""
    if store_of(request).file:
        return read_only_page(request)
    return await run_in_threadpool(read_only_page, request)


def read_only_page(request: Request) -> Response:
    roster = queries.find(StoredRoster, store_of(request), request.path_params["link"])
    mine, site = is_mine(request, roster), public_url(request)
    current_edition = page_edition(roster, mine)

    def render() -> Response:
        return page(
            "sharing/roster.html",
            roster=roster,
            sheet=roster.sheet,
            mine=mine,
            site=site,
            picture=picture_path(roster),
            css=STYLE.css,
        )

    response = whole_page(request, (roster.link, current_edition, site), render)
    response.headers["Muster-Edition"] = current_edition
    response.headers["Content-Security-Policy"] = POLICY
    return response


@router.get("/r/{link}/share")
def share(request: Request, link: str) -> Response:
    roster = queries.find(StoredRoster, store_of(request), link)
    mine = is_mine(request, roster)
    return page(
        "sharing/share.html",
        roster=roster,
        sheet=roster.sheet,
        mine=mine,
        site=public_url(request),
        page_edition=page_edition(roster, mine),
    )


@router.post("/r/{link}/freeze", dependencies=CREATING)
def freeze(request: Request, form: OneTimeForm, link: str) -> Response:
    def freeze_roster(owner: Owner) -> str:
        frozen = freezing.freeze(store_of(request), owner, link)
        return f"/r/{frozen.link}/share"

    return form.once(freeze_roster)


@router.post("/r/{link}/new-link")
def replace_link(request: Request, form: OneTimeForm, link: str) -> Response:
    def give_new_link(owner: Owner) -> str:
        roster = lifecycle.replace_link(StoredRoster, store_of(request), owner, link)
        return f"/r/{roster.link}/share"

    return form.once(give_new_link)
