"""An SQLite database's files, and the copies that Muster makes of it unasked."""

import re
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

PRIVATE = 0o600
DAYS_COPIES_ARE_KEPT = 30
# What follows the database's name in a copy's: the reason, the time, and any of SQLite's endings.
COPY_ENDING = re.compile(r"\.(format-\d+|before-restore)-\d{8}-\d{6,12}\.bak(-wal|-shm)?")


def parts_of(file: Path) -> list[Path]:
    return [Path(f"{file}{ending}") for ending in ("", "-wal", "-shm")]


def make_private(file: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):  # Only a file's owner can change its mode.
        file.chmod(PRIVATE)


def create_privately(file: Path) -> None:
    """SQLite would let everyone read a new database. Its -wal and -shm take the database's mode."""
    if not file.exists():
        file.touch(PRIVATE)
    for part in parts_of(file.resolve()):
        make_private(part)


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy, even while the source is being written to."""
    create_privately(target)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def name_for_copy(file: Path, reason: str) -> Path:
    """To the microsecond, so that no copy replaces another."""
    return file.with_name(f"{file.name}.{reason}-{datetime.now():%Y%m%d-%H%M%S%f}.bak")


def copies_of(file: Path) -> list[Path]:
    namesakes = [path for path in file.parent.iterdir() if path.name.startswith(file.name)]
    return [path for path in namesakes if COPY_ENDING.fullmatch(path.name, len(file.name))]


def expire_copies(file: Path) -> None:
    """Delete the old ones, since they hold what owners have erased, and keep the rest private."""
    expiry = time.time() - DAYS_COPIES_ARE_KEPT * 24 * 3600
    for copy in copies_of(file):
        make_private(copy)
        with suppress(FileNotFoundError):  # Another worker was first.
            if copy.stat().st_mtime < expiry:
                copy.unlink()
