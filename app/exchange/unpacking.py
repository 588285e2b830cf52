"""From a file's bytes to the UTF-8 text inside it, at a cost that the file can't raise."""

import io
import json
import re
import zipfile
import zlib

from app.rules.errors import Refused

MAX_SIZE = 5 * 1024 * 1024
MAX_WRAPPED = 1024 * 1024
"""Nothing larger has come through a chat, and as a string it could take four times its size."""
WRAPPING = re.compile(r"\A(?:```\w*\s+|//.*\n\s*+(?=[{<]))|```\Z")
"""A chat's code fence, or a comment above JSON."""

ZIP_START, ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
MAX_ZIP_ENTRIES = 8
"""One file, with room for its folders and what macOS adds."""
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""With any other, `zipfile` unpacks everything, however little is asked for."""
ZIP_FAULTS = (
    *(zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


class TooLarge(Refused):
    def __init__(self) -> None:
        megabytes = MAX_SIZE // 1024**2
        super().__init__(
            f"That is too large for a roster: a file can have {megabytes} MB, unpacked."
        )


def unpacked(data: bytes) -> bytes:
    if data.startswith(ZIP_START):
        data = unzipped(data)
    if len(data) > MAX_SIZE:
        raise TooLarge
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise Refused(
            "This is not a roster file or UTF-8 text. Save it as UTF-8, or paste it."
        ) from None
    if len(data) <= MAX_WRAPPED:
        text = WRAPPING.sub("", text.strip()).strip()
    return text.encode().strip()


def unzipped(data: bytes) -> bytes:
    if data.count(ZIP_ENTRY) > MAX_ZIP_ENTRIES:  # Opening a zip reads its whole directory.
        raise Refused("A zipped roster holds one file, and this zip holds many.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        return archive.open(only_file(archive)).read(MAX_SIZE + 1)
    except Refused:
        raise
    except ZIP_FAULTS:
        raise Refused("The zip is cut short, damaged or locked with a password.") from None


def only_file(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    entries = [entry for entry in archive.infolist() if "__MACOSX" not in entry.filename]
    files = [entry for entry in entries if not entry.filename.endswith("/")]
    if len(files) != 1:
        raise Refused(f"A zipped roster holds one file, and this zip holds {len(files)}.")
    if files[0].compress_type not in ZIP_METHODS:
        raise Refused(
            "This zip is compressed with bzip2, LZMA or another method that Muster doesn't read. "
            "Unzip it, and import the file inside."
        )
    return files[0]
