"""The search dialog, on a good signal and on bad ones."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.proxy import Fault


def open_search(page):
    page.get_by_role("link", name="Search", exact=True).click()
    return page.get_by_role("searchbox", name="Search the rules")


def first_name(page):
    return page.locator(".result b").first


def test_a_rule_is_read_without_leaving_a_game_on_a_narrow_phone(device):
    page = device(viewport={"width": 320, "height": 640})
    form = {"team": "ratlings", "start": "ready-made"}
    page.goto(page.request.post("/rosters", form=form).url.replace("/edit", "/play"))
    page.locator(".start-bar button").last.click()
    page.wait_for_url("**/g/*")
    game = page.url
    assert page.locator(".toolbar").bounding_box()["height"] < 60  # One row.
    expect(open_search(page)).to_be_focused()
    page.keyboard.type("snipr rifle")
    expect(page.locator(".result[open]")).to_contain_text("Weapon · Ratlings")
    assert Axe().run(page, "#search-dialog").violations_count == 0
    page.locator(".result[open]").get_by_role("link", name="Devastating").first.click()
    expect(first_name(page)).to_have_text("Devastating x")
    page.get_by_role("searchbox").press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == game


def test_results_are_never_those_of_another_query(page):
    page.goto("/")
    field = open_search(page)
    field.fill("brutal")
    expect(first_name(page)).to_have_text("Brutal")
    page.route("**/search?q=rending", lambda route: None)  # It is never answered.
    with page.expect_request("**/search?q=rending"):
        field.fill("rending")
    assert page.locator(".result").count() == 0
    with page.expect_event("requestfailed", lambda request: "q=rending" in request.url):
        field.fill("saturate")
    expect(first_name(page)).to_have_text("Saturate")


def test_with_no_signal_the_copy_of_the_glossary_is_searched(new_phone, proxy):
    phone = new_phone(service_workers="allow")
    phone.goto("/")
    phone.evaluate("navigator.serviceWorker.ready.then(() => true)")
    field = open_search(phone)
    results = phone.locator(".results")
    for fault, query, name, reason in [
        (Fault.LOGIN_PAGE, "Lethal 5+", "Lethal", "No signal."),
        (Fault.HANG, "Heavy (Dash only)", "Heavy", "The signal is slow."),
        (Fault.NO_CONNECTION, "parry", "Block", "No signal."),
    ]:
        proxy.fail(fault)
        field.fill(query)
        expect(first_name(phone)).to_contain_text(name)
        expect(results).to_contain_text(reason)
    proxy.mend()
    field.press("Enter")
    expect(results.get_by_role("link", name="In the glossary").first).to_be_visible()
