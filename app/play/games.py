"""Stored games. A game belongs to whoever owns the roster that it was started from."""

import time
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from app.documents.owners import Owner, owns
from app.documents.queries import NotYours, lock_own
from app.play.events import EVENT, Event, Finish, Undo
from app.play.fold import check_event, check_opening, fold
from app.play.last_changes import LastChanges
from app.play.setup import Setup, set_up
from app.play.state import State
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict, Refused
from app.storage.links import linked, new_link
from app.storage.store import Store
from app.storage.tables import DocumentRow, EventRow, GameRow

SETUP = TypeAdapter(Setup)
NO_CHANGES = LastChanges()
MAX_EVENTS = 3000
LONGEST_LOG = 2 * MAX_EVENTS + 1
"""A full game has room to undo every event, and then to end."""


@dataclass(frozen=True)
class Game:
    link: str
    owner_id: int
    started_at: float
    setup: Setup
    events: list[Event]

    @cached_property
    def state(self) -> State:
        return fold(self.setup, self.events)


def start(store: Store, owner: Owner | None, link: str, changes: LastChanges = NO_CHANGES) -> Game:
    """From a copy of the roster at `link`, with the last changes."""
    with store.writing() as session:
        saved = lock_own(StoredRoster, store, owner, link)
        roster = changes.applied_to(saved.team, saved.roster)
        setup = set_up(saved.team, roster, changes.opening_events(saved.roster))
        check_opening(setup)
        game = GameRow(
            link=new_link(),
            roster_id=saved.record.id,
            setup=SETUP.dump_json(setup).decode(),
            started_at=time.time(),
        )
        session.add(game)
        return Game(game.link, saved.owner_id, game.started_at, setup, [])


def lock_own_game(session: Session, link: str, owner: Owner | None) -> GameRow:
    row = linked(session, GameRow, link, "game", locked=True)
    if not owns(owner, session.get_one(DocumentRow, row.roster_id)):
        raise NotYours("game")
    return row


@lru_cache(maxsize=32)
def read_setup(stored: str) -> Setup:
    return SETUP.validate_json(stored)


def load_game(session: Session, row: GameRow) -> Game:
    roster = session.get_one(DocumentRow, row.roster_id)
    bodies = session.exec(
        select(EventRow.body).filter_by(game_id=row.id).order_by(col(EventRow.id))
    )
    events = [EVENT.validate_json(body) for body in bodies]
    setup = read_setup(row.setup)
    return Game(row.link, roster.owner_id, row.started_at, setup, events)


def check_room(length: int, event: Event) -> None:
    can_undo = isinstance(event, Undo) and length < LONGEST_LOG - 1
    can_end = isinstance(event, Finish) and length < LONGEST_LOG
    if length >= MAX_EVENTS and not (can_undo or can_end):
        raise Conflict(f"A game can have {MAX_EVENTS:,} events. End it, and start a new one.")


def record(store: Store, owner: Owner | None, link: str, event: Event) -> Game:
    with store.writing() as session:
        row = lock_own_game(session, link, owner)
        game = load_game(session, row)
        if any(earlier.id == event.id for earlier in game.events):
            return game
        check_room(len(game.events), event)
        check_event(game.setup, game.events, event)
        session.add(EventRow(game_id=row.id, body=event.model_dump_json(exclude_none=True)))
        return replace(game, events=[*game.events, event])


def find(store: Store, link: str) -> Game:
    with store.reading() as session:
        return load_game(session, linked(session, GameRow, link, "game"))


def find_readable(store: Store, link: str) -> Game | None:
    """For a list of games, which one that is damaged or just deleted must not spoil."""
    try:
        game = find(store, link)
        _ = game.state.result
    except (ValueError, LookupError, Refused):
        return None
    return game


def delete(store: Store, owner: Owner | None, link: str) -> None:
    with store.writing() as session:
        session.delete(lock_own_game(session, link, owner))


def links(
    store: Store, owner: Owner | None, roster_link: str = "", limit: int | None = None
) -> list[str]:
    """Those of an owner's games, or of the games of one of their rosters, latest first."""
    if not owner:
        return []
    query = select(GameRow.link).join(DocumentRow).where(DocumentRow.owner_id == owner.id)
    if roster_link:
        query = query.where(DocumentRow.link == roster_link)
    latest_first = query.order_by(col(GameRow.started_at).desc(), col(GameRow.id).desc())
    with store.reading() as session:
        return list(session.exec(latest_first.limit(limit)))


def history(store: Store, game_links: list[str]) -> dict[str, Game | None]:
    """The games by their links. One that can't be read is None."""
    return {link: find_readable(store, link) for link in game_links}
