"""The kill team that a player faces, from what they said at set-up."""

from app.play.kill_op import LARGEST_TEAM, SMALLEST_TEAM
from app.play.opponent import nameless
from app.play.setup import Facing
from app.rules.document import ready_made
from app.rules.sheet import Sheet, resolve
from app.rules.team import Team


def enemy_count(sheet: Sheet) -> int:
    counted = sum(not card.ignored_by_kill_op for card in sheet.cards)
    return min(max(counted, SMALLEST_TEAM), LARGEST_TEAM)


def facing_team(team: Team) -> Facing:
    return Facing(team.id, team.version, team.name, enemy_count(resolve(team, ready_made(team))))


def facing_line_up(sheet: Sheet) -> Facing:
    return Facing(sheet.team, sheet.version, sheet.team_name, enemy_count(sheet), nameless(sheet))
