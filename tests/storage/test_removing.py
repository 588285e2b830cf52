import pytest

from tests.factories import tap
from tests.storage.commands import muster, run_sql


@pytest.fixture
def paths(owner, create):
    link = create()
    game = owner.post("/api/games", json={"roster": link}).json()["id"]
    return {
        "roster": f"/r/{link}",
        "frozen link": owner.post(f"/r/{link}/freeze").url.path.removesuffix("/share"),
        "team": owner.post("/heralds").url.path.removesuffix("/edit"),
        "game": f"/g/{game}",
    }


@pytest.mark.parametrize("whole_url", [False, True])
@pytest.mark.parametrize("what", ["roster", "frozen link", "team", "game"])
def test_a_host_removes_one_link_from_a_running_site(owner, paths, database_url, what, whole_url):
    assert owner.get(paths[what]).status_code == 200
    link = paths[what].rpartition("/")[2]
    address = f"https://muster.example{paths[what]}/print?paper=a4#top" if whole_url else link
    assert f"Removed the {what} {link}" in muster(database_url, "remove", address).output
    gone = {name for name, path in paths.items() if owner.get(path).status_code == 404}
    assert gone == ({"roster", "game"} if what == "roster" else {what})


def test_what_is_removed_is_not_in_the_bin_or_any_file(owner, create, database_url, tmp_path):
    link = create(name="Unprintable")
    owner.post(f"/r/{link}/edit", data=tap("rename", name="Innocent"))
    owner.post(f"/r/{link}/delete")
    assert muster(database_url, "remove", link).exit_code == 0
    assert run_sql(database_url, "SELECT id FROM document UNION SELECT id FROM step") == []
    assert not any(b"Unprintable" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize("address", ["", "%", "nosuchlink", "https://muster.example/", "http://["])
def test_an_unknown_link_removes_nothing(owner, create, database_url, address):
    link = create()
    result = muster(database_url, "remove", address)
    assert (result.exit_code, "There is nothing at" in result.output) == (1, True)
    assert owner.get(f"/r/{link}").status_code == 200


def test_removing_needs_a_site(empty_url):
    assert "has not yet served" in muster(empty_url, "remove", "abc").output
