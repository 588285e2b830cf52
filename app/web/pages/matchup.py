"""The matchup page, and the detail of one of its shots or fights."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeVar
from urllib.parse import parse_qsl, urlencode

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from app.documents import queries
from app.odds.briefing import brief
from app.odds.combatant import Combatant
from app.odds.contenders import Contender
from app.odds.duel import MOST_ASSISTS
from app.odds.matchup import Action, Matchup, Player
from app.odds.pairing import Conditions, fights
from app.odds.side import Side
from app.rosters.share_links import pasted_roster
from app.rosters.stored import StoredRoster
from app.rules.errors import Refused
from app.rules.names import slug
from app.rules.rule import Text
from app.storage.store import Store
from app.web.access import store_of
from app.web.pages.advice import AdviceView
from app.web.pasted_addresses import meant_address
from app.web.rendering import is_htmx, page

router = APIRouter()

CHANGED = "The roster or its rules have changed. Load the matchup again."

T = TypeVar("T")
Id = Annotated[str, Field(max_length=300)]
Wounds = Annotated[int, Field(ge=1, le=999)]
Assists = Annotated[int, Field(ge=0, le=MOST_ASSISTS)]


class Options(BaseModel):
    """All that shapes a matchup's figures."""

    against: Annotated[str, Field(max_length=100)] = ""
    link: Annotated[str, Field(max_length=500)] = ""
    cover: bool = False
    obscured: bool = False
    vantage: Annotated[int, Field(ge=0, le=2)] = 0
    injured: bool = False
    """Whoever shoots is injured."""
    mine: list[str] = []
    theirs: list[str] = []

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.cover, self.obscured, self.vantage)

    @property
    def query(self) -> str:
        given = self.model_dump(include=set(Options.model_fields), exclude_defaults=True)
        return urlencode(given, doseq=True)

    @property
    def fields(self) -> list[tuple[str, str]]:
        return parse_qsl(self.query)


class PageQuery(Options):
    table: Literal["my-shots", "their-shots", "my-charges", "their-charges"] = "my-shots"


class ShotQuery(Options):
    by: Literal["me", "them"]
    shooter: Id
    weapon: Id
    target: Id


class FightQuery(Options):
    me: Id
    them: Id
    my_wounds: Wounds | None = None
    their_wounds: Wounds | None = None
    my_assists: Assists = 0
    their_assists: Assists = 0
    my_injury: bool = False
    their_injury: bool = False


@dataclass(frozen=True)
class Addresses:
    """Each carries the page's options, so that a detail has the figure that was tapped."""

    roster: StoredRoster
    options: Options

    @cached_property
    def path(self) -> str:
        return f"/r/{self.roster.link}/matchup"

    @cached_property
    def query(self) -> str:
        return self.options.query

    def detail(self, action: Action, by: Literal["me", "them"]) -> str:
        attacker, target = action.attacker.id, action.target.id
        if action.is_charge:
            me, them = (attacker, target) if by == "me" else (target, attacker)
            return f"{self.path}/fight?{self.query}&me={me}&them={them}"
        weapon = slug(action.result.weapon.title)
        shot = f"by={by}&shooter={attacker}&weapon={weapon}&target={target}"
        return f"{self.path}/shot?{self.query}&{shot}"


def opponent(store: Store, options: Options) -> Side:
    """A share link says more than a team, so it comes first."""
    if options.link.strip():
        roster = pasted_roster(store, options.link)
        return Side.of(roster.team, roster.sheet)
    return Side.whole_team(store.catalogue().find_team(options.against))


def matchup_of(store: Store, roster: StoredRoster, options: Options) -> Matchup:
    mine, theirs = Side.of(roster.team, roster.sheet), opponent(store, options)
    me = Player(mine, mine.settled(options.mine))
    them = Player(theirs, theirs.settled(options.theirs))
    return Matchup.of(me, them, options.conditions, options.injured)


def rule_texts(side: Side) -> list[Text]:
    return [*side.counted, *side.uncounted, *(switch.rule.wording for switch in side.switches)]


