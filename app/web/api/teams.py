from datetime import date

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.storage.store import Listing
from app.web.access import store_of, team_at

router = APIRouter(prefix="/api/teams", tags=["Teams"])


class Shown(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class RuleOut(Shown):
    id: str
    name: str
    text: str
    ap: int | None


class ProfileOut(Shown):
    name: str
    melee: bool
    attacks: int
    hit: int
    normal_damage: int
    critical_damage: int
    rules: list[str]


class WeaponOut(Shown):
    id: str
    name: str
    profiles: list[ProfileOut]


class OperativeOut(Shown):
    id: str
    name: str
    apl: int
    move: int
    save: int
    wounds: int
    base_mm: int | tuple[int, int] = Field(validation_alias="base")
    keywords: list[str]
    weapons: list[WeaponOut]
    loadouts: list[list[str]]
    abilities: list[RuleOut]


class PloyOut(RuleOut):
    kind: str
    cp: int


class EquipmentOut(RuleOut):
    weapons: list[WeaponOut] = Field(validation_alias="table")
    actions: list[RuleOut]


class ChoiceOut(Shown):
    id: str
    name: str
    pick: int
    options: list[RuleOut]


class TeamOut(Shown):
    id: str
    name: str
    version: str
    faction: str
    archetypes: list[str]
    playstyle: str
    classified: bool | None
    checked: date | None
    operatives: list[OperativeOut]
    ploys: list[PloyOut]
    equipment: list[EquipmentOut] = Field(validation_alias="all_equipment")
    faction_rules: list[RuleOut]
    choices: list[ChoiceOut]


@router.get("")
def list_teams(request: Request) -> list[Listing]:
    """Every team, with its rules versions from oldest to newest."""
    return list(store_of(request).catalogue().listings.values())


@router.get("/{team}")
def read_team(request: Request, team: str, version: str | None = None) -> TeamOut:
    """A team's rules, at its newest version unless one is given."""
    return TeamOut.model_validate(team_at(request, team, version))
