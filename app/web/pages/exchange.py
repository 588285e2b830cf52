"""The import page, and a roster's exports."""

import json
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.belongings.restored_portraits import RestoredPortraits
from app.belongings.restoring import Restoration
from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.exchange.draft import Imported
from app.exchange.export import markdown, plain_text
from app.exchange.importing import TooLarge, read_rosters
from app.exchange.which_team import WhichTeam
from app.rosters.stored import StoredRoster
from app.rules.errors import Refused
from app.rules.roster import members
from app.rules.sheet import resolve
from app.rules.team import Team
from app.web.access import Caller, public_url, store_of, visitor
from app.web.import_preview import PreviewForm, SentAnswers, Source, answers_digest, text_digest
from app.web.import_upload import SentUpload, Upload
from app.web.limits import IMPORTING, NEW_THINGS, count
from app.web.one_time import OneTimeForm
from app.web.rendering import file_name, is_htmx, page

LONGEST_PREVIEW_FIELD = 3 * 1024**2
"""As text, a field can take four times its size in memory."""
router = APIRouter(form_limits={"max_part_size": LONGEST_PREVIEW_FIELD})

MOST_CHARGED_FOR_A_DOWNLOAD = 400
"""Under the rate limit, so that any download fits and leaves some for others at the address."""


def import_form(
    request: Request,
    source: Source,
    status: int = 200,
    error: str = "",
    teams: Sequence[Team] = (),
    found: Sequence[Imported] = (),
    was_not_saved: bool = False,
) -> Response:
    """The page or, for htmx, its preview alone, which then says itself what went wrong."""
    text = source.editable_text(is_readable=bool(found or teams))
    questions = [question for each in found for question in each.questions]
    packed_file = source.packed() if (questions or teams) and not text else ""
    return page(
        "exchange/preview.html" if is_htmx(request) else "exchange/import.html",
        200 if is_htmx(request) else status,
        text=text,
        packed_file=packed_file,
        chosen_team=source.team,
        error=error,
        teams=teams,
        was_not_saved=was_not_saved,
        found=[(each, resolve(each.team, each.roster)) for each in found],
        questions=questions,
        members=members,
        documents=json.dumps([each.roster.model_dump() for each in found]),
        shown_text=text_digest(text),
        shown_answers=answers_digest(found),
    )


def refused_form(request: Request, source: Source, refusal: Refused) -> Response:
    if isinstance(refusal, WhichTeam):
        return import_form(request, source, 422, teams=refusal.teams)
    return import_form(request, source, 413 if isinstance(refusal, TooLarge) else 422, str(refusal))


def previewed(request: Request, source: Source, was_not_saved: bool = False) -> Response:
    try:
        catalogue = store_of(request).catalogue()
        found = read_rosters(catalogue, source.data, source.team, source.answers)
    except Refused as refusal:
        return refused_form(request, source, refusal)
    return import_form(request, source, found=found, was_not_saved=was_not_saved)


@router.get("/import")
@router.get("/import/preview")
@router.get("/import/save")
def ask(request: Request) -> Response:
    return import_form(request, Source())


@router.post("/import", dependencies=IMPORTING)
def preview(request: Request, upload: SentUpload) -> Response:
    """An owner's download is too long to look over, so it is saved at once."""
    if not upload.is_download():
        return previewed(request, Source(upload.roster_data(), upload.pasted, upload.team))
    try:
        return restore(request, upload)
    except Refused as refusal:
        typed = upload.pasted.encode(errors="replace")
        return refused_form(request, Source(typed, upload.pasted), refusal)


@router.post("/import/preview", dependencies=IMPORTING)
def preview_again(
    request: Request, sent: Annotated[PreviewForm, Form()], answers: SentAnswers
) -> Response:
    return previewed(request, sent.source(answers))


def restore(request: Request, upload: Upload) -> Response:
    store, form = store_of(request), upload.one_time_form(request)
    with TemporaryFile() as waiting, TemporaryFile() as pictures:
        portraits = RestoredPortraits(pictures, request.app.state.settings.photo_uploads)
        restoration = Restoration(store.catalogue(), waiting, portraits)
        restoration.read(upload.file)

        def save_all(owner: Owner) -> str:
            count(request, NEW_THINGS, min(restoration.kept, MOST_CHARGED_FOR_A_DOWNLOAD))
            restoration.save(store, owner)
            return f"/?{urlencode(+restoration.tally)}"

        return form.once(save_all)


@router.post("/import/save", dependencies=IMPORTING)
def save(
    request: Request, form: OneTimeForm, sent: Annotated[PreviewForm, Form()], answers: SentAnswers
) -> Response:
    """Only what the preview showed is saved. A list that has changed since is previewed instead."""
    if not sent.is_as_shown(answers):
        return previewed(request, sent.source(answers), was_not_saved=True)
    store = store_of(request)
    found = read_rosters(store.catalogue(), sent.documents.encode())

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
