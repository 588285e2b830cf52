"""Reading a list phrase by phrase. Each takes its best reading, and a close call is asked about."""

import re
from dataclasses import replace
from itertools import takewhile

from app.exchange.draft import Draft, Entry
from app.exchange.phrases import Line, Phrase
from app.exchange.readings import (
    TITLE,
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


class Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.known, self.team = draft, draft.known, draft.team
        self.holder: Entry | None = None
        """The operative that the next words may describe. `margin` is that of its line."""
        self.margin = self.topic = self.place = ""
        self.benched = self.by_weapon = False
        self.rank: int | None = None
        self.before: list[Term] = []
        """What the line has said so far."""

    def read(self, lines: list[Line], titled: bool = False) -> Draft:
        """With `titled`, the roster's name is settled already."""
        for number, line in enumerate(lines):
            self.before, self.rank, self.place = [], None, str(number)
            phrases = line.phrases
            if not phrases or self.draft.is_reminder(phrases[0].text):
                continue
            if not (titled or self.draft.name or self.draft.entries or self.topic):
                phrases = self.below_title(number, lines, phrases)
            if " by " in line.text and self.is_heading(line.text):
                continue
            if phrases and self.is_chat(line.text) and not self.has_printed_name(phrases):
                phrases = [Phrase(line.text)]
            phrases = self.with_name(line, phrases)
            for place, phrase in enumerate(phrases):
                self.place = f"{number}-{place}"
                self.read_phrase(line, phrase, phrases[place + 1 :])
        return self.draft

    def has_printed_name(self, phrases: list[Phrase]) -> bool:
        return any(self.known.exactly(phrase.text, *OF_THE_TEAM[:5]) for phrase in phrases)

    def is_chat(self, text: str) -> bool:
        words = words_of(text)
        telling = set(words) - COMMON.fillers - COMMON.chat
        names = (term for word in telling for term in self.known.scores((word,)))
        is_remark = len(words) > 2 or text.endswith(("?", "!")) or set(words) <= COMMON.chat
        return (
            is_remark
            and not COMMON.chat.isdisjoint(words)
            and all(term.kind not in ("operative", "weapon", "equipment") for term in names)
        )

    def is_heading(self, text: str) -> bool:
        bare = re.sub(r"(?i)^kill ?team | kill ?team$| by .*| list$", "", text)
        is_team = any(term.kind == "team" for term in self.known.scores(words_of(bare)[:10]))
        return is_team or bool(self.known.exactly(bare, "heading"))

    def below_title(self, number: int, lines: list[Line], phrases: list[Phrase]) -> list[Phrase]:
        """Takes the roster's name from a line above the operatives, and returns what is left."""
        line, following = lines[number], lines[number + 1 : number + 2]
        fits = [(phrase, self.best_fit(phrase)) for phrase in phrases]
        rest = [(p, fit) for p, fit in fits if not self.is_heading(p.text) or fit.operative]
        if not rest or (len(phrases) == 1 and self.is_team(number, phrases[0])):
            return []
        is_over_team = number == 0 and any(
            self.known.exactly(below.text.partition(" by ")[0], "team") for below in following
        )
        sure = any(fit.score >= SURE for _, fit in rest)
        title = line.text if len(rest) == len(phrases) else " - ".join(p.text for p, _ in rest)
        (first, fit), is_alone = rest[0], len(phrases) == 1 and phrases[0].count is None
        is_plural = fit.operative and key(first.text) not in self.team.operative_names
        is_plural = is_plural and first.text.endswith("s")
        could_be_title = bool(is_plural or fit.name or fit.terms[0].kind == "ploy")
        is_listed = sure or (first.count is not None and not first.is_bare)
        heads_list = is_alone and could_be_title and number == 0 and following
        if is_listed and not is_over_team and not heads_list:
            return phrases
        title = title.strip(" ,:|") or first.name
        is_close = fit.score >= 62 and len(phrases) == 1 and not self.names_team(title)
        if is_close and not is_over_team:
            readings = [Reading((TITLE,), fit.score, title), fit]
            reading = self.draft.choose(f"{number}-title", title, readings, doubtful=True)
            if reading is not readings[0]:
                self.take(reading or Reading((), 0), line, first, [])
                return []
        self.draft.name = title
        self.draft.assumed.insert(0, f"“{title[:100]}” was read as the roster's name.")
        return []

    def is_team(self, number: int, phrase: Phrase) -> bool:
        """The first line may have a part of the team's name, such as "Scouts"."""
        kinds = {term.kind for term in self.known.scores(words_of(phrase.text)[:10])}
        is_part = (
            number == 0 and "team" in kinds and not self.known.exactly(phrase.text, "operative")
        )
        return not phrase.count and (is_part or bool(self.known.exactly(phrase.text, "team")))

    def names_team(self, text: str) -> bool:
        return any(key(name) in key(text) for name in (self.team.name, *self.team.aliases))

    def best_fit(self, phrase: Phrase) -> Reading:
        found = self.readings(Line("", "", False, []), phrase, [])
        return max(found, key=lambda reading: reading.score, default=Reading((TITLE,), 0))

    def with_name(self, line: Line, phrases: list[Phrase]) -> list[Phrase]:
        """Joins a name to the operative after it: "Bilge (Fixer)" or "Bilge - Fixer"."""
        place = next((n for n, p in enumerate(phrases) if n and p.after in BINDING[1:5]), 0)
        if not place or place > 3 or phrases[place].name:
            return phrases
        first, second = phrases[0], phrases[place]
        kinds = [r for r in operatives(self.known, second.text) if r.score >= SURE]
        if not kinds or (self.known.exactly(first.text, "label", "team") and place == 1):
            return phrases
        if self.is_heading(first.text):
            return phrases[1:] if second.after != "(" else phrases
        typed = line.text[: second.start].strip()
        if second.after == ":" and (self.is_chat(typed) or self.names_team(typed)):
            self.draft.leave_out(typed)
            return phrases[place:]
        if all(reading.name for reading in kinds):
            return phrases
        fits = [self.best_fit(phrase) for phrase in phrases[:place] if not phrase.is_bare]
        fits = [fit for fit in fits if fit.score >= SURE]
        if first.is_bare and not self.known.exactly(second.text, "operative"):
            return phrases
        if fits and not (fits[0].name and place == 1 and second.after != "("):
            kind = fits[0].operative
            said = kind and covering(self.known, words_of(second.text), said_of(self.known, kind))
            is_exact = bool(self.known.exactly(second.text, "operative"))
            is_same = kind in [reading.operative for reading in kinds if reading.score >= EXACT]
            if second.after != "(" or place > 1 or not is_exact or (said and not is_same):
                return phrases
        elif fits and fits[0].operative not in [reading.operative for reading in kinds]:
            return phrases
        is_counted = bool(re.search(r"(?i)^\d+ ?[x×] |[x×] ?\d+$", typed))
        name = first.name or (first.text if is_counted else typed)
        count = second.count or (first.count if is_counted else None)
        named = Phrase(second.text, name=name, count=count)
        return [named, *(replace(later, in_brackets=False) for later in phrases[place + 1 :])]

    def readings(self, line: Line, phrase: Phrase, later: list[Phrase]) -> list[Reading]:
        """Every reading of the phrase, scored for its words and its place."""
        known, holder, words = self.known, self.holder, words_of(phrase.text)
        last = self.before[-1].kind if self.before else ""
        on_its_line = any(term.kind in ("operative", "weapon") for term in self.before)
        goes_on = phrase.after == "and" and last == "weapon" and phrase.count is None
        is_bound = on_its_line and (phrase.after in BINDING or phrase.in_brackets)
        is_nested = line.margin not in ("", self.margin) and bool(self.draft.entries) and not last

        new = self.fitting_weapons(list(operatives(known, phrase.text)), later)
        found = [r.doubted() if is_bound and r.score < EXACT else r for r in new]
        by_weapon = self.fitting_weapons(list(carriers(known, words)), later)
        is_odd = is_bound or is_nested or (last == "weapon" and not self.by_weapon)
        found += [reading.doubted() if is_odd else reading for reading in by_weapon]
        if self.topic in ("equipment", "ploy") and self.before:
            found = [reading.doubted() if reading.score < EXACT else reading for reading in found]
        found += [r.plus(self.favour(r, line, phrase)) for r in self.of_team(words, phrase)]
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
                    found.append(Reading((term,), min(score + 4, SURE - 1)))
                elif term.kind in ("operative", "equipment", "ploy") and not is_bound:
                    found.append(Reading((term,), score))
            for operative in self.team.operatives:
                if not set(forms(key(phrase.text))).isdisjoint(map(key, operative.keywords)):
                    found += [reading.doubted() for reading in operatives(known, operative.name)][
                        :1
                    ]
        return found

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
            is_alone = len(line.phrases) == 1 and not phrase.name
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
            return reading.plus(bonus - 1 if bonus else -4)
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

    def read_phrase(self, line: Line, phrase: Phrase, later: list[Phrase]) -> None:
        if not trimmed(words_of(phrase.text)) and not self.known.exactly(phrase.text, "detail"):
            if phrase.name:
                self.take(Reading((), EXACT), line, phrase, later)
            return
        readings = self.readings(line, phrase, later)
        if all(reading.score < SURE for reading in readings) and self.is_chat(phrase.text):
            self.draft.leave_out(phrase.text)
            return
        reading = self.draft.choose(self.place, phrase.text, readings)
        if reading:
            self.take(reading, line, phrase, later)
        elif not self.before and line.margin == self.margin and len(line.phrases) == 1:
            self.holder = None  # Its weapons must not pass to the operative above.

    def take(self, reading: Reading, line: Line, phrase: Phrase, later: list[Phrase]) -> None:
        if reading.operative:
            entry = Entry(self.team.operative[reading.operative], benched=self.benched)
            is_open = not reading.weapons and not any(each.count for each in later[:1])
            entry.grows = is_open and self.is_uncounted(phrase)
            entry.count = self.count_of(entry, phrase, later)
            self.holder, self.margin, self.topic = self.draft.enter(entry), line.margin, ""
            self.by_weapon = bool(reading.weapons)
        for term in reading.terms:
            self.take_term(term, phrase)
            self.before.append(term)
        holder, name = self.holder, phrase.name or reading.name
        if holder and name and not holder.name:
            holder.name = name
        elif name:
            self.draft.skip(name)
        if holder and phrase.count and not reading.operative and reading.weapons:
            self.share(holder, reading.weapons, phrase, is_last=not later)

    def is_uncounted(self, phrase: Phrase) -> bool:
        """Whether it ends in an operative's plural, with no number."""
        last = "".join(words_of(phrase.text)[-1:])
        kinds = {term.kind for one in forms(last)[2:] for term in self.known.by_word.get(one, ())}
        is_printed = key(phrase.text) in self.team.operative_names or last in self.known.by_word
        return phrase.count is None and "operative" in kinds and not is_printed

    def count_of(self, entry: Entry, phrase: Phrase, later: list[Phrase]) -> int:
        some = takewhile(lambda each: each.of_them, later)  # "Gunners: 2 with…, 1 with…"
        count = phrase.count
        count = (sum(each.count or 0 for each in some) or 1) if count is None else count
        if phrase.is_bare and count > 1 and not phrase.text.endswith("s"):
            text, numbers = f"{phrase.text} {count}", [count, 1]
        elif entry.grows and not (later and later[0].after in BINDING):
            text, numbers, entry.grows = phrase.text, list(range(1, 9)), False
        else:
            return count
        labels = {str(number): f"{number} × {entry.operative.name}" for number in numbers}
        answer = self.draft.ask(f"{self.place}-count", text, labels, str(numbers[0]))
        return int(answer) if answer in labels else 0

    def share(self, holder: Entry, weapons: set[str], phrase: Phrase, is_last: bool) -> None:
        """A count on a weapon says how many carry it or, at the line's end, how many there are."""
        count = phrase.count or 1
        if phrase.trailing and is_last and holder.count == 1:
            self.draft.recount(holder, count)
        elif count < holder.count:
            holder.carriers |= dict.fromkeys(weapons, count)
            holder.singles |= weapons if count == 1 and not phrase.of_them else set()

    def take_term(self, term: Term, phrase: Phrase) -> None:
        draft, last = self.draft, self.before[-1] if self.before else TITLE
        is_aside = phrase.after in ("(", "-", "|") and bool(self.before)
        if term.kind == "label" and term.id in ("bench", "fielded"):
            if self.holder and is_aside:
                self.holder.benched = term.id == "bench"
            else:
                self.benched, self.holder, self.topic = term.id == "bench", None, ""
        elif term.kind == "label":
            self.topic = term.id
            if not (term.choice and self.team.choice[term.choice].each):
                self.holder = None
        elif (
            term.kind == "rank"
            and last.kind == "option"
            and is_aside
            and last.id not in draft.ranks
        ):
            draft.ranks[last.id] = int(term.id)
        elif term.kind == "rank":
            self.rank = int(term.id)
        else:
            draft.add(term, self.holder)
            if term.kind == "option" and self.rank is not None:
                draft.ranks[term.id], self.rank = self.rank, None
