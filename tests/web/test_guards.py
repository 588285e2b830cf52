import json
import subprocess

import httpx
import pytest
from fastapi.testclient import TestClient
from limits import parse

from app.main import create_app
from app.settings import Settings
from app.web import limits
from tests.factories import document, tap
from tests.server import MUSTER, serving

START = {"team": "ratlings", "start": "empty"}
FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "muster.example",
    "X-Forwarded-For": "203.0.113.9",
}


@pytest.fixture
def two_each(monkeypatch):
    for name in limits.RATES:
        monkeypatch.setitem(limits.RATES, name, parse("2 per minute"))


def test_past_a_rate_limit_comes_429_and_editing_goes_on(owner, create, two_each):
    link = create()
    for path, statuses in [("copy", [200, 429]), ("cards.pdf", [200, 200, 429])]:
        answers = [
            owner.request("POST" if path == "copy" else "GET", f"/r/{link}/{path}")
            for _ in statuses
        ]
        assert [answer.status_code for answer in answers] == statuses
        assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
    assert (
        owner.post(f"/r/{link}/edit", data=tap("set_equipment", item="mines", on=True)).status_code
        == 200
    )


def test_rate_limits_can_be_off(database_url, two_each, monkeypatch):
    monkeypatch.setenv("MUSTER_RATE_LIMIT", "off")
    with TestClient(create_app(Settings(database_url=database_url))) as site:
        assert {site.post("/api/rosters", json=document()).status_code for _ in range(3)} == {201}


def test_forwarded_headers_count_from_a_trusted_proxy(owner, two_each):
    proxy = TestClient(
        owner.app, client=("127.0.0.1", 1), headers=FORWARDED, follow_redirects=False
    )
    assert "Secure" in proxy.post("/rosters", data=START).headers["set-cookie"]
    assert (
        proxy.post("/api/rosters", json=document())
        .json()["url"]
        .startswith("https://muster.example/r/")
    )
    other_player = {"X-Forwarded-For": "203.0.113.10"}
    assert proxy.post("/rosters", data=START, headers=other_player).status_code == 303


def test_forwarded_headers_count_for_nothing_from_anyone_else(owner, two_each):
    direct = TestClient(
        owner.app, client=("198.51.100.1", 1), headers=FORWARDED, follow_redirects=False
    )
    assert "Secure" not in direct.post("/rosters", data=START).headers["set-cookie"]
    assert (
        direct.post("/api/rosters", json=document()).json()["url"].startswith("http://testserver/")
    )
    disguise = {"X-Forwarded-For": "203.0.113.10"}
    assert direct.post("/rosters", data=START, headers=disguise).status_code == 429


def test_a_real_server_limits_chunked_bodies_and_logs_no_key(database_url, tmp_path):
    with (
        (tmp_path / "log").open("wb") as log,
        serving(database_url, "--access-log", log=log) as site,
    ):
        client = httpx.Client(base_url=site.url, follow_redirects=True)
        chunks = (b" " * 1000 for _ in range(70))
        assert client.post("/api/check", content=chunks).status_code == 413
        client.post("/rosters", data=START)
        key = client.cookies["muster_key"]
        assert key in client.get("/device").text
        client.post("/device/open", data={"key": key})
    logged = (tmp_path / "log").read_text()
    assert "/device/open" in logged
    assert key not in logged


def test_schemathesis_finds_no_server_error(database_url, tmp_path):
    with serving(database_url, MUSTER_RATE_LIMIT="off") as site:
        made = httpx.post(f"{site.url}/api/rosters", json=document()).json()
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\nid = "{made["id"]}"\n')
        options = "--checks not_a_server_error --seed 1 --max-examples 25 --phases coverage,fuzzing"
        command = [
            MUSTER.with_name("schemathesis"),
            "run",
            f"{site.url}/openapi.json",
            *options.split(),
        ]
        command += ["--header", f"Authorization: Bearer {made['key']}"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_each_roster_of_an_import_counts_as_a_new_one(owner, two_each):
    three = json.dumps([document()] * 3)
    assert owner.post("/import/save", data={"documents": three}).status_code == 429


def test_an_import_that_the_limit_refuses_uses_none_of_it(owner, two_each):
    three = json.dumps([document()] * 3)
    assert owner.post("/import/save", data={"documents": three}).status_code == 429
    statuses = [owner.post("/api/rosters", json=document()).status_code for _ in range(3)]
    assert statuses == [201, 201, 429]
