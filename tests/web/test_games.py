import gzip
import html
import json
import random
import re

import pytest
from fastapi.testclient import TestClient

from tests.factories import ELEVEN, PACKS, document

LIVE = {"HX-Request": "true"}


def live_region(page):
    return page[page.index("<!--live-->") : page.index("<!--/live-->")]


def taps_offered(page):
    """The edit of each button, as a browser with no JavaScript would send it."""
    return [html.unescape(edit) for edit in re.findall("""name="edit" value='([^']*)'""", page)]


@pytest.fixture
def link(create):
    return create([{"type": "Sniper", "benched": True}, *ELEVEN], notes="secret")


@pytest.fixture
def game(owner, link):
    response = owner.post("/api/games", json={"roster": link})
    assert response.status_code == 201
    return response.json()["id"]


@pytest.fixture
def send(owner, game):
    return lambda id, **event: owner.post(f"/api/games/{game}/events", json={"id": id, **event})


def test_a_game_is_a_copy_of_the_fielded_roster(owner, link, game):
    owner.put(f"/api/rosters/{link}", json=document([]))
    state = owner.get(f"/api/games/{game}").json()
    assert (state["turning_point"], state["cp"], len(state["operatives"])) == (1, 3, 11)
    assert [state["operatives"][0][field] for field in ("wounds", "move", "injured")] == [
        7,
        5,
        False,
    ]


def test_an_event_sent_twice_applies_once(send):
    assert [send("a", type="use_ploy", ploy="Command Re-roll").json()["cp"] for _ in "12"] == [2, 2]
    assert [send("u", type="undo").json()["cp"] for _ in "12"] == [3, 3]
    assert send("a", type="use_ploy", ploy="Command Re-roll").json()["cp"] == 3


def test_a_refusal_gives_its_reason(send):
    send("a", type="use_ploy", ploy="Shifty")
    again = send("b", type="use_ploy", ploy="Shifty")
    assert (again.status_code, "already" in again.json()["detail"]) == (409, True)
    assert send("c", type="use_ploy", ploy="Shiftee").status_code == 422
    unknown = send("d", type="dance")
    assert (unknown.status_code, "use_ploy" in unknown.json()["detail"]) == (422, True)


def test_only_the_owner_changes_a_game(link, game, stranger):
    key = {"Authorization": f"Bearer {stranger.cookies['muster_key']}"}
    assert stranger.post("/api/games", json={"roster": link}, headers=key).status_code == 403
    assert (
        stranger.post(
            f"/api/games/{game}/events", json={"id": "a", "type": "finish"}, headers=key
        ).status_code
        == 403
    )
    assert stranger.post(f"/g/{game}", data={"edit": '{"type": "finish"}'}).status_code == 403
    assert stranger.post(f"/g/{game}/delete").status_code == 403


def test_hidden_ops_leave_no_trace_for_anyone_else(owner, link, game, send, stranger):
    def seen():
        pages = [
            stranger.get(f"/g/{game}"),
            stranger.get(f"/api/games/{game}"),
            owner.get(f"/g/{game}/watch"),
        ]
        return "".join(page.text for page in pages)

    send("a", type="pick_ops", tac_op="Envoy", primary_op="tac")
    send("b", type="count", what="tac", by=2)
    before = seen()
    send("c", type="pick_ops", tac_op="Martyrs", primary_op="kill")
    assert seen() == before.replace("seen=2", "seen=3")
    assert link not in before
    assert "secret" not in before
    send("d", type="reveal_tac_op")
    public = stranger.get(f"/api/games/{game}").json()
    assert (public["tac_op"], public["primary_op"]) == ("martyrs", None)


