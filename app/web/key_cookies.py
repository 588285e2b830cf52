"""The cookies that hold a browser's keys.

Cookies ignore the port, so a key that this Muster doesn't know may be another's, or belong to a
database that will be back. It keeps its cookie, and a new key takes the next free one.
"""

from dataclasses import dataclass

from fastapi import Request, Response

from app.documents import owners
from app.documents.owners import Owner
from app.storage.store import Store
from app.web.proxy import HTTPS_COOKIE

COOKIE = "muster_key"
KEY_COOKIES = (COOKIE, *(f"{COOKIE}_{number}" for number in range(2, 21)))
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
SPENT_SEED_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class HeldKey:
    cookie: str
    key: str
    """Differs from the owner's when this browser replaced it, and the answer was lost."""
    owner: Owner


def held_keys(request: Request) -> dict[str, str]:
    return {name: request.cookies[name] for name in KEY_COOKIES if request.cookies.get(name)}


def seed_cookie(key: str) -> str:
    return f"muster_seed_{owners.fingerprint(key)}"


def seed_for(request: Request, key: str) -> str | None:
    """This browser's own secret, from which the key's replacement is worked out."""
    return request.cookies.get(seed_cookie(key))


def known_key(store: Store, request: Request) -> HeldKey | None:
    for cookie, key in held_keys(request).items():
        owner, seed = owners.find(store, key), seed_for(request, key)
        if seed and not owner:
            owner = owners.find(store, owners.next_key(key, seed))
        if owner:
            return HeldKey(cookie, key, owner)
    return None


def cookie_for(store: Store, request: Request, key: str) -> str:
    """Where the key is, or the one that it takes over from. With all taken, the last is reused."""
    held = held_keys(request)
    for cookie, held_key in held.items():
        if held_key == key:
            return cookie
    if known := known_key(store, request):
        return known.cookie
    return next((cookie for cookie in KEY_COOKIES if cookie not in held), KEY_COOKIES[-1])


def is_https(request: Request) -> bool:
    return (request.app.state.settings.base_url or request.url).scheme == "https"


def set_cookie(
    request: Request, response: Response, name: str, value: str, seconds: int = COOKIE_SECONDS
) -> None:
    response.set_cookie(name, value, seconds, secure=is_https(request), httponly=True)


def give_key(request: Request, response: Response, cookie: str, key: str) -> None:
    set_cookie(request, response, cookie, key)
    if is_https(request):
        set_cookie(request, response, HTTPS_COOKIE, request.url.netloc)
    former_key = request.cookies.get(cookie, key)
    spent_seed = seed_for(request, former_key)
    if former_key != key and spent_seed:
        # It stays for a while, since a slow answer to an earlier request can put the old key back.
        set_cookie(request, response, seed_cookie(former_key), spent_seed, SPENT_SEED_SECONDS)


def give_seed(request: Request, response: Response, key: str) -> None:
    """A seed is never changed, because a replacement that uses it may be on its way."""
    set_cookie(request, response, seed_cookie(key), seed_for(request, key) or owners.new_secret())


def forget_key(request: Request, response: Response, fingerprint: str) -> None:
    for cookie, key in held_keys(request).items():
        if owners.fingerprint(key) == fingerprint:
            response.delete_cookie(cookie)
            response.delete_cookie(seed_cookie(key))
