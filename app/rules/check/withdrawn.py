"""A roster holds only what its rules have. A corrected pack or another version may drop things."""

from collections.abc import Iterator

from app.rules.names import listing
from app.rules.roster import Roster
from app.rules.team import Team
from app.rules.verdict import Problem


def problems(team: Team, roster: Roster) -> Iterator[Problem]:
    gone = {
        position: recruit.type
        for position, recruit in enumerate(roster.operatives)
        if recruit.type not in team.operative and not recruit.benched
    }
    names = [
        *gone.values(),
        *(ploy for ploy in roster.free_ploys if ploy not in team.ploy),
        *(item for item in roster.equipment if item not in team.kit),
    ]
    if names:
        what = listing(f"“{name.replace('-', ' ')}”" for name in dict.fromkeys(names))
        message = f"These rules no longer have {what}. Remove it."
        remedy = "Remove what these rules no longer have."
        yield Problem("withdrawn", message, tuple(gone), remedy=remedy)
