"""Errors as a person can act on them: JSON under /api, a page elsewhere."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from pydantic import BaseModel
from sqlalchemy.exc import DBAPIError, InternalError, OperationalError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.documents.queries import NotYours
from app.exchange.importing import TooLarge
from app.portraits.pictures import PhotoTooLarge
from app.rules.errors import Conflict, Refused
from app.storage.links import NotFound
from app.web.assets import InlineStyle
from app.web.inline_script import SCRIPT_POLICY
from app.web.pasted_addresses import meant_address
from app.web.rendering import is_htmx, page

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "img-src 'self' blob: data:; "  # For a photo that is being cropped, or waits to be sent.
        + SCRIPT_POLICY
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
    # Tells Muster's answers from those of a proxy or a wifi login page, which count as no signal.
    "Muster-Answer": "true",
}


def policy_allowing(style: InlineStyle) -> str:
    """For a shared page, which has its styles inside it so that one round trip paints it."""
    return f"{SAFETY_HEADERS['Content-Security-Policy']}; style-src {style.hash_source}"


class Refusal(BaseModel):
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}
DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")
READ_ONLY = ("SQLITE_READONLY", "25006")
STATUS = {
    NotFound: 404,
    NotYours: 403,
    Conflict: 409,
    TooLarge: 413,
    PhotoTooLarge: 413,
    Refused: 422,
}


def refusal(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    detail = detail.encode(errors="replace").decode()
    response: Response
    if request.scope["path"].startswith("/api/"):
        response = JSONResponse({"detail": detail}, status)
    elif is_htmx(request):
        response = PlainTextResponse(detail, status)
    elif status in (404, 422) and (address := meant_address(request)):
        response = RedirectResponse(address)
    else:
        response = page("error.html", status, detail=detail, code=status)
    response.headers.update(headers or {})
    return response


def refused(request: Request, error: Exception) -> Response:
    status = next(STATUS[kind] for kind in type(error).__mro__ if kind in STATUS)
    return refusal(request, status, str(error))


def http_error(request: Request, error: HTTPException) -> Response:
    if isinstance(error.__cause__, UnicodeError):
        return refusal(request, 422, "The request is not valid Unicode. Send it as UTF-8.")
    if isinstance(error.__cause__, RecursionError):
        return refusal(request, 422, "The JSON is nested too deeply.")
    detail = "There is nothing at this address." if error.detail == "Not Found" else error.detail
    return refusal(request, error.status_code, detail, error.headers)


def invalid(request: Request, error: RequestValidationError) -> Response:
    return refusal(request, 422, " ".join(map(mistake, error.errors()[:5])))


def mistake(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"The body is not JSON: {error['ctx']['error']}."
    if error["type"] == "string_unicode":
        return f"Some text in {'.'.join(map(str, error['loc']))} is not valid Unicode."
    if error["loc"] == ("body",) and not isinstance(error["input"], dict):
        return "Send a JSON object, with “Content-Type: application/json”."
    return f"{'.'.join(map(str, error['loc'][1:])) or 'body'}: {error['msg']}."


def database_trouble(request: Request, error: DBAPIError) -> Response:
    logging.getLogger("muster").error("The database failed: %s", error.orig)
    cause = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
    if cause in DISK_FULL:
        detail = "The server's disk is full, so nothing was changed. Please tell whoever runs it."
        return refusal(request, 507, detail)
    if cause in READ_ONLY:
        return refusal(request, 503, "The site can't save changes just now. Please try again.")
    return refusal(request, 503, "The database isn't answering. Please try again.")


def cut_off(request: Request, _error: ClientDisconnect) -> Response:
    """A phone that loses its signal halfway through an upload is nothing to log."""
    return refusal(request, 400, "The request was cut off.")


def crashed(request: Request, _error: Exception) -> Response:
    detail = "Something went wrong on the server. Your saved rosters are safe. Please try again."
    return refusal(request, 500, detail, SAFETY_HEADERS)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Any]] = {
    **dict.fromkeys(STATUS, refused),
    HTTPException: http_error,
    RequestValidationError: invalid,
    ClientDisconnect: cut_off,
    OperationalError: database_trouble,
    InternalError: database_trouble,
    Exception: crashed,
}
