"""The matchup's controls and figures agree, or the figures are marked as pending."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import new_roster
from tests.browser.proxy import Fault


def controls_and_figures(page):
    expect(page.locator("main:not(.pending)")).to_be_visible()
    controls = page.locator("#matchup form").evaluate("form => [...new FormData(form)]")
    return controls, page.locator(".odds").all_inner_texts()


def assert_equals_reload(page):
    shown = controls_and_figures(page)
    page.reload()
    assert controls_and_figures(page) == shown


def test_the_opponent_is_a_team_or_a_link_and_never_both(phone):
    theirs = new_roster(phone, "kommandos")
    phone.goto(new_roster(phone, "ratlings") + "/matchup")
    team, link = phone.get_by_label("Opposing team"), phone.get_by_label("share link")
    team.select_option("legionaries")
    expect(phone.get_by_role("heading", name="Legionaries shooting")).to_be_visible()
    phone.locator("#mine-switches [type=checkbox]").first.click()
    link.fill(theirs)
    expect(phone.get_by_role("heading", name="Kommandos kill team shooting")).to_be_visible()
    expect(team.locator(":checked")).to_have_text("The roster at that link")
    assert_equals_reload(phone)
    team.select_option("legionaries")
    expect(phone.get_by_role("heading", name="Legionaries shooting")).to_be_visible()
    expect(link).to_have_value("")
    assert_equals_reload(phone)


@pytest.mark.parametrize("fault", [Fault.NO_CONNECTION, Fault.LOGIN_PAGE, Fault.FOREIGN_404])
def test_figures_are_pending_until_muster_answers(phone, proxy, fault):
    phone.goto(new_roster(phone, "ratlings") + "/matchup?against=legionaries")
    _, in_the_open = controls_and_figures(phone)
    proxy.fail(fault)
    phone.get_by_label("Target in cover").check()
    expect(phone.locator("#notice")).to_contain_text("No signal")
    expect(phone.locator(".pending .odds.derived")).to_have_count(2)
    proxy.mend()
    assert controls_and_figures(phone)[1] != in_the_open
    expect(phone.locator("#notice")).to_be_hidden()
    expect(phone.get_by_label("Target in cover")).to_be_checked()
    assert_equals_reload(phone)
