"""Bringing a database up to this release's format."""

from importlib.metadata import version

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.folders import MIGRATIONS
from app.storage.database import Database, Unusable
from app.storage.files import copy_sqlite, name_for_copy


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def known_formats() -> list[str]:
    """Newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def format_of(database: Database, called: str = "The database") -> str | None:
    """None for an empty database."""
    with database.transaction() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
    known = known_formats()
    if found and found not in known:
        raise Unusable(
            f"{called} is in format {found}, from a newer release of Muster. This is "
            f"Muster {version('muster')}, which knows formats up to {known[0]}. Use the newer one."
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
            copy_sqlite(database.file, name_for_copy(database.file, f"format-{found}"))
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, to)
