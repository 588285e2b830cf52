"""Two players' games, linked by an invitation."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event, text

from app.documents import lifecycle, owners
from app.main import create_app
from app.play import games, matches
from app.settings import Settings
from app.storage import backups, removing
from app.web.access import COOKIE
from tests.factories import document
from tests.postgres import POSTGRES

EVENT_IDS = count()
RATLINGS = document(
    [
        {"type": "Fixer", "name": "Typed-Bilge"},
        *["Sniper"] * 10,
        {"type": "Battlemutt", "name": "Private-Bench", "benched": True},
    ],
    name="Typed-Breakfast",
    notes="Private-Notes",
    equipment=["Lucky Round"],
    plans=[{"name": "Private-Plan", "fielded": []}],
)
MARINES = {
    "team": "plague-marines",
    "name": "Rotters",
    "operatives": [
        {"type": each}
        for each in ("Champion", "Bombardier", "Fighter", "Heavy Gunner", "Icon Bearer", "Warrior")
    ],
}


class Player:
    """An owner with one roster, and the game that they started last."""

    def __init__(self, app, roster):
        self.client = TestClient(app)
        made = self.client.post("/api/rosters", json=roster).json()
        self.roster, self.key, self.game = made["id"], made["key"], None
        self.client.headers["Authorization"] = f"Bearer {self.key}"
        self.client.cookies.set(COOKIE, self.key, domain="testserver.local")

    def start(self, **fields):
        response = self.client.post("/api/games", json={"roster": self.roster, **fields})
        self.game = response.json().get("id")
        return response

    def invite(self):
        return self.client.post(f"/api/games/{self.game}/invite")

    def withdraw(self):
        return self.client.delete(f"/api/games/{self.game}/invite")

    def send(self, kind, **fields):
        sent = {"id": f"private-id-{next(EVENT_IDS)}", "type": kind, "says": "Private-Says"}
        response = self.client.post(f"/api/games/{self.game}/events", json=sent | fields)
        assert response.status_code == 200, response.text
        return response.json()

    def state(self):
        return self.client.get(f"/api/games/{self.game}").json()

    def download(self):
        return self.client.get("/device/download.json").text


@pytest.fixture(scope="module")
def shared_site(prepared_file, tmp_path_factory):
    url = f"sqlite:///{shutil.copy(prepared_file, tmp_path_factory.mktemp('matches'))}"
    with TestClient(create_app(Settings(database_url=url))) as client:
        yield client


@pytest.fixture
def site(request):
    """A test that asks for `database_url` has a site to itself."""
    is_alone = POSTGRES or "database_url" in request.fixturenames
    return request.getfixturevalue("owner" if is_alone else "shared_site")


@pytest.fixture
def store(site):
    return site.app.state.store


@pytest.fixture
def anyone(site):
    return TestClient(site.app)


@pytest.fixture
def host(site):
    player = Player(site.app, RATLINGS)
    assert player.start(crit_op="Loot").status_code == 201
    return player


@pytest.fixture
def token(host):
    return host.invite().json()["invite"]


@pytest.fixture
def visitor(site):
    return Player(site.app, MARINES)


@pytest.fixture
def guest(visitor, token):
    assert visitor.start(invite=token).status_code == 201
    return visitor


def addresses_of(game):
    return [f"/api/games/{game}", f"/g/{game}", f"/g/{game}/watch", f"/g/{game}/scorecard"]


def seen_by_others(host, guest, anyone):
    """Every answer about the host's game that the guest or a spectator can get."""
    paths = ["/device/download.json", "/games", *addresses_of(host.game), *addresses_of(guest.game)]
    return {
        (path, client is anyone): client.get(path).text
        for path in paths
        for client in (guest.client, anyone)
    }


def test_naming_a_team_gives_its_count_and_nothing_of_a_game(host):
    assert host.state()["opponent"] is None
    opponent = host.start(opponent_team="plague-marines").json()["opponent"]
    assert opponent.pop("team") == "plague-marines"
    assert set(opponent.values()) == {None}
    assert host.send("set_count", what="kills", value=4)["kill_grade"] == 3


@pytest.mark.parametrize(("plan", "fielded"), [(None, 1), ("", 11)])
def test_naming_a_team_picks_the_plan_against_it_unless_told_not_to(site, plan, fielded):
    plans = [{"name": "Alone", "against": ["kommandos"], "fielded": [{"id": "a"}]}]
    player = Player(
        site.app, document([{"id": "a", "type": "Fixer"}, *["Sniper"] * 10], plans=plans)
    )
    assert len(player.start(opponent_team="kommandos", plan=plan).json()["operatives"]) == fielded


