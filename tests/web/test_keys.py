"""Nobody is locked out: lost answers, other Musters, lapsing cookies and proxies."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from app.main import create_app
from app.settings import Settings
from app.web.key_cookies import COOKIE, COOKIE_SECONDS, KEY_COOKIES

START = {"team": "ratlings", "start": "empty"}
ROSTER = "Ratlings kill team"
SIGNED_OUT = "This browser is signed out"


@pytest.fixture
def path(owner):
    return owner.post("/rosters", data=START).url.path.removesuffix("/edit")


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))


def shown_key(browser):
    return re.search(r"/device/open#([\w-]+)", browser.get("/device").text)[1]


def holding(site, key):
    browser = TestClient(site.app)
    browser.cookies.set(COOKIE, key, domain="testserver.local")
    return browser


def post_and_lose_the_answer(browser, address, form):
    twin = TestClient(browser.app, cookies=dict(browser.cookies), follow_redirects=False)
    assert twin.post(address, data=form).status_code == 303


@pytest.mark.parametrize("taps", [1, 4])
def test_a_replacement_whose_answers_are_lost_signs_out_only_the_others(owner, path, taps):
    old_key = owner.cookies[COOKIE]
    other = holding(owner, old_key)
    other.get("/device")
    form = hidden_fields(owner.get("/device"))
    with ThreadPoolExecutor() as pool:
        list(
            pool.map(
                post_and_lose_the_answer, [owner] * taps, ["/device/replace"] * taps, [form] * taps
            )
        )
    assert SIGNED_OUT in other.get("/").text
    assert other.post("/device/replace", data=form).status_code == 403
    assert other.post("/device/open", data={"key": old_key}).status_code == 422
    assert ROSTER in owner.get("/").text
    assert owner.cookies[COOKIE] == shown_key(owner) != old_key
    assert ROSTER in other.post("/device/open", data={"key": shown_key(owner)}).text


def test_a_second_tap_after_the_answer_replaces_nothing_more(owner, path):
    form = hidden_fields(owner.get("/device"))
    assert "Your private link is replaced" in owner.post("/device/replace", data=form).text
    new_key = shown_key(owner)
    owner.post("/device/replace", data=form)
    assert shown_key(owner) == new_key
    owner.post("/device/replace", data=hidden_fields(owner.get("/device")))
    assert shown_key(owner) != new_key


def test_a_page_from_before_a_switch_does_not_claim_to_replace_its_link(owner, path, stranger):
    form = hidden_fields(owner.get("/device"))
    owner.post("/device/open", data={"key": stranger.cookies[COOKIE], "mine": "leave"})
    assert owner.post("/device/replace", data=form).status_code == 409
    assert ROSTER in stranger.get("/").text


def test_a_slow_answer_that_puts_the_old_key_back_locks_nobody_out(owner, path):
    old_key = owner.cookies[COOKIE]
    owner.post("/device/replace")
    owner.cookies.set(COOKIE, old_key, domain="testserver.local")
    assert ROSTER in owner.get("/").text
    assert owner.cookies[COOKIE] != old_key


def test_a_client_that_stores_no_cookies_keeps_its_key(owner, path):
    program = TestClient(owner.app, headers={"Cookie": f"{COOKIE}={owner.cookies[COOKIE]}"})
    assert program.post("/device/replace?seeded=true").status_code == 422
    assert ROSTER in owner.get("/").text


def test_two_musters_at_one_host_name_each_keep_their_key(owner, path, prepared_client):
    first_key = owner.cookies[COOKIE]
    elsewhere = TestClient(prepared_client.app, cookies=owner.cookies.jar)
    other_path = elsewhere.post("/rosters", data=START).url.path
    assert shown_key(elsewhere) != first_key
    elsewhere.post("/device/replace")
    assert elsewhere.get(other_path).url.path == other_path
    elsewhere.post("/device/erase", data={"sure": "on"})
    assert [owner.cookies.get(name) for name in KEY_COOKIES[:2]] == [first_key, None]
    assert ROSTER in owner.get("/").text


def test_unknown_keys_pile_up_only_so_far(owner):
    for name in KEY_COOKIES:
        owner.cookies.set(name, "unknown", domain="testserver.local")
    owner.post("/rosters", data=START)
    assert ROSTER in owner.get("/").text
    assert list(dict(owner.cookies).values()).count("unknown") == len(KEY_COOKIES) - 1
    assert len(owner.cookies) == len(KEY_COOKIES)


def test_reading_renews_the_owners_cookie_and_nobody_elses(owner, path, stranger):
    for address in ("/", path, path, f"{path}/edit"):
        cookie = owner.get(address).headers["set-cookie"]
        assert f"{COOKIE}={owner.cookies[COOKIE]};" in cookie
        assert f"Max-Age={COOKIE_SECONDS}" in cookie
    for reader in (stranger, TestClient(owner.app), holding(owner, "unknown")):
        assert "set-cookie" not in reader.get(path).headers


def test_only_the_owner_is_offered_the_recovery_link_and_no_such_page_has_the_key(
    owner, path, stranger
):
    game = owner.post(f"{path}/play").url.path
    for address in (f"{path}/share", f"{path}/print", game, "/"):
        page = owner.get(address).text
        assert "data-recovery-offer" in page
        assert owner.cookies[COOKIE] not in page
        assert "data-recovery-offer" not in stranger.get(address).text


def test_a_signed_out_device_erases_nothing_and_says_so(owner, path):
    other = holding(owner, owner.cookies[COOKIE])
    form = hidden_fields(other.get("/device/erase")) | {"sure": "on"}
    owner.post("/device/replace")
    answer = other.post("/device/erase", data=form)
    assert answer.status_code == 403
    assert "Nothing was erased" in answer.text
    assert COOKIE in other.cookies
    assert SIGNED_OUT in other.get("/device/erase").text
    assert ROSTER in owner.get("/").text


def test_erasing_is_confirmed_even_when_sent_again(owner, path):
    assert owner.get("/device/erased").url.path == "/"
    form = hidden_fields(owner.get("/device/erase")) | {"sure": "on"}
    post_and_lose_the_answer(owner, "/device/erase", form)
    assert "Everything is erased" in owner.post("/device/erase", data=form).text
    assert SIGNED_OUT not in owner.get("/").text


def test_behind_an_untrusted_tls_proxy_the_browser_tells_the_scheme(database_url):
    site = create_app(Settings(database_url=database_url))

    async def tls_proxy(scope, receive, send):
        await site(scope | {"scheme": "http"}, receive, send)

    with TestClient(tls_proxy, base_url="https://muster.example") as browser:
        editor = browser.post("/rosters", data=START, headers={"Origin": "https://muster.example"})
        assert 'value="https://muster.example/device/open#' in browser.get("/device").text
        assert all(cookie.secure for cookie in browser.cookies.jar)
        browser.cookies.clear()
        share = browser.get(editor.url.join("share"), headers={"Referer": str(editor.url)})
        assert 'value="https://muster.example/r/' in share.text


def test_a_link_from_an_https_site_leaves_plain_http_as_it_is(owner, path):
    answer = owner.get("/", headers={"Referer": "https://forum.example/"})
    assert "Secure" not in answer.headers["set-cookie"]
