"""The journeys on a bad signal prove nothing unless the page really meets each fault."""

import pytest

from tests.browser.helpers import wait_until
from tests.browser.proxy import Fault

MAKE_ROSTER = """() => fetch("/rosters", {
  method: "POST",
  body: new URLSearchParams({ team: "ratlings", start: "ready-made" }),
}).then((answer) => [answer.status, answer.headers.has("Muster-Answer")], (error) => error.name)"""


def roster_count(phone, site):
    phone.goto(site)
    links = phone.locator("a[href^='/r/']").evaluate_all("links => links.map((a) => a.pathname)")
    return len({link.split("/")[2] for link in links})


@pytest.mark.parametrize(
    ("fault", "seen", "made"),
    [
        (Fault.LOST_ANSWER, "TypeError", 1),
        (Fault.NO_CONNECTION, "TypeError", 0),
        (Fault.FOREIGN_404, [404, False], 0),
        (Fault.FOREIGN_403, [403, False], 0),
        (Fault.LOGIN_PAGE, [200, False], 0),
    ],
)
def test_the_page_meets_a_fault_once_and_nothing_is_resent(phone, proxy, site, fault, seen, made):
    phone.goto("/")
    assert phone.evaluate(MAKE_ROSTER) == [200, True]
    proxy.fail(fault, writes=1)
    phone.goto("/glossary")
    assert phone.evaluate(MAKE_ROSTER) == seen
    phone.reload()
    assert phone.evaluate(MAKE_ROSTER) == [200, True]
    assert roster_count(phone, site) == 2 + made


def test_a_hung_request_waits_for_the_mend_and_never_reaches_the_site(phone, proxy, site):
    phone.goto("/")
    assert phone.evaluate(MAKE_ROSTER) == [200, True]
    proxy.fail(Fault.HANG, writes=1)
    phone.evaluate(f"void ({MAKE_ROSTER})().then((seen) => (window.seen = seen))")
    wait_until(lambda: proxy.writes() == 2)
    assert phone.evaluate("window.seen") is None
    proxy.mend()
    phone.wait_for_function("() => window.seen === 'TypeError'")
    assert roster_count(phone, site) == 1
