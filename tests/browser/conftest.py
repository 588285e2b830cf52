import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, chromium
from tests.browser.proxy import proxying
from tests.server import serving

pytest.register_assert_rewrite("tests.browser.helpers")

collect_ignore = ["test_webkit.py"]  # It runs only on Linux, by `make test-webkit`.

# Playwright waits for an element to be visible, so this makes it wait for the page's scripts too.
HIDDEN_UNTIL_LOADED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { visibility: hidden }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("load", () => setTimeout(() => (sheet.disabled = true)));
}"""

# Playwright taps faster than any thumb, so two of its taps could make a double tap by chance.
# This makes each one a first tap. Only the later taps of `tap_at`, which have a twist, are not.
AIMED_TAPS = """addEventListener("pointerdown", ({ pointerType, twist }) => {
  if (pointerType !== "mouse" && !twist) sessionStorage.removeItem("last tap");
}, { capture: true })"""

expect.set_options(timeout=30_000)  # As long as Playwright waits for actions, for busy machines.


@pytest.fixture(scope="session")
def site(prepared_file, tmp_path_factory):
    database = shutil.copy(prepared_file, tmp_path_factory.mktemp("site"))
    with serving(f"sqlite:///{database}", MUSTER_RATE_LIMIT="off") as process:
        yield process.url


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def device(browser, site):
    """Opens a page on a new device. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def device(**options):
        contexts.append(
            browser.new_context(
                **{"base_url": site, "viewport": PHONE, "service_workers": "block"} | options
            )
        )
        if options.get("java_script_enabled", True):
            contexts[-1].add_init_script(HIDDEN_UNTIL_LOADED)
            contexts[-1].add_init_script(AIMED_TAPS)
        contexts[-1].on("weberror", lambda event: errors.append(event.error))
        contexts[-1].on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return contexts[-1].new_page()

    yield device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(device):
    return device()


@pytest.fixture
def proxy(site):
    """A signal that the test can slow or break. proxy.py says how, and helpers.py has the taps."""
    with proxying(site) as running:
        yield running


@pytest.fixture
def new_phone(proxy, device):
    """Opens a touch device behind the proxy, as in `new_phone(service_workers="allow")`."""
    return partial(device, base_url=proxy.url, has_touch=True)


@pytest.fixture
def phone(new_phone):
    """A blank page on a touch device behind the proxy, with no service worker."""
    return new_phone()


@pytest.fixture
def editor(page):
    """The editor, on the ready-made team."""
    page.goto("/")
    page.get_by_role("button", name="Ready-made team").first.click()
    page.wait_for_url("**/edit")
    return page
