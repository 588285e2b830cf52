"""The browser's side of keys: the offer, replacing, switching and erasing."""

from playwright.sync_api import expect

from tests.browser.helpers import double_tap, new_roster, start_ready_made, wait_for_script


def private_link(page):
    page.goto("/device")
    return page.locator("#link").input_value()


def test_the_recovery_link_is_offered_once(page):
    roster = new_roster(page)
    offer = page.get_by_role("link", name="Save my recovery link")
    page.goto(f"{roster}/share")
    offer.scroll_into_view_if_needed()
    page.wait_for_function("() => localStorage.length")
    page.get_by_role("button", name="No thanks").click()
    expect(offer).to_be_hidden()
    page.goto(f"{roster}/print")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(offer).to_be_hidden()


def test_a_double_tap_replaces_the_link_and_back_shows_the_new_one(phone):
    start_ready_made(phone)
    old_link = private_link(phone)
    phone.get_by_text("Has someone else seen it?").click()
    double_tap(phone.get_by_role("button", name="Replace my private link"))
    expect(phone.get_by_text("Your private link is replaced")).to_be_visible()
    new_link = phone.locator("#link").input_value()
    assert new_link != old_link
    phone.go_back()
    expect(phone.locator("#link")).to_have_value(new_link)


def test_enter_in_the_link_field_pools_nothing(device):
    laptop, phone = device(), device()
    start_ready_made(laptop)
    start_ready_made(phone)
    phone.goto(private_link(laptop))
    phone.get_by_role("button", name="Use my rosters on this device").click()
    switch = phone.get_by_role("button", name="I've saved it, switch")
    expect(switch).to_be_visible()
    phone.locator("#link").press("Enter")
    switch.click()
    expect(phone.locator("[data-document]")).to_have_count(1)


def test_erasing_empties_the_browsers_storage_without_clear_site_data(page):
    start_ready_made(page)
    page.goto("/device/erase")
    page.request.post("/device/erase", form={"sure": "on"}, max_redirects=0)
    page.evaluate("""async () => {
      localStorage.setItem("casualties", "[1]");
      sessionStorage.setItem("entries", "{}");
      await caches.open("pages");
    }""")
    page.goto("/device/erased")
    expect(page.get_by_role("heading", name="Everything is erased")).to_be_visible()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    wait_for_script(page, "async () => !(await caches.keys()).length")
