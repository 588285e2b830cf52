import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from markupsafe import escape

from tests.factories import HOSTILE, tap

START = [{"id": "f", "type": "Fixer"}, {"id": "b", "type": "Bullgryn", "name": "Nork"}]


@pytest.fixture
def link(create):
    return create(START)


@pytest.fixture
def edit(owner, link):
    """Sends a tap as the outbox does, and gives the stored roster."""

    def edit(type, status=200, at=link, **fields):
        headers = {"HX-Request": "true"}
        response = owner.post(f"/r/{at}/edit", data=tap(type, **fields), headers=headers)
        assert response.status_code == status, response.text
        edit.answer = response.text
        return owner.get(f"/api/rosters/{at}").json()["roster"]

    return edit


@pytest.fixture
def other_team(create):
    return lambda team, *operatives, **more: create(operatives, team=team, version=None, **more)


def types(roster):
    return [recruit["type"] for recruit in roster["operatives"]]


def test_operatives_are_added_moved_swapped_benched_and_removed(edit):
    assert types(edit("add", operative="sniper")) == ["fixer", "bullgryn", "sniper"]
    assert types(edit("move", recruit="f", to=2)) == ["bullgryn", "sniper", "fixer"]
    assert types(edit("move", recruit="f", to=1)) == ["bullgryn", "fixer", "sniper"]
    swapped = edit("swap", recruit="b", operative="ogryn")["operatives"][0]
    assert (swapped["id"], swapped["name"], swapped["weapons"][0]) == ("b", "Nork", "ripper-gun")
    assert edit("set_benched", recruit="b", on=True)["operatives"][0]["benched"]
    for _ in range(2):
        assert types(edit("remove", recruit="b")) == ["fixer", "sniper"]


def test_the_minus_spares_a_named_operative(edit):
    edit("add", operative="bullgryn")
    edit("move", recruit="b", to=2)
    left = edit("remove_one", operative="bullgryn")["operatives"]
    assert [recruit["name"] for recruit in left] == ["", "Nork"]


def test_two_loadout_taps_both_count(edit):
    edit("set_loadout", recruit="b", option="0", weapon="power-maul")
    roster = edit("set_loadout", recruit="b", option="0", weapon="slabshield")
    assert roster["operatives"][1]["weapons"] == ["power-maul", "slabshield"]


def test_a_stale_tab_takes_equipment_once(edit):
    edit("set_equipment", item="mines", on=True)
    assert edit("set_equipment", item="mines", on=True)["equipment"] == ["mines"]


def test_a_tap_sent_again_applies_once_however_much_came_between(edit):
    edit("add", operative="sniper", id="1")
    for number in range(25):
        edit("rename", name=str(number))
    assert types(edit("add", operative="sniper", id="1")).count("sniper") == 1
    assert types(edit("add", operative="sniper", id="2")).count("sniper") == 2


def test_undo_goes_back_step_by_step(edit):
    start = edit("undo", of="")
    named = edit("rename", name="Second Breakfast", id="name")
    assert len(edit("fill", id="fill")["operatives"]) == 11
    assert "Undo fill the rest" in edit.answer
    assert [edit("undo", of=step) for step in ("fill", "name", "name")] == [named, start, start]


def test_undo_never_takes_back_another_tabs_change(edit):
    edit("move", recruit="b", to=0, id="move")
    edit("remove", recruit="f")
    assert types(edit("undo", of="move", status=409)) == ["bullgryn"]


def test_edits_at_the_same_moment_are_all_kept(edit):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: edit("add", operative="sniper"), range(8)))
    assert types(edit("rename", name="")).count("sniper") == 8


def test_notes_from_two_tabs_are_both_kept(edit):
    edit("write_notes", before="", notes="phone")
    assert edit("write_notes", before="", notes="laptop")["notes"] == "phone\n\nlaptop"
    assert edit("write_notes", before="laptop", notes="lap")["notes"] == "phone\n\nlap"
    assert edit("write_notes", before="phone\r\n\r\nlap", notes="")["notes"] == ""


