"""Pages and the editor's bars fit a narrow phone, with large text too."""

import pytest

from tests.browser.helpers import new_roster

SITE_PAGES = ("/", "/glossary", "/teams/ratlings", "/updates", "/updates?team=ratlings")
PAGES = ("", "/share", "/print", "/matchup?against=kommandos", "/version?to=2026-04")
LINKS_OVERLAP = """() => {
  const boxes = [...document.querySelectorAll(".masthead a")].map((link) => {
    const content = new Range();
    content.selectNodeContents(link);
    return content.getBoundingClientRect();
  });
  return boxes.slice(1).some((box, i) => box.left < boxes[i].right && box.top < boxes[i].bottom);
}"""
OUTSIDE_THEIR_TAB = """() => [...document.querySelectorAll(".tabs label > :is(span, .icon)")]
  .filter((part) => {
    const box = part.getBoundingClientRect(), tab = part.parentNode.getBoundingClientRect();
    const right = Math.min(tab.right, innerWidth) + 1;
    return box.top < tab.top || box.bottom > tab.bottom || box.left < tab.left || box.right > right;
  })
  .map((part) => part.parentNode.className)"""
VERDICT_REACHES_SEARCH = """() => {
  const { x, y, width, height } = document.querySelector(".search-link").getBoundingClientRect();
  const there = document.elementsFromPoint(x + width / 2, y + height / 2);
  return there.some((each) => each.closest(".verdict > button"));
}"""


@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (320, 24), (390, 32)])
def test_nothing_overprints_or_is_wider_than_the_screen(device, width, text_size):
    page = device(viewport={"width": width, "height": 640})
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    form = {"team": "ratlings", "version": "2025-04", "start": "ready-made"}
    roster = page.request.post("/rosters", form=form).url.removesuffix("/edit")
    too_wide = []
    for address in (*SITE_PAGES, *(roster + path for path in PAGES)):
        page.goto(address)
        assert not page.evaluate(LINKS_OVERLAP)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            too_wide.append(address)
    assert too_wide == []


@pytest.mark.parametrize("width", [320, 700])
def test_the_editors_bars_hold_their_labels_with_very_large_text(device, width):
    page = device(viewport={"width": width, "height": 640})
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.goto(new_roster(page) + "/edit")
    assert page.locator(".tabs label:visible").count() == 4
    assert page.evaluate(OUTSIDE_THEIR_TAB) == []
    assert not page.evaluate(VERDICT_REACHES_SEARCH)
