"""Bytes and requests of a first visit, as Chromium counts them."""

import shutil
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from tests.server import serving


def run(folder: Path) -> None:
    with serving(f"sqlite:///{folder}/cold.db") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for team in ("ratlings", "inquisitorial-agents"):
            made = httpx.post(f"{site.url}/rosters", data={"team": team, "start": "ready-made"})
            editor, key = site.url + made.headers["location"], made.cookies["muster_key"]
            for name, url in (("share page", editor.removesuffix("/edit")), ("editor", editor)):
                context = browser.new_context()
                context.add_cookies([{"name": "muster_key", "value": key, "url": site.url}])
                page = context.new_page()
                page.goto(url, wait_until="networkidle")
                sizes = page.evaluate("performance.getEntries().flatMap(e => e.transferSize ?? [])")
                # The browser fetches these for itself, so the page's own timings may lack them.
                others = ["/worker.js", "/manifest.webmanifest"]
                sizes += [httpx.get(site.url + path).num_bytes_downloaded + 300 for path in others]
                print(
                    f"cold load, {team} {name}: {sum(sizes) / 1000:.1f} kB in {len(sizes)} requests"
                )
                context.close()
