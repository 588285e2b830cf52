"""Backups. One is always an SQLite file, so restoring also moves a site between databases."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, func, inspect, select

from app.storage.database import Database
from app.storage.migrating import Unusable, beside, copy_sqlite, format_of, migrate
from app.storage.tables import KeyRow


def back_up(database: Database, file: Path) -> None:
    """The file appears whole or not at all."""
    if database.file and file.resolve() == database.file.resolve():
        raise Unusable(f"{file} is the database itself. Name another file.")
    if not has_tables(database):
        raise Unusable(f"There is no Muster database at {database.engine.url}.")
    if not file.parent.is_dir():
        raise Unusable(f"There is no folder {file.parent}.")
    if file.exists() and not may_overwrite(file):
        raise Unusable(f"{file} exists and is not a Muster backup. Name another file.")
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "draft.db")
        if database.file:
            copy_sqlite(database.file, draft)
        else:
            with closing(Database(f"sqlite:///{draft}")) as copy:
                migrate(copy, to=format_of(database))
                copy_rows(database, copy)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # One file, readable anywhere.
        draft.chmod(0o600)
        draft.replace(file)


def may_overwrite(file: Path) -> bool:
    return file.is_file() and (file.stat().st_size == 0 or is_sound(file))


def restore(database: Database, file: Path) -> Path | None:
    """Put a backup in the database's place. Returns where what was there has been kept."""
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/new.db")) as new:
        if not is_sound(file):
            raise Unusable(f"{file} is not a sound Muster backup. Nothing was changed.")
        copy_sqlite(file, Path(folder, "new.db"))
        migrate(new)
        former = set_aside(database, beside(database.file or file, "before-restore"))
        if database.file:
            copy_sqlite(Path(folder, "new.db"), database.file)
        else:
            migrate(database)
            copy_rows(new, database)
    return former


def set_aside(database: Database, place: Path) -> Path | None:
    if database.file and database.file.exists() and not is_sound(database.file):
        for ending in ("", "-wal", "-shm"):
            part = Path(f"{database.file}{ending}")
            if part.exists():
                part.rename(f"{place}{ending}")
    elif has_tables(database):
        back_up(database, place)
    return place if place.exists() else None


def has_tables(database: Database) -> bool:
    if database.file and not database.file.exists():
        return False
    return inspect(database.engine).has_table(KeyRow.__tablename__)


def is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("SELECT version_num FROM alembic_version, owner_key LIMIT 1")
            return bool(connection.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False


def copy_rows(source: Database, target: Database) -> None:
    """Between two databases of one format, which need not be the newest."""
    schema = MetaData()
    schema.reflect(target.engine, only=lambda name, _: name != "alembic_version")
    tables = schema.sorted_tables
    with source.snapshot() as reading, target.writing(alone=True) as writing:
        old, new = reading.connection(), writing.connection()
        for table in reversed(tables):
            new.execute(table.delete())
        for table in tables:
            rows = old.execute(table.select().execution_options(yield_per=1000))
            for batch in rows.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in batch])
            if "id" in table.c and not target.file:
                counter = func.pg_get_serial_sequence(f'"{table.name}"', "id")
                new.execute(select(func.setval(counter, func.coalesce(func.max(table.c.id), 1))))
