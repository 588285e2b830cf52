"""The moves open to a fighter: how it can use a success, and which dice that leaves."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.odds.fighter import MOST_DICE, Fighter
from app.odds.retaining import Successes

Numbers = NDArray[np.intp]

HANDS = [(crits, dice - crits) for dice in range(MOST_DICE + 1) for crits in range(dice + 1)]
"""The successes that a fighter can hold, the fewest first. A hand is known by its place here."""
PLACE_OF_HAND = {hand: place for place, hand in enumerate(HANDS)}
IMPOSSIBLE = 10**9
"""Where a move leads if it can't be made: past the end of any table, whatever is added to it."""


def count_hands(dice: int) -> int:
    """How many hands have at most so many successes."""
    return PLACE_OF_HAND[dice, 0] + 1


class HandChange:
    """What a move does to one hand. It forbids the move by giving a negative number of dice."""

    def __init__(self, change: Callable[[int, int], Successes]) -> None:
        self.becomes = np.array([PLACE_OF_HAND.get(change(*hand), IMPOSSIBLE) for hand in HANDS])
        """For each hand, the new one, or `IMPOSSIBLE` if it would have fewer than no dice."""


def without(lost_crits: int, lost_normals: int) -> HandChange:
    return HandChange(lambda crits, normals: (crits - lost_crits, normals - lost_normals))


def after_shock(crits: int, normals: int) -> Successes:
    return (crits, normals - 1) if normals else (max(0, crits - 1), 0)


LESS = {lost: without(*lost) for lost in HANDS[: count_hands(2)]}
UNCHANGED, LESS_A_CRITICAL, LESS_A_NORMAL = LESS[0, 0], LESS[1, 0], LESS[0, 1]
SHOCKED = HandChange(after_shock)
EMPTIED = HandChange(lambda _crits, _normals: (0, 0))
EMPTIED_WITH_A_CRITICAL = HandChange(lambda crits, _normals: (min(0, crits - 1), 0))
EMPTIED_WITH_A_NORMAL = HandChange(lambda _crits, normals: (0, min(0, normals - 1)))
ONLY_IF_EMPTY = HandChange(lambda crits, normals: (-crits, -normals))
ONLY_WITHOUT_NORMALS = HandChange(lambda crits, normals: (crits, -normals))

Use = Literal[
    "shock strike",
    "critical strike",
    "normal strike",
    "critical block",
    "no damage",
    "upgraded critical block",
    "upgraded normal block",
]


class Move(NamedTuple):
    use: Use
    own_hand: HandChange
    foe_hand: HandChange
    fallen: bool = False
    """It is open to a fighter with no wounds, and to no other."""


class Leeway(NamedTuple):
    """The rules that decide which moves a fighter has."""

    shock: bool
    blocks: int
    normals_block: bool
    normals_block_crits: bool
    upgraded_block: bool
    last_strike: bool
    opening_block: bool
    idling_can_pay: bool
    """Blocking nothing gains only by saving extra damage, or by not provoking a last strike."""

    @classmethod
    def of(cls, fighter: Fighter, foe: Fighter) -> "Leeway":
        return cls(
            fighter.shock,
            fighter.blocks,
            not foe.brutal,
            fighter.normals_block_crits,
            fighter.upgraded_block,
            fighter.last_strike,
            fighter.opening_block,
            idling_can_pay=fighter.first_strike_damage > 0 or foe.last_strike,
        )


class Moves(NamedTuple):
    """The moves of one turn, with a row for each. Of equally good moves, the first is made."""

    uses: tuple[Use, ...]
    own_hand: Numbers
    effects: Numbers
    """A column, with the number of each move's effect."""


class Effects(NamedTuple):
    """What a fighter's moves can mean for its foe, with a row for each. Many moves share one."""

    foe_hand: Numbers
    fallen: NDArray[np.bool_]


@cache
def moves_with(leeway: Leeway, opening: bool) -> tuple[Moves, Effects]:
    """An opening has the same `Effects` as the usual turns, though it may not use them all."""
    usual = [*usual_moves(leeway), *when_fallen(leeway)]
    moves = [*opening_moves(leeway), *when_fallen(leeway)] if opening else usual
    effects: dict[tuple[HandChange, bool], int] = {}
    for move in usual:
        effects.setdefault((move.foe_hand, move.fallen), len(effects))
    return Moves(
        tuple([move.use for move in moves]),
        np.array([move.own_hand.becomes for move in moves]),
        np.array([[effects[move.foe_hand, move.fallen]] for move in moves]),
    ), Effects(
        np.array([foe_hand.becomes for foe_hand, _ in effects]),
        np.array([[fallen] for _, fallen in effects]),
    )


def opening_moves(leeway: Leeway) -> Iterator[Move]:
    """The usual order hasn't begun, so there is no striking."""
    yield Move("no damage", UNCHANGED, UNCHANGED)
    if leeway.opening_block:
        yield from blocks(leeway)


def usual_moves(leeway: Leeway) -> Iterator[Move]:
    yield from strikes(leeway)
    yield from blocks(leeway)
    if leeway.idling_can_pay:
        yield from idle_blocks(leeway)
    yield Move("no damage", ONLY_IF_EMPTY, UNCHANGED)


def strikes(leeway: Leeway) -> Iterator[Move]:
    if leeway.shock:
        yield Move("shock strike", LESS_A_CRITICAL, SHOCKED)
    yield Move("critical strike", LESS_A_CRITICAL, UNCHANGED)
    yield Move("normal strike", LESS_A_NORMAL, UNCHANGED)


def blocks(leeway: Leeway) -> Iterator[Move]:
    for count in range(leeway.blocks, 0, -1):
        yield from blocks_of(count, "critical block", LESS_A_CRITICAL, on_crits=True)
        if leeway.normals_block:
            yield from blocks_of(count, "no damage", LESS_A_NORMAL, leeway.normals_block_crits)
    if leeway.upgraded_block:
        yield from blocks_of(2, "upgraded critical block", LESS_A_CRITICAL, on_crits=True)
        if leeway.normals_block:  # Brutal still keeps a normal success from blocking.
            yield Move("upgraded normal block", LESS_A_NORMAL, LESS_A_CRITICAL)


def blocks_of(count: int, use: Use, own_hand: HandChange, on_crits: bool) -> Iterator[Move]:
    """Each way to remove so many successes, the most criticals first."""
    for crits in range(count if on_crits else 0, -1, -1):
        yield Move(use, own_hand, LESS[crits, count - crits])


def idle_blocks(leeway: Leeway) -> Iterator[Move]:
    yield Move("no damage", LESS_A_CRITICAL, ONLY_IF_EMPTY)
    if leeway.normals_block:
        nothing_to_block = ONLY_IF_EMPTY if leeway.normals_block_crits else ONLY_WITHOUT_NORMALS
        yield Move("no damage", LESS_A_NORMAL, nothing_to_block)


def when_fallen(leeway: Leeway) -> Iterator[Move]:
    if leeway.last_strike:
        if leeway.shock:
            yield Move("shock strike", EMPTIED_WITH_A_CRITICAL, UNCHANGED, fallen=True)
        yield Move("critical strike", EMPTIED_WITH_A_CRITICAL, UNCHANGED, fallen=True)
        yield Move("normal strike", EMPTIED_WITH_A_NORMAL, UNCHANGED, fallen=True)
    yield Move("no damage", EMPTIED, UNCHANGED, fallen=True)
