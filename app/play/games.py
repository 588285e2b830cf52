"""Stored games. A game belongs to whoever owns the roster that it was started from."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Executable, Row, bindparam, select

from app.documents.owners import Owner, owns
from app.documents.queries import NotYours, lock_own
from app.play import match_rows
from app.play.events import Event, Finish, Undo
from app.play.facing import enemy_count, facing_named, with_photos_left
from app.play.fold import check_opening, fold, state_after
from app.play.last_changes import LastChanges
from app.play.opponent import Opponent
from app.play.record import ending_json
from app.play.report import Report, report_of
from app.play.setup import Facing, Setup, set_up
from app.play.state import State
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict, Refused
from app.storage.links import LINK, NotFound, new_link
from app.storage.store import Store
from app.storage.tables import DOCUMENTS, EVENTS, GAMES, MATCHES

SETUP = TypeAdapter(Setup)
LOG = TypeAdapter(list[Event])
NO_CHANGES = LastChanges()
MAX_EVENTS = 3000
LONGEST_LOG = 2 * MAX_EVENTS + 1
"""A full game has room to undo every event, and then to end."""

# Every tap passes through these, so they are built once and skip the ORM.
THEIR_GAMES = GAMES.alias("theirs")
WITH_MATCH = GAMES.outerjoin(MATCHES).outerjoin(
    THEIR_GAMES, THEIR_GAMES.c.link == MATCHES.c.their_link
)
AT_LINK = GAMES.c.link == bindparam("link")
LOCK = select(GAMES.c.id).where(AT_LINK).with_for_update()
GAME = (
    select(
        GAMES,
        DOCUMENTS.c.owner_id,
        MATCHES.c.invitation,
        MATCHES.c.their_report,
        MATCHES.c.revision,
        THEIR_GAMES.c.link.label("their_link"),
        THEIR_GAMES.c.setup.label("their_setup"),
    )
    .select_from(WITH_MATCH.join(DOCUMENTS, DOCUMENTS.c.id == GAMES.c.roster_id))
    .where(AT_LINK)
)
BODIES = select(EVENTS.c.body).filter_by(game_id=bindparam("game_id")).order_by(EVENTS.c.id)
INVITER = select(GAMES.c.link).join(MATCHES).where(MATCHES.c.invitation == bindparam("token"))
ADD_GAME = GAMES.insert().returning(GAMES.c.id)


@dataclass(frozen=True)
class Game:
    id: int
    link: str
    owner_id: int
    started_at: float
    setup: Setup
    events: list[Event]
    opponent: Opponent | None = None
    token: str | None = None
    """Its invitation's, even once that is taken."""
    match_revision: int = 0
    folded: State | None = field(default=None, compare=False)
    """Its state, from a caller that has just worked that out."""

    @property
    def theirs(self) -> Report | None:
        return self.opponent.report if self.opponent else None

    @cached_property
    def state(self) -> State:
        return self.folded or fold(self.setup, self.events, self.theirs)

    @property
    def invitation(self) -> str | None:
        """The open invitation's token, for the owner's eyes only."""
        return self.token if self.token and not (self.theirs or self.state.finished) else None

    @property
    def hides_line_up(self) -> bool:
        """Only the owner may see its operatives and equipment, until both players have started."""
        return self.invitation is not None

    @property
    def stamp(self) -> str:
        """It changes whenever anything does, on either side. `matches.stamp` reads it cheaply."""
        their_link = self.opponent.game if self.opponent else None
        return stamp_of(len(self.events), self.match_revision, their_link)


def stamp_of(events: int, match_revision: int, their_link: str | None) -> str:
    return f"{events}-{match_revision}-{int(bool(their_link))}"


def start(store: Store, owner: Owner | None, link: str, changes: LastChanges = NO_CHANGES) -> Game:
    """From a copy of the roster at `link`, with the last changes."""
    with store.transaction() as connection:
        saved = lock_own(StoredRoster, store, owner, link)
        inviter = lock_inviter(connection, changes.invite, owner) if changes.invite else None
        setup = setup_for(saved, changes, inviter)
        check_opening(setup)
        game_link = new_link()
        columns = {"link": game_link, "roster_id": saved.record.id, "started_at": time.time()}
        stored = SETUP.dump_json(setup).decode()
        game_id = connection.execute(ADD_GAME, columns | {"setup": stored}).scalar_one()
        if inviter:
            match_rows.set_opponent(connection, game_id, inviter.link, report_of(inviter.state))
            match_rows.set_opponent(connection, inviter.id, game_link, report_of(fold(setup, [])))
        elif changes.invites:
            match_rows.set_columns(connection, game_id, invitation=new_link())
        return load(connection, game_link)


def setup_for(saved: StoredRoster, changes: LastChanges, inviter: Game | None) -> Setup:
    facing: Facing | None
    if inviter:
        sheet = inviter.setup.sheet
        facing = Facing(sheet.team, sheet.version, sheet.team_name, enemy_count(sheet))
        if inviter.state.crit_op:  # The inviter's holds, even if they change it later.
            changes = changes.model_copy(update={"crit_op": ""})
    else:
        facing = facing_named(saved.store, changes)
    changes = changes.against(facing, saved.team, saved.roster)
    roster = changes.applied_to(saved.team, saved.roster)
    return set_up(saved.team, roster, changes.opening_events(saved.roster, facing), facing)


