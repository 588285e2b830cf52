"""From set-up to a joined game, on two phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import double_tap
from tests.browser.proxy import Fault
from tests.browser.test_one_time_forms import owned
from tests.browser.test_setup_and_import import open_set_up
from tests.browser.test_two_phones import Player


def test_a_guest_joins_within_two_taps_of_scanning(new_phone):
    host, guest = new_phone(), new_phone()
    open_set_up(host)
    assert host.get_by_label("Their team").first.bounding_box()["width"] > 300
    host.get_by_label("Invite them").check()
    host.get_by_role("button", name="Roll").tap()
    expect(host.get_by_label("Crit op").first).not_to_have_value("")
    expect(host.locator("#start button").last).to_be_in_viewport(ratio=1)
    host.get_by_role("button", name="Start anyway").tap()
    invitation = host.get_by_role("dialog", name="Invite your opponent")
    token = invitation.get_by_label("Invitation link").input_value().rpartition("/")[2]
    expect(invitation).to_be_visible()

    guest.goto(f"/join/{token}")
    join = guest.get_by_role("button", name="Join the game")
    expect(join).to_be_in_viewport(ratio=1)
    for tapped in (guest.get_by_role("radio", name="Wyrmblade"), join):
        tapped.tap()
    expect(guest.locator("#them")).to_contain_text("Fixer")
    expect(invitation).to_be_hidden()
    expect(host.locator("#them")).to_contain_text("Wyrmblade")


def test_a_pasted_link_is_read_at_once_and_survives_a_reload(phone):
    theirs = phone.request.post("/rosters", form={"team": "angels-of-death", "start": "ready-made"})
    open_set_up(phone)
    phone.get_by_label("share link").fill(theirs.url.replace("/edit", ". Good luck!"))
    expect(phone.get_by_role("radio", name="Against elites")).to_be_checked()
    phone.reload()
    expect(phone.locator("#their-list")).to_have_text("Angels of Death, 6 operatives")
    expect(phone.get_by_role("radio", name="Against elites")).to_be_checked()
    phone.get_by_label("share link").fill("")
    expect(phone.get_by_role("radio", name="The roster as it is")).to_be_checked()


@pytest.fixture
def guest(site, page, phone):
    """A first-time visitor on an invitation's page, with a team picked."""
    host = Player(page, site, "ratlings")
    phone.goto(f"/join/{host.call(f'/{host.link}/invite')['invite']}")
    phone.get_by_role("radio", name="Kommandos").tap()
    return phone


def assert_joined_once(guest):
    expect(guest.get_by_role("button", name="Next TP")).to_be_visible()
    assert owned(guest) == 1


def test_a_double_tap_joins_once_and_back_returns_to_the_game(guest):
    double_tap(guest.get_by_role("button", name="Join the game"))
    assert_joined_once(guest)
    assert guest.evaluate("localStorage.joining") is None
    guest.go_back()
    assert_joined_once(guest)


@pytest.mark.parametrize("way_back", ["reload", "link"])
def test_a_guest_whose_answer_is_lost_still_gets_their_game(guest, proxy, way_back):
    invitation = guest.url
    proxy.fail(Fault.LOST_ANSWER, writes=1)
    with guest.expect_event("requestfailed"):
        guest.get_by_role("button", name="Join the game").tap()
    guest.wait_for_function("location.protocol === 'chrome-error:'")
    if way_back == "reload":
        guest.reload()
    else:
        guest = guest.context.new_page()
        guest.goto(invitation)
        guest.get_by_role("button", name="Open my game").tap()
    assert_joined_once(guest)
