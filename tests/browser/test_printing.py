"""The print page. Chromium stands in for an installed iPhone app, with a pretend share sheet."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import double_tap, new_roster
from tests.browser.proxy import Fault

INSTALLED = "navigator.standalone = true;"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  window.shared = [file.name, file.type, navigator.userActivation.isActive];
};"""


def press(page, name):
    page.get_by_role("button", name=name).press("Enter")


def shared_file(page):
    press(page, "Print, save or send")
    shared = page.evaluate("window.shared")
    press(page, "Close")
    return shared


def test_the_preview_and_the_images_follow_the_options(page):
    page.goto(f"{new_roster(page)}/print")
    page.get_by_text("Poker", exact=True).click()
    expect(page.locator("#preview")).to_have_attribute("src", re.compile("size=poker"))
    page.get_by_text("Compact sheet").click()
    expect(page.get_by_text("Card size")).to_be_hidden()
    page.get_by_text("None", exact=True).click()
    with page.expect_download() as download:
        press(page, "Download as images")
    assert download.value.suggested_filename == "ratlings-kill-team.zip"


def test_an_installed_iphone_app_shares_each_file_and_stays_on_its_page(phone):
    phone.add_init_script(INSTALLED + SHARE_SHEET)
    roster = new_roster(phone)
    heralds = phone.request.post("/heralds").url.removesuffix("/edit")
    for path in (heralds, roster):
        phone.goto(f"{path}/print")
        double_tap(phone.get_by_role("button", name="Open the PDF"))
        name, *rest = shared_file(phone)
        assert (name.endswith(".pdf"), rest) == (True, ["application/pdf", True])
        assert phone.url.endswith("/print")
    phone.goto(f"{roster}/export")
    phone.get_by_role("link", name="Download JSON").press("Enter")
    assert shared_file(phone) == ["ratlings-kill-team.json", "application/json", True]


def test_an_installed_iphone_app_says_why_there_is_no_file(phone, proxy):
    phone.add_init_script(INSTALLED + SHARE_SHEET)
    roster = new_roster(phone)
    phone.goto(f"{roster}/print")
    proxy.fail(Fault.LOGIN_PAGE)
    press(phone, "Open the PDF")
    expect(phone.locator("#file")).to_contain_text("No signal")
    press(phone, "Close")
    proxy.mend()
    phone.request.post(f"{roster}/delete")
    press(phone, "Open the PDF")
    expect(phone.locator("#file p")).to_have_text(re.compile("^[^<]*roster[^<]*$"))
    expect(phone.get_by_role("button", name="Print, save or send")).to_be_hidden()


def test_with_no_share_sheet_it_says_how_to_come_back(phone):
    phone.add_init_script(INSTALLED + "navigator.canShare = undefined;")
    phone.goto(f"{new_roster(phone)}/print")
    press(phone, "Open the PDF")
    expect(phone.locator("#file")).to_contain_text("swipe from the left edge")
    link = phone.get_by_role("link", name="Open it anyway")
    expect(link).to_have_attribute("href", re.compile(r"/cards\.pdf\?kit=true"))