def test_the_longest_notes_can_be_changed_without_javascript(owner, create, edit):
    link = create(notes="🎯" * 5000)
    form = {**tap("write_notes"), "before": "🎯" * 5000, "notes": "🎲" * 5000}
    owner.post(f"/r/{link}/edit", files={name: (None, value) for name, value in form.items()})
    assert edit("rename", at=link, name="")["notes"] == "🎲" * 5000


@pytest.mark.parametrize(
    ("type", "field", "size", "more"),
    [
        ("rename", "name", 81, {}),
        ("rename_recruit", "name", 81, {"recruit": "f"}),
        ("write_notes", "notes", 5001, {}),
    ],
)
def test_text_past_its_limit_is_refused(edit, type, field, size, more):
    assert "x" * size not in str(edit(type, 422, **{field: "x" * size}, **more))
    assert f"not {size:,}" in edit.answer


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("add", {"operative": "fixer"}),
        ("add", {"operative": "nobody"}),
        ("add", {}),
        ("set_equipment", {"item": "nothing", "on": True}),
        ("rename_recruit", {"recruit": "z", "name": ""}),
        ("rename", {"name": "\ud800"}),
        ("set_loadout", {"recruit": "f", "option": "9"}),
        ("move", {"recruit": "f", "to": -1}),
        ("?", {}),
    ],
)
def test_an_impossible_edit_changes_nothing(edit, type, fields):
    assert types(edit(type, 422, **fields)) == ["fixer", "bullgryn"]


def test_typed_text_stays_text_on_every_page(owner, link, edit):
    edit("rename", name=HOSTILE)
    edit("rename_recruit", recruit="f", name=HOSTILE)
    edit("write_notes", notes=HOSTILE)
    for path in ("/", f"/r/{link}", f"/r/{link}/edit", f"/r/{link}/share"):
        page = owner.get(path).text
        assert escape(HOSTILE) in page
        assert "<script>alert" not in page


def test_the_primary_tactic_is_changed_alone(edit, other_team):
    link = other_team("angels-of-death", choices={"Chapter Tactics": ["Aggressive", "Dueller"]})

    def pick_primary(option):
        roster = edit("pick", at=link, choice="chapter-tactics", option=option, rank=0)
        return roster["choices"]["chapter-tactics"]

    assert pick_primary("hardy") == ["hardy", "dueller"]
    assert pick_primary("dueller") == ["dueller", "hardy"]


def test_a_chapter_veteran_is_refused_a_tactic_that_the_team_has(edit, other_team):
    sergeant = {"id": "s", "type": "Intercessor Sergeant"}
    link = other_team("angels-of-death", sergeant, choices={"Chapter Tactics": ["Hardy"]})
    edit("pick_for_recruit", 422, link, recruit="s", choice="chapter-veteran", option="hardy")
    assert "Already in the team's Chapter Tactics" in edit.answer


def test_a_swap_keeps_the_weapons_and_picks_that_both_can_take(edit, other_team, store):
    warpcoven = store.catalogue().find_team("warpcoven")
    boon = {warpcoven.choices[0].id: [warpcoven.choices[0].options[1].id]}
    sorcerer = {"id": "s", "type": "Sorcerer of Destiny with Warpflame pistol", "choices": boon}
    link = other_team("warpcoven", sorcerer)
    (swapped,) = edit("swap", at=link, recruit="s", operative="sorcerer-of-tempyrion")["operatives"]
    assert "warpflame-pistol" in swapped["weapons"]
    assert swapped["choices"] == boon


def test_a_ploy_that_a_choice_makes_free_is_free_in_the_editor(edit, other_team):
    link = other_team("vespid-stingwings", "Strain Leader")
    edit("pick", at=link, choice="commune", option="sting")
    assert re.search(r'Sting <span class="cost">0CP', edit.answer)
