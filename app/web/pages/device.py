"""An owner's key and data. A private link has the key in its fragment, which no log sees."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.belongings.readable import is_readable
from app.documents import owners, queries
from app.documents.owners import Owner
from app.heralds.stored import StoredHeraldsTeam
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict, Refused
from app.web import key_cookies
from app.web.access import (
    is_signed_out,
    public_url,
    redirect_after_post,
    set_owner_cookie,
    store_of,
    visitor,
)
from app.web.rendering import page

router = APIRouter(prefix="/device")

DAMAGED = "a damaged team"

ERASED_COOKIE = "muster_erased"
ERASED_SECONDS = 60

Fingerprint = Annotated[str, Form(pattern="^([0-9a-f]{12})?$")]  # Of a key, or none.


def private_page(request: Request, template: str, status: int = 200, **context: object) -> Response:
    owner = visitor(request)
    link = public_url(request, f"/device/open#{owner.key}") if owner else ""
    signed_out = is_signed_out(request)
    response = page(template, status, private_link=link, signed_out=signed_out, **context)
    response.headers["Cache-Control"] = "no-store"
    return response


def document_names(request: Request, owner: Owner | None) -> list[str]:
    """All that an owner would lose with their key, even what is in the bin."""
    store, names = store_of(request), []
    for deleted in (False, True):
        rosters = queries.owned_by(StoredRoster, store, owner, deleted)
        heralds = queries.owned_by(StoredHeraldsTeam, store, owner, deleted)
        names += [each.sheet.name if is_readable(each) else DAMAGED for each in rosters]
        names += [each.team.title if is_readable(each) else DAMAGED for each in heralds]
    return names


@router.get("")
def private_link(request: Request, replaced: bool = False) -> Response:
    owner = visitor(request)
    fingerprint = owners.fingerprint(owner.key) if owner else ""
    response = private_page(request, "device/link.html", replaced=replaced, fingerprint=fingerprint)
    if owner:
        key_cookies.give_seed(request, response, owner.key)
    return response


@router.post("/replace")
def replace(request: Request, fingerprint: Fingerprint = "", seeded: bool = False) -> Response:
    """The new key follows from a seed that this browser already holds, so no answer need arrive.

    `fingerprint` names the key that the page showed. If that is replaced already, this is a repeat.
    """
    held = key_cookies.known_key(store_of(request), request)
    if not held:
        return private_page(request, "device/link.html", 403, replaced=False)
    owner = held.owner
    if owners.fingerprint(owner.key) == (fingerprint or owners.fingerprint(held.key)):
        seed = key_cookies.seed_for(request, owner.key)
        if not seed:
            return ask_again_with_seed(request, owner, seeded)
        owners.replace_key(store_of(request), owner, seed)
    elif fingerprint and owners.key_works(store_of(request), fingerprint):
        raise Conflict("Nothing was replaced, because this browser has since opened another link.")
    return redirect_after_post(request, visitor(request), "/device?replaced=true")


def ask_again_with_seed(request: Request, owner: Owner, seeded: bool) -> Response:
    if seeded:
        raise Refused("Your link wasn't replaced, because this browser refused a cookie.")
    response = RedirectResponse("/device/replace?seeded=true", 307)
    key_cookies.give_seed(request, response, owner.key)
    return set_owner_cookie(request, response, owner)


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


def erase_page(request: Request, status: int = 200) -> Response:
    held = key_cookies.known_key(store_of(request), request)
    fingerprint = owners.fingerprint(held.owner.key) if held else ""
    return private_page(
        request,
        "device/erase.html",
        status,
        held=held,
        fingerprint=fingerprint,
        refused=status != 200,
    )


@router.get("/erase")
def ask_to_erase(request: Request) -> Response:
    return erase_page(request)


@router.post("/erase")
def erase(
    request: Request,
    sure: Annotated[Literal["on"], Form()],
    owner_id: Annotated[int | None, Form(gt=0, lt=2**31)] = None,
    fingerprint: Fingerprint = "",
) -> Response:
    """The form names its owner and key. If that owner is gone already, this is a repeat."""
    store = store_of(request)
    held = key_cookies.known_key(store, request)
    if held and owner_id in (None, held.owner.id):
        owners.erase(store, held.owner)
        fingerprint = owners.fingerprint(held.key)
    elif held or not owner_id or owners.exists(store, owner_id):
        return erase_page(request, 403)
    response = RedirectResponse("/device/erased", 303, {"Clear-Site-Data": '"storage"'})
    key_cookies.forget_key(request, response, fingerprint)
    key_cookies.set_cookie(request, response, ERASED_COOKIE, "yes", ERASED_SECONDS)
    return response


@router.get("/erased")
def erased(request: Request) -> Response:
    """This page empties the browser's storage, so a mere link to it must not show it."""
    if ERASED_COOKIE not in request.cookies or visitor(request):
        return RedirectResponse("/", 303)
    return private_page(request, "device/erased.html")
