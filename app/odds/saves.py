"""The defender's side: whether to take the cover save, and how to spend saves."""

from functools import lru_cache
from typing import NamedTuple

from app.odds.dice import Split, rolls

TIE = 1e-10
"""Means this close are equal, and the choice that comes first stands."""


class Damage(NamedTuple):
    mean: float
    chances: tuple[tuple[int, float], ...]


@lru_cache(maxsize=8192)
def least_damage(
    crits: int, normals: int, crit_saves: int, saves: int, normal_damage: int, critical_damage: int
) -> int:
    """The least damage that these saves can leave. Some weapons deal less on a critical.

    A critical is blocked by a critical save or a pair of normal ones. The rest block normals.
    """
    totals = []
    for by_crit_saves in range(min(crits, crit_saves) + 1):
        for by_pairs in range(min(crits - by_crit_saves, saves // 2) + 1):
            crits_left = crits - by_crit_saves - by_pairs
            spare_saves = (crit_saves - by_crit_saves) + (saves - 2 * by_pairs)
            normals_left = max(0, normals - spare_saves)
            totals.append(crits_left * critical_damage + normals_left * normal_damage)
    return min(totals)


@lru_cache(maxsize=8192)
def damage_after_saves(
    crits: int,
    normals: int,
    normal_damage: int,
    critical_damage: int,
    defence_dice: int,
    faces: Split,
    cover: bool,
) -> Damage:
    """The defender takes the cover save unless rolling that die is better."""

    def damage_with(cover_saves: int) -> Damage:
        chances: dict[int, float] = {}
        for (crit_saves, saves, _), chance in rolls(defence_dice - cover_saves, faces):
            dealt = least_damage(
                crits, normals, crit_saves, saves + cover_saves, normal_damage, critical_damage
            )
            chances[dealt] = chances.get(dealt, 0) + chance
        mean = sum([dealt * chance for dealt, chance in chances.items()])
        return Damage(mean, tuple(chances.items()))

    all_rolled = damage_with(cover_saves=0)
    if not (cover and defence_dice):
        return all_rolled
    in_cover = damage_with(cover_saves=1)
    return all_rolled if all_rolled.mean < in_cover.mean - TIE else in_cover
