"""Setting a game up."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from app.documents import queries
from app.documents.owners import Owner, owns
from app.play import events, games
from app.play.state import LARGEST_TEAM, SMALLEST_TEAM, USUAL_TEAM
from app.rosters.stored import StoredRoster
from app.rules.check import check, ploys
from app.rules.roster import Roster, members
from app.web.access import store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.paging import PageNumber, paged
from app.web.rendering import is_htmx, page

router = APIRouter()

GAMES_ON_A_PAGE = 5


class LastChanges(BaseModel):
    changed: bool = False
    fielded: list[str] = []
    equipment: list[str] = []
    free_ploys: list[str] = []
    enemies: events.Number = USUAL_TEAM
    tac_op: events.Name = ""
    primary_op: events.Op | Literal[""] = ""

    def applied_to(self, stored: StoredRoster) -> Roster:
        roster, team = stored.roster, stored.team
        if not self.changed:
            return roster
        recruits = tuple(
            recruit.model_copy(update={"benched": recruit.id not in self.fielded})
            for recruit in roster.operatives
        )
        return roster.but(
            operatives=recruits,
            equipment=tuple(item for item in team.kit if item in self.equipment),
            free_ploys=tuple(ploy for ploy in team.ploy if ploy in self.free_ploys),
        )

    def opening_events(self) -> list[events.Event]:
        opening: list[events.Event] = []
        if self.tac_op or self.primary_op:
            tac_op, primary_op = self.tac_op or None, self.primary_op or None
            opening.append(
                events.PickOps(id="ops", type="pick_ops", tac_op=tac_op, primary_op=primary_op)
            )
        opening.append(
            events.SetCount(id="enemies", type="set_count", what="enemies", value=self.enemies)
        )
        return opening


class SetUpQuery(LastChanges):
    page: PageNumber = 1


@router.get("/r/{link}/play")
def set_up(request: Request, link: str, changes: Annotated[SetUpQuery, Query()]) -> Response:
    stored, owner = queries.find(StoredRoster, store_of(request), link), visitor(request)
    if not owns(owner, stored):
        return RedirectResponse(f"/r/{link}", 303)
    roster = changes.applied_to(stored)
    verdict = check(stored.team, roster)
    if is_htmx(request):
        return page("play/start.html", verdict=verdict)
    earlier = paged(games.links(stored.store, owner, link), changes.page, GAMES_ON_A_PAGE)
    return page(
        "play/setup.html",
        stored=stored,
        link=link,
        roster=roster,
        members=members(stored.team, roster),
        has_free_ploys=ploys.on_offer(stored.team) or roster.free_ploys,
        verdict=verdict,
        changes=changes,
        enemy_counts=range(SMALLEST_TEAM, LARGEST_TEAM + 1),
        earlier=earlier,
        history=games.history(stored.store, earlier.rows),
    )


@router.post("/r/{link}/play", dependencies=CREATING)
def start(
    request: Request, form: OneTimeForm, link: str, changes: Annotated[LastChanges, Form()]
) -> Response:
    store = store_of(request)
    roster = changes.applied_to(queries.find(StoredRoster, store, link))

    def start_game(owner: Owner) -> str:
        game = games.start(store, owner, link, roster, changes.opening_events())
        return f"/g/{game.link}"

    return form.once(start_game)
