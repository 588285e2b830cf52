"""The matchup's controls and figures agree, or the figures are marked as pending."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import new_roster
from tests.browser.proxy import Fault


def controls_and_figures(page):
    expect(page.locator("main:not(.pending)")).to_be_visible()
    controls = page.locator("#matchup-form").evaluate("form => [...new FormData(form)]")
    return controls, page.locator(".odds, #briefing").all_inner_texts()


def expect_opponent(page, team_name):
    expect(page.get_by_role("link", name=f"{team_name} rules")).to_be_visible()


def assert_equals_reload(page):
    shown = controls_and_figures(page)
    page.reload()
    assert controls_and_figures(page) == shown


def test_the_opponent_is_a_team_or_a_link_and_never_both(phone):
    theirs = new_roster(phone, "kommandos")
    phone.goto(new_roster(phone, "ratlings") + "/matchup")
    team, link = phone.get_by_label("Opposing team"), phone.get_by_label("share link")
    team.select_option("legionaries")
    expect_opponent(phone, "Legionaries")
    phone.locator("#mine-fold summary").click()
    phone.locator("#mine-switches [type=checkbox]").first.click()
    link.fill(theirs)
    expect_opponent(phone, "Kommandos")
    expect(team.locator(":checked")).to_have_text("The roster at that link")
    assert_equals_reload(phone)
    team.select_option("legionaries")
    expect_opponent(phone, "Legionaries")
    expect(link).to_have_value("")
    assert_equals_reload(phone)


@pytest.mark.parametrize("fault", [Fault.NO_CONNECTION, Fault.LOGIN_PAGE, Fault.FOREIGN_404])
def test_figures_are_pending_until_muster_answers(phone, proxy, fault):
    phone.goto(new_roster(phone, "ratlings") + "/matchup?against=legionaries")
    _, in_the_open = controls_and_figures(phone)
    proxy.fail(fault)
    phone.get_by_label("Target in cover").check()
    expect(phone.locator("#notice")).to_contain_text("No signal")
    expect(phone.locator(".pending .odds.derived")).to_have_count(1)
    proxy.mend()
    assert controls_and_figures(phone)[1] != in_the_open
    expect(phone.locator("#notice")).to_be_hidden()
    expect(phone.get_by_label("Target in cover")).to_be_checked()
    assert_equals_reload(phone)


def test_no_figure_stands_under_another_teams_name(phone, proxy):
    phone.goto(new_roster(phone, "ratlings") + "/matchup?against=legionaries")
    controls_and_figures(phone)
    proxy.fail(Fault.NO_CONNECTION)
    phone.get_by_label("Opposing team").select_option("kommandos")
    expect(phone.locator("#notice")).to_contain_text("No signal")
    expect(phone.locator("[data-chart]:visible")).to_have_count(0)
    proxy.mend()
    expect_opponent(phone, "Kommandos")
    phone.get_by_role("link", name="Kommandos rules").click()
    phone.wait_for_url("**/teams/kommandos*")
    phone.go_back()
    expect_opponent(phone, "Kommandos")
    expect(phone.get_by_label("Opposing team")).to_have_value("kommandos")


def test_a_fight_follows_its_wounds_or_shows_no_figures(phone, proxy):
    phone.goto(new_roster(phone, "ratlings") + "/matchup?against=kommandos&table=my-charges")
    phone.locator(".odds [data-chart]").first.click()
    figures = phone.locator("#fight-figures")
    phone.get_by_label("Their wounds").select_option("2")
    expect(figures).to_contain_text("Theirs has 2 wounds, injured")
    proxy.fail(Fault.NO_CONNECTION)
    phone.get_by_label("My assists").select_option("1")
    expect(figures).to_contain_text("No signal")
    expect(figures).not_to_contain_text("%")
    proxy.mend()
    figures.get_by_role("button", name="Try again").click()
    expect(figures).to_contain_text("1 assist. Theirs has 2 wounds")


def test_a_long_list_of_answers_is_folded_and_stays_open_when_an_option_changes(phone):
    phone.goto(new_roster(phone, "ratlings") + "/matchup?against=ratlings")
    answers = phone.locator(".answers .action-tile:visible")
    expect(answers).to_have_count(9)
    phone.get_by_text("Best answers to the other 5").click()
    expect(answers).to_have_count(14)
    phone.get_by_text("Target in cover").click()
    expect(answers.last).to_have_attribute("href", re.compile("cover=True"))
    expect(answers).to_have_count(14)
