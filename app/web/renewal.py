"""Renews the key's cookie for an owner who only reads. `access.visitor` says who that is."""

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.key_cookies import give_key


class RenewKey:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "GET":
            return await self.app(scope, receive, send)
        request = Request(scope)
        request.state.key_to_renew = None

        async def send_with_cookie(message: Message) -> None:
            held = request.state.key_to_renew
            if held and message["type"] == "http.response.start":
                renewal = Response()
                give_key(request, renewal, held.cookie, held.owner.key)
                cookies = [header for header in renewal.raw_headers if header[0] == b"set-cookie"]
                message["headers"] = [*message["headers"], *cookies]
            await send(message)

        return await self.app(scope, receive, send_with_cookie)
