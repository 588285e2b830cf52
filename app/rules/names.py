"""Matching names as players write them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Protocol, TypeVar

from app.rules.errors import Refused


class HasName(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=HasName)

WORD = re.compile(r"[^\W_]+")
"""A run of letters and digits, in any script."""


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id for a printed name: "Shas'Ui & Dôzr" gives "shasui-and-dozr"."""
    letters = unicodedata.normalize("NFKD", name.replace("&", " and ")).casefold()
    unaccented = (letter for letter in letters if not unicodedata.combining(letter))
    plain = "".join(letter for letter in unaccented if letter not in "'’.")
    return "-".join(WORD.findall(plain))


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What is left of a name without its case, accents, punctuation and spacing."""
    return slug(name).replace("-", "")


def nearest(name: str, index: Mapping[str, HasName]) -> list[str]:
    """Names that hold this one come first, then those spelt most like it."""
    word = key(name)
    holding = sorted((known for known in index if len(word) > 3 and word in known), key=len)
    close = holding + difflib.get_close_matches(word, index, n=6, cutoff=0.5)
    return list(dict.fromkeys(index[match].name for match in close))[:3]


def look_up(kind: str, name: str, index: Mapping[str, T]) -> T:
    """Find a thing in an index by `key`, or refuse with the nearest names."""
    if found := index.get(key(name)):
        return found
    if close := nearest(name, index):
        raise Refused(f"Unknown {kind} “{name}”. Did you mean {listing(close, 'or')}?")
    known = list(dict.fromkeys(thing.name for thing in index.values()))
    hint = f" Choose from {listing(known, 'or')}." if known else ""
    raise Refused(f"Unknown {kind} “{name}”.{hint}")


def listing(names: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def any_of(labels: Iterable[str]) -> str:
    """Operative names or keywords as the rules print them: "GUNNER or SNIPER"."""
    return listing(map(str.upper, labels), "or")


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def repeated(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if names.count(name) > 1]


def month(version: str) -> str:
    """A rules version in words: "2025-04" gives "April 2025"."""
    return date.fromisoformat(f"{version}-01").strftime("%B %Y")
