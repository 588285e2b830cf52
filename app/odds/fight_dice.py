"""The successes that a fighter retains. It re-rolls only fails, and uses every rule that it can."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from app.odds.dice import FAIL, Split, most_matching, rolls
from app.odds.fight_moves import PLACE_OF_HAND, count_hands
from app.odds.retaining import Successes, retained
from app.odds.shot import Attack, faces

Chances = NDArray[np.float64]


@lru_cache(maxsize=1024)
def rolls_by_devastation(attack: Attack) -> Mapping[int, Chances]:
    """The chance of each hand, under the damage that Devastating then deals."""
    grouped: dict[int, Chances] = defaultdict(lambda: np.zeros(count_hands(attack.dice)))
    for (crits, normals), chance in successes(attack).items():
        grouped[crits * attack.devastating][PLACE_OF_HAND[crits, normals]] = chance
    return dict(grouped)


def successes(attack: Attack) -> Mapping[Successes, float]:
    accurate = min(attack.accurate, attack.dice)
    rules = attack.promotions
    chances: dict[Successes, float] = defaultdict(float)
    for roll, chance in after_rerolls(attack, attack.dice - accurate):
        with_most_criticals = next(retained(roll, accurate, rules))
        chances[with_most_criticals] += chance
    return chances


def after_rerolls(attack: Attack, dice: int) -> Iterable[tuple[Split, float]]:
    hit_faces = faces(attack.hit, attack.lethal)
    if not attack.has_rerolls:
        return rolls(dice, hit_faces)
    final: dict[Split, float] = defaultdict(float)
    for (crits, normals, fails), first_chance in rolls(dice, hit_faces):
        for again, share in dice_rerolled(attack, fails, hit_faces[FAIL]):
            for (new_crits, new_normals, new_fails), second_chance in rolls(again, hit_faces):
                roll = crits + new_crits, normals + new_normals, fails - again + new_fails
                final[roll] += first_chance * share * second_chance
    return final.items()


def dice_rerolled(attack: Attack, fails: int, failed_faces: int) -> list[tuple[int, float]]:
    """How many of the fails are re-rolled, with the chance of each number."""
    if attack.relentless:
        return [(fails, 1.0)]
    by_ceaseless = most_matching(fails, failed_faces) if attack.ceaseless else ((0, 1.0),)
    return [(min(fails, count + attack.balanced), chance) for count, chance in by_ceaseless]
