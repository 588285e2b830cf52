"""Building a Heralds team from a faction's list."""

import pytest
from playwright.sync_api import expect

from app.heralds.listed import groups_of
from tests.browser.helpers import (
    assert_equals_reload,
    centre,
    double_tap,
    saved,
    stop_clock,
    tap_at,
)
from tests.browser.proxy import Fault
from tests.browser.test_accessibility import TOO_WIDE_BY, assert_accessible
from tests.browser.test_heralds import enter, open_editor, stored_teams, unfold
from tests.heralds.teams import team_from


def line(page, name):
    return page.get_by_role("group", name=name, exact=True)


def open_drawer(place, name):
    place.locator(".drawer > summary", has=place.page.get_by_text(name, exact=True)).click()


def option(place, name):
    return place.locator("button.tick", has_text=name)


def wargear_of(part):
    return [item.name for item in part.wargear]


@pytest.fixture
def necrons(phone):
    """The editor is open on them."""
    team = team_from("necrons", "lord", "lychguard", "deathmark")
    open_editor(phone, team)
    return team


def test_a_team_is_picked_armed_overridden_and_viewed(phone, proxy, site):
    phone.goto("/")
    phone.get_by_label("Faction", exact=True).select_option("necrons")
    proxy.delay = 0.2
    double_tap(phone.get_by_role("button", name="Start a Heralds of Ruin team"))
    expect(phone.locator("#verdict")).to_contain_text("Unfinished")
    double_tap(phone.locator("#unit-lord"))  # A team has one leader, so this adds one.
    double_tap(phone.locator("#unit-deathmark"))
    expect(phone.locator("#unit-deathmark .count")).to_have_text("2")
    expect(phone.locator("#verdict")).to_contain_text("86 of 250")
    expect(phone.locator(".role-limit", has_text="Core")).to_contain_text("2 of")
    assert_accessible(phone)

    phone.locator(".tab-team").tap()
    lord = line(phone, "Lord")
    lord.locator("summary").tap()
    open_drawer(lord, "Melee Weapons")
    option(lord, "Warscythe").tap()
    expect(option(lord, "Staff of Light")).to_have_attribute("aria-pressed", "false")
    expect(lord.get_by_role("row", name="Warscythe")).to_contain_text("Armourbane")
    open_drawer(lord, "Name and figures")
    enter(lord, "WS", "5")
    enter(lord, "Points each", "45")
    expect(phone.locator("#verdict")).to_contain_text("101 of 250")
    assert_accessible(phone)
    phone.locator("#verdict button").tap()
    expect(phone.locator("dialog:modal")).to_contain_text("Not checked: which wargear")
    phone.get_by_role("button", name="Close").tap()

    phone.get_by_role("link", name="View and share").tap()
    card = phone.locator(".card").first
    expect(card).to_contain_text("WS 5")
    expect(card.get_by_role("row", name="Warscythe")).to_contain_text("+2")
    assert_accessible(phone)
    phone.go_back()
    expect(lord.locator(".points")).to_have_text("65 pts")
    [team] = stored_teams(phone, site)
    assert [model.name for model in team.models] == ["Lord", "Deathmark", "Deathmark 2"]


def test_a_faction_is_chosen_later_and_a_unit_past_its_limit_is_marked(phone):
    phone.goto("/heralds")
    phone.get_by_role("button", name="Start a team").tap()
    phone.get_by_text("Choose a faction", exact=True).tap()
    phone.get_by_label("Faction", exact=True).select_option("necrons")
    phone.locator("#unit-lord").tap()
    expect(phone.locator("#unit-heavy-destroyer")).to_contain_text("At most 1")
    double_tap(phone.locator("#unit-heavy-destroyer"))
    expect(phone.locator("#verdict")).to_contain_text("Not legal")
    phone.reload()
    expect(phone.locator("#unit-heavy-destroyer .count")).to_be_visible()
    phone.locator(".tab-team").tap()
    expect(phone.locator(".at-fault summary b")).to_have_text(
        ["Heavy Destroyer", "Heavy Destroyer 2"]
    )


def test_one_unit_is_unfolded_at_a_time_and_stays_under_the_thumb(phone, necrons):
    lord, _, deathmark = necrons.models
    stop_clock(phone)
    unfold(phone, lord.id)
    open_drawer(line(phone, "Lord"), "Melee Weapons")
    tick = option(phone, "Warscythe")
    spot, place = centre(tick), tick.bounding_box()
    tap_at(phone, *spot, times=1)
    assert_equals_reload(phone, f"?part={lord.id}")
    assert tick.bounding_box() == pytest.approx(place, abs=1)

    unfold(phone, deathmark.id)
    expect(line(phone, "Deathmark").get_by_text("Name and figures")).to_be_in_viewport()
    expect(phone.locator(".line > details[open]")).to_have_count(1)
    expect(tick).to_have_count(0)


@pytest.mark.parametrize("fault", [Fault.NO_CONNECTION, Fault.LOGIN_PAGE])
@pytest.mark.parametrize("units_added", [0, 1])
def test_with_no_signal_a_unit_shows_its_profile_and_its_options_follow(
    phone, proxy, necrons, fault, units_added
):
    proxy.fail(fault)
    for _ in range(units_added):
        phone.locator("#unit-deathmark").evaluate("button => button.click()")
    unfold(phone, necrons.models[0].id)
    lord = line(phone, "Lord")
    expect(lord.get_by_role("row", name="Staff of Light")).to_be_visible()
    expect(lord.get_by_text("needs a signal")).to_be_visible()
    proxy.mend()
    expect(lord.get_by_text("Melee Weapons")).to_be_visible()
    expect(phone.locator(".line")).to_have_count(3 + units_added)


