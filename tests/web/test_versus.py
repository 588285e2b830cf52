"""What a player, or a spectator, sees of the other side."""

import html
import json
import re
from itertools import count

import pytest
from fastapi.testclient import TestClient

from app.main import create_app
from app.play import games
from app.settings import Settings

LIVE = {"HX-Request": "true"}
TAP_IDS = count()


class Player:
    """A browser with a ready-made team, in its latest game."""

    def __init__(self, app, team):
        self.browser = TestClient(app)
        editor = self.browser.post("/rosters", data={"team": team, "start": "ready-made"})
        self.roster = editor.url.path.split("/")[2]
        self.browser.headers["Authorization"] = f"Bearer {self.browser.cookies['muster_key']}"

    def start(self, **fields):
        started = self.browser.post("/api/games", json={"roster": self.roster, **fields})
        self.path = f"/g/{started.raise_for_status().json()['id']}"
        return self

    def invite(self):
        return self.browser.post(f"{self.path.replace('/g', '/api/games', 1)}/invite").json()[
            "invite"
        ]

    def tap(self, type, **fields):
        form = {"id": next(TAP_IDS), "edit": json.dumps({"type": type, **fields})}
        answer = self.browser.post(self.path, data=form, headers=LIVE)
        assert answer.status_code == 200, answer.text
        return answer.text

    def page(self, ending=""):
        return self.browser.get(self.path + ending).raise_for_status().text

    def poll(self, page):
        address = html.unescape(re.search('data-poll="([^"]*)"', page)[1])
        return self.browser.get(address, headers=LIVE)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def part(page, tag, id):
    return words(re.search(f'<{tag} [^>]*id="{id}".*?</{tag}>', page, re.DOTALL)[0])


def stated_figures(page):
    return json.loads(html.unescape(re.search("data-figures='([^']*)'", page)[1]))


def record_rows(player):
    rows = re.findall('<tr><th scope="row">.*?</tr>', player.browser.get("/games").text, re.DOTALL)
    return [words(row) for row in rows]


@pytest.fixture
def ann(owner):
    return Player(owner.app, "ratlings")


@pytest.fixture
def bob(owner):
    return Player(owner.app, "plague-marines")


@pytest.fixture
def joined(ann, bob):
    bob.start(invite=ann.start(crit_op="Secure").invite())


@pytest.fixture
def ended(joined, ann, bob):
    """Ann wins, with 2VP and a bonus of 1 against 2VP."""
    ann.tap("score", op="crit", turning_point=1, vp=2, override=True)
    bob.tap("score", op="crit", turning_point=1, vp=2, override=True)
    ann.tap("finish", primary_op="crit")
    bob.tap("finish", primary_op="kill")


def test_a_chosen_teams_texts_come_with_the_page_and_in_no_answer(ann, catalogue):
    team = catalogue.find_team("plague-marines")
    page = ann.start(opponent_team=team.id).page()
    answer = ann.tap("count", what="cp", by=1)
    assert all(each.name in part(page, "dialog", "their-cards") for each in team.operatives)
    for ploy in team.ploys:
        assert words(ploy.text) in part(page, "dialog", "their-ploys")
        assert ploy.name not in words(answer)
    assert "data-poll" not in page


def test_every_button_of_every_page_has_its_dialog(ann, bob, joined):
    pages = [ann.page(), bob.page(), ann.page("/watch"), ann.page("/scorecard")]
    pages.append(ann.start(opponent_team="chaos-cult").page())
    for page in pages:
        ids = re.findall(r'\sid="([^"]*)"', page)
        assert set(re.findall('commandfor="([^"]*)"', page)) <= set(ids)
        assert len(ids) == len(set(ids))


def test_the_region_states_every_figure_that_stands_outside_it(ann, bob, joined):
    for page in (ann.page(), bob.page("/watch"), ann.start(opponent_team="chaos-cult").page()):
        outside = page.partition("<!--/live-->")[2]
        assert set(re.findall('data-figure="([^"]*)"', outside)) <= set(stated_figures(page))


def test_a_tap_on_one_worker_is_seen_by_a_poll_of_another(ann, database_url, catalogue):
    ploy = next(p for p in catalogue.find_team("ratlings").ploys if p.kind == "strategy")
    with TestClient(create_app(Settings(database_url=database_url))) as second_worker:
        bob = Player(second_worker.app, "plague-marines").start(invite=ann.start().invite())
        page = bob.page()
        assert bob.poll(page).status_code == 204
        ann.tap("use_ploy", ploy=ploy.id)
        ann.tap("set_wounds", operative=0, wounds=1)
        changed = bob.poll(page).text
        assert words(ploy.text) in part(changed, "section", "them")
        assert stated_figures(changed)["wounds-their-0"] == 1
        assert "1 injured" in part(bob.page(), "li", "operative-their-0")
        assert bob.poll(changed).status_code == 204


def test_a_poll_that_finds_nothing_new_loads_no_game(ann, joined, monkeypatch):
    answer = ann.tap("count", what="cp", by=1)
    monkeypatch.delattr(games, "load")
    assert ann.poll(answer).status_code == 204


