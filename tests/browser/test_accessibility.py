import pytest
from axe_playwright_python.sync_playwright import Axe

ROSTER_PAGES = [
    "",
    "/share",
    "/print",
    "/export",
    "/play",
    "/matchup?against=kommandos",
    "/edit",
    "/edit?tab=add",
    "/edit?tab=ploys",
    "/edit?tab=kit",
]
OTHER_PAGES = [
    "/",
    "/teams/ratlings",
    "/glossary",
    "/import",
    "/heralds",
    "/device",
    "/device/open",
    "/device/erase",
    "/docs",
    "/nowhere",
]


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_and_nothing_overflows(editor, width, scheme):
    editor.set_viewport_size({"width": width, "height": 800})
    editor.emulate_media(color_scheme=scheme)
    editor.get_by_label("Roster name").fill("W" * 80)
    editor.locator(".editable summary").nth(3).click()
    editor.get_by_label("Swap for").nth(3).select_option("bomber")
    editor.locator(".at-fault").first.wait_for()
    assert_accessible(editor)
    roster = editor.url.removesuffix("/edit")
    game = editor.request.post(f"{roster}/play", form={"tac_op": "Envoy"}).url
    heralds = editor.request.post("/heralds").url
    made = [game, f"{game}?tab=score", f"{game}/watch", heralds, heralds.removesuffix("/edit")]
    for path in [*(roster + page for page in ROSTER_PAGES), *made, *OTHER_PAGES]:
        editor.goto(path)
        assert_accessible(editor)
