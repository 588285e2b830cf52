"""The roster document as callers write it, and reading its names into ids."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from app.rules.errors import Refused
from app.rules.names import key, look_up, repeated, slug
from app.rules.operative import Loadout, Operative
from app.rules.printed import Named, index
from app.rules.roster import (
    MAX_NAME,
    MAX_NOTES,
    MAX_OPERATIVES,
    MAX_PLAN_OPERATIVES,
    MAX_PLAN_OPPONENTS,
    MAX_PLANS,
    Picks,
    Plan,
    PlannedRecruit,
    Recruit,
    Roster,
)
from app.rules.team import Team

Name = Annotated[str, Field(max_length=MAX_NAME)]
Names = Annotated[list[Name], Field(max_length=MAX_OPERATIVES)]
NamedPicks = Annotated[dict[Name, Names], Field(max_length=40)]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]

WITH = re.compile(r"\s+with\s+|\s+w/\s*|-with-", re.IGNORECASE)
"""What parts an operative from its weapons: "Gunner with flamer", "w/ flamer" or "-with-"."""
BETWEEN_WEAPONS = re.compile("[;,]")
AND = re.compile(r" and |[&+]", re.IGNORECASE)
"""What joins two weapons, unless it is part of one weapon's name."""


class OperativeDocument(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: Id | None = None
    type: Name
    name: Name = ""
    weapons: Names | None = None
    choices: NamedPicks = {}
    benched: bool = False


class PlannedDocument(BaseModel):
    """A model by its id. Without `weapons`, it carries what it has on the roster."""

    model_config = ConfigDict(extra="forbid")

    id: Id
    weapons: Names | None = None
    choices: NamedPicks = {}


class PlanDocument(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: Id | None = None
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)
    ]
    against: Annotated[list[Name], Field(max_length=MAX_PLAN_OPPONENTS)] = []
    fielded: Annotated[list[PlannedDocument], Field(max_length=MAX_PLAN_OPERATIVES)] = []
    equipment: Names = []
    free_ploys: Names = []
    choices: NamedPicks = {}
    tac_op: Name | None = None


class RosterDocument(BaseModel):
    """Things may be named by id or as printed. Only `team` is required."""

    model_config = ConfigDict(extra="forbid")

    name: Name = ""
    team: Name
    version: Name | None = None
    operatives: Annotated[list[OperativeDocument], Field(max_length=MAX_OPERATIVES)] = []
    free_ploys: Names = []
    equipment: Names = []
    choices: NamedPicks = {}
    notes: Annotated[str, Field(max_length=MAX_NOTES)] = ""
    plans: Annotated[list[PlanDocument], Field(max_length=MAX_PLANS)] = []


def read_document(team: Team, document: RosterDocument) -> Roster:
    recruits: dict[str, Recruit] = {}
    for entry in document.operatives:
        recruit = read_operative(team, entry)
        if entry.id and entry.id not in recruits:
            recruit = recruit.but(id=entry.id)
        recruits[recruit.id] = recruit
    ploys = [look_up("ploy", name, team.ploy_names) for name in document.free_ploys]
    equipment = [look_up("equipment", name, team.kit_names) for name in document.equipment]
    return Roster(
        name=document.name,
        team=team.id,
        version=team.version,
        operatives=tuple(recruits.values()),
        free_ploys=tuple(ploy.id for ploy in ploys),
        equipment=tuple(item.id for item in equipment),
        choices=read_picks(team, document.choices),
        notes=document.notes,
        plans=read_plans(team, recruits, document.plans),
    )


def read_plans(
    team: Team, recruits: Mapping[str, Recruit], documents: Sequence[PlanDocument]
) -> tuple[Plan, ...]:
    for name in repeated([document.name.casefold() for document in documents]):
        raise Refused(f"Two plans are called “{name}”. Give each its own name.")
    plans: dict[str, Plan] = {}
    for document in documents:
        plan = read_plan(team, recruits, document)
        if document.id and document.id not in plans:
            plan = plan.but(id=document.id)
        plans[plan.id] = plan
    return tuple(plans.values())


def names_in(team: Team, plan: PlanDocument) -> Iterator[tuple[str, str, Mapping[str, Named]]]:
    """Each rule that a plan names: its kind, the name, and the names that the team has."""
    yield from (("equipment", name, team.kit_names) for name in plan.equipment)
    yield from (("ploy", name, team.ploy_names) for name in plan.free_ploys)
    if plan.tac_op:
        yield "tac op", plan.tac_op, index(team.tac_ops)
    for picks in (plan.choices, *(entry.choices for entry in plan.fielded)):
        for name, options in picks.items():
            yield "choice", name, team.choice_names
            if choice := team.choice_names.get(key(name)):
                yield from ((choice.name, option, choice.option_names) for option in options)


