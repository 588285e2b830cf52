"""Reading a download, a record at a time, so that a large one needs no more memory than a small."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from app.belongings.records import DOWNLOAD
from app.rules.errors import Refused

MAX_DOWNLOAD_SIZE = 400 * 1024**2
"""An owner's 1,000 portraits take at most 134 MB of it."""
MAX_RECORD_LENGTH = 1_000_000
HEAD_SIZE = 4096
LISTS = (DOWNLOAD, "rosters", "heralds_of_ruin")
"""The last two are those of /device/rosters.json."""
OPENING = re.compile(rf'\{{\s*"(?:{"|".join(LISTS)})"\s*:\s*\['.encode())
"""How a download starts: a brace, the name of a list, and the list's bracket."""
BYTE_ORDER_MARKS = codecs.BOM_UTF8 + codecs.BOM_UTF16
NOT_SPACE = re.compile(r"\S")
DECODER = json.JSONDecoder()


class Damaged(Refused):
    def __init__(self) -> None:
        super().__init__("This download is cut short or damaged, so nothing was brought back.")


def is_download(head: bytes) -> bool:
    """By a file's first bytes. UTF-16 has zeros between its letters."""
    return bool(OPENING.match(head.replace(b"\0", b"").lstrip(BYTE_ORDER_MARKS).lstrip()))


def holds_a_download(head: bytes) -> bool:
    """By the first bytes of a form, which has its token and its headings before the file."""
    return bool(OPENING.search(head.replace(b"\0", b"")))


class JsonWindow:
    """The part of a JSON file that is being read."""

    def __init__(self, file: io.TextIOWrapper) -> None:
        self.file = file
        self.text = ""
        self.place = 0

    def move_on(self) -> bool:
        """Drop what has been read and fill up again. False when that brings nothing new."""
        rest = self.text[self.place :]
        more = self.file.read(MAX_RECORD_LENGTH - len(rest))
        self.text, self.place = rest + more, 0
        return bool(more)

    def peek(self) -> str:
        """The next character that isn't white space, or nothing at the end."""
        while not (found := NOT_SPACE.search(self.text, self.place)):
            self.place = len(self.text)
            if not self.move_on():
                return ""
        self.place = found.start()
        return found[0]

    def skip(self, mark: str) -> bool:
        is_next = self.peek() == mark
        self.place += is_next
        return is_next

    def expect(self, mark: str) -> None:
        if not self.skip(mark):
            raise Damaged

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, self.place = DECODER.raw_decode(self.text, self.place)
            except (ValueError, RecursionError):
                if not self.move_on():
                    raise Damaged from None
            else:
                return value

    def items(self) -> Iterator[Any]:
        self.expect("[")
        if self.peek() != "]":
            yield self.value()
        while self.skip(","):
            yield self.value()
        self.expect("]")


def read_records(file: BinaryIO) -> Iterator[Any]:
    """Each is as JSON gives it, and is still to be checked."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    window = JsonWindow(io.TextIOWrapper(file, encoding))
    try:
        yield from records_in(window)
    except UnicodeError:
        raise Refused("This download is no longer UTF-8 text. Save it as UTF-8.") from None


def records_in(window: JsonWindow) -> Iterator[Any]:
    unread = list(LISTS)
    window.expect("{")
    while True:
        name = window.value()
        if name not in unread:
            raise Damaged
        unread.remove(name)
        window.expect(":")
        for item in window.items():
            yield as_record(name, item)
        if not window.skip(","):
            break
    window.expect("}")
    if window.peek():
        raise Damaged


def as_record(list_name: str, item: Any) -> Any:
    if list_name == "rosters":
        return {"type": "roster", "roster": item}
    if list_name == "heralds_of_ruin":
        return {"type": "heralds", "team": item}
    return item
