"""Giving operatives photos, and whose rosters may have them."""

import pytest
from fastapi.testclient import TestClient

from app.portraits import room
from app.portraits.pictures import MAX_UPLOAD_SIZE
from app.storage.portrait_uses import remove_all_unused
from tests.factories import document, tap
from tests.pictures import BLUE, GREEN, give_photo, photo, photos_of, portrait_path, undo

PAIR = [{"id": "a", "type": "Sniper", "name": "Bilge"}, {"id": "b", "type": "Sniper"}]


def test_a_photo_is_served_to_anyone_and_cached_for_good(owner, stranger, create):
    link = create(PAIR)
    path = give_photo(owner, link)
    assert photos_of(stranger, link) == {"a": path}
    served = stranger.get(path)
    assert served.headers["content-type"] == "image/jpeg"
    assert "immutable" in served.headers["cache-control"]
    assert "set-cookie" not in served.headers


@pytest.mark.parametrize("name", ["nosuchphoto", "%00", "É"])
def test_a_missing_photo_is_not_cached(owner, name):
    answer = owner.get(f"/portraits/{name}.jpg")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "private, no-cache")


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_only_the_owner_changes_a_photo_of_a_live_roster(owner, stranger, create, method):
    link = create(PAIR)
    frozen = owner.post(f"/r/{link}/freeze").url.path.split("/")[2]
    theirs = {"Authorization": f"Bearer {stranger.cookies['muster_key']}"}

    def status(client, link, operative, **options):
        path = portrait_path(link, operative)
        return client.request(method, path, content=photo(), **options).status_code

    assert status(stranger, link, "a") == 401
    assert status(stranger, link, "a", headers=theirs) == 403
    assert status(owner, link, "nobody") == 404
    assert status(owner, frozen, "a") == 409


def test_giving_and_removing_a_photo_can_be_undone(owner, create, store):
    link = create(PAIR)
    first, second = give_photo(owner, link), give_photo(owner, link, picture=photo(BLUE))
    assert owner.delete(portrait_path(link, "a")).status_code == 204
    remove_all_unused(store)
    for path in (second, first):
        undo(owner, link)
        assert photos_of(owner, link) == {"a": path}
        assert owner.get(path).status_code == 200


def test_an_upload_that_is_sent_twice_counts_once(owner, create):
    link = create(PAIR)
    assert give_photo(owner, link) == give_photo(owner, link)
    undo(owner, link)
    assert photos_of(owner, link) == {}


def test_20_mb_get_through_on_this_route_alone(owner, create):
    link = create(PAIR)
    largest = photo().ljust(MAX_UPLOAD_SIZE, b"\0")
    give_photo(owner, link, picture=largest)
    for body in (largest + b"\0", largest + bytes(9000), iter([largest, bytes(9000)])):
        answer = owner.put(portrait_path(link, "a"), content=body)
        assert (answer.status_code, "20 MB" in answer.text) == (413, True)
    for path in (f"/api/rosters/{link}", "/api/rosters/portrait"):
        assert owner.put(path, json={"team": "x" * 70_000}).status_code == 413


def test_a_file_that_is_no_picture_changes_nothing(owner, create):
    link = create(PAIR)
    answer = owner.put(portrait_path(link, "a"), content=b"<svg/>")
    assert (answer.status_code, photos_of(owner, link)) == (422, {})


def test_a_host_switches_uploads_off(owner, create):
    link = create(PAIR)
    path = give_photo(owner, link)
    owner.app.state.settings.photo_uploads = False
    answer = owner.put(portrait_path(link, "b"), content=photo())
    assert (answer.status_code, "switched photo uploads off" in answer.text) == (403, True)
    assert owner.get(path).status_code == 200
    assert owner.delete(portrait_path(link, "a")).status_code == 204


