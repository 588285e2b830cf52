"""Saving advised loadouts as a plan, which leaves the present line-up alone."""

from app.rosters.edits import Edited
from app.rosters.plan_edits import check_room_for_a_plan, lined_up, unused_name, updated
from app.rules import plans
from app.rules.roster import MAX_NAME, Plan, Roster


def plan_name(opponent_name: str) -> str:
    return f"Against {opponent_name}"[:MAX_NAME]


def plan_with(advised: Roster, opponent: str) -> Plan | None:
    """A plan for this opponent that already has the advised line-up."""
    meant = (plan for plan in advised.plans if opponent in plan.against)
    return next((plan for plan in meant if plans.is_in_use(advised, plan)), None)


def save_advice(
    roster: Roster, advised: Roster, opponent: str, opponent_name: str, replaces: str
) -> Edited:
    """Only the plan whose id is `replaces` is overwritten. It keeps its name and tac op."""
    if plan_with(advised, opponent):
        return roster, ""
    for plan in roster.plans:
        if plan.id == replaces:
            against = tuple(dict.fromkeys((*plan.against, opponent)))
            renewed = lined_up(advised, plan.but(against=against))
            return updated(roster, renewed), f"update {plan.name}"
    check_room_for_a_plan(roster)
    plan = Plan(name=unused_name(roster, plan_name(opponent_name)), against=(opponent,))
    return roster.but(plans=(*roster.plans, lined_up(advised, plan))), f"save {plan.name}"
