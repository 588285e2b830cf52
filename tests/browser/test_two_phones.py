"""A whole game between two phones, each with a signal of its own."""

from playwright.sync_api import expect

from tests.browser.helpers import assert_equals_reload, double_tap, saved
from tests.browser.proxy import Fault, proxying
from tests.browser.test_accessibility import assert_accessible


class Player:
    """A ready-made team's game. Buttons are pressed by keyboard, so that none is a double tap."""

    def __init__(self, page, site, team, **game):
        self.page, self.site = page, site
        form = {"team": team, "start": "ready-made"}
        made = page.request.post(f"{site}/rosters", form=form, max_redirects=0)
        key = next(each for each in page.context.cookies() if each["name"] == "muster_key")
        self.key = {"Authorization": f"Bearer {key['value']}"}
        roster = made.headers["location"].split("/")[2]
        self.link = self.call("", roster=roster, **game)["id"]

    def call(self, path, **body):
        answer = self.page.request.post(f"{self.site}/api/games{path}", data=body, headers=self.key)
        assert answer.ok, answer.text()
        return answer.json()

    def __getitem__(self, id):
        return self.page.locator(f'[id="{id}"]')

    def tab(self, name):
        self.page.locator(f".tab-{name}").tap()
        expect(self[name]).to_be_visible()

    def press(self, *ids):
        for id in ids:
            expect(self[id]).to_be_visible()
            self[id].press("Enter")

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).first.press("Enter")

    def loses(self, place):
        self.press(f"wounds-{place}")
        self[f"set-wounds-{place}"].get_by_role("button", name="0", exact=True).press("Enter")

    def scorecard(self):
        saved(self.page)
        self.page.get_by_role("link", name="Scorecard").press("Enter")
        self.page.wait_for_url("**/scorecard")
        tables = self.page.locator(".ops").all_text_contents()
        return self.page.locator("h1").text_content(), sorted(tables)


def test_a_whole_game_on_two_phones_ends_in_one_scorecard(site, proxy, phone, new_phone):
    with proxying(site) as bobs_signal:
        ann = Player(phone, site, "ratlings", crit_op="Secure")
        invitation = ann.call(f"/{ann.link}/invite")["invite"]
        ann.page.goto(f"/g/{ann.link}")
        bob = Player(new_phone(base_url=bobs_signal.url), site, "plague-marines", invite=invitation)
        bob.page.goto(f"/g/{bob.link}")
        expect(ann["card-their-0"]).to_contain_text("Champion")

        # Turning point 1. Bob's news leaves Ann's open card, and her focus, as they were.
        ann.tab("them")
        ann.press("open-their-0")
        bob.loses(1)
        bob.press("engaged-0")
        expect(ann["card-engaged-their-0"]).to_have_attribute("aria-pressed", "true")
        expect(ann["card-their-0"]).to_be_visible()
        ann.page.keyboard.press("Escape")
        bob.press("cp-more")
        expect(ann["their-cp"]).to_have_text("CP 4")
        expect(ann["open-their-0"]).to_be_focused()
        expect(bob["vp"]).to_have_text("VP 0–1")
        bob.choose("Next TP", "I do")
        expect(ann["follow"]).to_contain_text("They have initiative")
        assert_accessible(ann.page)
        ann.press("follow")
        double_tap(ann.page.locator(".agreed"))
        saved(ann.page)
        expect(ann["turning-point"]).to_have_text("TP 2")

        # Turning point 2. Bob has no signal, so Ann enters by hand what he is tapping too.
        bobs_signal.fail(Fault.NO_CONNECTION)
        bob.loses(2)
        bob.choose("Next TP")
        bob.press("next-crit-2-2")
        bob.choose("They do")
        ann.tab("score")
        ann["by-hand"].locator("summary").press("Enter")
        ann.press("kills-more", "theirs-crit-2")
        ann["vp-theirs-crit-2"].get_by_role("button", name="2", exact=True).press("Enter")
        saved(ann.page)
        proxy.fail(Fault.LOST_ANSWER, writes=1)
        double_tap(ann["score-crit-2-1"])
        expect(ann["vp"]).to_have_text("VP 3–2")
        bobs_signal.mend()
        expect(bob["vp"]).to_have_text("VP 2–3")
        expect(ann["follow"]).to_contain_text("You have initiative")
        expect(ann["vp"]).to_have_text("VP 3–2")

        # Turning points 3 and 4, which Ann leads.
        ann.press("follow")
        ann.choose("I do", "Next TP")
        ann.press("next-crit-3-2")
        ann.choose("They do")
        expect(bob["follow"]).to_contain_text("TP4. You have initiative")
        bob.press("follow")
        bob.choose("I do")
        ann.choose("End", "End: crit")
        expect(bob["follow"]).to_contain_text("They have ended")
        bob.press("follow")
        bob.choose("End: crit")
        expect(ann.page.locator(".in-force")).to_contain_text("Won 8–3")
        expect(ann["vp"]).to_have_text("VP 8–3")
        assert_equals_reload(ann.page)

        headline, tables = ann.scorecard()
        assert headline == "Ratlings beat Plague Marines 8–3"
        assert bob.scorecard() == (headline, tables)
        assert_accessible(ann.page)
