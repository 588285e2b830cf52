"""The import page as a browser without JavaScript uses it."""

import io
import re
import zipfile

import pytest

from tests.web.forms import fields_in, text_of

DOUBTFUL = "Ratlings\nFixer\nSn"


def preview(client, text):
    return client.post("/import", data={"text": text})


def save(client, page, **changes):
    return client.post("/import/save", data=fields_in(page) | changes)


def stored(client):
    """Each roster's operatives, by type."""
    answer = client.get("/device/rosters.json")
    rosters = answer.json()["rosters"] if answer.is_success and client.cookies else []
    return [[operative["type"] for operative in roster["operatives"]] for roster in rosters]


def zipped(text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("list.txt", text)
    return file.getvalue()


def test_a_list_edited_under_its_preview_is_previewed_and_not_saved(owner):
    again = save(owner, preview(owner, "Ratlings\nFixer"), text="Ratlings\nSniper")
    assert "Nothing is saved yet" in again.text
    assert stored(owner) == []
    save(owner, again)
    assert stored(owner) == [["sniper"]]


def test_a_browsers_line_ends_are_no_edit(owner):
    save(owner, preview(owner, "\nRatlings\nFixer\n"), text="Ratlings\r\nFixer\r\n")
    assert stored(owner) == [["fixer"]]


def test_emptying_the_box_saves_nothing(owner):
    assert "nothing to import" in save(owner, preview(owner, "Ratlings\nFixer"), text="").text
    assert stored(owner) == []


def test_a_list_typed_under_a_files_preview_wins(owner):
    page = owner.post("/import", files={"file": zipped("Ratlings\nFixer")})
    save(owner, save(owner, page, text="Ratlings\nSniper"))
    assert stored(owner) == [["sniper"]]


def test_a_pasted_list_wins_over_a_file_sent_with_it(owner):
    both = {"data": {"text": "Ratlings\nSniper"}, "files": {"file": b"Ratlings\nFixer"}}
    save(owner, owner.post("/import", **both))
    assert stored(owner) == [["sniper"]]


def test_a_preview_saved_twice_makes_one_roster(owner):
    page = preview(owner, "Ratlings\nFixer")
    assert save(owner, page).url == save(owner, page).url
    assert stored(owner) == [["fixer"]]


@pytest.mark.parametrize(
    "file", [b"Gunner\nWarrior", zipped("Gunner\nWarrior")], ids=["text", "zip"]
)
def test_a_file_can_be_told_its_team(owner, file):
    asked = owner.post("/import", files={"file": file})
    page = owner.post("/import/preview", data=fields_in(asked) | {"team": "legionaries"})
    assert "Legionaries" in save(owner, page).text
    assert stored(owner) == [["gunner", "warrior"]]


def test_the_preview_shows_the_bench(owner):
    document = (
        '{"team": "ratlings", "operatives": [{"type": "Sniper", "name": "Pip", "benched": true}]}'
    )
    assert "On the bench Sniper Pip" in text_of(preview(owner, document))


def test_a_file_that_comes_back_damaged_is_refused(owner):
    answer = owner.post("/import/preview", data={"packed_file": "é"})
    assert (answer.status_code, "Choose it again" in answer.text) == (422, True)


def ignoring(page):
    """The answer that ignores the words of the page's first question."""
    return {re.search(r'name="(answer:[^"]+)" value="ignore"', page.text)[1]: "ignore"}


def test_the_reading_of_an_open_question_is_stated_beside_save(owner):
    page = preview(owner, DOUBTFUL)
    shown = text_of(page)
    assert shown.index("What did you mean?") < shown.index("The team")
    assert re.search(r"1 question still open\. Saving now uses: “ Sn ”: \w.* Save to", shown)
    assert not ignoring(page).keys() & fields_in(page).keys()


@pytest.mark.parametrize("file", [DOUBTFUL.encode(), zipped(DOUBTFUL)], ids=["text", "zip"])
def test_an_answer_about_a_file_is_shown_and_saved(owner, file):
    page = owner.post("/import", files={"file": file})
    page = owner.post("/import/preview", data=fields_in(page) | ignoring(page))
    assert "still open" not in page.text
    save(owner, page)
    assert stored(owner) == [["fixer"]]


def test_an_answer_that_the_preview_has_not_shown_is_previewed_first(owner):
    page = preview(owner, DOUBTFUL)
    again = save(owner, page, **ignoring(page))
    assert stored(owner) == []
    save(owner, again)
    assert stored(owner) == [["fixer"]]


def test_an_answer_outlasts_an_edit_further_down(owner):
    page = preview(owner, DOUBTFUL)
    edited = fields_in(page) | ignoring(page) | {"text": f"{DOUBTFUL}\nBattlemutt"}
    save(owner, owner.post("/import/preview", data=edited))
    assert stored(owner) == [["fixer", "battlemutt"]]
