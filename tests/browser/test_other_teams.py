import pytest
from playwright.sync_api import expect

from tests.factories import team


def start(page, name):
    page.goto("/")
    page.get_by_label("Find a team").fill(name.lower())
    page.locator(".team-entry:visible b", has_text=name).click()
    page.locator(".team-entry[open]").get_by_role("button", name="Pick my own").click()


@pytest.mark.parametrize(
    ("name", "pick"),
    [
        ("Inquisitorial Agents", "kasrkin-gunner"),
        ("Brood Brothers", "psychic-familiar"),
        ("Blooded", "ogryn"),
        ("Warpcoven", "tzaangor-warrior"),
    ],
)
def test_a_hard_team_is_filled_around_one_pick(page, name, pick):
    start(page, name)
    page.locator(f"#add-{pick}").click()
    page.locator("#add").get_by_role("button", name="Fill the rest").click()
    expect(page.locator("#verdict .badge")).to_have_text("Legal")


def test_a_new_card_takes_a_mark_and_can_be_swapped(page):
    start(page, "Legionaries")
    page.locator("#add-warrior").click()
    page.locator(".tab-team").click()
    page.get_by_role("button", name="Slaanesh", exact=True).click()
    expect(page.locator(".stat.changed")).to_contain_text('7"')
    page.locator(".editable summary").click()
    page.get_by_label("Swap for").select_option("Butcher")
    page.get_by_role("button", name="Swap").click()
    expect(page.locator(".editable h3")).to_have_text("Butcher")


def test_undoing_a_move_to_new_rules_brings_back_the_old_texts(page):
    old_text = team().kit["purloined-rations"].text
    page.goto("/teams/ratlings?version=2025-04")
    page.get_by_role("button", name="Ready-made team").click()
    page.get_by_role("link", name="See what changes").click()
    page.get_by_role("button", name="Move to").click()
    expect(page.locator("#kit")).not_to_contain_text(old_text)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#kit")).to_contain_text(old_text)


def test_a_team_is_found_by_its_army(page):
    page.goto("/")
    page.get_by_label("Find a team").fill("night lords")
    expect(page.locator(".team-entry:visible b")).to_have_text(["Nemesis Claw"])
    page.get_by_label("Find a team").fill("intercessor")
    expect(page.locator(".team-entry:visible", has_text="Angels")).to_contain_text("6 operatives")


def test_an_enemy_ploy_is_one_tap_away_anywhere_on_its_teams_page(page):
    page.goto("/teams/kommandos#selection")
    page.get_by_role("link", name="Ploys", exact=True).click()
    expect(page.locator("#ploy-waaagh")).to_be_in_viewport()
    page.get_by_placeholder("Filter by").fill("choppas")
    expect(page.locator("#equipment-choppas")).to_be_visible()
    expect(page.locator("#ploy-waaagh")).to_be_hidden()


def test_a_card_is_read_before_it_is_taken(page):
    start(page, "Legionaries")
    page.get_by_label("Card of Gunner", exact=True).click()
    card = page.locator("#card-gunner")
    expect(card.locator(".builds")).to_contain_text("Meltagun")
    card.get_by_role("button", name="Piercing 2").click()
    page.locator("#w-piercing").get_by_role("button", name="Close").press("Enter")
    expect(card).to_be_visible()
    expect(page.locator(".editable")).to_have_count(0)
