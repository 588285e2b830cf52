"""Every list of a kill team is filled with exactly its number of selections.

An operative that fits two lists goes where it leaves the least wrong. A lone half selection
uses a whole one.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.rules.names import listing, slug
from app.rules.roster import Member, positions
from app.rules.selection import Group, Slot
from app.rules.team import Team
from app.rules.verdict import Problem, Tally, short_remedy, some, some_of

NO_ROOM = "No room left"

Totals = tuple[float, ...]
"""The selections used in each list."""


@dataclass(frozen=True)
class FilledSlot:
    """A list with the operatives placed in it, and the selections that they use."""

    slot: Slot
    open_to: tuple[str, ...]
    squad: tuple[Member, ...]
    used: int

    @property
    def groups(self) -> list[Group]:
        return groups_among(self.slot, {member.operative.name for member in self.squad})

    @property
    def chosen_group(self) -> Group | None:
        """The group that fills the list, if exactly one does."""
        groups = self.groups if self.slot.or_one_group else []
        return groups[0] if len(groups) == 1 else None

    @property
    def is_weighted(self) -> bool:
        """Whether anyone in it counts as more or less than one selection."""
        return any(member.operative.selections != 1 for member in self.squad)

    @property
    def least(self) -> int:
        """The slot's count, or its group's own."""
        counts = [group.count or self.slot.count for group in self.groups]
        return min(counts, default=self.slot.count)

    @property
    def most(self) -> int:
        return self.least + max((group.spare for group in self.groups), default=0)

    @property
    def count(self) -> int:
        """The selections that it needs, and as many of its group's spare ones as are used."""
        if self.used <= self.least:
            return self.least
        return min(self.used, self.most)

    @property
    def left(self) -> int:
        return self.count - self.used

    @property
    def traded(self) -> int:
        return max(0, min(self.left, self.slot.trade_for_ploys))

    @property
    def missing(self) -> int:
        return max(0, self.left - self.slot.trade_for_ploys)


@dataclass(frozen=True)
class Lineup:
    slots: tuple[FilledSlot, ...]
    unplaced: tuple[Member, ...]

    @property
    def chosen_groups(self) -> list[Group | None]:
        return [filled.chosen_group for filled in self.slots]

    @property
    def excess(self) -> int:
        """The selections that its lists have no room for."""
        return sum(max(0, -filled.left) for filled in self.slots)


def line_up(team: Team, squad: Sequence[Member], equipment: Sequence[str]) -> Lineup:
    slots = [
        slot
        for slot in team.selection.slots
        if not slot.with_equipment or slug(slot.with_equipment) in equipment
    ]
    present = {member.operative.name for member in squad}
    lists = [open_to(slot, present) for slot in slots]
    fits = {name: places_for(name, lists) for name in present}
    placed: list[list[Member]] = [[] for _ in slots]
    flexible, unplaced = [], []
    for member in squad:
        match fits[member.operative.name]:
            case []:
                unplaced.append(member)
            case [only]:
                placed[only].append(member)
            case several:
                flexible.append((member, several))
    for (member, _), place in zip(flexible, best_places(slots, placed, flexible), strict=True):
        placed[place].append(member)
    filled = (
        FilledSlot(slot, names, tuple(inside), math.ceil(selections(inside)))
        for slot, names, inside in zip(slots, lists, placed, strict=True)
    )
    return Lineup(tuple(filled), tuple(unplaced))


def places_for(name: str, lists: Sequence[Sequence[str]]) -> list[int]:
    return [place for place, names in enumerate(lists) if name in names]


def selections(squad: Sequence[Member]) -> float:
    return sum(member.operative.selections for member in squad)


def groups_among(slot: Slot, present: set[str]) -> list[Group]:
    return [group for group in slot.or_one_group if not present.isdisjoint(group.operatives)]


def open_to(slot: Slot, present: set[str]) -> tuple[str, ...]:
    """Once anyone from a group is taken, the slot is closed to its usual list."""
    groups = groups_among(slot, present)
    return tuple(name for group in groups for name in group.operatives) or slot.operatives