@pytest.mark.parametrize("field", ["opponent_team", "crit_op", "plan"])
def test_an_unknown_name_starts_no_game(visitor, store, field):
    assert visitor.start(**{field: "nonsense"}).status_code == 422
    assert games.links(store, owners.find(store, visitor.key)) == []


def test_an_invitation_names_no_link_and_is_the_same_when_asked_for_again(host, anyone):
    first = host.invite().json()
    assert host.invite().json() == first == host.state()["invitation"]
    page = anyone.get(first["url"])
    assert page.status_code == 200
    for link in (host.game, host.roster):
        assert link not in json.dumps(first) + page.text
    assert anyone.get(f"/api/games/{first['invite']}").status_code == 404


def test_the_watch_link_is_no_invitation(host, token, visitor):
    for wrong in (host.game, host.roster, "\0", "É"):
        assert visitor.start(invite=wrong).status_code == 404


def test_only_the_owner_invites_or_withdraws(host, visitor, anyone):
    for method in ("POST", "DELETE"):
        path = f"/api/games/{host.game}/invite"
        assert anyone.request(method, path).status_code == 401
        assert visitor.client.request(method, path).status_code == 403


def test_the_owner_cannot_take_their_own_invitation(host, token, visitor):
    assert host.start(invite=token).status_code == 409
    assert visitor.start(invite=token).status_code == 201


def test_a_withdrawn_invitation_never_works_again(host, token, visitor):
    assert [host.withdraw().status_code for _ in "12"] == [204, 204]
    assert host.invite().json()["invite"] != token
    assert visitor.start(invite=token).status_code == 404


def test_a_game_that_is_over_cannot_be_joined(host, token, visitor, anyone):
    host.send("finish")
    assert (host.invite().status_code, visitor.start(invite=token).status_code) == (409, 409)
    assert anyone.get(f"/api/games/{host.game}").json()["operatives"]


def test_a_refused_start_leaves_the_invitation_open(token, visitor):
    assert visitor.start(invite=token, plan="nonsense").status_code == 422
    assert visitor.start(invite=token).status_code == 201


def test_a_joined_game_has_no_more_invitations(host, guest):
    assert (host.invite().status_code, host.withdraw().status_code) == (409, 409)
    assert host.state()["invitation"] is None


def test_the_joiner_gets_the_inviters_crit_op_and_real_team(host, token, visitor):
    state = visitor.start(invite=token, crit_op="secure", opponent_team="kommandos").json()
    assert state["crit_op"] == host.state()["crit_op"] == "loot"
    assert state["crit_op_rule"]["name"] == "Loot"
    assert (state["opponent"]["team"], state["opponent"]["game"]) == ("ratlings", host.game)
    assert state["scorecard"]["mine"]["enemies"] == 11
    assert host.state()["scorecard"]["mine"]["enemies"] == 6


def test_one_of_several_racing_joiners_wins(host, token, site, store, database_url):
    with TestClient(create_app(Settings(database_url=database_url))) as second_worker:
        racers = [Player(app, MARINES) for app in (site.app, second_worker.app) * 3]
        with ThreadPoolExecutor(len(racers)) as pool:
            answers = list(pool.map(lambda racer: racer.start(invite=token), racers))
    assert sorted(answer.status_code for answer in answers) == [201, *[409] * 5]
    winner = next(racer.game for racer in racers if racer.game)
    assert host.state()["opponent"]["game"] == winner
    with store.engine.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM game")) == 2


def test_both_players_can_tap_at_once(host, guest):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: each.send("count", what="cp", by=1), [host, guest] * 20))
    assert [each.state()["opponent"]["cp"] for each in (host, guest)] == [23, 23]


def test_kills_follow_casualties_and_never_count_twice(host, guest):
    host.send("set_count", what="kills", value=1)
    for place in range(4):
        guest.send("set_wounds", operative=place, wounds=0)
    state = host.state()
    assert (state["kills"], state["kill_grade"], guest.state()["enemy_kill_grade"]) == (4, 3, 3)
    assert [bool(each["wounds"]) for each in state["opponent"]["operatives"]].count(True) == 2
    guest.send("undo")
    assert host.state()["kills"] == 3


def test_an_open_invitation_hides_the_line_up_from_all_but_the_owner(host, token, visitor, anyone):
    host.send("set_wounds", operative=0, wounds=1)
    assert len(host.state()["operatives"]) == 11
    paths = addresses_of(host.game)
    for client in (anyone, visitor.client):
        for path in (*paths, host.invite().json()["url"]):
            answer = client.get(path).text.lower()
            for secret in ("typed-bilge", "lucky round", "lucky-round"):
                assert secret not in answer, path
        assert not any(token in client.get(path).text for path in paths)
    visitor.start(invite=token)
    assert len(anyone.get(paths[0]).json()["operatives"]) == 11


