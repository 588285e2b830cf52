"""Pages that are read rather than edited fit a narrow phone, with large text too."""

import pytest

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
