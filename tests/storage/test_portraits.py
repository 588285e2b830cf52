"""How long a portrait is kept, and that it goes wherever its owner's data goes."""

import pytest

from app.documents import history, lifecycle, owners, queries
from app.main import clear_out
from app.play import games
from app.portraits import url
from app.rosters.stored import StoredRoster
from app.storage.portrait_uses import named_in
from tests.factories import document, tap
from tests.pictures import BLUE, give_photo, photo, photos_of, undo
from tests.storage.commands import muster, restore_while_stopped, run_sql, site_on


@pytest.fixture
def link(create):
    return create()


@pytest.fixture
def path(owner, link):
    return give_photo(owner, link)


def is_kept(owner, path):
    clear_out(owner.app.state.store)
    return owner.get(path).status_code == 200


def test_a_photo_that_was_undone_is_removed(owner, link, path):
    later = give_photo(owner, link, 1)
    undo(owner, link)
    assert (is_kept(owner, path), is_kept(owner, later)) == (True, False)


def test_a_replaced_photo_goes_with_the_last_step_that_has_it(owner, link, path):
    give_photo(owner, link, picture=photo(BLUE))
    for step in range(history.UNDO_DEPTH - 1):
        owner.post(f"/r/{link}/edit", data=tap("rename", name=str(step)), follow_redirects=False)
    assert is_kept(owner, path)
    owner.post(f"/r/{link}/edit", data=tap("rename", name="Last"))
    assert not is_kept(owner, path)


@pytest.mark.parametrize("making", ["freeze", "copy"])
def test_another_link_keeps_a_photo_until_it_leaves_the_bin(
    owner, link, path, making, database_url
):
    other = owner.post(f"/r/{link}/{making}").url.path.split("/")[2]
    undo(owner, link)
    assert is_kept(owner, path)
    owner.post(f"/r/{other}/delete")
    assert is_kept(owner, path)
    run_sql(database_url, "UPDATE document SET deleted_at = 1 WHERE deleted_at IS NOT NULL")
    assert not is_kept(owner, path)


def test_a_game_keeps_a_photo(owner, link, path):
    game = owner.post("/api/games", json={"roster": link}).json()["id"]
    undo(owner, link)
    assert is_kept(owner, path)
    owner.post(f"/g/{game}/delete")
    assert not is_kept(owner, path)


def test_a_joined_game_has_the_photos_that_the_other_started_with(
    owner, stranger, link, path, store
):
    game = owner.post("/api/games", json={"roster": link}).json()["id"]
    invite = owner.post(f"/api/games/{game}/invite").json()["invite"]
    key = {"Authorization": f"Bearer {stranger.cookies['muster_key']}"}
    roster = stranger.post("/api/rosters", json=document(), headers=key).json()["id"]
    joined = stranger.post("/api/games", json={"roster": roster, "invite": invite}, headers=key)
    undo(owner, link)
    assert url(games.find(store, joined.json()["id"]).opponent.sheet.cards[0].portrait) == path
    assert is_kept(owner, path)


@pytest.fixture
def game_against_our_link(stranger, link, path):
    theirs = stranger.post("/rosters", data={"team": "ratlings", "start": "ready-made"})
    play = theirs.url.path.replace("/edit", "/play")
    return stranger.post(play, data={"opponent_link": f"/r/{link}"}).url.path


@pytest.mark.parametrize("how", ["undo", "erase"])
def test_a_game_against_our_link_shows_a_photo_only_while_we_keep_it(
    owner, stranger, link, path, game_against_our_link, how
):
    assert f'src="{path}"' in stranger.get(game_against_our_link).text
    if how == "undo":
        undo(owner, link)
    else:
        owner.post("/device/erase", data={"sure": "on"})
    assert not is_kept(owner, path)
    page = stranger.get(game_against_our_link)
    assert page.status_code == 200
    assert "/portraits/" not in page.text


def test_an_opponents_download_brings_back_no_photo_of_ours(
    stranger, game_against_our_link, path, database_url
):
    download = stranger.get("/device/download.json").content
    stranger.post("/import", files={"file": download})
    setups = run_sql(database_url, "SELECT setup FROM game ORDER BY id")
    assert [len(named_in(setup)) for (setup,) in setups] == [1, 0]
    assert len(run_sql(database_url, "SELECT id FROM portrait")) == 1


def test_a_copy_never_names_a_photo_that_went_while_it_was_asked_for(owner, link, path, store):
    as_it_was = queries.find(StoredRoster, store, link)
    undo(owner, link)
    assert not is_kept(owner, path)
    copy = lifecycle.copy(as_it_was, owners.find(store, owner.cookies["muster_key"]))
    assert copy.roster.portraits == {}


def test_photos_survive_pooling_two_owners(owner, stranger, path, store):
    leaving, staying = (owners.find(store, c.cookies["muster_key"]) for c in (owner, stranger))
    owners.merge(store, leaving, staying)
    assert is_kept(owner, path)
    owners.erase(store, staying)
    assert owner.get(path).status_code == 404


@pytest.mark.parametrize("how", ["erase", "remove the roster", "remove the photo"])
def test_an_erased_photo_is_in_no_file(owner, link, path, how, database_url, tmp_path):
    jpeg = owner.get(path).content
    if how == "erase":
        owner.post("/device/erase", data={"sure": "on"})
    else:
        address = link if how == "remove the roster" else f"https://muster.example{path}"
        assert muster(database_url, "remove", address).exit_code == 0
    assert run_sql(database_url, "SELECT id FROM portrait") == []
    assert not any(jpeg[:150] in file.read_bytes() for file in tmp_path.iterdir())


def test_a_roster_outlives_a_photo_that_the_host_removed(owner, link, path, database_url):
    assert "Removed the photo" in muster(database_url, "remove", path).output
    for page in ("", "/edit", "/cards.pdf"):
        assert owner.get(f"/r/{link}{page}").status_code == 200
    assert is_kept(owner, give_photo(owner, link))


def test_a_backup_has_the_photos(owner, link, path, database_url, tmp_path):
    jpeg = owner.get(path).content
    assert muster(database_url, "backup", tmp_path / "backup").exit_code == 0
    undo(owner, link)
    assert not is_kept(owner, path)
    assert restore_while_stopped(owner, database_url, tmp_path / "backup").exit_code == 0
    assert list(photos_of(owner, link).values()) == [path]
    assert owner.get(path).content == jpeg
    assert owner.post("/api/rosters", json=document()).status_code == 201


def test_starting_the_site_removes_unused_photos(owner, link, path, database_url):
    undo(owner, link)
    with site_on(database_url) as restarted:
        assert restarted.get(path).status_code == 404
