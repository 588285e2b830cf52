from playwright.sync_api import expect

from tests.browser.test_accessibility import assert_accessible
from tests.browser.test_offline import wait_for_copy
from tests.server import free_port, serving


def tap(page, says):
    page.locator(f'[data-says="{says}"]:visible').first.click()


def wait_until_saved(page):
    """Figures move before the server has answered, but a waiting tap's button is outlined."""
    expect(page.locator(".waits")).to_have_count(0)


def next_turning_point(page, initiative):
    page.get_by_role("button", name="Next TP").click()
    page.get_by_role("button", name="I do" if initiative else "They do").click()


def test_four_turning_points_with_a_spell_offline(device, database_url):
    port = free_port()
    page = device(base_url=f"http://127.0.0.1:{port}", service_workers="allow")
    cp, fixer = page.locator("#count-cp"), page.locator("#f-0")
    with serving(database_url, port=port):
        page.goto("/")
        page.get_by_role("button", name="Ready-made team").first.click()
        page.get_by_role("button", name="More", exact=True).click()
        page.get_by_role("link", name="Play a game").click()
        page.get_by_role("checkbox", name="Stolen Goods").check()
        expect(page.locator("#start")).to_contain_text("at most 5")
        page.get_by_role("checkbox", name="Mines").uncheck()
        page.get_by_role("radio", name="Envoy").check()
        page.get_by_role("radio", name="Crit op").check()
        assert_accessible(page)
        page.get_by_role("button", name="Start the game").click()

        tap(page, "Stolen Goods: 1")
        expect(cp).to_have_text("CP 2")
        fixer.locator(".left").click()
        tap(page, "Fixer: 3 wounds left")
        expect(fixer.locator(".stat.changed")).to_contain_text('4"')
        tap(page, "Fixer: Scarper used")
        tap(page, "Fixer: expended")
        page.locator(".tab-ploys").click()
        tap(page, "Use Crack Shots")
        expect(page.locator(".in-force")).to_contain_text("Crack Shots")
        assert_accessible(page)
        next_turning_point(page, initiative=True)
        expect(page.locator(".in-force")).to_contain_text("No strategy ploy")
        wait_until_saved(page)
        expect(cp).to_have_text("CP 3")
        wait_for_copy(page, page.evaluate("location.pathname"), "Fixer")

    for ploy in ("Shifty", "Shifty", "Larcenous"):
        tap(page, f"Use {ploy}")
    tap(page, "Use Sharpshot")
    tap(page, "Undo")
    page.locator(".tab-team").click()
    tap(page, "Fixer: Engage")
    expect(page.locator("#waiting")).to_contain_text("4 waiting")
    page.reload()
    expect(page.locator("#waiting")).to_contain_text("4 waiting")
    expect(fixer.get_by_role("button", name="Engage")).to_be_visible()
    expect(page.locator("#turning-point")).to_have_text("TP 2")

    with serving(database_url, port=port):
        expect(page.locator("#waiting b")).to_have_count(0)
        expect(cp).to_have_text("CP 1")
        expect(page.locator("#waiting")).to_contain_text("Shifty has already been used")
        page.get_by_role("button", name="OK", exact=True).click()
        opponent = device()
        opponent.goto(page.get_by_label("Live link", exact=True).input_value())
        page.locator(".tab-team").click()
        expect(fixer).to_contain_text("Ready")
        expect(fixer.get_by_role("button", name="Scarper", exact=True)).to_have_attribute(
            "aria-pressed", "false"
        )
        for _ in range(3):
            tap(page, "Fixer: −1 wound")
        expect(fixer.locator(".table-row")).to_be_hidden()
        assert_accessible(page)
        next_turning_point(page, initiative=False)
        next_turning_point(page, initiative=True)
        expect(opponent.locator("#count-cp")).to_have_text("CP 4")
        assert_accessible(opponent)
        page.locator(".tab-score").click()
        for says in ["Crit op +1"] * 3 + ["Kills +1"] * 2:
            tap(page, says)
        assert_accessible(page)
        page.get_by_role("button", name="End", exact=True).click()
        tap(page, "End the game")
        expect(opponent.locator(".in-force")).to_contain_text("Finished on 7VP")
        page.goto("/")
        expect(page.get_by_text("Finished on 7VP")).to_be_visible()


