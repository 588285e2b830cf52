"""Offline copies, with a real service worker."""

import shutil
import sys
from functools import partial
from pathlib import Path

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.helpers import saved, start_ready_made, wait_for_copy, wait_for_script
from tests.browser.proxy import Fault, Relay
from tests.factories import document
from tests.server import free_port, serving

ROOT = Path(__file__).parents[2]
CORRECTION = "This was corrected."


def later_release(folder):
    for part in ("app", "templates", "static", "migrations"):
        shutil.copytree(ROOT / part, folder / part)
    for name, addition in [
        ("css/cards.css", ".card { --release: later }"),
        ("worker.js", "// later"),
    ]:
        with (folder / "static" / name).open("a") as file:
            file.write(addition)
    core = folder / "app/packs/core/2025-04.yaml"
    rules = yaml.safe_load(core.read_text())
    for rule in rules["weapon_rules"]:
        rule["text"] += f" {CORRECTION}"
    core.write_text(yaml.safe_dump(rules))
    return {"command": (sys.executable, "-c", "from app.cli import cli; cli()"), "cwd": folder}


def assert_readable_offline(page, path, name):
    page.goto(path)
    expect(page.locator(".offline")).to_contain_text("Offline copy")
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator(".card-head").first).to_have_css("display", "flex")
    page.get_by_role("button", name="Devastating 3").first.click()
    expect(page.locator("#w-devastating")).to_be_visible()


def test_rosters_are_read_with_no_signal_across_an_update(device, database_url, tmp_path):
    """The server really goes away here, and comes back as a later release."""
    port = free_port()
    page = device(base_url=f"http://127.0.0.1:{port}", service_workers="allow")
    with serving(database_url, port=port) as site:
        friend = httpx.post(f"{site.url}/api/rosters", json=document(name="Theirs")).json()
        theirs, key = f"/r/{friend['id']}", {"Authorization": f"Bearer {friend['key']}"}
        page.goto(theirs)
        wait_for_copy(page, theirs, "Theirs")
        page.goto("/")
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
        page.get_by_role("button", name="Ready-made team").first.click()
        page.get_by_label("Roster name").fill("Mine")
        page.keyboard.press("Enter")
        mine = page.evaluate("location.pathname").removesuffix("/edit")
        for path in ("/", mine):
            wait_for_copy(page, path, "<bdi>Mine")
    page.goto("/")
    expect(page.locator(".offline")).to_be_visible()
    expect(page.get_by_role("link", name="Mine")).to_have_attribute("href", f"{mine}/edit")
    assert_readable_offline(page, mine, "Mine")
    assert_readable_offline(page, theirs, "Theirs")

    with serving(database_url, port=port, **later_release(tmp_path)) as site:
        httpx.put(f"{site.url}/api/rosters/{friend['id']}", json=document(name="New"), headers=key)
        with page.context.expect_event("serviceworker") as later_worker:
            page.goto(theirs)
            page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
        wait_for_script(page, "async () => !!(await navigator.serviceWorker.ready).waiting")
        expect(page.locator("h1")).to_have_text("New")
        expect(page.locator(".offline")).to_have_count(0)
        expect(page.locator(".card").first).to_have_css("--release", "later")
        wait_for_copy(page, theirs, "<bdi>New")
        page.goto("/")  # This renews the copies of pages that haven't been opened since.
        for path in (mine, "/glossary"):
            wait_for_copy(page, path, CORRECTION)
    assert_readable_offline(page, theirs, "New")
    assert later_worker.value.evaluate("serviceWorker.state") == "installed"

    page.goto("about:blank")  # The later worker takes over only once the site is left.
    wait_for_script(later_worker.value, "() => serviceWorker.state === 'activated'")
    assert_readable_offline(page, theirs, "New")
    assert_readable_offline(page, mine, "Mine")


@pytest.fixture
def phone(new_phone):
    """On the home page, with the service worker in charge."""
    page = new_phone(service_workers="allow")
    page.goto("/")
    wait_for_script(page, "() => !!navigator.serviceWorker.controller")
    return page