def inviter_link(connection: Connection, token: str) -> str:
    link = connection.scalar(INVITER, {"token": token}) if LINK.fullmatch(token) else None
    if not link:
        raise NoInvitation
    return str(link)


class NoInvitation(NotFound):
    def __init__(self) -> None:
        LookupError.__init__(self, "There is no such invitation. It may have been withdrawn.")


def lock_inviter(connection: Connection, token: str, joiner: Owner | None) -> Game:
    """Whoever gets the lock first is the opponent."""
    inviter = lock(connection, inviter_link(connection, token))
    if inviter.token != token:
        raise NoInvitation
    if inviter.theirs:
        raise Conflict("This invitation has already been used. Ask for a new one.")
    if inviter.state.finished:
        raise Conflict("The game that this invitation was for is over.")
    if owns(joiner, inviter):
        raise Conflict("This is your own invitation. Your opponent opens it on their own device.")
    return inviter


def lock(connection: Connection, link: str) -> Game:
    """It is read after the lock is held, so as to see what the last holder did to its match."""
    row_at(connection, link, LOCK)
    return load(connection, link)


def lock_own_game(connection: Connection, link: str, owner: Owner | None) -> Game:
    game = lock(connection, link)
    if not owns(owner, game):
        raise NotYours("game")
    return game


@lru_cache(maxsize=128)
def read_setup(stored: str) -> Setup:
    return SETUP.validate_json(stored)


def row_at(connection: Connection, link: str, query: Executable = GAME) -> Row[Any]:
    row = connection.execute(query, {"link": link}).first() if LINK.fullmatch(link) else None
    if not row:
        raise NotFound("game")
    return row


def load(connection: Connection, link: str) -> Game:
    row = row_at(connection, link)
    bodies = connection.scalars(BODIES, {"game_id": row.id}).all()
    setup = read_setup(row.setup)
    return Game(
        id=row.id,
        link=link,
        owner_id=row.owner_id,
        started_at=row.started_at,
        setup=setup,
        events=LOG.validate_json(f"[{','.join(bodies)}]"),
        opponent=opponent_in(connection, row, setup),
        token=row.invitation,
        match_revision=row.revision or 0,
    )


def opponent_in(connection: Connection, row: Row[Any], setup: Setup) -> Opponent | None:
    if not row.their_report:
        return Opponent.faced(with_photos_left(connection, setup.facing)) if setup.facing else None
    report = match_rows.REPORT.validate_json(row.their_report)
    if not row.their_link:
        return Opponent.gone(report)
    return Opponent.playing(report, row.their_link, read_setup(row.their_setup).sheet)


def check_room(length: int, event: Event) -> None:
    can_undo = isinstance(event, Undo) and length < LONGEST_LOG - 1
    can_end = isinstance(event, Finish) and length < LONGEST_LOG
    if length >= MAX_EVENTS and not (can_undo or can_end):
        raise Conflict(f"A game can have {MAX_EVENTS:,} events. End it, and start a new one.")


def record(store: Store, owner: Owner | None, link: str, event: Event) -> Game:
    with store.transaction() as connection:
        game = lock_own_game(connection, link, owner)
        if any(earlier.id == event.id for earlier in game.events):
            return game
        check_room(len(game.events), event)
        state = state_after(game.setup, game.events, event, game.theirs)
        body = event.model_dump_json(exclude_none=True)
        connection.execute(EVENTS.insert(), {"game_id": game.id, "body": body})
        game = replace(game, events=[*game.events, event], folded=state)
        if game.theirs:
            match_rows.send_report(connection, link, report_of(game.state))
        if game.state.finished or isinstance(event, Undo):
            ending = ending_json(game.state)
            connection.execute(GAMES.update().filter_by(id=game.id).values(ending=ending))
        return game


def find(store: Store, link: str) -> Game:
    with store.engine.connect() as connection:
        return load(connection, link)


def find_readable(store: Store, link: str) -> Game | None:
    """For a list of games, which one that is damaged or just deleted must not spoil."""
    try:
        game = find(store, link)
        _ = game.state.result
    except (ValueError, LookupError, Refused):
        return None
    return game


def delete(store: Store, owner: Owner | None, link: str) -> None:
    """It reads nothing of the game, so a damaged one can be deleted too."""
    with store.transaction() as connection:
        row = row_at(connection, link)
        if not owns(owner, row):
            raise NotYours("game")
        connection.execute(GAMES.delete().where(AT_LINK), {"link": link})


def links(
    store: Store, owner: Owner | None, roster_link: str = "", limit: int | None = None
) -> list[str]:
    """Those of an owner's games, or of the games of one of their rosters, latest first."""
    if not owner:
        return []
    query = select(GAMES.c.link).join(DOCUMENTS).where(DOCUMENTS.c.owner_id == owner.id)
    if roster_link:
        query = query.where(DOCUMENTS.c.link == roster_link)
    latest_first = query.order_by(GAMES.c.started_at.desc(), GAMES.c.id.desc())
    with store.engine.connect() as connection:
        return list(connection.scalars(latest_first.limit(limit)))


def history(store: Store, game_links: list[str]) -> dict[str, Game | None]:
    """The games by their links. One that can't be read is None."""
    return {link: find_readable(store, link) for link in game_links}
