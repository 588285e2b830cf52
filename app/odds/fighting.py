"""The exact odds of one fight: every pair of rolls, each played out perfectly."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from app.odds.fight_dice import Rolls, rolls_by_devastation
from app.odds.fight_plain import KILL, Ending, best_ending
from app.odds.fight_special import Losses, Prospect, best_prospect
from app.odds.fight_turns import TURNS, Turn
from app.odds.fighter import Fighter


class WoundsLeft(NamedTuple):
    distribution: tuple[float, ...]
    """The chance of each number of wounds, from 0 up to those that the operative began with."""

    @property
    def mean(self) -> float:
        return sum(wounds * chance for wounds, chance in enumerate(self.distribution))

    @property
    def mean_lost(self) -> float:
        return sum(lost * chance for lost, chance in enumerate(reversed(self.distribution)))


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


NO_ROLL = [(0, 0, 1.0)]


@lru_cache(maxsize=2048)
def fight(attacker: Fighter, defender: Fighter) -> FightOdds:
    attacker_left, defender_left = [0.0] * (attacker.wounds + 1), [0.0] * (defender.wounds + 1)
    for attacking, defending in after_rolling(attacker, defender):
        for (dealt, taken), chance in attackers_losses(attacking, defending).items():
            attacker_left[attacking.wounds - taken] += chance
            defender_left[defending.wounds - dealt] += chance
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


def attackers_losses(attacking: Rolled, defending: Rolled) -> Losses:
    if defender_leads(attacking, defending):
        losses = played_out(defending, attacking)
        return {(dealt, taken): chance for (taken, dealt), chance in losses.items()}
    return played_out(attacking, defending)


def defender_leads(attacking: Rolled, defending: Rolled) -> bool:
    """A fighter that has fallen already goes first, as it may have a last strike."""
    if not (attacking.wounds and defending.wounds):
        return not defending.wounds
    return defending.fighter.strikes_first and not attacking.fighter.strikes_first


def played_out(first: Rolled, second: Rolled) -> Losses:
    turn = TURNS.first(first.fighter, second.fighter)
    if turn.plain and first.wounds:
        return plain_losses(turn, first, second)
    prospects: dict[Prospect, float] = defaultdict(float)
    for crits, normals, chance in first.rolls:
        for foe_crits, foe_normals, foe_chance in second.rolls:
            position = crits, normals, first.wounds, foe_crits, foe_normals, second.wounds
            prospects[best_prospect(turn, *position)] += chance * foe_chance
    losses: dict[tuple[int, int], float] = defaultdict(float)
    for prospect, chance in prospects.items():
        for pair, share in prospect.losses().items():
            losses[pair] += chance * share
    return losses


def plain_losses(turn: Turn, first: Rolled, second: Rolled) -> Losses:
    wounds, foe_wounds = first.wounds, second.wounds
    endings: dict[Ending, float] = defaultdict(float)
    for crits, normals, chance in first.rolls:
        for foe_crits, foe_normals, foe_chance in second.rolls:
            ending = best_ending(turn, crits, normals, wounds, foe_crits, foe_normals, foe_wounds)
            endings[ending] += chance * foe_chance
    return {(dealt, taken): chance for (_, dealt, taken), chance in endings.items()}
