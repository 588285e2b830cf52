"""The server really goes away here, and comes back as a later release."""

import shutil
import sys
import time
from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.factories import document
from tests.server import free_port, serving

ROOT = Path(__file__).parents[2]


def wait_until(place, script, *args):
    """The place is a page or a service worker."""
    for _ in range(300):
        if place.evaluate(script, list(args)):
            return
        time.sleep(0.1)
    raise AssertionError(f"never true: {script} {args}")


def wait_for_copy(page, path, words):
    script = "async ([path, words]) => (await (await caches.match(path))?.text())?.includes(words)"
    wait_until(page, script, path, words)


def later_release(folder):
    for part in ("app", "templates", "static", "migrations"):
        shutil.copytree(ROOT / part, folder / part)
    for name, addition in [
        ("css/cards.css", ".card { --release: later }"),
        ("worker.js", "// later"),
    ]:
        with (folder / "static" / name).open("a") as file:
            file.write(addition)
    return {"command": (sys.executable, "-c", "from app.cli import cli; cli()"), "cwd": folder}


def assert_readable_offline(page, path, name):
    page.goto(path)
    expect(page.locator(".offline")).to_contain_text("Offline copy")
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator(".card-head").first).to_have_css("display", "flex")
    page.get_by_role("button", name="Devastating 3").first.click()
    expect(page.locator("#w-devastating")).to_be_visible()


def test_rosters_are_read_with_no_signal_across_an_update(device, database_url, tmp_path):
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
    assert_readable_offline(
        page, page.get_by_role("link", name="Mine").get_attribute("href"), "Mine"
    )
    assert_readable_offline(page, theirs, "Theirs")

    with serving(database_url, port=port, **later_release(tmp_path)) as site:
        httpx.put(f"{site.url}/api/rosters/{friend['id']}", json=document(name="New"), headers=key)
        with page.context.expect_event("serviceworker") as later_worker:
            page.goto(theirs)
            page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
        wait_until(page, "async () => !!(await navigator.serviceWorker.ready).waiting")
        expect(page.locator("h1")).to_have_text("New")
        expect(page.locator(".offline")).to_have_count(0)
        expect(page.locator(".card").first).to_have_css("--release", "later")
        wait_for_copy(page, theirs, "<bdi>New")
    assert_readable_offline(page, theirs, "New")
    assert later_worker.value.evaluate("serviceWorker.state") == "installed"

    page.goto("about:blank")  # The later worker takes over only once the site is left.
    wait_until(later_worker.value, "() => serviceWorker.state === 'activated'")
    assert_readable_offline(page, theirs, "New")
    assert_readable_offline(page, mine, "Mine")
