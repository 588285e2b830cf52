"""Repeated taps on forms that create or replace something, on a slow signal."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import centre, double_tap, start_ready_made, tap_at, wait_until
from tests.browser.proxy import Fault


def button(page, name):
    return page.get_by_role("button", name=name).first


def tap_twice(phone, proxy, name):
    """A second apart, so both taps reach the site, and the first one's answer is never read."""
    button(phone, name).wait_for()
    started_at, earlier = phone.url, proxy.writes()

    def wait_for_writes(count):
        wait_until(lambda: proxy.writes() == earlier + count)

    with proxy.holding_answers():
        tap_at(phone, *centre(button(phone, name)), gap=1, between=lambda: wait_for_writes(1))
        wait_for_writes(2)
    expect(phone).not_to_have_url(started_at)
    phone.get_by_role("main").wait_for()


def owned(phone):
    download = phone.request.get("/device/rosters.json").json()
    return len(download["rosters"]) + len(download["heralds_of_ruin"])


@pytest.fixture
def roster(phone):
    """The address of the phone's one roster, whose editor is open."""
    return start_ready_made(phone).url.removesuffix("/edit")


@pytest.mark.parametrize("name", ["Ready-made team", "Pick my own", "Start a Heralds of Ruin team"])
def test_a_first_visitor_starts_one_team(phone, proxy, name):
    phone.goto("/")
    tap_twice(phone, proxy, name)
    assert "/edit" in phone.url
    assert owned(phone) == 1


def test_a_double_tap_sends_a_form_once(phone, proxy):
    phone.goto("/")
    with proxy.holding_answers():
        sent = partial(wait_until, lambda: proxy.writes() == 1)
        double_tap(button(phone, "Ready-made team"), between=sent)
    phone.wait_for_url("**/edit")
    assert proxy.writes() == 1


def test_a_reload_after_a_lost_answer_opens_the_same_roster(phone, proxy):
    phone.goto("/")
    proxy.fail(Fault.LOST_ANSWER, writes=1)
    with phone.expect_event("requestfailed"):
        button(phone, "Ready-made team").tap()
    phone.wait_for_function("location.protocol === 'chrome-error:'")
    phone.reload()
    phone.wait_for_url("**/edit")
    assert owned(phone) == 1


def test_back_and_another_tap_make_a_second_roster(phone, roster):
    phone.go_back()
    expect(phone.get_by_role("heading", name="My rosters")).to_be_visible()
    button(phone, "Ready-made team").tap()
    phone.wait_for_url("**/edit")
    assert owned(phone) == 2


def test_a_page_restored_from_memory_gets_new_tokens(phone):
    phone.goto("/teams/ratlings")
    token = phone.locator("[name=token]").first
    before = token.input_value()
    phone.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert token.input_value() not in (before, "")


def test_strangers_on_the_cached_share_page_each_get_one_copy(new_phone, proxy, roster):
    copies = set()
    for stranger in (new_phone(), new_phone()):
        stranger.goto(roster)
        tap_twice(stranger, proxy, "Copy to my rosters")
        assert owned(stranger) == 1
        copies.add(stranger.url)
    assert len(copies) == 2


def test_duplicate_makes_one_more(phone, proxy, roster):
    button(phone, "More").tap()
    tap_twice(phone, proxy, "Duplicate")
    assert owned(phone) == 2


def test_an_import_is_saved_once(phone, proxy):
    phone.goto("/import")
    phone.get_by_label("Or paste a list").fill("Ratlings\nFixer\n2x Sniper")
    button(phone, "Preview").tap()
    tap_twice(phone, proxy, "Save to my rosters")
    assert owned(phone) == 1


def test_one_game_starts(phone, proxy, roster):
    phone.goto(f"{roster}/play")
    tap_twice(phone, proxy, "Start the game")
    phone.goto("/")
    expect(phone.locator("a[href^='/g/']")).to_have_count(1)


def test_replacing_the_link_lands_on_the_new_one(phone, proxy, roster):
    phone.goto(f"{roster}/share")
    phone.locator("details", has_text="Replace the link").locator("summary").tap()
    tap_twice(phone, proxy, "Replace the link")
    assert not phone.url.startswith(roster)
    expect(phone.locator("#link")).to_have_value(phone.url.removesuffix("/share"))
