"""What a proxy hides. Forwarded headers are believed only when a trusted proxy sends them."""

from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

# Set beside the key on HTTPS, and holding the host. It is Secure, so it comes back only over HTTPS.
HTTPS_COOKIE = "muster_https"


def browser_uses_https(request: Request) -> bool:
    """A write has an Origin, a followed link a Referer, and an owner's bookmark the cookie."""
    host = request.headers.get("host", "")
    if origin := request.headers.get("origin"):
        return origin.startswith("https://")
    followed_link = request.headers.get("referer", "").startswith(f"https://{host}/")
    return followed_link or request.cookies.get(HTTPS_COOKIE) == host


class TrustedProxies(ProxyHeadersMiddleware):
    """uvicorn reads the client's address and scheme. This adds the host, for links.

    Behind any other proxy the browser tells the scheme, which shapes only its own answer.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http" and (scope.get("client") or [None])[0] in self.trusted_hosts:
            headers = MutableHeaders(scope=scope)
            if host := headers.get("x-forwarded-host"):
                headers["host"] = host.rpartition(",")[2].strip()
        if scope["type"] == "http" and browser_uses_https(Request(scope)):
            scope["scheme"] = "https"
        await super().__call__(scope, receive, send)
