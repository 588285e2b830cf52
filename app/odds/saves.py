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
def unsaved(
    crits: int, normals: int, crit_saves: int, saves: int, normal: int, critical: int
) -> int:
    """The least damage that these saves can leave. Some weapons deal less on a critical."""
    return min(
        (crits - on_crits - pairs) * critical
        + max(0, normals - (crit_saves - on_crits) - (saves - 2 * pairs)) * normal
        for on_crits in range(min(crits, crit_saves) + 1)
        for pairs in range(min(crits - on_crits, saves // 2) + 1)
    )


@lru_cache(maxsize=8192)
def defended(
    crits: int, normals: int, normal: int, critical: int, pool: int, faces: Split, cover: bool
) -> Damage:
    best = None
    for kept in (1, 0) if cover and pool else (0,):
        chances: dict[int, float] = {}
        for (crit_saves, saves, _), chance in rolls(pool - kept, faces):
            dealt = unsaved(crits, normals, crit_saves, saves + kept, normal, critical)
            chances[dealt] = chances.get(dealt, 0) + chance
        mean = sum([dealt * chance for dealt, chance in chances.items()])
        if best is None or mean < best.mean - TIE:
            best = Damage(mean, tuple(chances.items()))
    assert best is not None
    return best
