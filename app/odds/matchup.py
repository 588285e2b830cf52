"""Every shot and every charge of two kill teams against each other."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from app.odds.combatant import Combatant
from app.odds.contenders import Contender, contenders, kit_shooters
from app.odds.pairing import (
    IN_THE_OPEN,
    Conditions,
    FightResult,
    ShotResult,
    by_score,
    fights,
    shots_at,
)
from app.odds.side import Side
from app.rules.weapons import Profile


@dataclass(frozen=True)
class Player:
    side: Side
    switched_on: Collection[str] = ()

    @cached_property
    def operatives(self) -> list[Contender]:
        return contenders(self.side, self.switched_on)

    @cached_property
    def shooters(self) -> list[Contender]:
        return [*self.operatives, *kit_shooters(self.side, self.switched_on)]


class Action(NamedTuple):
    """A shot, or a charge with the weapon that does best."""

    attacker: Contender
    target: Contender
    result: ShotResult | FightResult
    kill_chance: float
    death_chance: float
    damage: float
    """The mean."""

    @property
    def is_charge(self) -> bool:
        return isinstance(self.result, FightResult)


Row = list[Action]
"""One way to attack, against each of the other side's operatives in turn."""


@dataclass(frozen=True)
class Attacks:
    """What one player can do to the other."""

    attacker: Player
    defender: Player
    conditions: Conditions = IN_THE_OPEN
    injured_shooters: bool = False

    def shot_results(
        self, shooter: Combatant, weapon: Profile, targets: Iterable[Contender]
    ) -> list[ShotResult]:
        if self.injured_shooters:
            shooter = replace(shooter, injured=True)
        return shots_at(shooter, weapon, [each.combatant for each in targets], self.conditions)

    def shots(self, shooter: Contender, weapon: Profile, targets: Sequence[Contender]) -> Row:
        results = self.shot_results(shooter.combatant, weapon, targets)
        return [
            Action(shooter, target, result, result.kill_chance, 0, result.odds.mean)
            for target, result in zip(targets, results, strict=True)
        ]

    @cached_property
    def shooting(self) -> list[Row]:
        """A row for each ranged profile of each shooter."""
        targets, rows = self.defender.operatives, []
        for shooter in self.attacker.shooters if targets else ():
            rows += [self.shots(shooter, weapon, targets) for weapon in shooter.combatant.ranged]
        return rows

    @cached_property
    def charges(self) -> list[Row]:
        """A row for each operative that has a melee weapon."""
        targets, rows = self.defender.operatives, []
        for attacker in self.attacker.operatives:
            if targets and attacker.combatant.melee:
                rows.append([charge(attacker, target) for target in targets])
        return rows


def charge(attacker: Contender, target: Contender) -> Action:
    best = max(fights(attacker.combatant, target.combatant), key=by_score)
    odds = best.odds
    damage = odds.defender.mean_lost
    return Action(attacker, target, best, odds.kill_chance, odds.death_chance, damage)


class Matchup(NamedTuple):
    mine: Attacks
    theirs: Attacks

    @classmethod
    def of(
        cls,
        me: Player,
        them: Player,
        conditions: Conditions = IN_THE_OPEN,
        injured_shooters: bool = False,
    ) -> "Matchup":
        return cls(
            Attacks(me, them, conditions, injured_shooters),
            Attacks(them, me, conditions, injured_shooters),
        )

    @property
    def me(self) -> Player:
        return self.mine.attacker

    @property
    def them(self) -> Player:
        return self.theirs.attacker
