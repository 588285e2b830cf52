"""What makes a Heralds team quick to handle with one thumb."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_equals_reload, centre, double_tap, saved, tap_at
from tests.browser.proxy import Fault
from tests.browser.test_heralds import enter, open_editor, stored_teams, unfold
from tests.heralds.teams import team_of


def test_a_model_is_one_line_and_is_marked_when_it_breaks_a_rule(phone):
    open_editor(phone)
    line = phone.locator("#part-m1")
    assert line.bounding_box()["height"] < 64
    expect(line.locator("summary")).to_contain_text("Trooper 1 Core · Frag grenades, Chainsword")
    unfold(phone, "m1")
    line.get_by_label("Role").select_option("leader")
    expect(line.locator(".fault")).to_contain_text("2 Team Leaders")
    expect(line.get_by_label("Name")).to_be_visible()  # The answer leaves it unfolded.
    phone.reload()
    expect(phone.locator("#model-list").get_by_role("img", name="Breaks a rule")).to_have_count(2)
    expect(line.get_by_role("img", name="Breaks a rule")).to_be_visible()


def test_duplicates_are_counted_with_no_signal_and_arrive_after_a_reload(phone, proxy, site):
    open_editor(phone)
    duplicate = phone.locator("#duplicate-m1")
    proxy.fail(Fault.LOST_ANSWER)
    tap_at(phone, *centre(duplicate))
    expect(duplicate.locator("b")).to_have_text("+2")
    expect(duplicate.locator("b")).to_be_visible()
    proxy.mend()
    phone.reload()
    assert_equals_reload(phone)
    expect(duplicate.locator("b")).to_be_hidden()
    [team] = stored_teams(phone, site)
    assert len({model.name for model in team.models}) == len(team.models) == 6


@pytest.mark.parametrize("touch", ["tap", "click"])
def test_typing_replaces_a_figure_but_not_a_name(phone, site, touch):
    open_editor(phone)
    unfold(phone, "m1")
    for field, keys in [("ws", "4"), ("ws", "5"), ("sv", "3++"), ("name", "b"), ("bs", "2")]:
        getattr(phone.locator(f"#{field}-m1"), touch)()
        saved(phone)  # The answer for the field before must leave this one selected.
        phone.keyboard.type(keys)
    phone.keyboard.press("Enter")
    saved(phone)
    model = stored_teams(phone, site)[0].models[1]
    assert (model.ws, model.bs, model.save, model.name) == (5, 2, "3++", "Trooper 1b")


def test_empty_points_are_0_and_a_grenade_pack_can_be_used_again(phone, site):
    open_editor(phone)
    unfold(phone, "m1")
    enter(phone.locator("#part-m1"), "Points each", "")
    enter(phone.locator("#part-m1w1"), "Wargear", "Grenade pack")
    saved(phone)
    phone.locator("#part-m1w1").get_by_label("One use only").uncheck()
    assert_equals_reload(phone)
    expect(phone.locator("#points-m1")).to_have_value("0")
    assert not stored_teams(phone, site)[0].models[1].wargear[1].one_use


def test_a_duplicate_has_its_own_name_and_delete_is_on_the_first_screen(phone, proxy, site):
    open_editor(phone)
    proxy.delay = 0.3
    phone.get_by_role("button", name="More").tap()
    double_tap(phone.get_by_role("button", name="Duplicate", exact=True))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Lost Patrol (copy)")
    phone.get_by_role("link", name="View and share").tap()
    delete = phone.get_by_role("button", name="Delete")
    expect(delete).to_be_in_viewport()
    double_tap(delete)
    expect(phone.get_by_role("link", name="Lost Patrol")).to_have_count(1)
    assert [team.name for team in stored_teams(phone, site)] == ["Lost Patrol"]


def test_the_threshold_stays_on_screen_and_no_tick_moves_with_31_models(phone):
    open_editor(phone, team_of(models=31, items=0, transports=0, name_length=40))
    phone.get_by_role("link", name="View and share").tap()
    phone.get_by_role("link", name="Casualties and rout").tap()
    for box in reversed(phone.locator("[name=down]").all()):
        spot = centre(box)
        tap_at(phone, *spot, times=1)
        expect(box).to_be_checked()
        place = box.bounding_box()
        assert place["y"] + place["height"] / 2 == pytest.approx(spot[1], abs=1)
        expect(phone.locator("#threshold")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#morale")).to_contain_text("Threshold 2 Alive 0 of 31")
