"""The editor on a bad signal: each tap applies once, as meant, and the page never lies."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    assert_equals_reload,
    centre,
    double_tap,
    saved,
    start_ready_made,
    stop_clock,
    tap_at,
)
from tests.browser.proxy import Fault


@pytest.fixture
def editor(phone):
    return start_ready_made(phone)


@pytest.fixture
def stored(editor, site):
    address = site + editor.evaluate("location.pathname").replace("/edit", "/roster.json")
    request = editor.context.request
    return lambda: request.get(address).json()


def types(roster):
    return [recruit["type"] for recruit in roster["operatives"]]


def opened_card(page, kind):
    card = page.locator(".editable", has=page.locator("h3", has_text=kind)).first
    card.locator("summary").tap()
    return page.locator(f"#{card.get_attribute('id')}")


def write(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).blur()


def test_taps_show_before_any_answer_and_the_verdict_waits(editor, proxy, stored):
    proxy.fail(Fault.HANG)
    editor.get_by_role("button", name="Battle rifle").tap()
    expect(editor.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()
    expect(editor.locator("#verdict .badge")).to_have_text("Pending")
    editor.locator(".tab-add").tap()
    editor.locator("#less-bomber").tap()
    editor.locator("#add-sniper").tap()
    expect(editor.locator("#add-bomber .count")).to_be_hidden()
    editor.locator("#undo").tap()
    editor.locator("#undo").tap()
    expect(editor.locator("#add-bomber .count")).to_have_text("1")
    proxy.mend()
    assert_equals_reload(editor)
    expect(editor.locator("#verdict .badge")).to_have_text("Legal")
    assert "battle-rifle" in stored()["operatives"][0]["weapons"]
    assert "bomber" in types(stored())


@pytest.mark.parametrize("fault", Fault, ids=lambda fault: fault.name)
def test_no_fault_loses_a_tap_or_doubles_it(editor, proxy, stored, fault):
    ogryns = types(stored()).count("ogryn")
    proxy.fail(fault)
    editor.locator(".tab-add").tap()
    editor.locator("#less-ogryn").tap()
    write(editor, "Roster name", "Through it all")
    expect(editor.locator("#notice")).to_contain_text("2 waiting")
    expect(editor.get_by_label("Roster name")).to_have_value("Through it all")
    proxy.mend()
    assert_equals_reload(editor)
    expect(editor.locator("#notice")).to_be_hidden()
    assert (stored()["name"], types(stored()).count("ogryn")) == ("Through it all", ogryns - 1)


def test_edits_survive_a_closed_tab_and_any_page_sends_them(editor, proxy, stored):
    proxy.fail(Fault.NO_CONNECTION, writes=100)
    editor.get_by_role("button", name="Battle rifle").tap()
    editor.get_by_label("Notes").fill("Half typed")
    context, address = editor.context, editor.url
    editor.goto("about:blank")
    editor.close()
    again = context.new_page()
    again.goto(address)
    expect(again.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()
    expect(again.get_by_label("Notes")).to_have_value("Half typed")
    expect(again.locator("#verdict .badge")).to_have_text("Pending")
    again.goto("/")
    expect(again.locator(".rosters .badge")).to_have_text("Pending")
    proxy.mend()
    expect(again.locator(".rosters .badge")).to_have_text("Legal")
    assert stored()["notes"] == "Half typed"


@pytest.mark.parametrize("delay", [0, 0.5])
@pytest.mark.parametrize("viewport", [(390, 844), (1280, 800)], ids=["phone", "laptop"])
def test_a_moved_card_stays_under_its_button(editor, proxy, stored, delay, viewport):
    editor.set_viewport_size({"width": viewport[0], "height": viewport[1]})
    before, proxy.delay = stored()["operatives"], delay
    card = opened_card(editor, "Fixer")
    stop_clock(editor)
    double_tap(card.get_by_role("button", name="Move down"))
    saved(editor)
    assert stored()["operatives"] == [*before[1:3], before[0], *before[3:]]
    editor.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    double_tap(card.get_by_role("button", name="Move up"))
    assert_equals_reload(editor)
    assert stored()["operatives"] == before


@pytest.mark.parametrize("delay", [0, 0.5])
def test_a_double_tap_on_remove_removes_one_and_offers_undo(editor, proxy, stored, delay):
    before, proxy.delay = stored(), delay
    stop_clock(editor)
    double_tap(opened_card(editor, "Raider").get_by_role("button", name="Remove"))
    saved(editor)
    assert types(stored()) == [kind for kind in types(before) if kind != "raider"]
    expect(editor.locator(".removed")).to_contain_text("Removed Raider")
    editor.locator(".removed").get_by_role("button", name="Undo").tap()
    assert_equals_reload(editor)
    assert stored() == before


def test_a_double_tap_on_the_minus_adds_nobody(editor, stored):
    editor.locator(".tab-add").tap()
    double_tap(editor.locator("#less-bullgryn"))
    assert_equals_reload(editor)
    assert "bullgryn" not in types(stored())


def test_quick_taps_all_count(phone, proxy):
    phone.goto("/")
    phone.get_by_role("button", name="Pick my own").first.tap()
    proxy.delay = 0.2
    tap_at(phone, *centre(phone.locator("#add-sniper")), times=5)
    assert_equals_reload(phone)
    expect(phone.locator("#add-sniper .count")).to_have_text("5")


def test_the_taps_that_close_a_dialog_do_nothing_else(editor, stored):
    before = stored()
    editor.locator(".tab-kit").tap()
    editor.get_by_role("button", name="Rules of Mines").tap()
    expect(editor.get_by_role("dialog")).to_contain_text("marker")
    behind = editor.locator("#kit .tick").evaluate_all(
        "ticks => ticks.map((tick) => tick.getBoundingClientRect().top).find((top) => top > 110)"
    )
    tap_at(editor, 100, behind + 20)
    expect(editor.get_by_role("dialog")).to_have_count(0)
    saved(editor)
    assert stored() == before


def test_the_swap_list_swaps_only_when_asked(editor, stored):
    card = opened_card(editor, "Raider")
    card.get_by_label("Swap for").focus()
    editor.keyboard.press("ArrowDown")
    expect(card.get_by_label("Swap for")).to_be_focused()
    assert "raider" in types(stored())
    card.get_by_label("Swap for").select_option("Sniper")
    card.get_by_role("button", name="Swap").tap()
    assert_equals_reload(editor)
    expect(card.locator("h3")).to_have_text("Sniper")


def test_undo_in_a_stale_tab_leaves_the_other_tabs_change(editor, stored, site):
    opened_card(editor, "Ogryn").get_by_role("button", name="Move down").tap()
    saved(editor)
    other = editor.context.new_page()
    other.goto(site + editor.evaluate("location.pathname"))  # Another port has another outbox.
    opened_card(other, "Raider").get_by_role("button", name="Remove").tap()
    saved(other)
    editor.get_by_role("button", name="Undo move Ogryn").tap()
    expect(editor.locator("#notice")).to_contain_text("another tab")
    assert_equals_reload(editor)
    assert "raider" not in types(stored())


def test_a_second_tab_follows_the_first(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    other.get_by_role("button", name="Battle rifle").tap()
    expect(editor.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()
    assert_equals_reload(editor)


def test_a_name_typed_just_before_leaving_is_saved(editor, proxy):
    proxy.delay = 0.3
    editor.get_by_label("Roster name").fill("Second Breakfast")
    editor.get_by_role("link", name="Share").tap()
    expect(editor.locator("h1")).to_have_text("Share Second Breakfast")
    editor.go_back()
    expect(editor.get_by_label("Roster name")).to_have_value("Second Breakfast")


def test_a_form_never_overtakes_the_edits_before_it(editor, proxy):
    proxy.delay = 0.5
    write(editor, "Roster name", "First")
    write(editor, "Roster name", "Last")
    editor.get_by_role("button", name="More", exact=True).tap()
    editor.get_by_role("button", name="Duplicate").tap()
    expect(editor.get_by_label("Roster name")).to_have_value("Last (copy)")


def test_moving_by_keyboard_keeps_the_focus(editor):
    card = opened_card(editor, "Spotter")
    card.get_by_role("button", name="Move up").focus()
    editor.keyboard.press("Enter")
    saved(editor)
    expect(editor.locator(".editable h3").nth(7)).to_have_text("Spotter")
    expect(card.get_by_role("button", name="Move up")).to_be_focused()


def test_a_name_past_the_limit_stays_in_its_field(editor):
    write(editor, "Roster name", "x" * 81)
    expect(editor.locator("#notice")).to_contain_text("80 characters")
    editor.get_by_role("button", name="Battle rifle").tap()
    saved(editor)
    expect(editor.get_by_label("Roster name")).to_have_value("x" * 81)
    expect(editor.get_by_label("Roster name")).to_have_attribute("aria-invalid", "true")
    write(editor, "Roster name", "x")
    assert_equals_reload(editor)


def test_notes_changed_twice_with_no_signal_end_as_last_typed(editor, proxy, stored):
    proxy.fail(Fault.NO_CONNECTION)
    for text in ("Žižka 🎯\ngoes right", "Žižka 🎯\ngoes left", "Žižka"):
        write(editor, "Notes", text)
    proxy.mend()
    assert_equals_reload(editor)
    assert stored()["notes"] == "Žižka"


def test_an_answer_that_arrives_amid_typing_loses_no_notes_of_another_tab(
    editor, proxy, site, stored
):
    other = editor.context.new_page()
    other.goto(site + editor.evaluate("location.pathname"))
    write(other, "Notes", "From the laptop")
    saved(other)
    proxy.fail(Fault.HANG)
    editor.get_by_label("Roster name").fill("Renamed")
    editor.get_by_label("Notes").fill("From the phone")
    proxy.mend()
    expect(editor.locator("h1")).to_have_text("Renamed")
    editor.keyboard.type("!")
    editor.get_by_label("Notes").blur()
    assert_equals_reload(editor)
    assert stored()["notes"] == "From the laptop\n\nFrom the phone!"


@pytest.mark.parametrize("team", ["ratlings", "angels-of-death", "warpcoven", "vespid-stingwings"])
def test_after_random_taps_on_a_slow_signal_the_page_equals_a_reload(phone, proxy, team):
    made = phone.request.post("/rosters", form={"team": team, "start": "ready-made"})
    phone.goto(made.url)
    dice, proxy.delay = random.Random(team), 0.05
    press = "(buttons, roll) => buttons[Math.floor(roll * buttons.length)].click()"
    for _ in range(20):
        phone.locator("#undo" if dice.random() < 0.2 else "[data-tap]").evaluate_all(
            press, dice.random()
        )
    assert_equals_reload(phone)
