"""What a rule does to datacards."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from app.rules.printed import PackPart, Words
from app.rules.selector import Selector
from app.rules.weapons import Profile, Row, Weapon, as_weapons, read_row


class Armed(PackPart):
    ranged: tuple[Row, ...] = ()
    """Rows such as: Sniper rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy"""
    melee: tuple[Row, ...] = ()
    """Rows such as: Fists | 3 | 5+ | 1/2"""

    @cached_property
    def profiles(self) -> tuple[Profile, ...]:
        return (*map(read_row, self.ranged), *(read_row(row, melee=True) for row in self.melee))

    @cached_property
    def table(self) -> tuple[Weapon, ...]:
        return as_weapons(self.profiles)


class WeaponChange(PackPart):
    add_attacks: int = 0
    improve_hit: int = 0
    add_normal_damage: int = 0
    add_critical_damage: int = 0
    add_rules: tuple[Words, ...] = ()
    """Weapon rules gained. One with a figure replaces the same rule with another figure."""
    remove_rules: tuple[Words, ...] = ()


class Effect(Selector, Armed, WeaponChange):
    """What a rule does to the datacards it selects. `ranged` and `melee` rows are gained."""

    when: Selector | None = None
    """Only while the kill team includes such an operative."""
    listed: bool = False
    """Name the rule on the card."""
    line: str = ""
    """Name the rule on the card, with this reminder."""
    on_equipment: str = ""
    """Put `line` on this equipment option, not on a card."""
    save: Annotated[int, Field(ge=2, le=6)] | None = None
    """The new Save stat."""
    add_move: int = 0
    add_wounds: int = 0
    add_keywords: tuple[Words, ...] = ()
    remove_keywords: tuple[Words, ...] = ()

    @property
    def is_noted(self) -> bool:
        """Whether a card that it reaches names its rule."""
        return self.listed or bool(self.line)
