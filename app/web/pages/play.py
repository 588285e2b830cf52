"""Setting a game up, playing it and watching it."""

import secrets
from typing import Annotated, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ValidationError

from app.documents import queries
from app.documents.owners import owns
from app.play import events, games
from app.play.games import Game
from app.play.state import LARGEST_TEAM, SMALLEST_TEAM, USUAL_TEAM
from app.rosters.stored import StoredRoster
from app.rules.check import check, ploys
from app.rules.errors import Refused
from app.rules.roster import Roster, members
from app.web.access import public_url, redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.limits import CREATING
from app.web.rendering import is_htmx, page

router = APIRouter()

Tab = Literal["team", "ploys", "rules", "score"]


class LastChanges(BaseModel):
    changed: bool = False
    fielded: list[str] = []
    equipment: list[str] = []
    free_ploys: list[str] = []
    enemies: events.Number = USUAL_TEAM
    tac_op: events.Name = ""
    primary_op: events.Op | Literal[""] = ""

    def on(self, found: StoredRoster) -> Roster:
        roster, team = found.roster, found.team
        if not self.changed:
            return roster
        recruits = (
            r.model_copy(update={"benched": r.id not in self.fielded}) for r in roster.operatives
        )
        return roster.but(
            operatives=tuple(recruits),
            equipment=tuple(item for item in team.kit if item in self.equipment),
            free_ploys=tuple(ploy for ploy in team.ploy if ploy in self.free_ploys),
        )


@router.get("/r/{link}/play")
def set_up(request: Request, link: str, changes: Annotated[LastChanges, Query()]) -> Response:
    found, owner = queries.find(StoredRoster, store_of(request), link), visitor(request)
    if not owns(owner, found):
        return RedirectResponse(f"/r/{link}", 303)
    roster = changes.on(found)
    verdict = check(found.team, roster)
    if is_htmx(request):
        return page("play/start.html", verdict=verdict, link=link)
    return page(
        "play/setup.html",
        saved=found,
        link=link,
        roster=roster,
        members=members(found.team, roster),
        has_free_ploys=ploys.on_offer(found.team) or roster.free_ploys,
        verdict=verdict,
        changes=changes,
        enemy_counts=range(SMALLEST_TEAM, LARGEST_TEAM + 1),
        history=games.history(store_of(request), owner, link),
    )


@router.post("/r/{link}/play", dependencies=CREATING)
def start(request: Request, link: str, changes: Annotated[LastChanges, Form()]) -> Response:
    store, owner = store_of(request), visitor(request)
    tac_op, primary_op = changes.tac_op or None, changes.primary_op or None
    picks = events.PickOps(id="ops", type="pick_ops", tac_op=tac_op, primary_op=primary_op)
    roster = changes.on(queries.find(StoredRoster, store, link))
    opening: list[events.Event] = [picks] if tac_op or primary_op else []
    if more := changes.enemies - USUAL_TEAM:
        opening.append(events.Count(id="enemies", type="count", what="enemies", by=more))
    game = games.start(store, owner, link, roster, opening)
    return redirect_after_post(request, owner, f"/g/{game.link}")


def render(request: Request, game: Game, mine: bool, tab: Tab = "team") -> Response:
    return page(
        "play/fragment.html" if is_htmx(request) else "play/game.html",
        game=game,
        state=game.state,
        sheet=game.setup.sheet,
        mine=mine,
        tab=tab,
        site=public_url(request),
    )


@router.get("/g/{link}")
def play(request: Request, link: str, tab: Tab = "team") -> Response:
    game = games.find(store_of(request), link)
    return render(request, game, owns(visitor(request), game), tab)


@router.get("/g/{link}/watch")
def watch(request: Request, link: str, tab: Tab = "team", seen: int = -1) -> Response:
    """Read-only for the owner too, as a second screen faces the opponent."""
    game = games.find(store_of(request), link)
    return (
        Response(status_code=204) if seen == len(game.events) else render(request, game, False, tab)
    )


@router.post("/g/{link}")
def tap(request: Request, link: str, event: Annotated[str, Form()]) -> Response:
    """`event` is an event's fields, written as a query string."""
    try:
        happened = events.EVENT.validate_python(
            {"id": secrets.token_hex(8), **dict(parse_qsl(event))}
        )
    except ValidationError:
        raise Refused("That is not something that can happen in a game.") from None
    owner = visitor(request)
    game = games.record(store_of(request), owner, link, happened)
    if is_htmx(request):
        return set_owner_cookie(request, render(request, game, True), owner)
    return redirect_after_post(request, owner, f"/g/{link}")


@router.post("/g/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    games.delete(store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")
