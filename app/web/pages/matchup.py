"""The matchup page."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal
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
from app.web.rendering import page

router = APIRouter()

Whose = Literal["mine", "theirs"]
# A roster's link, alone or in the address of any of its pages.
PASTED_LINK = re.compile(r"(?:/r/|^)([0-9a-z]+)(?:[/?#]|$)")
CHARTED = ("attacks", "hit", "normal_damage", "critical_damage", "rules")


@dataclass(frozen=True)
class Player:
    whose: Whose
    side: Side
    switched_on: set[str]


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

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.cover, self.obscured, self.vantage, self.injured)

    def player(self, whose: Whose, side: Side) -> Player:
        ticked = self.mine if whose == "mine" else self.theirs
        always = [rule.id for rule in side.toggles if rule.odds[0].always]
        not_yet_seen = [name for name in always if f"{whose} {name}" not in self.seen]
        return Player(whose, side, {*ticked, *not_yet_seen})


def opponent(request: Request, chosen: Matchup) -> Side | None:
    store, pasted = store_of(request), chosen.link.strip()
    if pasted:
        link = PASTED_LINK.search(pasted)
        try:
            roster = queries.find(StoredRoster, store, link[1] if link else "")
        except NotFound:
            raise Refused("No roster on this site has that link.") from None
        return Side.of(roster.team, roster.sheet)
    if chosen.against:
        return Side.whole_team(store.catalogue().find_team(chosen.against))
    return None


def chart_address(profile: Profile, target: Target) -> str:
    weapon = {name: getattr(profile, name) for name in CHARTED}
    defence = {name: value for name, value in target.defence._asdict().items() if value}
    shot = {**weapon, **defence, "wounds": target.wounds}
    return "/odds?" + urlencode(shot, doseq=True)


def matchup_page(request: Request, link: str, chosen: Matchup) -> Response:
    roster = queries.find(StoredRoster, store_of(request), link)
    me = chosen.player("mine", Side.of(roster.team, roster.sheet))
    players, tables, error = [me], [], ""
    try:
        their_side = opponent(request, chosen)
    except Refused as refusal:
        their_side, error = None, str(refusal)
    if their_side:
        them = chosen.player("theirs", their_side)
        players.append(them)
        for shooter, target in [(me, them), (them, me)]:
            sides = (shooter.side, shooter.switched_on, target.side, target.switched_on)
            tables.append((shooter, table(*sides, chosen.conditions)))
    rule_texts = []
    for player in players:
        rule_texts += [*player.side.left_out(), *(rule.wording for rule in player.side.toggles)]
    # The team box names a team only while the figures are against that whole team.
    whole_team = their_side.sheet.team if their_side and not chosen.link.strip() else ""
    return page(
        "odds/matchup.html",
        roster=roster,
        teams=list(roster.catalogue.listings.values()),
        chosen=chosen,
        whole_team=whole_team,
        error=error,
        players=players,
        teams_in_view=[(player.side.sheet.team, player.side.sheet.version) for player in players],
        tables=tables,
        rule_texts=rule_texts,
        chart_address=chart_address,
    )


@router.get("/r/{link}/matchup")
async def matchup(request: Request, link: str, chosen: Annotated[Matchup, Query()]) -> Response:
    return await to_thread.run_sync(
        matchup_page, request, link, chosen, limiter=request.app.state.odds_limiter
    )
