"""A collection and its plans, on a bad signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_equals_reload, centre, saved, start_ready_made, tap_at
from tests.browser.proxy import Fault


@pytest.fixture
def editor(phone):
    return start_ready_made(phone)


def save_plan(page, name, *against):
    page.get_by_role("button", name="New plan").tap()
    dialog = page.locator("#new-plan")
    dialog.get_by_label("Plan name").fill(name)
    for team in against:
        dialog.get_by_label(team).check()
    dialog.get_by_role("button", name="Save plan").tap()


def test_plans_are_saved_switched_and_renamed_with_no_signal(editor, proxy):
    proxy.fail(Fault.LOST_ANSWER, writes=1)
    save_plan(editor, "Elites", "Angels of Death", "Legionaries")
    editor.get_by_role("button", name="Battle rifle").tap()
    save_plan(editor, "Hordes")
    saved(editor)
    switches = editor.locator("#plans [data-figure=plan]")
    expect(switches).to_have_text(["Elites Legal", "Hordes Legal · in use"])

    proxy.fail(Fault.HANG)
    editor.get_by_role("button", name="Change Elites").tap()
    dialog = editor.get_by_role("dialog")
    expect(dialog.get_by_label("Legionaries", exact=True)).to_be_checked()
    dialog.get_by_label("Plan name").fill("Marines")
    dialog.get_by_role("button", name="Close").tap()
    switches.first.tap()
    expect(switches.first).to_have_attribute("aria-pressed", "true")
    expect(editor.locator("#verdict .badge")).to_have_text("Pending")
    proxy.mend()
    assert_equals_reload(editor)
    expect(switches).to_have_text(["Marines Legal · in use", "Hordes Legal"])
    editor.locator("#undo").tap()
    expect(editor.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()


def test_a_double_tap_adds_one_model_where_its_row_said(editor, proxy):
    editor.locator(".tab-add").tap()
    bomber = editor.locator("#add-bomber")
    expect(bomber.get_by_text("To bench")).to_be_visible()
    proxy.fail(Fault.HANG)
    editor.locator("#less-bomber").tap()
    expect(bomber.get_by_text("To bench")).to_be_hidden()
    proxy.mend()
    saved(editor)

    bomber.tap()  # It takes the last place, and its row then offers the bench.
    saved(editor)
    proxy.fail(Fault.HANG)
    tap_at(editor, *centre(bomber))
    expect(bomber.locator(".count")).to_have_text("2")
    proxy.mend()
    assert_equals_reload(editor)
    expect(bomber.locator("b small")).to_have_text("1 benched")
    expect(editor.locator("#verdict .badge")).to_have_text("Legal")


def test_play_print_and_matchup_are_in_sight_on_the_smallest_phone(editor):
    editor.set_viewport_size({"width": 320, "height": 568})
    for name in ("Play", "Print", "Matchup"):
        expect(editor.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)
    assert editor.locator(".editable").first.bounding_box()["y"] < 160
