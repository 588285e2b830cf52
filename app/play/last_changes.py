"""What a player settles just before a game. None of it changes the stored roster."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel

from app.play import events
from app.play.kill_op import USUAL_TEAM
from app.play.setup import Facing
from app.rules import plans
from app.rules.operative import Loadout
from app.rules.roster import Member, Picks, Plan, Recruit, Roster, members
from app.rules.rule import Choice
from app.rules.team import Team


def loadout_value(recruit: Recruit, loadout: Loadout) -> str:
    return " ".join((recruit.id, *loadout))


def pick_value(recruit_id: str, choice: Choice, place: int, option_id: str) -> str:
    """The team's own picks have no `recruit_id`, and a pick not made has no `option_id`."""
    return f"{recruit_id}:{choice.id}:{place}:{option_id}"


def usual_count(facing: Facing | None) -> int:
    return facing.usual_count if facing else USUAL_TEAM


class LastChanges(BaseModel):
    """The set-up form. Without `changed`, the line-up is the plan's, or else the roster's."""

    plan: events.Name = ""
    shown_plan: events.Name = ""
    """The plan that the line-up's fields were filled from. Picking another replaces them."""
    chose_plan: bool = False
    """The player picked `shown_plan`, so it stays whomever they face."""
    changed: bool = False
    fielded: list[str] = []
    loadouts: list[str] = []
    picks: list[str] = []
    equipment: list[str] = []
    free_ploys: list[str] = []
    enemies: events.Number | Literal[""] = ""
    """Left empty, it is the usual count of the team faced."""
    tac_op: events.Name = ""
    primary_op: events.Op | Literal[""] = ""
    crit_op: events.Name = ""
    """Its id or its name."""
    opponent_team: events.Name = ""
    """The id or name of the team faced."""
    opponent_link: str = ""
    """The opponent's share link, as it was pasted."""
    invite: events.Name = ""
    """The token of the invitation that this game accepts."""
    invites: bool = False
    """The game starts with an invitation of its own."""

    @property
    def has_line_up(self) -> bool:
        return self.changed and self.plan == self.shown_plan

    def against(self, facing: Facing | None, team: Team, roster: Roster) -> Self:
        """With the plan that is meant for the team faced, unless the player has a line-up."""
        if self.chose_plan or self.plan != self.shown_plan:
            return self.model_copy(update={"chose_plan": True})
        if self.alters_line_up(team, roster):
            return self
        meant = [plan.name for plan in roster.plans if facing and facing.team in plan.against]
        if self.plan in meant:
            return self
        return self.model_copy(update={"plan": meant[0] if meant else ""})

    def alters_line_up(self, team: Team, roster: Roster) -> bool:
        shown = plans.with_present_line_up(self.starting_point(roster), Plan(name="Shown"))
        return not plans.is_in_use(self.applied_to(team, roster), shown)

    def starting_point(self, roster: Roster) -> Roster:
        return plans.applied(roster, plans.find(roster, self.plan)) if self.plan else roster

    def applied_to(self, team: Team, roster: Roster) -> Roster:
        if not self.has_line_up:
            return self.starting_point(roster)
        return roster.but(
            operatives=tuple(self.recruit(team, member) for member in members(team, roster)),
            equipment=tuple(item for item in team.kit if item in self.equipment),
            free_ploys=tuple(ploy for ploy in team.ploy if ploy in self.free_ploys),
            choices=self.picks_of("", team.choices, roster.choices),
        )

    def recruit(self, team: Team, member: Member) -> Recruit:
        recruit = member.recruit
        weapons = recruit.weapons
        for loadout in member.operative.loadouts:
            if loadout_value(recruit, loadout) in self.loadouts:
                weapons = loadout
        return recruit.but(
            benched=recruit.id not in self.fielded,
            weapons=weapons,
            choices=self.picks_of(recruit.id, team.choices, recruit.choices),
        )

    def picks_of(self, recruit_id: str, choices: Sequence[Choice], before: Picks) -> Picks:
        """A choice that the form doesn't mention stays as it was."""
        picks = dict(before)
        for choice in choices:
            sent = [value for value in self.picks if value.startswith(f"{recruit_id}:{choice.id}:")]
            option_ids = [value.rpartition(":")[2] for value in sent[: choice.pick]]
            if sent:
                picks[choice.id] = tuple(each for each in option_ids if each in choice.option)
        return {choice: options for choice, options in picks.items() if options}

    def chosen_tac_op(self, roster: Roster) -> str:
        """A plan brings its tac op when it is picked, and takes it away when it is left."""
        if self.has_line_up:
            return self.tac_op
        planned = plans.find(roster, self.plan).tac_op if self.plan else None
        left = [plan.tac_op for plan in roster.plans if plan.name == self.shown_plan]
        return planned or ("" if self.tac_op in left else self.tac_op)

    def opening_events(self, roster: Roster, facing: Facing | None) -> list[events.Event]:
        ops = events.PickOps(
            id="ops",
            type="pick_ops",
            crit_op=self.crit_op or None,
            tac_op=self.chosen_tac_op(roster) or None,
            primary_op=self.primary_op or None,
        )
        enemies = usual_count(facing) if self.enemies == "" else self.enemies
        return [ops, events.SetCount(id="enemies", type="set_count", what="enemies", value=enemies)]
