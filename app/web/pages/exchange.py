"""The import page, and a roster's exports."""

import json
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.belongings.restoring import Restoration
from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.exchange.draft import Imported
from app.exchange.export import markdown, plain_text
from app.exchange.importing import MAX_SIZE, TooLarge, read_rosters
from app.exchange.which_team import WhichTeam
from app.rosters.stored import StoredRoster
from app.rules.errors import Refused
from app.rules.sheet import resolve
from app.rules.team import Team
from app.web.access import Caller, public_url, store_of, visitor
from app.web.import_upload import SentUpload, Upload
from app.web.limits import IMPORTING, NEW_THINGS, count
from app.web.one_time import OneTimeForm
from app.web.rendering import file_name, page

router = APIRouter(form_limits={"max_part_size": MAX_SIZE})

LONGEST_TEXT_SHOWN_AGAIN = 100_000
"""Escaping megabytes for the page would cost far more than refusing them."""
MOST_CHARGED_FOR_A_DOWNLOAD = 400
"""Under the rate limit, so that any download fits and leaves some for others at the address."""


def import_form(
    status: int = 200,
    text: str = "",
    error: str = "",
    teams: Sequence[Team] = (),
    found: Sequence[Imported] = (),
) -> Response:
    return page(
        "exchange/import.html",
        status,
        text=text if len(text) <= LONGEST_TEXT_SHOWN_AGAIN else "",
        error=error,
        teams=teams,
        found=[(each, resolve(each.team, each.roster)) for each in found],
        documents=json.dumps([each.roster.model_dump() for each in found]),
    )


@router.get("/import")
def ask() -> Response:
    return import_form()


@router.post("/import", dependencies=IMPORTING)
def preview(request: Request, upload: SentUpload) -> Response:
    """An owner's download is too long to look over, so it is saved at once."""
    text = upload.pasted
    try:
        if upload.is_download():
            return restore(request, upload)
        catalogue = store_of(request).catalogue()
        found = read_rosters(catalogue, upload.file.read(MAX_SIZE + 1), upload.team)
    except WhichTeam as doubt:
        return import_form(422, doubt.text, "Which team is this?", teams=doubt.teams)
    except Refused as refusal:
        return import_form(413 if isinstance(refusal, TooLarge) else 422, text, str(refusal))
    return import_form(text=text, found=found)


def restore(request: Request, upload: Upload) -> Response:
    store, form = store_of(request), upload.one_time_form(request)
    with TemporaryFile() as waiting:
        restoration = Restoration(store.catalogue(), waiting)
        restoration.read(upload.file)

        def save_all(owner: Owner) -> str:
            count(request, NEW_THINGS, min(restoration.kept, MOST_CHARGED_FOR_A_DOWNLOAD))
            restoration.save(store, owner)
            return f"/?{urlencode(+restoration.tally)}"

        return form.once(save_all)


@router.post("/import/save", dependencies=IMPORTING)
def save(request: Request, form: OneTimeForm, documents: Annotated[str, Form()]) -> Response:
    store = store_of(request)
    found = read_rosters(store.catalogue(), documents.encode())

    def save_all(owner: Owner) -> str:
        count(request, NEW_THINGS, len(found))
        # The home page lists the last saved first.
        saved = [lifecycle.create(StoredRoster, store, owner, each.roster) for each in found[::-1]]
        return f"/r/{saved[0].link}/edit" if len(saved) == 1 else "/"

    return form.once(save_all)


@router.get("/r/{link}/export")
def export(request: Request, link: str) -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    return page(
        "exchange/export.html",
        saved=found,
        plain=plain_text(found.sheet, found.roster.name),
        markdown=markdown(found.sheet, found.roster.name, public_url(request, f"/r/{link}")),
    )


@router.get("/r/{link}/roster.txt")
def as_text(request: Request, link: str) -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    return PlainTextResponse(plain_text(found.sheet, found.roster.name))


@router.get("/r/{link}/roster.json")
def as_json(request: Request, link: str, caller: Caller) -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    document = found.seen_by(caller or visitor(request)).model_dump(exclude_unset=True)
    return JSONResponse(document, headers=file_name("attachment", found.sheet.name, "json"))
