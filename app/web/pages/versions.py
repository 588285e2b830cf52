"""Moving a roster to another rules version."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.documents import history, queries
from app.documents.owners import owns
from app.rosters.stored import StoredRoster
from app.rules.names import month
from app.rules.roster import Roster
from app.web.access import redirect_after_post, store_of, team_at, visitor
from app.web.rendering import page

router = APIRouter()


@router.get("/r/{link}/version")
def compare(request: Request, link: str, to: str = "") -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    if found.frozen or not owns(visitor(request), found):
        return RedirectResponse(f"/r/{link}", 303)
    team = team_at(request, found.team.id, to)
    if team.version == found.team.version:
        return RedirectResponse(f"/r/{link}/edit", 303)
    return page("versions/compare.html", saved=found, move=found.move_to(team))


@router.post("/r/{link}/version")
def move(request: Request, link: str, to: Annotated[str, Form()]) -> Response:
    store, owner = store_of(request), visitor(request)

    def moved(now: StoredRoster) -> tuple[Roster, str]:
        team = now.catalogue.find_team(now.team.id, to)
        return now.move_to(team).roster, f"move to the {month(team.version)} rules"

    history.change(StoredRoster, store, owner, link, moved)
    return redirect_after_post(request, owner, f"/r/{link}/edit")
