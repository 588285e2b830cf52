"""Bringing a database up to this release's format."""

import sqlite3
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.folders import MIGRATIONS
from app.storage.database import Database


class Unusable(Exception):
    """A database or backup that can't be used. The message is for the host."""


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def known_formats() -> list[str]:
    """Newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def format_of(database: Database) -> str | None:
    """None for an empty database."""
    with database.transaction() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
    known = known_formats()
    if found and found not in known:
        raise Unusable(
            f"The database is in format {found}, from a newer release of Muster. This is "
            f"Muster {version('muster')}, which knows formats up to {known[0]}. Upgrade Muster."
        )
    return found


def migrate(database: Database, to: str | None = None) -> None:
    """To the newest format, unless another is given."""
    to = to or known_formats()[0]
    with database.transaction(alone=True) as connection:
        found = format_of(database)
        if found == to:
            return
        if found and database.file:
            copy_sqlite(database.file, beside(database.file, f"format-{found}"))
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, to)


def beside(file: Path, reason: str) -> Path:
    return file.with_name(f"{file.name}.{reason}-{time.strftime('%Y%m%d-%H%M%S')}.bak")


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy, even while the source is being written to."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
