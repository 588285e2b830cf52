"""The kill team that a player faces, from what they said at set-up."""

from dataclasses import replace

from sqlalchemy import Connection

from app.play.kill_op import LARGEST_TEAM, SMALLEST_TEAM
from app.play.last_changes import LastChanges
from app.play.opponent import nameless
from app.play.setup import Facing
from app.play.tokens import is_hostile
from app.portraits.stored import existing
from app.rosters.share_links import pasted_roster
from app.rules.document import ready_made
from app.rules.sheet import Sheet, resolve
from app.rules.tallies import TokenKind, tallies
from app.rules.team import Team
from app.storage.store import Store


def enemy_count(sheet: Sheet) -> int:
    counted = sum(not card.ignored_by_kill_op for card in sheet.cards)
    return min(max(counted, SMALLEST_TEAM), LARGEST_TEAM)


def hostile_tokens(team: Team) -> tuple[TokenKind, ...]:
    """What its ready-made roster can put on enemies. An opponent who joins reports their own."""
    roster = ready_made(team)
    kinds = tallies(team, roster, resolve(team, roster))
    return tuple(replace(kind, holders=()) for kind in kinds if is_hostile(kind))


def facing_team(team: Team) -> Facing:
    count = enemy_count(resolve(team, ready_made(team)))
    return Facing(team.id, team.version, team.name, count, token_kinds=hostile_tokens(team))


def facing_line_up(sheet: Sheet) -> Facing:
    return Facing(sheet.team, sheet.version, sheet.team_name, enemy_count(sheet), nameless(sheet))


def with_photos_left(connection: Connection, facing: Facing) -> Facing:
    """A faced line-up's photos are still its owner's, who may have removed some since."""
    if not facing.sheet:
        return facing
    left = existing(connection, (card.portrait for card in facing.sheet.cards))
    cards = tuple(
        card if card.portrait in left else replace(card, portrait="") for card in facing.sheet.cards
    )
    return replace(facing, sheet=replace(facing.sheet, cards=cards))


def facing_named(store: Store, changes: LastChanges) -> Facing | None:
    """A share link says more than a team, so it comes first."""
    if changes.opponent_link.strip():
        facing = facing_line_up(pasted_roster(store, changes.opponent_link).sheet)
        return replace(facing, token_kinds=hostile_tokens(store.catalogue().find_team(facing.team)))
    if changes.opponent_team:
        return facing_team(store.catalogue().find_team(changes.opponent_team))
    return None
