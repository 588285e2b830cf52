"""Chromium as a slow phone on a slow signal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from tests.browser.chromium import PHONE, chromium
from tests.server import serving

# The "Slow 4G" and "mid-tier mobile" presets of Chromium's developer tools.
LATENCY_MS = 562
BYTES_A_SECOND = {"downloadThroughput": 180_000, "uploadThroughput": 84_375}
CPU_SLOWDOWN = 4


@contextmanager
def site_and_browser(folder: Path) -> Iterator[tuple[str, Browser]]:
    with (
        serving(f"sqlite:///{folder}/muster.db", MUSTER_RATE_LIMIT="off") as site,
        chromium() as browser,
    ):
        yield site.url, browser


def new_phone(browser: Browser, site: str) -> Page:
    """A device with nothing cached. A service worker would get round the slow signal."""
    return browser.new_page(
        base_url=site, viewport=PHONE, has_touch=True, is_mobile=True, service_workers="block"
    )


def slow_down(page: Page, latency_ms: int = LATENCY_MS) -> None:
    tools = page.context.new_cdp_session(page)
    signal = {"offline": False, "latency": latency_ms, **BYTES_A_SECOND}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", signal)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def ready_made(owner: Page, team: str) -> str:
    """Makes a roster, and gives the address of its share page."""
    editor = owner.request.post("/rosters", form={"team": team, "start": "ready-made"})
    return editor.url.removesuffix("/edit")
