"""A first visit on a slow phone: when the page is first painted, and what it downloads."""

import statistics
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.phone import LATENCY_MS, new_phone, ready_made, site_and_browser, slow_down

EXTRA_LATENCY_MS = 1000
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
SIZES = "performance.getEntries().flatMap((entry) => entry.transferSize || [])"


def first_paint_ms(browser: Browser, address: str, latency_ms: int) -> float:
    with new_phone(browser, address) as page:
        slow_down(page, latency_ms)
        page.goto(address, wait_until="commit")
        return page.wait_for_function(f"() => {FIRST_PAINT}", polling=100).json_value()


def downloads(browser: Browser, owner: Page, address: str) -> str:
    with new_phone(browser, address) as page:
        page.context.add_cookies(owner.context.cookies())
        page.goto(address, wait_until="networkidle")
        sizes = page.evaluate(SIZES)
    return f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} requests"


def run(folder: Path, rounds: int) -> None:
    with site_and_browser(folder) as (site, browser), new_phone(browser, site) as owner:
        shared = {team: ready_made(owner, team) for team in ("ratlings", "inquisitorial-agents")}
        for team, address in shared.items():
            print(f"{team}, share page: {downloads(browser, owner, address)}")
            print(f"{team}, editor: {downloads(browser, owner, f'{address}/edit')}")

        def median_paint_ms(latency_ms: int) -> float:
            times = [first_paint_ms(browser, shared["ratlings"], latency_ms) for _ in range(rounds)]
            return statistics.median(times)

        paint = median_paint_ms(LATENCY_MS)
        # Extra latency delays the paint once for each round trip that comes before it.
        round_trips = (median_paint_ms(LATENCY_MS + EXTRA_LATENCY_MS) - paint) / EXTRA_LATENCY_MS
        print(f"first paint of a share page: {paint / 1000:.2f} s, {round_trips:.1f} round trips")