def start_roster(phone):
    return start_ready_made(phone).evaluate("location.pathname").removesuffix("/edit")


def rename(phone, name):
    phone.get_by_label("Roster name").fill(name)
    phone.keyboard.press("Enter")


def shared_by_a_friend(site, name):
    """The roster's page, and a function that changes it through the API."""
    made = httpx.post(f"{site}/api/rosters", json=document(name=name)).json()
    address, key = f"{site}/api/rosters/{made['id']}", {"Authorization": f"Bearer {made['key']}"}
    return f"/r/{made['id']}", partial(httpx.request, url=address, headers=key)


def wait_for_no_copy(page, path):
    wait_for_script(page, "async ([path]) => !(await caches.match(path))", path)


def assert_copy_is_shown(phone, path, heading):
    phone.goto(path)
    expect(phone.locator(".offline")).to_contain_text("Offline copy")
    expect(phone.locator("h1")).to_have_text(heading)


def test_only_muster_replaces_or_deletes_a_copy(phone, proxy, site, monkeypatch):
    theirs, change = shared_by_a_friend(site, "Theirs")
    phone.goto(theirs)
    wait_for_copy(phone, theirs, "Theirs")
    for fault in (Fault.FOREIGN_404, Fault.FOREIGN_403, Fault.LOGIN_PAGE, Fault.HANG):
        proxy.fail(fault)
        assert_copy_is_shown(phone, theirs, "Theirs")

    def redirect_to_login(relay, _body):
        if relay.path == "/login":
            return 200, [("Content-Type", "text/html")], b"<h1>Log in</h1>"
        return 302, [("Location", "/login")], b""

    with monkeypatch.context() as patch:
        patch.setattr(Relay, "ask_site", redirect_to_login)
        proxy.mend()
        assert_copy_is_shown(phone, theirs, "Theirs")
        phone.goto("/import")  # With no copy to show, the player can log in.
        expect(phone.locator("h1")).to_have_text("Log in")
    phone.goto(f"{theirs}/edit")  # Muster's own redirect is followed.
    expect(phone).to_have_url(theirs)
    expect(phone.locator(".offline")).to_have_count(0)
    change("DELETE")
    assert phone.goto(theirs).status == 404
    wait_for_no_copy(phone, theirs)


def test_a_link_with_a_tracking_query_refreshes_its_copy(phone, proxy, site):
    theirs, change = shared_by_a_friend(site, "Before")
    phone.goto(f"{theirs}?fbclid=1")
    wait_for_copy(phone, theirs, "Before")
    change("PUT", json=document(name="After"))
    phone.goto(f"{theirs}?fbclid=1")
    wait_for_copy(phone, theirs, "After")
    proxy.fail(Fault.NO_CONNECTION)
    assert_copy_is_shown(phone, f"{theirs}?fbclid=1", "After")


def test_the_offline_home_page_lists_what_can_be_opened(phone, proxy, site):
    theirs, _ = shared_by_a_friend(site, "Theirs <b>")
    phone.goto(theirs)
    deleted = start_roster(phone)
    wait_for_copy(phone, deleted, "Ratlings")
    wait_for_copy(phone, "/", deleted)
    phone.request.post(f"{deleted}/delete")
    phone.goto(f"/?deleted={deleted.removeprefix('/r/')}")
    for path in (deleted, f"{deleted}/edit"):
        wait_for_no_copy(phone, path)
    wait_for_copy(phone, "/", "Deleted rosters (1)")
    phone.goto(f"{start_roster(phone)}/play")
    phone.get_by_role("button", name="Start the game").click()
    phone.wait_for_url("**/g/*")
    wait_for_copy(phone, "/", "In play")

    proxy.fail(Fault.NO_CONNECTION)
    phone.goto("/")
    links = phone.locator(".rosters li > a")
    expect(links).to_contain_text(["Ratlings", "In play", "Theirs <b>"])
    expect(links).to_have_count(3)
    assert_copy_is_shown(phone, "/glossary", "Glossary")
    phone.goto("/import")
    expect(phone.locator("h1")).to_have_text("No signal")
    expect(phone.locator(".masthead")).to_have_css("display", "flex")


