import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event
from typer.testing import CliRunner

from app.cli import cli
from app.main import create_app
from app.settings import Settings
from tests.factories import HOSTILE, document, tap


def muster(url, *args):
    return CliRunner().invoke(cli, list(map(str, args)), env={"MUSTER_DATABASE_URL": url})


def site_on(url, **options):
    return TestClient(create_app(Settings(database_url=url)), **options)


@pytest.fixture
def sqlite_url(prepared_file, tmp_path):
    return f"sqlite:///{shutil.copy(prepared_file, tmp_path / 'own.db')}"


def test_a_backup_taken_amid_writes_restores_the_site(owner, create, database_url, tmp_path):
    link = create(name="Before")
    assert "Before" in owner.get(f"/r/{link}").text
    with ThreadPoolExecutor(2) as pool:
        writes = [pool.submit(create) for _ in range(30)]
        assert muster(database_url, "backup", tmp_path / "backup").exit_code == 0
    assert len({write.result() for write in writes}) == 30
    owner.post(f"/r/{link}/edit", data=tap("rename", name="After"))
    assert "is kept in" in muster(database_url, "restore", tmp_path / "backup").output
    assert "Before" in owner.get(f"/r/{link}").text
    (kept,) = tmp_path.glob("*before-restore*.bak")
    muster(database_url, "restore", shutil.copy(kept, tmp_path / "again"))
    assert "After" in owner.get(f"/r/{link}").text


def test_an_sqlite_site_moves_to_another_database(sqlite_url, empty_url, tmp_path):
    with site_on(sqlite_url) as old:
        made = old.post("/api/rosters", json=document(name=HOSTILE, notes="\0")).json()
        key = {"Authorization": f"Bearer {made.pop('key')}"}
    assert muster(sqlite_url, "backup", tmp_path / "move").exit_code == 0
    assert muster(empty_url, "restore", tmp_path / "move").exit_code == 0
    with site_on(empty_url, headers=key) as new:
        assert new.get(f"/api/rosters/{made['id']}").json() == made
        assert (
            new.post("/api/rosters", json=document(), headers={"Authorization": ""}).status_code
            == 201
        )


@pytest.mark.parametrize(
    "content", [b"", b"not a database" * 99, None], ids=["empty", "text", "none"]
)
def test_a_bad_backup_changes_nothing(owner, create, database_url, tmp_path, content):
    link = create()
    if content is not None:
        (tmp_path / "bad").write_bytes(content)
    assert "not a sound Muster backup" in muster(database_url, "restore", tmp_path / "bad").output
    assert owner.get(f"/r/{link}").status_code == 200


def test_a_ruined_database_can_be_restored_over(sqlite_url, tmp_path):
    muster(sqlite_url, "backup", tmp_path / "backup")
    (tmp_path / "own.db").write_bytes(b"ruined" * 999)
    assert muster(sqlite_url, "restore", tmp_path / "backup").exit_code == 0
    with site_on(sqlite_url) as site:
        assert len(site.get("/api/teams").json()) == 48


def test_a_backup_overwrites_no_other_file_and_needs_a_database(empty_url, sqlite_url, tmp_path):
    (tmp_path / "backup").write_text("precious")
    assert "no Muster database" in muster(empty_url, "backup", tmp_path / "backup").output
    assert "not a Muster backup" in muster(sqlite_url, "backup", tmp_path / "backup").output
    assert (tmp_path / "backup").read_text() == "precious"


def test_a_database_from_a_newer_release_is_refused_by_name(sqlite_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "own.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    result = muster(sqlite_url, "serve")
    assert result.exit_code == 1
    assert "format 9999, from a newer release" in result.output


def test_a_full_disk_gives_a_clear_error_and_damages_nothing(sqlite_url):
    def no_more_room(connection, *_):
        connection.execute("PRAGMA max_page_count=1")  # That is, the pages it has now.

    with site_on(sqlite_url) as site:
        first = site.post("/api/rosters", json=document(name="Safe")).json()
        engine = site.app.state.store.engine
        event.listen(engine, "checkout", no_more_room)
        big = document(notes="é" * 5000)
        answers = (site.post("/api/rosters", json=big) for _ in range(500))
        refused = next(answer for answer in answers if answer.status_code != 201)
        assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (507, True)
        assert "Safe" in site.get(f"/r/{first['id']}").text
        event.remove(engine, "checkout", no_more_room)
        engine.dispose()
        assert site.post("/api/rosters", json=big).status_code == 201


def test_an_etag_from_before_a_restore_is_stale(owner, create, database_url, tmp_path):
    path = f"/api/rosters/{create()}"
    muster(database_url, "backup", tmp_path / "backup")
    seen = {"If-Match": owner.put(path, json=document(name="Lost")).headers["ETag"]}
    muster(database_url, "restore", tmp_path / "backup")
    owner.put(path, json=document(name="Kept"))
    assert owner.put(path, json=document(name="Over it"), headers=seen).status_code == 412
