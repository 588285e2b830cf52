import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.helpers import new_roster, saved
from tests.browser.proxy import Fault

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
    "/odds",
    "/glossary",
    "/search?q=fixer",
    "/import",
    "/heralds",
    "/device",
    "/device/open",
    "/device/erase",
    "/docs",
    "/nowhere",
]
GAME_PAGES = ["", "?tab=ploys", "?tab=rules", "?tab=score", "/watch", "/odds"]
TOO_WIDE_BY = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def assert_accessible(page):
    expect(page.locator("body")).to_be_visible()
    results = Axe().run(page)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate(TOO_WIDE_BY) == 0, page.url


def new_game(page, roster):
    return page.request.post(f"{roster}/play", form={"tac_op": "Envoy"}).url


@pytest.fixture
def every_page(editor):
    """The addresses of all pages. The editor is left on an illegal roster with a long name."""
    editor.get_by_label("Roster name").fill("W" * 80)
    card = editor.locator(".editable").nth(3)
    card.locator("summary").click()
    card.get_by_label("Swap for").select_option("Bomber")
    card.get_by_role("button", name="Swap", exact=True).click()
    editor.locator(".at-fault").first.wait_for()
    saved(editor)
    roster = editor.url.removesuffix("/edit")
    game = new_game(editor, roster)
    heralds = editor.request.post("/heralds").url
    return [
        *(roster + page for page in ROSTER_PAGES),
        *(game + page for page in GAME_PAGES),
        heralds,
        heralds.removesuffix("/edit"),
        *OTHER_PAGES,
    ]


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_and_nothing_overflows(editor, every_page, width, scheme):
    editor.set_viewport_size({"width": width, "height": 800})
    editor.emulate_media(color_scheme=scheme)
    assert_accessible(editor)
    for address in every_page:
        editor.goto(address)
        assert_accessible(editor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_open_dialogs_are_accessible(device, scheme):
    page = device(color_scheme=scheme)
    roster = new_roster(page)
    for address, button in [(roster, "Shock"), (f"{roster}/edit", "More")]:
        page.goto(address)
        page.get_by_role("button", name=button, exact=True).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)

    page.goto(new_game(page, roster))
    page.locator("#team .glance-name").first.click()
    page.get_by_role("dialog").get_by_role("button", name="What Scarper does").click()
    expect(page.locator("dialog[open]")).to_have_count(2)
    assert_accessible(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_weapon_advice_and_a_games_odds_are_accessible(device, scheme):
    page = device(color_scheme=scheme)
    roster = new_roster(page, "nemesis-claw")
    page.goto(f"{roster}/matchup?against=plague-marines")
    page.locator(".advised summary").first.click()
    assert_accessible(page)
    page.goto(page.request.post(f"{roster}/play").url)
    page.locator("#team [data-odds]").click()
    expect(page.locator("#duel-figures")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_dialogs_of_plans_are_accessible(editor, scheme):
    editor.emulate_media(color_scheme=scheme)
    editor.get_by_role("button", name="New plan").click()
    dialog = editor.get_by_role("dialog")
    dialog.get_by_label("Plan name").fill("Elites")
    dialog.get_by_label("Legionaries").check()
    assert_accessible(editor)
    dialog.get_by_role("button", name="Save plan").click()
    saved(editor)
    assert_accessible(editor)
    editor.get_by_role("button", name="Change Elites").click()
    expect(dialog).to_be_visible()
    assert_accessible(editor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_page_with_a_waiting_tap_is_accessible(phone, proxy, scheme):
    phone.emulate_media(color_scheme=scheme)
    roster = new_roster(phone)
    for address, button in [
        (f"{roster}/edit", "Power maul"),
        (new_game(phone, roster), "Fixer: −1 wound"),
    ]:
        phone.goto(address)
        proxy.fail(Fault.NO_CONNECTION)
        phone.get_by_role("button", name=button).first.tap()
        expect(phone.locator("#notice")).to_contain_text("1 waiting")
        assert_accessible(phone)
        proxy.mend()
        saved(phone)


@pytest.mark.parametrize(
    ("width", "text_size"), [(320, 16), (390, 32)], ids=["320 px", "200% text"]
)
def test_no_page_is_wider_than_the_screen(editor, every_page, width, text_size):
    editor.set_viewport_size({"width": width, "height": 800})
    settings = editor.context.new_cdp_session(editor)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    too_wide = {"the open card": editor.evaluate(TOO_WIDE_BY)}
    for address in every_page:
        editor.goto(address)
        expect(editor.locator("html")).to_have_css("font-size", f"{text_size}px")
        too_wide[address] = editor.evaluate(TOO_WIDE_BY)
    assert {address: pixels for address, pixels in too_wide.items() if pixels} == {}
