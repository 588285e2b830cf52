"""Setting a game up."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from app.documents import queries
from app.documents.owners import Owner, owns
from app.documents.queries import NotYours
from app.play import games
from app.play.kill_op import LARGEST_TEAM, SMALLEST_TEAM
from app.play.last_changes import LastChanges
from app.play.setup_form import setup_form
from app.rosters.stored import StoredRoster
from app.web.access import store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.paging import PageNumber, paged
from app.web.rendering import is_htmx, page

router = APIRouter()

GAMES_ON_A_PAGE = 5


class SetUpQuery(LastChanges):
    page: PageNumber = 1


def setup_page(
    request: Request, stored: StoredRoster, changes: LastChanges, page_number: int = 1
) -> Response:
    """The page or, for htmx, the part that a change can alter."""
    fields = {
        "stored": stored,
        "form": setup_form(stored, changes),
        "changes": changes,
        "enemy_counts": range(SMALLEST_TEAM, LARGEST_TEAM + 1),
    }
    if is_htmx(request):
        return page("play/start.html", **fields)
    game_links = games.links(stored.store, visitor(request), stored.link)
    earlier = paged(game_links, page_number, GAMES_ON_A_PAGE)
    history = games.history(stored.store, earlier.rows)
    return page("play/setup.html", earlier=earlier, history=history, **fields)


@router.get("/r/{link}/play")
@router.get("/r/{link}/play/check")
def set_up(request: Request, link: str, changes: Annotated[SetUpQuery, Query()]) -> Response:
    stored = queries.find(StoredRoster, store_of(request), link)
    if not owns(visitor(request), stored):
        return RedirectResponse(f"/r/{link}", 303)
    return setup_page(request, stored, changes, changes.page)


@router.post("/r/{link}/play/check")
def check_changes(request: Request, link: str, changes: Annotated[LastChanges, Form()]) -> Response:
    """It stores nothing. The form is posted so that its secrets are in no address or log."""
    stored = queries.find(StoredRoster, store_of(request), link)
    if not owns(visitor(request), stored):
        raise NotYours(stored.noun)
    return setup_page(request, stored, changes)


@router.post("/r/{link}/play", dependencies=CREATING)
def start(
    request: Request, form: OneTimeForm, link: str, changes: Annotated[LastChanges, Form()]
) -> Response:
    def start_game(owner: Owner) -> str:
        return f"/g/{games.start(store_of(request), owner, link, changes).link}"

    return form.once(start_game)
