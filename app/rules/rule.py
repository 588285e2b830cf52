"""Rules with a text: abilities, ploys, equipment and pre-battle choices, and their effects."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.rules.effect import Armed, Effect
from app.rules.printed import Named, PackPart, Words, index
from app.rules.selector import Selector
from app.rules.situation import Situations

Side = Literal["friendly", "enemy", "either"]
MOST_HELD = 99
"""The limit of a token or counter whose rule sets none."""

VP = Annotated[int, Field(ge=0, le=6)]


@dataclass(frozen=True)
class Text:
    """A rule as a player reads it. `ap` is the cost of an action."""

    name: str
    text: str
    ap: int | None = None

    @cached_property
    def anchor(self) -> str:
        return f"t{zlib.crc32(f'{self.name}{self.text}'.encode()):x}"


class Outcome(PackPart):
    text: Words
    cp: int = 0


class Counter(Named):
    """Points or a tally that the kill team as a whole keeps."""

    start: Annotated[int, Field(ge=0)] = 0
    most: Annotated[int, Field(ge=1, le=MOST_HELD)] = MOST_HELD
    resets: bool = False
    """It goes back to `start` when a turning point ends."""

    @model_validator(mode="after")
    def starts_within_its_limit(self) -> Self:
        if self.start > self.most:
            raise ValueError("start can't be more than most")
        return self


class Token(Counter):
    """Something that a rule puts on operatives, each of which has its own count."""

    most: Annotated[int, Field(ge=1, le=MOST_HELD)] = 1
    """How many one operative can hold."""
    held_by: Side
    only: tuple[Words, ...] = ()
    """The names or KEYWORDS of the friendly operatives that can hold it, if not all can."""
    levels: tuple[Words, ...] = ()
    """What each count from 0 to `most` is called: [empty, half, full]."""
    counts_as_kill: bool = False
    """The kill op counts a friendly operative that holds it as incapacitated."""

    @model_validator(mode="after")
    def fits_its_holders_and_levels(self) -> Self:
        if self.start and self.held_by != "friendly":
            raise ValueError("only a token with held_by: friendly can have a start")
        if self.levels and len(self.levels) != self.most + 1:
            raise ValueError("levels needs one name for each count from 0 to most")
        return self


class Rule(Named):
    text: Words
    ap: Annotated[int, Field(ge=0)] | None = None
    """The cost, if the rule is an action."""
    figure: str = ""
    """What a weapon rule's text calls its figure, such as x+."""
    once_per: Literal["turning point", "battle"] | None = None
    """The whole rule can be used only once in this time."""
    uses: Annotated[int, Field(ge=1)] = 1
    """Or this many times."""
    each_operative: bool = False
    """`once_per` holds for each operative whose card lists the rule, not for the team."""
    opening_roll: tuple[Outcome, ...] = ()
    """What each face does, for a die that is rolled before the battle."""
    free_ploys: tuple[Words, ...] = ()
    """Ploys that it makes cost 0CP. An ability does so until its operative is incapacitated."""
    tokens: tuple[Token, ...] = ()
    counters: tuple[Counter, ...] = ()
    effects: tuple[Effect, ...] = ()
    odds: Situations = ()

    @cached_property
    def wording(self) -> Text:
        return Text(f"{self.name} {self.figure}".strip(), self.text, self.ap)


class Ability(Rule):
    only_with: str = ""
    """A weapon or wargear without which the ability is left off the card."""


class Ploy(Rule):
    kind: Literal["strategy", "firefight"]
    cp: Annotated[int, Field(ge=0)] = 1
    cp_rises: Annotated[int, Field(ge=0)] = 0
    """What each earlier use in the battle adds to its cost."""


class Op(Rule):
    caps: tuple[VP, VP, VP, VP] = (6, 6, 6, 6)
    """The most VP that it gives in each turning point. The fourth includes the battle's end."""


class TacOp(Op):
    archetype: Words


class Equipment(Rule, Armed):
    actions: tuple[Rule, ...] = ()
    bars: tuple[Words, ...] = ()
    """Equipment that can't be taken with this."""


class Option(Rule):
    not_for: tuple[Words, ...] = ()
    """Operative names or KEYWORDS that can't take this option."""


class Choice(Named):
    """Something picked before the battle, such as a chapter tactic or a mark of Chaos."""

    options: Annotated[tuple[Option, ...], Field(min_length=1)]
    pick: Annotated[int, Field(ge=1)] = 1
    ranks: tuple[Words, ...] = ()
    """Where order matters, what each pick is called: [Primary, Secondary]."""
    optional: bool = False
    """Picking fewer brings no reminder."""
    each: Selector | None = None
    """The operatives that each make this choice. Without it, the team makes it once."""
    needs: tuple[Words, ...] = ()
    """The choice exists only while one of these operatives is in the kill team."""
    no_option_twice: bool = False
    """No two operatives take the same option."""
    one_operative: bool = False
    """Only one operative in the kill team has this."""
    different_from: str = ""
    """A choice that the team makes, whose picked options can't be taken again here."""

    @cached_property
    def option_names(self) -> dict[str, Option]:
        return index(self.options)

    @cached_property
    def option(self) -> dict[str, Option]:
        return {option.id: option for option in self.options}
