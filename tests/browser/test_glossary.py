from playwright.sync_api import expect


def test_a_link_lands_below_the_bar_and_the_filter_knows_players_words(phone):
    phone.goto("/glossary#cover")
    cover, bar = phone.locator("#cover"), phone.locator(".section-bar")
    expect(cover.get_by_role("img")).to_be_in_viewport()
    expect(cover).to_have_css("outline-style", "solid")
    assert 0 <= bar.bounding_box()["y"] + bar.bounding_box()["height"] <= cover.bounding_box()["y"]

    for typed, names in [
        ("line of sight", ["Visible"]),
        ("parry", ["Block"]),
        ("Lethal 5+", ["Lethal x+"]),
        ("smoke", ["Utility Grenades"]),
    ]:
        phone.get_by_label("Find a rule").fill(typed)
        expect(phone.locator(".entry:visible h3")).to_have_text(names)
        expect(phone.locator(".entry:visible h3")).to_be_in_viewport()
