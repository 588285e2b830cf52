"""What a list has said so far. A reading's score is its likeness plus the points for its place."""

from collections.abc import Sequence

from app.exchange.draft import Draft, Entry
from app.exchange.phrases import Line, Phrase
from app.exchange.readings import ASK, SURE, Reading, carriers, covering, is_name, operatives
from app.exchange.vocabulary import EXACT, MISSPELT, PARTS_OF_WORDS, Term, words_of
from app.packs.words import COMMON
from app.rules.names import key

IF_EXACT = SURE - EXACT
"""Leaves only an exact name sure."""
ROLES = ("operative", "carrier", "detail", "keyword", "team's")
"""A new operative, one named by its weapon, words from the last one's card, or the team's kit."""
# fmt: off
POINTS = {
    # The place     operative carrier detail keyword   team's    An example, where X is the phrase
    "start":       (0,        -6,     -4,    IF_EXACT, 0),     # X
    "next":        (-2,       -8,     -1,    IF_EXACT, -2),    # Nob, X
    "listed":      (-2,       ASK,    -1,    IF_EXACT, -2),    # Nob: slugga, X
    "nested":      (-8,       ASK,    -1,    IF_EXACT, -8),    # X, indented under the Nob
    "paired":      (-14,      ASK,    -1,    -1,       -20),   # Nob with slugga and X
    "bound":       (IF_EXACT, ASK,    -1,    -1,       -20),   # Nob with X
    "equipment":   (IF_EXACT, ASK,    -4,    IF_EXACT, 0),     # Equipment: X
}
# fmt: on
ANYWHERE = {
    "announced": 15,  # What the label above it led us to expect.
    "label": 4,
    "weapon": 0,
    "heading": -3,
    "repeated": -3,  # A short name of a weapon that the operative has already.
    "partial": -8,
    "unlikely": IF_EXACT,
    "stray": ASK,
}
"""The points of the roles whose place makes no difference."""


