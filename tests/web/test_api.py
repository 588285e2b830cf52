import pytest

from tests.factories import HOSTILE, document


def test_teams_are_listed_and_described(owner):
    listed = {team["id"]: team for team in owner.get("/api/teams").json()}
    assert "2025-04" in listed["ratlings"]["versions"]
    fixer = owner.get("/api/teams/ratlings?version=2025-04").json()["operatives"][0]
    assert [fixer[stat] for stat in ("apl", "move", "save", "wounds", "base_mm")] == [
        2,
        5,
        5,
        7,
        25,
    ]
    assert fixer["weapons"][1]["profiles"][1]["rules"] == ["Devastating 3", "Heavy"]
    assert owner.get("/api/teams/nobody").status_code == 404


def test_checking_stores_nothing_and_sets_no_cookie(owner):
    response = owner.post("/api/check", json=document())
    assert response.json()["legal"] is True
    assert "set-cookie" not in response.headers


def test_a_roster_is_created_read_replaced_and_deleted(owner):
    created = owner.post("/api/rosters", json=document(name="First")).json()
    url, key = f"/api/rosters/{created['id']}", {"Authorization": f"Bearer {created['key']}"}
    assert created["url"] == f"http://testserver/r/{created['id']}"
    assert "key" not in owner.post("/api/rosters", json=document(), headers=key).json()
    read = owner.get(url)
    assert "key" not in read.json()
    seen = key | {"If-Match": read.headers["ETag"]}
    changed = owner.put(url, json=read.json()["roster"] | {"name": "Second"}, headers=seen)
    assert changed.json()["roster"] == created["roster"] | {"name": "Second"}
    assert owner.put(url, json=document(), headers=seen).status_code == 412
    assert owner.delete(url, headers=key).status_code == 204
    assert owner.get(url).status_code == owner.delete(url, headers=key).status_code == 404


def test_only_the_owners_key_changes_a_roster(create, stranger):
    url = f"/api/rosters/{create()}"
    other = stranger.post("/api/rosters", json=document()).json()["key"]
    for key, status in [(None, 401), ("wrong", 401), (other, 403)]:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        assert stranger.put(url, json=document([]), headers=headers).status_code == status
        assert stranger.delete(url, headers=headers).status_code == status
    assert stranger.get(url).json()["verdict"]["legal"]


def test_notes_are_private_and_survive_a_round_trip_without_them(owner, create, stranger):
    url = f"/api/rosters/{create(notes='secret')}"
    public = stranger.get(url).json()["roster"]
    assert "notes" not in public
    assert owner.put(url, json=public | {"name": "New"}).json()["roster"]["notes"] == "secret"


def test_text_comes_back_as_typed(owner, create):
    text = HOSTILE + "\0"
    link = create([{"type": "Fixer", "name": text}], name=text, notes=text)
    roster = owner.get(f"/api/rosters/{link}").json()["roster"]
    assert roster["name"] == roster["notes"] == roster["operatives"][0]["name"] == text


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"team": "Ratlingz"}, "“Ratlingz”. Did you mean Ratlings"),
        ({"version": "1999-01"}, "“1999-01” of Ratlings. Choose from 2025-04"),
        ({"free_ploys": ["Crack Shot"]}, "Did you mean Crack Shots"),
        ({"equipment": ["Ladder"]}, "Did you mean Ladders"),
        ({"choices": {"mark": ["Khorne"]}}, "Unknown choice “mark”"),
        ({"name": "x" * 81}, "name: String should have at most 80 characters"),
        ({"notes": "x" * 5001}, "at most 5000 characters"),
        ({"operatives": [{"type": "Sniper"}] * 81}, "at most 80 items"),
        ({"equipement": []}, "equipement"),
    ],
)
def test_a_bad_document_is_refused_by_name(owner, fields, detail):
    response = owner.post("/api/rosters", json=document() | fields)
    assert response.status_code == 422
    assert detail in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status", "detail"),
    [
        (b'{"team": "ratlings", "name": "\\ud800"}', 422, "Unicode"),
        (b'{"team": "ratlings", "\\ud800": 1}', 422, "Unicode"),
        (b'{"team": "ratlings", "name": "\xff"}', 422, "Unicode"),
        (b"[" * 50_000, 422, "nested"),
        (b"{", 422, "not JSON"),
        (b"[]", 422, "JSON object"),
        (b" " * 70_000, 413, "64 kB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_body_is_refused_with_its_cause(owner, body, status, detail):
    response = owner.post("/api/check", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert detail in response.json()["detail"]


def test_the_reference_page_loads_nothing_from_elsewhere(owner):
    page = owner.get("/docs").text
    assert "POST /api/check" in page
    assert "https://" not in page
