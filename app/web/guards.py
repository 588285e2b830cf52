"""What every request passes through: safety headers, the cross-site check and the size limit."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.belongings.reading import MAX_DOWNLOAD_SIZE
from app.exchange.importing import MAX_SIZE, TooLarge
from app.portraits.pictures import MAX_UPLOAD_SIZE, PhotoTooLarge
from app.web.assets import release
from app.web.errors import SAFETY_HEADERS, refusal


class BodyLimit(NamedTuple):
    size: int
    reason: str


USUAL_LIMIT = BodyLimit(64 * 1024, "That is too large: a request can have 64 kB.")
IMPORT_LIMIT = BodyLimit(MAX_SIZE + 4096, str(TooLarge()))  # With room for the form around a file.
ENCODED_FORM_LIMIT = BodyLimit(300_000, "That is too large: a URL-encoded form can have 300 kB.")
PHOTO_LIMIT = BodyLimit(MAX_UPLOAD_SIZE + 4096, str(PhotoTooLarge()))
DOWNLOAD_LIMIT = BodyLimit(MAX_DOWNLOAD_SIZE, "That is too large: a download can have 400 MB.")
PORTRAIT_PATH = re.compile(r"/(r|api/rosters)/.+/portrait")


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        headers = SAFETY_HEADERS | {"Muster-Release": release()}
        self.headers = [(name.lower().encode(), value.encode()) for name, value in headers.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                missing = [(name, value) for name, value in self.headers if name not in given]
                message["headers"] = [*message["headers"], *missing]
            await send(message)

        if scope["method"] == "HEAD":  # The server leaves out the body.
            scope = {**scope, "method": "GET"}
        if scope["method"] == "GET":
            return await self.app(scope, receive, send_with_headers)
        request = Request(scope)
        if is_cross_site(request):
            response = refusal(request, 403, "Another site can't make changes here.")
            return await response(scope, receive, send_with_headers)
        limited = with_limit(request, receive, body_limit(request))
        return await self.app(scope, limited, send_with_headers)


def body_limit(request: Request) -> BodyLimit:
    path = request.scope["path"]
    is_multipart = request.headers.get("content-type", "").startswith("multipart/form-data")
    if PORTRAIT_PATH.fullmatch(path) and (is_multipart or request.method == "PUT"):
        return PHOTO_LIMIT
    if path == "/api/import":
        return IMPORT_LIMIT
    if not path.startswith("/import"):
        return USUAL_LIMIT
    # The pages send multipart forms. Decoding the other kind takes many times its size.
    if not is_multipart:
        return ENCODED_FORM_LIMIT
    # import_upload.py holds all but a download to IMPORT_LIMIT.
    return DOWNLOAD_LIMIT if path == "/import" else IMPORT_LIMIT


def is_cross_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    site_url = request.app.state.settings.base_url or request.base_url
    ours = (request.headers.get("host"), urlsplit(str(site_url)).netloc)
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] not in ours


def with_limit(request: Request, receive: Receive, limit: BodyLimit) -> Receive:
    """Counts what arrives, chunked or not. FastAPI's own limit answers with no `detail`."""
    size, announced = 0, int(request.headers.get("content-length", 0))

    async def receive_and_count() -> Message:
        nonlocal size
        if announced > limit.size:
            raise HTTPException(413, limit.reason)
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit.size:
            raise HTTPException(413, limit.reason)
        return message

    return receive_and_count
