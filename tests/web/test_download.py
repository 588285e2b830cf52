import json
import re
import time

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import insert, text

from app.belongings.checking import check_game, check_size
from app.belongings.reading import MAX_RECORD_LENGTH
from app.exchange.importing import MAX_SIZE
from app.play import games
from app.play.setup import set_up
from app.rosters.freezing import sheet_json
from app.rules.document import ready_made
from app.rules.roster import MAX_OPERATIVES
from app.storage.tables import EventRow


def records(client):
    return client.get("/device/download.json").json()["muster_download"]


def bring_back(client, file):
    if isinstance(file, list):
        file = json.dumps({"muster_download": file}).encode()
    return client.post("/import", files={"file": ("all", file)})


def send_event(owner, game, event_id, kind, **fields):
    event = {"id": event_id, "type": kind, **fields}
    return owner.post(f"/api/games/{game}/events", json=event).status_code


def start_game(owner, link):
    return owner.post(f"/r/{link}/play").url.path.removeprefix("/g/")


@pytest.fixture
def newcomer(owner):
    return TestClient(owner.app)


@pytest.fixture
def everything(owner, create):
    """A roster with a game, a frozen link that isn't legal, a deleted roster and a Heralds team."""
    link = create(name="Zoë", notes="private")
    assert send_event(owner, start_game(owner, link), "a", "count", what="crit", by=2) == 200
    binned = create(["Fixer"], name="Binned")
    owner.post(f"/r/{binned}/freeze")
    owner.post(f"/r/{binned}/delete")
    owner.post("/heralds")
    return records(owner)


def first(found, kind):
    return next(record for record in found if record["type"] == kind)


def undated(found):
    undated = (
        each | {"changed_at": 0, "deleted_at": bool(each.get("deleted_at"))} for each in found
    )
    return sorted(json.dumps(each) for each in undated)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_comes_back(everything, newcomer, encoding):
    file = json.dumps({"muster_download": everything}, indent=2, ensure_ascii=False)
    home = " ".join(bring_back(newcomer, file.encode(encoding)).text.split())
    assert "2 rosters, 1 frozen link, 1 game and 1 Heralds of Ruin team" in home
    assert "Turning point 1, 2VP" in home
    assert "Deleted rosters (1)" in home
    assert "rules changed" not in home
    assert undated(records(newcomer)) == undated(everything)


@pytest.mark.parametrize("address", ["/device/download.json", "/device/rosters.json"])
def test_a_download_may_pass_the_limits_on_size_and_rate(owner, newcomer, address):
    roster = {"team": "ratlings", "notes": "n" * 5000}
    bring_back(owner, [{"type": "roster", "roster": roster}] * 1100)
    file = owner.get(address).content
    assert len(file) > MAX_SIZE
    home = bring_back(newcomer, file)
    assert "1100 rosters" in home.text.replace(",", "")
    assert home.text.count("data-keep=") == 50
    assert newcomer.get("/?page=22").text.count("data-keep=") == 50
    assert "?page=23" not in newcomer.get("/?page=22").text
    assert newcomer.post("/heralds").status_code == 200


def test_any_other_file_keeps_the_limit_on_size(newcomer):
    assert bring_back(newcomer, b"x" * 2 * MAX_SIZE).status_code == 413


def test_a_download_that_is_cut_short_brings_back_nothing(owner, everything):
    answer = bring_back(owner, owner.get("/device/download.json").content[:-3])
    assert (answer.status_code, records(owner)) == (422, everything)
    assert "cut short" in answer.text


@pytest.mark.parametrize("junk", [b"{}," * 3000, b"[" * 9000, b"\xff", b'"\\ud800"', b"1" * 9000])
def test_junk_is_refused(newcomer, junk):
    assert bring_back(newcomer, b'{"muster_download":[' + junk + b"0]}").status_code == 422
    assert not newcomer.cookies


def test_a_frozen_link_takes_no_verdict_cards_or_date_from_the_file(everything, newcomer):
    frozen = next(record for record in everything if record.get("sheet"))
    frozen["sheet"]["verdict"] |= {"legal": True, "problems": []}
    frozen["sheet"]["cards"][0]["wounds"] = 50
    frozen["changed_at"], before = 1000, time.time()
    assert "rules changed 1 roster" in bring_back(newcomer, [frozen]).text
    (stored,) = records(newcomer)
    assert stored["sheet"]["verdict"]["legal"] is False
    assert stored["sheet"]["cards"][0]["wounds"] < 50
    assert stored["changed_at"] >= before


