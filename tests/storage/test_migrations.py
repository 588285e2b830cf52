import io
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient
from PIL import Image
from sqlmodel import SQLModel

from app.documents import history, owners, queries
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import HeraldsTeam
from app.main import create_app
from app.rosters.stored import StoredRoster
from app.settings import Settings
from app.storage.backups import back_up, copy_rows, restore
from app.storage.database import Database
from app.storage.migrating import format_of, migrate
from app.storage.store import Store
from app.web.access import COOKIE
from tests.postgres import POSTGRES
from tests.storage.commands import muster, run_sql

RELEASED = Path(__file__).with_name("released")
every_dump = pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda p: p.stem)


def test_the_migrations_give_the_tables_that_the_models_describe(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def load(dump, file):
    with closing(sqlite3.connect(file)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    return file


def install(file, url):
    """Puts an SQLite file's rows in an empty database, in the format that they had."""
    with closing(Database(f"sqlite:///{file}")) as old, closing(Database(url)) as new:
        migrate(new, to=format_of(old))
        copy_rows(old, new)


def assert_opens_whole(dump, url):
    expected = json.loads(dump.with_suffix(".json").read_bytes())
    with TestClient(create_app(Settings(database_url=url))) as client:
        client.headers["Authorization"] = f"Bearer {expected['key']}"
        client.cookies.set(COOKIE, expected["key"])
        roster = client.get(f"/api/rosters/{expected['live']}").json()["roster"]
        assert roster == {"plans": []} | expected["roster"]
        assert "Žižka" in client.get(f"/r/{expected['frozen']}").text
        for path, words in expected.get("pages", {}).items():
            assert words in client.get(path).text
        for path, colour in expected.get("portraits", {}).items():
            portrait = Image.open(io.BytesIO(client.get(path).content))
            assert portrait.getpixel((0, 0)) == pytest.approx(colour, abs=6)
        assert client.post("/heralds").status_code == 200

        store = client.app.state.store
        owner, link = owners.find(store, expected["key"]), expected["live"]
        (step,) = history.undoable_steps(queries.find(StoredRoster, store, link))
        assert step.label == "take Ladders"
        undone = history.undo(StoredRoster, store, owner, link, step.id)
        assert len(undone.roster.equipment) == len(expected["roster"]["equipment"]) - 1


@every_dump
def test_a_database_of_an_earlier_release_opens_whole(dump, tmp_path, empty_url):
    file = load(dump, tmp_path / "old.db")
    if POSTGRES:
        install(file, empty_url)
    assert_opens_whole(dump, empty_url if POSTGRES else f"sqlite:///{file}")


@pytest.mark.parametrize(
    ("dump", "game", "crit", "kill", "primary"),
    [
        ("0005", "p7ydaln6zrbg4i7u", 3, 0, 2),
        ("0006", "p7ydaln6zrbg4i7u", 3, 0, 2),
        ("0006", "qcvslcay74uq2bdi", 0, 3, 2),
        ("0007", "dd6pqyafmoubqzlj", 2, 0, 0),
        ("0009", "z7fc3lpio2psedvr", 2, 2, 1),
        ("0010", "mxxk442utt545yjn", 4, 0, 2),
    ],
)
def test_a_game_of_an_earlier_release_has_the_same_score(dump, game, crit, kill, primary, tmp_path):
    file = load(RELEASED / f"{dump}.sql", tmp_path / "old.db")
    with TestClient(create_app(Settings(database_url=f"sqlite:///{file}"))) as client:
        score = client.get(f"/api/games/{game}").json()["score"]
    total = crit + kill + primary
    assert score == {"crit": crit, "tac": 0, "kill": kill, "primary": primary, "total": total}


@every_dump
def test_a_backup_of_an_earlier_release_restores_whole(dump, tmp_path, empty_url):
    with closing(Database(empty_url)) as database:
        restore(database, load(dump, tmp_path / "backup"))
    assert_opens_whole(dump, empty_url)


def test_a_database_can_be_backed_up_before_it_is_migrated(tmp_path, empty_url):
    dump = RELEASED / "0006.sql"
    install(load(dump, tmp_path / "old.db"), empty_url)
    with closing(Database(empty_url)) as database:
        back_up(database, tmp_path / "backup")
        assert format_of(database) == "0006"
    assert_opens_whole(dump, f"sqlite:///{tmp_path}/backup")


def test_a_backup_rolls_back_an_upgrade(tmp_path, empty_url):
    dump = RELEASED / "0006.sql"
    install(load(dump, tmp_path / "old.db"), empty_url)
    muster(empty_url, "backup", tmp_path / "backup")
    assert_opens_whole(dump, empty_url)
    assert muster(empty_url, "restore", tmp_path / "backup").exit_code == 0
    assert run_sql(empty_url, "SELECT version_num FROM alembic_version") == [("0006",)]
    for table in ("roster", "heralds_team", "game", "event", "step"):
        rows = f"SELECT * FROM {table} ORDER BY id"
        assert run_sql(empty_url, rows) == run_sql(f"sqlite:///{tmp_path}/old.db", rows)
    assert_opens_whole(dump, empty_url)


def test_heralds_teams_keep_their_links_bin_history_and_taps(tmp_path, empty_url):
    dump, binned, edited = RELEASED / "0006.sql", "rlocdpfgyjvoynzq", "oltvhbsobn7thzaj"
    file, deleted_at = load(dump, tmp_path / "old.db"), time.time()
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE heralds_team SET deleted_at = ? WHERE link = ?", (deleted_at, binned))
        old.execute(
            "UPDATE heralds_team SET recent_taps = 'a b', earlier = ? || earlier WHERE link = ?",
            ('{"name": "First"}\n', edited),
        )
    install(file, empty_url)
    with closing(Store(empty_url)) as store:
        migrate(store)
        owner = owners.find(store, json.loads(dump.with_suffix(".json").read_bytes())["key"])
        (in_bin,) = queries.owned_by(StoredHeraldsTeam, store, owner, deleted=True)
        assert (in_bin.link, in_bin.deleted_at) == (binned, deleted_at)

        def wipe(_):
            return HeraldsTeam(), "wipe"

        stored = history.change(StoredHeraldsTeam, store, owner, edited, wipe, tap_id="b")
        assert len(stored.team.models) == 2
        earlier = [
            history.undo(StoredHeraldsTeam, store, owner, edited, step.id).team
            for step in history.undoable_steps(stored)
        ]
        assert [(team.name, len(team.models)) for team in earlier] == [("", 1), ("First", 0)]


def test_a_game_of_an_earlier_release_can_be_joined(tmp_path, empty_url):
    dump = RELEASED / "0006.sql"
    install(load(dump, tmp_path / "old.db"), empty_url)
    ((game,),) = run_sql(empty_url, "SELECT link FROM game WHERE id = 1")
    host = {"Authorization": f"Bearer {json.loads(dump.with_suffix('.json').read_bytes())['key']}"}
    with TestClient(create_app(Settings(database_url=empty_url))) as client:
        reopen = {"id": "reopen", "type": "undo"}
        before = client.post(f"/api/games/{game}/events", json=reopen, headers=host).json()
        token = client.post(f"/api/games/{game}/invite", headers=host).json()["invite"]
        made = client.post("/api/rosters", json={"team": "kommandos"}).json()
        guest = {"Authorization": f"Bearer {made['key']}"}
        new = {"roster": made["id"], "invite": token}
        opponent = client.post("/api/games", json=new, headers=guest).json()["opponent"]
    assert before["opponent"] is None
    assert (opponent["game"], opponent["cp"]) == (game, before["cp"])
    assert opponent["score"] == before["score"]


def test_a_migration_first_takes_a_backup(tmp_path):
    load(RELEASED / "0001.sql", tmp_path / "old.db")
    with closing(Database(f"sqlite:///{tmp_path}/old.db")) as database:
        migrate(database)
    (backup,) = tmp_path.glob("old.db.format-0001-*.bak")
    with closing(sqlite3.connect(backup)) as kept:
        assert kept.execute("SELECT version_num FROM alembic_version").fetchall() == [("0001",)]
        assert kept.execute("SELECT count(*) FROM roster").fetchall() == [(2,)]
