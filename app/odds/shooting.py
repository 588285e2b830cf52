"""The exact damage of one shot. The attacker's choices raise the mean, the defender's lower it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from app.odds.dice import Split, rolls
from app.odds.rerolls import final_rolls, reroll_graph
from app.odds.saves import TIE, Damage, damage_after_saves
from app.odds.shot import Attack, Defence, faces

DEFENCE_DICE = 3
ANY_ROLL = (2, 2, 2)
"""Faces with which every roll is possible."""


class Odds(NamedTuple):
    mean: float
    distribution: tuple[float, ...]
    """The chance of each amount of damage, from 0 up."""

    def kill_chance(self, wounds: int) -> float:
        return min(1.0, sum(self.distribution[wounds:]))


def retained(
    attack: Attack, roll: Split, accurate: int, obscured: bool
) -> Iterator[tuple[int, int]]:
    """The criticals and normals that the attacker can end up with."""
    crits, rolled, fails = roll
    normals = rolled + accurate
    if obscured:
        yield 0, max(0, crits + normals - 1)
    elif crits:
        normals += attack.punishing and fails > 0  # One more hit never does harm.
        if attack.rending and rolled:
            yield crits + 1, normals - 1
        yield crits, normals
    else:
        if attack.severe and normals:
            yield 1, normals - 1
        yield 0, normals


@lru_cache(maxsize=2048)
def shoot(attack: Attack, defence: Defence) -> Odds:
    options = [
        with_accurate(attack, defence, accurate)
        for accurate in range(min(attack.accurate, attack.dice), -1, -1)
    ]
    highest = max(odds.mean for odds in options)
    return next(odds for odds in options if odds.mean > highest - TIE)


def with_accurate(attack: Attack, defence: Defence, accurate: int) -> Odds:
    """The odds when so many dice are retained through Accurate, and the rest are rolled."""
    dice, hit_faces = attack.dice - accurate, faces(attack.hit, attack.lethal)
    worth, outcomes = best_outcomes(attack, defence, accurate)
    final = rolls(dice, hit_faces)
    if attack.balanced or attack.ceaseless or attack.relentless:
        graph = reroll_graph(dice, hit_faces, attack.balanced, attack.ceaseless, attack.relentless)
        final = tuple(final_rolls(graph, hit_faces, worth).items())
    most = attack.dice * max(attack.normal_damage, attack.critical_damage + attack.devastating)
    distribution, mean = [0.0] * (most + 1), 0.0
    for roll, chance in final:
        devastating, damage = outcomes[roll]
        mean += chance * worth[roll]
        for dealt, share in damage.chances:
            distribution[devastating + dealt] += chance * share
    while len(distribution) > 1 and not distribution[-1]:
        distribution.pop()
    return Odds(mean, tuple(distribution))


def best_outcomes(
    attack: Attack, defence: Defence, accurate: int
) -> tuple[dict[Split, float], dict[Split, tuple[int, Damage]]]:
    """For each roll, its mean damage, and that damage as Devastating and what gets past saves."""
    save_faces = faces(defence.save, defence.critical_save)
    cover = defence.cover and not attack.saturate
    dice_against_normals = max(0, DEFENCE_DICE - attack.piercing)
    dice_against_crits = max(0, DEFENCE_DICE - max(attack.piercing, attack.piercing_crits))
    worth: dict[Split, float] = {}
    outcomes: dict[Split, tuple[int, Damage]] = {}
    for roll, _ in rolls(attack.dice - accurate, ANY_ROLL):
        for crits, normals in retained(attack, roll, accurate, defence.obscured):
            damage = damage_after_saves(
                crits,
                normals,
                attack.normal_damage,
                attack.critical_damage,
                dice_against_crits if crits else dice_against_normals,
                save_faces,
                cover,
            )
            devastating = crits * attack.devastating
            if damage.mean + devastating > worth.get(roll, -1) + TIE:
                worth[roll] = damage.mean + devastating
                outcomes[roll] = devastating, damage
    return worth, outcomes
