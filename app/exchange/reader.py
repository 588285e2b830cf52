"""Reading a list phrase by phrase. Each takes its best reading, and a close call is asked about."""

from itertools import takewhile

from app.exchange import titles
from app.exchange.context import BINDING, Context
from app.exchange.draft import Draft, Entry
from app.exchange.phrases import Line, Phrase
from app.exchange.readings import TITLE, Reading, trimmed
from app.exchange.vocabulary import EXACT, SURE, Term, forms, words_of
from app.rules.names import key


class Reader(Context):
    def read(self, lines: list[Line], titled: bool = False) -> Draft:
        """With `titled`, the roster's name is settled already."""
        for number, line in enumerate(lines):
            self.before, self.rank, self.place = [], None, str(number)
            phrases = line.phrases
            if not phrases or self.draft.is_reminder(phrases[0].text):
                continue
            if not (titled or self.draft.name or self.draft.entries or self.topic):
                phrases = titles.below_title(self, number, lines, phrases)
            is_plural = line.is_heading and len(phrases) == 1 and self.is_uncounted(phrases[0])
            could_head = is_plural or key(line.text) == "leader"
            if could_head and titles.is_repeated(self, line.text, lines[number + 1 :]):
                continue
            if " by " in line.text and titles.is_heading(self, line.text):
                continue
            if phrases and titles.is_one_remark(self, line, is_last=line is lines[-1]):
                phrases = [Phrase(line.text)]
            phrases = titles.with_name(self, line, phrases)
            for place, phrase in enumerate(phrases):
                self.place = f"{number}-{place}"
                self.read_phrase(line, phrase, phrases[place + 1 :])
        return self.draft

    def read_phrase(self, line: Line, phrase: Phrase, later: list[Phrase]) -> None:
        if not trimmed(words_of(phrase.text)) and not self.known.exactly(phrase.text, "detail"):
            if phrase.name:
                self.take(Reading((), EXACT), line, phrase, later)
            return
        if later and not self.draft.entries:
            phrase = titles.after_lead_in(self, phrase)
        readings = self.readings(line, phrase, later)
        if all(reading.score < SURE for reading in readings) and titles.is_chat(self, phrase.text):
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
        is_unranked = last.kind == "option" and last.id not in draft.ranks
        if term.kind == "label" and term.id in ("bench", "fielded"):
            if self.holder and is_aside:
                self.holder.benched = term.id == "bench"
            else:
                self.benched, self.holder, self.topic = term.id == "bench", None, ""
        elif term.kind == "label":
            self.topic = term.id
            if not (term.choice and self.team.choice[term.choice].each):
                self.holder = None
        elif term.kind == "rank" and is_aside and is_unranked:
            draft.ranks[last.id] = int(term.id)
        elif term.kind == "rank":
            self.rank = int(term.id)
        else:
            draft.add(term, self.holder)
            if term.kind == "option" and self.rank is not None:
                draft.ranks[term.id], self.rank = self.rank, None
