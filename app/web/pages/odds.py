"""The calculator for any two operatives, and the chart of a shot that is given in figures."""

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from app.odds.duel import Duellist, Stance, any_of_team, duel
from app.odds.side import Side
from app.web.access import store_of, team_at
from app.web.api.odds import Shot
from app.web.pasted_addresses import without_trailing_words
from app.web.query_fields import read_query
from app.web.rendering import is_htmx, page

router = APIRouter()


def from_any_team(request: Request, stance: Stance, usual_place: int = 0) -> Duellist:
    """With no team stated, it is the one at `usual_place` in the list of teams."""
    teams = sorted(store_of(request).catalogue().listings)
    team = team_at(request, stance.team or teams[usual_place % len(teams)], None)
    side = Side.whole_team(team)
    return Duellist(side, any_of_team(side), stance)


def calculator(request: Request) -> Response:
    mine = from_any_team(request, read_query(Stance, request, "my_"))
    their_stance = read_query(Stance, request, "their_")
    # A pasted address can end in one of these, and an unknown switch is ignored, not refused.
    their_stance.on = list(map(without_trailing_words, their_stance.on))
    theirs = from_any_team(request, their_stance, usual_place=3)
    return page(
        "odds/calculator.html",
        duel=duel(mine, theirs),
        teams=store_of(request).catalogue().listings.values(),
        teams_in_view=[(each.side.team.id, each.side.team.version) for each in (mine, theirs)],
    )


def chart(request: Request) -> Response:
    shot = read_query(Shot, request)
    template = "odds/chart.html" if is_htmx(request) else "odds/shot.html"
    return page(template, shot=shot, odds=shot.odds())


@router.get("/odds")
async def odds(request: Request) -> Response:
    is_a_shot = any(name in Shot.model_fields for name in request.query_params)
    render = chart if is_a_shot else calculator
    return await to_thread.run_sync(render, request, limiter=request.app.state.odds_limiter)
