import html
import re

from fastapi.testclient import TestClient

from tests.factories import ELEVEN


def saved_from(client, preview):
    documents = html.unescape(re.search(r'name="documents" value="(.*?)"', preview.text)[1])
    return client.post("/import/save", data={"documents": documents})


def test_a_preview_stores_nothing_until_it_is_saved(owner):
    preview = owner.post("/import", data={"text": "Fixer\nOgryn\nCook"})
    assert "“Cook” was not understood" in preview.text
    assert not owner.cookies
    assert "2 of 11" in saved_from(owner, preview).text


def test_the_page_asks_which_team_and_keeps_the_list(owner):
    asked = owner.post("/import", files={"file": ("list.txt", b"Gunner\nWarrior")})
    assert 'name="team" value="legionaries"' in asked.text
    assert "Gunner\nWarrior</textarea>" in asked.text


def test_an_owners_download_comes_in_whole(owner, create):
    create(name="One", notes="private")
    create([{"type": "Sniper", "benched": True}], name="Two")
    download = owner.get("/device/rosters.json")
    other = TestClient(owner.app)
    other.post("/import", files={"file": ("all", download.content)})
    assert other.get("/device/rosters.json").json() == download.json()


def test_exports_keep_notes_and_the_bench_from_strangers_text(owner, create, stranger):
    bench = {"type": "Battlemutt", "benched": True}
    link = create([*ELEVEN[:2], bench], notes="secret", free_ploys=["Shifty"], equipment=["Mines"])
    assert stranger.get(f"/r/{link}/roster.txt").text == (
        "Ratlings · April 2025 rules · Unfinished\n\n"
        "1. Fixer: Battle rifle, Fists\n2. Ogryn: Ripper gun, Bayonet\n\n"
        "Free ploys: Shifty\nEquipment: Mines\n"
    )
    assert "notes" not in stranger.get(f"/r/{link}/roster.json").json()
    assert owner.get(f"/r/{link}/roster.json").json()["notes"] == "secret"