def test_options_ticked_with_no_signal_show_at_once_and_outlive_a_reload(
    phone, proxy, site, necrons
):
    unfold(phone, necrons.models[0].id)
    lord = line(phone, "Lord")
    open_drawer(lord, "Melee Weapons")
    proxy.fail(Fault.LOST_ANSWER)
    double_tap(option(lord, "Voidblade"))
    option(lord, "Warscythe").tap()
    expect(option(lord, "Warscythe")).to_have_attribute("aria-pressed", "true")
    expect(option(lord, "Voidblade")).to_have_attribute("aria-pressed", "false")
    expect(phone.locator("#verdict")).to_contain_text("Pending")
    proxy.mend()
    phone.reload()
    assert_equals_reload(phone)
    assert wargear_of(stored_teams(phone, site)[0].models[0]) == ["Warscythe"]


def test_a_long_list_of_options_comes_a_group_at_a_time(phone, site):
    team = team_from("space-marines", "sergeant")
    [sergeant] = team.models
    open_editor(phone, team)
    unfold(phone, sergeant.id)
    for group in groups_of(sergeant)[:2]:
        open_drawer(line(phone, "Sergeant"), group.name)
        expect(phone.locator(".drawer[open] .price")).to_have_count(len(group.options))
        expect(phone.locator(".price")).to_have_count(len(group.options))
    phone.locator(".drawer[open] [aria-pressed=false]").last.tap()
    assert_equals_reload(phone, f"?part={sergeant.id}&group={group.id}")
    assert group.options[-1].name in wargear_of(stored_teams(phone, site)[0].models[0])


def test_a_squad_is_split_duplicated_and_removed_as_one(phone, site):
    open_editor(phone, team_from("adeptus-arbites", "proctor", "enforcer-squad"))
    stop_clock(phone)
    squads = phone.locator(".squad")
    expect(squads.get_by_role("heading")).to_have_text("Enforcer Squad Core · squad of 5")
    entries = squads.locator(".line").count()
    squads.locator(".line summary").last.tap()
    phone.get_by_role("button", name="Split one off").tap()
    expect(squads.locator(".line")).to_have_count(entries + 1)
    phone.get_by_role("button", name="Duplicate Enforcer Squad").tap()
    expect(squads).to_have_count(2)
    double_tap(squads.first.get_by_role("button", name="Remove Enforcer Squad"))
    saved(phone)
    assert stored_teams(phone, site)[0].size == 6
    phone.locator(".removed").get_by_role("button", name="Undo").tap()
    assert_equals_reload(phone)
    assert stored_teams(phone, site)[0].size == 11


def test_a_special_weapon_goes_to_one_of_a_squad_even_on_a_double_tap(phone, site):
    team = team_from("astra-militarum", "guardsmen-squad")
    open_editor(phone, team)
    unfold(phone, team.models[0].id)
    squad = line(phone, "Guardsman")
    open_drawer(squad, "Special Weapon")
    double_tap(option(squad, "Meltagun"))
    saved(phone)
    expect(option(squad, "Meltagun").locator(".count")).to_have_text("1")
    models = stored_teams(phone, site)[0].models
    armed = [(model.count, "Meltagun" in wargear_of(model)) for model in models]
    assert armed == [(4, False), (1, True)]


@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (390, 32), (1280, 16)])
def test_squads_faults_and_options_fit_the_screen_in_the_dark(device, width, text_size):
    page = device(viewport={"width": width, "height": 800}, color_scheme="dark")
    settings = page.context.new_cdp_session(page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    units = ("proctor", "judge", "enforcer-squad", "arbites-sentinel")
    team = team_from("adeptus-arbites", *units)
    open_editor(page, team)
    editor, weapons = page.url, f"?part={team.models[0].id}&group=weapons"
    for address in (editor + weapons, f"{editor}?tab=add", editor.removesuffix("/edit")):
        page.goto(address)
        page.locator(".drawer").last.evaluate_all("all => all.forEach((it) => (it.open = true))")
        assert page.evaluate(TOO_WIDE_BY) == 0, address
        assert_accessible(page)


def test_a_team_is_built_with_no_javascript(device, site):
    page = device(java_script_enabled=False)
    page.goto("/heralds")
    page.get_by_label("Faction", exact=True).select_option("necrons")
    page.get_by_role("button", name="Start a team").click()
    page.locator("#unit-lord").click()
    expect(page.locator("#unit-lord .count")).to_be_visible()
    page.locator(".tab-team").click()
    page.locator(".line summary").click()
    page.get_by_role("link", name="Options and figures").click()
    open_drawer(line(page, "Lord"), "Melee Weapons")
    option(page, "Warscythe").click()
    expect(option(page, "Warscythe")).to_have_attribute("aria-pressed", "true")
    open_drawer(line(page, "Lord"), "Name and figures")
    enter(page, "WS", "34")
    expect(page.get_by_role("alert")).to_be_visible()
    enter(page, "WS", "6")
    expect(page.locator(".stat").first).to_have_text("WS 6")
    [lord] = stored_teams(page, site)[0].models
    assert (lord.ws, wargear_of(lord)) == (6, ["Warscythe"])


def test_a_dynasty_changes_the_price_of_an_option_on_the_screen(phone):
    team = team_from("rogue-traders", "captain", "house-guard")
    open_editor(phone, team)
    unfold(phone, team.models[0].id)
    captain = line(phone, "Captain")
    open_drawer(captain, "Dynasty")
    option(captain, "Forge-Bonded Dynasty").tap()
    open_drawer(captain, "Armoury")
    expect(option(captain, "Bionics").locator(".price")).to_have_text("+1")
    option(captain, "Bionics").tap()
    expect(phone.locator("#verdict")).to_contain_text("34 of 250")
