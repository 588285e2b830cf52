"""The chances of a pool of dice, by how many are critical, normal and failed."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

Split = tuple[int, int, int]
"""A number each for criticals, normals and fails. A "kind" of result is an index into it."""
CRITICAL, NORMAL, FAIL = KINDS = (0, 1, 2)


@cache
def rolls(dice: int, faces: Split) -> tuple[tuple[Split, float], ...]:
    """Each possible roll with its chance, for dice with so many faces of each kind."""
    p_crit, p_normal, p_fail = (count / 6 for count in faces)
    possible = []
    for crits in range(dice + 1):
        for normals in range(dice - crits + 1):
            fails = dice - crits - normals
            orders = comb(dice, crits) * comb(dice - crits, normals)
            chance = orders * p_crit**crits * p_normal**normals * p_fail**fails
            if chance:
                possible.append(((crits, normals, fails), chance))
    return tuple(possible)


@cache
def rolls_with_matches(dice: int, faces: Split) -> tuple[tuple[Split, Split, float], ...]:
    """Each roll with, for each kind of result, the most dice that show one face."""
    kind_of_face = [kind for kind in KINDS for _ in range(faces[kind])]
    chances: dict[tuple[Split, Split], float] = {}
    for roll in combinations_with_replacement(range(6), dice):
        totals, matches, shown = [0, 0, 0], [0, 0, 0], Counter(roll)
        for face, count in shown.items():
            kind = kind_of_face[face]
            totals[kind] += count
            matches[kind] = max(matches[kind], count)
        orders = factorial(dice) // prod(map(factorial, shown.values()))
        result = ((totals[0], totals[1], totals[2]), (matches[0], matches[1], matches[2]))
        chances[result] = chances.get(result, 0) + orders / 6**dice
    return tuple((roll, matches, chance) for (roll, matches), chance in chances.items())


def add_dice(split: Split, kind: int, number: int) -> Split:
    crits, normals, fails = split
    if kind == CRITICAL:
        return crits + number, normals, fails
    if kind == NORMAL:
        return crits, normals + number, fails
    return crits, normals, fails + number
