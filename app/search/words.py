"""Names, texts and queries as comparable words.

A *line* is words with a space before and after each, so that `" cov" in line` asks whether a
word starts with "cov".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.rules.names import slug

BRACKETS = re.compile(r"\([^)]*\)?")
"""As in "Heavy (Dash only)", which may not be closed yet."""
FIGURE = re.compile(r"d?\d+|x")
"""What is left of 5+, 8", D3 or x+ without its punctuation."""
ENDING = re.compile(r"(?<=\w{4})(ing|ed|ion)$")
"""Without it, "charging" is the start of "charge"."""
FILLERS = "a an and can do does how i is mean of rule the to what work"
"""Words of a question that need not be found, as in "how does cover work"."""


def words(text: str) -> list[str]:
    """Without case, accents, punctuation or the s of a plural."""
    found: list[str] = []
    for chunk in text.split():
        found += chunk_words(chunk)
    return found


@lru_cache(maxsize=4096)
def chunk_words(chunk: str) -> tuple[str, ...]:
    plain = [word for word in slug(chunk).split("-") if word]
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in plain)


def line(parts: Iterable[str]) -> str:
    return f" {' '.join(parts)} "


def run_together(name: Sequence[str]) -> list[str]:
    """A name from each word onwards, with no spaces, so that "reroll" finds Command Re-roll."""
    return ["".join(name[start:]) for start in range(len(name))]


def typos_allowed(word: str) -> int:
    return 0 if len(word) < 4 else 1 if len(word) < 8 else 2


class Vocabulary:
    def __init__(self, known: Iterable[str]) -> None:
        self.words = sorted(set(known))
        self.line = line(self.words)


def corrections(word: str, vocabularies: Sequence[Vocabulary]) -> list[str]:
    """The nearest known words, for a word that is not even the start of one."""
    if any(f" {word}" in vocabulary.line for vocabulary in vocabularies):
        return []
    typos: dict[str, int] = {}
    for vocabulary in vocabularies:
        near = process.extract(
            word, vocabulary.words, scorer=OSA.distance, score_cutoff=typos_allowed(word), limit=8
        )
        typos |= {known: distance for known, distance, _ in near}
    return [known for known, distance in typos.items() if distance == min(typos.values())]


@dataclass(frozen=True)
class Sought:
    """One word of a query. Each of its forms starts with a space, to be looked for in a line."""

    typed: str
    forms: tuple[str, ...]
    """As typed, without its ending, and corrected."""

    def is_in(self, words_line: str) -> bool:
        return any(form in words_line for form in self.forms)


def sought(word: str, vocabularies: Sequence[Vocabulary]) -> Sought:
    corrected = [f"{known} " for known in corrections(word, vocabularies)]
    forms = dict.fromkeys([ENDING.sub("", word), *corrected])
    return Sought(f" {word}", tuple(f" {form}" for form in forms))


class Query:
    def __init__(self, text: str, vocabularies: Sequence[Vocabulary]) -> None:
        typed = words(text)
        unbracketed = words(BRACKETS.sub(" ", text))
        name = [word for word in unbracketed if not FIGURE.fullmatch(word)] or typed
        self.whole = "".join(typed)
        self.name = "".join(name)
        """Without what a card prints around a rule's name: `1" Devastating 3` is Devastating."""
        self.phrase = line(typed).rstrip()
        self.subject = "".join(without_fillers(name))
        every_word = {word: sought(word, vocabularies) for word in typed + name}
        self.name_words = [every_word[word] for word in without_fillers(name)]
        self.text_words = [every_word[word] for word in without_fillers(typed)]
        self.has_typo = any(len(word.forms) > 1 for word in self.name_words)


def without_fillers(query: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(query))
    return [word for word in distinct if word not in words(FILLERS)] or distinct
