"""Playing a game and watching it."""

from dataclasses import replace
from typing import Literal
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response

from app.documents.owners import owns
from app.play import games
from app.play.events import EVENT, Event
from app.play.fold import not_undone
from app.play.games import Game
from app.play.scorecard import TURNING_POINTS
from app.play.setup import COMMAND_REROLL, Setup
from app.play.state import COUNTERS, CP_WITH_INITIATIVE, CP_WITHOUT_INITIATIVE
from app.play.table import table_of
from app.web.access import public_url, redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import SentTap, Tap, live_page
from app.web.rendering import is_htmx

router = APIRouter()

Tab = Literal["team", "ploys", "rules", "score"]
UNDO_STEPS = 30
"""How many saved events a page can undo before it next hears from the server."""


def undo_steps(game: Game) -> list[str]:
    """The ids are quoted, as the page lists them with spaces and an API caller's may hold one."""
    latest = not_undone(game.events)[-UNDO_STEPS:]
    return [quote(event.id) for event in reversed(latest)]


def read_event(tap: Tap) -> Event:
    fields = tap.fields | {"id": tap.id}
    if isinstance(fields.get("of"), str):
        fields["of"] = unquote(fields["of"])
    return replace(tap, fields=fields).read(EVENT)


def figures_in_a_new_turning_point(setup: Setup) -> dict[str, int | bool]:
    """What Next TP shows at once."""
    figures: dict[str, int | bool] = {"any-in-force": False, f"ploy-{COMMAND_REROLL}": 0}
    for place in range(len(setup.sheet.cards)):
        figures[f"ready-{place}"] = True
    for limited in setup.tracked:
        if limited.resets:
            figures[f"used-{limited.id}"] = 0
    for ploy in setup.sheet.ploys:
        figures[f"in-force-{ploy.id}"] = False
        if ploy.id not in setup.once_per_battle_ploys:
            figures[f"ploy-{ploy.id}"] = 0
    return figures


def game_page(request: Request, game: Game, mine: bool, tab: Tab = "team") -> Response:
    path = f"/g/{game.link}"
    facing = game.setup.facing
    table = table_of(game.state, facing.sheet if facing else None)
    return live_page(
        request,
        "play",
        address=path if mine else f"{path}/watch",
        poll="" if mine else f"{path}/watch?seen={len(game.events)}",
        title=f"{game.setup.sheet.name} in play",
        steps=undo_steps(game) if mine else [],
        game=game,
        state=game.state,
        setup=game.setup,
        sheet=game.setup.sheet,
        table=table,
        mine=mine,
        tab=tab,
        site=public_url(request),
        counters=COUNTERS,
        last_turning_point=TURNING_POINTS,
        cp_with_initiative=CP_WITH_INITIATIVE,
        cp_without_initiative=CP_WITHOUT_INITIATIVE,
        resets=figures_in_a_new_turning_point(game.setup) | table.resets,
    )


@router.get("/g/{link}")
def play(request: Request, link: str, tab: Tab = "team") -> Response:
    game = games.find(store_of(request), link)
    return game_page(request, game, mine=owns(visitor(request), game), tab=tab)


@router.get("/g/{link}/watch")
def watch(request: Request, link: str, tab: Tab = "team", seen: int = -1) -> Response:
    """Read-only for the owner too, as a second screen faces the opponent."""
    game = games.find(store_of(request), link)
    if seen == len(game.events):
        return Response(status_code=204)
    return game_page(request, game, mine=False, tab=tab)


@router.post("/g/{link}")
def record_tap(request: Request, link: str, tap: SentTap) -> Response:
    owner = visitor(request)
    game = games.record(store_of(request), owner, link, read_event(tap))
    if is_htmx(request):
        return set_owner_cookie(request, game_page(request, game, mine=True), owner)
    return redirect_after_post(request, owner, f"/g/{link}")


@router.post("/g/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    games.delete(store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")
