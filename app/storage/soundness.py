"""Telling a sound SQLite file from a damaged one.

SQLite checks a file's structure but not its values, so a backup carries a checksum in its header.
The checksum is written as both the user version and the change counter. Any write by SQLite moves
the counter on, so a backup that was since used or edited has no checksum, and not a wrong one.
"""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

HEADER_SIZE = 100
CHANGE_COUNTER, USER_VERSION, COPY_OF_CHANGE_COUNTER = slice(24, 28), slice(60, 64), slice(92, 96)


def is_sound(file: Path) -> bool:
    """Whether it is a Muster database, of any format, with its structure whole."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("SELECT version_num FROM alembic_version, owner_key LIMIT 1")
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            if file.stat().st_size % page_size:  # SQLite would fill a cut page with zeros.
                return False
            return bool(connection.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def checksum(file: Path) -> bytes:
    total = 0
    with file.open("rb") as stream:
        stream.seek(HEADER_SIZE)
        while chunk := stream.read(1 << 20):
            total = zlib.crc32(chunk, total)
    return total.to_bytes(4)


def add_checksum(file: Path) -> None:
    total = checksum(file)
    with file.open("r+b") as stream:
        for field in (CHANGE_COUNTER, USER_VERSION, COPY_OF_CHANGE_COUNTER):
            stream.seek(field.start)
            stream.write(total)


def fails_checksum(file: Path) -> bool:
    with file.open("rb") as stream:
        header = stream.read(HEADER_SIZE)
    has_checksum = header[USER_VERSION] == header[CHANGE_COUNTER]
    return has_checksum and header[USER_VERSION] != checksum(file)
