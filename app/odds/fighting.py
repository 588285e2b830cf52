"""The exact odds of one fight: every pair of rolls, each played out perfectly."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from app.odds.fight_dice import successes
from app.odds.fight_turns import Style, attacking_side, play, wounds_left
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
        return 1000 * (self.kill_chance - self.death_chance) + self.mean_swing


def style_of(fighter: Fighter, foe: Fighter) -> Style:
    attack = fighter.attack
    return Style(attack.normal_damage, attack.critical_damage, not foe.brutal, fighter.blocks)


@lru_cache(maxsize=4096)
def fight(attacker: Fighter, defender: Fighter) -> FightOdds:
    side = attacking_side(style_of(attacker, defender), style_of(defender, attacker))
    scores: dict[int, float] = defaultdict(float)
    for crits, normals, chance in successes(attacker.attack):
        foe_wounds = defender.wounds - crits * attacker.attack.devastating
        if foe_wounds <= 0:
            scores[side.kill_worth + attacker.wounds * side.wound_worth] += chance
            continue
        for foe_crits, foe_normals, foe_chance in successes(defender.attack):
            wounds = attacker.wounds - foe_crits * defender.attack.devastating
            if wounds <= 0:
                score = side.foe.kill_worth + foe_wounds * side.foe.wound_worth
            else:
                score = play(
                    side,
                    crits,
                    normals,
                    wounds,
                    attacker.shock,
                    foe_crits,
                    foe_normals,
                    foe_wounds,
                    defender.shock,
                )
            scores[score] += chance * foe_chance
    attacker_left, defender_left = [0.0] * (attacker.wounds + 1), [0.0] * (defender.wounds + 1)
    for score, chance in scores.items():
        wounds, foe_wounds = wounds_left(score)
        attacker_left[wounds] += chance
        defender_left[foe_wounds] += chance
    return FightOdds(WoundsLeft(tuple(attacker_left)), WoundsLeft(tuple(defender_left)))
