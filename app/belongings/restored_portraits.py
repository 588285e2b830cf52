"""A download's portraits. Each gets a new id, so a file can name no picture but its own."""

import io
from typing import IO, NamedTuple

from sqlalchemy import Connection

from app.belongings.checking import require
from app.belongings.records import PortraitRecord
from app.portraits import room, stored
from app.portraits.pictures import is_portrait
from app.storage.links import new_link
from app.storage.portrait_uses import named_in, renamed


class Place(NamedTuple):
    start: int
    size: int


class RestoredPortraits:
    """They wait in a temporary file, and those that something names are saved."""

    def __init__(self, waiting: IO[bytes], host_takes_photos: bool) -> None:
        self.waiting = waiting
        self.host_takes_photos = host_takes_photos
        self.refused = 0
        self.new_ids: dict[str, str] = {}
        self.places: dict[str, Place] = {}
        self.used: set[str] = set()

    def take(self, record: PortraitRecord) -> None:
        if not self.host_takes_photos:
            self.refused += 1
            return
        require(is_portrait(record.jpeg))
        portrait = self.new_ids[record.id] = new_link()
        self.places[portrait] = Place(self.waiting.seek(0, io.SEEK_END), len(record.jpeg))
        self.waiting.write(record.jpeg)

    def used_in(self, stored_json: str) -> str:
        """The JSON of a roster, sheet or game, with the new ids."""
        with_new_ids = renamed(stored_json, self.new_ids)
        self.used |= named_in(with_new_ids)
        return with_new_ids

    def save(self, connection: Connection, owner_id: int) -> None:
        if self.used:
            room.check_room_to_store(connection, owner_id, len(self.used))
        for portrait in self.used:
            start, size = self.places[portrait]
            self.waiting.seek(start)
            stored.add(connection, portrait, owner_id, self.waiting.read(size))