def test_picking_secret_ops_changes_nothing_that_others_can_get(host, guest, anyone, store):
    def seen_after(**ops):
        host.send("pick_ops", **ops)
        stamp = matches.stamp(store, host.game)
        seen = seen_by_others(host, guest, anyone)
        return {path: answer.replace(stamp, "") for path, answer in seen.items()}

    host.send("set_count", what="crit", value=4)
    first, second, *_ = games.find(store, host.game).setup.tac_ops
    before = seen_after(tac_op=first, primary_op="crit")
    assert seen_after(tac_op=second, primary_op="kill") == before


def test_the_primary_op_stays_hidden_when_the_other_player_ends(host, guest, anyone):
    host.send("pick_ops", primary_op="crit")
    host.send("set_count", what="crit", value=4)
    opponent = guest.send("finish")["opponent"]
    watched = anyone.get(f"/api/games/{host.game}").json()
    for view in (opponent, watched):
        assert (view["primary_op"], view["score"]["total"]) == (None, 4)
    assert watched["scorecard"]["mine"]["primary_op"] is None
    host.send("finish")
    opponent = guest.state()["opponent"]
    assert (opponent["primary_op"], opponent["score"]["total"]) == ("crit", 6)


def test_a_tac_op_shows_once_it_is_revealed(host, guest, store):
    tac_op = next(iter(games.find(store, host.game).setup.tac_ops))
    host.send("pick_ops", tac_op=tac_op)
    assert guest.state()["opponent"]["tac_op"] is None
    host.send("reveal_tac_op")
    assert guest.state()["opponent"]["tac_op"] == tac_op


def test_nothing_private_reaches_the_opponent_or_a_spectator(host, token, guest, anyone, store):
    host.send("set_wounds", operative=0, wounds=1)
    for path, answer in seen_by_others(host, guest, anyone).items():
        for secret in ("private-bench", "private-notes", "private-plan", "private-says"):
            assert secret not in answer.lower(), path
        for secret in ("private-id", host.roster, token):
            assert secret not in answer, path
    assert "Private-" not in repr(games.find(store, guest.game).opponent)


def test_a_download_holds_only_the_opponents_report(host, guest):
    download = guest.download()
    assert "Typed-" not in download
    assert host.game not in download
    assert "Lucky Round" not in download


def test_a_game_against_a_share_link_stores_none_of_its_typed_words(host, visitor):
    form = {"opponent_link": f"http://testserver/r/{host.roster}"}
    assert visitor.client.post(f"/r/{visitor.roster}/play", data=form).url.path.startswith("/g/")
    download = visitor.download()
    assert "Fixer" in download
    for secret in ("Typed-", "Private-", "Battlemutt", host.roster):
        assert secret not in download


def erase(store, host):
    owners.erase(store, owners.find(store, host.key))


def delete_game(store, host):
    host.client.post(f"/g/{host.game}/delete")


def empty_bin(store, host):
    with store.transaction() as connection:
        long_ago = text("UPDATE document SET deleted_at = 1 WHERE link = :link")
        connection.execute(long_ago, {"link": host.roster})
    lifecycle.empty_bin(store)


def remove_as_host(store, host):
    removing.remove(store, host.roster)


def play_to_the_end(host, guest):
    host.send("pick_ops", primary_op="crit")
    host.send("score", op="crit", turning_point=1, vp=3, override=True)
    host.send("set_wounds", operative=0, wounds=0)
    host.send("set_wounds", operative=1, wounds=0)
    host.send("finish")
    scorecard = guest.send("finish")["scorecard"]
    assert [scorecard[side]["total"] for side in ("mine", "theirs")] == [2, 5]
    assert scorecard["outcome"] == "lost"
    return scorecard


@pytest.mark.parametrize("leave", [erase, delete_game, empty_bin, remove_as_host])
def test_a_game_outlives_its_opponents(host, guest, anyone, store, leave):
    scorecard, stamp = play_to_the_end(host, guest), matches.stamp(store, guest.game)
    leave(store, host)
    state = guest.state()
    assert (state["scorecard"], state["crit_op"]) == (scorecard, "loot")
    assert (state["opponent"]["game"], len(state["opponent"]["operatives"])) == (None, 11)
    assert matches.stamp(store, guest.game) != stamp
    assert guest.client.get(f"/g/{guest.game}").status_code == 200
    assert not any("Typed-" in each for each in seen_by_others(host, guest, anyone).values())
    assert guest.send("undo")["finished"] is False


