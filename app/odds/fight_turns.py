"""Strikes and blocks, with both players seeing every die and playing perfectly."""

from functools import lru_cache
from typing import NamedTuple

WOUND = 500_000
KILL = 1000 * WOUND


class Style(NamedTuple):
    """All that matters about a fighter once its dice are rolled, apart from its wounds."""

    normal_damage: int
    critical_damage: int
    normals_block: bool
    blocks: int


class Side:
    foe: "Side"

    def __init__(self, style: Style, attacking: bool) -> None:
        self.normal_damage, self.critical_damage, self.normals_block, self.blocks = style
        self.best_of = max if attacking else min
        self.wound_worth = WOUND if attacking else -WOUND - 1
        self.kill_worth = KILL if attacking else -KILL


@lru_cache(maxsize=4096)
def attacking_side(attacker: Style, defender: Style) -> Side:
    first, second = Side(attacker, True), Side(defender, False)
    first.foe, second.foe = second, first
    return first


def wounds_left(score: int) -> tuple[int, int]:
    defender = -score % WOUND
    lead = (score + defender) // WOUND
    if not defender:
        return lead - KILL // WOUND, 0
    return max(0, lead + defender), defender


@lru_cache(maxsize=60_000)
def play(
    side: Side,
    crits: int,
    normals: int,
    wounds: int,
    shock: bool,
    foe_crits: int,
    foe_normals: int,
    foe_wounds: int,
    foe_shock: bool,
) -> int:
    foe = side.foe
    if (crits and side.critical_damage >= foe_wounds) or (
        normals and side.normal_damage >= foe_wounds
    ):
        return side.kill_worth + wounds * side.wound_worth
    if not (foe_crits or foe_normals):
        foe_wounds -= crits * side.critical_damage + normals * side.normal_damage
        if foe_wounds <= 0:
            return side.kill_worth + wounds * side.wound_worth
        return wounds * side.wound_worth + foe_wounds * foe.wound_worth
    if not (crits or normals):
        return play(foe, foe_crits, foe_normals, foe_wounds, False, 0, 0, wounds, False)
    options = []
    if crits:
        left = foe_wounds - side.critical_damage
        c, n = foe_crits, foe_normals
        if shock:
            c, n = (c, n - 1) if n else (c - 1, 0)
        options.append(play(foe, c, n, left, foe_shock, crits - 1, normals, wounds, False))
        blocked = min(side.blocks, foe_crits + foe_normals)
        for k in range(max(0, blocked - foe_normals), min(blocked, foe_crits) + 1):
            options.append(
                play(
                    foe,
                    foe_crits - k,
                    foe_normals - blocked + k,
                    foe_wounds,
                    foe_shock,
                    crits - 1,
                    normals,
                    wounds,
                    shock,
                )
            )
    if normals:
        left = foe_wounds - side.normal_damage
        options.append(
            play(foe, foe_crits, foe_normals, left, foe_shock, crits, normals - 1, wounds, shock)
        )
        if foe_normals and side.normals_block:
            options.append(
                play(
                    foe,
                    foe_crits,
                    max(0, foe_normals - side.blocks),
                    foe_wounds,
                    foe_shock,
                    crits,
                    normals - 1,
                    wounds,
                    shock,
                )
            )
    return side.best_of(options)
