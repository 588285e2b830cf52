from contextlib import closing

import pytest

from app.main import prepare
from app.packs.reader import BUNDLED
from app.settings import Settings
from app.storage.loading import load_packs
from tests.factories import tap

RATLINGS = BUNDLED / "ratlings-2025-04.yaml"


@pytest.fixture
def correct(store, tmp_path):
    def correct(*changes):
        text = RATLINGS.read_text(encoding="utf-8")
        for old, new in changes:
            text = text.replace(old, new)
        (tmp_path / "corrected.yaml").write_text(text, encoding="utf-8")
        load_packs(store, [tmp_path / "corrected.yaml"])

    return correct


def test_an_unchanged_pack_is_not_read_again(store, monkeypatch):
    read = []
    monkeypatch.setattr("app.packs.reader.Reader.team", lambda _, file: read.append(file))
    load_packs(store, [RATLINGS])
    assert read == []


def test_a_hosts_pack_stays_while_it_is_broken_and_goes_with_its_file(database_url, tmp_path):
    def most_wounds():
        with closing(prepare(Settings(database_url=database_url, packs_dir=tmp_path))) as store:
            team = store.catalogue().team("ratlings", "2025-04")
        return max(operative.wounds for operative in team.operatives)

    bundled, pack = most_wounds(), tmp_path / "mine.yaml"
    pack.write_bytes(RATLINGS.read_bytes().replace(b"wounds: 7", b"wounds: 77"))
    assert most_wounds() == 77
    pack.write_text("operatives: [")
    assert most_wounds() == 77
    pack.unlink()
    assert most_wounds() == bundled


def test_a_correction_reaches_live_rosters_but_not_frozen_links(owner, create, correct):
    live = f"/r/{create()}"
    frozen = owner.post(f"{live}/freeze").url.path.removesuffix("/share")
    before = owner.get(frozen).text
    correct(
        ("wounds: 7", "wounds: 77"),
        ("count: 10", "count: 11"),
        ("    - Ogryn\n", "    - Ogryn\n" * 2),
        ("  free_ploys: [Crack Shots]\n", ""),
    )
    assert "</small> 77" in owner.get(live).text
    assert "Unfinished" in owner.get(live).text
    assert owner.get(frozen).text == before


def test_a_roster_keeps_what_a_correction_withdraws_until_its_owner_removes_it(
    owner, create, correct
):
    link = create(equipment=["Stolen Goods"])
    correct(("Hardbit", "Softbit"), ("Stolen Goods", "Borrowed Goods"))
    body = owner.get(f"/api/rosters/{link}").json()
    assert len(body["roster"]["operatives"]) == 11
    assert "“hardbit” and “stolen goods”" in body["verdict"]["problems"][0]["message"]
    assert "Remove it" in owner.get(f"/r/{link}/edit").text
    owner.post(f"/r/{link}/edit", data=tap("tidy"))
    assert len(owner.get(f"/api/rosters/{link}").json()["roster"]["operatives"]) == 10
