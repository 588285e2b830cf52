"""Setting a game up."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from app.documents import queries
from app.documents.owners import Owner, owns
from app.documents.queries import NotYours
from app.play import games, matches
from app.play.joining import joined_game
from app.play.last_changes import LastChanges
from app.play.setup_form import setup_form
from app.rosters.stored import StoredRoster
from app.web.access import store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.pages.invitations import game_address, invitation_path, is_open_to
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
    invitation = matches.find_invitation(stored.store, changes.invite) if changes.invite else None
    form = setup_form(stored, changes, invitation)
    fields = {"stored": stored, "form": form, "changes": form.changes, "invitation": invitation}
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
    if changes.invite and not is_open_to(stored.store, visitor(request), changes.invite):
        return RedirectResponse(invitation_path(changes.invite), 303)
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
        store = store_of(request)
        joined = joined_game(store, owner, changes.invite) if changes.invite else None
        return game_address(joined or games.start(store, owner, link, changes))

    return form.once(start_game)