def best_places(
    slots: Sequence[Slot],
    placed: Sequence[Sequence[Member]],
    flexible: Sequence[tuple[Member, list[int]]],
) -> tuple[int, ...]:
    """Keeps one way to reach each set of totals, so the work grows with totals, not with orders."""
    if not flexible:
        return ()
    ways: dict[Totals, tuple[int, ...]] = {tuple(map(selections, placed)): ()}
    for member, places in flexible:
        cost = member.operative.selections
        longer_ways = {}
        for totals, way in ways.items():
            with_room = [place for place in places if totals[place] + cost <= slots[place].count]
            for place in with_room or places[-1:]:
                new_totals = (*totals[:place], totals[place] + cost, *totals[place + 1 :])
                longer_ways[new_totals] = (*way, place)
        ways = longer_ways
    return ways[min(ways, key=lambda totals: misfit(slots, totals))]


def misfit(slots: Sequence[Slot], totals: Totals) -> tuple[int, int, list[int]]:
    """Too many is worse than too few. Between equals, the earlier lists are filled first."""
    excess, missing, left_in_each = 0, 0, []
    for slot, total in zip(slots, totals, strict=True):
        left = slot.count - math.ceil(total)
        excess += max(0, -left)
        missing += max(0, left - slot.trade_for_ploys)
        left_in_each.append(left)
    return excess, missing, left_in_each


def problems(team: Team, lineup: Lineup) -> Iterator[Problem]:
    """Who has no place in the lists. Places left empty are in `gaps`."""
    for filled in lineup.slots:
        if filled.left < 0:
            yield too_many(filled)
        if filled.slot.or_one_group and len(filled.groups) > 1:
            yield mixed_groups(filled)
    for name in dict.fromkeys(member.operative.name for member in lineup.unplaced):
        yield unavailable(team, lineup, name)


def reminders(lineup: Lineup) -> Iterator[Problem]:
    for filled in lineup.slots:
        group = filled.chosen_group
        if group and not filled.left and filled.used < filled.most:
            message = f"There is room for {some(filled.most - filled.used)} more from {group.name}."
            yield Problem("spare_selection", message)


def title(filled: FilledSlot) -> str:
    slot = filled.slot
    if slot.is_set:
        return slot.operatives[0].upper()
    if filled.chosen_group:
        return f"from {filled.chosen_group.name} (a group fills its list alone)"
    if filled.is_weighted:
        return f"selections of {slot.name}" if slot.name else "selections"
    return slot.name or "operatives"


def too_many(filled: FilledSlot) -> Problem:
    count, extra, is_set = filled.count, -filled.left, filled.slot.is_set
    what = f"{title(filled)}s" if count == 1 and not is_set else title(filled)
    general = f"Remove {some_of(extra, 'selection' if filled.is_weighted else 'operative')}."
    if is_set or filled.chosen_group:
        specific = f"Remove {some(extra)} {what}."
    else:
        specific = f"Remove {some(extra)} of the {what}."
    return Problem(
        "too_many",
        f"{filled.used} {what}: at most {count}. Remove {some(extra)}.",
        positions(filled.squad),
        brief=f"Only {some(count)}" if is_set else NO_ROOM,
        remedy=short_remedy(specific, general),
    )


def mixed_groups(filled: FilledSlot) -> Problem:
    groups = listing(group.name for group in filled.groups)
    return Problem(
        "group",
        f"Operatives from {groups}: only one of these groups. Keep one.",
        positions(filled.squad),
        brief="One group only",
        remedy="Keep operatives from one group only.",
    )


def unavailable(team: Team, lineup: Lineup, name: str) -> Problem:
    who = positions(member for member in lineup.unplaced if member.operative.name == name)
    its_slots = [slot for slot in team.selection.slots if name in slot.everyone]
    equipment = its_slots[0].with_equipment if its_slots else ""
    if equipment:
        message = f"{name.upper()} needs the {equipment} equipment. Choose it, or remove them."
        brief, remedy = f"Needs {equipment}", f"Choose the {equipment} equipment."
    else:
        message = f"{name.upper()} can't be selected for a kill team. Remove it."
        brief, remedy = "Can't be selected", f"Remove the {name.upper()}."
    return Problem("unavailable", message, who, brief=brief, remedy=remedy)


def tally(lineup: Lineup) -> Tally:
    parts = [size_in_words(filled.slot) for filled in lineup.slots]
    return Tally(
        "Selections" if any(filled.is_weighted for filled in lineup.slots) else "Operatives",
        sum(filled.used for filled in lineup.slots) + len(lineup.unplaced),
        sum(filled.count for filled in lineup.slots),
        " + ".join(parts) if 1 < len(parts) < 5 else "",
    )


def size_in_words(slot: Slot) -> str:
    return f"{slot.count} {slot.operatives[0]}" if slot.is_set else str(slot.count)
