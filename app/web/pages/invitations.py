"""Inviting an opponent, and the page that their scan or link opens."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.belongings.readable import is_readable
from app.documents import queries
from app.documents.owners import Owner, owns
from app.play import matches
from app.play.games import Game, NoInvitation
from app.play.joining import guest_roster, join_with_ready_made, joined_game
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict
from app.storage.store import Store
from app.web.access import redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.paging import PageNumber, paged
from app.web.rendering import page as render

router = APIRouter()

ROSTERS_ON_A_PAGE = 12


def invitation_path(token: str) -> str:
    return f"/join/{quote(token, safe='')}"


def game_address(game: Game) -> str:
    """With an open invitation, it opens on the QR code."""
    return f"/g/{game.link}" + ("#invitation" if game.invitation else "")


def is_open_to(store: Store, owner: Owner | None, token: str) -> bool:
    try:
        invitation = matches.find_invitation(store, token)
    except NoInvitation:
        return False
    return invitation.status == "open" and not owns(owner, invitation)


@router.post("/g/{link}/invite")
def invite(request: Request, link: str) -> Response:
    owner = visitor(request)
    game = matches.invite(store_of(request), owner, link)
    return redirect_after_post(request, owner, game_address(game))


@router.post("/g/{link}/withdraw")
def withdraw(request: Request, link: str) -> Response:
    owner = visitor(request)
    game = matches.withdraw(store_of(request), owner, link)
    return redirect_after_post(request, owner, game_address(game))


@router.get("/join/{token}")
def read_invitation(request: Request, token: str, page: PageNumber = 1) -> Response:
    """It changes nothing, so a chat's preview can't use the invitation up."""
    store, owner = store_of(request), visitor(request)
    try:
        invitation = matches.find_invitation(store, token)
    except NoInvitation:
        return render("invitations/closed.html", 404, why="withdrawn")
    if game := joined_game(store, owner, token):
        return RedirectResponse(game_address(game), 303)
    if invitation.status != "open":
        path = invitation_path(token)
        return render("invitations/closed.html", 409, why=invitation.status, path=path)
    if own_link := matches.own_game_in(store, owner, token):
        return render("invitations/closed.html", why="own", game_link=own_link)
    rosters = [each for each in queries.owned_by(StoredRoster, store, owner) if not each.frozen]
    return render(
        "invitations/join.html",
        invitation=invitation,
        path=invitation_path(token),
        rosters=paged(rosters, page, ROSTERS_ON_A_PAGE),
        is_readable=is_readable,
        teams=list(store.catalogue().listings.values()),
    )


@router.post("/join/{token}", dependencies=CREATING)
def join(
    request: Request,
    form: OneTimeForm,
    token: str,
    team: Annotated[str, Form()],
    set_up_first: Annotated[bool, Form()] = False,
) -> Response:
    store = store_of(request)
    rules = store.catalogue().find_team(team)

    def start_game(owner: Owner) -> str:
        if joined := joined_game(store, owner, token):
            return game_address(joined)
        if set_up_first and is_open_to(store, owner, token):
            return f"/r/{guest_roster(store, owner, rules).link}/play?invite={token}"
        return game_address(join_with_ready_made(store, owner, token, rules))

    try:
        return form.once(start_game)
    except (Conflict, NoInvitation):  # The invitation's page says why.
        return RedirectResponse(invitation_path(token), 303)
