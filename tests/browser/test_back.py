"""Back shows what is true now, whether the browser kept the whole page or only its HTML."""

import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import PROGRAMS
from tests.browser.proxy import Fault


@pytest.fixture(scope="module", params=["page kept in memory", "page loaded from the cache"])
def browser(request):
    """Playwright turns the back-forward cache off, unless it is told not to."""
    on_path = map(shutil.which, reversed(PROGRAMS))  # The whole browser, where there is one.
    in_memory = request.param == "page kept in memory"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, on_path), None),
            ignore_default_args=["--disable-back-forward-cache"] if in_memory else [],
        )


def go_back(page):
    try:
        page.evaluate("history.back()")
    except Error as error:  # The page can be gone before it has replied.
        if "Execution context was destroyed" not in error.message:
            raise


def start_roster(page, **fields):
    made = page.request.post("/rosters", form={"team": "ratlings", "start": "ready-made"} | fields)
    return made.url.removesuffix("/edit")


def test_the_home_page_has_the_new_roster_and_not_the_deleted_one(page):
    deleted = start_roster(page)
    page.goto("/")
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    page.request.post(f"{deleted}/delete")
    start_roster(page, team="kommandos")
    go_back(page)
    expect(page.locator(".rosters li > a")).to_contain_text(["Kommandos"])
    expect(page.locator(".rosters li > a")).to_have_count(1)


def test_the_print_preview_follows_the_options_that_were_chosen(page):
    roster = start_roster(page)
    page.goto(f"{roster}/print")
    page.get_by_text("Compact sheet").click()
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("/glossary")
    page.request.post(f"{roster}/version", form={"to": "2025-04"})
    go_back(page)
    expect(page.get_by_label("Compact sheet")).to_be_checked()
    expect(page.locator("#preview")).to_have_attribute("src", re.compile("layout=sheet"))


def test_a_move_that_has_been_made_is_not_offered_again(page):
    roster = start_roster(page, version="2025-04")
    page.goto(f"{roster}/version?to=2026-04")
    page.get_by_role("button", name="Move to April 2026").click()
    page.wait_for_url("**/edit")
    with page.expect_request("**/version?to=2026-04"):
        go_back(page)
    expect(page.locator("#live")).to_be_visible()


def test_a_page_that_is_loaded_again_keeps_what_was_ticked(page):
    roster = start_roster(page)
    page.goto(f"{roster}/play")
    page.get_by_label("Crit op").check()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/g/*")
    go_back(page)
    expect(page.get_by_text("Earlier games (1)")).to_be_visible()
    expect(page.get_by_label("Crit op")).to_be_checked()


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
