"""The import page's preview, whose form carries all that is needed to read the list again."""

import base64
import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel

from app.exchange.draft import Imported
from app.exchange.unpacking import ZIP_START, unpacked
from app.rules.errors import Refused

ANSWER = "answer:"
"""What the name of a question's field starts with. The question's id follows."""
LONGEST_TEXT_SHOWN_AGAIN = 100_000
"""Escaping megabytes for the page would cost far more than refusing them."""


@dataclass(frozen=True)
class Source:
    """A list or file, and what the player has said about it."""

    data: bytes = b""
    pasted: str = ""
    """The same as `data`, unless that came from a file."""
    team: str = ""
    answers: dict[str, str] = field(default_factory=dict)

    def editable_text(self, is_readable: bool) -> str:
        """What the page's box holds: the pasted list, or a text file that was read."""
        if len(self.data) > LONGEST_TEXT_SHOWN_AGAIN:
            return ""
        if self.pasted or not is_readable or self.data.startswith(ZIP_START):
            return self.pasted
        text = unpacked(self.data).decode()
        return "" if text.startswith(("<", "{", "[{")) else text

    def packed(self) -> str:
        """For a hidden field. It is zipped, which the importer undoes within its limits."""
        if self.data.startswith(ZIP_START):
            return base64.b64encode(self.data).decode()
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("roster", self.data)
        return base64.b64encode(zipped.getvalue()).decode()


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def text_digest(text: str) -> str:
    """A browser sends a box's text back with its own line ends."""
    return digest(text.strip().splitlines())


def answers_digest(found: Sequence[Imported]) -> str:
    answers: dict[str, str] = {}
    for imported in found:
        answers |= {each.id: each.chosen for each in imported.questions if each.answered}
    return digest(answers)


class PreviewForm(BaseModel):
    text: str = ""
    packed_file: str = ""
    team: str = ""
    documents: str = ""
    """The rosters that the preview shows, in JSON."""
    shown_text: str = ""
    shown_answers: str = ""
    """Digests of the text and the answers that `documents` was read from."""

    @property
    def is_edited(self) -> bool:
        return self.shown_text not in ("", text_digest(self.text))

    def is_as_shown(self, answers: dict[str, str]) -> bool:
        return not self.is_edited and self.shown_answers in ("", digest(answers))

    def source(self, answers: dict[str, str]) -> Source:
        """A list in the box wins over the file. Once edited, it may be for another team."""
        typed = self.text.encode(errors="replace")
        if self.is_edited:
            return Source(typed, self.text, "", answers)
        if self.text.strip():
            return Source(typed, self.text, self.team, answers)
        try:
            return Source(base64.b64decode(self.packed_file), "", self.team, answers)
        except ValueError:
            raise Refused("The file didn't come back whole. Choose it again.") from None


async def sent_answers(request: Request) -> dict[str, str]:
    form = await request.form()
    answers = {name: value for name, value in form.items() if name.startswith(ANSWER)}
    return {name.removeprefix(ANSWER): str(value) for name, value in answers.items()}


SentAnswers = Annotated[dict[str, str], Depends(sent_answers)]
