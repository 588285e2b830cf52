"""Playing a game, watching it, and its result."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, Literal
from urllib.parse import quote, unquote

from fastapi import APIRouter, Query, Request, Response

from app.documents.owners import owns
from app.play import games, matches
from app.play.events import EVENT, Event
from app.play.fold import not_undone
from app.play.games import Game
from app.play.record import record_of
from app.play.scorecard import TURNING_POINTS
from app.play.setup import COMMAND_REROLL, Setup
from app.play.state import COUNTERS, CP_WITH_INITIATIVE, CP_WITHOUT_INITIATIVE
from app.play.table import table_of
from app.web.access import public_url, redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import SentTap, Tap, live_page
from app.web.pages.game_view import Versus
from app.web.paging import PageNumber, paged
from app.web.rendering import is_htmx, page

router = APIRouter()

Tab = Literal["team", "them", "ploys", "rules", "score"]
GAMES_ON_A_PAGE = 20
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
    address = f"/g/{game.link}" if mine else f"/g/{game.link}/watch"
    others_change_it = not mine or game.invitation or (game.opponent and game.opponent.game)
    poll = f"{address}?seen={game.stamp}" if others_change_it else ""
    versus = Versus(store_of(request), game)
    region = {"address": address, "poll": poll, "title": versus.title}
    if game.hides_line_up and not mine:
        return live_page(request, "play/unjoined", name=versus.names[0], **region)
    table = table_of(game.state, game.opponent.sheet if game.opponent else None)
    return live_page(
        request,
        "play",
        **region,
        versus=versus,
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


def is_unchanged(request: Request, link: str, seen: str) -> bool:
    """A poll says which stamp its page has seen. Most find nothing new, and load no game."""
    return bool(seen) and seen == matches.stamp(store_of(request), link)


@router.get("/g/{link}")
def play(request: Request, link: str, tab: Tab = "team", seen: str = "") -> Response:
    if is_unchanged(request, link, seen):
        return Response(status_code=204)
    game = games.find(store_of(request), link)
    return game_page(request, game, mine=owns(visitor(request), game), tab=tab)


@router.get("/g/{link}/watch")
def watch(request: Request, link: str, tab: Tab = "team", seen: str = "") -> Response:
    """Read-only for the owner too, as a second screen faces the opponent."""
    if is_unchanged(request, link, seen):
        return Response(status_code=204)
    return game_page(request, games.find(store_of(request), link), mine=False, tab=tab)


@router.get("/g/{link}/scorecard")
def scorecard(request: Request, link: str) -> Response:
    """The same for everyone, its owner too."""
    game = games.find(store_of(request), link)
    versus = Versus(store_of(request), game)
    return page("play/scorecard_page.html", game=game, versus=versus, site=public_url(request))


@router.get("/games")
def my_games(request: Request, number: Annotated[PageNumber, Query(alias="page")] = 1) -> Response:
    store, owner = store_of(request), visitor(request)
    listed, record = (
        paged(games.links(store, owner), number, GAMES_ON_A_PAGE),
        record_of(store, owner),
    )
    return page(
        "play/record.html",
        record=record,
        overall=sum(record.values(), Counter()),
        listed=listed,
        history=games.history(store, listed.rows),
    )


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
