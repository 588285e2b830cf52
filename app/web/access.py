"""Who is asking. Browsers carry their key in a cookie, programs in a bearer header."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.documents import owners
from app.documents.owners import Owned, Owner
from app.rules.errors import Refused
from app.rules.team import Team
from app.storage.store import Store
from app.web import key_cookies, network
from app.web.key_cookies import COOKIE as COOKIE


def store_of(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


def public_url(request: Request, path: str = "") -> str:
    """An address to hand out. Where it can be, it is one that other devices can open."""
    site = request.app.state.settings.base_url or network_url(request) or request.base_url
    return str(site).rstrip("/") + path


def network_url(request: Request) -> str | None:
    """For a Muster that is browsed on its own computer.

    In a container, "localhost" arrives at another address, and no interface is the computer's.
    """
    arrived_at, port = request.scope["server"]
    hosts = (request.base_url.hostname or "", arrived_at)
    if not port or not all(map(network.is_this_computer, hosts)):
        return None
    address = network.network_address(port)
    return f"http://{address}:{port}" if address else None


def visitor(request: Request) -> Owner | None:
    """A page that asks this renews the owner's cookie."""
    held = key_cookies.known_key(store_of(request), request)
    request.state.key_to_renew = held
    return held.owner if held else None


def is_mine(request: Request, thing: Owned) -> bool:
    """For a public page, which sets a cookie for nobody but its owner."""
    mine = owners.owns(visitor(request), thing)
    if not mine:
        request.state.key_to_renew = None
    return mine


def is_signed_out(request: Request) -> bool:
    """The browser holds keys, and none of them is known here."""
    return bool(key_cookies.held_keys(request)) and not visitor(request)


def set_owner_cookie(request: Request, response: Response, owner: Owner | None) -> Response:
    if owner:
        cookie = key_cookies.cookie_for(store_of(request), request, owner.key)
        key_cookies.give_key(request, response, cookie, owner.key)
    return response


def redirect_after_post(request: Request, owner: Owner | None, path: str) -> Response:
    """The answer to a form that has done its work."""
    return set_owner_cookie(request, RedirectResponse(path, 303), owner)


def unauthorised(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def caller(request: Request, bearer: Bearer) -> Owner | None:
    owner = owners.find(store_of(request), bearer.credentials if bearer else None)
    if bearer and not owner:
        raise unauthorised("This key is unknown. It may have been replaced.")
    return owner


Caller = Annotated[Owner | None, Depends(caller)]


async def key_holder(owner: Caller) -> Owner:
    if not owner:
        raise unauthorised("Send the owner's key as “Authorization: Bearer KEY”.")
    return owner


KeyHolder = Annotated[Owner, Depends(key_holder)]


def team_at(request: Request, name: str, version: str | None) -> Team:
    """The team that an address names."""
    try:
        return store_of(request).catalogue().find_team(name, version)
    except Refused as unknown:
        raise HTTPException(404, str(unknown)) from None
