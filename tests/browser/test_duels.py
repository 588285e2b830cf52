"""The calculator, and the odds in a game."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import new_roster
from tests.browser.proxy import Fault


def test_the_calculators_address_holds_what_it_shows(phone):
    phone.goto("/odds")
    phone.get_by_label("Their team").select_option("plague-marines")
    expect(phone.locator("#their-state")).to_contain_text("15 of 15 wounds")
    phone.locator("#their_wounds").select_option("4")
    expect(phone.locator("#their-state")).to_contain_text("4 of 15 wounds")
    expect(phone).to_have_url(re.compile("their_wounds=4"))
    figures = phone.locator("#duel-figures").text_content()
    phone.get_by_role("link", name="Glossary").click()
    phone.wait_for_url("**/glossary")
    phone.go_back()
    expect(phone.locator("#duel-figures")).to_have_text(figures)
    phone.reload()
    expect(phone.locator("#duel-figures")).to_have_text(figures)
    expect(phone.locator("#their_wounds")).to_have_value("4")


def test_ticking_a_switch_unticks_its_alternative(phone):
    phone.goto("/odds?my_team=death-korps&my_on=guardsmen-orders-take-aim")
    phone.locator("#my-fold summary").click()
    phone.get_by_role("checkbox", name="Dig In!").check()
    expect(phone.locator("#my-state")).to_contain_text("Dig In!")
    expect(phone.locator("#my-state")).not_to_contain_text("Take Aim!")


def test_a_games_odds_are_hidden_with_no_signal(phone, proxy):
    phone.goto(new_roster(phone, "ratlings") + "/play")
    phone.get_by_role("button", name="Start").click()
    phone.locator("#team [data-odds]").click()
    expect(phone.locator("#duel-figures")).to_be_visible()
    proxy.fail(Fault.NO_CONNECTION)
    phone.get_by_label("Their team").select_option("plague-marines")
    expect(phone.locator("#game-odds-status")).to_contain_text("No signal")
    expect(phone.locator("#duel-figures")).to_be_hidden()
    proxy.mend()
    phone.get_by_role("button", name="Try again").click()
    expect(phone.locator("#their-state")).to_contain_text("15 of 15 wounds")
    expect(phone.locator("#duel-figures")).to_be_visible()
