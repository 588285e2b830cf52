import colorsys
import io
from dataclasses import replace

import pytest
from PIL import Image

from tests.factories import sheet
from tests.printing.photos import PHOTOS, with_photos
from tests.printing.reading import Printed

WHITE = (255, 255, 255)


def printed(accent, **options):
    """It has a changed stat, a free ploy, a problem and every kind of back."""
    operatives = [{"type": "Bullgryn with slabshield", "name": "Nork"}, "Sniper"]
    roster = with_photos(sheet(operatives, free_ploys=["Shifty"]))
    return Printed.of(replace(roster, accent=accent), PHOTOS, backs=True, **options)


def luminance(colour):
    """As WCAG defines it. It is also what a printer without colour keeps."""
    parts = [part / 255 for part in colour]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def assert_contrast(pdf):
    for page in pdf.pages:
        fills = [shape for shape in page.shapes if shape.fill]
        for run in page.runs:
            grounds = [WHITE, *(shape.fill for shape in fills if shape.box.holds(run.box, -0.4))]
            dark, light = sorted(map(luminance, (run.colour, grounds[-1])))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, run


@pytest.mark.parametrize("accent", ["#ffff00", "#00ff00", "#0000ff", "#ff0000", "#ffffff"])
def test_text_stands_out_whatever_the_accent(accent):
    assert_contrast(printed(accent))


@pytest.mark.parametrize("options", [{"layout": "sheet"}, {"ink": "bw"}], ids=str)
def test_text_stands_out_in_the_other_forms(options):
    assert_contrast(printed("#d9b21f", **options))


@pytest.mark.parametrize(("accent", "hue"), [("#b81f24", 358), ("#2456b3", 219)])
def test_the_heading_has_the_teams_colour(accent, hue):
    page = printed(accent).pages[0]
    name = page.faces[0].run("Nork")
    *_, band = (shape.fill for shape in page.shapes if shape.fill and shape.box.holds(name.box))
    found, saturation, _ = colorsys.rgb_to_hsv(*band)
    assert abs((360 * found - hue + 180) % 360 - 180) < 10
    assert saturation > 0.5


def test_black_and_white_has_no_colour_and_fills_nothing_large():
    pages = printed("#b81f24", ink="bw").pages
    for page in pages:
        paints = [run.colour for run in page.runs]
        paints += [shape.fill or shape.stroke for shape in page.shapes]
        assert all(len(set(paint)) == 1 for paint in paints)
        inked = [shape.box.size for shape in page.shapes if shape.fill not in (None, WHITE)]
        assert all(width * height < 100 for width, height in inked)
    photos = [Image.open(io.BytesIO(each.jpeg)) for page in pages for each in page.pictures]
    assert {photo.mode for photo in photos} == {"L"}
