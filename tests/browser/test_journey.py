import io
import re

import pdfplumber
from playwright.sync_api import expect


def test_a_hand_picked_team_takes_few_taps_and_is_shared_and_copied(device):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    picks = "bullgryn bullgryn big-shot bomber hardbit raider sneak sniper sniper spotter"
    kit = ["Lucky Round", "Improvised Armour", "Mines", "Ladders"]
    taps = [
        page.get_by_role("button", name="Pick my own").first,
        *(page.locator(f"#add-{name}") for name in picks.split()),
        page.locator(".tab-ploys"),
        page.locator("#ploys").get_by_role("button", name="Crack Shots"),
        page.locator(".tab-kit"),
        *(page.locator("#kit").get_by_role("button", name=name, exact=True) for name in kit),
        page.locator(".tab-team"),
        page.get_by_role("button", name="Power maul").first,
        page.get_by_role("button", name="Slabshield").first,
    ]
    assert len(taps) <= 22
    page.goto("/")
    for target in taps:
        target.click()
    expect(page.locator(".stat.changed")).to_contain_text("3+")
    expect(page.locator("#verdict")).to_contain_text("Ready for battle")
    expect(page.locator(".tab-kit")).to_contain_text("4/5")

    page.get_by_role("link", name="Share").click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    friend = device()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator(".card")).to_have_count(11)
    friend.get_by_role("button", name="Shock").click()
    expect(friend.locator("#w-shock")).to_be_visible()
    friend.keyboard.press("Escape")
    friend.get_by_role("button", name="Copy to my rosters").click()
    expect(friend.locator("#verdict")).to_contain_text("Legal")


def test_printing_keeps_cards_whole_and_drops_navigation(editor):
    editor.goto(editor.url.removesuffix("/edit"))
    expect(editor.locator(".card").first).to_be_visible()
    with pdfplumber.open(io.BytesIO(editor.pdf())) as pdf:
        pages = [page.extract_text() for page in pdf.pages]
    heads = [text.count("WOUNDS") for text in pages]
    assert heads == [text.count("ASTRA MILITARUM") for text in pages]
    assert sum(heads) == "".join(pages).count("injured") == 11
    assert "Glossary" not in "".join(pages)
    assert "Tripwire markers" in "".join(pages).replace("\n", " ")


def test_the_forms_work_without_javascript(device):
    page = device(java_script_enabled=False)
    page.goto("/")
    page.get_by_role("button", name="Pick my own").first.click()
    page.locator("#add-ogryn").click()
    page.locator("#add").get_by_role("button", name="Fill the rest").click()
    page.get_by_label("Roster name").fill("Plain")
    page.keyboard.press("Enter")
    expect(page).to_have_title("Plain · Muster")
    expect(page.locator("#verdict")).to_contain_text("11 of 11")


def test_the_private_link_leaves_the_address_bar_and_waits_for_a_yes(editor, device):
    editor.goto("/device")
    phone = device()
    phone.goto(editor.get_by_label("Private link").input_value())
    assert "#" not in phone.evaluate("location.href")
    assert phone.context.cookies() == []
    phone.get_by_role("button", name="Use my rosters").click()
    expect(phone.locator(".rosters li")).to_have_count(1)


def test_deleting_has_a_way_back(editor):
    editor.get_by_role("button", name="More", exact=True).click()
    editor.get_by_role("button", name="Delete").click()
    editor.wait_for_url(re.compile("deleted="))
    expect(editor.locator(".rosters li")).to_have_count(0)
    editor.get_by_role("button", name="Undo").click()
    expect(editor.locator(".rosters li")).to_have_count(1)


def test_a_file_is_imported_and_exported(page):
    page.goto("/import")
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": b"Fixer\n2x Ogryn\nCook"}
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_text("“Cook” was not understood")).to_be_visible()
    page.get_by_role("button", name="Save to my rosters").click()
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("link", name="Export").click()
    expect(page.locator("#markdown")).to_contain_text("2x Ogryn")


def test_a_matchup_follows_its_toggles_and_opens_a_chart(editor):
    editor.goto(editor.url.replace("/edit", "/matchup"))
    editor.get_by_role("link", name="Legionaries").click()
    expect(editor.get_by_role("link", name="Legionaries rules")).to_be_visible()
    cell = editor.locator(".odds [data-chart]").first
    in_the_open = cell.inner_text()
    editor.get_by_label("Target in cover").check()
    expect(cell).not_to_have_text(in_the_open, use_inner_text=True)
    cell.click()
    expect(editor.locator("#chart")).to_contain_text("in cover")
    editor.keyboard.press("Escape")
    editor.context.set_offline(True)
    editor.locator("[data-chart]").last.click()
    expect(editor.locator("#chart")).to_contain_text("No signal, so there is no chart.")
