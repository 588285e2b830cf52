"""What a list has said so far, which favours some readings of its next phrase."""

from app.exchange.draft import Draft, Entry
from app.exchange.phrases import Line, Phrase
from app.exchange.readings import (
    TITLE,
    UNSURE,
    Reading,
    carriers,
    covering,
    is_name,
    operatives,
    said_of,
    trimmed,
)
from app.exchange.vocabulary import EXACT, MISSPELT, SURE, Term, forms, words_of
from app.packs.words import COMMON
from app.rules.names import key

BINDING = ("with", "(", "-", ":", "|", "aka", "called", "named")
"""Separators after which words usually describe the operative before them."""
OF_THE_TEAM = ("equipment", "ploy", "option", "rank", "label", "heading", "team")


class Context:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.known, self.team = draft, draft.known, draft.team
        self.holder: Entry | None = None
        """The operative that the next words may describe. `margin` is that of its line."""
        self.margin = self.topic = self.place = ""
        self.benched = self.by_weapon = False
        self.rank: int | None = None
        self.before: list[Term] = []
        """What the line has said so far."""

    def readings(self, line: Line, phrase: Phrase, later: list[Phrase]) -> list[Reading]:
        """Every reading of the phrase, scored for its words and its place."""
        known, holder, words = self.known, self.holder, words_of(phrase.text)
        last = self.before[-1].kind if self.before else ""
        on_its_line = any(term.kind in ("operative", "weapon") for term in self.before)
        goes_on = phrase.after in ("and", "/") and last == "weapon" and phrase.count is None
        is_bound = on_its_line and (phrase.after in BINDING or phrase.in_brackets)
        is_nested = line.margin not in ("", self.margin) and bool(self.draft.entries) and not last

        new = self.fitting_weapons(list(operatives(known, phrase.text)), later)
        found = [r.doubted() if is_bound and r.score < EXACT else r for r in new]
        by_weapon = self.fitting_weapons(list(carriers(known, words)), later)
        is_odd = is_bound or is_nested or (last == "weapon" and not self.by_weapon)
        found += [reading.doubted() if is_odd else reading for reading in by_weapon]
        if self.topic in ("equipment", "ploy") and self.before:
            found = [reading.doubted() if reading.score < EXACT else reading for reading in found]
        for reading in self.of_team(words, phrase):
            is_stray = reading.terms[0].kind == "equipment" and not (
                self.topic or last == "equipment"
            )
            reading = reading.doubted() if is_stray and reading.score < MISSPELT else reading
            found.append(reading.plus(self.favour(reading, line, phrase)))
        if holder:
            bonus = 20 if is_bound or goes_on else 8 if is_nested else 2 if on_its_line else 0
            pair = known.exactly(f"two {phrase.text}", "weapon") if phrase.count == 2 else []
            said = [
                Reading((term,), EXACT + 2) for term in pair if term.id in holder.operative.weapon
            ]
            said += covering(known, words, said_of(known, holder.operative.id))
            is_crowd = (phrase.count or 1) not in (1, holder.count)
            found += [self.suited(holder, r, bonus) for r in said if r.meaning or not is_crowd]
            if is_bound and not holder.name and phrase.count is None and phrase.after != "with":
                is_sure = is_name(known, phrase.text) or phrase.after in BINDING[5:]
                found.append(Reading((), SURE if is_sure else 55, phrase.text))
        if phrase.count and self.is_team(0, Phrase(phrase.text)):
            plain = [op.name for op in self.team.operatives if op.id in COMMON.rank_and_file]
            found += [reading for name in plain for reading in operatives(known, name)]
        if all(reading.score < SURE for reading in found):
            on_card = known.card[holder.operative.id] if holder else set()
            for term, score in known.resembling(phrase.text).items():
                if term.kind == "weapon" and term in on_card:
                    found.append(Reading((term,), min(score + 4, UNSURE)))
                elif term.kind in ("operative", "equipment", "ploy") and not is_bound:
                    found.append(Reading((term,), score))
            for operative in self.team.operatives:
                if not set(forms(key(phrase.text))).isdisjoint(map(key, operative.keywords)):
                    found.append(Reading((Term.of(operative),), UNSURE))
        return found

    def best_fit(self, phrase: Phrase) -> Reading:
        found = self.readings(Line("", "", False, []), phrase, [])
        return max(found, key=lambda reading: reading.score, default=Reading((TITLE,), 0))

    def of_team(self, words: tuple[str, ...], phrase: Phrase) -> list[Reading]:
        def allowed(term: Term) -> bool:
            is_own = term.choice and self.team.choice[term.choice].each
            is_idle = term.kind in ("heading", "team") and (phrase.count or 0) > 0
            is_ploy_label = term.kind == "heading" and self.topic == "ploy" and words != ("none",)
            if term.kind == "team" and self.draft.entries:
                return not is_idle and bool(self.known.exactly(phrase.text, "team"))
            return term.kind in OF_THE_TEAM and not (is_own or is_idle or is_ploy_label)

        return covering(self.known, words, allowed)

    def favour(self, reading: Reading, line: Line, phrase: Phrase) -> int:
        """What a label announces comes first. "Leader" can be a heading or an operative."""
        term = reading.terms[-1]
        if self.topic and self.topic in (term.kind, term.choice):
            return 15
        if term.kind == "heading":
            is_alone = len(line.phrases) == 1 and not phrase.name and key(phrase.text) != "leader"
            return 3 if line.is_heading else -3 if is_alone else -20
        if reading.score < MISSPELT:
            return -8
        return {"label": 4, "rank": 4, "option": 1, "team": -1}.get(term.kind, 0)

    def suited(self, holder: Entry, reading: Reading, bonus: int) -> Reading:
        """Counts against a weapon that it can't add, and words that say nothing new of it."""
        operative, weapons, term = holder.operative, reading.weapons, reading.terms[-1]
        is_one = holder.count == 1 and not holder.grows
        if weapons and is_one and not operative.loadouts_with(holder.weapons | weapons):
            return reading.plus(bonus // 2 - 6) if reading.score >= EXACT else reading.doubted()
        if term.choice:
            return reading.plus(bonus + 30 * (term.choice == self.topic))
        if term.kind == "detail" and term.name in (*operative.keywords, *self.team.prefixes):
            is_aside = bonus > 8 and not weapons  # Otherwise it may be the next operative.
            return reading.plus(bonus if is_aside else -EXACT)
        if term.kind == "detail":
            is_kit_too = self.known.exactly(term.name, "equipment")
            return reading.plus(bonus - 1 if bonus else 0 if is_kit_too else -4)
        is_idle = weapons <= operative.always_carried | holder.weapons
        return reading.plus(bonus - 3 * (is_idle and reading.score < MISSPELT))

    def fitting_weapons(self, found: list[Reading], later: list[Phrase]) -> list[Reading]:
        """Of several operatives, keeps those that can carry the weapons that follow."""
        for phrase in later[:3] if later and later[0].after in BINDING else ():
            weapons = self.known.scores(trimmed(words_of(phrase.text))).items()
            named = {term for term, score in weapons if term.kind == "weapon" and score > SURE + 2}
            able = [r for r in found if r.score >= SURE and named & self.known.card[r.operative]]
            if not able or self.known.exactly(phrase.text, "operative"):
                break
            found = able
        return found

    def is_team(self, number: int, phrase: Phrase) -> bool:
        """The first line may have a part of the team's name, such as "Scouts"."""
        kinds = {term.kind for term in self.known.scores(words_of(phrase.text)[:10])}
        is_part = (
            number == 0 and "team" in kinds and not self.known.exactly(phrase.text, "operative")
        )
        return not phrase.count and (is_part or bool(self.known.exactly(phrase.text, "team")))
