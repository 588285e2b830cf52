"""Running Typst. Data goes in as JSON, so players' text is never read as markup."""

import json
import pickle
import subprocess
import sys
import threading
import unicodedata
from functools import lru_cache
from typing import IO, Any, Literal, cast

from app.folders import PACKAGE

IDLE_SECONDS = 15


class Press:
    """The `press` process, started when there is work and ended when there has been none."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.process: subprocess.Popen[bytes] | None = None
        self.idle = threading.Timer(IDLE_SECONDS, self.stop)

    def run(self, *job: str) -> Any:
        with self.lock:
            self.idle.cancel()
            if not self.process or self.process.poll() is not None:
                command, pipe = [sys.executable, "-m", "app.printing.press"], subprocess.PIPE
                self.process = subprocess.Popen(
                    command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent
                )
            jobs, results = cast(
                tuple[IO[bytes], IO[bytes]], (self.process.stdin, self.process.stdout)
            )
            try:
                jobs.write(json.dumps(job).encode() + b"\n")
                jobs.flush()
                return pickle.load(results)
            finally:
                self.idle = threading.Timer(IDLE_SECONDS, self.stop)
                self.idle.daemon = True
                self.idle.start()

    def stop(self) -> None:
        with self.lock:
            if self.process:
                self.process.communicate()
                self.process = None


press = Press()


@lru_cache(maxsize=32)
def typeset(data: str, kind: Literal["pdf", "png"]) -> bytes:
    """The PDF, or a picture of its first page. The data has all that shapes it, so is its key."""
    return cast(bytes, press.run("typeset", data, kind))


@lru_cache(maxsize=256)
def missing_characters(characters: str) -> str:
    return cast(str, press.run("missing", characters))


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
