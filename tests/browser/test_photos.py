"""Choosing, cropping and sending a photo of a model."""

import io
import math

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.helpers import (
    assert_equals_reload,
    centre,
    double_tap,
    saved,
    start_ready_made,
    wait_for_copy,
    wait_for_script,
)
from tests.browser.proxy import Fault
from tests.browser.test_accessibility import assert_accessible
from tests.browser.test_two_phones import Player
from tests.pictures import BLUE, GREEN, RED, YELLOW, photo
from tests.pictures import saved as file_of

COLOURS = {"red": RED, "green": GREEN, "blue": BLUE, "yellow": YELLOW}
ORIENTATION, TURNED_RIGHT = 0x0112, 6


def quarters():
    """Red and green above blue and yellow, stored on its side as a phone does."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata(list(COLOURS.values()))
    upright = picture.resize((1200, 1500), Image.Resampling.NEAREST)
    exif = Image.Exif()
    exif[ORIENTATION] = TURNED_RIGHT
    return file_of(upright.rotate(90, expand=True), exif=exif)


def open_dialog(page, place=0):
    card = page.locator(".editable").nth(place)
    card.locator("details").evaluate("details => details.open = true")
    card.get_by_role("link", name="Photo").click()
    expect(page.locator("#photo")).to_be_visible()


def choose(page, content, name="model.jpg"):
    picker = page.get_by_label("Choose a photo")
    expect(picker).to_be_enabled()
    picker.set_input_files({"name": name, "mimeType": "image/jpeg", "buffer": content})


def add_photo(page, content, place=0):
    open_dialog(page, place)
    choose(page, content)
    page.get_by_role("button", name="Use this photo").click()


def portrait(page, place=0):
    return page.locator(".editable .portrait").nth(place)


def stored_corners(page):
    """The colours at the corners of the first operative's stored photo, row by row."""
    saved(page)
    picture = Image.open(io.BytesIO(page.request.get(portrait(page).get_attribute("src")).body()))
    assert picture.size == (480, 600)

    def nearest(pixel):
        return min(COLOURS, key=lambda name: math.dist(COLOURS[name], pixel))

    return [nearest(picture.getpixel((x, y))) for y in (20, 580) for x in (20, 460)]


def touch(screen, step, *points):
    fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
    screen.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": fingers})


def wait_until_drawn(image):
    image.scroll_into_view_if_needed()
    expect(image).to_have_js_property("naturalWidth", 480)


@pytest.fixture
def editor(phone):
    return start_ready_made(phone)


def test_a_photo_is_added_replaced_and_removed_with_undo(editor, proxy):
    assert not [path for _, path, _ in proxy.requests if "photo_dialog" in path]
    expect(editor.locator(".portrait:visible")).to_have_count(0)
    open_dialog(editor)
    expect(editor.locator("#photo h2")).to_have_text("Photo of Fixer")
    choose(editor, quarters())
    expect(editor.get_by_label("Zoom", exact=True)).to_be_visible()
    assert_accessible(editor)
    writes = proxy.writes()
    double_tap(editor.get_by_role("button", name="Use this photo"))
    assert stored_corners(editor) == list(COLOURS)
    assert proxy.writes() == writes + 1
    assert_equals_reload(editor)

    add_photo(editor, photo(BLUE))
    assert stored_corners(editor) == ["blue"] * 4
    open_dialog(editor)
    editor.get_by_role("button", name="Remove the photo").click()
    expect(portrait(editor)).to_be_hidden()
    assert_equals_reload(editor)
    editor.locator("#undo").press("Enter")
    assert stored_corners(editor) == ["blue"] * 4
    editor.locator("#undo").press("Enter")
    assert stored_corners(editor) == list(COLOURS)

    editor.goto(editor.url.removesuffix("/edit"))
    wait_until_drawn(editor.get_by_alt_text("Photo of Fixer"))
    assert_accessible(editor)
    editor.go_back()
    assert stored_corners(editor) == list(COLOURS)


def test_fingers_and_the_keyboard_choose_the_part_that_is_kept(editor):
    use, canvas = editor.get_by_role("button", name="Use this photo"), editor.locator("canvas")
    open_dialog(editor)
    choose(editor, quarters())
    x, y = centre(canvas)
    screen = editor.context.new_cdp_session(editor)
    touch(screen, "touchStart", (x - 20, y), (x + 20, y))
    touch(screen, "touchMove", (x - 60, y), (x + 60, y))
    touch(screen, "touchEnd")
    expect(editor.get_by_label("Zoom", exact=True)).to_have_value("31")
    # The drag ends outside the dialog, and far past the photo's edge.
    editor.mouse.move(x + 100, y + 100)
    editor.mouse.down()
    editor.mouse.move(1, 1)
    editor.mouse.up()
    use.press("Enter")
    assert stored_corners(editor) == ["yellow"] * 4

    open_dialog(editor)
    choose(editor, quarters())
    editor.get_by_label("Zoom", exact=True).press("End")
    for key in ["ArrowLeft", "ArrowDown"] * 15:
        editor.locator("canvas").press(key)
    use.press("Enter")
    assert stored_corners(editor) == ["green"] * 4


def test_only_close_discards_a_photo_that_is_being_cropped(editor):
    open_dialog(editor)
    choose(editor, photo())
    editor.locator("canvas").press("Escape")
    open_dialog(editor)
    expect(editor.locator("canvas")).to_be_visible()
    editor.locator("#photo .close").click()
    open_dialog(editor)
    expect(editor.locator("canvas")).to_be_hidden()


