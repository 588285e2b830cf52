"""The successes that a fighter retains. It re-rolls only fails, and uses every rule that it can."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from app.odds.dice import FAIL, Split, rolls
from app.odds.shot import Attack, faces


@lru_cache(maxsize=1024)
def successes(attack: Attack) -> tuple[tuple[int, int, float], ...]:
    """Each number of criticals and normals that can be retained, with its chance."""
    accurate = min(attack.accurate, attack.dice)
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for roll, chance in final_rolls(attack, attack.dice - accurate):
        chances[retained(attack, roll, accurate)] += chance
    return tuple((crits, normals, chance) for (crits, normals), chance in chances.items())


def final_rolls(attack: Attack, dice: int) -> Iterator[tuple[Split, float]]:
    hit_faces = faces(attack.hit, attack.lethal)
    for (crits, normals, fails), first_chance in rolls(dice, hit_faces):
        for again, share in dice_rerolled(attack, fails, hit_faces[FAIL]):
            for (new_crits, new_normals, new_fails), second_chance in rolls(again, hit_faces):
                roll = crits + new_crits, normals + new_normals, fails - again + new_fails
                yield roll, first_chance * share * second_chance


def dice_rerolled(attack: Attack, fails: int, failed_faces: int) -> list[tuple[int, float]]:
    """How many of the fails are re-rolled, with the chance of each number."""
    if attack.relentless:
        return [(fails, 1.0)]
    alike = most_alike(fails, failed_faces) if attack.ceaseless else ((0, 1.0),)
    return [(min(fails, count + attack.balanced), chance) for count, chance in alike]


@lru_cache(maxsize=256)
def most_alike(dice: int, sides: int) -> tuple[tuple[int, float], ...]:
    """How many dice show the commonest of so many faces, with the chance of each number."""
    if sides == 1:
        return ((dice, 1.0),)
    chances: dict[int, float] = defaultdict(float)
    for first in range(dice + 1):
        on_first_face = comb(dice, first) * (sides - 1) ** (dice - first) / sides**dice
        for others, chance in most_alike(dice - first, sides - 1):
            chances[max(first, others)] += on_first_face * chance
    return tuple(chances.items())


def retained(attack: Attack, roll: Split, accurate: int) -> tuple[int, int]:
    """Rending needs a rolled normal, while Severe also changes one from Accurate."""
    crits, rolled, fails = roll
    normals = rolled + accurate
    if crits and attack.punishing and fails:
        normals += 1
    if crits and attack.rending and rolled:
        return crits + 1, normals - 1
    if not crits and attack.severe and normals:
        return 1, normals - 1
    return crits, normals
