"""The successes that a fighter retains. It re-rolls only fails, and uses every rule that it can."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from app.odds.dice import CRITICAL, FAIL, Split, most_matching, rolls
from app.odds.fight_moves import PLACE_OF_HAND, count_hands
from app.odds.retaining import Successes, retained
from app.odds.shot import Attack, faces

Chances = NDArray[np.float64]


@lru_cache(maxsize=1024)
def rolls_by_devastation(attack: Attack) -> Mapping[int, Chances]:
    """The chance of each hand, under the damage that Devastating then deals."""
    grouped: dict[int, list[float]] = defaultdict(lambda: [0.0] * count_hands(attack.dice))
    devastating = attack.devastating
    for hand, chance in successes(attack):
        grouped[hand[CRITICAL] * devastating][PLACE_OF_HAND[hand]] += chance
    return {damage: np.array(chances) for damage, chances in grouped.items()}


def successes(attack: Attack) -> list[tuple[Successes, float]]:
    """For each roll, the hand with the most criticals that it can become, and its chance."""
    accurate, rules = min(attack.accurate, attack.dice), attack.promotions
    final = after_rerolls(attack, attack.dice - accurate)
    if not any(rules):
        return [((crits, normals + accurate), chance) for (crits, normals, _), chance in final]
    return [(next(retained(roll, accurate, rules)), chance) for roll, chance in final]


def after_rerolls(attack: Attack, dice: int) -> Iterable[tuple[Split, float]]:
    """A re-rolled success is as likely as any to be critical, so only the fails need following."""
    hit_faces = faces(attack.hit, attack.lethal)
    if not attack.has_rerolls:
        return rolls(dice, hit_faces)
    at_first, in_the_end = fail_chances(dice, hit_faces[FAIL]), [0.0] * (dice + 1)
    for fails, first_chance in at_first.items():
        for again, share in dice_rerolled(attack, fails, hit_faces[FAIL]):
            for new_fails, second_chance in fail_chances(again, hit_faces[FAIL]).items():
                in_the_end[fails - again + new_fails] += first_chance * share * second_chance
    return [
        (roll, chance / at_first[roll[FAIL]] * in_the_end[roll[FAIL]])
        for roll, chance in rolls(dice, hit_faces)
    ]


def fail_chances(dice: int, failed_faces: int) -> dict[int, float]:
    """The chance of each number of fails."""
    return {roll[FAIL]: chance for roll, chance in rolls(dice, (0, 6 - failed_faces, failed_faces))}


def dice_rerolled(attack: Attack, fails: int, failed_faces: int) -> list[tuple[int, float]]:
    """How many of the fails are re-rolled, with the chance of each number."""
    if attack.relentless:
        return [(fails, 1.0)]
    by_ceaseless = most_matching(fails, failed_faces) if attack.ceaseless else ((0, 1.0),)
    return [(min(fails, count + attack.balanced), chance) for count, chance in by_ceaseless]
