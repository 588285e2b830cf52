"""Which characters Typst can print, and what stands in for the others."""

import unicodedata
from functools import lru_cache

from app.printing.typst_jobs import run_job

CONTROL, FORMAT = "Cc", "Cf"
"""Unicode's categories of characters that have no glyph."""


@lru_cache(maxsize=256)
def missing_characters(characters: str) -> str:
    missing: str = run_job("missing_characters", characters)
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
