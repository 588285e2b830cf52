"""The odds of one operative against another, with both sides' rules. Every page asks here."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from app.odds.combatant import Combatant
from app.odds.engine_input import attack_of, defence_of, fighter_of
from app.odds.fighter import MOST_DICE, Fighter
from app.odds.fighting import FightOdds, WoundsLeft, fight
from app.odds.footing import Footing, Part, facing, melee_parts, part_of
from app.odds.shooting import Odds, shoot
from app.odds.shot import Attack, Defence
from app.odds.weapon_changes import as_used, only_sixes_are_critical
from app.rules.situation import Situations
from app.rules.weapons import Profile


class Conditions(NamedTuple):
    cover: bool = False
    obscured: bool = False
    vantage: int = 0
    """The Accurate that height gives."""


IN_THE_OPEN = Conditions()


class ShotResult(NamedTuple):
    weapon: Profile
    """As the card has it."""
    used: Profile
    """After both sides' rules."""
    attack: Attack
    defence: Defence
    odds: Odds
    kill_chance: float
    """At the target's present wounds."""
    uncounted: tuple[str, ...]
    """The names of the rules that apply and are left out, which make the figures approximate."""


class FightResult(NamedTuple):
    weapon: Profile
    answer: Profile | None
    """The weapon that the defender retaliates with, if it has any."""
    attacker: Fighter
    defender: Fighter
    odds: FightOdds
    uncounted: tuple[str, ...]


def once_each(*names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set().union(*names))) if any(names) else ()


by_score = attrgetter("odds.score")
"""It orders fights from the defender's best to the attacker's."""


def shot(
    shooter: Combatant, weapon: Profile, target: Combatant, conditions: Conditions = IN_THE_OPEN
) -> ShotResult:
    """The weapon need not be on the shooter's card: it may be a grenade."""
    return shots_at(shooter, weapon, [target], conditions)[0]


def shots_at(
    shooter: Combatant, weapon: Profile, targets: Iterable[Combatant], conditions: Conditions
) -> list[ShotResult]:
    if conditions.cover:
        return [shot_into_cover(shooter, weapon, target, conditions) for target in targets]
    shooting = part_of(shooter, "shooting", weapon, cover=False)
    being_shot = [part_of(target, "shot", None, cover=False) for target in targets]
    return [shot_between(*facing(shooting, each), conditions) for each in being_shot]


def shot_into_cover(
    shooter: Combatant, weapon: Profile, target: Combatant, conditions: Conditions
) -> ShotResult:
    """If the shot ignores cover, then the rules that apply are those for a shot without it."""

    def footings(cover: bool) -> tuple[Footing, Footing]:
        shooting = part_of(shooter, "shooting", weapon, cover)
        return facing(shooting, part_of(target, "shot", None, cover, in_cover=True))

    own, enemy = footings(cover=True)
    if any(each.never_in_cover for each in own.situations):
        return shot_between(*footings(cover=False), conditions._replace(cover=False))
    if "Saturate" in as_used_by(own, weapon, enemy.situations).rules:
        return shot_between(*footings(cover=False), conditions)
    return shot_between(own, enemy, conditions)


@lru_cache(maxsize=2048)
def shot_between(own: Footing, enemy: Footing, conditions: Conditions) -> ShotResult:
    assert own.weapon
    used = as_used_by(own, own.weapon, enemy.situations, conditions.vantage)
    attack = as_allowed(attack_of(used, own.situations), own, enemy.situations)
    cover, obscured, _ = conditions
    defence = defence_of(enemy.save, enemy.apl, enemy.situations, own.situations, cover, obscured)
    odds = shoot(attack, defence)
    for each in enemy.situations:
        if each.most_damage_per_shot:
            odds = capped(odds, each.most_damage_per_shot)
    uncounted = once_each(own.uncounted, enemy.uncounted)
    kill_chance = odds.kill_chance(enemy.wounds)
    return ShotResult(own.weapon, used, attack, defence, odds, kill_chance, uncounted)


