import pytest
from fastapi.testclient import TestClient
from sqlmodel import select

from app.storage.tables import KeyRow
from app.web.access import COOKIE


@pytest.fixture
def key(owner, create):
    create(name="On the laptop")
    return owner.cookies[COOKIE]


def test_the_first_write_sets_a_guarded_cookie_and_only_its_hash_is_stored(owner, store):
    assert "set-cookie" not in owner.get("/").headers
    form = {"team": "ratlings", "start": "empty"}
    cookie = owner.post("/rosters", data=form, follow_redirects=False).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    with store.reading() as session:
        assert owner.cookies[COOKIE] not in session.exec(select(KeyRow.digest)).one()


def test_the_private_link_opens_the_rosters_elsewhere(owner, key):
    link = f"http://testserver/device/open#{key}"
    assert link in owner.get("/device").text
    assert "On the laptop" in TestClient(owner.app).post("/device/open", data={"key": link}).text


def test_a_browser_with_rosters_is_asked_first(owner, key, stranger):
    own_key = stranger.cookies[COOKIE]
    assert "already has rosters" in stranger.post("/device/open", data={"key": key}).text
    assert stranger.cookies[COOKIE] == own_key
    assert "Ratlings kill team" not in owner.get("/").text


@pytest.mark.parametrize(("answer", "pooled"), [("bring", True), ("leave", False)])
def test_neither_answer_loses_a_roster(owner, key, stranger, answer, pooled):
    third = TestClient(owner.app, cookies={COOKIE: stranger.cookies[COOKIE]})
    assert "On the laptop" in stranger.post("/device/open", data={"key": key, "mine": answer}).text
    assert ("Ratlings kill team" in owner.get("/").text) == pooled
    assert "Ratlings kill team" in third.get("/").text


def test_replacing_the_link_signs_out_the_others(owner, key):
    other = TestClient(owner.app, cookies={COOKIE: key})
    owner.post("/device/replace")
    assert "On the laptop" in owner.get("/").text
    assert "On the laptop" not in other.get("/").text
    assert other.post("/device/open", data={"key": key}).status_code == 422


def test_an_owner_downloads_and_erases_all_that_is_theirs_and_no_more(owner, create, stranger):
    link = create(name="Mine", notes="secret")
    frozen = owner.post(f"/r/{link}/freeze").url.path.removesuffix("/share")
    download = owner.get("/device/rosters.json").json()["rosters"]
    assert sorted(roster["notes"] for roster in download) == ["", "secret"]
    assert owner.post("/device/erase").status_code == 422
    owner.post("/device/erase", data={"sure": "on"})
    assert [stranger.get(path).status_code for path in (f"/r/{link}", frozen)] == [404, 404]
    assert owner.get(f"/api/rosters/{link}").status_code == 401
    assert len(stranger.get("/device/rosters.json").json()["rosters"]) == 1
