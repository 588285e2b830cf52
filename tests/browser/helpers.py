"""What a thumb does to a live page, and what must be true afterwards."""

import time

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


def tap_at(page, x, y, times=2, gap=0.12):
    """Taps one spot twice, or `times` times, whatever is there by then. The page needs touch.

    Unlike `locator.tap()`, this neither follows an element nor waits for one.
    """
    next_tap = time.monotonic()
    for _ in range(times):
        time.sleep(max(0, next_tap - time.monotonic()))
        next_tap = time.monotonic() + gap
        page.touchscreen.tap(x, y)


def double_tap(locator):
    """Taps an element, and then the same spot 120 ms later."""
    tap_at(locator.page, *centre(locator))


def saved(page):
    """Waits until none of the page's taps waits and no refresh is due.

    A typed value becomes a tap only when its field changes, so call `blur()` after `fill()`.
    """
    page.locator("html:not(.pending)").wait_for(state="attached")


def assert_equals_reload(page):
    """Once saved, the live region and its fields' values equal those of a fresh load.

    Open sections, the chosen tab and "Removed" rows may differ. Mend the proxy first.
    """
    saved(page)
    with page.context.new_page() as fresh:
        fresh.goto(page.url)
        saved(fresh)
        expected = fresh.evaluate(DESCRIBE_LIVE_REGION)
    assert page.evaluate(DESCRIBE_LIVE_REGION) == expected
