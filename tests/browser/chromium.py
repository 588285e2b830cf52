"""The browser of the tests and the benchmarks."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"width": 390, "height": 844}
# The headless shell opens a page four times as fast as the whole browser.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium(keeps_pages=False):
    """A Chromium on PATH, else Playwright's own. With neither, this fails.

    `keeps_pages` turns the back-forward cache on, which takes the whole browser.
    """
    on_path = map(shutil.which, reversed(PROGRAMS) if keeps_pages else PROGRAMS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, on_path), None),
            ignore_default_args=["--disable-back-forward-cache"] if keeps_pages else [],
        )
