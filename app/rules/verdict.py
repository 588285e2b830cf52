"""What the check says about a roster."""

from dataclasses import dataclass
from typing import Literal

REMEDY_LENGTH = 45


@dataclass(frozen=True)
class Problem:
    """A broken rule or a reminder. `operatives` are positions in the roster."""

    code: str
    message: str
    operatives: tuple[int, ...] = ()
    unfinished: bool = False
    """The kill team only lacks someone, and has nothing that it shouldn't."""
    brief: str = ""
    """The rule in a few words."""
    remedy: str = ""
    """What to do about it, short enough for one line of a phone and clear without `message`."""


@dataclass(frozen=True)
class Tally:
    """A count that explains itself: "Equipment 3 of 5 (4 + Munitorum Contacts)"."""

    label: str
    count: int
    allowed: int
    why: str = ""


@dataclass(frozen=True)
class Findings:
    legal: bool
    problems: tuple[Problem, ...]
    reminders: tuple[Problem, ...]
    tallies: tuple[Tally, ...]
    """The size of the team comes first."""

    @property
    def state(self) -> Literal["legal", "unfinished", "illegal"]:
        if self.legal:
            return "legal"
        return "unfinished" if all(problem.unfinished for problem in self.problems) else "illegal"

    @property
    def headline(self) -> str:
        return {"legal": "Legal", "unfinished": "Unfinished", "illegal": "Not legal"}[self.state]


@dataclass(frozen=True)
class Verdict(Findings):
    free_ploy_allowance: int
    equipment_allowance: int


def some(number: int) -> str:
    """A number to add or remove, as a message says it."""
    return "one" if number == 1 else str(number)


def some_of(number: int, noun: str) -> str:
    """A number with its noun: "one free ploy" or "2 free ploys"."""
    return f"one {noun}" if number == 1 else f"{number} {noun}s"


def short_remedy(specific: str, general: str) -> str:
    """The specific words, unless the names in them are too long for a phone's line."""
    return specific if len(specific) <= REMEDY_LENGTH else general
