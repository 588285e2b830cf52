"""Running Typst. Data goes in as JSON, so players' text is never read as markup."""

import threading
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, cast

import typst

from app.folders import TEMPLATES

FOLDER = TEMPLATES / "printing"
PROBE = b'#set text(font: "Roboto", stretch: 75%)\n#sys.inputs.data'
one_at_a_time = threading.Lock()


@cache
def compiler() -> typst.Compiler:
    fonts = typst.Fonts(
        include_embedded_fonts=False, font_paths=[Path(__file__).with_name("fonts")]
    )
    return typst.Compiler(root=FOLDER, font_paths=fonts)


@lru_cache(maxsize=32)
def typeset(data: str, kind: Literal["pdf", "png"]) -> bytes:
    """The PDF, or a picture of its first page. The data has all that shapes it, so is its key."""
    with one_at_a_time:
        inputs = {"data": data, "first_page_only": str(kind == "png")}
        result = compiler().compile(
            FOLDER / "main.typ", format=kind, ppi=110, sys_inputs=inputs, pdf_tags=False
        )
    return cast(bytes, result[0] if isinstance(result, list) else result)


@lru_cache(maxsize=256)
def missing_characters(characters: str) -> str:
    """Those that no font here has. PDF/A forbids a missing glyph, so Typst itself tells us."""
    try:
        with one_at_a_time:
            compiler().compile(PROBE, sys_inputs={"data": characters}, pdf_standards="a-2b")
    except typst.TypstError:
        if len(characters) == 1:
            return characters
        half = len(characters) // 2
        return missing_characters(characters[:half]) + missing_characters(characters[half:])
    return ""


def unprintable(text: str) -> str:
    unusual = {c for c in text if not c.isascii() and unicodedata.category(c) not in ("Cc", "Cf")}
    return missing_characters("".join(sorted(unusual))) if unusual else ""


def printable(text: str, missing: str) -> str:
    """One line, with the code of each missing character in its place."""
    shown = (
        f"[U+{ord(c):04X}]" if c in missing else " " if unicodedata.category(c) == "Cc" else c
        for c in text
    )
    return " ".join("".join(shown).split())
