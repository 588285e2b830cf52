"""What the set-up form shows.

It has the same controls whatever is picked, with those that don't apply hidden, so that a device
can fill it in again after a reload.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from app.play.facing import facing_named, facing_team
from app.play.kill_op import LARGEST_TEAM, SMALLEST_TEAM
from app.play.last_changes import LastChanges, loadout_value, pick_value, usual_count
from app.play.matches import Invitation
from app.play.setup import Facing
from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.check import check, choices, ploys
from app.rules.errors import Refused
from app.rules.roster import Member, Plan, Roster, fielded, members
from app.rules.rule import Choice, Text
from app.rules.team import Team
from app.rules.verdict import Verdict


@dataclass(frozen=True)
class Select:
    name: str
    label: str
    options: dict[str, str]
    """Their labels, by value."""
    value: str
    applies: bool = True
    rule: Text | None = None


@dataclass(frozen=True)
class ModelRow:
    member: Member
    selects: list[Select]

    @property
    def has_options(self) -> bool:
        return not self.member.recruit.benched and any(each.applies for each in self.selects)


@dataclass(frozen=True)
class PlanRow:
    plan: Plan
    against: list[str]
    tac_op: str
    missing: int
    verdict: Verdict


@dataclass(frozen=True)
class SetupForm:
    changes: LastChanges
    """As they were sent, but with the plan for the team faced."""
    facing: Facing | None
    facing_fault: str
    """Why the opponent that was named isn't known."""
    enemies: Select
    crit_op: Select
    roster: Roster
    verdict: Verdict
    tac_op: str
    stored_verdict: Verdict
    plans: list[PlanRow]
    models: list[ModelRow]
    team_picks: list[Select]
    has_free_ploys: bool


def setup_form(
    stored: StoredRoster, changes: LastChanges, invitation: Invitation | None = None
) -> SetupForm:
    team = stored.team
    facing, facing_fault = faced(stored, changes, invitation)
    changes = changes.against(facing, team, stored.roster)
    roster = changes.applied_to(team, stored.roster)
    return SetupForm(
        changes=changes,
        facing=facing,
        facing_fault=facing_fault,
        enemies=enemies_select(changes, facing),
        crit_op=crit_op_select(team, changes),
        roster=roster,
        verdict=check(team, roster),
        tac_op=changes.chosen_tac_op(stored.roster),
        stored_verdict=check(team, stored.roster),
        plans=[plan_row(stored, plan) for plan in roster.plans],
        models=[model_row(team, roster, member) for member in members(team, roster)],
        team_picks=list(pick_selects(team, roster, None)),
        has_free_ploys=bool(ploys.on_offer(team) or roster.free_ploys),
    )


def faced(
    stored: StoredRoster, changes: LastChanges, invitation: Invitation | None
) -> tuple[Facing | None, str]:
    """The team faced, or else what is wrong with the one that was named."""
    if invitation:
        return facing_team(stored.catalogue.team(invitation.team, invitation.version)), ""
    try:
        return facing_named(stored.store, changes), ""
    except Refused as fault:
        return None, str(fault)


def enemies_select(changes: LastChanges, facing: Facing | None) -> Select:
    """Its first option follows the team faced."""
    source = "until you name their team"
    if facing:
        source = "as in their list" if facing.sheet else f"as usual for {facing.team_name}"
    options = {"": f"{usual_count(facing)}, {source}"}
    options |= {str(count): str(count) for count in range(SMALLEST_TEAM, LARGEST_TEAM + 1)}
    return Select("enemies", "Enemy operatives, for the kill op", options, str(changes.enemies))


def crit_op_select(team: Team, changes: LastChanges) -> Select:
    ops = {op.id: op for op in team.core.crit_ops}
    options = {"": "Not chosen yet"} | {op.id: op.name for op in ops.values()}
    chosen = ops.get(changes.crit_op)
    rule = chosen.wording if chosen else None
    return Select("crit_op", "Crit op", options, changes.crit_op, rule=rule)


def plan_row(stored: StoredRoster, plan: Plan) -> PlanRow:
    teams, tac_ops = stored.catalogue.listings, {op.id: op.name for op in stored.team.tac_ops}
    return PlanRow(
        plan=plan,
        against=[teams[team].name for team in plan.against if team in teams],
        tac_op=tac_ops.get(plan.tac_op or "", ""),
        missing=len(plans.missing(stored.roster, plan)),
        verdict=check(stored.team, plans.applied(stored.roster, plan)),
    )


def model_row(team: Team, roster: Roster, member: Member) -> ModelRow:
    return ModelRow(member, [loadout_select(member), *pick_selects(team, roster, member)])


def loadout_select(member: Member) -> Select:
    """A loadout that the rules don't allow is listed too, while the model has it."""
    recruit, operative = member.recruit, member.operative
    options = {}
    for loadout in (*operative.loadouts, recruit.weapons):
        names = operative.chosen(loadout) or operative.names_of(loadout)
        options[loadout_value(recruit, loadout)] = ", ".join(names)
    value = loadout_value(recruit, recruit.weapons)
    return Select("loadouts", "Loadout", options, value, applies=len(options) > 1)


def pick_selects(team: Team, roster: Roster, member: Member | None) -> Iterator[Select]:
    """One for each pick of this operative's or, without one, of the team's."""
    offered = choices.offered(team, fielded(team, roster), member)
    recruit_id, picks = (
        (member.recruit.id, member.recruit.choices) if member else ("", roster.choices)
    )
    for choice in team.choices:
        picked = choices.picked(choice, picks)
        is_their_kind = (choice.each is None) == (member is None)
        if not (is_their_kind or picked):
            continue
        for place in range(choice.pick):
            option = picked[place] if place < len(picked) else None
            options = {pick_value(recruit_id, choice, place, ""): "None"}
            for each in choice.options:
                options[pick_value(recruit_id, choice, place, each.id)] = each.name
            yield Select(
                name="picks",
                label=pick_label(choice, place),
                options=options,
                value=pick_value(recruit_id, choice, place, option.id if option else ""),
                applies=choice in offered or bool(picked),
                rule=option.wording if option else None,
            )


def pick_label(choice: Choice, place: int) -> str:
    if choice.ranks:
        return f"{choice.name}: {choice.ranks[place]}"
    return f"{choice.name}, {place + 1} of {choice.pick}" if choice.pick > 1 else choice.name
