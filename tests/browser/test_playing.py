import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_equals_reload, centre, double_tap, saved, tap_at
from tests.browser.proxy import Fault
from tests.browser.test_accessibility import assert_accessible
from tests.factories import document

SQUAD = ["Fixer", "Sniper", "Sniper", "Ogryn", "Bomber"]
KIT = ["Stolen Goods", "Explosive Grenades"]
PLACES_OF_BUTTONS = """() => {
  const places = {};
  for (const button of document.querySelectorAll("#live button[id]:not(.vp-row *)")) {
    const { x, y } = button.getBoundingClientRect();
    const scrolls = button.offsetParent && !button.closest(".topbar");
    places[`${button.id} x`] = x;
    places[`${button.id} y`] = scrolls ? y + scrollY : y;
  }
  return places;
}"""

COUNT_WAKE_LOCKS = """navigator.wakeLock.request = async () => {
  const { dataset } = document.documentElement;
  dataset.locks = Number(dataset.locks ?? 0) + 1;
  window.lock = { release() { this.released = true; dataset.locks -= 1; } };
  return lock;
}"""


class Table:
    """A game on a phone, and what the server has stored of it."""

    def __init__(self, page, site, roster):
        self.page, self.site = page, site
        created = page.request.post(f"{site}/api/rosters", data=roster).json()
        page.context.add_cookies([{"name": "muster_key", "value": created["key"], "url": site}])
        key = {"Authorization": f"Bearer {created['key']}"}
        game = page.request.post(f"{site}/api/games", data={"roster": created["id"]}, headers=key)
        self.link = game.json()["id"]
        page.goto(f"/g/{self.link}")

    def __getitem__(self, id):
        return self.page.locator(f'[id="{id}"]')

    def tap(self, *ids):
        for id in ids:
            self[id].tap()

    def tab(self, name):
        self.page.locator(f".tab-{name}").tap()

    def open(self, operative):
        """By keyboard, like `close`, so that the next tap can't count as a double tap."""
        self[f"open-{operative}"].press("Enter")

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def choose(self, opener, choice):
        choose(self.page, opener, choice)

    def next_turning_point(self, choice="I do"):
        self.choose(self.page.get_by_role("button", name="Next TP"), choice)

    def stored(self):
        saved(self.page)
        return self.page.request.get(f"{self.site}/api/games/{self.link}").json()


def choose(page, opener, choice):
    """By keyboard, as a script is quick enough for two taps to count as a double tap."""
    opener.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name=choice).first.press("Enter")


@pytest.fixture
def table(phone, site):
    return Table(phone, site, document(SQUAD, equipment=KIT))


def expect_pressed(button, pressed=True):
    expect(button).to_have_attribute("aria-pressed", str(pressed).lower())


def expect_text(locator, text):
    expect(locator).to_have_text(text, use_inner_text=True)


def set_up_a_game(page):
    page.goto("/")
    page.get_by_role("button", name="Ready-made team").first.click()
    page.wait_for_url("**/edit")
    page.goto(page.url.replace("/edit", "/play"))


def test_a_whole_game_on_a_slow_signal_with_an_opponent_watching(phone, proxy, device):
    set_up_a_game(phone)
    phone.get_by_role("checkbox", name="Stolen Goods").check()
    expect(phone.locator("#start")).to_contain_text("at most 5")
    phone.get_by_role("checkbox", name="Mines").uncheck()
    phone.get_by_role("radio", name="Envoy").check()
    phone.get_by_role("radio", name="Crit op").check()
    expect(phone.locator("#start")).to_contain_text("Start the game")
    assert_accessible(phone)
    proxy.delay = 0.3
    double_tap(phone.get_by_role("button", name="Start the game"))
    phone.wait_for_url("**/g/*")
    opponent = device()
    opponent.goto(re.search("/g/.*", phone.url)[0] + "/watch")

    phone.get_by_role("button", name="1: lose 1CP").tap()
    choose(phone, phone.locator("#wounds-0"), "3")
    expect(phone.locator("#operative-0 .brief:not([hidden])")).to_contain_text('Move 4"')
    saved(phone)
    assert_accessible(phone)
    phone.locator(".tab-ploys").tap()
    double_tap(phone.locator("#use-ploy-crack-shots"))
    expect(opponent.get_by_role("button", name="Crack Shots", exact=True).first).to_be_visible()
    for choice in ("I do", "They do", "I do"):
        choose(phone, phone.get_by_role("button", name="Next TP"), choice)
    expect(opponent.locator("#turning-point")).to_have_text("TP 4")
    expect(opponent.locator("#count-cp")).to_have_text(phone.locator("#count-cp").text_content())
    assert_accessible(opponent)
    phone.locator(".tab-score").tap()
    double_tap(phone.locator("#score-crit-4-3"))
    double_tap(phone.locator("#kills-more"))
    choose(phone, phone.get_by_role("button", name="End", exact=True), "End the game")
    expect(opponent.locator(".in-force")).to_contain_text("finished on 7VP")
    assert_equals_reload(phone)
    assert_accessible(phone)
    phone.goto("/")
    expect(phone.locator("a[href^='/g/']")).to_have_count(1)


