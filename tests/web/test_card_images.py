import io
import re
import zipfile

import pytest
from PIL import Image

from app.printing.images import simulator_files
from app.printing.typeset import Face
from app.web.pages import printing
from tests.factories import HOSTILE
from tests.pictures import saved


def unzipped(response):
    assert response.headers["content-type"] == "application/zip"
    archive = zipfile.ZipFile(io.BytesIO(response.content))
    return {name: Image.open(archive.open(name)) for name in archive.namelist()}


def test_each_card_is_an_image_with_a_safe_name_of_its_own(stranger, create):
    names = ["../../Pip", "../../Pip", HOSTILE, "🎯"]
    link = create([{"type": "Sniper", "name": name} for name in names * 2])
    images = unzipped(stranger.get(f"/r/{link}/cards.zip?kit=false&layout=sheet&backs=true"))
    cards = [name for name in images if name.startswith("cards/")]
    assert cards[:2] == ["cards/01-pip.png", "cards/02-pip.png"]
    assert ["unfinished" in name for name in cards] == [False] * (len(cards) - 1) + [True]
    assert all(re.fullmatch(r"[\w-]+/[\w-]+\.png", name) for name in images)
    assert {images[name].size for name in cards} == {(1417, 827)}
    assert any(name.endswith(f"-number-{len(cards)}.png") for name in images)


def test_a_heralds_team_has_images_too(owner):
    path = owner.post("/heralds").url.path.removesuffix("/edit")
    images = unzipped(owner.get(f"{path}/cards.zip?size=poker"))
    assert next(iter(images.values())).size == (750, 1050)


@pytest.mark.parametrize(
    ("size", "count", "sheets"),
    [
        ((120, 70), 1, [(4, 2, 1)]),
        ((120, 70), 8, [(4, 3, 8)]),
        ((50, 70), 24, [(6, 4, 23), (6, 2, 1)]),
    ],
)
def test_a_deck_sheet_is_the_grid_that_its_name_states(size, count, sheets):
    colours = [(10 * place, 0, 0) for place in range(count)]
    faces = [Face("", 1, saved(Image.new("RGB", size, colour), "PNG")) for colour in colours]
    (back, _), *files = simulator_files(faces, "#0000ff")
    assert back == "back"
    found = []
    for (name, png), (columns, rows, number) in zip(files, sheets, strict=True):
        assert name.endswith(f"width-{columns}-height-{rows}-number-{number}")
        sheet = Image.open(io.BytesIO(png))
        assert (sheet.mode, max(sheet.size) <= 4096) == ("RGB", True)
        width, height = sheet.width // columns, sheet.height // rows
        assert width / height == pytest.approx(size[0] / size[1], abs=0.01)
        corners = [(x * width, y * height) for y in range(rows) for x in range(columns)]
        found += map(sheet.getpixel, corners[:number])
        assert sheet.getpixel(corners[-1]) == (0, 0, 255)
    assert found == colours


def test_too_many_cards_are_refused_before_any_is_drawn(owner, create):
    answer = owner.get(f"/r/{create(['Sniper'] * 70)}/cards.zip")
    assert (answer.status_code, "can have 60" in answer.text) == (422, True)


def test_a_full_queue_refuses_images_and_not_pdfs(owner, create, monkeypatch):
    monkeypatch.setattr(printing, "MAX_WAITING_FOR_IMAGES", 0)
    link = create(["Sniper"])
    assert owner.get(f"/r/{link}/cards.zip").status_code == 503
    assert owner.get(f"/r/{link}/cards.pdf").status_code == 200
