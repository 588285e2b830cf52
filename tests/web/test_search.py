import html
import re

import pytest

from app.packs.reader import BUNDLED
from app.storage.loading import load_packs
from tests.factories import HOSTILE


def found(client, q, **params):
    return client.get("/api/search", params={"q": q, **params}).raise_for_status().json()


def search_link(page):
    return html.unescape(re.search(r'class="search-link" href="([^"]+)"', page.text)[1])


def test_a_result_has_its_text_and_its_place(prepared_client, catalogue):
    lethal = found(prepared_client, "Lethal 5+", team="")[0]
    assert (lethal["name"], lethal["kind"], lethal["team"]) == ("Lethal", "weapon rule", None)
    assert lethal["url"] == "/glossary#lethal"
    ploy = found(prepared_client, "just a scratch", team="Wrecka Krew")[0]
    assert (ploy["team"], ploy["url"]) == ("wrecka-krew", "/teams/wrecka-krew#ploy-just-a-scratch")
    assert ploy["text"] == catalogue.find_team("wrecka-krew").ploy["just-a-scratch"].text


def test_a_pinned_team_is_searched_at_its_own_version_alone(prepared_client, catalogue):
    results = found(prepared_client, "ratlings ploys", team="ratlings@2025-04")
    pinned = catalogue.find_team("ratlings", "2025-04").ploys
    ploys = [result for result in results if result["kind"].endswith("ploy")]
    assert sorted(ploy["text"] for ploy in ploys) == sorted(ploy.text for ploy in pinned)
    assert all(ploy["url"].startswith("/teams/ratlings?version=2025-04#") for ploy in ploys)


@pytest.mark.parametrize("q", ["", "  ", '+"*', "\x00", "zzzzqq"])
def test_a_query_without_a_known_word_finds_nothing(prepared_client, q):
    assert found(prepared_client, q) == []


@pytest.mark.parametrize(
    "params",
    [{"q": "a" * 101}, {"team": "nobody"}, {"team": "ratlings@1999"}, {"team": ["ratlings"] * 5}],
)
def test_a_bad_search_is_refused_with_a_sentence(prepared_client, params):
    answer = prepared_client.get("/api/search", params=params)
    assert answer.status_code == 422
    assert answer.json()["detail"].endswith((".", "?"))


def test_the_page_holds_the_dialogs_results_and_keeps_its_teams(prepared_client):
    address = "/search?q=lucky+round&team=ratlings@2025-04&team=withdrawn@2025-04"
    page = prepared_client.get(address).text
    results = prepared_client.get(address, headers={"HX-Request": "true"}).text
    assert "Lucky Round" in results
    assert results in page
    assert re.findall('name="team" value="(.*?)"', page) == ["ratlings@2025-04"]


def test_a_query_stays_text(prepared_client):
    page = prepared_client.get("/search", params={"q": HOSTILE}).text
    assert "<script>alert" not in page
    assert HOSTILE in html.unescape(page)


def test_every_page_of_a_roster_searches_its_team_at_its_version(owner, create):
    link = create()
    game = owner.post("/api/games", json={"roster": link}).json()["id"]
    endings = ("", "/edit", "/share", "/print", "/export", "/play", "/matchup")
    paths = [f"/r/{link}{ending}" for ending in endings]
    for path in (*paths, f"/g/{game}", "/teams/ratlings?version=2025-04"):
        assert search_link(owner.get(path)) == "/search?team=ratlings@2025-04", path
    matchup = owner.get(f"/r/{link}/matchup?against=kommandos")
    assert search_link(matchup).startswith("/search?team=ratlings@2025-04&team=kommandos@")
    assert search_link(owner.get("/")) == "/search"


def test_a_pack_that_is_loaded_later_is_found(owner, store, tmp_path):
    assert found(owner, "Quokkas") == []
    pack = (BUNDLED / "ratlings-2025-04.yaml").read_text("utf-8")
    path = tmp_path / "quokkas.yaml"
    path.write_text(pack.replace("name: Ratlings", "name: Quokkas", 1), "utf-8")
    assert load_packs(store, [path]) == []
    assert found(owner, "Quokkas")[0]["url"] == "/teams/quokkas"
