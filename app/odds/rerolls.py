"""The attacker's re-rolls, taken one die at a time with each result seen before the next choice."""

import threading
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cachetools import LRUCache, cached

from app.odds.dice import Split, moved, rolls, rolls_with_matches
from app.odds.saves import TIE

NONE = (0, 0, 0)


class Position(NamedTuple):
    showing: Split
    free: Split
    """The dice that Relentless or Ceaseless may still re-roll."""
    fresh: Split
    """The dice not yet re-rolled, while Balanced is unspent."""
    named: bool
    """No face is left to name. Before that, `free` has the best face of each kind."""


class Plan(NamedTuple):
    """Every position that re-rolls can reach, each listed after all that it leads to."""

    showing: list[Split]
    moves: list[list[tuple[int, int, int]]]
    """For each die that could be re-rolled, the positions after a critical, a normal and a fail."""
    starts: list[tuple[int, float]]


def moves(position: Position) -> Iterator[list[Position]]:
    showing, free, fresh, named = position
    for kind in (2, 1, 0):
        after = [moved(moved(showing, kind, -1), result, 1) for result in range(3)]
        if free[kind]:
            left = moved(free if named else moved(NONE, kind, free[kind]), kind, -1)
            untouched = moved(fresh, kind, -1) if fresh[kind] else fresh
            yield [Position(each, left, untouched, True) for each in after]
        if fresh[kind]:  # Balanced takes a die that Ceaseless can't, if there is one.
            left = moved(free, kind, -1) if free[kind] == fresh[kind] else free
            yield [Position(each, left, NONE, named) for each in after]


@cached(LRUCache(30_000, getsizeof=lambda made: len(made.moves)), lock=threading.Lock())
def plan(dice: int, faces: Split, balanced: bool, ceaseless: bool, relentless: bool) -> Plan:
    made = Plan([], [], [])
    numbers: dict[Position, int] = {}

    def number(position: Position) -> int:
        if position not in numbers:
            redirect_after_post = [(number(c), number(n), number(f)) for c, n, f in moves(position)]
            numbers[position] = len(made.showing)
            made.showing.append(position.showing)
            made.moves.append(redirect_after_post)
        return numbers[position]

    if ceaseless and not relentless:
        for roll, matches, chance in rolls_with_matches(dice, faces):
            made.starts.append(
                (number(Position(roll, matches, roll if balanced else NONE, False)), chance)
            )
    else:
        for roll, chance in rolls(dice, faces):
            free, fresh = (roll, NONE) if relentless else (NONE, roll if balanced else NONE)
            made.starts.append((number(Position(roll, free, fresh, True)), chance))
    return made


def best_play(made: Plan, faces: Split, worth: Mapping[Split, float]) -> dict[Split, float]:
    """The chance of each final roll, when every re-roll is chosen for the highest mean `worth`."""
    pc, pn, pf = (count / 6 for count in faces)
    values: list[float] = []
    chosen: list[tuple[int, int, int] | None] = []
    for showing, options in zip(made.showing, made.moves, strict=True):
        best, choice = worth[showing], None
        for option in options:
            value = pc * values[option[0]] + pn * values[option[1]] + pf * values[option[2]]
            if value > best + TIE:
                best, choice = value, option
        values.append(best)
        chosen.append(choice)
    reached = [0.0] * len(values)
    for start, chance in made.starts:
        reached[start] += chance
    final: dict[Split, float] = {}
    for place in reversed(range(len(values))):
        if not (chance := reached[place]):
            continue
        if taken := chosen[place]:
            reached[taken[0]] += chance * pc
            reached[taken[1]] += chance * pn
            reached[taken[2]] += chance * pf
        else:
            final[made.showing[place]] = final.get(made.showing[place], 0) + chance
    return final
