"""What SQLite's files, and Muster's copies of them, give away."""

import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from app.documents import owners
from app.storage.database import Database
from app.storage.migrating import migrate
from tests.storage.commands import muster, site_on

SECRET = "Flank left with the Ogryns"


@pytest.fixture
def database_url(prepared_file, tmp_path):
    return f"sqlite:///{shutil.copy(prepared_file, tmp_path)}"


def holding_secret(folder):
    return [file.name for file in folder.iterdir() if SECRET.encode() in file.read_bytes()]


def readable_by_others(folder):
    return [file.name for file in folder.iterdir() if file.stat().st_mode & 0o077]


def make_copy(file, days_old):
    file.write_text(SECRET)
    then = time.time() - days_old * 24 * 3600
    os.utime(file, (then, then))
    return file


def test_erasing_leaves_notes_in_no_file_even_within_another_write(create, store, tmp_path):
    for _ in range(3):
        create(notes=SECRET)
    assert holding_secret(tmp_path) == ["muster.db-wal"]
    with store.transaction():
        owners.erase(store, owners.Owner(id=1, key=""))
    assert holding_secret(tmp_path) == []


def test_notes_that_a_long_read_held_back_go_at_the_next_tidying(create, store, tmp_path):
    create(notes=SECRET)
    with closing(sqlite3.connect(store.file)) as reader:
        reader.executescript("BEGIN; SELECT * FROM document")
        owners.erase(store, owners.Owner(id=1, key=""))
    store.tidy_files()
    assert holding_secret(tmp_path) == []


def test_a_running_site_goes_on_tidying(database_url, monkeypatch):
    monkeypatch.setattr("app.main.SECONDS_BETWEEN_TIDYING", 0.01)
    tidied = threading.Semaphore(0)
    with site_on(database_url) as site:
        site.app.state.store.tidy_files = tidied.release
        assert tidied.acquire(timeout=60)
        assert tidied.acquire(timeout=60)


def test_new_files_and_copies_are_private(tmp_path):
    url = f"sqlite:///{tmp_path}/new.db"
    with closing(Database(url)) as database:
        migrate(database, to="0006")
        migrate(database)
        assert readable_by_others(tmp_path) == []
    muster(url, "backup", tmp_path / "backup")
    (tmp_path / "new.db").write_text("ruined")
    (tmp_path / "new.db").chmod(0o644)
    assert muster(url, "restore", tmp_path / "backup").exit_code == 0
    assert len(list(tmp_path.glob("*.bak"))) == 2
    assert readable_by_others(tmp_path) == []


def test_existing_files_become_private(database_url, tmp_path):
    make_copy(tmp_path / "muster.db.format-0005-20260101-120000.bak", days_old=1)
    with closing(sqlite3.connect(tmp_path / "muster.db")) as earlier:
        earlier.execute("SELECT * FROM owner")
        for file in tmp_path.iterdir():
            file.chmod(0o644)
        assert len(readable_by_others(tmp_path)) == 4
        with site_on(database_url):
            assert readable_by_others(tmp_path) == []


def test_musters_own_copies_last_30_days_and_a_hosts_are_untouched(database_url, tmp_path):
    for ending in ("format-0005", "before-restore"):
        make_copy(tmp_path / f"muster.db.{ending}-20260101-120000.bak", days_old=31)
    recent = make_copy(tmp_path / "muster.db.format-0006-20260102-120000.bak", days_old=29)
    hosts_own = ["muster.db.bak", "muster.db.20260101-120000.bak", f"{recent.name}.keep"]
    for name in hosts_own:
        make_copy(tmp_path / name, days_old=400).chmod(0o644)
    with site_on(database_url):
        assert set(holding_secret(tmp_path)) == {recent.name, *hosts_own}
        assert set(readable_by_others(tmp_path)) == set(hosts_own)
