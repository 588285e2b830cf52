from playwright.sync_api import expect

from tests.browser.helpers import assert_equals_reload
from tests.browser.proxy import Fault
from tests.browser.test_playing import SQUAD, Table, expect_pressed
from tests.factories import document


def test_a_mission_is_scored_with_no_signal_and_the_end_asks_for_the_primary_op(phone, site, proxy):
    table = Table(phone, site, document(SQUAD))
    table.tab("score")
    table.choose(table["pick-crit-op"], "Secure")
    expect(table["score-crit-1-1"]).to_have_count(0)
    proxy.fail(Fault.NO_CONNECTION)
    table.next_turning_point()

    phone.get_by_role("button", name="Next TP").press("Enter")
    table["next-crit-2-2"].press("Enter")
    table["next-card-3-mine"].press("Enter")
    table["next"].get_by_role("button", name="I do").press("Enter")
    expect_pressed(table["score-crit-2-2"])
    override = phone.get_by_role("button", name="More than the cap: Crit op in turning point 3")
    table.choose(override, "3")
    table.next_turning_point()
    table.choose(phone.get_by_role("button", name="End", exact=True), "End: crit op")

    proxy.mend()
    assert table.stored()["score"] == {"crit": 5, "tac": 0, "kill": 0, "primary": 3, "total": 8}
    expect_pressed(table["score-card-3-mine"])
    assert_equals_reload(phone)