def test_only_the_owners_copy_takes_the_photos(owner, stranger, create):
    link = create(PAIR)
    path = give_photo(owner, link)
    frozen = owner.post(f"/r/{link}/freeze").url.path.split("/")[2]
    for original in (link, frozen):
        for client, photos in ((owner, {"a": path}), (stranger, {}), (TestClient(owner.app), {})):
            copy = client.post(f"/r/{original}/copy").url.path.split("/")[2]
            assert photos_of(client, copy) == photos


def test_a_roster_document_has_no_portrait_going_out_or_coming_in(owner, create):
    link = create(PAIR)
    portrait = give_photo(owner, link).split("/")[2].removesuffix(".jpg")
    assert "portrait" not in str(owner.get(f"/api/rosters/{link}").json()["roster"])
    for path in (f"/r/{link}/roster.json", "/device/rosters.json"):
        assert "portrait" not in owner.get(path).text
    naming = document([{"type": "Sniper", "portrait": portrait}])
    assert owner.post("/api/rosters", json=naming).status_code == 422
    assert owner.put(f"/api/rosters/{link}", json=naming).status_code == 422
    assert owner.post("/api/import", json=naming).status_code == 422


@pytest.mark.parametrize("export", ["roster.json", "roster.txt"])
def test_a_round_trip_by_another_program_keeps_the_photos(owner, create, export):
    link = create([*PAIR, "Sniper", "Fixer"])
    paths = {place: give_photo(owner, link, place) for place in (0, 2)}
    file = owner.get(f"/r/{link}/{export}").content
    roster = owner.post("/api/import", content=file).json()["roster"]
    assert owner.put(f"/api/rosters/{link}", json=roster).status_code == 200
    expected = {roster["operatives"][place]["id"]: path for place, path in paths.items()}
    assert photos_of(owner, link) == expected


def test_a_photo_follows_its_model_and_passes_to_no_other(owner, create):
    link = create(PAIR)
    give_photo(owner, link)
    path = give_photo(owner, link, 1)
    changed = [{"id": "c", "type": "Sniper", "name": "New"}, {"id": "b", "type": "Fixer"}]
    owner.put(f"/api/rosters/{link}", json=document(changed))
    assert photos_of(owner, link) == {"b": path}


def test_removing_one_of_a_kind_spares_the_one_with_a_photo(owner, create):
    link = create(PAIR)
    path = give_photo(owner, link, 1)
    owner.post(f"/r/{link}/edit", data=tap("remove_one", operative="sniper"))
    assert photos_of(owner, link) == {"b": path}


def test_a_full_owner_can_replace_a_photo_or_make_room(owner, create, monkeypatch):
    monkeypatch.setattr(room, "MAX_ON_ROSTERS", 2)
    link, other = create(PAIR), create(PAIR)
    give_photo(owner, link)
    give_photo(owner, other)
    answer = owner.put(portrait_path(link, "b"), content=photo())
    assert (answer.status_code, "can have 2 photos" in answer.text) == (409, True)
    give_photo(owner, link, picture=photo(BLUE))
    owner.delete(portrait_path(link, "a"))
    give_photo(owner, link, 1)
    owner.delete(f"/api/rosters/{other}")
    give_photo(owner, link)


def test_what_undo_holds_has_a_limit_too(owner, create, monkeypatch):
    monkeypatch.setattr(room, "MAX_STORED", 2)
    link = create(PAIR)
    give_photo(owner, link)
    give_photo(owner, link, picture=photo(BLUE))
    answer = owner.put(portrait_path(link, "a"), content=photo(GREEN))
    assert (answer.status_code, "can keep 2 photos" in answer.text) == (409, True)
    undo(owner, link)
    give_photo(owner, link, picture=photo(GREEN))


def test_moving_to_other_rules_keeps_the_photos(owner, create):
    link = create()
    path = give_photo(owner, link)
    owner.post(f"/r/{link}/version", data={"to": "2025-04"})
    assert owner.get(f"/api/rosters/{link}").json()["roster"]["version"] == "2025-04"
    assert list(photos_of(owner, link).values()) == [path]
