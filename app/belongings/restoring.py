"""Bringing a download back. All is checked before the one transaction, which others wait for."""

import json
import pickle
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any, BinaryIO

from sqlalchemy import Connection, insert

from app.belongings.checking import check_game, check_size, require
from app.belongings.reading import Damaged, read_records
from app.belongings.records import (
    RECORD,
    DocumentRecord,
    EventRecord,
    GameRecord,
    HeraldsRecord,
    PortraitRecord,
    RosterRecord,
)
from app.belongings.restored_portraits import RestoredPortraits
from app.documents.owners import Owner
from app.exchange.importing import read_our_json
from app.heralds.stored import StoredHeraldsTeam
from app.play import games, match_rows
from app.play.events import Event
from app.play.record import ending_json
from app.play.report import Report
from app.rosters import freezing
from app.rosters.stored import StoredRoster
from app.rules.errors import Conflict, Refused
from app.rules.names import key
from app.storage.links import new_link
from app.storage.store import Catalogue, Store
from app.storage.tables import DOCUMENTS, EventRow

MAX_LEFT_OUT = 2000
"""A file with this many more records left out than kept is junk."""
UNUSABLE = (ValueError, Refused, Conflict)
ADD_DOCUMENT = DOCUMENTS.insert().returning(DOCUMENTS.c.id)


@dataclass
class NewDocument:
    kind: str
    body: str
    sheet: str | None
    changed_at: float
    deleted_at: float | None


@dataclass
class NewGame:
    """A game of the document before it."""

    setup: str
    started_at: float
    events: list[str]
    opponent: Report | None
    ending: str | None


@dataclass
class Entry:
    """A record, with the events that follow it."""

    record: Any
    events: list[Any] = field(default_factory=list)

    @property
    def is_game(self) -> bool:
        return isinstance(self.record, dict) and self.record.get("type") == "game"


def entries(records: Iterator[Any]) -> Iterator[Entry]:
    entry: Entry | None = None
    for record in records:
        if entry and entry.is_game and isinstance(record, dict) and record.get("type") == "event":
            entry.events.append(read_event(record))
            if len(entry.events) > games.LONGEST_LOG:
                raise Damaged
            continue
        if entry:
            yield entry
        entry = Entry(record)
    if entry:
        yield entry


def read_event(record: Any) -> Event:
    try:
        check_size(record)
        return EventRecord.model_validate(record).event
    except ValueError:
        raise Damaged from None


class Restoration:
    """A download's rows, which wait in a temporary file of our own until they are saved."""

    def __init__(
        self, catalogue: Catalogue, waiting: IO[bytes], portraits: RestoredPortraits
    ) -> None:
        self.catalogue = catalogue
        self.waiting = waiting
        self.portraits = portraits
        self.kept = 0
        self.tally: Counter[str] = Counter()
        """What came back and what didn't, by the names that the home page reports."""
        self.now = time.time()
        self.follows_roster = False

    def read(self, file: BinaryIO) -> None:
        for entry in entries(read_records(file)):
            try:
                row = self.row_for(entry)
            except UNUSABLE:
                self.tally["left_out"] += 1
                if self.tally["left_out"] > self.kept + MAX_LEFT_OUT:
                    raise Damaged from None
                continue
            if row:
                pickle.dump(row, self.waiting)
                self.kept += 1
        self.tally["photos"] = len(self.portraits.used)
        self.tally["photos_refused"] = self.portraits.refused
        if not self.kept:
            raise Refused("This download has nothing in it that this site can read.")

    def row_for(self, entry: Entry) -> NewDocument | NewGame | None:
        """A portrait has no row until something names it."""
        self.follows_roster &= entry.is_game or is_damaged_game(entry.record)
        check_size(entry.record)
        record = RECORD.validate_python(entry.record)
        if isinstance(record, PortraitRecord):
            self.portraits.take(record)
            return None
        if isinstance(record, RosterRecord):
            return self.roster(record)
        if isinstance(record, HeraldsRecord):
            self.tally["heralds"] += 1
            return self.document(StoredHeraldsTeam.kind, record.team.model_dump_json(), record)
        if isinstance(record, GameRecord):
            return self.game(record, entry.events)
        raise ValueError("The record was damaged when it was downloaded.")

    def document(self, kind: str, body: str, record: DocumentRecord) -> NewDocument:
        # Undated records come last changed first. What is in the bin gets its whole time again.
        changed_at = min(record.changed_at or self.now - self.kept / 1000, self.now)
        return NewDocument(kind, body, None, changed_at, self.now if record.deleted_at else None)

    def roster(self, record: RosterRecord) -> NewDocument:
        require(key(str(record.roster.get("team"))[:100]) in self.catalogue.team_names)
        imported = read_our_json(self.catalogue, record.roster, hints=0)
        roster = imported.roster.with_portraits(record.portraits)
        row = self.document(StoredRoster.kind, roster.model_dump_json(), record)
        is_altered = False
        if record.sheet is not None:
            # An organiser trusts a frozen link's cards, verdict and date, so none is the file's.
            roster = freezing.as_handed_in(roster)
            sheet = freezing.sheet_json(imported.team, roster)
            is_altered = says_otherwise(record.sheet, json.loads(sheet))
            row.body = roster.model_dump_json()
            row.sheet = self.portraits.used_in(sheet)
            row.changed_at = self.now
        row.body = self.portraits.used_in(row.body)
        self.tally["frozen" if row.sheet else "rosters"] += 1
        self.tally["altered"] += is_altered or bool(imported.skipped)
        self.follows_roster = True
        return row

    def game(self, record: GameRecord, events: list[Event]) -> NewGame:
        require(self.follows_roster)
        state = check_game(record.setup, events, record.opponent)
        self.tally["games"] += 1
        setup = self.portraits.used_in(games.SETUP.dump_json(record.setup).decode())
        bodies = [event.model_dump_json(exclude_none=True) for event in events]
        return NewGame(
            setup, min(record.started_at, self.now), bodies, record.opponent, ending_json(state)
        )

    def save(self, store: Store, owner: Owner) -> None:
        self.waiting.seek(0)
        document_id = 0
        with store.transaction() as connection:
            self.portraits.save(connection, owner.id)
            for _ in range(self.kept):
                row = pickle.load(self.waiting)
                if isinstance(row, NewGame):
                    save_game(connection, document_id, row)
                else:
                    columns = vars(row) | {"link": new_link(), "owner_id": owner.id}
                    document_id = connection.execute(ADD_DOCUMENT, columns).scalar_one()


def says_otherwise(old: object, new: object) -> bool:
    """Compares two sheets' JSON. A field that an earlier release didn't have is no difference."""
    if isinstance(old, dict) and isinstance(new, dict):
        return any(says_otherwise(value, new.get(name)) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) != len(new) or any(map(says_otherwise, old, new))
    return old != new


def is_damaged_game(record: Any) -> bool:
    return isinstance(record, dict) and record.get("kind") == "game"


def save_game(connection: Connection, roster_id: int, game: NewGame) -> None:
    columns = {"roster_id": roster_id, "setup": game.setup, "started_at": game.started_at}
    columns |= {"link": new_link(), "ending": game.ending}
    game_id = connection.execute(games.ADD_GAME, columns).scalar_one()
    if game.opponent:
        match_rows.set_opponent(connection, game_id, None, game.opponent)
    if game.events:
        rows = [{"game_id": game_id, "body": body} for body in game.events]
        connection.execute(insert(EventRow), rows)
