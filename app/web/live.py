"""The server's side of a live page: reading a tap, and answering with the page or its region."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field, Json, TypeAdapter, ValidationError

from app.rules.errors import Refused
from app.web.rendering import is_htmx, page

T = TypeVar("T")
TAP_ID = r"^[\w.-]{1,40}$"
NOT_UNDERSTOOD = "Muster didn't understand that change. Reload the page, then try again."


class Undo(BaseModel):
    """Takes back the tap with this id, if that is the last one to have changed anything."""

    type: Literal["undo"]
    of: str


class TapForm(BaseModel):
    """Fields other than these belong to the edit. A browser with no JavaScript sends them so."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(default_factory=lambda: secrets.token_hex(8), pattern=TAP_ID)
    edit: Json[dict[str, Any]]


@dataclass(frozen=True)
class Tap:
    id: str
    """Chosen by the device, so that a tap which is sent twice applies once."""
    fields: dict[str, Any]

    def read(self, edits: TypeAdapter[T]) -> T:
        try:
            return edits.validate_python(self.fields)
        except ValidationError:
            raise Refused(NOT_UNDERSTOOD) from None


async def read_tap(request: Request) -> Tap:
    try:
        form = TapForm.model_validate(dict(await request.form()))
    except ValidationError:
        raise Refused(NOT_UNDERSTOOD) from None
    return Tap(form.id, form.edit | (form.model_extra or {}))


SentTap = Annotated[Tap, Depends(read_tap)]


def live_page(request: Request, folder: str, **context: object) -> Response:
    """The outbox gets the live region alone, and a browser the page that includes it."""
    return page(f"{folder}/{'live' if is_htmx(request) else 'page'}.html", **context)
