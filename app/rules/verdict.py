"""What the check says about a roster."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    """A broken rule or a reminder. `operatives` are positions in the roster."""

    code: str
    message: str
    operatives: tuple[int, ...] = ()
    unfinished: bool = False
    """Adding operatives is all that it takes to mend it."""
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
        return "unfinished" if all(p.unfinished for p in self.problems) else "illegal"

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
