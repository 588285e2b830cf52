"""How well one entry answers a query."""

from enum import IntEnum, auto

from rapidfuzz.distance import OSA

from app.search.entries import Entry
from app.search.words import Query, line, run_together, typos_allowed, words


class Match(IntEnum):
    """Best first."""

    NAME = auto()
    ALIAS = auto()
    NAME_WITH_EXTRAS = auto()  # "Lethal 5+", "what is cover"
    MISSPELT_NAME = auto()
    WORDS_OF_NAME = auto()
    STARTS_OF_WORDS = auto()
    LOOSE_WORDS = auto()  # In an alias, or with another ending or a typo.
    NAME_AND_LABELS = auto()  # "ratling sniper"
    LABELS = auto()  # "kommandos ploys"
    PHRASE_IN_TEXT = auto()
    WORDS_IN_TEXT = auto()
    SIMILAR_NAME = auto()  # The query is a real word, but one slip away from this name.


class Indexed:
    """An entry with its words ready to be compared."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        names = [words(name) for name in (entry.name, *entry.aliases)]
        self.keys = ["".join(name) for name in names]
        lines = [line([*name, *run_together(name)]) for name in names]
        self.name, self.any_name = lines[0], "".join(lines)
        labels = [entry.kind, *entry.keywords]
        if entry.team:
            labels += [entry.team.name, *entry.team.prefixes]
        self.labels = line(words(" ".join(labels)))
        # An operative's weapons and abilities are entries of their own.
        text = entry.text if entry.kind == "operative" else entry.full_text
        self.text = line(words(f"{text} {entry.belongs_to}"))
        self.everything = self.any_name + self.labels + self.text

    def match(self, query: Query) -> Match | None:
        if query.whole in self.keys:
            return Match.NAME if query.whole == self.keys[0] else Match.ALIAS
        if query.name in self.keys or query.subject in self.keys:
            return Match.NAME_WITH_EXTRAS
        typos = typos_allowed(query.name)
        is_near = any(OSA.distance(query.name, key) <= typos for key in self.keys)
        if is_near and query.has_typo:
            return Match.MISSPELT_NAME
        if all(word.is_in(self.everything) for word in query.name_words):
            found = self.match_in_names(query) or self.match_elsewhere(query)
            if found:
                return found
        return Match.SIMILAR_NAME if is_near else None

    def match_in_names(self, query: Query) -> Match | None:
        if all(f"{word.typed} " in self.name for word in query.name_words):
            return Match.WORDS_OF_NAME
        if all(word.typed in self.name for word in query.name_words):
            return Match.STARTS_OF_WORDS
        if all(word.is_in(self.any_name) for word in query.name_words):
            return Match.LOOSE_WORDS
        return None

    def match_elsewhere(self, query: Query) -> Match | None:
        if all(word.is_in(self.any_name + self.labels) for word in query.name_words):
            is_named = any(word.is_in(self.any_name) for word in query.name_words)
            return Match.NAME_AND_LABELS if is_named else Match.LABELS
        if query.phrase in self.text:
            return Match.PHRASE_IN_TEXT
        if all(word.is_in(self.everything) for word in query.text_words):
            return Match.WORDS_IN_TEXT
        return None
