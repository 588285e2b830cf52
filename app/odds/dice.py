"""The chances of a pool of dice, by how many are critical, normal and failed."""

from functools import cache
from itertools import product
from math import comb

Split = tuple[int, int, int]
"""A number each for criticals, normals and fails. A "kind" of result is an index into it."""
CRITICAL, NORMAL, FAIL = KINDS = (0, 1, 2)

TIE = 1e-10
"""Means this close are equal, and the choice that comes first stands."""


@cache
def rolls(dice: int, faces: Split) -> tuple[tuple[Split, float], ...]:
    """Each possible roll with its chance, for dice with so many faces of each kind."""
    crit_faces, normal_faces, fail_faces = faces
    possible, all_ways = [], 6**dice
    for crits in range(dice + 1):
        others, crit_ways = dice - crits, comb(dice, crits) * crit_faces**crits
        for normals in range(others + 1):
            fails = others - normals
            ways = crit_ways * comb(others, normals) * normal_faces**normals * fail_faces**fails
            if ways:
                possible.append(((crits, normals, fails), ways / all_ways))
    return tuple(possible)


@cache
def rolls_with_matches(dice: int, faces: Split) -> tuple[tuple[Split, Split, float], ...]:
    """Each roll with, for each kind of result, the most dice that show one face."""
    possible = []
    for roll, chance in rolls(dice, faces):
        by_kind = [most_matching(roll[kind], faces[kind]) for kind in KINDS]
        for (crits, p_crits), (normals, p_normals), (fails, p_fails) in product(*by_kind):
            matches = crits, normals, fails
            possible.append((roll, matches, chance * p_crits * p_normals * p_fails))
    return tuple(possible)


@cache
def most_matching(dice: int, faces: int) -> tuple[tuple[int, float], ...]:
    """The most dice that show one face, with its chance, when each shows one of so many faces."""
    if not dice or faces == 1:
        return ((dice, 1.0),)
    chances: dict[int, float] = {}
    for on_first_face in range(dice + 1):
        others = dice - on_first_face
        chance = comb(dice, others) * (faces - 1) ** others / faces**dice
        for on_another, share in most_matching(others, faces - 1):
            most = max(on_first_face, on_another)
            chances[most] = chances.get(most, 0) + chance * share
    return tuple(chances.items())


@cache
def after_reroll(roll: Split, kind: int) -> tuple[Split, ...]:
    """The roll when one die of this kind turns into a critical, a normal and a fail."""
    picked_up = add_dice(roll, kind, -1)
    return tuple(add_dice(picked_up, result, 1) for result in KINDS)


def add_dice(split: Split, kind: int, number: int) -> Split:
    crits, normals, fails = split
    if kind == CRITICAL:
        return crits + number, normals, fails
    if kind == NORMAL:
        return crits, normals + number, fails
    return crits, normals, fails + number
