"""The damage of the hits that no save blocked, after the target's rules that lessen it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from app.odds.retaining import Successes

HEAVY_DAMAGE = 3
"""The least damage from one die that can be shrugged, or reduced as the first."""


class Damage(NamedTuple):
    mean: float
    chances: Sequence[tuple[int, float]]
    """Amounts with their chances. An amount may come more than once."""


class Resilience(NamedTuple):
    """The fields of a `Defence` that lessen damage, in the order in which they apply."""

    crits_as_normal: bool
    reduce_normal_from: int | None
    reduce_critical_from: int | None
    ignore_normal_hits: int
    reduce_first_normal: bool
    halve_first_hit: bool
    shrug_normal_on: int | None
    shrug_critical_on: int | None


class Hit(NamedTuple):
    damage: int
    shrug_on: int | None

    def halved(self) -> "Hit":
        return Hit(max(ceil(self.damage / 2), min(self.damage, 2)), self.shrug_on)


def added(first: Damage, second: Damage) -> Damage:
    chances: dict[int, float] = {}
    for dealt, chance in first.chances:
        for more, share in second.chances:
            chances[dealt + more] = chances.get(dealt + more, 0) + chance * share
    return Damage(first.mean + second.mean, tuple(chances.items()))


def after_shrugs(hits: Sequence[Hit]) -> Damage:
    total = sum([hit.damage for hit in hits])
    damage = Damage(total, ((total, 1.0),))
    for dealt, shrug_on in hits:
        if shrug_on and dealt >= HEAVY_DAMAGE:
            shrugged = (7 - shrug_on) / 6
            damage = added(damage, Damage(-shrugged, ((-1, shrugged), (0, 1 - shrugged))))
    return damage


def reduced(damage: int, threshold: int | None) -> int:
    return damage - 1 if threshold and damage >= threshold else damage


@lru_cache(maxsize=1024)
def devastation(crits: int, devastating: int, shrug_on: int | None) -> Damage:
    """Devastating is damage that an attack die deals, but it is neither Normal nor Critical Dmg.

    So it can be shrugged, with a roll apart from that for the same die's Critical Dmg.
    """
    return after_shrugs([Hit(devastating, shrug_on)] * crits)


@lru_cache(maxsize=256)
def damage_by_hits(
    normal_damage: int, critical_damage: int, rules: Resilience
) -> Callable[[Successes], Damage]:
    """A function from unblocked hits to their damage, which remembers its answers."""
    normal = Hit(reduced(normal_damage, rules.reduce_normal_from), rules.shrug_normal_on)
    critical = Hit(reduced(critical_damage, rules.reduce_critical_from), rules.shrug_critical_on)

    @cache
    def damage_of(unblocked: Successes) -> Damage:
        crits, normals = unblocked
        if rules.crits_as_normal and normal_damage < critical_damage:
            crits, normals = 0, crits + normals
        hits = [normal] * max(0, normals - rules.ignore_normal_hits)
        if hits and rules.reduce_first_normal:
            hits[0] = Hit(reduced(normal.damage, HEAVY_DAMAGE), normal.shrug_on)
        hits += [critical] * crits
        if hits and rules.halve_first_hit:
            return with_one_halved(hits)
        return after_shrugs(hits)

    return damage_of


def with_one_halved(hits: list[Hit]) -> Damage:
    """The hits of a shot land together, so the defender halves the one that saves most."""
    options = []
    for hit in dict.fromkeys(hits):
        others = hits.copy()
        others.remove(hit)
        options.append(after_shrugs([hit.halved(), *others]))
    return min(options, key=lambda damage: damage.mean)
