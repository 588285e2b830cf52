"""A deck as a PDF or as pictures. It goes in as JSON, so no text is ever read as markup."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from PIL import Image

from app.folders import TEMPLATES
from app.printing.deck import Deck
from app.printing.typst_jobs import run_job


@dataclass(frozen=True)
class Face:
    """One side of one card."""

    name: str
    """The model's name, or else the card's title. Several cards may have the same."""
    number: int
    """1 for the card's front, and more for what follows it."""
    png: bytes


@contextmanager
def project(deck: Deck) -> Iterator[Path]:
    """A folder with all that Typst reads, since it reads nothing outside one folder."""
    with TemporaryDirectory(prefix="muster-") as name:
        folder = Path(name)
        for template in (TEMPLATES / "printing").glob("*.typ"):
            (folder / template.name).write_bytes(template.read_bytes())
        (folder / "deck.json").write_text(deck.as_json(), "utf-8")
        for index, card in enumerate(deck.cards):
            path = folder / f"portrait-{index}.jpg"
            if card.portrait and deck.options.ink == "bw":
                Image.open(BytesIO(card.portrait)).convert("L").save(path, quality=85)
            elif card.portrait:
                path.write_bytes(card.portrait)
        yield folder


@lru_cache(maxsize=8)
def typeset(deck: Deck, kind: Literal["pdf", "png"]) -> bytes:
    """The PDF, or a picture of its first page. The deck has all that shapes it, so is its key."""
    with project(deck) as folder:
        output = folder / f"cards.{kind}"
        run_job("write_pdf" if kind == "pdf" else "write_first_page", folder, output)
        return output.read_bytes()


def faces(deck: Deck) -> list[Face]:
    """Each face of each card as a picture of its own, in order, whatever the deck's layout."""
    with project(deck) as folder:
        labels = run_job("write_faces", folder)
        return [
            Face(label["name"], label["number"], (folder / f"face-{page}.png").read_bytes())
            for page, label in enumerate(labels, start=1)
        ]
