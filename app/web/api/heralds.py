from fastapi import APIRouter

from app.heralds.check import check
from app.heralds.faction import load_faction
from app.heralds.team import HeraldsTeam
from app.heralds.verdict import HeraldsVerdict

router = APIRouter(prefix="/api/heralds", tags=["Heralds of Ruin"])


@router.post("/check")
async def check_team(team: HeraldsTeam) -> HeraldsVerdict:
    """The verdict on a Heralds of Ruin team. Nothing is stored."""
    if team.faction:
        load_faction(team.faction)  # It refuses one that doesn't exist.
    return check(team)