def matchup_page(request: Request, link: str, options: PageQuery) -> Response:
    store = store_of(request)
    roster = queries.find(StoredRoster, store, link)
    matchup, error = None, ""
    if options.against or options.link.strip():
        try:
            matchup = matchup_of(store, roster, options)
        except Refused as refusal:
            if not options.link and (address := meant_address(request)):
                return RedirectResponse(address)
            error = str(refusal)
    sides = [matchup.me.side, matchup.them.side] if matchup else []
    sheets = [side.sheet for side in sides] or [roster.sheet]
    return page(
        "odds/matchup.html",
        roster=roster,
        teams=list(roster.catalogue.listings.values()),
        options=options,
        error=error,
        matchup=matchup,
        briefing=brief(matchup) if matchup else None,
        advice=AdviceView(request, roster, matchup) if matchup else None,
        addresses=Addresses(roster, options),
        teams_in_view=[(sheet.team, sheet.version) for sheet in sheets],
        rule_texts=[text for side in sides for text in rule_texts(side)],
    )


def named(sought: str, things: Iterable[T], name_of: Callable[[T], str]) -> T:
    for thing in things:
        if slug(name_of(thing)) == sought:
            return thing
    raise Refused(CHANGED)


def contender(sought: str, among: Iterable[Contender]) -> Contender:
    return named(sought, among, lambda each: each.name)


def detail(
    request: Request, template: str, roster: StoredRoster, options: Options, **context: object
) -> Response:
    """The dialog's content, or a page around it for a link that is opened by itself."""
    return page(
        template if is_htmx(request) else "odds/detail_page.html",
        detail=template,
        options=options,
        addresses=Addresses(roster, options),
        **context,
    )


def shot_detail(request: Request, link: str, options: ShotQuery) -> Response:
    store = store_of(request)
    roster = queries.find(StoredRoster, store, link)
    matchup = matchup_of(store, roster, options)
    attacks = matchup.mine if options.by == "me" else matchup.theirs
    shooter = contender(options.shooter, attacks.attacker.shooters)
    weapon = named(options.weapon, shooter.combatant.ranged, lambda profile: profile.title)
    target = contender(options.target, attacks.defender.operatives)
    (action,) = attacks.shots(shooter, weapon, [target])
    return detail(request, "odds/shot_detail.html", roster, options, action=action)


def fight_detail(request: Request, link: str, options: FightQuery) -> Response:
    store = store_of(request)
    roster = queries.find(StoredRoster, store, link)
    matchup = matchup_of(store, roster, options)
    me = contender(options.me, matchup.me.operatives)
    them = contender(options.them, matchup.them.operatives)
    mine = Combatant.of(
        matchup.me.side,
        me.combatant.card,
        options.mine,
        options.my_wounds,
        options.my_injury,
        options.my_assists,
    )
    theirs = Combatant.of(
        matchup.them.side,
        them.combatant.card,
        options.theirs,
        options.their_wounds,
        options.their_injury,
        options.their_assists,
    )
    return detail(
        request,
        "odds/fight_detail.html",
        roster,
        options,
        me=me,
        them=them,
        mine=mine,
        theirs=theirs,
        my_charges=fights(mine, theirs),
        their_charges=fights(theirs, mine),
        most_assists=MOST_ASSISTS,
    )


async def in_odds_thread(
    render: Callable[[Request, str, T], Response], request: Request, link: str, options: T
) -> Response:
    limiter = request.app.state.odds_limiter
    return await to_thread.run_sync(render, request, link, options, limiter=limiter)


@router.get("/r/{link}/matchup")
async def matchup(request: Request, link: str, options: Annotated[PageQuery, Query()]) -> Response:
    return await in_odds_thread(matchup_page, request, link, options)


@router.get("/r/{link}/matchup/shot")
async def shot(request: Request, link: str, options: Annotated[ShotQuery, Query()]) -> Response:
    return await in_odds_thread(shot_detail, request, link, options)


@router.get("/r/{link}/matchup/fight")
async def fight(request: Request, link: str, options: Annotated[FightQuery, Query()]) -> Response:
    return await in_odds_thread(fight_detail, request, link, options)
