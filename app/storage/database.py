"""The engine and its transactions, on SQLite or PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlmodel import Session

from app.storage.files import create_privately, expire_copies

PRAGMAS = (
    "busy_timeout=30000",
    "journal_mode=WAL",
    "synchronous=FULL",  # An acknowledged edit survives a power cut too.
    "foreign_keys=ON",
    "secure_delete=ON",
)
SITE_LOCK = 0x4D757374


class Unusable(Exception):
    """A database, backup or link that can't be used. The message is for the host."""


def configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `Database` begins transactions itself.
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class OpenTransaction(threading.local):
    connection: Connection | None = None
    erases = False


class Database:
    def __init__(self, url: str) -> None:
        address = make_url(url)
        self.file = Path(address.database or "") if address.get_backend_name() == "sqlite" else None
        if self.file and self.file.name in ("", ":memory:"):
            raise ArgumentError("An SQLite URL needs a file, as in sqlite:////data/muster.db")
        self.engine = create_engine(
            address, pool_size=10, max_overflow=5, pool_pre_ping=not self.file, hide_parameters=True
        )
        # Writers queue here, which is fairer than SQLite's polling and leaves connections to read.
        self.writers = threading.Semaphore(1 if self.file else 5)
        self.open = OpenTransaction()
        self.on_close = ExitStack()
        if file := self.file:
            file.parent.mkdir(parents=True, exist_ok=True)
            event.listen(self.engine, "do_connect", lambda *_: create_privately(file))
            event.listen(self.engine, "connect", configure_sqlite)

    def reading(self) -> Session:
        return Session(self.engine)

    @contextmanager
    def snapshot(self) -> Iterator[Session]:
        """Several reads that all see the same moment."""
        begin = "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        with self.reading() as session:
            session.connection().exec_driver_sql(begin)
            yield session

    @contextmanager
    def transaction(self, alone: bool = False) -> Iterator[Connection]:
        """One write. Those that are `alone` wait for each other, across all hosts.

        A transaction inside another on the same thread is part of the outer one.
        """
        if self.open.connection:
            yield self.open.connection
            return
        with self.writers, self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif alone:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({SITE_LOCK})")
            self.open.connection, self.open.erases = connection, False
            try:
                yield connection
            finally:
                self.open.connection = None
        if self.open.erases:
            self.empty_log()

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Session]:
        """A `transaction` with the ORM."""
        with self.transaction(alone) as connection, Session(connection) as session:
            yield session
            session.flush()
            session.expunge_all()

    @contextmanager
    def erasing(self) -> Iterator[Session]:
        """`writing`, after which what it deleted is gone from SQLite's -wal file too."""
        with self.writing() as session:
            self.open.erases = True
            yield session

    def empty_log(self) -> None:
        """Writers wait for this, so it gives way to a long read, such as a backup's."""
        if self.file:
            with self.writers, closing(sqlite3.connect(self.file, timeout=2)) as connection:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def tidy_files(self) -> None:
        """Clear out the places where erased rows can outlive their erasing."""
        if self.file:
            self.empty_log()
            expire_copies(self.file)

    def close(self) -> None:
        self.engine.dispose()
        self.on_close.close()
