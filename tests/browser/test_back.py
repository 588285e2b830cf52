"""Back shows what is true now, whether the browser kept the whole page or only its HTML."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.browser.chromium import chromium
from tests.browser.helpers import double_tap, new_roster
from tests.browser.proxy import Fault


@pytest.fixture(scope="module", params=["page kept in memory", "page loaded from the cache"])
def browser(request):
    with chromium(keeps_pages=request.param == "page kept in memory") as running:
        yield running


def go_back(page):
    try:
        page.evaluate("history.back()")
    except Error as error:  # The page can be gone before it has replied.
        if "Execution context was destroyed" not in error.message:
            raise


def test_the_home_page_has_the_new_roster_and_not_the_deleted_one(page):
    deleted = new_roster(page)
    page.goto("/")
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    page.request.post(f"{deleted}/delete")
    new_roster(page, team="kommandos")
    go_back(page)
    expect(page.locator(".rosters li > a")).to_contain_text(["Kommandos"])
    expect(page.locator(".rosters li > a")).to_have_count(1)


def test_the_print_preview_follows_the_options_that_were_chosen(page):
    roster = new_roster(page)
    page.goto(f"{roster}/print")
    page.get_by_text("Compact sheet").click()
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    page.request.post(f"{roster}/version", form={"to": "2025-04"})
    go_back(page)
    expect(page.get_by_label("Compact sheet")).to_be_checked()
    expect(page.locator("#preview")).to_have_attribute("src", re.compile("layout=sheet"))


def test_a_move_that_has_been_made_is_not_offered_again(page):
    roster = new_roster(page, version="2025-04")
    page.goto(f"{roster}/version?to=2026-04")
    page.get_by_role("button", name="Move to April 2026").click()
    page.wait_for_url("**/edit")
    with page.expect_request("**/version?to=2026-04"):
        go_back(page)
    expect(page.locator("#live")).to_be_visible()


def test_a_page_that_is_loaded_again_keeps_what_was_ticked(page):
    roster = new_roster(page)
    page.goto(f"{roster}/play")
    page.get_by_role("radio", name="Crit op").check()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/g/*")
    go_back(page)
    expect(page.get_by_text("Earlier games (1)")).to_be_visible()
    expect(page.get_by_role("radio", name="Crit op")).to_be_checked()


def test_typed_text_and_the_answer_to_a_form_stay(page):
    page.goto("/import")
    page.locator("textarea").fill("Ratlings\nFixer")
    page.locator("textarea").evaluate("field => field.form.requestSubmit()")
    expect(page.get_by_role("button", name="Save")).to_be_visible()
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    go_back(page)
    expect(page.get_by_role("button", name="Save")).to_be_visible()
    go_back(page)
    expect(page.get_by_role("button", name="Save")).to_have_count(0)
    expect(page.locator("textarea")).to_have_value("Ratlings\nFixer")


def test_with_no_signal_the_page_stays_and_says_so(phone, proxy):
    phone.goto("/")
    phone.get_by_role("link", name="Glossary").click()
    phone.wait_for_url("/glossary")
    proxy.fail(Fault.LOGIN_PAGE)
    go_back(phone)
    expect(phone.locator(".offline")).to_contain_text("may be out of date")
    expect(phone.locator("h1")).to_contain_text("Muster your")


def test_a_second_tap_does_nothing_on_the_page_that_back_brings(page):
    page.goto("/import")
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    link = page.get_by_role("link", name="Rosters", exact=True)
    link.evaluate("link => void (link.onclick = () => (history.back(), false))")

    def count_clicks_once_back():
        expect(page.locator("textarea")).to_be_visible()
        page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")

    double_tap(link, between=count_clicks_once_back)
    assert page.evaluate("clicks") == 0
