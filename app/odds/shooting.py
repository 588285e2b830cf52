"""The exact damage of one shot. The attacker's choices raise the mean, the defender's lower it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from app.odds.damage import Damage, added, devastation
from app.odds.dice import TIE, Split, rolls
from app.odds.rerolls import final_rolls, reroll_graph
from app.odds.retaining import hit_choices
from app.odds.saves import damage_after_saves
from app.odds.shot import Attack, Defence, faces

DEFENCE_DICE = 3
NO_CHOICE_YET = Damage(mean=-1.0, chances=())


class Odds(NamedTuple):
    mean: float
    distribution: tuple[float, ...]
    """The chance of each amount of damage, from 0 up."""

    def kill_chance(self, wounds: int) -> float:
        return min(1.0, sum(self.distribution[wounds:]))


@lru_cache(maxsize=2048)
def shoot(attack: Attack, defence: Defence) -> Odds:
    if attack.saturate:
        defence = defence._replace(cover=False)
    most_accurate = min(attack.accurate, attack.dice)
    best = with_accurate(attack, defence, most_accurate)
    for accurate in reversed(range(most_accurate)):
        odds = with_accurate(attack, defence, accurate)
        if odds.mean > best.mean + TIE:
            best = odds
    return best


def with_accurate(attack: Attack, defence: Defence, accurate: int) -> Odds:
    """The odds when so many dice are retained through Accurate, and the rest are rolled."""
    dice, hit_faces = attack.dice - accurate, faces(attack.hit, attack.lethal)
    outcomes = best_outcomes(attack, defence, accurate)
    final: Iterable[tuple[Split, float]] = rolls(dice, hit_faces)
    if attack.has_rerolls:
        graph = reroll_graph(dice, hit_faces, attack.balanced, attack.ceaseless, attack.relentless)
        worth = {roll: damage.mean for roll, damage in outcomes.items()}
        final = final_rolls(graph, hit_faces, worth).items()
    most = attack.dice * (max(attack.normal_damage, attack.critical_damage) + attack.devastating)
    distribution, mean = [0.0] * (most + 1), 0.0
    for roll, chance in final:
        damage = outcomes[roll]
        mean += chance * damage.mean
        for dealt, share in damage.chances:
            distribution[dealt] += chance * share
    while len(distribution) > 1 and not distribution[-1]:
        distribution.pop()
    return Odds(mean, tuple(distribution))


def best_outcomes(attack: Attack, defence: Defence, accurate: int) -> dict[Split, Damage]:
    """For each final roll, the damage of the hits that the attacker does best to retain."""
    stats = attack.normal_damage, attack.critical_damage
    pool = max(0, DEFENCE_DICE - attack.piercing)
    pool_against_crits = max(0, DEFENCE_DICE - max(attack.piercing, attack.piercing_crits))
    without_crits = damage_after_saves(*stats, pool, defence)
    with_crits = damage_after_saves(*stats, pool_against_crits, defence)
    rolled = attack.dice - accurate
    choices_by_roll = hit_choices(rolled, accurate, attack.promotions, defence.obscured)
    outcomes: dict[Split, Damage] = {}
    for roll, choices in choices_by_roll.items():
        best = NO_CHOICE_YET
        for hits in choices:
            crits = hits[0]
            damage = with_crits(hits) if crits else without_crits(hits)
            if crits and attack.devastating:
                unsavable = devastation(crits, attack.devastating, defence.shrug_critical_on)
                damage = added(damage, unsavable)
            if damage.mean > best.mean + TIE:
                best = damage
        outcomes[roll] = best
    return outcomes
