"""Running Typst. Data goes in as JSON, so players' text is never read as markup."""

import unicodedata
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from app.printing.child_process import ChildProcess

CONTROL, FORMAT = "Cc", "Cf"
"""Unicode's categories of characters that have no glyph."""


def call_worker(function: str, *arguments: object) -> Any:
    """Runs in the child. It goes by name because importing `typst_worker` loads Typst."""
    return getattr(import_module("app.printing.typst_worker"), function)(*arguments)


typst_process = ChildProcess(tidy_up=partial(call_worker, "free_layouts"))


@lru_cache(maxsize=32)
def typeset(data: str, kind: Literal["pdf", "png"]) -> bytes:
    """The PDF, or a picture of its first page. The data has all that shapes it, so is its key."""
    with TemporaryDirectory(prefix="muster-") as folder:
        source, output = Path(folder, "deck.json"), Path(folder, f"cards.{kind}")
        source.write_text(data, "utf-8")
        typst_process.run(partial(call_worker, "typeset", source, kind, output))
        return output.read_bytes()


@lru_cache(maxsize=256)
def missing_characters(characters: str) -> str:
    missing: str = typst_process.run(partial(call_worker, "missing_characters", characters))
    return missing


def unprintable(text: str) -> str:
    """The characters of this text that no font has."""
    non_ascii = sorted(character for character in set(text) if not character.isascii())
    visible = [each for each in non_ascii if unicodedata.category(each) not in (CONTROL, FORMAT)]
    return missing_characters("".join(visible)) if visible else ""


def printable(text: str, missing: str) -> str:
    """One line, with the code of each missing character in its place."""

    def as_printed(character: str) -> str:
        if character in missing:
            return f"[U+{ord(character):04X}]"
        return " " if unicodedata.category(character) == CONTROL else character

    return " ".join("".join(map(as_printed, text)).split())
