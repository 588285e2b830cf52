"""A team's portraits side by side, as the picture that a chat app shows for its link."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

WIDTH, HEIGHT = 1200, 630
MOST_PORTRAITS = 14
MOST_IN_ONE_ROW = 4
MARGIN, GAP, CORNER, STRIPE = 28, 12, 12, 14
BACKGROUND = "#1d232b"


def line_up(jpegs: Sequence[bytes], accent: str) -> bytes:
    """A JPEG of one portrait or more, in one row or two, above a stripe of the team's colour."""
    shown = jpegs[:MOST_PORTRAITS]
    columns = len(shown) if len(shown) <= MOST_IN_ONE_ROW else math.ceil(len(shown) / 2)
    rows = [row for row in (shown[:columns], shown[columns:]) if row]
    widest = (WIDTH - 2 * MARGIN + GAP) // columns - GAP
    tallest = (HEIGHT - STRIPE - 2 * MARGIN + GAP) // len(rows) - GAP
    width = min(widest, tallest * 4 // 5)
    height = width * 5 // 4
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)

    picture = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    picture.paste(accent, (0, HEIGHT - STRIPE, WIDTH, HEIGHT))
    tops = centred(len(rows), height, HEIGHT - STRIPE)
    for row, top in zip(rows, tops, strict=True):
        for jpeg, left in zip(row, centred(len(row), width, WIDTH), strict=True):
            portrait = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
            portrait.draft("RGB", rounded.size)
            picture.paste(portrait.resize(rounded.size), (left, top), rounded)
    result = io.BytesIO()
    picture.save(result, "JPEG", quality=85)
    return result.getvalue()


def centred(count: int, size: int, room: int) -> list[int]:
    """Where each of so many things starts, when they stand together in the middle."""
    first = (room - count * (size + GAP) + GAP) // 2
    return [first + place * (size + GAP) for place in range(count)]
