"""The read-only page, and the page from which its link is handed out."""

from fastapi import APIRouter, Request, Response

from app.rosters import keeping, saved
from app.web.access import onward, public_url, store_of, visitor
from app.web.rendering import page

router = APIRouter()


def roster_page(request: Request, link: str, template: str) -> Response:
    found = saved.find(store_of(request), link)
    return page(
        template,
        saved=found,
        sheet=found.sheet,
        mine=found.belongs_to(visitor(request)),
        site=public_url(request),
    )


@router.get("/r/{link}")
def read_only(request: Request, link: str) -> Response:
    return roster_page(request, link, "sharing/roster.html")


@router.get("/r/{link}/share")
def share(request: Request, link: str) -> Response:
    return roster_page(request, link, "sharing/share.html")


@router.post("/r/{link}/freeze")
def freeze(request: Request, link: str) -> Response:
    owner = visitor(request)
    return onward(request, owner, f"/r/{keeping.freeze(store_of(request), owner, link).link}/share")


@router.post("/r/{link}/new-link")
def replace_link(request: Request, link: str) -> Response:
    owner = visitor(request)
    return onward(
        request, owner, f"/r/{keeping.replace_link(store_of(request), owner, link)}/share"
    )
