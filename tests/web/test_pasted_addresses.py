"""An address opens though it was copied with what followed it in a chat."""

import pytest

from tests.web.forms import text_of

TRAILING = [".", ").", "…", ", good luck!", " is mine. Any good? Say so"]


@pytest.mark.parametrize("page", ["", "/matchup?against=kommandos&table=my-charges"])
def test_a_rosters_address_leads_to_the_page_that_was_meant(stranger, create, page):
    address = f"/r/{create(['Ogryn'])}{page}"
    for trailing in TRAILING:
        answer = stranger.get(address + trailing, follow_redirects=False)
        assert (answer.status_code, answer.headers["location"]) == (307, address), trailing


def test_a_matchup_finds_the_team_at_the_end_of_its_address(stranger, create):
    address = f"/r/{create(['Ogryn'])}/matchup?against=kommandos"
    for trailing in TRAILING:
        page = stranger.get(address + trailing, follow_redirects=True)
        assert "Kommandos rules" in text_of(page), trailing


@pytest.mark.parametrize(
    "query",
    ["", "?my_team=Plague Marines&their_wounds=3", "?their_team=kommandos&their_on=waaagh"],
)
def test_the_calculator_shows_the_same(prepared_client, query):
    clean = text_of(prepared_client.get(f"/odds{query}"))
    for trailing in TRAILING:
        pasted = prepared_client.get(f"/odds{query}{trailing}", follow_redirects=True)
        assert text_of(pasted) == clean, trailing


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/odds?my_wounds=1.5", 422),
        ("/r/aaaaaaaaaaaaaaaa/preview.png", 404),
        ("/api/rosters/aaaaaaaaaaaaaaaa.", 404),
        ("http://testserver//example/aaaaaaaaaaaaaaaa.", 404),
    ],
)
def test_any_other_mistake_is_refused_where_it_stands(prepared_client, address, status):
    assert prepared_client.get(address, follow_redirects=False).status_code == status
