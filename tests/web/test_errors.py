import pytest
from fastapi.testclient import TestClient


@pytest.mark.parametrize("path", ["/nowhere", "/r/nothing", "/r/%00", "/teams/x", "/static/../x"])
def test_a_missing_page_has_a_way_home(owner, path):
    response = owner.get(path)
    assert response.status_code == 404
    assert "Go to my rosters" in response.text


def test_a_crash_gives_a_page_that_tells_nothing_of_the_code(owner, monkeypatch):
    monkeypatch.setattr("app.documents.queries.owned_by", lambda *_: 1 / 0)
    response = TestClient(owner.app, raise_server_exceptions=False).get("/")
    assert response.status_code == 500
    assert "Go to my rosters" in response.text
    assert "ZeroDivision" not in response.text


def test_head_is_answered_for_link_previews(owner, create):
    assert owner.head(f"/r/{create()}").status_code == 200
