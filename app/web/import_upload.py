"""What the import form sent. Only an owner's download may be larger than a roster's file."""

import hashlib
import io
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, BinaryIO

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.types import Message

from app.belongings.reading import HEAD_SIZE, holds_a_download, is_download
from app.exchange.importing import MAX_SIZE
from app.web.guards import IMPORT_LIMIT
from app.web.one_time import MIN_TOKEN_LENGTH, SentForm

LONGEST_PASTE = 2_000_000
"""In characters, each of which can take four bytes of memory beside the file that they become."""


@dataclass(frozen=True)
class Upload:
    file: BinaryIO
    """The pasted text, or else the chosen file."""
    pasted: str
    team: str
    token: str

    def is_download(self) -> bool:
        head = self.file.read(HEAD_SIZE)
        self.file.seek(0)
        return is_download(head)

    def roster_data(self) -> bytes:
        """Enough of the file for the importer to read it, or to refuse it as too large."""
        return self.file.read(MAX_SIZE + 1)

    def one_time_form(self, request: Request) -> SentForm:
        """As `OneTimeForm` gives, but without holding the file in memory."""
        if len(self.token) < MIN_TOKEN_LENGTH:
            return SentForm(request, None)
        digest = hashlib.sha256(self.token.encode())
        while block := self.file.read(io.DEFAULT_BUFFER_SIZE):
            digest.update(block)
        self.file.seek(0)
        return SentForm(request, digest.hexdigest())


async def sent_upload(request: Request) -> AsyncIterator[Upload]:
    head, size = b"", 0

    async def receive() -> Message:
        nonlocal head, size
        message = await request.receive()
        body = message.get("body", b"")
        head, size = head + body[: HEAD_SIZE - len(head)], size + len(body)
        if size > IMPORT_LIMIT.size and not holds_a_download(head):
            raise HTTPException(413, IMPORT_LIMIT.reason)
        return message

    limited = Request(request.scope, receive)
    async with limited.form(max_files=1, max_fields=4, max_part_size=MAX_SIZE) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        chosen, text = form.get("file"), fields.get("text", "")
        if len(text) > LONGEST_PASTE:
            raise HTTPException(
                413, "That is too long to paste. Save it as a file, and choose that."
            )
        team, token = fields.get("team", ""), fields.get("token", "")
        if isinstance(chosen, UploadFile) and chosen.size and not text.strip():
            yield Upload(chosen.file, "", team, token)
        else:
            yield Upload(io.BytesIO(text.encode(errors="replace")), text, team, token)


SentUpload = Annotated[Upload, Depends(sent_upload)]