def test_a_frozen_link_gives_its_time_in_labelled_utc(owner, create, monkeypatch):
    link = create()
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    share = owner.post(f"/r/{link}/freeze")
    moment = '<time datetime="2027-01-15T08:00:00+00:00">15 January 2027, 08:00 UTC</time>'
    assert moment in share.text
    assert moment in owner.get(share.url.path.removesuffix("/share")).text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda setup: setup["sheet"]["cards"][0].update(wounds=10**9),
        lambda setup: setup["tracked"][0].update(uses=10**9),
        lambda setup: setup.update(discounts=[{"ploy": "shifty", "operative": 99, "cp": 1}]),
        lambda setup: setup.update(opening=[{"id": "x", "type": "tick", "rule": "none"}]),
        lambda setup: setup["sheet"].update(name="\ud800"),
        lambda setup: setup.pop("sheet"),
    ],
)
def test_a_game_that_would_break_its_page_is_left_out(everything, newcomer, spoil):
    spoil(first(everything, "game")["setup"])
    assert "Left out:</b> 1 item" in bring_back(newcomer, everything).text
    assert {record["type"] for record in records(newcomer)} == {"roster", "heralds"}


def test_the_games_of_a_roster_that_is_left_out_join_no_other(everything, newcomer):
    known = {"type": "roster", "roster": {"team": "ratlings"}}
    unknown = {"type": "roster", "roster": {"team": "gone"}}
    home = bring_back(newcomer, [known, unknown, first(everything, "game")])
    assert "Left out:</b> 2 items" in home.text


def test_the_largest_game_and_frozen_link_of_every_team_can_come_back(catalogue):
    for name in catalogue.listings:
        team = catalogue.find_team(name)
        roster = ready_made(team).but(equipment=tuple(team.kit))
        roster = roster.but(operatives=(roster.operatives * MAX_OPERATIVES)[:MAX_OPERATIVES])
        setup = set_up(team, roster)
        check_game(setup, [])
        for stored in (games.SETUP.dump_json(setup), sheet_json(team, roster)):
            check_size(json.loads(stored))
            assert len(stored) < MAX_RECORD_LENGTH / 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE document SET body = '{' WHERE body LIKE '%private%'",
        "UPDATE document SET body = replace(body, 'ratlings', 'gone') WHERE body LIKE '%private%'",
        "UPDATE document SET sheet = '{' WHERE sheet IS NOT NULL",
        "UPDATE document SET body = '[]' WHERE kind = 'heralds'",
        "UPDATE game SET setup = '{'",
        "UPDATE event SET body = '{'",
    ],
)
def test_an_unreadable_row_spoils_nothing_else_and_can_be_deleted(
    owner, store, everything, newcomer, damage
):
    with store.transaction() as connection:
        connection.execute(text(damage))
    assert owner.get("/device/rosters.json").status_code == 200
    assert "Left out" in bring_back(newcomer, records(owner)).text
    (delete,) = re.findall(r'action="(/\w/\w+/delete)"', owner.get("/").text)
    home = owner.post(delete)
    assert home.status_code == 200
    assert "can't be read" not in home.text


def test_a_full_game_can_be_undone_and_ended_and_comes_back(owner, store, create, newcomer):
    game = start_game(owner, create())
    event = {"type": "set_count", "what": "cp", "value": 5}
    bodies = [json.dumps(event | {"id": str(number)}) for number in range(games.MAX_EVENTS)]
    with store.transaction() as connection:
        game_id = connection.scalar(text("SELECT id FROM game"))
        connection.execute(insert(EventRow), [{"game_id": game_id, "body": b} for b in bodies])
    assert send_event(owner, game, "more", "count", what="cp", by=1) == 409
    for number, kind in enumerate(["undo", "finish", "undo", "finish"]):
        assert send_event(owner, game, f"last-{number}", kind) == 200
    assert "Finished on 0VP" in bring_back(newcomer, records(owner)).text


def test_the_play_page_lists_five_games_at_a_time(owner, create):
    link = create()
    started = [start_game(owner, link) for _ in range(6)]
    pages = [owner.get(f"/r/{link}/play?page={number}").text for number in (1, 2)]
    assert [re.findall(r'href="/g/(\w+)"', page) for page in pages] == [started[:0:-1], started[:1]]
    assert "Earlier games (6)" in pages[0]


def test_the_pages_about_data_offer_the_whole_download(owner, create):
    create()
    for path in ("/device", "/device/erase"):
        assert 'href="/device/download.json"' in owner.get(path).text


def test_a_huge_paste_is_refused_without_being_shown_again(owner):
    answer = owner.post("/import", files={"text": (None, "<" + "&" * 1_000_000)})
    assert (answer.status_code, len(answer.text) < 50_000) == (422, True)


def test_a_paste_past_its_limit_is_told_to_come_as_a_file(owner):
    answer = owner.post("/import", files={"text": (None, "x" * 2_000_001)})
    assert (answer.status_code, "too long to paste" in answer.text) == (413, True)


@pytest.mark.parametrize("path", ["/import", "/import/preview", "/import/save"])
def test_a_large_encoded_form_is_refused_before_it_is_decoded(owner, path):
    answer = owner.post(path, data={"text": "&" * 200_000})
    assert (answer.status_code, "can have 300 kB" in answer.text) == (413, True)