@pytest.mark.usefixtures("database_url")
def test_erasing_leaves_no_typed_word_and_at_last_no_match(host, guest, store, tmp_path):
    erase(store, host)
    backups.back_up(store, tmp_path / "backup.db")
    assert b"Typed-" not in (tmp_path / "backup.db").read_bytes()
    erase(store, guest)
    with store.engine.connect() as connection:
        assert connection.scalar(text('SELECT count(*) FROM "match"')) == 0


def test_a_restored_game_keeps_its_opponents_last_report(host, guest, anyone, store):
    scorecard = play_to_the_end(host, guest)
    anyone.post("/import", files={"file": ("all", guest.download())})
    (link,) = games.links(store, owners.find(store, anyone.cookies[COOKIE]))
    state = anyone.get(f"/api/games/{link}").json()
    assert (state["scorecard"], state["opponent"]["game"]) == (scorecard, None)
    assert host.state()["opponent"]["game"] == guest.game


@pytest.mark.parametrize("damage", [{"tallies": []}, {"turning_point": 99}, {"cp": "many"}])
def test_a_game_with_a_damaged_report_is_left_out(guest, anyone, store, damage):
    download = json.loads(guest.download())
    download["muster_download"][1]["opponent"] |= damage
    assert anyone.post("/import", files={"file": ("all", json.dumps(download))}).is_success
    assert games.links(store, owners.find(store, anyone.cookies[COOKIE])) == []


def test_a_restored_game_opens_on_a_site_that_lacks_its_opponents_team(guest, anyone, store):
    download = json.loads(guest.download())
    download["muster_download"][1]["opponent"] |= {"team": "homebrew", "in_force": ["unknown"]}
    anyone.post("/import", files={"file": ("all", json.dumps(download))})
    (link,) = games.links(store, owners.find(store, anyone.cookies[COOKIE]))
    for path in ("/", "/games", *addresses_of(link)):
        assert anyone.get(path).status_code == 200


def test_a_backup_keeps_two_games_linked(host, guest, store, tmp_path):
    backups.back_up(store, tmp_path / "backup.db")
    url = f"sqlite:///{tmp_path}/backup.db"
    with TestClient(create_app(Settings(database_url=url))) as site:
        state = site.get(f"/api/games/{guest.game}").json()
    assert state["opponent"] == guest.state()["opponent"]


def test_a_match_goes_on_after_devices_are_merged(host, guest, store):
    owners.merge(store, owners.find(store, host.key), owners.find(store, guest.key))
    host.send("set_wounds", operative=0, wounds=0)
    assert guest.state()["kills"] == 1


@pytest.mark.usefixtures("database_url")
def test_the_stamp_changes_with_either_side_and_costs_one_query(host, visitor, store):
    stamps = []

    def note_stamp():
        stamps.append(matches.stamp(store, host.game))
        assert stamps[-1] == games.find(store, host.game).stamp

    for step in (
        host.state,
        host.invite,
        host.withdraw,
        lambda: visitor.start(invite=host.invite().json()["invite"]),
        lambda: visitor.send("count", what="cp", by=1),
        lambda: visitor.send("undo"),
        lambda: host.send("count", what="cp", by=1),
    ):
        step()
        note_stamp()
    assert len(set(stamps)) == len(stamps)

    visitor.send("pick_ops", primary_op="kill")
    queries = []
    event.listen(store.engine, "before_cursor_execute", lambda *call: queries.append(call))
    assert matches.stamp(store, host.game) == stamps[-1]
    assert len(queries) == 1


def test_both_players_see_a_token_and_either_can_take_it_off(host, guest):
    state = guest.send("set_token", side="theirs", operative=2, token="poison", count=1)
    assert state["opponent"]["operatives"][2]["tokens"] == state["enemy_tokens"][2]
    seen = host.state()
    assert seen["operatives"][2]["tokens"]["poison"] == state["enemy_tokens"][2]["poison"] == 1
    assert seen["token_rules"]["poison"]["name"] == "Poison"
    host.send("set_token", operative=2, token="poison", count=0, after=seen["token_clock"])
    assert guest.state()["enemy_tokens"][2]["poison"] == 0


def test_the_answer_with_a_hidden_line_up_is_the_same_for_any_line_up(site, anyone):
    def hidden_answer(roster):
        player = Player(site.app, MARINES | roster)
        player.start()
        player.invite()
        return anyone.get(f"/api/games/{player.game}").text.replace(player.game, "")

    lone = {"operatives": [{"type": "Plaguecaster"}], "equipment": ["Blight Grenades"]}
    assert hidden_answer({}) == hidden_answer(lone)
