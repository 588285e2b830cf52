"""A player's re-rolls, taken one die at a time with each result seen before the next choice."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.odds.dice import (
    CRITICAL,
    FAIL,
    NORMAL,
    TIE,
    Split,
    add_dice,
    after_reroll,
    rolls,
    rolls_with_matches,
)
from app.odds.remembering import remembered

NO_DICE = (0, 0, 0)

Reroll = tuple[int, int, int]
"""The numbers of the positions that follow when a re-rolled die is a critical, normal or fail."""


class Allowance(NamedTuple):
    """The re-rolls that a player has left."""

    rerollable: Split
    """The dice that Relentless or Ceaseless may still re-roll."""
    for_balanced: Split
    """The dice not yet re-rolled, while Balanced is unspent."""
    balanced: int
    """How many single re-rolls are left."""
    face_named: bool
    """Ceaseless has no face left to name. Until then, `rerollable` has each kind's best face."""


Position = tuple[Split, Allowance]
"""What the dice show, and what may still be re-rolled."""


class RerollGraph(NamedTuple):
    """Every position that re-rolls can reach, numbered so that it follows all that it leads to."""

    showing: list[Split]
    rerolls: list[list[Reroll]]
    """For each position, the re-rolls that are open."""
    starts: list[tuple[int, float]]
    """The position after each first roll, with its chance."""

    @property
    def size(self) -> int:
        return len(self.showing)


@lru_cache(maxsize=8192)
def open_rerolls(allowance: Allowance) -> tuple[tuple[int, Allowance], ...]:
    """The kind of each die that could be re-rolled, with the allowance that this would leave."""
    rerollable, for_balanced, balanced, face_named = allowance
    rerolls = []
    for kind in (FAIL, NORMAL, CRITICAL):
        if rerollable[kind]:
            allowed = rerollable if face_named else add_dice(NO_DICE, kind, rerollable[kind])
            left = add_dice(allowed, kind, -1)
            untouched = add_dice(for_balanced, kind, -1) if for_balanced[kind] else for_balanced
            rerolls.append((kind, Allowance(left, untouched, balanced, True)))
        if for_balanced[kind]:
            # Balanced takes a die that Ceaseless can't, if there is one.
            no_other_die = rerollable[kind] == for_balanced[kind]
            left = add_dice(rerollable, kind, -1) if no_other_die else rerollable
            untouched = add_dice(for_balanced, kind, -1) if balanced > 1 else NO_DICE
            rerolls.append((kind, Allowance(left, untouched, balanced - 1, face_named)))
    return tuple(rerolls)


def first_positions(
    dice: int, faces: Split, balanced: int, ceaseless: bool, relentless: bool
) -> Iterator[tuple[Position, float]]:
    if relentless:
        for roll, chance in rolls(dice, faces):
            yield (roll, Allowance(roll, NO_DICE, 0, True)), chance
    elif ceaseless:
        for roll, matches, chance in rolls_with_matches(dice, faces):
            yield (roll, Allowance(matches, roll if balanced else NO_DICE, balanced, False)), chance
    else:
        for roll, chance in rolls(dice, faces):
            yield (roll, Allowance(NO_DICE, roll if balanced else NO_DICE, balanced, True)), chance


@remembered(30_000)
def reroll_graph(
    dice: int, faces: Split, balanced: int, ceaseless: bool, relentless: bool
) -> RerollGraph:
    graph = RerollGraph([], [], [])
    numbers: dict[Position, int] = {}

    def number(showing: Split, allowance: Allowance) -> int:
        found = numbers.get((showing, allowance))
        if found is not None:
            return found
        rerolls = []
        for kind, left in open_rerolls(allowance):
            on_crit, on_normal, on_fail = after_reroll(showing, kind)
            rerolls.append((number(on_crit, left), number(on_normal, left), number(on_fail, left)))
        numbers[showing, allowance] = len(graph.showing)
        graph.showing.append(showing)
        graph.rerolls.append(rerolls)
        return len(graph.showing) - 1

    for position, chance in first_positions(dice, faces, balanced, ceaseless, relentless):
        graph.starts.append((number(*position), chance))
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
