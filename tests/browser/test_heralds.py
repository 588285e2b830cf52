from random import Random

import pytest
from playwright.sync_api import expect

from app.heralds.team import HeraldsTeam
from tests.browser.helpers import (
    assert_equals_reload,
    centre,
    double_tap,
    saved,
    stop_clock,
    tap_at,
    wait_for_copy,
)
from tests.browser.proxy import Fault
from tests.browser.test_accessibility import assert_accessible
from tests.heralds.teams import AT_ITS_LIMITS, download_of, team_of

PATROL = team_of(models=4, items=2, transports=2, name_length=9)


def open_editor(page, team=PATROL):
    file = {"name": "all.json", "mimeType": "application/json", "buffer": download_of(team)}
    page.request.post("/import", multipart={"file": file})
    page.goto("/")
    page.get_by_role("link", name=team.title).click()
    page.wait_for_url("**/edit")


def stored_teams(page, site):
    download = page.request.get(f"{site}/device/rosters.json").json()
    return [HeraldsTeam(**team) for team in download["heralds_of_ruin"]]


def ids(parts):
    return [part.id for part in parts]


def unfold(page, *parts):
    for part in parts:
        page.locator(f"#part-{part} summary").first.click()


def enter(place, label, text):
    place.get_by_label(label, exact=True).last.fill(text)
    place.get_by_label(label, exact=True).last.press("Enter")


def test_a_team_is_entered_shared_and_takes_casualties(page, device):
    page.goto("/")
    page.get_by_role("button", name="Start a Heralds of Ruin team").click()
    enter(page, "Ld", "9")
    enter(page, "Points each", "twenty")
    expect(page.get_by_text("Points each takes a whole number from 0 to 9,999")).to_be_visible()
    page.get_by_role("button", name="Add Core").click()
    core = page.get_by_role("group", name="Core model")
    enter(core, "Count", "3")
    enter(core, "Points each", "10")
    expect(page.locator("#verdict")).to_contain_text("30 of 250")
    leader = page.get_by_role("group", name="Team Leader model")
    expect(leader.get_by_label("Points each")).to_have_value("twenty")
    assert_accessible(page)
    enter(leader, "Points each", "20")
    leader.get_by_role("button", name="Add wargear").click()
    enter(leader, "Wargear", "Krak grenades")
    page.get_by_role("button", name="Add a transport").click()
    page.get_by_role("checkbox", name="Tool kit").check()
    expect(page.locator("#verdict")).to_contain_text("55 of 250")
    core.get_by_role("button", name="Remove Core model").click()
    enter(leader, "Ld", "8")
    leader.get_by_label("Role").select_option("special")
    page.get_by_role("checkbox", name="Tool kit").uncheck()
    for _ in range(4):
        page.locator("#undo").click()
    expect(core.locator("summary")).to_contain_text("Core model ×3")
    expect(leader.get_by_label("Ld", exact=True)).to_have_value("9")
    expect(leader.get_by_label("Role")).to_have_value("leader")
    expect(page.get_by_role("checkbox", name="Tool kit")).to_be_checked()
    saved(page)
    page.get_by_role("link", name="View and share").click()
    page.get_by_role("button", name="Share").click()

    friend = device()
    friend.goto(page.locator("dialog:modal").get_by_label("Link", exact=True).input_value())
    expect(friend.locator(".card").first).to_contain_text("One use only")
    expect(friend.locator("#morale")).to_contain_text("Ld 9")
    friend.context.set_offline(True)
    friend.get_by_label("Team Leader model").check()
    friend.get_by_label("Core model #1").check()
    expect(friend.locator("#morale")).to_contain_text("Threshold 1 Alive 2 of 4 Test on Ld 7")
    assert_accessible(friend)
    friend.context.set_offline(False)
    friend.reload()
    expect(friend.locator("#morale")).to_contain_text("Threshold 1 Alive 2 of 4")


def test_undo_shows_and_stores_the_role_from_before(page, site):
    open_editor(page)
    unfold(page, "m0")
    role = page.locator("#role-m0")
    for choice in ("core", "special"):
        role.select_option(choice)
        saved(page)
    page.locator("#undo").click()
    assert_equals_reload(page)
    assert (role.input_value(), stored_teams(page, site)[0].models[0].role) == ("core", "core")


@pytest.mark.parametrize("part", ["m1", "m1w0", "t0"])
@pytest.mark.parametrize("delay", [0, 0.5])
def test_a_double_tap_on_remove_takes_one_and_leaves_a_row_with_undo(
    phone, proxy, site, part, delay
):
    open_editor(phone)
    unfold(phone, "m1")
    stop_clock(phone)
    proxy.delay = delay
    spot = centre(phone.locator(f"#remove-{part}"))
    place = phone.locator(f"#part-{part}").bounding_box()
    parts_before = phone.locator("[data-item]").count()
    parts_within = phone.locator(f"#part-{part} [data-item]").count()
    tap_at(phone, *spot)
    saved(phone)
    row = phone.locator(".removed")
    assert row.bounding_box() == pytest.approx(place, abs=1)
    assert phone.locator("[data-item]").count() == parts_before - parts_within - 1
    row.get_by_role("button", name="Undo").tap()
    assert_equals_reload(phone)
    assert stored_teams(phone, site) == [PATROL]


