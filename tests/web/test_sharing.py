import base64
import hashlib
import re
import time
import zlib

import pytest
from fastapi.testclient import TestClient

from app.documents import lifecycle
from tests.factories import ELEVEN, document, tap


def link_in(response):
    return response.url.path.split("/")[2]


def test_the_read_only_page_shows_the_team_and_nothing_private(create, stranger):
    bench = {"type": "Battlemutt", "name": "Hidden", "benched": True}
    link = create([*ELEVEN[:2], bench], name="Mine", notes="secret", free_ploys=["Shifty"])
    response = stranger.get(f"/r/{link}")
    for shown in ('og:title" content="Mine"', "April 2025", "Free · 0CP", "Copy to my rosters"):
        assert shown in response.text
    for hidden in ("secret", "Hidden", "Sniper rifle"):
        assert hidden not in response.text
    assert "set-cookie" not in response.headers
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_an_editor_address_is_safe_to_paste(create, stranger):
    link = create()
    assert stranger.get(f"/r/{link}/edit").url.path == f"/r/{link}"


@pytest.mark.parametrize("action", ["edit", "delete", "restore", "freeze", "new-link"])
def test_a_stranger_changes_nothing(owner, create, stranger, action):
    link = create()
    before = owner.get(f"/api/rosters/{link}").json()
    for browser in (stranger, TestClient(owner.app)):
        assert (
            browser.post(
                f"/r/{link}/{action}", data=tap("set_equipment", item="mines", on=True)
            ).status_code
            == 403
        )
    assert owner.get(f"/api/rosters/{link}").json() == before


@pytest.mark.parametrize("headers", [{"Sec-Fetch-Site": "same-site"}, {"Origin": "null"}])
def test_another_site_changes_nothing(owner, create, headers):
    link = create()
    assert owner.post(f"/r/{link}/delete", headers=headers).status_code == 403
    assert owner.get(f"/r/{link}").status_code == 200


def test_notes_go_with_a_duplicate_but_not_with_a_strangers_copy(owner, create, stranger):
    link = create(name="Mine", notes="secret")
    duplicate, copy = owner.post(f"/r/{link}/copy"), stranger.post(f"/r/{link}/copy")
    assert "secret" in duplicate.text
    assert "Mine (copy)" in duplicate.text
    assert copy.url.path.endswith("/edit")
    assert "secret" not in copy.text


def test_a_frozen_link_outlives_edits_and_deletion(owner, create):
    link = create(name="Before")
    frozen = link_in(owner.post(f"/r/{link}/freeze"))
    second = link_in(owner.post(f"/r/{link}/freeze"))
    assert len({link, frozen, second}) == 3
    owner.post(f"/r/{second}/delete")
    assert owner.get(f"/r/{frozen}").status_code == 200
    before = owner.get(f"/r/{frozen}").text
    owner.post(f"/r/{link}/edit", data=tap("rename", name="After"))
    owner.post(f"/r/{link}/delete")
    assert owner.put(f"/api/rosters/{frozen}", json=document([])).status_code == 409
    assert (
        owner.post(
            f"/r/{frozen}/edit", data=tap("set_equipment", item="mines", on=True)
        ).status_code
        == 409
    )
    assert owner.get(f"/r/{frozen}").text == before


def test_replacing_a_link_revokes_the_old_one(owner, create):
    old = create()
    new = link_in(owner.post(f"/r/{old}/new-link"))
    assert [owner.get(f"/r/{link}").status_code for link in (old, new)] == [404, 200]


def test_a_deleted_roster_comes_back_for_thirty_days(owner, create, store, monkeypatch):
    link, now = create(), time.time()
    for days, status in [(29, 200), (31, 404)]:
        monkeypatch.undo()
        assert "Deleted “" in owner.post(f"/r/{link}/delete").text
        assert owner.get(f"/r/{link}").status_code == 404
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        lifecycle.empty_bin(store)
        owner.post(f"/r/{link}/restore")
        assert owner.get(f"/r/{link}").status_code == status


def test_the_rules_page_states_the_selection_rules_that_are_checked(owner):
    page = owner.get("/teams/ratlings?version=2025-04").text
    for line in (
        "At most 3 OGRYN and BULLGRYN.",
        "One of:<ul><li>Battle rifle</li><li>Sniper rifle</li></ul>",
        "FAQ",
    ):
        assert line in page


def test_the_share_page_is_painted_from_the_first_flight_of_packets(owner, stranger):
    editor = owner.post("/rosters", data={"team": "inquisitorial-agents", "start": "ready-made"})
    with stranger.stream("GET", f"/r/{link_in(editor)}") as response:
        packed = b"".join(response.iter_raw())
    # Ten packets hold about 14 kB, of which headers and TLS take some.
    first_flight = zlib.decompressobj(wbits=31).decompress(packed[:13_000]).decode(errors="ignore")
    assert first_flight.count("</article>") >= 3
    assert 'rel="stylesheet"' not in first_flight
    assert all(" defer" in script for script in re.findall("<script [^>]*>", first_flight))
    css = re.search("<style>(.*)</style>", first_flight, re.DOTALL)[1]
    assert "@import" not in css
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    assert response.headers["content-security-policy"].endswith(f"; style-src 'sha256-{digest}'")


def test_a_move_to_the_rules_that_a_roster_has_leads_to_its_editor(owner, create):
    link = create()
    assert owner.get(f"/r/{link}/version?to=2026-04").url.path == f"/r/{link}/version"
    assert owner.get(f"/r/{link}/version?to=2025-04").url.path == f"/r/{link}/edit"


@pytest.mark.parametrize("action", ["freeze", "new-link"])
def test_a_sharing_form_sent_twice_does_its_work_once(owner, create, action):
    link = create()
    form = rf'/{action}">\s*<input type="hidden" name="token" value="([^"]+)"'
    token = re.search(form, owner.get(f"/r/{link}/share").text)[1]
    first, second = (owner.post(f"/r/{link}/{action}", data={"token": token}) for _ in range(2))
    assert (second.status_code, second.url) == (200, first.url)


def test_the_page_that_strangers_share_leaves_its_token_blank(create, stranger):
    assert 'name="token" value=""' in stranger.get(f"/r/{create()}").text
