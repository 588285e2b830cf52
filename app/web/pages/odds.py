"""The matchup page, and the chart of one shot."""

import re
from typing import Annotated
from urllib.parse import urlencode

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from app.documents import queries
from app.odds.matchup import Conditions, Side, Target, table
from app.rosters.stored import StoredRoster
from app.rules.errors import Refused
from app.rules.weapons import Profile
from app.storage.links import NotFound
from app.web.access import store_of
from app.web.api.odds import Shot
from app.web.rendering import is_htmx, page

router = APIRouter()


class Matchup(BaseModel):
    against: Annotated[str, Field(max_length=100)] = ""
    link: Annotated[str, Field(max_length=500)] = ""
    cover: bool = False
    obscured: bool = False
    vantage: Annotated[int, Field(ge=0, le=2)] = 0
    injured: bool = False
    mine: list[str] = []
    theirs: list[str] = []
    seen: list[str] = []
    """The toggles that the form had. One that is always in force starts switched on."""

    def switched_on(self, whose: str, side: Side) -> set[str]:
        always = {rule.id for rule in side.toggles if rule.odds and rule.odds.always}
        return {
            *getattr(self, whose),
            *(name for name in always if f"{whose} {name}" not in self.seen),
        }


def opponent(request: Request, chosen: Matchup) -> Side | None:
    store = store_of(request)
    if pasted := chosen.link.strip():
        link = re.search(r"(?:/r/|^)([0-9a-z]+)(?:[/?#]|$)", pasted)
        try:
            found = queries.find(StoredRoster, store, link[1] if link else "")
        except NotFound:
            raise Refused("No roster on this site has that link.") from None
        return Side.of(found.team, found.sheet)
    return Side.whole_team(store.catalogue().find_team(chosen.against)) if chosen.against else None


def chart_address(profile: Profile, target: Target) -> str:
    figures = {
        name: getattr(profile, name)
        for name in ("attacks", "hit", "normal_damage", "critical_damage", "rules")
    }
    return "/odds?" + urlencode(
        {**figures, **target.defence._asdict(), "wounds": target.wounds}, doseq=True
    )


def matchup_page(request: Request, link: str, chosen: Matchup) -> Response:
    found, error, tables = queries.find(StoredRoster, store_of(request), link), "", []
    sides = {"mine": Side.of(found.team, found.sheet)}
    try:
        sides |= {"theirs": other} if (other := opponent(request, chosen)) else {}
    except Refused as refusal:
        error = str(refusal)
    on = {whose: chosen.switched_on(whose, side) for whose, side in sides.items()}
    conditions = Conditions(chosen.cover, chosen.obscured, chosen.vantage, chosen.injured)
    for a, b in [("mine", "theirs"), ("theirs", "mine")] if "theirs" in sides else []:
        tables.append((sides[a], table(sides[a], on[a], sides[b], on[b], conditions)))
    return page(
        "odds/matchup.html",
        saved=found,
        teams=list(found.catalogue.listings.values()),
        chosen=chosen,
        error=error,
        sides=sides,
        on=on,
        tables=tables,
        texts=[
            text
            for side in sides.values()
            for text in (*side.left_out(), *(r.wording for r in side.toggles))
        ],
        chart_address=chart_address,
    )


@router.get("/r/{link}/matchup")
async def matchup(request: Request, link: str, chosen: Annotated[Matchup, Query()]) -> Response:
    return await to_thread.run_sync(
        matchup_page, request, link, chosen, limiter=request.app.state.odds_limiter
    )


@router.get("/odds")
async def chart(request: Request, shot: Annotated[Shot, Query()]) -> Response:
    odds = await to_thread.run_sync(shot.odds, limiter=request.app.state.odds_limiter)
    return page("odds/chart.html" if is_htmx(request) else "odds/shot.html", shot=shot, odds=odds)