@pytest.mark.parametrize("button", ["core-models", "wargear-m1", "transports"])
def test_an_add_button_counts_at_once_and_stays_under_the_thumb(phone, proxy, button):
    open_editor(phone)
    unfold(phone, "m1")
    stop_clock(phone)
    add = phone.locator(f"#add-{button}")
    count, spot = int(add.locator("b").inner_text()), centre(add)
    place, parts_before = add.bounding_box(), phone.locator("[data-item]").count()
    tap_at(phone, *spot, times=1)
    saved(phone)
    assert add.bounding_box() == pytest.approx(place, abs=1)
    proxy.fail(Fault.HANG)
    tap_at(phone, *spot, times=1)
    expect(add.locator("b")).to_have_text(str(count + 2))
    proxy.mend()
    assert_equals_reload(phone)
    assert phone.locator("[data-item]").count() == parts_before + 2


@pytest.mark.parametrize(
    "fault", [Fault.HANG, Fault.LOST_ANSWER, Fault.FOREIGN_404, Fault.LOGIN_PAGE]
)
def test_edits_on_a_bad_signal_read_as_pending_and_outlive_their_tab(phone, proxy, site, fault):
    open_editor(phone)
    unfold(phone, "m0", "m2")
    stop_clock(phone)
    address, context = phone.url, phone.context
    proxy.fail(fault)
    phone.get_by_role("button", name="Add Special").tap()
    enter(phone.locator("#part-m0"), "Points each", "30")
    double_tap(phone.locator("#remove-m1"))
    double_tap(phone.locator("#remove-m2w0"))
    expect(phone.locator("#part-m1")).to_be_hidden()
    expect(phone.locator("#verdict")).to_contain_text("Pending")
    expect(phone.locator("#part-m0 .points")).to_have_css("text-decoration-style", "dashed")
    phone.close()

    proxy.mend()
    proxy.delay = 0.2
    later = context.new_page()
    later.goto(address)
    assert_equals_reload(later)
    [team] = stored_teams(later, site)
    assert [model.role for model in team.models] == ["leader", "core", "core", "special"]
    assert (team.models[0].points, ids(team.models[1].wargear)) == (30, ["m2w1"])


def test_double_taps_start_copy_and_replace_the_link_once(phone, proxy, site):
    phone.goto("/heralds")
    proxy.delay = 0.5
    double_tap(phone.get_by_role("button", name="Start a team"))
    phone.get_by_role("link", name="View and share").tap()
    double_tap(phone.get_by_role("button", name="Duplicate"))
    phone.get_by_role("link", name="View and share").tap()
    phone.get_by_role("button", name="Share").click()
    old_address = phone.url
    phone.get_by_text("Sent it to the wrong person?").click()
    double_tap(phone.get_by_role("button", name="Replace the link"))
    expect(phone).not_to_have_url(old_address)
    expect(phone.get_by_role("link", name="Edit")).to_be_visible()
    assert len(stored_teams(phone, site)) == 2


@pytest.mark.parametrize("javascript", [True, False])
def test_a_team_at_its_limits_can_be_edited(device, site, javascript):
    page = device(java_script_enabled=javascript)
    open_editor(page, AT_ITS_LIMITS)
    unfold(page, "m49")
    page.locator("#points-m49w7").fill("12")
    page.locator("#points-m49w7").press("Enter")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo change Points of Frag grenades")
    page.locator("#remove-t11").click()
    expect(page.locator("#undo")).to_have_attribute("title", "Undo remove Transport")
    [team] = stored_teams(page, site)
    assert (team.models[49].wargear[7].points, len(team.transports)) == (12, 11)


def test_casualties_stay_on_the_device_until_they_are_cleared(new_phone, proxy):
    phone = new_phone(service_workers="allow")
    open_editor(phone)
    phone.get_by_role("link", name="View and share").click()
    alive = phone.locator("#alive")
    phone.get_by_label("Trooper 0").check()
    linked = phone.url
    phone.get_by_role("link", name="Edit").click()
    phone.get_by_role("link", name="View and share").click()
    expect(alive).to_have_text("3")
    phone.get_by_label("Trooper 1").check()
    phone.go_back()
    phone.go_back()  # To an address from before the second casualty.
    expect(alive).to_have_text("2")

    phone.wait_for_function("() => navigator.serviceWorker.controller")
    phone.reload()
    wait_for_copy(phone, phone.evaluate("location.pathname"))
    proxy.fail(Fault.NO_CONNECTION)
    phone.get_by_label("Trooper 2").check()
    phone.reload()
    expect(alive).to_have_text("1")
    phone.get_by_role("link", name="Clear for a new game").click()
    expect(alive).to_have_text("4")
    phone.reload()
    expect(alive).to_have_text("4")

    proxy.mend()
    phone.goto(linked)
    expect(phone.get_by_label("Trooper 0")).to_be_checked()
    expect(alive).to_have_text("3")


def test_after_random_taps_and_typing_the_editor_equals_a_reload(page):
    random = Random(3)
    open_editor(page, team_of(models=2, items=1, transports=1))
    kinds = ["[inputmode]", "[name=role]", "[type=checkbox]", ".add", ".square", "#undo"]
    for _ in range(24):
        page.locator("details").evaluate_all("all => all.forEach((fold) => (fold.open = true))")
        controls = page.locator(f"#live {random.choice(kinds)}")
        if not controls.count():
            continue
        control = controls.nth(random.randrange(controls.count()))
        tag = control.evaluate("control => control.localName")
        if tag == "select":
            control.select_option(index=random.randrange(3))
        elif control.get_attribute("inputmode"):
            control.fill(str(random.randint(1, 10)))
            control.blur()
        else:
            control.evaluate("control => control.click()")
        saved(page)
    assert_equals_reload(page)
