"""Runs on the connection that the app passes in or, under `alembic`, on the configured database."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.storage.database import Database
from app.storage.tables import Numbered


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Numbered.metadata)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with Database(Settings().database_url).writing() as session:
        run(session.connection())
