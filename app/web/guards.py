"""What every request passes through: safety headers, the cross-site check and the size limit."""

from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.exchange.importing import MAX_SIZE, TooLarge
from app.web.access import public_url
from app.web.errors import SAFETY_HEADERS, refusal

BODY_LIMITS = {
    False: (64 * 1024, "That is too large: a request can have 64 kB."),
    True: (MAX_SIZE + 4096, str(TooLarge())),  # With room for the form around a file.
}
HEADERS = [(name.lower().encode(), value.encode()) for name, value in SAFETY_HEADERS.items()]


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                message["headers"] = [
                    *message["headers"],
                    *(h for h in HEADERS if h[0] not in given),
                ]
            await send(message)

        if scope["method"] == "HEAD":  # The server leaves out the body.
            scope = {**scope, "method": "GET"}
        if scope["method"] == "GET":
            return await self.app(scope, receive, with_headers)
        request = Request(scope)
        if is_cross_site(request):
            response = refusal(request, 403, "Another site can't make changes here.")
            return await response(scope, receive, with_headers)
        is_import = scope["path"].startswith(("/import", "/api/import"))
        return await self.app(scope, limited(receive, *BODY_LIMITS[is_import]), with_headers)


def is_cross_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    ours = (request.headers.get("host"), urlsplit(public_url(request)).netloc)
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] not in ours


def limited(receive: Receive, limit: int, excuse: str) -> Receive:
    """Counts what arrives, chunked or not. FastAPI's own limit answers with no `detail`."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise HTTPException(413, excuse)
        return message

    return counting
