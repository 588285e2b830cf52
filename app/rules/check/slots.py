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
from app.rules.verdict import Problem, Tally, some


@dataclass(frozen=True)
class Filled:
    slot: Slot
    open_to: tuple[str, ...]
    squad: tuple[Member, ...]
    used: int

    @property
    def groups(self) -> list[Group]:
        return groups_among(self.slot, {member.operative.name for member in self.squad})

    @property
    def most(self) -> int:
        return self.slot.count + max((group.spare for group in self.groups), default=0)

    @property
    def count(self) -> int:
        """The slot's count, and as many of its group's spare selections as are used."""
        if self.used <= self.slot.count:
            return self.slot.count
        return min(self.used, self.most)

    @property
    def left(self) -> int:
        return self.count - self.used

    @property
    def traded(self) -> int:
        return max(0, min(self.left, self.slot.trade_for_ploys))


@dataclass(frozen=True)
class Lineup:
    slots: tuple[Filled, ...]
    unplaced: tuple[Member, ...]


def line_up(team: Team, squad: Sequence[Member], equipment: Sequence[str]) -> Lineup:
    slots = [
        slot
        for slot in team.selection.slots
        if not slot.with_equipment or slug(slot.with_equipment) in equipment
    ]
    present = {member.operative.name for member in squad}
    lists = [open_to(slot, present) for slot in slots]
    fits = {name: [i for i, names in enumerate(lists) if name in names] for name in present}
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
        Filled(slot, names, tuple(inside), math.ceil(selections(inside)))
        for slot, names, inside in zip(slots, lists, placed, strict=True)
    )
    return Lineup(tuple(filled), tuple(unplaced))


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
    ways: dict[tuple[float, ...], tuple[int, ...]] = {tuple(map(selections, placed)): ()}
    for member, places in flexible:
        cost = member.operative.selections
        ways = {
            (*totals[:i], totals[i] + cost, *totals[i + 1 :]): (*way, i)
            for totals, way in ways.items()
            for i in [i for i in places if totals[i] + cost <= slots[i].count] or places[-1:]
        }

    def misfit(totals: tuple[float, ...]) -> tuple[int, int, list[int]]:
        left = [slot.count - math.ceil(total) for slot, total in zip(slots, totals, strict=True)]
        short = (n - slot.trade_for_ploys for slot, n in zip(slots, left, strict=True))
        return sum(max(0, -n) for n in left), sum(max(0, n) for n in short), left

    return ways[min(ways, key=misfit)]


def problems(team: Team, lineup: Lineup) -> Iterator[Problem]:
    short = [filled for filled in lineup.slots if filled.left > filled.traded]
    for filled in lineup.slots:
        if filled.left < 0:
            yield too_many(filled)
        elif filled.left > filled.traded:
            yield too_few(filled, among_others=len(short) > 1)
        yield from mixed_groups(filled)
    for name in dict.fromkeys(member.operative.name for member in lineup.unplaced):
        who = positions(member for member in lineup.unplaced if member.operative.name == name)
        kit = next((s.with_equipment for s in team.selection.slots if name in s.everyone), "")
        if kit:
            message = f"{name.upper()} needs the {kit} equipment. Choose it, or remove them."
            yield Problem("unavailable", message, who, brief=f"Needs {kit}")
        else:
            message = f"{name.upper()} can't be selected for a kill team. Remove it."
            yield Problem("unavailable", message, who, brief="Can't be selected")


def reminders(lineup: Lineup) -> Iterator[Problem]:
    for filled in lineup.slots:
        if not filled.left and filled.used < filled.most and len(groups := filled.groups) == 1:
            more = some(filled.most - filled.used)
            yield Problem(
                "spare_selection", f"There is room for {more} more from {groups[0].name}."
            )


def title(filled: Filled) -> str:
    slot = filled.slot
    if slot.is_set:
        return slot.operatives[0].upper()
    if slot.or_one_group and len(groups := filled.groups) == 1:
        return f"from {groups[0].name} (a group fills its list alone)"
    if any(member.operative.selections != 1 for member in filled.squad):
        return f"selections of {slot.name}" if slot.name else "selections"
    return slot.name or "operatives"


def too_many(filled: Filled) -> Problem:
    count = filled.count
    what = f"{title(filled)}s" if count == 1 and not filled.slot.is_set else title(filled)
    message = f"{filled.used} {what}: at most {count}. Remove {some(-filled.left)}."
    brief = f"Only {some(count)}" if filled.slot.is_set else "No room left"
    return Problem("too_many", message, positions(filled.squad), brief=brief)


def too_few(filled: Filled, among_others: bool) -> Problem:
    slot, missing = filled.slot, filled.left - filled.traded
    if slot.count == 1:
        pick = "one" if slot.is_set else listing(filled.open_to, "or")
        message, brief = f"No {title(filled)} yet. Add {pick}.", f"Add the {title(filled)}."
    else:
        message = f"{filled.used} of {slot.count} {title(filled)}. Add {some(missing)} more."
        brief = (
            f"Add {some(missing)} more{f' {title(filled)}' if slot.is_set or among_others else ''}."
        )
    return Problem("too_few", message, unfinished=True, brief=brief)


def mixed_groups(filled: Filled) -> Iterator[Problem]:
    if filled.slot.or_one_group and len(groups := [group.name for group in filled.groups]) > 1:
        message = f"Operatives from {listing(groups)}: only one of these groups. Keep one."
        yield Problem("group", message, positions(filled.squad), brief="One group only")


def tally(lineup: Lineup) -> Tally:
    slots = [filled.slot for filled in lineup.slots]
    parts = [f"{s.count} {s.operatives[0]}" if s.is_set else str(s.count) for s in slots]
    plain = all(m.operative.selections == 1 for filled in lineup.slots for m in filled.squad)
    return Tally(
        "Operatives" if plain else "Selections",
        sum(filled.used for filled in lineup.slots) + len(lineup.unplaced),
        sum(filled.count for filled in lineup.slots),
        " + ".join(parts) if 1 < len(parts) < 5 else "",
    )
