"""Bringing the team tables up to date with the pack files."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path

from sqlmodel import Session, select, update

from app.packs.files import PackError, PackFile, contents, open_file, pack_files
from app.packs.reader import BUNDLED, CORE, Reader
from app.storage.database import Database
from app.storage.tables import FactionRow, StampRow
from app.storage.teams import write_team

DIGEST_LENGTH = 20


def load_packs(database: Database, paths: Sequence[Path]) -> list[PackError]:
    """Store each pack that has changed, and return the mistakes of those that can't be read.

    The stamp starts with a digest of all the files, so a start with the same files parses none.
    """
    everything = digest_of([*paths, *pack_files(CORE)])
    with database.writing(alone=True) as session:
        stamp = session.exec(select(StampRow.stamp)).one()
        if stamp.startswith(f"{everything}-sound"):
            return []
        loader = Loader(session, paths)
        loader.load_all()
        state = f"{everything}-{'faulty' if loader.mistakes else 'sound'}"
        if not stamp.startswith(state):
            session.exec(update(StampRow).values(stamp=f"{state}-{secrets.token_hex(4)}"))
    return loader.mistakes


def digest_of(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        try:
            digest.update(hashlib.sha256(contents(path)).digest())
        except PackError as mistake:
            digest.update(str(mistake).encode())
    return digest.hexdigest()[:DIGEST_LENGTH]


class Loader:
    """A host's file wins over a bundled one. A version stays stored if its file goes or breaks."""

    def __init__(self, session: Session, paths: Sequence[Path]) -> None:
        rows = session.exec(select(FactionRow.slug, FactionRow.version, FactionRow.digest))
        self.session = session
        self.stored = {(slug, version): digest for slug, version, digest in rows}
        self.hosts = [path for path in paths if path.parent != BUNDLED]
        self.bundled = [path for path in paths if path.parent == BUNDLED]
        self.reader = Reader([*self.hosts, *self.bundled])
        self.core_digest = digest_of(pack_files(CORE))
        self.settled: set[tuple[str, str]] = set()
        self.mistakes: list[PackError] = []

    def load_all(self) -> None:
        for file in self.opened(self.hosts):
            if not (self.mistakes and file.based_on and file.place in self.stored):
                self.load(file, self.reader)
        # A broken file can't say which version it was for, so no stored one is given up.
        if self.mistakes:
            self.settled.update(self.stored)
        as_bundled = Reader(self.bundled)
        for file in self.opened(self.bundled):
            if not self.load(file, self.reader) and self.hosts:
                self.load(file, as_bundled)  # Its changes don't fit the host's base.

    def opened(self, paths: Iterable[Path]) -> list[PackFile]:
        """Oldest first, so that a base comes before what is based on it."""
        files = []
        for path in paths:
            try:
                files.append(open_file(path))
            except PackError as mistake:
                self.mistakes.append(mistake)
        return sorted(files, key=lambda file: file.version)

    def load(self, file: PackFile, reader: Reader) -> bool:
        """Whether the file's version is now settled. The first sound file for it counts."""
        if file.place in self.settled:
            return True
        try:
            digest = digest_of(reader.lineage(file)) + self.core_digest
            if self.stored.get(file.place) != digest:
                write_team(self.session, reader.team(file), digest)
        except PackError as mistake:
            self.mistakes.append(mistake)
            if file.path in self.hosts:
                reader.set_aside(file.path)
            return False
        self.settled.add(file.place)
        return True
