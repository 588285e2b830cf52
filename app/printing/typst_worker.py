"""The jobs that Typst does, in a process of its own.

Typst takes tens of megabytes and never hands them back, so the web worker doesn't load it.
"""

from pathlib import Path
from typing import Literal, cast

import typst

from app.folders import TEMPLATES

FOLDER = TEMPLATES / "printing"
PROBE = b'#set text(font: "Roboto", stretch: 75%)\n#sys.inputs.data'
FONTS = typst.Fonts(include_embedded_fonts=False, font_paths=[Path(__file__).with_name("fonts")])
compiler = typst.Compiler(root=FOLDER, font_paths=FONTS)


def typeset(source: Path, kind: Literal["pdf", "png"], output: Path) -> None:
    inputs = {"data": source.read_text("utf-8"), "first_page_only": str(kind == "png")}
    made = compiler.compile(
        FOLDER / "main.typ", format=kind, ppi=110, sys_inputs=inputs, pdf_tags=False
    )
    output.write_bytes(made[0] if isinstance(made, list) else cast(bytes, made))


def missing_characters(characters: str) -> str:
    """Those that no font here has. PDF/A forbids a missing glyph, so Typst itself tells us."""
    try:
        compiler.compile(PROBE, sys_inputs={"data": characters}, pdf_standards="a-2b")
    except typst.TypstError:
        if len(characters) <= 1:
            return characters
        half = len(characters) // 2
        return missing_characters(characters[:half]) + missing_characters(characters[half:])
    return ""


def free_layouts() -> None:
    """Typst keeps a document's layouts, about 20 MB, until ten more compilations have passed."""
    for _ in range(11):
        compiler.compile(b"")
