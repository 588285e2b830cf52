"""A deck as a zip of PNG images: each card alone, and sheets for Tabletop Simulator."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from PIL import Image, ImageDraw

from app.printing.deck import Deck
from app.printing.typeset import Face, faces
from app.rules.errors import Refused
from app.rules.names import slug

MAX_CARDS = 60
CARDS_AT_A_TIME = 6
NAME_LENGTH = 40

# Tabletop Simulator cuts an RGB image of up to 4096 pixels a side into an even grid, and shows
# the last cell in place of a card that is hidden.
SHEET_SIDE = 4096
ALONG_CARD, ACROSS_CARD = 4, 6
"""How many cards a sheet has in the direction of their long side, and of their short side."""
CARDS_ON_A_SHEET = ALONG_CARD * ACROSS_CARD - 1
FEWEST_ROWS = 2


def zipped_images(deck: Deck) -> bytes:
    if len(deck.cards) > MAX_CARDS:
        raise Refused(
            f"That makes {len(deck.cards)} cards, and one set of images can have {MAX_CARDS}. "
            "Choose one line-up, or print identical operatives once."
        )
    cards = [face for part in in_parts(deck) for face in faces(part)]
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for place, face in enumerate(cards, start=1):
            archive.writestr(f"cards/{place:02}-{file_stem(face)}.png", face.png)
        for name, picture in simulator_files(cards, deck.accent):
            archive.writestr(f"tabletop-simulator/{name}.png", picture)
    return content.getvalue()


def in_parts(deck: Deck) -> Iterator[Deck]:
    """Typst does one job at a time, so short jobs let other players' PDFs go between them."""
    for start in range(0, len(deck.cards), CARDS_AT_A_TIME):
        end = start + CARDS_AT_A_TIME
        part = replace(deck, cards=deck.cards[start:end])
        # A deck that isn't legal ends with a card of its problems, which is wanted only once.
        yield part if end >= len(deck.cards) else replace(part, legal=True)


def file_stem(face: Face) -> str:
    """Letters, digits and hyphens alone, which every system and chat takes as they are."""
    stem = slug(face.name)[:NAME_LENGTH].rstrip("-") or "card"
    return stem if face.number == 1 else f"{stem}-part-{face.number}"


def simulator_files(cards: Sequence[Face], accent: str) -> Iterator[tuple[str, bytes]]:
    """A sheet's name has the figures that the game asks for."""
    width, height = Image.open(BytesIO(cards[0].png)).size
    columns = ALONG_CARD if width > height else ACROSS_CARD
    cell_width = SHEET_SIDE // columns
    back = card_back((cell_width, round(height * cell_width / width)), accent)
    yield "back", as_png(back)
    for number, start in enumerate(range(0, len(cards), CARDS_ON_A_SHEET), start=1):
        batch = cards[start : start + CARDS_ON_A_SHEET]
        rows = max(FEWEST_ROWS, math.ceil((len(batch) + 1) / columns))
        name = f"sheet-{number}-width-{columns}-height-{rows}-number-{len(batch)}"
        yield name, as_png(deck_sheet(batch, back, columns, rows))


def deck_sheet(cards: Sequence[Face], back: Image.Image, columns: int, rows: int) -> Image.Image:
    width, height = back.size
    sheet = Image.new("RGB", (width * columns, height * rows), "white")
    for place, face in enumerate(cards):
        row, column = divmod(place, columns)
        card = Image.open(BytesIO(face.png)).convert("RGB").resize(back.size)
        sheet.paste(card, (column * width, row * height))
    sheet.paste(back, (sheet.width - width, sheet.height - height))
    return sheet


def card_back(size: tuple[int, int], accent: str) -> Image.Image:
    """Muster's two chevrons, on the team's colour. Drawing it large smooths the edges."""
    back = Image.new("RGB", (size[0] * 2, size[1] * 2), accent)
    middle, centre, unit = back.width // 2, back.height // 2, min(back.size) // 6
    for top in (centre - unit, centre):
        points = [(middle - unit, top + unit), (middle, top), (middle + unit, top + unit)]
        ImageDraw.Draw(back).line(points, "white", unit // 3, joint="curve")
    return back.reduce(2)


def as_png(picture: Image.Image) -> bytes:
    content = BytesIO()
    picture.save(content, "PNG", compress_level=3)
    return content.getvalue()
