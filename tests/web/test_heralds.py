import gzip
import json
import re
import time
from itertools import cycle, islice
from random import Random

import pytest
from fastapi.testclient import TestClient
from markupsafe import escape

from app.documents.lifecycle import empty_bin
from app.heralds.cards import reference
from app.heralds.faction import faction_names, load_faction
from app.heralds.listed import groups_of
from app.heralds.team import HeraldsTeam
from tests.factories import HOSTILE
from tests.heralds.teams import AT_ITS_LIMITS, ORDINARY, download_of, random_edit, team_from
from tests.printing.reading import Printed, squeezed

FROM_OUTBOX = {"HX-Request": "true"}
TOKEN = {"token": "one-time-token-of-a-form"}


@pytest.fixture
def team(owner):
    """Its path, and its leader's id."""
    editor = owner.post("/heralds")
    return editor.url.path.removesuffix("/edit"), leader(owner)["id"]


def teams(owner):
    return owner.get("/device/rosters.json").json()["heralds_of_ruin"]


def leader(owner):
    return teams(owner)[0]["models"][0]


def bring_back(owner, team):
    home = owner.post("/import", files={"file": ("all", download_of(team))})
    return re.search(r'href="(/h/\w+)/edit"', home.text)[1]


def tap(owner, path, edit, tap_id=None):
    form = {"edit": json.dumps(edit)} | ({"id": tap_id} if tap_id else {})
    return owner.post(f"{path}/edit", data=form, headers=FROM_OUTBOX)


def change(model, **values):
    return {"type": "change_model", "part": model, **values}


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        *[
            ("points", typed, "Points each takes a whole number from 0 to 9,999.")
            for typed in ("ten", "-1", "2.5", "99999")
        ],
        ("sv", "7+", "Sv takes a save such as 3+, 5++ or 3+/5++, or - for none."),
        ("name", "W" * 81, "Name takes at most 80 characters."),
    ],
)
def test_a_bad_value_is_refused_by_name_and_stays_in_its_field(owner, team, field, typed, sentence):
    (path, model), before = team, leader(owner)
    answer = tap(owner, path, change(model, **{field: typed}))
    assert (answer.status_code, answer.text) == (422, sentence)

    form = {"edit": json.dumps(change(model)), field: typed, "ld": "9"}
    page = owner.post(f"{path}/edit", data=form)
    assert (page.status_code, sentence in page.text) == (422, True)
    assert re.search(rf'name="{field}"[^>]*value="{re.escape(typed)}"[^>]*aria-invalid', page.text)
    assert re.search(r'name="ld"[^>]*value="9"', page.text)
    assert leader(owner) == before


def test_a_tab_that_is_out_of_date_changes_only_its_own_field(owner, team):
    path, model = team
    tap(owner, path, change(model, ld="9"))
    tap(owner, path, change(model, ws="5"))
    assert (leader(owner)["ld"], leader(owner)["ws"]) == (9, 5)


def test_after_random_edits_each_answer_equals_a_reload(owner):
    random, path = Random(12), bring_back(owner, ORDINARY)
    for number in range(60):
        edit = random_edit(random, HeraldsTeam(**teams(owner)[0]))
        if number % 7 == 6:
            edit = {"type": "undo", "of": f"tap{number - 1}"}
        answer = tap(owner, path, edit, f"tap{number}")
        assert answer.status_code == 200, answer.text
        assert answer.text.strip() in owner.get(f"{path}/edit").text


def test_an_ordinary_teams_answer_is_within_12_kb(owner):
    answer = tap(owner, bring_back(owner, ORDINARY), change("m1", ws="4"))
    assert answer.status_code == 200
    assert len(gzip.compress(answer.content, 6)) < 12_000


@pytest.mark.parametrize("faction", faction_names())
def test_31_units_and_the_longest_list_of_options_are_within_12_kb(owner, faction):
    units = load_faction(faction).units
    most_options = max(units, key=lambda unit: count_options(unit.models[0].groups))
    troops = [unit.id for unit in units if unit.role != "transport" and unit.size == 1][-4:]
    team = team_from(faction, most_options.id, *islice(cycle(troops), 30))
    first = next(part for part in team.equipped if part.source.unit == most_options.id)
    group = max(groups_of(first), key=lambda group: len(group.options))
    address = f"{bring_back(owner, team)}/edit?part={first.id}&group={group.id}"
    edit = {"type": "change_team", "name": "The Thirty-One"}
    answer = owner.post(address, data={"edit": json.dumps(edit)}, headers=FROM_OUTBOX)
    assert f'"option":"{group.options[-1].id}"' in answer.text
    assert answer.text.strip() in owner.get(address).text
    assert len(gzip.compress(answer.content, 6)) < 12_000


def count_options(groups):
    return sum(len(group.options) for group in groups)


def test_a_grenades_two_profiles_are_shown_as_ranged_and_melee(owner):
    page = owner.get(bring_back(owner, team_from("astra-militarum", "team-commander"))).text
    kinds = re.findall(r'aria-label="(\w+)"><use [^>]*></svg>Krak grenade', page)
    assert kinds == ["Ranged", "Melee"]


def test_an_unknown_faction_starts_no_team(owner):
    assert owner.post("/heralds", data={"faction": "squats"}).status_code == 422
    assert teams(owner) == []


