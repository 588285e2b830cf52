from playwright.sync_api import expect


def test_quick_taps_all_count(page):
    page.goto("/")
    page.get_by_role("button", name="Pick my own").first.click()
    page.wait_for_url("**/edit*")
    page.locator("#add-sniper").evaluate("button => { for (let i = 0; i < 5; i++) button.click() }")
    expect(page.locator("#add-sniper .count")).to_have_text("×5")


def test_a_change_that_fails_says_so_and_is_retried_once(editor):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    editor.locator(".tab-add").click()
    editor.locator("#less-bomber").click()
    expect(editor.locator("#verdict")).to_contain_text("10 of 11")
    editor.route("**/edit", lose_the_answer, times=1)
    editor.get_by_role("button", name="Undo").click()
    expect(editor.locator("#trouble")).to_contain_text("Not saved")
    editor.locator("#less-ogryn").click()
    editor.get_by_role("button", name="Retry").click()
    expect(editor.locator("#less-ogryn")).to_have_count(0)
    expect(editor.locator("#less-bomber")).to_have_count(1)
    expect(editor.locator("#trouble")).to_be_hidden()


def test_a_name_typed_just_before_leaving_is_saved(editor):
    editor.get_by_label("Roster name").fill("Second Breakfast")
    editor.get_by_role("link", name="Share").click()
    expect(editor.locator("h1")).to_have_text("Share Second Breakfast")
    editor.go_back()
    expect(editor.get_by_label("Roster name")).to_have_value("Second Breakfast")


def test_an_edit_keeps_focus_scroll_and_open_cards(editor):
    card = editor.locator(".editable", has_text="Spotter").filter(
        has=editor.locator("h3", has_text="Spotter")
    )
    card.locator("summary").click()
    card.get_by_role("button", name="Move up").focus()
    scrolled = editor.evaluate("scrollY")
    editor.keyboard.press("Enter")
    expect(editor.locator(".editable h3").nth(7)).to_have_text("Spotter")
    expect(card.get_by_role("button", name="Move up")).to_be_focused()
    assert abs(editor.evaluate("scrollY") - scrolled) < 100 < scrolled


def test_a_name_past_the_limit_stays_in_its_field(editor):
    editor.get_by_label("Roster name").fill("x" * 81)
    editor.keyboard.press("Enter")
    expect(editor.locator("#refusal")).to_contain_text("80 characters")
    editor.locator(".tab-kit").click()
    editor.locator("#kit").get_by_role("button", name="Mines", exact=True).click()
    expect(editor.locator(".tab-kit")).to_contain_text("4/5")
    expect(editor.get_by_label("Roster name")).to_have_value("x" * 81)


def test_rule_texts_survive_an_edit(editor):
    editor.locator(".tab-ploys").click()
    editor.locator("#ploys").get_by_role("button", name="Shifty").click()
    expect(editor.locator("#verdict")).to_contain_text("Not legal")
    expect(editor.locator("#ploys")).to_contain_text("valid target")
    expect(editor.locator("#kit")).to_contain_text("Roll a D3")
    editor.locator(".tab-add").click()
    editor.locator("#less-bomber").click()
    expect(editor.locator("#add-bomber")).to_contain_text("wounds")
    assert all(editor.locator(".offer b").all_text_contents())
    mines = editor.locator("#kit .pick", has_text="Mines")
    for action, notes in (("#add-bomber", 1), ("#less-bomber", 0)):
        editor.locator(action).click()
        expect(mines.locator(".note")).to_have_count(notes)
        expect(mines.locator("details")).to_contain_text("marker")
    expect(editor.locator("#menu")).to_contain_text("Duplicate")


def test_leaving_with_notes_half_typed_asks_first(editor):
    editor.get_by_label("Notes").click()
    editor.keyboard.type("Keep left")
    with editor.expect_event("dialog") as asked:
        editor.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_saved_notes_let_the_page_go(editor):
    editor.get_by_label("Notes").fill("Keep left\nand low")
    editor.get_by_role("link", name="Share").click()
    expect(editor.locator("h1")).to_contain_text("Share")


def write_notes(page, text):
    page.locator("#notes").fill(text)
    page.locator("#notes").blur()


def stored_notes(page):
    """What a reload shows, once all that was waiting has been saved."""
    address = page.url
    page.get_by_role("link", name="Share").click()
    page.wait_for_url("**/share")
    page.goto(address)
    return page.locator("#notes").input_value()


def test_notes_changed_twice_with_no_signal_end_as_last_typed(editor):
    editor.context.set_offline(True)
    for text in ("Žižka 🎯\ngoes right", "Žižka 🎯\ngoes left", "Žižka"):
        write_notes(editor, text)
    expect(editor.locator("#trouble")).to_be_visible()
    editor.context.set_offline(False)
    assert stored_notes(editor) == "Žižka"


def test_an_answer_that_arrives_amid_typing_loses_no_notes_of_another_tab(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    write_notes(other, "From the laptop")
    assert stored_notes(other) == "From the laptop"
    editor.context.set_offline(True)
    editor.get_by_label("Roster name").fill("Renamed")
    editor.locator("#notes").fill("From the phone")
    expect(editor.locator("#trouble")).to_be_visible()
    editor.context.set_offline(False)
    expect(editor.locator("h1")).to_have_text("Renamed")
    editor.keyboard.type("!")
    assert stored_notes(editor) == "From the laptop\n\nFrom the phone!"


def test_cards_that_an_answer_leaves_out_stay_and_follow_another_tab(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    other.get_by_role("button", name="Battle rifle").click()
    expect(other.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()
    with editor.expect_response("**/edit") as answer:
        editor.get_by_label("Roster name").fill("Renamed")
        editor.keyboard.press("Enter")
    assert answer.value.text().count('"></article>') == 10
    expect(editor.get_by_role("button", name="Battle rifle", pressed=True)).to_be_visible()
    expect(editor.locator(".editable .weapons")).to_have_count(11)


def test_notes_that_another_tab_put_back_are_kept(editor):
    for text in ("Plan A", "Plan B"):
        write_notes(editor, text)
        expect(editor.locator("#notes")).to_have_text(text)
    other = editor.context.new_page()
    other.goto(editor.url)
    write_notes(other, "Plan A")
    assert stored_notes(other) == "Plan A"
    write_notes(editor, "Plan C")
    assert stored_notes(editor) == "Plan A\n\nPlan C"