def test_undoing_a_waiting_tap_that_is_then_refused_undoes_nothing_else(editor):
    editor.goto(editor.url.replace("/edit", "/play"))
    editor.get_by_role("button", name="Start the game").click()
    editor.locator(".tab-ploys").click()
    tap(editor, "Use Shifty")
    expect(editor.locator(".in-force")).to_contain_text("Shifty")
    wait_until_saved(editor)
    editor.context.set_offline(True)
    for says in ("Use Shifty", "Undo", "Use Larcenous"):
        tap(editor, says)
    expect(editor.locator("#waiting")).to_contain_text("3 waiting")
    editor.context.set_offline(False)
    expect(editor.locator("#waiting b")).to_have_count(0)
    expect(editor.locator("#count-cp")).to_have_text("CP 1")
    expect(editor.locator(".in-force")).to_contain_text("Shifty")


def test_figures_follow_taps_made_with_no_signal_and_end_as_the_server_has_them(editor):
    editor.goto(editor.url.replace("/edit", "/play"))
    editor.get_by_role("button", name="Start the game").click()
    wounds = editor.locator("#f-0 .left")
    expect(wounds).to_have_text("7 of 7", use_inner_text=True)
    editor.context.set_offline(True)
    for says in ("Fixer: −1 wound", "Undo", "Fixer: +1 wound"):
        tap(editor, says)
    expect(editor.locator("#waiting")).to_contain_text("3 waiting")
    expect(wounds).to_have_text("7 of 7", use_inner_text=True)
    wounds.click()
    for says in ("Fixer: 4 wounds left", "Fixer: −1 wound", "Fixer: expended"):
        tap(editor, says)
    editor.locator(".tab-ploys").click()
    for ploy in ("Shifty", "Shifty", "Command Re-roll", "Command Re-roll", "Larcenous"):
        tap(editor, f"Use {ploy}")
    expect(editor.locator("#count-cp")).to_have_text("CP 0")
    next_turning_point(editor, initiative=False)
    tap(editor, "Use Shifty")
    editor.locator(".tab-team").click()
    for offline in (True, False):
        editor.context.set_offline(offline)
        expect(editor.locator("#waiting b")).to_have_count(int(offline))
        expect(wounds).to_have_text("3 injured", use_inner_text=True)
        expect(editor.locator("#f-0 .ready")).to_be_visible()
        expect(editor.locator("#count-cp")).to_have_text("CP 1")
        expect(editor.locator("#turning-point")).to_have_text("TP 2")


def test_a_rule_with_several_uses_can_be_unticked_all_the_way(editor):
    editor.goto(editor.url.replace("/edit", "/play"))
    editor.get_by_role("checkbox", name="Mines").uncheck()
    editor.get_by_role("checkbox", name="Explosive Grenades").check()
    editor.get_by_role("button", name="Start the game").click()
    editor.locator(".tab-rules").click()
    for says, left in [("used", 1), ("used", 0), ("unused", 1), ("unused", 2)]:
        tap(editor, f"Explosive Grenades {says}")
        expect(editor.locator("#rules .option", has_text="Explosive")).to_contain_text(
            f"{left} left"
        )
    tap(editor, "Undo")
    expect(editor.locator(".undone")).to_have_text("Undone: Explosive Grenades unused")


def test_ending_early_asks_first_and_the_live_link_says_when_it_is_not_live(editor, device):
    editor.goto(editor.url.replace("/edit", "/play"))
    editor.get_by_role("button", name="Start the game").click()
    opponent = device()
    opponent.goto(editor.get_by_label("Live link", exact=True).input_value())
    opponent.context.set_offline(True)
    expect(opponent.locator("#not-live")).to_contain_text("out of date")
    editor.get_by_role("button", name="Next TP").click()
    expect(editor.get_by_role("button", name="End the game")).to_be_hidden()
    editor.get_by_text("End the game early").click()
    tap(editor, "End the game")
    expect(editor.locator("#score")).to_be_visible()
    opponent.context.set_offline(False)
    expect(opponent.locator(".in-force")).to_contain_text("Finished")
    expect(opponent.locator("#not-live")).to_be_hidden()
    editor.get_by_role("button", name="Live link and more").click()
    editor.get_by_text("Delete this game").click()
    editor.get_by_role("button", name="Delete it for good").click()
    expect(opponent.locator("#not-live")).to_contain_text("deleted")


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
