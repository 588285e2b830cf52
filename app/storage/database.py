"""The engine and its transactions, on SQLite or PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlmodel import Session

PRAGMAS = (
    "busy_timeout=30000",
    "journal_mode=WAL",
    "synchronous=FULL",  # An acknowledged edit survives a power cut too.
    "foreign_keys=ON",
    "secure_delete=ON",
)
SITE_LOCK = 0x4D757374


def configure_sqlite(connection: SQLiteConnection, _record: object) -> None:
    connection.isolation_level = None  # `Database` begins transactions itself.
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class OpenTransaction(threading.local):
    connection: Connection | None = None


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
        if self.file:
            self.file.parent.mkdir(parents=True, exist_ok=True)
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
            self.open.connection = connection
            try:
                yield connection
            finally:
                self.open.connection = None

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Session]:
        """A `transaction` with the ORM."""
        with self.transaction(alone) as connection, Session(connection) as session:
            yield session
            session.flush()
            session.expunge_all()

    def close(self) -> None:
        self.engine.dispose()
