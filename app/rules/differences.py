"""Comparing two versions of some rules, each given as a list of facts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from app.rules.datacard import Datacard
from app.rules.operative import Operative
from app.rules.rule import Text
from app.rules.weapons import Profile

Figures = tuple[tuple[str, str], ...]
"""Labels with their values: (("Wounds", "18"), ...)."""
Run = tuple[str, bool]
"""Some words, and whether the other version lacks them."""
STATS = "Stats"
WORD_AND_SPACE = re.compile(r"\S+\s*")


@dataclass(frozen=True)
class Fact:
    """One thing that the rules say. `holder` is its heading, such as an operative or "Ploys"."""

    holder: str
    subject: str
    text: str = ""
    figures: Figures = ()
    kind: str = field(default="", compare=False)
    """Tells apart two things with one name, such as a weapon and the action that uses it."""
    model: str = field(default="", compare=False)
    """Tells apart two operatives of one type on a roster."""

    @property
    def place(self) -> tuple[str, str, str]:
        return self.model or self.holder, self.kind, self.subject


@dataclass(frozen=True)
class Difference:
    """Without a `before` it is new, and without an `after` it is withdrawn."""

    holder: str
    subject: str
    before: Fact | None
    after: Fact | None

    @property
    def gist(self) -> str:
        """What to call it where its heading isn't shown."""
        return self.holder if self.subject == STATS else self.subject

    @property
    def figures(self) -> list[tuple[str, str, str]]:
        """The label, old value and new value of each figure that changed."""
        old = dict(self.before.figures if self.before else ())
        new = dict(self.after.figures if self.after else ())
        every = [(label, old.get(label, ""), new.get(label, "")) for label in old | new]
        return [(label, was, now) for label, was, now in every if was != now]

    @property
    def texts(self) -> tuple[str, str]:
        """The old and the new text, without the paragraphs that they share."""
        old = paragraphs(self.before.text if self.before else "")
        new = paragraphs(self.after.text if self.after else "")
        was = [paragraph for paragraph in old if paragraph not in new]
        now = [paragraph for paragraph in new if paragraph not in old]
        if old != new and not was and not now:
            was, now = old, new  # Only their order changed.
        return "\n".join(was), "\n".join(now)


def paragraphs(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def differences(old: Iterable[Fact], new: Iterable[Fact]) -> tuple[Difference, ...]:
    """Those under one heading stay together, and one that repeats is given once."""
    before = {fact.place: fact for fact in old}
    after = {fact.place: fact for fact in new}
    by_holder: dict[str, list[Difference]] = {}
    for place, fact in (before | after).items():
        found = by_holder.setdefault(fact.holder, [])
        change = Difference(fact.holder, fact.subject, before.get(place), after.get(place))
        if change.before == change.after or change in found:
            continue
        if change.figures or any(change.texts) or not (change.before and change.after):
            found.append(change)
    return tuple(change for found in by_holder.values() for change in found)


def marked(text: str, other: str) -> list[Run]:
    """A text in runs of words, with its spaces and line breaks."""
    words = WORD_AND_SPACE.findall(text)
    matcher = SequenceMatcher(None, text.split(), other.split(), autojunk=False)
    runs = []
    for operation, start, end, _, _ in matcher.get_opcodes():
        if start < end:
            runs.append(("".join(words[start:end]), operation != "equal"))
    return runs


def stats_fact(holder: str, card: Datacard | Operative, base: str) -> Fact:
    figures = {
        "APL": str(card.apl),
        "Move": f'{card.move}"',
        "Save": f"{card.save}+",
        "Wounds": str(card.wounds),
        "Base": base,
        "Keywords": ", ".join(card.keywords),
    }
    return Fact(holder, STATS, figures=tuple(figures.items()), kind="stats")


def weapon_facts(holder: str, profiles: Iterable[Profile]) -> Iterator[Fact]:
    for profile in profiles:
        figures = {
            "Atk": str(profile.attacks),
            "Hit": f"{profile.hit}+",
            "Dmg": profile.damage,
            "Rules": ", ".join(sorted(profile.rules)),
        }
        kind = "melee" if profile.melee else "ranged"
        yield Fact(holder, profile.title, figures=tuple(figures.items()), kind=kind)


def rule_facts(holder: str, rules: Iterable[Text]) -> Iterator[Fact]:
    for rule in rules:
        cost = () if rule.ap is None else (("Cost", f"{rule.ap}AP"),)
        yield Fact(holder, rule.name, rule.text, cost)


def ploy_fact(rule: Text, kind: str, cp: int) -> Fact:
    return Fact("Ploys", rule.name, rule.text, (("Cost", f"{cp}CP"), ("Kind", kind)))


def equipment_facts(rule: Text, actions: Iterable[Text], rows: Iterable[Profile]) -> Iterator[Fact]:
    yield Fact("Equipment", rule.name, rule.text, kind="option")
    yield from rule_facts("Equipment", actions)
    yield from weapon_facts("Equipment", rows)
