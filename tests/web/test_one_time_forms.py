import re
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from sqlmodel import func, select

from app.documents.form_tokens import TOKEN_SECONDS
from app.main import create_app
from app.settings import Settings
from app.storage.tables import DocumentRow, GameRow, OwnerRow
from app.web.access import COOKIE


def ready_made(**fields):
    return {"team": "ratlings", "start": "ready-made", "token": secrets.token_hex(16)} | fields


def send(client, path, form):
    return client.post(path, data=form, follow_redirects=False)


def new_browser(owner):
    return TestClient(owner.app)


def count(store, table):
    with store.reading() as session:
        return session.exec(select(func.count()).select_from(table)).one()


def can_edit(client, editor):
    return client.get(editor, follow_redirects=False).status_code == 200


def tokens_in(response):
    return re.findall(r'name="token" value="([^"]*)"', response.text)


def test_a_first_visitor_whose_answer_was_lost_gets_a_key_to_their_one_roster(owner, store):
    form = ready_made()
    lost = send(new_browser(owner), "/rosters", form)
    again = send(owner, "/rosters", form)
    assert again.headers["location"] == lost.headers["location"]
    assert can_edit(owner, again.headers["location"])
    assert (count(store, OwnerRow), count(store, DocumentRow)) == (1, 1)


def test_a_form_sent_to_two_workers_at_once_does_its_work_once(owner, store, database_url):
    form = ready_made()
    with TestClient(create_app(Settings(database_url=database_url))) as other_worker:
        browsers = [new_browser(worker) for worker in (owner, other_worker) * 4]
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda browser: send(browser, "/rosters", form), browsers))
        (editor,) = {answer.headers["location"] for answer in answers}
        assert all(can_edit(browser, editor) for browser in browsers)
    assert (count(store, OwnerRow), count(store, DocumentRow)) == (1, 1)


@pytest.mark.parametrize("other", [{"start": "empty"}, {"team": "kommandos"}, {"token": "x" * 22}])
def test_another_token_or_content_is_another_form(owner, store, other):
    form = ready_made()
    editor = send(owner, "/rosters", form).headers["location"]
    stranger = new_browser(owner)
    assert send(stranger, "/rosters", form | other).headers["location"] != editor
    assert not can_edit(stranger, editor)


def test_a_token_serves_one_path(owner, create):
    form = {"token": secrets.token_hex(16)}
    first, second = (send(owner, f"/r/{create()}/copy", form) for _ in range(2))
    assert first.headers["location"] != second.headers["location"]


@pytest.mark.parametrize("token", ["", "guessable"])
def test_a_missing_or_short_token_earns_no_key(owner, token):
    editor = send(owner, "/rosters", ready_made(token=token)).headers["location"]
    stranger = new_browser(owner)
    assert send(stranger, "/rosters", ready_made(token=token)).status_code == 303
    assert not can_edit(stranger, editor)


def test_the_form_of_someone_who_had_a_key_earns_nobody_else_one(owner, stranger):
    send(owner, "/rosters", ready_made())
    form = ready_made()
    editor = send(owner, "/rosters", form).headers["location"]
    for other in (stranger, new_browser(owner)):
        assert send(other, "/rosters", form).headers["location"] != editor
        assert not can_edit(other, editor)


def test_a_first_form_earns_no_key_once_the_key_is_replaced(owner):
    form = ready_made()
    editor = send(owner, "/rosters", form).headers["location"]
    owner.post("/device/replace")
    later = new_browser(owner)
    send(later, "/rosters", form)
    assert not can_edit(later, editor)


def test_a_first_form_earns_no_key_after_a_day(owner, monkeypatch):
    form = ready_made()
    editor = send(owner, "/rosters", form).headers["location"]
    tomorrow = time.time() + TOKEN_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    later = new_browser(owner)
    send(later, "/rosters", form)
    assert not can_edit(later, editor)


def test_a_refused_form_makes_no_owner(owner, store, create):
    visitor = new_browser(owner)
    assert send(visitor, f"/r/{create()}/freeze", ready_made()).status_code == 403
    assert COOKIE not in visitor.cookies
    assert count(store, OwnerRow) == 1


def test_each_page_has_fresh_tokens(owner):
    first, second = tokens_in(owner.get("/")), tokens_in(owner.get("/"))
    assert first
    assert not set(first) & set(second)


def test_the_share_page_that_strangers_share_holds_no_token(owner, create):
    assert tokens_in(new_browser(owner).get(f"/r/{create()}")) == [""]


@pytest.mark.parametrize(
    "path",
    [
        "{roster}/copy",
        "{roster}/freeze",
        "{roster}/new-link",
        "{roster}/play",
        "/import/save",
        "/heralds",
        "{heralds}/copy",
        "{heralds}/new-link",
        "/import",
    ],
)
def test_a_form_sent_twice_has_the_result_of_sending_it_once(owner, store, create, path):
    roster = f"/r/{create()}"
    heralds = send(owner, "/heralds", {}).headers["location"].removesuffix("/edit")
    download = owner.get("/device/rosters.json").text
    form = {"token": secrets.token_hex(16), "documents": download}

    def result():
        answer = owner.post(
            path.format(roster=roster, heralds=heralds),
            data=form,
            files={"file": download},
            follow_redirects=False,
        )
        assert answer.status_code == 303, answer.text
        return answer.headers["location"], count(store, DocumentRow), count(store, GameRow)

    first = result()
    assert result() == first
