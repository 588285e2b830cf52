"""Who is asking. Browsers carry their key in a cookie, programs in a bearer header."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.documents import owners
from app.documents.owners import Owner
from app.rules.errors import Refused
from app.rules.team import Team
from app.storage.store import Store

COOKIE = "muster_key"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def store_of(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


def public_url(request: Request, path: str = "") -> str:
    return str(request.app.state.settings.base_url or request.base_url).rstrip("/") + path


def visitor(request: Request) -> Owner | None:
    return owners.find(store_of(request), request.cookies.get(COOKIE))


def set_owner_cookie(request: Request, response: Response, owner: Owner | None) -> Response:
    """Set or renew the cookie. Every write does so, and no read."""
    if owner:
        secure = public_url(request).startswith("https:")
        response.set_cookie(COOKIE, owner.key, COOKIE_SECONDS, secure=secure, httponly=True)
    return response


def redirect_after_post(request: Request, owner: Owner | None, path: str) -> Response:
    """The answer to a form that has done its work."""
    return set_owner_cookie(request, RedirectResponse(path, 303), owner)


def unauthorised(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def caller(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Owner | None:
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
