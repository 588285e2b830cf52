"""What the set-up form shows.

It has the same controls whatever is picked, with those that don't apply hidden, so that a device
can fill it in again after a reload.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from app.play.last_changes import LastChanges, loadout_value, pick_value
from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.check import check, choices, ploys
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
    roster: Roster
    verdict: Verdict
    tac_op: str
    stored_verdict: Verdict
    plans: list[PlanRow]
    models: list[ModelRow]
    team_picks: list[Select]
    has_free_ploys: bool


def setup_form(stored: StoredRoster, changes: LastChanges) -> SetupForm:
    team = stored.team
    roster = changes.applied_to(team, stored.roster)
    return SetupForm(
        roster=roster,
        verdict=check(team, roster),
        tac_op=changes.chosen_tac_op(stored.roster),
        stored_verdict=check(team, stored.roster),
        plans=[plan_row(stored, plan) for plan in roster.plans],
        models=[model_row(team, roster, member) for member in members(team, roster)],
        team_picks=list(pick_selects(team, roster, None)),
        has_free_ploys=bool(ploys.on_offer(team) or roster.free_ploys),
    )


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
