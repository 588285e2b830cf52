"""Portraits on pages, the editor's way of sending one, and the link preview."""

import io
import math
import re

import pytest
from PIL import Image

from app.portraits.line_up import line_up
from tests.pictures import BLUE, GREEN, RED, give_photo, photo

OUTBOX = {"HX-Request": "true"}


def form_path(client, link):
    return re.search(r'href="([^"]+/portrait)"', client.get(f"/r/{link}/edit").text)[1]


def send(client, path, tap_id, picture):
    return client.post(path, data={"id": tap_id}, files={"photo": picture}, headers=OUTBOX)


def preview_of(client, link):
    return re.search(r'"og:image" content="([^"]+)"', client.get(f"/r/{link}").text)[1]


def test_a_photo_that_is_sent_again_does_not_replace_a_later_one(owner, create):
    path = form_path(owner, create())
    send(owner, path, "first", photo(RED))
    later = send(owner, path, "second", photo(BLUE))
    assert 'data-steps="second first"' in later.text
    assert send(owner, path, "first", photo(RED)).text == later.text


def test_the_largest_teams_answer_stays_small_with_every_photo(owner):
    editor = owner.post("/rosters", data={"team": "inquisitorial-agents", "start": "ready-made"})
    for number, path in enumerate(re.findall(r'href="([^"]+/portrait)"', editor.text)):
        answer = send(owner, path, f"tap{number}", photo())
    assert answer.text.count('src="/portraits/') == 12
    assert int(answer.headers["content-length"]) <= 12_000


def test_only_the_owner_has_the_form(owner, stranger, create):
    link = create()
    path = form_path(owner, link)
    assert "Photo of Fixer" in owner.get(path).text
    assert stranger.get(path).url.path == f"/r/{link}"
    assert send(stranger, path, "tap", photo()).status_code == 403
    assert owner.get(f"/r/{link}/operatives/gone/portrait").status_code == 404


def test_only_a_form_with_a_file_may_be_large(owner, create):
    assert owner.post(form_path(owner, create()), data={"id": "x" * 70_000}).status_code == 413


def test_with_uploads_off_a_photo_can_only_be_removed(owner, create):
    link = create()
    path, shown = form_path(owner, link), give_photo(owner, link)
    state = owner.app.state
    state.settings = state.settings.model_copy(update={"photo_uploads": False})
    editor = owner.get(f"/r/{link}/edit").text
    assert shown in editor
    assert editor.count("remove_portrait") == 1
    assert "data-photo" not in editor
    assert 'type="file"' not in editor + owner.get(path).text
    assert send(owner, path, "tap", photo()).status_code == 403


def test_a_frozen_link_keeps_the_photos_that_it_had(owner, stranger, create):
    link = create()
    before = give_photo(owner, link, picture=photo(RED))
    frozen = owner.post(f"/r/{link}/freeze").url.path.removesuffix("/share")
    after = give_photo(owner, link, picture=photo(BLUE))
    assert re.findall(r'<img[^>]+src="([^"]+)"', stranger.get(frozen).text) == [before]
    assert re.findall(r'<img[^>]+src="([^"]+)"', stranger.get(f"/r/{link}").text) == [after]


def test_the_link_preview_follows_the_teams_photos(owner, stranger, create):
    link = create()
    assert "icon-512" in preview_of(stranger, link)
    assert stranger.get(f"/r/{link}/team.jpg").status_code == 404
    give_photo(owner, link, picture=photo(RED))
    first = preview_of(stranger, link)
    give_photo(owner, link, place=3, picture=photo(BLUE))
    assert preview_of(stranger, link) != first
    picture = Image.open(io.BytesIO(stranger.get(preview_of(stranger, link)).content))
    assert picture.size == (1200, 630)
    assert math.dist(picture.getpixel((400, 300)), RED) < 10
    assert math.dist(picture.getpixel((800, 300)), BLUE) < 10


@pytest.mark.parametrize("count", [1, 4, 5, 11, 14, 30])
def test_a_line_up_of_any_size_stays_clear_of_the_edges(count):
    picture = Image.open(io.BytesIO(line_up([photo(GREEN)] * count, "#000000")))
    left, top, right, bottom = picture.getchannel("G").point(lambda green: green > 120).getbbox()
    assert min(left, top, 1200 - right, 616 - bottom) >= 27
    assert abs(left - (1200 - right)) <= 2
