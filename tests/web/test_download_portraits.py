import base64
import json
import re

import pytest
from fastapi.testclient import TestClient

from app.belongings.checking import check_size
from app.belongings.reading import MAX_DOWNLOAD_SIZE
from app.belongings.records import PortraitRecord
from app.portraits import room
from app.portraits.pictures import MAX_PORTRAIT_SIZE
from tests.pictures import BLUE, GREEN, give_photo, photo, undo
from tests.web.test_download import bring_back, first, records, start_game


@pytest.fixture
def newcomer(owner):
    return TestClient(owner.app)


@pytest.fixture
def download(owner, create):
    """One photo is on a roster, one only on a frozen link, one only in a game, and one unused."""
    link = create()
    give_photo(owner, link, picture=photo(BLUE))
    owner.post(f"/r/{link}/freeze")
    give_photo(owner, link, picture=photo(GREEN))
    start_game(owner, link)
    give_photo(owner, link)
    give_photo(owner, link, 1)
    undo(owner, link)
    return records(owner)


def portraits_in(found):
    return {record["id"]: record["jpeg"] for record in found if record["type"] == "portrait"}


def pictures_by_record(found):
    """The JPEGs that each roster, frozen link and game names."""
    jpegs = portraits_in(found)
    others = [json.dumps(record) for record in found if record["type"] != "portrait"]
    words = (re.findall(r'"([a-z2-7]{16})"', record) for record in others)
    return sorted([jpegs[word] for word in each if word in jpegs] for each in words)


def test_photos_come_back_unchanged_under_new_ids(download, newcomer):
    home = bring_back(newcomer, download).text
    assert "with 3 photos" in home
    assert "rules changed" not in home
    again = records(newcomer)
    assert all(pictures_by_record(again))
    assert pictures_by_record(again) == pictures_by_record(download)
    assert not any(old in json.dumps(again) for old in portraits_in(download))


def test_a_download_cannot_name_a_photo_that_it_does_not_hold(download, newcomer):
    bring_back(newcomer, [record for record in download if record["type"] != "portrait"])
    again = records(newcomer)
    assert sorted(record["type"] for record in again) == ["game", "roster", "roster"]
    assert not any(old in json.dumps(again) for old in portraits_in(download))


@pytest.mark.parametrize("jpeg", ["%", base64.b64encode(b"<script>").decode(), 7])
def test_a_damaged_photo_is_left_out_and_its_roster_comes_back(download, newcomer, jpeg):
    (damaged,) = first(download, "roster")["portraits"].values()
    next(record for record in download if record.get("id") == damaged)["jpeg"] = jpeg
    home = " ".join(bring_back(newcomer, download).text.split())
    assert "1 roster, 1 frozen link, 1 game" in home
    assert "with 2 photos" in home
    assert "Left out:</b> 1 item" in home


def test_a_whole_download_fits_an_owner_with_no_photos(download, newcomer, monkeypatch):
    monkeypatch.setattr(room, "MAX_STORED", 2)
    assert "with 3 photos" in bring_back(newcomer, download).text
    once = records(newcomer)
    assert "can keep 2 photos" in bring_back(newcomer, download).text
    assert records(newcomer) == once


def test_a_full_owners_photos_leave_250_mb_for_the_rest():
    largest = PortraitRecord(id="a" * 16, jpeg=bytes(MAX_PORTRAIT_SIZE)).model_dump_json()
    check_size(json.loads(largest))
    assert MAX_DOWNLOAD_SIZE - room.MAX_STORED * len(largest) > 250 * 1024**2


def test_a_frozen_link_from_before_portraits_is_not_called_changed(owner, create, newcomer):
    owner.post(f"/r/{create()}/freeze")
    older = re.sub(r', "(portrait|accent)": "[^"]*"', "", json.dumps(records(owner)))
    assert "rules changed" not in bring_back(newcomer, json.loads(older)).text


def test_a_host_who_takes_no_photos_restores_the_rest(download, newcomer):
    newcomer.app.state.settings.photo_uploads = False
    home = " ".join(bring_back(newcomer, download).text.split())
    assert "1 roster, 1 frozen link, 1 game" in home
    assert "4 photos, since this site takes none" in home
    assert portraits_in(records(newcomer)) == {}
