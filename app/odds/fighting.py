"""The exact odds of one fight: every pair of rolls, each played out perfectly."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from operator import mul
from typing import NamedTuple

from app.odds.fight_dice import Rolls, rolls_by_devastation
from app.odds.fight_plain import KILL, Ending, best_ending
from app.odds.fight_special import best_prospect
from app.odds.fight_spread import WHOLE_WEIGHT, chances
from app.odds.fight_turns import TURNS, Turn
from app.odds.fighter import Fighter


class WoundsLeft(NamedTuple):
    distribution: tuple[float, ...]
    """The chance of each number of wounds, from 0 up to those that the operative began with."""

    @property
    def mean(self) -> float:
        return float(sum(map(mul, self.distribution, count())))

    @property
    def mean_lost(self) -> float:
        return float(sum(map(mul, reversed(self.distribution), count())))


class FightOdds(NamedTuple):
    attacker: WoundsLeft
    defender: WoundsLeft

    @property
    def kill_chance(self) -> float:
        return min(1.0, self.defender.distribution[0])

    @property
    def death_chance(self) -> float:
        return min(1.0, self.attacker.distribution[0])

    @property
    def mean_swing(self) -> float:
        """The wounds that the defender loses, less those that the attacker loses."""
        return self.defender.mean_lost - self.attacker.mean_lost

    @property
    def score(self) -> float:
        """What the attacker plays to raise and the defender to lower, and so picks a weapon by."""
        return KILL * (self.kill_chance - self.death_chance) + self.mean_swing


class Rolled(NamedTuple):
    """A fighter with some of its rolls, and the wounds that it has once Devastating has landed."""

    fighter: Fighter
    rolls: Rolls
    wounds: int


Losses = Iterable[tuple[int, float]]
"""Numbers of wounds that a fighter loses, each with its chance."""

NO_ROLL = [(0, 0, 1.0)]


@lru_cache(maxsize=2048)
def fight(attacker: Fighter, defender: Fighter) -> FightOdds:
    attacker_left, defender_left = [0.0] * (attacker.wounds + 1), [0.0] * (defender.wounds + 1)
    for attacking, defending in after_rolling(attacker, defender):
        if defender_leads(attacking, defending):
            taken, dealt = played_out(defending, attacking)
        else:
            dealt, taken = played_out(attacking, defending)
        for lost, chance in taken:
            attacker_left[attacking.wounds - lost] += chance
        for lost, chance in dealt:
            defender_left[defending.wounds - lost] += chance
    return FightOdds(WoundsLeft(tuple(attacker_left)), WoundsLeft(tuple(defender_left)))


def after_rolling(attacker: Fighter, defender: Fighter) -> Iterator[tuple[Rolled, Rolled]]:
    """Opening damage lands before dice are rolled, and Devastating before any is spent."""
    wounds, foe_wounds = exchange(
        attacker.wounds, defender.wounds, attacker.opening_damage, defender.opening_damage
    )
    if not (wounds and foe_wounds):
        yield Rolled(attacker, NO_ROLL, wounds), Rolled(defender, NO_ROLL, foe_wounds)
        return
    for devastation, rolls in rolls_by_devastation(attacker.attack).items():
        for foe_devastation, foe_rolls in rolls_by_devastation(defender.attack).items():
            left, foe_left = exchange(wounds, foe_wounds, devastation, foe_devastation)
            yield Rolled(attacker, rolls, left), Rolled(defender, foe_rolls, foe_left)


def exchange(wounds: int, foe_wounds: int, damage: int, foe_damage: int) -> tuple[int, int]:
    """The attacker's damage lands first, and the defender's only if it still stands."""
    if damage >= foe_wounds:
        return wounds, 0
    return max(0, wounds - foe_damage), foe_wounds - damage


def defender_leads(attacking: Rolled, defending: Rolled) -> bool:
    """A fighter that has fallen already goes first, as it may have a last strike."""
    if not (attacking.wounds and defending.wounds):
        return not defending.wounds
    return defending.fighter.strikes_first and not attacking.fighter.strikes_first


def played_out(first: Rolled, second: Rolled) -> tuple[Losses, Losses]:
    """The wounds that the first takes off, and those that it loses."""
    turn = TURNS.first(first.fighter, second.fighter)
    if turn.plain and first.wounds:
        return plain_losses(turn, first, second)
    wounds, foe_wounds = first.wounds, second.wounds
    all_dealt = all_taken = 0
    for crits, normals, chance in first.rolls:
        for foe_crits, foe_normals, foe_chance in second.rolls:
            _, dealt, taken = best_prospect(
                turn, crits, normals, wounds, foe_crits, foe_normals, foe_wounds
            )
            weight = int(chance * foe_chance * WHOLE_WEIGHT)
            all_dealt += weight * dealt
            all_taken += weight * taken
    return enumerate(chances(all_dealt)), enumerate(chances(all_taken))


def plain_losses(turn: Turn, first: Rolled, second: Rolled) -> tuple[Losses, Losses]:
    wounds, foe_wounds = first.wounds, second.wounds
    endings: dict[Ending, float] = defaultdict(float)
    for crits, normals, chance in first.rolls:
        for foe_crits, foe_normals, foe_chance in second.rolls:
            ending = best_ending(turn, crits, normals, wounds, foe_crits, foe_normals, foe_wounds)
            endings[ending] += chance * foe_chance
    return (
        [(dealt, chance) for (_, dealt, _), chance in endings.items()],
        [(taken, chance) for (_, _, taken), chance in endings.items()],
    )
