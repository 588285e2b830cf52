"""Naming an opponent at set-up, inviting one, and joining."""

import re

import pytest
from fastapi.testclient import TestClient

from app.play import games
from app.play.facing import facing_team
from app.settings import Settings
from tests.factories import document
from tests.web.forms import fields_in, text_of
from tests.web.test_game_setup import MODELS, PLAN, check

MARINES = "angels-of-death"
HORDES = {"name": "Against hordes", "against": ["kommandos"], "fielded": [{"id": "shot"}]}


@pytest.fixture
def link(create):
    return create(MODELS, plans=[PLAN, HORDES])


@pytest.fixture
def page(owner, link):
    return owner.get(f"/r/{link}/play")


@pytest.fixture
def start(owner, store, link, page):
    def start(form=page, **changes):
        answer = owner.post(f"/r/{link}/play", data=fields_in(form) | changes)
        return games.find(store, answer.url.path.removeprefix("/g/"))

    return start


@pytest.fixture
def hosted(start):
    return start(invites="true", crit_op="secure")


@pytest.fixture
def path(hosted):
    return f"/join/{hosted.invitation}"


@pytest.fixture
def guest(owner):
    return TestClient(owner.app)


def types_in(game):
    return [card.type for card in game.setup.sheet.cards]


def count_rows(store):
    with store.engine.connect() as connection:
        tables = ("owner", "document", "game")
        return [connection.exec_driver_sql(f"SELECT count(*) FROM {t}").scalar() for t in tables]


@pytest.mark.parametrize(
    ("team", "count"), [(MARINES, 6), ("ratlings", 11), ("canoptek-circle", 5)]
)
def test_the_usual_count_leaves_out_what_the_kill_op_ignores(catalogue, team, count):
    assert facing_team(catalogue.find_team(team)).usual_count == count


def test_a_team_alone_gives_the_count_and_the_plan(owner, store, link, start):
    by_api = owner.post("/api/games", json={"roster": link, "opponent_team": MARINES}).json()
    for game in (start(opponent_team=MARINES), games.find(store, by_api["id"])):
        assert (game.setup.facing.team, game.state.counts["enemies"]) == (MARINES, 6)
        assert (types_in(game), game.state.tac_op) == (["Fixer", "Ogryn"], "envoy")


def test_the_count_can_be_changed(start):
    assert start(opponent_team=MARINES, enemies="7").state.counts["enemies"] == 7


def test_the_plan_follows_the_team_until_the_player_picks_one(owner, link, page):
    steps = [
        ({"opponent_team": MARINES}, PLAN["name"]),
        ({"primary_op": "kill"}, PLAN["name"]),
        ({"opponent_team": "kommandos"}, HORDES["name"]),
        ({"opponent_team": "ratlings"}, ""),
        ({"opponent_team": MARINES}, PLAN["name"]),
        ({"plan": ""}, ""),
        ({"opponent_team": "kommandos"}, ""),
        ({"plan": PLAN["name"]}, PLAN["name"]),
        ({"opponent_team": "ratlings"}, PLAN["name"]),
    ]
    for change, plan in steps:
        page = check(owner, link, page, **change)
        assert fields_in(page)["plan"] == [plan], change


def test_a_line_up_changed_by_hand_outlasts_the_choice_of_a_team(start):
    assert types_in(start(opponent_team=MARINES, fielded=["boss"])) == ["Fixer"]


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize("pasted", ["http://club.example{}.", "Mine:\n<{}/share> good luck"])
def test_a_share_link_gives_their_line_up(stranger, start, pasted, is_frozen):
    editor = stranger.post("/rosters", data={"team": MARINES, "start": "ready-made"}).url.path
    shared = editor.removesuffix("/edit")
    if is_frozen:
        shared = stranger.post(f"{shared}/freeze").url.path.removesuffix("/share")
    game = start(opponent_link=pasted.format(shared), opponent_team="kommandos")
    assert (len(game.setup.facing.sheet.cards), game.state.counts["enemies"]) == (6, 6)
    assert types_in(game) == ["Fixer", "Ogryn"]


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [("Kommandos", "isn't a share link"), ("http://club.example/r/abc", "No roster on this site")],
)
def test_a_wrong_share_link_is_explained(owner, link, page, pasted, reason):
    page = check(owner, link, page, opponent_link=pasted)
    refused = owner.post(f"/r/{link}/play", data=fields_in(page))
    assert reason in text_of(page)
    assert (refused.status_code, reason in text_of(refused)) == (422, True)


def test_the_crit_op_can_be_read_before_the_start(owner, link, page, start):
    page = check(owner, link, page, crit_op="secure")
    anchor = re.search(r'commandfor="([^"]+)"[^>]*"What Secure does"', page.text)[1]
    assert f'<dialog id="{anchor}"' in page.text
    assert start(page).state.crit_op == "secure"