def as_used_by(own: Footing, weapon: Profile, enemy: Situations, vantage: int = 0) -> Profile:
    assists = own.assists if weapon.melee else 0
    return as_used(weapon, own.situations, enemy, own.injured, assists, vantage)


def capped(odds: Odds, most: int) -> Odds:
    if len(odds.distribution) <= most:
        return odds
    chances = (*odds.distribution[:most], sum(odds.distribution[most:]))
    return Odds(sum(dealt * chance for dealt, chance in enumerate(chances)), chances)


def as_allowed(attack: Attack, own: Footing, enemy: Situations) -> Attack:
    if attack.normals_to_crits and only_sixes_are_critical(own.situations, enemy):
        return attack._replace(normals_to_crits=0)
    return attack


def after_charge(fighting: Part, retaliating: Part) -> FightResult:
    """The odds include any damage that the attacker's Charge deals."""
    own, enemy = facing(fighting, retaliating)
    result = fight_between(own, enemy)
    if not own.charge_bonuses:
        return result
    attacker, defender = fighting.who, retaliating.who
    outcomes, uncounted = [], result.uncounted
    for rolls in product((1, 2, 3), repeat=len(own.charge_bonuses)):
        hurt = defender.after_losing(sum(rolls) + sum(own.charge_bonuses))
        if hurt.wounds > 0:
            outcome = fight_between(*facing(fighting, replace(retaliating, who=hurt)))
            outcomes.append(outcome.odds)
            uncounted = once_each(uncounted, outcome.uncounted)
        else:
            unhurt = WoundsLeft((0.0,) * attacker.wounds + (1.0,))
            outcomes.append(FightOdds(unhurt, WoundsLeft((1.0,))))
    odds = FightOdds(
        evenly_mixed([each.attacker for each in outcomes], attacker.wounds),
        evenly_mixed([each.defender for each in outcomes], defender.wounds),
    )
    return result._replace(odds=odds, uncounted=uncounted)


def evenly_mixed(outcomes: Collection[WoundsLeft], wounds: int) -> WoundsLeft:
    chances = [0.0] * (wounds + 1)
    for outcome in outcomes:
        for left, chance in enumerate(outcome.distribution):
            chances[left] += chance / len(outcomes)
    return WoundsLeft(tuple(chances))


@lru_cache(maxsize=2048)
def fight_between(own: Footing, enemy: Footing) -> FightResult:
    assert own.weapon
    first, second = as_fighter(own, enemy.situations), as_fighter(enemy, own.situations)
    uncounted = once_each(own.uncounted, enemy.uncounted)
    if max(first.attack.dice, second.attack.dice) > MOST_DICE:
        first, second = with_fewer_dice(first), with_fewer_dice(second)
        uncounted += (f"Atk above {MOST_DICE}",)
    return FightResult(own.weapon, enemy.weapon, first, second, fight(first, second), uncounted)


@lru_cache(maxsize=1024)
def as_fighter(own: Footing, enemy: Situations) -> Fighter:
    used = own.weapon and as_used_by(own, own.weapon, enemy)
    fighter = fighter_of(used, own.situations, own.wounds)
    attack = as_allowed(fighter.attack, own, enemy)
    return fighter if attack is fighter.attack else fighter._replace(attack=attack)


def with_fewer_dice(fighter: Fighter) -> Fighter:
    dice = min(fighter.attack.dice, MOST_DICE)
    return fighter._replace(attack=fighter.attack._replace(dice=dice))


def fights(attacker: Combatant, defender: Combatant) -> list[FightResult]:
    """One for each of the attacker's melee profiles, against the defender's best answer to it."""
    return [against_best_answer(each, defender) for each in melee_parts(attacker, "fighting")]


def against_best_answer(fighting: Part, defender: Combatant) -> FightResult:
    answers = melee_parts(defender, "retaliating") or [part_of(defender, "retaliating", None)]
    return min([after_charge(fighting, retaliating) for retaliating in answers], key=by_score)
