"""Writing a download, a record at a time. No connection is held while a slow phone reads it."""

import json
from collections.abc import Iterator

from app.belongings.records import (
    DOWNLOAD,
    DamagedRecord,
    EventRecord,
    GameRecord,
    HeraldsRecord,
    PortraitRecord,
    Record,
    RosterRecord,
)
from app.documents import queries
from app.documents.owners import Owner
from app.documents.stored import Stored
from app.heralds.stored import StoredHeraldsTeam
from app.play import games
from app.portraits import stored as stored_portraits
from app.rosters.stored import StoredRoster
from app.storage.store import Store

MAX_DAMAGED_TEXT = 50_000
CHUNK_SIZE = 64 * 1024


def download(store: Store, owner: Owner | None) -> Iterator[str]:
    """One JSON document, with a record on each line."""
    chunk, separator = f'{{"{DOWNLOAD}": [', "\n"
    for record in records_of(store, owner):
        chunk += separator + record.model_dump_json()
        separator = ",\n"
        if len(chunk) > CHUNK_SIZE:
            yield chunk
            chunk = ""
    yield chunk + "\n]}\n"


def records_of(store: Store, owner: Owner | None) -> Iterator[Record]:
    if owner:
        yield from portrait_records(store, owner)
    for roster in with_the_bin(StoredRoster, store, owner):
        yield document_record(roster)
        for link in reversed(games.links(store, owner, roster.link)):
            yield from game_records(store, link)
    for team in with_the_bin(StoredHeraldsTeam, store, owner):
        yield document_record(team)


def portrait_records(store: Store, owner: Owner) -> Iterator[Record]:
    for portrait in stored_portraits.owned_by(store, owner.id):
        if jpeg := stored_portraits.read(store, [portrait]).get(portrait):
            yield PortraitRecord(id=portrait, jpeg=jpeg)


def with_the_bin(kind: type[Stored], store: Store, owner: Owner | None) -> Iterator[Stored]:
    """Each is let go once it is written, along with all that was parsed from it."""
    found = queries.owned_by(kind, store, owner) + queries.owned_by(kind, store, owner, True)
    while found:
        yield found.pop()


def document_record(stored: StoredRoster | StoredHeraldsTeam) -> Record:
    changed_at, deleted_at = stored.changed_at, stored.deleted_at
    try:
        if isinstance(stored, StoredHeraldsTeam):
            return HeraldsRecord(team=stored.team, changed_at=changed_at, deleted_at=deleted_at)
        return RosterRecord(
            roster=stored.roster.without_portraits().model_dump(),
            sheet=json.loads(stored.frozen or "null"),
            portraits=stored.roster.portraits,
            changed_at=changed_at,
            deleted_at=deleted_at,
        )
    except ValueError:
        return DamagedRecord(kind=stored.kind, text=stored.record.body[:MAX_DAMAGED_TEXT])


def game_records(store: Store, link: str) -> Iterator[Record]:
    game = games.find_readable(store, link)
    if not game:
        yield DamagedRecord(kind="game", text=f"/g/{link}")
        return
    yield GameRecord(started_at=game.started_at, setup=game.setup, opponent=game.theirs)
    for event in game.events:
        yield EventRecord(event=event)
