from fastapi import APIRouter

from app.heralds.check import HeraldsVerdict, check
from app.heralds.team import HeraldsTeam

router = APIRouter(prefix="/api/heralds", tags=["Heralds of Ruin"])


@router.post("/check")
async def check_team(team: HeraldsTeam) -> HeraldsVerdict:
    """The verdict on a Heralds of Ruin team. Nothing is stored."""
    return check(team)
