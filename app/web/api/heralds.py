from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from app.heralds.check import check
from app.heralds.faction import Limit, Unit, faction_names, load_faction
from app.heralds.team import HeraldsTeam
from app.heralds.verdict import HeraldsVerdict

router = APIRouter(prefix="/api/heralds", tags=["Heralds of Ruin"])


class FactionName(BaseModel):
    id: str
    name: str


class UnitOut(BaseModel):
    id: str
    name: str
    role: str = Field(description="leader, core, special or transport")
    points: int | None = Field(
        description="For the whole unit as standard, if the list has a price"
    )
    size: int = Field(description="The number of models that those points buy")


class FactionOut(FactionName):
    leaders: Limit
    core: Limit
    special: Limit
    units: list[UnitOut]


@router.get("/factions")
def list_factions() -> list[FactionName]:
    """The factions that have a list of units."""
    return [FactionName(id=each, name=name) for each, name in faction_names().items()]


@router.get("/factions/{faction_id}")
def read_faction(faction_id: str) -> FactionOut:
    """A faction's units, and how many models of each role a team may have."""
    if faction_id not in faction_names():
        raise HTTPException(404, f"There is no faction “{faction_id}”.")
    faction = load_faction(faction_id)
    return FactionOut(
        id=faction_id,
        name=faction.name,
        leaders=faction.leaders,
        core=faction.core,
        special=faction.special,
        units=[unit_out(unit) for unit in faction.units],
    )


def unit_out(unit: Unit) -> UnitOut:
    return UnitOut(
        id=unit.id, name=unit.name, role=unit.role, points=unit.points_if_priced, size=unit.size
    )


@router.post("/check")
async def check_team(team: HeraldsTeam) -> HeraldsVerdict:
    """The verdict on a Heralds of Ruin team. Nothing is stored."""
    if team.faction:
        load_faction(team.faction)  # It refuses one that doesn't exist.
    return check(team)
