"""The edits to one model on a roster."""

from typing import Annotated, Literal

from pydantic import Field

from app.rosters.edits import Edited, Pick, RosterEdit, known, within
from app.rules import plans
from app.rules.check import choices
from app.rules.errors import Refused
from app.rules.names import key
from app.rules.operative import Loadout
from app.rules.recruiting import objection
from app.rules.roster import MAX_NAME, Member, Picks, Recruit, Roster, fielded, members
from app.rules.team import Team


class RecruitEdit(RosterEdit):
    recruit: str

    def member(self, team: Team, roster: Roster) -> Member:
        return known({each.recruit.id: each for each in members(team, roster)}, self.recruit)


class Remove(RecruitEdit):
    type: Literal["remove"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        if all(each.id != self.recruit for each in roster.operatives):
            return roster, ""
        member = self.member(team, roster)
        return without(roster, member.recruit), f"remove {member.operative.name}"


class RenameRecruit(RecruitEdit):
    type: Literal["rename_recruit"]
    name: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        named = member.recruit.but(name=within(MAX_NAME, "A name", self.name))
        return updated(roster, named), f"name {member.operative.name}"


class RemovePortrait(RecruitEdit):
    type: Literal["remove_portrait"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        label = f"remove {member.operative.name}'s photo"
        return updated(roster, member.recruit.but(portrait="")), label


class SetBenched(RecruitEdit):
    type: Literal["set_benched"]
    on: bool

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        label = f"{'bench' if self.on else 'field'} {member.operative.name}"
        return updated(roster, member.recruit.but(benched=self.on)), label


class Move(RecruitEdit):
    type: Literal["move"]
    to: Annotated[int, Field(ge=0, le=99)]
    """Its new place among the fielded operatives, or among the benched ones."""

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        moving = member.recruit
        beside = [each for each in members(team, roster) if each.recruit.benched == moving.benched]
        target = beside[min(self.to, len(beside) - 1)]
        order = list(roster.operatives)
        order.insert(target.position, order.pop(member.position))
        return roster.but(operatives=tuple(order)), f"move {member.operative.name}"


class SetLoadout(RecruitEdit):
    type: Literal["set_loadout"]
    option: str
    """The number of a line of the operative's printed options, from 0."""
    weapon: str = ""
    """One of that line's alternatives. The rest of the loadout stays, as far as it can."""

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        lines = {str(i): line for i, line in enumerate(member.operative.branch_loadouts)}
        fitting = [each for each in known(lines, self.option) if self.weapon in ("", *each)]
        if not fitting:
            raise Refused(f"The {member.operative.name} can't take that weapon.")
        loadout = min(fitting, key=lambda each: difference(each, member.recruit.weapons))
        label = f"change {member.operative.name}'s loadout"
        return updated(roster, member.recruit.but(weapons=loadout)), label


class PickForRecruit(Pick, RecruitEdit):
    type: Literal["pick_for_recruit"]

    def apply(self, team: Team, roster: Roster) -> Edited:
        member, choice = self.member(team, roster), known(team.choice, self.choice)
        reason = choices.barred(team, roster, member, choice).get(self.option)
        if self.on and reason:
            raise Refused(f"{reason}.")
        picks = self.applied_to(choice, member.recruit.choices)
        return updated(roster, member.recruit.but(choices=picks)), self.label(choice)


class Swap(RecruitEdit):
    """Makes it another operative, with its name and whichever weapons and picks that can take."""

    type: Literal["swap"]
    operative: str

    def apply(self, team: Team, roster: Roster) -> Edited:
        member = self.member(team, roster)
        operative = known(team.operative_names, key(self.operative))
        if operative is member.operative:
            return roster, ""
        old = member.recruit
        others = fielded(team, without(roster, old))

        def misfit(new: Recruit) -> tuple[bool, int]:
            breaks_a_rule = bool(objection(team, others, roster.equipment, new))
            return breaks_a_rule, len(set(old.weapons) - set(new.weapons))

        armed = (old.but(type=operative.id, weapons=loadout) for loadout in operative.loadouts)
        swapped = updated(roster, min(armed, key=misfit))
        new = self.member(team, swapped)
        model = new.recruit.but(choices=picks_still_open(team, swapped, new))
        swapped = plans.rearmed(swapped, lambda each: model if each.id == model.id else each)
        return updated(swapped, model), f"swap {member.operative.name}"


def picks_still_open(team: Team, roster: Roster, member: Member) -> Picks:
    picks = {}
    for choice in choices.offered(team, fielded(team, roster), member):
        barred = choices.barred(team, roster, member, choice)
        picked = member.recruit.choices.get(choice.id, ())
        picks[choice.id] = tuple(option for option in picked if option not in barred)
    return {choice: options for choice, options in picks.items() if options}


def difference(one: Loadout, other: Loadout) -> int:
    return len(set(one) ^ set(other))


def updated(roster: Roster, recruit: Recruit) -> Roster:
    operatives = (recruit if each.id == recruit.id else each for each in roster.operatives)
    return roster.but(operatives=tuple(operatives))


def without(roster: Roster, recruit: Recruit) -> Roster:
    return roster.but(operatives=tuple(each for each in roster.operatives if each is not recruit))
