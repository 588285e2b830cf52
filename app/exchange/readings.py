"""The ways in which one phrase can be read, each scored for how well its words fit."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from app.exchange.vocabulary import SOME_WORDS, Term, Vocabulary, Words, forms, trimmed, words_of
from app.packs.words import COMMON

SURE = 70
"""A reading that scores less is only offered."""
LIKELY = 50
"""An offered reading that scores this much is held by the roster until the player answers."""
ASK = -35
"""Leaves even an exact name unsure."""
LONGEST_PHRASE = 10
TITLE = Term("title", "", "A roster")


class Reading(NamedTuple):
    terms: tuple[Term, ...]
    score: int
    name: str = ""
    """Words that name the model or, with the term TITLE, the roster."""
    by_weapon: bool = False
    """Only its weapon says which operative it is."""

    @property
    def id(self) -> str:
        """The same for readings that would do the same to the roster, and empty if nothing."""
        doing = (term for term in self.terms if term.kind not in ("detail", "heading", "team"))
        ids = ["-".join(filter(None, (term.kind, term.choice, term.id))) for term in doing]
        return ".".join([*ids, "named"] if self.name else ids)

    @property
    def label(self) -> str:
        names = [term.name for term in self.terms if term.kind != "detail" or not self.operative]
        said = (" with " if self.operative else ", ").join(names)
        return f"{said or 'A model'} called “{self.name[:80]}”" if self.name else said

    @property
    def operative(self) -> str:
        return next((term.id for term in self.terms if term.kind == "operative"), "")

    @property
    def weapons(self) -> set[str]:
        return {term.id for term in self.terms if term.kind == "weapon"}

    def order(self) -> tuple[int, bool, int, tuple[Term, ...]]:
        """Best first. Of equals, a title comes first and then the simplest."""
        return -self.score, TITLE not in self.terms, len(self.terms), self.terms

    def plus(self, points: int) -> "Reading":
        """No points make a poor likeness sure."""
        return self._replace(score=self.score + points) if self.score >= SURE else self


def joined(first: Reading, second: Reading) -> Reading:
    return Reading(first.terms + second.terms, min(first.score, second.score))


def covering(known: Vocabulary, words: Words, allowed: Set[Term]) -> list[Reading]:
    """All the words as one term or, failing that, as several whole names in a row."""
    for size in range(len(words), 0, -1) if len(words) <= LONGEST_PHRASE else ():
        scores = known.scores(words[:size])
        firsts = [Reading((term,), score) for term, score in scores.items() if term in allowed]
        if firsts and not trimmed(words[size:]):
            return firsts
        if firsts:
            rest = sorted(covering(known, words[size:], allowed), key=lambda r: -r.score)[:3]
            return [joined(first, other).plus(-18) for first in firsts for other in rest]
    return []


def operatives(known: Vocabulary, text: str) -> Iterator[Reading]:
    """An operative, alone or beside its weapons or name: "plasma gunner", "Fixer Bilge"."""
    typed = text.split()
    if len(typed) > LONGEST_PHRASE:
        return
    cuts = [(typed[:cut], typed[cut:]) for cut in range(1, len(typed) + 1)]
    for kind, beside in cuts + [(back, front) for front, back in cuts]:
        rest = " ".join(beside)
        for term, score in known.matching(" ".join(kind), "operative").items():
            alone = Reading((term,), score)
            if not trimmed(words_of(rest)) or (rest[0] == "#" and rest[1:].isdecimal()):
                yield alone
            elif carried := covering(known, words_of(rest), known.card[term.id]):
                for more in carried:
                    is_vague = max(score, more.score) < SOME_WORDS
                    yield joined(alone, more).plus(ASK if is_vague else -2 if more.id else -6)
            elif is_name(known, rest) and score >= SOME_WORDS:
                yield Reading((term,), SURE + 8 + (score - SOME_WORDS) // 4, rest)
            else:
                yield alone.plus(ASK - 2 * (len(beside) - 1))


def carriers(known: Vocabulary, text: str) -> Iterator[Reading]:
    """The operatives that a weapon alone can stand for."""
    for weapon, score in known.matching(text, "weapon").items():
        for operative in known.team.operatives:
            if weapon.id in operative.weapon:
                yield Reading((Term.of(operative), weapon), score, by_weapon=True)


def is_name(known: Vocabulary, text: str) -> bool:
    """Whether it is written with capitals and has no word of the game's in it."""
    words = [word for word in words_of(text) if word not in COMMON.fillers]
    has_term = any(form in known.by_word for word in words for form in forms(word))
    has_weapon = any(word.removesuffix("s").endswith(COMMON.weapon_endings) for word in words)
    is_capitalised = text[:1].isupper() and text.split()[-1][0].isupper()
    return is_capitalised and len(words) <= 3 and not has_term and not has_weapon
