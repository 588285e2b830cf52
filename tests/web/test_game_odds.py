"""The odds between two operatives of a game."""

import json
import re

import pytest
from fastapi.testclient import TestClient

from app.main import create_app
from app.settings import Settings
from app.web.access import COOKIE
from tests.storage.test_migrations import RELEASED, load
from tests.web.test_versus import Player, part


@pytest.fixture
def ann(owner):
    return Player(owner.app, "ratlings")


@pytest.fixture
def bob(owner):
    return Player(owner.app, "plague-marines")


@pytest.fixture
def joined(ann, bob):
    bob.start(invite=ann.start().invite())


def states(player, query=""):
    page = player.page(f"/odds?{query}")
    return part(page, "p", "my-state"), part(page, "p", "their-state")


@pytest.mark.usefixtures("joined")
def test_both_sides_have_their_wounds_injury_and_ploys(ann, bob):
    bob.tap("set_wounds", operative=0, wounds=4)
    bob.tap("use_ploy", ploy="contagion")
    mine, theirs = states(ann)
    assert theirs.startswith("4 of 15 wounds, Save 3+, injured")
    assert "Contagion" in theirs
    assert states(bob) == (theirs, mine)
    bob.tap("set_operative", operative=0, ignores_injury=True)
    assert "injured" not in states(ann)[1]


@pytest.mark.usefixtures("joined")
def test_a_ploy_in_force_can_be_unticked(ann, bob):
    bob.tap("use_ploy", ploy="contagion")
    assert "Contagion" not in states(ann, "their_shown=plague-marines.0")[1]
    assert "Contagion" in states(ann, "their_shown=plague-marines.0&their_operative=1")[1]


@pytest.mark.usefixtures("joined")
def test_a_token_switches_its_rule_on_against_its_holder_alone(ann, bob):
    bob.tap("set_token", side="theirs", operative=1, token="poison", count=1)
    assert "Poisoned enemy" in states(ann, "my_operative=1")[1]
    assert "Poisoned enemy" not in states(ann, "my_operative=0")[1]


@pytest.mark.usefixtures("joined")
def test_tokens_are_read_again_when_the_target_changes(ann, bob):
    bob.tap("set_token", side="theirs", operative=1, token="poison", count=1)
    form = "their_shown=plague-marines.0&my_shown=ratlings.{}&my_operative={}"
    (poisoned,) = re.findall(r'value="(toxic\S+)" checked', ann.page("/odds?my_operative=1"))
    assert "Poisoned" in states(ann, form.format(0, 1))[1]
    assert "Poisoned" not in states(ann, f"{form.format(1, 0)}&their_on={poisoned}")[1]
    assert "Poisoned" not in states(ann, form.format(1, 1))[1]


def test_a_token_leaves_alone_a_ploy_whose_name_starts_like_its_own(owner):
    player = Player(owner.app, "celestian-insidiants").start()
    player.tap("set_token", side="mine", operative=0, token="wrath", count=1)
    assert states(player)[0].endswith("+, Martyrdom: Wrath")


def test_a_ploy_in_force_that_is_left_out_marks_the_figures(owner):
    player = Player(owner.app, "blooded").start()
    assert "Bitter Demise" not in player.page("/odds")
    player.tap("use_ploy", ploy="bitter-demise")
    assert "≈ leaves out Bitter Demise" in player.page("/odds?their_team=ratlings")


@pytest.mark.usefixtures("joined")
def test_the_fallen_are_not_offered(ann, bob):
    bob.tap("set_wounds", operative=0, wounds=0)
    assert "Champion" not in part(ann.page("/odds"), "select", "their_operative")


def test_theirs_come_from_a_link_or_a_team_or_any_team(ann, bob):
    def odds_against(**opponent):
        game = ann.browser.post(f"/r/{ann.roster}/play", data=opponent)
        return ann.browser.get(f"{game.url.path}/odds").text

    by_link = odds_against(opponent_link=f"/r/{bob.roster}.")
    by_team = odds_against(opponent_team="plague-marines")
    unknown = ann.start().page("/odds?their_team=plague-marines")
    assert 'value="plague-marines.0"' in by_link
    assert 'value="plague-marines.champion"' in by_team
    assert 'value="plague-marines.champion"' in unknown
    assert ['name="their_team"' in page for page in (by_link, by_team, unknown)] == [0, 0, 1]


@pytest.mark.usefixtures("joined")
def test_only_its_player_has_a_games_odds(ann, bob):
    assert bob.browser.get(f"{ann.path}/odds").status_code == 403
    assert "data-odds" in ann.page()
    assert "data-odds" not in ann.page("/watch")


def test_a_game_of_an_earlier_release_has_odds(tmp_path):
    dump = RELEASED / "0006.sql"
    file = load(dump, tmp_path / "old.db")
    key = json.loads(dump.with_suffix(".json").read_bytes())["key"]
    site = create_app(Settings(database_url=f"sqlite:///{file}"))
    with TestClient(site, cookies={COOKIE: key}) as browser:
        for game in ("p7ydaln6zrbg4i7u", "qcvslcay74uq2bdi"):
            assert "to kill" in browser.get(f"/g/{game}/odds").text
