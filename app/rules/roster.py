"""A player's roster: their choices by id, pinned to one rules version."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from app.rules.operative import Loadout, Operative
from app.rules.rule import Equipment
from app.rules.selector import Selector
from app.rules.team import Team
from app.rules.weapons import Weapon

MAX_NAME = 80
MAX_NOTES = 5000
MAX_OPERATIVES = 80
MAX_PLANS = 12
MAX_PLAN_OPERATIVES = 20
MAX_PLAN_OPPONENTS = 60

PRIVATE_FIELDS = ("notes", "plans")
"""What only a roster's owner may see."""

Picks = dict[str, tuple[str, ...]]
"""The options picked for each pre-battle choice."""


class RecruitChanges(TypedDict, total=False):
    id: str
    type: str
    name: str
    weapons: Loadout
    choices: Picks
    benched: bool
    portrait: str


class Recruit(BaseModel):
    """One model on a roster."""

    model_config = ConfigDict(frozen=True)

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    type: str
    name: str = ""
    weapons: Loadout
    choices: Picks = Field(default_factory=dict)
    benched: bool = False
    portrait: SkipJsonSchema[str] = Field(default="", exclude_if=lambda portrait: not portrait)
    """The id of its photo. It is stored, but no roster document has it, going out or coming in."""

    def but(self, **changes: Unpack[RecruitChanges]) -> "Recruit":
        return self.model_copy(update=changes)


class PlannedRecruit(BaseModel):
    """A model as one plan fields it."""

    model_config = ConfigDict(frozen=True)

    id: str
    weapons: Loadout
    choices: Picks = Field(default_factory=dict)


class PlanChanges(TypedDict, total=False):
    id: str
    name: str
    against: tuple[str, ...]
    fielded: tuple[PlannedRecruit, ...]
    equipment: tuple[str, ...]
    free_ploys: tuple[str, ...]
    choices: Picks
    tac_op: str | None


class Plan(BaseModel):
    """A named line-up of a roster's models. `against` has the ids of the teams that it is for."""

    model_config = ConfigDict(frozen=True)

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    name: str
    against: tuple[str, ...] = ()
    fielded: tuple[PlannedRecruit, ...] = ()
    equipment: tuple[str, ...] = ()
    free_ploys: tuple[str, ...] = ()
    choices: Picks = Field(default_factory=dict)
    tac_op: str | None = None

    def but(self, **changes: Unpack[PlanChanges]) -> "Plan":
        return self.model_copy(update=changes)


class RosterChanges(TypedDict, total=False):
    name: str
    version: str
    operatives: tuple[Recruit, ...]
    free_ploys: tuple[str, ...]
    equipment: tuple[str, ...]
    choices: Picks
    notes: str
    plans: tuple[Plan, ...]


class Roster(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str = ""
    team: str
    version: str
    operatives: tuple[Recruit, ...] = ()
    free_ploys: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    choices: Picks = Field(default_factory=dict)
    notes: str = ""
    plans: tuple[Plan, ...] = ()

    def but(self, **changes: Unpack[RosterChanges]) -> "Roster":
        return self.model_copy(update=changes)

    def plus(self, recruit: Recruit) -> "Roster":
        return self.but(operatives=(*self.operatives, recruit))

    @property
    def portraits(self) -> dict[str, str]:
        """By the id of each model that has one."""
        return {each.id: each.portrait for each in self.operatives if each.portrait}

    def with_portraits(self, portraits: Mapping[str, str]) -> "Roster":
        """With these alone, by the ids of their models."""
        operatives = (each.but(portrait=portraits.get(each.id, "")) for each in self.operatives)
        return self.but(operatives=tuple(operatives))

    def without_portraits(self) -> "Roster":
        return self.with_portraits({})


@dataclass(frozen=True, slots=True)
class Member:
    """A recruit beside its rules. `position` is its place in the roster."""

    position: int
    recruit: Recruit
    operative: Operative
    weapons: tuple[Weapon, ...]

    @classmethod
    def of(cls, team: Team, recruit: Recruit, position: int) -> "Member":
        operative = team.operative[recruit.type]
        return cls(position, recruit, operative, operative.carrying(recruit.weapons))

    @property
    def title(self) -> str:
        kind = self.operative.name.upper()
        return f"{self.recruit.name} ({kind})" if self.recruit.name else kind

    def counts(self, selector: Selector) -> int:
        return selector.count(self.operative.labels, self.weapons)

    def is_one_of(self, labels: Iterable[str]) -> bool:
        return not self.operative.labels.isdisjoint(labels)


def members(team: Team, roster: Roster) -> list[Member]:
    return [
        Member.of(team, recruit, position)
        for position, recruit in enumerate(roster.operatives)
        if recruit.type in team.operative
    ]


def fielded(team: Team, roster: Roster) -> list[Member]:
    return [member for member in members(team, roster) if not member.recruit.benched]


def chosen_equipment(team: Team, roster: Roster) -> list[Equipment]:
    """Each option once, in the order of the rules."""
    return [item for item in team.all_equipment if item.id in roster.equipment]


def holds(condition: Selector | None, squad: Sequence[Member]) -> bool:
    return condition is None or any(member.counts(condition) for member in squad)


def includes(labels: Sequence[str], squad: Sequence[Member]) -> bool:
    return any(member.is_one_of(labels) for member in squad)


def positions(squad: Iterable[Member]) -> tuple[int, ...]:
    return tuple(member.position for member in squad)
