"""The matchup page's weapon advice, and saving it as a plan."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Form, Request, Response

from app.documents import history
from app.documents.owners import Owner
from app.odds.advice import Loadouts, OperativeAdvice, advise, faults, with_loadouts
from app.odds.matchup import Matchup
from app.rosters.advised_plans import plan_name, plan_with, save_advice
from app.rosters.edits import Edited
from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.errors import Conflict
from app.rules.roster import MAX_PLAN_OPERATIVES, MAX_PLANS, Plan, Roster, fielded
from app.web.access import is_mine, store_of, team_at
from app.web.one_time import OneTimeForm

router = APIRouter()

OUTDATED = "Nothing was saved, as the roster has changed. Go back and load the matchup again."


@dataclass(frozen=True)
class AdviceView:
    request: Request
    stored: StoredRoster
    matchup: Matchup

    @cached_property
    def operatives(self) -> list[OperativeAdvice]:
        """Those that gain most come first."""
        advice = advise(self.stored.team, self.stored.roster, self.matchup)
        return sorted(advice, key=lambda each: (not each.is_changed, -each.gain))

    @property
    def changes(self) -> Loadouts:
        changed = [each for each in self.operatives if each.is_changed]
        return {each.member.recruit.id: each.advised.loadout for each in changed}

    @property
    def can_be_saved(self) -> bool:
        """Plans are private, so nothing below is for anyone else to see."""
        return not self.stored.frozen and is_mine(self.request, self.stored)

    @property
    def saved_plan(self) -> Plan | None:
        advised = with_loadouts(self.stored.roster, self.changes)
        return plan_with(advised, self.matchup.them.side.team.id)

    @property
    def plan_to_replace(self) -> Plan | None:
        return plans.named(self.stored.roster, plan_name(self.matchup.them.side.team.name))

    @property
    def plans_are_full(self) -> bool:
        return len(self.stored.roster.plans) >= MAX_PLANS


def as_advised(stored: StoredRoster, loadouts: Loadouts) -> Roster:
    """The roster with the loadouts that a page showed, if they are still allowed."""
    team, roster = stored.team, stored.roster
    allowed = {each.recruit.id: each.operative.loadouts for each in fielded(team, roster)}
    if any(loadout not in allowed.get(recruit, ()) for recruit, loadout in loadouts.items()):
        raise Conflict(OUTDATED)
    advised = with_loadouts(roster, loadouts)
    if not faults(team, advised) <= faults(team, roster):
        raise Conflict(OUTDATED)
    return advised


@router.post("/r/{link}/matchup/plan")
def save_as_plan(
    request: Request,
    link: str,
    form: OneTimeForm,
    opponent: Annotated[str, Form(max_length=100)],
    recruit: Annotated[list[str], Form(max_length=MAX_PLAN_OPERATIVES)],
    loadout: Annotated[list[str], Form(max_length=MAX_PLAN_OPERATIVES)],
    replaces: Annotated[str, Form()] = "",
    options: Annotated[str, Form(max_length=4000)] = "",
) -> Response:
    """Each `recruit` has a `loadout`: the ids of its weapons, with spaces between."""
    against = team_at(request, opponent, None)
    loadouts = {each: tuple(ids.split()) for each, ids in zip(recruit, loadout, strict=False)}

    def with_plan(now: StoredRoster) -> Edited:
        advised = as_advised(now, loadouts)
        return save_advice(now.roster, advised, against.id, against.name, replaces)

    def work(owner: Owner) -> str:
        history.change(StoredRoster, store_of(request), owner, link, with_plan)
        return f"/r/{link}/matchup?{urlencode(parse_qsl(options))}#advice"

    return form.once(work)