def read_plan(team: Team, recruits: Mapping[str, Recruit], document: PlanDocument) -> Plan:
    """What the roster or its rules no longer have stays in the plan, which is then flagged."""
    fielded = {
        entry.id: read_planned(team, recruits.get(entry.id), entry) for entry in document.fielded
    }
    return Plan(
        name=document.name,
        against=tuple(dict.fromkeys(map(as_id, document.against))),
        fielded=tuple(fielded.values()),
        equipment=tuple(id_of(name, team.kit_names) for name in document.equipment),
        free_ploys=tuple(id_of(name, team.ploy_names) for name in document.free_ploys),
        choices=read_planned_picks(team, document.choices),
        tac_op=id_of(document.tac_op, index(team.tac_ops)) if document.tac_op else None,
    )


def read_planned(team: Team, recruit: Recruit | None, entry: PlannedDocument) -> PlannedRecruit:
    if recruit is None:
        weapons = tuple(map(as_id, entry.weapons or ()))
    elif entry.weapons is None:
        weapons = recruit.weapons
    else:
        armed = OperativeDocument(type=recruit.type, weapons=entry.weapons)
        weapons = read_operative(team, armed).weapons
    picks = read_planned_picks(team, entry.choices)
    return PlannedRecruit(id=entry.id, weapons=weapons, choices=picks)


def read_planned_picks(team: Team, named: Mapping[str, Sequence[str]]) -> Picks:
    picks = {}
    for name, options in named.items():
        choice = team.choice_names.get(key(name))
        known = choice.option_names if choice else {}
        if options:
            picks[id_of(name, team.choice_names)] = tuple(id_of(each, known) for each in options)
    return picks


def id_of(name: str, known: Mapping[str, Named]) -> str:
    found = known.get(key(name))
    return found.id if found else as_id(name)


def as_id(name: str) -> str:
    return slug(name)[:MAX_NAME] or name


def read_operative(team: Team, entry: OperativeDocument) -> Recruit:
    operative, implied = read_type(team, entry.type)
    if entry.weapons is None:
        loadout = loadout_with(operative, implied)
    else:
        named = {weapon_id(team, operative, name) for name in entry.weapons}
        loadout = operative.in_order(named | implied | operative.always_carried)
    return Recruit(
        type=operative.id,
        name=entry.name,
        weapons=loadout,
        choices=read_picks(team, entry.choices),
        benched=entry.benched,
    )


def read_type(team: Team, name: str) -> tuple[Operative, set[str]]:
    """An operative, and the weapons that a name like "Gunner with flamer" gives it."""
    if operative := team.operative_names.get(key(name)):
        return operative, set()
    kind, *carrying = WITH.split(name, maxsplit=1)
    operative = look_up("operative", kind, team.operative_names)
    return operative, read_weapons(team, operative, "".join(carrying))


def read_weapons(team: Team, operative: Operative, text: str) -> set[str]:
    """A list of weapons, in which "and" may join two weapons or be part of one name."""
    weapons = set()
    for part in filter(key, BETWEEN_WEAPONS.split(text)):
        whole = weapon_id(team, operative, part)
        pieces = [part] if whole in operative.weapon else AND.split(part)
        weapons |= {weapon_id(team, operative, piece) for piece in pieces if key(piece)}
    return weapons


def weapon_id(team: Team, operative: Operative, name: str) -> str:
    """A weapon that is not on the datacard keeps its name, for the check to report."""
    for weapon in operative.weapon:
        if key(weapon) == key(name):
            return weapon
    return team.weapon_names.get(key(name)) or as_id(name)


def loadout_with(operative: Operative, weapons: set[str]) -> Loadout:
    """The first loadout that has these weapons, or just them if none does."""
    fitting = operative.loadouts_with(weapons)
    return fitting[0] if fitting else operative.in_order(weapons | operative.always_carried)


def read_picks(team: Team, named: Mapping[str, Sequence[str]]) -> Picks:
    picks = {}
    for name, options in named.items():
        choice = look_up("choice", name, team.choice_names)
        if options:
            known = choice.option_names
            picks[choice.id] = tuple(look_up(choice.name, option, known).id for option in options)
    return picks


def ready_made(team: Team) -> Roster:
    document = RosterDocument(
        team=team.id,
        operatives=[OperativeDocument(type=name) for name in team.ready_made.operatives],
        free_ploys=list(team.ready_made.free_ploys),
        equipment=list(team.ready_made.equipment),
    )
    return read_document(team, document)