@pytest.mark.parametrize("fault", Fault, ids=lambda fault: fault.name)
def test_each_tap_applies_once_through_a_fault_and_a_reload(table, proxy, fault):
    proxy.fail(fault, writes=1000)
    double_tap(table["wounds-0-less"])
    double_tap(table["cp-more"])
    table.tap("engaged-0")
    table.tab("ploys")
    double_tap(table["use-ploy-crack-shots"])
    table.page.reload()
    assert table["count-cp"].inner_text().split() == ["CP", "4"]
    expect(table["notice"]).to_contain_text("6 waiting")
    proxy.mend()
    stored = table.stored()
    assert (stored["cp"], stored["ploys_in_force"]) == (4, ["crack-shots"])
    assert (stored["operatives"][0]["wounds"], stored["operatives"][0]["order"]) == (5, "engage")
    assert_equals_reload(table.page)


def test_a_rule_ticked_again_after_an_offline_turning_point_is_stored_as_used(table, proxy):
    table.open(0)
    table.tap("use-0:scarper", "card-ready-0")
    table.close()
    saved(table.page)
    proxy.fail(Fault.NO_CONNECTION)
    table.next_turning_point()
    expect_pressed(table["use-0:scarper"], False)
    expect_text(table["ready-0"], "Ready")
    table.open(0)
    table.tap("use-0:scarper")
    proxy.mend()
    stored = table.stored()
    assert (stored["turning_point"], stored["uses_left"]["0:scarper"]) == (2, 0)


def test_their_grade_tapped_to_one_after_two_offline_losses_is_one(table, proxy):
    proxy.fail(Fault.NO_CONNECTION)
    for place in (0, 1):
        table.choose(table[f"wounds-{place}"], "0")
    table.tab("score")
    table.tap("enemy_grade-more")
    proxy.mend()
    assert table.stored()["enemy_kill_grade"] == 1


@pytest.mark.parametrize("delay", [0, 0.3])
def test_nine_taps_on_minus_wound_nobody_else_and_the_next_tap_counts(table, proxy, delay):
    proxy.delay = delay
    tap_at(table.page, *centre(table["wounds-1-less"]), times=9)
    table.tap("engaged-2")
    _fixer, fallen, next_sniper, *_ = table.stored()["operatives"]
    assert (fallen["wounds"], next_sniper["wounds"], next_sniper["order"]) == (0, 6, "engage")


def test_no_tap_moves_a_button(table):
    taps = {
        "team": ["roll-stolen-goods-2", "ready-0", "engaged-0", *["wounds-1-less"] * 6],
        "ploys": ["use-ploy-shifty", "use-ploy-crack-shots", "use-ploy-command-re-roll"],
        "rules": ["use-explosive-grenades"] * 2 + ["unuse-explosive-grenades"] * 2,
        "score": ["tac-op-envoy", "primary-op-kill", "reveal", "kills-more"],
    }
    table["secrets"].evaluate("details => (details.open = true)")
    for tab, ids in taps.items():
        table.tab(tab)
        before = table.page.evaluate(PLACES_OF_BUTTONS)
        for id in ids:
            table.tap(id)
            saved(table.page)
            # A button sinks by a pixel while it is pressed.
            assert table.page.evaluate(PLACES_OF_BUTTONS) == pytest.approx(before, abs=1.5), id
    expect(table["notice"]).to_be_hidden()


def test_an_open_card_stays_live_and_still_with_or_without_a_signal(table, proxy):
    page, card = table.page, table["card-2"]
    apl = card.locator(".apl:visible")
    table.open(2)
    expect(card.get_by_role("heading")).to_have_text("Sniper 2")
    before = table["mine-2-guard"].bounding_box()
    table.tap("card-engaged-2", "mine-2-guard", "mine-2-apl-minus", *["card-wounds-2-less"] * 4)
    expect(apl).to_contain_text("APL 1")
    expect(card.locator(".stat.changed:visible").last).to_contain_text('4"')
    saved(page)
    assert table["mine-2-guard"].bounding_box() == before
    expect(card.locator(".waiting")).to_have_count(0)
    assert_accessible(page)

    proxy.fail(Fault.NO_CONNECTION, writes=1000)
    table.tap("card-engaged-2", "mine-2-apl-minus", "mine-2-apl-plus")
    page.reload()
    expect(table["notice"]).to_contain_text("Sniper 2: +1 APL")
    expect_text(table["open-2"].locator(".held"), "+1 APL")
    table.open(2)
    proxy.mend()
    expect(apl).to_contain_text("APL 3")
    expect_pressed(table["mine-2-guard"], False)
    assert_equals_reload(page)


