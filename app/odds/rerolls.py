"""The attacker's re-rolls, taken one die at a time with each result seen before the next choice."""

import threading
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cachetools import LRUCache, cached

from app.odds.dice import CRITICAL, FAIL, KINDS, NORMAL, Split, add_dice, rolls, rolls_with_matches
from app.odds.saves import TIE

NO_DICE = (0, 0, 0)

Reroll = tuple[int, int, int]
"""The numbers of the positions that follow when a re-rolled die is a critical, normal or fail."""


class Position(NamedTuple):
    showing: Split
    rerollable: Split
    """The dice that Relentless or Ceaseless may still re-roll."""
    for_balanced: Split
    """The dice not yet re-rolled, while Balanced is unspent."""
    face_named: bool
    """Ceaseless has no face left to name. Until then, `rerollable` has each kind's best face."""


class RerollGraph(NamedTuple):
    """Every position that re-rolls can reach, numbered so that it follows all that it leads to."""

    showing: list[Split]
    rerolls: list[list[Reroll]]
    """For each position, the re-rolls that are open."""
    starts: list[tuple[int, float]]
    """The position after each first roll, with its chance."""


def next_positions(position: Position) -> Iterator[list[Position]]:
    """For each die that could be re-rolled, the positions after a critical, a normal and a fail."""
    showing, rerollable, for_balanced, face_named = position
    for kind in (FAIL, NORMAL, CRITICAL):
        picked_up = add_dice(showing, kind, -1)
        results = [add_dice(picked_up, result, 1) for result in KINDS]
        if rerollable[kind]:
            allowed = rerollable if face_named else add_dice(NO_DICE, kind, rerollable[kind])
            left = add_dice(allowed, kind, -1)
            untouched = add_dice(for_balanced, kind, -1) if for_balanced[kind] else for_balanced
            yield [Position(result, left, untouched, True) for result in results]
        if for_balanced[kind]:
            # Balanced takes a die that Ceaseless can't, if there is one.
            no_other_die = rerollable[kind] == for_balanced[kind]
            left = add_dice(rerollable, kind, -1) if no_other_die else rerollable
            yield [Position(result, left, NO_DICE, face_named) for result in results]


def first_positions(
    dice: int, faces: Split, balanced: bool, ceaseless: bool, relentless: bool
) -> Iterator[tuple[Position, float]]:
    if relentless:
        for roll, chance in rolls(dice, faces):
            yield Position(roll, roll, NO_DICE, True), chance
    elif ceaseless:
        for roll, matches, chance in rolls_with_matches(dice, faces):
            yield Position(roll, matches, roll if balanced else NO_DICE, False), chance
    else:
        for roll, chance in rolls(dice, faces):
            yield Position(roll, NO_DICE, roll if balanced else NO_DICE, True), chance


@cached(LRUCache(30_000, getsizeof=lambda graph: len(graph.rerolls)), lock=threading.Lock())
def reroll_graph(
    dice: int, faces: Split, balanced: bool, ceaseless: bool, relentless: bool
) -> RerollGraph:
    graph = RerollGraph([], [], [])
    numbers: dict[Position, int] = {}

    def number(position: Position) -> int:
        if position not in numbers:
            rerolls = [
                (number(on_crit), number(on_normal), number(on_fail))
                for on_crit, on_normal, on_fail in next_positions(position)
            ]
            numbers[position] = len(graph.showing)
            graph.showing.append(position.showing)
            graph.rerolls.append(rerolls)
        return numbers[position]

    for position, chance in first_positions(dice, faces, balanced, ceaseless, relentless):
        graph.starts.append((number(position), chance))
    return graph


def best_rerolls(
    graph: RerollGraph, faces: Split, worth: Mapping[Split, float]
) -> list[Reroll | None]:
    """For each position, the re-roll with the highest mean `worth`, or None to keep the dice."""
    p_crit, p_normal, p_fail = (count / 6 for count in faces)
    means: list[float] = []
    chosen: list[Reroll | None] = []
    for showing, rerolls in zip(graph.showing, graph.rerolls, strict=True):
        best, choice = worth[showing], None
        for reroll in rerolls:
            on_crit, on_normal, on_fail = reroll
            mean = p_crit * means[on_crit] + p_normal * means[on_normal] + p_fail * means[on_fail]
            if mean > best + TIE:
                best, choice = mean, reroll
        means.append(best)
        chosen.append(choice)
    return chosen


def final_rolls(
    graph: RerollGraph, faces: Split, worth: Mapping[Split, float]
) -> dict[Split, float]:
    """The chance of each final roll, when the best re-rolls are taken."""
    p_crit, p_normal, p_fail = (count / 6 for count in faces)
    chosen = best_rerolls(graph, faces, worth)
    reached = [0.0] * len(chosen)
    for start, chance in graph.starts:
        reached[start] += chance
    final: dict[Split, float] = {}
    for position in reversed(range(len(chosen))):
        chance, reroll = reached[position], chosen[position]
        if not chance:
            continue
        if reroll:
            on_crit, on_normal, on_fail = reroll
            reached[on_crit] += chance * p_crit
            reached[on_normal] += chance * p_normal
            reached[on_fail] += chance * p_fail
        else:
            showing = graph.showing[position]
            final[showing] = final.get(showing, 0) + chance
    return final
