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


def migrate(database: Database) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.writing(alone=True) as session:
        found = MigrationContext.configure(session.connection()).get_current_revision()
        if found == known[0]:
            return
        if found and found not in known:
            raise Unusable(
                f"The database is in format {found}, from a newer release of Muster. This is "
                f"Muster {version('muster')}, which knows formats up to {known[0]}. Upgrade Muster."
            )
        if found and database.file:
            copy_sqlite(database.file, beside(database.file, f"format-{found}"))
        config.attributes["connection"] = session.connection()
        command.upgrade(config, "head")


def beside(file: Path, reason: str) -> Path:
    return file.with_name(f"{file.name}.{reason}-{time.strftime('%Y%m%d-%H%M%S')}.bak")


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy, even while the source is being written to."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
