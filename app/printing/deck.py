"""What the Typst templates print: cards with a heading, figures, weapons and texts."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import BaseModel, PlainSerializer, TypeAdapter, field_validator

from app.printing.characters import printable, unprintable
from app.rules.accent import SLATE


class Options(BaseModel, frozen=True):
    paper: Literal["a4", "letter"] = "a4"
    layout: Literal["cards", "sheet"] = "cards"
    size: Literal["standard", "poker"] = "standard"
    backs: bool = False
    """Whether each sheet of cards is followed by their backs, for two-sided printing."""
    ink: Literal["colour", "bw"] = "colour"
    copies: Literal["each", "once"] = "each"
    """Whether identical unnamed operatives get a card each."""
    kit: bool | Literal["all"] = True
    """Whether equipment and ploys are printed, or all that the team could choose."""

    @field_validator("paper", "layout", "size", "ink", "copies", mode="before")
    @classmethod
    def any_spelling(cls, value: str) -> str:
        return value.lower().replace("color", "colour")


@dataclass(frozen=True)
class Figure:
    value: str
    changed: bool = False
    label: str = ""


@dataclass(frozen=True)
class Column:
    label: str
    width: float
    """In millimetres, with type of 8.5 pt."""


@dataclass(frozen=True)
class WeaponRow:
    name: str
    melee: bool
    figures: tuple[Figure, ...]
    rules: tuple[Figure, ...]


@dataclass(frozen=True)
class Passage:
    name: str
    text: str
    cost: str = ""
    marked: bool = False
    weapons: tuple[WeaponRow, ...] = ()
    source: str = ""
    """Where a rule from elsewhere comes from, such as "Faction rule"."""


@dataclass(frozen=True)
class Card:
    """An operative's card or, without stats, a reference card."""

    title: str
    name: str = ""
    copies: int = 1
    stats: tuple[Figure, ...] = ()
    weapons: tuple[WeaponRow, ...] = ()
    passages: tuple[Passage, ...] = ()
    mentions: tuple[Passage, ...] = ()
    """Rules from elsewhere, which are only named unless the card has room for their text."""
    weapon_rules: tuple[Passage, ...] = ()
    """Those of its weapons, which are printed only on a card that would otherwise be bare."""
    wounds: int = 0
    injured_at: int = 0
    keywords: str = ""
    base: str = ""
    portrait: Annotated[bytes, PlainSerializer(bool)] = b""
    """A JPEG. Typst gets it as a file, so the JSON says only whether there is one."""


@dataclass(frozen=True)
class Deck:
    name: str
    team: str
    date: str
    verdict: str
    legal: bool
    problems: tuple[str, ...]
    cards: tuple[Card, ...]
    options: Options
    weapon_columns: tuple[Column, ...] = (Column("Atk", 6), Column("Hit", 6), Column("Dmg", 9.5))
    qr_code: str = ""
    accent: str = SLATE

    @property
    def missing(self) -> str:
        """The characters that can't be printed."""
        return unprintable(DECK.dump_json(self).decode())

    def as_json(self) -> str:
        missing = self.missing

        def printable_passage(old: Passage) -> Passage:
            lines = (printable(line, missing) for line in old.text.split("\n"))
            return replace(old, name=printable(old.name, missing), text="\n".join(lines))

        def printable_card(old: Card) -> Card:
            return replace(
                old,
                name=printable(old.name, missing),
                passages=tuple(map(printable_passage, old.passages)),
                mentions=tuple(map(printable_passage, old.mentions)),
                weapon_rules=tuple(map(printable_passage, old.weapon_rules)),
            )

        cleaned = replace(
            self,
            name=printable(self.name, missing),
            problems=tuple(printable(problem, missing) for problem in self.problems),
            cards=tuple(map(printable_card, self.cards)),
        )
        return DECK.dump_json(cleaned).decode()


DECK = TypeAdapter(Deck)
