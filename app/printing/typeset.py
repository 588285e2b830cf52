"""Running Typst. Data goes in as JSON, so players' text is never read as markup."""

import json
import pickle
import subprocess
import sys
import threading
import unicodedata
from functools import lru_cache
from typing import IO, Literal, cast

from app.folders import PACKAGE

IDLE_SECONDS = 15
CONTROL, FORMAT = "Cc", "Cf"
"""Unicode's categories of characters that have no glyph."""


class TypstWorker:
    """The `typst_worker` process, started when there is work and ended when there has been none."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.process: subprocess.Popen[bytes] | None = None
        self.idle_timer = threading.Timer(IDLE_SECONDS, self.stop)

    def run(self, *job: str) -> object:
        with self.lock:
            self.idle_timer.cancel()
            process = self.running_process()
            jobs, results = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
            try:
                jobs.write(json.dumps(job).encode() + b"\n")
                jobs.flush()
                return pickle.load(results)
            finally:
                self.idle_timer = threading.Timer(IDLE_SECONDS, self.stop)
                self.idle_timer.daemon = True
                self.idle_timer.start()

    def running_process(self) -> subprocess.Popen[bytes]:
        if not self.process or self.process.poll() is not None:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "app.printing.typst_worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=PACKAGE.parent,
            )
        return self.process

    def stop(self) -> None:
        with self.lock:
            if self.process:
                self.process.communicate()
                self.process = None


typst_worker = TypstWorker()


@lru_cache(maxsize=32)
def typeset(data: str, kind: Literal["pdf", "png"]) -> bytes:
    """The PDF, or a picture of its first page. The data has all that shapes it, so is its key."""
    return cast(bytes, typst_worker.run("typeset", data, kind))


@lru_cache(maxsize=256)
def missing_characters(characters: str) -> str:
    return cast(str, typst_worker.run("missing", characters))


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
