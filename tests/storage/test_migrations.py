import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient
from sqlmodel import SQLModel

from app.main import create_app
from app.settings import Settings
from app.storage.database import Database
from app.storage.migrating import migrate
from app.web.access import COOKIE

RELEASED = Path(__file__).with_name("released")


def test_the_migrations_give_the_tables_that_the_models_describe(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
def test_a_database_of_an_earlier_release_opens_whole(dump, tmp_path):
    expected = json.loads(dump.with_suffix(".json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    with TestClient(create_app(Settings(database_url=f"sqlite:///{tmp_path}/old.db"))) as client:
        client.headers["Authorization"] = f"Bearer {expected['key']}"
        client.cookies.set(COOKIE, expected["key"])
        assert client.get(f"/api/rosters/{expected['live']}").json()["roster"] == expected["roster"]
        assert "Undo take Ladders" in client.get(f"/r/{expected['live']}/edit").text
        assert "Žižka" in client.get(f"/r/{expected['frozen']}").text
        for path, words in expected.get("pages", {}).items():
            assert words in client.get(path).text


def test_a_migration_first_takes_a_backup(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((RELEASED / "0001.sql").read_text(encoding="utf-8"))
    with closing(Database(f"sqlite:///{tmp_path}/old.db")) as database:
        migrate(database)
    (backup,) = tmp_path.glob("old.db.format-0001-*.bak")
    with closing(sqlite3.connect(backup)) as kept:
        assert kept.execute("SELECT version_num FROM alembic_version").fetchall() == [("0001",)]
        assert kept.execute("SELECT count(*) FROM roster").fetchall() == [(2,)]
