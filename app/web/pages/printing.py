"""The print page, the PDF and the picture of its first page."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response

from app.documents import queries
from app.documents.owners import Owned
from app.printing.child_process import NoAnswer
from app.printing.datacards import deck
from app.printing.deck import Deck, Options
from app.printing.typeset import typeset
from app.printing.typst_jobs import typst_process
from app.rosters.stored import StoredRoster
from app.rules.verdict import Findings
from app.web.access import is_mine, public_url, store_of
from app.web.limits import PRINTING
from app.web.rendering import file_name, page


@asynccontextmanager
async def stop_typst_at_shutdown(_app: FastAPI) -> AsyncIterator[None]:
    yield
    typst_process.stop()


router = APIRouter(lifespan=stop_typst_at_shutdown)

Chosen = Annotated[Options, Query()]
Kind = Literal["pdf", "png"]


async def in_turn(request: Request, work: Callable[[], Response]) -> Response:
    """Printing waits for a thread of its own, so that a queue of PDFs holds up no other request."""
    try:
        return await to_thread.run_sync(work, limiter=request.app.state.print_limiter)
    except NoAnswer:
        raise HTTPException(503, "Printing isn't answering. Please try again.") from None


def printed(cards: Deck, kind: Kind) -> Response:
    media_type = "application/pdf" if kind == "pdf" else "image/png"
    headers = file_name("inline", cards.name, kind)
    return Response(typeset(cards, kind), media_type=media_type, headers=headers)


def print_page(
    request: Request,
    document: Owned,
    path: str,
    cards: Deck,
    verdict: Findings,
    all_options: bool = True,
    teams_in_view: tuple[tuple[str, str], ...] = (),
) -> Response:
    return page(
        "printing/print.html",
        path=path,
        roster=document if isinstance(document, StoredRoster) else None,
        deck=cards,
        verdict=verdict,
        missing=cards.missing,
        options=cards.options,
        all_options=all_options,
        teams_in_view=teams_in_view,
        mine=is_mine(request, document),
        site=public_url(request),
    )


def deck_of(request: Request, found: StoredRoster, options: Options) -> Deck:
    sheet = found.sheet if options.kit else found.sheet_without_kit
    return deck(sheet, public_url(request, f"/r/{found.link}"), options)


@router.get("/r/{link}/print")
async def print_options(request: Request, link: str, options: Chosen) -> Response:
    def work() -> Response:
        found = queries.find(StoredRoster, store_of(request), link)
        cards, verdict = deck_of(request, found, options), found.sheet.verdict
        teams = ((found.sheet.team, found.sheet.version),)
        return print_page(request, found, f"/r/{link}", cards, verdict, teams_in_view=teams)

    return await in_turn(request, work)


@router.get("/r/{link}/cards.{kind}", dependencies=PRINTING)
async def cards(request: Request, link: str, kind: Kind, options: Chosen) -> Response:
    def work() -> Response:
        found = queries.find(StoredRoster, store_of(request), link)
        return printed(deck_of(request, found, options), kind)

    return await in_turn(request, work)
