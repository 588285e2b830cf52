"""The print page, the PDF, the picture of its first page, and the cards as images."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Literal, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response

from app.documents import queries
from app.documents.owners import Owned, owns
from app.documents.queries import NotYours
from app.printing.child_process import NoAnswer
from app.printing.deck import Deck, Options
from app.printing.images import zipped_images
from app.printing.roster_deck import WHOLE_COLLECTION, RosterOptions, roster_deck
from app.printing.typeset import typeset
from app.printing.typst_jobs import typst_process
from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.check import check
from app.rules.verdict import Findings
from app.web.access import Bearer, caller, is_mine, public_url, store_of, visitor
from app.web.limits import PICTURING, PRINTING
from app.web.rendering import file_name, page


@asynccontextmanager
async def stop_typst_at_shutdown(_app: FastAPI) -> AsyncIterator[None]:
    yield
    typst_process.stop()


router = APIRouter(lifespan=stop_typst_at_shutdown)

Chosen = Annotated[Options, Query()]
ChosenForRoster = Annotated[RosterOptions, Query()]
Kind = Literal["pdf", "png"]
AnyOptions = TypeVar("AnyOptions", bound=Options)

MAX_WAITING_FOR_IMAGES = 8


async def in_turn(
    request: Request, work: Callable[[], Response], queue: CapacityLimiter | None = None
) -> Response:
    """Printing waits for a thread of its own, so that a queue of PDFs holds up no other request."""
    try:
        return await to_thread.run_sync(work, limiter=queue or request.app.state.print_limiter)
    except NoAnswer:
        raise HTTPException(503, "Printing isn't answering. Please try again.") from None


def printed(cards: Deck, kind: Kind) -> Response:
    media_type = "application/pdf" if kind == "pdf" else "image/png"
    headers = file_name("inline", cards.name, kind)
    return Response(typeset(cards, kind), media_type=media_type, headers=headers)


def as_cards(options: AnyOptions) -> AnyOptions:
    """Images are of whole cards, whatever is chosen for paper."""
    return options.model_copy(update={"layout": "cards", "backs": False})


async def images(request: Request, make_deck: Callable[[], Deck]) -> Response:
    """They take seconds, so they have a short queue of their own, and PDFs go between them."""
    queue: CapacityLimiter = request.app.state.card_images_limiter
    if queue.statistics().tasks_waiting >= MAX_WAITING_FOR_IMAGES:
        detail = "Many card images are being made. Please try again in a minute."
        raise HTTPException(503, detail, {"Retry-After": "60"})

    def work() -> Response:
        cards = make_deck()
        headers = file_name("attachment", cards.name, "zip")
        return Response(zipped_images(cards), media_type="application/zip", headers=headers)

    return await in_turn(request, work, queue)


def print_page(
    request: Request,
    document: Owned,
    path: str,
    cards: Deck,
    verdict: Findings,
    all_options: bool = True,
    teams_in_view: tuple[tuple[str, str], ...] = (),
) -> Response:
    roster = document if isinstance(document, StoredRoster) else None
    mine = is_mine(request, document)
    return page(
        "printing/print.html",
        path=path,
        roster=roster,
        line_ups=line_up_choices(roster) if roster and mine else {},
        deck=cards,
        verdict=verdict,
        missing=cards.missing,
        options=cards.options,
        all_options=all_options,
        teams_in_view=teams_in_view,
        mine=mine,
        site=public_url(request),
    )


def roster_to_print(
    request: Request, link: str, options: RosterOptions, bearer: Bearer
) -> StoredRoster:
    """Plans and the bench are printed for the owner alone, whose key is a cookie or a header."""
    store = store_of(request)
    found = queries.find(StoredRoster, store, link)
    if options.plan:
        asking = caller(request, bearer) or visitor(request)
        if not owns(asking, found):
            raise NotYours("Only a roster's owner can print its plans or its whole collection.")
    return found


def deck_of(request: Request, found: StoredRoster, options: RosterOptions) -> Deck:
    return roster_deck(found, public_url(request, f"/r/{found.link}"), options)


def line_up_choices(found: StoredRoster) -> dict[str, str]:
    """The words for each value of `plan`. With no plan and no bench, there is nothing to choose."""
    if not found.roster.plans and not found.sheet.bench:
        return {}
    choices = {"": f"Present line-up · {found.sheet.verdict.headline}"}
    for plan in found.roster.plans:
        verdict = check(found.team, plans.applied(found.roster, plan))
        choices[plan.id] = f"{plan.name} · {verdict.headline}"
    return choices | {WHOLE_COLLECTION: "Whole collection"}


@router.get("/r/{link}/print")
async def print_options(
    request: Request, link: str, options: ChosenForRoster, bearer: Bearer
) -> Response:
    def work() -> Response:
        found = roster_to_print(request, link, options, bearer)
        cards, verdict = deck_of(request, found, options), found.sheet.verdict
        teams = ((found.sheet.team, found.sheet.version),)
        return print_page(request, found, f"/r/{link}", cards, verdict, teams_in_view=teams)

    return await in_turn(request, work)


@router.get("/r/{link}/cards.zip", dependencies=PICTURING)
async def card_images(
    request: Request, link: str, options: ChosenForRoster, bearer: Bearer
) -> Response:
    def make_deck() -> Deck:
        return deck_of(request, roster_to_print(request, link, options, bearer), as_cards(options))

    return await images(request, make_deck)


@router.get("/r/{link}/cards.{kind}", dependencies=PRINTING)
async def cards(
    request: Request, link: str, kind: Kind, options: ChosenForRoster, bearer: Bearer
) -> Response:
    def work() -> Response:
        found = roster_to_print(request, link, options, bearer)
        return printed(deck_of(request, found, options), kind)

    return await in_turn(request, work)
