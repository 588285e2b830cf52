"""The engines' plain figures, from a weapon as it is used and the entries that apply."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from app.odds.fighter import UNARMED, Fighter
from app.odds.shot import Attack, Defence, build_attack
from app.odds.weapon_changes import ONE_REROLL
from app.rules.printed import PackPart
from app.rules.situation import AttackDice, Blocking, DamageTaken, DefenceDice, Situation, Swordplay
from app.rules.weapons import Profile

REROLLS_BY_WORTH = ("balanced", "ceaseless", "relentless")

BEST_OF: dict[str, Callable[[list[Any]], Any]] = {
    "blocks": max,
    "critical_save": min,
    "shrug_normal_on": min,
    "shrug_critical_on": min,
    "defence_reroll": lambda rerolls: max(rerolls, key=REROLLS_BY_WORTH.index),
}
"""The fields that don't add up when several rules give them."""


def combined(situations: Sequence[Situation], *groups: type[PackPart]) -> dict[str, Any]:
    """What these entries make of the fields of some groups of the vocabulary."""
    written = {name for each in situations for name in each.model_fields_set}
    fields = {}
    for group in groups:
        for name in written & group.model_fields.keys():
            field = group.model_fields[name]
            values = [getattr(each, name) for each in situations]
            given = [value for value in values if value != field.default]
            if given:
                combine = BEST_OF.get(name, any if field.annotation is bool else sum)
                fields[name] = combine(given)
    return fields


@lru_cache(maxsize=4096)
def attack_of(weapon: Profile, situations: tuple[Situation, ...]) -> Attack:
    attack = build_attack(
        weapon.attacks, weapon.hit, weapon.normal_damage, weapon.critical_damage, weapon.rules
    )
    single_rerolls = attack.balanced + weapon.rules.count(ONE_REROLL)
    return attack._replace(balanced=single_rerolls, **combined(situations, AttackDice))


@lru_cache(maxsize=4096)
def defence_of(
    save: int,
    apl: int,
    situations: tuple[Situation, ...],
    shooter: tuple[Situation, ...],
    cover: bool,
    obscured: bool,
) -> Defence:
    fields = combined(situations, DefenceDice, Blocking, DamageTaken)
    save = min([save, *(each.save for each in situations if each.save)])
    save -= sum(each.improve_save for each in situations)
    if any(each.saves_on_apl for each in shooter):
        save = 7 - apl  # As many faces succeed, and one of them is critical.
        fields.pop("critical_save", None)
    obscured = obscured or fields.get("obscured", False)
    fields["obscured"] = obscured and not any(each.never_obscured for each in shooter)
    return Defence(min(6, max(2, save)), cover, **fields)


@lru_cache(maxsize=4096)
def fighter_of(weapon: Profile | None, situations: tuple[Situation, ...], wounds: int) -> Fighter:
    rules = weapon.rules if weapon else ()
    return Fighter(
        attack_of(weapon, situations) if weapon else UNARMED,
        wounds,
        brutal="Brutal" in rules,
        shock="Shock" in rules,
        **combined(situations, Blocking, DamageTaken, Swordplay),
    )