def test_a_poll_hears_of_a_join_and_of_a_leaving(ann, bob):
    invitation = ann.start().invite()
    page = ann.page()
    bob.start(invite=invitation)
    page = ann.poll(page).text
    assert "Plague Marines" in part(page, "section", "them")
    bob.browser.post(f"{bob.path}/delete")
    assert "They have left this game" in ann.poll(page).text
    assert "Plague Marines" in part(ann.page(), "section", "them")


def test_an_open_invitation_hides_the_line_up_from_every_page(ann, bob, catalogue):
    team = catalogue.find_team("ratlings")
    invitation = ann.start().invite()
    pages = [ann.page("/watch"), ann.page("/scorecard")]
    for ending in ("", "/watch", "?tab=rules", "?seen=x", "/scorecard"):
        for headers in ({}, LIVE):
            pages.append(bob.browser.get(ann.path + ending, headers=headers).text)
    secrets = [each.name for each in (*team.operatives, *team.all_equipment)]
    for secret in (*secrets, invitation):
        assert not any(secret in page for page in pages), secret
    bob.start(invite=invitation)
    assert "wounds-0" in stated_figures(ann.poll(pages[0]).text)
    assert "Fixer" in ann.page("/watch")


def test_hidden_ops_change_nothing_that_the_opponent_or_a_spectator_gets(ann, bob, joined):
    def seen():
        pages = [bob.page(ending) for ending in ("", "/watch", "/scorecard", "/odds")]
        pages += [bob.browser.get(ann.path + end).text for end in ("", "/watch", "/scorecard")]
        pages += [bob.browser.get("/games").text]
        # A stamp counts taps, whatever they were, and a form's token differs each time.
        return re.sub(r'seen=[\d-]+|name="token" value="[^"]*"', "", "".join(pages))

    before = seen()
    ann.tap("pick_ops", tac_op="Envoy", primary_op="tac")
    assert seen() == before
    ann.tap("reveal_tac_op")
    assert "Envoy" in part(bob.page(), "section", "them")
    assert "Primary op not revealed" in words(ann.page("/scorecard"))


@pytest.mark.parametrize(
    ("theirs", "who", "button"), [(True, "They", "They do"), (False, "You", "I do")]
)
def test_their_next_turning_point_prompts_mine(ann, bob, joined, theirs, who, button):
    assert 'id="follow"' not in ann.page()
    bob.tap("next_turning_point", initiative=theirs)
    page = ann.page()
    assert f"TP2. {who} have initiative." in part(page, "button", "follow")
    assert re.findall('class="agreed"[^>]*>([^:]*):', page) == [button]
    assert 'id="follow"' not in ann.tap("next_turning_point", initiative=not theirs)
    bob.tap("finish")
    assert "They have ended the game" in part(ann.page(), "button", "follow")


def test_a_spectator_reads_the_same_result_from_either_side(ann, bob, ended):
    result = "Ratlings beat Plague Marines 3–2"
    for player in (ann, bob):
        assert f'property="og:title" content="{result}"' in player.page("/scorecard")
        for page in (player.page("/watch"), player.page("/scorecard")):
            assert result in words(page)
            assert not re.search(r"\b(Won|Lost|My|Their|Them)\b", words(page.split("<footer")[0]))
    assert "Lost 2–3" in bob.page()
    assert "Crit op: Secure. Ratlings: crit 2, tac 0, kill 0, primary 1." in ann.page("/scorecard")


def test_two_teams_of_one_name_are_lettered_alike_on_both_scorecards(owner, ann):
    twin = Player(owner.app, "ratlings").start(invite=ann.start().invite())
    twin.tap("score", op="crit", turning_point=1, vp=1, override=True)
    for player in (ann, twin):
        player.tap("finish")
    titles = {re.search("<title>(.*) ·", each.page("/scorecard"))[1] for each in (ann, twin)}
    assert titles in ({"Ratlings A beat Ratlings B 1–0"}, {"Ratlings B beat Ratlings A 1–0"})


def test_history_names_the_opponent_mission_and_result(ann, ended):
    for path in ("/", f"/r/{ann.roster}/play", "/games"):
        listed = words(ann.browser.get(path).text)
        assert "Won 3–2 against Plague Marines" in listed
        assert "· Secure ·" in listed


def test_the_record_follows_corrections_undo_and_erasing(ann, bob, ended):
    assert record_rows(bob) == ["Ratlings 0 0 1", "All teams 0 0 1"]
    bob.tap("score", op="crit", turning_point=1, vp=3, override=True)
    bob.browser.post(f"{bob.path}/delete")
    assert record_rows(ann) == ["Plague Marines 0 1 0", "All teams 0 1 0"]
    ann.start(opponent_team="kommandos")
    ann.tap("set_count", what="enemy_vp", value=4)
    ann.tap("finish")
    assert record_rows(ann) == ["Kommandos 0 0 1", "Plague Marines 0 1 0", "All teams 0 1 1"]
    ann.tap("undo")
    assert record_rows(ann) == ["Plague Marines 0 1 0", "All teams 0 1 0"]
    assert record_rows(bob) == []


def test_the_record_comes_back_with_a_download(ann, bob, ended):
    download = ann.browser.get("/device/download.json").content
    bob.browser.post("/import", files={"file": ("all", download)})
    assert "Plague Marines 1 0 0" in record_rows(bob)