def test_an_edit_made_just_before_share_is_in_the_copies(phone, proxy):
    mine = start_roster(phone)
    wait_for_copy(phone, mine, "Ratlings")
    rename(phone, "Last minute")
    phone.get_by_role("link", name="Share").first.click()
    phone.wait_for_url("**/share")
    for path in (mine, f"{mine}/edit", "/"):
        wait_for_copy(phone, path, "Last minute")


def test_an_editor_reopens_with_no_signal_and_goes_on(phone, proxy, site):
    mine = start_roster(phone)
    wait_for_copy(phone, f"{mine}/edit", "Ratlings")
    rename(phone, "Saved $& whole")
    saved(phone)
    proxy.fail(Fault.NO_CONNECTION)
    reopened = phone.context.new_page()
    phone.close()
    reopened.goto(f"{mine}/edit")
    expect(reopened.get_by_label("Roster name")).to_have_value("Saved $& whole")
    expect(reopened.locator(".offline")).to_be_visible()
    rename(reopened, "Offline")
    proxy.mend()
    expect(reopened.locator(".offline")).to_have_count(0)
    wait_for_copy(reopened, mine, "<bdi>Offline")
    assert "<bdi>Offline" in httpx.get(site + mine).text


def test_each_games_copy_has_its_own_last_answer_and_its_waiting_taps(phone, proxy):
    roster, wounds_by_game = start_roster(phone), {}
    wounds, lose_a_wound = phone.locator("#wounds-0 span"), phone.locator("#wounds-0-less")
    for taps in (1, 3):
        phone.goto(f"{roster}/play")
        phone.get_by_role("button", name="Start the game").click()
        phone.wait_for_url("**/g/*")
        game = phone.evaluate("location.pathname")
        wait_for_copy(phone, game, "Ratlings")
        wounds_by_game[game] = int(wounds.text_content()) - taps
        for _ in range(taps):
            lose_a_wound.click()
        saved(phone)
    proxy.fail(Fault.HANG)
    for game, left in wounds_by_game.items():
        phone.goto(game)
        expect(wounds).to_have_text(str(left))
    lose_a_wound.click()
    phone.reload()
    expect(phone.locator(".offline")).to_be_visible()
    expect(wounds).to_have_text(str(left - 1))
    proxy.mend()
    saved(phone)
    phone.reload()
    expect(phone.locator(".offline")).to_have_count(0)
    expect(wounds).to_have_text(str(left - 1))


def test_a_game_is_copied_under_the_worker_of_the_previous_release(new_phone, proxy, monkeypatch):
    ask_site = Relay.ask_site

    def with_previous_worker(relay, body):
        if relay.path != "/worker.js":
            return ask_site(relay, body)
        previous = Path(__file__).with_name("previous_worker.js").read_bytes()
        return 200, [("Content-Type", "text/javascript")], previous

    phone = new_phone(service_workers="allow")
    with monkeypatch.context() as patch:
        patch.setattr(Relay, "ask_site", with_previous_worker)
        phone.goto("/")
        wait_for_script(phone, "() => !!navigator.serviceWorker.controller")
    phone.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    wait_for_script(phone, "async () => !!(await navigator.serviceWorker.ready).waiting")
    phone.goto(f"{start_roster(phone)}/play")
    phone.get_by_role("button", name="Start the game").click()
    phone.wait_for_url("**/g/*")
    wounds = phone.locator("#wounds-0 span")
    left = int(wounds.text_content()) - 1
    phone.locator("#wounds-0-less").click()
    saved(phone)
    last_tap = phone.locator("#live").get_attribute("data-steps").split()[0]
    wait_for_copy(phone, phone.evaluate("location.pathname"), last_tap)
    proxy.fail(Fault.NO_CONNECTION)
    phone.reload()
    expect(phone.locator(".offline")).to_be_visible()
    expect(wounds).to_have_text(str(left))
