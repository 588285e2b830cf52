"""Forwarded headers, believed only when a trusted proxy sends them."""

from typing import Any

from starlette.datastructures import MutableHeaders
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


class TrustedProxies(ProxyHeadersMiddleware):
    """uvicorn reads the client's address and scheme. This adds the host, for links."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http" and (scope.get("client") or [None])[0] in self.trusted_hosts:
            headers = MutableHeaders(scope=scope)
            if host := headers.get("x-forwarded-host"):
                headers["host"] = host.rpartition(",")[2].strip()
        await super().__call__(scope, receive, send)