def test_only_the_owner_sees_the_invitation_at_the_sites_address(owner, guest, hosted, path):
    owner.app.state.settings = Settings(base_url="https://club.example")
    assert f'value="https://club.example{path}"' in owner.get(f"/g/{hosted.link}").text
    for page in (guest.get(f"/g/{hosted.link}"), owner.get(f"/g/{hosted.link}/watch")):
        assert hosted.invitation not in page.text


def test_opening_an_invitation_changes_nothing_and_shows_no_line_up(store, guest, hosted, path):
    before = count_rows(store)
    page = guest.get(path)
    assert "Play against Ratlings" in page.text
    assert "Crit op: Secure" in text_of(page)
    assert page.text.count('name="team" value=') == len(store.catalogue().listings)
    assert not any(secret in page.text for secret in ("Fixer", "Pip", hosted.link))
    assert (count_rows(store), dict(guest.cookies)) == (before, {})


def test_a_double_tap_makes_one_roster_and_one_game(owner, store, guest, hosted, path):
    before = count_rows(store)
    form = fields_in(guest.get(path)) | {"team": MARINES}
    game = guest.post(path, data=form).url
    assert TestClient(owner.app).post(path, data=form).url == game  # Sent before the key came.
    assert guest.post(path, data={"team": "kommandos"}).url == game
    assert guest.get(path).url == game
    assert count_rows(store) == [count + 1 for count in before]
    assert games.find(store, hosted.link).opponent.team == MARINES


def test_a_guest_who_joins_at_once_has_the_choices_made(store, guest, path):
    address = guest.post(path, data={"team": MARINES}).url
    verdict = games.find(store, address.path.removeprefix("/g/")).setup.sheet.verdict
    assert verdict.legal
    assert not [each for each in verdict.reminders if "to pick" in each.message]


def test_a_guest_can_set_a_ready_made_team_up_first(store, guest, hosted, path):
    page = guest.post(path, data={"team": MARINES, "set_up_first": "true"})
    assert "You face Ratlings" in text_of(page)
    assert games.find(store, hosted.link).invitation
    address = guest.post(page.url.path, data=fields_in(page) | {"equipment": "mines"}).url
    game = games.find(store, address.path.removeprefix("/g/"))
    assert [kit.rule.name for kit in game.setup.sheet.equipment] == ["Mines"]
    assert game.opponent.game == hosted.link


@pytest.mark.parametrize("set_up_first", ["false", "true"])
def test_losing_the_race_leaves_nothing(owner, store, guest, path, set_up_first):
    form = fields_in(guest.get(path)) | {"team": MARINES, "set_up_first": set_up_first}
    TestClient(owner.app).post(path, data={"team": "kommandos"})
    before = count_rows(store)
    assert "This invitation has been used" in guest.post(path, data=form).text
    assert count_rows(store) == before


def test_a_guests_own_roster_goes_through_set_up_with_its_plan(store, guest, hosted, path):
    roster = document(MODELS, plans=[PLAN | {"against": ["ratlings"]}])
    saved = guest.post("/api/rosters", json=roster).json()
    guest.cookies.set("muster_key", saved["key"], domain="testserver.local")
    set_up = re.search(r'href="(/r/\w+/play\?invite=\w+)"', guest.get(path).text)[1]
    page = guest.get(set_up)
    assert "You face Ratlings Crit op: Secure" in text_of(page)
    address = guest.post(f"/r/{saved['id']}/play", data=fields_in(page)).url
    game = games.find(store, address.path.removeprefix("/g/"))
    assert (types_in(game), game.opponent.game) == (["Fixer", "Ogryn"], hosted.link)
    assert game.state.crit_op == "secure"
    assert guest.get(set_up).url == address


def test_an_invitation_is_withdrawn_and_another_made(owner, store, guest, hosted, path):
    assert guest.post(f"/g/{hosted.link}/withdraw").status_code == 403
    assert f'action="/g/{hosted.link}/invite"' in owner.post(f"/g/{hosted.link}/withdraw").text
    assert "was withdrawn" in guest.post(path, data={"team": MARINES}).text
    assert owner.post(f"/g/{hosted.link}/invite").url.fragment == "invitation"
    assert guest.get(path).status_code == 404
    assert guest.get(f"/join/{games.find(store, hosted.link).invitation}").status_code == 200


def test_nobody_joins_their_own_game(owner, store, link, path):
    before = count_rows(store)
    set_up = owner.get(f"/r/{link}/play", params={"invite": path.removeprefix("/join/")})
    for page in (owner.get(path), owner.post(path, data={"team": MARINES}), set_up):
        assert "This is your own invitation" in page.text
    assert count_rows(store) == before
