"""The damage that each use of a success deals, and which rules it uses up."""

from functools import lru_cache
from typing import NamedTuple

from app.odds.damage import HEAVY_DAMAGE, halved
from app.odds.fight_moves import Use
from app.odds.fighter import Fighter


class Style(NamedTuple):
    """The rules, its own and then its foe's, that bear on a fighter's blows.

    A rule that has been used up has its default again.
    """

    normal_damage: int
    critical_damage: int
    shock: bool
    first_strike_damage: int
    first_crit_damage: int
    riposte: bool
    upgraded_block: bool

    ignore_normal_hits: int
    reduce_first_normal: bool
    halve_first_hit: bool
    shrug_normal_on: int | None
    shrug_critical_on: int | None

    @classmethod
    def of(cls, fighter: Fighter, foe: Fighter) -> "Style":
        return cls(
            fighter.attack.normal_damage,
            fighter.attack.critical_damage,
            fighter.shock,
            fighter.first_strike_damage,
            fighter.first_crit_damage,
            fighter.riposte,
            fighter.upgraded_block,
            foe.ignore_normal_hits,
            foe.reduce_first_normal,
            foe.halve_first_hit,
            foe.shrug_normal_on,
            foe.shrug_critical_on,
        )


class Blow(NamedTuple):
    damage: int
    shrugs: int
    """How many faces of a D6 take 1 off the damage."""
    then: Style


@lru_cache(maxsize=4096)
def blow(style: Style, use: Use) -> Blow | None:
    """None if the rule that this use needs is spent."""
    match use:
        case "no damage":
            return Blow(0, 0, style)
        case "normal strike":
            return strike(style, critical=False)
        case "critical strike":
            return None if style.shock else strike(style, critical=True)
        case "shock strike":
            return strike(style._replace(shock=False), critical=True) if style.shock else None
        case "critical block":
            return hit(style, style.critical_damage if style.riposte else 0, critical=True)
        case _ if not style.upgraded_block:
            return None
        case "upgraded critical block":
            return blow(style._replace(upgraded_block=False), "critical block")
        case "upgraded normal block":
            return blow(style._replace(upgraded_block=False), "no damage")


def strike(style: Style, critical: bool) -> Blow:
    damage = style.critical_damage if critical else style.normal_damage
    if style.first_strike_damage:
        damage, style = damage + style.first_strike_damage, style._replace(first_strike_damage=0)
    if critical and style.first_crit_damage:
        damage, style = damage + style.first_crit_damage, style._replace(first_crit_damage=0)
    return hit(style, damage, critical)


def hit(style: Style, damage: int, critical: bool) -> Blow:
    """The damage of one die, after the foe's rules that lessen it."""
    if not critical and damage and style.ignore_normal_hits:
        damage, style = 0, style._replace(ignore_normal_hits=style.ignore_normal_hits - 1)
    if not critical and damage >= HEAVY_DAMAGE and style.reduce_first_normal:
        damage, style = damage - 1, style._replace(reduce_first_normal=False)
    if damage and style.halve_first_hit:
        damage, style = halved(damage), style._replace(halve_first_hit=False)
    shrug_on = style.shrug_critical_on if critical else style.shrug_normal_on
    return Blow(damage, 7 - shrug_on if shrug_on and damage >= HEAVY_DAMAGE else 0, style)