class Context:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.known, self.team = draft, draft.known, draft.team
        self.line = Line()
        self.before: list[Reading] = []
        """What the line has said so far. `last` is the kind of its last term."""
        self.last = ""
        self.holder: Entry | None = None
        """The operative that the next words may describe. `margin` is that of its line."""
        self.margin = ""
        self.topic = ""
        """What the last label announced: equipment, ploys or a choice."""

    def readings(self, phrase: Phrase, later: Sequence[Phrase] = ()) -> list[Reading]:
        """Every reading of the phrase. If none is sure, loose likenesses are added."""
        known, holder, place = self.known, self.holder, self.place(phrase)
        card = known.card[holder.operative.id] if holder else set()
        found = self.able_to_carry(list(operatives(known, phrase.text)), later)
        found += self.able_to_carry(list(carriers(known, phrase.text)), later)
        found += covering(known, words_of(phrase.text), known.of_team)
        found += covering(known, words_of(phrase.text), card)
        if phrase.count:
            found = self.counted(phrase, found)
        points = ANYWHERE | dict(zip(ROLES, POINTS[place], strict=True))
        found = [reading.plus(points[self.role(reading)]) for reading in found]
        can_name = place == "bound" and phrase.after != "with" and not phrase.count
        if holder and can_name and not holder.name:
            is_sure = phrase.after == "called" or is_name(known, phrase.text)
            found.append(Reading((), SURE if is_sure else 30, phrase.text))
        if all(reading.score < SURE for reading in found):
            found = [reading for reading in found if reading.id]
            for term, score in known.resembling(phrase.text).items():
                if term.kind == "weapon" and term in card:
                    found.append(Reading((term,), score + 5))
                elif term.kind in ("operative", "equipment", "ploy") and place != "bound":
                    found.append(Reading((term,), score))
        return found

    def best(self, *phrases: Phrase) -> Reading:
        found = (reading for phrase in phrases for reading in self.readings(phrase))
        return max(found, key=lambda reading: reading.score, default=Reading((), 0))

    def place(self, phrase: Phrase) -> str:
        """Where the phrase stands, as a key of POINTS."""
        models = [reading for reading in self.before if reading.operative]
        if not self.before:
            is_nested = self.line.margin not in ("", self.margin) and self.draft.entries
            return "nested" if is_nested else "start"
        if self.topic in ("equipment", "ploy"):
            return "equipment"
        if not models and not any(reading.weapons for reading in self.before):
            return "equipment" if self.last == "equipment" else "start"
        if phrase.is_bound or phrase.in_brackets:
            return "bound"
        if self.last != "weapon" or (models and models[-1].by_weapon):
            return "next"
        return "paired" if phrase.after in ("and", "/") and not phrase.count else "listed"

    def role(self, reading: Reading) -> str:
        """What the reading would add to the list: one of ROLES, or a key of ANYWHERE."""
        term = reading.terms[-1]
        if reading.operative:
            return "carrier" if reading.by_weapon else "operative"
        if self.topic and self.topic in (term.kind, term.choice):
            return "announced"
        if term.kind in ("label", "rank"):
            return "label"
        if self.holder and term not in self.known.of_team:
            return self.role_on_card(self.holder, reading)
        if term.id == "rule" and self.topic == "ploy":
            return "stray"  # A faction rule is a heading, but here it was meant for a ploy.
        if term.kind == "heading":  # A bare "Leader" is more likely an operative.
            is_alone = len(self.line.phrases) == 1 and key(self.line.text) != "leader"
            return "heading" if self.line.is_heading or is_alone else "unlikely"
        if reading.score >= MISSPELT:
            return "team's"
        if term.kind == "equipment" and not self.topic and self.last != "equipment":
            return "stray"
        return "stray" if term.kind == "team" and self.draft.entries else "partial"

    def role_on_card(self, holder: Entry, reading: Reading) -> str:
        operative, weapons, term = holder.operative, reading.weapons, reading.terms[-1]
        is_one = holder.count == 1 and not holder.grows
        if weapons and is_one and not operative.loadouts_with(holder.weapons | weapons):
            return "unlikely"
        if term.kind == "detail" and term.name in (*operative.keywords, *self.team.prefixes):
            return "unlikely" if weapons else "keyword"
        if term.kind != "weapon" and not self.known.exactly(term.name, "equipment"):
            return "detail"
        is_held = weapons and weapons <= operative.always_carried | holder.weapons
        return "repeated" if is_held and reading.score < MISSPELT else "weapon"

    def counted(self, phrase: Phrase, found: list[Reading]) -> list[Reading]:
        """A number needs something to count, such as "3 Kommandos" or "2 rokkit pistols"."""
        known, holder = self.known, self.holder
        is_for_each = holder and phrase.count in (1, holder.count)
        found = [r for r in found if r.id or (is_for_each and r.terms[-1].kind == "detail")]
        if known.matching(phrase.text, "team") and not known.exactly(phrase.text, "operative"):
            found = [reading for reading in found if reading.id] + self.rank_and_file()
        for pair in known.exactly(f"two {phrase.text}", "weapon"):
            if phrase.count == 2 and holder and pair.id in holder.operative.weapon:
                found.append(Reading((pair,), EXACT + 2))
        return found

    def rank_and_file(self) -> list[Reading]:
        """A team with no warrior or trooper offers those that repeat, the weakest first."""
        everyone, repeatable = self.team.operatives, self.team.selection.repeatable
        if plain := [op.name for op in everyone if op.id in COMMON.rank_and_file]:
            return [reading for name in plain for reading in operatives(self.known, name)]
        common = [op for op in everyone if not op.labels.isdisjoint(repeatable)]
        common.sort(key=lambda op: op.wounds)
        return [Reading((Term.of(op),), SURE - place) for place, op in enumerate(common, 1)]

    def able_to_carry(self, found: list[Reading], later: Sequence[Phrase]) -> list[Reading]:
        """Of several operatives, keeps those that can carry the weapons that follow."""
        for phrase in later[:3] if later and later[0].is_bound else ():
            weapons = self.known.matching(phrase.text, "weapon").items()
            named = {term for term, score in weapons if score > PARTS_OF_WORDS}
            able = [r for r in found if r.score >= SURE and named & self.known.card[r.operative]]
            if not able or self.known.exactly(phrase.text, "operative"):
                break
            found = able
        return found
