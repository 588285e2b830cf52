"""What a thumb does to a live page, and what must be true afterwards."""

import time
from urllib.parse import urljoin

from playwright.sync_api import Error

# One line for each element and text of the live region, so that a failure gives a readable diff.
DESCRIBE_LIVE_REGION = """() => {
  const lines = [];
  const describe = (node, indent) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim())
      lines.push(indent + node.data.trim().replace(/\\s+/g, " "));
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".removed")) return;
    const isTab = node.matches("[name=tab]");
    const facts = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
    facts.class = [...node.classList].filter((name) => !name.startsWith("htmx-")).sort().join(" ");
    if (node.matches(".fixed-place [data-tap]")) {
      // Fields that are filled in from figures at each tap stay as the page came.
      const filledIn = JSON.parse(node.dataset.tap).sends;
      facts.value = JSON.stringify({ ...JSON.parse(node.value), ...filledIn });
    }
    delete facts.open;
    delete facts["data-htmx-powered"];
    if (isTab) delete facts.checked;
    else if (node.matches("[type=checkbox], [type=radio]")) facts["is checked"] = node.checked;
    else if (node.matches("input, select, textarea")) facts["has value"] = node.value;
    lines.push(`${indent}<${node.localName}> ${JSON.stringify(facts, Object.keys(facts).sort())}`);
    node.childNodes.forEach((child) => describe(child, `${indent} `));
  };
  describe(document.getElementById("live"), "");
  return lines;
}"""


def start_ready_made(page):
    """Opens the editor on the ready-made Ratlings."""
    page.goto("/")
    page.get_by_role("button", name="Ready-made team").first.click()
    page.wait_for_url("**/edit")
    return page


def centre(locator):
    """Scrolls an element to mid-screen, clear of any sticky bar, and gives its (x, y)."""
    locator.wait_for()
    locator.evaluate("element => element.scrollIntoView({ block: 'center', behavior: 'instant' })")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(page, x, y, times=2, gap=0.12, between=None, drift=0, **pointer):
    """Taps one spot twice, or `times` times, whatever is there by then. Each may `drift` down.

    Unlike `locator.tap()`, this neither follows an element nor waits for one. The taps are dated
    `gap` seconds apart, however long the machine or the function `between` takes. They are a pen's,
    because a finger's become long presses on a busy machine, and return before they are handled.
    """
    screen = page.context.new_cdp_session(page)
    pen = {"x": x, "pointerType": "pen", "button": "left", "clickCount": 1}
    started = time.time()
    for count in range(times):
        if count and between:
            between()
        due = started + count * gap
        time.sleep(max(0, due - time.time()))
        # AIMED_TAPS in conftest.py reads the twist.
        tap = pen | {"y": y + count * drift, "timestamp": due, "twist": count} | pointer
        for step in ("mousePressed", "mouseReleased"):
            screen.send("Input.dispatchMouseEvent", tap | {"type": step})


def double_tap(locator, between=None):
    """Taps an element, and then the same spot 120 ms later."""
    tap_at(locator.page, *centre(locator), between=between)


def stop_clock(page):
    """What a page keeps only for a moment stays: a "Removed" row, or a moved card that hovers."""
    page.evaluate("""() => {
      const now = Date.now();
      Date.now = () => now;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...options) { animate.apply(this, options).pause(); };
    }""")


def wait_until(is_true):
    """For what `expect` can't wait for."""
    for _ in range(600):
        if is_true():
            return
        time.sleep(0.05)
    raise AssertionError("It never became true.")


def wait_for_script(place, script, *args):
    """The place is a page or a service worker. Unlike `wait_for_function`, this awaits promises."""

    def is_true():
        try:
            return place.evaluate(script, list(args))
        except Error as error:  # A page may load itself again at any time.
            if "Execution context was destroyed" not in error.message:
                raise

    wait_until(is_true)


def wait_for_copy(page, path, words=""):
    script = "async ([path, words]) => (await (await caches.match(path))?.text())?.includes(words)"
    wait_for_script(page, script, path, words)


def new_roster(page, team="ratlings", **fields):
    """Makes a ready-made roster without opening it, and gives the address of its share page."""
    made = page.request.post("/rosters", form={"team": team, "start": "ready-made"} | fields)
    return made.url.removesuffix("/edit")


def saved(page):
    """Waits until none of the page's taps waits and no refresh is due.

    A typed value becomes a tap only when its field changes, so call `blur()` after `fill()`.
    """
    page.wait_for_function("() => new Promise(requestAnimationFrame)")  # Any tap is handled first.
    page.locator("html:not(.pending)").wait_for(state="attached")


def assert_equals_reload(page, query=""):
    """Once saved, the live region and its fields' values equal those of a fresh load.

    Open sections, the chosen tab and "Removed" rows may differ. Mend the proxy first.
    """
    saved(page)
    with page.context.new_page() as fresh:
        fresh.goto(urljoin(page.url, query))
        saved(fresh)
        expected = fresh.evaluate(DESCRIBE_LIVE_REGION)
    assert page.evaluate(DESCRIBE_LIVE_REGION) == expected
