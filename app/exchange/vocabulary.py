"""All that a team's lists can name, and how well some words fit each name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from app.exchange.phrases import uncut
from app.packs.words import COMMON
from app.rules.names import key, slug
from app.rules.operative import Operative
from app.rules.team import Team

# Scores: the name itself, with a slip, some of its words, and their beginnings or endings.
EXACT, MISSPELT, SOME_WORDS, PARTS_OF_WORDS = 100, 92, 87, 82
PLURALS = {"s": "", "es": "", "ies": "y", "men": "man", "ves": "f", "yz": "y", "i": "us"}

Words = tuple[str, ...]


class Term(NamedTuple):
    kind: str
    """operative, weapon, equipment, ploy, option, rank, label, heading, team or detail."""
    id: str
    name: str = ""
    choice: str = ""

    @staticmethod
    def of(operative: Operative) -> "Term":
        return Term("operative", operative.id, operative.name)


def words_of(text: str) -> Words:
    return tuple(filter(None, slug(text).split("-")))


def trimmed(words: Words) -> Words:
    kept = [place for place, word in enumerate(words) if word not in COMMON.fillers]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def forms(word: str) -> list[str]:
    """The word, its plural, and what it could be the plural of."""
    singulars = [word[: -len(end)] + one for end, one in PLURALS.items() if word.endswith(end)]
    return [word, f"{word}s", *singulars]


def misspellings(word: str, known: Iterable[str]) -> list[str]:
    """A longer word may have more slips, and a short one must start right."""
    slips = (len(word) >= 4) + (len(word) >= 9) if word.isalpha() else 0
    found = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=slips)
    as_long = [other for other, _, _ in found if abs(len(other) - len(word)) <= 1]
    return [other for other in as_long if len(word) >= 7 or other[:1] == word[:1]]


def without_nicknames(words: Words) -> list[Words]:
    """The words as they are, then with each nickname spelt out."""
    texts = [f" {' '.join(words)} "]
    for nickname, meanings in COMMON.nicknames.items():
        for written in (f" {nickname} ", f" {nickname}s ") if nickname in texts[0] else ():
            if written in texts[0]:
                texts += [t.replace(written, f" {meant} ") for t in texts[:4] for meant in meanings]
    return [tuple(text.split()) for text in texts]


class Vocabulary:
    def __init__(self, team: Team) -> None:
        self.team = team
        self.by_key: dict[str, set[Term]] = defaultdict(set)
        self.by_word: dict[str, set[Term]] = defaultdict(set)
        self.printed: set[str] = set()
        self.scores = lru_cache(maxsize=1024)(self.score_all)
        self.having = lru_cache(maxsize=1024)(self.with_word)
        self.card = {operative.id: self.add_card(operative) for operative in team.operatives}
        """What can be said of each operative. `of_team` is what can be said of the whole team."""
        self.of_team: set[Term] = set()
        self.add_team_terms()
        for name, operative in team.operative_names.items():
            self.add(Term.of(operative), name, whole=True)
        self.uncut = uncut(self.printed)

    def add(self, term: Term, *aliases: str, whole: bool = False) -> Term:
        """With `whole`, a part of the name does not stand for it."""
        for name in filter(key, (term.name, *aliases)):
            self.by_key[key(name)].add(term)
            self.printed.add(name)
            for word in () if whole else words_of(name):
                self.by_word[word].add(term)
        return term

    def add_team_terms(self) -> None:
        team, terms = self.team, self.of_team
        for item in team.all_equipment:
            contents = [part.name for part in item.table] + [part.name for part in item.actions]
            terms.add(self.add(Term("equipment", item.id, item.name), *item.aliases, *contents))
        for ploy in team.ploys:
            terms.add(self.add(Term("ploy", ploy.id, ploy.name), *ploy.aliases, whole=True))
        for choice in team.choices:
            # "Tactics" stands for Chapter Tactics.
            short = set(words_of(choice.name)) - self.by_word.keys() - COMMON.fillers
            label = Term("label", choice.id, choice.name, choice.id)
            parts = [self.add(label, *choice.aliases, *short, whole=True)]
            for option in choice.options:
                term = Term("option", option.id, option.name, choice.id)
                parts.append(self.add(term, *option.aliases))
            for scope in self.card.values() if choice.each else [terms]:
                scope.update(parts)
            for place, rank in enumerate(choice.ranks):
                terms.add(self.add(Term("rank", str(place), rank), whole=True))
        for topic, labels in COMMON.labels.items():
            terms.add(self.add(Term("label", topic, labels[0]), *labels, whole=True))
        groups = [group.name for slot in team.selection.slots for group in slot.or_one_group]
        headings = [Term("heading", "", name) for name in (*COMMON.headings, *groups)]
        headings += [Term("heading", "rule", rule.name) for rule in team.faction_rules]
        terms.update(self.add(heading, whole=True) for heading in headings)
        itself = self.add(Term("team", "", team.name), *team.aliases, *team.prefixes)
        terms.add(self.add(itself, *team.search_words, whole=True))

    def add_card(self, operative: Operative) -> set[Term]:
        team, itself = self.team, self.add(Term.of(operative), *operative.aliases)
        if "LEADER" in map(str.upper, operative.keywords):
            self.by_word["leader"].add(itself)
        details = [*operative.keywords, *team.prefixes, team.name, *team.aliases, *COMMON.headings]
        details += [rule.name for rule in (*operative.abilities, *team.faction_rules)]
        details += [profile.name for profile in operative.profiles]
        card = {self.add(Term("detail", key(name), name), whole=True) for name in details}
        for weapon in operative.weapons:
            others = [name for name, right in team.weapon_names.items() if right == weapon.id]
            term = self.add(Term("weapon", weapon.id, weapon.name))
            card.add(self.add(term, *others, whole=True))
        # A grenadier's ability gives it weapons that are otherwise the team's equipment.
        mentioned = set(words_of(" ".join(ability.text for ability in operative.abilities)))
        for weapon in (weapon for item in team.all_equipment for weapon in item.table):
            if all(mentioned.intersection(forms(word)) for word in words_of(weapon.name)):
                card.add(self.add(Term("detail", weapon.id, weapon.name)))
        return card

    def score_all(self, words: Words) -> dict[Term, int]:
        """Every term that the words can stand for. A nickname fits a little less well."""
        found: dict[Term, int] = {}
        bare = trimmed(words)
        for spelling in without_nicknames(bare) if bare else ():
            is_settled = any(term.kind == "operative" for term in found)
            for term, score in (self.by_parts(spelling) | self.by_whole("".join(spelling))).items():
                fit = score if spelling == bare else max(score - 4, PARTS_OF_WORDS - 2)
                if not is_settled or term.kind == "weapon" or term in found:
                    found[term] = max(fit, found.get(term, 0))
        return found | self.by_whole("".join(words)) if len(words) > 1 else found

    def matching(self, text: str, *kinds: str) -> dict[Term, int]:
        scores = self.scores(words_of(text)[:10])
        return {term: score for term, score in scores.items() if term.kind in kinds}

    def by_whole(self, word: str) -> dict[Term, int]:
        fits = dict.fromkeys(misspellings(word, self.by_key), MISSPELT)
        found: dict[Term, int] = {}
        for known, score in (fits | dict.fromkeys(forms(word), EXACT)).items():
            for term in self.by_key.get(known, ()):
                if score == EXACT or (word not in self.by_word and term.kind != "detail"):
                    found[term] = max(score, found.get(term, 0))
        return found

    def by_parts(self, words: Words) -> dict[Term, int]:
        """The terms that have all of these words, each scored by the word that fits least."""
        found = dict(self.having(words[0]))
        for word in words[1:]:
            also = self.having(word) if found else {}
            found = {term: min(score, also[term]) for term, score in found.items() if term in also}
        for term in found:
            last = words_of(term.name)[-1]
            found[term] += 3 * (term.kind == "operative" and last in COMMON.rank_and_file)
        return found

    def with_word(self, word: str) -> dict[Term, int]:
        starts = tuple(form for form in forms(word) if len(form) > 2)
        ends = tuple(form for form in starts if len(form) > 3)
        parts = [
            known for known in self.by_word if known.startswith(starts) or known.endswith(ends)
        ]
        fits = dict.fromkeys(
            parts + misspellings(word.removesuffix("s"), self.by_word), PARTS_OF_WORDS
        )
        fits |= dict.fromkeys(forms(word), SOME_WORDS - 2) | {word: SOME_WORDS}
        worst_first = sorted(fits, key=fits.__getitem__)
        return {term: fits[known] for known in worst_first for term in self.by_word.get(known, ())}

    def exactly(self, text: str, *kinds: str) -> list[Term]:
        found = (term for form in forms(key(text)) for term in self.by_key.get(form, ()))
        return sorted(term for term in found if term.kind in kinds)

    def is_plural(self, text: str) -> bool:
        """Whether it ends in the plural of a word of an operative's name."""
        last = "".join(words_of(text)[-1:])
        kinds = {term.kind for one in forms(last)[2:] for term in self.by_word.get(one, ())}
        is_printed = key(text) in self.team.operative_names or last in self.by_word
        return "operative" in kinds and not is_printed

    def resembling(self, text: str) -> dict[Term, int]:
        """Looser likenesses, to offer when nothing fits. None is sure."""
        found = process.extract(key(text)[:60], list(self.by_key), scorer=fuzz.WRatio, limit=25)
        close = [(known, score) for known, score, _ in reversed(found) if score >= 60]
        fits = {term: int(score) - 44 for known, score in close for term in self.by_key[known]}
        for operative in self.team.operatives:
            if not set(forms(key(text))).isdisjoint(map(key, operative.keywords)):
                fits[Term.of(operative)] = 60
        return fits


@lru_cache(maxsize=64)
def vocabulary(team: Team) -> Vocabulary:
    return Vocabulary(team)
