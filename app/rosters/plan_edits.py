"""The edits to a roster's plans."""

from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from app.rosters.edits import Edited, RosterEdit, known, switched, within
from app.rules import plans
from app.rules.errors import Refused
from app.rules.roster import (
    MAX_NAME,
    MAX_PLAN_OPERATIVES,
    MAX_PLAN_OPPONENTS,
    MAX_PLANS,
    Plan,
    Roster,
)
from app.rules.team import Team

TeamId = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=MAX_NAME)]
OPPONENT_BOX = "against-"
"""A form has a checkbox for each team, named by this and the team's id."""


class SavePlan(RosterEdit):
    """Saves the present line-up as a new plan."""

    type: Literal["save_plan"]
    name: str = ""
    against: Annotated[tuple[TeamId, ...], Field(max_length=MAX_PLAN_OPPONENTS)] = ()
    tac_op: str = ""

    @model_validator(mode="before")
    @classmethod
    def gather_opponents(cls, fields: dict[str, Any]) -> dict[str, Any]:
        boxes = [name for name in fields if name.startswith(OPPONENT_BOX)]
        others = {name: value for name, value in fields.items() if name not in boxes}
        return {"against": [box.removeprefix(OPPONENT_BOX) for box in boxes]} | others

    def apply(self, team: Team, roster: Roster) -> Edited:
        check_room_for_a_plan(roster)
        name = unused_name(roster, within(MAX_NAME, "A name", self.name.strip()))
        plan = Plan(name=name, against=self.against, tac_op=known_tac_op(team, self.tac_op))
        return roster.but(plans=(*roster.plans, lined_up(roster, plan))), f"save {name}"


class PlanEdit(RosterEdit):
    plan: str

    def found(self, roster: Roster) -> Plan:
        return known({plan.id: plan for plan in roster.plans}, self.plan)


class UsePlan(PlanEdit):
    type: Literal["use_plan"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        plan = self.found(roster)
        return plans.applied(roster, plan), f"switch to {plan.name}"


class UpdatePlan(PlanEdit):
    """Gives a plan the present line-up."""

    type: Literal["update_plan"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        plan = self.found(roster)
        return updated(roster, lined_up(roster, plan)), f"update {plan.name}"


class RenamePlan(PlanEdit):
    type: Literal["rename_plan"]
    name: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        plan, name = self.found(roster), within(MAX_NAME, "A name", self.name.strip())
        if not name:
            raise Refused("A plan needs a name.")
        if plans.named(roster, name) not in (None, plan):
            raise Refused(f"Another plan is called “{name}”.")
        return updated(roster, plan.but(name=name)), f"rename {plan.name}"


class SetPlanTacOp(PlanEdit):
    type: Literal["set_plan_tac_op"]
    tac_op: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        plan = self.found(roster).but(tac_op=known_tac_op(team, self.tac_op))
        return updated(roster, plan), f"change the tac op of {plan.name}"


class SetPlanOpponent(PlanEdit):
    type: Literal["set_plan_opponent"]
    opponent: TeamId
    on: bool = False
    """A form leaves an unticked box out."""

    def apply(self, team: Team, roster: Roster) -> Edited:
        plan = self.found(roster)
        against = switched(plan.against, self.opponent, self.on)
        if len(against) > MAX_PLAN_OPPONENTS:
            raise Refused(f"A plan can be meant for {MAX_PLAN_OPPONENTS} teams.")
        return updated(roster, plan.but(against=against)), f"change who {plan.name} is for"


class DeletePlan(PlanEdit):
    type: Literal["delete_plan"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        staying = tuple(plan for plan in roster.plans if plan.id != self.plan)
        if staying == roster.plans:
            return roster, ""
        return roster.but(plans=staying), f"delete {self.found(roster).name}"


def check_room_for_a_plan(roster: Roster) -> None:
    if len(roster.plans) >= MAX_PLANS:
        raise Refused(f"A roster holds {MAX_PLANS} plans. Delete or update one.")


def unused_name(roster: Roster, wanted: str) -> str:
    """A name that is taken gets a number, so that saving never replaces another plan."""
    if wanted and not plans.named(roster, wanted):
        return wanted
    stem = wanted[: MAX_NAME - len(f" {MAX_PLANS}")] or "Plan"
    numbered = (f"{stem} {number}" for number in count(2 if wanted else 1))
    return next(name for name in numbered if not plans.named(roster, name))


def known_tac_op(team: Team, tac_op: str) -> str | None:
    return known({op.id: op for op in team.tac_ops}, tac_op).id if tac_op else None


def lined_up(roster: Roster, plan: Plan) -> Plan:
    plan = plans.with_present_line_up(roster, plan)
    if len(plan.fielded) > MAX_PLAN_OPERATIVES:
        raise Refused(f"A plan fields {MAX_PLAN_OPERATIVES} operatives at most. Bench some first.")
    return plan


def updated(roster: Roster, plan: Plan) -> Roster:
    return roster.but(plans=tuple(plan if each.id == plan.id else each for each in roster.plans))
