"""The damage of the hits that no save blocked, after the target's rules that lessen it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import starmap
from math import ceil
from typing import NamedTuple

from app.odds.dice import TIE
from app.odds.retaining import Successes

Ways = tuple[Successes, ...]
"""The hits that a defender can choose to leave unblocked. Which is best depends on the weapon."""

HEAVY_DAMAGE = 3
"""The least damage from one die that can be shrugged, or reduced as the first."""


@dataclass(slots=True)
class Damage:
    mean: float
    chances: Iterable[tuple[int, float]]
    """Each amount with its chance."""


class Resilience(NamedTuple):
    """The fields of a `Defence` that lessen damage, in the order in which they apply."""

    ignore_normal_hits: int
    reduce_first_normal: bool
    halve_first_hit: bool
    shrug_normal_on: int | None
    shrug_critical_on: int | None


def halved(damage: int) -> int:
    """It rounds up, and halving takes nothing below 2."""
    return max(ceil(damage / 2), min(damage, 2))


class Hit(NamedTuple):
    damage: int
    shrug_on: int | None

    def halved(self) -> "Hit":
        return Hit(halved(self.damage), self.shrug_on)


def least(options: Iterable[Damage]) -> Damage:
    """The defender's choice. Of equal means, the first stands."""
    best, *others = options
    for damage in others:
        if damage.mean < best.mean - TIE:
            best = damage
    return best


def added(first: Damage, second: Damage) -> Damage:
    chances: dict[int, float] = {}
    for dealt, chance in first.chances:
        for more, share in second.chances:
            chances[dealt + more] = chances.get(dealt + more, 0) + chance * share
    return Damage(first.mean + second.mean, chances.items())


def after_shrugs(hits: Sequence[Hit]) -> Damage:
    total = sum([hit.damage for hit in hits])
    damage = Damage(total, ((total, 1.0),))
    for dealt, shrug_on in hits:
        if shrug_on and dealt >= HEAVY_DAMAGE:
            shrugged = (7 - shrug_on) / 6
            damage = added(damage, Damage(-shrugged, ((-1, shrugged), (0, 1 - shrugged))))
    return damage


@lru_cache(maxsize=1024)
def devastation(crits: int, devastating: int, shrug_on: int | None) -> Damage:
    """Devastating is damage that an attack die deals, but it is neither Normal nor Critical Dmg.

    So it can be shrugged, with a roll apart from that for the same die's Critical Dmg.
    """
    return after_shrugs([Hit(devastating, shrug_on)] * crits)


@lru_cache(maxsize=256)
def least_damage(
    normal_damage: int, critical_damage: int, rules: Resilience
) -> Callable[[Ways], Damage]:
    """A function that gives the damage of the defender's best way, and remembers its answers."""
    normal = Hit(normal_damage, rules.shrug_normal_on)
    critical = Hit(critical_damage, rules.shrug_critical_on)

    @cache
    def damage_of(crits: int, normals: int) -> Damage:
        hits = [normal] * max(0, normals - rules.ignore_normal_hits)
        if hits and rules.reduce_first_normal and normal_damage >= HEAVY_DAMAGE:
            hits[0] = Hit(normal_damage - 1, normal.shrug_on)
        hits += [critical] * crits
        if hits and rules.halve_first_hit:
            return with_one_halved(hits)
        return after_shrugs(hits)

    @cache
    def best_way(ways: Ways) -> Damage:
        return least(starmap(damage_of, ways))

    return best_way


def with_one_halved(hits: list[Hit]) -> Damage:
    """The hits of a shot land together, so the defender halves the one that saves most."""
    options = []
    for hit in dict.fromkeys(hits):
        others = hits.copy()
        others.remove(hit)
        options.append(after_shrugs([hit.halved(), *others]))
    return least(options)
