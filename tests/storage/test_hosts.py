"""Several hosts on one database."""

import subprocess
import sys

from fastapi.testclient import TestClient
from sqlalchemy import event
from sqlmodel import func, select

from app.main import create_app
from app.packs.reader import BUNDLED
from app.settings import Settings
from app.storage.database import Database
from app.storage.tables import FactionRow
from tests.factories import PACKS, document, tap
from tests.postgres import POSTGRES
from tests.server import environment


def test_hosts_that_start_together_migrate_and_load_once(empty_url):
    database = Database(empty_url)
    database.engine.connect().close()
    code = "import app.main as m; m.prepare(m.Settings())"
    hosts = [
        subprocess.Popen([sys.executable, "-c", code], env=environment(empty_url)) for _ in range(3)
    ]
    assert [host.wait() for host in hosts] == [0, 0, 0]
    with database.reading() as session:
        assert session.exec(select(func.count()).select_from(FactionRow)).one() == len(PACKS)
    database.close()


def test_no_host_shows_a_stale_page_or_stale_rules(owner, create, database_url, tmp_path):
    link = create()
    assert "</small> 77" not in owner.get(f"/r/{link}").text
    pack = (BUNDLED / "ratlings-2025-04.yaml").read_bytes().replace(b"wounds: 7", b"wounds: 77")
    (tmp_path / "mine.yaml").write_bytes(pack)
    settings = Settings(database_url=database_url, packs_dir=tmp_path)
    with TestClient(create_app(settings), cookies=owner.cookies) as other_host:
        assert "</small> 77" in owner.get(f"/r/{link}").text
        other_host.post(f"/r/{link}/edit", data=tap("rename", name="Elsewhere"))
        assert "Elsewhere" in owner.get(f"/r/{link}").text
        other_host.post(f"/r/{link}/delete")
        assert owner.get(f"/r/{link}").status_code == 404


def test_a_read_only_database_serves_pages_and_answers_writes_with_503(owner, create, store):
    def forbid_writes(connection, _record):
        setting = "SET default_transaction_read_only = on" if POSTGRES else "PRAGMA query_only = on"
        connection.execute(setting)
        connection.commit()

    link = create()
    event.listen(store.engine, "connect", forbid_writes)
    store.engine.dispose()
    assert owner.get(f"/r/{link}").status_code == 200
    for answer in (
        owner.post("/api/rosters", json=document()),
        owner.post(f"/r/{link}/edit", data=tap("rename", name="Later")),
    ):
        assert (answer.status_code, "save changes just now" in answer.text) == (503, True)
