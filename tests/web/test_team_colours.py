import json
import re

from app.packs.files import pack_files
from app.packs.reader import BUNDLED
from app.rosters.stored import SHEET
from app.rules.accent import SLATE
from app.storage.loading import load_packs
from app.web.team_colours import team_colour
from tests.factories import NEWEST_PACK, newest, newest_version, sheet, write_changes


def page_colour(response):
    return re.search(r'<html lang="en" class="(.+?)"', response.text)[1]


def test_each_bundled_team_has_a_colour_of_its_own(catalogue):
    colours = {listing.accent for listing in catalogue.listings.values()}
    assert len(colours - {SLATE}) == len(NEWEST_PACK)


def test_a_colour_becomes_its_nearest_tone():
    assert team_colour("#2456b3") == "team-colour hue-220 vivid"
    assert team_colour("#ff0004") == "team-colour hue-0 vivid"
    assert team_colour("#ffffff") == "team-colour hue-0 grey"


def test_a_teams_pages_are_in_its_colour(owner, create):
    link, colour = create(), team_colour(newest().accent)
    endings = ("", "/edit", "/share", "/print", "/export", "/play")
    for path in (*(f"/r/{link}{ending}" for ending in endings), "/teams/ratlings"):
        assert page_colour(owner.get(path)) == colour
    assert f'<strong class="pennant {colour}">' in owner.get("/").text


def test_each_side_of_a_game_has_its_own_colour(owner, create):
    game = owner.post("/api/games", json={"roster": create(), "opponent_team": "raveners"})
    page, theirs = owner.get(f"/g/{game.json()['id']}"), team_colour(newest("raveners").accent)
    assert page_colour(page) == team_colour(newest().accent) != theirs
    assert f'id="them" class="pane {theirs}"' in page.text
    assert f'id="card-their-0" class="full-card {theirs}"' in page.text
    assert 'id="card-0" class="full-card"' in page.text


def test_a_new_colour_is_no_change_of_rules(owner, store, create, tmp_path):
    link = create(version=newest_version())
    path = write_changes(tmp_path, based_on=NEWEST_PACK["ratlings"], accent="#FF00FF")
    assert load_packs(store, [path, *pack_files(BUNDLED)]) == []
    assert page_colour(owner.get("/teams/ratlings")) == team_colour("#ff00ff")
    assert "rules change this roster" not in owner.get(f"/r/{link}/edit").text


def test_a_sheet_that_was_frozen_without_a_colour_is_slate():
    frozen = json.loads(SHEET.dump_json(sheet()))
    del frozen["accent"]
    assert SHEET.validate_json(json.dumps(frozen)).accent == SLATE
