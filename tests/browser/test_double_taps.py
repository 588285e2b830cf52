"""The second tap of a double tap does nothing on the page that the first one led to."""

import time
from functools import partial

import pytest

from tests.browser.helpers import centre, double_tap, new_roster, tap_at

NOTE_WHAT_ARRIVES = """() => {
  window.arrived = [];
  for (const type of ["mousedown", "click"]) {
    document.addEventListener(type, (event) => {
      arrived.push(type);
      event.preventDefault();
    }, { capture: true });
  }
}"""
A_WHOLE_TAP = ["mousedown", "click"]


def watch_next_page(page, address):
    page.wait_for_url(address)
    page.get_by_role("main").wait_for()
    page.evaluate(NOTE_WHAT_ARRIVES)


@pytest.fixture
def link(phone):
    phone.goto("/")
    return phone.get_by_role("link", name="Import", exact=True)


@pytest.fixture
def watch_import(phone):
    return partial(watch_next_page, phone, "/import")


def test_after_a_form_and_its_redirect(phone):
    phone.goto("/")
    button = phone.get_by_role("button", name="Ready-made team").first
    double_tap(button, between=partial(watch_next_page, phone, "**/edit"))
    assert phone.evaluate("arrived") == []


def test_after_a_link_to_a_share_page_whose_script_has_not_come(phone):
    roster = new_roster(phone)
    phone.goto(f"{roster}/edit")
    phone.route("**/*.js", lambda route: route.abort())
    phone.get_by_role("button", name="More", exact=True).tap()
    link = phone.get_by_role("link", name="View datacards")
    double_tap(link, between=partial(watch_next_page, phone, roster))
    assert phone.evaluate("arrived") == []


def test_a_later_tap_counts(phone, link, watch_import):
    spot = centre(link)
    tap_at(phone, *spot, times=1)
    watch_import()
    time.sleep(0.45)
    tap_at(phone, *spot, times=1, twist=1)
    assert phone.evaluate("arrived") == A_WHOLE_TAP


def test_a_tap_elsewhere_counts(phone, link, watch_import):
    tap_at(phone, *centre(link), between=watch_import, drift=60)
    assert phone.evaluate("arrived") == A_WHOLE_TAP


def test_the_keyboard_works_straight_after_a_dropped_tap(phone, link, watch_import):
    double_tap(link, between=watch_import)
    link.press("Enter")
    assert phone.evaluate("arrived") == ["click"]


@pytest.mark.parametrize(("clicks", "arrived"), [(2, []), (1, A_WHOLE_TAP)])
def test_a_mouse_says_itself_what_is_a_double_click(phone, link, watch_import, clicks, arrived):
    tap_at(phone, *centre(link), between=watch_import, pointerType="mouse", clickCount=clicks)
    assert phone.evaluate("arrived") == arrived
