"""A weapon's figures and rules in one sequence, after all that both sides' rules do to them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.odds.shot import figure_of
from app.rules.situation import Situation, WeaponOdds
from app.rules.weapons import Profile, rule_name

ONE_REROLL = "One re-roll"
"""It stands among a weapon's rules for each single re-roll. Unlike Balanced, these add up."""
REROLLS = ("Balanced", "Ceaseless", "Relentless", ONE_REROLL)
MORE_CRITS = ("Lethal", "Rending", "Severe")
WEAPON_FIELDS = frozenset(WeaponOdds.model_fields)
PIERCING = ("Piercing", "Piercing Crits")


class Figures(NamedTuple):
    """What rules can change in a weapon, apart from its Hit."""

    attacks: int
    normal_damage: int
    critical_damage: int
    rules: tuple[str, ...]


@lru_cache(maxsize=4096)
def as_used(
    weapon: Profile,
    own: tuple[Situation, ...],
    enemy: tuple[Situation, ...],
    injured: bool,
    assists: int = 0,
    vantage: int = 0,
) -> Profile:
    """`own` apply to the weapon's user, and `enemy` to the operative that it is used against."""
    changes = changes_from(own, enemy)
    if any(each.no_enemy_assists for each in enemy):
        assists = 0
    rules = (*weapon.rules, f"Accurate {vantage}") if vantage else weapon.rules
    used = Figures(weapon.attacks, weapon.normal_damage, weapon.critical_damage, rules)
    for change in changes:
        used = changed(used, change)
    attacks, normal, critical, rules = as_felt(used, enemy)
    hit = hit_after(weapon.hit, changes, own, injured, assists)
    return Profile(weapon.weapon, weapon.name, weapon.melee, attacks, hit, normal, critical, rules)


@lru_cache(maxsize=1024)
def changes_from(own: tuple[Situation, ...], enemy: tuple[Situation, ...]) -> list[WeaponOdds]:
    """In order: a rule that asks what a weapon already has follows those that give it something."""
    about_weapons = [each for each in own if not WEAPON_FIELDS.isdisjoint(each.model_fields_set)]
    changes: list[WeaponOdds] = sorted(about_weapons, key=lambda each: bool(each.replace_rules))
    changes += [each.enemy_weapon for each in enemy if each.enemy_weapon]
    if any(each.steady_weapon for each in own):
        return list(map(without_losses, changes))
    return changes


def without_losses(change: WeaponOdds) -> WeaponOdds:
    stats = ("add_attacks", "add_normal_damage", "add_critical_damage")
    return change.model_copy(update={stat: max(0, getattr(change, stat)) for stat in stats})


def only_sixes_are_critical(own: Sequence[Situation], enemy: Sequence[Situation]) -> bool:
    changes = [*own, *(each.enemy_weapon for each in enemy if each.enemy_weapon)]
    return any(change.only_sixes_critical for change in changes)


def hit_after(
    hit: int, changes: Sequence[WeaponOdds], own: Sequence[Situation], injured: bool, assists: int
) -> int:
    if not any(each.steady_hit or each.steady_weapon for each in own):
        feels_injury = injured and not any(each.ignore_injury for each in own)
        worse = [change for change in changes if change.improve_hit < 0]
        like_injury = [-change.improve_hit for change in worse if change.like_injury]
        hit += max([int(feels_injury), *like_injury])
        for change in worse:
            if not change.like_injury:
                hit = moved(hit, -change.improve_hit, change.hit_limit)
    for change in changes:
        if change.improve_hit > 0:
            hit = moved(hit, -change.improve_hit, change.hit_limit)
    return min(6, max(2, hit - assists))


def moved(figure: int, by: int, limit: int | None) -> int:
    """A figure that is already past the limit stays where it is."""
    if limit is None:
        return max(0, figure + by)
    if by > 0:
        return max(figure, min(figure + by, limit))
    return min(figure, max(figure + by, limit))


def changed(weapon: Figures, change: WeaponOdds) -> Figures:
    return Figures(
        moved(weapon.attacks, change.add_attacks, change.attacks_limit),
        moved(weapon.normal_damage, change.add_normal_damage, change.damage_limit),
        moved(weapon.critical_damage, change.add_critical_damage, change.damage_limit),
        rules_after(weapon.rules, change),
    )


def rules_after(before: Sequence[str], change: WeaponOdds) -> tuple[str, ...]:
    rules: list[str] = []
    for rule in before:
        rules += change.replace_rules.get(rule, (rule,))
    for rule in change.add_rules:
        if rule not in before or rule_name(rule) == "Accurate":  # Only Accurate adds up.
            rules.append(rule)
    if change.reroll_one:
        rules.append(ONE_REROLL)
    lost = (*change.remove_rules, *(REROLLS if change.no_rerolls else ()))
    lost += MORE_CRITS if change.only_sixes_critical else ()
    return tuple(rule for rule in rules if rule_name(rule) not in lost)


def as_felt(weapon: Figures, target: Sequence[Situation]) -> Figures:
    """With the damage that each die deals to this target, and the Piercing that it suffers."""
    normal, critical, less_piercing = weapon.normal_damage, weapon.critical_damage, 0
    for each in target:
        normal -= is_reduced(weapon.normal_damage, each.reduce_normal_from)
        critical -= is_reduced(weapon.critical_damage, each.reduce_critical_from)
        less_piercing += each.reduce_piercing
    if any(each.crits_as_normal for each in target):
        critical = min(critical, normal)
    rules = []
    for rule in weapon.rules:
        name = rule_name(rule)
        if name not in PIERCING:
            rules.append(rule)
        elif figure_of(rule) > less_piercing:
            rules.append(f"{name} {figure_of(rule) - less_piercing}")
    return Figures(weapon.attacks, max(0, normal), max(0, critical), tuple(rules))


def is_reduced(damage: int, threshold: int | None) -> bool:
    return threshold is not None and damage >= threshold
