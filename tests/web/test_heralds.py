import re
import time

import pytest
from fastapi.testclient import TestClient
from markupsafe import escape

from app.documents.lifecycle import empty_bin
from app.heralds.cards import reference
from tests.factories import HOSTILE
from tests.printing.reading import Printed, squeezed


@pytest.fixture
def team(owner):
    """Its path, and its leader's id."""
    editor = owner.post("/heralds")
    return editor.url.path.removesuffix("/edit"), re.search(r'name="(\w+)\.count"', editor.text)[1]


def leader(owner):
    return owner.get("/device/rosters.json").json()["heralds_of_ruin"][0]["models"][0]


@pytest.mark.parametrize("typed", ["ten", "-1", "2.5", "", "99999"])
def test_a_bad_number_gets_a_message_and_stays_while_good_ones_are_saved(owner, team, typed):
    path, model = team
    page = owner.post(f"{path}/edit", data={f"{model}.points": typed, f"{model}.sv": " 3+ "})
    assert re.search(
        rf'value="{typed}"[^>]*aria-invalid[^>]*>\s*<span[^>]*>A whole number, 0 to 9,999',
        page.text,
    )
    assert (page.status_code, leader(owner)["points"], leader(owner)["sv"]) == (422, 0, 3)


def test_a_tab_that_is_out_of_date_changes_only_its_own_field(owner, team):
    path, model = team
    owner.post(f"{path}/edit", data={f"{model}.ld": "9"})
    owner.post(f"{path}/edit", data={f"{model}.ld": "7", f"{model}.ws": "5", "only": f"{model}.ws"})
    assert (leader(owner)["ld"], leader(owner)["ws"]) == (9, 5)


def test_a_stranger_reads_and_copies_but_changes_nothing(owner, team, stranger):
    path, model = team
    owner.post(f"{path}/edit", data={f"{model}.name": HOSTILE})
    assert escape(HOSTILE) in stranger.get(f"{path}/edit").text
    for action in ("edit", "delete", "restore", "new-link"):
        assert stranger.post(f"{path}/{action}", data={"do": "add core"}).status_code == 403
    assert escape(HOSTILE) in stranger.post(f"{path}/copy").text


def test_the_pdf_has_a_card_for_each_model_and_the_reference(owner, team):
    path, model = team
    owner.post(f"{path}/edit", data={f"{model}.name": "W" * 80, "do": "add transport"})
    pdf = Printed(owner.get(f"{path}/cards.pdf").content)
    assert "InspiringPresence" in pdf.card_texts[0]
    assert "Campaignmaintenance" in pdf.card_texts[1]
    assert all(squeezed(rule.text) in pdf.text for card in reference() for rule in card.passages)
    pdf.assert_legible()


def test_these_teams_count_when_devices_join_and_come_back_from_a_download(owner, team, stranger):
    key = stranger.cookies["muster_key"]
    assert "already has rosters" in owner.post("/device/open", data={"key": key}).text
    owner.post("/device/open", data={"key": key, "mine": "bring"})
    download, other = stranger.get("/device/rosters.json").content, TestClient(owner.app)
    assert "heralds of ruin" in other.post("/api/import", content=download).json()["skipped"][0]
    other.post("/import/heralds", files={"file": ("all", download)})
    assert leader(other) == leader(owner)


def test_undo_goes_back_one_change_at_a_time_and_once_for_each_tap(owner, team):
    path, model = team
    odd_name = "Line\nbreak\u2028"
    for form in (
        {f"{model}.name": odd_name},
        {f"{model}.ld": "9"},
        {f"{model}.ld": "9"},  # It changes nothing, so it is no step.
        {"do": f"remove {model}"},
        *[{"do": "undo", "tap": "1"}] * 2,
    ):
        owner.post(f"{path}/edit", data=form)
    assert leader(owner)["ld"] == 9
    owner.post(f"{path}/edit", data={"do": "undo", f"{model}.ld": "9"})
    assert (leader(owner)["name"], leader(owner)["ld"]) == (odd_name, 7)
    for _ in range(2):
        owner.post(f"{path}/edit", data={"do": "undo"})
    assert leader(owner)["name"] == ""


def test_a_deleted_team_comes_back_for_thirty_days(owner, team, store, monkeypatch):
    (path, _), now = team, time.time()
    for days, status in [(29, 200), (31, 404)]:
        monkeypatch.undo()
        assert f'action="{path}/restore"' in owner.post(f"{path}/delete").text
        assert [owner.get(path).status_code, owner.post(f"{path}/edit").status_code] == [404, 404]
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        empty_bin(store)
        owner.post(f"{path}/restore")
        assert owner.get(path).status_code == status
