from concurrent.futures import ThreadPoolExecutor

import pytest
from markupsafe import escape

from app.rosters.edits import fingerprint
from tests.factories import HOSTILE

START = [{"id": "f", "type": "Fixer"}, {"id": "b", "type": "Bullgryn", "name": "Nork"}]


@pytest.fixture
def link(create):
    return create(START)


@pytest.fixture
def do(owner, link):
    def do(action, text="", status=200, **fields):
        response = owner.post(f"/r/{link}/edit", data={"do": action, "text": text, **fields})
        assert response.status_code == status
        do.page = response.text
        return owner.get(f"/api/rosters/{link}").json()["roster"]

    return do


def types(roster):
    return [recruit["type"] for recruit in roster["operatives"]]


def test_operatives_are_added_moved_swapped_benched_and_removed(do):
    assert types(do("add sniper")) == ["fixer", "bullgryn", "sniper"]
    assert types(do("operative f down")) == ["bullgryn", "fixer", "sniper"]
    assert types(do("operative b up")) == ["bullgryn", "fixer", "sniper"]
    swapped = do("operative b swap", "ogryn")["operatives"][0]
    assert (swapped["id"], swapped["name"], swapped["weapons"][0]) == ("b", "Nork", "ripper-gun")
    assert do("operative b bench")["operatives"][0]["benched"]
    assert types(do("operative b remove")) == types(do("operative b remove")) == ["fixer", "sniper"]


def test_two_loadout_taps_both_count(do):
    do("operative b loadout 0 power-maul")
    weapons = do("operative b loadout 0 slabshield")["operatives"][1]["weapons"]
    assert weapons == ["power-maul", "slabshield"]


def test_a_double_tap_takes_equipment_once(do):
    do("take mines")
    assert do("take mines")["equipment"] == ["mines"]


def test_a_retried_tap_applies_once(do):
    do("add sniper", tap="1")
    do("take mines", tap="another-tab")
    assert types(do("add sniper", tap="1")).count("sniper") == 1
    assert types(do("add sniper", tap="2")).count("sniper") == 2


def test_undo_goes_back_step_by_step(do):
    start = do("undo")
    named = do("name", "Second Breakfast")
    assert len(do("fill")["operatives"]) == 11
    assert "Undo fill the rest" in do.page
    assert [do("undo"), do("undo"), do("undo")] == [named, start, start]


def test_edits_at_the_same_moment_are_all_kept(do):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(do, ["add sniper"] * 8))
    assert types(do("take mines")).count("sniper") == 8


def test_notes_from_two_tabs_are_both_kept(do):
    do(f"notes {fingerprint('')}", "from the phone")
    both = do(f"notes {fingerprint('')}", "from the laptop")["notes"]
    assert both == "from the phone\n\nfrom the laptop"
    assert do(f"notes {fingerprint(both)}", "")["notes"] == ""


@pytest.mark.parametrize(
    ("action", "size"), [("name", 81), ("operative f name", 81), ("notes 0", 5001)]
)
def test_text_past_its_limit_is_refused_and_stays_in_the_form(do, action, size):
    assert "x" * size not in str(do(action, "x" * size, status=422))
    assert "x" * size in do.page
    assert f"not {size:,}" in do.page


@pytest.mark.parametrize(
    "action",
    ["add fixer", "add nobody", "take nothing", "operative z name", "operative f loadout 9", "?"],
)
def test_an_impossible_action_changes_nothing(do, action):
    assert types(do(action, status=422)) == ["fixer", "bullgryn"]


def test_typed_text_stays_text_on_every_page(owner, link, do):
    for action in ("name", "operative f name", "notes 0"):
        do(action, HOSTILE)
    for path in ("/", f"/r/{link}", f"/r/{link}/edit", f"/r/{link}/share"):
        page = owner.get(path).text
        assert escape(HOSTILE) in page
        assert "<script>alert" not in page
