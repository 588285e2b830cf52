"""Reading a list phrase by phrase. Each takes its best reading, and a close call is asked about."""

from itertools import pairwise, takewhile

from app.exchange import free_words
from app.exchange.context import Context
from app.exchange.draft import Draft, Entry
from app.exchange.phrases import Line, Phrase
from app.exchange.readings import SURE, TITLE, Reading
from app.exchange.vocabulary import EXACT, Term, trimmed, words_of


class Reader(Context):
    def __init__(self, draft: Draft, titled: bool = False) -> None:
        """With `titled`, the roster's name is settled already."""
        super().__init__(draft)
        self.titled, self.benched = titled, False
        self.rank: int | None = None

    def read(self, lines: list[Line]) -> Draft:
        for number, (line, below) in enumerate(pairwise([*lines, Line()])):
            self.line, self.before, self.last, self.rank = line, [], "", None
            if self.draft.entries and free_words.is_one_of_team(self, below):
                line.phrases[0].count = 1
            if free_words.only_heads(self, below, number == 0) or self.read_title(number, below):
                continue
            is_remark = free_words.is_one_remark(self, is_last=line is lines[-1])
            phrases = [Phrase(line.text)] if is_remark else free_words.without_lead(self)
            for place, phrase in enumerate(phrases):
                self.read_phrase(f"{number}-{place}", phrase, phrases[place + 1 :])
        return self.draft

    def read_title(self, number: int, below: Line) -> bool:
        """Returns whether that was all that the line had to say."""
        draft = self.draft
        if self.titled or draft.name or draft.entries or self.topic:
            return False
        readings = free_words.as_title(self, below, is_first=number == 0)
        if readings and (reading := draft.choose(f"{number}-title", readings[0].name, readings)):
            self.take(f"{number}", reading, Phrase(readings[0].name), [])
        return readings is not None

    def read_phrase(self, at: str, phrase: Phrase, later: list[Phrase]) -> None:
        """`at` tells its questions from those about the same words elsewhere."""
        if not trimmed(words_of(phrase.text)) and not self.known.exactly(phrase.text, "detail"):
            if phrase.name:
                self.take(at, Reading((), EXACT), phrase, later)
            return
        if later and not self.draft.entries:
            phrase = free_words.from_mid_sentence(self, phrase)
        readings = self.readings(phrase, later)
        if all(r.score < SURE for r in readings) and free_words.is_chat(self.known, phrase.text):
            self.draft.leave_out(phrase.text)
        elif reading := self.draft.choose(at, phrase.text, readings):
            self.take(at, reading, phrase, later)
        elif self.line.margin == self.margin and len(self.line.phrases) == 1:
            self.holder = None  # Its weapons must not pass to the operative above.

    def take(self, at: str, reading: Reading, phrase: Phrase, later: list[Phrase]) -> None:
        draft, name = self.draft, phrase.name or reading.name
        if TITLE in reading.terms:
            draft.name = name
            draft.assumed.insert(0, f"“{name[:100]}” was read as the roster's name.")
            return
        if reading.operative:
            entry = Entry(self.team.operative[reading.operative], benched=self.benched)
            is_open = not (reading.weapons or any(p.count for p in (phrase, *later[:1])))
            entry.grows = is_open and self.known.is_plural(phrase.text)
            entry.count = self.count_of(at, entry, phrase, later)
            self.holder, self.margin, self.topic = draft.enter(entry), self.line.margin, ""
        for term in reading.terms:
            self.take_term(term, is_aside=phrase.after in ("(", "-", "|") and bool(self.before))
            self.last = term.kind
        self.before.append(reading)
        if name and self.holder and not self.holder.name:
            self.holder.name = name
        elif name:
            draft.skip(name)
        if self.holder and phrase.count and reading.weapons and not reading.operative:
            self.share(self.holder, reading.weapons, phrase, is_last=not later)

    def count_of(self, at: str, entry: Entry, phrase: Phrase, later: list[Phrase]) -> int:
        some = takewhile(lambda each: each.of_them, later)  # "Gunners: 2 with…, 1 with…"
        count = phrase.count
        count = (sum(each.count or 0 for each in some) or 1) if count is None else count
        copies = [each for each in self.draft.entries if each.operative is entry.operative]
        could_number = phrase.is_bare or f"({count})" in self.line.text
        entry.is_numbered = could_number and count == len(copies) + 1
        if entry.is_numbered and all(each.is_numbered for each in copies):
            return 1
        if entry.is_numbered or (phrase.is_bare and count > 1 and not phrase.text.endswith("s")):
            text, numbers = f"{phrase.text} {count}", [count, 1]
        elif entry.grows and not (later and later[0].is_bound):
            text, numbers, entry.grows = phrase.text, list(range(1, 9)), False
        else:
            return count
        labels = {str(number): f"{number} × {entry.operative.name}" for number in numbers}
        answer = self.draft.ask(f"{at}-count", text, labels, str(numbers[0]))
        return int(answer) if answer in labels else 0

    def share(self, holder: Entry, weapons: set[str], phrase: Phrase, is_last: bool) -> None:
        """A count on a weapon says how many carry it or, at the line's end, how many there are."""
        count = phrase.count or 1
        if phrase.trailing and is_last and holder.count == 1:
            self.draft.recount(holder, count)
        elif count < holder.count:
            holder.carriers |= dict.fromkeys(weapons, count)
            holder.singles |= weapons if count == 1 and not phrase.of_them else set()

    def take_term(self, term: Term, is_aside: bool) -> None:
        """An aside speaks of what came before it: "Ogryn (bench)" or "Dueller - primary"."""
        draft = self.draft
        option = self.before[-1].terms[-1].id if is_aside and self.last == "option" else ""
        if term.kind == "label" and term.id in ("bench", "fielded"):
            if self.holder and is_aside:
                self.holder.benched = term.id == "bench"
            else:
                self.benched, self.holder, self.topic = term.id == "bench", None, ""
        elif term.kind == "label":
            self.topic = term.id
            self.holder = None if term in self.known.of_team else self.holder
        elif term.kind == "rank" and option and option not in draft.ranks:
            draft.ranks[option] = int(term.id)
        elif term.kind == "rank":
            self.rank = int(term.id)
        else:
            draft.add(term, self.holder)
            if term.kind == "option" and self.rank is not None:
                draft.ranks[term.id], self.rank = self.rank, None
