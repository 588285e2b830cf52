"""The moves open to a fighter: how it can use a success, and which dice that leaves."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from app.odds.retaining import Successes

Use = Literal[
    "critical strike",
    "normal strike",
    "critical block",
    "no damage",
    "upgraded critical block",
    "upgraded normal block",
]

Move = tuple[Use, int, int, int, int]
"""A use, the criticals and normals that the fighter has left, and those that its foe has left."""


class Leeway(NamedTuple):
    """The rules that decide which moves are open on a turn."""

    shock: bool
    blocks: int
    normals_block: bool
    normals_block_crits: bool
    upgraded_block: bool
    opening: bool
    """The usual order hasn't begun, so there is no striking."""
    opening_block: bool
    idling_can_pay: bool
    """Blocking nothing gains only by saving extra damage, or by not provoking a last strike."""


@lru_cache(maxsize=32)
def moves_with(leeway: Leeway) -> Callable[[int, int, int, int, bool], tuple[Move, ...]]:
    """A function from the dice to the moves, which remembers its answers."""
    return cache(partial(moves, leeway))


def moves(
    leeway: Leeway, crits: int, normals: int, foe_crits: int, foe_normals: int, standing: bool
) -> tuple[Move, ...]:
    """Strikes come first. A fighter that isn't standing can only make its last strike."""
    dice = crits, normals, foe_crits, foe_normals
    waiting: Move = ("no damage", *dice)
    if not (crits or normals):
        return (waiting,)
    if not standing:
        return tuple(strikes(leeway, *dice))
    if leeway.opening:
        return (waiting, *blocks(leeway, *dice)) if leeway.opening_block else (waiting,)
    idle = idle_blocks(leeway, *dice) if leeway.idling_can_pay else ()
    return (*strikes(leeway, *dice), *blocks(leeway, *dice), *idle)


def strikes(
    leeway: Leeway, crits: int, normals: int, foe_crits: int, foe_normals: int
) -> Iterator[Move]:
    if crits:
        left = after_shock(foe_crits, foe_normals) if leeway.shock else (foe_crits, foe_normals)
        yield "critical strike", crits - 1, normals, *left
    if normals:
        yield "normal strike", crits, normals - 1, foe_crits, foe_normals


def blocks(
    leeway: Leeway, crits: int, normals: int, foe_crits: int, foe_normals: int
) -> Iterator[Move]:
    for most in range(leeway.blocks, 0, -1):
        if crits:
            for left in after_block(foe_crits, foe_normals, most, True):
                yield "critical block", crits - 1, normals, *left
        if normals and leeway.normals_block:
            for left in after_block(foe_crits, foe_normals, most, leeway.normals_block_crits):
                yield "no damage", crits, normals - 1, *left
    if leeway.upgraded_block:
        yield from upgraded_blocks(leeway, crits, normals, foe_crits, foe_normals)


def upgraded_blocks(
    leeway: Leeway, crits: int, normals: int, foe_crits: int, foe_normals: int
) -> Iterator[Move]:
    """Brutal still keeps a normal success from blocking."""
    if crits and foe_crits + foe_normals >= 2:
        for left in after_block(foe_crits, foe_normals, 2, True):
            yield "upgraded critical block", crits - 1, normals, *left
    if normals and foe_crits and leeway.normals_block:
        yield "upgraded normal block", crits, normals - 1, foe_crits - 1, foe_normals


def idle_blocks(
    leeway: Leeway, crits: int, normals: int, foe_crits: int, foe_normals: int
) -> Iterator[Move]:
    if crits and not (foe_crits or foe_normals):
        yield "no damage", crits - 1, normals, 0, 0
    could_remove = after_block(foe_crits, foe_normals, 1, leeway.normals_block_crits)
    if normals and leeway.normals_block and not could_remove:
        yield "no damage", crits, normals - 1, foe_crits, foe_normals


@cache
def after_block(crits: int, normals: int, blocks: int, on_crits: bool) -> tuple[Successes, ...]:
    """What can be left of these successes when a block removes as many as it can, if any."""
    open_crits = crits if on_crits else 0
    removed = min(blocks, open_crits + normals)
    if not removed:
        return ()
    fewest_crits, most_crits = max(0, removed - normals), min(removed, open_crits)
    return tuple(
        (crits - crits_removed, normals - (removed - crits_removed))
        for crits_removed in range(most_crits, fewest_crits - 1, -1)
    )


def after_shock(crits: int, normals: int) -> Successes:
    return (crits, normals - 1) if normals else (max(0, crits - 1), 0)
