"""The engine, its transactions and its migrations."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, event
from sqlmodel import Session

from app.folders import MIGRATIONS


def configure_sqlite(connection: SQLiteConnection, _record: object) -> None:
    connection.isolation_level = None  # `Database.writing` begins transactions itself.
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


class Database:
    def __init__(self, url: str) -> None:
        self.engine = create_engine(url, max_overflow=-1, hide_parameters=True)
        self.one_writer = threading.Lock()
        Path(self.engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        event.listen(self.engine, "connect", configure_sqlite)

    def reading(self) -> Session:
        return Session(self.engine)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction. Threads queue on a lock, which is fairer than SQLite's own polling."""
        with self.one_writer, Session(self.engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE")
            yield session
            session.commit()

    def migrate(self) -> None:
        config = migrations()
        with self.writing() as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")

    def close(self) -> None:
        self.engine.dispose()