def test_fourteen_operatives_fit_a_phone_whose_screen_stays_awake(phone, site):
    phone.add_init_script(COUNT_WAKE_LOCKS)
    table = Table(phone, site, document(["Trooper"] * 14, team="death-korps", version="2026-04"))
    last, tabs = table["ready-13"].bounding_box(), phone.locator(".tabs").bounding_box()
    assert last["y"] + last["height"] <= tabs["y"]
    for button in table["operative-13"].get_by_role("button").all():
        size = button.bounding_box()
        assert min(size["width"], size["height"]) >= 44

    locks_held = phone.locator("html")
    expect(locks_held).to_have_attribute("data-locks", "1")
    phone.evaluate("lock.release(); document.dispatchEvent(new Event('visibilitychange'))")
    expect(locks_held).to_have_attribute("data-locks", "1")
    phone.locator("[value*='\"finish\"']").first.evaluate("button => button.click()")
    expect(locks_held).to_have_attribute("data-locks", "0")


def test_the_tap_that_closes_a_dialog_does_nothing_else(table):
    before = table.stored()
    behind = centre(table["ready-0"])
    table["wounds-1"].press("Enter")
    tap_at(table.page, *behind)
    expect(table.page.get_by_role("dialog")).to_be_hidden()
    assert table.stored() == before


@pytest.mark.parametrize(
    ("opener", "fold"),
    [("Next TP", "End the game early"), ("Live link and more", "Delete this game")],
)
def test_a_double_tap_on_a_fold_misses_the_button_inside_it(table, opener, fold):
    before = table.stored()
    table.page.get_by_role("button", name=opener).press("Enter")
    double_tap(table.page.get_by_text(fold))
    expect(table.page.get_by_text(fold)).to_be_visible()
    assert table.stored() == before


def test_with_no_signal_the_page_is_true_or_marked_as_pending(table, proxy):
    page = table.page
    table.choose(table["wounds-0"], "2")
    expect_text(table["wounds-0"], "2 injured")
    proxy.fail(Fault.NO_CONNECTION)
    table.tap("wounds-0-less", "wounds-0-less")
    expect_text(table["wounds-0"], "0 down")
    table.tab("ploys")
    table.tap("use-ploy-shifty", "use-ploy-crack-shots")
    expect_text(page.locator(".ploy-chips"), re.compile(r"^Shifty\s+Crack Shots$"))
    move_and_hit = ("#operative-0 .brief", "#card-0 .stats", "#card-0 td:nth-child(3)")
    by_rules = ("#ready-count", "#vp span", ".cost .derived", "#count-enemy_grade span")
    for selector in (*move_and_hit, *by_rules):
        expect(page.locator(selector).first).to_have_css("text-decoration-style", "dashed")
    for _ in range(3):
        table.next_turning_point("They do")
    expect_text(page.locator(".ploy-chips"), "No strategy ploy in force")
    expect_text(page.locator(".advance"), "End")
    proxy.mend()
    assert (table.stored()["turning_point"], table.stored()["cp"]) == (4, 7)
    expect_text(table["ready-count"], "4 ready")
    expect(table["ready-count"]).to_have_css("text-decoration-line", "none")


def test_a_devotee_that_changes_twice_offline_keeps_its_lost_wounds(phone, site, proxy):
    table = Table(phone, site, document(["Devotee"], team="chaos-cult", version="2026-04"))
    proxy.fail(Fault.NO_CONNECTION)
    table.open(0)
    table.tap("card-wounds-0-less")
    double_tap(table["form-0-1"])
    table.tap("form-0-2", "card-wounds-0-less")
    proxy.mend()
    (torment,) = table.stored()["operatives"]
    assert (torment["type"], torment["wounds"]) == ("Chaos Torment", 11)


