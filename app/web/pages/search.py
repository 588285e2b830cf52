"""The search page, whose results are also what the search dialog shows."""

from contextlib import suppress
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from app.rules.errors import Refused
from app.search.index import MAX_RESULTS, index_of
from app.web.access import store_of
from app.web.api.search import Search, team_in_view
from app.web.rendering import is_htmx, page

router = APIRouter()


def search_page(request: Request, search: Search) -> Response:
    catalogue = store_of(request).catalogue()
    in_view = []
    for named in filter(None, search.team):
        with suppress(Refused):  # A frozen link or a game may be of a team that this site lacks.
            in_view.append(team_in_view(catalogue, named))
    results = index_of(catalogue).search(search.q, in_view)
    return page(
        "search/results.html" if is_htmx(request) else "search/page.html",
        query=search.q.strip(),
        teams_in_view=[(team.id, team.version) for team in in_view],
        results=results,
        is_cut_short=len(results) == MAX_RESULTS,
    )


@router.get("/search")
async def search_rules(request: Request, search: Annotated[Search, Query()]) -> Response:
    limiter = request.app.state.search_limiter
    return await to_thread.run_sync(search_page, request, search, limiter=limiter)
