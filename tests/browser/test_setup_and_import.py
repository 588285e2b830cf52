import json

from playwright.sync_api import expect

from tests.browser.helpers import double_tap
from tests.browser.proxy import Fault
from tests.factories import document
from tests.web.test_game_setup import MODELS, PLAN
from tests.web.test_import_page import DOUBTFUL


def open_set_up(page):
    page.goto("/import")
    roster = json.dumps(document(MODELS, plans=[PLAN]))
    editor = page.request.post("/import/save", form={"documents": roster}).url
    page.goto(editor.replace("/edit", "/play"))


def test_a_changed_plan_survives_a_reload_and_back_and_is_in_no_address(phone):
    open_set_up(phone)
    addresses = []
    phone.on("request", lambda request: addresses.append(request.url))
    phone.get_by_role("radio", name="Against elites").check()
    expect(phone.get_by_role("radio", name="Envoy", exact=True)).to_be_checked()
    phone.get_by_role("heading", name="Loadouts").click()
    loadout = phone.locator("[name=loadouts]").first
    loadout.select_option(label="Battle rifle")
    phone.get_by_role("heading", name="Operatives").click()
    phone.get_by_role("checkbox", name="Sniper").check()

    def assert_all_is_kept():
        expect(phone.locator("#fielded summary")).to_contain_text("3 fielded")
        expect(phone.locator("#equipment summary")).to_contain_text("Lucky Round")
        expect(phone.get_by_role("radio", name="Against elites")).to_be_checked()
        expect(phone.get_by_role("radio", name="Envoy", exact=True)).to_be_checked()
        expect(loadout).to_have_value("boss battle-rifle fists")

    assert_all_is_kept()
    phone.reload()
    assert_all_is_kept()
    phone.get_by_role("button", name="Start anyway").click()
    phone.wait_for_url("**/g/*")
    phone.go_back()
    expect(phone.get_by_text("Earlier games (1)")).to_be_visible()
    assert_all_is_kept()
    assert not [address for address in addresses if "envoy" in address or "elites" in address]


def test_a_change_made_with_no_signal_is_pending_until_it_is_checked(phone, proxy):
    open_set_up(phone)
    proxy.fail(Fault.NO_CONNECTION)
    phone.get_by_role("radio", name="Against elites").check()
    expect(phone.locator("#start .unanswered")).to_be_visible()
    proxy.mend()
    expect(phone.locator("#equipment summary")).to_contain_text("Lucky Round")
    expect(phone.locator("#start .answered")).to_have_text("Unfinished")


def test_without_javascript_a_change_is_pending_until_it_is_checked(device):
    page = device(java_script_enabled=False)
    open_set_up(page)
    page.get_by_role("radio", name="Against elites").check()
    expect(page.locator("#start .answered")).to_be_hidden()
    page.get_by_role("button", name="Show this line-up").click()
    expect(page.locator("#equipment summary")).to_contain_text("Lucky Round")
    expect(page.locator("#start .answered")).to_be_visible()


def test_a_list_pasted_after_a_file_and_back_is_the_one_read(page):
    page.goto("/import")
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": b"Ratlings\nFixer"}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("#preview ol")).to_contain_text("Fixer")
    page.go_back()
    page.get_by_label("paste a list").fill("Ratlings\nSniper")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#preview ol li b")).to_have_text(["Sniper"])


def test_an_answer_outlasts_a_lost_signal_and_a_reload_and_is_saved(phone, proxy):
    phone.goto("/import")
    phone.get_by_label("paste a list").fill(DOUBTFUL)
    phone.get_by_role("button", name="Preview").click()
    answer = phone.get_by_role("radio", name="Sniper", exact=True)
    expect(answer).to_be_visible()
    proxy.fail(Fault.NO_CONNECTION)
    answer.check()
    expect(phone.locator("#notice")).to_contain_text("No signal")
    expect(phone.locator("#preview .badge")).to_have_text("Pending")
    proxy.mend()
    expect(phone.locator("#save")).not_to_contain_text("still open")
    phone.reload()
    expect(phone.locator("#save")).not_to_contain_text("still open")
    expect(answer).to_be_checked()
    expect(phone.locator("#preview ol li b")).to_have_text(["Fixer", "Sniper"])
    double_tap(phone.get_by_role("button", name="Save to my rosters"))
    expect(phone.locator("#live")).to_be_visible()
    assert phone.url.endswith("/edit")
    assert len(phone.request.get("/device/rosters.json").json()["rosters"]) == 1
