"""The chart of one shot."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from app.web.api.odds import Shot
from app.web.rendering import is_htmx, page

router = APIRouter()


@router.get("/odds")
async def chart(request: Request, shot: Annotated[Shot, Query()]) -> Response:
    odds = await to_thread.run_sync(shot.odds, limiter=request.app.state.odds_limiter)
    return page("odds/chart.html" if is_htmx(request) else "odds/shot.html", shot=shot, odds=odds)
