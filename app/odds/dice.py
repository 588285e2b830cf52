"""The chances of a pool of dice, by how many are critical, normal and failed."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

Split = tuple[int, int, int]
"""A number each for criticals, normals and fails."""


@cache
def rolls(dice: int, faces: Split) -> tuple[tuple[Split, float], ...]:
    c, n, f = (count / 6 for count in faces)
    chances = (
        (
            (i, j, dice - i - j),
            comb(dice, i) * comb(dice - i, j) * c**i * n**j * f ** (dice - i - j),
        )
        for i in range(dice + 1)
        for j in range(dice - i + 1)
    )
    return tuple((roll, chance) for roll, chance in chances if chance)


@cache
def rolls_with_matches(dice: int, faces: Split) -> tuple[tuple[Split, Split, float], ...]:
    """Each roll with, for each kind of result, the most dice that show one face."""
    kinds = [kind for kind, count in enumerate(faces) for _ in range(count)]
    chances: dict[tuple[Split, Split], float] = {}
    for roll in combinations_with_replacement(range(6), dice):
        totals, matches, shown = [0, 0, 0], [0, 0, 0], Counter(roll)
        for face, count in shown.items():
            totals[kinds[face]] += count
            matches[kinds[face]] = max(matches[kinds[face]], count)
        orders = factorial(dice) // prod(map(factorial, shown.values()))
        place = ((totals[0], totals[1], totals[2]), (matches[0], matches[1], matches[2]))
        chances[place] = chances.get(place, 0) + orders / 6**dice
    return tuple((roll, matches, chance) for (roll, matches), chance in chances.items())


def moved(split: Split, kind: int, by: int) -> Split:
    c, n, f = split
    return (c + by, n, f) if kind == 0 else (c, n + by, f) if kind == 1 else (c, n, f + by)