def test_the_editor_opens_a_unit_and_a_faction_that_are_no_longer_listed(owner):
    source = {"faction": "squats", "unit": "hearthguard"}
    model = {"id": "m0", "name": "Hearthguard", "squad": "s0", "source": source}
    path = bring_back(owner, HeraldsTeam(faction="squats", models=[model]))
    assert 'value="Hearthguard"' in owner.get(f"{path}/edit?part=m0&group=gone").text
    assert "Hearthguard" in owner.get(path).text


@pytest.mark.parametrize(("name", "copied"), [("Patrol", "Patrol"), ("W" * 80, "W" * 73)])
def test_only_an_owners_duplicate_is_named_as_a_copy(owner, stranger, name, copied):
    path = bring_back(owner, HeraldsTeam(name=name))
    for player in (owner, stranger):
        player.post(f"{path}/copy")
    assert {team["name"] for team in teams(owner)} == {name, f"{copied} (copy)"}
    assert teams(stranger)[0]["name"] == name


def test_a_team_at_its_limits_takes_edits_and_says_that_it_is_full(owner):
    path = bring_back(owner, AT_ITS_LIMITS)
    assert tap(owner, path, change("m0", ld="10")).status_code == 200
    assert leader(owner)["ld"] == 10
    refusal = tap(owner, path, {"type": "add_model", "role": "core"})
    assert (refusal.status_code, refusal.text) == (422, "There is room for 50 kinds of model.")


def test_a_full_team_from_a_list_is_edited_with_answers_within_16_kb(owner):
    team = team_from("space-marines", *["sergeant"] * 50, *["rhino"] * 12)
    answer = tap(owner, bring_back(owner, team), change(team.models[0].id, ld="10"))
    assert (answer.status_code, leader(owner)["ld"]) == (200, 10)
    assert len(gzip.compress(answer.content, 6)) < 16_000


def test_a_form_that_is_sent_twice_makes_one_team_or_one_new_link(owner):
    def send_twice(address, **request):
        first, second = (owner.post(address, data=TOKEN, **request) for _ in range(2))
        assert (second.status_code, second.url) == (200, first.url)
        return first.url.path.removesuffix("/edit")

    path = send_twice("/heralds")
    send_twice(f"{path}/copy")
    send_twice("/import", files={"file": ("all", download_of(ORDINARY))})
    assert send_twice(f"{path}/new-link") != path
    assert (len(teams(owner)), owner.get(path).status_code) == (3, 404)


def test_an_address_with_casualties_is_counted_with_no_javascript(owner):
    page = owner.get(f"{bring_back(owner, ORDINARY)}?down=m0.0&down=m1.0&down=m1.0&down=gone.0")
    assert '<span id="alive">6</span>' in page.text
    assert '<bdi id="tester">Trooper 2</bdi>' in page.text


def test_a_stranger_reads_and_copies_but_changes_nothing(owner, team, stranger):
    path, model = team
    tap(owner, path, change(model, name=HOSTILE))
    assert escape(HOSTILE) in owner.get(f"{path}/edit").text
    assert escape(HOSTILE) in stranger.get(f"{path}/edit").text
    for action in ("edit", "delete", "restore", "new-link"):
        for points in ("1", "mistyped"):
            form = {"edit": json.dumps(change(model, points=points))}
            assert stranger.post(f"{path}/{action}", data=form).status_code == 403
    assert escape(HOSTILE) in stranger.post(f"{path}/copy").text


def test_the_pdf_has_a_card_for_each_model_and_the_reference(owner, team):
    path, model = team
    tap(owner, path, change(model, name="W" * 80))
    tap(owner, path, {"type": "add_transport"})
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
    other.post("/import", files={"file": ("all", download)})
    assert leader(other) == leader(owner)


def test_undo_goes_back_one_change_at_a_time_and_once_for_each_tap(owner, team):
    path, model = team
    odd_name = "Line\nbreak\u2028"
    tap(owner, path, change(model, name=odd_name), "name")
    tap(owner, path, change(model, ld="9"), "ld")
    tap(owner, path, change(model, ld="9"), "no-step")
    answer = tap(owner, path, {"type": "remove", "part": model}, "remove")
    assert 'aria-label="Undo remove Line' in answer.text
    assert tap(owner, path, {"type": "undo", "of": "ld"}).status_code == 409
    for _ in range(2):
        tap(owner, path, {"type": "undo", "of": "remove"}, "undo")
    assert leader(owner)["ld"] == 9
    tap(owner, path, {"type": "undo", "of": "ld"})
    assert (leader(owner)["name"], leader(owner)["ld"]) == (odd_name, 7)
    tap(owner, path, {"type": "undo", "of": "name"})
    assert leader(owner)["name"] == ""


def test_a_deleted_team_comes_back_for_thirty_days(owner, team, store, monkeypatch):
    (path, _), now = team, time.time()
    for days, status in [(29, 200), (31, 404)]:
        monkeypatch.undo()
        assert f'action="{path}/restore"' in owner.post(f"{path}/delete").text
        assert owner.get(path).status_code == 404
        assert tap(owner, path, {"type": "add_transport"}).status_code == 404
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        empty_bin(store)
        owner.post(f"{path}/restore")
        assert owner.get(path).status_code == status
