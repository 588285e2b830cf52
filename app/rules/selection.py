"""The rules for selecting a kill team, as data."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from pydantic import Field

from app.rules.names import listing
from app.rules.printed import PackPart, Words
from app.rules.selector import Selector

Names = Annotated[tuple[Words, ...], Field(min_length=1)]
Count = Annotated[int, Field(ge=0)]


class Group(PackPart):
    name: Words
    operatives: Names = Field(alias="from")
    count: Annotated[int, Field(ge=1, le=40)] | None = None
    """The selections that this group takes, where that isn't the slot's count."""
    spare: Count = 0
    """Selections that this group may take beyond its count."""


class Slot(PackPart):
    """One line of the printed list: so many selections from these operatives."""

    count: Annotated[int, Field(ge=1, le=40)]
    operatives: Names = Field(alias="from")
    name: str = ""
    """What messages call the list, such as "leader"."""
    or_one_group: tuple[Group, ...] = ()
    """Lists of which one may fill the whole slot, in place of `from`."""
    trade_for_ploys: Count = 0
    """How many of the selections may each be spent on a ploy that then costs 0CP."""
    with_equipment: str = ""
    """The slot exists only while this equipment is chosen."""

    @cached_property
    def is_set(self) -> bool:
        """Whether there is nothing to choose between."""
        return len(self.operatives) == 1 and not self.or_one_group

    @cached_property
    def is_one_operative(self) -> bool:
        return self.is_set and self.count == 1

    @cached_property
    def everyone(self) -> tuple[str, ...]:
        in_groups = [name for group in self.or_one_group for name in group.operatives]
        return (*self.operatives, *in_groups)


class Limit(Selector):
    """A cap or demand on what the selector counts, across the whole kill team."""

    name: str = ""
    """What messages call the things counted."""
    max: Count | None = None
    min: Count = 0
    different_loadouts: bool = False
    in_pairs: bool = False
    needs: tuple[Words, ...] = ()
    """None may be taken without one of these operatives."""
    when: Selector | None = None
    """The limit holds only while the kill team includes such an operative."""
    free_ploy_per_unused: bool = False
    """Each of the `max` places that is not taken gives a ploy that costs 0CP."""

    @cached_property
    def depends_on_loadouts(self) -> bool:
        return self.is_about_weapons or bool(self.when and self.when.is_about_weapons)

    @cached_property
    def title(self) -> str:
        weapons = f"× {listing(self.weapons)}" if self.weapons else ""
        return self.name or weapons or listing(map(str.upper, self.operatives))


class ExtraEquipment(PackPart):
    """One more equipment option while an operative is in the kill team."""

    operative: Words
    because: Words
    """The name of the ability that gives it."""
    only: tuple[Words, ...] = ()
    """The extra option must be one of these."""

    def covers_one_of(self, equipment: Iterable[str]) -> bool:
        return not self.only or not set(self.only).isdisjoint(equipment)


class Selection(PackPart):
    slots: Annotated[tuple[Slot, ...], Field(min_length=1)]
    repeatable: tuple[Words, ...] = ()
    """Operative names or KEYWORDS that a list may give more than once."""
    limits: tuple[Limit, ...] = ()
    extra_equipment: tuple[ExtraEquipment, ...] = ()

    @cached_property
    def everyone(self) -> tuple[str, ...]:
        """The names of the operatives on any list."""
        return tuple(dict.fromkeys(name for slot in self.slots for name in slot.everyone))

    def size_in_words(self, ready_made: int) -> str:
        """Where selections aren't one operative each, the ready-made team's size stands for all."""
        may_vary = any(slot.trade_for_ploys or slot.with_equipment for slot in self.slots)
        is_fixed = not may_vary and ready_made == sum(slot.count for slot in self.slots)
        return f"{ready_made} operatives" if is_fixed else f"About {ready_made} operatives"
