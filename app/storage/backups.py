"""Backups. One is always an SQLite file, so restoring also moves a site between databases.

Neither backing up nor restoring changes the format, so a backup can roll back an upgrade.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, func, inspect, select

from app.storage.database import Database, Unusable
from app.storage.files import copy_sqlite, make_private, name_for_copy, parts_of
from app.storage.in_use import lock_file, sole_use
from app.storage.migrating import format_of, migrate
from app.storage.soundness import add_checksum, fails_checksum, is_sound
from app.storage.tables import KeyRow


def open_file(file: Path) -> closing[Database]:
    return closing(Database(f"sqlite:///{file}"))


def back_up(database: Database, file: Path) -> None:
    """The file appears whole or not at all."""
    if not has_tables(database):
        raise Unusable(f"There is no Muster database at {database.engine.url}.")
    check_destination(database, file)
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "draft.db")
        if database.file:
            copy_sqlite(database.file, draft)
        else:
            # Being alone keeps a migration from changing the format meanwhile.
            with database.transaction(alone=True), open_file(draft) as copy:
                migrate(copy, to=format_of(database))
                copy_rows(database, copy)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # One file, readable anywhere.
        if not is_sound(draft):
            raise Unusable("The database is damaged, so no backup was made. Restore an older one.")
        add_checksum(draft)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def check_destination(database: Database, file: Path) -> None:
    if database.file:
        own_files = [*parts_of(database.file.resolve()), lock_file(database.file)]
        if file.resolve() in own_files:
            raise Unusable(f"{file} is the database itself. Name another file.")
    if not file.parent.is_dir():
        raise Unusable(f"There is no folder {file.parent}.")
    if file.exists() and not may_overwrite(file):
        raise Unusable(f"{file} exists and is not a Muster backup. Name another file.")


def may_overwrite(file: Path) -> bool:
    return file.is_file() and (file.stat().st_size == 0 or is_sound(file))


def restore(database: Database, file: Path) -> Path | None:
    """Put a backup in the database's place. Returns where what was there has been kept."""
    if not is_sound(file) or fails_checksum(file):
        raise Unusable(f"{file} is not a sound Muster backup. Nothing was changed.")
    kept = name_for_copy(database.file or file, "before-restore")
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.db")  # Opening the host's own file would write to it.
        copy_sqlite(file, draft)
        with open_file(draft) as backup:
            format_of(backup, called=str(file))  # One from a newer release is refused.
            with sole_use(database):
                if database.file:
                    set_sqlite_aside(database, database.file, kept)
                    copy_sqlite(draft, database.file)
                else:
                    replace_postgres(database, backup, kept)
    return kept if kept.exists() else None


def set_sqlite_aside(database: Database, file: Path, kept: Path) -> None:
    """A sound database is backed up. The files of a damaged one are moved as they are."""
    if is_sound(file):
        back_up(database, kept)
        return
    for part, place in zip(parts_of(file.resolve()), parts_of(kept), strict=True):
        if part.exists():
            part.rename(place)
            make_private(place)
            place.touch()  # A copy's days are counted from its last change.


def replace_postgres(database: Database, backup: Database, kept: Path) -> None:
    wanted = format_of(backup)
    with database.transaction() as connection:
        if has_tables(database):
            found = format_of(database)
            tables = ", ".join(f'"{name}"' for name in tables_of_format(found))
            connection.exec_driver_sql(f"LOCK {tables} IN EXCLUSIVE MODE")  # Reading goes on.
            back_up(database, kept)
            if found != wanted:
                connection.exec_driver_sql(f"DROP TABLE {tables}")
        migrate(database, to=wanted)
        copy_rows(backup, database)


def tables_of_format(name: str | None) -> list[str]:
    """Any other tables in a database are its host's."""
    with TemporaryDirectory() as folder, open_file(Path(folder, "empty.db")) as empty:
        migrate(empty, to=name)
        return inspect(empty.engine).get_table_names()


def has_tables(database: Database) -> bool:
    if database.file and not database.file.exists():
        return False
    return inspect(database.engine).has_table(KeyRow.__tablename__)


def copy_rows(source: Database, target: Database) -> None:
    """Between two databases of one format, which need not be the newest."""
    names = [name for name in tables_of_format(format_of(target)) if name != "alembic_version"]
    with source.snapshot() as reading, target.transaction(alone=True) as new:
        old, schema = reading.connection(), MetaData()
        schema.reflect(new, only=names)
        for table in reversed(schema.sorted_tables):
            new.execute(table.delete())
        for table in schema.sorted_tables:
            rows = old.execute(table.select().execution_options(yield_per=200))
            for batch in rows.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in batch])
            if table.autoincrement_column is not None and not target.file:
                counter = func.pg_get_serial_sequence(f'"{table.name}"', "id")
                new.execute(select(func.setval(counter, func.coalesce(func.max(table.c.id), 1))))
