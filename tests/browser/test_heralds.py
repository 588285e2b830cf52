from playwright.sync_api import expect

from tests.browser.test_accessibility import assert_accessible


def enter(place, label, text):
    place.get_by_label(label, exact=True).last.fill(text)
    place.get_by_label(label, exact=True).last.press("Enter")


def test_a_team_is_entered_shared_and_takes_casualties(page, device):
    page.goto("/")
    page.get_by_role("button", name="Start a Heralds of Ruin team").click()
    enter(page, "Ld", "9")
    enter(page, "Points each", "twenty")
    expect(page.get_by_text("A whole number, 0 to 9,999")).to_be_visible()
    page.get_by_role("button", name="Add Core").click()
    core = page.get_by_role("group", name="Core model")
    enter(core, "Count", "3")
    enter(core, "Points each", "10")
    expect(page.locator("#verdict")).to_contain_text("30 of 250")
    leader = page.get_by_role("group", name="Team Leader model")
    expect(leader.get_by_label("Points each")).to_have_value("twenty")
    assert_accessible(page)
    enter(leader, "Points each", "20")
    leader.get_by_role("button", name="Add wargear").click()
    enter(leader, "Wargear", "Krak grenades")
    page.get_by_role("button", name="Add a transport").click()
    page.get_by_label("Tool kit").check()
    expect(page.locator("#verdict")).to_contain_text("55 of 250")
    core.get_by_role("button", name="Remove").click()
    enter(leader, "Ld", "8")
    leader.get_by_label("Role").select_option("special")
    page.get_by_label("Tool kit").uncheck()
    for _ in range(4):
        page.get_by_role("button", name="Undo").click()
    expect(core.get_by_label("Count")).to_have_value("3")
    expect(leader.get_by_label("Ld", exact=True)).to_have_value("9")
    expect(leader.get_by_label("Role")).to_have_value("leader")
    expect(page.get_by_label("Tool kit")).to_be_checked()
    page.get_by_role("link", name="View and share").click()
    page.get_by_role("button", name="Share").click()

    friend = device()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(friend.locator(".card").first).to_contain_text("One use only")
    expect(friend.locator("#morale")).to_contain_text("Ld 9")
    friend.context.set_offline(True)
    friend.get_by_label("Team Leader model").check()
    friend.get_by_label("Core model 1").check()
    expect(friend.locator("#morale .notice")).to_contain_text(
        "Threshold 1, with 2 of 4 alive. Test against Ld 7"
    )
    assert_accessible(friend)
    friend.context.set_offline(False)
    friend.reload()
    expect(friend.locator("#morale .notice")).to_contain_text("Threshold 1, with 2 of 4 alive")
