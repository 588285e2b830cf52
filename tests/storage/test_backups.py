import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from sqlalchemy import event

from tests.factories import HOSTILE, NEWEST_PACK, document, tap
from tests.postgres import POSTGRES
from tests.server import serving
from tests.storage.commands import muster, restore_while_stopped, run_sql, site_on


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
    assert "is kept in" in restore_while_stopped(owner, database_url, tmp_path / "backup").output
    assert "Before" in owner.get(f"/r/{link}").text
    (kept,) = tmp_path.glob("*before-restore*.bak")
    restore_while_stopped(owner, database_url, shutil.copy(kept, tmp_path / "again"))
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
        assert len(site.get("/api/teams").json()) == len(NEWEST_PACK)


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
    assert restore_while_stopped(owner, database_url, tmp_path / "backup").exit_code == 0
    owner.put(path, json=document(name="Kept"))
    assert owner.put(path, json=document(name="Over it"), headers=seen).status_code == 412


DAMAGE = {
    "cut by a byte": lambda data: data[:-1],
    "cut by 100 bytes": lambda data: data[:-100],
    "cut by a page": lambda data: data[:-4096],
    "end zeroed": lambda data: data[:-100] + bytes(100),
    "one letter changed": lambda data: data.replace(b"Ratlings", b"Ratlinfs", 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_is_refused(database_url, tmp_path, damage):
    backup = tmp_path / "backup"
    muster(database_url, "backup", backup)
    backup.write_bytes(DAMAGE[damage](backup.read_bytes()))
    assert "not a sound Muster backup" in muster(database_url, "restore", backup).output
    assert not list(tmp_path.glob("*.bak"))


def test_a_cut_backup_with_no_checksum_is_refused(sqlite_url, empty_url, tmp_path):
    (tmp_path / "backup").write_bytes((tmp_path / "own.db").read_bytes()[:-100])
    assert "not a sound Muster backup" in muster(empty_url, "restore", tmp_path / "backup").output


def test_a_backup_that_its_host_has_edited_is_not_taken_for_damaged(database_url, tmp_path):
    muster(database_url, "backup", tmp_path / "backup")
    with closing(sqlite3.connect(tmp_path / "backup")) as backup, backup:
        backup.execute("INSERT INTO owner (id) VALUES (7)")
    assert muster(database_url, "restore", tmp_path / "backup").exit_code == 0
    assert run_sql(database_url, "SELECT id FROM owner") == [(7,)]


def test_a_damaged_database_does_not_replace_a_good_backup(sqlite_url, tmp_path):
    muster(sqlite_url, "backup", tmp_path / "backup")
    good = (tmp_path / "backup").read_bytes()
    (tmp_path / "own.db").write_bytes(good[:-8192] + bytes(8192))
    assert muster(sqlite_url, "backup", tmp_path / "backup").exit_code == 1
    assert (tmp_path / "backup").read_bytes() == good


def test_a_restore_is_refused_while_the_site_is_up(database_url, tmp_path):
    muster(database_url, "backup", tmp_path / "backup")
    with serving(database_url) as server, httpx.Client(base_url=server.url) as site:
        link = site.post("/api/rosters", json=document()).json()["id"]
        assert "Stop it" in muster(database_url, "restore", tmp_path / "backup").output
        assert site.get(f"/r/{link}").status_code == 200
        server.kill()
    assert muster(database_url, "restore", tmp_path / "backup").exit_code == 0
    (kept,) = tmp_path.glob("*.bak")
    assert run_sql(f"sqlite:///{kept}", "SELECT link FROM document") == [(link,)]


def test_a_damaged_file_is_not_moved_from_under_a_running_site(sqlite_url, tmp_path):
    muster(sqlite_url, "backup", tmp_path / "backup")
    with site_on(sqlite_url):
        (tmp_path / "own.db").write_bytes(b"ruined" * 999)
        assert "Stop it" in muster(sqlite_url, "restore", tmp_path / "backup").output
    assert not list(tmp_path.glob("*.bak*"))


def test_two_quick_restores_keep_two_copies(database_url, tmp_path):
    muster(database_url, "backup", tmp_path / "backup")
    for _ in range(2):
        muster(database_url, "restore", tmp_path / "backup")
    assert len(list(tmp_path.glob("*.bak"))) == 2


def test_a_newer_format_is_backed_up_whole_or_refused(database_url, empty_url, tmp_path):
    run_sql(
        database_url,
        "CREATE TABLE league AS SELECT 'Winter' AS name",
        "UPDATE alembic_version SET version_num = '9999'",
    )
    backup = tmp_path / "backup"
    result = muster(database_url, "backup", backup)
    if POSTGRES:
        assert ("newer release" in result.output, backup.exists()) == (True, False)
    else:
        assert run_sql(f"sqlite:///{backup}", "SELECT name FROM league") == [("Winter",)]
        assert "newer release" in muster(empty_url, "restore", backup).output
