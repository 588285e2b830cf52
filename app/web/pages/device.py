"""An owner's key and data. A private link has the key in its fragment, which no log sees."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.documents import owners, queries
from app.documents.owners import Owner
from app.heralds.stored import StoredHeraldsTeam
from app.rosters.stored import StoredRoster
from app.web.access import COOKIE, public_url, redirect_after_post, store_of, visitor
from app.web.rendering import page

router = APIRouter(prefix="/device")


def private_page(request: Request, template: str, status: int = 200, **context: object) -> Response:
    owner = visitor(request)
    link = public_url(request, f"/device/open#{owner.key}") if owner else ""
    response = page(template, status, private_link=link, **context)
    response.headers["Cache-Control"] = "no-store"
    return response


def document_names(request: Request, owner: Owner | None) -> list[str]:
    """All that an owner would lose with their key, even what is in the bin."""
    store, names = store_of(request), []
    for deleted in (False, True):
        rosters = queries.owned_by(StoredRoster, store, owner, deleted)
        heralds = queries.owned_by(StoredHeraldsTeam, store, owner, deleted)
        names += [stored.sheet.name for stored in rosters]
        names += [stored.team.title for stored in heralds]
    return names


@router.get("")
def private_link(request: Request) -> Response:
    return private_page(request, "device/link.html")


@router.post("/replace")
def replace(request: Request) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request, owner and owners.replace_key(store_of(request), owner), "/device"
    )


@router.get("/open")
def ask(request: Request) -> Response:
    return private_page(request, "device/open.html", error="", typed="")


@router.post("/open")
def confirm(
    request: Request,
    key: Annotated[str, Form()] = "",
    mine: Annotated[Literal["bring", "leave"] | None, Form()] = None,
) -> Response:
    store, current = store_of(request), visitor(request)
    linked = owners.find(store, key.rpartition("#")[2].strip())
    if not linked:
        error = "This link doesn't work. It may be cut short, or its owner may have replaced it."
        return private_page(request, "device/open.html", 422, error=error, typed=key)
    has_another_key = current is not None and current.id != linked.id
    here = document_names(request, current) if has_another_key else []
    if here and not mine:
        there = document_names(request, linked)
        return private_page(request, "device/choose.html", here=here, there=there, key=linked.key)
    if current and here and mine == "bring":
        owners.merge(store, current, linked)
    return redirect_after_post(request, linked, "/")


@router.get("/erase")
def ask_to_erase() -> Response:
    return page("device/erase.html")


@router.post("/erase")
def erase(request: Request, sure: Annotated[Literal["on"], Form()]) -> Response:
    if owner := visitor(request):
        owners.erase(store_of(request), owner)
    response = RedirectResponse("/", 303, {"Clear-Site-Data": '"storage"'})
    response.delete_cookie(COOKIE)
    return response
