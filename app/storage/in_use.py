"""The lock that keeps a restore and a running site apart. It ends with the process that holds it.

On SQLite it is a lock on an empty file beside the database, so it works however damaged that is.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import OperationalError

from app.storage.database import Database, Unusable
from app.storage.files import create_privately

IN_USE_LOCK = 0x4D757375
IN_USE = "A site is using this database. Stop it on every host, then restore. Nothing was changed."


def lock_file(file: Path) -> Path:
    return Path(f"{file.resolve()}.lock")


def open_lock_file(file: Path, seconds_to_wait: int) -> sqlite3.Connection:
    create_privately(lock_file(file))
    return sqlite3.connect(lock_file(file), timeout=seconds_to_wait, check_same_thread=False)


def share_postgres(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SELECT pg_advisory_lock_shared({IN_USE_LOCK})")
    connection.commit()


def mark_in_use(database: Database) -> None:
    """Until it is closed. Call this before anything connects. It waits for a restore to end."""
    if database.file:
        lock = open_lock_file(database.file, seconds_to_wait=600)
        database.on_close.callback(lock.close)
        lock.executescript("BEGIN; SELECT * FROM sqlite_master")
    else:
        event.listen(database.engine, "connect", share_postgres)


@contextmanager
def sole_use(database: Database) -> Iterator[None]:
    """Refused while a site is up. On PostgreSQL, all that is done inside is one transaction."""
    if database.file:
        with closing(open_lock_file(database.file, seconds_to_wait=1)) as lock:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname == "SQLITE_BUSY":
                    raise Unusable(IN_USE) from None
                raise
            yield
    else:
        with database.transaction(alone=True) as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = '1s'")
            try:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({IN_USE_LOCK})")
            except OperationalError:
                raise Unusable(IN_USE) from None
            connection.exec_driver_sql("SET LOCAL lock_timeout = DEFAULT")
            yield
