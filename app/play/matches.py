"""Inviting an opponent, and telling whether either game has changed. `games.start` joins one."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import func, select

from app.documents.owners import Owner, owns
from app.play import games, match_rows
from app.play.games import Game
from app.rules.errors import Conflict
from app.rules.rule import Text
from app.storage.links import new_link
from app.storage.store import Store
from app.storage.tables import EVENTS, GAMES, MATCHES

EVENT_COUNT = select(func.count()).where(EVENTS.c.game_id == GAMES.c.id).scalar_subquery()
STAMP = (
    select(EVENT_COUNT.label("events"), MATCHES.c.revision, games.THEIR_GAMES.c.link)
    .select_from(games.WITH_MATCH)
    .where(games.AT_LINK)
)


@dataclass(frozen=True)
class Invitation:
    """All that its holder may know before joining: no link, line-up or equipment."""

    token: str
    owner_id: int
    name: str
    """The inviter's roster's."""
    team: str
    version: str
    team_name: str
    crit_op: str | None
    crit_op_text: Text | None
    status: Literal["open", "taken", "over"]


def invite(store: Store, owner: Owner | None, link: str) -> Game:
    """The game, with its `invitation`. Asking again gives the same one."""
    with store.transaction() as connection:
        game = games.lock_own_game(connection, link, owner)
        if game.theirs:
            raise Conflict("An opponent has already joined this game.")
        if game.state.finished:
            raise Conflict("The game is over, so nobody can join it.")
        if not game.token:
            match_rows.set_columns(connection, game.id, invitation=new_link())
        return games.load(connection, link)


def withdraw(store: Store, owner: Owner | None, link: str) -> Game:
    with store.transaction() as connection:
        game = games.lock_own_game(connection, link, owner)
        if game.theirs:
            raise Conflict("An opponent has already joined this game.")
        if game.token:
            match_rows.set_columns(connection, game.id, invitation=None)
        return games.load(connection, link)


def find_invitation(store: Store, token: str) -> Invitation:
    """Raises `NotFound` for one that was withdrawn."""
    with store.engine.connect() as connection:
        game = games.load(connection, games.inviter_link(connection, token))
    sheet, crit_op = game.setup.sheet, game.state.crit_op
    return Invitation(
        token=token,
        owner_id=game.owner_id,
        name=sheet.name,
        team=sheet.team,
        version=sheet.version,
        team_name=sheet.team_name,
        crit_op=crit_op,
        crit_op_text=game.setup.crit_ops.get(crit_op or ""),
        status="open" if game.invitation else "taken" if game.theirs else "over",
    )


def own_game_in(store: Store, owner: Owner | None, token: str) -> str | None:
    """The link of the owner's game that made this invitation or took it, if either is theirs."""
    with store.engine.connect() as connection:
        inviter = games.row_at(connection, games.inviter_link(connection, token))
        joiner = games.row_at(connection, inviter.their_link) if inviter.their_link else None
    return next((str(row.link) for row in (inviter, joiner) if row and owns(owner, row)), None)


def stamp(store: Store, link: str) -> str:
    """`Game.stamp`, by one small query."""
    with store.engine.connect() as connection:
        row = games.row_at(connection, link, STAMP)
    return games.stamp_of(row.events, row.revision or 0, row.link)
