"""The ways in which one phrase can be read, each with a score."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from app.exchange.vocabulary import SOME_WORDS, SURE, Term, Vocabulary, Words, forms, words_of
from app.packs.words import COMMON

LONGEST_PHRASE = 10
UNSURE = SURE - 1
TITLE = Term("title", "", "A roster")


@dataclass(frozen=True)
class Reading:
    terms: tuple[Term, ...]
    score: int
    name: str = ""
    """Words that name the model or, with the term TITLE, the roster."""

    @property
    def id(self) -> str:
        ids = ["-".join(filter(None, (term.kind, term.choice, term.id))) for term in self.terms]
        return ".".join(ids + ["named"] * bool(self.name))

    @property
    def meaning(self) -> str:
        """The same for readings that would do the same to the roster."""
        terms = tuple(term for term in self.terms if term.kind not in ("detail", "heading", "team"))
        return replace(self, terms=terms).id

    def order(self) -> tuple[int, bool, int, str]:
        """Best first. Of equals, a title comes first and then the simplest."""
        return -self.score, TITLE not in self.terms, len(self.terms), self.id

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

    def plus(self, points: int) -> "Reading":
        """Its place in the list can favour a reading, but can't make a poor likeness sure."""
        is_sure = self.score >= SURE
        return replace(self, score=max(self.score + points, SURE) if is_sure else self.score)

    def doubted(self) -> "Reading":
        return replace(self, score=min(self.score, UNSURE))


def trimmed(words: Words) -> Words:
    kept = [place for place, word in enumerate(words) if word not in COMMON.fillers]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def covering(known: Vocabulary, words: Words, allowed: Callable[[Term], bool]) -> list[Reading]:
    """Readings of all the words as one term or, failing that, as several in a row."""
    for size in range(len(words), 0, -1) if len(words) <= LONGEST_PHRASE else ():
        scores = known.scores(trimmed(words[:size])) | known.scores(words[:size] * (size > 1))
        firsts = [Reading((term,), score) for term, score in scores.items() if allowed(term)]
        if firsts and not trimmed(words[size:]):
            return firsts
        if firsts:
            rest = sorted(covering(known, words[size:], allowed), key=lambda r: -r.score)[:3]
            return [joined(first, other, 8) for first in firsts for other in rest]
    return []


def joined(first: Reading, second: Reading, cost: int) -> Reading:
    return Reading(first.terms + second.terms, min(first.score, second.score) - cost)


def said_of(known: Vocabulary, operative: str) -> Callable[[Term], bool]:
    """Allows what is on the operative's card, and the choices that operatives make."""
    own = {choice.id for choice in known.team.choices if choice.each}
    return lambda term: term in known.card[operative] or term.choice in own


def operatives(known: Vocabulary, text: str) -> Iterator[Reading]:
    """An operative, alone or beside its weapons or name: "plasma gunner", "Fixer Bilge"."""
    typed = text.split()
    if len(typed) > LONGEST_PHRASE:
        return
    cuts = [(typed[:cut], typed[cut:]) for cut in range(1, len(typed) + 1)]
    for kind, beside in cuts + [(back, front) for front, back in cuts]:
        rest = " ".join(beside)
        for term, score in known.scores(trimmed(words_of(" ".join(kind)))).items():
            if term.kind != "operative":
                continue
            alone = Reading((term,), score)
            if not trimmed(words_of(rest)) or (rest[0] == "#" and rest[1:].isdecimal()):
                yield alone
            elif carried := covering(known, words_of(rest), said_of(known, term.id)):
                for more in carried:
                    both = joined(alone, more, 0).plus(-2 if more.meaning else -6)
                    yield both if max(score, more.score) >= SOME_WORDS else both.doubted()
            elif is_name(known, rest) and score >= SOME_WORDS:
                yield Reading((term,), SURE + (score - SOME_WORDS) // 4, rest)
            else:
                yield Reading((term,), UNSURE - 2 * len(beside) - (100 - score) // 3)


def carriers(known: Vocabulary, words: Words) -> Iterator[Reading]:
    """The operatives that a weapon alone can stand for."""
    for weapon, score in known.scores(trimmed(words)).items():
        for operative in known.team.operatives if weapon.kind == "weapon" else ():
            if weapon.id in operative.weapon:
                yield Reading((Term.of(operative), weapon), score).plus(
                    -3 if score > SOME_WORDS else -6
                )


def is_name(known: Vocabulary, text: str) -> bool:
    """Whether it is written with capitals and has no word of the game's in it."""
    words = [word for word in words_of(text) if word not in COMMON.fillers]
    has_term = any(form in known.by_word for word in words for form in forms(word))
    has_weapon = any(word.removesuffix("s").endswith(COMMON.weapon_endings) for word in words)
    is_capitalised = text[:1].isupper() and text.split()[-1][0].isupper()
    return is_capitalised and len(words) <= 3 and not has_term and not has_weapon