def test_last_changes_are_checked_and_leave_the_roster_alone(owner, link):
    before = owner.get(f"/api/rosters/{link}").json()
    ids = [recruit["id"] for recruit in before["roster"]["operatives"]]
    assert (
        "Start anyway" in owner.get(f"/r/{link}/play", params={"changed": 1, "fielded": ids}).text
    )
    form = {"changed": 1, "fielded": ids[:2] + ids[3:], "free_ploys": "shifty"}
    game = owner.post(f"/r/{link}/play", data=form).url.path
    assert owner.get(game.replace("/g/", "/api/games/")).json()["operatives"][0]["type"] == "Sniper"
    assert owner.get(f"/api/rosters/{link}").json() == before


def test_the_result_is_kept_in_the_history_until_all_is_erased(owner, link, game, send, stranger):
    send("a", type="count", what="crit", by=4)
    send("b", type="finish")
    assert "Finished on 4VP" in owner.get(f"/r/{link}/play").text
    owner.post("/device/erase", data={"sure": "on"})
    assert stranger.get(f"/g/{game}").status_code == 404


def test_undo_leaves_what_was_settled_before_the_game(owner, link):
    form = {"enemies": 6, "tac_op": "Envoy", "primary_op": "kill"}
    game = owner.post(f"/r/{link}/play", data=form).url.path.replace("/g/", "/api/games/")
    assert owner.post(f"{game}/events", json={"id": "a", "type": "undo"}).status_code == 409
    kill = {"id": "b", "type": "count", "what": "kills", "by": 1}
    state = owner.post(f"{game}/events", json=kill).json()
    assert (state["tac_op"], state["primary_op"], state["kill_grade"]) == ("envoy", "kill", 1)
    assert owner.post(f"/r/{link}/play", data=form | {"enemies": 99}).status_code == 409


def test_the_page_can_undo_an_event_whatever_id_an_api_caller_gave_it(owner, game, send):
    send("a 100% odd id", type="count", what="cp", by=1, says="One more")
    page = owner.get(f"/g/{game}").text
    (step,) = re.search('data-steps="([^"]*)"', page)[1].split()
    undo = json.dumps({"type": "undo", "of": step})
    assert owner.post(f"/g/{game}", data={"edit": undo}).url.path == f"/g/{game}"
    assert owner.get(f"/api/games/{game}").json()["cp"] == 3


def test_a_tap_sent_twice_applies_once(owner, game):
    tap = {"id": "1-2", "edit": json.dumps({"type": "count", "what": "cp", "by": 1})}
    first, second = (owner.post(f"/g/{game}", data=tap, headers=LIVE) for _ in range(2))
    assert first.text == second.text
    assert owner.get(f"/api/games/{game}").json()["cp"] == 4


def test_the_live_link_offers_no_tap_and_answers_only_with_news(owner, game, send):
    assert taps_offered(owner.get(f"/g/{game}/watch").text) == []
    assert owner.get(f"/g/{game}/watch?seen=0-0-0", headers=LIVE).status_code == 204
    send("a", type="finish")
    assert "finished on" in owner.get(f"/g/{game}/watch?seen=0-0-0", headers=LIVE).text


@pytest.mark.parametrize(("team", "version"), PACKS)
def test_after_random_taps_the_answer_is_small_and_equals_a_reload(prepared_client, team, version):
    client = TestClient(prepared_client.app)
    form = {"team": team, "version": version, "start": "ready-made"}
    editor = client.post("/rosters", data=form).url.path
    started = client.post(editor.replace("/edit", "/play"))
    address, region = started.url.path, live_region(started.text)
    choices = random.Random(team)
    for _ in range(6):
        tap = {"edit": choices.choice(taps_offered(region + started.text))}
        answer = client.post(address, data=tap, headers=LIVE)
        assert answer.status_code in (200, 409), answer.text
        if answer.is_success:
            region = live_region(answer.text)
    page = client.get(address).text
    assert region == live_region(page)
    assert len(gzip.compress(region.encode())) < 12_000
    ids = re.findall(' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall('commandfor="([^"]+)"', page)) <= set(ids)