def test_undoing_a_waiting_tap_that_is_then_refused_undoes_nothing_else(table, proxy):
    table.tap("cp-less", "cp-less", "cp-less")
    saved(table.page)
    proxy.fail(Fault.NO_CONNECTION)
    table.tab("ploys")
    table.tap("use-ploy-crack-shots", "undo")
    proxy.mend()
    expect(table["notice"]).to_contain_text("you have 0CP")
    assert table.stored()["cp"] == 0


def test_what_was_undone_is_said_once(table):
    table.tap("wounds-0-less", "undo")
    expect(table["notice"]).to_contain_text("Fixer: −1 wound")
    assert table.stored()["operatives"][0]["wounds"] == 7
    table.page.reload()
    expect(table["notice"]).to_be_hidden()


def test_a_rule_with_several_uses_can_be_unticked_all_the_way(table):
    table.tab("rules")
    for button, uses_left in [("use", 1), ("use", 0), ("use", 0), ("unuse", 1), ("unuse", 2)]:
        table.tap(f"{button}-explosive-grenades")
        assert table.stored()["uses_left"]["explosive-grenades"] == uses_left


@pytest.mark.parametrize("offline", [False, True])
def test_after_random_taps_the_page_equals_a_reload(table, proxy, offline):
    if offline:
        proxy.fail(Fault.NO_CONNECTION)
    choices = random.Random(offline)
    buttons = table.page.locator("[data-tap]:not([value*=set_wounds]), .stepper [data-tap]")
    not_the_end = buttons.and_(table.page.locator(":not([value*=finish])"))
    for _ in range(60):
        not_the_end.nth(choices.randrange(not_the_end.count())).evaluate("each => each.click()")
    proxy.mend()
    assert_equals_reload(table.page)


@pytest.mark.parametrize(("width", "text"), [(320, 100), (390, 200), (320, 200)])
def test_the_game_fits_a_narrow_screen_and_large_text(table, width, text):
    page = table.page
    page.set_viewport_size({"width": width, "height": 700})
    page.evaluate("size => (document.documentElement.style.fontSize = `${size}%`)", text)
    page.evaluate(
        "document.querySelectorAll('#live details').forEach((each) => (each.open = true))"
    )
    cut_off = """() => [...document.querySelectorAll("#live :is(button[id], .advance, .stats)")]
      .filter((each) => each.getBoundingClientRect().right > innerWidth)
      .map((each) => each.outerHTML)"""
    for tab in ("team", "them", "ploys", "rules", "score"):
        table.tab(tab)
        assert page.evaluate("document.documentElement.scrollWidth") == width, tab
        assert page.evaluate(cut_off) == [], tab
    table.tab("team")
    table.open(0)
    assert table["card-0"].evaluate("card => card.scrollWidth - card.clientWidth") == 0


def test_ending_early_asks_first_and_the_live_link_says_when_it_is_not_live(table, device):
    page, opponent = table.page, device()
    opponent.goto(f"/g/{table.link}/watch")
    opponent.context.set_offline(True)
    expect(opponent.locator("#notice")).to_contain_text("out of date")
    page.get_by_role("button", name="Next TP").press("Enter")
    expect(page.get_by_role("button", name="End the game")).to_be_hidden()
    page.get_by_text("End the game early").press("Enter")
    page.get_by_role("button", name="End the game").press("Enter")
    page.get_by_text("Result", exact=True).tap()
    expect(table["score"]).to_be_visible()
    opponent.context.set_offline(False)
    expect(opponent.locator(".in-force")).to_contain_text("finished on")
    expect(opponent.locator("#notice")).to_be_hidden()
    page.get_by_role("button", name="Live link and more").press("Enter")
    page.get_by_text("Delete this game").press("Enter")
    page.get_by_role("button", name="Delete it for good").press("Enter")
    expect(opponent.locator("#game")).to_have_count(0)


def test_the_set_up_verdict_is_pending_until_a_failed_check_gets_through(phone, proxy):
    set_up_a_game(phone)
    proxy.fail(Fault.LOGIN_PAGE)
    phone.get_by_role("checkbox", name="Stolen Goods").check()
    expect(phone.locator("#start .badge:visible")).to_have_text("Pending")
    proxy.mend()
    expect(phone.locator("#start")).to_contain_text("at most 5")


def test_a_box_ticked_before_the_scripts_arrive_is_checked_too(editor):
    held = []
    editor.route("**/static/forms.*", lambda route: held.append(route))
    with editor.expect_request("**/static/forms.*"):
        editor.goto(editor.url.replace("/edit", "/play"), wait_until="commit")
    editor.locator("[value=stolen-goods]").evaluate("box => box.click()")
    while not held:
        editor.wait_for_timeout(10)
    held[0].continue_()
    expect(editor.locator("#start")).to_contain_text("at most 5")