def test_a_lost_answer_makes_one_change(editor, proxy):
    proxy.fail(Fault.LOST_ANSWER, writes=1000)  # Reads get through, for the cropper's script.
    add_photo(editor, photo(GREEN))
    expect(editor.locator("#notice")).to_contain_text("No signal. 1 waiting")
    proxy.mend()
    editor.reload()
    assert stored_corners(editor) == ["green"] * 4
    assert len(editor.locator("#live").get_attribute("data-steps").split()) == 1


def test_with_no_signal_photos_are_seen_and_added_and_outlast_a_reload(new_phone, proxy):
    page = start_ready_made(new_phone(service_workers="allow"))
    path = page.url.removeprefix(proxy.url)
    wait_for_copy(page, path)
    wait_for_script(page, "() => Boolean(navigator.serviceWorker.controller)")
    add_photo(page, photo(BLUE), place=1)
    saved(page)
    stored = portrait(page, 1).get_attribute("src")
    wait_until_drawn(portrait(page, 1))
    wait_for_copy(page, path, stored)
    wait_for_copy(page, stored)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    proxy.fail(Fault.NO_CONNECTION)
    page.reload()
    wait_until_drawn(portrait(page, 1))
    add_photo(page, photo(GREEN))
    add_photo(page, photo(RED))
    page.locator("#undo").press("Enter")
    page.reload()
    expect(page.locator("#notice")).to_contain_text("Photo of Fixer")
    wait_until_drawn(portrait(page))
    proxy.mend()
    page.reload()
    assert stored_corners(page) == ["green"] * 4


def test_a_device_with_no_room_keeps_the_photo_on_the_screen(editor):
    editor.evaluate("localStorage.full = 'x'.repeat(2_000_000)")
    add_photo(editor, photo(GREEN))
    expect(editor.locator("#photo-status")).to_contain_text("no room")
    editor.evaluate("localStorage.clear()")
    editor.get_by_role("button", name="Use this photo").click()
    assert stored_corners(editor) == ["green"] * 4


def test_a_file_that_the_browser_cannot_read_goes_as_it_is(editor, proxy):
    status = editor.locator("#photo-status")
    open_dialog(editor)
    choose(editor, b"A shopping list")
    expect(status).to_contain_text("not a JPEG, PNG")

    proxy.fail(Fault.NO_CONNECTION)
    choose(editor, file_of(Image.new("RGB", (480, 600), BLUE), "HEIF"), "model.heic")
    expect(status).to_contain_text("No signal. The photo is not saved yet")
    proxy.mend()
    editor.get_by_role("button", name="Retry").click()
    expect(editor.locator("#photo")).to_be_hidden()
    assert stored_corners(editor) == ["blue"] * 4


def test_a_photo_past_a_limit_is_refused_without_being_sent(editor, proxy, tmp_path):
    writes, status = proxy.writes(), editor.locator("#photo-status")
    open_dialog(editor)
    (tmp_path / "large.jpg").write_bytes(bytes(21 * 2**20))
    expect(editor.get_by_label("Choose a photo")).to_be_enabled()
    editor.get_by_label("Choose a photo").set_input_files(tmp_path / "large.jpg")
    expect(status).to_contain_text("20 MB")
    choose(editor, file_of(Image.new("1", (8000, 8000)), "PNG"))
    expect(status).to_contain_text("50 megapixels")
    assert proxy.writes() == writes


def test_the_dialog_says_when_its_script_has_no_signal(editor, proxy):
    proxy.fail(Fault.NO_CONNECTION)
    open_dialog(editor)
    expect(editor.locator("#photo-status")).to_contain_text("No signal")
    proxy.mend()
    expect(editor.get_by_label("Choose a photo")).to_be_enabled()


def test_a_photo_is_added_without_javascript(device):
    page = start_ready_made(device(java_script_enabled=False))
    page.locator(".editable summary").first.click()
    page.get_by_role("link", name="Photo").first.click()
    file = {"name": "model.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Use this photo").click()
    expect(portrait(page)).to_be_visible()
    page.locator(".editable summary").first.click()
    page.get_by_role("link", name="Photo").first.click()
    page.get_by_role("button", name="Remove the photo").click()
    page.wait_for_url("**/edit*")
    expect(portrait(page)).to_be_hidden()


def test_both_players_see_a_models_photo_even_offline(editor, site, proxy, new_phone):
    add_photo(editor, photo())
    saved(editor)
    stored = portrait(editor).get_attribute("src")
    game = editor.request.post(editor.url.replace("/edit", "/play"), form={"tac_op": "Envoy"}).url
    key = next(each["value"] for each in editor.context.cookies() if each["name"] == "muster_key")
    invite = f"/api/games/{game.rpartition('/')[2]}/invite"
    invitation = editor.request.post(invite, headers={"Authorization": f"Bearer {key}"}).json()
    bob = Player(new_phone(service_workers="allow"), site, "kommandos", invite=invitation["invite"])

    editor.goto(game)
    wait_until_drawn(editor.locator("#open-0 .portrait"))
    assert_accessible(editor)
    bob.page.goto(f"/g/{bob.link}")
    wait_for_copy(bob.page, f"/g/{bob.link}")
    wait_for_copy(bob.page, stored)  # Though it is on a tab that he has not opened.
    bob.page.context.new_cdp_session(bob.page).send("Network.clearBrowserCache")
    proxy.fail(Fault.NO_CONNECTION)
    bob.page.reload()
    bob.tab("them")
    wait_until_drawn(bob["open-their-0"].locator(".portrait"))
    bob.press("open-their-0")
    wait_until_drawn(bob["card-their-0"].locator(".portrait:visible"))
