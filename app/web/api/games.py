from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.documents.owners import Owner, owns
from app.play import games
from app.play.events import Event, Name
from app.play.games import Game
from app.play.last_changes import LastChanges
from app.web.access import Caller, KeyHolder, public_url, store_of
from app.web.limits import CREATING

router = APIRouter(prefix="/api/games", tags=["Games"])


class NewGame(BaseModel):
    roster: Name
    plan: Name | None = None
    """The name of one of the roster's plans, whose line-up and tac op the game starts with."""


class OperativeInPlayOut(BaseModel):
    type: str
    name: str
    wounds: int
    move: int
    injured: bool
    order: str
    ready: bool


class GameOut(BaseModel):
    """Until they are revealed, `tac_op` and `primary_op` are null for all but the owner."""

    id: str
    url: str
    turning_point: int
    finished: bool
    cp: int
    operatives: list[OperativeInPlayOut]
    ploys_in_force: list[str]
    uses_left: dict[str, int]
    kills: int
    kill_grade: int
    enemy_kill_grade: int
    score: dict[str, int]
    tac_op: str | None
    primary_op: str | None


def game_out(request: Request, game: Game, caller: Owner | None) -> GameOut:
    state, mine = game.state, owns(caller, game)
    return GameOut(
        id=game.link,
        url=public_url(request, f"/g/{game.link}"),
        turning_point=state.turning_point,
        finished=state.finished,
        cp=state.counts["cp"],
        operatives=[
            OperativeInPlayOut(
                type=operative.card.type,
                name=operative.card.name,
                wounds=operative.wounds,
                move=operative.card.move,
                injured=operative.injured,
                order=operative.order,
                ready=operative.ready,
            )
            for operative in state.operatives
        ],
        ploys_in_force=state.in_force,
        uses_left={each.id: each.uses - state.uses[each.id] for each in game.setup.tracked},
        kills=state.kills,
        kill_grade=state.grade,
        enemy_kill_grade=state.enemy_grade,
        score=state.score,
        tac_op=state.tac_op if mine or state.tac_op_revealed else None,
        primary_op=state.primary_op if mine or state.finished else None,
    )


@router.post("", status_code=201, dependencies=CREATING)
def start_game(request: Request, new: NewGame, owner: KeyHolder) -> GameOut:
    """Start a game from a copy of one of your rosters, at turning point 1 with 3CP."""
    changes = LastChanges(plan=new.plan or "")
    return game_out(request, games.start(store_of(request), owner, new.roster, changes), owner)


@router.get("/{id}")
def read_game(request: Request, id: str, caller: Caller) -> GameOut:
    """A game's state. It needs no key."""
    return game_out(request, games.find(store_of(request), id), caller)


@router.post("/{id}/events")
def add_event(request: Request, id: str, event: Event, owner: KeyHolder) -> GameOut:
    """Apply an event, once for each event `id`. 409 with the reason when the rules forbid it."""
    return game_out(request, games.record(store_of(request), owner, id, event), owner)
