"""The jobs that Typst does, in a process of its own.

Typst takes tens of megabytes and never hands them back, so the web worker doesn't load it.
"""

import json
from pathlib import Path
from typing import Any, cast

import typst

PREVIEW_PPI, FACE_PPI = 110, 300
PROBE = b'#set text(font: "Roboto", stretch: 75%)\n#sys.inputs.data'
FONTS = typst.Fonts(include_embedded_fonts=False, font_paths=[Path(__file__).with_name("fonts")])
compiler = typst.Compiler(font_paths=FONTS)


def write_pdf(project: Path, output: Path) -> None:
    inputs = {"wanted": "pages"}
    compiler.compile(project / "main.typ", output, root=project, sys_inputs=inputs, pdf_tags=False)


def write_first_page(project: Path, output: Path) -> None:
    inputs = {"wanted": "first page"}
    made = compiler.compile(
        project / "main.typ", root=project, sys_inputs=inputs, format="png", ppi=PREVIEW_PPI
    )
    output.write_bytes(made[0] if isinstance(made, list) else cast(bytes, made))


def write_faces(project: Path) -> Any:
    """Writes face-1.png and so on, and returns the label of each."""
    faces = typst.Compiler(project / "main.typ", project, FONTS, sys_inputs={"wanted": "faces"})
    faces.compile(output=project / "face-{p}.png", ppi=FACE_PPI)
    return json.loads(faces.query("<face>", field="value"))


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
