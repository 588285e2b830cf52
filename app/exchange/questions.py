"""What the reader asks when words have more than one fair reading, or none."""

from dataclasses import dataclass

IGNORE = "ignore"


@dataclass(frozen=True)
class Option:
    id: str
    label: str


@dataclass(frozen=True)
class Question:
    id: str
    """The same each time that the same text is read."""
    text: str
    """The words in doubt."""
    options: tuple[Option, ...]
    """The likeliest first. The last is always to ignore the words."""
    chosen: str
    """The id of the option that the roster holds."""
    answered: bool = False
