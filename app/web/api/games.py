from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.play import games, matches
from app.play.events import Event, Name
from app.play.last_changes import LastChanges
from app.web.access import Caller, KeyHolder, store_of
from app.web.api.game_state import GameOut, InvitationOut, game_out, invitation_out
from app.web.limits import CREATING

router = APIRouter(prefix="/api/games", tags=["Games"])


class NewGame(BaseModel):
    roster: Name
    plan: Name | None = None
    """The name of one of the roster's plans, whose line-up and tac op the game starts with."""
    opponent_team: Name | None = None
    crit_op: Name | None = None
    invite: Name | None = None


@router.post("", status_code=201, dependencies=CREATING)
def start_game(request: Request, new: NewGame, owner: KeyHolder) -> GameOut:
    """Start a game from a copy of one of your rosters, at turning point 1 with 3CP.

    `opponent_team` sets the enemy count and, without `plan`, picks your plan against that team.
    `crit_op` is an id or a name. With `invite` you join the game that gave it, and get its crit op.
    409 if someone already has, or if it is your own.
    """
    given = new.model_dump(exclude={"roster"}, exclude_none=True)
    changes = LastChanges(**given, chose_plan="plan" in given)
    return game_out(request, games.start(store_of(request), owner, new.roster, changes), owner)


@router.get("/{id}")
def read_game(request: Request, id: str, caller: Caller) -> GameOut:
    """A game's state, with its opponent's and the scorecard. It needs no key."""
    return game_out(request, games.find(store_of(request), id), caller)


@router.post("/{id}/events")
def add_event(request: Request, id: str, event: Event, owner: KeyHolder) -> GameOut:
    """Apply an event, once for each event `id`. 409 with the reason when the rules forbid it."""
    return game_out(request, games.record(store_of(request), owner, id, event), owner)


@router.post("/{id}/invite")
def invite(request: Request, id: str, owner: KeyHolder) -> InvitationOut:
    """Invite an opponent. Asking again gives the same invitation, and 409 once someone has joined.

    While it is open, your line-up and equipment are hidden from everyone else.
    """
    return invitation_out(request, matches.invite(store_of(request), owner, id).token or "")


@router.delete("/{id}/invite", status_code=204)
def withdraw_invitation(request: Request, id: str, owner: KeyHolder) -> None:
    """Withdraw the open invitation, if there is one. 409 once someone has joined."""
    matches.withdraw(store_of(request), owner, id)
